// The compiler's form of expressions: one graph in which equal nodes are the same node, each with
// what is known of its value at load. Nodes are made only through graph.c, which simplifies.
#pragma once

#include "lang/rules.h"

// The operations that only the compiler makes. A group is a side's ways, in Plan.groups.
enum {
    OP_MEN = CHECKED_OP_COUNT, // the squares whose occupant fits `content`
    OP_FIXED,                  // the one square of `squares`, where a guard has found `content`
    OP_OUTER,                  // [levels] (value): read that many imagined positions further out
    OP_TABLE,                  // [table] (square)
    OP_APART,                  // (set): the squares that leave some member when taken from it
    OP_SCREENED,               // (square; set): those in line with it, with a member between
    OP_TARGETS,                // [reach] (origin; prey)
    OP_TRAIL,                  // [rule set] (origin; target): the path, by walking it
    OP_ATTACKERS,              // [group] (men; squares; occupied): those of the men
    OP_COVERED,                // [group] (men; squares; occupied): those of the squares
    OP_SHELTER,                // [group] (the same): where a man may land and leave no such attack
    OP_DOUBTFUL,               // (shelter): the men whose leaving might change it
    OP_HAS_MOVE,               // in an end: whether the list of moves just made has any
    OP_PLAYED,                 // (body): `after`, for a move that `can` or `best` is trying
    GRAPH_OP_COUNT
};

// Variables are the choices, then what a walked trip takes and passes, then those of loops.
enum {
    VARIABLE_TAKEN = MAX_CHOICES,
    VARIABLE_PATH,
    VARIABLE_FIRST_LOOP,
    VARIABLE_FIRST_CARE = 52, // for the compiler's own use
    VARIABLE_COUNT = 64,
};

// What may stand on a square.
typedef struct Content {
    uint64_t kinds[3]; // by side
    bool empty;
} Content;

// By OP_UNION, OP_COMMON or OP_EXCEPT.
Content content_combine(int op, Content a, Content b);

typedef struct Node {
    int op;
    Type type;
    int index;
    int64_t number; // of a variable: whether it holds just one member
    Squares squares;
    Content content;
    // A variable's operand is a set known to hold it, which is never evaluated.
    const struct Node *operands[MAX_OPERANDS];

    // All above is its form, and all below follows from that.
    int id;
    unsigned reads;
    uint64_t free, mentions; // variables that it needs; those too that only facts speak of
    int cost, size;          // roughly, the time to evaluate it; its parts, written out as a tree
    Squares region;          // a set of squares lies within this,
    Content holds;           // and only this stands on it
    uint64_t possible;       // a set of kinds lies within this
    uint64_t sampled;        // its first 64 squares in one made-up position; see proofs.c
    bool at_most_one, at_least_one;
    int lean;           // -1 if seldom true or with a member; 1 if nearly always true or the board
    const Label *label; // the first rule to need it
    struct Node *next;  // in its bucket
} Node;

typedef struct Graph Graph;

static inline bool node_is_constant(const Node *node) {
    return node->op == OP_CONSTANT;
}

// False, zero, the empty set, or the effect that does nothing.
static inline bool node_is_zero(const Node *node) {
    return node_is_constant(node) && !node->number && !bitset_any(node->squares);
}

static inline bool node_needs(const Node *node, int variable) {
    return node->free >> variable & 1;
}

// It has one value for a whole position.
static inline bool node_is_closed(const Node *node) {
    return !node->free && !(node->reads & READS_MOVE);
}

// Where it should stand among things that must all hold, or all leave some square: lowest first.
static inline int node_rank(const Node *node, bool negated) {
    int lean = negated ? -node->lean : node->lean;
    return lean < 0 ? node->cost / 4 : lean > 0 ? 2 * node->cost : node->cost;
}

static inline bool op_binds(int op) {
    return op == OP_LET || op == OP_FOR || (op >= OP_WHERE && op <= OP_TOTAL);
}

// How many imagined positions further in that operand is evaluated.
static inline int node_descent(const Node *node, int operand) {
    if (node->op == OP_OUTER)
        return -node->index;
    if (node->op == OP_SUPPOSING)
        return operand;
    return node->op == OP_CAN || node->op == OP_BEST || node->op == OP_THROUGHOUT ||
           node->op == OP_PLAYED;
}
