// The answers of `why` and `eval` as JSON. Both return NULL without memory.
#pragma once

#include "tools/evaluation.h"
#include "tools/why.h"

#include <jansson.h>

json_t *why_to_json(const Rules *rules, const Why *why);
json_t *evaluation_to_json(const Rules *rules, const Evaluation *evaluation);
