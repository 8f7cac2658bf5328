// Builds batteries, by turning the movers' tables round.
#include "core/wide/battery.h"

#include "core/wide/rays.h"

typedef struct Builder {
    Arena *arena;
    const Code *code;
    Battery *battery;
    Sights shape; // with no rows
} Builder;

// Whole chunks that cover the group's kinds, and do not pass the end of a position.
static Sights shape_for(const Code *code, const Group *group) {
    if (group->raw)
        return (Sights){.row_bytes = sizeof(Bits)};
    size_t start = (size_t)code->shape.bytes;
    size_t end = 0;
    BITSET_EACH (way, group->ways) {
        size_t offset = offset_of_set(SET_FIRST_KIND + code->rules->ways.items[way].kind);
        start = offset < start ? offset : start;
        end = offset + sizeof(Bits) > end ? offset + sizeof(Bits) : end;
    }
    size_t row_bytes = (end - start + sizeof(Chunk) - 1) / sizeof(Chunk) * sizeof(Chunk);
    size_t latest = (size_t)code->shape.bytes - row_bytes;
    return (Sights){.offset = start < latest ? start : latest, .row_bytes = row_bytes};
}

static void open_sights(const Builder *builder, Sights *sights) {
    *sights = builder->shape;
    sights->rows =
        arena_alloc(builder->arena, sights->row_bytes * (size_t)builder->code->square_count);
}

static void add_sight(const Builder *builder, Sights *sights, int set, int origin, int square) {
    if (!sights->rows)
        open_sights(builder, sights);
    size_t within = builder->battery->raw ? 0 : offset_of_set(set) - sights->offset;
    Bits *sources = &sights->rows[((size_t)square * sights->row_bytes + within) / sizeof(Bits)];
    *sources = bits_or(*sources, bits_of(origin));
}

static void add_leaps_and_slides(const Builder *builder, const Threat *threat) {
    const Code *code = builder->code;
    Battery *battery = builder->battery;
    const Bits *leaps = threat->mover->leaps[MODE_TAKE];
    const Bits *slides = threat->mover->slides[MODE_TAKE];
    for (int origin = 0; origin < code->square_count; origin++) {
        BITS_EACH (left, slides ? slides[origin] : bits_none())
            add_sight(builder, &battery->direct, threat->set, origin, bits_first(left));
        BITS_EACH (left, leaps ? leaps[origin] : bits_none()) {
            bool jumps = battery->raw || bits_any(squares_between(code, origin, bits_first(left)));
            add_sight(builder, jumps ? &battery->jumping : &battery->direct, threat->set, origin,
                      bits_first(left));
        }
    }
    battery->straight |= slides && threat->mover->straight;
    battery->diagonal |= slides && threat->mover->diagonal;
}

static Bits hops_and_detours(const Mover *mover, int origin) {
    Bits targets = mover->hops[MODE_TAKE] ? mover->hops[MODE_TAKE][origin] : bits_none();
    for (int i = mover->bypasses ? mover->first_bypass[origin] : 0;
         mover->bypasses && i < mover->first_bypass[origin + 1]; i++)
        targets = bits_or(targets, mover->bypasses[i].target[MODE_TAKE]);
    return targets;
}

static void add_others(const Builder *builder, Threat threat) {
    Bits *sources = NULL;
    for (int origin = 0; origin < builder->code->square_count; origin++) {
        BITS_EACH (left, hops_and_detours(threat.mover, origin)) {
            if (!sources)
                sources = ARENA_ARRAY(builder->arena, Bits, builder->code->square_count);
            sources[bits_first(left)] = bits_or(sources[bits_first(left)], bits_of(origin));
        }
    }
    threat.sources = sources;
    if (sources)
        LIST_PUSH(builder->arena, builder->battery->others, threat);
}

const Battery *battery_of(Lowering *lowering, int group) {
    if (lowering->batteries[group])
        return lowering->batteries[group];
    const Code *code = lowering->code;
    const Group *planned = &code->plan->groups.items[group];
    Battery *battery = ARENA_NEW(lowering->arena, Battery);
    battery->raw = planned->raw;
    Builder builder = {lowering->arena, code, battery, shape_for(code, planned)};
    open_sights(&builder, &battery->direct);
    if (battery->raw)
        open_sights(&builder, &battery->jumping);
    BITSET_EACH (way, planned->ways) {
        Threat threat = {.set = SET_FIRST_KIND + code->rules->ways.items[way].kind,
                         .mover = &code->movers[reach_index(way, planned->side)]};
        add_leaps_and_slides(&builder, &threat);
        add_others(&builder, threat);
        LIST_PUSH(lowering->arena, battery->all, threat);
    }
    return lowering->batteries[group] = battery;
}
