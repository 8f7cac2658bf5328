// Evaluates at load what depends on no position.
#include "compile/compiler.h"

static int64_t fold_number(Graph *graph, const Node *node, Operand *variables);

static Bitset members_of(Type type, Operand set) {
    return type == TYPE_KINDS ? (Bitset){{(uint64_t)set.number}} : set.squares;
}

static Operand set_of(Type type, Bitset members) {
    return type == TYPE_KINDS ? (Operand){.number = (int64_t)members.words[0]}
                              : (Operand){.squares = members};
}

static Operand fold_loop(Graph *graph, const Node *node, Operand set, Operand *variables) {
    Type type = node->operands[0]->type;
    Bitset members = members_of(type, set);
    Bitset found = BITSET_EMPTY;
    int64_t figure = node->op == OP_LEAST ? INT64_MAX : 0;
    BITSET_EACH (member, members) {
        variables[node->index] = set_of(type, bitset_of(member));
        if (node->op == OP_GATHER) {
            Operand value = fold_value(graph, node->operands[1], variables);
            found = bitset_union(found, members_of(node->type, value));
            continue;
        }
        int64_t value = fold_number(graph, node->operands[1], variables);
        if (node->op == OP_TOTAL) {
            figure = expr_arithmetic(OP_ADD, figure, value);
        } else if (node->op == OP_LEAST && value < figure) {
            figure = value;
            found = bitset_of(member);
        } else if (node->op == OP_LEAST ? value == figure : value) {
            bitset_add(&found, member);
        }
    }
    return node->op == OP_TOTAL ? (Operand){.number = figure} : set_of(node->type, found);
}

static Operand fold_binder(Graph *graph, const Node *node, Operand first, Operand *variables) {
    Operand hidden = variables[node->index];
    variables[node->index] = first;
    Operand value = node->op == OP_LET ? fold_value(graph, node->operands[1], variables)
                                       : fold_loop(graph, node, first, variables);
    variables[node->index] = hidden;
    return value;
}

static Operand look_up(const Table *table, int square) {
    return table->squares ? (Operand){.squares = table->squares[square]}
                          : (Operand){.number = table->numbers[square]};
}

static Squares screened_from(const Board *board, int square, Squares screens) {
    Squares screened = BITSET_EMPTY;
    BITSET_EACH (other, board->squares)
        if (square != NO_SQUARE && bitset_meets(board_between(board, square, other), screens))
            bitset_add(&screened, other);
    return screened;
}

static int64_t fold_measure(Graph *graph, const Node *node, Operand *variables) {
    const Node *set = node->operands[0];
    Bitset members =
        members_of(set->type, set->op == OP_VARIABLE ? variables[set->index]
                                                     : fold_value(graph, set, variables));
    switch (node->op) {
    case OP_ANY:
        return bitset_any(members);
    case OP_COUNT:
        return bitset_count(members);
    case OP_EQUAL:
        return bitset_equal(members, fold_value(graph, node->operands[1], variables).squares);
    default:
        return geometry_coordinate(&graph->rules->board, (Op)node->op, bitset_only(members));
    }
}

static bool is_scalar(int op) {
    return op == OP_OPPONENT || (op >= OP_AND && op <= OP_COUNT) || op == OP_FILE || op == OP_RANK;
}

// Loops mostly test numbers, which need no sets passed about.
static int64_t fold_number(Graph *graph, const Node *node, Operand *variables) {
    if (!is_scalar(node->op))
        return fold_value(graph, node, variables).number;
    graph_spend(graph, 1);
    if (node->op >= OP_ANY || node->operands[0]->type == TYPE_SQUARES)
        return fold_measure(graph, node, variables);
    int64_t a = fold_number(graph, node->operands[0], variables);
    int64_t b = node->operands[1] ? fold_number(graph, node->operands[1], variables) : 0;
    switch (node->op) {
    case OP_OPPONENT:
        return side_other((Side)a);
    case OP_AND:
        return a && b;
    case OP_OR:
        return a || b;
    case OP_NOT:
        return !a;
    case OP_EQUAL:
        return a == b;
    case OP_LESS:
        return a < b;
    default:
        return expr_arithmetic((Op)node->op, a, b);
    }
}

static Operand fold_strict(Graph *graph, const Node *node, const Operand *values) {
    Bitset a = members_of(node->type, values[0]);
    Bitset b = members_of(node->type, values[1]);
    Squares board = graph->rules->board.squares;
    switch (node->op) {
    case OP_UNION:
        return set_of(node->type, bitset_union(a, b));
    case OP_COMMON:
        return set_of(node->type, bitset_common(a, b));
    case OP_EXCEPT:
        return set_of(node->type, bitset_except(a, b));
    case OP_APART:
        return (Operand){.squares = bitset_count(a) > 1 ? board
                                    : bitset_any(a)     ? bitset_except(board, a)
                                                        : a};
    case OP_SCREENED:
        return (Operand){.squares = screened_from(&graph->rules->board, bitset_only(a), b)};
    case OP_TABLE:
        return bitset_any(values[0].squares) ? look_up(&graph->plan->tables.items[node->index],
                                                       bitset_next(&values[0].squares, 0))
                                             : (Operand){0};
    default:
        return geometry_apply(graph->rules, (Op)node->op, values);
    }
}

Operand fold_value(Graph *graph, const Node *node, Operand *variables) {
    if (node->op == OP_CONSTANT)
        return (Operand){node->number, node->squares};
    if (node->op == OP_VARIABLE)
        return variables[node->index];
    if (is_scalar(node->op))
        return (Operand){.number = fold_number(graph, node, variables)};
    graph_spend(graph, 1);
    Operand values[MAX_OPERANDS] = {fold_value(graph, node->operands[0], variables)};
    if (op_binds(node->op))
        return fold_binder(graph, node, values[0], variables);
    if (node->op == OP_IF)
        return fold_value(graph, node->operands[values[0].number ? 1 : 2], variables);
    for (int i = 1; i < MAX_OPERANDS && node->operands[i]; i++)
        values[i] = fold_value(graph, node->operands[i], variables);
    return fold_strict(graph, node, values);
}
