// Keeps one copy of each node, and makes the leaves.
#include "base/random.h"
#include "compile/compiler.h"

#include <stddef.h>
#include <string.h>

enum { MAX_TREE_SIZE = 1000000 };
enum { FIRST_BUCKETS = 1 << 15, BUCKET_GROWTH = 4 };

static const uint64_t ODD = 1000003; // a multiplier for hashing

_Noreturn void graph_give_up(Graph *graph, const char *what, int limit) {
    report_error(graph->diagnostics, "limit", graph->label->span,
                 "With `%s`, the game needs more than %d %s.", graph->label->name, limit, what);
    longjmp(graph->escape, 1);
}

static bool same_content(Content a, Content b) {
    return a.empty == b.empty && memcmp(a.kinds, b.kinds, sizeof a.kinds) == 0;
}

static bool same_form(const Node *a, const Node *b) {
    for (int i = 0; i < MAX_OPERANDS; i++)
        if (a->operands[i] != b->operands[i])
            return false;
    return a->op == b->op && a->type == b->type && a->index == b->index && a->number == b->number &&
           bitset_equal(a->squares, b->squares) && same_content(a->content, b->content);
}

static uint64_t hash_of(int op, int index, int64_t number, const Node *const *operands) {
    uint64_t hash = ((uint64_t)op * ODD + (uint64_t)index) * ODD + (uint64_t)number;
    for (int i = 0; i < MAX_OPERANDS && operands[i]; i++)
        hash = hash * ODD + (uint64_t)operands[i]->id;
    return hash;
}

static Node **bucket_of(const Graph *graph, const Node *form) {
    uint64_t hash = hash_of(form->op, form->index, form->number, form->operands);
    if (!form->operands[0]) {
        for (int i = 0; i < BITSET_WORDS; i++)
            hash = hash * ODD + form->squares.words[i];
        for (int side = WHITE; side <= NOBODY; side++)
            hash = hash * ODD + form->content.kinds[side];
    }
    return &graph->buckets[random_mix(hash) & (uint64_t)(graph->bucket_count - 1)];
}

static void grow_buckets(Graph *graph) {
    Node **old = graph->buckets;
    int old_count = graph->bucket_count;
    graph->bucket_count = old ? old_count * BUCKET_GROWTH : FIRST_BUCKETS;
    graph->buckets = ARENA_ARRAY(graph->arena, Node *, graph->bucket_count);
    for (int i = 0; old && i < old_count; i++) {
        for (Node *node = old[i], *next = NULL; node; node = next) {
            Node **bucket = bucket_of(graph, node);
            next = node->next;
            node->next = *bucket;
            *bucket = node;
        }
    }
}

const Node *graph_intern(Graph *graph, const Node *form) {
    graph_spend(graph, 1);
    if (graph->plan->node_count == graph->bucket_count)
        grow_buckets(graph);
    Node **bucket = bucket_of(graph, form);
    for (const Node *node = *bucket; node; node = node->next)
        if (same_form(node, form))
            return node;
    Node *node = ARENA_NEW(graph->arena, Node);
    memcpy(node, form, offsetof(Node, id));
    node->id = graph->plan->node_count++;
    node->label = graph->label;
    node->next = *bucket;
    facts_derive(graph, node);
    if (node->size > MAX_TREE_SIZE)
        graph_give_up(graph, "parts in one expression, its arguments written out", MAX_TREE_SIZE);
    *bucket = node;
    return node;
}

static bool same_recipe(const Recipe *a, const Recipe *b) {
    return a->operands[0] == b->operands[0] && a->operands[1] == b->operands[1] &&
           a->operands[2] == b->operands[2] && a->operands[3] == b->operands[3] && a->op == b->op &&
           a->type == b->type && a->index == b->index && a->number == b->number;
}

// Out of line, so that only an answer not yet known pays for a node on the stack.
__attribute__((noinline)) static const Node *cook_anew(Graph *graph, const Recipe *recipe,
                                                       Made *made) {
    Node form = {
        .op = recipe->op, .type = recipe->type, .index = recipe->index, .number = recipe->number};
    memcpy((void *)form.operands, (const void *)recipe->operands, sizeof form.operands);
    const Node *result = simplify_form(graph, &form);
    *made = (Made){*recipe, result};
    return result;
}

const Node *graph_cook(Graph *graph, const Recipe *recipe) {
    graph_spend(graph, 1);
    uint64_t hash = hash_of(recipe->op, recipe->index, recipe->number, recipe->operands);
    Made *made = &graph->made[random_mix(hash) % MADE_SLOTS];
    return same_recipe(&made->recipe, recipe) && made->result ? made->result
                                                              : cook_anew(graph, recipe, made);
}

const Node *graph_remake(Graph *graph, const Node *node, const Node *const operands[MAX_OPERANDS]) {
    if (node->op != OP_CAN)
        return graph_cook(graph, &(Recipe){node->op,
                                           node->type,
                                           node->index,
                                           (int)node->number,
                                           {operands[0], operands[1], operands[2], operands[3]}});
    Node form = *node; // for its set of actions, which no recipe holds
    form.operands[0] = operands[0];
    return simplify_form(graph, &form);
}

static Recalled **pair_bucket(const Graph *graph, const Node *first, const Node *second) {
    uint64_t key = (uint64_t)first->id << 32 | (uint64_t)(second ? second->id + 1 : 0);
    return &graph->recalled[random_mix(key) & (uint64_t)(graph->recalled_bucket_count - 1)];
}

static void grow_recalled(Graph *graph) {
    Recalled **old = graph->recalled;
    int old_count = graph->recalled_bucket_count;
    graph->recalled_bucket_count = old ? old_count * BUCKET_GROWTH : FIRST_BUCKETS;
    graph->recalled = ARENA_ARRAY(graph->arena, Recalled *, graph->recalled_bucket_count);
    for (int i = 0; old && i < old_count; i++) {
        for (Recalled *entry = old[i], *next = NULL; entry; entry = next) {
            Recalled **bucket = pair_bucket(graph, entry->first, entry->second);
            next = entry->next;
            entry->next = *bucket;
            *bucket = entry;
        }
    }
}

const Node **graph_recall(Graph *graph, const Node *first, const Node *second) {
    if (graph->recalled_count == graph->recalled_bucket_count)
        grow_recalled(graph);
    Recalled **bucket = pair_bucket(graph, first, second);
    for (Recalled *entry = *bucket; entry; entry = entry->next)
        if (entry->first == first && entry->second == second)
            return &entry->result;
    Recalled *entry = ARENA_NEW(graph->arena, Recalled);
    *entry = (Recalled){first, second, NULL, *bucket};
    *bucket = entry;
    graph->recalled_count++;
    return &entry->result;
}

const Node *graph_number(Graph *graph, Type type, int64_t number) {
    const Node *large = NULL;
    const Node **node = number >= 0 && number <= NOBODY ? &graph->small[type][number] : &large;
    if (!*node)
        *node = graph_intern(graph, &(Node){.op = OP_CONSTANT, .type = type, .number = number});
    return *node;
}

const Node *graph_squares(Graph *graph, Squares squares) {
    return graph_intern(graph,
                        &(Node){.op = OP_CONSTANT, .type = TYPE_SQUARES, .squares = squares});
}

const Node *graph_zero(Graph *graph, Type type) {
    return graph_number(graph, type, 0);
}

const Node *graph_men(Graph *graph, Content content) {
    content = content_combine(OP_COMMON, content, graph->anything);
    if (!content_any(content))
        return graph->no_squares;
    if (same_content(content, graph->anything))
        return graph->board;
    return graph_intern(graph, &(Node){.op = OP_MEN, .type = TYPE_SQUARES, .content = content});
}

const Node *graph_men_of(Graph *graph, Side side, uint64_t kinds) {
    Content content = {0};
    content.kinds[side] = kinds;
    return graph_men(graph, content);
}

const Node *graph_men_of_kinds(Graph *graph, uint64_t kinds) {
    return graph_men(graph, (Content){{kinds, kinds, kinds}, false});
}

const Node *graph_variable(Graph *graph, int variable, const Node *domain, bool single) {
    return graph_cook(graph, &(Recipe){OP_VARIABLE, domain->type, variable, single, {domain}});
}

int graph_group(Graph *graph, Group group) {
    Plan *plan = graph->plan;
    for (int i = 0; i < plan->groups.count; i++) {
        const Group *other = &plan->groups.items[i];
        if (other->side == group.side && other->raw == group.raw &&
            bitset_equal(other->ways, group.ways))
            return i;
    }
    LIST_PUSH(graph->arena, plan->groups, group);
    return plan->groups.count - 1;
}

void graph_start(Graph *graph) {
    const Rules *rules = graph->rules;
    graph->anything.empty = true;
    for (int kind = 0; kind < rules->kinds.count; kind++)
        for (Side side = WHITE; side <= NOBODY; side++)
            graph->anything.kinds[side] |= kind_suits_side(rules, kind, side) ? word_of(kind) : 0;
    graph->plan->anything = graph->anything;
    graph->neighbourly = board_neighbours(&rules->board, rules->board.squares);
    proofs_start(graph);
    graph->board = graph_squares(graph, rules->board.squares);
    graph->no_squares = graph_zero(graph, TYPE_SQUARES);
    graph->nothing = graph_zero(graph, TYPE_EFFECT);
    graph->no = graph_zero(graph, TYPE_TRUTH);
    graph->yes = graph_number(graph, TYPE_TRUTH, true);
    graph->occupied = graph_men_of_kinds(graph, ~UINT64_C(0));
}
