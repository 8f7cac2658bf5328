#include "tools/variant.h"

#include "load/lookup.h"

#include <ctype.h>
#include <string.h>

enum { LONGEST_TAG = 255 };

typedef struct Finder {
    Arena arena;
    Diagnostics unheard; // about files that may have nothing to do with the game
    const Yaml *hints;
    const Location *user;
    Names names;
    const char *key; // of the tag
} Finder;

static const Yaml *read_hints(Arena *arena, Diagnostics *diagnostics) {
    return document_get(lookup_hints(arena, diagnostics), "variant-tags");
}

static const char *text_under(const Yaml *map, const char *key) {
    const Yaml *value = document_get(map, key);
    return value && value->kind == YAML_TEXT ? value->text : "";
}

// What is left of a name without its case, its punctuation and the word that most titles end with.
static const char *key_of(Finder *finder, const char *name, size_t length) {
    char *key = arena_alloc(&finder->arena, length + 1);
    size_t used = 0;
    for (size_t at = 0; at < length; at++)
        if (isalnum((unsigned char)name[at]) || (unsigned char)name[at] >= 0x80)
            key[used++] = (char)tolower((unsigned char)name[at]);
    const char *needless = text_under(finder->hints, "needless-word");
    if (used > strlen(needless) && strcmp(key + used - strlen(needless), needless) == 0)
        key[used - strlen(needless)] = '\0';
    return key;
}

static bool fits(Finder *finder, const char *name, size_t length) {
    return strcmp(key_of(finder, name, length), finder->key) == 0;
}

static const Location *locate(Finder *finder, const char *name) {
    Locations all = lookup_all(&finder->arena, name, finder->user);
    for (int i = 0; i < all.count; i++)
        if (!all.items[i]->embedded || lookup_embedded_role(all.items[i]->embedded) == ROLE_GAME)
            return all.items[i];
    return NULL;
}

static bool has_title(Finder *finder, const Location *location, const char *exactly) {
    Arena arena = {0};
    const Source *source = lookup_read(&arena, location, (Span){0}, &finder->unheard);
    const char *title =
        text_under(source ? document_parse(&arena, source, &finder->unheard) : NULL, "name");
    bool has = exactly ? strcmp(title, exactly) == 0 : fits(finder, title, strlen(title));
    arena_free(&arena);
    return has;
}

static const Location *by_alias(Finder *finder) {
    const Yaml *games = document_get(finder->hints, "games");
    for (int i = 0; games && i < games->keys.count; i++)
        for (const char *at = games->items.items[i]->text; *(at += strspn(at, ", "));
             at += strcspn(at, ","))
            if (fits(finder, at, strcspn(at, ",")))
                return lookup_embedded(&finder->arena, "rules", games->keys.items[i]->text);
    return NULL;
}

// A bundled game's exact title is what is written for it, so a file of a like name cannot take it.
static const Location *by_name(Finder *finder, const char *tag) {
    for (int i = 0; i < finder->names.count; i++) {
        const char *name = finder->names.items[i];
        if (!fits(finder, name, strlen(name)))
            continue;
        const Location *bundled = lookup_embedded(&finder->arena, "rules", name);
        return bundled && has_title(finder, bundled, tag) ? bundled : locate(finder, name);
    }
    return NULL;
}

static const Location *by_title(Finder *finder) {
    for (int i = 0; i < finder->names.count; i++) {
        const Location *location = locate(finder, finder->names.items[i]);
        if (location && has_title(finder, location, NULL))
            return location;
    }
    return NULL;
}

// A tag never leads out of the folders that are searched: of a path, only the name counts.
static const Location *search(Finder *finder, const char *tag) {
    const char *name = lookup_name(&finder->arena, tag);
    const Location *found = lookup_is_path(name) ? NULL : locate(finder, name);
    if (found)
        return found;
    finder->names = lookup_names(&finder->arena, ROLE_GAME, finder->user);
    finder->key = key_of(finder, tag, strlen(tag));
    found = by_name(finder, tag);
    found = found ? found : by_alias(finder);
    return found || !*finder->key ? found : by_title(finder);
}

static void refuse(const Finder *finder, const PgnGame *game, const PgnTag *tag, Diagnostics *all) {
    int listed = all->list.count;
    Diagnostic *error = report_error(all, "unknown-variant", pgn_span(game, tag->start, tag->end),
                                     "No rules are known for the variant `%s`.", tag->value);
    report_hint(all, error,
                "Give them with `--game`, or put their file beside this one or in ROOKERY_PATH.");
    if (finder->names.count > 0 && strlen(tag->value) <= LONGEST_TAG)
        report_suggestion(all, error, finder->key, finder->names.items, finder->names.count);
    pgn_place_diagnostics(game, all, listed);
}

bool variant_find(const PgnGame *game, const char *path, Text *name, Diagnostics *diagnostics) {
    const PgnTag *tag = pgn_tag(game, "Variant");
    Finder finder = {0};
    finder.hints = read_hints(&finder.arena, &finder.unheard);
    finder.user = &(Location){.path = path ? path : ""};
    const char *found = text_under(finder.hints, "usual");
    if (tag && tag->value[strspn(tag->value, " ?-")]) {
        const Location *location =
            strlen(tag->value) > LONGEST_TAG ? NULL : search(&finder, tag->value);
        found = NULL;
        if (location)
            found = location->embedded ? location->embedded->name : location->path;
    }
    if (found)
        text_append(name, found);
    else if (tag)
        refuse(&finder, game, tag, diagnostics);
    diagnostics_free(&finder.unheard);
    arena_free(&finder.arena);
    return found != NULL;
}

// A user's file may keep the title of the game that it was copied from, so it goes by its name.
void variant_write_tag(const char *name, const Rules *rules, Text *out) {
    Arena arena = {0};
    Diagnostics unheard = {0};
    Locations all = lookup_all(&arena, name, NULL);
    if (all.count == 0 || !all.items[0]->embedded)
        text_append(out, lookup_name(&arena, name));
    else if (strcmp(name, text_under(read_hints(&arena, &unheard), "usual")) != 0)
        text_append(out, rules->name);
    diagnostics_free(&unheard);
    arena_free(&arena);
}
