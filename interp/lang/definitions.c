// Settings as expressions: definitions with their arguments, lists, tables and `inherited`.
#include "lang/checker.h"

#include "lang/lexer.h"
#include "lang/near_miss.h"

#include <string.h>

enum { MAX_PARAMETERS = 8 };

typedef struct Signature {
    int count;
    const char *names[MAX_PARAMETERS];
    bool each[MAX_PARAMETERS];
} Signature;

Context check_context(Checker *checker, Sight sight) {
    Context context = {.checker = checker, .sight = sight, .stage = MAX_RULES};
    for (int rule = 0; rule < checker->rules->rules.count; rule++)
        bitset_add(&context.in_force, rule);
    return context;
}

static const Syntax *parse(Checker *checker, const Yaml *text) {
    if (checker->exhausted)
        return NULL;
    Passage passage = passage_of(checker->arena, text);
    return parser_read(checker->arena, &passage, 0, (int)strlen(text->text), checker->diagnostics);
}

static void warn_if_repeated(Checker *checker, const Signature *signature, const Token *name) {
    for (int i = 0; i < signature->count; i++)
        if (strcmp(signature->names[i], name->text) == 0)
            report_hint(
                checker->diagnostics,
                report_warning(checker->diagnostics, "name-in-use", name->span,
                               "Two parameters are called `%s`, so the first is never used.",
                               name->text),
                "Rename one.");
}

// signature = NAME ["(" ["each"] NAME {";" ["each"] NAME} ")"]
static bool read_signature(const Context *context, const Yaml *key, Signature *signature) {
    Checker *checker = context->checker;
    *signature = (Signature){0};
    if (!strchr(key->text, '('))
        return true;
    Passage passage = passage_of(checker->arena, key);
    const Token *token =
        lexer_split(checker->arena, &passage, 0, (int)strlen(key->text), checker->diagnostics);
    if (!token)
        return false;
    for (token++; signature->count < MAX_PARAMETERS; token++) {
        if (strcmp(token->text, signature->count ? ";" : "(") != 0)
            break;
        bool each = strcmp(token[1].text, "each") == 0;
        token += 1 + each;
        if (token->kind != TOKEN_WORD || parser_is_keyword(token->text))
            break;
        warn_if_repeated(checker, signature, token);
        signature->names[signature->count] = token->text;
        signature->each[signature->count++] = each;
        if (strcmp(token[1].text, ")") == 0 && token[2].kind == TOKEN_END)
            return true;
    }
    check_refuse(context, "syntax", key->span, "These parameters cannot be read.",
                 "Write up to eight names, parted by `;`, as in `near(a; b)`.");
    return false;
}

// How people write a result, where a side is needed.
static const char *hint_for_result(const Checker *checker, const char *text) {
    static const struct {
        const char *result, *hint;
    } results[] = {
        {"1-0", "Write `white`."},
        {"0-1", "Write `black`."},
        {"1/2-1/2", "For a draw, write `nobody`."},
        {"draw", "For a draw, write `nobody`."},
        {"tie", "For a draw, write `nobody`."},
    };
    for (int i = 0; i < COUNT_OF(results); i++)
        if (strcmp(text, results[i].result) == 0 && !check_symbol(checker, text))
            return results[i].hint;
    return NULL;
}

static const Expr *check_text(const Context *context, const Yaml *value, Type wanted) {
    Checker *checker = context->checker;
    bool truth = false;
    if (document_truth(value, &truth) && !check_symbol(checker, value->text))
        return check_constant(context, TYPE_TRUTH, truth, value->span);
    const char *hint = wanted == TYPE_SIDE ? hint_for_result(checker, value->text) : NULL;
    if (hint)
        return check_refuse(context, "wrong-type", value->span,
                            "This is a result, where a side is needed.", hint);
    const Syntax *syntax = parse(checker, value);
    return syntax && wanted == TYPE_TRUTH ? check_as(context, syntax, wanted)
                                          : check_syntax(context, syntax);
}

// One text, or a list: the union of sets, or effects in turn.
static const Expr *check_value(const Context *context, const Yaml *value, Type wanted) {
    Checker *checker = context->checker;
    if (value->kind == YAML_MAP)
        return check_refuse(context, "wrong-type", value->span,
                            "A table cannot stand here: an expression is needed.", NULL);
    if (value->kind == YAML_TEXT)
        return check_text(context, value, wanted);
    const Expr *whole = check_constant(context, TYPE_NOTHING, 0, value->span);
    if (value->items.count > BITSET_SIZE) {
        check_error(context, "limit", value->span, "A list may have %d items.", BITSET_SIZE);
        return checker->error;
    }
    for (int i = 0; i < value->items.count; i++) {
        const Yaml *written = value->items.items[i];
        const Expr *item = check_value(context, written, TYPE_ERROR);
        if (item->type == TYPE_TRUTH && whole->type != TYPE_EFFECT)
            return check_refuse(context, "wrong-type", written->span,
                                "This is a condition, but a list holds only sets or effects.",
                                "Write the conditions as one, joined by `and` or `or`.");
        if (i == 0 && item->type == TYPE_EFFECT)
            whole = item;
        else if (whole->type == TYPE_EFFECT)
            whole = NODE(context, OP_SEQUENCE, TYPE_EFFECT, value->span, whole,
                         check_convert(context, item, TYPE_EFFECT, written->span));
        else if (item->type != TYPE_NOTHING)
            whole = i == 0 ? check_as_set(context, item, written->span)
                           : check_combine(context, OP_UNION, whole,
                                           check_as_set(context, item, written->span), value->span);
    }
    return whole;
}

static const Expr *check_in_own_scope(const Context *context, const Setting *setting, Type wanted) {
    Context inner = *context;
    Trail trail = {.setting = setting, .outer = context->trail};
    inner.trail = &trail;
    return check_value(&inner, setting->value, wanted);
}

const Expr *check_setting(const Context *context, const Setting *setting) {
    return check_in_own_scope(context, setting, TYPE_ERROR);
}

// Where a value and its place disagree, the file that was merged later is the one to mend.
static Span later_of(const Context *context, Span place, Span value) {
    const Spec *spec = context->checker->spec;
    for (int i = spec->files.count - 1; i >= 0 && spec->files.items[i]->source != place.source; i--)
        if (spec->files.items[i]->source == value.source)
            return value;
    return place;
}

const Expr *check_key(const Context *context, const Setting *entry, const char *key, Type type) {
    const Setting *setting = setting_get(entry, key);
    if (!setting)
        return NULL;
    const Expr *expr = check_in_own_scope(context, setting, type);
    return check_convert(context, expr, type, later_of(context, setting->value->span, expr->span));
}

static const Expr *table_key(const Context *context, const Setting *row) {
    Context inner = *context;
    Trail trail = {.setting = row, .outer = context->trail};
    inner.trail = &trail;
    if (!strcmp(row->name, "else") ||
        (!strcmp(row->name, "default") && !check_symbol(context->checker, row->name)))
        return check_refuse(&inner, "unknown-name", row->key->span, "A table has no such key.",
                            "For every case that the other rows leave, write `otherwise`.");
    return check_syntax(&inner, parse(context->checker, row->key));
}

// A table's name alone stands for its keys.
static const Expr *table_keys(const Context *context, const Setting *table, Span span) {
    const Expr *keys = check_constant(context, TYPE_NOTHING, 0, span);
    for (int i = 0; i < table->children.count; i++) {
        const Setting *row = table->children.items[i];
        if (!row->removed && strcmp(row->name, "otherwise") != 0)
            keys = check_combine(context, OP_UNION, keys, table_key(context, row), span);
    }
    return keys;
}

static const Expr *row_test(const Context *context, const Expr *asked, const Setting *row) {
    const Expr *key = table_key(context, row);
    Span span = row->key->span;
    if (asked->type == TYPE_SQUARES && key->type == TYPE_KINDS)
        asked = NODE(context, OP_KINDS_ON, TYPE_KINDS, span, asked);
    key = check_convert(context, key, asked->type, span);
    if (asked->type != TYPE_SQUARES && asked->type != TYPE_KINDS)
        return NODE(context, OP_EQUAL, TYPE_TRUTH, span, asked, key);
    return NODE(context, OP_ANY, TYPE_TRUTH, span,
                check_combine(context, OP_COMMON, asked, key, span));
}

static const Expr *look_up(const Context *context, const Setting *table, const Expr *asked) {
    const Setting *otherwise = setting_get(table, "otherwise");
    const Expr *answer = otherwise ? check_setting(context, otherwise) : NULL;
    for (int i = table->children.count - 1; i >= 0; i--) {
        const Setting *row = table->children.items[i];
        if (row->removed || row == otherwise)
            continue;
        const Expr *value = check_setting(context, row);
        if (!answer)
            answer = check_constant(context, value->type, value->type == TYPE_SIDE ? NOBODY : 0,
                                    table->key->span);
        Type type = check_unify(context, &answer, &value, row->value->span);
        answer = NODE(context, OP_IF, type, row->value->span, row_test(context, asked, row), value,
                      answer);
    }
    return answer ? answer : check_constant(context, TYPE_NOTHING, 0, table->key->span);
}

static const Expr *check_body(const Context *context, const Trail *trail,
                              const Signature *signature) {
    const Setting *setting = trail->setting;
    Context inner = *context;
    inner.trail = trail;
    if (setting->value->kind == YAML_MAP) {
        if (setting->children.count > BITSET_SIZE) {
            check_error(context, "limit", setting->key->span, "A table may have %d rows.",
                        BITSET_SIZE);
            return context->checker->error;
        }
        return trail->argument_count ? look_up(&inner, setting, trail->arguments[0])
                                     : table_keys(&inner, setting, trail->used_at);
    }
    Binding bindings[MAX_PARAMETERS];
    for (int i = 0; i < signature->count; i++) {
        bindings[i] = (Binding){signature->names[i], trail->arguments[i], inner.bindings};
        inner.bindings = &bindings[i];
    }
    return check_value(&inner, setting->value, TYPE_ERROR);
}

static bool refuse_cycle(const Context *context, const Setting *setting, const Syntax *use) {
    const Trail *start = context->trail;
    while (start && start->setting != setting)
        start = start->outer;
    if (!start)
        return false;
    Checker *checker = context->checker;
    const char *cycle = setting->name;
    for (const Trail *trail = context->trail; trail != start->outer; trail = trail->outer)
        if (trail->used_at.source)
            cycle = arena_printf(checker->arena, "%s needs %s", trail->setting->name, cycle);
    Diagnostic *error = check_error(context, "cycle", use->word_span, "`%s` depends on itself: %s.",
                                    setting->name, cycle);
    if (setting->inherited)
        report_hint(checker->diagnostics, error, "For what it meant before, write `inherited`.");
    else
        report_hint(checker->diagnostics, error,
                    "Break the circle: one of these must say what it means in other words.");
    return true;
}

static const Expr *for_each_member(const Context *context, const Expr *member, const Expr *set,
                                   const Expr *body) {
    switch (body->type) {
    case TYPE_TRUTH:
        return NODE(context, OP_ANY, TYPE_TRUTH, body->span,
                    check_binder(context, OP_WHERE, set->type, member, set, body));
    case TYPE_NUMBER:
        return check_binder(context, OP_TOTAL, TYPE_NUMBER, member, set, body);
    case TYPE_EFFECT:
        return check_binder(context, OP_FOR, TYPE_EFFECT, member, set, body);
    default:
        body = check_as_set(context, body, body->span);
        return check_binder(context, OP_GATHER, body->type, member, set, body);
    }
}

static const Expr *check_argument(const Context *context, const Syntax *syntax, bool each) {
    const Expr *value = check_syntax(context, syntax);
    if (value->type == TYPE_EFFECT || value->type == TYPE_LAYOUT)
        return check_refuse(context, "wrong-type", syntax->span,
                            "An effect or a layout cannot be an argument.", NULL);
    return each ? check_as_set(context, value, syntax->span) : value;
}

const Expr *check_expand(const Context *context, const Setting *setting, const Syntax *use) {
    Signature signature;
    if (refuse_cycle(context, setting, use) || !read_signature(context, setting->key, &signature))
        return context->checker->error;
    bool table = setting->value->kind == YAML_MAP;
    if (table && signature.count)
        return check_refuse(context, "wrong-arguments", setting->key->span,
                            "A table has no parameters: it is asked for one of its keys.", NULL);
    if (!check_arity(context, use, signature.count, table ? 1 : signature.count))
        return context->checker->error;

    int count = use->operands.count;
    const Expr *values[MAX_PARAMETERS];
    const Expr *variables[MAX_PARAMETERS];
    Context inner = *context;
    for (int i = 0; i < count; i++) {
        values[i] = check_argument(&inner, use->operands.items[i], signature.each[i]);
        bool fixed =
            (values[i]->op == OP_CONSTANT || values[i]->type == TYPE_NOTHING) && !signature.each[i];
        variables[i] = fixed ? values[i] : check_bind(&inner, NULL, NULL, values[i]);
    }
    for (int i = 0; i < count; i++)
        inner.in_loop |= signature.each[i];
    inner.bindings = NULL;
    Trail trail = {setting, use->word_span, variables, count, context->trail};
    const Expr *body = check_body(&inner, &trail, &signature);
    for (int i = count; i-- > 0;) {
        if (signature.each[i])
            body = for_each_member(context, variables[i], values[i], body);
        else if (variables[i] != values[i])
            body = check_binder(context, OP_LET, body->type, variables[i], values[i], body);
    }
    return body;
}

const Expr *check_inherited(const Context *context, const Syntax *use) {
    const Trail *current = context->trail;
    const Setting *former = current ? current->setting->inherited : NULL;
    if (!former || former->removed) {
        Checker *checker = context->checker;
        Diagnostic *error = check_error(context, "unknown-name", use->span,
                                        "This replaces nothing, so there is nothing to inherit.");
        report_hint(checker->diagnostics, error, "Check the spelling of the entry's name.");
        if (current)
            near_miss_note(checker->spec, current->setting->name, checker->diagnostics, error);
        return checker->error;
    }
    Signature signature;
    if (!check_arity(context, use, 0, 0) || !read_signature(context, former->key, &signature))
        return context->checker->error;
    if (former->value->kind != YAML_MAP && signature.count != current->argument_count)
        return check_refuse(context, "wrong-arguments", use->span,
                            "What this replaces has another number of parameters.", NULL);
    Trail trail = {former, use->span, current->arguments, current->argument_count, current};
    return check_body(context, &trail, &signature);
}
