// Writes down a game with secrets that may have begun anywhere.
#pragma once

#include "tools/record.h"

// Replaces `game` with what follows when a referee takes over at that ply of the match and hears
// `inputs`, one a line. The match is only read. Returns false after reporting an error.
bool record_of_inputs(const Session *session, int first_ply, const char *inputs, PgnGame *game);
