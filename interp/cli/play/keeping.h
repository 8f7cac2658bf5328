// The table's game in a file.
#pragma once

#include "cli/play/table.h"

// These are in keeping.c.

// Appends the game as PGN.
bool keeping_compose(Table *table, Text *out, Diagnostics *diagnostics);
// Saves in the game's own file if nothing in that would be lost, and else in a new one.
bool keeping_save_anywhere(Table *table, Diagnostics *diagnostics);
// Shows errors that do not end the sitting, and releases them.
void keeping_show_trouble(Table *table, Diagnostics *diagnostics);

void keeping_save(Table *table, const char *path);
void keeping_save_over(Table *table, const char *path);

// These are in loading.c.

// Whether a file's text is PGN, and not a referee's inputs.
bool keeping_is_pgn(const Source *source);
// Puts the file's first game on the table, by the rules of `game` or else those that it names.
// If it returns false, it has reported an error; a game that the file is no match for stays.
bool keeping_open(Table *table, const Source *source, const char *path, const char *game,
                  Diagnostics *diagnostics);
void keeping_load(Table *table, const char *path);

// The tags that hold the time left, by side.
extern const char *const CLOCK_TAGS[2];
