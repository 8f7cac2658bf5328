// Keeps one copy of each node, and makes the leaves.
#include "base/random.h"
#include "compile/compiler.h"

#include <string.h>

// Enough for a game a hundred times the largest bundled one, and under a second's work.
enum { MAX_WORK = 10000000, MAX_TREE_SIZE = 1000000 };

enum { FIRST_BUCKETS = 1 << 15, BUCKET_GROWTH = 4 };

_Noreturn void graph_give_up(Graph *graph, const char *what, int limit) {
    report_error(graph->diagnostics, "limit", graph->label->span,
                 "With `%s`, the game needs more than %d %s.", graph->label->name, limit, what);
    longjmp(graph->escape, 1);
}

void graph_spend(Graph *graph, int work) {
    graph->work += work;
    if (graph->work > MAX_WORK)
        graph_give_up(graph, "steps to compile", MAX_WORK);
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

static Node **bucket_of(const Graph *graph, const Node *form) {
    const uint64_t odd = 1000003;
    uint64_t hash =
        ((uint64_t)form->op * odd + (uint64_t)form->index) * odd + (uint64_t)form->number;
    for (int i = 0; i < MAX_OPERANDS && form->operands[i]; i++)
        hash = hash * odd + (uint64_t)form->operands[i]->id;
    for (int i = 0; i < BITSET_WORDS && !form->operands[0]; i++)
        hash = hash * odd + form->squares.words[i];
    for (int side = WHITE; side <= NOBODY && !form->operands[0]; side++)
        hash = hash * odd + form->content.kinds[side];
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
    *node = (Node){.op = form->op,
                   .type = form->type,
                   .index = form->index,
                   .number = form->number,
                   .squares = form->squares,
                   .content = form->content,
                   .id = graph->plan->node_count++,
                   .label = graph->label,
                   .next = *bucket};
    memcpy((void *)node->operands, form->operands, sizeof node->operands);
    facts_derive(graph, node);
    if (node->size > MAX_TREE_SIZE)
        graph_give_up(graph, "parts in one expression, its arguments written out", MAX_TREE_SIZE);
    *bucket = node;
    return node;
}

const Node *graph_make(Graph *graph, const Node *form) {
    graph_spend(graph, 1);
    // Any other form is told apart by its operation, index and operands.
    if (!form->operands[0] || form->op == OP_VARIABLE || form->op == OP_CAN ||
        form->op == OP_BEST || form->number || bitset_any(form->squares))
        return simplify_form(graph, form);
    uint64_t key = (uint64_t)form->op * BITSET_SIZE + (uint64_t)form->index;
    for (int i = 0; i < MAX_OPERANDS && form->operands[i]; i++)
        key = key * UINT32_MAX + (uint64_t)form->operands[i]->id;
    Made *made = &graph->made[random_mix(key) % MADE_SLOTS];
    if (made->result && made->op == form->op && made->index == form->index &&
        memcmp((const void *)made->operands, (const void *)form->operands, sizeof made->operands) ==
            0)
        return made->result;
    const Node *result = simplify_form(graph, form);
    *made = (Made){form->op, form->index, {0}, result};
    memcpy((void *)made->operands, (const void *)form->operands, sizeof made->operands);
    return result;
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

const Node *graph_occupied(Graph *graph) {
    return graph_men_of_kinds(graph, ~UINT64_C(0));
}

const Node *graph_variable(Graph *graph, int variable, const Node *domain, bool single) {
    return graph_intern(graph, &(Node){.op = OP_VARIABLE,
                                       .type = domain->type,
                                       .index = variable,
                                       .number = single,
                                       .operands = {domain}});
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
    graph->board = graph_squares(graph, rules->board.squares);
    graph->no_squares = graph_zero(graph, TYPE_SQUARES);
    graph->nothing = graph_zero(graph, TYPE_EFFECT);
    graph->no = graph_zero(graph, TYPE_TRUTH);
    graph->yes = graph_number(graph, TYPE_TRUTH, true);
}
