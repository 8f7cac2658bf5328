// A solved problem, as JSON and for a composer to read.
#pragma once

#include "search/solve.h"
#include "tools/session.h"

#include <jansson.h>

// The session stands at the problem's position. Returns NULL after reporting an error.
json_t *solution_to_json(Session *session, const Problem *problem, const Solution *solution);
// Words what solution_to_json gave, so that the two cannot disagree.
void solution_write(const json_t *solution, int width, Text *out);
