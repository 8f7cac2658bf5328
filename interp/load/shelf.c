#include "load/shelf.h"

#include "base/suggest.h"
#include "load/aliases.h"
#include "load/mend.h"
#include "load/schema.h"

#include <string.h>

static const Yaml *key_among(const Yaml *root, const char *const *names, int count) {
    for (int i = 0; i < root->keys.count; i++)
        for (int j = 0; j < count; j++)
            if (strcmp(root->keys.items[i]->text, names[j]) == 0)
                return root->keys.items[i];
    return NULL;
}

static const Yaml *key_of_a_game(const Yaml *root) {
    static const char *const names[] = {"extends", "setup", "board"};
    return key_among(root, names, COUNT_OF(names));
}

static const Yaml *key_of_a_module(const Yaml *root) {
    static const char *const names[] = {"params"};
    return key_among(root, names, COUNT_OF(names));
}

static bool settle_role(Volume *volume, Diagnostics *all) {
    const Yaml *of_game = key_of_a_game(volume->root), *of_module = key_of_a_module(volume->root);
    volume->role = of_game ? ROLE_GAME : ROLE_MODULE;
    if (!of_game || !of_module)
        return true;
    Diagnostic *error =
        report_error(all, "game-or-module", of_module->span,
                     "Only a module has `params`, and only a game has `%s`.", of_game->text);
    report_note(all, error, of_game->span, "This makes the file a game.");
    report_hint(all, error,
                "A game names its values under `define`; a module leaves the board to the game.");
    return false;
}

static bool check_or_mend(Shelf *shelf, Volume *volume) {
    Diagnostics *all = shelf->diagnostics;
    int errors = all->errors;
    if (schema_check(shelf->arena, volume->root, all))
        return true;
    const Yaml *draft = shelf->mends ? mend_file(shelf->arena, volume->root, &shelf->draft) : NULL;
    if (!draft)
        return false;
    volume->root = draft;
    volume->mended = true;
    shelf->mended_errors += all->errors - errors;
    return true;
}

static Source *copy_of(Arena *arena, const Source *source) {
    if (!source)
        return NULL;
    Source *copy = ARENA_NEW(arena, Source);
    *copy = *source;
    return copy;
}

Volume *shelf_open(Shelf *shelf, const Location *location, const Source *source, Span wanted_at) {
    for (int i = 0; i < shelf->volumes.count; i++)
        if (lookup_same(shelf->volumes.items[i]->location, location))
            return shelf->volumes.items[i];
    Arena *arena = shelf->arena;
    Diagnostics *all = shelf->diagnostics;
    Volume *volume = ARENA_NEW(arena, Volume);
    volume->location = location;
    volume->source = copy_of(arena, source ? source : lookup_read(arena, location, wanted_at, all));
    if (volume->source && (location->embedded || !schema_refuse_newer(arena, volume->source, all)))
        volume->root = document_parse(arena, volume->source, all);
    volume->broken = !volume->root || !check_or_mend(shelf, volume) || !settle_role(volume, all);
    if (volume->source)
        LIST_PUSH(arena, shelf->volumes, volume);
    return volume;
}

static void hint_at_path(Shelf *shelf, const Request *request, Diagnostic *error) {
    Arena *arena = shelf->arena;
    Diagnostics *all = shelf->diagnostics;
    const char *name = lookup_name(arena, request->wanted);
    const char *misnamed = lookup_misnamed(arena, request->wanted, request->user);
    Names names = lookup_names(arena, request->role, request->user);
    const char *meant = suggest_nearest(name, names.items, names.count);
    for (int i = 0; i < names.count; i++)
        if (strcmp(names.items[i], name) == 0)
            meant = name;
    if (misnamed)
        report_hint(all, error, "There is a file %s: rename it%s.", misnamed,
                    lookup_is_path(misnamed) ? ", or name it in full" : " to end in `.yaml`");
    else if (meant)
        report_hint(all, error, "Did you mean `%s`, with no folder and no `.yaml`?", meant);
    else if (request->user)
        report_hint(all, error, "A path starts from the folder of the file that it is written in.");
}

// A game and a module may share a name, as a game often does with its new piece.
Volume *shelf_find(Shelf *shelf, const Request *request) {
    Locations places = lookup_all(shelf->arena, request->wanted, request->user);
    for (int i = 0; i < places.count; i++) {
        const Location *place = places.items[i];
        if (place->embedded && lookup_embedded_role(place->embedded) != request->role)
            continue;
        Diagnostics *all = shelf->diagnostics;
        int first = all->list.count;
        Volume *volume = shelf_open(shelf, place, NULL, request->at);
        if (!place->embedded && !place->on_disk && first < all->list.count)
            hint_at_path(shelf, request, all->list.items[first]);
        if (volume->broken || volume->mended || volume->role == request->role)
            return volume;
    }
    return places.count ? shelf_open(shelf, places.items[0], NULL, request->at) : NULL;
}

static void refuse_unknown(Shelf *shelf, const Request *request) {
    Diagnostics *all = shelf->diagnostics;
    bool game = request->role == ROLE_GAME;
    Diagnostic *error =
        report_error(all, game ? "unknown-game" : "unknown-module", request->at,
                     "There is no %s called `%s`.", game ? "game" : "module", request->wanted);
    if (!error)
        return;
    const char *misnamed = lookup_misnamed(shelf->arena, request->wanted, request->user);
    if (misnamed) {
        report_hint(all, error, "There is a file %s: rename it to end in `.yaml`.", misnamed);
        return;
    }
    if (!game && strchr(request->wanted, ',')) {
        report_hint(all, error, "Write several as a list: `[%s]`.", request->wanted);
        return;
    }
    const char *pieces = aliases_resolve(shelf->arena, request->wanted, all);
    if (*pieces && !(game && request->user)) {
        report_hint(all, error, "The piece of that name is bundled as %s.", pieces);
        return;
    }
    Names names = lookup_names(shelf->arena, request->role, request->user);
    report_suggestion(all, error, request->wanted, names.items, names.count);
    if (!error->hint)
        report_hint(all, error,
                    "`rookery list` shows what is bundled; name a file of your own by its path.");
}

static void refuse_role(Diagnostics *all, const Request *request, const Volume *found) {
    if (request->role == ROLE_MODULE) {
        const Yaml *key = key_of_a_game(found->root);
        Diagnostic *error =
            report_error(all, "game-or-module", request->at,
                         "`%s` is a game, but `use` takes modules.", request->wanted);
        report_note(all, error, key->span, "A module cannot have `%s`.", key->text);
        report_hint(all, error, "To start from that game, write `extends: %s`.", request->wanted);
    } else if (found->location->embedded || key_of_a_module(found->root)) {
        report_hint(all,
                    report_error(all, "game-or-module", request->at,
                                 "`%s` is a module, not a game.", request->wanted),
                    "A game brings it in with `use: [%s]`.", request->wanted);
    } else {
        Span top = found->root->keys.items[0]->span;
        report_hint(all,
                    report_error(all, "game-or-module", request->user ? request->at : top,
                                 "`%s` is not a game: it has neither `extends` nor `setup`.",
                                 request->wanted),
                    "Give it one of them; or, if it is a module, name it under `use` in a game.");
    }
}

bool shelf_accept(Shelf *shelf, const Request *request, const Volume *found) {
    if (!found)
        refuse_unknown(shelf, request);
    else if (!found->broken && !found->mended && found->role != request->role)
        refuse_role(shelf->diagnostics, request, found);
    return found && !found->broken && found->role == request->role;
}
