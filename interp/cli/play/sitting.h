// The turns of a game at the terminal, from the first board to the players' leaving.
#pragma once

#include "cli/play/table.h"

void sitting_run(Table *table);
