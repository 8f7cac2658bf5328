// Making checked nodes, and fitting a value to the type that its place asks for.
#include "lang/blame.h"

Diagnostic *check_error(const Context *context, const char *code, Span span, const char *format,
                        ...) {
    Checker *checker = context->checker;
    if (checker->exhausted)
        return NULL;
    va_list arguments;
    va_start(arguments, format);
    const char *message = arena_vprintf(checker->arena, format, arguments);
    va_end(arguments);
    return blame_error(context, code, span, (Span){0}, message);
}

const Expr *check_refuse(const Context *context, const char *code, Span span, const char *message,
                         const char *hint) {
    Diagnostic *error = check_error(context, code, span, "%s", message);
    if (hint)
        report_hint(context->checker->diagnostics, error, "%s", hint);
    return context->checker->error;
}

static const char *type_name(Type type) {
    static const char *const names[] = {
        [TYPE_ERROR] = "an error",
        [TYPE_TRUTH] = "a condition",
        [TYPE_NUMBER] = "a number",
        [TYPE_SIDE] = "a side",
        [TYPE_SQUARES] = "a set of squares",
        [TYPE_KINDS] = "a kind of piece",
        [TYPE_POOL] = "a pool",
        [TYPE_LAYOUT] = "a layout",
        [TYPE_EFFECT] = "an effect",
        [TYPE_NOTHING] = "`nothing`",
    };
    return names[type];
}

static unsigned own_reads(Op op) {
    if (op == OP_US)
        return READS_SEAT;
    if (op == OP_VARIABLE)
        return READS_VARIABLE;
    if (op == OP_BEST || op == OP_IN_VIEW)
        return READS_SEAT | READS_POSITION;
    if (op >= OP_CHOICE && op <= OP_AFTER)
        return READS_MOVE;
    return op == OP_TURN || op >= OP_OCCUPIED ? READS_POSITION : 0;
}

// Later stages walk a tree by recursion, and meet a shared operand once for each use.
static void limit_tree(const Context *context, Expr *expr) {
    if (expr->height > MAX_EXPRESSION_HEIGHT)
        check_error(context, "limit", expr->span,
                    "With its definitions written out, this goes through more than %d items, rows "
                    "and words in a row.",
                    MAX_EXPRESSION_HEIGHT);
    else if (expr->size > MAX_EXPRESSION_SIZE)
        check_error(context, "limit", expr->span,
                    "Written out in full, this has more than %d parts.", MAX_EXPRESSION_SIZE);
    else
        return;
    context->checker->exhausted = true;
    *expr = (Expr){.type = TYPE_ERROR, .span = expr->span};
}

Expr *check_node(const Context *context, Op op, Type type, Span span, const Expr *const *operands,
                 int count) {
    Expr *expr = ARENA_NEW(context->checker->arena, Expr);
    *expr = (Expr){.op = op, .type = type, .span = span, .reads = own_reads(op), .size = 1};
    context->checker->nodes++;
    for (int i = 0; i < count; i++) {
        bool reseated = i == 1 && (op == OP_SEAT || op == OP_CAN);
        expr->operands[i] = operands[i];
        expr->reads |= operands[i]->reads & (reseated ? ~(unsigned)READS_SEAT : ~0U);
        if (operands[i]->type == TYPE_ERROR)
            expr->type = TYPE_ERROR;
        if (operands[i]->height >= expr->height)
            expr->height = operands[i]->height + 1;
        expr->size += operands[i]->size;
    }
    limit_tree(context, expr);
    return expr;
}

Expr *check_leaf(const Context *context, Op op, Type type, Span span, int index) {
    Expr *expr = check_node(context, op, type, span, NULL, 0);
    expr->index = index;
    return expr;
}

Expr *check_constant(const Context *context, Type type, int64_t number, Span span) {
    Expr *expr = check_leaf(context, OP_CONSTANT, type, span, 0);
    expr->number = number;
    return expr;
}

Expr *check_squares(const Context *context, Squares squares, Span span) {
    Expr *expr = check_constant(context, TYPE_SQUARES, 0, span);
    expr->squares = squares;
    return expr;
}

const Expr *check_by_seat(const Context *context, const Expr *white, const Expr *black) {
    Span span = white->span;
    const Expr *is_black =
        NODE(context, OP_EQUAL, TYPE_TRUTH, span, check_leaf(context, OP_US, TYPE_SIDE, span, 0),
             check_constant(context, TYPE_SIDE, BLACK, span));
    return NODE(context, OP_IF, white->type, span, is_black, black, white);
}

static bool is_set(Type type) {
    return type == TYPE_SQUARES || type == TYPE_KINDS || type == TYPE_POOL || type == TYPE_NOTHING;
}

static const char *conversion_hint(const Expr *expr, Type to) {
    Type from = expr->type;
    if ((expr->op == OP_AND || expr->op == OP_OR) && is_set(to))
        return "`and` and `or` join conditions. Join sets with `plus`.";
    if (expr->op == OP_SEAT && from == TYPE_SQUARES && to == TYPE_KINDS)
        return "With a side, it means men on the board: leave the side out. To place a man of "
               "theirs, write `(place ...) of them`.";
    if (from == TYPE_SQUARES && to == TYPE_KINDS)
        return "`kind(...)` gives the kinds that stand on some squares.";
    if (is_set(from) && to == TYPE_NUMBER)
        return "`count(...)` gives how many there are.";
    if (from == TYPE_NUMBER && to == TYPE_TRUTH)
        return "Compare it, as in `... > 0`.";
    if (from == TYPE_SIDE && to == TYPE_TRUTH)
        return "Compare it, as in `us = white`.";
    if (from == TYPE_SIDE && to == TYPE_SQUARES)
        return "A side's men are `our men`, `their men` or `men of white`.";
    if (to == TYPE_SQUARES)
        return "Squares are written like `e4`, `rank-8`, `file-a` or `our men`.";
    if (to == TYPE_SIDE)
        return "The sides are `us`, `them`, `white`, `black` and `nobody`.";
    if (to == TYPE_EFFECT)
        return "An effect starts with a verb, such as `remove`, `change`, `place` or `set`.";
    return NULL;
}

const Expr *check_convert(const Context *context, const Expr *expr, Type type, Span span) {
    Type from = expr->type;
    if (from == type || from == TYPE_ERROR)
        return expr;
    if (type == TYPE_ERROR)
        return context->checker->error;
    if (from == TYPE_NOTHING && (type == TYPE_SQUARES || type == TYPE_KINDS || type == TYPE_EFFECT))
        return check_constant(context, type, 0, expr->span);
    if (from == TYPE_POOL && type == TYPE_KINDS)
        return NODE(context, OP_POOL_KINDS, TYPE_KINDS, expr->span, expr);
    if (from == TYPE_KINDS && type == TYPE_SQUARES) {
        Expr *men = NODE(context, OP_MEN_OF_KINDS, TYPE_SQUARES, expr->span, expr);
        men->anyones_men = true;
        return men;
    }
    if (is_set(from) && type == TYPE_TRUTH)
        return NODE(context, OP_ANY, TYPE_TRUTH, expr->span, check_as_set(context, expr, span));
    const char *message = arena_printf(context->checker->arena, "This is %s, where %s is needed.",
                                       type_name(from), type_name(type));
    Diagnostic *error = blame_error(context, "wrong-type", span, blame_origin(expr), message);
    const char *hint = conversion_hint(expr, type);
    if (hint)
        report_hint(context->checker->diagnostics, error, "%s", hint);
    return context->checker->error;
}

const Expr *check_as_set(const Context *context, const Expr *expr, Span span) {
    bool kinds = expr->type == TYPE_KINDS || expr->type == TYPE_POOL;
    return check_convert(context, expr, kinds ? TYPE_KINDS : TYPE_SQUARES, span);
}

static Type common_type(Type a, Type b) {
    if (a == TYPE_ERROR || b == TYPE_ERROR)
        return TYPE_ERROR;
    if (a == b)
        return a;
    if (a == TYPE_NOTHING || b == TYPE_NOTHING) {
        Type other = a == TYPE_NOTHING ? b : a;
        return other == TYPE_POOL ? TYPE_KINDS : other;
    }
    if (is_set(a) && is_set(b))
        return a == TYPE_SQUARES || b == TYPE_SQUARES ? TYPE_SQUARES : TYPE_KINDS;
    return b == TYPE_TRUTH ? b : a;
}

Type check_unify(const Context *context, const Expr **a, const Expr **b, Span span) {
    Type type = common_type((*a)->type, (*b)->type);
    *a = check_convert(context, *a, type, span);
    *b = check_convert(context, *b, (*a)->type, span);
    return (*b)->type;
}

const Expr *check_combine(const Context *context, Op op, const Expr *a, const Expr *b, Span span) {
    if (a->type == TYPE_NOTHING && b->type == TYPE_NOTHING)
        return a;
    a = a->type == TYPE_NOTHING ? a : check_as_set(context, a, a->span);
    b = b->type == TYPE_NOTHING ? b : check_as_set(context, b, b->span);
    Type type = check_unify(context, &a, &b, span);
    Expr *expr = NODE(context, op, type, span, a, b);
    expr->anyones_men = op == OP_UNION    ? a->anyones_men && b->anyones_men
                        : op == OP_COMMON ? a->anyones_men || b->anyones_men
                                          : a->anyones_men;
    return expr;
}

const Expr *check_bind(Context *context, Binding *binding, const char *name, const Expr *model) {
    Expr *variable =
        check_leaf(context, OP_VARIABLE, model->type, blame_origin(model), context->slots);
    variable->anyones_men = model->anyones_men;
    if (context->slots < MAX_FORECAST_SLOTS)
        context->slot_types[context->slots] = model->type;
    if (context->slots < MAX_VARIABLES) {
        context->slots++;
    } else {
        check_error(context, "limit", model->span,
                    "More than %d arguments and `it`s would be in use at once.", MAX_VARIABLES);
        context->checker->exhausted = true;
    }
    if (name) {
        *binding = (Binding){name, variable, context->bindings};
        context->bindings = binding;
    }
    return variable;
}

Expr *check_binder(const Context *context, Op op, Type type, const Expr *variable,
                   const Expr *value, const Expr *body) {
    Expr *expr = NODE(context, op, type, body->span, value, body);
    expr->index = variable->index;
    expr->anyones_men = op == OP_WHERE || op == OP_LEAST ? value->anyones_men : body->anyones_men;
    return expr;
}
