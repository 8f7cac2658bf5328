// Puts a saved game on the table.
#include "base/limits.h"
#include "cli/play/keeping.h"
#include "tools/record.h"
#include "tools/variant.h"

#include <string.h>
#include <strings.h>

// A game that is checked before it takes the place of the table's.
typedef struct Arrival {
    PgnGame record;
    bool has_more; // games after it
    Text game;
    Session session;
    Playback playback;
    Text inputs; // of a game with secrets
} Arrival;

bool keeping_is_pgn(const Source *source) {
    PgnReader *reader = pgn_open_memory(source->name, source->text, (size_t)source->length);
    bool has_tags = reader && pgn_has_tags(reader);
    pgn_close(reader);
    return has_tags;
}

static bool read_record(Arrival *arrival, const Source *source, Diagnostics *diagnostics) {
    PgnReader *reader = pgn_open_memory(source->name, source->text, (size_t)source->length);
    PgnStatus status = reader ? pgn_read(reader, &arrival->record, diagnostics) : PGN_END;
    arrival->has_more = status == PGN_GAME && pgn_has_tags(reader);
    pgn_close(reader);
    if (status == PGN_END && diagnostics->errors == 0)
        report_error(diagnostics, "bad-pgn", (Span){0}, "There is no game in %s.", source->name);
    return status == PGN_GAME;
}

// The rules on the table may lie where the Variant tag would not find them.
static bool suits_table(const Table *table, const PgnGame *record) {
    if (!table->session.rules)
        return false;
    const PgnTag *tag = pgn_tag(record, "Variant");
    Text own = {0};
    variant_write_tag(text_string(&table->game), table->session.rules, &own);
    bool suits = tag ? strcmp(tag->value, text_string(&own)) == 0 : record->tags.count == 0;
    text_free(&own);
    return suits;
}

static bool note_input(void *context, Side side, const char *input, const Ruling *ruling) {
    (void)side;
    if (ruling->heard != HEARD_REFUSED)
        text_printf(context, "%s\n", input);
    return true;
}

static bool replay(Arrival *arrival, const char *path, Diagnostics *diagnostics) {
    Session *session = &arrival->session;
    if (!session_open(session, game_load(text_string(&arrival->game), diagnostics), PATH_COMPILED,
                      diagnostics))
        return false;
    // An error would quote the moves, which may be secrets.
    Diagnostics unheard = {0};
    if (session->rules->secrets)
        session->diagnostics = &unheard;
    arrival->playback = (Playback){.listener = note_input, .context = &arrival->inputs};
    bool played = record_play(session, &arrival->record, &arrival->playback);
    referee_close(arrival->playback.referee);
    if (!played && session->rules->secrets)
        report_hint(diagnostics,
                    report_error(diagnostics, "bad-pgn", (Span){0}, "%s is no game of %s.", path,
                                 session->rules->name),
                    "`rookery replay` says why, but shows its secrets.");
    diagnostics_free(&unheard);
    session->diagnostics = diagnostics;
    return played;
}

// "0:04:59.250"
static bool read_time_left(const PgnTag *tag, int64_t *left) {
    static const int64_t units[] = {HOUR, MINUTE, SECOND};
    const char *text = tag ? tag->value : NULL;
    *left = 0;
    for (int i = 0; text && i < COUNT_OF(units); i++) {
        int64_t part = 0;
        text = clocks_read_time(text + (i > 0 && *text == ':'), units[i], &part);
        *left += part;
    }
    return text && !*text;
}

// Clocks that were asked for come before those in the file.
static void restore_clocks(Table *table) {
    const PgnTag *control = pgn_tag(&table->loaded, "TimeControl");
    Clocks clocks;
    if (!table->clocks.allowed && control && clocks_read(&clocks, control->value, SECOND) &&
        read_time_left(pgn_tag(&table->loaded, CLOCK_TAGS[WHITE]), &clocks.left[WHITE]) &&
        read_time_left(pgn_tag(&table->loaded, CLOCK_TAGS[BLACK]), &clocks.left[BLACK]))
        table->clocks = clocks;
}

static void restore_result(Table *table, const char *score) {
    const PgnTag *termination = pgn_tag(&table->loaded, "Termination");
    if (strcmp(score, "*") == 0)
        return;
    bool is_draw = strcmp(score, "1/2-1/2") == 0;
    table->resigner = strcmp(score, "1-0") == 0 ? BLACK : WHITE;
    if (termination && strcasecmp(termination->value, RECORD_TIME_FORFEIT) == 0) {
        Side late = is_draw ? table_turn(table) : table->resigner;
        table->clocks.fallen[late] = true;
        match_flag(table->session.match, late);
    }
    if (!table_outcome(table).end)
        table->parting = is_draw ? PARTING_AGREED : PARTING_RESIGNED;
}

// The table's own referee hears the game again, so that it is as if it had been played here.
static bool restore_secrets(Table *table, const char *inputs) {
    int refused_line = 0;
    if (!table->session.rules->secrets)
        return true;
    while (match_plies(table->session.match) > 0)
        match_undo(table->session.match);
    return veil_open(table) && veil_hear_all(table, inputs, &refused_line);
}

static bool seat(Table *table, Arrival *arrival, const char *path) {
    table_clear(table);
    table->session = arrival->session;
    table->session.diagnostics = &table->console->diagnostics;
    table->game = arrival->game;
    table->loaded = arrival->record;
    table->is_loaded = true;
    arrival->session = (Session){0};
    arrival->game = (Text){0};
    arrival->record = (PgnGame){0};
    if (!restore_secrets(table, text_string(&arrival->inputs))) {
        table->left = true;
        report_error(table->session.diagnostics, "bad-pgn", (Span){0},
                     "The referee cannot follow the game in %s.", path);
        return false;
    }
    restore_clocks(table);
    restore_result(table, arrival->playback.score);
    Diagnostics unheard = {0};
    text_append(&table->kept.path, path);
    keeping_compose(table, &table->kept.contents, &unheard);
    diagnostics_free(&unheard);
    if (arrival->has_more)
        table_say(table, "%s holds several games. This is the first.", path);
    return true;
}

static bool make_room(Table *table, Diagnostics *diagnostics) {
    if (!table->unsaved || table_is_over(table))
        return true;
    if (!keeping_save_anywhere(table, diagnostics))
        return false;
    table_say(table, "The game that you were playing is saved in %s",
              text_string(&table->kept.path));
    return true;
}

bool keeping_open(Table *table, const Source *source, const char *path, const char *game,
                  Diagnostics *diagnostics) {
    Arrival arrival = {0};
    bool opened = read_record(&arrival, source, diagnostics);
    if (game || suits_table(table, &arrival.record))
        text_append(&arrival.game, game ? game : text_string(&table->game));
    else
        opened = opened && variant_find(&arrival.record, path, &arrival.game, diagnostics);
    opened = opened && replay(&arrival, path, diagnostics);
    // What is being loaded must not be saved over.
    table->kept.diverged |= opened;
    opened = opened && make_room(table, diagnostics) && seat(table, &arrival, path);
    session_close(&arrival.session);
    pgn_free(&arrival.record);
    text_free(&arrival.game);
    text_free(&arrival.inputs);
    return opened;
}

void keeping_load(Table *table, const char *path) {
    if (!*path) {
        table_say(table, "Type load and the name of a PGN file.");
        return;
    }
    Arena arena = {0};
    Diagnostics trouble = {0};
    const Source *source = library_read_file(&arena, path, MAX_FILE_BYTES, (Span){0}, &trouble);
    bool opened = false;
    if (source && table->veil.referee && !keeping_is_pgn(source))
        table_say(table, "%s is not PGN. A list of inputs is for --resume.", path);
    else
        opened = source && keeping_open(table, source, path, NULL, &trouble);
    keeping_show_trouble(table, &trouble);
    arena_free(&arena);
    if (!opened)
        return;
    table_say(table, "Loaded a game of %s.", table->session.rules->name);
    if (table->veil.referee && !table_is_over(table))
        veil_draw(table);
    else
        table_show(table);
}
