// What the files that speak UCI share.
#pragma once

#include "cli/engine/player.h"

typedef struct Uci {
    Player *player;
    Text variant, rule_file; // as they were set; the file, if there is one, comes first
    bool shuffled;
    bool quits;
} Uci;

// Each takes what follows its command's name, and returns false after reporting an error.
bool uci_go(Uci *uci, const char *rest);
bool uci_set_option(Uci *uci, const char *rest);

void uci_list_options(Uci *uci);
// Sends the error that has been reported.
void uci_complain(Uci *uci);
