// Spells only those legal moves that a text could be about. Most spellings hold the name of the
// move's target, so a text without that name is not theirs, and cannot be mistaken for theirs.
#pragma once

#include "notation/lexicon.h"

typedef struct Shortlist {
    Runner *runner;
    const Position *position;
    const Move *legal;
    int count;
    Bitset unnamed;  // the actions and rules that spell a move without its target
    bool has_spaces; // some spelling may hold one
    bool begun;
    Squares named; // the moves to these squares are in the lexicon
    Text scratch;
} Shortlist;

void shortlist_begin(Shortlist *list, Runner *runner, const Position *position, const Move *legal,
                     int count);
void shortlist_free(Shortlist *list);

// The squares whose names are anywhere in the text.
Squares shortlist_squares_in(const Board *board, const char *text);
// Makes `lexicon`, which starts zeroed, hold every move whose spelling may name those squares, each
// spelt as among all the legal moves. Returns false as lexicon_of_legal does.
bool shortlist_cover(Shortlist *list, Squares squares, Lexicon *lexicon);
