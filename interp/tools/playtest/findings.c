// Says in sentences what a report shows, and no more than its sample supports.
#include "tools/diagnostic_json.h"
#include "tools/drawing.h"
#include "tools/figure.h"
#include "tools/playtest/parts.h"

#include <string.h>

// An alarm needs the whole confidence interval to lie beyond its threshold.
static const double DRAWISH = 0.75, LOPSIDED = 0.65, OFTEN_ENDLESS = 0.1;

typedef struct Writer {
    const Playtest *playtest;
    int series;
    const Rules *rules;
    const json_t *report, *results;
    const Evidence *evidence;
    int games;
    Text text; // of the next finding
    json_t *alarms, *notes;
    bool failed;
} Writer;

static void write_moves(const PgnGame *game, Text *out) {
    int number = 0;
    for (int i = 0; i < game->items.count; i++) {
        const PgnItem *item = &game->items.items[i];
        if (item->kind != PGN_MOVE)
            continue;
        text_append(out, out->length ? " " : "");
        if (item->number && item->number != number) {
            number = item->number;
            text_printf(out, "%d%s ", number, item->by_black ? "..." : ".");
        }
        text_append(out, item->text);
    }
}

json_t *shown_game(const PgnGame *game, int number, const End *end) {
    Text moves = {0};
    write_moves(game, &moves);
    const PgnTag *fen = pgn_tag(game, "FEN");
    json_t *shown = json_pack(
        "{s:o, s:s, s:o, s:o, s:o}", "number", number ? json_integer(number) : json_null(),
        "result", game->result ? game->result : "*", "end",
        text_to_json(end ? end->label.name : NULL), "fen", text_to_json(fen ? fen->value : NULL),
        "moves", moves.failed ? NULL : text_to_json(text_string(&moves)));
    text_free(&moves);
    return shown;
}

json_t *playtest_show(const Playtest *playtest, int series, int number) {
    if (!number)
        return json_null();
    const Rules *rules = playtest->series[series].session->rules;
    GameLog log = {0};
    PgnGame game = {0};
    json_t *shown = NULL;
    if (game_log_recall(playtest, series, number, &log) &&
        game_log_pgn(&log, &game, playtest->diagnostics))
        shown = shown_game(&game, number, log.end == NO_END ? NULL : &rules->ends.items[log.end]);
    pgn_free(&game);
    game_log_close(&log);
    return shown;
}

json_t *finding_to_json(const char *code, bool alarm, const Text *text, json_t *game) {
    return json_pack("{s:s, s:s, s:o, s:o}", "code", code, "level", alarm ? "alarm" : "note",
                     "text", text->failed ? NULL : text_to_json(text_string(text)), "game", game);
}

static void add_shown(Writer *writer, const char *code, bool alarm, json_t *game) {
    writer->failed |= json_array_append_new(alarm ? writer->alarms : writer->notes,
                                            finding_to_json(code, alarm, &writer->text, game)) != 0;
    text_clear(&writer->text);
}

static void add(Writer *writer, const char *code, bool alarm, int number) {
    add_shown(writer, code, alarm, playtest_show(writer->playtest, writer->series, number));
}

static int integer_at(const json_t *object, const char *key) {
    return (int)json_integer_value(json_object_get(object, key));
}

static const char *string_at(const json_t *object, const char *key) {
    return json_string_value(json_object_get(object, key));
}

static const char *plural(int count) {
    return count == 1 ? "" : "s";
}

static void write_rate(Text *out, Interval rate) {
    text_printf(out, "%s (%s to %s)", figure_percent(rate.value).text,
                figure_percent(rate.low).text, figure_percent(rate.high).text);
}

static const char *side_name(bool white) {
    return drawing_side_name(white ? WHITE : BLACK);
}

static void find_forced_win(Writer *writer) {
    const json_t *win = json_object_get(writer->report, "forced_win");
    if (!writer->evidence->forced_win)
        return;
    int turns = integer_at(win, "turns");
    text_printf(&writer->text, "%s ", side_name(strcmp(string_at(win, "side"), "white") == 0));
    if (turns)
        text_printf(&writer->text, "can force a win in %d turn%s", turns, plural(turns));
    else
        text_append(&writer->text, "wins without making a move");
    text_printf(&writer->text, " from the %sstart, whatever the other side does.",
                writer->rules->starts.count ? "usual " : "");
    add_shown(writer, "forced-win", true, json_incref(writer->evidence->forced_win));
}

static void find_stuck(Writer *writer) {
    if (!writer->evidence->stuck_games)
        return;
    text_printf(&writer->text, "In %d of %d game%s a side found no move, and no end gave a result.",
                writer->evidence->stuck_games, writer->games, plural(writer->games));
    add(writer, "stuck", true, writer->evidence->examples.stuck);
}

static void find_endless(Writer *writer) {
    int endless = integer_at(writer->results, "unfinished") - writer->evidence->stuck_games;
    if (!endless)
        return;
    text_printf(&writer->text, "%d of %d game%s had not ended after %d plies.", endless,
                writer->games, plural(writer->games), (int)writer->playtest->settings.max_plies);
    add(writer, "endless",
        writer->games >= GAMES_FOR_A_VERDICT &&
            interval_of_rate(endless, writer->games).low > OFTEN_ENDLESS,
        writer->evidence->examples.endless);
}

static void find_balance(Writer *writer) {
    Interval score = interval_from_json(json_object_get(writer->results, "score"));
    bool white_first = strcmp(string_at(writer->results, "first_player"), "white") == 0;
    bool second = score.high < 0.5;
    if (second)
        score = (Interval){1 - score.value, 1 - score.high, 1 - score.low};
    text_printf(&writer->text, "%s, who moves %s, scored ", side_name(white_first != second),
                second ? "second" : "first");
    write_rate(&writer->text, score);
    if (score.low <= 0.5) {
        text_append(&writer->text, ", which does not show an advantage for either side.");
        add(writer, "balance", false, 0);
        return;
    }
    bool large = score.low > LOPSIDED;
    text_printf(&writer->text, ": %s advantage at this strength of play.",
                large ? "a large" : "an");
    add(writer, large ? "lopsided" : "advantage", large, writer->evidence->examples.won_by[second]);
}

static void find_draws(Writer *writer) {
    Interval rate = interval_from_json(json_object_get(writer->results, "draw_rate"));
    if (rate.low <= 0.5)
        return;
    bool alarm = rate.low > DRAWISH;
    text_printf(&writer->text, "%s at this strength of play: %d of %d, or ",
                alarm ? "The game is nearly always drawn" : "Most games are drawn",
                integer_at(writer->results, "draws"), writer->games);
    write_rate(&writer->text, rate);
    text_append(&writer->text, ".");
    add(writer, alarm ? "drawish" : "many-draws", alarm, writer->evidence->examples.drawn);
}

// Never in a sample is not never.
static void write_rarity(Writer *writer, const char *verb) {
    text_printf(
        &writer->text,
        " It may only be rare: at this strength of play it could still %s up to %s of games.", verb,
        figure_percent(interval_of_rate(0, writer->games).high).text);
}

static void report_idle_rule(Writer *writer, int entry, const json_t *rule) {
    const char *noun = strcmp(string_at(rule, "sort"), "action") == 0 ? "action" : "rule";
    int offered = (int)writer->evidence->offered[entry];
    text_printf(&writer->text, "The %s `%s` never fired in %d games", noun, string_at(rule, "name"),
                writer->games);
    const json_t *sampling = json_object_get(writer->report, "sampling");
    double seen = json_number_value(json_object_get(sampling, "examined"));
    double all = json_number_value(json_object_get(sampling, "positions"));
    bool is_partial = entry_is_sampled(writer->rules, entry) && seen < all;
    if (offered)
        text_printf(&writer->text, ": it was on offer in %d, but the computer never chose it",
                    offered);
    else if (is_partial)
        text_printf(&writer->text, " (%.0f of their %.0f positions were examined)", seen, all);
    text_append(&writer->text, ".");
    if (!offered && !is_partial)
        write_rarity(writer, "fire in");
    add(writer, offered ? "never-chosen" : "never-fired", !offered, 0);
}

static bool is_idle(const json_t *row) {
    return json_is_true(json_object_get(row, "expected")) && integer_at(row, "games") == 0;
}

static void find_idle_rules(Writer *writer) {
    const json_t *rules = json_object_get(writer->report, "rules");
    for (size_t i = 0; i < json_array_size(rules); i++)
        if (is_idle(json_array_get(rules, i)))
            report_idle_rule(writer, (int)i, json_array_get(rules, i));
}

static void find_ends(Writer *writer) {
    const json_t *ends = json_object_get(writer->report, "ends");
    const json_t *commonest = NULL;
    for (size_t i = 0; i < json_array_size(ends); i++) {
        const json_t *end = json_array_get(ends, i);
        if (integer_at(end, "games") > integer_at(commonest, "games"))
            commonest = end;
        if (!is_idle(end))
            continue;
        text_printf(&writer->text, "The end `%s` decided none of %d games.", string_at(end, "name"),
                    writer->games);
        write_rarity(writer, "decide");
        add(writer, "never-ended", true, 0);
    }
    if (!commonest)
        return;
    text_printf(&writer->text, "The end `%s` decided %d of %d games, or ",
                string_at(commonest, "name"), integer_at(commonest, "games"), writer->games);
    write_rate(&writer->text, interval_of_rate(integer_at(commonest, "games"), writer->games));
    text_append(&writer->text, ".");
    add(writer, "usual-end", false, integer_at(commonest, "example"));
}

static void find_idle_pieces(Writer *writer) {
    const json_t *pieces = json_object_get(writer->report, "pieces");
    uint64_t mobile = 0;
    for (int i = 0; i < writer->rules->ways.count; i++)
        mobile |= word_of(writer->rules->ways.items[i].kind);
    WORD_EACH (kind, mobile) {
        const json_t *piece = json_array_get(pieces, (size_t)kind);
        if (integer_at(piece, "games"))
            continue;
        text_printf(&writer->text, "No `%s` moved in %d games.", string_at(piece, "name"),
                    writer->games);
        add(writer, "idle-piece", false, 0);
    }
}

static void find_verdicts(Writer *writer) {
    if (writer->games < GAMES_FOR_A_VERDICT) {
        text_printf(&writer->text,
                    "%d game%s too few to judge balance, draws or unused rules. Play at least %d.",
                    writer->games, writer->games == 1 ? " is" : "s are", GAMES_FOR_A_VERDICT);
        add(writer, "few-games", false, 0);
        return;
    }
    find_balance(writer);
    find_draws(writer);
    find_idle_rules(writer);
    find_ends(writer);
    find_idle_pieces(writer);
}

json_t *playtest_findings(const Playtest *playtest, int series, const json_t *report,
                          const Evidence *evidence) {
    Writer writer = {.playtest = playtest,
                     .series = series,
                     .rules = playtest->series[series].session->rules,
                     .report = report,
                     .results = json_object_get(report, "results"),
                     .evidence = evidence,
                     .games = integer_at(report, "games"),
                     .alarms = json_array(),
                     .notes = json_array()};
    find_forced_win(&writer);
    find_stuck(&writer);
    find_verdicts(&writer);
    find_endless(&writer);
    if (evidence->examples.shortest) {
        text_printf(&writer.text, "The quickest win took %d %s.", evidence->examples.shortest_plies,
                    evidence->examples.shortest_plies == 1 ? "ply" : "plies");
        add(&writer, "quickest-win", false, evidence->examples.shortest);
    }
    writer.failed |= json_array_extend(writer.alarms, writer.notes) != 0;
    json_decref(writer.notes);
    text_free(&writer.text);
    if (!writer.failed)
        return writer.alarms;
    json_decref(writer.alarms);
    return NULL;
}
