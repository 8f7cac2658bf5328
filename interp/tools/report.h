// Shows a playtest's report, or a comparison of two, to a designer. `report` is the JSON of
// docs/playtest.md. The same JSON gives the same bytes, in any locale.
#pragma once

#include "base/text.h"
#include "tools/session.h"

#include <jansson.h>

// For a terminal of `width` columns.
void report_write_text(const json_t *report, int width, Text *out);
// One page with no script, which fetches nothing. `session` is the game that was tested, for its
// board and men; its match is left alone.
void report_write_html(const json_t *report, const Session *session, Text *out);
