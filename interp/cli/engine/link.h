// The line to a GUI. Input can be looked at without waiting, so that one thread can both think and
// listen.
#pragma once

#include "cli/console.h"

typedef struct Link {
    Console *console;
    Text heard; // lines not yet taken, each ended by a line feed; then the start of another
    bool ended; // no more will come
} Link;

// Reads what has come, waiting for some if `waits`.
void link_listen(Link *link, bool waits);
// Copies the line that starts at byte `*at` of what is heard, with single spaces between its words,
// and moves `at` past it. Returns false if there is no whole line there.
bool link_peek(const Link *link, size_t *at, Text *line);
// Forgets the bytes between two such places.
void link_drop(Link *link, size_t start, size_t end);
// Waits for the next line. Returns false at the end of input, or once output is lost.
bool link_take(Link *link, Text *line);

// Sends one line, with control characters made visible.
void link_say(Link *link, const char *format, ...) __attribute__((format(printf, 2, 3)));

// The words of a line. `line` is left at the next.
bool words_start_with(const char *line, const char *word);
bool words_take(const char **line, const char *word);
const char *words_next(Arena *arena, const char **line); // "" at the end
// Whether the line's first word is one of those in `list`.
bool words_start_among(const char *line, const char *list);
// Whether all of `text` is a whole number in that range.
bool words_number(const char *text, int64_t least, int64_t most, int64_t *number);
