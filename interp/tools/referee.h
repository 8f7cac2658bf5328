// Stands between the players and the true game: hears what they type, applies the game's `secrets`,
// and keeps what each side knows. In a game with no `secrets`, every move is public.
// Whatever returns false or NULL for failure has reported an error to the session's diagnostics.
#pragma once

#include "tools/session.h"

typedef struct Referee Referee;

// Takes the session's present position as the start; moves already in its match are public. The
// session is the truth: play no move on it while the referee is open.
Referee *referee_open(Session *session);
// The same for a supposed truth, as the side to move in `view` would picture it: he keeps the
// secret state that is in his view, and the rest starts as if the game began there.
Referee *referee_imagine(Session *session, const Position *view);
void referee_close(Referee *referee); // accepts NULL

typedef enum Heard {
    HEARD_MOVE,    // it was played
    HEARD_CALL,    // he still has to move
    HEARD_MISTAKE, // the move is not legal in truth; he still has to move
    HEARD_REFUSED, // nothing has changed, and the other side need not know
} Heard;

// Its texts hold until the next input is heard.
typedef struct Ruling {
    Heard heard;
    const char *event; // one word
    const char *told;  // what both sides are told, or ""
    // For a refusal, one error that depends on his view alone; otherwise empty.
    const Diagnostics *reason;
} Ruling;

// One input from the side to act: a move, perhaps after names of optional rules, or a call.
bool referee_hear(Referee *referee, const char *input, Ruling *ruling);

Side referee_turn(const Referee *referee);
// Secret ends come first. After any end, an advisory one too, all is shown and all input refused.
Outcome referee_outcome(const Referee *referee);

// The position as that side knows it, to draw or to write as a FEN. It belongs to the referee,
// changes with each input, and must not be played on. It has no past unless it is the truth.
Session *referee_view(Referee *referee, Side side);
// The moves that the side to act is offered, spelt as in his view. Release with free.
Spelt *referee_spell_moves(Referee *referee, int *count);

// Moves are counted from the start of the session's match.
int referee_plies(const Referee *referee);
// The moves before this ply are public.
int referee_public_plies(const Referee *referee);
Side referee_mover(const Referee *referee, int ply);
// A public move's true SAN; his own secret move as spelt in his view; or NULL if it is kept from
// him.
const char *referee_known_move(const Referee *referee, Side side, int ply);
// Where the last move began and ended, if he knows it. What else it changed may be a secret even
// from its mover.
Squares referee_last_squares(const Referee *referee, Side side);

// The `index`th call that is open to the side to act, or NULL after the last.
const Label *referee_call(const Referee *referee, int index);
// The `index`th optional rule, whose name may be typed before a move; or NULL after the last.
const Label *referee_option(const Referee *referee, int index);

// How often it has carried out one of the entries under `secrets`. Not for the players' eyes.
int referee_times_done(const Referee *referee, const Duty *duty);

// A secret state that is a number or a truth. Rules may have set it from anything, so show a player
// his own value only.
typedef struct Tally {
    const State *state; // NULL after the last
    int64_t values[2];  // by side; the same twice unless it is kept per side
} Tally;

Tally referee_tally(const Referee *referee, int index);
