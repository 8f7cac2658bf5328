// One YAML file as a tree in which every node knows where it stands.
#pragma once

#include "base/diagnostic.h"

typedef enum YamlKind { YAML_TEXT, YAML_LIST, YAML_MAP } YamlKind;

typedef struct Yaml {
    YamlKind kind;
    Span span;
    const char *text; // of YAML_TEXT: never holds a NUL
    bool quoted;      // written in quotes or as a block, so not a keyword such as `remove`
    LIST(const struct Yaml *) items; // a list's items, or a map's values
    LIST(const struct Yaml *) keys;  // a map's keys, all YAML_TEXT and distinct
} Yaml;

// Returns NULL after reporting an error.
const Yaml *document_parse(Arena *arena, const Source *source, Diagnostics *diagnostics);

// The text under a key at the top of a file, or NULL. It takes any YAML, and reports nothing.
const Yaml *document_peek(Arena *arena, const Source *source, const char *key);

// The value under a key, or NULL; also NULL if `map` is NULL or not a map.
const Yaml *document_get(const Yaml *map, const char *key);

// true, yes and on, or false, no and off, in any case. Returns false for anything else.
bool document_truth(const Yaml *scalar, bool *truth);

// Whether a node is the keyword `remove`.
bool document_is_remove(const Yaml *node);
