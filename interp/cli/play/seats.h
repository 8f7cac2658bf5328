// Who plays each side, and the turns of those who are not people.
#pragma once

#include "cli/play/clocks.h"
#include "cli/usual.h"
#include "tools/opponent.h"

typedef struct Table Table;

typedef enum Player { PLAYER_HUMAN, PLAYER_COMPUTER, PLAYER_RANDOM, PLAYER_COUNT } Player;
extern const char *const PLAYER_NAMES[PLAYER_COUNT];

typedef struct Seating {
    Player players[2];
    int level;        // 0 if none was chosen
    int64_t movetime; // in milliseconds; likewise
    uint64_t seed;
    Clocks clocks; // as they stand when a game begins
} Seating;

// PLAYER_COUNT if there is none of that name.
Player seats_player_named(const char *name);
// Appends "computer, level 4" or "random".
void seats_describe(const Seating *seating, Side side, Text *out);
// Drops what the players that are not people remember.
void seats_forget(Table *table);

// Acts for the side to act, unless it is interrupted or runs out of time. Returns false if that
// side has no move, though the game goes on.
bool seats_act(Table *table);
void seats_hint(Table *table);
// The answer of a side that is no person, on the other's turn.
bool seats_accept_draw(Table *table, Side side);
