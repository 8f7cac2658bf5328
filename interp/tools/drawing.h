// A position as text: the board with its labels, the pools beside it, and `shown` state below.
#pragma once

#include "core/position.h"

// Zeroed, it is plain ASCII from White's side.
typedef struct Look {
    bool colour;             // a terminal's colours
    bool symbols;            // a kind's symbol, in UTF-8, where it has one
    Side bottom;             // whose side of the board is nearest
    Squares marked;          // such as those of the last move
    Squares unseen;          // hidden from the viewer
    Squares alarmed;         // the men that a move's mark is about
    const char *signs;       // or NULL. By square: a character that points it out, or 0
    bool bare;               // the board alone
    bool counters;           // numbers and `shown` state stand beside the board
    const char *captions[2]; // by side, such as who plays it and his clock; or NULL
    int width; // what would stand beside the board beyond this column goes below; 0 for any
} Look;

void drawing_write(const Rules *rules, const Position *position, const Look *look, Text *out);

// The `index`th sign that follows a man's letter in a FEN, such as that of a promoted man; or NULL
// after the last.
const char *drawing_suffix(const Rules *rules, const Position *position, int square, int index);
// Appends a state's value. Kinds go by their names, and all else as in a FEN.
void drawing_write_state(const Rules *rules, const Position *position, const State *state,
                         Side side, Text *out);
// Replaces `line` with its name and that value.
void drawing_describe_state(const Rules *rules, const Position *position, const State *state,
                            Side side, Text *line);

// "White" or "Black".
const char *drawing_side_name(Side side);
