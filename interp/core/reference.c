// The reference path as an engine, and its doors for the rest of the program.
#include "base/random.h"
#include "compile/plan.h"
#include "core/walk.h"

typedef struct Listing {
    Move *moves;
    int count;
} Listing;

static bool append(void *context, const Trace *trace) {
    Listing *listing = context;
    listing->moves[listing->count++] = trace->move;
    return true;
}

static int list(Runner *runner, const Position *position, Move *moves) {
    Listing listing = {moves, 0};
    walk_legal_moves(runner, 0, position, append, &listing);
    return listing.count;
}

static void play(Runner *runner, const Position *before, const Move *move, Position *after) {
    walk_trace(runner, 0, before, move, after);
    if (runner->rules->has_chance)
        after->seed = random_mix(before->seed);
}

static Scene for_ends(Runner *runner, const Position *position) {
    return (Scene){.runner = runner, .position = position, .us = (Side)position->actor};
}

Outcome walk_ends(const Scene *scene, bool secret) {
    const Rules *rules = scene->runner->rules;
    for (int i = 0; i < rules->ends.count; i++) {
        const End *end = &rules->ends.items[i];
        if (end->secret == secret && walk_ask(scene, end->when, &end->label).number)
            return (Outcome){end, (Side)walk_ask(scene, end->winner, &end->label).number};
    }
    return (Outcome){NULL, NOBODY};
}

static Outcome outcome(Runner *runner, const Position *position, bool has_moves) {
    (void)has_moves;
    Scene scene = for_ends(runner, position);
    return walk_ends(&scene, false);
}

static bool halted(Runner *runner, const Position *position) {
    const End *end = outcome(runner, position, true).end;
    return end && !end->advisory;
}

static uint64_t perft(Runner *runner, const Position *position, int depth) {
    runner->steps_left = MAX_STEPS;
    if (halted(runner, position))
        return 0;
    Position *after = runner_take_position(runner);
    Move *moves = runner_take(runner, MAX_MOVES * sizeof *moves);
    int count = list(runner, position, moves);
    runner_release(runner, moves + count);
    uint64_t leaves = depth == 1 ? (uint64_t)count : 0;
    for (int i = 0; depth > 1 && i < count; i++) {
        play(runner, position, &moves[i], after);
        leaves += perft(runner, after, depth - 1);
    }
    runner_release(runner, after);
    return leaves;
}

static Value matters(Runner *runner, const Position *position, int cell) {
    const State *state = &runner->rules->states.items[runner->rules->cells.items[cell].state];
    Side us = (Side)(state->scope == PER_SIDE ? cell - state->cell : position->turn);
    return walk_ask(&(Scene){.runner = runner, .position = position, .us = us}, state->matters,
                    &state->label);
}

const Engine reference_engine = {.list = list,
                                 .play = play,
                                 .halted = halted,
                                 .outcome = outcome,
                                 .perft = perft,
                                 .matters = matters};

static void trace_into(Runner *runner, const Position *before, const Move *move, Trace *trace) {
    RUNNER_GUARD(runner, *trace = walk_trace(runner, 0, before, move, trace->after));
}

Trace reference_trace(Runner *runner, const Position *before, const Move *move, Position *after) {
    Trace trace = {.move = *move, .after = after};
    trace_into(runner, before, move, &trace);
    return trace;
}

static void answer(const Scene *scene, const Expr *expr, Value *value) {
    RUNNER_GUARD(scene->runner, *value = walk_value(scene, expr));
}

Value reference_ask(Runner *runner, const Expr *expr, const Question *question) {
    Value slots[MAX_VARIABLES + 1];
    slots[0] = question->it;
    Value value = {.layout = expr->type == TYPE_LAYOUT ? runner->spare_layout : NULL};
    const Label *outer = runner->asking;
    runner->asking = outer ? outer : question->label;
    answer(&(Scene){runner, question->position, question->us, question->trace, slots}, expr,
           &value);
    runner->asking = outer;
    return value;
}

bool reference_earns_mark(Runner *runner, const NotationRule *entry, const Question *question) {
    int index = (int)(entry - runner->rules->notation.items);
    if (!runner->engine->earns_mark || !runner->game->plan->marks[index][question->us])
        return !entry->when || reference_ask(runner, entry->when, question).number;
    volatile bool earns = false;
    RUNNER_GUARD(runner, earns = runner->engine->earns_mark(runner, question->trace->after, index,
                                                            question->us));
    return earns;
}

static void apply(Runner *runner, const Expr *effects, Position *position, Side us, int number) {
    Position *before = runner_take_position(runner);
    position_copy(runner->rules, before, position);
    Value slots[MAX_VARIABLES + 1];
    slots[0] = (Value){.number = number};
    walk_effects(&(Scene){runner, before, us, NULL, slots}, effects, &(Trace){.after = position},
                 NULL);
}

void reference_apply(Runner *runner, const Expr *effects, Position *position, Side us) {
    RUNNER_GUARD(runner, apply(runner, effects, position, us, 0));
}

void reference_arrange(Runner *runner, int start, Position *position) {
    const Starts *starts = &runner->rules->starts;
    if (!starts->effects)
        return;
    const Label *outer = runner->asking;
    runner->asking = &starts->label;
    RUNNER_GUARD(runner, apply(runner, starts->effects, position, WHITE, start));
    runner->asking = outer;
}

static const Rule *objection(Runner *runner, const Position *position) {
    const Rules *rules = runner->rules;
    const RuleSet *set = rules->sets.items[0];
    Scene scene = for_ends(runner, position);
    for (int rule = rule_set_next(rules, set, RULE_IMPOSSIBLE, 0); rule >= 0;
         rule = rule_set_next(rules, set, RULE_IMPOSSIBLE, rule + 1))
        if (walk_ask(&scene, set->bodies[rule].test, &rules->rules.items[rule].label).number)
            return &rules->rules.items[rule];
    return NULL;
}

const Rule *reference_objection(Runner *runner, const Position *position) {
    const Rule *volatile rule = NULL;
    RUNNER_GUARD(runner, rule = objection(runner, position));
    return rule;
}
