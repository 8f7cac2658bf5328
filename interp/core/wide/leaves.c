// Finds the nodes that are only a few stored values combined, and so need no call.
#include "core/wide/leaves.h"

static bool add_term(Gatherer *gatherer, int base, int offset, bool negated) {
    if (gatherer->terms == LEAF_TERMS)
        return false;
    gatherer->leaf.bases[gatherer->terms] = (uint8_t)base;
    gatherer->leaf.offsets[gatherer->terms] = offset;
    gatherer->leaf.flips[gatherer->terms++] = -(int64_t)negated;
    return true;
}

static bool add_set(Gatherer *gatherer, int set, bool negated) {
    return add_term(gatherer, BASE_POSITION, (int)offset_of_set(set), negated);
}

// One side's men or everyone's; of one kind, or of all but a few.
static bool add_men(Gatherer *gatherer, Content men, bool negated) {
    const Content all = gatherer->code->plan->anything;
    if (men.empty) {
        men = content_combine(OP_EXCEPT, all, men);
        negated = !negated;
    }
    uint64_t kinds = men.kinds[WHITE] | men.kinds[BLACK] | men.kinds[NOBODY];
    bool everyones = men.kinds[WHITE] == men.kinds[BLACK];
    int side = everyones ? SET_OCCUPIED : men.kinds[WHITE] ? WHITE : BLACK;
    if (!everyones && (men.kinds[1 - side] || men.kinds[NOBODY]))
        return false;
    uint64_t missing = (all.kinds[WHITE] | (everyones ? all.kinds[NOBODY] : 0)) & ~kinds;
    if (!missing)
        return add_set(gatherer, side, negated);
    if (everyones && word_only(kinds) >= 0)
        return add_set(gatherer, SET_FIRST_KIND + word_only(kinds), negated);
    bool fits = !negated && add_set(gatherer, side, false);
    if (word_only(kinds) >= 0)
        return fits && add_set(gatherer, SET_FIRST_KIND + word_only(kinds), false);
    WORD_EACH (kind, missing)
        fits = fits && add_set(gatherer, SET_FIRST_KIND + kind, true);
    return fits;
}

bool leaf_narrow(Gatherer *gatherer, const Node *node, bool negated) {
    const Node *const *operands = node->operands;
    switch (node->op) {
    case OP_CONSTANT:
    case OP_FIXED:
        gatherer->leaf.bits =
            bits_and(gatherer->leaf.bits, bits_flip(bits_from(node->squares), -(int64_t)negated));
        return true;
    case OP_VARIABLE:
        return add_term(gatherer, BASE_VARIABLES, node->index * (int)sizeof(Slot), negated);
    case OP_STATE:
        return add_term(gatherer, BASE_POSITION,
                        gatherer->code->rules->cells.items[node->index].offset, negated);
    case OP_MEN:
        return add_men(gatherer, node->content, negated);
    case OP_COMMON:
    case OP_EXCEPT:
    case OP_UNION:
        return negated == (node->op == OP_UNION) && leaf_narrow(gatherer, operands[0], negated) &&
               leaf_narrow(gatherer, operands[1], node->op != OP_COMMON);
    default:
        return false;
    }
}

Leaf leaf_finish(Gatherer *gatherer) {
    Leaf *leaf = &gatherer->leaf;
    if (gatherer->terms == 0)
        return (Leaf){.toggled = bits_xor(leaf->bits, leaf->toggled)};
    while (gatherer->terms < LEAF_TERMS)
        add_term(gatherer, leaf->bases[0], leaf->offsets[0], leaf->flips[0]);
    return *leaf;
}

static bool lower_set(const Code *code, const Node *node, Step *step) {
    if (node->op == OP_UNION && node_is_constant(node->operands[1]) &&
        lower_set(code, node->operands[0], step)) {
        Bits added = bits_from(node->operands[1]->squares);
        step->sort = SORT_LEAF;
        step->leaf.bits = bits_except(step->leaf.bits, added);
        step->leaf.toggled = bits_or(step->leaf.toggled, added);
        return true;
    }
    for (int negated = 0; negated < 2; negated++) {
        Gatherer gatherer = {
            code, {.bits = code->board, .toggled = negated ? code->board : bits_none()}, 0};
        if (!leaf_narrow(&gatherer, node, negated))
            continue;
        Leaf *leaf = &gatherer.leaf;
        bool whole = !bits_any(bits_xor(leaf->bits, code->board));
        if (gatherer.terms == 0 && whole)
            add_term(&gatherer, BASE_CODE, offsetof(Code, board), false);
        step->sort =
            gatherer.terms == 1 && whole && !negated && !leaf->flips[0] ? SORT_STORED : SORT_LEAF;
        step->leaf = leaf_finish(&gatherer);
        return true;
    }
    return false;
}

static bool lower_number(const Code *code, const Node *node, Step *step) {
    Gatherer gatherer = {.code = code};
    const Node *first = node->operands[0];
    int64_t mask = -1;
    if (node->op == OP_ADD && first->op == OP_STATE && node_is_constant(node->operands[1])) {
        step->sort = SORT_COUNTED;
        step->leaf.offsets[0] = code->rules->cells.items[first->index].offset;
        step->number = node->operands[1]->number;
        return true;
    }
    if (node->op == OP_COMMON && node_is_constant(node->operands[1])) {
        mask = node->operands[1]->number;
        node = first;
        first = node->operands[0];
    }
    if (node->op == OP_VARIABLE)
        add_term(&gatherer, BASE_VARIABLES, node->index * (int)sizeof(Slot), false);
    else if (node->op == OP_STATE)
        add_term(&gatherer, BASE_POSITION, code->rules->cells.items[node->index].offset, false);
    else if (node->op == OP_POOL_KINDS && node_is_constant(first))
        add_term(&gatherer, BASE_POSITION, pool_offset(code->rules, (int)first->number), false);
    else if (node->op != OP_CONSTANT)
        return false;
    step->sort = SORT_STORED;
    step->leaf = gatherer.leaf;
    step->leaf.flips[0] = gatherer.terms ? mask : 0;
    step->number = gatherer.terms ? 0 : node->number;
    return true;
}

bool lower_leaf(const Code *code, Step *step) {
    const Node *node = step->node;
    if (node->type == TYPE_EFFECT || node->type == TYPE_LAYOUT)
        return false;
    if (node->type == TYPE_SQUARES)
        return lower_set(code, node, step);
    const Node *test = node->op == OP_NOT ? node->operands[0] : node;
    if (test->op != OP_ANY && !(test->op == OP_STATE && test != node))
        return lower_number(code, node, step);
    const Node *subject = test->op == OP_ANY ? test->operands[0] : test;
    if (!(subject->type == TYPE_SQUARES ? lower_set : lower_number)(code, subject, step))
        return false;
    step->sort = subject->type == TYPE_SQUARES ? SORT_LEAF : SORT_TESTED;
    step->number = test != node;
    return true;
}
