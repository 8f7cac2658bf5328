#include "cli/way_back.h"

#include "base/limits.h"
#include "cli/start.h"
#include "load/library.h"
#include "tools/prose.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

// A new file in that folder, which only its owner can read; or -1.
static int create_file(const char *folder, Text *path) {
    int file = -1;
    errno = EEXIST;
    for (int number = 1; file < 0 && errno == EEXIST && !path->failed; number++) {
        text_clear(path);
        text_printf(path, "%s/rookery-game-%d.txt", folder, number);
        file = open(text_string(path), O_WRONLY | O_CREAT | O_EXCL, 0600);
    }
    return file;
}

static bool save_in(const char *folder, const Text *inputs, Text *path) {
    int file = create_file(folder, path);
    if (file < 0)
        return false;
    bool written = dprintf(file, "%s", text_string(inputs)) == (int)inputs->length;
    written &= close(file) == 0;
    if (!written)
        (void)unlink(text_string(path));
    return written;
}

static bool save(const Text *inputs, Text *path) {
    const char *spare = getenv("TMPDIR");
    return save_in(".", inputs, path) || save_in(spare && *spare ? spare : "/tmp", inputs, path);
}

static void write_option(Text *out, const char *name, const char *value) {
    if (value) {
        text_printf(out, " %s ", name);
        prose_shell_word(out, value);
    }
}

static void write_command(Table *table, const char *game, const Arguments *arguments,
                          const char *moves, const char *file) {
    Console *console = table->console;
    Text *out = &console->out;
    text_append(out, "To come back to this game:\n  ");
    prose_shell_word(out, console->program);
    text_append(out, game[0] == '-' ? " play ./" : " play ");
    prose_shell_word(out, game);
    write_option(out, "--fen", option_value(arguments, &fen_option));
    if (option_value(arguments, &start_option))
        text_printf(out, " --start %d", table->session.start);
    if (table->session.rules->has_chance)
        text_printf(out, " --seed %" PRIu64, start_seed(&table->session));
    write_option(out, "--moves", moves);
    write_option(out, "--resume", file);
    text_append(out, "\n");
}

// With nowhere to save them, the inputs would be lost unless they were shown.
static void offer_inputs(Table *table) {
    Console *console = table->console;
    text_append(&console->out, "The game cannot be saved to a file. Press Enter to print it "
                               "instead, secrets and all, for --resume.\n");
    console_flush(console);
    clearerr(stdin);
    (void)getchar();
    Text *inputs = &table->veil.inputs;
    for (char *line = inputs->bytes, *end; (end = strchr(line, '\n')); line = end + 1) {
        *end = '\0';
        prose_paragraph(&console->out, line, 0, 0, console->width);
    }
}

static void write_with_secrets(Table *table, const char *game, const Arguments *arguments) {
    Text path = {0};
    bool has_inputs = table->veil.inputs.length > 0;
    bool saved = has_inputs && save(&table->veil.inputs, &path);
    if (has_inputs && !saved)
        offer_inputs(table);
    if (has_inputs || table->veil.first_ply > 0)
        write_command(table, game, arguments, option_value(arguments, &moves_option),
                      saved        ? text_string(&path)
                      : has_inputs ? "FILE"
                                   : NULL);
    if (saved && !table_is_over(table))
        text_append(&table->console->out, "That file holds both sides' secrets: do not read it.\n");
    text_free(&path);
}

void way_back_write(Table *table, const char *game, const Arguments *arguments) {
    if (table->veil.referee) {
        write_with_secrets(table, game, arguments);
    } else if (match_plies(table->session.match) > 0) {
        Text moves = {0};
        scene_spell_played(&table->session, &moves);
        write_command(table, game, arguments, text_string(&moves), NULL);
        table->console->out.failed |= moves.failed;
        text_free(&moves);
    }
}

// The error does not quote the line, which may be a secret.
static bool hear_lines(Table *table, char *text, const char *path) {
    for (int number = 1; *text; number++) {
        char *line = text;
        text += strcspn(text, "\n");
        if (*text)
            *text++ = '\0';
        line[strcspn(line, "\r")] = '\0';
        Ruling ruling = {0};
        if (*line && !veil_hear(table, line, &ruling))
            return false;
        if (ruling.heard == HEARD_REFUSED) {
            Diagnostics *all = table->session.diagnostics;
            report_hint(all,
                        report_error(all, "unknown-move", (Span){0},
                                     "Line %d of %s cannot be played in this game.", number, path),
                        "Give the same game, --fen or --start, and --moves as when it was saved.");
            return false;
        }
    }
    return true;
}

bool way_back_resume(Table *table, const char *path) {
    Diagnostics *all = table->session.diagnostics;
    if (!table->veil.referee) {
        report_hint(all,
                    report_error(all, "usage", (Span){0},
                                 "`--resume` is for a game with secrets, and this one has none."),
                    "Give its moves with --moves.");
        return false;
    }
    Arena arena = {0};
    const Source *source = library_read_file(&arena, path, MAX_FILE_BYTES, (Span){0}, all);
    bool heard = source && hear_lines(table, arena_strdup(&arena, source->text), path);
    arena_free(&arena);
    return heard;
}
