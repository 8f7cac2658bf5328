// Finds the men to point out after a move, from the entry of `notation` that gives it a mark.
#pragma once

#include "tools/session.h"

// The men that make the last move's mark apply, where they now stand; none if it has no mark.
Squares alarm_squares(Session *session);
