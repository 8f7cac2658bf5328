// The reference path's doors for saying why: what a move lacked, and which men made a rule hold.
#pragma once

#include "core/reference.h"

// A move, gone over step by step.
typedef struct Review {
    Move move;
    Trace trace;
    Bitset effective;     // the action and rules whose effects changed something
    const Rule *unmet;    // the first of them that does not offer its part of the move; or NULL
    const Choice *choice; // of that rule, which was not on offer; NULL if its `when` fails
    Bitset among;         // the squares or kinds that were on offer
} Review;

// Plays a legal move, a refused one or a near miss into `after`, which the trace then borrows.
void reasons_review(Runner *runner, const Position *before, const Move *move, Position *after,
                    Review *review);

// Visits the moves that would be offered if no action had a `when` and any kind could be chosen,
// and if either one square could be chosen freely or one rule's `when` were waived.
void reasons_near_misses(Runner *runner, const Position *position,
                         void (*visit)(void *context, const Trace *trace), void *context);

typedef struct Witnesses {
    Squares before, after; // in the position asked about, and in the one after the move
} Witnesses;

// The squares that give a truth its present value. What is absent has no witness.
Witnesses reasons_witnesses(Runner *runner, const Expr *expr, const Question *question);
