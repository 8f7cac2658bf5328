// Why a move is refused, what a legal one does, and why a game has ended: as data. It knows nothing
// but the session that it is given, so a side's view gives away no secret.
#pragma once

#include "tools/drawing.h"
#include "tools/session.h"

typedef enum WhyVerdict {
    WHY_LEGAL,
    WHY_FORBIDDEN,
    WHY_UNABLE,
    WHY_OUTRANKED,
    WHY_NOT_OFFERED,
    WHY_BAD_CHOICE,
    WHY_INCOMPLETE,
    WHY_AMBIGUOUS,
    WHY_MISSPELT,
    WHY_NO_MAN,
    WHY_NOT_OURS,
    WHY_OWN_MAN,
    WHY_NOT_PREY,
    WHY_BLOCKED,
    WHY_NO_SCREEN,
    WHY_MOVE_ONLY,
    WHY_CAPTURE_ONLY,
    WHY_NOT_FROM_THERE,
    WHY_CONFINED,
    WHY_OUT_OF_REACH,
    WHY_GAME_OVER,
    WHY_ENDED, // this and the next are about a position, with no move
    WHY_GOES_ON,
} WhyVerdict;

// What a cited entry of the rule file has to do with the answer.
typedef enum WhyRole {
    ROLE_REFUSES,
    ROLE_PIECE,            // says how the man moves
    ROLE_UNUSED_EXCEPTION, // an `allow` that would have excused the move, had it held
    ROLE_EXCUSES,
    ROLE_APPLIES,
    ROLE_ENDS,
    ROLE_REFUSES_TRIES, // of a side that has no legal move
} WhyRole;

enum { WHY_MOST_MOVES = 16 };

typedef struct WhyMoves {
    const char *sans[WHY_MOST_MOVES]; // the first few
    int count;                        // of all
} WhyMoves;

typedef struct WhyRule {
    WhyRole role;
    const Label *label;
    Span condition;       // where the part that matters is written; may point nowhere
    const char *involved; // its witnesses in words, or NULL
    bool after;           // they stand in the position after the move
    WhyMoves tries;       // of ROLE_REFUSES_TRIES
} WhyRule;

// It borrows labels from the game. Its texts hold the user's own, unescaped.
typedef struct Why {
    Arena arena;
    WhyVerdict verdict;
    const char *move;           // a legal move's SAN, else the text as typed; or NULL
    const char *sentence;       // the answer in short
    LIST(const char *) details; // further sentences
    LIST(WhyRule) rules;        // the deciding one first
    WhyMoves moves;             // the legal moves that outrank it, or that it could stand for
    Position *position;         // the one to draw
    bool after;                 // which is the one after the move
    Squares marked;
    Outcome outcome; // after a legal move; otherwise of the present position
} Why;

// Both leave the match as it was, and return false after reporting an error, such as a text that is
// no move at all. Release the answer with why_free either way.
bool why_move(Session *session, const char *typed, Why *why);
bool why_position(Session *session, Why *why);
void why_free(Why *why);

// Stable names, such as "out-of-reach" and "refuses".
const char *why_verdict_name(WhyVerdict verdict);
const char *why_role_name(WhyRole role);

// The whole answer for a terminal, with its board.
void why_write(const Session *session, const Why *why, Look look, int width, Text *out);
