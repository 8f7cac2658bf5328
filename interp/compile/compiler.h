// What the files of the compiler share. Nothing outside compile/ includes this.
#pragma once

#include "compile/plan.h"
#include "lang/geometry.h"

// What a pair of nodes was found to give, so that no rewrite walks the graph as a tree.
typedef struct Recalled {
    const Node *first, *second, *result;
    struct Recalled *next;
} Recalled;

// All that it takes to ask for most nodes, and far smaller than one.
typedef struct Recipe {
    int op;
    Type type;
    int index, number;
    const Node *operands[MAX_OPERANDS];
} Recipe;

// A recent answer of graph_cook. The classes of a game ask it the same things again and again.
typedef struct Made {
    Recipe recipe;
    const Node *result;
} Made;

enum { MADE_SLOTS = 1 << 12 };

struct Graph {
    Arena *arena;
    const Rules *rules;
    Plan *plan;
    Diagnostics *diagnostics;
    jmp_buf escape;
    const Label *label; // the rule being compiled
    int64_t work;
    int detours; // listed so far, for all ways
    Content anything;
    Squares neighbourly; // those that are next to any other
    const Node *board, *occupied, *no_squares, *nothing, *yes, *no;
    uint64_t sample[NOBODY + 1][MAX_KINDS], sample_empty; // see Node.sampled
    const Node *small[TYPE_NOTHING + 1][NOBODY + 1];      // the commonest constants, by type
    Made made[MADE_SLOTS];
    // Two hash tables, which grow with what they hold. Their sizes are powers of two.
    Node **buckets;
    Recalled **recalled;
    int bucket_count, recalled_bucket_count, recalled_count;
    int nodes_in_classes; // no class so far has a node with this id or a higher
};

// graph.c
void graph_start(Graph *graph);
// Reports that the rule in hand passes a limit, and leaves the compiler.
_Noreturn void graph_give_up(Graph *graph, const char *what, int limit);
const Node *graph_intern(Graph *graph, const Node *form);   // as it is, with no simplifying
const Node *graph_cook(Graph *graph, const Recipe *recipe); // in its simplest form
// The node's own operation, on other operands.
const Node *graph_remake(Graph *graph, const Node *node, const Node *const operands[MAX_OPERANDS]);
// The place for what is known of this pair; it holds NULL at first.
const Node **graph_recall(Graph *graph, const Node *first, const Node *second);
const Node *graph_number(Graph *graph, Type type, int64_t number);
const Node *graph_squares(Graph *graph, Squares squares);
const Node *graph_zero(Graph *graph, Type type);
const Node *graph_men(Graph *graph, Content content);
const Node *graph_men_of(Graph *graph, Side side, uint64_t kinds);
const Node *graph_men_of_kinds(Graph *graph, uint64_t kinds);
const Node *graph_variable(Graph *graph, int variable, const Node *domain, bool single);
int graph_group(Graph *graph, Group group);

// Enough for a game a hundred times the largest bundled one, and under a second's work.
enum { MAX_WORK = 10000000 };

static inline void graph_spend(Graph *graph, int work) {
    graph->work += work;
    if (graph->work > MAX_WORK)
        graph_give_up(graph, "steps to compile", MAX_WORK);
}

// facts.c
void facts_derive(const Graph *graph, Node *node);
bool content_any(Content content);

// proofs.c
void proofs_start(Graph *graph);
uint64_t proofs_sample(const Graph *graph, const Node *set);
// True only if it is certain.
bool proves_subset(const Node *part, const Node *whole);
bool proves_disjoint(const Node *a, const Node *b);

// simplify.c, with sets.c for sets of squares and kinds
const Node *simplify_form(Graph *graph, const Node *form);
const Node *sets_simplify(Graph *graph, const Node *form); // NULL if it stays as it is
#define MAKE(graph, op_, type_, index_, ...)                                                       \
    graph_cook(                                                                                    \
        graph,                                                                                     \
        &(Recipe){.op = (op_), .type = (type_), .index = (index_), .operands = {__VA_ARGS__}})
const Node *make_not(Graph *graph, const Node *a);
const Node *make_and(Graph *graph, const Node *a, const Node *b);
const Node *make_or(Graph *graph, const Node *a, const Node *b);
const Node *make_if(Graph *graph, const Node *test, const Node *then, const Node *otherwise);
const Node *make_when(Graph *graph, const Node *test, const Node *then); // else zero
const Node *make_any(Graph *graph, const Node *set);
const Node *make_union(Graph *graph, const Node *a, const Node *b);
const Node *make_common(Graph *graph, const Node *a, const Node *b);
const Node *make_except(Graph *graph, const Node *a, const Node *b);
const Node *make_meets(Graph *graph, const Node *a, const Node *b);
const Node *make_outer(Graph *graph, int levels, const Node *value);
const Node *make_sequence(Graph *graph, const Node *first, const Node *then);

// fold.c: the value of a node that reads no position, given its variables.
Operand fold_value(Graph *graph, const Node *node, Operand *variables);

// rewrite.c
const Node *rewrite_find_variable(const Node *node, int variable); // which the node needs
// The variable with what the test tells of where it lies, if the test holds; else itself.
const Node *rewrite_narrowed(Graph *graph, const Node *variable, const Node *test);
typedef const Node *Rewriter(void *context, const Node *node, int operand);
const Node *rewrite_operands(Graph *graph, const Node *node, Rewriter *rewriter, void *context);
const Node *rewrite_variable(Graph *graph, const Node *node, int variable, const Node *value);
const Node *rewrite_node(Graph *graph, const Node *node, const Node *from, const Node *to);

// imagine.c: `body` as it would be after the effects, in terms of the present where that can be.
const Node *imagine(Graph *graph, const Node *effects, const Node *body);
// Whose turn it is after them, if that is certain; else NOBODY.
Side imagine_turn(Graph *graph, const Node *effects, Side now);

// masks.c
typedef struct Sieve {
    Graph *graph;
    const Node *member; // the variable that the tests are about
    int next_care;
    int splits;
} Sieve;
Sieve masks_sieve(Graph *graph, const Node *member);
// The members of `set` that pass the test, by operations on whole sets where that can be.
const Node *masks_select(Sieve *sieve, const Node *set, const Node *test);
// A simple question about the member on which the test's parts branch, such as whether it takes.
const Node *masks_fork(const Sieve *sieve, const Node *test);
// A set that agrees with the test on the members of `care`.
const Node *masks_within(Sieve *sieve, const Node *care, const Node *test);
// Turns every loop that can be into operations on sets or a table.
const Node *masks_refine(Graph *graph, const Node *node);

// bounds.c: a set with one value for the whole position that holds this one, whatever is chosen.
const Node *bounds_above(Graph *graph, const Node *set);
const Node *bounds_below(Graph *graph, const Node *set); // one that this holds

// specialise.c
typedef struct Bound {
    const Node *node;
    int level;
} Bound;

// What is known of a move. With `tried` set, it is known only while `can` or `best` runs.
typedef struct MoveWords {
    bool tried;
    int action, way; // -1 if not known, or none
    const Node *choices[MAX_CHOICES];
    const Node *words[WORD_COUNT];
    const Node **applied;
    const Node *effects;
} MoveWords;

typedef enum Judging {
    JUDGING_NOTHING,
    JUDGING_OUTCOME,
    JUDGING_USUAL, // the same, given that there is a move and no clock has run out
    JUDGING_HALT,  // given also that there is no past
} Judging;

typedef struct Env {
    Graph *graph;
    Side us, turn; // `turn` is NOBODY if it is not known
    int level;     // of imagined positions
    int next_variable;
    Bound *slots;
    bool has_bindings; // some slot is in use
    const MoveWords *move;
    int move_level;
    Judging judging;
} Env;

Env specialise_env(Graph *graph, Side us, Side turn);
// An expression that stands on its own, for the rule with that label.
const Node *specialise(const Env *env, const Expr *expr, const Label *label);
const Node *specialise_forecast(Graph *graph, const Forecast *forecast, Side us);
const Node *specialise_bind(Env *env, const Node *domain);

// reach.c
void reach_build(Graph *graph, int index); // of that way, for both sides

// powers.c
typedef struct Power {
    int set, way;
    const Node *origin, *target, *victim;
} Power;
bool powers_are_borrowed(const Graph *graph, int set);
// The men of `env->us` who have that way.
const Node *powers_users(const Env *env, int set, int way);
const Node *powers_ask(const Env *env, const Power *power, int rule);
const Node *powers_prey(const Env *env, int set);
const Node *powers_attack(const Env *env, const Expr *expr, const Node *first, const Node *second);

// classes.c: what a class is before its tests become masks.
typedef struct Test {
    const Node *node;
    const Label *label;
    const struct Test *earlier;
} Test;

typedef struct Draft {
    Env env;
    Variant variant;
    MoveWords move;
    const Test *tests;
    int homes_tried;
    int level_count;
    const Node *levels[MAX_CHOICES]; // each a variable, with its domain
} Draft;
void classes_build(Graph *graph, int set, Side side);

// levels.c
void levels_add_class(const Draft *draft, Program *program);

void levels_rank_classes(Graph *graph, Program *program);

// sweeps.c. The tests are those of an ordinary draft's target.
typedef LIST(const Test *) Tests;
const Sweep *sweeps_plan(const Draft *draft, const Tests *tests, const Sweep *previous);

// memo.c
void memo_assign(Graph *graph);
