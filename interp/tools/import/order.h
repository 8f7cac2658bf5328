// Which of a game's entries must keep their order for it to stay the same game.
#pragma once

#include "load/lookup.h"
#include "load/spec.h"

// Two entries of a section, by name.
typedef struct Precedence {
    const char *section, *earlier, *later;
} Precedence;

typedef LIST(Precedence) Precedences;

// Every pair whose order may matter; within a section, by the place of the earlier one. Returns
// false if the rules do not pass their checks.
bool order_required(Arena *arena, const Spec *spec, Precedences *required);
// The names of a section's entries, in the order in which they apply.
Names order_of(Arena *arena, const Spec *spec, const char *section);
