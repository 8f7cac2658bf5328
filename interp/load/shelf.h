// The rule files of one load: each is found, read and checked once.
#pragma once

#include "load/document.h"
#include "load/lookup.h"
#include "load/spec.h"

typedef struct Volume {
    const Location *location;
    Source *source;
    const Yaml *root;
    Role role;
    bool broken; // its errors have been reported
    bool mended; // so have these, and `root` is a draft
    bool begun;  // its merging has
} Volume;

typedef struct Shelf {
    Arena *arena;
    Diagnostics *diagnostics;
    LIST(Volume *) volumes;
    bool mends; // whether to make drafts
    SpecDraft draft;
    int mended_errors;
} Shelf;

typedef struct Request {
    const char *wanted; // a name or a path
    Role role;
    const Location *user; // NULL for the command line
    Span at;
} Request;

// `source` is NULL to read it from the location.
Volume *shelf_open(Shelf *shelf, const Location *location, const Source *source, Span wanted_at);
// The first file of that name that has the role or is broken. Failing that, one of the other role,
// or NULL.
Volume *shelf_find(Shelf *shelf, const Request *request);
// Whether what was found can be merged. If not, an error has been reported.
bool shelf_accept(Shelf *shelf, const Request *request, const Volume *found);
