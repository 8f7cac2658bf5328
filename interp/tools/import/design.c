#include "tools/import/design.h"

#include "base/suggest.h"
#include "tools/import/tree.h"

#include <ctype.h>
#include <string.h>

enum { BOTH_SIDES = -1 };

Design *design_new(Arena *arena, const Catalogue *catalogue, const Section *section,
                   Diagnostics *diagnostics) {
    Design *design = ARENA_NEW(arena, Design);
    *design = (Design){.arena = arena,
                       .catalogue = catalogue,
                       .section = section,
                       .diagnostics = diagnostics,
                       .values = ARENA_ARRAY(arena, OptionValue, catalogue->options.count)};
    for (int i = 0; i < catalogue->options.count; i++)
        design->values[i] = catalogue->options.items[i].normal;
    return design;
}

const OptionValue *design_value(const Design *design, const char *option) {
    static const OptionValue empty = {.text = ""};
    int index = catalogue_option(design->catalogue, option);
    return index < 0 ? &empty : &design->values[index];
}

Diagnostic *design_refuse(Design *design, const Assignment *origin, const char *option,
                          const char *reason) {
    const Section *own = design->section, *giver = origin ? origin->section : NULL;
    bool in_file = giver && giver->built_in == own->built_in;
    const char *whence = ", at its default";
    if (in_file)
        whence = arena_printf(design->arena, " on line %d", span_place(origin->span).line);
    if (giver && giver != own)
        whence = arena_printf(design->arena, "%s, inherited from %s[%s]", in_file ? whence : "",
                              in_file ? "" : "the built-in ", giver->name);
    size_t length = strlen(reason);
    while (length && strchr(". \n", reason[length - 1]))
        length--;
    design->refused = true;
    return report_error(design->diagnostics, "cannot-import", in_file ? origin->span : own->span,
                        "[%s] is not written because of `%s`%s: %.*s.", own->name,
                        origin ? origin->key : option, whence, (int)length, reason);
}

// Puts a type in a pair of sets for the reason given, or with none takes it out.
static void enrol(Design *design, const char *option, int type, const Assignment *reason) {
    int pair = catalogue_option(design->catalogue, option);
    for (int side = 0; pair >= 0 && side < 2; side++) {
        OptionValue *value = &design->values[pair + 1 + side];
        value->members[type] = reason != NULL;
        value->origin = reason ? reason : value->origin;
    }
}

static void remove_type(Design *design, int type) {
    design->letters[type] = design->synonyms[type] = 0;
    enrol(design, "promotionPieceTypes", type, NULL);
}

// Its value is `-`, a letter, or a letter with moves: `a:BN`. A built-in's may be `n/h`.
static void declare_type(Design *design, int type, const Assignment *assignment) {
    const PieceType *known = &design->catalogue->types.items[type];
    const char *text = assignment->value->kind == YAML_TEXT ? assignment->value->text : "";
    if (*text == '-' && (!text[1] || text[1] == ':')) {
        remove_type(design, type);
        return;
    }
    bool takes_moves = known->custom || type == design->catalogue->types.count - 1;
    bool has_synonym = *text && text[1] == '/' && assignment->section->built_in;
    bool has_moves = *text && text[1] == ':' && takes_moves;
    if (!isalpha((unsigned char)*text) || (text[1] && !has_synonym && !has_moves) ||
        (known->custom && !has_moves)) {
        design_refuse(design, assignment, NULL,
                      known->custom ? "it takes a letter and Betza moves, such as `a:BN`, or `-`"
                                    : "it takes one letter, or `-`");
        return;
    }
    // A letter is taken from whichever piece had it, even this one.
    int holder = catalogue_lettered(design->catalogue, design->letters, *text);
    if (holder >= 0)
        remove_type(design, holder);
    design->letters[type] = (char)toupper((unsigned char)*text);
    design->synonyms[type] = (char)(has_synonym ? toupper((unsigned char)text[2]) : 0);
    design->betzas[type] = has_moves ? text + 2 : NULL;
    design->declared[type] = assignment;
    if (known->custom && strchr(text + 2, 'e'))
        enrol(design, "enPassantTypes", type, assignment);
}

// Returns NULL, or what was expected.
static const char *set_option(Design *design, int index, int side, const Assignment *assignment) {
    const Catalogue *catalogue = design->catalogue;
    const EngineOption *option = &catalogue->options.items[index];
    if (option->is_pair) {
        const char *expected = side == 1 ? NULL : set_option(design, index + 1, 0, assignment);
        return expected || side == 0 ? expected : set_option(design, index + 2, 1, assignment);
    }
    OptionValue *value = &design->values[index];
    const char *expected =
        value_read(design->arena, catalogue, option, design->letters, assignment->value, value);
    value->origin = assignment;
    const Yaml *others = document_get(option->entry, "sets");
    for (int i = 0; i < tree_count(others) && !expected; i++) {
        int other = catalogue_option(catalogue, tree_item(others, i)->text);
        expected = other < 0 ? NULL : set_option(design, other, side, assignment);
    }
    return expected;
}

static int side_of(const Catalogue *catalogue, int index) {
    for (int side = 0; side < 2; side++)
        if (index > side && catalogue->options.items[index - 1 - side].is_pair)
            return side;
    return BOTH_SIDES;
}

static void refuse_unknown(Design *design, const Assignment *assignment) {
    const Catalogue *catalogue = design->catalogue;
    Names names = {0};
    for (int i = 0; i < catalogue->options.count; i++)
        if (!catalogue->options.items[i].hidden)
            LIST_PUSH(design->arena, names, catalogue->options.items[i].name);
    for (int i = 0; i < catalogue->types.count; i++)
        LIST_PUSH(design->arena, names, catalogue->types.items[i].key);
    Diagnostic *error = design_refuse(design, assignment, NULL, "Rookery knows no such option");
    report_suggestion(design->diagnostics, error, assignment->key, names.items, names.count);
}

static void clear_dependents(Design *design) {
    const Catalogue *catalogue = design->catalogue;
    for (int i = 0; i < catalogue->options.count; i++) {
        const Yaml *others = document_get(catalogue->options.items[i].entry, "clears");
        for (int j = 0; j < tree_count(others) && !design->values[i].number; j++) {
            int other = catalogue_option(catalogue, tree_item(others, j)->text);
            if (other >= 0)
                design->values[other] = (OptionValue){.text = ""};
        }
    }
}

void design_apply(Design *design, const Section *section) {
    const Catalogue *catalogue = design->catalogue;
    for (int type = 0; type < catalogue->types.count; type++) {
        const Assignment *assignment = ini_find(section, catalogue->types.items[type].key);
        if (assignment)
            declare_type(design, type, assignment);
    }
    for (int i = 0; i < section->assignments.count; i++) {
        const Assignment *assignment = &section->assignments.items[i];
        int index = catalogue_option(catalogue, assignment->key);
        if (index < 0 ? catalogue_type(catalogue, assignment->key) < 0
                      : catalogue->options.items[index].hidden && !section->built_in)
            refuse_unknown(design, assignment);
    }
    for (int i = 0; i < catalogue->options.count; i++) {
        const Assignment *assignment = ini_find(section, catalogue->options.items[i].name);
        const char *expected =
            assignment ? set_option(design, i, side_of(catalogue, i), assignment) : NULL;
        if (expected)
            design_refuse(design, assignment, NULL,
                          arena_printf(design->arena, "it takes %s", expected));
    }
    clear_dependents(design);
}

const DesignKind *design_kind(const Design *design, int type, bool promoted) {
    for (int i = 0; i < design->kinds.count; i++) {
        const DesignKind *kind = &design->kinds.items[i];
        if (promoted ? kind->original == type : kind->original < 0 && kind->type == type)
            return kind;
    }
    return NULL;
}

static const char *name_of(const Design *design, int type) {
    const PieceType *known = &design->catalogue->types.items[type];
    if (known->custom)
        return arena_printf(design->arena, "piece-%c", tolower(design->letters[type]));
    const char *given = tree_get_text(known->entry, "name");
    if (given)
        return given;
    char *name = arena_alloc(design->arena, 2 * strlen(known->key) + 1), *end = name;
    for (const char *at = known->key; *at; at++) {
        if (isupper((unsigned char)*at))
            *end++ = '-';
        *end++ = (char)tolower((unsigned char)*at);
    }
    return name;
}

static void add_plain_kind(Design *design, int type) {
    const char *usual = tree_get_text(design->catalogue->types.items[type].entry, "betza");
    const char *betza = design->betzas[type] ? design->betzas[type] : usual;
    DesignKind kind = {.name = name_of(design, type),
                       .letter = arena_printf(design->arena, "%c", design->letters[type]),
                       .type = type,
                       .original = -1,
                       .betza = betza ? betza : ""};
    const char *reason = dialect_translate(design->arena, kind.betza, &kind.ours);
    if (reason)
        design_refuse(design, design->declared[type], NULL, reason);
    else if (kind.ours.has_idle_moves && design->declared[type]->section == design->section)
        report_warning(design->diagnostics, "ini-skipped", design->declared[type]->span,
                       "The engine makes no lame camel's leap and no capture marked `i`, so "
                       "neither does [%s].",
                       design->section->name);
    LIST_PUSH(design->arena, design->kinds, kind);
}

static void add_promoted_kind(Design *design, int type, const OptionValue *promotions) {
    const DesignKind *plain = design_kind(design, type, false);
    const DesignKind *model = design_kind(design, promotions->members[type] - 1, false);
    if (!model) {
        design_refuse(design, promotions->origin, NULL,
                      arena_printf(design->arena, "`%s` promotes to a piece that the variant lacks",
                                   plain->letter));
        return;
    }
    DesignKind kind = *model;
    kind.name = arena_printf(design->arena, "promoted-%s", plain->name);
    kind.letter = arena_printf(design->arena, "+%s", plain->letter);
    kind.original = type;
    LIST_PUSH(design->arena, design->kinds, kind);
}

bool design_finish(Design *design) {
    const OptionValue *promotions = design_value(design, "promotedPieceType");
    int types = design->catalogue->types.count;
    design->files = design_value(design, "maxFile")->number;
    design->ranks = design_value(design, "maxRank")->number;
    for (int type = 0; type < types; type++)
        if (design->letters[type])
            add_plain_kind(design, type);
    for (int type = 0; type < types; type++)
        if (design->letters[type] && promotions->members[type])
            add_promoted_kind(design, type, promotions);
    if (!design->refused)
        design_read_start(design);
    return !design->refused;
}
