#include "tools/import/tree.h"

#include <ctype.h>
#include <string.h>

const Yaml *tree_text(Arena *arena, const char *text) {
    Yaml *node = tree_new(arena, YAML_TEXT);
    node->text = text;
    return node;
}

Yaml *tree_new(Arena *arena, YamlKind kind) {
    Yaml *node = ARENA_NEW(arena, Yaml);
    node->kind = kind;
    return node;
}

Yaml *tree_copy(Arena *arena, const Yaml *node) {
    Yaml *copy = tree_new(arena, node ? node->kind : YAML_MAP);
    for (int i = 0; node && i < node->keys.count; i++)
        LIST_PUSH(arena, copy->keys, node->keys.items[i]);
    for (int i = 0; node && i < node->items.count; i++)
        LIST_PUSH(arena, copy->items, node->items.items[i]);
    return copy;
}

void tree_put(Arena *arena, Yaml *map, const char *key, const Yaml *value) {
    int at = 0;
    while (at < map->keys.count && strcmp(map->keys.items[at]->text, key) != 0)
        at++;
    if (at < map->keys.count && value) {
        map->items.items[at] = value;
    } else if (value) {
        LIST_PUSH(arena, map->keys, tree_text(arena, key));
        LIST_PUSH(arena, map->items, value);
    } else if (at < map->keys.count) {
        map->items.count = --map->keys.count;
        for (; at < map->keys.count; at++) {
            map->keys.items[at] = map->keys.items[at + 1];
            map->items.items[at] = map->items.items[at + 1];
        }
    }
}

const char *tree_get_text(const Yaml *map, const char *key) {
    const Yaml *node = document_get(map, key);
    return node && node->kind == YAML_TEXT ? node->text : NULL;
}

int tree_count(const Yaml *node) {
    return !node ? 0 : node->kind == YAML_LIST ? node->items.count : 1;
}

const Yaml *tree_item(const Yaml *node, int index) {
    return node->kind == YAML_LIST ? node->items.items[index] : node;
}

bool tree_equal(const Yaml *a, const Yaml *b) {
    if (!a || !b || a->kind != b->kind || a->items.count != b->items.count)
        return a == b;
    if (a->kind == YAML_TEXT)
        return strcmp(a->text, b->text) == 0;
    for (int i = 0; i < a->items.count; i++) {
        const Yaml *other =
            a->kind == YAML_MAP ? document_get(b, a->keys.items[i]->text) : b->items.items[i];
        if (!tree_equal(a->items.items[i], other))
            return false;
    }
    return true;
}

static bool is_in_word(char letter) {
    return isalnum((unsigned char)letter) || letter == '-' || letter == '.';
}

const char *tree_replace_word(Arena *arena, const char *text, const char *word, const char *by) {
    size_t length = strlen(word);
    for (const char *at = strstr(text, word); at; at = strstr(at + 1, word))
        if ((at == text || !is_in_word(at[-1])) && !is_in_word(at[length]))
            return arena_printf(arena, "%.*s%s%s", (int)(at - text), text, by,
                                tree_replace_word(arena, at + length, word, by));
    return text;
}

static const Yaml *merge_texts(Arena *arena, const Yaml *earlier, const Yaml *later) {
    const char *former = earlier->text;
    // Effects are parted by `;`, and need no brackets there.
    if (strchr(former, ' ') && !strstr(later->text, "inherited;") &&
        !strstr(later->text, "; inherited"))
        former = arena_printf(arena, "(%s)", former);
    const char *text = tree_replace_word(arena, later->text, "inherited", former);
    return text == later->text ? later : tree_text(arena, text);
}

const Yaml *tree_merge(Arena *arena, const Yaml *earlier, const Yaml *later) {
    if (!earlier || earlier->kind != later->kind)
        return later;
    if (later->kind == YAML_TEXT)
        return merge_texts(arena, earlier, later);
    Yaml *merged = tree_copy(arena, earlier);
    for (int i = 0; i < later->items.count; i++) {
        const Yaml *value = later->items.items[i];
        if (later->kind == YAML_LIST) {
            LIST_PUSH(arena, merged->items, value);
            continue;
        }
        const char *key = later->keys.items[i]->text;
        const Yaml *former = document_get(merged, key);
        bool deletes = former && document_is_remove(value) && !document_is_remove(former);
        tree_put(arena, merged, key, deletes ? NULL : tree_merge(arena, former, value));
    }
    return merged;
}
