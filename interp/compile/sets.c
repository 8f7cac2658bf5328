// The algebra of sets of squares and kinds.
#include "compile/compiler.h"

enum { WORTH_SPREADING = 60 };

const Node *make_any(Graph *graph, const Node *set) {
    return MAKE(graph, OP_ANY, TYPE_TRUTH, 0, set);
}

const Node *make_union(Graph *graph, const Node *a, const Node *b) {
    return MAKE(graph, OP_UNION, a->type, 0, a, b);
}

const Node *make_common(Graph *graph, const Node *a, const Node *b) {
    return MAKE(graph, OP_COMMON, a->type, 0, a, b);
}

const Node *make_except(Graph *graph, const Node *a, const Node *b) {
    return MAKE(graph, OP_EXCEPT, a->type, 0, a, b);
}

const Node *make_meets(Graph *graph, const Node *a, const Node *b) {
    return make_any(graph, make_common(graph, a, b));
}

static bool is_leaf(const Node *node) {
    return node_is_constant(node) || node->op == OP_MEN;
}

static bool is_complement(const Graph *graph, const Node *node) {
    return node->op == OP_EXCEPT && node->operands[0] == graph->board;
}

static bool ends_in_constant(const Node *node, int op) {
    return node->op == op && node_is_constant(node->operands[1]);
}

static const Node *simplify_union(Graph *graph, const Node *a, const Node *b) {
    if (proves_subset(a, b))
        return b;
    if (proves_subset(b, a))
        return a;
    if (a->op == OP_MEN && b->op == OP_MEN)
        return graph_men(graph, content_combine(OP_UNION, a->content, b->content));
    if (a->op == OP_EXCEPT && proves_subset(a->operands[1], b))
        return make_union(graph, a->operands[0], b);
    if (node_is_constant(b) && ends_in_constant(a, OP_UNION))
        return make_union(graph, a->operands[0], make_union(graph, a->operands[1], b));
    return NULL;
}

// A test for certain kinds moves inward, until it is a test of squares or a constant.
static const Node *among_kinds(Graph *graph, const Node *a, const Node *kinds) {
    const Node *const *parts = a->operands;
    switch (a->op) {
    case OP_KINDS_ON:
        return MAKE(graph, OP_KINDS_ON, TYPE_KINDS, 0,
                    make_common(graph, parts[0], graph_men_of_kinds(graph, kinds->possible)));
    case OP_UNION:
        return make_union(graph, make_common(graph, parts[0], kinds),
                          make_common(graph, parts[1], kinds));
    case OP_EXCEPT:
        return make_except(graph, make_common(graph, parts[0], kinds),
                           make_common(graph, parts[1], kinds));
    case OP_IF:
        return make_if(graph, parts[0], make_common(graph, parts[1], kinds),
                       make_common(graph, parts[2], kinds));
    case OP_WHERE:
        if (!kinds->at_most_one)
            return NULL;
        return make_when(graph, rewrite_variable(graph, parts[1], a->index, kinds),
                         make_common(graph, parts[0], kinds));
    default:
        return NULL;
    }
}

// Drops from `a` what makes no difference within `b`.
static const Node *trim_within(Graph *graph, const Node *a, const Node *b) {
    const Node *const *parts = a->operands;
    for (int i = 0; i < 2 && (a->op == OP_UNION || a->op == OP_COMMON); i++)
        if (a->op == OP_UNION ? proves_disjoint(parts[i], b) : proves_subset(b, parts[i]))
            return make_common(graph, parts[1 - i], b);
    if (a->op == OP_EXCEPT && proves_disjoint(parts[1], b))
        return make_common(graph, parts[0], b);
    if (is_complement(graph, a))
        return make_except(graph, b, parts[1]);
    return NULL;
}

static const Node *simplify_common(Graph *graph, const Node *a, const Node *b) {
    if (proves_disjoint(a, b))
        return graph_zero(graph, a->type);
    if (proves_subset(a, b))
        return a;
    if (proves_subset(b, a))
        return b;
    if (a->op == OP_MEN && b->op == OP_MEN)
        return graph_men(graph, content_combine(OP_COMMON, a->content, b->content));
    // Leaves go to the right, where two of a sort meet and merge.
    if (is_leaf(a) && !is_leaf(b))
        return make_common(graph, b, a);
    for (int i = 0; i < 2 && is_leaf(b) && a->op == OP_COMMON; i++)
        if (a->operands[i]->op == b->op)
            return make_common(graph, a->operands[1 - i], make_common(graph, a->operands[i], b));
    if (node_is_constant(b) && ends_in_constant(a, OP_UNION))
        return make_union(graph, make_common(graph, a->operands[0], b),
                          make_common(graph, a->operands[1], b));
    const Node *simpler =
        a->type == TYPE_KINDS && node_is_constant(b) ? among_kinds(graph, a, b) : NULL;
    simpler = simpler ? simpler : trim_within(graph, a, b);
    return simpler ? simpler : trim_within(graph, b, a);
}

static const Node *complement_of_leaf(Graph *graph, const Node *leaf) {
    if (leaf->op == OP_MEN)
        return graph_men(graph, content_combine(OP_EXCEPT, graph->anything, leaf->content));
    if (leaf->type == TYPE_SQUARES)
        return graph_squares(graph, bitset_except(graph->board->squares, leaf->squares));
    uint64_t all = graph->anything.kinds[WHITE] | graph->anything.kinds[NOBODY];
    return graph_number(graph, TYPE_KINDS, (int64_t)(all & ~leaf->possible));
}

static const Node *simplify_except(Graph *graph, const Node *a, const Node *b) {
    if (proves_subset(a, b))
        return graph_zero(graph, a->type);
    if (proves_disjoint(a, b))
        return a;
    if (b->op == OP_FIXED && node_is_constant(a))
        return graph_squares(graph, bitset_except(a->squares, b->squares));
    if (is_leaf(b))
        return make_common(graph, a, complement_of_leaf(graph, b));
    if (is_complement(graph, b))
        return make_common(graph, a, b->operands[1]);
    for (int i = 0; i < 2; i++) {
        if (a->op == OP_UNION && proves_subset(a->operands[i], b))
            return make_except(graph, a->operands[1 - i], b);
        if (b->op == OP_UNION && proves_disjoint(a, b->operands[i]))
            return make_except(graph, a, b->operands[1 - i]);
        if (b->op == OP_COMMON && proves_subset(a, b->operands[i]))
            return make_except(graph, a, b->operands[1 - i]);
    }
    if (a->op == OP_EXCEPT && proves_subset(a->operands[1], b))
        return make_except(graph, a->operands[0], b);
    if (a == graph->board && b->op == OP_IF)
        return make_if(graph, b->operands[0], make_except(graph, a, b->operands[1]),
                       make_except(graph, a, b->operands[2]));
    return NULL;
}

// Writes the set as the union of two, if a union with variables in it lies on its spine.
static bool split_union(Graph *graph, const Node *set, const Node *parts[2]) {
    if (set->op == OP_UNION && set->free) {
        parts[0] = set->operands[0];
        parts[1] = set->operands[1];
        return true;
    }
    int spines = set->op == OP_COMMON ? 2 : set->op == OP_EXCEPT;
    for (int i = 0; i < spines; i++) {
        if (!split_union(graph, set->operands[i], parts))
            continue;
        for (int part = 0; part < 2; part++)
            parts[part] = MAKE(graph, set->op, set->type, 0, parts[part], set->operands[1 - i]);
        return true;
    }
    return false;
}

// A union inside a test comes out as `or`, so that each part can be judged at its own stage.
static const Node *spread_any(Graph *graph, const Node *set) {
    const Node *parts[2];
    if (set->cost > WORTH_SPREADING || !split_union(graph, set, parts))
        return NULL;
    return make_or(graph, make_any(graph, parts[0]), make_any(graph, parts[1]));
}

static const Node *simplify_any(Graph *graph, const Node *set) {
    const Node *const *parts = set->operands;
    if (set->at_least_one)
        return graph->yes;
    switch (set->op) {
    case OP_UNION:
        return make_or(graph, make_any(graph, parts[0]), make_any(graph, parts[1]));
    case OP_IF:
        return make_if(graph, parts[0], make_any(graph, parts[1]), make_any(graph, parts[2]));
    case OP_GATHER:
        return make_any(graph, MAKE(graph, OP_WHERE, parts[0]->type, set->index, parts[0],
                                    make_any(graph, parts[1])));
    case OP_LEAST:
        return make_any(graph, parts[0]);
    case OP_KINDS_ON:
        return make_meets(graph, parts[0], graph->occupied);
    case OP_COVERED:
        return make_any(graph, MAKE(graph, OP_ATTACKERS, TYPE_SQUARES, set->index, parts[0],
                                    parts[1], parts[2]));
    case OP_COMMON:
    case OP_EXCEPT:
        return spread_any(graph, set);
    default:
        return NULL;
    }
}

static const Node *simplify_kinds_on(Graph *graph, const Node *squares) {
    uint64_t kinds =
        squares->holds.kinds[WHITE] | squares->holds.kinds[BLACK] | squares->holds.kinds[NOBODY];
    if (kinds & (kinds - 1))
        return NULL;
    return make_when(graph, make_meets(graph, squares, graph->occupied),
                     graph_number(graph, TYPE_KINDS, (int64_t)kinds));
}

const Node *sets_simplify(Graph *graph, const Node *form) {
    const Node *a = form->operands[0];
    const Node *b = form->operands[1];
    switch (form->op) {
    case OP_UNION:
        return simplify_union(graph, a, b);
    case OP_COMMON:
        return simplify_common(graph, a, b);
    case OP_EXCEPT:
        return simplify_except(graph, a, b);
    case OP_ANY:
        return simplify_any(graph, a);
    case OP_COUNT:
        return a->at_most_one && a->at_least_one ? graph_number(graph, TYPE_NUMBER, 1) : NULL;
    case OP_KINDS_ON:
        return simplify_kinds_on(graph, a);
    case OP_MEN_OF_KINDS:
        return node_is_constant(a) ? graph_men_of_kinds(graph, a->possible) : NULL;
    case OP_NEIGHBOURS:
        if (a->op != OP_UNION || !a->free)
            return NULL;
        return make_union(graph, MAKE(graph, OP_NEIGHBOURS, TYPE_SQUARES, 0, a->operands[0]),
                          MAKE(graph, OP_NEIGHBOURS, TYPE_SQUARES, 0, a->operands[1]));
    case OP_BETWEEN:
    case OP_THROUGH:
    case OP_TOWARD:
    case OP_ATTACKERS:
    case OP_COVERED:
    case OP_ATTACKING:
    case OP_ATTACKED:
    case OP_REACHED:
        return node_is_zero(a) || node_is_zero(b) ? graph->no_squares : NULL;
    case OP_SHELTER:
        return node_is_zero(a) || node_is_zero(b) ? graph->board : NULL;
    case OP_DOUBTFUL:
        return a == graph->board ? graph->no_squares : NULL;
    default:
        return NULL;
    }
}
