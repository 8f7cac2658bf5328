// Rebuilds a node with parts of it replaced, simplifying on the way up.
#include "compile/compiler.h"

const Node *rewrite_operands(Graph *graph, const Node *node, Rewriter *rewriter, void *context) {
    graph_spend(graph, 1);
    const Node *operands[MAX_OPERANDS] = {0};
    bool changed = false;
    for (int i = 0; i < MAX_OPERANDS && node->operands[i]; i++) {
        operands[i] = rewriter(context, node, i);
        changed |= operands[i] != node->operands[i];
    }
    return changed ? graph_remake(graph, node, operands) : node;
}

typedef struct Substitution {
    Graph *graph;
    int variable;
    const Node *value;
    int level; // how far inside the value's own position we are
} Substitution;

static const Node *substitute(const Substitution *substitution, const Node *node);

static const Node *substitute_operand(void *context, const Node *node, int operand) {
    Substitution inner = *(const Substitution *)context;
    if (operand == 1 && op_binds(node->op) && node->index == inner.variable)
        return node->operands[operand];
    inner.level += node_descent(node, operand);
    return inner.level < 0 ? node->operands[operand] : substitute(&inner, node->operands[operand]);
}

static const Node *substitute(const Substitution *substitution, const Node *node) {
    if (!(node->mentions >> substitution->variable & 1))
        return node;
    if (node->op == OP_VARIABLE && node->index == substitution->variable)
        return make_outer(substitution->graph, substitution->level, substitution->value);
    return rewrite_operands(substitution->graph, node, substitute_operand, (void *)substitution);
}

const Node *rewrite_variable(Graph *graph, const Node *node, int variable, const Node *value) {
    return substitute(&(Substitution){graph, variable, value, 0}, node);
}

typedef struct Replacement {
    Graph *graph;
    const Node *from, *to;
} Replacement;

// It leaves alone the places where the same node would mean something else.
static const Node *replace_operand(void *context, const Node *node, int operand) {
    const Replacement *replacement = context;
    bool rebound = operand == 1 && op_binds(node->op) && node_needs(replacement->from, node->index);
    if (rebound || node->op == OP_VARIABLE || node_descent(node, operand) != 0)
        return node->operands[operand];
    return rewrite_node(replacement->graph, node->operands[operand], replacement->from,
                        replacement->to);
}

const Node *rewrite_node(Graph *graph, const Node *node, const Node *from, const Node *to) {
    if (node == from)
        return to;
    if (node->size <= from->size)
        return node;
    return rewrite_operands(graph, node, replace_operand, &(Replacement){graph, from, to});
}

const Node *rewrite_find_variable(const Node *node, int variable) {
    for (int i = 0; node->op != OP_VARIABLE; i++)
        if (node_needs(node->operands[i], variable))
            return rewrite_find_variable(node->operands[i], variable);
    return node;
}

const Node *rewrite_narrowed(Graph *graph, const Node *variable, const Node *test) {
    bool denied = test->op == OP_NOT;
    test = denied ? test->operands[0] : test;
    const Node *set = test->op == OP_ANY ? test->operands[0] : test;
    if (set->op != OP_COMMON || set->operands[0]->op != OP_VARIABLE ||
        set->operands[0]->index != variable->index || !node_is_closed(set->operands[1]))
        return variable;
    const Node *domain = MAKE(graph, denied ? OP_EXCEPT : OP_COMMON, set->type, 0,
                              variable->operands[0], set->operands[1]);
    return node_is_zero(domain) ? variable : graph_variable(graph, variable->index, domain, true);
}
