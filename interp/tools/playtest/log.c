// One game of a playtest as a line of JSON. Reports are made from these lines alone.
#include "tools/playtest/parts.h"

#include <stdlib.h>

#define LINE_FORMAT "{s:i, s:i, s:i, s:i, s:i, s:i, s:o, s:s}"

static int64_t *take(int64_t **next, int count) {
    int64_t *part = *next;
    *next += count;
    return part;
}

bool counts_open(Counts *counts, const Rules *rules) {
    int entries = entry_count(rules);
    int squares = rules->board.files * rules->board.ranks;
    counts->length =
        2 * entries + PIECE_COUNTS * rules->kinds.count + squares + 2 * PHASE_COUNT + 1;
    int64_t *next = counts->all = calloc((size_t)counts->length, sizeof *next);
    if (!next)
        return false;
    counts->fired = take(&next, entries);
    counts->offered = take(&next, entries);
    for (int i = 0; i < PIECE_COUNTS; i++)
        counts->pieces[i] = take(&next, rules->kinds.count);
    counts->visits = take(&next, squares);
    counts->positions = take(&next, PHASE_COUNT);
    counts->choices = take(&next, PHASE_COUNT);
    counts->examined = next;
    return true;
}

void counts_close(Counts *counts) {
    free(counts->all);
    *counts = (Counts){0};
}

void game_log_close(GameLog *log) {
    counts_close(&log->counts);
    text_free(&log->pgn);
    *log = (GameLog){0};
}

char *game_log_write(const GameLog *log) {
    json_t *counts = json_array();
    int failures = 0;
    for (int i = 0; i < log->counts.length; i++)
        failures |= json_array_append_new(counts, json_integer(log->counts.all[i]));
    json_t *json = json_pack(LINE_FORMAT, "game", log->number, "rules", log->series, "end",
                             log->end, "winner", log->winner, "plies", log->plies, "most",
                             log->most_choices, "counts", counts, "pgn", text_string(&log->pgn));
    char *line = json && !failures ? json_dumps(json, JSON_COMPACT) : NULL;
    json_decref(json);
    return line;
}

static bool within(int64_t value, int64_t least, int64_t most) {
    return value >= least && value <= most;
}

static bool read_counts(const json_t *array, const Rules *rules, Counts *counts) {
    if (!counts_open(counts, rules) || json_array_size(array) != (size_t)counts->length)
        return false;
    for (int i = 0; i < counts->length; i++) {
        const json_t *count = json_array_get(array, (size_t)i);
        counts->all[i] = json_integer_value(count);
        if (!json_is_integer(count) || !within(counts->all[i], 0, INT32_MAX))
            return false;
    }
    return true;
}

static bool fits(const Playtest *playtest, const GameLog *log, const json_t *counts, Counts *into) {
    if (!within(log->series, 0, playtest->series_count - 1))
        return false;
    const Rules *rules = playtest->series[log->series].session->rules;
    return within(log->number, 1, playtest->settings.games) &&
           within(log->end, NO_END, rules->ends.count - 1) &&
           within(log->winner, log->end == NO_END ? NOBODY : WHITE, NOBODY) &&
           within(log->plies, 0, playtest->settings.max_plies) &&
           within(log->most_choices, 0, MAX_MOVES) && read_counts(counts, rules, into);
}

bool game_log_read(const Playtest *playtest, const char *line, GameLog *log) {
    game_log_close(log);
    json_t *json = json_loads(line, 0, NULL);
    json_t *counts = NULL;
    const char *pgn = NULL;
    bool read = json &&
                json_unpack(json, LINE_FORMAT, "game", &log->number, "rules", &log->series, "end",
                            &log->end, "winner", &log->winner, "plies", &log->plies, "most",
                            &log->most_choices, "counts", &counts, "pgn", &pgn) == 0 &&
                *pgn && fits(playtest, log, counts, &log->counts);
    if (read)
        text_append(&log->pgn, pgn);
    json_decref(json);
    return read && !log->pgn.failed;
}

bool game_log_recall(const Playtest *playtest, int series, int number, GameLog *log) {
    const Series *from = &playtest->series[series];
    return session_had_memory(from->session, game_log_read(playtest, from->lines[number - 1], log));
}

bool game_log_pgn(const GameLog *log, PgnGame *game, Diagnostics *diagnostics) {
    PgnReader *reader = pgn_open_memory("journal", text_string(&log->pgn), log->pgn.length);
    bool read = reader && pgn_read(reader, game, diagnostics) == PGN_GAME;
    pgn_close(reader);
    if (!read)
        report_error(diagnostics, "bad-journal", (Span){0}, "The moves of game %d cannot be read.",
                     log->number);
    return read;
}
