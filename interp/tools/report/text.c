// The report for a terminal.
#include "base/utf8.h"
#include "tools/prose.h"
#include "tools/report/parts.h"

#include <string.h>

enum {
    MARGIN = 2,
    GAP = 2,
    FINDING_INDENT = 4,
    LONGEST_NAME = 30, // a longer one has a line to itself
    LABEL_WIDTH = 16,
    WHOLE_GAME_BYTES = 400, // of a longer game, only the two ends are shown
    GAME_END_BYTES = 100,
};

typedef struct Terminal {
    Text *out;
    Text line; // the paragraph being gathered
    int width;
    bool shortened; // some game's middle was left out
} Terminal;

static void end_paragraph(Terminal *terminal, int column, int indent) {
    prose_paragraph(terminal->out, text_string(&terminal->line), column, indent, terminal->width);
    terminal->out->failed |= terminal->line.failed;
    text_clear(&terminal->line);
}

static void say(Terminal *terminal, const char *words) {
    prose_paragraph(terminal->out, words, 0, MARGIN, terminal->width);
}

static void write_heading(Terminal *terminal, const char *heading) {
    text_printf(terminal->out, "\n%s\n", heading);
}

// The first move number at or after `from`, or NULL.
static const char *next_number(const char *from) {
    for (from = strchr(from, ' '); from; from = strchr(from + 1, ' ')) {
        size_t digits = strspn(from + 1, "0123456789");
        if (digits > 0 && from[1 + digits] == '.')
            return from + 1;
    }
    return NULL;
}

static void add_moves(Terminal *terminal, const json_t *game) {
    const char *moves = report_string(game, "moves");
    size_t length = strlen(moves);
    bool is_long = length > WHOLE_GAME_BYTES && report_part(game, "number");
    const char *middle = is_long ? next_number(moves + GAME_END_BYTES) : NULL;
    const char *ending = is_long ? next_number(moves + length - GAME_END_BYTES) : NULL;
    if (middle && ending && middle < ending) {
        text_append_bytes(&terminal->line, moves, (size_t)(middle - moves));
        text_append(&terminal->line, "[...] ");
        terminal->shortened = true;
        moves = ending;
    }
    text_append(&terminal->line, *moves ? moves : "no move was made.");
}

static void write_game(Terminal *terminal, const json_t *game, bool is_repeated) {
    report_describe_game(game, &terminal->line);
    if (!is_repeated && report_part(game, "fen"))
        text_printf(&terminal->line, ", from %s", report_string(game, "fen"));
    text_append(&terminal->line, is_repeated ? ", is shown above." : ": ");
    if (!is_repeated)
        add_moves(terminal, game);
    end_paragraph(terminal, 0, FINDING_INDENT + GAP);
}

static void write_findings(Terminal *terminal, const json_t *findings) {
    REPORT_EACH (finding, findings) {
        bool is_alarm = strcmp(report_string(finding, "level"), "alarm") == 0;
        text_append(terminal->out, is_alarm ? "  ! " : "  - ");
        text_printf(&terminal->line, "%s%s", is_alarm ? "ALARM: " : "",
                    report_string(finding, "text"));
        end_paragraph(terminal, FINDING_INDENT, FINDING_INDENT);
        if (report_part(finding, "game"))
            write_game(terminal, report_part(finding, "game"),
                       report_game_is_repeated(findings, finding));
    }
}

// Leaves the name in `line`, made safe, and returns its columns.
static int measure_name(Terminal *terminal, const char *name) {
    text_clear(&terminal->line);
    text_append_safely(&terminal->line, name);
    return utf8_width(text_string(&terminal->line));
}

typedef struct Widths {
    int name, cells[REPORT_COLUMNS];
} Widths;

static void widen(Terminal *terminal, Widths *widths, const char *name, const ReportRow *row) {
    int columns = measure_name(terminal, name);
    if (columns > widths->name && columns <= LONGEST_NAME)
        widths->name = columns;
    for (int i = 0; i < REPORT_COLUMNS; i++)
        if ((int)strlen(row->cells[i].figure.text) > widths->cells[i])
            widths->cells[i] = (int)strlen(row->cells[i].figure.text);
}

static void write_row(Terminal *terminal, const Widths *widths, const char *name,
                      const ReportRow *row) {
    int spare = widths->name - measure_name(terminal, name);
    if (spare < 0) {
        end_paragraph(terminal, 0, MARGIN);
        spare = widths->name;
    }
    text_printf(terminal->out, "%*s%s%*s", MARGIN, "", text_string(&terminal->line), spare, "");
    for (int i = 0; i < REPORT_COLUMNS && widths->cells[i] > 0; i++)
        text_printf(terminal->out, "%*s", GAP + widths->cells[i], row->cells[i].figure.text);
    text_append(terminal->out, "\n");
    terminal->out->failed |= terminal->line.failed;
    text_clear(&terminal->line);
}

static void write_rows(Terminal *terminal, const ReportTable *table, const json_t *report) {
    ReportRow headings = {0};
    for (int i = 0; i < REPORT_COLUMNS && table->headings[i]; i++)
        headings.cells[i].figure = figure_printf("%s", table->headings[i]);
    Widths widths = {0};
    widen(terminal, &widths, table->subject, &headings);
    const json_t *items = report_part(report, table->key);
    REPORT_EACH (item, items) {
        ReportRow row = table->row(report, item);
        if (report_standing(table, item) == STANDING_ROW)
            widen(terminal, &widths, report_string(item, "name"), &row);
    }
    write_row(terminal, &widths, table->subject, &headings);
    REPORT_EACH (item, items) {
        ReportRow row = table->row(report, item);
        if (report_standing(table, item) == STANDING_ROW)
            write_row(terminal, &widths, report_string(item, "name"), &row);
    }
}

static void write_idle(Terminal *terminal, const ReportTable *table, const json_t *report,
                       ReportStanding standing) {
    if (report_count_standing(table, report, standing) == 0)
        return;
    text_append(&terminal->line, table->idle[standing]);
    const char *before = ": ";
    REPORT_EACH (item, report_part(report, table->key)) {
        if (report_standing(table, item) != standing)
            continue;
        text_printf(&terminal->line, "%s%s", before, report_string(item, "name"));
        before = ", ";
    }
    text_append(&terminal->line, ".");
    end_paragraph(terminal, 0, MARGIN);
}

static void write_table(Terminal *terminal, const ReportTable *table, const json_t *report) {
    if (json_array_size(report_part(report, table->key)) == 0)
        return;
    write_heading(terminal, table->title);
    if (report_count_standing(table, report, STANDING_ROW) > 0) {
        say(terminal, table->note);
        write_rows(terminal, table, report);
    }
    Figure sampling = report_sampling(table, report);
    if (*sampling.text)
        say(terminal, sampling.text);
    write_idle(terminal, table, report, STANDING_MISSED);
    write_idle(terminal, table, report, STANDING_SPARE);
}

static void write_results(Terminal *terminal, const json_t *report) {
    const json_t *results = report_part(report, "results");
    text_printf(
        &terminal->line, "%s, who moves first, won %s, %s won %s, and %s %s drawn.",
        report_player(report, true), figure_count(report_number(results, "first_wins")).text,
        report_player(report, false), figure_count(report_number(results, "second_wins")).text,
        figure_count(report_number(results, "draws")).text,
        report_number(results, "draws") == 1 ? "was" : "were");
    if (report_number(results, "unfinished") > 0)
        text_printf(&terminal->line, " %s had to be stopped unfinished.",
                    figure_counted(report_number(results, "unfinished"), "game").text);
    end_paragraph(terminal, 0, MARGIN);
}

static void write_figures(Terminal *terminal, const json_t *report) {
    write_heading(terminal, "Figures");
    Headline lines[HEADLINE_COUNT];
    report_headlines(report, lines);
    for (int i = 0; i < HEADLINE_COUNT; i++)
        text_printf(terminal->out, "  %-*s%5s  %s\n", LABEL_WIDTH, lines[i].label.text,
                    lines[i].value.text, lines[i].range.text);
    text_append(terminal->out, "\n");
    write_results(terminal, report);
    say(terminal, report_length_spread(report).text);
    const json_t *branching = report_part(report, "branching");
    text_append(&terminal->line, "Choice of moves:");
    REPORT_EACH (phase, report_part(branching, "phases"))
        text_printf(&terminal->line, " %s %s,", report_string(phase, "name"),
                    figure_tenths(report_number(phase, "mean")).text);
    text_printf(&terminal->line, " at most %s.",
                figure_count(report_number(branching, "most")).text);
    end_paragraph(terminal, 0, MARGIN);
    say(terminal, report_forced_win(report).text);
}

static void write_title(Terminal *terminal, const char *before, const json_t *report) {
    text_printf(&terminal->line, "%s%s", before, report_string(report, "game"));
    end_paragraph(terminal, 0, 0);
}

static void write_one(Terminal *terminal, const char *before, const json_t *report) {
    write_title(terminal, before, report);
    if (report_number(report, "games") < 1) {
        say(terminal, REPORT_NO_GAMES);
        return;
    }
    report_describe_run(report, &terminal->line);
    end_paragraph(terminal, 0, MARGIN);
    write_heading(terminal, "Findings");
    if (json_array_size(report_part(report, "findings")) == 0)
        say(terminal, REPORT_NO_FINDINGS);
    write_findings(terminal, report_part(report, "findings"));
    write_figures(terminal, report);
    write_table(terminal, &REPORT_ENDS, report);
    write_table(terminal, &REPORT_RULES, report);
    write_table(terminal, &REPORT_PIECES, report);
}

static void write_comparison(Terminal *terminal, const json_t *report, const json_t *comparison) {
    const json_t *other = report_part(comparison, "other");
    text_append(terminal->out, "Comparison of two games\n");
    prose_entry(terminal->out, "A", report_string(report, "game"), MARGIN + 3, terminal->width);
    prose_entry(terminal->out, "B", report_string(other, "game"), MARGIN + 3, terminal->width);
    if (json_array_size(report_part(comparison, "findings")) > 0)
        write_heading(terminal, "Findings (any game shown is of B)");
    write_findings(terminal, report_part(comparison, "findings"));
    write_table(terminal, &REPORT_CHANGES, comparison);
    text_append(terminal->out, "\n\n");
    write_one(terminal, "Playtest of A, ", report);
    text_append(terminal->out, "\n\n");
    write_one(terminal, "Playtest of B, ", other);
}

void report_write_text(const json_t *report, int width, Text *out) {
    Terminal terminal = {.out = out, .width = width};
    const json_t *comparison = report_part(report, "comparison");
    if (comparison)
        write_comparison(&terminal, report, comparison);
    else
        write_one(&terminal, "Playtest of ", report);
    if (report_number(report, "games") >= 1) {
        write_heading(&terminal, "How to read this");
        text_printf(&terminal.line, "A ply is one move by one side. %s %s%s", REPORT_SCORES,
                    REPORT_RANGES,
                    terminal.shortened ? " --html and --pgn give long games in full." : "");
        end_paragraph(&terminal, 0, MARGIN);
    }
    text_free(&terminal.line);
}
