// One variant as the engine would hold it: every option's value, its pieces and its start.
#pragma once

#include "tools/import/catalogue.h"
#include "tools/import/dialect.h"

typedef struct DesignKind {
    const char *name, *letter;
    int type;          // what it acts as
    int original;      // the type that it was promoted from, or -1
    const char *betza; // the engine's string
    Translation ours;
} DesignKind;

// A part of the start position, under its name in the mapping.
typedef struct StartPart {
    const char *name;
    ValueType type;
    OptionValue sides[2];
    bool is_pair;
} StartPart;

typedef struct Design {
    Arena *arena;
    const Catalogue *catalogue;
    const Section *section;
    Diagnostics *diagnostics;
    bool refused;
    OptionValue *values; // by option
    // By piece type:
    char letters[MOST_MEMBERS];  // a capital, or 0 if the game lacks it
    char synonyms[MOST_MEMBERS]; // another that a FEN may use
    const char *betzas[MOST_MEMBERS];
    const Assignment *declared[MOST_MEMBERS];
    int files, ranks;
    LIST(DesignKind) kinds; // plain ones first
    LIST(StartPart) start;
    OptionValue walls;
} Design;

// Begins with the defaults.
Design *design_new(Arena *arena, const Catalogue *catalogue, const Section *section,
                   Diagnostics *diagnostics);
// Sets what the section, or one of its ancestors, says.
void design_apply(Design *design, const Section *section);
// Works out the kinds and the start. Returns whether nothing has been refused.
bool design_finish(Design *design);
void design_read_start(Design *design);

// Of an option that the catalogue lacks, an empty value.
const OptionValue *design_value(const Design *design, const char *option);
// NULL if the game lacks it.
const DesignKind *design_kind(const Design *design, int type, bool promoted);
// Reports why the variant is not written. `origin` is NULL if `option` is at its default.
Diagnostic *design_refuse(Design *design, const Assignment *origin, const char *option,
                          const char *reason);
