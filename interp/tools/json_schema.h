// The loader's tables as a JSON Schema (draft-07), with which editors complete and check keys.
#pragma once

#include "base/diagnostic.h"

// Without memory, it sets `out->failed`.
void json_schema_write(Text *out, Diagnostics *diagnostics);
