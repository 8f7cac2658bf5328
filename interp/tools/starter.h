// A designer's first rule file: templates/starter.yaml, filled in from the game that it extends.
#pragma once

#include "load/library.h"

#define STARTER_SCHEMA_FILE "rookery.schema.json"

// The build generates it.
extern const EmbeddedFile starter_template;

typedef struct Starter {
    const char *text;
    const char *parent_title;
    const char *parent_path; // NULL for a bundled game
} Starter;

// For a file that is to be saved as `path`, in a folder that exists. `from` is a game as the
// command line names it, or NULL for the usual one. Returns false after reporting an error.
bool starter_make(Arena *arena, const char *path, const char *from, Starter *starter,
                  Diagnostics *diagnostics);
