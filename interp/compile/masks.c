// Turns a test of one square into the set of all the squares that pass it.
#include "compile/compiler.h"

enum { MOST_SPLITS = 4, WORTH_A_TABLE = 4, WORTH_SPARING = 40 };

// A set that is the same everywhere, but for `inside` taking the place of `outside` on a pivot.
typedef struct Halves {
    const Node *outside, *inside;
} Halves;

// The answer need be right only within `care`.
static const Node *mask_of(Sieve *sieve, const Node *test, const Node *care);

Sieve masks_sieve(Graph *graph, const Node *member) {
    return (Sieve){.graph = graph, .member = member, .next_care = VARIABLE_FIRST_CARE};
}

static bool is_variable(const Node *node, int variable) {
    return node->op == OP_VARIABLE && node->index == variable;
}

// Fails if the set depends on the variable other than square by square. The pivot is the variable,
// or else `pivot`, a node that depends on it; the variable is then left as it is.
static bool halve(Graph *graph, const Node *set, int variable, const Node *pivot, Halves *halves) {
    if (pivot ? set == pivot : is_variable(set, variable)) {
        *halves = (Halves){graph->no_squares, graph->board};
        return true;
    }
    if (!node_needs(set, variable) || is_variable(set, variable)) {
        *halves = (Halves){set, set};
        return true;
    }
    bool chooses = set->op == OP_IF && !node_needs(set->operands[0], variable);
    if (!chooses && set->op != OP_UNION && set->op != OP_COMMON && set->op != OP_EXCEPT)
        return false;
    Recipe outside = {.op = set->op, .type = set->type, .operands = {set->operands[0]}};
    Recipe inside = outside;
    for (int i = chooses; i < 2 + chooses; i++) {
        if (!halve(graph, set->operands[i], variable, pivot, halves))
            return false;
        outside.operands[i] = halves->outside;
        inside.operands[i] = halves->inside;
    }
    *halves = (Halves){graph_cook(graph, &outside), graph_cook(graph, &inside)};
    return true;
}

static bool halve_here(const Sieve *sieve, const Node *set, Halves *halves) {
    return halve(sieve->graph, set, sieve->member->index, NULL, halves);
}

static const Node *refined(const Sieve *sieve, const Node *node) {
    return masks_refine(sieve->graph, node);
}

static const Node *complement(Graph *graph, const Node *set) {
    return make_except(graph, graph->board, set);
}

// If the test made no use of knowing the set, its mask is also given in `bare_mask`.
static const Node *select_within(Sieve *sieve, const Node *set, const Node *test,
                                 const Node **bare_mask) {
    Graph *graph = sieve->graph;
    if (sieve->next_care == VARIABLE_COUNT)
        return MAKE(graph, OP_WHERE, TYPE_SQUARES, sieve->member->index, set, refined(sieve, test));
    const Node *care = graph_variable(graph, sieve->next_care++, graph->board, false);
    const Node *mask = mask_of(sieve, test, care);
    sieve->next_care--;
    if (node_needs(mask, care->index))
        return MAKE(graph, OP_LET, TYPE_SQUARES, care->index, set, make_common(graph, care, mask));
    if (bare_mask)
        *bare_mask = mask;
    return make_common(graph, set, mask);
}

static bool is_loop_over(const Node *mask, const Node *care, int member) {
    return mask->op == OP_WHERE && mask->index == member &&
           (care ? mask->operands[0] == care : mask->operands[0]->op == OP_VARIABLE);
}

static const Node *mask_of_both(Sieve *sieve, const Node *a, const Node *b, const Node *care) {
    Graph *graph = sieve->graph;
    int member = sieve->member->index;
    if (!node_needs(a, member))
        return make_when(graph, refined(sieve, a), mask_of(sieve, b, care));
    const Node *first = mask_of(sieve, a, care);
    const Node *second = NULL;
    const Node *wider = sieve->member;
    sieve->member = rewrite_narrowed(graph, wider, a);
    if (sieve->member != wider)
        b = rewrite_variable(graph, b, member, sieve->member);
    const Node *both = select_within(sieve, make_common(graph, care, first), b, &second);
    sieve->member = wider;
    // Two loops over the same squares are better as one.
    if (is_loop_over(first, care, member) && both->op == OP_LET &&
        is_loop_over(both->operands[1], NULL, member))
        return MAKE(graph, OP_WHERE, TYPE_SQUARES, member, care,
                    make_and(graph, first->operands[1], both->operands[1]->operands[1]));
    // A dear mask is worked out only if some square that matters gets that far.
    return second && second->cost <= WORTH_SPARING ? make_common(graph, first, second) : both;
}

static const Node *mask_of_either(Sieve *sieve, const Node *a, const Node *b, const Node *care) {
    Graph *graph = sieve->graph;
    return mask_of(sieve, make_not(graph, make_and(graph, make_not(graph, a), make_not(graph, b))),
                   care);
}

static const Node *mask_of_choice(Sieve *sieve, const Node *test, const Node *a, const Node *b,
                                  const Node *care) {
    Graph *graph = sieve->graph;
    if (!node_needs(test, sieve->member->index)) {
        const Node *then = mask_of(sieve, a, care);
        return make_if(graph, refined(sieve, test), then, mask_of(sieve, b, care));
    }
    const Node *then = mask_of_both(sieve, test, a, care);
    return make_union(graph, then, mask_of_both(sieve, make_not(graph, test), b, care));
}

// The set as it is while that man still stands, if his leaving only takes him out of it.
static const Node *before_leaving(Graph *graph, const Node *set, const Node *man) {
    Halves halves;
    bool simple = halve(graph, set, man->index, NULL, &halves) && node_is_closed(halves.outside) &&
                  proves_subset(halves.inside, halves.outside);
    return simple ? halves.outside : NULL;
}

// Most men may leave their square without changing where one must land to stop an attack. So that
// set is found once for the position, with the few men for whom it must be found again.
static const Node *shelter_of(Sieve *sieve, int group, const Node *men, const Node *squares,
                              const Node *occupied) {
    Graph *graph = sieve->graph;
    const Node *exact =
        refined(sieve, MAKE(graph, OP_SHELTER, TYPE_SQUARES, group, men, squares, occupied));
    if (exact->op != OP_SHELTER || occupied->op != OP_EXCEPT)
        return exact;
    const Node *leaver = occupied->operands[1];
    if (leaver->op != OP_VARIABLE || !leaver->number)
        return exact;
    const Node *present[] = {men, squares, occupied};
    for (int i = 0; i < COUNT_OF(present); i++) {
        present[i] = before_leaving(graph, present[i], leaver);
        if (!present[i])
            return exact;
    }
    const Node *usual = refined(
        sieve, MAKE(graph, OP_SHELTER, TYPE_SQUARES, group, present[0], present[1], present[2]));
    const Node *doubtful = MAKE(graph, OP_DOUBTFUL, TYPE_SQUARES, 0, usual);
    return make_if(graph, make_meets(graph, leaver, doubtful), exact, usual);
}

// An attack that stands in spite of the square, one upon it, or one from it.
static const Node *mask_of_attack(Sieve *sieve, const Node *attack, const Node *care) {
    Graph *graph = sieve->graph;
    Halves men;
    Halves squares;
    Halves occupied;
    if (!halve_here(sieve, attack->operands[0], &men) ||
        !halve_here(sieve, attack->operands[1], &squares) ||
        !halve_here(sieve, attack->operands[2], &occupied))
        return NULL;
    const Node *member = sieve->member;
    const Node *mask = graph->no_squares;
    if (!node_is_zero(men.outside) && !node_is_zero(squares.outside)) {
        if (!proves_subset(member, attack->operands[2]))
            return NULL;
        mask = complement(graph, shelter_of(sieve, attack->index, men.outside, squares.outside,
                                            occupied.outside));
    }
    if (!proves_disjoint(member, squares.inside))
        mask = make_union(
            graph, mask,
            refined(sieve, MAKE(graph, OP_COVERED, TYPE_SQUARES, attack->index, men.outside,
                                make_common(graph, care, squares.inside), occupied.outside)));
    if (!proves_disjoint(member, men.inside))
        mask = make_union(graph, mask,
                          refined(sieve, MAKE(graph, OP_ATTACKERS, TYPE_SQUARES, attack->index,
                                              men.inside, squares.outside, occupied.outside)));
    return mask;
}

// Some other member passes, or the square itself is a member and passes.
static const Node *mask_of_some(Sieve *sieve, const Node *where, const Node *care) {
    Graph *graph = sieve->graph;
    const Node *member = sieve->member;
    const Node *test = where->operands[1];
    Halves set;
    if (!halve_here(sieve, where->operands[0], &set))
        return NULL;
    const Node *other = graph_variable(graph, where->index, set.outside, true);
    const Node *passes = rewrite_variable(graph, test, where->index, other);
    if (set.inside != set.outside)
        passes = make_and(graph, make_not(graph, make_meets(graph, member, other)), passes);
    const Node *mask = MAKE(graph, OP_GATHER, TYPE_SQUARES, where->index,
                            refined(sieve, set.outside), mask_of(sieve, passes, care));
    if (set.inside == set.outside)
        return mask;
    const Node *itself = make_and(graph, make_meets(graph, member, set.inside),
                                  rewrite_variable(graph, test, where->index, member));
    return make_union(graph, mask, mask_of(sieve, itself, care));
}

// The first part of a set, outside any loop's body, that `wanted` accepts.
static const Node *find_part(const Sieve *sieve, const Node *set,
                             bool (*wanted)(const Node *part, int member)) {
    int member = sieve->member->index;
    if (!node_needs(set, member) || set->op == OP_VARIABLE)
        return NULL;
    if (wanted(set, member))
        return set;
    for (int i = 0; i < (op_binds(set->op) ? 1 : MAX_OPERANDS) && set->operands[i]; i++) {
        const Node *part = set->op == OP_SUPPOSING || node_descent(set, i)
                               ? NULL
                               : find_part(sieve, set->operands[i], wanted);
        if (part)
            return part;
    }
    return NULL;
}

static bool is_branching(const Node *part, int member) {
    return part->op == OP_IF && node_needs(part->operands[0], member);
}

static bool is_around(const Node *part, int member) {
    for (int end = 0; end < 2 && part->op == OP_BETWEEN; end++)
        if (is_variable(part->operands[end], member) &&
            !node_needs(part->operands[1 - end], member))
            return true;
    bool shifted = part->op == OP_SHIFT && node_is_constant(part->operands[1]) &&
                   node_is_constant(part->operands[2]);
    return (shifted || part->op == OP_NEIGHBOURS) && is_variable(part->operands[0], member);
}

// Something next to the square is there just if the square is next to something.
static const Node *mask_by_turning_round(Sieve *sieve, const Node *set) {
    Graph *graph = sieve->graph;
    const Node *around = set->type == TYPE_SQUARES ? find_part(sieve, set, is_around) : NULL;
    Halves near;
    Halves others;
    if (!around || !halve(graph, set, sieve->member->index, around, &near) ||
        !node_is_zero(near.outside) || !halve_here(sieve, near.inside, &others))
        return NULL;
    if (around->op == OP_NEIGHBOURS)
        return MAKE(graph, OP_NEIGHBOURS, TYPE_SQUARES, 0, refined(sieve, others.outside));
    if (around->op == OP_BETWEEN) {
        const Node *other_end =
            around->operands[is_variable(around->operands[0], sieve->member->index)];
        return MAKE(graph, OP_SCREENED, TYPE_SQUARES, 0, refined(sieve, other_end),
                    refined(sieve, others.outside));
    }
    if (others.inside != others.outside)
        return NULL;
    return MAKE(graph, OP_SHIFT, TYPE_SQUARES, 0, refined(sieve, others.outside),
                graph_number(graph, TYPE_NUMBER, -around->operands[1]->number),
                graph_number(graph, TYPE_NUMBER, -around->operands[2]->number));
}

static const Node *mask_of_any(Sieve *sieve, const Node *set, const Node *care) {
    Graph *graph = sieve->graph;
    if (set->type != TYPE_SQUARES)
        return NULL;
    if (set->op == OP_ATTACKERS)
        return mask_of_attack(sieve, set, care);
    if (set->op == OP_WHERE)
        return mask_of_some(sieve, set, care);
    Halves halves;
    if (!halve_here(sieve, set, &halves))
        return mask_by_turning_round(sieve, set);
    const Node *outside = refined(sieve, halves.outside);
    const Node *inside = refined(sieve, halves.inside);
    if (proves_disjoint(sieve->member, halves.outside))
        return make_if(graph, make_any(graph, outside), graph->board, inside);
    return make_union(graph, inside, MAKE(graph, OP_APART, TYPE_SQUARES, 0, outside));
}

// The last resort; but a search of some set is not begun where that set is empty.
static const Node *one_by_one(Sieve *sieve, const Node *test, const Node *care) {
    Graph *graph = sieve->graph;
    const Node *search = test->op == OP_ANY ? test->operands[0] : test;
    const Node *hopeful =
        search->op == OP_WHERE ? mask_by_turning_round(sieve, search->operands[0]) : NULL;
    return MAKE(graph, OP_WHERE, TYPE_SQUARES, sieve->member->index,
                hopeful ? make_common(graph, care, hopeful) : care, refined(sieve, test));
}

static const Node *mask_of_leaf(Sieve *sieve, const Node *test, const Node *care) {
    Graph *graph = sieve->graph;
    int member = sieve->member->index;
    if (!test->reads && test->free == word_of(member))
        return MAKE(graph, OP_WHERE, TYPE_SQUARES, member,
                    graph_squares(graph, sieve->member->region), test);
    const Node *mask = test->op == OP_ANY ? mask_of_any(sieve, test->operands[0], care) : NULL;
    if (mask)
        return mask;
    const Node *branching =
        sieve->splits < MOST_SPLITS ? find_part(sieve, test, is_branching) : NULL;
    if (!branching)
        return one_by_one(sieve, test, care);
    const Node *condition = branching->operands[0];
    sieve->splits++;
    const Node *then = rewrite_node(graph, test, condition, graph->yes);
    mask = mask_of_choice(sieve, condition, then, rewrite_node(graph, test, condition, graph->no),
                          care);
    sieve->splits--;
    return mask;
}

static const Node *mask_of(Sieve *sieve, const Node *test, const Node *care) {
    Graph *graph = sieve->graph;
    const Node *const *operands = test->operands;
    if (!node_needs(test, sieve->member->index))
        return make_when(graph, refined(sieve, test), graph->board);
    switch (test->op) {
    case OP_NOT: {
        const Node *mask = mask_of(sieve, operands[0], care);
        return is_loop_over(mask, care, sieve->member->index)
                   ? MAKE(graph, OP_WHERE, TYPE_SQUARES, mask->index, care,
                          make_not(graph, mask->operands[1]))
                   : complement(graph, mask);
    }
    case OP_AND:
        return mask_of_both(sieve, operands[0], operands[1], care);
    case OP_OR:
        return mask_of_either(sieve, operands[0], operands[1], care);
    case OP_IF:
        return mask_of_choice(sieve, operands[0], operands[1], operands[2], care);
    default:
        return mask_of_leaf(sieve, test, care);
    }
}

const Node *masks_select(Sieve *sieve, const Node *set, const Node *test) {
    Graph *graph = sieve->graph;
    if (set->type == TYPE_SQUARES && !set->at_most_one)
        return select_within(sieve, set, test, NULL);
    // Simplifying would write the set out wherever the member stands, to be worked out each time.
    Node where = {.op = OP_WHERE,
                  .type = set->type,
                  .index = sieve->member->index,
                  .operands = {set, refined(sieve, test)}};
    return set->cost > 1 && node_needs(where.operands[1], where.index)
               ? graph_intern(graph, &where)
               : simplify_form(graph, &where);
}

const Node *masks_fork(const Sieve *sieve, const Node *test) {
    const Node *branching = find_part(sieve, test, is_branching);
    const Node *condition = branching ? branching->operands[0] : NULL;
    return condition && rewrite_narrowed(sieve->graph, sieve->member, condition) != sieve->member
               ? condition
               : NULL;
}

const Node *masks_within(Sieve *sieve, const Node *care, const Node *test) {
    return mask_of(sieve, test, care);
}

static const Node *tabulate(Graph *graph, const Node *node, const Node *square) {
    const Board *board = &graph->rules->board;
    Table table = {0};
    bool of_squares = node->type == TYPE_SQUARES;
    if (of_squares)
        table.squares = ARENA_ARRAY(graph->arena, Squares, board->files * board->ranks);
    else
        table.numbers = ARENA_ARRAY(graph->arena, int64_t, board->files * board->ranks);
    Operand variables[VARIABLE_COUNT] = {0};
    BITSET_EACH (at, board->squares) {
        variables[square->index].squares = bitset_of(at);
        Operand value = fold_value(graph, node, variables);
        if (of_squares)
            table.squares[at] = value.squares;
        else
            table.numbers[at] = value.number;
    }
    LIST_PUSH(graph->arena, graph->plan->tables, table);
    return MAKE(graph, OP_TABLE, node->type, graph->plan->tables.count - 1, square);
}

static const Node *refine_operand(void *context, const Node *node, int operand) {
    return masks_refine(context, node->operands[operand]);
}

// Going by the set-up, so few men that asking each is quicker than asking the whole board.
static bool are_few(const Graph *graph, const Node *set) {
    int count = 0;
    for (Side side = WHITE; side <= BLACK; side++)
        WORD_EACH (kind, set->holds.kinds[side])
            count += bitset_count(graph->rules->home[kind][side]);
    return set->type == TYPE_SQUARES && !set->holds.empty && count <= 1;
}

static const Node *refine_anew(Graph *graph, const Node *node) {
    int only = node->reads || node->cost < WORTH_A_TABLE ? -1 : word_only(node->free);
    const Node *square = only < 0 ? NULL : rewrite_find_variable(node, only);
    if (square && square->type == TYPE_SQUARES && square->number)
        return tabulate(graph, node, square);
    if (node->op != OP_WHERE || are_few(graph, node->operands[0]))
        return rewrite_operands(graph, node, refine_operand, graph);
    Sieve sieve = masks_sieve(graph, graph_variable(graph, node->index, node->operands[0], true));
    // The set may be an enclosing sieve's care, whose variables must stay as they are.
    while (sieve.next_care < VARIABLE_COUNT && node->free >> sieve.next_care)
        sieve.next_care++;
    return masks_select(&sieve, masks_refine(graph, node->operands[0]), node->operands[1]);
}

const Node *masks_refine(Graph *graph, const Node *node) {
    if (node->op == OP_FIXED)
        return graph_squares(graph, node->squares);
    if (!node->operands[0] || node->op == OP_VARIABLE)
        return node;
    const Node **known = graph_recall(graph, node, NULL);
    if (!*known)
        *known = refine_anew(graph, node);
    return *known;
}
