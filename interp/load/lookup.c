#include "load/lookup.h"

#include "base/guard.h"
#include "base/limits.h"
#include "load/imported.h"

#include <dirent.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

static const char hints[] = "hints"; // lies in stdlib/, but is no module

enum { MOST_NAMES = 2000 }; // suggestions are not worth reading a larger folder for

static size_t stem_length(const char *path) {
    const char *dot = strrchr(path, '.');
    bool has_extension = dot && (strcasecmp(dot, ".yaml") == 0 || strcasecmp(dot, ".yml") == 0);
    return has_extension ? (size_t)(dot - path) : strlen(path);
}

static const char *without_folder(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

bool lookup_is_path(const char *wanted) {
    return strchr(wanted, '/') || wanted[stem_length(wanted)];
}

const char *lookup_name(Arena *arena, const char *wanted) {
    const char *name = without_folder(wanted);
    return arena_strndup(arena, name, stem_length(name));
}

const Location *lookup_path(Arena *arena, const char *path) {
    Location *location = ARENA_NEW(arena, Location);
    location->path = arena_strdup(arena, path);
    struct stat status;
    if (stat(path, &status) == 0)
        *location = (Location){location->path, NULL, true, status.st_dev, status.st_ino};
    return location;
}

static const Location *among(Arena *arena, const EmbeddedFile *files, const char *folder,
                             const char *name) {
    for (const EmbeddedFile *file = files; file->name; file++) {
        if (strcmp(file->folder, folder) == 0 && strcmp(file->name, name) == 0) {
            Location *location = ARENA_NEW(arena, Location);
            location->path = arena_printf(arena, "%s/%s.yaml", folder, name);
            location->embedded = file;
            return location;
        }
    }
    return NULL;
}

const Location *lookup_embedded(Arena *arena, const char *folder, const char *name) {
    return among(arena, embedded_files, folder, name);
}

const Location *lookup_import(Arena *arena, const char *folder, const char *name) {
    return among(arena, import_files, folder, name);
}

bool lookup_same(const Location *a, const Location *b) {
    if (a->on_disk && b->on_disk)
        return a->device == b->device && a->inode == b->inode;
    return a == b || (a->embedded && a->embedded == b->embedded);
}

Role lookup_embedded_role(const EmbeddedFile *file) {
    if (strcmp(file->folder, "fairy") == 0) // it has both
        return strstr(file->text, "\nextends:") || strstr(file->text, "\nsetup:") ? ROLE_GAME
                                                                                  : ROLE_MODULE;
    return strcmp(file->folder, "rules") == 0 ? ROLE_GAME : ROLE_MODULE;
}

// Folders are prefixes: empty, or ending in a slash.
static const char *folder_of(Arena *arena, const Location *user) {
    if (!user || user->embedded)
        return "";
    return arena_strndup(arena, user->path, (size_t)(without_folder(user->path) - user->path));
}

static Names searched_folders(Arena *arena, const Location *user) {
    Names folders = {0};
    if (user && !user->embedded)
        LIST_PUSH(arena, folders, folder_of(arena, user));
    for (const char *rest = getenv("ROOKERY_PATH"); rest && *rest; rest += *rest == ':') {
        int length = (int)strcspn(rest, ":");
        if (length > 0)
            LIST_PUSH(
                arena, folders,
                arena_printf(arena, "%.*s%s", length, rest, rest[length - 1] == '/' ? "" : "/"));
        rest += length;
    }
    return folders;
}

static void offer(Arena *arena, Locations *found, const Location *location, const Location *user) {
    if (location && (location->on_disk || location->embedded) &&
        !(user && lookup_same(location, user)))
        LIST_PUSH(arena, *found, location);
}

static const Location *in_folder(Arena *arena, const char *folder, const char *name) {
    return lookup_path(arena, arena_printf(arena, "%s%s.yaml", folder, name));
}

Locations lookup_all(Arena *arena, const char *wanted, const Location *user) {
    static const char *const embedded_folders[] = {"rules", "stdlib", "pieces"};
    Locations found = {0};
    if (lookup_is_path(wanted)) {
        const char *folder = wanted[0] == '/' ? "" : folder_of(arena, user);
        LIST_PUSH(arena, found, lookup_path(arena, arena_printf(arena, "%s%s", folder, wanted)));
        return found;
    }
    if (user && user->embedded)
        offer(arena, &found, lookup_embedded(arena, user->embedded->folder, wanted), user);
    Names folders = searched_folders(arena, user);
    for (int i = 0; i < folders.count; i++)
        offer(arena, &found, in_folder(arena, folders.items[i], wanted), user);
    for (int i = 0; i < COUNT_OF(embedded_folders) && strcmp(wanted, hints) != 0; i++)
        offer(arena, &found, lookup_embedded(arena, embedded_folders[i], wanted), user);
    // Last, so that a bundled name means the same in whatever folder the command is given.
    if (!user)
        offer(arena, &found, in_folder(arena, "", wanted), user);
    if (!found.count || (user && !user->embedded))
        offer(arena, &found, lookup_import(arena, "fairy", wanted), user);
    return found;
}

const char *lookup_misnamed(Arena *arena, const char *wanted, const Location *user) {
    static const char *const endings[] = {".yaml.txt", ".yml", ".YAML", ".yaml.yaml", ".txt", ""};
    const char *folder = wanted[0] == '/' ? "" : folder_of(arena, user);
    for (int i = 0; i < COUNT_OF(endings); i++) {
        const char *path =
            arena_printf(arena, "%s%.*s%s", folder, (int)stem_length(wanted), wanted, endings[i]);
        struct stat status;
        // A file with no ending at all is more likely a program.
        bool is_file = stat(path, &status) == 0 && S_ISREG(status.st_mode) &&
                       (*endings[i] || strchr(without_folder(path), '.'));
        if (is_file && !(user && lookup_same(lookup_path(arena, path), user)))
            return path;
    }
    return NULL;
}

typedef struct Listing {
    Arena *arena;
    DIR *folder;
    const char *own_file; // not worth suggesting to itself
    Names names;
} Listing;

static void add_name(Listing *listing, const char *name) {
    for (int i = 0; i < listing->names.count; i++)
        if (strcmp(listing->names.items[i], name) == 0)
            return;
    LIST_PUSH(listing->arena, listing->names, name);
}

static void read_folder(void *context) {
    Listing *listing = context;
    for (const struct dirent *entry = readdir(listing->folder);
         entry && listing->names.count < MOST_NAMES; entry = readdir(listing->folder)) {
        const char *file = entry->d_name;
        if (strcmp(file + stem_length(file), ".yaml") == 0 && strcmp(file, listing->own_file) != 0)
            add_name(listing, lookup_name(listing->arena, file));
    }
}

static void close_folder(void *context) {
    closedir(((Listing *)context)->folder);
}

static int compare_names(const void *a, const void *b) {
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

Names lookup_names(Arena *arena, Role role, const Location *user) {
    Listing listing = {.arena = arena, .own_file = user ? without_folder(user->path) : ""};
    for (int i = 0; i < embedded_file_count; i++)
        if (lookup_embedded_role(&embedded_files[i]) == role &&
            strcmp(embedded_files[i].name, hints) != 0)
            add_name(&listing, embedded_files[i].name);
    Names folders = searched_folders(arena, user);
    for (int i = 0; i < folders.count; i++) {
        listing.folder = opendir(*folders.items[i] ? folders.items[i] : ".");
        if (listing.folder)
            guard_run(arena, read_folder, close_folder, &listing);
    }
    if (listing.names.count)
        qsort((void *)listing.names.items, (size_t)listing.names.count, sizeof(const char *),
              compare_names);
    return listing.names;
}

const Source *lookup_read(Arena *arena, const Location *location, Span wanted_at,
                          Diagnostics *diagnostics) {
    if (!location->embedded)
        return library_read_file(arena, location->path, MAX_FILE_BYTES, wanted_at, diagnostics);
    Source *source = ARENA_NEW(arena, Source);
    *source =
        (Source){location->path, location->embedded->text, location->embedded->length, wanted_at};
    return source;
}

const Yaml *lookup_hints(Arena *arena, Diagnostics *diagnostics) {
    const Location *location = lookup_embedded(arena, "stdlib", hints);
    const Source *source = location ? lookup_read(arena, location, (Span){0}, diagnostics) : NULL;
    return source ? document_parse(arena, source, diagnostics) : NULL;
}
