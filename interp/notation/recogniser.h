// Finds the move that a text means. The legal moves are spelt once, however many texts are tried.
#pragma once

#include "notation/shortlist.h"
#include "notation/spelling.h"
#include "notation/wording.h"

typedef struct Recogniser {
    Runner *runner;
    const Position *position;
    const End *ended_by; // an end that is not advisory, or NULL
    bool sound;
    Lexicon legal;
    bool is_quick; // `legal` holds only the moves that the shortlist has needed
    Shortlist shortlist;
    Wordings wordings;
    Text wanted, finished, bare; // the two sides of a comparison, and a step on the way
    size_t origin;               // the bytes of a square's name that `wanted` starts with, or 0
} Recogniser;

// It holds until the match changes.
void recogniser_begin(Recogniser *recogniser, Match *match);
// The same for recogniser_try alone, which then spells just the moves that a text could be about.
void recogniser_begin_quick(Recogniser *recogniser, Match *match);
void recogniser_free(Recogniser *recogniser);

// Looks among the legal moves alone, so VERDICT_UNKNOWN is not the last word.
Reading recogniser_try(Recogniser *recogniser, const char *typed);
// Also finds out why a text is no legal move.
Reading recogniser_read(Recogniser *recogniser, const char *typed);
