#include "tools/import/difference.h"

#include "load/schema.h"
#include "tools/import/order.h"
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

const Spec *difference_load(Arena *arena, const char *path, const char *text) {
    Diagnostics unheard = {0};
    const Spec *spec = spec_load_text(arena, path, text, &unheard);
    diagnostics_free(&unheard);
    return spec;
}

static bool reload(Draft *draft) {
    draft->text = tree_write(draft->arena, draft->file);
    draft->spec = difference_load(draft->arena, draft->path, draft->text);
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

static int place_in(const Names *names, const char *name) {
    int place = 0;
    while (place < names->count && strcmp(names->items[place], name) != 0)
        place++;
    return place;
}

static void put_ahead(Draft *draft, const char *section, const char *name, const char *of) {
    Yaml *keys = tree_copy(draft->arena, document_get(document_get(draft->file, section), name));
    tree_put(draft->arena, keys, "ahead-of", tree_text(draft->arena, of));
    add(draft, section, name, keys);
}

// An inherited `ahead-of` that asks for the opposite of the wanted order could make a cycle.
static void drop_contrary_order(Draft *draft, const char *section) {
    Names wanted = order_of(draft->arena, draft->wanted, section);
    const Setting *entries = setting_get(draft->spec->root, section);
    for (int i = 0; i < wanted.count; i++) {
        const char *of = setting_text(setting_get(entries, wanted.items[i]), "ahead-of");
        if (of && place_in(&wanted, of) < i)
            put_ahead(draft, section, wanted.items[i], "remove");
    }
}

// Puts the last entry that stands too late ahead of all that it must precede. Returns false if
// there is none.
static bool mend_order(Draft *draft, const Precedences *required, const char *section) {
    Names had = order_of(draft->arena, draft->spec, section);
    const char *late = NULL;
    int first = 0;
    for (int i = required->count - 1; i >= 0; i--) {
        const Precedence *pair = &required->items[i];
        if (strcmp(pair->section, section) != 0 || (late && strcmp(pair->earlier, late) != 0))
            continue;
        int place = place_in(&had, pair->later);
        if (place < (late ? first : place_in(&had, pair->earlier))) {
            late = pair->earlier;
            first = place;
        }
    }
    if (late)
        put_ahead(draft, section, late, had.items[first]);
    return late != NULL;
}

static bool settle_order(Draft *draft, const Precedences *required, const char *section) {
    drop_contrary_order(draft, section);
    for (int round = 0; round < MOST_REORDERINGS && reload(draft); round++)
        if (!mend_order(draft, required, section))
            return true;
    return false;
}

const char *difference_write(Arena *arena, const Yaml *whole, const Spec *wanted, const char *path,
                             const char *parent) {
    static const char *const own_keys[] = {"format", "name", "about"};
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
    Precedences required = {0};
    bool settled = order_required(arena, wanted, &required) &&
                   settle_order(&draft, &required, "rules") &&
                   settle_order(&draft, &required, "ends");
    return settled ? draft.text : NULL;
}
