// The program's two outputs. Commands gather results and diagnostics here, and flush them.
#pragma once

#include "base/diagnostic.h"
#include "tools/diagnostic_json.h"
#include "tools/drawing.h"

typedef struct Console {
    const char *program; // as it was called
    Look look;           // what standard output can show
    bool colours_errors;
    int width;
    Text out;
    Diagnostics diagnostics;
    bool broken; // some output was lost
} Console;

Console console_open(const char *program);
// Writes the diagnostics to standard error, then `out` to standard output, and empties both.
// Returns false if any output has been lost, which it says once.
bool console_flush(Console *console);
// Adds to `out` what wipes a terminal's screen and scrollback; for any other output, a form feed.
void console_clear(Console *console);
// Flushes first, and returns the same.
bool console_close(Console *console);

// Adds a line of JSON to `out`, and releases the value. NULL stands for a lack of memory.
void console_add_json(Console *console, json_t *value);
