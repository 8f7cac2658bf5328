// What an example says of moves, checked in the session's present position. Failures are reported.
#pragma once

#include "tools/session.h"

// Each takes the value under the key that it is named for.
void example_check_legal(Session *session, const Yaml *list);
void example_check_only(Session *session, const Yaml *list);
void example_check_illegal(Session *session, const Yaml *moves);
