// The slips that a designer makes in a rule file.
#pragma once

#include "load/document.h"

#include <stdint.h>

typedef enum Slip { SLIP_KEY, SLIP_NAME, SLIP_REPEAT, SLIP_BRACKET, SLIP_COUNT } Slip;

typedef struct Mutant {
    Text text;
    // The lines that count as the slip's: one; or a repeated key's two; or, for a lost bracket,
    // those of its value, since nothing tells on which of them the bracket stood.
    int first_line, last_line;
    char word[80]; // as misspelt; or empty
} Mutant;

// Returns false if the file has no place for such a slip. A misspelling is never a word of
// `dictionary`, which would be another sound name. Release the text with text_free.
bool mutant_make(const Source *source, Slip slip, const char *dictionary, uint64_t *seed,
                 Mutant *out);
