// What both protocols share: the game in hand, the searcher, and the settings.
#pragma once

#include "cli/engine/link.h"
#include "load/lookup.h"
#include "search/search.h"
#include "tools/session.h"

#define ENGINE_NAME "Rookery"
#define MOST_MILLISECONDS INT64_C(1000000000000)

enum { MOST_MEGABYTES = 4096, MOST_SEED = 2147483647 };

// data/protocols.yaml. The build generates it.
extern const EmbeddedFile protocol_data;

typedef struct Player {
    Link link;
    Arena arena;       // lasts as long as he does
    Arena scratch;     // lasts for one command
    const Yaml *data;  // protocol_data
    const char *given; // the game on the command line, or NULL
    Diagnostics trouble;
    Text loaded;     // what game_load took for the session's game
    Session session; // has no game after a failure to load one
    bool has_position;
    Searcher *searcher; // or NULL until it is needed
    int64_t megabytes, level, seed;
} Player;

// Whatever returns false or NULL here has reported an error to `trouble`.

void player_open(Player *player, Console *console, const char *given);
void player_close(Player *player);
// The text under a key of the data, or "".
const char *player_datum(const Yaml *map, const char *key);
// Empties `trouble`, and returns its first error as a line of text.
const char *player_complaint(Player *player);
// Reports an error of the GUI's. Always returns false.
bool player_refuse(Player *player, const char *format, ...) __attribute__((format(printf, 2, 3)));

// What game_load takes for the game that a GUI calls `name`; given "", for the first game.
const char *player_find(Player *player, const char *name);
// Starts that game from its set-up. It refuses a game with secrets, and accepts NULL as a failure.
bool player_load(Player *player, const char *game);
// Starts from a FEN, or from the set-up if that is NULL. After a failure there is no position.
bool player_set_up(Player *player, const char *fen);
bool player_require_position(Player *player);
// The legal move that a text means.
bool player_read_move(Player *player, const char *text, Move *move);

void player_set_megabytes(Player *player, int64_t megabytes);
// Makes the searcher, if there is a game.
bool player_prepare(Player *player);
void player_forget(Player *player);
// Searches at the set level. The finding is empty after a failure.
bool player_think(Player *player, Effort effort, Finding *finding);

// A move as a protocol writes it, in the scratch arena.
typedef const char *MoveWriter(void *context, const Position *position, const Move *move);
const char *player_uci(void *player, const Position *position, const Move *move);
// Appends the first `most` moves of a finding's line, each after a space.
void player_write_line(Player *player, const Finding *finding, int most, MoveWriter *writer,
                       void *context, Text *out);
// The moves to a forced win, or to a forced loss if negative.
int finding_mate_moves(const Finding *finding);

// Each answers `line` and then all that follows, until `quit` or the end of input.
void uci_converse(Player *player, Text *line);
void xboard_converse(Player *player, Text *line);
