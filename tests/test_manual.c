// The manual is the whole reference, and all that it shows works.
#include "support.h"

#include "lang/checker.h"
#include "load/library.h"
#include "load/schema.h"
#include "tools/examples.h"

#include <ctype.h>

static const char *read_page(Arena *arena, const char *path) {
    Text page = {0};
    support_read(path, &page);
    const char *copy = arena_strdup(arena, text_string(&page));
    text_free(&page);
    return copy;
}

static const char *manual_page(Arena *arena, const char *name) {
    return read_page(arena, arena_printf(arena, "%s/docs/%s.md", SOURCE_DIR, name));
}

static void expect_valid(const char *file, const char *what) {
    Diagnostics diagnostics = {0};
    Session session;
    Game *game = game_load_text("manual.yaml", file, &diagnostics);
    bool held = session_open(&session, game, PATH_COMPILED, &diagnostics) && examples_run(&session);
    cr_expect(held, "%s\n%s", what, support_render(&diagnostics));
    session_close(&session);
    diagnostics_free(&diagnostics);
}

static bool has_top_key(Arena *arena, const char *block, const char *key) {
    return strstr(arena_printf(arena, "\n%s", block), arena_printf(arena, "\n%s:", key)) != NULL;
}

// A fragment or a module is a change to chess, unless it has a parent or a board of its own.
static const char *completed(Arena *arena, const char *block) {
    bool stands = has_top_key(arena, block, "extends") || has_top_key(arena, block, "setup");
    return arena_printf(arena, "%s%s%s%s", has_top_key(arena, block, "format") ? "" : "format: 1\n",
                        has_top_key(arena, block, "name") ? "" : "name: Fragment\n",
                        stands ? "" : "extends: chess\n", block);
}

// Only a module may have parameters, so such a block is used by a game.
static void expect_block_valid(Arena *arena, const char *block, const char *page) {
    if (!has_top_key(arena, block, "params")) {
        expect_valid(completed(arena, block), page);
        return;
    }
    SupportFile module = support_write(block);
    expect_valid(completed(arena, arena_printf(arena, "use: ['%s']\n", module.path)), page);
    support_remove(&module);
}

ParameterizedTestParameters(manual, blocks_load_and_their_examples_hold) {
    return support_files((const char *[]){"*.md", "docs/*.md", NULL});
}

ParameterizedTest(SupportFile *file, manual, blocks_load_and_their_examples_hold) {
    static const char opening[] = "```yaml\n";
    if (strstr(file->path, "/docs/tutorial.md"))
        return; // its blocks build on one another, so test_tutorial.c follows them
    Arena arena = {0};
    const char *at = read_page(&arena, file->path);
    while ((at = strstr(at, opening))) {
        at += strlen(opening);
        const char *end = strstr(at, "```");
        cr_assert_not_null(end, "%s has an open block", file->path);
        expect_block_valid(&arena, arena_strndup(&arena, at, (size_t)(end - at)), file->path);
    }
    arena_free(&arena);
}

// The game that the tables' examples speak of, as the manual describes it.
static const char STAGE[] = "format: 1\nname: Stage\nextends: chess\npools: {hand: {}}\n"
                            "state:\n  score: {start: 0}\n  lives: {per: side, start: 3}\n"
                            "  wounds: {per: man, start: 0}\n  saved: {start: layout}\n";

// Where an example may stand: as effects, a value in a rule or an end, a layout, under `starts`, or
// with the referee.
static const struct {
    const char *before, *after;
} PLACES[] = {
    {"rules:\n  shown:\n    do: |\n      ", "\n"},
    {"define:\n  asked(x): true\nrules:\n  shown:\n    forbid: |\n      asked(", ")\n"},
    {"define:\n  asked(x): true\nends:\n  shown:\n    winner: us\n    when: |\n      asked(",
     ")\n"},
    {"rules:\n  shown:\n    do: |\n      set saved to ", "\n"},
    {"define:\n  asked(x): true\nstarts:\n  count: 2\n  do: |\n    if asked(",
     ") then remove a2\n"},
    {"secrets:\n  rules:\n    shown:\n      tells: Yes.\n      when: |\n        ", "\n"},
};

static bool loads_somewhere(Arena *arena, const char *example, Text *why) {
    for (int i = 0; i < COUNT_OF(PLACES); i++) {
        Diagnostics diagnostics = {0};
        const char *file =
            arena_printf(arena, "%s%s%s%s", STAGE, PLACES[i].before, example, PLACES[i].after);
        Session session;
        Game *game = game_load_text("manual.yaml", file, &diagnostics);
        bool loaded = session_open(&session, game, PATH_COMPILED, &diagnostics);
        session_close(&session);
        text_printf(why, "%s", support_render(&diagnostics));
        diagnostics_free(&diagnostics);
        if (loaded)
            return true;
    }
    return false;
}

// The code in the last cell of each row of each table whose last column has that heading.
typedef LIST(const char *) Cells;
static Cells last_cells(Arena *arena, const char *page, const char *heading) {
    Cells cells = {0};
    const char *title = arena_printf(arena, "| %s |\n|-", heading);
    for (const char *at = page; (at = strstr(at, title));) {
        at = strchr(at + strlen(title), '\n');
        while (at[1] == '|') {
            const char *row = arena_strndup(arena, at + 1, strcspn(at + 1, "\n"));
            at += strlen(row) + 1;
            const char *end = strrchr(row, '`');
            cr_assert(end && strcmp(end, "` |") == 0, "no %s in: %s", heading, row);
            const char *start = end;
            while (start > row && start[-1] != '`')
                start--;
            const char *cell = arena_strndup(arena, start, (size_t)(end - start));
            LIST_PUSH(arena, cells, cell);
        }
    }
    cr_assert_gt(cells.count, 0, "no table has the column `%s`", heading);
    return cells;
}

static void expect_expressions_load(const char *name) {
    Arena arena = {0};
    Cells cells = last_cells(&arena, manual_page(&arena, name), "example");
    for (int i = 0; i < cells.count; i++) {
        Text why = {0};
        bool loaded = loads_somewhere(&arena, cells.items[i], &why);
        cr_expect(loaded, "%s.md: %s\n%s", name, cells.items[i], text_string(&why));
        text_free(&why);
    }
    arena_free(&arena);
}

Test(manual, expressions_in_tables_load) {
    expect_expressions_load("language");
    expect_expressions_load("secrets");
}

Test(manual, a_wrong_expression_loads_nowhere) {
    Arena arena = {0};
    Text why = {0};
    cr_expect_not(loads_somewhere(&arena, "count(our unicorn)", &why));
    cr_expect_not(loads_somewhere(&arena, "rank(white)", &why));
    text_free(&why);
    arena_free(&arena);
}

static bool is_in_word(char c) {
    return isalnum((unsigned char)c) || c == '-';
}

// The code in the first two cells of table rows, which is where the manual introduces a word.
static const char *headwords(Arena *arena) {
    const char *pages =
        arena_printf(arena, "%s%s", manual_page(arena, "language"), manual_page(arena, "secrets"));
    char *kept = arena_strdup(arena, pages);
    int bars = 0;
    bool in_code = false;
    for (char *at = kept; *at; at++) {
        bars = *at == '\n' ? 0 : bars + (*at == '|');
        in_code = *at != '\n' && in_code != (*at == '`');
        if (!in_code || bars < 1 || bars > 2)
            *at = ' ';
    }
    return kept;
}

static void expect_headword(const char *words, const char *word, const char *what) {
    const char *at = words;
    while ((at = strstr(at + 1, word)) && (is_in_word(at[-1]) || is_in_word(at[strlen(word)])))
        continue;
    cr_expect_not_null(at, "No table in the manual has the %s `%s`.", what, word);
}

static void expect_keys(const char *words, const Schema *shape) {
    if (!shape)
        return;
    for (const SchemaKey *key = shape->keys; key && key->name; key++) {
        expect_headword(words, key->name, "key");
        expect_keys(words, key->shape);
    }
    expect_keys(words, shape->items);
    expect_keys(words, shape->values);
}

static const Yaml *parse_embedded(Arena *arena, const EmbeddedFile *file) {
    Diagnostics diagnostics = {0};
    Source *source = ARENA_NEW(arena, Source);
    *source = (Source){.name = file->name, .text = file->text, .length = file->length};
    const Yaml *root = document_parse(arena, source, &diagnostics);
    cr_assert_not_null(root, "%s", support_render(&diagnostics));
    diagnostics_free(&diagnostics);
    return root;
}

static void expect_prelude(Arena *arena, const char *words, const EmbeddedFile *prelude) {
    const Yaml *definitions = document_get(parse_embedded(arena, prelude), "define");
    for (int i = 0; i < definitions->keys.count; i++) {
        const char *key = definitions->keys.items[i]->text;
        expect_headword(words, arena_strndup(arena, key, strcspn(key, "(")), "prelude word");
    }
}

Test(manual, has_every_word_and_key) {
    Arena arena = {0};
    const char *words = headwords(&arena);
    for (int i = 0; check_builtin_name(i); i++)
        expect_headword(words, check_builtin_name(i), "built-in");
    for (int i = 0; parser_keywords[i]; i++)
        expect_headword(words, parser_keywords[i], "keyword");
    expect_keys(words, &schema_file);
    for (int i = 0; i < embedded_file_count; i++)
        if (strcmp(embedded_files[i].name, "prelude") == 0)
            expect_prelude(&arena, words, &embedded_files[i]);
    arena_free(&arena);
}

static void expect_module(Arena *arena, const char *page, const EmbeddedFile *module) {
    const char *start = strstr(page, arena_printf(arena, "\n## %s\n", module->name));
    cr_expect_not_null(start, "docs/stdlib.md has no section for `%s`.", module->name);
    if (!start)
        return;
    const char *end = strstr(start + 1, "\n## ");
    const char *section = end ? arena_strndup(arena, start, (size_t)(end - start)) : start;
    const Yaml *params = document_get(parse_embedded(arena, module), "params");
    for (int i = 0; params && i < params->keys.count; i++) {
        const char *name = params->keys.items[i]->text;
        cr_expect_not_null(strstr(section, arena_printf(arena, "\n| `%s` |", name)),
                           "docs/stdlib.md lacks the parameter `%s.%s`.", module->name, name);
    }
}

Test(manual, has_every_module_with_its_parameters) {
    Arena arena = {0};
    const char *page = manual_page(&arena, "stdlib");
    for (const EmbeddedFile *file = embedded_files; file < embedded_files + embedded_file_count;
         file++)
        if (strcmp(file->folder, "stdlib") == 0 && strcmp(file->name, "prelude") != 0 &&
            strcmp(file->name, "hints") != 0)
            expect_module(&arena, page, file);
    arena_free(&arena);
}
