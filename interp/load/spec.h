// A game's file merged with its parents and modules: one tree of settings, keys checked.
#pragma once

#include "load/document.h"

typedef struct SpecFile {
    const Source *source;
    const Yaml *root;
    const char *module; // the name it was used by, or NULL for the game and its parents
    int order;          // its index in Spec.files
    Span wanted_at;     // the `extends` or `use` that brought it in; nowhere for the game itself
    const struct Location *location; // where it was found: see load/lookup.h
} SpecFile;

// A key of the merged tree. Maps merge key by key at every depth; any other value replaces.
typedef struct Setting {
    const char *name;     // for a definition, without its parameters: "near" for `near(a; b)`
    const Yaml *key;      // as the last file to give it wrote it
    const Yaml *value;    // the last value given; if that is a map, read `children` instead
    const SpecFile *file; // the last file to give it: its module is the scope of `value`
    const SpecFile *declared_in;     // the first
    const Yaml *first_key;           // as that file wrote it
    const struct Setting *parent;    // or NULL
    const struct Setting *inherited; // what `value` replaced, or NULL
    bool removed;                    // by `remove`, in `file`; kept so that the name stays known
    LIST(struct Setting *) children; // in order of first declaration, removed ones included
} Setting;

typedef struct Module {
    const char *name;
    const SpecFile *file;
    Setting *params; // children: its `params`, with the arguments of every `use` merged over them
    const SpecFile *removed_in; // by `use: {name: remove}`, which also removes all that it declared
} Module;

// How far a spec is from what its files say, once errors in them have been reported.
typedef enum SpecDraft {
    DRAFT_NONE,
    DRAFT_RESPELT,    // misspelt keys were read as meant
    DRAFT_INCOMPLETE, // values were left out too, though none that declares a name
} SpecDraft;

typedef struct Spec {
    SpecDraft draft;
    LIST(SpecFile *) files; // in the order merged: the prelude first
    const SpecFile *game;   // the file asked for
    LIST(Module *) modules;
    // Children: board, setup, pools, pieces, define, state, actions, rules, ends, evaluation,
    // notation and secrets. Keys that are not inherited (name, about, inventor, rulings, examples)
    // are read from each file's `root`.
    Setting *root;
} Spec;

// All of these return NULL or false after reporting errors.
// Loads a file's contents, which diagnostics call `name`; given no text, a bundled name or a path.
Spec *spec_load_text(Arena *arena, const char *name, const char *text, Diagnostics *diagnostics);
// The same, but after errors that leave the files' meaning plain, it returns a draft, which is good
// only for finding further errors.
Spec *spec_load_or_draft(Arena *arena, const char *name, const char *text,
                         Diagnostics *diagnostics);
// Merges one more module, as if `use` named it at `wanted_at`. Does nothing if it is in use.
bool spec_use(Arena *arena, Spec *spec, const char *module, Span wanted_at,
              Diagnostics *diagnostics);

// The file in which a span lies, or NULL.
const SpecFile *spec_file_at(const Spec *spec, Span span);
// Whether it is built into the program, and is not the game asked for. `file` may be NULL.
bool spec_is_library(const Spec *spec, const SpecFile *file);
// The `use` or `extends` of the designer's own that led to a span. The span itself if it is theirs;
// one in the library if none did.
Span spec_own_line(const Spec *spec, Span span);

// The child of that name, or NULL if it is missing or removed, or if `parent` is NULL.
const Setting *setting_get(const Setting *parent, const char *name);
// The same child's text, or NULL if it is not text.
const char *setting_text(const Setting *parent, const char *name);
// The same child as true or false; false if it is missing. The loader has checked its spelling.
bool setting_flag(const Setting *parent, const char *name);
// The value of a setting that the loader has checked as a number.
long long setting_number(const Setting *setting);
