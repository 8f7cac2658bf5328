// A game in progress: its positions, its moves, and how it stands.
#pragma once

#include "core/runner.h"

typedef struct Outcome {
    const End *end; // NULL while the game goes on
    Side winner;    // NOBODY for a draw
} Outcome;

// "*", "1-0", "0-1" or "1/2-1/2".
const char *outcome_score(Outcome outcome);

typedef struct Match Match;

// Borrows the runner and copies the position. NULL without memory.
Match *match_new(Runner *runner, const Position *start);
void match_free(Match *match);
// Forgets all moves, and starts again from there.
void match_restart(Match *match, const Position *start);

Runner *match_runner(const Match *match);
int match_plies(const Match *match);
// These pointers hold until the next move is played.
const Position *match_position(const Match *match);
const Position *match_position_at(const Match *match, int ply); // 0 is the start
const Move *match_move_at(const Match *match, int ply);         // the move played from there

// The legal moves: none once an end that is not advisory holds. They stay until the match changes.
const Move *match_moves(Match *match, int *count);
Outcome match_outcome(Match *match);

// `move` is one of match_moves. Returns false without memory.
bool match_play(Match *match, const Move *move);
// Returns false at the start.
bool match_undo(Match *match);
// Says that a side's clock has run out, until the next undo.
void match_flag(Match *match, Side side);

// For a referee. A side's view is no real position, so no end holds in it.
void match_ignore_ends(Match *match);
// Copies secret state into the present position; later moves carry it along.
void match_set_secrets(Match *match, const Position *from);
// How the game stands by the ends under `secrets`, asked with `us` the actor.
Outcome match_secret_outcome(Match *match, Side actor);

// For a search, which keeps its own lists of moves.
// Takes the past of another match of the same game. Pointers to positions then hold for `plies`
// more moves. Returns false without memory.
bool match_follow(Match *match, const Match *other, int plies);
// The moves that the rules allow, without regard to the ends, into room for MAX_MOVES.
int match_list(Match *match, Move *moves);
// How the game would stand, given whether there is a move, if a repetition went on for ever.
Outcome match_foresee(Match *match, bool has_moves);
// Hands over the turn with nothing done, until undone. Returns false without memory.
bool match_pass(Match *match);
// Changes what decides the dice in the present position.
void match_reseed(Match *match, uint64_t seed);
