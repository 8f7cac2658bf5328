// Builds, merges and writes YAML trees that come from no file.
#pragma once

#include "load/document.h"

const Yaml *tree_text(Arena *arena, const char *text);
Yaml *tree_new(Arena *arena, YamlKind kind);
// A map or list with the same members, which may be changed. NULL gives an empty map.
Yaml *tree_copy(Arena *arena, const Yaml *node);
// Replaces the key's value in its place, or adds it last. A NULL value deletes the key.
void tree_put(Arena *arena, Yaml *map, const char *key, const Yaml *value);
// The text under a key, or NULL.
const char *tree_get_text(const Yaml *map, const char *key);
// A list's items, or a text as the only item; none for NULL.
int tree_count(const Yaml *node);
const Yaml *tree_item(const Yaml *node, int index);
bool tree_equal(const Yaml *a, const Yaml *b);

// Lays `later` over `earlier`, which may be NULL, as import/README.md describes.
const Yaml *tree_merge(Arena *arena, const Yaml *earlier, const Yaml *later);
// `text` with each whole word `word` replaced.
const char *tree_replace_word(Arena *arena, const char *text, const char *word, const char *by);

// A rule file, laid out like the bundled ones. Its `use` is a map, and is written as a list.
const char *tree_write(Arena *arena, const Yaml *root);
