// Checks effects: the verbs that change a position.
#include "lang/checker.h"

#include <string.h>

static const struct {
    const char *word;
    Op op;
    Type operands[2];
} verbs[] = {
    {";", OP_SEQUENCE, {TYPE_EFFECT, TYPE_EFFECT}},
    {"take", OP_TAKE, {TYPE_SQUARES}},
    {"remove", OP_REMOVE, {TYPE_SQUARES}},
    {"restore", OP_RESTORE, {TYPE_LAYOUT}},
    {"change", OP_CHANGE, {TYPE_SQUARES, TYPE_KINDS}},
    {"give", OP_GIVE, {TYPE_SQUARES, TYPE_SIDE}},
    {"draw", OP_DRAW, {TYPE_KINDS, TYPE_POOL}},
};

static const Syntax *part(const Syntax *form, int index) {
    return form->operands.items[index];
}

static const Expr *insist_on_one(const Context *context, const Expr *expr, Span span) {
    bool fixed = !(expr->reads & ~(unsigned)READS_SEAT);
    bool several = expr->op == OP_CONSTANT ? bitset_count(expr->squares) > 1 ||
                                                 __builtin_popcountll((uint64_t)expr->number) > 1
                                           : fixed && expr->op == OP_UNION;
    if (!several)
        return expr;
    return check_refuse(context, "wrong-type", span, "This is several, where just one is needed.",
                        "To let the player pick one, name it under `choose`.");
}

static const Expr *check_one(const Context *context, const Syntax *syntax, Type type) {
    return insist_on_one(context, check_as(context, syntax, type), syntax->span);
}

static const Expr *check_move(const Context *context, const Syntax *form) {
    const Expr *squares[MAX_OPERANDS];
    for (int i = 0; i < MAX_OPERANDS; i++)
        squares[i] = i < form->operands.count ? check_one(context, part(form, i), TYPE_SQUARES)
                                              : check_squares(context, BITSET_EMPTY, form->span);
    return check_node(context, OP_MOVE, TYPE_EFFECT, form->span, squares, MAX_OPERANDS);
}

static const Expr *check_for(const Context *context, const Syntax *form) {
    const Expr *set =
        check_as_set(context, check_syntax(context, part(form, 0)), part(form, 0)->span);
    Context inner = *context;
    inner.in_loop = true;
    Binding binding;
    const Expr *member = check_bind(&inner, &binding, "it", set);
    return check_binder(context, OP_FOR, TYPE_EFFECT, member, set,
                        check_as(&inner, part(form, 1), TYPE_EFFECT));
}

// Given squares, it adds a man for each that stands there.
static const Expr *check_add(const Context *context, const Syntax *form) {
    const Expr *added =
        check_as_set(context, check_syntax(context, part(form, 0)), part(form, 0)->span);
    if (added->type != TYPE_SQUARES)
        return NODE(context, OP_PUT_IN, TYPE_EFFECT, form->span, added,
                    check_as(context, part(form, 1), TYPE_POOL));
    Context inner = *context;
    const Expr *square = check_bind(&inner, NULL, NULL, added);
    const Expr *one = NODE(context, OP_PUT_IN, TYPE_EFFECT, form->span,
                           NODE(context, OP_KINDS_ON, TYPE_KINDS, form->span, square),
                           check_as(&inner, part(form, 1), TYPE_POOL));
    return check_binder(context, OP_FOR, TYPE_EFFECT, square, added, one);
}

static const Expr *mark_cell(const Context *context, int cell, const Expr *men, const Expr *truth) {
    Expr *mark = NODE(context, OP_MARK, TYPE_EFFECT, truth->span, men, truth);
    mark->index = cell;
    return mark;
}

// Bit `place` of a number held to the range that `places` bits can store.
static const Expr *bit_of(const Context *context, const Expr *value, int place, int places) {
    Span span = value->span;
    const Expr *zero = check_constant(context, TYPE_NUMBER, 0, span);
    const Expr *most = check_constant(context, TYPE_NUMBER, (1 << places) - 1, span);
    const Expr *shifted = NODE(context, OP_DIVIDE, TYPE_NUMBER, span, value,
                               check_constant(context, TYPE_NUMBER, 1 << place, span));
    const Expr *bit = NODE(context, OP_MODULO, TYPE_NUMBER, span, shifted,
                           check_constant(context, TYPE_NUMBER, 2, span));
    const Expr *set = NODE(context, OP_AND, TYPE_TRUTH, span,
                           NODE(context, OP_LESS, TYPE_TRUTH, span, zero, value),
                           NODE(context, OP_LESS, TYPE_TRUTH, span, zero, bit));
    return NODE(context, OP_OR, TYPE_TRUTH, span,
                NODE(context, OP_LESS, TYPE_TRUTH, span, most, value), set);
}

const Expr *check_mark(const Context *context, const State *state, const Expr *men,
                       const Expr *value) {
    Type type = state->cell_count == 1 ? TYPE_TRUTH : TYPE_NUMBER;
    value = check_convert(context, value, type, value->span);
    if (type == TYPE_TRUTH)
        return mark_cell(context, state->cell, men, value);
    const Expr *marks = check_constant(context, TYPE_EFFECT, 0, value->span);
    for (int place = 0; place < state->cell_count; place++)
        marks = NODE(context, OP_SEQUENCE, TYPE_EFFECT, value->span, marks,
                     mark_cell(context, state->cell + place, men,
                               bit_of(context, value, place, state->cell_count)));
    return marks;
}

static const Expr *set_cell(const Context *context, int cell, const Expr *value, Span span) {
    Expr *set = NODE(context, OP_SET, TYPE_EFFECT, span, value);
    set->index = cell;
    return set;
}

static const State *state_to_set(const Context *context, const Syntax *name) {
    const Checker *checker = context->checker;
    const Symbol *symbol = name->kind == SYNTAX_NAME ? check_symbol(checker, name->word) : NULL;
    if (name->kind == SYNTAX_NAME && check_name(context, name)->type == TYPE_ERROR)
        return NULL;
    if (!symbol || symbol->kind != SYMBOL_STATE) {
        check_refuse(context, "wrong-type", name->span, "Only state can be set.",
                     "Declare the name under `state`, with its `start`.");
        return NULL;
    }
    return &checker->rules->states.items[symbol->index];
}

// The side whose value `our x`, `their x` or `x of s` sets, as a test for Black.
static const Expr *sets_blacks(const Context *context, const Syntax *place) {
    Span span = place->span;
    bool named = strcmp(place->word, "of") == 0;
    const Expr *side = named ? check_as(context, part(place, 1), TYPE_SIDE)
                             : check_leaf(context, OP_US, TYPE_SIDE, span, 0);
    Side black = strcmp(place->word, "their") == 0 ? WHITE : BLACK;
    return NODE(context, OP_EQUAL, TYPE_TRUTH, span, side,
                check_constant(context, TYPE_SIDE, black, span));
}

static const Expr *check_set(const Context *context, const Syntax *form) {
    const Syntax *place = part(form, 0);
    bool seated =
        place->kind == SYNTAX_FORM && (!strcmp(place->word, "our") ||
                                       !strcmp(place->word, "their") || !strcmp(place->word, "of"));
    const Syntax *name = seated ? part(place, 0) : place;
    const State *state = state_to_set(context, name);
    if (!state)
        return context->checker->error;
    if (seated != (state->scope == PER_SIDE))
        return check_refuse(context, "wrong-type", place->span,
                            seated ? "This state is not kept per side."
                                   : "This state is kept per side, so say whose it is.",
                            seated ? "Leave the side out, or give the state `per: side`."
                                   : "Write `our` or `their` before it.");
    if (state->scope == PER_MAN) {
        if (name->operands.count != 1)
            return check_refuse(context, "wrong-arguments", place->span,
                                "This state is kept per man, so say which men.",
                                "Put their squares in brackets after the name.");
        Type type = state->cell_count == 1 ? TYPE_TRUTH : TYPE_NUMBER;
        return check_mark(context, state, check_as(context, part(name, 0), TYPE_SQUARES),
                          check_as(context, part(form, 1), type));
    }
    const Expr *value = check_as(context, part(form, 1), state->type);
    if (!seated)
        return set_cell(context, state->cell, value, form->span);
    return NODE(context, OP_IF, TYPE_EFFECT, form->span, sets_blacks(context, place),
                set_cell(context, state->cell + BLACK, value, form->span),
                set_cell(context, state->cell + WHITE, value, form->span));
}

static const Expr *check_verb(const Context *context, const Syntax *form) {
    int verb = 0;
    while (verb < COUNT_OF(verbs) - 1 && strcmp(verbs[verb].word, form->word) != 0)
        verb++;
    Op op = verbs[verb].op;
    if (context->in_loop && (op == OP_TAKE || op == OP_DRAW))
        return check_refuse(context, "out-of-sight", form->word_span,
                            "This effect cannot be repeated with `for` or `each`.",
                            "Give it the whole set at once.");
    const Expr *operands[2] = {NULL, NULL};
    for (int i = 0; i < form->operands.count && i < 2; i++)
        operands[i] = op == OP_CHANGE && i == 1
                          ? check_one(context, part(form, i), TYPE_KINDS)
                          : check_as(context, part(form, i), verbs[verb].operands[i]);
    return check_node(context, op, TYPE_EFFECT, form->span, operands, operands[1] ? 2 : 1);
}

const Expr *check_effect(const Context *context, const Syntax *form) {
    const Expr *us = check_leaf(context, OP_US, TYPE_SIDE, form->span, 0);
    if (strcmp(form->word, "go") == 0) {
        context->checker->rules->keeps_turns = true;
        return NODE(context, OP_HAND_TO, TYPE_EFFECT, form->span, us);
    }
    if (strcmp(form->word, "place") == 0) {
        const Expr *kind = check_one(context, part(form, 0), TYPE_KINDS);
        return NODE(context, OP_PLACE, TYPE_EFFECT, form->span,
                    check_as(context, part(form, 1), TYPE_SQUARES), kind, us);
    }
    if (strcmp(form->word, "move") == 0)
        return check_move(context, form);
    if (strcmp(form->word, "for") == 0)
        return check_for(context, form);
    if (strcmp(form->word, "add") == 0)
        return check_add(context, form);
    return strcmp(form->word, "set") == 0 ? check_set(context, form) : check_verb(context, form);
}
