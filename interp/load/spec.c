// Follows `extends` and `use`, and has each file merged in its turn.
#include "load/spec.h"

#include "base/limits.h"
#include "load/merge.h"
#include "load/shelf.h"

#include <string.h>

static const char prelude[] = "prelude";

typedef struct Loader {
    Arena *arena;
    Diagnostics *diagnostics;
    Spec *spec;
    Shelf shelf;
    const SpecFile *chain[MAX_FILE_CHAIN]; // the files being merged, each named by the one before
    int depth;
    int begun; // files whose merging has begun
} Loader;

static SpecFile *load_file(Loader *loader, Volume *volume, const char *module, Span wanted_at);

static Merger merger_for(const Loader *loader, const SpecFile *file) {
    return (Merger){loader->arena, file, loader->diagnostics};
}

static Module *find_module(const Spec *spec, const char *name) {
    for (int i = 0; i < spec->modules.count; i++)
        if (strcmp(spec->modules.items[i]->name, name) == 0)
            return spec->modules.items[i];
    return NULL;
}

static void refuse_namesake(Loader *loader, const Volume *volume, const SpecFile *first, Span at) {
    Diagnostics *all = loader->diagnostics;
    Diagnostic *error =
        report_error(all, "duplicate-module", at, "%s and %s cannot both be the module `%s`.",
                     volume->source->name, first->source->name, first->module);
    if (first->wanted_at.source)
        report_note(all, error, first->wanted_at, "The other is brought in here.");
    report_hint(all, error, "Give your file another name.");
}

static bool start_module(Loader *loader, Volume *volume, const char *name, Span at) {
    for (int i = 0; i < loader->depth; i++) {
        const SpecFile *user = loader->chain[i];
        if (user->module && strcmp(user->module, name) == 0 &&
            !lookup_same(user->location, volume->location)) {
            refuse_namesake(loader, volume, user, at);
            return false;
        }
    }
    const SpecFile *file = load_file(loader, volume, name, at);
    if (!file)
        return false;
    Module *module = find_module(loader->spec, name);
    if (!module) {
        module = ARENA_NEW(loader->arena, Module);
        LIST_PUSH(loader->arena, loader->spec->modules, module);
    }
    Merger merger = merger_for(loader, file);
    *module = (Module){.name = name, .file = file, .params = merge_parameters(&merger)};
    return true;
}

static bool is_own_module(const Volume *found) {
    return found && !found->location->embedded &&
           (found->broken || found->mended || found->role == ROLE_MODULE);
}

// Makes sure that the module has been merged. A name that is known already means that module,
// unless it leads to another of the author's own files, which must not be passed over.
static bool bring_module(Loader *loader, const SpecFile *user, const Request *request,
                         const char *name) {
    const Module *known = find_module(loader->spec, name);
    Volume *found = shelf_find(&loader->shelf, request);
    bool means_known = known && !lookup_is_path(request->wanted) && !is_own_module(found);
    if (means_known)
        found = shelf_open(&loader->shelf, known->file->location, known->file->source, request->at);
    if (!shelf_accept(&loader->shelf, request, found))
        return false;
    if (!known || (known->removed_in && !user->module))
        return start_module(loader, found, name, request->at);
    // An exact copy is the same module, as when a bundled file is read from its folder.
    if (lookup_same(found->location, known->file->location) ||
        strcmp(found->source->text, known->file->source->text) == 0)
        return true;
    refuse_namesake(loader, found, known->file, request->at);
    return false;
}

static Module *use_module(Loader *loader, const SpecFile *user, const char *wanted, Span at) {
    Request request = {wanted, ROLE_MODULE, user->location, at};
    const char *name = lookup_name(loader->arena, wanted);
    return bring_module(loader, user, &request, name) ? find_module(loader->spec, name) : NULL;
}

static void refuse_unused(Loader *loader, const Yaml *key, const char *name) {
    Diagnostics *all = loader->diagnostics;
    const Spec *spec = loader->spec;
    Diagnostic *error = report_error(all, "nothing-to-remove", key->span,
                                     "No module `%s` is in use, so it cannot be removed.", name);
    for (int i = 0; error && i < spec->root->children.count; i++) {
        if (setting_get(spec->root->children.items[i], name)) {
            report_hint(all, error, "It stands under `%s`, so remove it there.",
                        spec->root->children.items[i]->name);
            return;
        }
    }
    Names names = {0};
    for (int i = 0; error && i < spec->modules.count; i++)
        if (!spec->modules.items[i]->removed_in &&
            spec->modules.items[i]->file != spec->files.items[0])
            LIST_PUSH(loader->arena, names, spec->modules.items[i]->name);
    report_suggestion(all, error, name, names.items, names.count);
}

static void remove_module(Loader *loader, const SpecFile *user, const Yaml *key) {
    Diagnostics *all = loader->diagnostics;
    const char *name = lookup_name(loader->arena, key->text);
    Module *module = find_module(loader->spec, name);
    Merger merger = merger_for(loader, user);
    if (!module)
        refuse_unused(loader, key, name);
    else if (strcmp(name, prelude) == 0)
        report_hint(
            all, report_error(all, "wrong-value", key->span, "The prelude is part of every game."),
            "Change or remove its entries one by one.");
    else if (!module->removed_in)
        merge_removal(&merger, loader->spec->root, module);
    else if (!user->module) // a module cannot know what else the game has removed
        report_hint(all,
                    report_error(all, "nothing-to-remove", key->span,
                                 "`%s` has been removed already, by %s.", name,
                                 module->removed_in->source->name),
                    "Delete this key.");
}

// Returns false if the module could not be merged.
static bool follow_use(Loader *loader, const SpecFile *user, const Yaml *key,
                       const Yaml *arguments) {
    if (arguments && document_is_remove(arguments)) {
        remove_module(loader, user, key);
        return true;
    }
    Module *module = use_module(loader, user, key->text, key->span);
    Merger merger = merger_for(loader, user);
    if (module)
        merge_arguments(&merger, module, arguments);
    return module != NULL;
}

static bool follow_uses(Loader *loader, const SpecFile *user, const Yaml *uses) {
    if (uses->kind == YAML_TEXT)
        return follow_use(loader, user, uses, NULL);
    bool complete = true;
    for (int i = 0; i < uses->items.count && loader->begun <= MAX_FILES; i++) {
        if (uses->kind == YAML_LIST)
            complete &= follow_uses(loader, user, uses->items.items[i]);
        else
            complete &= follow_use(loader, user, uses->keys.items[i], uses->items.items[i]);
    }
    return complete;
}

static const SpecFile *load_game(Loader *loader, const Request *request) {
    Volume *found = shelf_find(&loader->shelf, request);
    return shelf_accept(&loader->shelf, request, found)
               ? load_file(loader, found, NULL, request->at)
               : NULL;
}

static bool follow_links(Loader *loader, const SpecFile *file) {
    const Yaml *parent = document_get(file->root, "extends"),
               *uses = document_get(file->root, "use");
    if (parent &&
        !load_game(loader, &(Request){parent->text, ROLE_GAME, file->location, parent->span}))
        return false;
    return !uses || follow_uses(loader, file, uses);
}

static void refuse_cycle(Loader *loader, int first, Span at) {
    const char *verb = loader->chain[first]->module ? "uses" : "extends";
    const char *chain = arena_printf(loader->arena, "%s ", loader->chain[first]->source->name);
    for (int i = first + 1; i < loader->depth; i++)
        chain = arena_printf(loader->arena, "%s%s %s, which ", chain, verb,
                             loader->chain[i]->source->name);
    Diagnostic *error = report_error(loader->diagnostics, "file-cycle", at,
                                     "These files go round in a circle: %s%s %s.", chain, verb,
                                     loader->chain[first]->source->name);
    report_hint(loader->diagnostics, error, "%s",
                loader->chain[first]->module
                    ? "Take out one `use`; what the modules share can go in a module of its own."
                    : "One of them must extend another game, or give a `setup` of its own.");
}

static bool may_begin(Loader *loader, const Volume *volume, Span at) {
    for (int i = 0; i < loader->depth; i++) {
        if (lookup_same(loader->chain[i]->location, volume->location)) {
            refuse_cycle(loader, i, at);
            return false;
        }
    }
    if (loader->depth == MAX_FILE_CHAIN) {
        report_error(loader->diagnostics, "too-many-files", at,
                     "At most %d files may extend or use one another in a row.", MAX_FILE_CHAIN);
        return false;
    }
    if (++loader->begun > MAX_FILES)
        report_error(loader->diagnostics, "too-many-files", at,
                     "A game may be made of at most %d files.", MAX_FILES);
    return loader->begun <= MAX_FILES;
}

// A text with its name in brackets is one that a tool has made up, and no help to cite.
static bool is_made_up(const Source *source) {
    return source && source->name[0] == '(' && source->name[strlen(source->name) - 1] == ')';
}

// Returns NULL if the file could not be merged. Its own keys are then left out, since they would
// miss what they were meant to change.
static SpecFile *load_file(Loader *loader, Volume *volume, const char *module, Span wanted_at) {
    if (!may_begin(loader, volume, wanted_at))
        return NULL;
    // It may have been opened earlier, in the search for a namesake.
    if (!volume->begun)
        volume->source->wanted_at = is_made_up(wanted_at.source) ? (Span){0} : wanted_at;
    volume->begun = true;
    SpecFile *file = ARENA_NEW(loader->arena, SpecFile);
    *file = (SpecFile){.source = volume->source,
                       .root = volume->root,
                       .module = module,
                       .wanted_at = wanted_at,
                       .location = volume->location};
    loader->chain[loader->depth++] = file;
    volume->broken = !follow_links(loader, file);
    loader->depth--;
    if (volume->broken)
        return NULL;
    file->order = loader->spec->files.count;
    LIST_PUSH(loader->arena, loader->spec->files, file);
    Merger merger = merger_for(loader, file);
    merge_file(&merger, loader->spec->root);
    return file;
}

static Loader loader_for(Arena *arena, Spec *spec, Diagnostics *diagnostics) {
    return (Loader){.arena = arena,
                    .diagnostics = diagnostics,
                    .spec = spec,
                    .shelf = {.arena = arena, .diagnostics = diagnostics},
                    .begun = spec->files.count};
}

static Spec *new_spec(Arena *arena) {
    Spec *spec = ARENA_NEW(arena, Spec);
    spec->root = ARENA_NEW(arena, Setting);
    spec->root->name = "";
    return spec;
}

static bool load_prelude(Loader *loader) {
    const Location *location = lookup_embedded(loader->arena, "stdlib", prelude);
    if (!location) {
        report_error(loader->diagnostics, "unknown-module", (Span){0},
                     "This program was built without stdlib/prelude.yaml.");
        return false;
    }
    Volume *volume = shelf_open(&loader->shelf, location, NULL, (Span){0});
    return !volume->broken && start_module(loader, volume, prelude, (Span){0});
}

static const SpecFile *load_text(Loader *loader, const char *name, const char *text) {
    const Location *location = lookup_path(loader->arena, name);
    text += library_mark_length(text);
    size_t length = strnlen(text, MAX_FILE_BYTES + 1); // one more than fits is enough to be refused
    Source source = {.name = location->path,
                     .text = arena_strndup(loader->arena, text, length),
                     .length = (int)length};
    Volume *volume = shelf_open(&loader->shelf, location, &source, (Span){0});
    if (volume->broken)
        return NULL;
    if (!document_get(volume->root, "params"))
        return load_file(loader, volume, NULL, (Span){0});
    shelf_accept(&loader->shelf, &(Request){.wanted = name, .role = ROLE_GAME}, volume);
    return NULL;
}

Spec *spec_load_or_draft(Arena *arena, const char *name, const char *text,
                         Diagnostics *diagnostics) {
    int errors = diagnostics->errors;
    Spec *spec = new_spec(arena);
    Loader loader = loader_for(arena, spec, diagnostics);
    loader.shelf.mends = true;
    if (load_prelude(&loader))
        spec->game = text ? load_text(&loader, name, text)
                          : load_game(&loader, &(Request){.wanted = name, .role = ROLE_GAME});
    spec->draft = loader.shelf.draft;
    return spec->game && diagnostics->errors == errors + loader.shelf.mended_errors ? spec : NULL;
}

Spec *spec_load_text(Arena *arena, const char *name, const char *text, Diagnostics *diagnostics) {
    Spec *spec = spec_load_or_draft(arena, name, text, diagnostics);
    return spec && spec->draft == DRAFT_NONE ? spec : NULL;
}

bool spec_use(Arena *arena, Spec *spec, const char *module, Span wanted_at,
              Diagnostics *diagnostics) {
    const Module *known = find_module(spec, lookup_name(arena, module));
    if (known && !known->removed_in)
        return true;
    const SpecFile *user = spec_file_at(spec, wanted_at);
    int errors = diagnostics->errors;
    Loader loader = loader_for(arena, spec, diagnostics);
    use_module(&loader, user ? user : spec->game, module, wanted_at);
    return diagnostics->errors == errors;
}

const SpecFile *spec_file_at(const Spec *spec, Span span) {
    for (int i = 0; i < spec->files.count; i++)
        if (spec->files.items[i]->source == span.source)
            return spec->files.items[i];
    return NULL;
}

bool spec_is_library(const Spec *spec, const SpecFile *file) {
    return file && file != spec->game && file->location->embedded;
}

Span spec_own_line(const Spec *spec, Span span) {
    for (int i = 0; i < spec->files.count; i++) {
        const SpecFile *file = spec_file_at(spec, span);
        if (!spec_is_library(spec, file) || !file->wanted_at.source)
            break;
        span = file->wanted_at;
    }
    return span;
}
