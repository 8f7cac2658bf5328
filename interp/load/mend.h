// Makes a draft of a file that departs from the schema, so that one run can go on to its other
// faults. A draft is never played.
#pragma once

#include "load/spec.h"

// The file with each misspelt key read as the one suggested, and without the details that are
// wrong. Raises `draft` to say which. NULL if too much of its meaning is in doubt.
const Yaml *mend_file(Arena *arena, const Yaml *root, SpecDraft *draft);
