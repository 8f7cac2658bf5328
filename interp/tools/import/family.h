// The variants that one run knows, each with its parent and the name of its file.
#pragma once

#include "tools/import/ini.h"

typedef struct Member {
    const Section *section;
    const struct Member *parent; // NULL for the defaults, and where the parent is unknown
    const char *stem;            // its file's name, without `.yaml`
    bool has_file;               // that this run has written, or that is built in
} Member;

// The defaults, then the built-in variants, then the file's sections.
typedef LIST(Member *) Family;

// Its parent is looked for among those added before it.
void family_add(Arena *arena, Family *family, const Section *section, bool has_file);
// A section of the file comes before a built-in variant of its name. NULL if there is neither.
const Member *family_find(const Family *family, const char *name);
// Why the member cannot have a file of its own name, or NULL if it can.
const char *family_name_fault(Arena *arena, const Family *family, const Member *member);
