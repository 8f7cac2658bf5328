// Leaving a game, and coming back to it.
#pragma once

#include "cli/play/table.h"

// Saves a game in progress, and prints a command that brings it back.
void way_back_write(Table *table, const Arguments *arguments);
// Has the referee hear a file of inputs. Returns false after reporting an error.
bool way_back_resume(Table *table, const Source *inputs);
