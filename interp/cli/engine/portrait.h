// A game as XBoard sees it: its name, its coordinates, and the lines that teach it a new variant.
#pragma once

#include "cli/engine/player.h"

enum { MOST_PICTURES = 32 };

typedef struct Portrait {
    Player *player;
    const Yaml *data;     // the data's part for XBoard
    const Yaml *built_in; // its entry for this game, or NULL if XBoard must be taught
    // The rest is for a game that must be taught.
    int picture_count;
    int pictures[MOST_PICTURES]; // the kind that has each, or NO_KIND
    int stepper, royal;          // the kinds with the first and the last
    Bitset roaming;              // ways seen in use away from a man's first square
    bool takes_in_passing;
    uint32_t strides; // a bit for each distance by which the royal man castles
} Portrait;

// Looks at the player's game. Returns false after reporting why XBoard cannot show it.
bool portrait_draw(Portrait *portrait, Player *player);
// Sends `setup` and `piece`, unless the game is built in.
void portrait_send(Portrait *portrait);
// What XBoard is to call the game that game_load calls `game`.
const char *portrait_name(Player *player, const char *game);
// The data's entry for that game, if XBoard knows its rules; sets `name` to XBoard's for it.
const Yaml *portrait_built_in(Player *player, const char *game, const char **name);

// portrait_trial.c: plays seeded games, to see that XBoard's board would follow each move.
bool portrait_try(Portrait *portrait);

// portrait_text.c. Texts are in the player's scratch arena.
const char *portrait_square(const Portrait *portrait, int square);
const char *portrait_move(void *portrait, const Position *position, const Move *move);
// XBoard's FEN as the game reads it.
const char *portrait_read_fen(const Portrait *portrait, const char *fen);
// XBoard's move with the game's own names for squares.
const char *portrait_read_move(const Portrait *portrait, const char *move);
// The square that a text starts with, which it steps over; or NO_SQUARE.
int portrait_read_square(const Portrait *portrait, const char **text);
