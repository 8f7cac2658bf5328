// The games in progress behind `rookery serve`, and the answers to the requests of docs/serve.md.
// Any threads may ask at once.
#pragma once

#include "core/game.h"

#include <jansson.h>

enum { LOBBY_MOST_GAMES = 100, LOBBY_THOUGHT_MILLISECONDS = 2000 };

// Where a game begins.
typedef struct Opening {
    const char *fen, *moves; // either may be NULL
    int start;               // or -1 for the usual one
    bool is_seeded;          // otherwise each game has a fresh seed
    uint64_t seed;
} Opening;

// The lobby borrows its texts.
typedef struct LobbyPlan {
    const char *served; // a name or a path, which is watched; or NULL
    Opening opening;    // of the served game
    const char *usual;  // the bundled game to play if none is served or asked for
    int level;          // the computer's, unless one is asked for
    // Is given each unfinished game that has to go, as PGN. Returns whether it is safe. May be
    // NULL.
    bool (*keep)(void *context, const char *game, const Text *pgn, bool is_secret);
    void *context;
} LobbyPlan;

typedef enum Refusal {
    REFUSAL_NONE,
    REFUSAL_BAD_REQUEST,
    REFUSAL_FORBIDDEN,
    REFUSAL_NOT_FOUND,
    REFUSAL_STALE,
    REFUSAL_TOO_LARGE,
    REFUSAL_NOT_JSON,
    REFUSAL_ILLEGAL,
    REFUSAL_UNSOUND,
    REFUSAL_FULL,
} Refusal;

typedef struct Reply {
    Refusal refusal;
    bool is_pgn; // otherwise JSON
    Text body;   // to release; `failed` without memory
} Reply;

Reply reply_refuse(Refusal refusal, const char *says);

typedef struct Lobby Lobby;

// NULL after reporting errors.
Lobby *lobby_open(const LobbyPlan *plan, Diagnostics *diagnostics);
// Cuts short the computer's thinking, from now on.
void lobby_hurry(Lobby *lobby);
// Nobody may still be asking. Returns whether all the unfinished games were kept.
bool lobby_close(Lobby *lobby);

// One thread calls this every WATCH_POLL_MILLISECONDS. Returns whether a rule file was saved.
bool lobby_poll(Lobby *lobby);

// `route` is what follows "/api/". `request` is an object: the body, or else the query.
Reply lobby_answer(Lobby *lobby, bool is_post, const char *route, json_t *request);
