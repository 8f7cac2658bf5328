// The prover behind solve.h, and what it needs to know of a game's ends.
#pragma once

#include "search/solve.h"

// Read off the ends as they are written. In doubt, each says what allows no short cut.
typedef struct EndTraits {
    int64_t decisive_repeats; // below this many, no end that looks back gives anyone a win
    // These two are about the ends that do not look back.
    bool mover_may_lose;
    bool advisory_wins;
} EndTraits;

EndTraits end_traits(const Rules *rules);
bool end_looks_back(const End *end);

typedef struct Prover Prover;

// It counts its nodes in the solution, and says there why it halts. NULL without memory.
Prover *prover_new(Match *match, const Problem *problem, Solution *solution);
// Also takes back the moves that it has played. Accepts NULL.
void prover_free(Prover *prover);

// Plays a move in the match, or halts and returns false. Take it back with match_undo.
bool prover_play(Prover *prover, const Move *move);
// Whether the win can be forced with `left` more turns, counting any that the winner is in.
// After a halt the answer means nothing.
bool prover_wins(Prover *prover, int left);
