// What the two halves of the Betza reader share: betza.c reads atoms, modifiers.c what precedes
// them.
#pragma once

#include "lang/route.h"
#include "load/passage.h"

typedef struct BetzaReader {
    Passage passage;
    const Yaml *hints;
    Diagnostics *diagnostics;
    int at;
} BetzaReader;

// One atom with its modifiers and range, such as `fmW2`.
typedef struct Term {
    int start, atom_start; // the modifiers lie between these
    int range;
    bool range_written;
    bool first_move;
    Route route;
} Term;

// Reports an error at those bytes, with the hint unless it is NULL. Returns false.
bool betza_refuse(const BetzaReader *reader, int start, int end, const char *hint,
                  const char *format, ...) __attribute__((format(printf, 5, 6)));

// Gives the term's route its legs. Returns false after reporting an error.
bool modifiers_read(const BetzaReader *reader, Term *term);
