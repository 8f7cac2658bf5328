// The reference path: it walks the checked tree and takes no short cuts. Tests hold the compiled
// path equal to it, and whatever explains or spells a move asks it, as it knows the reasons.
// These work with a runner of either path.
#pragma once

#include "core/runner.h"
#include "lang/gait.h"

// What a move did.
typedef struct Trace {
    Move move;
    Trip trip;              // of an ordinary move; for any other, only `path` is set
    uint64_t mover, victim; // kinds
    Squares taken;
    Bitset applied;      // its action, and the rules whose effects ran
    const Rule *lacking; // refuses it for want of a power, or of a man to choose or draw; or NULL
    Position *after;
    const struct Aside *aside; // only when the referee asks
} Trace;

// What the referee knows of a move, besides what it did in truth.
typedef struct Aside {
    const Position *view; // the mover's, before the move
    Trace in_view;
    bool ends_game;
} Aside;

// Plays a legal or refused move into `after`, which the trace then borrows.
Trace reference_trace(Runner *runner, const Position *before, const Move *move, Position *after);

// What an expression is asked about.
typedef struct Question {
    const Position *position;
    Side us;
    const Trace *trace; // the move, or NULL
    Value it;           // for a state's `file_letter`
    const Label *label; // to blame for a fault, or NULL
} Question;

// A layout in the answer holds until the runner's next use.
Value reference_ask(Runner *runner, const Expr *expr, const Question *question);
// Whether that mark fits the question's move, which is legal. As this is asked of every move that
// is spelt, it goes to the compiled path where it can.
bool reference_earns_mark(Runner *runner, const NotationRule *entry, const Question *question);
// Does `effects` to `position`; they read it as it was.
void reference_apply(Runner *runner, const Expr *effects, Position *position, Side us);
// Turns the set-up's men and pools into those of the numbered start, if the game has `starts`.
void reference_arrange(Runner *runner, int start, Position *position);

// Visits every move that an action offers, legal or not, without regard to the ends. `refused_by`
// is NULL for a legal one; else the first rule to refuse it. A move that dies for want of anything
// for a rule to choose is visited as far as it got, refused by that rule.
void reference_candidates(Runner *runner, const Position *position,
                          void (*visit)(void *context, const Move *move, const Rule *refused_by),
                          void *context);

// The first `impossible` rule that holds, or NULL.
const Rule *reference_objection(Runner *runner, const Position *position);
