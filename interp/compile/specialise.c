// Turns a checked expression into the graph, for one side and what is known of one move.
#include "compile/compiler.h"

static const Node *convert(const Env *env, const Expr *expr);

Env specialise_env(Graph *graph, Side us, Side turn) {
    return (Env){.graph = graph, .us = us, .turn = turn, .next_variable = VARIABLE_FIRST_LOOP};
}

const Node *specialise_bind(Env *env, const Node *domain) {
    if (env->next_variable == VARIABLE_FIRST_CARE)
        graph_give_up(env->graph, "loops inside one another",
                      VARIABLE_FIRST_CARE - VARIABLE_FIRST_LOOP);
    return graph_variable(env->graph, env->next_variable++, domain, true);
}

const Node *specialise(const Env *env, const Expr *expr, const Label *label) {
    Bound slots[MAX_VARIABLES + 1];
    Env own = *env;
    own.slots = slots;
    env->graph->label = label ? label : env->graph->label;
    return convert(&own, expr);
}

const Node *specialise_forecast(Graph *graph, const Forecast *forecast, Side us) {
    Bound slots[MAX_VARIABLES + 1];
    Env env = specialise_env(graph, us, NOBODY);
    env.slots = slots;
    env.has_bindings = true;
    graph->label = forecast->label;
    for (int slot = 0; slot < forecast->slot_count; slot++) {
        Type type = forecast->slot_types[slot];
        const Node *domain = type == TYPE_SQUARES ? graph->board
                             : type == TYPE_KINDS
                                 ? graph_number(graph, type, (int64_t)rules_all_kinds(graph->rules))
                                 : graph_zero(graph, type);
        slots[slot] = (Bound){graph_variable(graph, env.next_variable++, domain, false), 0};
    }
    return convert(&env, forecast->best);
}

static const Node *operand(const Env *env, const Expr *expr, int index) {
    return convert(env, expr->operands[index]);
}

static const Node *strictly(const Env *env, const Expr *expr) {
    Recipe recipe = {.op = (int)expr->op, .type = expr->type, .index = expr->index};
    for (int i = 0; i < MAX_OPERANDS && expr->operands[i]; i++)
        recipe.operands[i] = operand(env, expr, i);
    return graph_cook(env->graph, &recipe);
}

static const Node *is_side(Graph *graph, const Node *side, Side which) {
    return MAKE(graph, OP_EQUAL, TYPE_TRUTH, 0, side, graph_number(graph, TYPE_SIDE, which));
}

typedef const Node *ForSide(const Env *env, const Expr *expr, Side side);

// Every side is known at load: a side found only in play picks among what is made for each.
static const Node *by_side(const Env *env, const Expr *expr, const Node *side, ForSide *make) {
    Graph *graph = env->graph;
    if (node_is_constant(side))
        return make(env, expr, (Side)side->number);
    if (side->op == OP_IF) {
        const Node *then = by_side(env, expr, side->operands[1], make);
        return make_if(graph, side->operands[0], then, by_side(env, expr, side->operands[2], make));
    }
    const Node *rest = make(env, expr, BLACK);
    if (side->op != OP_TURN)
        rest = make_if(graph, is_side(graph, side, BLACK), rest, make(env, expr, NOBODY));
    return make_if(graph, is_side(graph, side, WHITE), make(env, expr, WHITE), rest);
}

static const Node *seated(const Env *env, const Expr *expr, Side side) {
    Env inner = *env;
    inner.us = side;
    return operand(&inner, expr, 1);
}

static const Node *men_of_side(const Env *env, const Expr *expr, Side side) {
    (void)expr;
    return graph_men_of(env->graph, side, ~UINT64_C(0));
}

static const Node *opponent(const Env *env, const Expr *expr, Side side) {
    return graph_number(env->graph, expr->type, side_other(side));
}

static const Node *owner_of(Graph *graph, const Node *square) {
    const Node *nobody = graph_number(graph, TYPE_SIDE, NOBODY);
    const Node *owner = nobody;
    for (Side side = WHITE; side <= BLACK; side++)
        owner = make_if(graph, make_meets(graph, square, graph_men_of(graph, side, ~UINT64_C(0))),
                        graph_number(graph, TYPE_SIDE, side), owner);
    if (square->at_most_one)
        return owner;
    const Node *single =
        MAKE(graph, OP_EQUAL, TYPE_TRUTH, 0, MAKE(graph, OP_COUNT, TYPE_NUMBER, 0, square),
             graph_number(graph, TYPE_NUMBER, 1));
    return make_if(graph, single, owner, nobody);
}

static const Node *lazily(const Env *env, const Expr *expr) {
    Graph *graph = env->graph;
    const Node *test = operand(env, expr, 0);
    if (expr->op == OP_IF) {
        if (node_is_constant(test))
            return operand(env, expr, test->number ? 1 : 2);
        const Node *then = operand(env, expr, 1);
        return make_if(graph, test, then, operand(env, expr, 2));
    }
    if (test == (expr->op == OP_AND ? graph->no : graph->yes))
        return test;
    return MAKE(graph, (int)expr->op, TYPE_TRUTH, 0, test, operand(env, expr, 1));
}

static const Node *binder(const Env *env, const Expr *expr) {
    const Node *value = operand(env, expr, 0);
    if (expr->op != OP_LET && node_is_zero(value))
        return graph_zero(env->graph, expr->type);
    Env inner = *env;
    inner.has_bindings = true;
    const Node *bound = expr->op == OP_LET ? value : specialise_bind(&inner, value);
    env->slots[expr->index] = (Bound){bound, env->level};
    const Node *body = operand(&inner, expr, 1);
    return expr->op == OP_LET
               ? body
               : MAKE(env->graph, (int)expr->op, expr->type, bound->index, value, body);
}

static const Node *ask_tried_move(const Env *env, const Expr *expr) {
    Graph *graph = env->graph;
    bool action =
        expr->op == OP_IS_RULE && graph->rules->rules.items[expr->index].kind == RULE_ACTION;
    if (action && env->move->action >= 0)
        return env->move->action == expr->index ? graph->yes : graph->no;
    if (expr->op == OP_IS_RULE)
        bitset_add(&graph->plan->asked_rules, expr->index);
    else if (expr->op != OP_CHOICE && expr->op != OP_IS_WAY)
        graph->plan->asked_words |= 1U << (expr->op - OP_MOVER);
    return simplify_form(graph, &(Node){.op = (int)expr->op,
                                        .type = expr->type,
                                        .index = expr->index,
                                        .squares = expr->squares});
}

static const Node *move_word(const Env *env, const Expr *expr) {
    const MoveWords *move = env->move;
    if (move->tried)
        return ask_tried_move(env, expr);
    switch (expr->op) {
    case OP_CHOICE:
        return move->choices[expr->index];
    case OP_IS_WAY:
        return move->way >= 0 && bitset_has(expr->squares, move->way) ? env->graph->yes : NULL;
    case OP_IS_RULE:
        return move->applied[expr->index];
    default:
        return move->words[expr->op - OP_MOVER];
    }
}

static Env one_further(const Env *env, Side turn) {
    Env inner = *env;
    inner.level++;
    inner.turn = turn;
    inner.judging = JUDGING_NOTHING;
    return inner;
}

// What is asked of the position after a move is mostly the same for every move.
static const Node *convert_once(const Env *env, const Expr *body) {
    if (env->has_bindings || body->reads & READS_MOVE)
        return convert(env, body);
    Graph *graph = env->graph;
    const Node *name = graph_number(graph, TYPE_LAYOUT, (int64_t)(intptr_t)body);
    const Node *seat = graph_number(graph, TYPE_NUMBER,
                                    (env->next_variable * 4 + (int)env->us) * 4 + (int)env->turn);
    const Node **known = graph_recall(graph, name, seat);
    if (!*known)
        *known = convert(env, body);
    return *known;
}

static const Node *after_effects(const Env *env, const Node *effects, const Expr *body) {
    Env inner = one_further(env, imagine_turn(env->graph, effects, env->turn));
    return imagine(env->graph, effects, convert_once(&inner, body));
}

static const Node *after(const Env *env, const Expr *expr) {
    if (!env->move->tried)
        return after_effects(env, env->move->effects, expr->operands[0]);
    Env inner = one_further(env, env->graph->rules->keeps_turns ? NOBODY : side_other(env->turn));
    return MAKE(env->graph, OP_PLAYED, expr->type, 0, operand(&inner, expr, 0));
}

static const Node *test_of_tried(const Env *env, const Expr *test, Side side, int action) {
    MoveWords move = {.tried = true, .action = action};
    Env inner = one_further(env, side);
    inner.us = side;
    inner.move = &move;
    inner.move_level = inner.level;
    return convert(&inner, test);
}

static const Node *can(const Env *env, const Expr *expr, Side side) {
    Graph *graph = env->graph;
    if (side == NOBODY)
        return graph->no;
    const Node *test = test_of_tried(env, expr->operands[1], side, -1);
    // An end is judged just after the moves were listed; and with none, nothing is left to halt.
    if (env->judging && expr->index == 0 && side == env->turn && test == graph->yes)
        return env->judging >= JUDGING_USUAL ? graph->yes
                                             : MAKE(graph, OP_HAS_MOVE, TYPE_TRUTH, 0, NULL);
    Node form = {
        .op = OP_CAN, .type = TYPE_TRUTH, .index = expr->index, .number = side, .operands = {test}};
    const RuleSet *set = graph->rules->sets.items[expr->index];
    for (int action = rule_set_next(graph->rules, set, RULE_ACTION, 0); action >= 0;
         action = rule_set_next(graph->rules, set, RULE_ACTION, action + 1))
        if (node_is_constant(test) ||
            !node_is_zero(test_of_tried(env, expr->operands[1], side, action)))
            bitset_add(&form.squares, action);
    return simplify_form(graph, &form);
}

static const Node *best(const Env *env, const Expr *expr) {
    if (env->us == NOBODY)
        return graph_zero(env->graph, TYPE_NUMBER);
    Env inner = one_further(env, NOBODY);
    Node form = {.op = OP_BEST,
                 .type = TYPE_NUMBER,
                 .index = expr->index,
                 .number = 2 * expr->number + env->us};
    for (Side side = WHITE; side <= BLACK; side++)
        form.operands[side] = test_of_tried(env, expr->operands[1], side, -1);
    form.operands[2] = operand(&inner, expr, 0);
    form.operands[3] = operand(&inner, expr, 2);
    return simplify_form(env->graph, &form);
}

// Moves and perft have no past and no clock.
static const Node *of_history(const Env *env, const Expr *expr) {
    Graph *graph = env->graph;
    bool timeless = env->judging == JUDGING_HALT ||
                    (env->judging == JUDGING_USUAL && expr->op == OP_OUT_OF_TIME);
    if (expr->op != OP_THROUGHOUT)
        return timeless ? graph_number(graph, expr->type, expr->op == OP_REPEATS)
                        : strictly(env, expr);
    Env inner = one_further(env, NOBODY);
    return timeless ? operand(env, expr, 0)
                    : MAKE(graph, OP_THROUGHOUT, TYPE_TRUTH, 0, operand(&inner, expr, 0));
}

static const Node *convert_ahead(const Env *env, const Expr *expr) {
    switch (expr->op) {
    case OP_AFTER:
        return after(env, expr);
    case OP_SUPPOSING:
        return after_effects(env, operand(env, expr, 0), expr->operands[1]);
    case OP_CAN:
        return by_side(env, expr, operand(env, expr, 0), can);
    case OP_BEST:
        return best(env, expr);
    default:
        return of_history(env, expr);
    }
}

static const Node *convert(const Env *env, const Expr *expr) {
    Graph *graph = env->graph;
    graph_spend(graph, 1);
    if (op_binds((int)expr->op))
        return binder(env, expr);
    if (expr->op >= OP_CHOICE && expr->op <= OP_IS_RULE) {
        const Node *word = move_word(env, expr);
        return word ? make_outer(graph, env->level - env->move_level, word)
                    : graph_zero(graph, expr->type);
    }
    if (expr->op >= OP_AFTER && expr->op < OP_SEQUENCE)
        return convert_ahead(env, expr);
    switch (expr->op) {
    case OP_CONSTANT:
        return expr->type == TYPE_SQUARES ? graph_squares(graph, expr->squares)
                                          : graph_number(graph, expr->type, expr->number);
    case OP_VARIABLE:
        return make_outer(graph, env->level - env->slots[expr->index].level,
                          env->slots[expr->index].node);
    case OP_US:
        return graph_number(graph, TYPE_SIDE, env->us);
    case OP_TURN:
        return env->turn == NOBODY ? strictly(env, expr)
                                   : graph_number(graph, TYPE_SIDE, env->turn);
    case OP_SEAT:
        return by_side(env, expr, operand(env, expr, 0), seated);
    case OP_OPPONENT:
        return by_side(env, expr, operand(env, expr, 0), opponent);
    case OP_MEN_OF_SIDE:
        return by_side(env, expr, operand(env, expr, 0), men_of_side);
    case OP_IF:
    case OP_AND:
    case OP_OR:
        return lazily(env, expr);
    case OP_OCCUPIED:
        return graph->occupied;
    case OP_OWNER:
        return owner_of(graph, operand(env, expr, 0));
    case OP_ATTACKING:
    case OP_ATTACKED: {
        const Node *first = operand(env, expr, 0);
        return powers_attack(env, expr, first, operand(env, expr, 1));
    }
    case OP_HAND_TO:
        return MAKE(graph, OP_HAND_TO, TYPE_EFFECT, 0,
                    graph_number(graph, TYPE_SIDE, env->us == BLACK));
    default:
        return strictly(env, expr);
    }
}
