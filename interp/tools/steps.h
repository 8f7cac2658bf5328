// The clicks and answers by which a person makes each move. docs/serve.md describes them.
#pragma once

#include "tools/session.h"

#include <jansson.h>

// Appends the different steps to `steps`, and [SAN, UCI, [indices of steps]] to `moves` for each
// offered move, in the order of their UCI forms. It knows only `view`, in which some of them may
// not be legal. Returns false after reporting an error.
bool steps_list(Session *view, const Spelt *offered, int count, json_t *steps, json_t *moves);

json_t *steps_square_to_json(const Board *board, int square);
// Whose men of that kind are in a pool, which is numbered as for position_pool_count.
Side steps_pool_owner(const Rules *rules, int pool, int kind);
