// Diagnostics as JSON, for editors and scripts.
#pragma once

#include "base/diagnostic.h"

#include <jansson.h>

// JSON's null for NULL. Text that is not UTF-8 has its bytes spelt out.
json_t *text_to_json(const char *text);
// One that has no place of its own is put to `game`. Returns NULL if memory runs out.
json_t *diagnostic_to_json(const Diagnostic *diagnostic, const char *game);
