// What can become of a game's men, by its set-up and the text of its effects.
#pragma once

#include "tools/warnings/estimate.h"

typedef struct Prospects {
    Census census;
    uint64_t made;      // the kinds that an effect may put on the board, or hand to the other side
    uint64_t displaced; // those that something other than an ordinary move may move
} Prospects;

// Adds the men of one position.
void census_add(const Rules *rules, const Position *position, Census *census);
// Every kind, for each side that it suits.
Census census_of_all(const Rules *rules);
// Without `spoils`, a side gains nothing by pooling or winning over men that are already in play.
Prospects census_take(Estimator *estimator, bool spoils);
