#include "cli/play/keeping.h"

#include "base/limits.h"
#include "tools/record.h"
#include "tools/saving.h"
#include "tools/variant.h"

#include <string.h>
#include <strings.h>
#include <sys/stat.h>

const char *const CLOCK_TAGS[2] = {"WhiteClock", "BlackClock"};

// The game's own tags come later, and take the place of these.
static void add_old_tags(const Table *table, PgnGame *game) {
    static const char *const outdated[] = {"FEN",      "SetUp",      "Result",    "Termination",
                                           "PlyCount", "WhiteClock", "BlackClock"};
    record_date_today(game);
    for (int i = 0; i < table->loaded.tags.count; i++) {
        const PgnTag *tag = &table->loaded.tags.items[i];
        bool holds = true;
        for (int j = 0; j < COUNT_OF(outdated); j++)
            holds &= strcasecmp(tag->name, outdated[j]) != 0;
        if (holds)
            pgn_set_tag(game, tag->name, tag->value);
    }
}

static void add_clock_tags(Table *table, PgnGame *game) {
    const Clocks *clocks = &table->clocks;
    if (!clocks->allowed)
        return;
    pgn_set_tag(game, "TimeControl",
                arena_printf(&game->arena, "%.10g+%.10g", (double)clocks->allowed / SECOND,
                             (double)clocks->increment / SECOND));
    for (Side side = WHITE; side <= BLACK; side++) {
        int64_t left = clocks_left(clocks, side);
        pgn_set_tag(game, CLOCK_TAGS[side],
                    arena_printf(&game->arena, "%d:%02d:%06.3f", (int)(left / HOUR),
                                 (int)(left % HOUR / MINUTE), (double)(left % MINUTE) / SECOND));
    }
    if (clocks->fallen[table_turn(table)] && table_outcome(table).end)
        pgn_set_tag(game, "Termination", RECORD_TIME_FORFEIT);
}

static void add_tags(Table *table, PgnGame *game) {
    Text value = {0};
    add_old_tags(table, game);
    variant_write_tag(text_string(&table->game), table->session.rules, &value);
    pgn_set_tag(game, "Variant", value.length ? text_string(&value) : NULL);
    for (Side side = WHITE; side <= BLACK; side++) {
        text_clear(&value);
        text_append(&value, "Rookery (");
        seats_describe(&table->seating, side, &value);
        text_append(&value, ")");
        if (table->seating.players[side] != PLAYER_HUMAN)
            pgn_set_tag(game, drawing_side_name(side), text_string(&value));
    }
    add_clock_tags(table, game);
    game->result = table_score(table);
    text_free(&value);
}

bool keeping_compose(Table *table, Text *out, Diagnostics *diagnostics) {
    Session session = table->session;
    session.diagnostics = diagnostics;
    const Veil *veil = &table->veil;
    PgnGame game = {0};
    bool composed = veil->referee ? record_of_inputs(&session, veil->first_ply,
                                                     text_string(&veil->inputs), &game)
                                  : record_of_match(&session, &game);
    if (composed) {
        add_tags(table, &game);
        pgn_write(&game, out);
    }
    pgn_free(&game);
    return composed && session_had_memory(&session, !out->failed);
}

// Whether the file holds just what this game last put in one.
static bool is_own(const Table *table, const char *path) {
    struct stat status;
    if (!table->kept.contents.length || stat(path, &status) != 0 || !S_ISREG(status.st_mode))
        return false;
    Arena arena = {0};
    Diagnostics unheard = {0};
    const Source *source = library_read_file(&arena, path, MAX_FILE_BYTES, (Span){0}, &unheard);
    bool same = source && strcmp(source->text, text_string(&table->kept.contents)) == 0;
    diagnostics_free(&unheard);
    arena_free(&arena);
    return same;
}

static bool write_to(const Table *table, const char *path, const Text *contents,
                     Diagnostics *diagnostics) {
    return table->veil.referee
               ? saving_write_secret(path, contents, diagnostics)
               : saving_write(path, text_string(contents), contents->length, diagnostics);
}

// `wanted` is NULL for any file that loses nothing by it.
static bool save(Table *table, const char *wanted, Diagnostics *diagnostics) {
    Kept *kept = &table->kept, now = {0};
    bool saved = keeping_compose(table, &now.contents, diagnostics);
    text_append(&now.path, wanted ? wanted : text_string(&kept->path));
    const char *path = text_string(&now.path);
    if (saved && wanted) {
        saved = write_to(table, path, &now.contents, diagnostics);
    } else if (saved) {
        saved = (!kept->diverged && is_own(table, path) &&
                 write_to(table, path, &now.contents, diagnostics)) ||
                saving_write_new(&now.contents, "pgn", table->veil.referee != NULL, &now.path);
        if (!saved)
            report_error(diagnostics, "cannot-write", (Span){0},
                         "Neither this folder nor a temporary one can be written to.");
    }
    Kept *spent = saved ? kept : &now;
    text_free(&spent->path);
    text_free(&spent->contents);
    if (saved) {
        *kept = now;
        table->unsaved = false;
    }
    return saved;
}

bool keeping_save_anywhere(Table *table, Diagnostics *diagnostics) {
    return save(table, NULL, diagnostics);
}

void keeping_show_trouble(Table *table, Diagnostics *diagnostics) {
    for (int i = 0; i < diagnostics->list.count; i++) {
        const Diagnostic *trouble = diagnostics->list.items[i];
        if (trouble->at.file)
            diagnostic_render(trouble, table->console->look.colour, &table->console->out);
        else
            table_say(table, "%s %s", trouble->message, trouble->hint ? trouble->hint : "");
    }
    diagnostics_free(diagnostics);
}

void keeping_save_over(Table *table, const char *path) {
    Diagnostics trouble = {0};
    if (save(table, *path ? path : NULL, &trouble))
        table_say(table, "Saved in %s%s", text_string(&table->kept.path),
                  table->veil.referee && !table_is_over(table)
                      ? ", which holds both sides' secrets: do not read it."
                      : "");
    keeping_show_trouble(table, &trouble);
}

void keeping_save(Table *table, const char *path) {
    struct stat status;
    if (*path && stat(path, &status) == 0 && S_ISREG(status.st_mode) && status.st_size > 0 &&
        !is_own(table, path)) {
        table_say(table, "%s holds something else. Choose another name, or type:", path);
        table_say(table, "save! %s", path);
    } else {
        keeping_save_over(table, path);
    }
}
