// The parts of the check against the schema that mending a file needs too.
#pragma once

#include "load/schema.h"

// Whether the value of `key` has that shape. Reports nothing.
bool conform_fits(Arena *arena, const Yaml *key, const Yaml *value, const Schema *shape);
// The key that an unknown one is a misspelling of, unless the map has that too; or NULL.
const SchemaKey *conform_meant_key(const Yaml *map, const Schema *shape, const char *given);
// The key one level down, such as `rules`, whose entries take a key of this name; or NULL.
const char *conform_home_of(const Schema *shape, const char *name);
