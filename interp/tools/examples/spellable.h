// What can be told of a written move from the game's notation, whether or not any man can make it.
#pragma once

#include "core/match.h"

// Whether some move could be written so: it fits the game's templates, with squares that are on
// the board and letters that pieces have. This tells a move that is illegal from a slip of the pen.
// The match's position decides which other spellings apply. Ask runner_report_fault afterwards.
bool spellable_move(Match *match, const char *typed);

// The mark with which a written move ends, before any `!` or `?`; "" if it has none.
const char *spellable_mark(const Rules *rules, const char *typed);
