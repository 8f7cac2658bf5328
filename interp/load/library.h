// The text of files: those built into the program, and those that people save.
#pragma once

#include "base/diagnostic.h"

typedef struct EmbeddedFile {
    const char *folder; // "rules", "pieces" or "stdlib"
    const char *name;   // without folder and ".yaml"
    const char *text;
    int length;
} EmbeddedFile;

// Sorted by folder, then name. The build generates them.
extern const EmbeddedFile embedded_files[];
extern const int embedded_file_count;

// Reads a file that a person saved, as UTF-8 without a byte-order mark. `most_bytes` bounds it.
// It warns if it must guess the encoding. Returns NULL after reporting an error at `wanted_at`.
const Source *library_read_file(Arena *arena, const char *path, int most_bytes, Span wanted_at,
                                Diagnostics *diagnostics);

// Whether a source is UTF-8 with no NUL. If not, reports the first fault.
bool library_check_text(const Source *source, Diagnostics *diagnostics);
// The length of the UTF-8 byte-order mark that starts a text, or 0.
int library_mark_length(const char *text);
