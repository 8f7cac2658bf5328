// Shortens a whole rule file to what differs from another game.
#pragma once

#include "load/spec.h"

// What the text loads as, were it saved as `path`. NULL, with nothing reported, if it does not.
const Spec *difference_load(Arena *arena, const char *path, const char *text);

// `whole` is the file, with `use` as a map, and `wanted` is what it loads as. Returns the text of a
// file that, saved as `path`, extends `parent` (which may be NULL) and merges into the same rules,
// in the same order wherever that matters. NULL if it finds none.
const char *difference_write(Arena *arena, const Yaml *whole, const Spec *wanted, const char *path,
                             const char *parent);

// All that a spec's files come to, as one tree that depends on none of them: `use` has every module
// with all its arguments, parameters are named in full, and `inherited` is written out. Order, and
// so `ahead-of`, is left out.
const Yaml *difference_flatten(Arena *arena, const Spec *spec);
