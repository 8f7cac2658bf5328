// Turns the variants of a Fairy-Stockfish variants.ini into rule files.
#pragma once

#include "base/diagnostic.h"

typedef struct Importer Importer;

// `path` is NULL for the engine's defaults and built-in variants, which make fairy/. The files go
// in `folder`, which is made if need be. Returns NULL after reporting an error.
Importer *import_open(const char *path, const char *folder, bool overwrites,
                      Diagnostics *diagnostics);
int import_count(const Importer *importer);
// Writes one variant; ask for each in turn. Returns the file's path, which lasts until the importer
// is closed, or NULL after reporting an error.
const char *import_write(Importer *importer, int index, Diagnostics *diagnostics);
void import_close(Importer *importer);
