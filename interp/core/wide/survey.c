// core/survey.h, at this width.
#include "core/wide/rays.h"

typedef struct Field {
    const Code *code;
    const Scales *scales;
    const Bits *sets;
    Bits humble;
    Bits vital[2], zone[2];    // by side: its vital men; those and the squares around them
    Bits stung[2], covered[2]; // what its humble men attack; what any of its men reaches
} Field;

INLINE void add(Worth *sum, Worth worth, int times) {
    sum->early += worth.early * times;
    sum->late += worth.late * times;
}

INLINE Bits men_of_kinds(const Bits *sets, uint64_t kinds) {
    Bits men = bits_none();
    for (; kinds; kinds &= kinds - 1)
        men = bits_or(men, sets[SET_FIRST_KIND + __builtin_ctzll(kinds)]);
    return men;
}

INLINE Bits reach_of(const Field *field, const Scale *scale, Side side, int square,
                     const Bits allowed[MODE_COUNT]) {
    Bits reach = bits_none();
    for (int i = 0; i < scale->way_count; i++) {
        const Mover *mover = &field->code->movers[reach_index(scale->ways[i], side)];
        reach = bits_or(reach, mover_targets(field->code, mover, mover->form, square,
                                             field->sets[SET_OCCUPIED], allowed));
    }
    return reach;
}

static void weigh_humble(Field *field, int kind, Side side, Standing *standing) {
    const Scale *scale = &field->scales->of[kind][side];
    const Bits allowed[MODE_COUNT] = {bits_none(), field->code->board};
    Bits friends = bits_and(field->humble, field->sets[side]);
    Bits enemies = bits_and(field->humble, field->sets[side_other(side)]);
    BITS_EACH (left, bits_and(field->sets[SET_FIRST_KIND + kind], field->sets[side])) {
        int square = bits_first(left);
        add(&standing->worth, scale->place[square], 1);
        field->stung[side] =
            bits_or(field->stung[side], reach_of(field, scale, side, square, allowed));
        if (!scale->front)
            continue;
        if (bits_meet(friends, bits_from(scale->road[square])))
            add(&standing->worth, field->scales->crowding, -1);
        else if (!bits_meet(enemies, bits_from(scale->front[square])))
            add(&standing->worth, scale->unopposed[square], 1);
    }
}

static void weigh_officers(Field *field, int kind, Side side, Standing *standing) {
    const Scale *scale = &field->scales->of[kind][side];
    Side enemy = side_other(side);
    const Bits allowed[MODE_COUNT] = {bits_except(field->code->board, field->sets[SET_OCCUPIED]),
                                      field->code->board};
    Bits unsafe = bits_or(field->sets[side], field->stung[enemy]);
    BITS_EACH (left, bits_and(field->sets[SET_FIRST_KIND + kind], field->sets[side])) {
        int square = bits_first(left);
        Bits reach = reach_of(field, scale, side, square, allowed);
        field->covered[side] = bits_or(field->covered[side], reach);
        add(&standing->worth, scale->place[square], 1);
        add(&standing->worth, scale->per_move, bits_count(bits_except(reach, unsafe)));
        int menace = scale->menace * bits_count(bits_and(reach, field->zone[enemy]));
        standing->menace += menace;
        standing->besiegers += menace > 0;
        standing->force += scale->weight;
    }
}

static void find_vital(Field *field, Side side, Standing *standing) {
    Bits vital = bits_and(men_of_kinds(field->sets, field->scales->vital[side]), field->sets[side]);
    field->vital[side] = field->zone[side] = vital;
    BITS_EACH (left, vital)
        field->zone[side] = bits_or(field->zone[side], field->code->neighbours[bits_first(left)]);
    *standing = (Standing){
        .vital_square = bits_any(vital) ? bits_first(vital) : NO_SQUARE,
        .guards =
            bits_count(bits_and(field->zone[side], bits_and(field->humble, field->sets[side]))),
    };
}

static void weigh_threats(const Field *field, Side side, Standing *standing) {
    Side enemy = side_other(side);
    Bits officers = bits_except(field->sets[enemy], bits_or(field->humble, field->vital[enemy]));
    Bits alone = bits_except(bits_and(officers, field->covered[side]), field->covered[enemy]);
    add(&standing->worth, field->scales->hunted,
        bits_count(bits_and(officers, field->stung[side])));
    add(&standing->worth, field->scales->loose, bits_count(alone));
    standing->pressed = bits_meet(field->vital[side], field->covered[enemy]);
    standing->covered = bits_squares(field->covered[side]);
}

void survey_men(const Code *code, const Scales *scales, const Position *position,
                Standing standings[2]) {
    Field field = {.code = code, .scales = scales, .sets = sets_in(position)};
    field.humble = men_of_kinds(field.sets, scales->humble);
    for (Side side = WHITE; side <= BLACK; side++) {
        find_vital(&field, side, &standings[side]);
        WORD_EACH (kind, scales->humble)
            weigh_humble(&field, kind, side, &standings[side]);
        field.covered[side] = field.stung[side];
    }
    uint64_t officers = rules_all_kinds(code->rules) & ~scales->humble;
    for (Side side = WHITE; side <= BLACK; side++)
        for (uint64_t kinds = officers; kinds; kinds &= kinds - 1)
            weigh_officers(&field, __builtin_ctzll(kinds), side, &standings[side]);
    for (Side side = WHITE; side <= BLACK; side++)
        weigh_threats(&field, side, &standings[side]);
}
