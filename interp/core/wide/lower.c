// Turns nodes into steps, once each, and keeps a position's answer to those worth keeping.
#include "core/wide/code.h"

static const Step *keep(Lowering *lowering, const Step *step, int slot) {
    Step *kept = ARENA_NEW(lowering->arena, Step);
    *kept = (Step){.sort = SORT_KEPT,
                   .operands = {step},
                   .index = slot,
                   .other = slot / 64,
                   .number = (int64_t)word_of(slot % 64)};
    return kept;
}

void lower_operands(Lowering *lowering, Step *step) {
    for (int i = 0; i < MAX_OPERANDS; i++)
        step->operands[i] = lower_node(lowering, step->node->operands[i]);
}

static void dispatch(Lowering *lowering, Step *step) {
    int op = step->node->op;
    if (step->node->type == TYPE_EFFECT)
        lower_effect(lowering, step);
    else if (step->node->type == TYPE_SQUARES && op >= OP_UNION && op <= OP_EXCEPT)
        lower_algebra(lowering, step);
    else if (op == OP_AND || op == OP_OR)
        lower_junction(lowering, step);
    else if ((op < OP_FILE && op != OP_TURN) || op == OP_APART)
        lower_value(lowering, step);
    else if (op < OP_ATTACKING || op == OP_MEN || op == OP_TABLE || op == OP_SCREENED)
        lower_board(lowering, step);
    else if (op <= OP_REACHED || (op >= OP_TARGETS && op <= OP_DOUBTFUL))
        lower_attack(lowering, step);
    else
        lower_ahead(lowering, step);
}

// Whether a set that needs a call has a member, or has none, needs no second call.
static bool lower_some(Lowering *lowering, Step *step) {
    const Node *test = step->node->op == OP_NOT ? step->node->operands[0] : step->node;
    if (test->op != OP_ANY || test->operands[0]->type != TYPE_SQUARES ||
        lowering->code->plan->memo_slots[test->id])
        return false;
    const Step *set = lower_node(lowering, test->operands[0]);
    if (set->sort != SORT_CALLED)
        return false;
    step->sort = SORT_SOME;
    step->operands[0] = set;
    step->number = test != step->node;
    return true;
}

const Step *lower_node(Lowering *lowering, const Node *node) {
    if (!node || lowering->steps[node->id])
        return node ? lowering->steps[node->id] : NULL;
    Step *step = ARENA_NEW(lowering->arena, Step);
    *step = (Step){.node = node,
                   .index = node->index,
                   .number = node->number,
                   .bits = bits_from(node->squares)};
    int slot = lowering->code->plan->memo_slots[node->id];
    if (lower_leaf(lowering->code, step) || (!slot && lower_some(lowering, step)))
        return lowering->steps[node->id] = step;
    dispatch(lowering, step);
    call_assign_lane(lowering, step, node->type);
    return lowering->steps[node->id] = slot ? keep(lowering, step, slot - 1) : step;
}
