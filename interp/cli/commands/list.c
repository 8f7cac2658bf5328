// `rookery list`: what is bundled.
#include "cli/command.h"
#include "lang/portrait.h"
#include "load/aliases.h"
#include "load/library.h"
#include "tools/prose.h"

#include <string.h>

enum { ABOUT_COLUMN = 20 };

static const struct {
    const char *folder, *heading;
    bool shows_titles;
} SHELVES[] = {
    {"rules", "Games, to play or to name under `extends`:", true},
    {"pieces", "\nPieces, to name under `use`:", false},
    {"stdlib", "\nRules, to name under `use`:", false},
};

// These are the program's own, and no file can use them.
static bool is_internal(const EmbeddedFile *file) {
    return strcmp(file->folder, "stdlib") == 0 &&
           (strcmp(file->name, "prelude") == 0 || strcmp(file->name, "hints") == 0);
}

static const char *text_under(const Yaml *root, const char *key) {
    const Yaml *value = document_get(root, key);
    return value && value->kind == YAML_TEXT ? value->text : "";
}

static void write_file(Console *console, const EmbeddedFile *file, bool shows_title) {
    Arena arena = {0};
    Source source = {.name = arena_printf(&arena, "%s/%s.yaml", file->folder, file->name),
                     .text = file->text,
                     .length = file->length};
    const Yaml *root = document_parse(&arena, &source, &console->diagnostics);
    const char *title = text_under(root, "name");
    const char *about = text_under(root, "about");
    const char *sentence = arena_strndup(&arena, about, prose_first_sentence(about));
    if (shows_title || !*sentence)
        sentence = arena_printf(&arena, "%s. %s", title, sentence);
    const char *aliases = aliases_listed(&arena, root, file->name);
    if (*aliases)
        sentence = arena_printf(&arena, "%s Also: %s.", sentence, aliases);
    prose_entry(&console->out, file->name, sentence, ABOUT_COLUMN, console->width);
    arena_free(&arena);
}

static void write_drawings(Console *console) {
    Text names = {0};
    for (int i = 0; i < embedded_picture_count; i++)
        text_printf(&names, "%s%s", i ? ", " : "", embedded_pictures[i].name);
    text_append(&names, ". In a list, these change them: ");
    for (int i = 0; i < TOUCH_COUNT; i++)
        text_printf(&names, "%s, ", portrait_touches[i]);
    text_append(&names, "text X.");
    text_append(&console->out, "\nDrawings, to name under a piece's `picture`:\n  ");
    prose_paragraph(&console->out, text_string(&names), 2, 2, console->width);
    console->out.failed |= names.failed;
    text_free(&names);
}

static Status run(Console *console, const Arguments *arguments) {
    (void)arguments;
    for (int shelf = 0; shelf < COUNT_OF(SHELVES); shelf++) {
        text_printf(&console->out, "%s\n", SHELVES[shelf].heading);
        for (int i = 0; i < embedded_file_count; i++) {
            const EmbeddedFile *file = &embedded_files[i];
            if (strcmp(file->folder, SHELVES[shelf].folder) == 0 && !is_internal(file))
                write_file(console, file, SHELVES[shelf].shows_titles);
        }
    }
    write_drawings(console);
    return console->diagnostics.errors ? STATUS_FAILURE : STATUS_SUCCESS;
}

const Command list_command = {
    .name = "list",
    .purpose = PURPOSE_PLAY,
    .operands = "",
    .summary = "List the bundled games, pieces, rules and drawings.",
    .details = "Any command takes a game by the name that is listed here.",
    .example = "",
    .run = run,
};
