// `rookery new`: writes a starter rule file, and the schema that it points editors to.
#include "cli/command.h"
#include "load/lookup.h"
#include "tools/json_schema.h"
#include "tools/prose.h"
#include "tools/starter.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

static const Option from_option = {"--from", "GAME",
                                   "The game to start from: a bundled name or a path."};

// Returns 0, or the `errno` of its failure. It leaves no part of a file, and overwrites nothing.
static int create_file(const char *path, const char *text) {
    FILE *file = fopen(path, "wx");
    if (!file)
        return errno;
    int failure = fputs(text, file) < 0 ? errno : 0;
    if (fclose(file) != 0 && !failure)
        failure = errno;
    if (failure)
        (void)remove(path);
    return failure;
}

static Status refuse(Diagnostics *all, const char *path, int failure) {
    if (failure == EEXIST)
        report_hint(all,
                    report_error(all, "file-exists", (Span){0}, "`%s` is there already.", path),
                    "It is left as it was. Choose another name, or move that file away.");
    else
        report_error(all, "cannot-write", (Span){0}, "Cannot write `%s`: %s.", path,
                     failure == ENOENT ? "there is no such folder" : strerror(failure));
    return STATUS_FAILURE;
}

// Returns false after reporting an error.
static bool save_schema(Console *console, const char *path) {
    Text schema = {0};
    json_schema_write(&schema, &console->diagnostics);
    int failure = schema.failed ? ENOMEM : create_file(path, text_string(&schema));
    text_free(&schema);
    if (!failure) {
        text_append(&console->out, "Wrote ");
        text_append_safely(&console->out, path);
        text_append(&console->out, ", with which an editor can complete and check keys.\n");
    } else if (failure != EEXIST) {
        refuse(&console->diagnostics, path, failure);
    }
    return !failure || failure == EEXIST;
}

static void write_saved(Text *out, const char *path, const Starter *starter) {
    text_append(out, "Wrote ");
    text_append_safely(out, path);
    text_append(out, ", a game that starts from ");
    text_append_safely(out, starter->parent_title);
    if (starter->parent_path) {
        text_append(out, " in ");
        text_append_safely(out, starter->parent_path);
    }
    text_append(out, ".\n");
}

static void write_step(Console *console, const char *purpose, const char *command,
                       const char *path) {
    text_printf(&console->out, "%s\n  ", purpose);
    prose_shell_word(&console->out, console->program);
    text_printf(&console->out, " %s %s", command, *path == '-' ? "./" : "");
    prose_shell_word(&console->out, path);
    text_append(&console->out, "\n");
}

static Status start_game(Arena *arena, Console *console, const char *name, const char *from) {
    Diagnostics *all = &console->diagnostics;
    const char *slash = strrchr(name, '/'), *file = slash ? slash + 1 : name;
    const char *title = lookup_name(arena, name);
    if (!title[strspn(title, ". \t\r\n")]) {
        report_hint(all,
                    report_error(all, "usage", (Span){0}, "`%s` gives the game no name.", name),
                    "Name its file, as in `rookery new my-variant`.");
        return STATUS_USAGE;
    }
    const char *folder = arena_strndup(arena, name, (size_t)(file - name));
    const char *path = strcmp(title, file) == 0 ? arena_printf(arena, "%s.yaml", name) : name;
    if (access(path, F_OK) == 0)
        return refuse(all, path, EEXIST);
    if (*folder && access(folder, F_OK) != 0)
        return refuse(all, path, errno);
    Starter starter;
    if (!starter_make(arena, path, from, &starter, all))
        return STATUS_FAILURE;
    int failure = create_file(path, starter.text);
    if (failure)
        return refuse(all, path, failure);
    write_saved(&console->out, path, &starter);
    bool saved = save_schema(console, arena_printf(arena, "%s%s", folder, STARTER_SCHEMA_FILE));
    write_step(console,
               "\nOpen the game in a text editor, and follow its notes. To check it:", "validate",
               path);
    write_step(console, "To play it:", "play", path);
    return saved ? STATUS_SUCCESS : STATUS_FAILURE;
}

static Status run(Console *console, const Arguments *arguments) {
    Arena arena = {0};
    Status status =
        start_game(&arena, console, arguments->operands[0], option_value(arguments, &from_option));
    arena_free(&arena);
    return status;
}

const Command new_command = {
    .name = "new",
    .purpose = PURPOSE_WRITE,
    .operands = "NAME",
    .least_operands = 1,
    .most_operands = 1,
    .options = {&from_option},
    .summary = "Start a variant: write NAME.yaml, with notes and samples.",
    .details = "The file plays at once. It also saves " STARTER_SCHEMA_FILE " beside it, for "
               "editors. Nothing is overwritten.",
    .example = "my-variant --from crazyhouse",
    .run = run,
};
