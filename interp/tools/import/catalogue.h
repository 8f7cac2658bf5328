// What import/ says of the engine: its options, piece types and built-in variants, and the mapping.
#pragma once

#include "load/imported.h"
#include "tools/import/ini.h"

enum {
    ENGINE_FILES = 12,
    ENGINE_RANKS = 10,
    MOST_MEMBERS = 128,
    EVERY_TYPE = MOST_MEMBERS - 1, // the member that `*` stands for among pieces
};

typedef enum ValueType {
    VALUE_TRUTH,
    VALUE_NUMBER,
    VALUE_RANK,
    VALUE_FILE,
    VALUE_TEXT,
    VALUE_REGION,
    VALUE_PIECE,
    VALUE_PIECES,
    VALUE_PIECE_NUMBERS,
    VALUE_PIECE_PIECES,
    VALUE_WORD,
} ValueType;

typedef struct OptionValue {
    int number;       // of a truth, a number, a rank or a file
    const char *text; // of a text or a word
    // By square (rank * ENGINE_FILES + file) or by piece type: 1 for a member; in a map, its
    // number, or 1 + the type that it maps to.
    unsigned char members[MOST_MEMBERS];
    const Assignment *origin; // NULL for a default
} OptionValue;

typedef struct EngineOption {
    const char *name;
    ValueType type;
    const Yaml *entry;  // in options.yaml; NULL for a mobility region
    bool is_pair;       // then the next two options are White's and Black's
    bool is_alias;      // it keeps no value
    bool hidden;        // from INI files
    bool display;       // it changes no rule
    OptionValue normal; // its default
} EngineOption;

typedef struct PieceType {
    const char *key;   // the engine's name
    const Yaml *entry; // in pieces.yaml
    bool custom;
    int mobility; // the index of its pair of regions among the options
} PieceType;

typedef struct Catalogue {
    LIST(EngineOption) options;
    LIST(PieceType) types;
    Sections parents;
    LIST(const Yaml *) entries; // of the mapping
    Names lets;                 // every name that an entry gives
} Catalogue;

// Returns false after reporting an error.
bool catalogue_load(Arena *arena, Catalogue *catalogue, Diagnostics *diagnostics);
// These return an index, or -1.
int catalogue_option(const Catalogue *catalogue, const char *name);
int catalogue_type(const Catalogue *catalogue, const char *key);
// `letters` has a capital or 0 for each type; `letter` may be in either case.
int catalogue_lettered(const Catalogue *catalogue, const char *letters, char letter);

// Reads a value of the option's type over `value`. `letters` has each type's capital or 0; where it
// is NULL, or the node is a list or a map, pieces go by name. Returns NULL, or what was expected.
const char *value_read(Arena *arena, const Catalogue *catalogue, const EngineOption *option,
                       const char *letters, const Yaml *node, OptionValue *value);
bool value_is_map(ValueType type);
bool value_equal(const OptionValue *a, const OptionValue *b);
