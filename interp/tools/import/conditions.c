// The tests of `when` and `unless`.
#include "tools/import/mapping.h"

#include "tools/import/tree.h"

#include <stdlib.h>
#include <string.h>

typedef struct Trial {
    Mapper *mapper;
    const Term *term;
    const Yaml *test;
} Trial;

static bool is_set(ValueType type) {
    return type >= VALUE_REGION && type <= VALUE_PIECE_PIECES;
}

static bool holds(const Trial *trial, const OptionValue *value, int member) {
    return term_holds(trial->mapper->design, trial->term->type, value, member);
}

// How many members of the first are in the second, or are not.
static int count_members(const Trial *trial, const OptionValue *of, const OptionValue *in,
                         bool shared) {
    int count = 0;
    for (int member = 0; member < MOST_MEMBERS; member++)
        count += holds(trial, of, member) && holds(trial, in, member) == shared;
    return count;
}

static bool is_something(const Trial *trial, const OptionValue *value) {
    if (is_set(trial->term->type))
        return count_members(trial, value, value, true) > 0;
    const char *text = value->text;
    return text ? *text && strcmp(text, "none") != 0 && strcmp(text, "false") != 0 &&
                      strcmp(text, "-") != 0
                : value->number != 0;
}

static bool is_everything(const Trial *trial, const OptionValue *value) {
    OptionValue everything = {0};
    memset(everything.members, 1, sizeof everything.members);
    return count_members(trial, &everything, value, false) == 0;
}

static bool names_absent_type(const Trial *trial, const OptionValue *value) {
    for (int type = 0; type < EVERY_TYPE; type++)
        if (value->members[type] && !trial->mapper->design->letters[type])
            return true;
    return false;
}

static OptionValue literal(const Trial *trial, const char *text) {
    const Design *design = trial->mapper->design;
    ValueType type = trial->term->type;
    EngineOption shape = {.type = type == VALUE_WORD    ? VALUE_TEXT
                                  : type == VALUE_RANK  ? VALUE_NUMBER
                                  : type > VALUE_REGION ? VALUE_PIECES
                                                        : type};
    OptionValue value = {0};
    if (*text == '\'' && text[1]) // as in `not '*'`
        text = arena_strndup(design->arena, text + 1, strlen(text) - 2);
    const char *expected = value_read(design->arena, design->catalogue, &shape, NULL,
                                      tree_text(design->arena, text), &value);
    if (expected)
        mapping_fault(trial->mapper, trial->test, expected);
    return value;
}

// A name's value for that side, or a literal.
static OptionValue operand(const Trial *trial, const char *text, int side) {
    Term other;
    bool textual = trial->term->type == VALUE_TEXT;
    if (term_find(trial->mapper, text, &other) && (!textual || other.type == VALUE_TEXT))
        return other.sides[side];
    return literal(trial, text);
}

static bool is_alike(const Trial *trial, const OptionValue *a, const OptionValue *b) {
    if (trial->term->type == VALUE_REGION)
        return !count_members(trial, a, b, false) && !count_members(trial, b, a, false);
    return value_equal(a, b);
}

static bool contains(const Trial *trial, const OptionValue *value, const char *text, int side) {
    OptionValue part = operand(trial, text, side);
    if (!is_set(trial->term->type))
        return value->text && part.text && strstr(value->text, part.text);
    return strcmp(text, "*") == 0 && trial->term->type != VALUE_REGION
               ? value->members[EVERY_TYPE]
               : count_members(trial, value, &part, true) > 0;
}

static const char *after(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0 ? text + strlen(start) : NULL;
}

static bool is_default(const Trial *trial, int side) {
    const Design *design = trial->mapper->design;
    int option = trial->term->options[side];
    return option >= 0 &&
           value_equal(&design->values[option], &design->catalogue->options.items[option].normal);
}

static bool compares(const Trial *trial, const char *test, int side) {
    const OptionValue *value = &trial->term->sides[side];
    if (after(test, "has "))
        return contains(trial, value, after(test, "has "), side);
    const char *space = strchr(test, ' ');
    bool has_operand =
        after(test, "within ") || after(test, "is ") || after(test, "> ") || after(test, "< ");
    OptionValue other = has_operand ? operand(trial, space + 1, side) : literal(trial, test);
    if (after(test, "within "))
        return count_members(trial, value, &other, false) == 0;
    if (after(test, "> "))
        return value->number > other.number;
    if (after(test, "< "))
        return value->number < other.number;
    return is_alike(trial, value, &other);
}

static bool side_passes(const Trial *trial, const char *test, int side) {
    const OptionValue *value = &trial->term->sides[side];
    bool textual = trial->term->type == VALUE_TEXT;
    if (strcmp(test, "any") == 0)
        return is_something(trial, value);
    if (strcmp(test, "none") == 0 || (textual && strcmp(test, "false") == 0))
        return !is_something(trial, value);
    if (strcmp(test, "all") == 0)
        return is_everything(trial, value);
    if (strcmp(test, "default") == 0)
        return is_default(trial, side);
    if (strcmp(test, "absent") == 0)
        return names_absent_type(trial, value);
    if (strcmp(test, "same") == 0)
        return is_alike(trial, value, &trial->term->sides[!side]);
    return compares(trial, test, side);
}

static bool passes(const Trial *trial, const char *test) {
    if (after(test, "not "))
        return !passes(trial, after(test, "not "));
    bool either = strcmp(test, "any") == 0 || strcmp(test, "absent") == 0 || after(test, "has ") ||
                  after(test, "> ") || after(test, "< ");
    bool white = side_passes(trial, test, 0), black = side_passes(trial, test, 1);
    return either ? white || black : white && black;
}

static bool name_passes(Mapper *mapper, const Yaml *name, const Yaml *tests) {
    Term term;
    if (!term_find(mapper, name->text, &term)) {
        mapping_fault(mapper, name, "a name that it knows");
        return false;
    }
    for (int i = 0; i < tree_count(tests); i++) {
        Trial trial = {mapper, &term, tree_item(tests, i)};
        if (trial.test->kind != YAML_TEXT)
            mapping_fault(mapper, trial.test, "a test");
        else if (passes(&trial, trial.test->text))
            return true;
    }
    return false;
}

bool conditions_hold(Mapper *mapper, const Yaml *conditions, bool honours) {
    bool any = false;
    for (int i = 0; i < tree_count(conditions); i++) {
        const Yaml *map = tree_item(conditions, i);
        bool all = map->kind == YAML_MAP;
        if (!all)
            mapping_fault(mapper, map, "a map from names to tests");
        for (int j = 0; all && j < map->keys.count; j++)
            all = name_passes(mapper, map->keys.items[j], map->items.items[j]);
        for (int j = 0; all && honours && j < map->keys.count; j++) {
            Term term;
            if (term_find(mapper, map->keys.items[j]->text, &term))
                term_honour(mapper, &term);
        }
        any |= all;
    }
    return any;
}
