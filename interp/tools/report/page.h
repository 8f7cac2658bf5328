// The parts of the HTML report.
#pragma once

#include "tools/report/parts.h"

extern const char REPORT_STYLE[];

// One game's report, on its way into the page.
typedef struct ReportView {
    const json_t *report;
    const Session *session; // of the game that was tested, even when `report` is the other's
    bool is_other;
    double most_choice; // the scale of branching, which the two games of a comparison share
    Text *out;
} ReportView;

// Appends <TAG ATTRIBUTES>, the escaped text, and </TAG>; `opening` is "TAG ATTRIBUTES".
void report_element(Text *out, const char *opening, const char *text);

void report_chart_results(const ReportView *view);
void report_chart_lengths(const ReportView *view);
void report_chart_branching(const ReportView *view);
void report_chart_bar(Text *out, double share);

void report_draw_heat(const ReportView *view);
// A finding's game at its last position. Draws nothing if its moves cannot be replayed.
void report_draw_game(const ReportView *view, const json_t *game);
// An object of `pieces`.
void report_draw_piece(const ReportView *view, const json_t *piece);
