// The making of one variant's rule file.
#pragma once

#include "tools/import/design.h"
#include "tools/import/family.h"

typedef struct Job {
    Arena *arena;
    const Family *family;
    const Member *member;
    const char *path;
    Diagnostics *diagnostics;
    Design *design;
} Job;

// The file's text, which has been loaded and checked. NULL after reporting an error.
const char *job_make_text(const Job *job);
// Reports a reason that lies in no one option.
Diagnostic *job_refuse(const Job *job, Span span, const char *reason);
