// Folds `unable`, `moves-as` and `may-take` into sets, so that attack is only a matter of tables.
#include "compile/compiler.h"

static int next_rule(const Graph *graph, int set, RuleKind kind, int from) {
    return rule_set_next(graph->rules, graph->rules->sets.items[set], kind, from);
}

bool powers_are_borrowed(const Graph *graph, int set) {
    return next_rule(graph, set, RULE_MOVES_AS, 0) >= 0;
}

const Node *powers_ask(const Env *env, const Power *power, int rule) {
    Graph *graph = env->graph;
    MoveWords move = {.action = ORDINARY, .way = power->way};
    move.choices[CHOICE_ORIGIN] = power->origin;
    move.choices[CHOICE_TARGET] = power->target;
    move.words[WORD_MOVER] =
        power->origin ? MAKE(graph, OP_KINDS_ON, TYPE_KINDS, 0, power->origin) : NULL;
    move.words[WORD_VICTIM] = power->victim;
    Env inner = *env;
    inner.move = &move;
    inner.move_level = env->level;
    inner.judging = JUDGING_NOTHING;
    return specialise(&inner, graph->rules->sets.items[power->set]->bodies[rule].test, NULL);
}

const Node *powers_prey(const Env *env, int set) {
    Graph *graph = env->graph;
    const Node *prey = graph_men_of(graph, side_other(env->us), ~UINT64_C(0));
    for (int rule = next_rule(graph, set, RULE_MAY_TAKE, 0); rule >= 0;
         rule = next_rule(graph, set, RULE_MAY_TAKE, rule + 1))
        prey = make_union(
            graph, prey,
            make_common(graph, graph->occupied, powers_ask(env, &(Power){.set = set}, rule)));
    return prey;
}

static const Node *those_who(const Node *member, const Node *test, Graph *graph) {
    Sieve sieve = masks_sieve(graph, member);
    return masks_select(&sieve, member->operands[0], test);
}

static const Node *owners_of_way(const Env *env, int set, int way) {
    Graph *graph = env->graph;
    uint64_t kind = word_of(graph->rules->ways.items[way].kind);
    if (!powers_are_borrowed(graph, set))
        return graph_men_of(graph, env->us, kind);
    Env inner = *env;
    Power power = {.set = set,
                   .way = way,
                   .origin = specialise_bind(&inner, graph_men_of(graph, env->us, ~UINT64_C(0)))};
    const Node *kinds = graph_zero(graph, TYPE_KINDS);
    for (int rule = next_rule(graph, set, RULE_MOVES_AS, 0); rule >= 0;
         rule = next_rule(graph, set, RULE_MOVES_AS, rule + 1))
        kinds = make_union(graph, kinds, powers_ask(&inner, &power, rule));
    return those_who(power.origin,
                     make_meets(graph, kinds, graph_number(graph, TYPE_KINDS, (int64_t)kind)),
                     graph);
}

const Node *powers_users(const Env *env, int set, int way) {
    const Expr *from = env->graph->rules->ways.items[way].from;
    const Node *owners = owners_of_way(env, set, way);
    return from ? make_common(env->graph, owners, specialise(env, from, NULL)) : owners;
}

// What the rules leave of one way's attack.
typedef struct Menace {
    const Node *idle;    // men of its kind who cannot use it
    const Node *able;    // the men who can
    const Node *squares; // those asked about that it may bear on
    const Node *origin, *target;
    const Node *struck; // a test of both, for what is left
} Menace;

static Menace menace_of(const Env *env, int set, int way, const Node *squares) {
    Graph *graph = env->graph;
    const Expr *from = graph->rules->ways.items[way].from;
    const Node *owners = owners_of_way(env, set, way);
    Env inner = *env;
    Power power = {.set = set, .way = way, .origin = specialise_bind(&inner, owners)};
    power.target = specialise_bind(&inner, squares);
    power.victim = MAKE(graph, OP_KINDS_ON, TYPE_KINDS, 0, power.target);
    const Node *tests[] = {graph->no, graph->no, graph->no}; // of the man, the square, both
    // A fixed `from` is in the way's tables already.
    if (from && from->reads & READS_POSITION)
        tests[0] = make_not(graph, make_meets(graph, power.origin, specialise(env, from, NULL)));
    for (int rule = next_rule(graph, set, RULE_UNABLE, 0); rule >= 0;
         rule = next_rule(graph, set, RULE_UNABLE, rule + 1)) {
        const Node *test = powers_ask(&inner, &power, rule);
        int about = !node_needs(test, power.target->index)   ? 0
                    : !node_needs(test, power.origin->index) ? 1
                                                             : 2;
        tests[about] = make_or(graph, tests[about], test);
    }
    const Node *idle = those_who(power.origin, tests[0], graph);
    return (Menace){idle,
                    make_except(graph, owners, idle),
                    those_who(power.target, make_not(graph, tests[1]), graph),
                    power.origin,
                    power.target,
                    tests[2]};
}

static const Node *attack_of(Graph *graph, int op, Group group, const Node *men,
                             const Node *squares) {
    if (node_is_zero(men) || node_is_zero(squares))
        return graph->no_squares;
    return MAKE(graph, op, TYPE_SQUARES, graph_group(graph, group), men, squares, graph->occupied);
}

static const Node *attack_of_one_way(Graph *graph, int op, Group group, const Node *men,
                                     const Menace *menace) {
    men = make_common(graph, men, menace->able);
    if (node_is_zero(menace->struck))
        return attack_of(graph, op, group, men, menace->squares);
    const Node *reached = MAKE(graph, OP_WHERE, TYPE_SQUARES, menace->target->index,
                               attack_of(graph, OP_COVERED, group, menace->origin, menace->squares),
                               make_not(graph, menace->struck));
    return op == OP_COVERED
               ? MAKE(graph, OP_GATHER, TYPE_SQUARES, menace->origin->index, men, reached)
               : MAKE(graph, OP_WHERE, TYPE_SQUARES, menace->origin->index, men,
                      make_any(graph, reached));
}

// Ways are asked together when they bear on the same squares and each kind's ways idle together.
static const Node *attack_by_side(const Env *env, int op, int set, const Node *men,
                                  const Node *squares) {
    Graph *graph = env->graph;
    const Rules *rules = graph->rules;
    const Node *idle_by_kind[MAX_KINDS] = {0};
    const Node *idle = graph->no_squares;
    const Node *result = graph->no_squares;
    Group together = {env->us, BITSET_EMPTY, false};
    for (int way = 0; way < rules->ways.count; way++) {
        int kind = rules->ways.items[way].kind;
        bool borrowed = powers_are_borrowed(graph, set);
        if (!graph->plan->reaches[reach_index(way, env->us)].modes[MODE_TAKE] ||
            (!borrowed && !(men->holds.kinds[env->us] & word_of(kind))))
            continue;
        Menace menace = menace_of(env, set, way, squares);
        if (borrowed || menace.squares != squares || !node_is_zero(menace.struck) ||
            (idle_by_kind[kind] && idle_by_kind[kind] != menace.idle)) {
            Group alone = {env->us, bitset_of(way), true};
            result = make_union(graph, result, attack_of_one_way(graph, op, alone, men, &menace));
            continue;
        }
        idle_by_kind[kind] = menace.idle;
        idle = make_union(graph, idle, menace.idle);
        bitset_add(&together.ways, way);
    }
    if (!bitset_any(together.ways))
        return result;
    return make_union(graph, attack_of(graph, op, together, make_except(graph, men, idle), squares),
                      result);
}

static const Node *attack_anew(const Env *env, const Expr *expr, const Node *first,
                               const Node *second) {
    Graph *graph = env->graph;
    bool of_men = expr->op == OP_ATTACKING;
    const Node *squares = of_men ? second : first;
    const Node *result = graph->no_squares;
    for (Side side = WHITE; side <= BLACK && !node_is_zero(squares); side++) {
        const Node *men =
            make_common(graph, of_men ? first : second, graph_men_of(graph, side, ~UINT64_C(0)));
        if (node_is_zero(men))
            continue;
        bool tabled = true;
        for (int way = 0; way < graph->rules->ways.count; way++)
            tabled &= graph->plan->reaches[reach_index(way, side)].plain;
        Env seated = *env;
        seated.us = side;
        result = make_union(graph, result,
                            tabled ? attack_by_side(&seated, of_men ? OP_ATTACKERS : OP_COVERED,
                                                    expr->index, men, squares)
                                   : MAKE(graph, (int)expr->op, TYPE_SQUARES, expr->index,
                                          of_men ? men : squares, of_men ? squares : men));
    }
    return result;
}

// Every class of a game asks after the same few attacks.
const Node *powers_attack(const Env *env, const Expr *expr, const Node *first, const Node *second) {
    Graph *graph = env->graph;
    Node question = {.op = (int)expr->op,
                     .type = TYPE_NOTHING,
                     .index = expr->index,
                     .number = env->next_variable * (NOBODY + 1) + (int)env->turn,
                     .operands = {first, second}};
    const Node **known = graph_recall(graph, graph_intern(graph, &question), NULL);
    if (!*known)
        *known = attack_anew(env, expr, first, second);
    return *known;
}
