// Turns nodes into steps, once each, and keeps a position's answer to those worth keeping.
#include "core/wide/code.h"

INLINE bool learn(const Step *step, Frame *frame) {
    bool fresh = !is_known(step, frame);
    frame->known[step->other] |= (uint64_t)step->number;
    return fresh;
}

static Bits kept_set(const Step *step, Frame *frame) {
    if (learn(step, frame))
        frame->memo[step->index].bits = SET(0);
    return frame->memo[step->index].bits;
}

static int64_t kept_number(const Step *step, Frame *frame) {
    if (learn(step, frame))
        frame->memo[step->index].number = NUMBER(0);
    return frame->memo[step->index].number;
}

static const Step *keep(Lowering *lowering, const Step *step, Type type, int slot) {
    Step *kept = ARENA_NEW(lowering->arena, Step);
    *kept = (Step){.sort = SORT_KEPT,
                   .operands = {step},
                   .index = slot,
                   .other = slot / 64,
                   .number = (int64_t)word_of(slot % 64)};
    if (type == TYPE_SQUARES)
        kept->run.set = kept_set;
    else
        kept->run.number = kept_number;
    call_assign_lane(lowering, kept, type);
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

const Step *lower_node(Lowering *lowering, const Node *node) {
    if (!node || lowering->steps[node->id])
        return node ? lowering->steps[node->id] : NULL;
    Step *step = ARENA_NEW(lowering->arena, Step);
    *step = (Step){.node = node,
                   .index = node->index,
                   .number = node->number,
                   .bits = bits_from(node->squares)};
    if (lower_leaf(lowering->code, step))
        return lowering->steps[node->id] = step;
    dispatch(lowering, step);
    call_assign_lane(lowering, step, node->type);
    int slot = lowering->code->plan->memo_slots[node->id];
    return lowering->steps[node->id] = slot ? keep(lowering, step, node->type, slot - 1) : step;
}
