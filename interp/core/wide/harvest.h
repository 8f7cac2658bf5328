// The moves found so far in one position, shared by generate.c and sweep.c.
#pragma once

#include "core/wide/code.h"

#define generate_from WIDE(generate_from)
#define sweep_list WIDE(sweep_list)
#define sweep_count WIDE(sweep_count)

typedef struct Harvest {
    Frame *frame;
    int set;
    Move *moves; // NULL to count only
    int count;
    int trip;
} Harvest;

static inline _Noreturn void overflow(const Frame *frame, const CodedClass *class) {
    runner_fail(frame->runner, FAULT_MOVES,
                &frame->code->rules->rules.items[class->class->action].label);
}

INLINE void make_room(Harvest *harvest, const CodedClass *class, int squares) {
    harvest->count += squares * class->variant_count;
    if (harvest->count > MAX_MOVES)
        overflow(harvest->frame, class);
}

// A move as one value. Copied as a struct, it would be taken apart and stored field by field.
typedef uint64_t WholeMove
    __attribute__((vector_size(sizeof(Move)), may_alias, aligned(_Alignof(Move))));

// The slow and general way through a class, for these men.
void generate_from(Harvest *harvest, const CodedClass *class, Bits origins);
// The quick way through some classes of one band.
void sweep_list(Harvest *harvest, const CodedClass *first, const CodedClass *end);
void sweep_count(Harvest *harvest, const CodedClass *first, const CodedClass *end);
