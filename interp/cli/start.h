// `--start` and `--seed`: which of a game's numbered starts a command begins from, and its dice.
#pragma once

#include "cli/command.h"
#include "tools/session.h"

// Reports a misuse of the two options that shows without loading the game.
bool start_check_usage(const Arguments *arguments, Diagnostics *diagnostics);
uint64_t start_given_or_fresh_seed(const Arguments *arguments);
// What decided the dice in the match's first position.
uint64_t start_seed(const Session *session);
// Once that position is read, reports a seed in its FEN that overrode --seed.
bool start_check_seed(Session *session, const Arguments *arguments);
// Seeds the dice. Makes the start that --start names, if it is given, the session's set-up.
bool start_choose(Session *session, const Arguments *arguments);
