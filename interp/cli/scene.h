// What the commands that work on a position share: reaching it, and showing it.
#pragma once

#include "cli/command.h"
#include "tools/session.h"

// Opens a game at --fen or --start, and --moves. Close the session whether or not this succeeds.
bool scene_open(Session *session, Console *console, const char *game, const Arguments *arguments);
// The same for what game_load returned, which it takes over.
bool scene_open_game(Session *session, Console *console, Game *game, const Arguments *arguments);

// The board, in the console's look, with the last move marked.
void scene_write_board(const Session *session, Console *console);
// The score, with the end's name and sentence.
void scene_write_result(Outcome outcome, Console *console);
// The moves' SAN, sorted, in columns.
void scene_write_moves(const Spelt *moves, int count, Console *console);
// Appends the match's moves, parted by spaces. They are in SAN, except for a move whose SAN cannot
// be had or would not read back as one word.
void scene_spell_played(Session *session, Text *out);
