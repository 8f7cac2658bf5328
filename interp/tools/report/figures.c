// Reads a report's values, and puts them into words.
#include "tools/report/parts.h"

#include <math.h>
#include <string.h>

const char REPORT_RANGES[] =
    "Another set of games would give slightly different figures. A likely range is where the "
    "figure would settle after very many games, with 95% confidence. More games narrow it.";
const char REPORT_SCORES[] = "A score counts a win as 1, and a drawn or unfinished game as a half: "
                             "50% is an even game.";
const char REPORT_NO_FINDINGS[] = "Nothing stood out in these games.";
const char REPORT_NO_GAMES[] = "No games were played, so there are no figures.";

const json_t *report_part(const json_t *object, const char *key) {
    const json_t *part = json_object_get(object, key);
    return json_is_null(part) ? NULL : part;
}

const char *report_string(const json_t *object, const char *key) {
    const char *string = json_string_value(json_object_get(object, key));
    return string ? string : "";
}

double report_number(const json_t *object, const char *key) {
    return json_number_value(json_object_get(object, key));
}

bool report_flag(const json_t *object, const char *key) {
    return json_is_true(json_object_get(object, key));
}

double report_most(const json_t *list, const char *key) {
    double most = 0;
    REPORT_EACH (item, list)
        most = fmax(most, report_number(item, key));
    return most;
}

double report_share(double part, double whole) {
    return whole > 0 ? fmin(1, fmax(0, part / whole)) : 0;
}

const char *report_player(const json_t *report, bool first) {
    const char *starter = report_string(report_part(report, "results"), "first_player");
    return (strcmp(starter, "black") == 0) == first ? "Black" : "White";
}

unsigned long long report_setting(const json_t *report, const char *key) {
    return (unsigned long long)json_integer_value(
        json_object_get(report_part(report, "settings"), key));
}

void report_describe_run(const json_t *report, Text *out) {
    double games = report_number(report, "games");
    double planned = (double)report_setting(report, "games");
    text_printf(out, "The computer played %s against itself", figure_counted(games, "game").text);
    if (games < planned)
        text_printf(out, ", of the %s planned", figure_count(planned).text);
    text_printf(out, ", looking at about %s for each move.",
                figure_counted((double)report_setting(report, "nodes"), "position").text);
}

static const char *result_in_words(const char *result) {
    static const char *const WORDS[][2] = {
        {"1-0", "White won"}, {"0-1", "Black won"}, {"1/2-1/2", "drawn"}};
    for (int i = 0; i < COUNT_OF(WORDS); i++)
        if (strcmp(result, WORDS[i][0]) == 0)
            return WORDS[i][1];
    return "unfinished";
}

void report_describe_game(const json_t *game, Text *out) {
    if (report_part(game, "number"))
        text_printf(out, "Game %lld", json_integer_value(json_object_get(game, "number")));
    else
        text_append(out, "The solver's line");
    text_printf(out, ", %s", result_in_words(report_string(game, "result")));
    if (report_part(game, "end"))
        text_printf(out, " (%s)", report_string(game, "end"));
}

bool report_game_is_repeated(const json_t *findings, const json_t *finding) {
    REPORT_EACH (earlier, findings) {
        if (earlier == finding)
            return false;
        if (json_equal(report_part(earlier, "game"), report_part(finding, "game")))
            return true;
    }
    return false;
}

Figure report_forced_win(const json_t *report) {
    const json_t *search = report_part(report, "forced_win");
    const char *answer = report_string(search, "answer");
    Figure turns = figure_counted(report_number(search, "turns"), "turn");
    if (strcmp(answer, "win") == 0)
        return figure_printf(
            "%s can force a win from the start in %s.",
            strcmp(report_string(search, "side"), "black") == 0 ? "Black" : "White", turns.text);
    if (strcmp(answer, "none") == 0 && report_number(search, "turns") > 0)
        return figure_printf("Neither side can force a win from the start within %s.", turns.text);
    return figure_printf("Whether a side can force a quick win was not settled.");
}

Figure report_length_spread(const json_t *report) {
    const json_t *length = report_part(report, "length");
    double shortest = report_number(length, "shortest");
    return figure_printf("The shortest game took %s %s, the middle one %s and the longest %s.",
                         figure_count(shortest).text, shortest == 1 ? "ply" : "plies",
                         figure_count(report_number(length, "median")).text,
                         figure_count(report_number(length, "longest")).text);
}

void report_command(const json_t *report, Text *out) {
    static const char *const FLAGS[][2] = {
        {"games", "games"}, {"seed", "seed"}, {"nodes", "nodes"}, {"max-plies", "max_plies"}};
    text_append(out, "rookery playtest GAME");
    for (int i = 0; i < COUNT_OF(FLAGS); i++)
        text_printf(out, " --%s %llu", FLAGS[i][0], report_setting(report, FLAGS[i][1]));
    if (report_part(report, "comparison"))
        text_append(out, " --compare OTHER");
}

static Headline headline(const json_t *report, Figure label, const json_t *estimate,
                         Figure (*spell)(double)) {
    Headline line = {label, spell(report_number(estimate, "value")),
                     figure_printf("likely %s to %s", spell(report_number(estimate, "low")).text,
                                   spell(report_number(estimate, "high")).text)};
    if (report_number(report, "games") < 2)
        line.range = figure_printf("from one game only");
    return line;
}

void report_headlines(const json_t *report, Headline headlines[HEADLINE_COUNT]) {
    const json_t *results = report_part(report, "results");
    headlines[0] = headline(report, figure_printf("%s's score", report_player(report, true)),
                            report_part(results, "score"), figure_percent);
    headlines[1] =
        headline(report, figure_printf("Draws"), report_part(results, "draw_rate"), figure_percent);
    headlines[2] = headline(report, figure_printf("Plies in a game"),
                            report_part(report_part(report, "length"), "mean"), figure_count);
    headlines[3] = headline(report, figure_printf("Choice of moves"),
                            report_part(report_part(report, "branching"), "mean"), figure_tenths);
}
