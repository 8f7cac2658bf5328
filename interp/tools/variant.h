// The Variant tag of PGN: which rules it means, and what to write in it.
#pragma once

#include "lang/rules.h"
#include "notation/pgn.h"

// Appends what game_load takes for the game's rules: a bundled game, or a file beside `path` (NULL
// for the working folder) or in ROOKERY_PATH. Returns false after reporting an error.
bool variant_find(const PgnGame *game, const char *path, Text *name, Diagnostics *diagnostics);

// Appends the tag's value for the rules that game_load gave for `name`; nothing for the usual game.
void variant_write_tag(const char *name, const Rules *rules, Text *out);
