// The questions that `rookery play` asks on a terminal when it is given no game.
#pragma once

#include "cli/play/table.h"

// Asks until a game loads, and puts its name on the table. NULL if the player leaves instead.
Game *menu_choose_game(Table *table);
// Asks for each side that is not `settled`, and for the level if none is chosen. Returns false if
// the player leaves instead.
bool menu_choose_players(Table *table, const bool settled[2]);
