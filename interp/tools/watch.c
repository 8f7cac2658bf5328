#include "tools/watch.h"

#include "base/limits.h"
#include "base/random.h"

#include <sys/stat.h>

#ifdef __APPLE__
#define st_mtim st_mtimespec
#define st_ctim st_ctimespec
#endif

enum { CALM_POLLS = 2 };

static uint64_t digest_file(uint64_t digest, const Location *place) {
    struct stat status;
    if (place->embedded || stat(place->path, &status) != 0)
        return random_mix(digest);
    const int64_t facts[] = {(int64_t)status.st_ino, status.st_size,        status.st_mtim.tv_sec,
                             status.st_mtim.tv_nsec, status.st_ctim.tv_sec, status.st_ctim.tv_nsec};
    for (int i = 0; i < COUNT_OF(facts); i++)
        digest = random_mix(digest ^ (uint64_t)facts[i]);
    return digest;
}

static uint64_t digest_files(uint64_t digest, Locations places) {
    for (int i = 0; i < places.count; i++)
        digest = digest_file(digest, places.items[i]);
    return random_mix(digest);
}

static void add_name(Watch *watch, const char *wanted, const Location *user);

// One name, a list, or a map from names to arguments. Any other form is the loader's to refuse.
static void add_names(Watch *watch, const Yaml *value, const Location *user) {
    if (!value)
        return;
    if (value->kind == YAML_TEXT)
        add_name(watch, arena_strdup(&watch->arena, value->text), user);
    for (int i = 0; i < value->items.count; i++)
        add_names(watch, value->kind == YAML_MAP ? value->keys.items[i] : value->items.items[i],
                  user);
}

static void add_file(Watch *watch, const Location *place) {
    if (!place->on_disk || watch->read.count >= MAX_FILES)
        return;
    for (int i = 0; i < watch->read.count; i++)
        if (lookup_same(watch->read.items[i], place))
            return;
    LIST_PUSH(&watch->arena, watch->read, place);
    Arena arena = {0};
    Diagnostics unheard = {0};
    const Source *source = lookup_read(&arena, place, (Span){0}, &unheard);
    const Yaml *root = source ? document_parse(&arena, source, &unheard) : NULL;
    diagnostics_free(&unheard);
    add_names(watch, document_get(root, "extends"), place);
    add_names(watch, document_get(root, "use"), place);
    arena_free(&arena);
}

static void add_name(Watch *watch, const char *wanted, const Location *user) {
    if (watch->names.count >= MAX_MAP_KEYS)
        return;
    Locations places = lookup_all(&watch->arena, wanted, user);
    LIST_PUSH(&watch->arena, watch->names, ((Watched){wanted, user}));
    watch->first = watch->latest = digest_files(watch->first, places);
    for (int i = 0; i < places.count; i++)
        add_file(watch, places.items[i]);
}

void watch_add(Watch *watch, const char *name) {
    add_name(watch, arena_strdup(&watch->arena, name), NULL);
}

bool watch_changed(Watch *watch) {
    Arena arena = {0};
    uint64_t digest = 0;
    for (int i = 0; i < watch->names.count; i++) {
        const Watched *name = &watch->names.items[i];
        digest = digest_files(digest, lookup_all(&arena, name->wanted, name->user));
    }
    arena_free(&arena);
    if (digest != watch->latest)
        watch->calm_polls = 0;
    else if (watch->calm_polls < CALM_POLLS)
        watch->calm_polls++;
    watch->latest = digest;
    return digest != watch->first && watch->calm_polls == CALM_POLLS;
}

void watch_free(Watch *watch) {
    arena_free(&watch->arena);
    *watch = (Watch){0};
}
