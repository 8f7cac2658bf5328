// One of a lobby's games. It is kept as the inputs that were heard, so that it can be played again
// under other rules. Whatever returns false here has reported an error to its diagnostics.
#pragma once

#include "tools/lobby.h"
#include "tools/opponent.h"

#include <stdatomic.h>

// Loaded rules, which several games may share.
typedef struct Edition {
    Game *game;
    atomic_int users;
} Edition;

// Takes over the game, which may be NULL. NULL after reporting an error.
Edition *edition_new(Game *game, Diagnostics *diagnostics);
Edition *edition_share(Edition *edition);
void edition_release(Edition *edition); // accepts NULL

typedef struct Input {
    char *text, *told;
    Side side;
    Heard heard;
    int ply; // the moves before it
} Input;

// The game as it stands under one edition.
typedef struct Stage {
    Edition *edition;
    Session session;
    Referee *referee;
    Opponent *opponents[2];
    int first_ply; // the opening's moves come before it
    int heard;     // how many of the inputs; the rest are not legal by these rules
} Stage;

// A seat plays a side, or is the screen that all the people share.
enum { SEAT_SCREEN = 2, SEAT_COUNT, TOKEN_LENGTH = 32 };

typedef struct Seat {
    char token[TOKEN_LENGTH + 1]; // empty if there is no such seat
    // Its version counts only the changes that it can see, and so tells of no others.
    json_t *state;
    int version;
    int changes; // the bout's, when `state` was made
} Seat;

typedef struct Bout {
    const char *id, *name; // for the page; as game_load takes it
    bool is_served;
    Opening opening;
    char *fen; // of the opening, if a request gave it
    bool is_computer[2];
    int level;
    Seat seats[SEAT_COUNT];
    Stage *stage;
    Input *inputs;
    int input_count;
    Side resigner; // or NOBODY
    int changes, editions;
    int saves;      // of its rule files, that it has taken notice of
    json_t *reload; // what came of the last; or NULL
    Diagnostics diagnostics;
    const atomic_bool *hurried;
} Bout;

// These are in bout.c.

// Plays the first `count` inputs again, as far as they are legal. After a failure nothing has
// changed.
bool bout_stage(Bout *bout, Edition *edition, int count);
void bout_free(Bout *bout); // accepts NULL
// Releases what the computer remembers.
void bout_rest(Bout *bout);

bool bout_is_over(const Bout *bout);
// Whether there is anything to hide.
bool bout_is_veiled(const Bout *bout);
Outcome bout_outcome(const Bout *bout); // after a resignation it has a winner but no end
const char *bout_score(const Bout *bout);
bool bout_seat_plays(const Bout *bout, int seat, Side side);
bool bout_seat_is_to_move(const Bout *bout, int seat);
// The side whose view a seat has, or NOBODY if it sees all.
Side bout_viewer(const Bout *bout, int seat);
Session *bout_view(const Bout *bout, int seat);
// How many inputs would be left by that seat's undo; or -1 if it has none.
int bout_undo_point(const Bout *bout, int seat);

bool bout_hear(Bout *bout, const char *input, Ruling *ruling);
bool bout_think(Bout *bout);
bool bout_undo(Bout *bout, int seat);
void bout_resign(Bout *bout, Side side);
bool bout_write_pgn(Bout *bout, Text *out);

// These are in bout_json.c, and return NULL without memory.

json_t *bout_game_to_json(const Bout *bout);
json_t *bout_state_to_json(Bout *bout, int seat);
json_t *bout_squares_to_json(const Board *board, Squares squares);
// Empties the diagnostics.
json_t *bout_diagnostics_to_json(Diagnostics *diagnostics, const char *game);
// The same for the bout's own, which say less while they could tell a secret.
json_t *bout_faults_to_json(Bout *bout);

// These are in bout_requests.c.

Reply bout_answer(Bout *bout, int seat, bool is_post, const char *action, json_t *request);
// Takes notice of a save. `edition` is the last sound one; `diagnostics` are those of the save.
void bout_reload(Bout *bout, Edition *edition, bool is_sound, const json_t *diagnostics);

// These are in reply.c. They take over the JSON that they are given.

Reply reply_with(json_t *value);
Reply reply_refuse_with(Refusal refusal, const char *says, const char *key, json_t *value);
// Reads a request as json_unpack does, taking null for a key left out; or else fills `reply`.
bool reply_unpack(Reply *reply, json_t *request, const char *format, ...);
