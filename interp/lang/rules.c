// Checks a whole game, section by section.
#include "base/suggest.h"
#include "lang/checker.h"
#include "lang/near_miss.h"
#include "lang/query.h"

static void declare_definitions(Checker *checker) {
    const Setting *section = check_section(checker, "define");
    for (int i = 0; i < section->children.count; i++)
        check_declare_entry(checker, section->children.items[i], SYMBOL_DEFINITION, i);
}

// A name such as `e4` or `rank-1` would hide the squares from every other file.
static void refuse_hidden_squares(Checker *checker) {
    Squares squares;
    for (int i = 0; i < checker->symbols.count; i++) {
        const Symbol *symbol = checker->symbols.items[i];
        if (check_literal(&checker->rules->board, symbol->name, &squares, &squares))
            report_error(checker->diagnostics, "name-in-use", symbol->span,
                         "`%s` is already a part of the board.", symbol->name);
    }
}

// A parent or a module may define more than a game uses; the game's own file may not.
static void refuse_unused_definitions(Checker *checker) {
    LIST(const char *) others = {0};
    for (int i = 0; i < checker->symbols.count; i++) {
        const Symbol *symbol = checker->symbols.items[i];
        if (symbol->kind == SYMBOL_DEFINITION && symbol->used)
            LIST_PUSH(checker->arena, others, symbol->name);
    }
    for (int i = 0; i < checker->symbols.count; i++) {
        const Symbol *symbol = checker->symbols.items[i];
        if (symbol->kind != SYMBOL_DEFINITION || symbol->used || symbol->index < 0 ||
            symbol->setting->file != checker->spec->game)
            continue;
        Diagnostic *error = report_error(checker->diagnostics, "unused-definition", symbol->span,
                                         "Nothing uses `%s`.", symbol->name);
        bool replaces = symbol->setting->declared_in != checker->spec->game;
        const char *meant =
            error && !replaces ? suggest_nearest(symbol->name, others.items, others.count) : NULL;
        if (meant)
            report_hint(checker->diagnostics, error, "Did you mean `%s`?", meant);
        else
            report_hint(
                checker->diagnostics, error,
                "A definition only gives a name. Use it in a rule or an end, or delete it.");
    }
}

static const char *own_text(const Spec *spec, const char *key) {
    const Yaml *value = document_get(spec->game->root, key);
    return value ? value->text : NULL;
}

static void check_sections(Checker *checker) {
    const Diagnostics *diagnostics = checker->diagnostics;
    int errors_before = diagnostics->errors;
    // Expressions are checked only once every name is sound, or each use would be an error too.
    check_pieces(checker);
    check_pools(checker);
    check_state_names(checker);
    declare_definitions(checker);
    check_rule_names(checker);
    if (diagnostics->errors > errors_before || !check_board(checker))
        return;
    refuse_hidden_squares(checker);
    if (diagnostics->errors > errors_before)
        return;

    check_state_types(checker);
    check_ways(checker);
    check_rule_bodies(checker);
    check_state_details(checker);
    check_starts(checker);
    check_ends(checker);
    check_secrets(checker);
    check_evaluation(checker);
    check_notation(checker);
    if (diagnostics->errors == errors_before)
        refuse_unused_definitions(checker);
}

static bool is_set_up(const Rules *rules, const Symbol *symbol) {
    return rules->home && symbol && symbol->kind == SYMBOL_KIND && symbol->index >= 0 &&
           bitset_any(
               bitset_union(rules->home[symbol->index][WHITE], rules->home[symbol->index][BLACK]));
}

// A definition that is used, or a piece that stands on the board with its near namesake, is meant.
static bool is_meant(const void *context, const Setting *entry, const Setting *earlier) {
    const Checker *checker = context;
    const Symbol *symbol = check_symbol(checker, entry->name);
    if (!symbol || symbol->setting != entry)
        return false;
    if (symbol->kind == SYMBOL_DEFINITION)
        return symbol->used;
    return is_set_up(checker->rules, symbol) &&
           is_set_up(checker->rules, check_symbol(checker, earlier->name));
}

Rules *rules_check(Arena *arena, Spec *spec, Diagnostics *diagnostics) {
    return rules_check_with_query(arena, spec, NULL, diagnostics);
}

Rules *rules_check_with_query(Arena *arena, Spec *spec, Query *query, Diagnostics *diagnostics) {
    static const Expr error = {.type = TYPE_ERROR};
    int errors_before = diagnostics->errors;
    Rules *rules = ARENA_NEW(arena, Rules);
    *rules =
        (Rules){.spec = spec, .name = own_text(spec, "name"), .about = own_text(spec, "about")};
    Checker *checker = ARENA_NEW(arena, Checker);
    *checker = (Checker){
        .arena = arena, .diagnostics = diagnostics, .spec = spec, .rules = rules, .error = &error};

    int first = diagnostics->list.count;
    check_sections(checker);
    near_miss_warn(spec, is_meant, checker, diagnostics, first);
    if (query && diagnostics->errors == errors_before)
        check_query(checker, query);
    return diagnostics->errors == errors_before ? rules : NULL;
}
