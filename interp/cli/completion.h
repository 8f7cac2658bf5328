// Completion scripts for shells, made from the table of commands. A value's placeholder says what
// it may be: GAME and OTHER are games, FILE is a file and DIR a folder.
#pragma once

#include "base/text.h"

void completion_write_bash(Text *out);
void completion_write_zsh(Text *out);
void completion_write_fish(Text *out);
