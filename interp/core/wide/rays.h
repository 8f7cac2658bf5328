// Where men reach on a crowded board, from the tables. Inline, as everything fast rests on it.
#pragma once

#include "core/wide/code.h"

// Subtracting the nearest man below from those above borrows through just the squares between.
INLINE Bits line_reach(const Line *line, Bits occupied) {
    Bits above = bits_and(line->above, occupied);
    Bits below = bits_highest(bits_or(bits_and(line->below, occupied), bits_of(0)));
    return bits_and(bits_or(line->below, line->above), bits_xor(above, bits_minus(above, below)));
}

INLINE Bits slide_reach(const Slide *slide, Bits occupied) {
    return slide->reach[bits_pack(occupied, slide->inner)];
}

INLINE bool has_slides(const Code *code) {
    return CAN_PACK && code->slides;
}

INLINE Bits two_lines_reach(const Code *code, int square, int first, Bits occupied, bool tabled) {
    if (tabled)
        return bits_or(slide_reach(&code->slides[square][first], occupied),
                       slide_reach(&code->slides[square][first + 1], occupied));
    return bits_or(line_reach(&code->lines[square][first], occupied),
                   line_reach(&code->lines[square][first + 1], occupied));
}

// `tabled` is has_slides, which a busy loop asks once.
INLINE Bits lines_reach_by(const Code *code, int square, Bits occupied, bool straight,
                           bool diagonal, bool tabled) {
    return bits_or(
        straight ? two_lines_reach(code, square, LINE_RANK, occupied, tabled) : bits_none(),
        diagonal ? two_lines_reach(code, square, LINE_RISING, occupied, tabled) : bits_none());
}

INLINE Bits lines_reach(const Code *code, int square, Bits occupied, bool straight, bool diagonal) {
    return has_slides(code) ? lines_reach_by(code, square, occupied, straight, diagonal, true)
                            : lines_reach_by(code, square, occupied, straight, diagonal, false);
}

INLINE Bits squares_between(const Code *code, int a, int b) {
    if (TABLES_BETWEEN)
        return code->between[a * code->square_count + b];
    int line = code->line_between[a * code->square_count + b];
    if (line == NO_LINE)
        return bits_none();
    return bits_and(code->lines[a < b ? a : b][line].above, code->lines[a < b ? b : a][line].below);
}

INLINE Bits among_allowed(const Bits *const tables[MODE_COUNT], int origin,
                          const Bits allowed[MODE_COUNT]) {
    Bits targets =
        tables[MODE_MOVE] ? bits_and(tables[MODE_MOVE][origin], allowed[MODE_MOVE]) : bits_none();
    return tables[MODE_TAKE]
               ? bits_or(targets, bits_and(tables[MODE_TAKE][origin], allowed[MODE_TAKE]))
               : targets;
}

INLINE bool is_open(const Bypass *bypass, Bits occupied) {
    return !bits_any(
        bits_or(bits_and(bypass->empty, occupied), bits_except(bypass->full, occupied)));
}

INLINE Bits mixed_targets(const Code *code, const Mover *mover, int origin, Bits occupied,
                          const Bits allowed[MODE_COUNT]) {
    Bits targets = among_allowed(mover->leaps, origin, allowed);
    if (mover->straight || mover->diagonal) {
        Bits near = lines_reach(code, origin, occupied, mover->straight, mover->diagonal);
        targets = bits_or(targets, bits_and(near, among_allowed(mover->slides, origin, allowed)));
        Bits hops = bits_except(among_allowed(mover->hops, origin, allowed), near);
        if (bits_any(hops)) {
            Bits far = lines_reach(code, origin, bits_except(occupied, near), mover->straight,
                                   mover->diagonal);
            targets = bits_or(targets, bits_and(far, hops));
        }
    }
    if (!mover->bypasses)
        return targets;
    for (int i = mover->first_bypass[origin]; i < mover->first_bypass[origin + 1]; i++) {
        const Bypass *bypass = &mover->bypasses[i];
        Bits target = bits_or(bits_and(bypass->target[MODE_MOVE], allowed[MODE_MOVE]),
                              bits_and(bypass->target[MODE_TAKE], allowed[MODE_TAKE]));
        targets = bits_or(targets, is_open(bypass, occupied) ? target : bits_none());
    }
    return targets;
}

// `allowed` holds the squares that he may move to, and those on which he may take. Given `form` as
// a constant, this is only the few instructions that the form needs.
INLINE Bits mover_targets(const Code *code, const Mover *mover, Form form, int origin,
                          Bits occupied, const Bits allowed[MODE_COUNT]) {
    if (form == FORM_MIXED)
        return mixed_targets(code, mover, origin, occupied, allowed);
    Bits either = bits_or(allowed[MODE_MOVE], allowed[MODE_TAKE]);
    if (form == FORM_LEAPER)
        return bits_and(mover->leaps[MODE_TAKE][origin], either);
    Bits reach = lines_reach(code, origin, occupied, form != FORM_DIAGONAL, form != FORM_STRAIGHT);
    return bits_and(reach, bits_and(mover->slides[MODE_TAKE][origin], either));
}
