// Steps that ask who attacks what, and where a man may go.
#include "core/walk.h"
#include "core/wide/battery.h"
#include "core/wide/rays.h"

// Looking back from one square costs about as much as looking forward from this many men; and
// taking up each way, as much as this many.
enum { MEN_TO_A_SQUARE = 2, MEN_TO_A_WAY = 1 };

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

// A chunk holds one, two or four sets.
INLINE Bits union_of_chunk(const Chunk *chunk) {
    typedef uint64_t Half __attribute__((vector_size(sizeof(Chunk) / 2)));
    if (WORDS == 4)
        return bits_from((Squares){{(*chunk)[0], (*chunk)[1], (*chunk)[2], (*chunk)[3]}});
    Half both = (Half){(*chunk)[0], (*chunk)[1]} | (Half){(*chunk)[2], (*chunk)[3]};
    return bits_from(WORDS == 2 ? (Squares){{both[0], both[1]}} : (Squares){{both[0] | both[1]}});
}

// The men who would attack the square on an empty board. Not for a raw battery.
INLINE Bits sighted_by_kind(const Siege *siege, const Sights *sights, int square) {
    size_t bytes = sights->row_bytes;
    const uint8_t *row = (const uint8_t *)sights->rows + (size_t)square * bytes;
    const uint8_t *kinds = (const uint8_t *)siege->sets - POSITION_HEADER_BYTES + sights->offset;
    Chunk found = *(const Chunk *)(const void *)row & *(const Chunk *)(const void *)kinds;
    for (size_t at = sizeof(Chunk); at < bytes; at += sizeof(Chunk))
        found |=
            *(const Chunk *)(const void *)(row + at) & *(const Chunk *)(const void *)(kinds + at);
    return bits_and(union_of_chunk(&found), siege->men);
}

INLINE Bits sighted(const Siege *siege, const Sights *sights, int square) {
    if (siege->battery->raw)
        return bits_and(sights->rows[square], siege->men);
    return sights->rows ? sighted_by_kind(siege, sights, square) : bits_none();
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

INLINE Bits unblocked(const Siege *siege, Bits men, int square) {
    Bits found = bits_none();
    BITS_EACH (left, men)
        if (!bits_meet(squares_between(siege->code, square, bits_first(left)), siege->occupied))
            found = bits_or(found, bits_xor(left, bits_rest(left)));
    return found;
}

// This and its callers take `only_direct` as a constant.
INLINE Bits attackers_of(const Siege *siege, int square, bool only_direct) {
    const Battery *battery = siege->battery;
    if (only_direct)
        return unblocked(siege, sighted_by_kind(siege, &battery->direct, square), square);
    Bits found = sighted(siege, &battery->direct, square);
    // A raw battery is often asked about the whole board, where looking out is quicker.
    if (battery->raw && bits_any(found))
        found = bits_and(found, lines_reach(siege->code, square, siege->occupied, battery->straight,
                                            battery->diagonal));
    else
        found = unblocked(siege, found, square);
    found = bits_or(found, sighted(siege, &battery->jumping, square));
    for (int i = 0; i < battery->others.count; i++) {
        const Threat *threat = &battery->others.items[i];
        BITS_EACH (left, others_aimed_at(siege, threat, square))
            if (hits(siege->code, threat->mover, bits_first(left), square, siege->occupied))
                found = bits_or(found, bits_xor(left, bits_rest(left)));
    }
    return found;
}

INLINE Bits find_attackers(const Step *step, Frame *frame, bool only_direct) {
    Siege siege;
    Bits found = bits_none();
    if (lay_siege(step, frame, &siege) && bits_any(siege.men))
        BITS_EACH (left, siege.squares)
            found = bits_or(found, attackers_of(&siege, bits_first(left), only_direct));
    return found;
}

__attribute__((noinline)) static Bits covered_from_men(const Siege siege) {
    const Bits allowed[MODE_COUNT] = {bits_none(), siege.squares};
    Bits found = bits_none();
    for (int i = 0; i < siege.battery->all.count; i++) {
        const Threat *threat = &siege.battery->all.items[i];
        BITS_EACH (left, of_kind(&siege, threat, siege.men))
            found = bits_or(found, mover_targets(siege.code, threat->mover, threat->mover->form,
                                                 bits_first(left), siege.occupied, allowed));
    }
    return found;
}

INLINE Bits find_covered(const Step *step, Frame *frame, bool only_direct) {
    Siege siege;
    Bits found = bits_none();
    if (!lay_siege(step, frame, &siege))
        return found;
    if (bits_count(siege.squares) * MEN_TO_A_SQUARE >
        bits_count(siege.men) + siege.battery->all.count * MEN_TO_A_WAY)
        return covered_from_men(siege);
    BITS_EACH (left, siege.squares)
        if (bits_any(attackers_of(&siege, bits_first(left), only_direct)))
            found = bits_or(found, bits_xor(left, bits_rest(left)));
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
INLINE Survey survey_of(const Step *step, Frame *frame, bool only_direct) {
    Siege siege;
    Survey survey = {frame->code->board, bits_none()};
    if (!lay_siege(step, frame, &siege))
        return survey;
    BITS_EACH (squares, siege.squares) {
        int square = bits_first(squares);
        Bits leapers = only_direct ? bits_none() : sighted(&siege, &siege.battery->jumping, square);
        Bits direct = only_direct ? sighted_by_kind(&siege, &siege.battery->direct, square)
                                  : sighted(&siege, &siege.battery->direct, square);
        BITS_EACH (left, bits_or(leapers, direct)) {
            int origin = bits_first(left);
            Bits between = bits_has(leapers, origin) ? bits_none()
                                                     : squares_between(siege.code, square, origin);
            Bits blockers = bits_and(between, siege.occupied);
            if (!bits_any(blockers)) {
                blockers = bits_or(bits_of(origin), bits_of(square));
                survey.shelter = bits_and(survey.shelter, bits_or(blockers, between));
            } else if (bits_any(bits_rest(blockers))) {
                continue;
            }
            survey.doubtful = bits_or(survey.doubtful, blockers);
        }
        if (!only_direct && siege.battery->others.count)
            survey_others(&siege, square, &survey);
    }
    return survey;
}

INLINE Bits find_shelter(const Step *step, Frame *frame, bool only_direct) {
    return survey_of(step, frame, only_direct).shelter;
}

// The same survey finds both sets, so the shelter is kept for whoever asks next.
INLINE Bits find_doubtful(const Step *step, Frame *frame, bool only_direct) {
    Survey survey = survey_of(step, frame, only_direct);
    if (step->other >= 0) {
        frame->memo[step->other].bits = survey.shelter;
        frame->known[step->other / 64] |= word_of(step->other % 64);
    }
    return survey.doubtful;
}

// Most batteries are only direct, and get a twin of each step with the rest left out.
#define TWINS(name)                                                                                \
    SET_STEP(name##_general, find_##name(step, frame, false))                                      \
    SET_STEP(name##_direct, find_##name(step, frame, true))
TWINS(attackers)
TWINS(covered)
TWINS(shelter)
TWINS(doubtful)

static SetFunction *siege_function(int op, const Battery *battery) {
    bool only_direct = !battery->jumping.rows && !battery->others.count;
    switch (op) {
    case OP_ATTACKERS:
        return only_direct ? attackers_direct : attackers_general;
    case OP_COVERED:
        return only_direct ? covered_direct : covered_general;
    case OP_SHELTER:
        return only_direct ? shelter_direct : shelter_general;
    default:
        return only_direct ? doubtful_direct : doubtful_general;
    }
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
        step->table = battery_of(lowering, step->node->index);
        step->run.set = siege_function(op, step->table);
    } else if (op == OP_TARGETS) {
        step->table = &code->movers[step->index];
        step->run.set = targets;
    } else {
        step->run.set = op == OP_TRAIL ? walked_path : walked_reach;
    }
}
