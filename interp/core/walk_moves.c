// The reference path: a turn, from the candidates through effects to the rules that refuse.
#include "core/reasons.h"
#include "core/walk.h"

typedef struct Turn {
    Runner *runner;
    int set;
    const Position *position;
    bool (*visit)(void *context, const Trace *trace, const Rule *refused_by);
    void *context;
    bool explaining; // offers also what a man is unable to do, and kinds that are not on offer
    bool stretching; // offers also near misses, and asks no rule to refuse anything
    bool stopped;
    int visits;
} Turn;

static const RuleSet *set_of(const Turn *turn) {
    return turn->runner->rules->sets.items[turn->set];
}

static const Rule *rule_at(const Turn *turn, int rule) {
    return &turn->runner->rules->rules.items[rule];
}

static int next_rule(const Turn *turn, RuleKind kind, int from) {
    return rule_set_next(turn->runner->rules, set_of(turn), kind, from);
}

static Value ask(const Turn *turn, const Trace *trace, int rule, const Expr *expr) {
    Scene scene = {turn->runner, turn->position, (Side)turn->position->turn, trace, NULL};
    return walk_ask(&scene, expr, &rule_at(turn, rule)->label);
}

static int64_t test(const Turn *turn, const Trace *trace, int rule) {
    const Expr *expr = set_of(turn)->bodies[rule].test;
    return expr ? ask(turn, trace, rule, expr).number : true;
}

// The turn passes before any effect, so that `go again` can hand it back.
static Trace begin(const Turn *turn, int action, Position *after) {
    position_copy(turn->runner->rules, after, turn->position);
    after->actor = turn->position->turn;
    after->turn = (uint8_t)side_other((Side)turn->position->turn);
    return (Trace){.move = move_blank(action), .applied = bitset_of(action), .after = after};
}

static void note_choice(const Turn *turn, Trace *trace, int name, int value) {
    const Rules *rules = turn->runner->rules;
    trace->move.choices[name] = (int16_t)value;
    int origin = move_origin(&trace->move);
    int target = move_target(&trace->move);
    if (name > CHOICE_TARGET)
        return;
    trace->mover = origin == NO_SQUARE ? 0 : word_of(position_kind(rules, turn->position, origin));
    trace->trip =
        (Trip){.target = target, .stop_count = target != NO_SQUARE, .stops = {(uint8_t)target}};
    if (origin != NO_SQUARE && target != NO_SQUARE)
        trace->trip.path = board_between(&rules->board, origin, target);
}

static void note_route(const Turn *turn, Trace *trace, int origin, const Route *route) {
    note_choice(turn, trace, CHOICE_ORIGIN, origin);
    trace->move.choices[CHOICE_TARGET] = (int16_t)route->trip.target;
    trace->move.way = (uint8_t)route->way;
    trace->move.trip = (uint16_t)route->ordinal;
    trace->lacking = route->struck_by ? rule_at(turn, route->struck_by) : NULL;
    trace->trip = route->trip;
    trace->taken = route->trip.taken;
    trace->victim = position_kinds_on(turn->runner->rules, turn->position, trace->taken);
}

// A rule's effects see the move as the earlier rules left it, so they go into a copy.
static Trace with_effects(const Turn *turn, const Trace *so_far, int rule, Position *after) {
    Trace trace = *so_far;
    trace.after = after;
    position_copy(turn->runner->rules, after, so_far->after);
    bitset_add(&trace.applied, rule);
    Value slots[MAX_VARIABLES + 1];
    Scene scene = {turn->runner, turn->position, (Side)turn->position->turn, so_far, slots};
    walk_effects(&scene, set_of(turn)->bodies[rule].effects, &trace, rule_at(turn, rule));
    return trace;
}

static bool is_excused(const Turn *turn, const Trace *trace, int forbid) {
    Bitset allows = bitset_common(rule_at(turn, forbid)->excused_by, set_of(turn)->members);
    BITSET_EACH (allow, allows)
        if (test(turn, trace, allow))
            return true;
    return false;
}

static const Rule *refusal(const Turn *turn, const Trace *trace) {
    if (trace->lacking)
        return trace->lacking;
    for (int rule = next_rule(turn, RULE_FORBID, 0); rule >= 0;
         rule = next_rule(turn, RULE_FORBID, rule + 1))
        if (test(turn, trace, rule) && !is_excused(turn, trace, rule))
            return rule_at(turn, rule);
    return NULL;
}

static void offer(Turn *turn, const Trace *trace, const Rule *refused_by) {
    if (!refused_by && ++turn->visits > MAX_MOVES)
        runner_fail(turn->runner, FAULT_MOVES, &rule_at(turn, trace->move.action)->label);
    turn->stopped = turn->stopped || !turn->visit(turn->context, trace, refused_by);
}

static void choose(Turn *turn, const Trace *so_far, int rule, int index);

// Takes up a rule although its `when` fails.
static void stretch_to_rule(Turn *turn, const Trace *trace, int rule) {
    if (trace->lacking || rule_at(turn, rule)->option < 0)
        return;
    Trace opted = *trace;
    opted.lacking = rule_at(turn, rule);
    opted.move.options |= (uint16_t)word_of(opted.lacking->option);
    choose(turn, &opted, rule, 0);
}

static void apply_rules(Turn *turn, const Trace *trace, int from) {
    int rule = next_rule(turn, RULE_DO, from);
    for (; rule >= 0 && !test(turn, trace, rule); rule = next_rule(turn, RULE_DO, rule + 1))
        if (turn->stretching)
            stretch_to_rule(turn, trace, rule);
    if (rule < 0 && turn->stretching) {
        turn->visit(turn->context, trace, NULL);
        return;
    }
    if (rule < 0) {
        offer(turn, trace, refusal(turn, trace));
        return;
    }
    if (rule_at(turn, rule)->optional)
        apply_rules(turn, trace, rule + 1);
    Trace opted = *trace;
    opted.move.options |= (uint16_t)word_of(rule_at(turn, rule)->option);
    choose(turn, &opted, rule, 0);
}

static void choose(Turn *turn, const Trace *so_far, int rule, int index) {
    const RuleBody *body = &set_of(turn)->bodies[rule];
    if (turn->stopped)
        return;
    if (index == body->choices.count) {
        Trace trace = with_effects(turn, so_far, rule, runner_take_position(turn->runner));
        apply_rules(turn, &trace, rule + 1);
        runner_release(turn->runner, trace.after);
        return;
    }
    const Choice *choice = &body->choices.items[index];
    Bitset among = walk_members(choice->among->type, ask(turn, so_far, rule, choice->among));
    if (!bitset_any(among) && rule_at(turn, rule)->kind == RULE_DO &&
        !rule_at(turn, rule)->optional)
        offer(turn, so_far, so_far->lacking ? so_far->lacking : rule_at(turn, rule));
    Bitset tried = among;
    for (int kind = 0; turn->explaining && choice->among->type == TYPE_KINDS &&
                       kind < turn->runner->rules->kinds.count;
         kind++)
        bitset_add(&tried, kind);
    if (turn->stretching && choice->among->type == TYPE_KINDS)
        among = tried;
    else if (turn->stretching && !so_far->lacking)
        tried = turn->runner->rules->board.squares;
    BITSET_EACH (value, tried) {
        runner_spend(turn->runner, 1, &rule_at(turn, rule)->label);
        Trace trace = *so_far;
        trace.lacking =
            trace.lacking || bitset_has(among, value) ? trace.lacking : rule_at(turn, rule);
        note_choice(turn, &trace, choice->name, value);
        choose(turn, &trace, rule, index + 1);
    }
}

static void offer_ordinary(Turn *turn, const Trace *start) {
    Runner *runner = turn->runner;
    Squares men = position_men_of_side(runner->rules, turn->position, (Side)turn->position->turn);
    for (int origin = bitset_next(&men, 0); origin >= 0 && !turn->stopped;
         origin = bitset_next(&men, origin + 1)) {
        int count = 0;
        Route *routes = (turn->explaining ? walk_all_routes : walk_routes)(
            runner, turn->set, turn->position, origin, &count);
        for (int i = 0; i < count; i++) {
            Trace trace = *start;
            note_route(turn, &trace, origin, &routes[i]);
            choose(turn, &trace, ORDINARY, 0);
        }
        runner_release(runner, routes);
    }
}

static void offer_all(Turn *turn) {
    Position *passed = runner_take_position(turn->runner);
    turn->stopped = false;
    turn->visits = 0;
    for (int action = next_rule(turn, RULE_ACTION, 0); action >= 0 && !turn->stopped;
         action = next_rule(turn, RULE_ACTION, action + 1)) {
        Trace start = begin(turn, action, passed);
        if (!turn->stretching && !test(turn, &start, action))
            continue;
        if (action == ORDINARY)
            offer_ordinary(turn, &start);
        else
            choose(turn, &start, action, 0);
    }
    runner_release(turn->runner, passed);
}

// Each `prefer` in turn finds the best figure among the moves that the earlier ones leave.
typedef struct Tiers {
    const Turn *caller;
    int measuring; // the rule whose best figure is being found; MAX_RULES once all are known
    int64_t best[MAX_RULES];
} Tiers;

static bool weigh(void *context, const Trace *trace, const Rule *refused_by) {
    Tiers *tiers = context;
    const Turn *turn = tiers->caller;
    for (int rule = next_rule(turn, RULE_PREFER, 0);
         !refused_by && rule >= 0 && rule <= tiers->measuring;
         rule = next_rule(turn, RULE_PREFER, rule + 1)) {
        int64_t figure = test(turn, trace, rule);
        if (figure < tiers->best[rule])
            refused_by = rule_at(turn, rule);
        else
            tiers->best[rule] = figure;
    }
    return tiers->measuring < MAX_RULES || turn->visit(turn->context, trace, refused_by);
}

static void offer_preferred(const Turn *caller) {
    Tiers tiers;
    tiers.caller = caller;
    Turn turn = *caller;
    turn.visit = weigh;
    turn.context = &tiers;
    for (int rule = next_rule(caller, RULE_PREFER, 0); rule >= 0;
         rule = next_rule(caller, RULE_PREFER, rule + 1)) {
        tiers.measuring = rule;
        tiers.best[rule] = INT64_MIN;
        offer_all(&turn);
    }
    tiers.measuring = MAX_RULES;
    offer_all(&turn);
}

typedef struct Audience {
    MoveVisitor *of_legal;
    void (*of_all)(void *context, const Move *move, const Rule *refused_by);
    void *context;
} Audience;

static bool tell(void *context, const Trace *trace, const Rule *refused_by) {
    const Audience *audience = context;
    if (audience->of_legal)
        return refused_by || audience->of_legal(audience->context, trace);
    audience->of_all(audience->context, &trace->move, refused_by);
    return true;
}

void walk_legal_moves(Runner *runner, int set, const Position *position, MoveVisitor *visit,
                      void *context) {
    Audience audience = {.of_legal = visit, .context = context};
    offer_preferred(&(Turn){
        .runner = runner, .set = set, .position = position, .visit = tell, .context = &audience});
}

void reference_candidates(Runner *runner, const Position *position,
                          void (*visit)(void *context, const Move *move, const Rule *refused_by),
                          void *context) {
    Audience audience = {.of_all = visit, .context = context};
    Turn turn = {.runner = runner,
                 .position = position,
                 .visit = tell,
                 .context = &audience,
                 .explaining = true};
    RUNNER_GUARD(runner, offer_preferred(&turn));
}

typedef struct Onlooker {
    void (*visit)(void *context, const Trace *trace);
    void *context;
} Onlooker;

static bool show(void *context, const Trace *trace, const Rule *refused_by) {
    const Onlooker *onlooker = context;
    if (!refused_by)
        onlooker->visit(onlooker->context, trace);
    return true;
}

void reasons_near_misses(Runner *runner, const Position *position,
                         void (*visit)(void *context, const Trace *trace), void *context) {
    Turn turn = {.runner = runner,
                 .position = position,
                 .visit = show,
                 .context = &(Onlooker){visit, context},
                 .explaining = true,
                 .stretching = true};
    RUNNER_GUARD(runner, offer_all(&turn));
}

static void retrace_route(const Turn *turn, Trace *trace, const Move *move) {
    int count = 0;
    Route *routes =
        walk_all_routes(turn->runner, turn->set, turn->position, move_origin(move), &count);
    for (int i = 0; i < count; i++)
        if (routes[i].trip.target == move_target(move) && routes[i].ordinal == move->trip &&
            routes[i].way == move->way)
            note_route(turn, trace, move_origin(move), &routes[i]);
    runner_release(turn->runner, routes);
}

// Asks for a rule's `when`, given no choice, or else whether that choice was on offer.
static void review_step(const Turn *turn, const Trace *trace, int rule, const Choice *choice,
                        Review *review) {
    if (!review || review->unmet)
        return;
    Bitset among = BITSET_EMPTY;
    if (choice)
        among = walk_members(choice->among->type, ask(turn, trace, rule, choice->among));
    if (choice ? bitset_meets(among, bitset_of(review->move.choices[choice->name]))
               : test(turn, trace, rule))
        return;
    review->unmet = rule_at(turn, rule);
    review->choice = choice;
    review->among = among;
}

static Trace retrace(Runner *runner, int set, const Position *before, const Move *move,
                     Position *after, Review *review) {
    const Turn turn = {.runner = runner, .set = set, .position = before};
    Trace trace = begin(&turn, move->action, after);
    if (move->action == ORDINARY)
        retrace_route(&turn, &trace, move);
    Position *copy = runner_take_position(runner);
    for (int rule = move->action; rule >= 0; rule = next_rule(&turn, RULE_DO, rule + 1)) {
        int option = rule_at(&turn, rule)->option;
        if (rule != move->action &&
            !(option < 0 ? test(&turn, &trace, rule) : move->options >> option & 1))
            continue;
        const RuleBody *body = &set_of(&turn)->bodies[rule];
        review_step(&turn, &trace, rule, NULL, review);
        for (int i = 0; i < body->choices.count; i++) {
            const Choice *choice = &body->choices.items[i];
            review_step(&turn, &trace, rule, choice, review);
            note_choice(&turn, &trace, choice->name, move->choices[choice->name]);
        }
        trace = with_effects(&turn, &trace, rule, copy);
        if (review && !position_equal(runner->rules, after, copy))
            bitset_add(&review->effective, rule);
        position_copy(runner->rules, after, copy);
        trace.after = after;
    }
    runner_release(runner, copy);
    trace.move = *move;
    return trace;
}

Trace walk_trace(Runner *runner, int set, const Position *before, const Move *move,
                 Position *after) {
    return retrace(runner, set, before, move, after, NULL);
}

void reasons_review(Runner *runner, const Position *before, const Move *move, Position *after,
                    Review *review) {
    *review = (Review){.move = *move, .trace = {.move = *move, .after = after}};
    RUNNER_GUARD(runner, review->trace = retrace(runner, 0, before, &review->move, after, review));
}
