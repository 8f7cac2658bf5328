// The report as a page. In a comparison, each section shows the two games side by side.
#include "tools/markup.h"
#include "tools/picture.h"
#include "tools/report/page.h"

#include <math.h>
#include <string.h>

typedef struct Page {
    ReportView views[2];
    int count;
    Text *out;
} Page;

void report_element(Text *out, const char *opening, const char *text) {
    text_printf(out, "<%s>", opening);
    markup_append(out, text);
    text_printf(out, "</%.*s>", (int)strcspn(opening, " "), opening);
}

// The same for gathered text, which it frees.
static void spend_on_element(Text *out, const char *opening, Text *text) {
    report_element(out, opening, text_string(text));
    out->failed |= text->failed;
    text_free(text);
}

// Names between backticks are set as code.
static void write_sentence(Text *out, const char *sentence) {
    Text part = {0};
    for (const char *open; (open = strchr(sentence, '`')) && strchr(open + 1, '`');) {
        size_t length = strcspn(open + 1, "`");
        text_append_bytes(&part, sentence, (size_t)(open - sentence));
        spend_on_element(out, "span", &part);
        text_append_bytes(&part, open + 1, length);
        spend_on_element(out, "code", &part);
        sentence = open + length + 2;
    }
    markup_append(out, sentence);
}

static void write_game(const ReportView *view, const json_t *game, bool is_repeated) {
    Text words = {0};
    text_append(&words, view->is_other ? "In B: " : "");
    report_describe_game(game, &words);
    text_append(&words, is_repeated ? ", is shown above." : "");
    spend_on_element(view->out, "p class=\"game\"", &words);
    if (is_repeated)
        return;
    if (report_part(game, "fen")) {
        text_append(view->out, "<p class=\"note\">From ");
        report_element(view->out, "code", report_string(game, "fen"));
        text_append(view->out, "</p>");
    }
    if (*report_string(game, "moves"))
        report_element(view->out, "p class=\"moves\" tabindex=\"0\"", report_string(game, "moves"));
}

static void write_finding_list(const ReportView *view, const json_t *findings) {
    REPORT_EACH (finding, findings) {
        const json_t *game = report_part(finding, "game");
        bool is_alarm = strcmp(report_string(finding, "level"), "alarm") == 0;
        bool is_repeated = game && report_game_is_repeated(findings, finding);
        text_printf(view->out, "<article class=\"finding%s\"><div><p class=\"claim\">%s",
                    is_alarm ? " alarm" : "", is_alarm ? "<b class=\"tag\">Alarm</b> " : "");
        write_sentence(view->out, report_string(finding, "text"));
        text_append(view->out, "</p>\n");
        if (game)
            write_game(view, game, is_repeated);
        text_append(view->out, "</div>\n");
        if (game && !is_repeated)
            report_draw_game(view, game);
        text_append(view->out, "</article>\n");
    }
}

static void write_findings(const ReportView *view) {
    const json_t *findings = report_part(view->report, "findings");
    if (json_array_size(findings) == 0)
        report_element(view->out, "p", REPORT_NO_FINDINGS);
    write_finding_list(view, findings);
}

static void write_headlines(const ReportView *view) {
    Headline lines[HEADLINE_COUNT];
    report_headlines(view->report, lines);
    text_append(view->out, "<dl class=\"tiles\">");
    for (int i = 0; i < HEADLINE_COUNT; i++) {
        text_append(view->out, "<div>");
        report_element(view->out, "dt", lines[i].label.text);
        report_element(view->out, "dd class=\"value\"", lines[i].value.text);
        report_element(view->out, "dd", lines[i].range.text);
        text_append(view->out, "</div>\n");
    }
    text_append(view->out, "</dl>\n");
    report_element(view->out, "p class=\"note\"", report_forced_win(view->report).text);
}

static void write_row(const ReportView *view, const ReportTable *table, const json_t *item) {
    Text *out = view->out;
    text_append(out, "<tbody><tr><th scope=\"row\">");
    if (table == &REPORT_PIECES)
        report_draw_piece(view, item);
    write_sentence(out, report_string(item, "name"));
    text_append(out, "</th>");
    ReportRow row = table->row(view->report, item);
    int i = 0;
    for (; i < REPORT_COLUMNS && table->headings[i]; i++) {
        bool has_bar = row.cells[i].bar >= 0;
        text_append(out, has_bar ? "<td class=\"barred\">" : "<td>");
        markup_append(out, row.cells[i].figure.text);
        if (has_bar)
            report_chart_bar(out, row.cells[i].bar);
        text_append(out, "</td>");
    }
    if (*report_string(item, "says")) {
        text_append(out, "</tr><tr>");
        report_element(out, figure_printf("td class=\"says\" colspan=\"%d\"", i + 1).text,
                       report_string(item, "says"));
    }
    text_append(out, "</tr></tbody>\n");
}

static void write_idle(const ReportView *view, const ReportTable *table, ReportStanding standing) {
    if (report_count_standing(table, view->report, standing) == 0)
        return;
    text_printf(view->out, "<div class=\"idle%s\"><h4>%s</h4><ul>",
                standing == STANDING_MISSED ? " missed" : "", table->idle[standing]);
    REPORT_EACH (item, report_part(view->report, table->key)) {
        if (report_standing(table, item) != standing)
            continue;
        text_append(view->out, "<li>");
        report_element(view->out, "b", report_string(item, "name"));
        text_append(view->out, ": ");
        markup_append(view->out, report_string(item, "says"));
        text_append(view->out, "</li>\n");
    }
    text_append(view->out, "</ul></div>\n");
}

static void write_table(const ReportView *view, const ReportTable *table) {
    Text *out = view->out;
    write_idle(view, table, STANDING_MISSED);
    if (report_count_standing(table, view->report, STANDING_ROW) > 0) {
        text_printf(out, "<table class=\"%s\"><thead><tr><th>%s</th>", table->key, table->subject);
        for (int i = 0; i < REPORT_COLUMNS && table->headings[i]; i++)
            report_element(out, "th", table->headings[i]);
        text_append(out, "</tr></thead>\n");
        REPORT_EACH (item, report_part(view->report, table->key))
            if (report_standing(table, item) == STANDING_ROW)
                write_row(view, table, item);
        text_append(out, "</table>\n");
    }
    Figure sampling = report_sampling(table, view->report);
    if (*sampling.text)
        report_element(out, "p class=\"note\"", sampling.text);
    write_idle(view, table, STANDING_SPARE);
}

static void open_section(Text *out, const char *style, const char *title, const char *note) {
    text_printf(out, "<section class=\"%s\">", style);
    report_element(out, "h2", title);
    if (note)
        report_element(out, "p class=\"lead\"", note);
}

static void write_name(const ReportView *view) {
    text_printf(view->out, "<b class=\"tag\">%s</b> ", view->is_other ? "B" : "A");
    markup_append(view->out, report_string(view->report, "game"));
}

// It has either `write` or `table`.
typedef struct Section {
    const char *style, *title, *note;
    void (*write)(const ReportView *view);
    const ReportTable *table;
} Section;

static void write_section(const Page *page, const Section *section) {
    const ReportTable *table = section->table;
    open_section(page->out, section->style, table ? table->title : section->title,
                 table ? table->note : section->note);
    text_append(page->out, "<div class=\"sides\">\n");
    for (const ReportView *view = page->views; view < page->views + page->count; view++) {
        text_append(page->out, "<div>");
        if (page->count > 1) {
            text_append(page->out, "<h3>");
            write_name(view);
            text_append(page->out, "</h3>\n");
        }
        if (table)
            write_table(view, table);
        else
            section->write(view);
        text_append(page->out, "</div>\n");
    }
    text_append(page->out, "</div></section>\n");
}

static const Section SECTIONS[] = {
    {"open", "Findings", NULL, write_findings, NULL},
    {"open", "At a glance", REPORT_RANGES, write_headlines, NULL},
    {"whole", "Results", REPORT_SCORES, report_chart_results, NULL},
    {"half", "Game length", "A ply is one move by one side.", report_chart_lengths, NULL},
    {"half tall", "Where the play was",
     "How many moves ended on each square. White sits at the bottom.", report_draw_heat, NULL},
    {"half", "Choice of moves",
     "How many legal moves a player had, on average, in each third of a game.",
     report_chart_branching, NULL},
    {.style = "whole", .table = &REPORT_ENDS},
    {.style = "whole", .table = &REPORT_RULES},
    {.style = "whole", .table = &REPORT_PIECES},
};

static void write_changes(const Page *page, const json_t *comparison) {
    ReportView view = page->views[1];
    view.report = comparison;
    open_section(page->out, "whole", REPORT_CHANGES.title, NULL);
    write_finding_list(&view, report_part(comparison, "findings"));
    write_table(&view, &REPORT_CHANGES);
    report_element(page->out, "p class=\"note\"", REPORT_CHANGES.note);
    text_append(page->out, "</section>\n");
}

static void write_settings(const Page *page) {
    static const char *const ROWS[][2] = {{"games", "Games"},
                                          {"seed", "Seed"},
                                          {"nodes", "Positions looked at for a move"},
                                          {"opening_plies", "Plies of varied opening"},
                                          {"max_plies", "Plies before a game is stopped"}};
    Text *out = page->out;
    const json_t *report = page->views[0].report;
    open_section(out, "whole", "Make this report again",
                 page->count > 1 ? "GAME and OTHER stand for the rule files of A and B."
                                 : "GAME stands for the game's rule file, or its bundled name.");
    Text command = {0};
    report_command(report, &command);
    text_append(&command, " --html report.html");
    spend_on_element(out, "pre", &command);
    text_append(out, "<dl class=\"settings\">");
    for (int i = 0; i < COUNT_OF(ROWS); i++)
        text_printf(out, "<div><dt>%s</dt><dd>%llu</dd></div>\n", ROWS[i][1],
                    report_setting(report, ROWS[i][0]));
    for (int i = 0; i < page->count; i++) {
        text_printf(out, "<div><dt>Fingerprint of %s</dt>",
                    page->count == 1 ? "the rules" : figure_printf("%c", 'A' + i).text);
        report_element(out, "dd", report_string(page->views[i].report, "digest"));
        text_append(out, "</div>\n");
    }
    text_append(out, "</dl></section>\n");
}

static void write_head(const Page *page) {
    Text *out = page->out;
    text_append(out, "<!DOCTYPE html>\n<html lang=\"en\"><head><meta charset=\"utf-8\">\n"
                     "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
                     "<meta http-equiv=\"Content-Security-Policy\" "
                     "content=\"default-src 'none'; style-src 'unsafe-inline'\">\n"
                     "<title>Playtest of ");
    for (int i = 0; i < page->count; i++) {
        text_append(out, i ? " and " : "");
        markup_append(out, report_string(page->views[i].report, "game"));
    }
    text_printf(out, "</title>\n<style>\n%s</style></head>\n<body class=\"%s\">\n", REPORT_STYLE,
                page->count > 1 ? "two" : "one");
}

static void write_header(const Page *page) {
    Text *out = page->out;
    const json_t *report = page->views[0].report;
    text_printf(out, "<header><p class=\"kicker\">Rookery playtest%s</p><h1>",
                page->count > 1 ? ": a comparison" : "");
    if (page->count == 1)
        markup_append(out, report_string(report, "game"));
    for (int i = 0; page->count > 1 && i < page->count; i++) {
        text_append(out, "<span>");
        write_name(&page->views[i]);
        text_append(out, "</span> ");
    }
    text_append(out, "</h1>");
    Text run = {0};
    if (report_number(report, "games") < 1)
        text_append(&run, REPORT_NO_GAMES);
    else
        report_describe_run(report, &run);
    spend_on_element(out, "p", &run);
    text_append(out, "</header>\n");
}

static double most_choice(const json_t *report) {
    return report_most(report_part(report_part(report, "branching"), "phases"), "mean");
}

void report_write_html(const json_t *report, const Session *session, Text *out) {
    const json_t *comparison = report_part(report, "comparison");
    const json_t *other = report_part(comparison, "other");
    double choice = fmax(most_choice(report), most_choice(other));
    Page page = {{{report, session, false, choice, out}, {other, session, true, choice, out}},
                 comparison ? 2 : 1,
                 out};
    write_head(&page);
    picture_write_defs(session->rules, NULL, out);
    write_header(&page);
    text_append(out, "<main>\n");
    if (comparison)
        write_changes(&page, comparison);
    for (int i = 0; i < COUNT_OF(SECTIONS) && report_number(report, "games") >= 1; i++)
        write_section(&page, &SECTIONS[i]);
    write_settings(&page);
    text_append(out, "</main></body></html>\n");
}
