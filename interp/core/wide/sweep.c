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
        const WholeMove model = *(const WholeMove *)&class->moves[variant];
        BITS_EACH (left, targets) {
            *(WholeMove *)move = model;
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
    _Pragma("GCC unroll 4") for (int i = 0; i < MAX_SHIFTS; i++) {
        const Shift *shift = &mover->shifts[i];
        Bits free = shift->back ? bits_except(men, bits_shift(occupied, shift->back)) : men;
        Bits open = open_to(shift, allowed);
        count += add_ordinary(harvest, class, NO_SQUARE, shift->by,
                              bits_and(bits_shift(free, shift->by), open), listing);
        if (i + 1 == mover->shift_count)
            break;
    }
    return count;
}

// The class has a screen, and the man a target.
INLINE Bits screen(Frame *frame, const CodedClass *class, Bits man, Bits targets) {
    frame->variables[CHOICE_ORIGIN].bits = man;
    const CodedScreen *next = class->screens;
    do {
        Bits watched = bits_and(targets, set_of(next->watch, frame));
        if (!bits_any(watched))
            continue;
        frame->variables[VARIABLE_FIRST_CARE].bits = watched;
        targets = bits_except(targets, bits_and(watched, set_of(next->refused, frame)));
    } while (++next < class->screens + class->screen_count && bits_any(targets));
    return targets;
}

__attribute__((noinline)) static Bits screen_apart(Frame *frame, const CodedClass *class, Bits man,
                                                   Bits targets) {
    return screen(frame, class, man, targets);
}

// For the forms in which a man takes just as he moves. There is at least one man.
INLINE int sweep_singly(Harvest *harvest, const CodedClass *class, Form form, Bits men,
                        Bits occupied, Bits open, bool listing, bool tabled) {
    const Code *code = harvest->frame->code;
    int count = 0;
    do {
        int origin = bits_first(men);
        Bits targets = bits_and(class->reach[origin], open);
        if (form == FORM_WATCHED_LEAPER && bits_any(targets))
            targets = screen_apart(harvest->frame, class, bits_xor(men, bits_rest(men)), targets);
        if (form != FORM_LEAPER && form != FORM_WATCHED_LEAPER)
            targets =
                bits_and(targets, lines_reach_by(code, origin, occupied, form != FORM_DIAGONAL,
                                                 form != FORM_STRAIGHT, tabled));
        count += add_ordinary(harvest, class, origin, 0, targets, listing);
        men = bits_rest(men);
    } while (bits_any(men));
    return count;
}

// What holds for all the classes of a band.
typedef struct Band {
    Bits careful, allowed[MODE_COUNT];
    const void *calm; // the last alarm that proved false, or NULL
} Band;

INLINE int sweep_screened(Harvest *harvest, const CodedClass *class, Bits men, Bits occupied,
                          const Bits allowed[MODE_COUNT], Bits watched) {
    Frame *frame = harvest->frame;
    const Mover *mover = class->mover;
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

// Those who might land on a watched square.
INLINE Bits shifting_toward(const Mover *mover, const Bits allowed[MODE_COUNT], Bits watched) {
    Bits near = bits_none();
    for (const Shift *shift = mover->shifts; shift < mover->shifts + mover->shift_count; shift++)
        near = bits_or(near, bits_shift(bits_and(watched, open_to(shift, allowed)), -shift->by));
    return near;
}

// The rarer cases stay out of line, to leave the registers to the common ones. Returns the men who
// turn out to be common after all.
__attribute__((noinline)) static Bits sweep_warily(Harvest *harvest, const CodedClass *class,
                                                   Bits men, Band *band) {
    Frame *frame = harvest->frame;
    if (!class->men_are_plain)
        men = set_of(class->levels[0], frame);
    if (bits_meet(men, band->careful))
        generate_from(harvest, class, bits_and(men, band->careful));
    men = bits_except(men, band->careful);
    if (!bits_any(men))
        return men;
    Bits watched = class->screen_count ? set_of(class->watched, frame) : bits_none();
    if (!bits_any(watched) && class->form != FORM_MIXED) {
        band->calm = class->men_are_plain ? class->alarm : NULL;
        return men;
    }
    const Bits allowed[MODE_COUNT] = {bits_and(band->allowed[MODE_MOVE], class->region),
                                      bits_and(band->allowed[MODE_TAKE], class->region)};
    Bits occupied = sets_in(frame->position)[SET_OCCUPIED];
    int count = 0;
    if (class->form == FORM_SHIFTED) {
        Bits near = shifting_toward(class->mover, allowed, watched);
        count = sweep_together(harvest, class, bits_except(men, near), occupied, allowed,
                               harvest->moves);
        men = bits_and(men, near);
    }
    count += sweep_screened(harvest, class, men, occupied, allowed, watched);
    harvest->count += count * class->variant_count;
    return bits_none();
}

INLINE int sweep_class(Harvest *harvest, const CodedClass *class, Bits men, Bits occupied,
                       const Band *band, Bits open, bool listing, bool tabled) {
    if (class->form == FORM_SHIFTED) {
        const Bits allowed[MODE_COUNT] = {bits_and(band->allowed[MODE_MOVE], class->region),
                                          bits_and(band->allowed[MODE_TAKE], class->region)};
        return sweep_together(harvest, class, men, occupied, allowed, listing);
    }
    open = bits_and(open, class->region);
    if (class->form == FORM_LEAPER)
        return sweep_singly(harvest, class, FORM_LEAPER, men, occupied, open, listing, tabled);
    if (class->form == FORM_STRAIGHT)
        return sweep_singly(harvest, class, FORM_STRAIGHT, men, occupied, open, listing, tabled);
    if (class->form == FORM_DIAGONAL)
        return sweep_singly(harvest, class, FORM_DIAGONAL, men, occupied, open, listing, tabled);
    if (class->form == FORM_SLIDER)
        return sweep_singly(harvest, class, FORM_SLIDER, men, occupied, open, listing, tabled);
    return sweep_singly(harvest, class, FORM_WATCHED_LEAPER, men, occupied, open, listing, tabled);
}

// Unless its men are plain, this only holds them.
INLINE Bits men_of_class(const CodedClass *class, const Bits *sets, Bits ours) {
    return bits_and(bits_and(ours, class->origins),
                    bits_and(sets[class->kind_set], sets[class->mark_set]));
}

INLINE void sweep(Harvest *harvest, const CodedClass *class, const CodedClass *end, bool listing,
                  bool tabled) {
    Frame *frame = harvest->frame;
    const Bits *sets = sets_in(frame->position);
    Bits ours = sets[frame->position->turn];
    while (!bits_any(men_of_class(class, sets, ours)))
        if (++class == end)
            return;
    Bits occupied = sets[SET_OCCUPIED];
    Band band = {.careful = set_of(class->careful, frame)};
    Bits mask = set_of(class->mask, frame);
    band.allowed[MODE_MOVE] = bits_except(mask, occupied);
    band.allowed[MODE_TAKE] = bits_and(mask, set_of(class->prey, frame));
    Bits open = bits_or(band.allowed[MODE_MOVE], band.allowed[MODE_TAKE]);
    int count = 0;
    do {
        Bits men = men_of_class(class, sets, ours);
        if (!bits_any(men))
            continue;
        if (class->alarm != band.calm || bits_meet(men, band.careful)) {
            men = sweep_warily(harvest, class, men, &band);
            if (!bits_any(men))
                continue;
        }
        count += class->variant_count *
                 sweep_class(harvest, class, men, occupied, &band, open, listing, tabled);
    } while (++class < end);
    harvest->count += count;
}

// A function for each, so that no loop carries the registers that only another needs.
#define SWEEP(name, listing, tabled)                                                               \
    __attribute__((noinline)) static void name(Harvest *harvest, const CodedClass *first,          \
                                               const CodedClass *end) {                            \
        sweep(harvest, first, end, listing, tabled);                                               \
    }
SWEEP(list_by_lines, true, false)
SWEEP(list_by_slides, true, true)
SWEEP(count_by_lines, false, false)
SWEEP(count_by_slides, false, true)

void sweep_list(Harvest *harvest, const CodedClass *first, const CodedClass *end) {
    if (has_slides(harvest->frame->code))
        list_by_slides(harvest, first, end);
    else
        list_by_lines(harvest, first, end);
}

void sweep_count(Harvest *harvest, const CodedClass *first, const CodedClass *end) {
    if (has_slides(harvest->frame->code))
        count_by_slides(harvest, first, end);
    else
        count_by_lines(harvest, first, end);
}
