// Errors and warnings, as data. They copy what they quote, so they outlive the game they are about.
#pragma once

#include "base/arena.h"
#include "base/source.h"
#include "base/text.h"

typedef enum Severity { SEVERITY_ERROR, SEVERITY_WARNING } Severity;

// A place in a source, with the line to show.
typedef struct Excerpt {
    const char *file; // NULL if the diagnostic has no place
    int offset;       // in bytes, from the start of the source
    Place place;
    Place past; // just after the last character meant, perhaps on a later line
    const char *line;
    int start, end; // the bytes of `line` to mark
} Excerpt;

typedef struct Note {
    const char *message;
    Excerpt at;
} Note;

typedef struct Diagnostic {
    Severity severity;
    const char *code; // stable, such as "unknown-name"
    const char *message;
    const char *hint; // or NULL
    Excerpt at;
    LIST(Note) notes;
    int links; // how many of the notes, the first ones, trace the way to its file; shown last
} Diagnostic;

// Zero-initialise before use.
typedef struct Diagnostics {
    Arena arena;
    LIST(Diagnostic *) list;
    int errors, warnings; // every report counts, also one that is not listed
} Diagnostics;

// These return NULL for a repeat of a listed diagnostic (same code, place and message) and once
// the list is full. The functions below accept that NULL.
Diagnostic *report_error(Diagnostics *all, const char *code, Span span, const char *format, ...)
    __attribute__((format(printf, 4, 5)));
Diagnostic *report_warning(Diagnostics *all, const char *code, Span span, const char *format, ...)
    __attribute__((format(printf, 4, 5)));

void report_hint(Diagnostics *all, Diagnostic *to, const char *format, ...)
    __attribute__((format(printf, 3, 4)));
void report_note(Diagnostics *all, Diagnostic *to, Span span, const char *format, ...)
    __attribute__((format(printf, 4, 5)));
// Hints at the name nearest to `wrong`; if none is near and there are few, lists them all.
void report_suggestion(Diagnostics *all, Diagnostic *to, const char *wrong,
                       const char *const *names, int count);
// Hints at all of `names`.
void report_choices(Diagnostics *all, Diagnostic *to, const char *const *names, int count);

// Takes back the diagnostic at that index of the list.
void diagnostics_withdraw(Diagnostics *all, int index);

// Whether it is pointless to look for more, as no further error would be listed.
bool diagnostics_are_full(const Diagnostics *all);

// `file:line:column: error[code]: message`, the marked line, notes and hint.
void diagnostic_render(const Diagnostic *diagnostic, bool colour, Text *out);
void diagnostics_free(Diagnostics *all);
