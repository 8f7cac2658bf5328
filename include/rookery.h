// librookery: loads chess variants that are declared in YAML, and plays them.
//
// - It has no global state, and never prints or exits. Text is UTF-8.
// - A game never changes, so threads may share it. Any other object is for one thread at a time.
// - A game must outlive its matches and searchers. Each `_free` accepts NULL.
// - A string belongs to the object that gave it: the caller frees none.
// - A function that takes `diagnostics` empties them, and then puts its errors and warnings there.
//   They may be NULL. If it fails, it returns NULL, false or -1, and has changed nothing else.
#ifndef ROOKERY_H
#define ROOKERY_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct rookery_diagnostics rookery_diagnostics;
typedef struct rookery_diagnostic rookery_diagnostic;
typedef struct rookery_game rookery_game;
typedef struct rookery_match rookery_match;
typedef struct rookery_searcher rookery_searcher;

// "MAJOR.MINOR.PATCH".
const char *rookery_version(void);

// Diagnostics. What they give holds until they are next passed to a function that fills them.

typedef enum rookery_severity { ROOKERY_ERROR, ROOKERY_WARNING } rookery_severity;

rookery_diagnostics *rookery_diagnostics_new(void); // NULL without memory
void rookery_diagnostics_free(rookery_diagnostics *diagnostics);
int rookery_diagnostics_count(const rookery_diagnostics *diagnostics);
// NULL if there is none at that index.
const rookery_diagnostic *rookery_diagnostics_get(const rookery_diagnostics *diagnostics,
                                                  int index);
// All of them as the program shows them, safe for a terminal. Never NULL.
const char *rookery_diagnostics_text(rookery_diagnostics *diagnostics);

rookery_severity rookery_diagnostic_severity(const rookery_diagnostic *diagnostic);
const char *rookery_diagnostic_code(const rookery_diagnostic *diagnostic); // stable: "unknown-name"
const char *rookery_diagnostic_message(const rookery_diagnostic *diagnostic);
const char *rookery_diagnostic_hint(const rookery_diagnostic *diagnostic); // or NULL
const char *rookery_diagnostic_file(const rookery_diagnostic *diagnostic); // NULL: it has no place
int rookery_diagnostic_line(const rookery_diagnostic *diagnostic);         // from 1, or 0
int rookery_diagnostic_column(const rookery_diagnostic *diagnostic); // in characters, likewise

// Games.

// The names of the bundled games, from index 0; NULL after the last.
const char *rookery_bundled_game(int index);
// `name` is a game's name, or the path of a rule file.
rookery_game *rookery_game_load(const char *name, rookery_diagnostics *diagnostics);
// `yaml` is the text of a rule file, which diagnostics call `name`.
rookery_game *rookery_game_load_string(const char *name, const char *yaml,
                                       rookery_diagnostics *diagnostics);
void rookery_game_free(rookery_game *game);

const char *rookery_game_name(const rookery_game *game);
// Whether its players should not see everything. A match shows everything all the same.
bool rookery_game_has_secrets(const rookery_game *game);
int rookery_game_start_count(const rookery_game *game); // of numbered starts; 0 if it has none
// Files and ranks count from 0, at White's lower left corner.
int rookery_game_file_count(const rookery_game *game);
int rookery_game_rank_count(const rookery_game *game);
bool rookery_game_has_square(const rookery_game *game, int file, int rank); // false for a hole
// Kinds of piece count from 0. The name and White's letter are NULL if there is no such kind.
int rookery_game_kind_count(const rookery_game *game);
const char *rookery_game_kind_name(const rookery_game *game, int kind);
const char *rookery_game_kind_letter(const rookery_game *game, int kind);

// Matches: a position, and the moves that led to it. Strings and the indexes of moves hold until
// the position changes.

typedef enum rookery_side { ROOKERY_WHITE, ROOKERY_BLACK, ROOKERY_NOBODY } rookery_side;
typedef enum rookery_notation { ROOKERY_UCI, ROOKERY_SAN } rookery_notation;
typedef enum rookery_result {
    ROOKERY_ONGOING,
    ROOKERY_WHITE_WINS,
    ROOKERY_BLACK_WINS,
    ROOKERY_DRAW
} rookery_result;

#define ROOKERY_USUAL_START (-1)

// At the game's set-up.
rookery_match *rookery_match_new(const rookery_game *game, rookery_diagnostics *diagnostics);
void rookery_match_free(rookery_match *match);
// These forget the moves played. `start` is a numbered start or ROOKERY_USUAL_START, and `seed`
// decides the dice, if there are any.
bool rookery_match_restart(rookery_match *match, int start, uint64_t seed,
                           rookery_diagnostics *diagnostics);
bool rookery_match_set_fen(rookery_match *match, const char *fen, rookery_diagnostics *diagnostics);

const char *rookery_match_fen(rookery_match *match, rookery_diagnostics *diagnostics);
rookery_side rookery_match_turn(const rookery_match *match);
int rookery_match_kind_at(const rookery_match *match, int file, int rank); // -1 if no man is there
rookery_side rookery_match_side_at(const rookery_match *match, int file, int rank);
// An advisory end, such as a repetition in chess, gives a result and yet leaves legal moves.
rookery_result rookery_match_result(const rookery_match *match);
const char *rookery_match_reason(const rookery_match *match); // the name of that end, or NULL

// The legal moves have indexes from 0. Their order may differ in another version.
int rookery_match_move_count(const rookery_match *match);
const char *rookery_match_move_text(rookery_match *match, int index, rookery_notation notation,
                                    rookery_diagnostics *diagnostics);
// The index of a move in SAN or UCI form. If it is not legal, the error says why.
int rookery_match_find_move(rookery_match *match, const char *move,
                            rookery_diagnostics *diagnostics);
bool rookery_match_play(rookery_match *match, const char *move, rookery_diagnostics *diagnostics);
bool rookery_match_play_index(rookery_match *match, int index, rookery_diagnostics *diagnostics);
bool rookery_match_undo(rookery_match *match);           // false if there is no move to take back
int rookery_match_ply_count(const rookery_match *match); // how many moves can be taken back

// Searchers: the computer opponent. One remembers what it learns from each search.

// All are 0 at first, which for a limit means none. The first limit reached ends a search. At full
// strength, with no limit and no stop function, a search takes up to a second.
typedef enum rookery_setting {
    ROOKERY_SEARCH_LEVEL,        // from 1, a beginner, to 10; 0 is also full strength
    ROOKERY_SEARCH_DEPTH,        // a limit, in plies, of at most 64
    ROOKERY_SEARCH_NODES,        // a limit
    ROOKERY_SEARCH_MILLISECONDS, // a limit
    ROOKERY_SEARCH_SEED          // picks among equal moves, and decides a low level's mistakes
} rookery_setting;

// `table_bytes` is the size of its memory of positions; 0 for 16 MiB.
rookery_searcher *rookery_searcher_new(const rookery_game *game, size_t table_bytes,
                                       rookery_diagnostics *diagnostics);
void rookery_searcher_free(rookery_searcher *searcher);
bool rookery_searcher_set(rookery_searcher *searcher, rookery_setting setting, int64_t value,
                          rookery_diagnostics *diagnostics);
// A search calls `stop`, unless it is NULL, about every millisecond, and ends when it returns true.
void rookery_searcher_set_stop(rookery_searcher *searcher, bool (*stop)(void *context),
                               void *context);
// The index of the move that it chooses; it plays nothing. It fails if there is no legal move.
int rookery_searcher_choose(rookery_searcher *searcher, const rookery_match *match,
                            rookery_diagnostics *diagnostics);

// What the last search that succeeded found, for the side that was to move.
int rookery_searcher_score(const rookery_searcher *searcher); // about 100 for the weakest piece
// Plies to a forced win, or to a forced loss if negative; otherwise 0.
int rookery_searcher_wins_in(const rookery_searcher *searcher);
int rookery_searcher_depth(const rookery_searcher *searcher);
uint64_t rookery_searcher_nodes(const rookery_searcher *searcher);

#ifdef __cplusplus
}
#endif

#endif
