// Spells sets of squares as a person would.
#pragma once

#include "tools/import/design.h"

// Expressions for squares: the same whoever asks, and White's or Black's as `us` is.
const char *region_spell(const Design *design, const OptionValue *region);
const char *region_spell_pair(const Design *design, const OptionValue *white,
                              const OptionValue *black);
