// Builds the board's and the pieces' tables at this width.
#include "core/wide/rays.h"

const Bits *tables_convert(Arena *arena, const Code *code, const Squares *table) {
    if (!table)
        return NULL;
    Bits *bits = ARENA_ARRAY(arena, Bits, code->square_count);
    for (int square = 0; square < code->square_count; square++)
        bits[square] = bits_from(table[square]);
    return bits;
}

static int line_joining(const Board *board, int a, int b) {
    int right = board_file(board, b) - board_file(board, a);
    int up = board_rank(board, b) - board_rank(board, a);
    if (a == b || board_part_start(board, a) != board_part_start(board, b))
        return NO_LINE;
    if (up == 0 || right == 0)
        return up == 0 ? LINE_RANK : LINE_FILE;
    return right == up ? LINE_RISING : right == -up ? LINE_FALLING : NO_LINE;
}

static void build_board(Arena *arena, Code *code) {
    const Board *board = &code->rules->board;
    int count = code->square_count;
    code->lines = arena_alloc(arena, sizeof *code->lines * (size_t)count);
    code->line_between = ARENA_ARRAY(arena, uint8_t, count * count);
    code->neighbours = ARENA_ARRAY(arena, Bits, count);
    BITSET_EACH (a, board->squares) {
        code->neighbours[a] = bits_from(board_neighbours(board, bitset_of(a)));
        BITSET_EACH (b, board->squares) {
            int line = line_joining(board, a, b);
            code->line_between[a * count + b] = (uint8_t)line;
            if (line == NO_LINE)
                continue;
            Bits *half = b < a ? &code->lines[a][line].below : &code->lines[a][line].above;
            *half = bits_or(*half, bits_of(b));
        }
    }
    int kinds = code->rules->kinds.count;
    uint64_t *key = code->man_keys = ARENA_ARRAY(arena, uint64_t, (NOBODY + 1) * kinds * count);
    for (Side side = WHITE; side <= NOBODY; side++)
        for (int kind = 0; kind < kinds; kind++)
            for (int square = 0; square < count; square++)
                *key++ = position_man_key(square, kind, side);
}

static void note_lines(const Code *code, Mover *mover, const Bits *table) {
    for (int origin = 0; table && origin < code->square_count; origin++) {
        mover->straight |=
            bits_meet(table[origin], lines_reach(code, origin, bits_none(), true, false));
        mover->diagonal |=
            bits_meet(table[origin], lines_reach(code, origin, bits_none(), false, true));
    }
}

static bool same_in_both_modes(const Code *code, const Bits *const tables[MODE_COUNT]) {
    return tables[MODE_MOVE] && tables[MODE_TAKE] &&
           memcmp(tables[MODE_MOVE], tables[MODE_TAKE],
                  sizeof(Bits) * (size_t)code->square_count) == 0;
}

static bool is_used(const Bits *const tables[MODE_COUNT]) {
    return tables[MODE_MOVE] || tables[MODE_TAKE];
}

static Form form_of(const Code *code, const Mover *mover) {
    if (mover->bypasses || is_used(mover->hops))
        return FORM_MIXED;
    if (!is_used(mover->slides))
        return same_in_both_modes(code, mover->leaps) ? FORM_LEAPER : FORM_MIXED;
    if (is_used(mover->leaps) || !same_in_both_modes(code, mover->slides))
        return FORM_MIXED;
    return !mover->diagonal ? FORM_STRAIGHT : !mover->straight ? FORM_DIAGONAL : FORM_SLIDER;
}

// Returns false if the leap cannot be one of a few shifts.
static bool add_shift(const Code *code, Mover *mover, Mode mode, int origin, int target,
                      bool slides) {
    Bits between = slides ? squares_between(code, origin, target) : bits_none();
    bool lame = bits_any(between);
    int by = target - origin;
    if (lame && (by % 2 || bits_only(between) != origin + by / 2))
        return false;
    Shift *shift = mover->shifts;
    while (shift < mover->shifts + mover->shift_count && shift->by != by)
        shift++;
    if (shift == mover->shifts + MAX_SHIFTS)
        return false;
    if (shift == mover->shifts + mover->shift_count)
        mover->shifts[mover->shift_count++] = (Shift){.by = by, .back = lame ? -by / 2 : 0};
    shift->targets[mode] = bits_or(shift->targets[mode], bits_of(target));
    return (shift->back != 0) == lame;
}

static bool find_shifts(const Code *code, Mover *mover) {
    for (int table = 0; table < 2 * MODE_COUNT; table++) {
        Mode mode = (Mode)(table / 2);
        const Bits *targets = table % 2 ? mover->slides[mode] : mover->leaps[mode];
        for (int origin = 0; targets && origin < code->square_count; origin++)
            BITS_EACH (left, targets[origin])
                if (!add_shift(code, mover, mode, origin, bits_first(left), table % 2))
                    return false;
    }
    return !mover->bypasses && !is_used(mover->hops);
}

static void build_mover(Arena *arena, const Code *code, const Reach *reach, Mover *mover) {
    for (Mode mode = 0; mode < MODE_COUNT; mode++) {
        mover->leaps[mode] = tables_convert(arena, code, reach->leaps[mode]);
        mover->slides[mode] = tables_convert(arena, code, reach->slides[mode]);
        mover->hops[mode] = tables_convert(arena, code, reach->hops[mode]);
        note_lines(code, mover, mover->slides[mode]);
        note_lines(code, mover, mover->hops[mode]);
    }
    Bypass *bypasses =
        reach->detours.count ? ARENA_ARRAY(arena, Bypass, reach->detours.count) : NULL;
    for (int i = 0; bypasses && i < reach->detours.count; i++) {
        const Detour *detour = &reach->detours.items[i];
        bypasses[i] = (Bypass){.empty = bits_from(detour->empty), .full = bits_from(detour->full)};
        for (Mode mode = 0; mode < MODE_COUNT; mode++)
            bypasses[i].target[mode] = detour->modes[mode] ? bits_of(detour->target) : bits_none();
    }
    mover->bypasses = bypasses;
    mover->first_bypass = reach->first_detour;
    mover->form = form_of(code, mover);
    if (!find_shifts(code, mover))
        mover->shift_count = 0;
}

static Squares *narrowed(Arena *arena, const Code *code, const Squares *table,
                         const Squares *by_origin) {
    Squares *copy = table ? ARENA_ARRAY(arena, Squares, code->square_count) : NULL;
    for (int origin = 0; copy && origin < code->square_count; origin++)
        copy[origin] = bitset_common(table[origin], by_origin[origin]);
    return copy;
}

const Mover *tables_narrow(Arena *arena, const Code *code, const Reach *whole,
                           const Squares *by_origin, Bits *origins) {
    Reach reach = *whole;
    for (Mode mode = 0; mode < MODE_COUNT; mode++) {
        reach.leaps[mode] = narrowed(arena, code, whole->leaps[mode], by_origin);
        reach.slides[mode] = narrowed(arena, code, whole->slides[mode], by_origin);
        reach.hops[mode] = narrowed(arena, code, whole->hops[mode], by_origin);
    }
    reach.detours.items = ARENA_ARRAY(arena, Detour, whole->detours.count);
    for (int origin = 0; origin < code->square_count; origin++) {
        if (!bitset_meets(whole->span[origin], by_origin[origin]))
            *origins = bits_except(*origins, bits_of(origin));
        for (int i = whole->first_detour[origin]; i < whole->first_detour[origin + 1]; i++)
            if (bitset_has(by_origin[origin], whole->detours.items[i].target))
                reach.detours.items[i] = whole->detours.items[i];
    }
    Mover *mover = ARENA_NEW(arena, Mover);
    build_mover(arena, code, &reach, mover);
    return mover;
}

// Ways of one kind share an entry, unless they need their mover.
static Bits *sources_in(Arena *arena, const Code *code, Threats *threats, int set,
                        const Mover *mover) {
    Threat *last = threats->count ? &threats->items[threats->count - 1] : NULL;
    if (last && last->set == set && last->mover == mover)
        return (Bits *)last->sources;
    Bits *sources = ARENA_ARRAY(arena, Bits, code->square_count);
    LIST_PUSH(arena, *threats, ((Threat){set, sources, mover}));
    return sources;
}

static void add_sources(Bits *sources, int origin, Bits targets) {
    BITS_EACH (left, targets)
        sources[bits_first(left)] = bits_or(sources[bits_first(left)], bits_of(origin));
}

static void add_threat(Arena *arena, const Code *code, Battery *battery, int set,
                       const Mover *mover) {
    const Bits *tables[] = {mover->leaps[MODE_TAKE], mover->slides[MODE_TAKE],
                            mover->hops[MODE_TAKE]};
    Threats *lists[] = {&battery->leapers, &battery->sliders, &battery->others};
    for (int i = 0; i < COUNT_OF(tables); i++) {
        Bits *sources = tables[i] ? sources_in(arena, code, lists[i], set,
                                               lists[i] == &battery->others ? mover : NULL)
                                  : NULL;
        for (int origin = 0; sources && origin < code->square_count; origin++)
            add_sources(sources, origin, tables[i][origin]);
    }
    for (int origin = 0; mover->bypasses && origin < code->square_count; origin++)
        for (int i = mover->first_bypass[origin]; i < mover->first_bypass[origin + 1]; i++)
            if (bits_any(mover->bypasses[i].target[MODE_TAKE]))
                add_sources(sources_in(arena, code, &battery->others, set, mover), origin,
                            mover->bypasses[i].target[MODE_TAKE]);
    for (int origin = 0; tables[0] && origin < code->square_count; origin++)
        add_sources(battery->near, origin, tables[0][origin]);
    LIST_PUSH(arena, battery->all, ((Threat){set, NULL, mover}));
}

void tables_build(Arena *arena, Code *code) {
    const Plan *plan = code->plan;
    const Rules *rules = code->rules;
    build_board(arena, code);
    code->movers = ARENA_ARRAY(arena, Mover, 2 * rules->ways.count);
    for (int i = 0; i < 2 * rules->ways.count; i++) {
        if (i % 2 == BLACK && plan->reaches[i].span == plan->reaches[i - 1].span)
            code->movers[i] = code->movers[i - 1];
        else
            build_mover(arena, code, &plan->reaches[i], &code->movers[i]);
    }
    code->batteries = ARENA_ARRAY(arena, Battery, plan->groups.count);
    for (int i = 0; i < plan->groups.count; i++) {
        const Group *group = &plan->groups.items[i];
        code->batteries[i].raw = group->raw;
        code->batteries[i].near = ARENA_ARRAY(arena, Bits, code->square_count);
        BITSET_EACH (way, group->ways)
            add_threat(arena, code, &code->batteries[i],
                       SET_FIRST_KIND + rules->ways.items[way].kind,
                       &code->movers[reach_index(way, group->side)]);
    }
}
