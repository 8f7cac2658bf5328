// What the files that play and write records share. Private to them.
#pragma once

#include "tools/record.h"

// Comments that hold what a player typed in a game with secrets: an input that played no move, and
// the input that played the next move.
#define RECORD_SAID "[%said "
#define RECORD_TYPED "[%typed "

// These add to `game`, and do nothing if that is NULL.
// SetUp and FEN, unless the match starts as every game of its rules does.
bool record_add_start(Session *session, PgnGame *game);
bool record_add_move(Session *session, int ply, int number, PgnGame *game);
void record_add_input(const char *command, const char *input, PgnGame *game);
// Whether a comment is that command. If so, sets `input` to what it holds.
bool record_read_input(const char *command, const char *comment, Text *input);

// Sets the playback's outcome and scores, once the moves are played.
bool record_judge(Session *session, const PgnGame *game, Playback *playback);
