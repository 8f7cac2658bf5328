// The making of one variant's rule file, and the family of variants that it belongs to.
#pragma once

#include "tools/import/design.h"
#include "tools/import/import.h"

typedef struct Member {
    const Section *section;
    const struct Member *parent; // NULL for the defaults, and where the parent is unknown
    const char *stem;            // its file's name, without `.yaml`
    bool has_file;               // that this run has written, or that is built in
} Member;

struct Importer {
    Arena arena;
    Catalogue catalogue;
    LIST(Member *) members; // the defaults, the built-in variants, and the file's sections
    int first;              // the first that is to be written
    const char *folder;     // with a final slash
    bool overwrites;
};

typedef struct Job {
    Arena *arena;
    const Importer *importer;
    const Member *member;
    const char *path;
    Diagnostics *diagnostics;
    Design *design;
} Job;

// A section of the file comes before a built-in variant of its name. NULL if there is neither.
const Member *import_find(const Importer *importer, const char *name);

// The file's text, which has been loaded and checked. NULL after reporting an error.
const char *job_make_text(const Job *job);
// Reports a reason that lies in no one option.
Diagnostic *job_refuse(const Job *job, Span span, const char *reason);
