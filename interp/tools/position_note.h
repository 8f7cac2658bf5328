// Shows a position within a diagnostic.
#pragma once

#include "tools/session.h"

// Adds the match's present position as notes: its FEN, then its board in plain letters.
void position_note(Session *session, Diagnostic *diagnostic);
