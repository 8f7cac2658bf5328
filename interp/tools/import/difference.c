#include "tools/import/difference.h"

#include "lang/checker.h"
#include "load/schema.h"
#include "tools/import/tree.h"

#include <string.h>

enum { MOST_REORDERINGS = 40 };

typedef struct Draft {
    Arena *arena;
    const char *path;
    const Spec *wanted;
    const Yaml *goal; // the same, flattened
    Yaml *file;
    const char *text;
    const Spec *spec; // what the file loads as so far; NULL if it does not
} Draft;

static bool reload(Draft *draft) {
    Diagnostics unheard = {0};
    draft->text = tree_write(draft->arena, draft->file);
    draft->spec = spec_load_text(draft->arena, draft->path, draft->text, &unheard);
    diagnostics_free(&unheard);
    return draft->spec != NULL;
}

static void add(Draft *draft, const char *section, const char *name, const Yaml *value) {
    Yaml *entries = tree_copy(draft->arena, document_get(draft->file, section));
    tree_put(draft->arena, entries, name, value);
    tree_put(draft->arena, draft->file, section, entries);
}

// Modules go before others come, since two may declare the same names.
static void change_modules(Draft *draft, const Yaml *named) {
    Arena *arena = draft->arena;
    const Yaml *wanted = document_get(draft->goal, "use");
    const Yaml *had = document_get(difference_flatten(arena, draft->spec), "use");
    for (int i = 0; i < had->keys.count; i++)
        if (!document_get(wanted, had->keys.items[i]->text))
            add(draft, "use", had->keys.items[i]->text, tree_text(arena, "remove"));
    for (int i = 0; i < draft->spec->modules.count; i++) {
        const Module *module = draft->spec->modules.items[i];
        if (module->removed_in && document_get(wanted, module->name))
            add(draft, "use", module->name, tree_new(arena, YAML_MAP));
    }
    for (int i = 0; named && i < named->keys.count; i++) {
        const char *name = named->keys.items[i]->text;
        if (!document_get(had, name) && document_get(wanted, name))
            add(draft, "use", name, tree_new(arena, YAML_MAP));
    }
}

// A definition is the same one whatever its parameters are called.
static bool has_name(Arena *arena, const Yaml *map, const char *key, bool definitions) {
    for (int i = 0; definitions && i < map->keys.count; i++)
        if (strcmp(schema_defined_name(arena, map->keys.items[i]->text),
                   schema_defined_name(arena, key)) == 0)
            return true;
    return document_get(map, key) != NULL;
}

static const Yaml *with_inherited(Arena *arena, const char *had, const Yaml *wanted) {
    const char *bracketed = arena_printf(arena, "(%s)", had), *text = wanted->text;
    const char *at = strstr(text, bracketed);
    if (!at || (at > text && !strchr(" (", at[-1])))
        return wanted;
    return tree_text(arena, arena_printf(arena, "%.*sinherited%s", (int)(at - text), text,
                                         at + strlen(bracketed)));
}

// What turns one value into the other, or NULL if they are equal.
static const Yaml *change(Arena *arena, const Yaml *had, const Yaml *wanted, bool definitions) {
    if (tree_equal(had, wanted) || (!had && wanted->kind == YAML_MAP && !wanted->keys.count))
        return NULL;
    if (had && had->kind == YAML_TEXT && wanted->kind == YAML_TEXT)
        return with_inherited(arena, had->text, wanted);
    if (!had || had->kind != YAML_MAP || wanted->kind != YAML_MAP)
        return wanted;
    Yaml *changes = tree_new(arena, YAML_MAP);
    for (int i = 0; i < had->keys.count; i++) {
        const char *key = had->keys.items[i]->text;
        if (!has_name(arena, wanted, key, definitions))
            tree_put(arena, changes, definitions ? schema_defined_name(arena, key) : key,
                     tree_text(arena, "remove"));
    }
    for (int i = 0; i < wanted->keys.count; i++) {
        const char *key = wanted->keys.items[i]->text;
        tree_put(arena, changes, key,
                 change(arena, document_get(had, key), wanted->items.items[i], false));
    }
    return changes->keys.count ? changes : NULL;
}

static Yaml *all_changes(const Draft *draft) {
    Arena *arena = draft->arena;
    const Yaml *had = difference_flatten(arena, draft->spec);
    Yaml *changes = tree_new(arena, YAML_MAP);
    for (const SchemaKey *key = schema_file.keys; key->name; key++) {
        const Yaml *wanted = document_get(draft->goal, key->name);
        tree_put(arena, changes, key->name,
                 change(arena, document_get(had, key->name),
                        wanted ? wanted : tree_new(arena, YAML_MAP),
                        strcmp(key->name, "define") == 0));
    }
    return changes;
}

// The entries whose order among themselves matters: those of a section that have a key, if any.
typedef struct Sequence {
    const char *section, *key;
} Sequence;

static const Sequence sequences[] = {{"rules", "do"},       {"rules", "prefer"},
                                     {"rules", "moves-as"}, {"rules", "may-take"},
                                     {"ends", NULL},        {"pools", NULL}};

static Entries in_order(Arena *arena, const Spec *spec, Sequence sequence) {
    Diagnostics unheard = {0};
    Spec copy = *spec;
    Checker *checker = ARENA_NEW(arena, Checker);
    checker->arena = arena;
    checker->diagnostics = &unheard;
    checker->spec = &copy;
    Entries all = {0}, kept = {0};
    const Setting *setting = setting_get(spec->root, sequence.section);
    if (setting) {
        check_gather(checker, setting, &all);
        if (strcmp(sequence.section, "ends") == 0)
            check_sort_ends(&all);
        check_reorder(checker, setting, &all);
    }
    diagnostics_free(&unheard);
    for (int i = 0; i < all.count; i++)
        if (!sequence.key || setting_get(all.items[i], sequence.key))
            LIST_PUSH(arena, kept, all.items[i]);
    return kept;
}

static int place_in(const Entries *entries, const char *name) {
    int place = 0;
    while (place < entries->count && strcmp(entries->items[place]->name, name) != 0)
        place++;
    return place;
}

static void put_ahead(Draft *draft, const char *section, const char *name, const char *of) {
    Yaml *keys = tree_copy(draft->arena, document_get(document_get(draft->file, section), name));
    tree_put(draft->arena, keys, "ahead-of", tree_text(draft->arena, of));
    add(draft, section, name, keys);
}

// Mends the last entry that is out of place. Returns false if there is none.
static bool mend_order(Draft *draft, Sequence sequence) {
    Entries wanted = in_order(draft->arena, draft->wanted, sequence);
    Entries had = in_order(draft->arena, draft->spec, sequence);
    // An inherited `ahead-of` may ask for the opposite, and would then make a cycle.
    for (int i = 0; i < had.count; i++) {
        const char *name = had.items[i]->name, *of = setting_text(had.items[i], "ahead-of");
        if (of && place_in(&wanted, of) < place_in(&wanted, name)) {
            put_ahead(draft, sequence.section, name, "remove");
            return true;
        }
    }
    for (int i = wanted.count - 2; i >= 0; i--) {
        const char *name = wanted.items[i]->name, *next = wanted.items[i + 1]->name;
        if (place_in(&had, name) > place_in(&had, next)) {
            put_ahead(draft, sequence.section, name, next);
            return true;
        }
    }
    return false;
}

static bool settle_order(Draft *draft) {
    for (int round = 0; round < MOST_REORDERINGS; round++) {
        int settled = 0;
        while (settled < COUNT_OF(sequences) && !mend_order(draft, sequences[settled]))
            settled++;
        if (settled == COUNT_OF(sequences))
            return true;
        if (!reload(draft))
            return false;
    }
    return false;
}

const char *difference_write(Arena *arena, const Yaml *whole, const Spec *wanted, const char *path,
                             const char *parent) {
    static const char *const own_keys[] = {"format", "name", "about", "rulings"};
    Draft draft = {.arena = arena,
                   .path = path,
                   .wanted = wanted,
                   .goal = difference_flatten(arena, wanted),
                   .file = tree_new(arena, YAML_MAP)};
    for (int i = 0; i < COUNT_OF(own_keys); i++)
        tree_put(arena, draft.file, own_keys[i], document_get(whole, own_keys[i]));
    if (parent)
        tree_put(arena, draft.file, "extends", tree_text(arena, parent));
    if (!reload(&draft))
        return NULL;
    change_modules(&draft, document_get(whole, "use"));
    if (!reload(&draft))
        return NULL;
    draft.file = tree_copy(arena, tree_merge(arena, draft.file, all_changes(&draft)));
    if (!reload(&draft) || all_changes(&draft)->keys.count)
        return NULL;
    return settle_order(&draft) ? draft.text : NULL;
}
