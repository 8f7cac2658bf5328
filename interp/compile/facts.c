// What is known of a node at load: what it depends on, what it costs, and bounds on its value.
#include "compile/compiler.h"

enum {
    MOST_COST = 1 << 28,
    LOOP_TURNS = 6, // a guess, as are the costs below: they only decide what goes first
    ATTACK_COST = 6,
    IMAGINING_COST = 30,
    LOOK_AHEAD_COST = 400,
};

Content content_combine(int op, Content a, Content b) {
    for (int side = WHITE; side <= NOBODY; side++)
        a.kinds[side] = op == OP_UNION    ? a.kinds[side] | b.kinds[side]
                        : op == OP_COMMON ? a.kinds[side] & b.kinds[side]
                                          : a.kinds[side] & ~b.kinds[side];
    a.empty = op == OP_UNION ? a.empty || b.empty : a.empty && b.empty == (op == OP_COMMON);
    return a;
}

bool content_any(Content content) {
    return content.empty || content.kinds[WHITE] || content.kinds[BLACK] || content.kinds[NOBODY];
}

static unsigned own_reads(int op) {
    if ((op >= OP_CHOICE && op <= OP_IS_RULE) || op == OP_PLAYED)
        return READS_MOVE | READS_POSITION;
    bool pure = (op < OP_OCCUPIED && op != OP_TURN) || (op >= OP_TABLE && op <= OP_SCREENED);
    return pure ? 0 : READS_POSITION;
}

static int own_cost(int op) {
    if (op == OP_CAN || op == OP_BEST || op == OP_THROUGHOUT ||
        (op >= OP_ATTACKING && op <= OP_REACHED))
        return LOOK_AHEAD_COST;
    if (op == OP_SUPPOSING || op == OP_PLAYED || op == OP_TRAIL || op == OP_REPEATS)
        return IMAGINING_COST;
    return op >= OP_TARGETS && op <= OP_DOUBTFUL ? ATTACK_COST : 1;
}

// One more for each kind that must be listed, beyond the first.
static int men_cost(const Graph *graph, Content content) {
    int listed = 0;
    for (int side = WHITE; side <= NOBODY; side++) {
        int in = __builtin_popcountll(content.kinds[side]);
        int out = __builtin_popcountll(graph->anything.kinds[side]) - in;
        listed += in < out ? in : out;
    }
    return listed > 2 ? 2 * listed : 1;
}

// Like costs, a guess that only decides what goes first. Most men are not under attack.
static int guess_lean(const Graph *graph, const Node *node) {
    const Node *const *operands = node->operands;
    int first = operands[0] ? operands[0]->lean : 0;
    int second = operands[1] ? operands[1]->lean : 0;
    switch (node->op) {
    case OP_ATTACKERS:
    case OP_DOUBTFUL:
        return -1;
    case OP_SHELTER:
        return 1;
    case OP_NOT:
        return -first;
    case OP_ANY:
        return first;
    case OP_AND:
    case OP_COMMON:
        return first < second ? first : second;
    case OP_OR:
    case OP_UNION:
        return first > second ? first : second;
    case OP_EXCEPT:
        if (operands[0] == graph->board)
            return -second;
        return first < 0 || second > 0 ? -1 : 0;
    default:
        return 0;
    }
}

static void derive_needs(const Graph *graph, Node *node) {
    int64_t cost = node->op == OP_MEN ? men_cost(graph, node->content) : own_cost(node->op);
    node->reads = own_reads(node->op);
    node->size = 1;
    if (node->op == OP_VARIABLE) {
        node->free = word_of(node->index);
        node->mentions = node->free | node->operands[0]->mentions;
        node->cost = 1;
        return;
    }
    for (int i = 0; i < MAX_OPERANDS && node->operands[i]; i++) {
        const Node *operand = node->operands[i];
        bool bound = i == 1 && op_binds(node->op);
        uint64_t outside = bound ? ~word_of(node->index) : ~UINT64_C(0);
        node->free |= operand->free & outside;
        node->mentions |= operand->mentions & outside;
        node->reads |= operand->reads;
        node->size += operand->size;
        cost += (int64_t)operand->cost * (bound && node->op != OP_LET ? LOOP_TURNS : 1);
    }
    node->lean = guess_lean(graph, node);
    node->cost = cost > MOST_COST ? MOST_COST : (int)cost;
}

static void bound_like(Node *node, const Node *other) {
    node->region = other->region;
    node->holds = other->holds;
    node->possible = other->possible;
    node->at_most_one = other->at_most_one;
}

static void bound_by_either(Node *node, const Node *a, const Node *b) {
    node->region = bitset_union(a->region, b->region);
    node->holds = content_combine(OP_UNION, a->holds, b->holds);
    node->possible = a->possible | b->possible;
}

static void bound_targets(const Graph *graph, Node *node) {
    const Reach *reach = &graph->plan->reaches[node->index];
    node->region = BITSET_EMPTY;
    BITSET_EACH (origin, node->operands[0]->region)
        node->region = bitset_union(node->region, reach->span[origin]);
    node->holds = reach->modes[MODE_TAKE] ? node->operands[1]->holds : (Content){0};
    node->holds.empty = reach->modes[MODE_MOVE];
}

static void bound_set_operation(Node *node, const Node *a, const Node *b) {
    if (node->op == OP_UNION) {
        bound_by_either(node, a, b);
        node->at_least_one = a->at_least_one || b->at_least_one;
        return;
    }
    bound_like(node, a);
    if (node->op == OP_COMMON) {
        node->region = bitset_common(a->region, b->region);
        node->holds = content_combine(OP_COMMON, a->holds, b->holds);
        node->possible &= b->possible;
        node->at_most_one |= b->at_most_one;
    }
}

static void bound_constant(Node *node) {
    int count = node->type == TYPE_KINDS ? __builtin_popcountll((uint64_t)node->number)
                                         : bitset_count(node->squares);
    node->region = node->squares;
    node->possible = (uint64_t)node->number;
    node->holds = count ? node->holds : (Content){0};
    node->at_most_one = count <= 1;
    node->at_least_one = count >= 1;
}

static void bound_geometry(const Graph *graph, Node *node) {
    const Node *const *operands = node->operands;
    Operand bounds[MAX_OPERANDS] = {{.squares = operands[0]->region}};
    if (node->op == OP_SHIFT) {
        node->at_most_one = operands[0]->at_most_one;
        if (!node_is_constant(operands[1]) || !node_is_constant(operands[2]))
            return;
        bounds[1].number = operands[1]->number;
        bounds[2].number = operands[2]->number;
    }
    bool everywhere = node->op == OP_NEIGHBOURS && bitset_equal(bounds[0].squares, node->region);
    node->region = everywhere ? graph->neighbourly
                              : geometry_apply(graph->rules, (Op)node->op, bounds).squares;
}

// What stands on a square in one position says nothing of another, so `holds` stays wide there.
static void derive_bounds(const Graph *graph, Node *node) {
    const Node *a = node->operands[0];
    const Node *b = node->operands[1];
    switch (node->op) {
    case OP_CONSTANT:
        bound_constant(node);
        break;
    case OP_FIXED:
        bound_constant(node);
        node->holds = node->content;
        break;
    case OP_MEN:
        node->holds = node->content;
        break;
    case OP_VARIABLE:
        bound_like(node, a);
        node->at_most_one |= node->at_least_one = node->number;
        break;
    case OP_UNION:
    case OP_COMMON:
    case OP_EXCEPT:
        bound_set_operation(node, a, b);
        break;
    case OP_IF:
        bound_by_either(node, b, node->operands[2]);
        node->at_most_one = b->at_most_one && node->operands[2]->at_most_one;
        node->at_least_one = b->at_least_one && node->operands[2]->at_least_one;
        break;
    case OP_WHERE:
    case OP_LEAST:
    case OP_ATTACKERS:
        bound_like(node, a);
        break;
    case OP_COVERED:
    case OP_LET:
        bound_like(node, b);
        break;
    case OP_GATHER:
        bound_by_either(node, b, b);
        break;
    case OP_OUTER:
    case OP_SUPPOSING:
        bound_like(node, b ? b : a);
        node->at_least_one = (b ? b : a)->at_least_one;
        node->holds = graph->anything;
        break;
    case OP_KINDS_ON:
        node->possible = a->holds.kinds[WHITE] | a->holds.kinds[BLACK] | a->holds.kinds[NOBODY];
        node->at_most_one = a->at_most_one;
        break;
    case OP_STATE:
    case OP_MEN_OF_KINDS:
        node->holds.empty = node->op == OP_STATE && node->index >= graph->rules->shape.mark_count;
        break;
    case OP_TOWARD:
    case OP_CHOICE:
        node->at_most_one = true;
        break;
    case OP_NEIGHBOURS:
    case OP_SHIFT:
        bound_geometry(graph, node);
        break;
    case OP_TARGETS:
        bound_targets(graph, node);
        break;
    default:
        break;
    }
}

void facts_derive(const Graph *graph, Node *node) {
    derive_needs(graph, node);
    node->region = graph->rules->board.squares;
    node->holds = graph->anything;
    node->possible = graph->anything.kinds[WHITE] | graph->anything.kinds[NOBODY];
    if (node->type == TYPE_SQUARES || node->type == TYPE_KINDS)
        derive_bounds(graph, node);
    if (node->type == TYPE_SQUARES)
        node->sampled = proofs_sample(graph, node);
}
