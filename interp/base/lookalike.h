// Characters that come with pasted text and pass for plain ones, or for none.
#pragma once

#include <stdbool.h>

typedef struct Lookalike {
    int first, last; // code points
    const char *name, *advice;
    bool visible;
} Lookalike;

// What the text starts with, or NULL.
const Lookalike *lookalike_at(const char *text);
