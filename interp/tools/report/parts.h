// What the text report and the HTML report share: figures, their wording, and the tables.
#pragma once

#include "tools/figure.h"
#include "tools/report.h"

// A missing or null value reads as "", 0 or an empty list.
const char *report_string(const json_t *object, const char *key);
double report_number(const json_t *object, const char *key);
bool report_flag(const json_t *object, const char *key);
// NULL if it is missing or null.
const json_t *report_part(const json_t *object, const char *key);
unsigned long long report_setting(const json_t *report, const char *key);
// The greatest `key` among a list's objects, or 0.
double report_most(const json_t *list, const char *key);
// `part` of `whole`, from 0 to 1; 0 if there is no whole.
double report_share(double part, double whole);

#define REPORT_EACH(item, list)                                                                    \
    for (size_t item##_at = 0; item##_at < json_array_size(list); item##_at++)                     \
        for (const json_t *(item) = json_array_get(list, item##_at); (item); (item) = NULL)

// "White" or "Black".
const char *report_player(const json_t *report, bool first);
// How many games were played, and how.
void report_describe_run(const json_t *report, Text *out);
// A finding's game: its number, result and end. It holds the user's text, unescaped.
void report_describe_game(const json_t *game, Text *out);
// Whether an earlier one of `findings` has the same game.
bool report_game_is_repeated(const json_t *findings, const json_t *finding);
Figure report_forced_win(const json_t *report);
Figure report_length_spread(const json_t *report);
void report_command(const json_t *report, Text *out);

extern const char REPORT_RANGES[], REPORT_SCORES[], REPORT_NO_FINDINGS[], REPORT_NO_GAMES[];

typedef struct Headline {
    Figure label, value, range;
} Headline;

enum { HEADLINE_COUNT = 4 };

void report_headlines(const json_t *report, Headline headlines[HEADLINE_COUNT]);

enum { REPORT_COLUMNS = 4, NO_BAR = -1 };

typedef struct ReportCell {
    Figure figure;
    double bar; // from 0 to 1, or NO_BAR
} ReportCell;

typedef struct ReportRow {
    ReportCell cells[REPORT_COLUMNS];
} ReportRow;

// A list of the report whose objects each have a `name`.
typedef struct ReportTable {
    const char *key, *title, *note;
    const char *subject, *headings[REPORT_COLUMNS];
    // If not NULL, objects with no `games` are listed apart under these: the `expected`, the rest.
    const char *idle[2];
    ReportRow (*row)(const json_t *report, const json_t *item);
} ReportTable;

extern const ReportTable REPORT_ENDS, REPORT_RULES, REPORT_PIECES, REPORT_CHANGES;

typedef enum ReportStanding { STANDING_MISSED, STANDING_SPARE, STANDING_ROW } ReportStanding;

// Whether it has a row, or else which of `idle` it comes under.
ReportStanding report_standing(const ReportTable *table, const json_t *item);
int report_count_standing(const ReportTable *table, const json_t *report, ReportStanding standing);
// What to say under a table of rules that were counted in a sample of positions; else empty.
Figure report_sampling(const ReportTable *table, const json_t *report);
