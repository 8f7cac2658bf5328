// Compares two sets of rules, game by game: those of one number had the same seed.
#include "tools/diagnostic_json.h"
#include "tools/figure.h"
#include "tools/playtest/parts.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

typedef enum Measure { SCORE, DRAW_RATE, LENGTH, BRANCHING, END_RATE } Measure;

static const struct {
    const char *name, *unit;
} MEASURES[] = {[SCORE] = {"first player's score", "rate"},
                [DRAW_RATE] = {"draw rate", "rate"},
                [LENGTH] = {"mean length", "plies"},
                [BRANCHING] = {"mean branching", "moves"},
                [END_RATE] = {"share of games ended by", "rate"}};

typedef struct Change {
    Measure measure;
    const char *end; // of END_RATE
    double sums[2];
    Sample difference;
    double extremes[2]; // the least and the greatest difference
    int examples[2];    // the games with those
} Change;

typedef struct Comparison {
    const Playtest *playtest;
    Change *changes;
    int count;
    int pairs;
} Comparison;

static void list_end(Comparison *comparison, const char *name) {
    for (int i = END_RATE; i < comparison->count; i++)
        if (strcmp(comparison->changes[i].end, name) == 0)
            return;
    comparison->changes[comparison->count++] = (Change){.measure = END_RATE, .end = name};
}

static bool list_changes(Comparison *comparison) {
    const Series *series = comparison->playtest->series;
    int ends = series[0].session->rules->ends.count + series[1].session->rules->ends.count;
    comparison->changes = calloc((size_t)ends + END_RATE, sizeof(Change));
    if (!comparison->changes)
        return false;
    for (Measure measure = SCORE; measure < END_RATE; measure++)
        comparison->changes[comparison->count++].measure = measure;
    for (int i = 0; i < 2; i++)
        for (int end = 0; end < series[i].session->rules->ends.count; end++)
            list_end(comparison, series[i].session->rules->ends.items[end].label.name);
    return true;
}

static double measure_game(const Change *change, const Session *session, const GameLog *log) {
    switch (change->measure) {
    case SCORE:
        return game_log_score(log, (Side)session->setup->turn);
    case DRAW_RATE:
        return log->end != NO_END && log->winner == NOBODY;
    case LENGTH:
        return log->plies;
    case BRANCHING:
        return game_log_branching(log);
    default:
        return log->end != NO_END &&
               strcmp(session->rules->ends.items[log->end].label.name, change->end) == 0;
    }
}

static void add_pair(Change *change, const Series series[2], const GameLog logs[2]) {
    double values[2];
    for (int i = 0; i < 2; i++) {
        values[i] = measure_game(change, series[i].session, &logs[i]);
        change->sums[i] += values[i];
    }
    double difference = values[1] - values[0];
    sample_add(&change->difference, difference);
    bool rose = difference > 0;
    if (fabs(difference) > fabs(change->extremes[rose])) {
        change->extremes[rose] = difference;
        change->examples[rose] = logs[1].number;
    }
}

static bool add_pairs(Comparison *comparison) {
    const Playtest *playtest = comparison->playtest;
    const Series *series = playtest->series;
    GameLog logs[2] = {0};
    bool added = true;
    for (int number = 1; added && number <= playtest->settings.games; number++) {
        if (!series[0].lines[number - 1] || !series[1].lines[number - 1])
            continue;
        added = game_log_recall(playtest, 0, number, &logs[0]) &&
                game_log_recall(playtest, 1, number, &logs[1]);
        for (int i = 0; added && i < comparison->count; i++)
            add_pair(&comparison->changes[i], series, logs);
        comparison->pairs++;
    }
    game_log_close(&logs[0]);
    game_log_close(&logs[1]);
    return added;
}

// An end that decided no game of either set is no figure to compare.
static void drop_unused_ends(Comparison *comparison) {
    int kept = 0;
    for (int i = 0; i < comparison->count; i++) {
        const Change *change = &comparison->changes[i];
        if (comparison->pairs && (!change->end || change->sums[0] + change->sums[1] > 0))
            comparison->changes[kept++] = *change;
    }
    comparison->count = kept;
}

static void write_name(const Change *change, Text *out) {
    text_append(out, MEASURES[change->measure].name);
    if (change->end)
        text_printf(out, " `%s`", change->end);
}

static bool is_rate(const Change *change) {
    return change->measure != LENGTH && change->measure != BRANCHING;
}

static json_t *finding_of(const Comparison *comparison, const Change *change, Interval difference) {
    bool rose = difference.value > 0;
    double from = change->sums[0] / comparison->pairs;
    double to = change->sums[1] / comparison->pairs;
    Text text = {0};
    text_printf(&text, "In %s, the ", comparison->playtest->series[1].session->rules->name);
    write_name(change, &text);
    text_append(&text, rose ? " rose" : " fell");
    if (is_rate(change))
        text_printf(&text, " from %s to %s.", figure_percent(from).text, figure_percent(to).text);
    else
        text_printf(&text, " from %s to %s %s.", figure_tenths(from).text, figure_tenths(to).text,
                    MEASURES[change->measure].unit);
    json_t *finding = finding_to_json(
        "changed", false, &text, playtest_show(comparison->playtest, 1, change->examples[rose]));
    text_free(&text);
    return finding;
}

// The risk is shared among the figures, so that asking about many does not make one seem to move.
static bool add_change(const Comparison *comparison, const Change *change, json_t *changes,
                       json_t *findings) {
    double most = change->measure == LENGTH ? (double)comparison->playtest->settings.max_plies
                  : is_rate(change)         ? 1
                                    : fmax(change->sums[0], change->sums[1]) / comparison->pairs;
    Interval difference =
        interval_of_mean(change->difference, USUAL_RISK / comparison->count, -most, most);
    bool beyond =
        comparison->pairs >= GAMES_FOR_A_VERDICT && (difference.low > 0 || difference.high < 0);
    Text name = {0};
    write_name(change, &name);
    json_t *row = json_pack("{s:o, s:s, s:o, s:o, s:o, s:b}", "name",
                            name.failed ? NULL : text_to_json(text_string(&name)), "unit",
                            MEASURES[change->measure].unit, "this",
                            figure_to_json(change->sums[0] / comparison->pairs), "other",
                            figure_to_json(change->sums[1] / comparison->pairs), "difference",
                            interval_to_json(difference), "beyond_chance", beyond);
    text_free(&name);
    return json_array_append_new(changes, row) == 0 &&
           (!beyond ||
            json_array_append_new(findings, finding_of(comparison, change, difference)) == 0);
}

static json_t *no_change(int pairs) {
    Text text = {0};
    bool few = pairs < GAMES_FOR_A_VERDICT;
    if (few)
        text_printf(&text, "It takes at least %d games of each to tell a change from chance.",
                    GAMES_FOR_A_VERDICT);
    else
        text_printf(&text, "In %d games of each, no figure changed by more than chance explains.",
                    pairs);
    json_t *finding = finding_to_json(few ? "few-games" : "unchanged", false, &text, json_null());
    text_free(&text);
    return finding;
}

json_t *playtest_compare(const Playtest *playtest, json_t *other) {
    Comparison comparison = {.playtest = playtest};
    json_t *changes = json_array();
    json_t *findings = json_array();
    bool compared = other && list_changes(&comparison) && add_pairs(&comparison);
    drop_unused_ends(&comparison);
    for (int i = 0; compared && i < comparison.count; i++)
        compared = add_change(&comparison, &comparison.changes[i], changes, findings);
    if (compared && json_array_size(findings) == 0)
        compared = json_array_append_new(findings, no_change(comparison.pairs)) == 0;
    free(comparison.changes);
    json_t *json =
        json_pack("{s:o, s:o, s:o}", "other", other, "changes", changes, "findings", findings);
    if (compared)
        return json;
    json_decref(json);
    return NULL;
}
