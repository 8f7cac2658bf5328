// What a rule file may hold, as data: the loader checks files against it, and tools can describe
// it.
#pragma once

#include "load/document.h"

typedef enum TextForm {
    FORM_NONE, // text is not allowed
    FORM_ANY,
    FORM_NAME,       // lower-case words joined by hyphens
    FORM_DEFINITION, // a name, perhaps with parameters in brackets
    FORM_TRUTH,
    FORM_NUMBER,
    FORM_CHOICE,
} TextForm;

// The files that a text, or a key of a map, names.
typedef enum Naming { NAMING_NOTHING, NAMING_GAMES, NAMING_MODULES } Naming;

typedef struct SchemaKey {
    const char *name;
    const struct Schema *shape;
    const char *says;
    bool required;
    bool merged; // at the top of a file: a later file may change or `remove` what it holds
} SchemaKey;

// A value may be text, a list or a map, as far as its shape provides for each.
typedef struct Schema {
    const char *noun; // completes "should be ..."
    TextForm text;
    int least, most;             // of FORM_NUMBER; `most` is 0 for no bound
    const char *const *choices;  // of FORM_CHOICE; ends with NULL
    const struct Schema *items;  // of a list
    const SchemaKey *keys;       // of a map with fixed keys; ends with a NULL name
    TextForm names;              // of a map whose keys the author chooses
    const struct Schema *values; // under those keys
    const char
        *advice; // for a value or a key that does not fit, if the shape alone does not say enough
    Naming naming;
    bool may_be_empty;   // as '', [] or {}
    bool may_be_missing; // with nothing at all after the key
    bool removable;      // it and what it holds may be `remove`, also outside a merged key
} Schema;

enum { SCHEMA_FORMAT = 1 }; // the newest `format` that this program reads

extern const Schema schema_file;

// Returns true after reporting that a file's `format` is newer. Nothing else should then be said of
// it, since it may use keys, or parts of YAML, that this format does not.
bool schema_refuse_newer(Arena *arena, const Source *source, Diagnostics *all);
// Returns false after reporting every way in which a file departs from `schema_file`.
bool schema_check(Arena *arena, const Yaml *root, Diagnostics *diagnostics);
// NULL if the shape has no such fixed key.
const SchemaKey *schema_key(const Schema *shape, const char *name);
// "near" for the key `near(a; b)`.
const char *schema_defined_name(Arena *arena, const char *key);
