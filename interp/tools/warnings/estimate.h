// Bounds on what an expression can ever be, found without playing. They err only by being too wide.
#pragma once

#include "core/runner.h"

// The kinds of man that there can be.
typedef struct Census {
    uint64_t kinds[NOBODY + 1]; // on the board, by side
    uint64_t pooled;
} Census;

// One member serves every type, as a Value does.
typedef struct Estimate {
    int64_t least, most;        // a number or a truth
    Bitset may, must;           // the members of a set; for a side, `may` has those it could be
    uint64_t kinds[NOBODY + 1]; // of squares: what can stand on them,
    bool vacant;                // and whether one can be empty
} Estimate;

enum { KNOWN_CONSTANTS = 512 };

// What the estimates of one game share.
typedef struct Estimator {
    Runner *runner;
    const Rules *rules;
    const Position *setup;
    int64_t steps_left; // once they run out, nothing more is known
    struct {
        const Expr *expr;
        Side us;
        Value value;
    } known[KNOWN_CONSTANTS];
    struct {
        Estimate value;
        int level;
    } slots[MAX_VARIABLES + 1];
} Estimator;

// What is assumed.
typedef struct Outlook {
    Estimator *estimator;
    const Census *census;
    Side us, turn;           // `turn` is NOBODY if it is not known
    bool untimed;            // no clock runs out
    const Estimate *choices; // by name, or NULL
    // If set, what looks like a switch counts as unknown: `true`, `false`, an empty set written
    // outright, or a comparison of constants that lie outside this text.
    Span written;
    const Expr *pinned; // or NULL. Wherever this stands, asked by `pinned_for`, it is `pin`
    Side pinned_for;
    const Estimate *pin;
    uint64_t bound; // the slots in use
    int level;      // of imagined positions
} Outlook;

Estimate estimate(const Outlook *outlook, const Expr *expr);
// The outlook within an OP_LET or a loop, whose first operand is estimated here.
Outlook estimate_bind(const Outlook *outlook, const Expr *binder);

// Any value of that type.
Estimate estimate_unknown(const Outlook *outlook, Type type);
Estimate estimate_range(int64_t least, int64_t most);
// Just that set of squares or kinds, or that side.
Estimate estimate_set(const Outlook *outlook, Bitset members);
static inline uint64_t estimate_kinds_on(const Estimate *squares) {
    return squares->kinds[WHITE] | squares->kinds[BLACK] | squares->kinds[NOBODY];
}

// Whether it uses no variable but those that it binds, and those in `bound`.
bool expr_is_closed(const Expr *expr, uint64_t bound);
