// The tables of a report, whatever they are shown on.
#include "tools/report/parts.h"

#include <string.h>

static ReportCell plain(Figure figure) {
    return (ReportCell){figure, NO_BAR};
}

static ReportCell count_cell(const json_t *item, const char *key) {
    return plain(report_part(item, key) ? figure_count(report_number(item, key))
                                        : figure_printf("-"));
}

static ReportCell share_cell(double share) {
    return (ReportCell){figure_percent(share), report_share(share, 1)};
}

static ReportCell games_cell(const json_t *report, const json_t *item) {
    return share_cell(report_share(report_number(item, "games"), report_number(report, "games")));
}

static ReportRow end_row(const json_t *report, const json_t *end) {
    bool white_starts = strcmp(report_player(report, true), "White") == 0;
    return (ReportRow){
        {games_cell(report, end), count_cell(end, white_starts ? "first_wins" : "second_wins"),
         count_cell(end, white_starts ? "second_wins" : "first_wins"), count_cell(end, "draws")}};
}

static bool is_partial(const json_t *report, const json_t *rule) {
    const json_t *sampling = report_part(report, "sampling");
    return report_flag(rule, "sampled") &&
           report_number(sampling, "examined") < report_number(sampling, "positions");
}

static ReportRow rule_row(const json_t *report, const json_t *rule) {
    Figure times = figure_printf("%s%s", is_partial(report, rule) ? "*" : "",
                                 figure_count(report_number(rule, "times")).text);
    return (ReportRow){{games_cell(report, rule), plain(times), count_cell(rule, "example")}};
}

static ReportRow piece_row(const json_t *report, const json_t *piece) {
    (void)report;
    return (ReportRow){{share_cell(report_number(piece, "share")), count_cell(piece, "captures"),
                        report_part(piece, "survival")
                            ? share_cell(report_number(piece, "survival"))
                            : plain(figure_printf("-"))}};
}

static Figure difference_figure(double value, bool is_rate) {
    Figure figure = is_rate ? figure_count(value * 100) : figure_tenths(value);
    bool has_sign = value > 0 && strpbrk(figure.text, "123456789");
    return figure_printf("%s%s", has_sign ? "+" : "", figure.text);
}

static ReportRow change_row(const json_t *comparison, const json_t *change) {
    (void)comparison;
    bool is_rate = strcmp(report_string(change, "unit"), "rate") == 0;
    Figure (*spell)(double) = is_rate ? figure_percent : figure_tenths;
    const json_t *difference = report_part(change, "difference");
    return (ReportRow){
        {plain(spell(report_number(change, "this"))), plain(spell(report_number(change, "other"))),
         plain(figure_printf("%s (%s to %s)",
                             difference_figure(report_number(difference, "value"), is_rate).text,
                             difference_figure(report_number(difference, "low"), is_rate).text,
                             difference_figure(report_number(difference, "high"), is_rate).text)),
         plain(figure_printf("%s", report_flag(change, "beyond_chance") ? "yes" : "no"))}};
}

const ReportTable REPORT_ENDS = {
    .key = "ends",
    .title = "How games ended",
    .note = "The share of games that each end decided, and who won them.",
    .subject = "End",
    .headings = {"Games", "White won", "Black won", "Drawn"},
    .idle = {"Never decided a game", "Decided no game, which is no alarm"},
    .row = end_row};

const ReportTable REPORT_RULES = {
    .key = "rules",
    .title = "Rules at work",
    .note = "The share of games in which each rule fired, and how many times in all.",
    .subject = "Rule",
    .headings = {"Games", "Times", "First in game"},
    .idle = {"Never fired", "Did not fire, which is no alarm"},
    .row = rule_row};

const ReportTable REPORT_PIECES = {
    .key = "pieces",
    .title = "Pieces",
    .note = "Each piece's share of all moves, the captures that it made, and how many of those "
            "set up were on the board at the end.",
    .subject = "Piece",
    .headings = {"Moves", "Captures", "Survived"},
    .row = piece_row};

const ReportTable REPORT_CHANGES = {
    .key = "changes",
    .title = "What changed",
    .note = "The change is from A to B, with its likely range; between percentages it is in "
            "points. One that is not beyond chance may be luck alone.",
    .subject = "Figure",
    .headings = {"A", "B", "Change", "Beyond chance"},
    .row = change_row};

ReportStanding report_standing(const ReportTable *table, const json_t *item) {
    if (!table->idle[0] || report_number(item, "games") > 0)
        return STANDING_ROW;
    return report_flag(item, "expected") ? STANDING_MISSED : STANDING_SPARE;
}

int report_count_standing(const ReportTable *table, const json_t *report, ReportStanding standing) {
    int count = 0;
    REPORT_EACH (item, report_part(report, table->key))
        count += report_standing(table, item) == standing;
    return count;
}

Figure report_sampling(const ReportTable *table, const json_t *report) {
    const json_t *sampling = report_part(report, "sampling");
    REPORT_EACH (item, report_part(report, table->key))
        if (is_partial(report, item) && report_standing(table, item) == STANDING_ROW)
            return figure_printf(
                "* Counted in only %s of the %s, so it may have fired more.",
                figure_count(report_number(sampling, "examined")).text,
                figure_counted(report_number(sampling, "positions"), "position").text);
    return (Figure){""};
}
