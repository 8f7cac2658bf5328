// The PCRE2 patterns of `notation`.
#pragma once

#include "lang/checker.h"

// Compiles `reads`, and warns of slips in it and in its `as`. NULL after reporting an error.
const void *check_pattern(Checker *checker, const Yaml *reads, const Yaml *as);
