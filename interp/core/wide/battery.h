// A Group at this width: for each square, the places from which its men might take there.
#pragma once

#include "core/wide/code.h"

#define battery_of WIDE(battery_of)

// Men of one kind with one way.
typedef struct Threat {
    int set;
    const Mover *mover;
    const Bits *sources; // by square; only of `others`
} Threat;

typedef LIST(Threat) Threats;

// By square, a row of sets that lies over those of the kinds in a position, from `offset` on. So a
// few operations on whole chunks find the men of all kinds. A raw battery has one set for a row.
typedef struct Sights {
    Bits *rows; // or NULL
    size_t offset, row_bytes;
} Sights;

typedef struct Battery {
    bool raw;
    Sights direct;  // take if nothing is between: slides, and leaps that pass over no square
    Sights jumping; // take whatever is between. A raw battery has all its leaps here
    Threats others; // hop or take detours
    Threats all;
    bool straight, diagonal; // whether any slides so
} Battery;

const Battery *battery_of(Lowering *lowering, int group);
