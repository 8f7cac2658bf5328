// Adds up a playtest's games, in the order of their numbers, into its report.
#include "lang/sides.h"
#include "tools/diagnostic_json.h"
#include "tools/playtest/parts.h"

#include <inttypes.h>
#include <stdlib.h>

enum { REPORT_FORMAT = 1, MAX_BINS = 20 };

typedef enum Result { FIRST_WINS, SECOND_WINS, DRAWN, UNFINISHED, RESULT_COUNT } Result;

typedef struct EndTotals {
    int results[RESULT_COUNT];
    int example;
} EndTotals;

typedef struct Totals {
    const PlaytestSettings *settings;
    const Rules *rules;
    Side first;
    int games;
    int results[RESULT_COUNT];
    EndTotals *ends;
    int *lengths; // games, by plies
    int shortest, longest, most_choices;
    Sample length, branching;
    Counts sums, in_games, first_game; // of each count; the games in which it is not 0; the first
    Evidence evidence;
} Totals;

static Result result_of(const GameLog *log, Side first) {
    if (log->end == NO_END)
        return UNFINISHED;
    if (log->winner == NOBODY)
        return DRAWN;
    return log->winner == (int)first ? FIRST_WINS : SECOND_WINS;
}

static void keep_first(int *example, const GameLog *log) {
    *example = *example ? *example : log->number;
}

static void note_example(Totals *totals, const GameLog *log, Result result) {
    Examples *examples = &totals->evidence.examples;
    if (result == UNFINISHED) {
        bool stuck = log->plies < totals->settings->max_plies;
        totals->evidence.stuck_games += stuck;
        keep_first(stuck ? &examples->stuck : &examples->endless, log);
    } else if (result == DRAWN) {
        keep_first(&examples->drawn, log);
    } else {
        keep_first(&examples->won_by[result], log);
        if (!examples->shortest || log->plies < examples->shortest_plies) {
            examples->shortest = log->number;
            examples->shortest_plies = log->plies;
        }
    }
}

static void add_game(Totals *totals, const GameLog *log) {
    Result result = result_of(log, totals->first);
    if (totals->games++ == 0 || log->plies < totals->shortest)
        totals->shortest = log->plies;
    if (log->plies > totals->longest)
        totals->longest = log->plies;
    if (log->most_choices > totals->most_choices)
        totals->most_choices = log->most_choices;
    totals->results[result]++;
    totals->lengths[log->plies]++;
    sample_add(&totals->length, log->plies);
    sample_add(&totals->branching, game_log_branching(log));
    note_example(totals, log, result);
    if (log->end != NO_END) {
        totals->ends[log->end].results[result]++;
        keep_first(&totals->ends[log->end].example, log);
    }
    for (int i = 0; i < log->counts.length; i++) {
        totals->sums.all[i] += log->counts.all[i];
        if (log->counts.all[i] && totals->in_games.all[i]++ == 0)
            totals->first_game.all[i] = log->number;
    }
}

static bool add_up(const Playtest *playtest, int index, Totals *totals) {
    const Series *series = &playtest->series[index];
    const Rules *rules = series->session->rules;
    *totals = (Totals){.settings = &playtest->settings,
                       .rules = rules,
                       .first = (Side)series->session->setup->turn,
                       .ends = calloc((size_t)rules->ends.count + 1, sizeof(EndTotals)),
                       .lengths = calloc((size_t)playtest->settings.max_plies + 1, sizeof(int))};
    if (!totals->ends || !totals->lengths || !counts_open(&totals->sums, rules) ||
        !counts_open(&totals->in_games, rules) || !counts_open(&totals->first_game, rules)) {
        session_had_memory(series->session, false);
        return false;
    }
    totals->evidence.offered = totals->in_games.offered;
    GameLog log = {0};
    bool added = true;
    for (int number = 1; added && number <= playtest->settings.games; number++) {
        if (!series->lines[number - 1])
            continue;
        added = game_log_recall(playtest, index, number, &log);
        if (added)
            add_game(totals, &log);
    }
    game_log_close(&log);
    if (added && !totals->games)
        report_error(playtest->diagnostics, "missing-games", (Span){0},
                     "There is no game of %s to report on.", rules->name);
    return added && totals->games > 0;
}

static void release(Totals *totals) {
    free(totals->ends);
    free(totals->lengths);
    counts_close(&totals->sums);
    counts_close(&totals->in_games);
    counts_close(&totals->first_game);
    json_decref(totals->evidence.forced_win);
}

typedef json_t *Row(const Totals *totals, int index);

// NULL if any row is.
static json_t *rows(const Totals *totals, int count, Row *row) {
    json_t *array = json_array();
    for (int i = 0; i < count; i++)
        if (json_array_append_new(array, row(totals, i)) != 0) {
            json_decref(array);
            return NULL;
        }
    return array;
}

static json_t *ratio(int64_t part, int64_t whole) {
    return figure_to_json(whole ? (double)part / (double)whole : 0);
}

static json_t *example(int64_t number) {
    return number ? json_integer(number) : json_null();
}

static json_t *results_of(const Totals *totals) {
    const int *results = totals->results;
    double points = results[FIRST_WINS] + (results[DRAWN] + results[UNFINISHED]) / 2.0;
    return json_pack("{s:s, s:i, s:i, s:i, s:i, s:o, s:o}", "first_player",
                     side_word(totals->first), "first_wins", results[FIRST_WINS], "second_wins",
                     results[SECOND_WINS], "draws", results[DRAWN], "unfinished",
                     results[UNFINISHED], "score",
                     interval_to_json(interval_of_rate(points, totals->games)), "draw_rate",
                     interval_to_json(interval_of_rate(results[DRAWN], totals->games)));
}

// The narrowest round width that needs few enough bins.
static int bin_width(const Totals *totals) {
    static const int widths[] = {1, 2, 5, 10, 20, 25, 50, 100, 200, 500, 1000};
    int i = 0;
    while (i < COUNT_OF(widths) - 1 &&
           totals->longest / widths[i] - totals->shortest / widths[i] >= MAX_BINS)
        i++;
    return widths[i];
}

static json_t *bin_row(const Totals *totals, int index) {
    int width = bin_width(totals);
    int from = (totals->shortest / width + index) * width;
    int games = 0;
    for (int plies = from; plies < from + width && plies <= totals->longest; plies++)
        games += totals->lengths[plies];
    return json_pack("{s:i, s:i, s:i}", "from", from, "to", from + width - 1, "games", games);
}

static json_t *length_of(const Totals *totals) {
    int median = 0;
    for (int below = totals->lengths[0]; 2 * below < totals->games;)
        below += totals->lengths[++median];
    int width = bin_width(totals);
    Interval mean =
        interval_of_mean(totals->length, USUAL_RISK, 0, (double)totals->settings->max_plies);
    return json_pack("{s:o, s:i, s:i, s:i, s:o}", "mean", interval_to_json(mean), "shortest",
                     totals->shortest, "median", median, "longest", totals->longest, "histogram",
                     rows(totals, totals->longest / width - totals->shortest / width + 1, bin_row));
}

static json_t *phase_row(const Totals *totals, int phase) {
    static const char *const names[PHASE_COUNT] = {"opening", "middle", "ending"};
    return json_pack("{s:s, s:o}", "name", names[phase], "mean",
                     ratio(totals->sums.choices[phase], totals->sums.positions[phase]));
}

static json_t *branching_of(const Totals *totals) {
    Interval mean = interval_of_mean(totals->branching, USUAL_RISK, 0, totals->most_choices);
    return json_pack("{s:o, s:i, s:o}", "mean", interval_to_json(mean), "most",
                     totals->most_choices, "phases", rows(totals, PHASE_COUNT, phase_row));
}

static json_t *end_row(const Totals *totals, int index) {
    const End *end = &totals->rules->ends.items[index];
    const int *results = totals->ends[index].results;
    return json_pack("{s:o, s:o, s:b, s:i, s:i, s:i, s:i, s:o}", "name",
                     text_to_json(end->label.name), "says", text_to_json(end->label.says),
                     "expected", end_is_expected(totals->rules, end), "games",
                     results[FIRST_WINS] + results[SECOND_WINS] + results[DRAWN], "first_wins",
                     results[FIRST_WINS], "second_wins", results[SECOND_WINS], "draws",
                     results[DRAWN], "example", example(totals->ends[index].example));
}

static json_t *rule_row(const Totals *totals, int entry) {
    const Rules *rules = totals->rules;
    const Label *label = entry_label(rules, entry);
    return json_pack("{s:o, s:o, s:s, s:b, s:b, s:I, s:i, s:o}", "name", text_to_json(label->name),
                     "says", text_to_json(label->says), "sort", entry_sort(rules, entry),
                     "expected", entry_is_expected(rules, entry), "sampled",
                     entry_is_sampled(rules, entry), "times", (json_int_t)totals->sums.fired[entry],
                     "games", (int)totals->in_games.fired[entry], "example",
                     example(totals->first_game.fired[entry]));
}

static json_t *piece_row(const Totals *totals, int index) {
    const Kind *kind = &totals->rules->kinds.items[index];
    int64_t *const *pieces = totals->sums.pieces;
    json_int_t started = pieces[STARTED][index];
    json_int_t survived = pieces[SURVIVED][index];
    return json_pack("{s:o, s:o, s:I, s:o, s:I, s:i, s:I, s:I, s:o}", "name",
                     text_to_json(kind->label.name), "letter", text_to_json(kind->letter), "moves",
                     (json_int_t)pieces[MOVED][index], "share",
                     ratio(pieces[MOVED][index], (int64_t)totals->length.sum), "captures",
                     (json_int_t)pieces[CAPTURED][index], "games",
                     (int)totals->in_games.pieces[MOVED][index], "started", started, "survived",
                     survived, "survival", started ? ratio(survived, started) : json_null());
}

static json_t *square_row(const Totals *totals, int index) {
    const Board *board = &totals->rules->board;
    int square = bitset_next(&board->squares, 0);
    for (; index > 0; index--)
        square = bitset_next(&board->squares, square + 1);
    char name[SQUARE_NAME_SIZE];
    board_name(board, square, name);
    return json_pack("{s:s, s:i, s:I}", "name", name, "index", square, "visits",
                     (json_int_t)totals->sums.visits[square]);
}

static json_t *settings_of(const PlaytestSettings *settings) {
    return json_pack("{s:I, s:I, s:I, s:i, s:I}", "games", (json_int_t)settings->games, "seed",
                     (json_int_t)settings->seed, "nodes", (json_int_t)settings->nodes,
                     "opening_plies", OPENING_PLIES, "max_plies", (json_int_t)settings->max_plies);
}

// Takes over `forced_win`.
static json_t *figures_of(const Totals *totals, uint64_t digest, json_t *forced_win) {
    const Rules *rules = totals->rules;
    json_t *sampling =
        json_pack("{s:I, s:I}", "positions", (json_int_t)totals->length.sum + totals->games,
                  "examined", (json_int_t)*totals->sums.examined);
    return json_pack(
        "{s:i, s:o, s:o, s:o, s:i, s:o, s:o, s:o, s:o, s:o, s:o, s:o, s:o, s:o, s:n, s:n}",
        "format", REPORT_FORMAT, "game", text_to_json(rules->name), "digest",
        json_sprintf("%016" PRIx64, digest), "settings", settings_of(totals->settings), "games",
        totals->games, "results", results_of(totals), "length", length_of(totals), "branching",
        branching_of(totals), "ends", rows(totals, rules->ends.count, end_row), "rules",
        rows(totals, entry_count(rules), rule_row), "sampling", sampling, "pieces",
        rows(totals, rules->kinds.count, piece_row), "squares",
        rows(totals, bitset_count(rules->board.squares), square_row), "forced_win", forced_win,
        "findings", "comparison");
}

// Gives up the report if the part is NULL.
static json_t *with_part(json_t *report, const char *key, json_t *part) {
    if (json_object_set_new(report, key, part) == 0)
        return report;
    json_decref(report);
    return NULL;
}

static json_t *report_series(const Playtest *playtest, int index) {
    const Series *series = &playtest->series[index];
    Totals totals;
    json_t *report = NULL;
    if (add_up(playtest, index, &totals))
        report =
            figures_of(&totals, series->digest,
                       playtest_forced_win(playtest, series->session, &totals.evidence.forced_win));
    if (report)
        report = with_part(report, "findings",
                           playtest_findings(playtest, index, report, &totals.evidence));
    release(&totals);
    return report;
}

json_t *playtest_report(Playtest *playtest) {
    int errors = playtest->diagnostics->errors;
    json_t *report = report_series(playtest, 0);
    if (report && playtest->series_count > 1)
        report =
            with_part(report, "comparison", playtest_compare(playtest, report_series(playtest, 1)));
    if (playtest->diagnostics->errors == errors)
        session_had_memory(playtest->series[0].session, report != NULL);
    return report;
}
