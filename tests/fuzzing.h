// Gives arbitrary bytes to each reader of users' text, and aborts if a promise is broken. `make
// fuzz` looks for such bytes, and test_findings.c tries those that it has found.
#pragma once

#include "tools/session.h"

enum { FUZZED_GAME_COUNT = 8 };

// Zero-initialise. It keeps games open from one input to the next.
typedef struct Fuzzing {
    Session sessions[FUZZED_GAME_COUNT];
    Diagnostics diagnostics;
    const char *bytes; // the input, with a NUL after it
    size_t size;
} Fuzzing;

// `reader` is rule-file, predicate, betza, fen, san or pgn. Returns false for any other.
bool fuzzing_feed(Fuzzing *fuzzing, const char *reader, const uint8_t *bytes, size_t size);
void fuzzing_free(Fuzzing *fuzzing);
