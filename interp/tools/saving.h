// Writes a file so that, whatever happens meanwhile, it holds all the old text or all the new.
#pragma once

#include "base/diagnostic.h"

// A file that is there keeps its mode, and a link to one stays a link. A device or a pipe is simply
// written to. Returns false after reporting an error.
bool saving_write(const char *path, const char *bytes, size_t length, Diagnostics *diagnostics);
