// A tree of unions and intersections that is no leaf is one step: a leaf, narrowed by each factor
// in turn until nothing is left. A union is the complement of what its parts leave out. A chain of
// `and` is one step likewise, of factors that are all tests.
#include "core/wide/leaves.h"

typedef enum Reading {
    READ_SET,
    READ_SIGHTED, // an OP_SCREENED, which need look only toward the squares that are left
    READ_TRUTH,
    READ_ANY // a test of whether the set has a member
} Reading;

typedef struct Factor {
    const Step *step;
    int64_t flip;
    int rank;
    Reading reading;
} Factor;

typedef LIST(Factor) Factors;

enum { CHEAP_CHOICE = 6 };

INLINE bool passes(const Factor *test, Frame *frame) {
    bool holds = test->reading == READ_ANY ? bits_any(set_of(test->step, frame))
                                           : number_of(test->step, frame) != 0;
    return holds == !test->flip;
}

INLINE Bits narrow(const Step *step, Frame *frame, Bits set) {
    for (const Factor *factor = step->table; factor->step && bits_any(set); factor++) {
        if (factor->reading == READ_SET)
            set = bits_and(set, bits_flip(set_of(factor->step, frame), factor->flip));
        else if (factor->reading == READ_SIGHTED)
            set = bits_and(set, bits_flip(screened_among(factor->step, frame, set), factor->flip));
        else if (!passes(factor, frame))
            return step->bits;
    }
    return bits_xor(set, step->bits);
}

SET_STEP(narrow_leaf, narrow(step, frame, leaf_value(&step->leaf, frame)))
SET_STEP(narrow_constant, narrow(step, frame, step->leaf.toggled))

// Many such steps have just one factor, a set. It is then the operand, and `number` its flip.
INLINE Bits narrow_once(const Step *step, Bits set, Bits factor) {
    return bits_xor(bits_and(set, bits_flip(factor, step->number)), step->bits);
}

SET_STEP(narrow_leaf_by_table,
         narrow_once(step, leaf_value(&step->leaf, frame), tabled_value(step->operands[0], frame)))
SET_STEP(narrow_leaf_by_leaf, narrow_once(step, leaf_value(&step->leaf, frame),
                                          leaf_value(&step->operands[0]->leaf, frame)))

static Bits narrow_leaf_once(const Step *step, Frame *frame) {
    Bits set = leaf_value(&step->leaf, frame);
    return bits_any(set) ? narrow_once(step, set, SET(0)) : step->bits;
}

static int64_t pass_all(const Step *step, Frame *frame) {
    for (const Factor *test = step->table; test->step; test++)
        if (!passes(test, frame))
            return step->number;
    return !step->number;
}

// What is cheap goes first, and so does what is likely to end the work.
static void insert_factor(Lowering *lowering, Factors *factors, const Node *node, bool negated,
                          Reading reading) {
    Factor factor = {lower_node(lowering, node), -(int64_t)negated, node_rank(node, negated),
                     reading};
    if (factor.step->sort != SORT_CALLED && factor.step->sort != SORT_KEPT &&
        factor.step->sort != SORT_SOME)
        factor.rank = 0;
    LIST_PUSH(lowering->arena, *factors, factor);
    int place = factors->count - 1;
    for (; place > 0 && factors->items[place - 1].rank > factor.rank; place--)
        factors->items[place] = factors->items[place - 1];
    factors->items[place] = factor;
}

static bool is_kept(const Lowering *lowering, const Node *node) {
    return lowering->code->plan->memo_slots[node->id] != 0;
}

static void add_test(Lowering *lowering, Factors *factors, const Node *node, bool negated) {
    const Node *first = node->operands[0];
    bool open = !is_kept(lowering, node) && !lower_leaf(lowering->code, &(Step){.node = node});
    if (open && node->op == OP_NOT) {
        add_test(lowering, factors, first, !negated);
    } else if (open && node->op == (negated ? OP_OR : OP_AND)) {
        add_test(lowering, factors, first, negated);
        add_test(lowering, factors, node->operands[1], negated);
    } else if (open && node->op == OP_ANY && first->type == TYPE_SQUARES) {
        insert_factor(lowering, factors, first, negated, READ_ANY);
    } else {
        insert_factor(lowering, factors, node, negated, READ_TRUTH);
    }
}

static void add_factor(Lowering *lowering, Gatherer *gatherer, Factors *factors, const Node *node,
                       bool negated);

static void add_parts(Lowering *lowering, Gatherer *gatherer, Factors *factors, const Node *node,
                      bool negated) {
    add_factor(lowering, gatherer, factors, node->operands[0], negated);
    add_factor(lowering, gatherer, factors, node->operands[1], node->op != OP_COMMON);
}

static bool is_board(const Lowering *lowering, const Node *node) {
    return node_is_constant(node) &&
           bitset_equal(node->squares, lowering->code->rules->board.squares);
}

// Of a choice between two sets, the operand that would leave nothing; or 0.
static int barren_branch(const Lowering *lowering, const Node *node, bool negated) {
    for (int branch = 1; node->op == OP_IF && branch <= 2; branch++)
        if (negated ? is_board(lowering, node->operands[branch])
                    : node_is_zero(node->operands[branch]))
            return branch;
    return 0;
}

static void add_factor(Lowering *lowering, Gatherer *gatherer, Factors *factors, const Node *node,
                       bool negated) {
    Gatherer trial = *gatherer;
    bool divides = negated ? node->op == OP_UNION : node->op == OP_COMMON || node->op == OP_EXCEPT;
    bool kept = is_kept(lowering, node);
    int barren = barren_branch(lowering, node, negated);
    if (leaf_narrow(&trial, node, negated)) {
        *gatherer = trial;
    } else if (node->op == OP_EXCEPT && is_board(lowering, node->operands[0])) {
        add_factor(lowering, gatherer, factors, node->operands[1], !negated);
    } else if (divides && !kept) {
        add_parts(lowering, gatherer, factors, node, negated);
    } else if (barren && (!kept || node->cost <= CHEAP_CHOICE)) {
        add_test(lowering, factors, node->operands[0], barren == 1);
        add_factor(lowering, gatherer, factors, node->operands[3 - barren], negated);
    } else {
        insert_factor(lowering, factors, node, negated,
                      node->op == OP_SCREENED && !kept ? READ_SIGHTED : READ_SET);
    }
}

void lower_algebra(Lowering *lowering, Step *step) {
    bool negated = step->node->op == OP_UNION;
    Gatherer gatherer = {lowering->code, {.bits = lowering->code->board}, 0};
    Factors factors = {0};
    add_parts(lowering, &gatherer, &factors, step->node, negated);
    LIST_PUSH(lowering->arena, factors, (Factor){0});
    step->leaf = leaf_finish(&gatherer);
    step->bits = negated ? lowering->code->board : bits_none();
    step->table = factors.items;
    step->run.set = gatherer.terms ? narrow_leaf : narrow_constant;
    const Factor *first = factors.items;
    if (factors.count != 2 || first->reading != READ_SET)
        return;
    step->operands[0] = first->step;
    step->number = first->flip;
    step->run.set = first->step->sort == SORT_TABLED ? narrow_leaf_by_table
                    : first->step->sort == SORT_LEAF ? narrow_leaf_by_leaf
                                                     : narrow_leaf_once;
}

void lower_junction(Lowering *lowering, Step *step) {
    bool negated = step->node->op == OP_OR;
    Factors tests = {0};
    add_test(lowering, &tests, step->node->operands[0], negated);
    add_test(lowering, &tests, step->node->operands[1], negated);
    LIST_PUSH(lowering->arena, tests, (Factor){0});
    step->number = negated;
    step->table = tests.items;
    step->run.number = pass_all;
}
