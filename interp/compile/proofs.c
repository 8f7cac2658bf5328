// Proves that one set lies within another, or apart from it. Most such guesses are false, and a
// search for a proof is slow to fail. So each set is also worked out in one made-up position, as
// far as the proofs know it, and a guess that is false there is dropped at once.
#include "base/random.h"
#include "compile/compiler.h"

enum { PROOF_STEPS = 200 }; // a proof that needs more is given up

// The sample has every sort of man in turn, and then an empty square.
void proofs_start(Graph *graph) {
    for (uint64_t square = 1; square; square <<= 1) {
        for (Side side = WHITE; side <= NOBODY; side++) {
            WORD_EACH (kind, graph->anything.kinds[side]) {
                graph->sample[side][kind] |= square;
                square <<= 1;
            }
        }
        graph->sample_empty |= square;
    }
}

static uint64_t sample_within_bounds(const Graph *graph, const Node *set) {
    uint64_t squares = set->holds.empty ? ~UINT64_C(0) : ~graph->sample_empty;
    for (Side side = WHITE; side <= NOBODY; side++)
        for (uint64_t left = graph->anything.kinds[side] & ~set->holds.kinds[side]; left;
             left &= left - 1)
            squares &= ~graph->sample[side][__builtin_ctzll(left)];
    return squares & set->region.words[0];
}

static bool leaves_its_operand(const Node *set, const Node *operand) {
    return set->operands[0] == operand &&
           (set->op == OP_TARGETS || (set->op == OP_NEIGHBOURS && operand->at_most_one));
}

// A sample that broke a rule of the proofs would only cost a simplification.
uint64_t proofs_sample(const Graph *graph, const Node *set) {
    const Node *const *parts = set->operands;
    uint64_t most = random_mix((uint64_t)set->id) | random_mix(~(uint64_t)set->id);
    switch (set->op) {
    case OP_UNION:
        return parts[0]->sampled | parts[1]->sampled;
    case OP_COMMON:
        return parts[0]->sampled & parts[1]->sampled;
    case OP_EXCEPT:
        return parts[0]->sampled & ~parts[1]->sampled;
    case OP_IF: {
        uint64_t holds = random_mix((uint64_t)parts[0]->id);
        return (holds & parts[1]->sampled) | (~holds & parts[2]->sampled);
    }
    case OP_VARIABLE:
    case OP_WHERE:
    case OP_LEAST:
    case OP_ATTACKERS:
        return most & parts[0]->sampled;
    case OP_COVERED:
        return most & parts[1]->sampled;
    case OP_CONSTANT:
    case OP_MEN:
        return sample_within_bounds(graph, set);
    default:
        if (parts[0] && leaves_its_operand(set, parts[0]))
            most &= ~parts[0]->sampled;
        return most & sample_within_bounds(graph, set);
    }
}

static bool subset(const Node *part, const Node *whole, int *steps);
static bool disjoint(const Node *a, const Node *b, int *steps);

typedef bool Relation(const Node *a, const Node *b, int *steps);

// Both relations pass from a set to any part of it, and from the parts of a union to the union.
static inline __attribute__((always_inline)) bool follows_from_parts(Relation *holds, const Node *a,
                                                                     const Node *b, int *steps) {
    const Node *const *parts = a->operands;
    switch (a->op) {
    case OP_UNION:
        return holds(parts[0], b, steps) && holds(parts[1], b, steps);
    case OP_IF:
        return holds(parts[1], b, steps) && holds(parts[2], b, steps);
    case OP_COMMON:
        return holds(parts[0], b, steps) || holds(parts[1], b, steps);
    case OP_COVERED:
        return holds(parts[1], b, steps);
    case OP_VARIABLE:
    case OP_EXCEPT:
    case OP_WHERE:
    case OP_LEAST:
    case OP_ATTACKERS:
        return holds(parts[0], b, steps);
    default:
        return false;
    }
}

static bool subset(const Node *part, const Node *whole, int *steps) {
    if (part->sampled & ~whole->sampled)
        return false;
    if (part == whole || node_is_zero(part))
        return true;
    if (node_is_constant(whole))
        return whole->type == TYPE_KINDS ? !(part->possible & ~whole->possible)
                                         : bitset_within(part->region, whole->squares);
    if (whole->op == OP_MEN)
        return !content_any(content_combine(OP_EXCEPT, part->holds, whole->content));
    if (--*steps < 0)
        return false;
    const Node *const *parts = whole->operands;
    if (whole->op == OP_COMMON)
        return subset(part, parts[0], steps) && subset(part, parts[1], steps);
    if (whole->op == OP_EXCEPT)
        return subset(part, parts[0], steps) && disjoint(part, parts[1], steps);
    if (whole->op == OP_UNION && (subset(part, parts[0], steps) || subset(part, parts[1], steps)))
        return true;
    if (whole->op == OP_IF && subset(part, parts[1], steps) && subset(part, parts[2], steps))
        return true;
    if (whole->op == OP_IF && part->op == OP_IF && part->operands[0] == parts[0])
        return subset(part->operands[1], parts[1], steps) &&
               subset(part->operands[2], parts[2], steps);
    return follows_from_parts(subset, part, whole, steps);
}

static inline bool excludes(const Node *a, const Node *b, int *steps) {
    return a->op == OP_EXCEPT ? subset(b, a->operands[1], steps) : leaves_its_operand(a, b);
}

static inline bool contents_meet(const Content *a, const Content *b) {
    return (a->empty && b->empty) || (a->kinds[WHITE] & b->kinds[WHITE]) ||
           (a->kinds[BLACK] & b->kinds[BLACK]) || (a->kinds[NOBODY] & b->kinds[NOBODY]);
}

static bool disjoint(const Node *a, const Node *b, int *steps) {
    if (a->sampled & b->sampled)
        return false;
    if (a->type == TYPE_KINDS
            ? !(a->possible & b->possible)
            : !contents_meet(&a->holds, &b->holds) || !bitset_meets(a->region, b->region))
        return true;
    if (a == b || --*steps < 0)
        return false;
    if (excludes(a, b, steps) || excludes(b, a, steps))
        return true;
    // Taking a variable apart loses its identity, so the other set goes first.
    bool a_first = a->op != OP_VARIABLE || (b->op == OP_VARIABLE && a->id > b->id);
    return follows_from_parts(disjoint, a_first ? a : b, a_first ? b : a, steps) ||
           follows_from_parts(disjoint, a_first ? b : a, a_first ? a : b, steps);
}

bool proves_subset(const Node *part, const Node *whole) {
    return subset(part, whole, &(int){PROOF_STEPS});
}

bool proves_disjoint(const Node *a, const Node *b) {
    return disjoint(a, b, &(int){PROOF_STEPS});
}
