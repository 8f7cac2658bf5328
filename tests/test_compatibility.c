// The promises of docs/compatibility.md: released names stay, and a newer file is refused as such.
#include "scratch.h"
#include "support.h"

#include "load/document.h"
#include "load/library.h"
#include "load/schema.h"

// The first of `words` that is no key under that key of a bundled file, or NULL.
static const char *missing_key(Arena *arena, const EmbeddedFile *file, const char *key,
                               char **words) {
    Diagnostics diagnostics = {0};
    Source source = {.name = file->name, .text = file->text, .length = file->length};
    const Yaml *map = document_get(document_parse(arena, &source, &diagnostics), key);
    diagnostics_free(&diagnostics);
    const char *word = NULL;
    while ((word = strtok_r(NULL, " ", words)) && document_get(map, word))
        continue;
    return word;
}

static const char *missing_option(Arena *arena, const char *command, char **words) {
    SupportRun run = support_run("", (const char *[]){ROOKERY_BINARY, command, "--help", NULL});
    const char *word = command;
    while (run.status == 0 && (word = strtok_r(NULL, " ", words)) &&
           strstr(text_string(&run.out), arena_printf(arena, "\n  %s ", word)))
        continue;
    support_forget(&run);
    return word;
}

// The first name on a line of released-names.txt that the program lacks, or NULL.
static const char *missing_name(Arena *arena, const char *line) {
    char *words = NULL;
    const char *place = strtok_r(arena_strdup(arena, line), " ", &words);
    const char *name = strtok_r(NULL, " ", &words);
    cr_assert_not_null(name, "`%s` names nothing", line);
    if (strcmp(place, "command") == 0)
        return missing_option(arena, name, &words);
    for (const EmbeddedFile *file = embedded_files; file < embedded_files + embedded_file_count;
         file++)
        if (strcmp(file->folder, place) == 0 && strcmp(file->name, name) == 0)
            return missing_key(arena, file, "params", &words);
    return name;
}

Test(compatibility, released_names_stay) {
    Arena arena = {0};
    Text list = {0};
    support_read(SOURCE_DIR "/tests/released-names.txt", &list);
    char *rest = NULL;
    int checked = 0;
    for (const char *line = strtok_r(arena_strdup(&arena, text_string(&list)), "\n", &rest); line;
         line = strtok_r(NULL, "\n", &rest)) {
        if (line[0] == '#')
            continue;
        const char *missing = missing_name(&arena, line);
        cr_expect_null(missing, "`%s` was released, and is gone: %s", missing, line);
        checked++;
    }
    cr_expect_gt(checked, 0);
    text_free(&list);
    arena_free(&arena);
}

Test(compatibility, a_lost_name_is_noticed) {
    Arena arena = {0};
    cr_expect_str_eq(missing_name(&arena, "rules knight"), "knight");
    cr_expect_str_eq(missing_name(&arena, "stdlib promotion kinds colour"), "colour");
    cr_expect_str_eq(missing_name(&arena, "command dance"), "dance");
    cr_expect_str_eq(missing_name(&arena, "command perft --divide --div"), "--div");
    arena_free(&arena);
}

static void expect_only_newer(const char *command, const char *game) {
    SupportRun run = support_run("", (const char *[]){ROOKERY_BINARY, command, game, NULL});
    const char *errors = text_string(&run.errors);
    const char *first = strstr(errors, "error[");
    cr_expect_eq(run.status, 1, "%s %s gave status %d", command, game, run.status);
    EXPECT_CONTAINS(errors, "error[newer-format]");
    EXPECT_CONTAINS(errors, "Install a newer Rookery.");
    cr_expect(first && !strstr(first + 1, "error[") && !strstr(errors, "warning["),
              "%s %s said more:\n%s", command, game, errors);
    support_forget(&run);
}

Test(compatibility, a_newer_file_is_refused_for_that_alone, .init = scratch_enter,
     .fini = scratch_leave) {
    Arena arena = {0};
    const char *newer = arena_printf(
        &arena, "name: Newer\nweather: {rain: 1}\npieces: {knight: {wings: 2}}\nformat: %d\n",
        SCHEMA_FORMAT + 1);
    scratch_write("module.yaml", newer);
    scratch_write("game.yaml", arena_printf(&arena, "%sextends: chess\n", newer));
    scratch_write("child.yaml", "format: 1\nname: Child\nextends: game\n");
    scratch_write("user.yaml", "format: 1\nname: User\nextends: chess\nuse: [module]\n");
    static const char *const files[] = {"game.yaml", "module.yaml", "child.yaml", "user.yaml"};
    for (int i = 0; i < COUNT_OF(files); i++) {
        expect_only_newer("validate", files[i]);
        expect_only_newer("moves", files[i]);
    }
    static const char *const unread[] = {
        "name: &title Newer\nabout: *title\nformat: 99\n",
        "pieces: {format: 1, a: [!tag b, {c: d}]}\n? [list]\n: key\n'format': 99\n",
        "format: 99\nname: A\nname: B\n<<: {a: b}\n",
        "format: 99\nname: A\n---\nname: B\n",
        "format: 99\nname: [never closed\n",
    };
    for (int i = 0; i < COUNT_OF(unread); i++) {
        scratch_write("game.yaml", unread[i]);
        expect_only_newer("validate", "game.yaml");
        expect_only_newer("moves", "child.yaml");
    }
    arena_free(&arena);
}

Test(compatibility, only_the_format_of_the_file_itself_counts, .init = scratch_enter,
     .fini = scratch_leave) {
    scratch_write("game.yaml",
                  "name: format\ninventor: 99\ndefine: {format: 99}\nextends: chess\nformat: 1\n"
                  "ends: {long: {when: move-number > format, winner: nobody}}\n");
    SupportRun run = support_run("", (const char *[]){ROOKERY_BINARY, "moves", "game.yaml", NULL});
    cr_expect_eq(run.status, 0, "%s", text_string(&run.errors));
    support_forget(&run);
}
