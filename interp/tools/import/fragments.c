// Fills in the placeholders of what an entry writes.
#include "tools/import/mapping.h"

#include "tools/import/regions.h"
#include "tools/import/tree.h"

#include <string.h>

typedef struct Placeholder {
    Term term;
    const char *form; // what follows its colon, or ""
    const char *end;  // just after its brace
} Placeholder;

static bool has_form(const Placeholder *placeholder, const char *form) {
    return strcmp(placeholder->form, form) == 0;
}

static const char *without_hyphens(Arena *arena, const char *name) {
    char *words = arena_strdup(arena, name);
    for (char *at = strchr(words, '-'); at; at = strchr(at, '-'))
        *at = ' ';
    return words;
}

static Names kinds_in(const Design *design, const OptionValue *value, bool plain) {
    Names names = {0};
    for (int i = 0; i < design->kinds.count; i++) {
        const DesignKind *kind = &design->kinds.items[i];
        if (term_holds(design, VALUE_PIECES, value, kind->type) && (!plain || kind->original < 0))
            LIST_PUSH(design->arena, names, kind->name);
    }
    return names;
}

static const char *spell_pieces(const Design *design, const Placeholder *placeholder,
                                const OptionValue *value) {
    bool words = has_form(placeholder, "words"), plain = *placeholder->form;
    if (value->members[EVERY_TYPE] && (words || !plain))
        return words ? "man" : "any-kind";
    Names names = kinds_in(design, value, plain);
    const char *text = names.count ? names.items[0] : "no-kind";
    for (int i = 1; i < names.count; i++) {
        const char *joint = i + 1 < names.count ? ", " : " or ";
        text =
            arena_printf(design->arena, "%s%s%s", text, words ? joint : " plus ", names.items[i]);
    }
    return words ? without_hyphens(design->arena, text) : text;
}

static const char *spell_side(const Design *design, const Placeholder *placeholder, int side) {
    const Term *term = &placeholder->term;
    const OptionValue *value = &term->sides[side];
    bool words = has_form(placeholder, "words");
    if (term->spelt)
        return words ? without_hyphens(design->arena, term->spelt) : term->spelt;
    switch (term->type) {
    case VALUE_TRUTH:
        return value->number ? "true" : "false";
    case VALUE_NUMBER:
    case VALUE_RANK:
    case VALUE_FILE:
        return arena_printf(design->arena, "%d", value->number);
    case VALUE_TEXT:
    case VALUE_WORD:
        return value->text ? value->text : "";
    case VALUE_REGION:
        return region_spell(design, value);
    default:
        return spell_pieces(design, placeholder, value);
    }
}

static const char *spell(const Design *design, const Placeholder *placeholder) {
    const Term *term = &placeholder->term;
    if (term->is_pair && term->type == VALUE_REGION && !*placeholder->form)
        return region_spell_pair(design, &term->sides[0], &term->sides[1]);
    const char *white = spell_side(design, placeholder, 0);
    const char *black = term->is_pair ? spell_side(design, placeholder, 1) : white;
    if (strcmp(white, black) == 0)
        return white;
    return arena_printf(design->arena,
                        has_form(placeholder, "words") ? "%s (for Black, %s)"
                                                       : "if us = white then %s else %s",
                        white, black);
}

static bool needs_brackets(const Placeholder *placeholder, const char *text) {
    const Term *term = &placeholder->term;
    if (has_form(placeholder, "words") ||
        (term->type == VALUE_TEXT && (!term->is_expression || *placeholder->form)))
        return false;
    int depth = 0;
    for (const char *at = text; *at; at++) {
        depth += (*at == '(') - (*at == ')');
        if (*at == ' ' && depth == 0)
            return true;
    }
    return false;
}

// Whether a placeholder starts at `at`.
static bool read_placeholder(Mapper *mapper, const char *at, bool is_sentence,
                             Placeholder *placeholder) {
    Arena *arena = mapper->design->arena;
    size_t length = *at == '{' ? strcspn(at + 1, "{}") : 0;
    if (!length || at[1 + length] != '}')
        return false;
    char *name = arena_strndup(arena, at + 1, length), *colon = strchr(name, ':');
    if (colon)
        *colon = '\0';
    placeholder->form = colon ? colon + 1 : is_sentence ? "words" : "";
    placeholder->end = at + length + 2;
    if (!term_find(mapper, name, &placeholder->term))
        return false;
    term_honour(mapper, &placeholder->term);
    return true;
}

static const char *fill_text(Mapper *mapper, const char *text, bool is_sentence) {
    Arena *arena = mapper->design->arena;
    const char *done = "";
    for (const char *at = strchr(text, '{'); at; at = strchr(at, '{')) {
        Placeholder placeholder;
        if (!read_placeholder(mapper, at, is_sentence, &placeholder)) {
            at++;
            continue;
        }
        const char *spelt = spell(mapper->design, &placeholder);
        // Alone, or as a whole argument, it needs no brackets.
        bool alone = (at == text && !*done && !*placeholder.end) ||
                     (at > text && at[-1] == '(' && *placeholder.end == ')');
        done = arena_printf(
            arena, !alone && needs_brackets(&placeholder, spelt) ? "%s%.*s(%s)" : "%s%.*s%s", done,
            (int)(at - text), text, spelt);
        text = at = placeholder.end;
    }
    return arena_printf(arena, "%s%s", done, text);
}

static const Yaml *list_of_kinds(Mapper *mapper, const Term *term) {
    Arena *arena = mapper->design->arena;
    Yaml *lists[2];
    for (int side = 0; side < 2; side++) {
        Names names = kinds_in(mapper->design, &term->sides[side], true);
        lists[side] = tree_new(arena, YAML_LIST);
        for (int i = 0; i < names.count; i++)
            LIST_PUSH(arena, lists[side]->items, tree_text(arena, names.items[i]));
    }
    if (!lists[0]->items.count || !tree_equal(lists[0], lists[1])) {
        Placeholder plain = {*term, "plain", NULL};
        return tree_text(arena, spell(mapper->design, &plain));
    }
    return lists[0];
}

static const Yaml *fill_scalar(Mapper *mapper, const Yaml *node, bool is_sentence) {
    Arena *arena = mapper->design->arena;
    size_t length = strlen(node->text);
    while (length && node->text[length - 1] == '\n')
        length--;
    const char *text = arena_strndup(arena, node->text, length);
    Placeholder whole;
    bool is_whole = read_placeholder(mapper, text, is_sentence, &whole) && !*whole.end;
    if (is_whole && whole.term.node)
        return fragment_fill(mapper, whole.term.node, is_sentence);
    if (is_whole && has_form(&whole, "list"))
        return list_of_kinds(mapper, &whole.term);
    text = fill_text(mapper, text, is_sentence);
    return is_whole && !*text ? NULL : tree_text(arena, text);
}

const Yaml *fragment_fill(Mapper *mapper, const Yaml *node, bool is_sentence) {
    Arena *arena = mapper->design->arena;
    if (node->kind == YAML_TEXT)
        return fill_scalar(mapper, node, is_sentence);
    Yaml *filled = tree_new(arena, node->kind);
    for (int i = 0; i < node->items.count; i++) {
        const char *key =
            node->kind == YAML_MAP ? fill_text(mapper, node->keys.items[i]->text, false) : NULL;
        bool sentence = key ? strcmp(key, "says") == 0 : is_sentence;
        const Yaml *value = fragment_fill(mapper, node->items.items[i], sentence);
        if (value && !key)
            LIST_PUSH(arena, filled->items, value);
        else if (value && *key)
            tree_put(arena, filled, key, value);
    }
    return filled;
}
