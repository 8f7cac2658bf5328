// What the files of the referee share. Nothing else includes this.
#pragma once

#include "tools/referee.h"

typedef struct Played {
    Side mover;
    const char *in_truth, *in_view; // its SAN
} Played;

struct Referee {
    Session *session;
    const Secrets *secrets; // NULL if the game has none
    Session views[2];       // each owns its match, and borrows the rest
    Position *after, *after_in_view;
    Outcome outcome;
    Arena arena; // holds `played` and `done`
    LIST(Played) played;
    LIST(const Duty *) done;
    int public_plies;
    Bitset open_calls;
    const char *event; // these three are of the latest input
    Text told;
    Diagnostics reason;
};

// What an input turned out to be.
typedef struct Attempt {
    Heard heard;
    const Duty *call;
    Bitset opted; // the optional rules that were named
    Move in_truth, in_view;
    bool legal_in_view;
} Attempt;

// Changes nothing but `reason`. Returns false after reporting an error.
bool referee_read(Referee *referee, const char *input, Attempt *attempt);
