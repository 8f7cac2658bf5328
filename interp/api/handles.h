// What lies behind the public header's opaque types.
#pragma once

#include "tools/session.h"

#include <rookery.h>

struct rookery_diagnostics {
    Diagnostics all;
    Text text;
};

struct rookery_game {
    Game *game;
};

// Its position has always been judged without a fault, so asking how it stands cannot fail.
struct rookery_match {
    Session session;         // borrows the game
    Diagnostics diagnostics; // the session's; empty between calls
    Text fen;                // empty until asked for
    Spelt *spelt;            // NULL until asked for
};

// Ends a call: moves what it found to the caller's diagnostics, if any. Returns `succeeded`.
bool api_hand_over(Diagnostics *found, rookery_diagnostics *to, bool succeeded);
// Reports that the argument of that name is NULL, if it is. Returns whether it is not.
bool api_is_given(const void *argument, const char *name, Diagnostics *diagnostics);
// The same for the result of an allocation.
bool api_is_allocated(const void *memory, Diagnostics *diagnostics);
// Where a move stands among the legal moves, or -1.
int api_move_index(const rookery_match *match, const Move *move);
