// The places in which a game or a module of some name may be.
#pragma once

#include "load/document.h"
#include "load/library.h"

#include <sys/types.h>

typedef enum Role { ROLE_GAME, ROLE_MODULE } Role;

typedef struct Location {
    const char *path;             // as shown: "stdlib/name.yaml" for an embedded file
    const EmbeddedFile *embedded; // or NULL
    bool on_disk;                 // then `device` and `inode` tell it from every other file
    dev_t device;
    ino_t inode;
} Location;

typedef LIST(const Location *) Locations;
typedef LIST(const char *) Names;

// Whether `wanted` names a file outright: it has a folder or an extension.
bool lookup_is_path(const char *wanted);
// Without folder and extension.
const char *lookup_name(Arena *arena, const char *wanted);

const Location *lookup_path(Arena *arena, const char *path);
// NULL if there is no such file.
const Location *lookup_embedded(Arena *arena, const char *folder, const char *name);
// What `wanted` may mean to the file `user` (NULL for the command line), best first. A path means
// one place, whether or not a file is there; a name means files that exist, of either role.
Locations lookup_all(Arena *arena, const char *wanted, const Location *user);
// The path of a file that would be `wanted` but for its ending, such as `.yaml.txt`; or NULL.
const char *lookup_misnamed(Arena *arena, const char *wanted, const Location *user);
// The names that `user` could have written, for suggestions.
Names lookup_names(Arena *arena, Role role, const Location *user);

bool lookup_same(const Location *a, const Location *b);
Role lookup_embedded_role(const EmbeddedFile *file);
// Returns NULL after reporting an error.
const Source *lookup_read(Arena *arena, const Location *location, Span wanted_at,
                          Diagnostics *diagnostics);
// stdlib/hints.yaml: what the program must say about games that it does not know. May be NULL.
const Yaml *lookup_hints(Arena *arena, Diagnostics *diagnostics);
