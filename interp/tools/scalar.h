// Any text as a YAML scalar.
#pragma once

#include "base/arena.h"

// On one line, and quoted only if it must be. It may stand within `[...]`, and every reader takes
// it for text. Bytes that are not UTF-8 become U+FFFD.
const char *scalar_spell(Arena *arena, const char *text);
