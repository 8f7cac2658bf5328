// All the checks of one game or module: it loads and begins, its diagrams and examples hold, and
// nothing in it looks unmeant.
#pragma once

#include "tools/session.h"
#include "tools/trial.h"

typedef struct Validation {
    Trial trial;
    Session session; // owns the trial's game
    bool sound;      // there was no error, though there may be warnings
} Validation;

// `name` is a bundled name or a path. Close the validation whether or not it is sound.
Validation validation_run(const char *name, Diagnostics *diagnostics);
void validation_close(Validation *validation);
