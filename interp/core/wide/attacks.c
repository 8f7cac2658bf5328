// Steps that ask who attacks what, and where a man may go.
#include "core/walk.h"
#include "core/wide/rays.h"

// Looking back from one square costs about as much as looking forward from this many men.
enum { MEN_TO_A_SQUARE = 3 };

// The operands of an attack, evaluated.
typedef struct Siege {
    const Code *code;
    const Battery *battery;
    const Bits *sets;
    Bits men, squares, occupied;
} Siege;

INLINE bool lay_siege(const Step *step, Frame *frame, Siege *siege) {
    siege->squares = set_operand(step, frame, 1);
    if (!bits_any(siege->squares))
        return false;
    siege->men = set_operand(step, frame, 0);
    siege->occupied = set_operand(step, frame, 2);
    siege->code = frame->code;
    siege->battery = step->table;
    siege->sets = sets_in(frame->position);
    return true;
}

INLINE Bits of_kind(const Siege *siege, const Threat *threat, Bits squares) {
    return siege->battery->raw ? squares : bits_and(squares, siege->sets[threat->set]);
}

// The men who would attack the square on an empty board.
INLINE Bits aimed_at(const Siege *siege, const Threats *threats, int square) {
    Bits found = bits_none();
    const Threat *threat = threats->items;
    for (int left = threats->count; left > 0; left--, threat++)
        found = bits_or(found, of_kind(siege, threat, threat->sources[square]));
    return bits_and(found, siege->men);
}

INLINE Bits leapers_at(const Siege *siege, int square) {
    const Battery *battery = siege->battery;
    return bits_meet(battery->near[square], siege->men) ? aimed_at(siege, &battery->leapers, square)
                                                        : bits_none();
}

INLINE Bits others_aimed_at(const Siege *siege, const Threat *threat, int square) {
    return bits_and(siege->men, of_kind(siege, threat, threat->sources[square]));
}

// Only by a hop or a detour.
static bool hits(const Code *code, const Mover *mover, int origin, int square, Bits occupied) {
    if (mover->hops[MODE_TAKE] && bits_has(mover->hops[MODE_TAKE][origin], square) &&
        bits_count(bits_and(squares_between(code, origin, square), occupied)) == 1)
        return true;
    for (int i = mover->bypasses ? mover->first_bypass[origin] : 0;
         mover->bypasses && i < mover->first_bypass[origin + 1]; i++)
        if (bits_has(mover->bypasses[i].target[MODE_TAKE], square) &&
            is_open(&mover->bypasses[i], occupied))
            return true;
    return false;
}

// The squares on which that depends.
static Bits screens_of(const Code *code, const Mover *mover, int origin, int square) {
    Bits screens = mover->hops[MODE_TAKE] ? squares_between(code, origin, square) : bits_none();
    for (int i = mover->bypasses ? mover->first_bypass[origin] : 0;
         mover->bypasses && i < mover->first_bypass[origin + 1]; i++)
        if (bits_has(mover->bypasses[i].target[MODE_TAKE], square))
            screens = bits_or(screens, bits_or(mover->bypasses[i].empty, mover->bypasses[i].full));
    return screens;
}

INLINE Bits attackers_of(const Siege *siege, int square) {
    const Battery *battery = siege->battery;
    Bits found = leapers_at(siege, square);
    Bits sliders = aimed_at(siege, &battery->sliders, square);
    if (battery->raw)
        found = bits_or(found, bits_and(sliders, lines_reach(siege->code, square, siege->occupied,
                                                             true, true)));
    BITS_EACH (left, battery->raw ? bits_none() : sliders)
        if (!bits_meet(squares_between(siege->code, bits_first(left), square), siege->occupied))
            found = bits_or(found, bits_xor(left, bits_rest(left)));
    for (int i = 0; i < battery->others.count; i++) {
        const Threat *threat = &battery->others.items[i];
        BITS_EACH (left, others_aimed_at(siege, threat, square))
            if (hits(siege->code, threat->mover, bits_first(left), square, siege->occupied))
                found = bits_or(found, bits_xor(left, bits_rest(left)));
    }
    return found;
}

static Bits attackers(const Step *step, Frame *frame) {
    Siege siege;
    Bits found = bits_none();
    if (lay_siege(step, frame, &siege) && bits_any(siege.men))
        BITS_EACH (left, siege.squares)
            found = bits_or(found, attackers_of(&siege, bits_first(left)));
    return found;
}

static Bits covered(const Step *step, Frame *frame) {
    Siege siege;
    Bits found = bits_none();
    if (!lay_siege(step, frame, &siege))
        return found;
    if (bits_count(siege.squares) * MEN_TO_A_SQUARE <=
        bits_count(siege.men) + siege.battery->all.count / 2) {
        BITS_EACH (left, siege.squares)
            if (bits_any(attackers_of(&siege, bits_first(left))))
                found = bits_or(found, bits_xor(left, bits_rest(left)));
        return found;
    }
    const Bits allowed[MODE_COUNT] = {bits_none(), siege.squares};
    for (int i = 0; i < siege.battery->all.count; i++) {
        const Threat *threat = &siege.battery->all.items[i];
        BITS_EACH (left, of_kind(&siege, threat, siege.men))
            found = bits_or(found, mover_targets(siege.code, threat->mover, threat->mover->form,
                                                 bits_first(left), siege.occupied, allowed));
    }
    return found;
}

typedef struct Survey {
    Bits shelter, doubtful;
} Survey;

static void survey_others(const Siege *siege, int square, Survey *survey) {
    for (int i = 0; i < siege->battery->others.count; i++) {
        const Threat *threat = &siege->battery->others.items[i];
        BITS_EACH (left, others_aimed_at(siege, threat, square)) {
            int origin = bits_first(left);
            Bits ends = bits_or(bits_of(origin), bits_of(square));
            Bits screens = screens_of(siege->code, threat->mover, origin, square);
            Bits safe =
                hits(siege->code, threat->mover, origin, square, siege->occupied)
                    ? ends
                    : bits_except(siege->code->board, bits_except(screens, siege->occupied));
            BITS_EACH (gaps, bits_except(screens, siege->occupied)) {
                Bits gap = bits_xor(gaps, bits_rest(gaps));
                if (!hits(siege->code, threat->mover, origin, square,
                          bits_or(siege->occupied, gap)))
                    safe = bits_or(safe, gap);
            }
            survey->shelter = bits_and(survey->shelter, safe);
            survey->doubtful = bits_or(survey->doubtful, bits_or(ends, screens));
        }
    }
}

// An attack ends when a man lands on the attacker, on the attacked, or in between.
INLINE Survey survey_of(const Step *step, Frame *frame) {
    Siege siege;
    Survey survey = {frame->code->board, bits_none()};
    if (!lay_siege(step, frame, &siege))
        return survey;
    BITS_EACH (squares, siege.squares) {
        int square = bits_first(squares);
        Bits leapers = leapers_at(&siege, square);
        BITS_EACH (left, bits_or(leapers, aimed_at(&siege, &siege.battery->sliders, square))) {
            int origin = bits_first(left);
            Bits between = bits_has(leapers, origin) ? bits_none()
                                                     : squares_between(siege.code, origin, square);
            Bits blockers = bits_and(between, siege.occupied);
            if (!bits_any(blockers)) {
                blockers = bits_or(bits_of(origin), bits_of(square));
                survey.shelter = bits_and(survey.shelter, bits_or(blockers, between));
            } else if (bits_any(bits_rest(blockers))) {
                continue;
            }
            survey.doubtful = bits_or(survey.doubtful, blockers);
        }
        if (siege.battery->others.count)
            survey_others(&siege, square, &survey);
    }
    return survey;
}

static Bits shelter(const Step *step, Frame *frame) {
    return survey_of(step, frame).shelter;
}

// The same survey finds both sets, so the shelter is kept for whoever asks next.
static Bits doubtful(const Step *step, Frame *frame) {
    Survey survey = survey_of(step, frame);
    if (step->other >= 0) {
        frame->memo[step->other].bits = survey.shelter;
        frame->known[step->other / 64] |= word_of(step->other % 64);
    }
    return survey.doubtful;
}

static Bits targets(const Step *step, Frame *frame) {
    Bits origin = set_operand(step, frame, 0);
    if (!bits_any(origin))
        return origin;
    const Mover *mover = step->table;
    Bits occupied = sets_in(frame->position)[SET_OCCUPIED];
    const Bits allowed[MODE_COUNT] = {bits_except(frame->code->board, occupied),
                                      set_operand(step, frame, 1)};
    return mover_targets(frame->code, mover, mover->form, bits_first(origin), occupied, allowed);
}

// Routes that no table can hold are walked, as on the reference path.
static Bits walked_reach(const Step *step, Frame *frame) {
    Squares first = bits_squares(set_operand(step, frame, 0));
    Squares second = bits_squares(set_operand(step, frame, 1));
    return bits_from(
        walk_reach(frame->runner, (Op)step->node->op, step->index, frame->position, first, second));
}

static Bits walked_path(const Step *step, Frame *frame) {
    int origin = bits_only(set_operand(step, frame, 0));
    int target = bits_only(set_operand(step, frame, 1));
    Bits path = bits_none();
    if (origin == NO_SQUARE)
        return path;
    int count = 0;
    Route *routes = walk_routes(frame->runner, step->index, frame->position, origin, &count);
    for (int i = 0; i < count; i++)
        path = routes[i].trip.target == target ? bits_from(routes[i].trip.path) : path;
    runner_release(frame->runner, routes);
    return path;
}

void lower_attack(Lowering *lowering, Step *step) {
    const Code *code = lowering->code;
    int op = step->node->op;
    if (op == OP_DOUBTFUL) {
        step->node = step->node->operands[0];
        step->other = code->plan->memo_slots[step->node->id] - 1;
    }
    lower_operands(lowering, step);
    if (op >= OP_ATTACKERS) {
        step->table = &code->batteries[step->node->index];
        step->run.set = op == OP_ATTACKERS ? attackers
                        : op == OP_COVERED ? covered
                        : op == OP_SHELTER ? shelter
                                           : doubtful;
    } else if (op == OP_TARGETS) {
        step->table = &code->movers[step->index];
        step->run.set = targets;
    } else {
        step->run.set = op == OP_TRAIL ? walked_path : walked_reach;
    }
}
