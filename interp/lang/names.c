// The table of a game's names, and what each means in an expression.
#include "lang/blame.h"

#include <string.h>

static const char *const symbol_nouns[] = {
    [SYMBOL_DEFINITION] = "a definition", [SYMBOL_KIND] = "a piece",
    [SYMBOL_WAY] = "a way of moving",     [SYMBOL_POOL] = "a pool",
    [SYMBOL_STATE] = "a state",           [SYMBOL_RULE] = "an action or rule",
    [SYMBOL_CHOICE] = "a choice",
};

static unsigned bucket_of(const char *name) {
    unsigned hash = 0;
    for (; *name; name++)
        hash = hash * 31 + (unsigned char)*name;
    return hash % SYMBOL_BUCKETS;
}

Symbol *check_symbol(const Checker *checker, const char *name) {
    Symbol *symbol = checker->buckets[bucket_of(name)];
    while (symbol && strcmp(symbol->name, name) != 0)
        symbol = symbol->next;
    return symbol;
}

static bool is_built_in(const char *name) {
    return check_is_builtin(name) || parser_is_keyword(name) || !strcmp(name, "it") ||
           !strcmp(name, "inherited");
}

Symbol *check_declare(Checker *checker, const char *name, SymbolKind kind, int index, Span span) {
    Symbol *former = check_symbol(checker, name);
    if (former && index < 0)
        return NULL;
    if (is_built_in(name) || (former && former->index >= 0)) {
        Diagnostic *error =
            report_error(checker->diagnostics, "name-in-use", span, "`%s` is already %s.", name,
                         former ? symbol_nouns[former->kind] : "a word of the language");
        if (former)
            report_note(checker->diagnostics, error, former->span, "It is declared here.");
        report_hint(checker->diagnostics, error, "Choose another name.");
        return NULL;
    }
    Symbol *symbol = ARENA_NEW(checker->arena, Symbol);
    Symbol **bucket = &checker->buckets[bucket_of(name)];
    *symbol = (Symbol){.name = name, .kind = kind, .index = index, .span = span, .next = *bucket};
    *bucket = symbol;
    LIST_PUSH(checker->arena, checker->symbols, symbol);
    return symbol;
}

void check_declare_entry(Checker *checker, const Setting *entry, SymbolKind kind, int index) {
    Symbol *symbol =
        check_declare(checker, entry->name, kind, entry->removed ? -1 : index, entry->key->span);
    if (symbol)
        symbol->setting = entry;
}

bool check_sight(const Context *context, Sight needed, const Syntax *syntax) {
    static const char *const reasons[] = {
        [SIGHT_SET_UP] = "A state's `start`, and `starts`, see only the board and the pools.",
        [SIGHT_BOARD] = "A way's `from` sees only the board and state. Write an `unable` rule.",
        [SIGHT_POSITION] = "This place sees a position, not a move. Let a rule keep it in a state.",
        [SIGHT_MAN] = "`moves-as` sees only the position, `origin` and `mover`.",
        [SIGHT_POWER] = ("`unable` sees only the position, `origin`, `mover`, `target`, `victim` "
                         "and the way."),
        [SIGHT_ACTION] = "An action comes before every effect. Ask it in a rule.",
    };
    if (context->sight >= needed)
        return true;
    Diagnostic *error = check_error(context, "out-of-sight", syntax->word_span,
                                    "`%s` is not known here.", syntax->word);
    report_hint(context->checker->diagnostics, error, "%s",
                context->sight_hint ? context->sight_hint : reasons[context->sight]);
    return false;
}

bool check_arity(const Context *context, const Syntax *syntax, int least, int most) {
    int given = syntax->operands.count;
    if (given >= least && given <= most)
        return true;
    Arena *arena = context->checker->arena;
    const char *wanted = most == 0       ? "no arguments"
                         : least != most ? arena_printf(arena, "%d or %d arguments", least, most)
                         : most == 1     ? "1 argument"
                                         : arena_printf(arena, "%d arguments", most);
    Checker *checker = context->checker;
    const Symbol *symbol = check_symbol(checker, syntax->word);
    const Setting *defined = symbol && symbol->kind == SYMBOL_DEFINITION ? symbol->setting : NULL;
    Span cause = defined && defined->inherited ? defined->key->span : (Span){0};
    Diagnostic *error =
        blame_error(context, "wrong-arguments", syntax->span, cause,
                    arena_printf(arena, "`%s` takes %s, not %d.", syntax->word, wanted, given));
    if (cause.source && blame_is_later(checker->spec, cause, syntax->span))
        report_hint(checker->diagnostics, error, "Keep the form of what this replaces: `%s`.",
                    defined->inherited->key->text);
    else if (defined && most > 0 && strchr(defined->key->text, '('))
        report_hint(checker->diagnostics, error, "It is written `%s`.", defined->key->text);
    else if (given < least)
        report_hint(checker->diagnostics, error,
                    "Arguments go in brackets after the name, parted by `;`.");
    else if (most == 0)
        report_hint(checker->diagnostics, error,
                    "Write it alone, or put a word such as `and` or `in` before the bracket.");
    return false;
}

static const Expr *cell_value(const Context *context, int cell, Span span) {
    const Rules *rules = context->checker->rules;
    Expr *value = check_leaf(context, OP_STATE, rules->cells.items[cell].type, span, cell);
    value->anyones_men = cell < rules->shape.mark_count;
    return value;
}

// Alone, the men for whom it is true or not zero; of some men, their truth or their total.
static const Expr *value_per_man(const Context *context, const State *state, const Syntax *syntax) {
    Span span = syntax->span;
    const Expr *men =
        syntax->operands.count ? check_as(context, syntax->operands.items[0], TYPE_SQUARES) : NULL;
    const Expr *value = NULL;
    for (int place = 0; place < state->cell_count; place++) {
        const Expr *term = cell_value(context, state->cell + place, span);
        if (!men) {
            value = value ? check_combine(context, OP_UNION, value, term, span) : term;
            continue;
        }
        term = check_combine(context, OP_COMMON, men, term, span);
        if (state->cell_count == 1)
            return NODE(context, OP_ANY, TYPE_TRUTH, span, term);
        term = NODE(context, OP_TIMES, TYPE_NUMBER, span,
                    NODE(context, OP_COUNT, TYPE_NUMBER, span, term),
                    check_constant(context, TYPE_NUMBER, 1 << place, span));
        value = value ? NODE(context, OP_ADD, TYPE_NUMBER, span, value, term) : term;
    }
    return value;
}

static const Expr *state_value(const Context *context, const State *state, const Syntax *syntax) {
    if (!check_sight(context, SIGHT_BOARD, syntax) || state->type == TYPE_ERROR ||
        !check_arity(context, syntax, 0, state->scope == PER_MAN))
        return context->checker->error;
    if (state->secret && !context->sees_secrets)
        return check_refuse(context, "out-of-sight", syntax->span,
                            "This state is the referee's: only what is under `secrets` sees it.",
                            NULL);
    if (state->scope == PER_MAN)
        return value_per_man(context, state, syntax);
    const Expr *first = cell_value(context, state->cell, syntax->span);
    if (state->scope == PER_GAME)
        return first;
    return check_by_seat(context, first, cell_value(context, state->cell + BLACK, syntax->span));
}

static const Expr *too_early(const Context *context, const Syntax *syntax) {
    Diagnostic *error = check_error(context, "out-of-sight", syntax->span,
                                    "`%s` is decided later in the move than this.", syntax->word);
    report_hint(context->checker->diagnostics, error,
                "Choices and rules apply in the order written; `ahead-of` moves a rule earlier.");
    return context->checker->error;
}

static const Expr *rule_value(const Context *context, int index, const Syntax *syntax) {
    const Rule *rule = &context->checker->rules->rules.items[index];
    if (rule->kind != RULE_ACTION && rule->kind != RULE_DO)
        return check_refuse(context, "wrong-type", syntax->span,
                            "Only an action, or a rule with effects, is part of a move.",
                            "To share this rule's condition, give it a name under `define`.");
    if (!check_sight(context, SIGHT_ACTION, syntax))
        return context->checker->error;
    if (rule->kind == RULE_DO && index >= context->stage)
        return too_early(context, syntax);
    return check_leaf(context, OP_IS_RULE, TYPE_TRUTH, syntax->span, index);
}

static const Expr *choice_value(const Context *context, int index, const Syntax *syntax) {
    const Checker *checker = context->checker;
    if (!check_sight(context, SIGHT_ACTION, syntax))
        return checker->error;
    Type type = checker->rules->choices.items[index].type;
    // Rules asked `without` the chooser may be checked before the chooser itself.
    if (type == TYPE_NOTHING && !bitset_has(context->in_force, checker->chooser[index]) &&
        checker->chooser[index] <= context->stage && !(context->unchosen >> index & 1))
        return check_constant(context, TYPE_NOTHING, 0, syntax->span);
    if (checker->chooser[index] > context->stage || context->unchosen >> index & 1 ||
        type == TYPE_NOTHING)
        return too_early(context, syntax);
    return check_leaf(context, OP_CHOICE, type, syntax->span, index);
}

static const Expr *way_value(const Context *context, const Syntax *syntax) {
    if (!check_sight(context, SIGHT_POWER, syntax))
        return context->checker->error;
    const Rules *rules = context->checker->rules;
    Expr *expr = check_leaf(context, OP_IS_WAY, TYPE_TRUTH, syntax->span, 0);
    for (int way = 0; way < rules->ways.count; way++)
        if (rules->ways.items[way].name && !strcmp(rules->ways.items[way].name, syntax->word))
            bitset_add(&expr->squares, way);
    return expr;
}

// Other files go on mentioning what a game removes: it is then no kind, or no part of any move.
static const Expr *removed_value(const Context *context, const Symbol *symbol,
                                 const Syntax *syntax) {
    bool own = symbol->setting && symbol->setting->file->source == syntax->span.source;
    if (!own && symbol->kind == SYMBOL_KIND)
        return check_constant(context, TYPE_KINDS, 0, symbol->span);
    if (!own && (symbol->kind == SYMBOL_WAY || symbol->kind == SYMBOL_RULE))
        return check_constant(context, TYPE_TRUTH, false, symbol->span);
    if (!own && symbol->kind == SYMBOL_CHOICE)
        return check_constant(context, TYPE_NOTHING, 0, symbol->span);
    return check_removed_name(context, symbol, syntax);
}

static const Expr *symbol_value(const Context *context, Symbol *symbol, const Syntax *syntax) {
    const Rules *rules = context->checker->rules;
    int index = symbol->index;
    symbol->used = true;
    if (index < 0)
        return removed_value(context, symbol, syntax);
    if (symbol->kind == SYMBOL_DEFINITION)
        return check_expand(context, symbol->setting, syntax);
    if (symbol->kind == SYMBOL_STATE)
        return state_value(context, &rules->states.items[index], syntax);
    if (!check_arity(context, syntax, 0, 0))
        return context->checker->error;
    switch (symbol->kind) {
    case SYMBOL_KIND:
        return check_constant(context, TYPE_KINDS, (int64_t)word_of(index), syntax->span);
    case SYMBOL_POOL:
        return check_by_seat(context,
                             check_constant(context, TYPE_POOL, 2 * index + WHITE, syntax->span),
                             check_constant(context, TYPE_POOL, 2 * index + BLACK, syntax->span));
    case SYMBOL_WAY:
        return way_value(context, syntax);
    case SYMBOL_RULE:
        return rule_value(context, index, syntax);
    default:
        return choice_value(context, index, syntax);
    }
}

// A module's parameter: by its bare name inside the module, and as `module.name` anywhere.
static const Setting *find_parameter(const Context *context, const char *word) {
    const Spec *spec = context->checker->spec;
    const char *dot = strchr(word, '.');
    const char *scope = dot ? word : context->trail ? context->trail->setting->file->module : NULL;
    size_t length = dot ? (size_t)(dot - word) : scope ? strlen(scope) : 0;
    for (int i = 0; scope && i < spec->modules.count; i++) {
        const Module *module = spec->modules.items[i];
        if (strncmp(module->name, scope, length) == 0 && !module->name[length])
            return setting_get(module->params, dot ? dot + 1 : word);
    }
    return NULL;
}

const Expr *check_name(const Context *context, const Syntax *syntax) {
    Checker *checker = context->checker;
    for (const Binding *binding = context->bindings; binding; binding = binding->outer)
        if (strcmp(binding->name, syntax->word) == 0)
            return check_arity(context, syntax, 0, 0) ? binding->value : checker->error;
    if (strcmp(syntax->word, "inherited") == 0)
        return check_inherited(context, syntax);
    const Setting *parameter = find_parameter(context, syntax->word);
    if (parameter)
        return check_expand(context, parameter, syntax);
    Symbol *symbol = check_symbol(checker, syntax->word);
    if (symbol)
        return symbol_value(context, symbol, syntax);
    const Expr *builtin = check_builtin(context, syntax);
    if (builtin)
        return builtin;
    Squares white;
    Squares black;
    if (!check_literal(&checker->rules->board, syntax->word, &white, &black))
        return check_unknown_name(context, syntax);
    if (!check_arity(context, syntax, 0, 0))
        return checker->error;
    const Expr *squares = check_squares(context, white, syntax->span);
    return bitset_equal(white, black)
               ? squares
               : check_by_seat(context, squares, check_squares(context, black, syntax->span));
}
