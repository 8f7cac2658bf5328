// Runs the entries of import/rules/ on a design. import/README.md describes their language.
#pragma once

#include "tools/import/design.h"

// What a name stands for.
typedef struct Term {
    ValueType type;
    OptionValue sides[2]; // alike, unless it is a pair
    bool is_pair;
    int options[2];     // that it reads, or -1
    const Yaml *node;   // a key of pieces.yaml, or NULL
    const char *spelt;  // one kind's name, or NULL
    bool is_expression; // a text that may need brackets
} Term;

typedef struct Mapper {
    Design *design;
    bool *honoured; // by option
    Yaml *lets;
    const DesignKind *it; // or NULL
    const Term *to;       // or NULL
} Mapper;

// The whole rule file but for its name; its `use` is a map. NULL if the design is refused.
const Yaml *mapping_run(Design *design);

// Returns false if there is no such name.
bool term_find(const Mapper *mapper, const char *name, Term *term);
Term term_of_kind(const DesignKind *kind);
Term term_of_number(int number);
// Notes that the options behind it are honoured.
void term_honour(Mapper *mapper, const Term *term);
// Whether a piece type, or a square, is the game's and in the value.
bool term_holds(const Design *design, ValueType type, const OptionValue *value, int member);
// The node with its placeholders filled in, or NULL if it is one that comes out empty. In a
// sentence, they are filled with words.
const Yaml *fragment_fill(Mapper *mapper, const Yaml *node, bool is_sentence);
// Whether the `when` or `unless` holds. If it does and `honours`, so are the options that it names.
bool conditions_hold(Mapper *mapper, const Yaml *conditions, bool honours);
// Reports a fault in the mapping itself.
void mapping_fault(Mapper *mapper, const Yaml *node, const char *what);
