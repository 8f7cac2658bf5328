// Follows a turn at load: one draft for each action, way, kind chosen and rule opted into. What
// cannot be known yet stays behind as the draft's tests.
#include "compile/compiler.h"

#include <string.h>

enum { FEW_HOMES = 2 };

static const Rule *rule_at(const Draft *draft, int rule) {
    return &draft->env.graph->rules->rules.items[rule];
}

static const RuleSet *set_of(const Draft *draft) {
    return draft->env.graph->rules->sets.items[draft->variant.set];
}

static int next_rule(const Draft *draft, RuleKind kind, int from) {
    return rule_set_next(draft->env.graph->rules, set_of(draft), kind, from);
}

static const Node *ask(const Draft *draft, int rule, const Expr *expr) {
    Env env = draft->env;
    env.move = &draft->move;
    return expr ? specialise(&env, expr, &rule_at(draft, rule)->label) : env.graph->yes;
}

static const Node *ask_test(const Draft *draft, int rule) {
    return ask(draft, rule, set_of(draft)->bodies[rule].test);
}

// Adds a test, as its separate parts. Returns false if no move can pass it.
static bool require(Draft *draft, const Node *node, int rule) {
    Graph *graph = draft->env.graph;
    if (node_is_constant(node))
        return node->number;
    if (node->op == OP_AND)
        return require(draft, node->operands[0], rule) && require(draft, node->operands[1], rule);
    const Node *denied = node->op == OP_NOT ? node->operands[0] : NULL;
    if (denied && denied->op == OP_OR)
        return require(draft, make_not(graph, denied->operands[0]), rule) &&
               require(draft, make_not(graph, denied->operands[1]), rule);
    for (const Test *test = draft->tests; test; test = test->earlier)
        if (test->node == node || test->node == denied)
            return test->node == node;
    Test *test = ARENA_NEW(graph->arena, Test);
    *test = (Test){node, &rule_at(draft, rule)->label, draft->tests};
    draft->tests = test;
    return true;
}

// Notes what an effect takes and draws, when `guard` holds and `earlier` has been done.
static bool account(Draft *draft, const Node *earlier, const Node *effect, const Node *guard,
                    int rule) {
    Graph *graph = draft->env.graph;
    const Node *const *operands = effect->operands;
    const Node **words = draft->move.words;
    switch (effect->op) {
    case OP_SEQUENCE:
        return account(draft, earlier, operands[0], guard, rule) &&
               account(draft, make_sequence(graph, earlier, operands[0]), operands[1], guard, rule);
    case OP_IF:
        return account(draft, earlier, operands[1], make_and(graph, guard, operands[0]), rule) &&
               account(draft, earlier, operands[2],
                       make_and(graph, guard, make_not(graph, operands[0])), rule);
    case OP_TAKE: {
        const Node *hit = make_common(graph, make_outer(graph, 1, operands[0]), graph->occupied);
        const Node *kinds = MAKE(graph, OP_KINDS_ON, TYPE_KINDS, 0, hit);
        words[WORD_TAKEN] = make_union(graph, words[WORD_TAKEN],
                                       make_when(graph, guard, imagine(graph, earlier, hit)));
        words[WORD_VICTIM] = make_union(graph, words[WORD_VICTIM],
                                        make_when(graph, guard, imagine(graph, earlier, kinds)));
        return true;
    }
    case OP_DRAW: {
        const Node *held =
            MAKE(graph, OP_POOL_KINDS, TYPE_KINDS, 0, make_outer(graph, 1, operands[1]));
        held = imagine(graph, earlier, held);
        const Node *enough =
            operands[0]->at_most_one && operands[0]->at_least_one
                ? make_meets(graph, held, operands[0])
                : make_not(graph, make_any(graph, make_except(graph, operands[0], held)));
        return require(draft, make_or(graph, make_not(graph, guard), enough), rule);
    }
    default:
        return true;
    }
}

static void note_applied(Draft *draft, int rule, const Node *when) {
    Graph *graph = draft->env.graph;
    int count = graph->rules->rules.count;
    const Node **applied = ARENA_ARRAY(graph->arena, const Node *, count);
    if (draft->move.applied)
        memcpy((void *)applied, (const void *)draft->move.applied,
               sizeof(const Node *) * (size_t)count);
    applied[rule] = when;
    draft->move.applied = applied;
}

static bool add_effects(Draft *draft, int rule, const Node *when) {
    Graph *graph = draft->env.graph;
    const Node *effects =
        make_when(graph, when, ask(draft, rule, set_of(draft)->bodies[rule].effects));
    if (!account(draft, draft->move.effects, effects, graph->yes, rule))
        return false;
    draft->move.effects = make_sequence(graph, draft->move.effects, effects);
    note_applied(draft, rule, when);
    return true;
}

// A later rule's answer matters only for moves that this test lets through, so it may assume that.
static void narrow_target(Draft *draft, const Node *test) {
    Graph *graph = draft->env.graph;
    MoveWords *move = &draft->move;
    const Node *wider = move->choices[CHOICE_TARGET];
    const Node *target =
        wider && wider->op == OP_VARIABLE ? rewrite_narrowed(graph, wider, test) : wider;
    if (target == wider)
        return;
    move->choices[CHOICE_TARGET] = target;
    move->effects = rewrite_variable(graph, move->effects, CHOICE_TARGET, target);
    for (int word = 0; word < WORD_COUNT; word++)
        move->words[word] = rewrite_variable(graph, move->words[word], CHOICE_TARGET, target);
}

static void prefer(Draft draft, int from);

// A figure that is one constant or another parts the draft in two, each with a fixed figure.
static void settle_figure(Draft draft, int rule, const Node *figure) {
    Graph *graph = draft.env.graph;
    const Node *const *operands = figure->operands;
    if (figure->op == OP_IF && node_is_constant(operands[1]) && node_is_constant(operands[2])) {
        for (int branch = 1; branch <= 2; branch++) {
            Draft part = draft;
            if (require(&part, branch == 1 ? operands[0] : make_not(graph, operands[0]), rule))
                settle_figure(part, rule, operands[branch]);
        }
        return;
    }
    figure = masks_refine(graph, figure);
    draft.variant.preferences.capacity = 0; // other drafts share the list so far
    LIST_PUSH(graph->arena, draft.variant.preferences, figure);
    prefer(draft, rule + 1);
}

static void prefer(Draft draft, int from) {
    int rule = next_rule(&draft, RULE_PREFER, from);
    if (rule >= 0)
        settle_figure(draft, rule, ask_test(&draft, rule));
    else
        levels_add_class(&draft, &draft.env.graph->plan->programs[draft.variant.set][draft.env.us]);
}

static void finish(Draft draft) {
    Graph *graph = draft.env.graph;
    draft.variant.effects = masks_refine(graph, draft.move.effects);
    for (int rule = next_rule(&draft, RULE_FORBID, 0); rule >= 0;
         rule = next_rule(&draft, RULE_FORBID, rule + 1)) {
        const Node *passes = make_not(graph, ask_test(&draft, rule));
        Bitset allows = bitset_common(rule_at(&draft, rule)->excused_by, set_of(&draft)->members);
        BITSET_EACH (allow, allows)
            if (passes != graph->yes)
                passes = make_or(graph, passes, ask_test(&draft, allow));
        if (!require(&draft, passes, rule))
            return;
        narrow_target(&draft, passes);
    }
    prefer(draft, 0);
}

static void choose(Draft draft, int rule, int index);

static void apply_rules(Draft draft, int from) {
    Graph *graph = draft.env.graph;
    for (int rule = next_rule(&draft, RULE_DO, from); rule >= 0;
         rule = next_rule(&draft, RULE_DO, rule + 1)) {
        const Node *when = ask_test(&draft, rule);
        if (node_is_zero(when))
            continue;
        if (rule_at(&draft, rule)->option < 0) {
            if (!add_effects(&draft, rule, when))
                return;
            continue;
        }
        Draft opted = draft;
        opted.variant.options |= (uint16_t)word_of(rule_at(&draft, rule)->option);
        if (rule_at(&draft, rule)->optional || require(&draft, make_not(graph, when), rule))
            apply_rules(draft, rule + 1);
        if (require(&opted, when, rule))
            choose(opted, rule, 0);
        return;
    }
    finish(draft);
}

static const Node *note_square(Draft *draft, int name, const Node *square) {
    Graph *graph = draft->env.graph;
    const Node **choices = draft->move.choices;
    choices[name] = square;
    if (name == CHOICE_ORIGIN)
        draft->move.words[WORD_MOVER] = MAKE(graph, OP_KINDS_ON, TYPE_KINDS, 0, square);
    if (name <= CHOICE_TARGET && choices[CHOICE_ORIGIN] && choices[CHOICE_TARGET])
        draft->move.words[WORD_PATH] = MAKE(graph, OP_BETWEEN, TYPE_SQUARES, 0,
                                            choices[CHOICE_ORIGIN], choices[CHOICE_TARGET]);
    return square;
}

static const Node *add_level(Draft *draft, int name, const Node *domain) {
    draft->levels[draft->level_count] = graph_variable(draft->env.graph, name, domain, true);
    return note_square(draft, name, draft->levels[draft->level_count++]);
}

// The squares that deserve a draft of their own, in which all geometry is worked out at load: the
// only one there is, or the homes of the few men that an action starts by choosing among.
static Squares likely_squares(const Draft *draft, const Node *among) {
    const Rules *rules = draft->env.graph->rules;
    if (draft->variant.action == ORDINARY)
        return BITSET_EMPTY;
    if (bitset_only(among->region) != NO_SQUARE)
        return among->region;
    Squares homes = BITSET_EMPTY;
    for (Side side = WHITE; side <= BLACK && !among->holds.empty && !draft->level_count; side++)
        WORD_EACH (kind, among->holds.kinds[side])
            homes = bitset_union(homes, bitset_common(rules->home[kind][side], among->region));
    return bitset_count(homes) <= FEW_HOMES && draft->homes_tried < FEW_HOMES ? homes
                                                                              : BITSET_EMPTY;
}

static void choose_square(Draft draft, int rule, int index, const Node *among) {
    Graph *graph = draft.env.graph;
    int name = set_of(&draft)->bodies[rule].choices.items[index].name;
    if (among->op == OP_VARIABLE && among->index <= CHOICE_TARGET && name > CHOICE_TARGET) {
        draft.variant.echoes[among->index] |= 1U << name;
        draft.move.choices[name] = among;
        choose(draft, rule, index + 1);
        return;
    }
    Squares likely = likely_squares(&draft, among);
    BITSET_EACH (square, likely) {
        Draft fixed = draft;
        const Node *bare = graph_squares(graph, bitset_of(square));
        Node known = {.op = OP_FIXED,
                      .type = TYPE_SQUARES,
                      .squares = bare->squares,
                      .content = among->holds};
        fixed.homes_tried++;
        fixed.variant.fixed[name] = (int16_t)square;
        note_square(&fixed, name, node_is_constant(among) ? bare : graph_intern(graph, &known));
        if (require(&fixed, make_meets(graph, among, bare), rule))
            choose(fixed, rule, index + 1);
    }
    among = make_except(graph, among, graph_squares(graph, likely));
    add_level(&draft, name, among);
    if (!node_is_zero(among))
        choose(draft, rule, index + 1);
}

static void choose(Draft draft, int rule, int index) {
    Graph *graph = draft.env.graph;
    const RuleBody *body = &set_of(&draft)->bodies[rule];
    if (index == body->choices.count) {
        if (add_effects(&draft, rule, graph->yes))
            apply_rules(draft, rule + 1);
        return;
    }
    int name = body->choices.items[index].name;
    const Node *among = ask(&draft, rule, body->choices.items[index].among);
    if (among->type == TYPE_SQUARES) {
        choose_square(draft, rule, index, among);
        return;
    }
    WORD_EACH (kind, among->possible) {
        Draft chosen = draft;
        chosen.variant.fixed[name] = (int16_t)kind;
        chosen.move.choices[name] = graph_number(graph, TYPE_KINDS, (int64_t)word_of(kind));
        if (require(&chosen, make_meets(graph, among, chosen.move.choices[name]), rule))
            choose(chosen, rule, index + 1);
    }
}

static bool compete(const Draft *draft, int a, int b) {
    const Graph *graph = draft->env.graph;
    const Way *ways = graph->rules->ways.items;
    return ways[a].kind == ways[b].kind || powers_are_borrowed(graph, draft->variant.set);
}

static const Reach *reach_of(const Draft *draft, int way) {
    return &draft->env.graph->plan->reaches[reach_index(way, draft->env.us)];
}

static bool overlap(const Draft *draft, int a, int b) {
    const Reach *first = reach_of(draft, a);
    const Reach *second = reach_of(draft, b);
    if (!(first->modes[MODE_MOVE] && second->modes[MODE_MOVE]) &&
        !(first->modes[MODE_TAKE] && second->modes[MODE_TAKE]))
        return false;
    BITSET_EACH (origin, draft->env.graph->rules->board.squares)
        if (bitset_meets(first->span[origin], second->span[origin]))
            return true;
    return false;
}

static const Node *unable_by(const Draft *draft, int way, int rule) {
    const MoveWords *move = &draft->move;
    Power power = {draft->variant.set, way, move->choices[CHOICE_ORIGIN],
                   move->choices[CHOICE_TARGET], move->words[WORD_VICTIM]};
    draft->env.graph->label = &rule_at(draft, rule)->label;
    return powers_ask(&draft->env, &power, rule);
}

static const Node *targets_by(const Draft *draft, int way) {
    return MAKE(draft->env.graph, OP_TARGETS, TYPE_SQUARES, reach_index(way, draft->env.us),
                draft->move.choices[CHOICE_ORIGIN], powers_prey(&draft->env, draft->variant.set));
}

// A move that two ways offer belongs to the first.
static const Node *offered_by(const Draft *draft, int way) {
    Graph *graph = draft->env.graph;
    const Node *const *choices = draft->move.choices;
    const Node *offered =
        make_and(graph,
                 make_meets(graph, choices[CHOICE_ORIGIN],
                            powers_users(&draft->env, draft->variant.set, way)),
                 make_meets(graph, choices[CHOICE_TARGET], targets_by(draft, way)));
    for (int rule = next_rule(draft, RULE_UNABLE, 0); rule >= 0;
         rule = next_rule(draft, RULE_UNABLE, rule + 1))
        offered = make_and(graph, offered, make_not(graph, unable_by(draft, way, rule)));
    return offered;
}

static bool begin_tabled(Draft *draft, int way) {
    Graph *graph = draft->env.graph;
    const Node **words = draft->move.words;
    const Node *target = add_level(draft, CHOICE_TARGET, targets_by(draft, way));
    words[WORD_TAKEN] = make_common(graph, target, graph->occupied);
    words[WORD_VICTIM] = MAKE(graph, OP_KINDS_ON, TYPE_KINDS, 0, words[WORD_TAKEN]);
    if (reach_of(draft, way)->trailing == TRAIL_NONE)
        words[WORD_PATH] = graph->no_squares;
    if (reach_of(draft, way)->trailing == TRAIL_WALKED)
        words[WORD_PATH] =
            MAKE(graph, OP_TRAIL, TYPE_SQUARES, draft->variant.set, draft->levels[0], target);
    bool possible = bitset_any(target->region);
    for (int rule = next_rule(draft, RULE_UNABLE, 0); rule >= 0 && possible;
         rule = next_rule(draft, RULE_UNABLE, rule + 1))
        possible = require(draft, make_not(graph, unable_by(draft, way, rule)), rule);
    for (int earlier = 0; earlier < way && possible; earlier++)
        if (compete(draft, earlier, way) && overlap(draft, earlier, way))
            possible = require(draft, make_not(graph, offered_by(draft, earlier)), ORDINARY);
    return possible;
}

static void begin_walked(Draft *draft) {
    Graph *graph = draft->env.graph;
    const Node **words = draft->move.words;
    add_level(draft, CHOICE_TARGET, graph->board);
    words[WORD_TAKEN] = graph_variable(graph, VARIABLE_TAKEN, graph->occupied, false);
    words[WORD_PATH] = graph_variable(graph, VARIABLE_PATH, graph->board, false);
    words[WORD_VICTIM] = MAKE(graph, OP_KINDS_ON, TYPE_KINDS, 0, words[WORD_TAKEN]);
}

static void begin_way(Draft draft, int way) {
    Graph *graph = draft.env.graph;
    draft.variant.way = draft.move.way = way;
    for (int other = 0; other < graph->rules->ways.count; other++)
        draft.variant.walked |= compete(&draft, other, way) && !reach_of(&draft, other)->plain;
    const Node *users = powers_users(&draft.env, draft.variant.set, way);
    if (node_is_zero(users))
        return;
    add_level(&draft, CHOICE_ORIGIN, users);
    if (draft.variant.walked)
        begin_walked(&draft);
    if (draft.variant.walked || begin_tabled(&draft, way))
        choose(draft, ORDINARY, 0);
}

static void begin_action(Draft draft, int action) {
    Graph *graph = draft.env.graph;
    draft.variant.action = draft.move.action = action;
    note_applied(&draft, action, graph->yes);
    if (!require(&draft, ask_test(&draft, action), action))
        return;
    if (action != ORDINARY)
        choose(draft, action, 0);
    for (int way = 0; action == ORDINARY && way < graph->rules->ways.count; way++)
        begin_way(draft, way);
}

void classes_build(Graph *graph, int set, Side side) {
    Draft draft = {
        .env = specialise_env(graph, side, side), .variant = {.set = set}, .move = {.way = -1}};
    for (int i = 0; i < MAX_CHOICES; i++)
        draft.variant.fixed[i] = -1;
    for (int word = 0; word < WORD_COUNT; word++)
        draft.move.words[word] = graph_zero(
            graph, word == WORD_MOVER || word == WORD_VICTIM ? TYPE_KINDS : TYPE_SQUARES);
    draft.move.effects =
        MAKE(graph, OP_HAND_TO, TYPE_EFFECT, 0, graph_number(graph, TYPE_SIDE, side_other(side)));
    for (int rule = next_rule(&draft, RULE_PREFER, 0); rule >= 0;
         rule = next_rule(&draft, RULE_PREFER, rule + 1))
        graph->plan->programs[set][side].preference_count++;
    for (int action = next_rule(&draft, RULE_ACTION, 0); action >= 0;
         action = next_rule(&draft, RULE_ACTION, action + 1))
        begin_action(draft, action);
    levels_rank_classes(graph, &graph->plan->programs[set][side]);
}
