// Notices when a rule file is saved, or any file on disk that it extends or uses.
#pragma once

#include "load/lookup.h"

#include <stdint.h>

enum { WATCH_POLL_MILLISECONDS = 100 };

// A name, as one file writes it. Which file it means may change, as well as that file.
typedef struct Watched {
    const char *wanted;
    const Location *user; // NULL for the command line
} Watched;

// Zero-initialise before use.
typedef struct Watch {
    Arena arena;
    LIST(Watched) names;
    Locations read;
    uint64_t first, latest; // digests of the files' sizes and times: when added; at the last poll
    int calm_polls;
} Watch;

// Watches a game or module, which need not load or even exist. Add it before loading it, so that
// no save is missed.
void watch_add(Watch *watch, const char *name);
// Call this at each poll; it does not wait. True once something has changed and then stayed still,
// so that a save in several steps counts once. The files may now name others: make a new watch.
bool watch_changed(Watch *watch);
void watch_free(Watch *watch);
