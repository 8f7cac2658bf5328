// The built-in files that serve `rookery import`. They are in no list of games or modules.
#pragma once

#include "load/lookup.h"

// fairy/, import/ and import/rules/, up to one with no name. The build generates them.
extern const EmbeddedFile import_files[];

// NULL if there is no such file.
const Location *lookup_import(Arena *arena, const char *folder, const char *name);
