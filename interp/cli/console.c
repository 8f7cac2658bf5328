#include "cli/console.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/ioctl.h>
#include <unistd.h>

enum { USUAL_WIDTH = 80, LEAST_WIDTH = 40, MOST_WIDTH = 100, TALLEST_SCREEN = 200 };

static bool takes_colour(int descriptor) {
    const char *refusal = getenv("NO_COLOR");
    const char *terminal = getenv("TERM");
    return isatty(descriptor) && !(refusal && *refusal) && terminal &&
           strcmp(terminal, "dumb") != 0;
}

static int output_width(void) {
    struct winsize size = {0};
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) != 0 || size.ws_col < LEAST_WIDTH)
        return USUAL_WIDTH;
    return size.ws_col < MOST_WIDTH ? size.ws_col : MOST_WIDTH;
}

// Asks the environment, not setlocale: the locale that a terminal names is often not installed.
static bool speaks_utf8(void) {
    static const char *const variables[] = {"LC_ALL", "LC_CTYPE", "LANG"};
    for (int i = 0; i < COUNT_OF(variables); i++) {
        const char *locale = getenv(variables[i]);
        const char *dot = locale ? strchr(locale, '.') : NULL;
        if (locale && *locale)
            return strncasecmp(dot ? dot + 1 : locale, "UTF", 3) == 0;
    }
    return false;
}

Console console_open(const char *program) {
    bool colour = takes_colour(STDOUT_FILENO);
    return (Console){
        .program = program,
        // Without a background of our own, a dark terminal would show White's symbols as Black's.
        .look = {.colour = colour, .symbols = colour && speaks_utf8()},
        .colours_errors = takes_colour(STDERR_FILENO),
        .width = output_width() - 1,
    };
}

static void write_diagnostics(Console *console) {
    Text text = {0};
    for (int i = 0; i < console->diagnostics.list.count; i++)
        diagnostic_render(console->diagnostics.list.items[i], console->colours_errors, &text);
    (void)fputs(text_string(&text), stderr);
    text_free(&text);
    diagnostics_free(&console->diagnostics);
}

bool console_flush(Console *console) {
    write_diagnostics(console);
    if (!console->broken &&
        (console->out.failed || fputs(text_string(&console->out), stdout) < 0 || fflush(stdout))) {
        report_error(&console->diagnostics, "cannot-write", (Span){0},
                     "Cannot write to standard output: %s.",
                     strerror(console->out.failed ? ENOMEM : errno));
        write_diagnostics(console);
        console->broken = true;
    }
    text_clear(&console->out);
    return !console->broken;
}

void console_clear(Console *console) {
    const char *terminal = getenv("TERM");
    if (!isatty(STDOUT_FILENO))
        text_append(&console->out, "\f\n");
    else if (!terminal || strcmp(terminal, "dumb") != 0)
        text_append(&console->out, "\033[H\033[2J\033[3J");
    else
        for (int i = 0; i < TALLEST_SCREEN; i++)
            text_append(&console->out, "\n");
}

bool console_close(Console *console) {
    bool written = console_flush(console);
    text_free(&console->out);
    return written;
}

void console_add_json(Console *console, json_t *value) {
    char *line = value ? json_dumps(value, 0) : NULL;
    if (line)
        text_printf(&console->out, "%s\n", line);
    else
        console->out.failed = true;
    free(line);
    json_decref(value);
}
