// The first field of a FEN, as far as the board goes: which man stands where.
#pragma once

#include "lang/rules.h"
#include "load/passage.h"

typedef struct Placement {
    int files, ranks;
    Squares squares; // all but the holes
    struct {
        int kind; // NO_KIND for an empty square
        Side side;
        uint64_t suffixes; // by index in Rules.states: those whose FEN suffix followed the letter
    } men[MAX_SQUARES];
    int length; // bytes read: up to a space, a '[', the end, or the '/' before a rank of pools
} Placement;

// The kind whose letter is the longest prefix of `text`: upper case for White, lower for Black,
// NOBODY for a neutral kind. Sets `side` and `length`. Returns NO_KIND if there is none.
int placement_read_letter(const Rules *rules, const char *text, Side *side, int *length);
// Appends a man's letter, in the case of his side.
void placement_write_letter(const Rules *rules, int kind, Side side, Text *out);

// Reads from byte `start`. It needs only the kinds of `rules`, and the `name` and `suffix` of its
// states. Given a board, the field must fit that; given NULL, the field gives the size. `*` is a
// hole, unless a piece has that letter. Returns false after reporting an error.
bool placement_read(const Rules *rules, const Board *board, const Passage *passage, int start,
                    Placement *out, Diagnostics *diagnostics);
