// Compiles a whole game.
#include "compile/compiler.h"

static const Node *compile(const Env *env, const Expr *expr, const Label *label) {
    return masks_refine(env->graph, specialise(env, expr, label));
}

static void compile_ends(Graph *graph, Side actor, Side turn) {
    const Rules *rules = graph->rules;
    Verdicts *verdicts = &graph->plan->verdicts[actor][turn];
    verdicts->when = ARENA_ARRAY(graph->arena, const Node *, rules->ends.count);
    verdicts->winner = ARENA_ARRAY(graph->arena, const Node *, rules->ends.count);
    verdicts->halted = verdicts->ended = graph->no;
    Env env = specialise_env(graph, actor, turn);
    for (int i = 0; i < rules->ends.count; i++) {
        const End *end = &rules->ends.items[i];
        env.judging = JUDGING_OUTCOME;
        verdicts->when[i] = end->secret ? graph->no : compile(&env, end->when, &end->label);
        verdicts->winner[i] = end->secret ? graph_number(graph, TYPE_SIDE, NOBODY)
                                          : compile(&env, end->winner, &end->label);
        env.judging = JUDGING_USUAL;
        if (!end->secret)
            verdicts->ended =
                make_or(graph, verdicts->ended, compile(&env, end->when, &end->label));
        env.judging = JUDGING_HALT;
        if (!end->advisory && !end->secret)
            verdicts->halted =
                make_or(graph, verdicts->halted, compile(&env, end->when, &end->label));
    }
}

static void compile_matters(Graph *graph, int cell, Side turn) {
    const Rules *rules = graph->rules;
    const State *state = &rules->states.items[rules->cells.items[cell].state];
    Env env =
        specialise_env(graph, state->scope == PER_SIDE ? (Side)(cell - state->cell) : turn, turn);
    if (state->matters)
        graph->plan->matters[cell][turn] = compile(&env, state->matters, &state->label);
}

static void compile_mark(Graph *graph, int index, Side mover) {
    const NotationRule *entry = &graph->rules->notation.items[index];
    const Expr *test = entry->mark ? entry->when : NULL;
    bool of_set = test && test->op == OP_ANY;
    test = of_set ? test->operands[0] : test;
    if (!test || test->op != OP_AFTER || test->operands[0]->reads & READS_MOVE)
        return;
    Env env = specialise_env(graph, mover, graph->rules->keeps_turns ? NOBODY : side_other(mover));
    const Node *value = specialise(&env, test->operands[0], &entry->label);
    graph->plan->marks[index][mover] = masks_refine(graph, of_set ? make_any(graph, value) : value);
}

// Only now is it known which words the tests of tried moves ask for.
static void finish_words(Graph *graph, Variant *variant) {
    const Plan *plan = graph->plan;
    for (int word = 0; word < WORD_COUNT; word++)
        variant->words[word] =
            plan->asked_words >> word & 1 ? masks_refine(graph, variant->words[word]) : NULL;
    const Node **applied = ARENA_ARRAY(graph->arena, const Node *, graph->rules->rules.count);
    BITSET_EACH (rule, plan->asked_rules)
        applied[rule] = variant->applied[rule] ? masks_refine(graph, variant->applied[rule]) : NULL;
    variant->applied = applied;
}

static void compile_game(Graph *graph) {
    const Rules *rules = graph->rules;
    graph_start(graph);
    for (int way = 0; way < rules->ways.count; way++)
        reach_build(graph, way);
    for (Side side = WHITE; side <= BLACK; side++) {
        for (int set = 0; set < rules->sets.count; set++)
            if (rules->sets.items[set]->makes_moves)
                classes_build(graph, set, side);
        for (Side turn = WHITE; turn <= BLACK; turn++)
            compile_ends(graph, side, turn);
        for (int cell = 0; cell < rules->cells.count; cell++)
            compile_matters(graph, cell, side);
        for (int i = 0; i < rules->notation.count; i++)
            compile_mark(graph, i, side);
        for (int i = 0; i < rules->forecasts.count; i++)
            graph->plan->forecasts[i][side] =
                masks_refine(graph, specialise_forecast(graph, &rules->forecasts.items[i], side));
    }
    for (int i = 0; i < graph->plan->variants.count; i++)
        finish_words(graph, &graph->plan->variants.items[i]);
    memo_assign(graph);
}

// Takes over the arena's escape, as only here is it known which rule used up the memory.
static bool compile_within_limits(Graph *graph) {
    if (setjmp(graph->escape) != 0)
        return false;
    jmp_buf no_memory;
    if (setjmp(no_memory) != 0)
        graph_give_up(graph, "MiB to load", MAX_GAME_BYTES >> 20);
    graph->arena->escape = &no_memory;
    compile_game(graph);
    return true;
}

const Plan *plan_compile(Arena *arena, const Rules *rules, Diagnostics *diagnostics) {
    Plan *plan = ARENA_NEW(arena, Plan);
    plan->rules = rules;
    plan->reaches = ARENA_ARRAY(arena, Reach, 2 * rules->ways.count);
    plan->programs = arena_alloc(arena, sizeof *plan->programs * (size_t)rules->sets.count);
    plan->matters = arena_alloc(arena, sizeof(const Node *[2]) * (size_t)rules->cells.count);
    plan->forecasts = arena_alloc(arena, sizeof(const Node *[2]) * (size_t)rules->forecasts.count);
    plan->marks = arena_alloc(arena, sizeof(const Node *[2]) * (size_t)rules->notation.count);
    Graph *graph = ARENA_NEW(arena, Graph);
    graph->arena = arena;
    graph->rules = rules;
    graph->plan = plan;
    graph->diagnostics = diagnostics;
    graph->label = &rules->rules.items[ORDINARY].label;
    jmp_buf *escape = arena->escape;
    bool compiled = compile_within_limits(graph);
    arena->escape = escape;
    return compiled ? plan : NULL;
}
