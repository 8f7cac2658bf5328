// Makes a move class of a draft: each test goes to the first choice at which it can be judged,
// and becomes a mask on that choice's set.
#include "compile/compiler.h"

#include <string.h>

enum { MAX_VARIANTS = 20000, CHEAP = 8 };

// The last level that a test needs; -1 for none.
static int level_of(const Draft *draft, const Node *test) {
    int level = draft->level_count - 1;
    bool of_trip = node_needs(test, VARIABLE_TAKEN) || node_needs(test, VARIABLE_PATH);
    while (level >= 0 && !node_needs(test, draft->levels[level]->index) && !(of_trip && level == 1))
        level--;
    return level;
}

// Of two cheap tests, that something is absent is the likelier to fail.
static int rank_of(const Node *test) {
    return test->op == OP_NOT ? test->cost / 2 : test->cost;
}

static Tests cheapest_first(const Draft *draft) {
    Tests tests = {0};
    for (const Test *test = draft->tests; test; test = test->earlier) {
        LIST_PUSH(draft->env.graph->arena, tests, test);
        int place = tests.count - 1;
        for (; place > 0 && rank_of(tests.items[place - 1]->node) >= rank_of(test->node); place--)
            tests.items[place] = tests.items[place - 1];
        tests.items[place] = test;
    }
    return tests;
}

static const Node *all_of_level(const Draft *draft, const Tests *tests, int level) {
    const Node *all = draft->env.graph->yes;
    for (int i = 0; i < tests->count; i++)
        if (level_of(draft, tests->items[i]->node) == level)
            all = make_and(draft->env.graph, all, tests->items[i]->node);
    return all;
}

static const Node *sift(const Draft *draft, const Tests *tests, int level, MoveClass *class) {
    Graph *graph = draft->env.graph;
    if (level < 0 || (draft->variant.walked && level == 1))
        return masks_refine(graph, all_of_level(draft, tests, level));
    const Node *member = draft->levels[level];
    const Node *set = masks_refine(graph, member->operands[0]);
    if (set->at_most_one) {
        Sieve sieve = masks_sieve(graph, member);
        return masks_select(&sieve, set, all_of_level(draft, tests, level));
    }
    for (int i = 0; i < tests->count; i++) {
        const Test *test = tests->items[i];
        if (level_of(draft, test->node) != level)
            continue;
        graph->label = test->label;
        Sieve sieve = masks_sieve(graph, rewrite_find_variable(test->node, member->index));
        class->checks.items[i].before = set;
        const Node **selected = graph_recall(graph, test->node, set);
        if (!*selected)
            *selected = masks_select(&sieve, set, test->node);
        class->checks.items[i].after = set = *selected;
    }
    return set;
}

// Only men who could reach a square that the tests allow need be looked at.
static void narrow_origins(const Draft *draft, MoveClass *class) {
    Graph *graph = draft->env.graph;
    const Reach *reach = &graph->plan->reaches[reach_index(class->way, draft->env.us)];
    Squares useful = BITSET_EMPTY;
    Squares mobile = BITSET_EMPTY;
    BITSET_EACH (origin, class->levels[0].set->region) {
        if (bitset_any(reach->span[origin]))
            bitset_add(&mobile, origin);
        if (bitset_meets(reach->span[origin], class->levels[1].set->region))
            bitset_add(&useful, origin);
    }
    if (2 * bitset_count(useful) <= bitset_count(mobile))
        class->levels[0].set =
            make_common(graph, class->levels[0].set, graph_squares(graph, useful));
}

static bool same_squares(const MoveClass *a, const MoveClass *b) {
    if (a->action != b->action || a->way != b->way || a->guard != b->guard ||
        a->level_count != b->level_count)
        return false;
    for (int i = 0; i < a->level_count; i++)
        if (a->levels[i].choice != b->levels[i].choice || a->levels[i].set != b->levels[i].set)
            return false;
    return true;
}

// A class with a node made since the last class was added cannot have the squares of any before.
static bool has_new_squares(const Draft *draft, const MoveClass *class) {
    const Graph *graph = draft->env.graph;
    bool found = class->guard->id >= graph->nodes_in_classes;
    for (int i = 0; i < draft->level_count; i++)
        found |= class->levels[i].set->id >= graph->nodes_in_classes;
    return found;
}

// Negative if the first is preferred. A figure known only in play counts as zero.
static int compare_figures(const Variant *a, const Variant *b) {
    for (int i = 0; i < a->preferences.count; i++) {
        const Node *first = a->preferences.items[i];
        const Node *second = b->preferences.items[i];
        int64_t lead = (node_is_constant(first) ? first->number : 0) -
                       (node_is_constant(second) ? second->number : 0);
        if (lead)
            return lead > 0 ? -1 : 1;
    }
    return 0;
}

static const Variant *first_variant(const Graph *graph, const MoveClass *class) {
    return &graph->plan->variants.items[class->variants.items[0]];
}

static bool figures_are_fixed(const Graph *graph, const Program *program) {
    for (int i = 0; i < program->classes.count; i++) {
        const MoveClass *class = &program->classes.items[i];
        for (int j = 0; j < class->variants.count * program->preference_count; j++) {
            const Variant *variant =
                &graph->plan->variants.items[class->variants.items[j / program->preference_count]];
            if (!node_is_constant(variant->preferences.items[j % program->preference_count]))
                return false;
        }
    }
    return true;
}

// If every figure is known at load, the classes stand in tiers, and the first with a move wins.
void levels_rank_classes(Graph *graph, Program *program) {
    if (!program->preference_count || !figures_are_fixed(graph, program))
        return;
    MoveClass *classes = program->classes.items;
    for (int i = 1; i < program->classes.count; i++) {
        MoveClass class = classes[i];
        int place = i;
        for (; place > 0 && compare_figures(first_variant(graph, &class),
                                            first_variant(graph, &classes[place - 1])) < 0;
             place--)
            classes[place] = classes[place - 1];
        graph_spend(graph, i - place);
        classes[place] = class;
    }
    for (int i = 1; i < program->classes.count; i++)
        classes[i].starts_tier = compare_figures(first_variant(graph, &classes[i - 1]),
                                                 first_variant(graph, &classes[i])) != 0;
    program->preference_count = 0;
    program->tiered = true;
}

static int add_variant(const Draft *draft) {
    Graph *graph = draft->env.graph;
    Variant variant = draft->variant;
    graph->label = &graph->rules->rules.items[variant.action].label;
    if (graph->plan->variants.count == MAX_VARIANTS)
        graph_give_up(graph, "sorts of move", MAX_VARIANTS);
    variant.applied = draft->move.applied;
    for (int word = 0; word < WORD_COUNT; word++)
        variant.words[word] = draft->move.words[word];
    LIST_PUSH(graph->arena, graph->plan->variants, variant);
    return graph->plan->variants.count - 1;
}

// Moves the newest class up beside the last that has the same mask.
static void join_band(Program *program) {
    MoveClass *classes = program->classes.items;
    int last = program->classes.count - 1;
    MoveClass class = classes[last];
    int place = last;
    while (class.sweep && place > 0 && !plan_same_band(&classes[place - 1], &class))
        place--;
    if (place == 0)
        return;
    memmove(&classes[place + 1], &classes[place], sizeof class * (size_t)(last - place));
    classes[place] = class;
}

// The pool in which a guard needs some kind, or NULL. If it is empty, the other kinds fail too.
static const Node *pool_asked(const Node *guard) {
    if (guard->op == OP_AND) {
        const Node *first = pool_asked(guard->operands[0]);
        return first ? first : pool_asked(guard->operands[1]);
    }
    const Node *set = guard->op == OP_ANY ? guard->operands[0] : guard;
    bool asks = set->op == OP_COMMON && set->operands[0]->op == OP_POOL_KINDS;
    return asks && guard->op == OP_ANY ? set->operands[0] : NULL;
}

// An earlier class that can serve for this one too, or NULL.
static MoveClass *find_twin(const Draft *draft, Program *program, const MoveClass *class) {
    const Graph *graph = draft->env.graph;
    if (has_new_squares(draft, class))
        return NULL;
    for (int i = program->classes.count - 1;
         i >= 0 && program->classes.items[i].action == class->action; i--) {
        MoveClass *earlier = &program->classes.items[i];
        if (same_squares(earlier, class) &&
            compare_figures(first_variant(graph, earlier), &draft->variant) == 0)
            return earlier;
    }
    return NULL;
}

void levels_add_class(const Draft *draft, Program *program) {
    Arena *arena = draft->env.graph->arena;
    Tests tests = cheapest_first(draft);
    MoveClass class = {.action = draft->variant.action,
                       .way = draft->variant.way,
                       .walked = draft->variant.walked,
                       .level_count = draft->level_count};
    for (int i = 0; i < tests.count; i++) {
        const Test *test = tests.items[i];
        Check check = {
            .label = test->label, .test = test->node, .level = level_of(draft, test->node)};
        LIST_PUSH(arena, class.checks, check);
    }
    class.guard = sift(draft, &tests, -1, &class);
    for (int i = 0; i < draft->level_count; i++) {
        class.levels[i] = (Level){draft->levels[i]->index, sift(draft, &tests, i, &class),
                                  draft->levels[i]->operands[0]};
        if (node_is_zero(class.levels[i].set))
            return;
    }
    // As a guard, one failure can spare the classes that follow and have the same men.
    const Node *men =
        class.action != ORDINARY && class.level_count > 1 ? class.levels[0].set : NULL;
    while (men && men->cost > CHEAP && men->op == OP_EXCEPT)
        men = men->operands[0];
    if (men && men->cost <= CHEAP)
        class.guard = make_and(draft->env.graph, make_any(draft->env.graph, men), class.guard);
    const Node *pool = pool_asked(class.guard);
    if (pool)
        class.guard = make_and(draft->env.graph, make_any(draft->env.graph, pool), class.guard);
    bool tabled = class.action == ORDINARY && !class.walked && class.level_count >= 2;
    if (tabled)
        narrow_origins(draft, &class);
    int variant = add_variant(draft);
    MoveClass *twin = find_twin(draft, program, &class);
    if (twin) {
        LIST_PUSH(arena, twin->variants, variant);
        return;
    }
    draft->env.graph->nodes_in_classes = draft->env.graph->plan->node_count;
    if (tabled && class.level_count == 2) {
        Tests of_target = {0};
        for (int i = 0; i < tests.count; i++)
            if (level_of(draft, tests.items[i]->node) == 1)
                LIST_PUSH(arena, of_target, tests.items[i]);
        int last = program->classes.count - 1;
        class.sweep =
            sweeps_plan(draft, &of_target, last < 0 ? NULL : program->classes.items[last].sweep);
    }
    LIST_PUSH(arena, class.variants, variant);
    LIST_PUSH(arena, program->classes, class);
    join_band(program);
}
