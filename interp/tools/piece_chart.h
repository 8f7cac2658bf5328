// Draws how a piece moves, by walking its ways on the game's own board.
#pragma once

#include "tools/drawing.h"
#include "tools/session.h"

// The kind with that name or letter, in either case; or NO_KIND.
int piece_named(const Rules *rules, const char *word, size_t length);

// White's man on `origin`, or for NO_SQUARE as near the middle as he can move. It reads nothing of
// the match. Returns false after reporting an error.
bool piece_chart_write(Session *session, int kind, int origin, Look look, int width, Text *out);
