// The file that keeps a playtest's games: a header, and then a line for each game as it finishes.
#include "base/random.h"
#include "tools/playtest/parts.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

enum { JOURNAL_FORMAT = 1, MOST_NUMBERS_LISTED = 10, MAX_LINE_BYTES = 4 * PGN_MAX_GAME_BYTES };

uint64_t digest_text(uint64_t digest, const char *text) {
    for (; *text; text++)
        if (*text != '\r') // so that a file is the same with either line end
            digest = random_mix(digest ^ (unsigned char)*text);
    return random_mix(digest);
}

static json_t *digest_to_json(uint64_t digest) {
    return json_sprintf("%016" PRIx64, digest);
}

static json_t *header_of(const Playtest *playtest) {
    const PlaytestSettings *settings = &playtest->settings;
    return json_pack("{s:i, s:o, s:o, s:I, s:I, s:I, s:I, s:o, s:o}", "rookery-playtest",
                     JOURNAL_FORMAT, "rules", digest_to_json(playtest->series[0].digest), "compare",
                     playtest->series_count > 1 ? digest_to_json(playtest->series[1].digest)
                                                : json_null(),
                     "games", (json_int_t)settings->games, "seed", (json_int_t)settings->seed,
                     "nodes", (json_int_t)settings->nodes, "max-plies",
                     (json_int_t)settings->max_plies, "player", digest_to_json(playtest->player),
                     "shard", json_sprintf("%d/%d", playtest->shard.index, playtest->shard.count));
}

// NULL without memory. Release with free.
static char *header_line(const Playtest *playtest) {
    json_t *header = header_of(playtest);
    char *line = header ? json_dumps(header, JSON_COMPACT) : NULL;
    json_decref(header);
    return line;
}

uint64_t playtest_identity(const Playtest *playtest) {
    char *line = header_line(playtest);
    uint64_t identity = digest_text(0, line ? line : "");
    free(line);
    return identity;
}

typedef struct JournalReader {
    const char *path;
    FILE *file;
    Diagnostics *diagnostics;
    Text line;
    int line_number;
    off_t whole_bytes; // up to the end of the last whole line
    bool merging;
    bool sets_player; // it is the first to be merged: the rest must agree with it, not with us
    int repeats;
    Text repeated; // their numbers
} JournalReader;

// False at the end, where `line` is left with whatever has no line end.
static bool next_line(JournalReader *reader) {
    text_clear(&reader->line);
    for (int byte; reader->line.length < MAX_LINE_BYTES && !reader->line.failed &&
                   (byte = getc(reader->file)) != EOF;) {
        if (byte == '\n') {
            reader->line_number++;
            reader->whole_bytes += (off_t)reader->line.length + 1;
            return true;
        }
        text_append_bytes(&reader->line, &(char){(char)byte}, 1);
    }
    return false;
}

static bool refuse(const JournalReader *reader, const char *code, const char *complaint) {
    Diagnostics *all = reader->diagnostics;
    Diagnostic *error = report_error(all, code, (Span){0}, "`%s` %s.", reader->path, complaint);
    report_hint(all, error, "%s",
                reader->merging ? "Merge only journals of one playtest, with the same rule files."
                                : "It is left as it is. Name another file with `--journal`.");
    return false;
}

static bool report_errno(Diagnostics *all, bool writing, const char *path) {
    if (writing)
        report_error(all, "cannot-write", (Span){0}, "The journal `%s` cannot be written: %s.",
                     path, strerror(errno));
    else
        report_error(all, "bad-journal", (Span){0}, "The journal `%s` cannot be read: %s.", path,
                     strerror(errno));
    return false;
}

// The line that has been read, as a header.
static json_t *parse_header(const JournalReader *reader) {
    json_t *header = json_loads(text_string(&reader->line), 0, NULL);
    const json_t *format = json_object_get(header, "rookery-playtest");
    if (json_integer_value(format) == JOURNAL_FORMAT && reader->line_number == 1)
        return header;
    refuse(reader, "bad-journal",
           format && reader->line_number == 1 ? "is a journal of another version of Rookery"
                                              : "is not the journal of a playtest");
    json_decref(header);
    return NULL;
}

static bool refuse_difference(const JournalReader *reader, const char *key, const json_t *found) {
    Text complaint = {0};
    if (strcmp(key, "rules") == 0)
        text_append(&complaint, "holds games of other rules");
    else if (strcmp(key, "compare") == 0)
        text_printf(&complaint, "was made with %s `--compare`",
                    json_is_null(found) ? "no" : "another");
    else if (strcmp(key, "player") == 0)
        text_append(&complaint, "was made by a version of Rookery that plays differently");
    else if (json_is_string(found))
        text_printf(&complaint, "was made with `--%s %s`", key, json_string_value(found));
    else
        text_printf(&complaint, "was made with `--%s %" JSON_INTEGER_FORMAT "`", key,
                    json_integer_value(found));
    refuse(reader, "other-journal", text_string(&complaint));
    text_free(&complaint);
    return false;
}

static bool check_header(Playtest *playtest, const JournalReader *reader) {
    json_t *found = parse_header(reader);
    const char *player = json_string_value(json_object_get(found, "player"));
    if (reader->sets_player && player)
        playtest->player = strtoull(player, NULL, 16);
    json_t *wanted = header_of(playtest);
    bool same = found && session_had_memory(playtest->series[0].session, wanted != NULL);
    if (reader->merging)
        json_object_del(wanted, "shard");
    for (void *at = json_object_iter(wanted); same && at; at = json_object_iter_next(wanted, at)) {
        const char *key = json_object_iter_key(at);
        const json_t *value = json_object_get(found, key);
        same =
            json_equal(value, json_object_iter_value(at)) || refuse_difference(reader, key, value);
    }
    json_decref(found);
    json_decref(wanted);
    return same;
}

// `count` have been listed before it.
static void list_number(Text *list, int count, int number) {
    if (count < MOST_NUMBERS_LISTED)
        text_printf(list, "%s%d", count ? ", " : "", number);
    else if (count == MOST_NUMBERS_LISTED)
        text_append(list, " and more");
}

static bool refuse_line(const JournalReader *reader, const char *complaint) {
    Diagnostics *all = reader->diagnostics;
    Diagnostic *error = report_error(all, "bad-journal", (Span){0}, "Line %d of `%s` %s.",
                                     reader->line_number, reader->path, complaint);
    report_hint(all, error, "Delete that line, and the playtest will play its game again.");
    return false;
}

static bool take_game(Playtest *playtest, JournalReader *reader, GameLog *log) {
    if (!game_log_read(playtest, text_string(&reader->line), log) ||
        !shard_has(playtest->shard, log->number))
        return refuse_line(reader, "is not a game of this playtest");
    Series *series = &playtest->series[log->series];
    char **kept = &series->lines[log->number - 1];
    char *line = game_log_write(log);
    if (!line)
        return session_had_memory(series->session, false);
    if (!*kept) {
        *kept = line;
        playtest->finished++;
        return true;
    }
    bool same = strcmp(*kept, line) == 0;
    free(line);
    list_number(&reader->repeated, reader->repeats++, log->number);
    return same || refuse_line(reader, "differs from an earlier game of the same number");
}

// The first line has been read.
static bool take_games(Playtest *playtest, JournalReader *reader) {
    GameLog log = {0};
    bool taken = check_header(playtest, reader);
    while (taken && next_line(reader))
        taken = take_game(playtest, reader, &log);
    game_log_close(&log);
    if (taken && ferror(reader->file))
        return report_errno(reader->diagnostics, false, reader->path);
    if (taken && !feof(reader->file)) {
        reader->line_number++;
        return refuse_line(reader, "is too long");
    }
    if (taken && reader->repeats)
        report_warning(reader->diagnostics, "repeated-games", (Span){0},
                       "`%s` repeats games, which count only once: %s.", reader->path,
                       text_string(&reader->repeated));
    return taken;
}

static void close_reader(JournalReader *reader) {
    text_free(&reader->line);
    text_free(&reader->repeated);
}

bool journal_add(Playtest *playtest, const char *line) {
    FILE *file = playtest->journal;
    return !file || (fprintf(file, "%s\n", line) > 0 && fflush(file) == 0) ||
           report_errno(playtest->diagnostics, true, playtest->journal_path);
}

// Takes its games, and cuts off a last line that was not written whole.
static bool resume(Playtest *playtest, JournalReader *reader, const char *header) {
    if (flock(fileno(reader->file), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)
        return refuse(reader, "other-journal", "is in use by another playtest");
    rewind(reader->file);
    bool begun = next_line(reader) || !feof(reader->file) || reader->line.length > strlen(header) ||
                 memcmp(text_string(&reader->line), header, reader->line.length) != 0;
    if (begun && !take_games(playtest, reader))
        return false;
    return (ftruncate(fileno(reader->file), reader->whole_bytes) == 0 &&
            fseek(reader->file, 0, SEEK_END) == 0) ||
           report_errno(reader->diagnostics, true, reader->path);
}

bool playtest_keep_journal(Playtest *playtest, const char *path) {
    playtest->journal = fopen(path, "a+");
    playtest->journal_path = path;
    struct stat status;
    if (!playtest->journal || fstat(fileno(playtest->journal), &status) != 0)
        return report_errno(playtest->diagnostics, true, path);
    char *header = header_line(playtest);
    if (!header)
        return session_had_memory(playtest->series[0].session, false);
    JournalReader reader = {
        .path = path, .file = playtest->journal, .diagnostics = playtest->diagnostics};
    bool kept = (!S_ISREG(status.st_mode) || resume(playtest, &reader, header)) &&
                (reader.line_number > 0 || journal_add(playtest, header));
    close_reader(&reader);
    free(header);
    return kept;
}

// Also reads the first line.
static bool open_to_merge(JournalReader *reader, const char *path, Diagnostics *diagnostics) {
    *reader = (JournalReader){
        .path = path, .file = fopen(path, "r"), .diagnostics = diagnostics, .merging = true};
    return (reader->file && (next_line(reader) || !ferror(reader->file))) ||
           report_errno(diagnostics, false, path);
}

static void close_merged(JournalReader *reader) {
    if (reader->file)
        (void)fclose(reader->file);
    close_reader(reader);
}

static bool read_setting(const json_t *header, const char *key, int64_t least, int64_t most,
                         int64_t *setting) {
    *setting = json_integer_value(json_object_get(header, key));
    return *setting >= least && *setting <= most;
}

bool playtest_read_settings(const char *path, PlaytestSettings *settings,
                            Diagnostics *diagnostics) {
    JournalReader reader;
    json_t *header = open_to_merge(&reader, path, diagnostics) ? parse_header(&reader) : NULL;
    bool read = header &&
                ((read_setting(header, "games", 1, MAX_PLAYTEST_GAMES, &settings->games) &&
                  read_setting(header, "seed", 0, INT64_MAX, &settings->seed) &&
                  read_setting(header, "nodes", 1, INT64_MAX, &settings->nodes) &&
                  read_setting(header, "max-plies", 1, MAX_PLAYTEST_PLIES, &settings->max_plies)) ||
                 refuse(&reader, "bad-journal", "has a damaged first line"));
    json_decref(header);
    close_merged(&reader);
    return read;
}

static void warn_of_missing(const Playtest *playtest, const Series *series) {
    Text list = {0};
    int missing = 0;
    for (int number = 1; number <= playtest->settings.games; number++)
        if (!series->lines[number - 1])
            list_number(&list, missing++, number);
    if (missing)
        report_warning(playtest->diagnostics, "missing-games", (Span){0},
                       "The journals lack %d of the %" PRId64 " games of %s: %s.", missing,
                       playtest->settings.games, series->session->rules->name, text_string(&list));
    text_free(&list);
}

bool playtest_merge(Playtest *playtest, char *const *paths, int count) {
    for (int i = 0; i < count; i++) {
        JournalReader reader;
        bool opened = open_to_merge(&reader, paths[i], playtest->diagnostics);
        reader.sets_player = i == 0;
        bool taken = opened && take_games(playtest, &reader);
        close_merged(&reader);
        if (!taken)
            return false;
    }
    for (int i = 0; i < playtest->series_count; i++)
        warn_of_missing(playtest, &playtest->series[i]);
    return true;
}
