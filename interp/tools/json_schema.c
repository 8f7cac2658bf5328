// It follows load/conform.c. Jansson takes NULL for any argument and then fails, so a lack of
// memory need only be noticed where a value is stored.
#include "tools/json_schema.h"

#include "load/lookup.h"
#include "load/schema.h"
#include "tools/prose.h"

#include <jansson.h>
#include <stdlib.h>
#include <string.h>

#define NAME_PATTERN "[a-z][a-z0-9]*(-[a-z0-9]+)*"

static const char *const PATTERNS[] = {
    [FORM_ANY] = "\\S",
    [FORM_NAME] = "^" NAME_PATTERN "$",
    [FORM_DEFINITION] = "^" NAME_PATTERN "( *\\(.*)?$",
    [FORM_TRUTH] =
        "^([Tt][Rr][Uu][Ee]|[Ff][Aa][Ll][Ss][Ee]|[Yy][Ee][Ss]|[Nn][Oo]|[Oo][Nn]|[Oo][Ff][Ff])$",
    [FORM_NUMBER] = "^[0-9]+$",
    [FORM_CHOICE] = NULL,
};

typedef struct Writer {
    Arena arena;
    Diagnostics *diagnostics;
    bool failed;
} Writer;

static json_t *describe(Writer *writer, const Schema *shape, bool merged);

// These two take over `value`.
static void put(Writer *writer, json_t *object, const char *key, json_t *value) {
    writer->failed |= json_object_set_new(object, key, value) != 0;
}

static void add(Writer *writer, json_t *array, json_t *value) {
    writer->failed |= json_array_append_new(array, value) != 0;
}

// To the loader every scalar is text, but an editor reads `3` as a number and `true` as a truth.
static json_t *types_of(Writer *writer, const Schema *shape) {
    const struct {
        const char *name;
        bool allowed;
    } types[] = {
        {"object", shape->keys || shape->values},
        {"array", shape->items != NULL},
        {"string", shape->text != FORM_NONE},
        {"number", shape->text == FORM_ANY},
        {"integer", shape->text == FORM_NUMBER},
        {"boolean",
         shape->text == FORM_ANY || shape->text == FORM_NAME || shape->text == FORM_TRUTH},
        {"null", shape->may_be_missing},
    };
    json_t *names = json_array();
    for (int i = 0; i < COUNT_OF(types); i++)
        if (types[i].allowed)
            add(writer, names, json_string(types[i].name));
    return names;
}

static void describe_text(Writer *writer, const Schema *shape, json_t *schema) {
    if (PATTERNS[shape->text] && !shape->may_be_empty)
        put(writer, schema, "pattern", json_string(PATTERNS[shape->text]));
    if (shape->text == FORM_NUMBER)
        put(writer, schema, "minimum", json_integer(shape->least));
    if (shape->most)
        put(writer, schema, "maximum", json_integer(shape->most));
    if (!shape->choices)
        return;
    json_t *words = json_array();
    for (const char *const *word = shape->choices; *word; word++)
        add(writer, words, json_string(*word));
    put(writer, schema, "enum", words);
}

static json_t *or_remove(json_t *schema) {
    return json_pack("{s[o{ss}]}", "anyOf", schema, "const", "remove");
}

static void describe_keys(Writer *writer, const Schema *shape, bool merged, json_t *schema) {
    json_t *properties = json_object(), *required = json_array();
    for (const SchemaKey *key = shape->keys; key->name; key++) {
        json_t *value = describe(writer, key->shape, merged || key->merged);
        value = merged ? or_remove(value) : value;
        put(writer, value, "description", json_string(key->says));
        put(writer, properties, key->name, value);
        if (key->required)
            add(writer, required, json_string(key->name));
    }
    put(writer, schema, "properties", properties);
    put(writer, schema, "additionalProperties", json_false());
    if (json_array_size(required) > 0)
        put(writer, schema, "required", required);
    else
        json_decref(required);
}

static void describe_entries(Writer *writer, const Schema *shape, bool merged, json_t *schema) {
    merged |= shape->values->removable;
    json_t *value = describe(writer, shape->values, merged);
    put(writer, schema, "propertyNames", json_pack("{ss}", "pattern", PATTERNS[shape->names]));
    put(writer, schema, "additionalProperties", merged ? or_remove(value) : value);
    if (shape->naming == NAMING_MODULES)
        put(writer, schema, "allOf", json_pack("[{ss}]", "$ref", "#/definitions/arguments"));
}

// `merged` is whether the values of a map here may be `remove`.
static json_t *describe(Writer *writer, const Schema *shape, bool merged) {
    json_t *schema = json_pack("{so}", "type", types_of(writer, shape));
    describe_text(writer, shape, schema);
    if (shape->items)
        put(writer, schema, "items", describe(writer, shape->items, false));
    if (shape->items && !shape->may_be_empty)
        put(writer, schema, "minItems", json_integer(1));
    if (shape->keys)
        describe_keys(writer, shape, merged, schema);
    else if (shape->values)
        describe_entries(writer, shape, merged, schema);
    if ((shape->keys || shape->values) && !shape->may_be_empty)
        put(writer, schema, "minProperties", json_integer(1));
    if (shape->naming == NAMING_NOTHING)
        return schema;
    // The bundled names are only offered: the first branch takes any name or path.
    return json_pack("{s[o{ss}]}", "anyOf", schema, "$ref",
                     shape->naming == NAMING_GAMES ? "#/definitions/game" : "#/definitions/module");
}

static const char *default_of(Arena *arena, const Yaml *value) {
    if (value->kind == YAML_TEXT)
        return arena_strndup(arena, value->text, strcspn(value->text, "\n"));
    const char *items = "";
    for (int i = 0; i < value->items.count; i++) {
        const char *key = value->kind == YAML_MAP ? value->keys.items[i]->text : NULL;
        items = arena_printf(arena, "%s%s%s%s%s", items, i ? ", " : "", key ? key : "",
                             key ? ": " : "", default_of(arena, value->items.items[i]));
    }
    return arena_printf(arena, value->kind == YAML_MAP ? "{%s}" : "[%s]", items);
}

static json_t *describe_arguments(Writer *writer, const Yaml *root, const char *about) {
    const Yaml *params = document_get(root, "params");
    json_t *properties = json_object();
    for (int i = 0; params && i < params->keys.count; i++) {
        const char *says = arena_printf(&writer->arena, "The default is `%s`. %s",
                                        default_of(&writer->arena, params->items.items[i]), about);
        put(writer, properties, params->keys.items[i]->text,
            json_pack("{ss}", "description", says));
    }
    return json_pack("{ss so sb}", "description", about, "properties", properties,
                     "additionalProperties", false);
}

// NULL for the program's own files, which no game can name.
static const Yaml *read_bundled(Writer *writer, const EmbeddedFile *file) {
    if (strcmp(file->name, "prelude") == 0 || strcmp(file->name, "hints") == 0)
        return NULL;
    Source *source = ARENA_NEW(&writer->arena, Source);
    *source = (Source){.name = file->name, .text = file->text, .length = file->length};
    return document_parse(&writer->arena, source, writer->diagnostics);
}

static json_t *describe_bundled(Writer *writer) {
    json_t *games = json_array(), *modules = json_array(), *arguments = json_object();
    for (int i = 0; i < embedded_file_count; i++) {
        const EmbeddedFile *file = &embedded_files[i];
        const Yaml *root = read_bundled(writer, file);
        if (!root)
            continue;
        const Yaml *about = document_get(root, "about");
        const char *says = (about ? about : document_get(root, "name"))->text;
        says = arena_strndup(&writer->arena, says, strcspn(says, "\n"));
        bool is_game = lookup_embedded_role(file) == ROLE_GAME;
        add(writer, is_game ? games : modules,
            json_pack("{ss ss%}", "const", file->name, "description", says,
                      prose_first_sentence(says)));
        if (!is_game)
            put(writer, arguments, file->name, describe_arguments(writer, root, says));
    }
    return json_pack("{s{so} s{so} s{so}}", "game", "anyOf", games, "module", "anyOf", modules,
                     "arguments", "properties", arguments);
}

void json_schema_write(Text *out, Diagnostics *diagnostics) {
    Writer writer = {.diagnostics = diagnostics};
    json_t *schema = json_pack("{ss ss}", "$schema", "http://json-schema.org/draft-07/schema#",
                               "title", "Rookery rule file");
    writer.failed |= json_object_update_new(schema, describe(&writer, &schema_file, false)) != 0;
    put(&writer, schema, "definitions", describe_bundled(&writer));
    char *text = writer.failed ? NULL : json_dumps(schema, JSON_INDENT(2));
    if (text)
        text_printf(out, "%s\n", text);
    else
        out->failed = true;
    free(text);
    json_decref(schema);
    arena_free(&writer.arena);
}
