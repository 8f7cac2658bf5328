// Every rule of an original game is pinned by an example: with the rule cut out of the file, one
// fails. The same goes for the rules of the modules that the game's own file brings in.
#include "scratch.h"
#include "support.h"

#include "tools/examples.h"

// Where an entry stands: `rules`, or `secrets` and one of its sections.
typedef struct Section {
    const char *outer, *name;
} Section;

typedef struct Trial {
    const Spec *spec;
    int cuts;
} Trial;

// The keys from a file's root down to an entry, ending with NULL.
typedef const char *const *Keys;

static int line_start(const char *text, int at) {
    while (at > 0 && text[at - 1] != '\n')
        at--;
    return at;
}

static int line_end(const char *text, int at) {
    at += (int)strcspn(text + at, "\n");
    return at + (text[at] == '\n');
}

// Blanks the key's line and the lines that are indented under it.
static void blank_entry(char *text, const Yaml *key) {
    int start = line_start(text, key->span.start), end = line_end(text, start);
    int indent = (int)strspn(text + start, " -");
    cr_assert_eq(start + indent, key->span.start, "`%s` does not start its line", key->text);
    while (text[end] && ((int)strspn(text + end, " ") > indent || text[end] == '\n'))
        end = line_end(text, end);
    for (int at = start; at < end; at++)
        text[at] = text[at] == '\n' ? '\n' : ' ';
}

// The key to cut so that the entry goes and no empty map is left; NULL if the file lacks it.
static const Yaml *key_to_cut(const Yaml *map, Keys keys, const Yaml *own_key) {
    if (!*keys)
        return own_key;
    for (int i = 0; i < map->items.count; i++) {
        const Yaml *item = map->items.items[i], *found = NULL;
        const Yaml *key = map->kind == YAML_MAP ? map->keys.items[i] : NULL;
        if (!key)
            found = key_to_cut(item, keys, NULL);
        else if (strcmp(key->text, *keys) == 0)
            found = key_to_cut(item, keys + 1, key);
        if (found)
            return own_key && map->items.count == 1 && (!key || found == key) ? own_key : found;
    }
    return NULL;
}

// A module of the game's own file, or of such a module.
static bool is_own(const Spec *spec, const SpecFile *file) {
    for (int i = 0; file->module && i < spec->files.count; i++)
        if (spec->files.items[i]->source == file->wanted_at.source)
            return is_own(spec, spec->files.items[i]);
    return file == spec->game;
}

static const Yaml *read_copy(Arena *arena, const char *name, char **text) {
    Text contents = {0};
    support_read(name, &contents);
    *text = arena_strdup(arena, text_string(&contents));
    Source *source = ARENA_NEW(arena, Source);
    *source = (Source){.name = name, .text = *text, .length = (int)contents.length};
    text_free(&contents);
    Diagnostics diagnostics = {0};
    const Yaml *root = document_parse(arena, source, &diagnostics);
    cr_assert_not_null(root, "%s", support_render(&diagnostics));
    diagnostics_free(&diagnostics);
    return root;
}

static bool cut_from_copy(Arena *arena, const char *name, Keys keys) {
    char *text;
    const Yaml *key = key_to_cut(read_copy(arena, name, &text), keys, NULL);
    if (key) {
        blank_entry(text, key);
        scratch_write(name, text);
    }
    return key != NULL;
}

static const Diagnostic *find_error(const Diagnostics *diagnostics, const char *code) {
    for (int i = 0; i < diagnostics->list.count; i++)
        if (strcmp(diagnostics->list.items[i]->code, code) == 0)
            return diagnostics->list.items[i];
    return NULL;
}

// A definition that only the cut entry used would stop the game from loading, so it goes too.
static Game *load_without_orphans(Arena *arena, Diagnostics *diagnostics) {
    for (;;) {
        Game *game = game_load("trial.yaml", diagnostics);
        const Diagnostic *orphan = find_error(diagnostics, "unused-definition");
        if (game || !orphan)
            return game;
        const char *key = orphan->at.line + strspn(orphan->at.line, " ");
        const char *keys[] = {"define", arena_strndup(arena, key, strcspn(key, ":")), NULL};
        cr_assert(cut_from_copy(arena, orphan->at.file, keys), "%s", support_render(diagnostics));
        diagnostics_free(diagnostics);
    }
}

// Whether the game misses the entry, once it is cut from all of its own files.
static bool is_missed(const Spec *spec, Keys keys) {
    Arena arena = {0};
    for (int i = 0; i < spec->files.count; i++) {
        const SpecFile *file = spec->files.items[i];
        const char *name = arena_printf(&arena, "%s.yaml", file->module ? file->module : "trial");
        if (is_own(spec, file)) {
            scratch_write(name, file->source->text);
            cut_from_copy(&arena, name, keys);
        }
    }
    Diagnostics diagnostics = {0};
    Session session;
    Game *game = load_without_orphans(&arena, &diagnostics);
    bool opened = session_open(&session, game, PATH_COMPILED, &diagnostics);
    // A file that the cut has merely mangled must not count as a rule that was missed.
    cr_expect(opened || find_error(&diagnostics, "unknown-name"), "without `%s`:\n%s", keys[1],
              support_render(&diagnostics));
    bool missed = !opened || !examples_run(&session);
    session_close(&session);
    diagnostics_free(&diagnostics);
    arena_free(&arena);
    return missed;
}

static void expect_missed(Trial *trial, Keys keys, const char *name) {
    trial->cuts++;
    cr_expect(is_missed(trial->spec, keys), "%s: every example holds without `%s` under `%s`",
              trial->spec->game->source->name, name, keys[0]);
}

static bool only_rewords(const Yaml *entry) {
    return entry->keys.count == 1 && document_get(entry, "says");
}

// An inherited entry that is only reworded was changed, if at all, through its module's arguments.
static void try_reworded(Trial *trial, const Setting *entry) {
    const char *keys[] = {"use", entry->declared_in->module, NULL};
    if (keys[1] && !is_own(trial->spec, entry->declared_in) &&
        key_to_cut(trial->spec->game->root, keys, NULL))
        expect_missed(trial, keys, keys[1]);
}

static void try_section(Trial *trial, const Yaml *owner, const Setting *merged, Section section) {
    const Yaml *entries = document_get(owner, section.name);
    for (int i = 0; entries && i < entries->keys.count; i++) {
        const char *name = entries->keys.items[i]->text;
        const char *keys[] = {section.outer, section.name, name, NULL};
        const Setting *entry = setting_get(setting_get(merged, section.name), name);
        // No example can hold a position that the game refuses.
        if (setting_get(entry, "impossible"))
            continue;
        if (entry && only_rewords(entries->items.items[i]))
            try_reworded(trial, entry);
        else
            expect_missed(trial, section.outer ? keys : keys + 1, name);
    }
}

static void try_file(Trial *trial, const SpecFile *file) {
    static const char *const sections[] = {"actions", "rules", "ends"};
    const Setting *merged = trial->spec->root;
    for (int i = 0; i < COUNT_OF(sections); i++)
        try_section(trial, file->root, merged, (Section){NULL, sections[i]});
    const Yaml *secrets = document_get(file->root, "secrets");
    for (int i = 0; secrets && i < secrets->keys.count; i++)
        try_section(trial, secrets, setting_get(merged, "secrets"),
                    (Section){"secrets", secrets->keys.items[i]->text});
}

static void try_game(const Spec *spec) {
    Trial trial = {spec, 0};
    cr_assert_not(is_missed(spec, (const char *[]){"nothing", "at-all", NULL}),
                  "%s fails with nothing cut", spec->game->source->name);
    for (int i = 0; i < spec->files.count; i++)
        if (is_own(spec, spec->files.items[i]))
            try_file(&trial, spec->files.items[i]);
    // A variant of another original may differ in its pieces and definitions alone.
    const Yaml *parent = document_get(spec->game->root, "extends");
    bool is_variant = parent && strcmp(parent->text, "chess") != 0;
    const Yaml *root = spec->game->root;
    bool only_changes_pieces = document_get(root, "pieces") && !document_get(root, "actions") &&
                               !document_get(root, "rules") && !document_get(root, "ends");
    cr_expect(trial.cuts > 0 || is_variant || only_changes_pieces, "%s has no rule to cut",
              spec->game->source->name);
}

ParameterizedTestParameters(rule_removal, an_example_misses_every_rule) {
    return support_files((const char *[]){"rules/*.yaml", NULL});
}

ParameterizedTest(SupportFile *file, rule_removal, an_example_misses_every_rule,
                  .init = scratch_enter, .fini = scratch_leave) {
    Arena arena = {0};
    Diagnostics diagnostics = {0};
    const Spec *spec = spec_load_text(&arena, file->path, NULL, &diagnostics);
    cr_assert_not_null(spec, "%s", support_render(&diagnostics));
    if (strcmp(document_get(spec->game->root, "inventor")->text, "Traditional") != 0)
        try_game(spec);
    diagnostics_free(&diagnostics);
    arena_free(&arena);
}
