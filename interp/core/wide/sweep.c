// The quick way through ordinary moves: each man's targets from a table, under one mask for all.
#include "core/wide/harvest.h"
#include "core/wide/rays.h"

// Moves to each target: from `origin`, or if that is NO_SQUARE, from `by` squares before it. This
// and its callers take `listing` as a constant, and if it is false only return how many targets.
INLINE int add_ordinary(Harvest *harvest, const CodedClass *class, int origin, int by, Bits targets,
                        bool listing) {
    if (!listing)
        return bits_count(targets);
    if (!bits_any(targets))
        return 0;
    Move *move = harvest->moves + harvest->count;
    make_room(harvest, class, bits_count(targets));
    for (int variant = 0; variant < class->variant_count; variant++) {
        const Move model = class->moves[variant];
        BITS_EACH (left, targets) {
            *move = model;
            move->choices[CHOICE_ORIGIN] =
                (int16_t)(origin == NO_SQUARE ? bits_first(left) - by : origin);
            move->choices[CHOICE_TARGET] = (int16_t)bits_first(left);
            move++;
        }
    }
    return 0;
}

INLINE Bits open_to(const Shift *shift, const Bits allowed[MODE_COUNT]) {
    return bits_or(bits_and(shift->targets[MODE_MOVE], allowed[MODE_MOVE]),
                   bits_and(shift->targets[MODE_TAKE], allowed[MODE_TAKE]));
}

INLINE int sweep_together(Harvest *harvest, const CodedClass *class, Bits men, Bits occupied,
                          const Bits allowed[MODE_COUNT], bool listing) {
    const Mover *mover = class->mover;
    int count = 0;
    for (const Shift *shift = mover->shifts; shift < mover->shifts + mover->shift_count; shift++) {
        Bits free = shift->back ? bits_except(men, bits_shift(occupied, shift->back)) : men;
        Bits open = open_to(shift, allowed);
        count += add_ordinary(harvest, class, NO_SQUARE, shift->by,
                              bits_and(bits_shift(free, shift->by), open), listing);
    }
    return count;
}

INLINE int sweep_singly(Harvest *harvest, const CodedClass *class, Form form, Bits men,
                        Bits occupied, const Bits allowed[MODE_COUNT], bool listing) {
    const Code *code = harvest->frame->code;
    int count = 0;
    BITS_EACH (left, men) {
        int origin = bits_first(left);
        count += add_ordinary(harvest, class, origin, 0,
                              mover_targets(code, class->mover, form, origin, occupied, allowed),
                              listing);
    }
    return count;
}

static Bits screen(Frame *frame, const CodedClass *class, Bits man, Bits targets) {
    frame->variables[CHOICE_ORIGIN].bits = man;
    for (int i = 0; i < class->screen_count && bits_any(targets); i++) {
        Bits watched = bits_and(targets, set_of(class->screens[i].watch, frame));
        if (!bits_any(watched))
            continue;
        frame->variables[VARIABLE_FIRST_CARE].bits = watched;
        targets = bits_except(targets, bits_and(watched, set_of(class->screens[i].refused, frame)));
    }
    return targets;
}

// The rarer cases stay out of line, to leave the registers to the common ones.
__attribute__((noinline)) static int sweep_screened(Harvest *harvest, const CodedClass *class,
                                                    Bits men, Bits moving, Bits taking,
                                                    Bits watched) {
    Frame *frame = harvest->frame;
    const Mover *mover = class->mover;
    Bits occupied = sets_in(frame->position)[SET_OCCUPIED];
    const Bits allowed[MODE_COUNT] = {moving, taking};
    int count = 0;
    BITS_EACH (left, men) {
        Bits targets =
            mover_targets(frame->code, mover, mover->form, bits_first(left), occupied, allowed);
        if (bits_meet(targets, watched))
            targets = screen(frame, class, bits_xor(left, bits_rest(left)), targets);
        count += add_ordinary(harvest, class, bits_first(left), 0, targets, harvest->moves);
    }
    return count;
}

// Men who can be shifted together still are, but for those who might land on a watched square.
__attribute__((noinline)) static int sweep_watched(Harvest *harvest, const CodedClass *class,
                                                   Bits men, Bits moving, Bits taking,
                                                   Bits watched) {
    const Mover *mover = class->mover;
    if (class->form != FORM_SHIFTED)
        return sweep_screened(harvest, class, men, moving, taking, watched);
    const Bits allowed[MODE_COUNT] = {moving, taking};
    Bits near = bits_none();
    for (const Shift *shift = mover->shifts; shift < mover->shifts + mover->shift_count; shift++)
        near = bits_or(near, bits_shift(bits_and(watched, open_to(shift, allowed)), -shift->by));
    Bits occupied = sets_in(harvest->frame->position)[SET_OCCUPIED];
    int count =
        sweep_together(harvest, class, bits_except(men, near), occupied, allowed, harvest->moves);
    return count + sweep_screened(harvest, class, bits_and(men, near), moving, taking, watched);
}

__attribute__((noinline)) static Bits ask(const Step *step, Frame *frame) {
    return set_of(step, frame);
}

INLINE int sweep_class(Harvest *harvest, const CodedClass *class, Bits men, Bits occupied,
                       const Bits allowed[MODE_COUNT], bool listing) {
    Bits watched = class->screen_count ? ask(class->watched, harvest->frame) : bits_none();
    if (bits_any(watched))
        return sweep_watched(harvest, class, men, allowed[MODE_MOVE], allowed[MODE_TAKE], watched);
    if (class->form == FORM_SHIFTED)
        return sweep_together(harvest, class, men, occupied, allowed, listing);
    if (class->form == FORM_LEAPER)
        return sweep_singly(harvest, class, FORM_LEAPER, men, occupied, allowed, listing);
    if (class->form == FORM_STRAIGHT)
        return sweep_singly(harvest, class, FORM_STRAIGHT, men, occupied, allowed, listing);
    if (class->form == FORM_DIAGONAL)
        return sweep_singly(harvest, class, FORM_DIAGONAL, men, occupied, allowed, listing);
    if (class->form == FORM_SLIDER)
        return sweep_singly(harvest, class, FORM_SLIDER, men, occupied, allowed, listing);
    return sweep_screened(harvest, class, men, allowed[MODE_MOVE], allowed[MODE_TAKE], watched);
}

INLINE Bits men_of_class(Frame *frame, const CodedClass *class, const Bits *sets, Bits ours) {
    return class->kind_set ? bits_and(bits_and(ours, class->origins),
                                      bits_and(sets[class->kind_set], sets[class->mark_set]))
                           : ask(class->levels[0], frame);
}

INLINE void sweep(Harvest *harvest, const CodedClass *class, const CodedClass *end, bool listing) {
    Frame *frame = harvest->frame;
    const Bits *sets = sets_in(frame->position);
    Bits ours = sets[frame->position->turn];
    while (!bits_any(men_of_class(frame, class, sets, ours)))
        if (++class == end)
            return;
    Bits occupied = sets[SET_OCCUPIED];
    Bits careful = set_of(class->careful, frame);
    Bits mask = set_of(class->mask, frame);
    Bits moving = bits_except(mask, occupied);
    Bits taking = bits_and(mask, set_of(class->prey, frame));
    int count = 0;
    for (; class < end; class ++) {
        Bits men = men_of_class(frame, class, sets, ours);
        if (!bits_any(men))
            continue;
        if (bits_meet(men, careful))
            generate_from(harvest, class, bits_and(men, careful));
        const Bits allowed[MODE_COUNT] = {bits_and(moving, class->region),
                                          bits_and(taking, class->region)};
        count += class->variant_count *
                 sweep_class(harvest, class, bits_except(men, careful), occupied, allowed, listing);
    }
    harvest->count += count;
}

void sweep_list(Harvest *harvest, const CodedClass *first, const CodedClass *end) {
    sweep(harvest, first, end, true);
}

void sweep_count(Harvest *harvest, const CodedClass *first, const CodedClass *end) {
    sweep(harvest, first, end, false);
}
