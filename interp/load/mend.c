#include "load/mend.h"

#include "load/conform.h"
#include "load/lookup.h"

#include <string.h>

enum { ENTRY_DEPTH = 2 }; // a file holds sections, which hold entries

typedef struct Mender {
    Arena *arena;
    SpecDraft draft;
    bool failed;
} Mender;

static bool is_only_description(const char *key) {
    static const char *const keys[] = {"name", "about", "inventor", "rulings", "examples"};
    for (int i = 0; i < COUNT_OF(keys); i++)
        if (strcmp(key, keys[i]) == 0)
            return true;
    return false;
}

static bool names_a_file(Arena *arena, const char *text) {
    return lookup_is_path(text) || lookup_embedded(arena, "stdlib", text) ||
           lookup_embedded(arena, "pieces", text) || lookup_embedded(arena, "rules", text);
}

// Whether no name is lost with this value. `shape` is NULL if its key is unknown.
static bool is_detail(Arena *arena, const Yaml *key, const Yaml *value, const Schema *shape,
                      int depth) {
    if (value->kind != YAML_TEXT)
        return false;
    if (depth == 0)
        return !shape && *value->text && !names_a_file(arena, value->text) &&
               !conform_home_of(&schema_file, key->text);
    return depth >= ENTRY_DEPTH && (!shape || (shape->text && *value->text));
}

static const Yaml *renamed(Arena *arena, const Yaml *key, const char *name) {
    Yaml *copy = ARENA_NEW(arena, Yaml);
    *copy = *key;
    copy->text = name;
    return copy;
}

// The shape of what is under the key, which is replaced if it is misspelt.
static const Schema *shape_under(Arena *arena, const Yaml *map, const Schema *shape,
                                 const Yaml **key) {
    if (!shape->keys)
        return shape->values;
    const SchemaKey *known = schema_key(shape, (*key)->text);
    if (!known && (known = conform_meant_key(map, shape, (*key)->text)) != NULL)
        *key = renamed(arena, *key, known->name);
    return known ? known->shape : NULL;
}

static const Yaml *mend_map(Mender *mender, const Yaml *map, const Schema *shape, int depth) {
    Arena *arena = mender->arena;
    Yaml *mended = ARENA_NEW(arena, Yaml);
    *mended = (Yaml){.kind = YAML_MAP, .span = map->span};
    for (int i = 0; i < map->keys.count && !mender->failed; i++) {
        const Yaml *key = map->keys.items[i], *value = map->items.items[i];
        const Schema *under = shape_under(arena, map, shape, &key);
        bool fits = under && (document_is_remove(value) || conform_fits(arena, key, value, under));
        if (!fits && depth == 0 && is_only_description(key->text))
            continue;
        if (!fits && under && value->kind == YAML_MAP && (under->keys || under->values)) {
            value = mend_map(mender, value, under, depth + 1);
        } else if (!fits) {
            mender->draft = DRAFT_INCOMPLETE;
            mender->failed |= !shape->keys || !is_detail(arena, key, value, under, depth);
            continue;
        }
        mender->failed |= document_get(mended, key->text) != NULL;
        LIST_PUSH(arena, mended->keys, key);
        LIST_PUSH(arena, mended->items, value);
    }
    // An entry may not be empty, and its name must stay known.
    if (mended->keys.count == 0 && map->keys.count > 0 && schema_key(shape, "says")) {
        LIST_PUSH(arena, mended->keys, renamed(arena, map->keys.items[0], "says"));
        LIST_PUSH(arena, mended->items, map->keys.items[0]);
    }
    return mended;
}

// The later stages rely on the schema, though not on a file's having a `format` or a `name`.
static bool is_sound(Arena *arena, const Yaml *root) {
    for (int i = 0; i < root->keys.count; i++) {
        const Yaml *key = root->keys.items[i];
        if (!conform_fits(arena, key, root->items.items[i],
                          schema_key(&schema_file, key->text)->shape))
            return false;
    }
    return root->keys.count > 0;
}

const Yaml *mend_file(Arena *arena, const Yaml *root, SpecDraft *draft) {
    if (root->kind != YAML_MAP)
        return NULL;
    Mender mender = {arena, DRAFT_RESPELT, false};
    const Yaml *mended = mend_map(&mender, root, &schema_file, 0);
    if (mender.failed || !is_sound(arena, mended))
        return NULL;
    *draft = mender.draft > *draft ? mender.draft : *draft;
    return mended;
}
