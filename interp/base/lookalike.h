// Characters that come with pasted text and pass for plain ones, or for none.
#pragma once

#include <stdbool.h>

enum { LOOKALIKE_STAYS = -1 };

typedef struct Lookalike {
    int first, last; // code points
    const char *name, *advice;
    bool visible;
    int plain; // the space or dash that it can be read as, NUL for nothing, or LOOKALIKE_STAYS
} Lookalike;

// What the text starts with, or NULL.
const Lookalike *lookalike_at(const char *text);
