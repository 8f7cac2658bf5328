// The texts that a typed move may stand for: without its marks, and after the game's patterns.
#pragma once

#include "core/runner.h"

enum {
    MAX_TYPED_BYTES = 400, // a trip with every stop that it may have takes about 300
    MAX_WORDINGS = 16,
};

// In order of trust.
typedef struct Wordings {
    char texts[MAX_WORDINGS][MAX_TYPED_BYTES + 1];
    int count;
    const NotationRule *failed; // the pattern that could not be run
    int cause;                  // and PCRE2's code for why
} Wordings;

// The text as typed, then with each trailing mark taken off in turn. None if it is too long.
void wordings_begin(Wordings *wordings, const Rules *rules, const char *typed);
// Adds the text with letters for figurines and with plain dashes, and then what the game's patterns
// make of each. Returns false if one failed.
bool wordings_rewrite(Wordings *wordings, Runner *runner, const Position *position);
void wordings_report(const NotationRule *failed, int cause, const char *typed, Span span,
                     Diagnostics *diagnostics);

// Appends `text` without the game's optional characters.
void wording_without_optional(const Rules *rules, const char *text, Text *out);
