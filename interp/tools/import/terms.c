// What the names in the mapping stand for.
#include "tools/import/mapping.h"

#include "tools/import/tree.h"

#include <string.h>

static Term plain_term(ValueType type, OptionValue value) {
    return (Term){.type = type, .sides = {value, value}, .options = {-1, -1}};
}

static Term text_term(const char *text) {
    return plain_term(VALUE_TEXT, (OptionValue){.text = text});
}

static Term truth_term(bool truth) {
    return plain_term(VALUE_TRUTH, (OptionValue){.number = truth});
}

Term term_of_number(int number) {
    return plain_term(VALUE_NUMBER, (OptionValue){.number = number});
}

static Term type_term(int type) {
    OptionValue value = {0};
    if (type >= 0)
        value.members[type] = 1;
    return plain_term(VALUE_PIECES, value);
}

Term term_of_kind(const DesignKind *kind) {
    Term term = type_term(kind ? kind->type : -1);
    term.spelt = kind ? kind->name : "";
    return term;
}

static Term option_term(const Design *design, int index) {
    const EngineOption *option = &design->catalogue->options.items[index];
    int white = option->is_pair ? index + 1 : index, black = option->is_pair ? index + 2 : index;
    return (Term){.type = option->type,
                  .sides = {design->values[white], design->values[black]},
                  .is_pair = option->is_pair,
                  .options = {white, black}};
}

// To the engine, an empty mobility region is no restriction.
static Term mobility_term(const Design *design, int index) {
    Term term = option_term(design, index);
    for (int side = 0; side < 2; side++)
        if (!memchr(term.sides[side].members, 1, MOST_MEMBERS))
            memset(term.sides[side].members, 1, (size_t)ENGINE_FILES * ENGINE_RANKS);
    return term;
}

static Term data_term(const Yaml *node) {
    Term term = text_term(!node ? "" : node->kind == YAML_TEXT ? node->text : "true");
    term.node = node;
    return term;
}

static Term kind_term(const Design *design, const DesignKind *kind, const char *key) {
    const PieceType *type = &design->catalogue->types.items[kind->type];
    const struct {
        const char *key;
        Term term;
    } terms[] = {
        {"letter", text_term(kind->letter)},
        {"betza", text_term(kind->betza)},
        {"moves", text_term(kind->ours.moves)},
        {"steps", text_term(kind->ours.steps)},
        {"first-moves", text_term(kind->ours.first_moves)},
        {"advances", truth_term(kind->ours.advances)},
        {"custom", truth_term(design->betzas[kind->type] != NULL)},
        {"built-in", truth_term(design->declared[kind->type]->section->built_in)},
        {"promoted", truth_term(kind->original >= 0)},
        {"type", term_of_kind(design_kind(design, kind->type, false))},
        {"promotes", term_of_kind(design_kind(design, kind->type, true))},
        {"region", mobility_term(design, type->mobility)},
    };
    for (int i = 0; i < COUNT_OF(terms); i++)
        if (strcmp(terms[i].key, key) == 0)
            return terms[i].term;
    return data_term(document_get(type->entry, key));
}

static bool find_start_part(const Design *design, const char *name, Term *term) {
    for (int i = 0; i < design->start.count; i++) {
        const StartPart *part = &design->start.items[i];
        if (strcmp(part->name, name) == 0) {
            int fen = catalogue_option(design->catalogue, "startFen");
            *term = (Term){.type = part->type,
                           .sides = {part->sides[0], part->sides[part->is_pair]},
                           .is_pair = part->is_pair,
                           .options = {fen, fen}};
            return true;
        }
    }
    return false;
}

static bool find_let(const Mapper *mapper, const char *name, Term *term) {
    const Names *names = &mapper->design->catalogue->lets;
    for (int i = 0; i < names->count; i++) {
        if (strcmp(names->items[i], name) == 0) {
            const char *text = tree_get_text(mapper->lets, name);
            *term = text_term(text ? text : "");
            term->is_expression = true;
            return true;
        }
    }
    return false;
}

static bool find_in_loop(const Mapper *mapper, const char *name, Term *term) {
    const Design *design = mapper->design;
    if (strcmp(name, "it") == 0)
        *term = term_of_kind(mapper->it);
    else if (strncmp(name, "it.", 3) == 0)
        *term = kind_term(design, mapper->it, name + 3);
    else if (mapper->to && strcmp(name, "to") == 0)
        *term = *mapper->to;
    else
        return false;
    return true;
}

bool term_find(const Mapper *mapper, const char *name, Term *term) {
    const Design *design = mapper->design;
    if (mapper->it && find_in_loop(mapper, name, term))
        return true;
    if (strncmp(name, "fen.", 4) == 0)
        return find_start_part(design, name + 4, term);
    int option = catalogue_option(design->catalogue, name);
    int type = option < 0 ? catalogue_type(design->catalogue, name) : -1;
    if (option >= 0) {
        *term = option_term(design, option);
    } else if (type >= 0) {
        *term = type_term(type);
    } else if (strcmp(name, "pieces") == 0) {
        OptionValue all = {0};
        for (int i = 0; i < design->kinds.count; i++)
            all.members[design->kinds.items[i].type] = 1;
        *term = plain_term(VALUE_PIECES, all);
    } else {
        return find_let(mapper, name, term);
    }
    return true;
}

void term_honour(Mapper *mapper, const Term *term) {
    for (int side = 0; side < 2; side++)
        if (term->options[side] >= 0)
            mapper->honoured[term->options[side]] = true;
}

bool term_holds(const Design *design, ValueType type, const OptionValue *value, int member) {
    if (type == VALUE_REGION)
        return value->members[member] && member % ENGINE_FILES < design->files &&
               member / ENGINE_FILES < design->ranks;
    return design->letters[member] && (value->members[member] || value->members[EVERY_TYPE]);
}
