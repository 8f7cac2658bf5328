// What people write from the habits of English and of other languages, and its right spelling.
#pragma once

#include "lang/lexer.h"

// The hint that a section of stdlib/hints.yaml has for a word, or NULL.
const char *habit_hint(Arena *arena, Diagnostics *diagnostics, const char *section,
                       const char *word);
// Reports why the parser is stuck at `found`, if that or the token before it shows a known habit.
bool habit_refuse(Arena *arena, Diagnostics *diagnostics, const Token *before, const Token *found);
