// What the files of the playtest share. Nothing else includes this.
#pragma once

#include "notation/pgn.h"
#include "tools/playtest.h"
#include "tools/referee.h"

enum {
    OPENING_PLIES = 6,
    PHASE_COUNT = 3,
    PLAYTEST_TABLE_BYTES = 1 << 20,
    GAMES_FOR_A_VERDICT = 20,
    NO_END = -1,
};

// One set of rules, and its games.
typedef struct Series {
    Session *session;
    uint64_t digest;
    char **lines; // by number less one: the game as the journal holds it, or NULL
} Series;

struct Playtest {
    PlaytestSettings settings;
    Shard shard;
    Series series[2];
    int series_count;
    uint64_t player; // a digest of how this program plays
    int finished;
    const atomic_bool *stop;
    Diagnostics *diagnostics;
    FILE *journal; // or NULL
    const char *journal_path;
};

static inline bool playtest_stopped(const Playtest *playtest) {
    return playtest->stop && *playtest->stop;
}

static inline bool shard_has(Shard shard, int number) {
    return (number - 1) % shard.count == shard.index - 1;
}

// log.c: what is kept of one game.

typedef enum PieceCount { MOVED, CAPTURED, STARTED, SURVIVED, PIECE_COUNTS } PieceCount;

// Counts that add up over games. An entry is a rule or, after those, a duty of the referee.
typedef struct Counts {
    int64_t *fired;   // by entry
    int64_t *offered; // by entry: 1 if a legal move would have fired it
    int64_t *pieces[PIECE_COUNTS];
    int64_t *visits;              // by square
    int64_t *positions, *choices; // by phase
    int64_t *examined;            // one number
    int64_t *all;                 // holds the above
    int length;
} Counts;

bool counts_open(Counts *counts, const Rules *rules); // false without memory; reports nothing
void counts_close(Counts *counts);

typedef struct GameLog {
    int series, number;
    int end; // or NO_END
    int winner;
    int plies, most_choices;
    Counts counts;
    Text pgn;
} GameLog;

void game_log_close(GameLog *log);
// One line of JSON, without its line end; NULL without memory. Release with free.
char *game_log_write(const GameLog *log);
// Replaces a log, which starts zeroed. False, with nothing reported, if the line is no game of this
// playtest.
bool game_log_read(const Playtest *playtest, const char *line, GameLog *log);
// The same for a finished game, for which only memory can fail; that it reports.
bool game_log_recall(const Playtest *playtest, int series, int number, GameLog *log);
bool game_log_pgn(const GameLog *log, PgnGame *game, Diagnostics *diagnostics);

// rules.c: the entries, and what is expected of them.

int entry_count(const Rules *rules);
const Duty *entry_duty(const Rules *rules, int entry); // NULL for a rule
const Label *entry_label(const Rules *rules, int entry);
const char *entry_sort(const Rules *rules, int entry);
bool entry_is_sampled(const Rules *rules, int entry);
bool entry_is_expected(const Rules *rules, int entry);
bool end_is_expected(const Rules *rules, const End *end);

// game.c

// What one thread plays one set of rules with. Zero-initialise.
typedef struct Court {
    Session session;
    struct Searcher *searcher;
} Court;

// Returns the game's line; or NULL if it was stopped, or after reporting an error.
char *court_play(Court *court, const Playtest *playtest, int series, int number,
                 Diagnostics *diagnostics);
void court_close(Court *court);

// count.c: fills in the counts and `most_choices` from the session's match.
bool game_log_count(Session *session, uint64_t seed, GameLog *log);

// journal.c
bool journal_add(Playtest *playtest, const char *line);
uint64_t digest_text(uint64_t digest, const char *text);

// figures.c

typedef struct Interval {
    double value, low, high;
} Interval;

typedef struct Sample {
    double sum, squares;
    int count;
} Sample;

void sample_add(Sample *sample, double value);
// Student's interval, which misses with chance `risk`, kept within the bounds of the values.
Interval interval_of_mean(Sample sample, double risk, double least, double most);
// Wilson's, at 95%.
Interval interval_of_rate(double hits, int count);
json_t *interval_to_json(Interval interval);
Interval interval_from_json(const json_t *json);
json_t *figure_to_json(double figure);
// The figures of one game that are averaged.
double game_log_score(const GameLog *log, Side first);
double game_log_branching(const GameLog *log);

#define USUAL_RISK 0.05

// win.c: the report's `forced_win`. Sets `shown` to a win's game, for a finding.
json_t *playtest_forced_win(const Playtest *playtest, Session *session, json_t **shown);

// findings.c

// The first game of each sort, or 0.
typedef struct Examples {
    int won_by[2]; // the first player, and the second
    int drawn, stuck, endless, shortest;
    int shortest_plies;
} Examples;

// What the findings need besides the report.
typedef struct Evidence {
    Examples examples;
    int stuck_games;
    const int64_t *offered; // by entry: in how many games
    json_t *forced_win;     // its game, or NULL
} Evidence;

json_t *playtest_findings(const Playtest *playtest, int series, const json_t *report,
                          const Evidence *evidence);
// These two return NULL without memory, and report nothing. The first takes over `game`.
json_t *finding_to_json(const char *code, bool alarm, const Text *text, json_t *game);
json_t *shown_game(const PgnGame *game, int number, const End *end);
// A finished game for a finding; JSON's null for number 0.
json_t *playtest_show(const Playtest *playtest, int series, int number);

// compare.c: the report's `comparison`. Takes over `other`.
json_t *playtest_compare(const Playtest *playtest, json_t *other);
