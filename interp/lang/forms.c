// Checks the operators of the language.
#include "base/text.h"
#include "lang/checker.h"

#include <string.h>

typedef const Expr *FormChecker(const Context *context, const Syntax *form, Op op);

static const Syntax *part(const Syntax *form, int index) {
    return form->operands.items[index];
}

static bool is_form(const Syntax *syntax, const char *word) {
    return syntax->kind == SYNTAX_FORM && strcmp(syntax->word, word) == 0;
}

static bool is_written_here(const Expr *expr, const Syntax *syntax) {
    return expr->span.source == syntax->span.source && expr->span.start == syntax->span.start;
}

const Expr *check_as(const Context *context, const Syntax *syntax, Type type) {
    const Expr *expr = check_syntax(context, syntax);
    bool bare_set = expr->op == OP_CONSTANT && is_written_here(expr, syntax) &&
                    (expr->type == TYPE_KINDS || expr->type == TYPE_SQUARES);
    if (type != TYPE_TRUTH || !bare_set)
        return check_convert(context, expr, type, syntax->span);
    Diagnostic *error = check_error(context, "wrong-type", syntax->span,
                                    "`%s` alone is no condition.", syntax->word);
    report_hint(context->checker->diagnostics, error,
                "Say what is to be there, as in `%s %s`; or join it to its neighbour with `plus`.",
                expr->type == TYPE_KINDS ? "mover is" : "target in", syntax->word);
    return context->checker->error;
}

static const Expr *check_if(const Context *context, const Syntax *form, Op op) {
    const Expr *test = check_as(context, part(form, 0), TYPE_TRUTH);
    const Expr *then = check_syntax(context, part(form, 1));
    if (form->operands.count == 2 && then->type != TYPE_EFFECT && then->type != TYPE_ERROR)
        return check_refuse(context, "syntax", form->span, "This `if` needs an `else`.",
                            "Only an effect may do without one.");
    const Expr *otherwise = form->operands.count == 2
                                ? check_constant(context, TYPE_EFFECT, 0, form->span)
                                : check_syntax(context, part(form, 2));
    Type type = check_unify(context, &then, &otherwise, form->span);
    Expr *expr = NODE(context, op, type, form->span, test, then, otherwise);
    expr->anyones_men = then->anyones_men && otherwise->anyones_men;
    return expr;
}

static const Expr *check_supposing(const Context *context, const Syntax *form, Op op) {
    Context inner = *context;
    inner.in_loop = false;
    const Expr *effects = check_as(&inner, part(form, 0), TYPE_EFFECT);
    inner.imagining = true;
    inner.sees_history = false;
    const Expr *body = check_syntax(&inner, part(form, 1));
    if (body->type == TYPE_EFFECT)
        return check_refuse(context, "wrong-type", part(form, 1)->span,
                            "`supposing` asks a question; it cannot have an effect.", NULL);
    return NODE(context, op, body->type, form->span, effects, body);
}

static const Expr *check_logic(const Context *context, const Syntax *form, Op op) {
    const Expr *first = check_as(context, part(form, 0), TYPE_TRUTH);
    if (op == OP_NOT)
        return NODE(context, op, TYPE_TRUTH, form->span, first);
    return NODE(context, op, TYPE_TRUTH, form->span, first,
                check_as(context, part(form, 1), TYPE_TRUTH));
}

static const Expr *check_equal(const Context *context, const Syntax *form, Op op) {
    const Expr *a = check_syntax(context, part(form, 0));
    const Expr *b = check_syntax(context, part(form, 1));
    if ((a->type == TYPE_SQUARES && b->type == TYPE_KINDS) ||
        (a->type == TYPE_KINDS && b->type == TYPE_SQUARES))
        return check_refuse(context, "wrong-type", form->span, "A square is never equal to a kind.",
                            "Write `is` to ask what stands there.");
    if (a->type == TYPE_POOL)
        a = check_as_set(context, a, form->span);
    Type type = check_unify(context, &a, &b, part(form, 1)->span);
    if (type == TYPE_LAYOUT || type == TYPE_EFFECT || type == TYPE_NOTHING)
        return check_refuse(context, "wrong-type", form->span, "These cannot be compared.", NULL);
    return NODE(context, op, TYPE_TRUTH, form->span, a, b);
}

static const Expr *check_numbers(const Context *context, const Syntax *form, Op op) {
    const Expr *a = check_as(context, part(form, 0), TYPE_NUMBER);
    const Expr *b = check_as(context, part(form, 1), TYPE_NUMBER);
    if (op != OP_LESS)
        return NODE(context, op, TYPE_NUMBER, form->span, a, b);
    bool or_equal = form->word[1] == '=';
    bool swapped = (form->word[0] == '>') != or_equal;
    const Expr *less = NODE(context, op, TYPE_TRUTH, form->span, swapped ? b : a, swapped ? a : b);
    return or_equal ? NODE(context, OP_NOT, TYPE_TRUTH, form->span, less) : less;
}

static bool ends_in_seat(const Syntax *syntax) {
    if (syntax->bracketed)
        return false;
    return is_form(syntax, "plus") ? ends_in_seat(part(syntax, 1))
                                   : is_form(syntax, "our") || is_form(syntax, "their");
}

static const Expr *check_sets(const Context *context, const Syntax *form, Op op) {
    const Expr *a = check_syntax(context, part(form, 0));
    const Expr *b = check_syntax(context, part(form, 1));
    if (is_form(form, "is") && is_written_here(b, part(form, 1)) &&
        (b->type == TYPE_NUMBER || b->type == TYPE_SIDE || b->type == TYPE_TRUTH))
        return check_refuse(context, "wrong-type", form->word_span,
                            "`is` asks only for a kind or a square.",
                            a->type == b->type || b->type != TYPE_SIDE
                                ? "To compare numbers, sides or truths, write `=`."
                                : "For a man's side, write `owner(origin) = white`; for the side "
                                  "that moves, `us = white`.");
    if (op == OP_UNION && a->type == TYPE_SQUARES && b->type == TYPE_KINDS &&
        ends_in_seat(part(form, 0)) && !part(form, 1)->bracketed)
        return check_refuse(context, "needs-brackets", form->span,
                            "It is not clear whose men the last kind means.",
                            "Write `our (a plus b)` for one side's, or `(our a) plus b`.");
    if (a->type != TYPE_NOTHING)
        a = check_as_set(context, a, part(form, 0)->span);
    if (b->type != TYPE_NOTHING)
        b = check_as_set(context, b, part(form, 1)->span);
    return check_combine(context, op, a, b, form->span);
}

static const Expr *check_geometry(const Context *context, const Syntax *form, Op op) {
    const Expr *a = check_as(context, part(form, 0), TYPE_SQUARES);
    const Expr *b = check_as(context, part(form, 1), TYPE_SQUARES);
    if (op == OP_NEIGHBOURS)
        return check_combine(context, OP_COMMON, a, NODE(context, op, TYPE_SQUARES, form->span, b),
                             form->span);
    if (op == OP_TOWARD)
        return NODE(context, op, TYPE_SQUARES, form->span, a, b,
                    check_as(context, part(form, 2), TYPE_NUMBER));
    return NODE(context, op, TYPE_SQUARES, form->span, a, b);
}

static const Expr *check_reach(const Context *context, const Syntax *form, Op op) {
    const Expr *a = check_as(context, part(form, 0), TYPE_SQUARES);
    const Expr *b = check_as(context, part(form, 1), TYPE_SQUARES);
    int set = check_rule_set(context, op == OP_REACHED ? TIER_PREY : TIER_POWERS, form);
    if (set < 0)
        return context->checker->error;
    Expr *expr = NODE(context, op, TYPE_SQUARES, form->span, a, b);
    expr->index = set;
    expr->anyones_men = a->anyones_men;
    return expr;
}

static const Expr *check_members(const Context *context, const Syntax *form, Op op) {
    const Expr *set =
        check_as_set(context, check_syntax(context, part(form, 0)), part(form, 0)->span);
    Context inner = *context;
    Binding binding;
    const Expr *member = check_bind(&inner, &binding, "it", set);
    const Expr *body = check_as(&inner, part(form, 1), op == OP_WHERE ? TYPE_TRUTH : TYPE_NUMBER);
    if (is_form(form, "with-most"))
        body = NODE(context, OP_SUBTRACT, TYPE_NUMBER, body->span,
                    check_constant(context, TYPE_NUMBER, 0, body->span), body);
    Expr *expr =
        check_binder(context, op, op == OP_TOTAL ? TYPE_NUMBER : set->type, member, set, body);
    expr->span = form->span;
    return expr;
}

// A state's own value stays what it is, even where that is a kind; so does a part of a pool.
static bool names_state(const Context *context, const Syntax *syntax) {
    const Symbol *symbol =
        syntax->kind == SYNTAX_NAME ? check_symbol(context->checker, syntax->word) : NULL;
    return symbol && symbol->kind == SYMBOL_STATE && symbol->index >= 0 &&
           context->checker->rules->states.items[symbol->index].scope == PER_SIDE;
}

static const Expr *check_seat(const Context *context, const Syntax *form, Op op) {
    const Syntax *subject = part(form, 0);
    const Expr *side = is_form(form, "of") ? check_as(context, part(form, 1), TYPE_SIDE)
                                           : check_leaf(context, OP_US, TYPE_SIDE, form->span, 0);
    if (is_form(form, "their"))
        side = NODE(context, OP_OPPONENT, TYPE_SIDE, form->span, side);
    const Expr *body = check_syntax(context, subject);
    if (body->type == TYPE_NOTHING || body->type == TYPE_ERROR)
        return body;
    if (body->type == TYPE_KINDS && !names_state(context, subject) && !check_pool_within(body))
        body = check_convert(context, body, TYPE_SQUARES, subject->span);
    if (body->anyones_men) {
        const Expr *men = NODE(context, OP_MEN_OF_SIDE, TYPE_SQUARES, form->span,
                               check_leaf(context, OP_US, TYPE_SIDE, form->span, 0));
        body = NODE(context, OP_COMMON, TYPE_SQUARES, form->span, men, body);
    }
    // A definition may come to depend on the side in another game; what is written here cannot.
    if (!(body->reads & READS_SEAT) && is_written_here(body, subject))
        return check_refuse(context, "no-effect", form->span,
                            "This is the same from both sides, so naming a side changes nothing.",
                            "For a side's men on some squares, write `our men in ...`.");
    return NODE(context, op, body->type, form->span, side, body);
}

static const Expr *check_without(const Context *context, const Syntax *form, Op op) {
    (void)op;
    Context inner = *context;
    if (!check_leave_out(&inner, part(form, 1)))
        return context->checker->error;
    return check_syntax(&inner, part(form, 0));
}

static const struct {
    const char *word;
    FormChecker *check;
    Op op;
} forms[] = {
    {"if", check_if, OP_IF},
    {"supposing", check_supposing, OP_SUPPOSING},
    {"and", check_logic, OP_AND},
    {"or", check_logic, OP_OR},
    {"not", check_logic, OP_NOT},
    {"no", check_logic, OP_NOT},
    {"=", check_equal, OP_EQUAL},
    {"<", check_numbers, OP_LESS},
    {"<=", check_numbers, OP_LESS},
    {">", check_numbers, OP_LESS},
    {">=", check_numbers, OP_LESS},
    {"+", check_numbers, OP_ADD},
    {"-", check_numbers, OP_SUBTRACT},
    {"times", check_numbers, OP_TIMES},
    {"divided-by", check_numbers, OP_DIVIDE},
    {"modulo", check_numbers, OP_MODULO},
    {"plus", check_sets, OP_UNION},
    {"in", check_sets, OP_COMMON},
    {"is", check_sets, OP_COMMON},
    {"except", check_sets, OP_EXCEPT},
    {"next-to", check_geometry, OP_NEIGHBOURS},
    {"between", check_geometry, OP_BETWEEN},
    {"through", check_geometry, OP_THROUGH},
    {"toward", check_geometry, OP_TOWARD},
    {"attacking", check_reach, OP_ATTACKING},
    {"attacked-by", check_reach, OP_ATTACKED},
    {"reached-by", check_reach, OP_REACHED},
    {"where", check_members, OP_WHERE},
    {"with-least", check_members, OP_LEAST},
    {"with-most", check_members, OP_LEAST},
    {"total", check_members, OP_TOTAL},
    {"our", check_seat, OP_SEAT},
    {"their", check_seat, OP_SEAT},
    {"of", check_seat, OP_SEAT},
    {"without", check_without, OP_CONSTANT},
};

static const Expr *check_form(const Context *context, const Syntax *form) {
    for (int i = 0; i < COUNT_OF(forms); i++)
        if (text_same(forms[i].word, form->word))
            return forms[i].check(context, form, forms[i].op);
    return check_effect(context, form);
}

static bool within_limits(const Context *context, Span span) {
    Checker *checker = context->checker;
    if (checker->depth >= MAX_NESTING)
        check_error(context, "limit", span,
                    "With its definitions written out, this nests more than %d deep.", MAX_NESTING);
    else if (checker->nodes++ >= MAX_EXPRESSION_NODES)
        check_error(context, "limit", span,
                    "With their definitions written out, the rules have more than %d parts.",
                    MAX_EXPRESSION_NODES);
    else
        return !checker->exhausted;
    checker->exhausted = true;
    return false;
}

const Expr *check_syntax(const Context *context, const Syntax *syntax) {
    Checker *checker = context->checker;
    if (!syntax || !within_limits(context, syntax->span))
        return checker->error;
    if (syntax->kind == SYNTAX_NUMBER)
        return check_constant(context, TYPE_NUMBER, syntax->number, syntax->span);
    checker->depth++;
    const Expr *expr =
        syntax->kind == SYNTAX_NAME ? check_name(context, syntax) : check_form(context, syntax);
    checker->depth--;
    return expr;
}
