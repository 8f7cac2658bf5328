// The sections of a variants.ini, as text.
#pragma once

#include "load/document.h"

typedef struct Assignment {
    const char *key;
    const Yaml *value; // text, unless it is a built-in variant's
    Span span;
    const struct Section *section;
} Assignment;

typedef struct Section {
    const char *name;
    const char *parent_name; // or NULL
    const char *about;       // the comment above it, or NULL
    Span span;
    LIST(Assignment) assignments; // with distinct keys
    bool built_in;
    Span fault;             // its first line that cannot be read, if any
    const char *fault_text; // or NULL
} Section;

typedef LIST(Section *) Sections;

// Returns false after reporting an error that belongs to no section.
bool ini_read(Arena *arena, const Source *source, Sections *sections, Diagnostics *diagnostics);
// NULL if the section does not set it.
const Assignment *ini_find(const Section *section, const char *key);
