// Texts that diagnostics point into, and places in them.
#pragma once

#include <stdbool.h>

// Byte offsets. A zeroed span points nowhere.
typedef struct Span {
    const struct Source *source;
    int start, end;
} Span;

typedef struct Source {
    const char *name; // as shown to the user: a path, "stdlib/check.yaml", "FEN"
    const char *text; // UTF-8, NUL-terminated
    int length;
    Span wanted_at; // the `extends` or `use` that led here, which its diagnostics cite; or nowhere
} Source;

typedef struct Place {
    int line, column; // from 1; columns count characters
} Place;

Place span_place(Span span);
// From the start of the first to the end of the last; `first` if they are in different sources.
Span span_join(Span first, Span last);
bool span_within(Span part, Span whole);
