#include "cli/play/way_back.h"

#include "cli/play/keeping.h"
#include "cli/start.h"
#include "tools/prose.h"
#include "tools/saving.h"

#include <inttypes.h>
#include <string.h>

static void write_option(Text *out, const char *name, const char *value) {
    if (value) {
        text_printf(out, " %s ", name);
        prose_shell_word(out, value);
    }
}

static void begin_command(Table *table, const char *heading) {
    const Seating *seating = &table->seating;
    const char *game = text_string(&table->game);
    Text *out = &table->console->out;
    text_printf(out, "%s:\n  ", heading);
    prose_shell_word(out, table->console->program);
    text_append(out, game[0] == '-' ? " play ./" : " play ");
    prose_shell_word(out, game);
    for (Side side = WHITE; side <= BLACK; side++)
        if (seating->players[side] != PLAYER_HUMAN)
            write_option(out, side == WHITE ? "--white" : "--black",
                         PLAYER_NAMES[seating->players[side]]);
    if (seating->level)
        text_printf(out, " --level %d", seating->level);
    if (seating->movetime)
        text_printf(out, " --movetime %.10g", (double)seating->movetime / SECOND);
}

static void write_first_position(Table *table, const Arguments *arguments) {
    Session *session = &table->session;
    Text *out = &table->console->out;
    if (table->is_loaded) {
        const PgnTag *fen = pgn_tag(&table->loaded, "FEN");
        write_option(out, "--fen", fen ? fen->value : NULL);
    } else {
        write_option(out, "--fen", option_value(arguments, &fen_option));
        if (option_value(arguments, &start_option))
            text_printf(out, " --start %d", session->start);
    }
    if (session->rules->has_chance)
        text_printf(out, " --seed %" PRIu64, start_seed(session));
}

static void write_command(Table *table, const Arguments *arguments, const char *moves,
                          const char *file) {
    Text *out = &table->console->out;
    begin_command(table, "To come back to this game");
    write_first_position(table, arguments);
    write_option(out, "--moves", moves);
    write_option(out, "--resume", file);
    text_append(out, "\n");
}

static void write_no_prompt(void *context, Text *out) {
    (void)context;
    (void)out;
}

// With nowhere to save them, the inputs would be lost unless they were shown.
static void offer_inputs(Table *table) {
    const char *answer = NULL;
    table_say(table, "The game cannot be saved to a file. Press Enter to print it instead, secrets "
                     "and all, for --resume.");
    keyboard_carry_on(table->keyboard);
    keyboard_read(table->keyboard, &(Asking){.prompt = write_no_prompt, .deadline = NO_DEADLINE},
                  &answer);
    Text *inputs = &table->veil.inputs;
    for (char *line = inputs->bytes, *end; (end = strchr(line, '\n')); line = end + 1) {
        *end = '\0';
        prose_paragraph(&table->console->out, line, 0, 0, table->console->width);
    }
}

static void warn_of_secrets(Table *table) {
    if (table->veil.referee && !table_is_over(table))
        table_say(table, "That file holds both sides' secrets: do not read it.");
}

static void write_inputs(Table *table, const Arguments *arguments) {
    Text path = {0};
    bool has_inputs = table->veil.inputs.length > 0;
    bool saved = has_inputs && saving_write_new(&table->veil.inputs, "txt", true, &path);
    if (has_inputs && !saved)
        offer_inputs(table);
    const char *unsaved = has_inputs ? "FILE" : NULL;
    if (has_inputs || table->veil.first_ply > 0)
        write_command(table, arguments,
                      table->is_loaded ? NULL : option_value(arguments, &moves_option),
                      saved ? text_string(&path) : unsaved);
    if (saved)
        warn_of_secrets(table);
    text_free(&path);
}

// Returns whether the game is in a PGN file as it now stands.
static bool write_pgn(Table *table) {
    bool has_file = table->kept.path.length > 0;
    bool is_over = table_is_over(table);
    Diagnostics trouble = {0};
    if (!is_over && (table->unsaved || (has_file && table->clocks.allowed)) &&
        (has_file || match_plies(table->session.match) > 0 || table->veil.inputs.length > 0))
        has_file = keeping_save_anywhere(table, &trouble);
    keeping_show_trouble(table, &trouble);
    if (!has_file || table->unsaved)
        return false;
    table_say(table, "The game is saved in %s", text_string(&table->kept.path));
    begin_command(table, is_over ? "To see it again" : "To go on with it");
    write_option(&table->console->out, "--resume", text_string(&table->kept.path));
    text_append(&table->console->out, "\n");
    warn_of_secrets(table);
    return true;
}

void way_back_write(Table *table, const Arguments *arguments) {
    clocks_run(&table->clocks, NOBODY);
    if (table->veil.referee) {
        // A list of inputs holds neither clocks nor tags.
        if (!((table->kept.path.length > 0 || table->clocks.allowed) && write_pgn(table)))
            write_inputs(table, arguments);
        return;
    }
    // A script gets the moves themselves, whether or not they are in a file.
    if ((write_pgn(table) && keyboard_is_terminal()) || match_plies(table->session.match) == 0)
        return;
    Text moves = {0};
    scene_spell_played(&table->session, &moves);
    write_command(table, arguments, text_string(&moves), NULL);
    table->console->out.failed |= moves.failed;
    text_free(&moves);
}

// The error does not quote the line, which may be a secret.
bool way_back_resume(Table *table, const Source *inputs) {
    Diagnostics *all = table->session.diagnostics;
    int line = 0;
    bool heard = veil_hear_all(table, inputs->text, &line);
    if (line > 0)
        report_hint(all,
                    report_error(all, "unknown-move", (Span){0},
                                 "Line %d of %s cannot be played in this game.", line,
                                 inputs->name),
                    "Give the same game, --fen or --start, and --moves as when it was saved.");
    table->unsaved = true;
    return heard;
}
