// Reads lines: on a terminal with editing, history and completion; from anything else, plainly.
#pragma once

#include "cli/console.h"
#include "load/lookup.h"

typedef struct Keyboard Keyboard;

typedef struct Asking {
    // Appends the prompt, as safe text. It is asked again while waiting, so it may hold a clock.
    void (*prompt)(void *context, Text *out);
    // Adds whole lines that `typed` may be the start of; others do no harm. May be NULL.
    void (*complete)(void *context, const char *typed, Arena *arena, Names *lines);
    void *context;
    int64_t deadline; // on the scale of clock_milliseconds
} Asking;

typedef enum Typed {
    TYPED_LINE,
    TYPED_LATE,    // the deadline has passed
    TYPED_NO_MORE, // the input has ended, the output is lost, or a signal has come
} Typed;

// From here on, signals that would end the program are only noted. NULL without memory.
Keyboard *keyboard_open(Console *console);
void keyboard_close(Keyboard *keyboard); // accepts NULL

// Whether both input and output are a terminal.
bool keyboard_is_terminal(void);
// Flushes the console first. The line is trimmed, and holds until the next is read.
Typed keyboard_read(Keyboard *keyboard, const Asking *asking, const char **line);
// Forgets all that was typed: the history, and what was cut or searched for.
void keyboard_forget(Keyboard *keyboard);
bool keyboard_interrupted(const Keyboard *keyboard);
// Lets the next line be read, though a signal has come.
void keyboard_carry_on(Keyboard *keyboard);
