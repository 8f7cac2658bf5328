// Draws how a piece moves, by walking its ways on the game's own board.
#pragma once

#include "tools/drawing.h"
#include "tools/session.h"

// The kind with that name or letter, in either case; or NO_KIND.
int piece_named(const Rules *rules, const char *word, size_t length);

// What one man can do from one square, alone or with one enemy near.
typedef struct Chart {
    int kind;
    Side side;
    int origin;
    int screen;      // where the enemy stands, or NO_SQUARE
    bool first_move; // he has not yet moved
    Squares reached, attacked;
} Chart;

// These use the session's spare position, and read nothing of the match.

// Fills in `reached` and `attacked`, and leaves the men in the spare position. Returns false after
// reporting an error.
bool piece_chart_survey(Session *session, Chart *chart);
// The squares within which that side's man is kept.
Squares piece_chart_room(Session *session, int kind, Side side);
// Those from which he may use one of his ways, if it is his first move.
Squares piece_chart_origins(Session *session, const Way *way, Side side);
// The middlemost of the squares, or NO_SQUARE. Black's is the mirror image of White's.
int piece_chart_middle(const Board *board, Squares squares, Side side);
// Whether the screen gives him something that he lacks alone, as it does a hopper.
bool piece_chart_gains(const Chart *screened, const Chart *alone);
// Sets the Mark of each square where he can do something.
void piece_chart_signs(const Chart *chart, char *signs);

// White's man on `origin`, or for NO_SQUARE as near the middle as he can move. It reads nothing of
// the match. Returns false after reporting an error.
bool piece_chart_write(Session *session, int kind, int origin, Look look, int width, Text *out);
