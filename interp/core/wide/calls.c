// Calls a step's function. Under the defences against speculation that virtual machines use, some
// processors guess an indirect call only from where it went last time, and a wrong guess costs more
// than most steps do. So each function gets a call of its own, a lane, reached by plain branches:
// this file is built without jump tables.
#include "core/wide/code.h"

// The empty statement differs in each lane, which keeps the lanes apart.
#define LANE(n, call)                                                                              \
    case n:                                                                                        \
        __asm__ volatile("" : "+r"(step) : "i"(n));                                                \
        call;
#define FOUR_LANES(n, call)                                                                        \
    LANE(n, call) LANE((n) + 1, call) LANE((n) + 2, call) LANE((n) + 3, call)
#define SIXTEEN_LANES(n, call)                                                                     \
    FOUR_LANES(n, call)                                                                            \
    FOUR_LANES((n) + 4, call) FOUR_LANES((n) + 8, call) FOUR_LANES((n) + 12, call)

INLINE Bits run_set(const Step *step, Frame *frame) {
    switch (step->lane) {
        SIXTEEN_LANES(0, return step->run.set(step, frame))
        SIXTEEN_LANES(16, return step->run.set(step, frame))
    default:
        return step->run.set(step, frame);
    }
}

INLINE int64_t run_number(const Step *step, Frame *frame) {
    switch (step->lane) {
        SIXTEEN_LANES(0, return step->run.number(step, frame))
        FOUR_LANES(16, return step->run.number(step, frame))
    default:
        return step->run.number(step, frame);
    }
}

Bits call_set(const Step *step, Frame *frame) {
    return run_set(step, frame);
}

int64_t call_number(const Step *step, Frame *frame) {
    return run_number(step, frame);
}

Bits call_and_keep_set(const Step *kept, Frame *frame) {
    frame->known[kept->other] |= (uint64_t)kept->number;
    return frame->memo[kept->index].bits = run_set(kept->operands[0], frame);
}

int64_t call_and_keep_number(const Step *kept, Frame *frame) {
    frame->known[kept->other] |= (uint64_t)kept->number;
    return frame->memo[kept->index].number = run_number(kept->operands[0], frame);
}

void call_effect(const Step *step, Frame *frame, Position *after) {
    switch (step->lane) {
        FOUR_LANES(0, step->run.effect(step, frame, after); return )
        FOUR_LANES(4, step->run.effect(step, frame, after); return )
        FOUR_LANES(8, step->run.effect(step, frame, after); return )
    default:
        step->run.effect(step, frame, after);
    }
}

void call_assign_lane(Lowering *lowering, Step *step, Type type) {
    Lanes *lanes = &lowering->lanes[type == TYPE_EFFECT ? 2 : type == TYPE_SQUARES];
    int lane = 0;
    while (lane < lanes->count && lanes->items[lane] != step->run.set)
        lane++;
    if (lane == lanes->count)
        LIST_PUSH(lowering->arena, *lanes, step->run.set);
    step->lane = (uint8_t)lane;
}
