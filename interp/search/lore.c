// Finds promotions, goals and vital men by experiment, as no rule is known by its name.
#include "search/lore.h"

#include "core/reference.h"

#include <string.h>

enum { MOST_VALUE = 5000, MOST_VITAL_MEN = 2, PROMISE = 30 };

typedef struct Lab {
    Lore *lore;
    const Rules *rules;
    Match *match;
    Runner *runner;
    Position *bare; // the set-up's state, with no men on the board or in pools
    Position *trial, *after;
    Move *moves;
} Lab;

static void forget_fault(Runner *runner) {
    Diagnostics aside = {0};
    runner_report_fault(runner, &aside);
    diagnostics_free(&aside);
}

static void start_from(Lab *lab, const Position *model, Side turn) {
    position_copy(lab->rules, lab->trial, model);
    lab->trial->turn = (uint8_t)turn;
    lab->trial->actor = (uint8_t)side_other(turn);
}

static int list_trial(Lab *lab) {
    match_restart(lab->match, lab->trial);
    int count = match_list(lab->match, lab->moves);
    forget_fault(lab->runner);
    return count;
}

static Side winner_of_trial(Lab *lab, bool has_moves) {
    match_restart(lab->match, lab->trial);
    Outcome outcome = match_foresee(lab->match, has_moves);
    forget_fault(lab->runner);
    return outcome.end ? outcome.winner : NOBODY;
}

static void lift_all(const Rules *rules, Position *position, Squares men) {
    BITSET_EACH (square, men)
        position_lift(rules, position, square);
}

static Squares men_at_start(const Lab *lab, uint64_t kinds, Side side) {
    return bitset_common(position_men_of_kinds(lab->rules, lab->lore->setup, kinds),
                         position_men_of_side(lab->rules, lab->lore->setup, side));
}

// Given the squares that are already numbered, numbers those from which they can be reached.
static void count_steps(const Board *board, const Habits *habits, uint8_t *steps, int from) {
    for (int step = from; step < FAR - 1; step++) {
        Squares front = BITSET_EMPTY;
        BITSET_EACH (square, board->squares)
            if (steps[square] == step)
                bitset_add(&front, square);
        if (!bitset_any(front))
            return;
        BITSET_EACH (square, board->squares)
            if (steps[square] == FAR && bitset_meets(habits->moves[square], front))
                steps[square] = (uint8_t)(step + 1);
    }
}

typedef struct Changes {
    int tried;
    int into[MAX_KINDS];
} Changes;

static void move_alone(Lab *lab, int kind, Side side, int origin, Changes *changes) {
    const int *values = lab->lore->values;
    Habits *habits = &lab->lore->habits[kind][side];
    start_from(lab, lab->bare, side);
    position_put(lab->rules, lab->trial, origin, kind, side);
    int count = list_trial(lab);
    for (const Move *move = lab->moves; move < lab->moves + count; move++) {
        int target = move_target(move);
        bool again = move > lab->moves && move[-1].variant == move->variant &&
                     move_target(move - 1) == target;
        if (again || target < 0 || move_origin(move) != origin)
            continue;
        runner_play(lab->runner, lab->trial, move, lab->after);
        forget_fault(lab->runner);
        bitset_add(&habits->moves[origin], target);
        int become = position_kind(lab->rules, lab->after, target);
        changes->tried++;
        if (become == NO_KIND || position_owner(lab->rules, lab->after, target) != side)
            continue;
        changes->into[become]++;
        if (values[become] <= values[kind])
            continue;
        habits->to_promotion[origin] = 1;
        if (habits->promotion == NO_KIND || values[become] > values[habits->promotion])
            habits->promotion = become;
    }
}

static void study_moves(Lab *lab, int kind, Side side) {
    const Board *board = &lab->rules->board;
    Habits *habits = &lab->lore->habits[kind][side];
    Changes changes = {0};
    BITSET_EACH (origin, board->squares)
        if (habits->mobility[origin] > 0)
            move_alone(lab, kind, side, origin, &changes);
    for (int other = 0; other < lab->rules->kinds.count; other++)
        if (other != kind && 4 * changes.into[other] > 3 * changes.tried)
            habits->facet = other;
    if (habits->facet == NO_KIND) {
        count_steps(board, habits, habits->to_promotion, 1);
    } else {
        habits->promotion = NO_KIND;
        memset(habits->to_promotion, FAR, sizeof habits->to_promotion);
    }
}

// Takes one of its men there, in the set-up.
static bool wins_on(Lab *lab, int kind, Side side, int square) {
    Squares men = men_at_start(lab, word_of(kind), side);
    start_from(lab, lab->lore->setup, side_other(side));
    position_lift(lab->rules, lab->trial, bitset_next(&men, 0));
    position_put(lab->rules, lab->trial, square, kind, side);
    return winner_of_trial(lab, true) == side;
}

// Squares beside a vital man are left out, as a win there may depend on him.
static void find_goals(Lab *lab, int kind, Side side) {
    const Board *board = &lab->rules->board;
    Lore *lore = lab->lore;
    Habits *habits = &lore->habits[kind][side];
    Squares vital = bitset_union(
        men_at_start(lab, lore->vital[WHITE] & ~word_of(side == WHITE ? kind : -1), WHITE),
        men_at_start(lab, lore->vital[BLACK] & ~word_of(side == BLACK ? kind : -1), BLACK));
    Squares places =
        bitset_except(board->squares, bitset_union(vital, board_neighbours(board, vital)));
    int goals = 0;
    BITSET_EACH (square, places) {
        if (bitset_any(men_at_start(lab, word_of(kind), side)) &&
            wins_on(lab, kind, side, square)) {
            habits->to_goal[square] = 0;
            goals++;
        }
    }
    habits->has_goal = goals > 0 && 2 * goals < bitset_count(board->squares);
    if (habits->has_goal)
        count_steps(board, habits, habits->to_goal, 0);
}

static bool cannot_be_lost(Lab *lab, int kind, Side side) {
    Squares men = men_at_start(lab, word_of(kind), side);
    if (!bitset_any(men) || bitset_count(men) > MOST_VITAL_MEN)
        return false;
    start_from(lab, lab->lore->setup, side);
    lift_all(lab->rules, lab->trial, men);
    return winner_of_trial(lab, true) == side_other(side);
}

static int moves_between(const Lab *lab, int count, int origin, int target) {
    int found = 0;
    for (const Move *move = lab->moves; move < lab->moves + count; move++)
        found += move_origin(move) == origin && (target < 0 || move_target(move) == target);
    return found;
}

// The strongest kind, on the square from which it reaches most.
static bool choose_attacker(const Lab *lab, Side side, int *kind, int *origin) {
    int best = 0;
    for (int trial = 0; trial < lab->rules->kinds.count; trial++) {
        const Habits *habits = &lab->lore->habits[trial][side];
        BITSET_EACH (square, lab->rules->board.squares) {
            int reach = habits->captures
                            ? bitset_count(habits->moves[square]) * lab->lore->values[trial]
                            : 0;
            if (reach > best)
                best = reach, *kind = trial, *origin = square;
        }
    }
    return best > 0;
}

// A man who is attacked but cannot be taken, and whose friends may then hardly move.
static bool must_be_saved(Lab *lab, int kind, Side side) {
    const Rules *rules = lab->rules;
    Side enemy = side_other(side);
    int attacker = NO_KIND;
    int origin = NO_SQUARE;
    if (!choose_attacker(lab, enemy, &attacker, &origin))
        return false;
    Squares attacked = lab->lore->habits[attacker][enemy].moves[origin];
    Squares apart = bitset_except(rules->board.squares, bitset_union(attacked, bitset_of(origin)));
    int target = bitset_next(&attacked, 0);
    int spare = bitset_next(&apart, 0);
    if (spare < 0)
        return false;
    start_from(lab, lab->bare, side);
    position_put(rules, lab->trial, target, kind, side);
    position_put(rules, lab->trial, spare, attacker, side);
    int at_ease = moves_between(lab, list_trial(lab), spare, -1);
    position_put(rules, lab->trial, origin, attacker, enemy);
    if (2 * moves_between(lab, list_trial(lab), spare, -1) >= at_ease)
        return false;
    uint64_t taken = 0;
    for (int victim = 0; victim < rules->kinds.count; victim++) {
        start_from(lab, lab->bare, enemy);
        position_put(rules, lab->trial, origin, attacker, enemy);
        position_put(rules, lab->trial, target, rules->kinds.items[victim].neutral ? kind : victim,
                     side);
        taken |= moves_between(lab, list_trial(lab), origin, target) ? word_of(victim) : 0;
    }
    return taken && !(taken & word_of(kind));
}

static bool wins_when_bare(Lab *lab, Side side) {
    Squares men = men_at_start(lab, ~lab->lore->vital[side], side);
    start_from(lab, lab->lore->setup, side);
    lift_all(lab->rules, lab->trial, men);
    return bitset_any(men) && winner_of_trial(lab, list_trial(lab) > 0) == side;
}

static int adjusted_value(const Lore *lore, const int *guesses, int kind) {
    const Habits *habits = &lore->habits[kind][WHITE];
    int value = guesses[kind];
    if (habits->facet != NO_KIND)
        value = (value + guesses[habits->facet]) / 2;
    if (habits->promotion != NO_KIND) {
        int share = (guesses[habits->promotion] - value) / 4;
        value += share < PROMISE ? share : PROMISE;
    }
    // A strong man is a little more of a burden, as he finds more to capture.
    return lore->gives_away ? -(100 + value / 16) : value;
}

static void settle_values(Lab *lab) {
    Lore *lore = lab->lore;
    int guesses[MAX_KINDS];
    memcpy(guesses, lore->values, sizeof guesses);
    for (int kind = 0; kind < lab->rules->kinds.count; kind++) {
        const Kind *piece = &lab->rules->kinds.items[kind];
        Question question = {.position = lore->setup, .us = WHITE, .label = &piece->label};
        int64_t value = piece->value ? reference_ask(lab->runner, piece->value, &question).number
                                     : adjusted_value(lore, guesses, kind);
        value = value > MOST_VALUE ? MOST_VALUE : value;
        lore->values[kind] = (int)(value < -MOST_VALUE ? -MOST_VALUE : value);
        if (piece->neutral)
            lore->values[kind] = 0;
    }
}

typedef void Study(Lab *lab, int kind, Side side);

static void study_each(Lab *lab, Study *study) {
    for (int kind = 0; kind < lab->rules->kinds.count; kind++)
        for (Side side = WHITE; side <= BLACK && !lab->rules->kinds.items[kind].neutral; side++)
            study(lab, kind, side);
}

static void find_vital(Lab *lab, int kind, Side side) {
    if (cannot_be_lost(lab, kind, side) || must_be_saved(lab, kind, side))
        lab->lore->vital[side] |= word_of(kind);
}

static void prepare(Lab *lab) {
    Lore *lore = lab->lore;
    const Rules *rules = lab->rules;
    size_t bytes = (size_t)rules->shape.bytes;
    lab->bare = arena_alloc(&lore->arena, bytes);
    lab->trial = arena_alloc(&lore->arena, bytes);
    lab->after = arena_alloc(&lore->arena, bytes);
    lore->setup = arena_alloc(&lore->arena, bytes);
    position_copy(rules, lore->setup, match_position(lab->match));
    position_copy(rules, lab->bare, lore->setup);
    lift_all(rules, lab->bare, position_occupied(rules, lab->bare));
    lore->habits = arena_alloc(&lore->arena, sizeof *lore->habits * (size_t)rules->kinds.count);
    for (int kind = 0; kind < rules->kinds.count; kind++) {
        for (int pool = 0; pool < 2 * rules->pools.count; pool++)
            position_set_pool_count(rules, lab->bare, pool, kind, 0);
        for (Side side = WHITE; side <= BLACK; side++) {
            Habits *habits = &lore->habits[kind][side];
            habits->moves = ARENA_ARRAY(&lore->arena, Squares, MAX_SQUARES);
            habits->promotion = habits->facet = NO_KIND;
            memset(habits->to_promotion, FAR, sizeof habits->to_promotion);
            memset(habits->to_goal, FAR, sizeof habits->to_goal);
        }
    }
}

void lore_learn(Lore *lore, Match *match, Move *room) {
    Runner *runner = match_runner(match);
    lore->rules = runner_rules(runner);
    Lab lab = {.lore = lore, .rules = lore->rules, .match = match, .runner = runner, .moves = room};
    prepare(&lab);
    lore_measure_mobility(lore, runner);
    study_each(&lab, study_moves);
    study_each(&lab, find_vital);
    study_each(&lab, find_goals);
    lore->gives_away = wins_when_bare(&lab, WHITE) && wins_when_bare(&lab, BLACK);
    settle_values(&lab);
    forget_fault(runner);
}
