// A seat played by the computer or at random.
// Whatever returns false or NULL for failure has reported an error to the session's diagnostics.
#pragma once

#include "search/search.h"
#include "tools/referee.h"

typedef enum Playing {
    PLAYING_BY_SEARCH,
    PLAYING_AT_RANDOM, // each move that is offered is as likely; it makes no calls
} Playing;

typedef struct Opponent Opponent;

// For games of the session's rules, which must outlive it. The seed decides all its choices, unless
// an effort has a limit of time; the `seed` of an effort is not used.
Opponent *opponent_new(Session *session, Playing playing, uint64_t seed);
void opponent_free(Opponent *opponent); // accepts NULL

// Chooses in the session's present position, which it sees whole, and plays nothing. The move is
// `finding->line[0]`; `finding->length` is 0 if there is none.
bool opponent_move(Opponent *opponent, Session *session, const Effort *effort, Finding *finding);
// The same, but appends the move's SAN, if there is a move.
bool opponent_spell_move(Opponent *opponent, Session *session, const Effort *effort, Text *out);

// What it would type for the side to act, judging by that side's view alone: a move or a call, for
// referee_hear. Nothing changes, so this also serves as a hint. The text holds until it is next
// asked, and is "" if it has nothing to try. The `among` of the effort is not used.
const char *opponent_input(Opponent *opponent, Referee *referee, const Effort *effort);
// Tells it the ruling on that input, if it was given to the referee, so that it does not try the
// same again in this turn.
void opponent_learn(Opponent *opponent, const Ruling *ruling);
