// Between a session and a game as it is written down. Whatever returns false has reported an error.
// The Variant tag is for tools/variant.h.
#pragma once

#include "notation/pgn.h"
#include "tools/referee.h"

// Zero-initialise, and set what is wanted of the first three.
typedef struct Playback {
    PgnGame *clean; // is replaced with the game as the rules spell it
    // Is told each input of a game with secrets. It returns false after reporting an error.
    bool (*listener)(void *context, Side side, const char *input, const Ruling *ruling);
    void *context;

    Referee *referee;   // in a game with secrets; the caller closes it, after a failure too
    Outcome outcome;    // by the rules
    const char *stated; // the result that the game gives, or NULL
    const char *score;  // the outcome's; or, if the rules leave the game open, its Result tag's
} Playback;

// Plays a game from its FEN tag, or else from the session's set-up, and checks its variations and
// its result. The match is left with the main line.
bool record_play(Session *session, const PgnGame *game, Playback *playback);
// Plays a game with secrets from the set-up, given what the players typed, one input a line. This
// is how to record such a game whole, as a match holds no calls or mistakes.
bool record_hear(Session *session, const char *inputs, Playback *playback);

// Replaces `game` with the session's match, and the result by the rules. For a resignation, set its
// `result` afterwards; for a fallen flag, also its Termination tag, to RECORD_TIME_FORFEIT.
bool record_of_match(Session *session, PgnGame *game);
// The same for what follows when a referee takes over at that ply of the match and hears `inputs`,
// one a line. The match is only read.
bool record_of_inputs(const Session *session, int first_ply, const char *inputs, PgnGame *game);
void record_date_today(PgnGame *game);
// The score of a game that the players ended. NOBODY resigns in an agreed draw.
const char *record_score_of_parting(Side resigner);

// The number of the first move of the match: what its FEN says, or 1.
int record_first_number(const Session *session);
// The number that follows the move played from that ply.
int record_next_number(const Session *session, int ply, int number);

#define RECORD_TIME_FORFEIT "time forfeit"
