#include "tools/import/catalogue.h"

#include "base/limits.h"
#include "tools/import/tree.h"

#include <ctype.h>
#include <glob.h>
#include <stdlib.h>
#include <string.h>

enum { CUSTOM_TYPES = 25 };

typedef struct Loader {
    Arena *arena;
    Catalogue *catalogue;
    Diagnostics *diagnostics;
    const char *root; // the folder that holds import/, or NULL for the built-in files
} Loader;

int catalogue_option(const Catalogue *catalogue, const char *name) {
    for (int i = 0; i < catalogue->options.count; i++)
        if (strcmp(catalogue->options.items[i].name, name) == 0)
            return i;
    return -1;
}

int catalogue_type(const Catalogue *catalogue, const char *key) {
    for (int i = 0; i < catalogue->types.count; i++)
        if (strcmp(catalogue->types.items[i].key, key) == 0)
            return i;
    return -1;
}

int catalogue_lettered(const Catalogue *catalogue, const char *letters, char letter) {
    for (int i = 0; letter && i < catalogue->types.count; i++)
        if (letters[i] == toupper((unsigned char)letter))
            return i;
    return -1;
}

static void refuse(const Loader *loader, Span span, const char *expected) {
    report_error(loader->diagnostics, "wrong-value", span, "The importer expects %s here.",
                 expected);
}

// An empty one after an error.
static const Yaml *read_file(const Loader *loader, const Location *location, YamlKind kind) {
    Arena *arena = loader->arena;
    const Source *source =
        location ? lookup_read(arena, location, (Span){0}, loader->diagnostics) : NULL;
    const Yaml *root = source ? document_parse(arena, source, loader->diagnostics) : NULL;
    if (root && root->kind != kind)
        refuse(loader, root->span, kind == YAML_MAP ? "a map" : "a list");
    return root && root->kind == kind ? root : tree_new(arena, kind);
}

static const Yaml *read_table(const Loader *loader, const char *name) {
    Arena *arena = loader->arena;
    return read_file(loader,
                     loader->root ? lookup_path(arena, arena_printf(arena, "%s/import/%s.yaml",
                                                                    loader->root, name))
                                  : lookup_import(arena, "import", name),
                     YAML_MAP);
}

static void read_types(const Loader *loader) {
    const Yaml *table = read_table(loader, "pieces");
    for (int i = 0; i < table->keys.count; i++) {
        const char *key = table->keys.items[i]->text;
        bool custom = strcmp(key, "customPiece") == 0;
        for (int n = 1; n <= (custom ? CUSTOM_TYPES : 1); n++) {
            PieceType type = {custom ? arena_printf(loader->arena, "%s%d", key, n) : key,
                              table->items.items[i], custom, 0};
            if (loader->catalogue->types.count < EVERY_TYPE)
                LIST_PUSH(loader->arena, loader->catalogue->types, type);
            else
                refuse(loader, table->keys.items[i]->span, "no more piece types");
        }
    }
}

static void add_option(const Loader *loader, EngineOption option, const Yaml *normal) {
    const char *expected =
        normal ? value_read(loader->arena, loader->catalogue, &option, NULL, normal, &option.normal)
               : NULL;
    if (expected)
        refuse(loader, normal->span, expected);
    LIST_PUSH(loader->arena, loader->catalogue->options, option);
}

static ValueType read_value_type(const Loader *loader, const Yaml *entry) {
    static const char *const names[] = {"truth",         "number",      "rank",  "file",
                                        "text",          "region",      "piece", "pieces",
                                        "piece-numbers", "piece-pieces"};
    const Yaml *type = document_get(entry, "type");
    if (type && type->kind == YAML_LIST)
        return VALUE_WORD;
    for (int i = 0; type && type->kind == YAML_TEXT && i < COUNT_OF(names); i++)
        if (strcmp(type->text, names[i]) == 0)
            return (ValueType)i;
    refuse(loader, entry->span, "a `type`");
    return VALUE_TEXT;
}

static void read_option(const Loader *loader, const char *name, const Yaml *entry) {
    const Yaml *normal = document_get(entry, "default");
    const Yaml *black = document_get(entry, "black-default");
    const char *sides = tree_get_text(entry, "sides");
    EngineOption option = {.name = name,
                           .type = read_value_type(loader, entry),
                           .entry = entry,
                           .is_alias = !normal,
                           .hidden = document_get(entry, "hidden") != NULL,
                           .display = document_get(entry, "display") != NULL};
    if (!sides) {
        add_option(loader, option, normal);
        return;
    }
    EngineOption pair = option;
    pair.is_pair = pair.is_alias = true;
    pair.hidden |= strcmp(sides, "both") != 0;
    add_option(loader, pair, NULL);
    option.name = arena_printf(loader->arena, "%sWhite", name);
    add_option(loader, option, normal);
    option.name = arena_printf(loader->arena, "%sBlack", name);
    add_option(loader, option, black ? black : normal);
}

static void add_mobility(const Loader *loader, PieceType *type) {
    static const char *const sides[] = {"", "White", "Black"};
    type->mobility = loader->catalogue->options.count;
    for (int i = 0; i < COUNT_OF(sides); i++) {
        const char *name = arena_printf(loader->arena, "mobilityRegion%s%c%s", sides[i],
                                        toupper((unsigned char)*type->key), type->key + 1);
        add_option(
            loader,
            (EngineOption){
                .name = name, .type = VALUE_REGION, .is_pair = !i, .is_alias = !i, .hidden = !i},
            NULL);
    }
}

static void read_parent(const Loader *loader, const Yaml *key, const Yaml *entry) {
    Section *section = ARENA_NEW(loader->arena, Section);
    *section = (Section){.name = key->text,
                         .parent_name = tree_get_text(entry, "parent"),
                         .about = tree_get_text(entry, "about"),
                         .span = key->span,
                         .built_in = true};
    const Yaml *options = document_get(entry, "options");
    for (int i = 0; options && i < options->keys.count; i++) {
        const Yaml *name = options->keys.items[i];
        Assignment assignment = {name->text, options->items.items[i], name->span, section};
        LIST_PUSH(loader->arena, section->assignments, assignment);
    }
    LIST_PUSH(loader->arena, loader->catalogue->parents, section);
}

static void check_entry(const Loader *loader, const Yaml *entry) {
    static const char keys[] = " each when unless write let refuse because covers ";
    if (entry->kind != YAML_MAP)
        refuse(loader, entry->span, "a map");
    for (int i = 0; i < entry->keys.count; i++)
        if (!strstr(keys, arena_printf(loader->arena, " %s ", entry->keys.items[i]->text)))
            refuse(loader, entry->keys.items[i]->span, "one of the keys of an entry");
}

static void read_entries(const Loader *loader, const Location *location) {
    const Yaml *list = read_file(loader, location, YAML_LIST);
    for (int i = 0; i < list->items.count; i++) {
        const Yaml *entry = list->items.items[i], *lets = document_get(entry, "let");
        check_entry(loader, entry);
        LIST_PUSH(loader->arena, loader->catalogue->entries, entry);
        for (int j = 0; lets && j < lets->keys.count; j++)
            LIST_PUSH(loader->arena, loader->catalogue->lets, lets->keys.items[j]->text);
    }
}

static void release_glob(void *found) {
    globfree(found);
    free(found);
}

static void read_mapping(const Loader *loader) {
    Arena *arena = loader->arena;
    if (!loader->root) {
        for (const EmbeddedFile *file = import_files; file->name; file++)
            if (strcmp(file->folder, "import/rules") == 0)
                read_entries(loader, lookup_import(arena, file->folder, file->name));
        return;
    }
    void **held = arena_adopt(arena, release_glob);
    glob_t *found = *held = calloc(1, sizeof *found);
    if (found &&
        glob(arena_printf(arena, "%s/import/rules/*.yaml", loader->root), 0, NULL, found) == 0)
        for (size_t i = 0; i < found->gl_pathc; i++)
            read_entries(loader, lookup_path(arena, found->gl_pathv[i]));
}

bool catalogue_load(Arena *arena, Catalogue *catalogue, Diagnostics *diagnostics) {
    const char *root = getenv("ROOKERY_IMPORT_DATA");
    Loader loader = {arena, catalogue, diagnostics, root && *root ? root : NULL};
    int errors = diagnostics->errors;
    read_types(&loader);
    const Yaml *options = read_table(&loader, "options"), *parents = read_table(&loader, "parents");
    for (int i = 0; i < options->keys.count; i++)
        read_option(&loader, options->keys.items[i]->text, options->items.items[i]);
    for (int i = 0; i < catalogue->types.count; i++)
        add_mobility(&loader, &catalogue->types.items[i]);
    for (int i = 0; i < parents->keys.count; i++)
        read_parent(&loader, parents->keys.items[i], parents->items.items[i]);
    read_mapping(&loader);
    return diagnostics->errors == errors;
}
