// Makes nodes, in the simplest form known: logic, numbers, loops and effects. Sets are in sets.c.
#include "compile/compiler.h"

enum { CHEAP = 8, FAR_DEARER = 50 };

const Node *make_not(Graph *graph, const Node *a) {
    return MAKE(graph, OP_NOT, TYPE_TRUTH, 0, a);
}

const Node *make_and(Graph *graph, const Node *a, const Node *b) {
    return MAKE(graph, OP_AND, TYPE_TRUTH, 0, a, b);
}

const Node *make_or(Graph *graph, const Node *a, const Node *b) {
    return MAKE(graph, OP_OR, TYPE_TRUTH, 0, a, b);
}

const Node *make_if(Graph *graph, const Node *test, const Node *then, const Node *otherwise) {
    return MAKE(graph, OP_IF, then->type, 0, test, then, otherwise);
}

const Node *make_when(Graph *graph, const Node *test, const Node *then) {
    return make_if(graph, test, then, graph_zero(graph, then->type));
}

const Node *make_outer(Graph *graph, int levels, const Node *value) {
    return MAKE(graph, OP_OUTER, value->type, levels, value);
}

const Node *make_sequence(Graph *graph, const Node *first, const Node *then) {
    return MAKE(graph, OP_SEQUENCE, TYPE_EFFECT, 0, first, then);
}

static bool are_opposite(const Node *a, const Node *b) {
    return (a->op == OP_NOT && a->operands[0] == b) || (b->op == OP_NOT && b->operands[0] == a);
}

// The set, if the test is whether it has some one fixed square; else NULL.
static const Node *probed_set(const Node *test) {
    const Node *set = test->op == OP_ANY ? test->operands[0] : test;
    return set->op == OP_COMMON && node_is_constant(set->operands[1]) &&
                   set->operands[1]->at_most_one
               ? set
               : NULL;
}

// Two questions about one square are one question. NULL if `tests` has none like `test`.
static const Node *merge_probes(Graph *graph, const Node *tests, const Node *test) {
    for (int i = 0; i < 2 && tests->op == OP_AND; i++) {
        const Node *merged = merge_probes(graph, tests->operands[i], test);
        if (merged)
            return make_and(graph, i ? tests->operands[0] : merged,
                            i ? merged : tests->operands[1]);
    }
    const Node *set = probed_set(tests);
    if (!set || set->type != TYPE_SQUARES || set->operands[1] != probed_set(test)->operands[1])
        return NULL;
    return make_meets(graph, make_common(graph, set->operands[0], probed_set(test)->operands[0]),
                      set->operands[1]);
}

static const Node *simplify_junction(Graph *graph, int op, const Node *a, const Node *b) {
    const Node *decisive = op == OP_AND ? graph->no : graph->yes;
    if (a == decisive || b == decisive || are_opposite(a, b))
        return decisive;
    if (node_is_constant(a) || a == b)
        return b;
    if (node_is_constant(b) || (a->op == op && (a->operands[0] == b || a->operands[1] == b)))
        return a;
    // Nothing has side effects, so a cheap test may spare a look ahead.
    if (a->cost > FAR_DEARER && a->cost / CHEAP > b->cost)
        return MAKE(graph, op, TYPE_TRUTH, 0, b, a);
    return op == OP_AND && probed_set(b) && node_is_closed(b) ? merge_probes(graph, a, b) : NULL;
}

static const Node *simplify_if(Graph *graph, const Node *test, const Node *a, const Node *b) {
    if (node_is_constant(test))
        return test->number ? a : b;
    if (a == b)
        return a;
    if (test->op == OP_NOT)
        return make_if(graph, test->operands[0], b, a);
    if (a->op == OP_IF && a->operands[0] == test)
        return make_if(graph, test, a->operands[1], b);
    if (b->op == OP_IF && b->operands[0] == test)
        return make_if(graph, test, a, b->operands[2]);
    if (a->type != TYPE_TRUTH)
        return NULL;
    if (node_is_constant(a))
        return a->number ? make_or(graph, test, b) : make_and(graph, make_not(graph, test), b);
    if (node_is_constant(b))
        return b->number ? make_or(graph, make_not(graph, test), a) : make_and(graph, test, a);
    return NULL;
}

static const Node *with_operand(Graph *graph, const Node *form, int operand, const Node *value) {
    const Node *operands[MAX_OPERANDS];
    for (int i = 0; i < MAX_OPERANDS; i++)
        operands[i] = i == operand ? value : form->operands[i];
    return graph_remake(graph, form, operands);
}

// f(if c then x else y), as if c then f(x) else f(y), where x or y is constant.
static const Node *into_branches(Graph *graph, const Node *form, int operand) {
    const Node *choice = form->operands[operand];
    if (choice->op != OP_IF ||
        !(node_is_constant(choice->operands[1]) || node_is_constant(choice->operands[2])))
        return NULL;
    const Node *then = with_operand(graph, form, operand, choice->operands[1]);
    return make_if(graph, choice->operands[0], then,
                   with_operand(graph, form, operand, choice->operands[2]));
}

static const Node *simplify_comparison(Graph *graph, const Node *form) {
    const Node *a = form->operands[0];
    const Node *b = form->operands[1];
    if (a == b)
        return form->op == OP_EQUAL ? graph->yes : graph->no;
    if (!node_is_constant(a) && !node_is_constant(b))
        return NULL;
    const Node *constant = node_is_constant(a) ? a : b;
    const Node *other = node_is_constant(a) ? b : a;
    if (form->op == OP_EQUAL && (a->type == TYPE_SQUARES || a->type == TYPE_KINDS)) {
        if (node_is_zero(constant))
            return make_not(graph, make_any(graph, other));
        if (constant->at_most_one && other->at_most_one)
            return make_meets(graph, other, constant);
    }
    return into_branches(graph, form, node_is_constant(a));
}

static const Node *simplify_single_turn(Graph *graph, const Node *form) {
    const Node *set = form->operands[0];
    if (form->op == OP_LEAST)
        return set;
    if (set->cost > CHEAP)
        return NULL;
    const Node *body = rewrite_variable(graph, form->operands[1], form->index, set);
    const Node *present = make_any(graph, set);
    return form->op == OP_WHERE ? make_when(graph, make_and(graph, present, body), set)
                                : make_when(graph, present, body);
}

static const Node *simplify_binder(Graph *graph, const Node *form) {
    const Node *set = form->operands[0];
    const Node *body = form->operands[1];
    bool needed = node_needs(body, form->index);
    if (form->op == OP_LET)
        return !needed || set->cost <= 1 ? rewrite_variable(graph, body, form->index, set) : NULL;
    if (node_is_zero(set) || (form->op != OP_LEAST && node_is_zero(body)))
        return graph_zero(graph, form->type);
    if (!needed && form->op == OP_WHERE)
        return make_when(graph, body, set);
    if (!needed && form->op == OP_LEAST)
        return set;
    if (set->at_most_one)
        return simplify_single_turn(graph, form);
    // A loop over a union is one over each part, and more is known of the parts.
    if (set->op != OP_UNION || !set->free || (form->op != OP_WHERE && form->op != OP_GATHER))
        return NULL;
    const Node *parts[2];
    for (int i = 0; i < 2; i++) {
        const Node *member = graph_variable(graph, form->index, set->operands[i], true);
        parts[i] = MAKE(graph, form->op, form->type, form->index, set->operands[i],
                        rewrite_variable(graph, body, form->index, member));
    }
    return make_union(graph, parts[0], parts[1]);
}

static const Node *simplify_move(Graph *graph, const Node *form) {
    const Node *const *squares = form->operands;
    const Node *none = graph->no_squares;
    bool first = !node_is_zero(squares[0]) && !node_is_zero(squares[1]);
    bool second = !node_is_zero(squares[2]) && !node_is_zero(squares[3]);
    if (!first)
        return second ? MAKE(graph, OP_MOVE, TYPE_EFFECT, 0, squares[2], squares[3], none, none)
                      : graph->nothing;
    if (!second && (squares[2] != none || squares[3] != none))
        return MAKE(graph, OP_MOVE, TYPE_EFFECT, 0, squares[0], squares[1], none, none);
    return NULL;
}

static const Node *simplify_effect(Graph *graph, const Node *form) {
    const Node *a = form->operands[0];
    const Node *b = form->operands[1];
    switch (form->op) {
    case OP_SEQUENCE:
        if (node_is_zero(a) || node_is_zero(b))
            return node_is_zero(a) ? b : a;
        return b->op == OP_SEQUENCE
                   ? make_sequence(graph, make_sequence(graph, a, b->operands[0]), b->operands[1])
                   : NULL;
    case OP_MOVE:
        return simplify_move(graph, form);
    case OP_PLACE:
    case OP_CHANGE:
        if (node_is_zero(a) || (node_is_constant(b) && word_only(b->possible) < 0))
            return graph->nothing;
        return into_branches(graph, form, 1);
    case OP_SET:
    case OP_HAND_TO:
    case OP_RESTORE:
        return NULL;
    default:
        return node_is_zero(a) ? graph->nothing : NULL;
    }
}

static const Node *simplify_outer(Graph *graph, const Node *form) {
    const Node *value = form->operands[0];
    if (form->index == 0 || node_is_constant(value))
        return value;
    return value->op == OP_OUTER ? make_outer(graph, form->index + value->index, value->operands[0])
                                 : NULL;
}

// Geometry does not care what stands on a square.
static const Node *with_bare_squares(Graph *graph, const Node *form) {
    for (int i = 0; i < MAX_OPERANDS && form->operands[i]; i++)
        if (form->operands[i]->op == OP_FIXED)
            return with_operand(graph, form, i, graph_squares(graph, form->operands[i]->squares));
    return sets_simplify(graph, form);
}

static const Node *simplify(Graph *graph, const Node *form) {
    const Node *a = form->operands[0];
    const Node *b = form->operands[1];
    if (op_binds(form->op))
        return simplify_binder(graph, form);
    if (form->op >= OP_SEQUENCE && form->op < CHECKED_OP_COUNT)
        return simplify_effect(graph, form);
    switch (form->op) {
    case OP_NOT:
        return a->op == OP_NOT ? a->operands[0] : NULL;
    case OP_AND:
    case OP_OR:
        return simplify_junction(graph, form->op, a, b);
    case OP_IF:
        return simplify_if(graph, a, b, form->operands[2]);
    case OP_EQUAL:
    case OP_LESS:
        return simplify_comparison(graph, form);
    case OP_OPPONENT:
        return into_branches(graph, form, 0);
    case OP_ADD:
    case OP_SUBTRACT:
        return node_is_zero(b) ? a : NULL;
    case OP_OUTER:
        return simplify_outer(graph, form);
    case OP_SUPPOSING:
        return node_is_constant(b) ? b : NULL;
    case OP_PLAYED:
    case OP_THROUGHOUT:
        return node_is_constant(a) ? a : NULL;
    case OP_CAN:
        return node_is_zero(a) ? a : NULL;
    default:
        return form->op >= OP_FILE && form->op < OP_OCCUPIED ? with_bare_squares(graph, form)
                                                             : sets_simplify(graph, form);
    }
}

const Node *simplify_form(Graph *graph, const Node *form) {
    const Node *node = simplify(graph, form);
    if (node)
        return node;
    node = graph_intern(graph, form);
    if (node->reads || node->free || node_is_constant(node))
        return node;
    const Node **folded = graph_recall(graph, node, graph->yes);
    if (!*folded) {
        Operand variables[VARIABLE_COUNT] = {0};
        Operand value = fold_value(graph, node, variables);
        *folded = node->type == TYPE_SQUARES ? graph_squares(graph, value.squares)
                                             : graph_number(graph, node->type, value.number);
    }
    return *folded;
}
