// Charts as SVG. They are placed across in percentages, and have no viewBox, so that they fit any
// width while their words keep their size.
#include "tools/report/page.h"

#include <math.h>

enum { PLOT_TOP = 26, PLOT_HEIGHT = 140, MOST_LABELS = 6, MOST_TICKS = 4, PHASE_HEIGHT = 44 };

static Figure across(double share) {
    return figure_printf("%s%%", figure_tenths(100 * report_share(share, 1)).text);
}

static void open_chart(Text *out, const char *style, int height, const char *label) {
    text_printf(out, "<svg class=\"chart %s\" height=\"%d\" role=\"img\" aria-label=\"%s\">\n",
                style, height, label);
}

static void write_label(Text *out, const char *style, double x, int y, const char *text) {
    Figure opening = figure_printf("text class=\"%s\" x=\"%s\" y=\"%d\"", style, across(x).text, y);
    report_element(out, opening.text, text);
}

static void write_line(Text *out, const char *style, double x1, int y1, double x2, int y2) {
    text_printf(out, "<line class=\"%s\" x1=\"%s\" y1=\"%d\" x2=\"%s\" y2=\"%d\"/>\n", style,
                across(x1).text, y1, across(x2).text, y2);
}

typedef struct Block {
    const char *style;
    double left, width; // shares of the chart's width
    int top, height;
    Figure tooltip;
} Block;

static void write_block(Text *out, const Block *block) {
    text_printf(out, "<rect class=\"%s\" x=\"%s\" y=\"%d\" width=\"%s\" height=\"%d\">",
                block->style, across(block->left).text, block->top, across(block->width).text,
                block->height);
    if (*block->tooltip.text)
        report_element(out, "title", block->tooltip.text);
    text_append(out, "</rect>\n");
}

void report_chart_bar(Text *out, double share) {
    text_printf(out,
                "<svg class=\"bar\" aria-hidden=\"true\"><rect class=\"track\" width=\"100%%\" "
                "height=\"6\"/><rect class=\"first\" width=\"%s\" height=\"6\"/></svg>",
                across(share > 0 ? fmax(share, 0.01) : 0).text);
}

static void write_outcomes(const ReportView *view) {
    static const char *const KEYS[] = {"first_wins", "draws", "unfinished", "second_wins"};
    static const char *const STYLES[] = {"first", "drawn", "unfinished", "second"};
    const Figure names[] = {figure_printf("%s won", report_player(view->report, true)),
                            figure_printf("Drawn"), figure_printf("Unfinished"),
                            figure_printf("%s won", report_player(view->report, false))};
    const json_t *results = report_part(view->report, "results");
    double games = report_number(view->report, "games");
    double left = 0;
    open_chart(view->out, "", 34, "The share of games with each result");
    for (int i = 0; i < COUNT_OF(KEYS); i++) {
        double share = report_share(report_number(results, KEYS[i]), games);
        if (share > 0)
            write_block(view->out, &(Block){STYLES[i], left, share, 0, 34, names[i]});
        if (share >= 0.12)
            write_label(view->out, i == 0 ? "middle light" : "middle dark", left + share / 2, 22,
                        figure_percent(share).text);
        left += share;
    }
    text_append(view->out, "</svg>\n<ul class=\"legend\">");
    for (int i = 0; i < COUNT_OF(KEYS); i++)
        if (i != 2 || report_number(results, KEYS[i]) > 0)
            text_printf(view->out, "<li><i class=\"%s\"></i>%s <b>%s</b></li>", STYLES[i],
                        names[i].text, figure_count(report_number(results, KEYS[i])).text);
    text_append(view->out, "</ul>\n");
}

static void write_score(const ReportView *view) {
    enum { AXIS = 44 };
    Text *out = view->out;
    const json_t *score = report_part(report_part(view->report, "results"), "score");
    double value = report_number(score, "value");
    double low = report_number(score, "low");
    double high = report_number(score, "high");
    open_chart(out, "", 86, "The first player's score, and its likely range");
    write_block(out, &(Block){"range", low, high - low, AXIS - 10, 20, {""}});
    write_line(out, "axis", 0, AXIS, 1, AXIS);
    write_line(out, "even", 0.5, AXIS - 16, 0.5, AXIS + 16);
    text_printf(out, "<circle class=\"first\" cx=\"%s\" cy=\"%d\" r=\"6\"/>\n", across(value).text,
                AXIS);
    const char *anchor = value < 0.25 ? "strong" : "middle strong";
    write_label(out, value > 0.75 ? "end strong" : anchor, value, AXIS - 22,
                figure_printf("%s's score %s", report_player(view->report, true),
                              figure_percent(value).text)
                    .text);
    write_label(out, "start", 0, AXIS + 31, "0%");
    write_label(out, "middle", 0.5, AXIS + 31, "50%: even");
    write_label(out, "end", 1, AXIS + 31, "100%");
    text_printf(out,
                "</svg>\n<ul class=\"legend\"><li><i class=\"range\"></i>Likely range "
                "<b>%s to %s</b></li></ul>\n",
                figure_percent(low).text, figure_percent(high).text);
}

void report_chart_results(const ReportView *view) {
    write_outcomes(view);
    write_score(view);
}

// 1, 2 or 5 times a power of ten, of which MOST_TICKS reach `most`.
static double tick_step(double most) {
    static const int STEPS[] = {1, 2, 5};
    double power = 1;
    for (int i = 0;; i = (i + 1) % COUNT_OF(STEPS)) {
        if (STEPS[i] * power * MOST_TICKS >= most)
            return STEPS[i] * power;
        power *= i + 1 == COUNT_OF(STEPS) ? 10 : 1;
    }
}

// Returns the count at the top of the plot.
static double write_count_axis(Text *out, double most) {
    double step = tick_step(most);
    int ticks = (int)fmax(1, ceil(most / step));
    for (int i = 0; i <= ticks; i++) {
        int y = PLOT_TOP + PLOT_HEIGHT - PLOT_HEIGHT * i / ticks;
        write_line(out, i ? "grid" : "axis", 0, y, 1, y);
        text_printf(out, "<text class=\"end\" x=\"-7\" y=\"%d\">%s</text>\n", y + 4,
                    figure_count(step * i).text);
    }
    text_append(out, "<text x=\"-40\" y=\"12\">Games</text>\n");
    return step * ticks;
}

void report_chart_lengths(const ReportView *view) {
    enum { BASE = PLOT_TOP + PLOT_HEIGHT };
    Text *out = view->out;
    const json_t *bins = report_part(report_part(view->report, "length"), "histogram");
    size_t count = json_array_size(bins);
    size_t label_every = (count + MOST_LABELS - 1) / MOST_LABELS;
    open_chart(out, "plot", BASE + 42, "How many games were of each length");
    double top = write_count_axis(out, report_most(bins, "games"));
    for (size_t i = 0; i < count; i++) {
        const json_t *bin = json_array_get(bins, i);
        double width = 1 / (double)count;
        double left = (double)i * width;
        double games = report_number(bin, "games");
        Figure from = figure_count(report_number(bin, "from"));
        bool is_single = report_number(bin, "from") == report_number(bin, "to");
        int height = (int)ceil(PLOT_HEIGHT * report_share(games, top));
        write_block(out, &(Block){"first", left + width * 0.05, width * 0.9, BASE - height, height,
                                  figure_printf("%s to %s plies: %s", from.text,
                                                figure_count(report_number(bin, "to")).text,
                                                figure_counted(games, "game").text)});
        if (i % label_every == 0)
            write_label(out, "middle", is_single ? left + width / 2 : left, BASE + 17, from.text);
        if (i + 1 == count && count % label_every == 0 && !is_single)
            write_label(out, "end", 1, BASE + 17, figure_count(report_number(bin, "to")).text);
    }
    write_label(out, "middle", 0.5, BASE + 37, "Length in plies");
    text_append(out, "</svg>\n");
    report_element(out, "p class=\"note\"", report_length_spread(view->report).text);
}

void report_chart_branching(const ReportView *view) {
    Text *out = view->out;
    const json_t *branching = report_part(view->report, "branching");
    const json_t *phases = report_part(branching, "phases");
    int count = (int)json_array_size(phases);
    open_chart(out, "", count * PHASE_HEIGHT + 4, "Legal moves in each third of a game");
    for (int i = 0; i < count; i++) {
        const json_t *phase = json_array_get(phases, (size_t)i);
        double mean = report_number(phase, "mean");
        double width = 0.66 * report_share(mean, view->most_choice);
        int top = i * PHASE_HEIGHT + 18;
        write_label(out, "start", 0, top - 5, report_string(phase, "name"));
        write_block(out, &(Block){"first", 0, width, top, 20, {""}});
        write_label(out, "strong", width + 0.015, top + 15,
                    figure_printf("%s moves", figure_tenths(mean).text).text);
    }
    text_printf(out, "</svg>\n<p class=\"note\">The most in any position was %s.</p>\n",
                figure_count(report_number(branching, "most")).text);
}
