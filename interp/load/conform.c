// Checks a file against the schema.
#include "load/conform.h"

#include "base/guard.h"
#include "base/suggest.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_KEYS = 32,
    MOST_DIGITS = 18,
    SURE_LETTERS = 4, // a shorter word is near to too many others
};

static const char digits[] = "0123456789";

typedef struct Checker {
    Arena *arena;
    Diagnostics *diagnostics;
    const Yaml *root; // or NULL
} Checker;

// Where a value stands.
typedef struct Slot {
    const Yaml *key; // the nearest one above it; NULL for the whole file
    bool in_list;
    bool merged; // the values of a map here may be `remove`
} Slot;

static void check_value(const Checker *checker, const Yaml *node, const Schema *shape, Slot slot);

static bool provides_for(const Schema *shape, YamlKind kind);

const SchemaKey *schema_key(const Schema *shape, const char *name) {
    for (const SchemaKey *key = shape->keys; key && key->name; key++)
        if (strcmp(key->name, name) == 0)
            return key;
    return NULL;
}

const char *schema_defined_name(Arena *arena, const char *key) {
    size_t length = strcspn(key, "(");
    while (key[length] && length > 0 && key[length - 1] == ' ')
        length--;
    return arena_strndup(arena, key, length);
}

// Starts a sentence.
static const char *subject(const Checker *checker, Slot slot) {
    if (!slot.key)
        return "A rule file";
    return arena_printf(checker->arena, "%s`%s`", slot.in_list ? "An item of " : "",
                        slot.key->text);
}

static const char *subject_within(const Checker *checker, Slot slot) {
    const char *words = subject(checker, slot);
    return arena_printf(checker->arena, "%c%s", tolower((unsigned char)words[0]), words + 1);
}

static bool is_name(const char *text) {
    size_t length = strlen(text);
    return *text >= 'a' && *text <= 'z' &&
           strspn(text, "abcdefghijklmnopqrstuvwxyz0123456789-") == length &&
           text[length - 1] != '-' && !strstr(text, "--");
}

static bool is_number(const char *text) {
    return *text && text[strspn(text, digits)] == '\0';
}

// "long-leap" for `Long_Leap` or `longLeap`.
static const char *respell(Arena *arena, const char *text) {
    char *name = arena_alloc(arena, 2 * strlen(text) + 1), *end = name;
    int last = 0;
    for (; *text; text++) {
        int next = (unsigned char)*text;
        if (isalnum(next) && end > name && (!isalnum(last) || (islower(last) && isupper(next))))
            *end++ = '-';
        if (isalnum(next) || next > 0x7F)
            *end++ = (char)tolower(next);
        last = next;
    }
    return name;
}

static void check_name(const Checker *checker, const Yaml *key, const char *name) {
    if (is_name(name))
        return;
    Diagnostics *all = checker->diagnostics;
    Diagnostic *error = report_error(all, "bad-name", key->span, "`%s` cannot be a name.", name);
    const char *better = respell(checker->arena, name);
    report_hint(
        all, error,
        "A name is words of a to z and digits, joined by hyphens, and starts with a letter%s.",
        is_name(better) ? arena_printf(checker->arena, ": `%s`", better) : "");
}

static void check_number(const Checker *checker, const Yaml *node, const Schema *shape, Slot slot) {
    bool readable = is_number(node->text) && strlen(node->text) <= MOST_DIGITS;
    long long number = readable ? strtoll(node->text, NULL, 10) : -1;
    if (number >= shape->least && (!shape->most || number <= shape->most))
        return;
    const char *wanted =
        arena_printf(checker->arena, "a whole number of up to %d digits", MOST_DIGITS);
    if (shape->most)
        wanted = arena_printf(checker->arena,
                              shape->least == shape->most ? "%d" : "a whole number from %d to %d",
                              shape->least, shape->most);
    report_error(checker->diagnostics, "wrong-value", node->span, "%s should be %s, not `%s`.",
                 subject(checker, slot), wanted, node->text);
}

static void refuse_word(const Checker *checker, const Yaml *node, Slot slot,
                        const char *const *words, int count) {
    Diagnostics *all = checker->diagnostics;
    report_choices(all,
                   report_error(all, "wrong-value", node->span, "%s cannot be `%s`.",
                                subject(checker, slot), node->text),
                   words, count);
}

static void check_choice(const Checker *checker, const Yaml *node, const Schema *shape, Slot slot) {
    int count = 0;
    for (; shape->choices[count]; count++)
        if (strcmp(shape->choices[count], node->text) == 0)
            return;
    refuse_word(checker, node, slot, shape->choices, count);
}

static void check_text(const Checker *checker, const Yaml *node, const Schema *shape, Slot slot) {
    static const char *const truths[] = {"true", "false"};
    bool truth = false;
    if (shape->text == FORM_TRUTH && !document_truth(node, &truth))
        refuse_word(checker, node, slot, truths, COUNT_OF(truths));
    else if (shape->text == FORM_NUMBER)
        check_number(checker, node, shape, slot);
    else if (shape->text == FORM_CHOICE)
        check_choice(checker, node, shape, slot);
    else if (shape->text == FORM_NAME)
        check_name(checker, node, node->text);
}

static bool is_missing(const Yaml *node) {
    return node->kind == YAML_TEXT && !node->quoted && !*node->text;
}

static bool is_empty(const Yaml *node) {
    if (node->kind == YAML_TEXT)
        return node->text[strspn(node->text, " \t\r\n")] == '\0';
    return node->items.count == 0;
}

static const char *first_character(const Yaml *node) {
    return node->span.source->text + node->span.start;
}

const char *conform_home_of(const Schema *shape, const char *name) {
    for (const SchemaKey *key = shape->keys; key->name; key++) {
        const Schema *entry = key->shape->values ? key->shape->values : key->shape->items;
        if (schema_key(key->shape, name) || (entry && schema_key(entry, name)))
            return key->name;
    }
    return NULL;
}

static int list_keys(const Schema *shape, const char *names[MOST_KEYS]) {
    int count = 0;
    for (; shape->keys[count].name && count < MOST_KEYS; count++)
        names[count] = shape->keys[count].name;
    return count;
}

const SchemaKey *conform_meant_key(const Yaml *map, const Schema *shape, const char *given) {
    const char *names[MOST_KEYS] = {0};
    const char *nearest = suggest_nearest(given, names, list_keys(shape, names));
    bool plain = nearest && strlen(given) >= SURE_LETTERS && !conform_home_of(shape, given) &&
                 !document_get(map, nearest);
    return plain ? schema_key(shape, nearest) : NULL;
}

static void refuse_key(const Checker *checker, const Yaml *map, int index, const Schema *shape,
                       Slot slot) {
    Diagnostics *all = checker->diagnostics;
    const Yaml *key = map->keys.items[index];
    Diagnostic *error = report_error(all, "unknown-key", key->span, "`%s` is not a key of %s.",
                                     key->text, subject_within(checker, slot));
    if (!error)
        return;
    const char *names[MOST_KEYS] = {0}, *home = conform_home_of(shape, key->text);
    int count = list_keys(shape, names);
    const SchemaKey *of_file = slot.key ? schema_key(&schema_file, key->text) : NULL;
    bool is_slip = suggest_nearest(key->text, names, count) != NULL;
    if (*first_character(map) == '{' && index > 0 && is_missing(map->items.items[index]))
        report_hint(
            all, error,
            "Within `{...}` a comma ends a value, so put text that holds one in single quotes.");
    else if (home)
        report_hint(all, error, "It belongs further in, under `%s`.", home);
    else if (of_file && !is_slip && !(of_file->required && document_get(checker->root, key->text)))
        report_hint(all, error, "It belongs at the top of the file, not indented.");
    else
        report_suggestion(all, error, key->text, names, count);
    if (shape->advice && !is_slip)
        report_note(all, error, (Span){0}, "%s", shape->advice);
}

// A misspelt key is reported as that, and not again as a missing one.
static bool gives_or_misspells(const Yaml *map, const Schema *shape, const char *name) {
    for (int i = 0; i < map->keys.count; i++) {
        const char *given = map->keys.items[i]->text;
        if (strcmp(given, name) == 0 ||
            (!schema_key(shape, given) && suggest_nearest(given, &name, 1)))
            return true;
    }
    return false;
}

static void check_required(const Checker *checker, const Yaml *map, const Schema *shape) {
    Diagnostics *all = checker->diagnostics;
    for (const SchemaKey *key = shape->keys; key->name; key++) {
        if (!key->required || gives_or_misspells(map, shape, key->name))
            continue;
        Span start = {map->span.source, map->span.start, map->span.start};
        Diagnostic *error =
            report_error(all, "missing-key", start, "This file has no `%s`.", key->name);
        if (key->shape->text == FORM_NUMBER)
            report_hint(all, error, "Add the line `%s: %d`.", key->name, key->shape->most);
        else
            report_hint(all, error, "Add a line `%s: ...`. %s", key->name, key->says);
    }
}

static void check_record(const Checker *checker, const Yaml *map, const Schema *shape, Slot slot) {
    check_required(checker, map, shape);
    bool adrift = false; // after a key left empty, unknown ones are what it should have held
    for (int i = 0; i < map->keys.count; i++) {
        const Yaml *key = map->keys.items[i], *value = map->items.items[i];
        const SchemaKey *known = schema_key(shape, key->text);
        if (known)
            adrift = is_missing(value) && !known->shape->text && !known->shape->may_be_missing;
        else if (adrift)
            continue;
        if (!known) {
            refuse_key(checker, map, i, shape, slot);
            known = conform_meant_key(map, shape, key->text);
            if (!known || value->items.count == 0 || !provides_for(known->shape, value->kind))
                continue;
        }
        if (!slot.merged || !document_is_remove(value))
            check_value(checker, value, known->shape,
                        (Slot){key, false, slot.merged || known->merged});
    }
}

static void check_definition_names(const Checker *checker, const Yaml *map) {
    Diagnostics *all = checker->diagnostics;
    const char **names = ARENA_ARRAY(checker->arena, const char *, map->keys.count);
    for (int i = 0; i < map->keys.count; i++) {
        const Yaml *key = map->keys.items[i];
        names[i] = schema_defined_name(checker->arena, key->text);
        check_name(checker, key, names[i]);
        int first = 0;
        while (strcmp(names[first], names[i]) != 0)
            first++;
        if (first < i)
            report_note(
                all,
                report_error(all, "duplicate-key", key->span, "`%s` is defined twice.", names[i]),
                map->keys.items[first]->span, "It is first defined here.");
    }
}

// A key of an entry, such as a piece's `letter`, that stands beside the entry and not in it.
static bool has_strayed(const Yaml *key, const Yaml *value, const Schema *entry) {
    return !entry->text && value->kind != YAML_MAP && !is_missing(value) &&
           !document_is_remove(value) && schema_key(entry, key->text);
}

static void refuse_stray(const Checker *checker, const Yaml *key, Slot slot) {
    Diagnostics *all = checker->diagnostics;
    report_hint(all,
                report_error(all, "wrong-shape", key->span,
                             "`%s` belongs within an entry of %s, not beside it.", key->text,
                             subject_within(checker, slot)),
                "Indent it under the name of the entry.");
}

static void check_entries(const Checker *checker, const Yaml *map, const Schema *shape, Slot slot) {
    bool merged = slot.merged || shape->values->removable;
    if (shape->names == FORM_DEFINITION)
        check_definition_names(checker, map);
    bool adrift = false; // the entry above was left empty, which has been reported
    for (int i = 0; i < map->keys.count; i++) {
        const Yaml *key = map->keys.items[i], *value = map->items.items[i];
        if (has_strayed(key, value, shape->values)) {
            if (!adrift)
                refuse_stray(checker, key, slot);
            continue;
        }
        adrift = is_missing(value);
        if (shape->names == FORM_NAME || (shape->names == FORM_ANY && is_empty(key)))
            check_name(checker, key, key->text);
        if (!merged || !document_is_remove(value))
            check_value(checker, value, shape->values, (Slot){key, false, merged});
    }
}

static void refuse_empty(const Checker *checker, const Yaml *node, const Schema *shape, Slot slot) {
    Diagnostics *all = checker->diagnostics;
    Span span = is_missing(node) && slot.key && !slot.in_list ? slot.key->span : node->span;
    Diagnostic *error = report_error(all, "empty-value", span, "%s is empty, but should be %s.",
                                     subject(checker, slot), shape->noun);
    const char *rest = first_character(node) + strspn(first_character(node), " \t");
    if (*rest == '#' && shape->text)
        report_hint(all, error, "`#` starts a comment; to mean the sign itself, write '#'.");
    else if (is_missing(node) && !shape->text)
        report_hint(all, error, "What belongs to it must be indented under it.");
    else if (shape->text == FORM_ANY && shape->items && node->kind == YAML_LIST)
        report_hint(all, error, "In an expression, the empty set is written `nothing`.");
}

static const char *hint_for_text(const Yaml *node, const Schema *shape, Slot slot) {
    bool truth = true;
    if (shape->items)
        return "Write a list as `[a, b]`, or with each item on a line that starts with `- `.";
    if (strchr(node->text, ':'))
        return "A key needs a space after its colon.";
    if (shape->advice)
        return shape->advice;
    if (slot.merged && document_truth(node, &truth) && !truth)
        return "To go without an inherited entry, write `remove`.";
    return "Write each key as `key: value`, on an indented line below.";
}

static const char *hint_for_shape(const Yaml *node, const Schema *shape, Slot slot) {
    if (document_is_remove(node))
        return "`remove` deletes one entry or key at a time: write it after each name.";
    if (node->kind == YAML_TEXT)
        return hint_for_text(node, shape, slot);
    if (node->kind == YAML_MAP && shape->text == FORM_ANY)
        return "Put text that starts with `{` or holds `: ` in single quotes.";
    if (node->kind == YAML_MAP)
        return shape->items ? "Start each item with `- `." : NULL;
    if (shape->advice)
        return shape->advice;
    if (shape->text == FORM_ANY)
        return "Leave out the brackets or dashes; if they are part of the text, put it in single "
               "quotes.";
    return shape->text ? NULL : "Write each as `name: ...`, with no dash before it.";
}

static void refuse_shape(const Checker *checker, const Yaml *node, const Schema *shape, Slot slot) {
    static const char *const found[] = {
        [YAML_TEXT] = "text", [YAML_LIST] = "a list", [YAML_MAP] = "a map"};
    Diagnostics *all = checker->diagnostics;
    Diagnostic *error =
        report_error(all, "wrong-shape", node->span, "%s should be %s, but this is %s.",
                     subject(checker, slot), shape->noun, found[node->kind]);
    const char *hint = hint_for_shape(node, shape, slot);
    if (hint)
        report_hint(all, error, "%s", hint);
}

static bool provides_for(const Schema *shape, YamlKind kind) {
    if (kind == YAML_TEXT)
        return shape->text != FORM_NONE;
    return kind == YAML_LIST ? shape->items != NULL : shape->keys || shape->values;
}

static int brackets_left_open(const Yaml *item) {
    int open = 0;
    for (const char *at = item->kind == YAML_TEXT && !item->quoted ? item->text : ""; *at; at++)
        open += (*at == '(') - (*at == ')');
    return open;
}

// `[f(a, b)]` is two items. In an expression that cannot be meant; in a sentence it is unlikely.
static void check_commas(const Checker *checker, const Yaml *list, const Schema *item) {
    Diagnostics *all = checker->diagnostics;
    const Yaml *opener = NULL;
    for (int i = 0; i < list->items.count && *first_character(list) == '['; i++) {
        int open = brackets_left_open(list->items.items[i]);
        if (open > 0 && !opener)
            opener = list->items.items[i];
        if (open >= 0 || !opener)
            continue;
        bool expression = strstr(item->noun, "expression") != NULL;
        Diagnostic *found = (expression ? report_error : report_warning)(
            all, "yaml-comma", span_join(opener->span, list->items.items[i]->span),
            "Within `[...]` a comma ends an item, so YAML cuts this one after `%s`.", opener->text);
        report_hint(all, found, "%s",
                    expression ? "Part arguments with `;`, as in `f(a; b)`."
                               : "Put the whole item in single quotes.");
        opener = NULL;
    }
}

static void check_items(const Checker *checker, const Yaml *list, const Schema *item, Slot slot) {
    check_commas(checker, list, item);
    for (int i = 0; i < list->items.count; i++)
        check_value(checker, list->items.items[i], item, (Slot){slot.key, true, false});
}

static void check_value(const Checker *checker, const Yaml *node, const Schema *shape, Slot slot) {
    if (is_missing(node) && shape->may_be_missing)
        return;
    if (is_missing(node) || (is_empty(node) && !shape->may_be_empty))
        refuse_empty(checker, node, shape, slot);
    else if (!provides_for(shape, node->kind))
        refuse_shape(checker, node, shape, slot);
    else if (node->kind == YAML_TEXT)
        check_text(checker, node, shape, slot);
    else if (node->kind == YAML_LIST)
        check_items(checker, node, shape->items, slot);
    else if (shape->keys)
        check_record(checker, node, shape, slot);
    else
        check_entries(checker, node, shape, slot);
}

typedef struct Fitting {
    Checker checker;
    const Yaml *key, *value;
    const Schema *shape;
    bool fits;
} Fitting;

static void try_fitting(void *context) {
    Fitting *fitting = context;
    check_value(&fitting->checker, fitting->value, fitting->shape,
                (Slot){fitting->key, false, true});
    fitting->fits = fitting->checker.diagnostics->errors == 0;
}

static void end_fitting(void *context) {
    diagnostics_free(((Fitting *)context)->checker.diagnostics);
}

bool conform_fits(Arena *arena, const Yaml *key, const Yaml *value, const Schema *shape) {
    Diagnostics unheard = {0};
    Fitting fitting = {{arena, &unheard, NULL}, key, value, shape, false};
    guard_run(arena, try_fitting, end_fitting, &fitting);
    return fitting.fits;
}

bool schema_refuse_newer(Arena *arena, const Source *source, Diagnostics *all) {
    const Yaml *format = document_peek(arena, source, "format");
    if (!format || !is_number(format->text) || strtoll(format->text, NULL, 10) <= SCHEMA_FORMAT)
        return false;
    report_hint(
        all,
        report_error(all, "newer-format", format->span,
                     "This file is in format %s, but this Rookery reads only up to format %d.",
                     format->text, SCHEMA_FORMAT),
        "Install a newer Rookery.");
    return true;
}

bool schema_check(Arena *arena, const Yaml *root, Diagnostics *diagnostics) {
    int errors = diagnostics->errors;
    check_value(&(Checker){arena, diagnostics, root}, root, &schema_file, (Slot){0});
    return diagnostics->errors == errors;
}
