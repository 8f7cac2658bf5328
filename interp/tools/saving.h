// Writes a file so that, whatever happens meanwhile, it holds all the old text or all the new.
#pragma once

#include "load/spec.h"

// A file that is there keeps its mode, and a link to one stays a link. A device or a pipe is simply
// written to. Returns false after reporting an error.
bool saving_write(const char *path, const char *bytes, size_t length, Diagnostics *diagnostics);
// The same, in a file that only its owner can read.
bool saving_write_secret(const char *path, const Text *contents, Diagnostics *diagnostics);
// Writes rookery-game-N.ENDING, with a new N, in the working folder or else in a temporary one.
// Sets `path`, and reports nothing.
bool saving_write_new(const Text *contents, const char *ending, bool is_secret, Text *path);

// Whether both name one plain file. Either may be NULL.
bool saving_would_replace(const char *path, const char *other);
// A slip of the shell's completion must not cost a designer his game.
bool saving_would_replace_rules(const char *path, const Spec *spec);
