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

// Joins a square to each one above it on a line. Holes are left out, and do not end the line.
static void draw_line(Code *code, int from, int line) {
    static const struct {
        int right, up;
    } steps[LINE_COUNT] = {[LINE_RANK] = {1, 0},
                           [LINE_FILE] = {0, 1},
                           [LINE_RISING] = {1, 1},
                           [LINE_FALLING] = {-1, 1}};
    const Board *board = &code->rules->board;
    int first = board_part_start(board, from);
    int file = board_file(board, from) + steps[line].right;
    int rank = board_rank(board, from) + steps[line].up;
    Bits *passed = &code->lines[from][line].above;
    for (; file >= first && file < first + board->part_files && rank < board->ranks;
         file += steps[line].right, rank += steps[line].up) {
        int to = board_square(board, file, rank);
        if (to == NO_SQUARE)
            continue;
        int out = from * code->square_count + to;
        int back = to * code->square_count + from;
        code->line_between[out] = code->line_between[back] = (uint8_t)line;
        if (TABLES_BETWEEN)
            code->between[out] = code->between[back] = *passed;
        *passed = bits_or(*passed, bits_of(to));
        code->lines[to][line].below = bits_or(code->lines[to][line].below, bits_of(from));
    }
}

static void build_board(Arena *arena, Code *code) {
    const Board *board = &code->rules->board;
    int count = code->square_count;
    code->lines = arena_alloc(arena, sizeof *code->lines * (size_t)count);
    code->line_between = ARENA_ARRAY(arena, uint8_t, count * count);
    memset(code->line_between, NO_LINE, (size_t)count * (size_t)count);
    code->between = TABLES_BETWEEN ? ARENA_ARRAY(arena, Bits, count * count) : NULL;
    code->neighbours = ARENA_ARRAY(arena, Bits, count);
    BITSET_EACH (square, board->squares) {
        code->neighbours[square] = bits_from(board_neighbours(board, bitset_of(square)));
        for (int line = 0; line < LINE_COUNT; line++)
            draw_line(code, square, line);
    }
    int kinds = code->rules->kinds.count;
    uint64_t *key = code->man_keys = ARENA_ARRAY(arena, uint64_t, (NOBODY + 1) * kinds * count);
    for (Side side = WHITE; side <= NOBODY; side++)
        for (int kind = 0; kind < kinds; kind++)
            for (int square = 0; square < count; square++)
                *key++ = position_man_key(square, kind, side);
}

// Whoever stands at either end of a line, it ends there.
static Bits inner_squares(const Line *line) {
    Bits above =
        bits_any(line->above) ? bits_xor(line->above, bits_highest(line->above)) : line->above;
    return bits_or(bits_rest(line->below), above);
}

// Left out where the tables would crowd the processor's cache.
static void build_slides(Arena *arena, Code *code) {
    enum { MOST_BYTES = 1 << 19 };
    size_t entries = 0;
    for (int square = 0; square < code->square_count; square++)
        for (int line = 0; line < LINE_COUNT; line++)
            entries += (size_t)1 << bits_count(inner_squares(&code->lines[square][line]));
    if (entries * sizeof(Bits) > MOST_BYTES)
        return;
    Bits *entry = ARENA_ARRAY(arena, Bits, entries);
    code->slides = arena_alloc(arena, sizeof *code->slides * (size_t)code->square_count);
    for (int square = 0; square < code->square_count; square++) {
        for (int line = 0; line < LINE_COUNT; line++) {
            Bits inner = inner_squares(&code->lines[square][line]);
            code->slides[square][line] = (Slide){inner, entry};
            Bits men = bits_none();
            do { // through its subsets, in the order in which they pack
                *entry++ = line_reach(&code->lines[square][line], men);
                men = bits_and(bits_minus(men, inner), inner);
            } while (bits_any(men));
        }
    }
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

void tables_build(Arena *arena, Code *code) {
    const Plan *plan = code->plan;
    const Rules *rules = code->rules;
    build_board(arena, code);
    if (PACKS_QUICKLY)
        build_slides(arena, code);
    code->movers = ARENA_ARRAY(arena, Mover, 2 * rules->ways.count);
    for (int way = 0; way < rules->ways.count; way++) {
        int white = reach_index(way, WHITE);
        int black = reach_index(way, BLACK);
        build_mover(arena, code, &plan->reaches[white], &code->movers[white]);
        if (plan->reaches[black].span == plan->reaches[white].span) // the sides share one reach
            code->movers[black] = code->movers[white];
        else
            build_mover(arena, code, &plan->reaches[black], &code->movers[black]);
    }
}
