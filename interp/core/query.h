// Putting an outside question to a game.
#pragma once

#include "core/match.h"
#include "core/reference.h"
#include "lang/query.h"

// game_load, which also checks the query. A fault in either gives NULL.
Game *game_load_with_query(const char *name, Query *query, Diagnostics *diagnostics);
// reference_ask, with the match's earlier positions and clocks in sight.
Value match_ask(Match *match, const Expr *expr, const Question *question);
