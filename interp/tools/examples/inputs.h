// An example's `inputs` and `events`: what players type to the referee, and how it answers.
#pragma once

#include "tools/session.h"

// Gives the inputs to a referee of the session's present position, and sets how the game then
// stands. Returns false after reporting the first that does not have its event.
bool example_hear_inputs(Session *session, const Yaml *example, Outcome *outcome);
