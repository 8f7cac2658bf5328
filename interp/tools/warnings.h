// Finds what is probably not meant in a game that loads. Loading a game does none of this.
#pragma once

#include "tools/session.h"

// Reports warnings, and leaves the session's match anywhere. Each is either proved from the rules
// or met in seeded play.
void warnings_run(Session *session);
