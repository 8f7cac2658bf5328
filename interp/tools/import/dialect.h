// The engine's Betza strings: works out the moves that it gives one, and spells those in ours.
#pragma once

#include "base/arena.h"

#include <stdbool.h>

typedef struct Translation {
    const char *moves, *first_moves; // those without `i`, and those with it
    const char *steps;               // the first leap of each move to an empty square
    bool advances;                   // every move to an empty square gains a rank
    bool has_idle_moves;             // that the engine reads, and never makes
} Translation;

// Returns NULL, or why the string cannot be translated. The moves are then empty.
const char *dialect_translate(Arena *arena, const char *betza, Translation *translation);
