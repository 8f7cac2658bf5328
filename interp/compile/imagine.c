// Looking ahead without making the move: what is read after some effects is rewritten in terms of
// the present position, so that "the men after the move" becomes "the men, less origin, plus
// target".
#include "compile/compiler.h"

enum { TOLERATED_GROWTH = 8, COPY_COST = 40, HOPELESS_SIZE = 10000 };

static const Node *read_after(Graph *graph, const Node *effects, const Node *read);

static bool is_one(const Node *set) {
    return set->at_most_one && set->at_least_one;
}

static bool is_mark(const Graph *graph, const Node *read) {
    return read->op == OP_STATE && read->index < graph->rules->shape.mark_count;
}

// Whether the effect can change what `read` reads.
static bool bears_on(const Graph *graph, const Node *effect, const Node *read) {
    switch (effect->op) {
    case OP_CONSTANT:
        return false;
    case OP_SEQUENCE:
        return bears_on(graph, effect->operands[0], read) ||
               bears_on(graph, effect->operands[1], read);
    case OP_IF:
        return bears_on(graph, effect->operands[1], read) ||
               bears_on(graph, effect->operands[2], read);
    case OP_FOR:
        return bears_on(graph, effect->operands[1], read);
    case OP_HAND_TO:
        return read->op == OP_TURN;
    case OP_SET:
    case OP_MARK:
        return read->op == OP_STATE && read->index == effect->index;
    case OP_PUT_IN:
    case OP_DRAW:
        return (read->op == OP_POOL_KINDS || read->op == OP_POOL_COUNT) &&
               (effect->operands[1] == read->operands[0] || !node_is_constant(effect->operands[1]));
    case OP_RESTORE:
        return read->op != OP_TURN;
    case OP_CHANGE:
    case OP_GIVE:
        return read->op == OP_MEN;
    default:
        return read->op == OP_MEN || is_mark(graph, read);
    }
}

// Those of `set` travel with the men who move; `men` are all who stand on the board.
static const Node *after_moving(Graph *graph, const Node *const *squares, const Node *set,
                                const Node *men) {
    const Node *stays = set;
    const Node *moves[2] = {graph->no, graph->no};
    for (int i = 0; i < 2 && !node_is_zero(squares[2 * (ptrdiff_t)i]); i++) {
        const Node *origin = squares[2 * (ptrdiff_t)i];
        const Node *target = squares[2 * i + 1];
        if (!origin->at_most_one || !target->at_most_one)
            return NULL;
        moves[i] = make_and(graph, make_meets(graph, origin, men), make_any(graph, target));
        men = make_except(graph, men, make_when(graph, moves[i], origin));
        stays = make_except(graph, stays, make_when(graph, moves[i], origin));
    }
    for (int i = 0; i < 2; i++, squares += 2) {
        const Node *arrives = make_and(graph, moves[i], make_meets(graph, squares[0], set));
        stays = make_union(graph, make_except(graph, stays, make_when(graph, moves[i], squares[1])),
                           make_when(graph, arrives, squares[1]));
    }
    return stays;
}

// What must have stood on a square for a change or a gift to leave `wanted` there.
static Content content_before(const Graph *graph, const Node *effect, Content wanted) {
    Content before = {0};
    for (Side side = WHITE; side <= NOBODY; side++) {
        WORD_EACH (kind, graph->anything.kinds[side]) {
            int new_kind =
                effect->op == OP_CHANGE ? word_only(effect->operands[1]->possible) : kind;
            Side new_side = effect->op == OP_GIVE ? (Side)effect->operands[1]->number : side;
            new_side = graph->rules->kinds.items[new_kind].neutral ? NOBODY : new_side;
            bool done = kind_suits_side(graph->rules, new_kind, new_side);
            if (done ? wanted.kinds[new_side] & word_of(new_kind)
                     : wanted.kinds[side] & word_of(kind))
                before.kinds[side] |= word_of(kind);
        }
    }
    return before;
}

static const Node *after_placing(Graph *graph, const Node *effect, const Node *read,
                                 const Node *set) {
    if (!node_is_constant(effect->operands[1]) || !node_is_constant(effect->operands[2]))
        return NULL;
    int kind = word_only(effect->operands[1]->possible);
    Side side =
        graph->rules->kinds.items[kind].neutral ? NOBODY : (Side)effect->operands[2]->number;
    if (!kind_suits_side(graph->rules, kind, side))
        return set;
    bool joins = read->op == OP_MEN && read->content.kinds[side] & word_of(kind);
    return joins ? make_union(graph, set, effect->operands[0])
                 : make_except(graph, set, effect->operands[0]);
}

static const Node *after_altering(Graph *graph, const Node *earlier, const Node *effect,
                                  const Node *read, const Node *set) {
    if (!node_is_constant(effect->operands[1]))
        return NULL;
    const Node *joining =
        read_after(graph, earlier, graph_men(graph, content_before(graph, effect, read->content)));
    if (!joining || joining == set)
        return joining;
    const Node *squares = effect->operands[0];
    return make_union(graph, make_except(graph, set, squares),
                      make_common(graph, squares, joining));
}

static const Node *after_pooling(Graph *graph, const Node *earlier, const Node *effect,
                                 const Node *read, const Node *value) {
    const Node *kinds = effect->operands[0];
    const Node *pool = effect->operands[1];
    bool adding = effect->op == OP_PUT_IN;
    if (!node_is_constant(pool) || (!adding && !(node_is_constant(kinds) && is_one(kinds))))
        return NULL;
    if (read->op == OP_POOL_KINDS && adding)
        return make_union(graph, value, kinds);
    const Node *held = adding ? NULL
                              : read_after(graph, earlier,
                                           MAKE(graph, OP_POOL_COUNT, TYPE_NUMBER, 0, pool, kinds));
    if (!adding && !held)
        return NULL;
    const Node *least = graph_number(graph, TYPE_NUMBER, read->op == OP_POOL_KINDS);
    const Node *enough = adding ? graph->yes : MAKE(graph, OP_LESS, TYPE_TRUTH, 0, least, held);
    if (read->op == OP_POOL_KINDS)
        return make_except(graph, value, make_when(graph, make_not(graph, enough), kinds));
    const Node *counted =
        MAKE(graph, OP_COUNT, TYPE_NUMBER, 0, make_common(graph, kinds, read->operands[1]));
    return MAKE(graph, adding ? OP_ADD : OP_SUBTRACT, TYPE_NUMBER, 0, value,
                make_when(graph, enough, counted));
}

static const Node *after_one(Graph *graph, const Node *earlier, const Node *effect,
                             const Node *read) {
    const Node *const *operands = effect->operands;
    if (effect->op == OP_SET || effect->op == OP_HAND_TO)
        return operands[0];
    if (effect->op == OP_IF) {
        const Node *then = read_after(graph, make_sequence(graph, earlier, operands[1]), read);
        const Node *otherwise = read_after(graph, make_sequence(graph, earlier, operands[2]), read);
        return then && otherwise ? make_if(graph, operands[0], then, otherwise) : NULL;
    }
    const Node *value = read_after(graph, earlier, read);
    if (!value || effect->op == OP_FOR || effect->op == OP_RESTORE)
        return NULL;
    if (effect->op == OP_PUT_IN || effect->op == OP_DRAW)
        return after_pooling(graph, earlier, effect, read, value);
    if (effect->op == OP_CHANGE || effect->op == OP_GIVE)
        return after_altering(graph, earlier, effect, read, value);
    if (effect->op == OP_PLACE)
        return after_placing(graph, effect, read, value);
    if (effect->op == OP_TAKE || effect->op == OP_REMOVE)
        return make_except(graph, value, operands[0]);
    const Node *men = read_after(graph, earlier, graph->occupied);
    if (!men || effect->op == OP_MOVE)
        return men ? after_moving(graph, operands, value, men) : NULL;
    return make_if(graph, operands[1],
                   make_union(graph, value, make_common(graph, operands[0], men)),
                   make_except(graph, value, operands[0]));
}

// A set of men, a state, a pool or the turn, after the effects; NULL if they must really be done.
static const Node *read_after(Graph *graph, const Node *effects, const Node *read) {
    if (node_is_zero(effects) || node_is_constant(read))
        return read;
    if (read->op == OP_MEN && read->content.empty) {
        const Node *others = read_after(graph, effects, make_except(graph, graph->board, read));
        return others ? make_except(graph, graph->board, others) : NULL;
    }
    const Node **known = graph_recall(graph, effects, read);
    if (!*known) {
        bool several = effects->op == OP_SEQUENCE;
        const Node *earlier = several ? effects->operands[0] : graph->nothing;
        const Node *last = several ? effects->operands[1] : effects;
        const Node *value = bears_on(graph, last, read) ? after_one(graph, earlier, last, read)
                                                        : read_after(graph, earlier, read);
        *known = value ? value : graph->nothing;
    }
    return *known == graph->nothing ? NULL : *known;
}

// Holds every square where a man may stand afterwards who is not the same man as before.
static const Node *arrivals(Graph *graph, const Node *effect) {
    const Node *const *operands = effect->operands;
    switch (effect->op) {
    case OP_SEQUENCE:
        return make_union(graph, arrivals(graph, operands[0]), arrivals(graph, operands[1]));
    case OP_IF:
        return make_union(graph, arrivals(graph, operands[1]), arrivals(graph, operands[2]));
    case OP_FOR:
        return node_is_zero(arrivals(graph, operands[1])) ? graph->no_squares : graph->board;
    case OP_MOVE:
        return make_union(graph, operands[1], operands[3]);
    case OP_PLACE:
    case OP_CHANGE:
    case OP_GIVE:
        return operands[0];
    default:
        return effect->op == OP_RESTORE ? graph->board : graph->no_squares;
    }
}

typedef struct Imagining {
    Graph *graph;
    const Node *effects;
    bool failed;
} Imagining;

static const Node *pull(Imagining *imagining, const Node *node);

static const Node *pull_operand(void *context, const Node *node, int operand) {
    return pull(context, node->operands[operand]);
}

static const Node *really(const Imagining *imagining, const Node *node) {
    return MAKE(imagining->graph, OP_SUPPOSING, node->type, 0, imagining->effects, node);
}

static const Node *pull_read(Imagining *imagining, const Node *read) {
    const Node *value = read_after(imagining->graph, imagining->effects, read);
    imagining->failed |= !value;
    return value ? value : read;
}

// Men who stayed put attack as their kinds on the present board say; arrivals are asked by kind.
static const Node *pull_attack(Imagining *imagining, const Node *node) {
    Graph *graph = imagining->graph;
    Group group = graph->plan->groups.items[node->index];
    const Node *men = pull(imagining, node->operands[0]);
    const Node *squares = pull(imagining, node->operands[1]);
    const Node *occupied = pull(imagining, node->operands[2]);
    const Node *moved = group.raw ? graph->no_squares : arrivals(graph, imagining->effects);
    const Node *result = MAKE(graph, node->op, TYPE_SQUARES, node->index,
                              make_except(graph, men, moved), squares, occupied);
    const Node *arrived = make_common(graph, men, moved);
    for (int kind = 0; kind < graph->rules->kinds.count && !node_is_zero(arrived); kind++) {
        Group own = {group.side, BITSET_EMPTY, true};
        BITSET_EACH (way, group.ways)
            if (graph->rules->ways.items[way].kind == kind)
                bitset_add(&own.ways, way);
        const Node *those = make_common(
            graph, arrived, pull(imagining, graph_men_of(graph, group.side, word_of(kind))));
        if (bitset_any(own.ways) && !node_is_zero(those))
            result = make_union(graph, result,
                                MAKE(graph, node->op, TYPE_SQUARES, graph_group(graph, own), those,
                                     squares, occupied));
    }
    return result;
}

static const Node *pull_kinds(Imagining *imagining, const Node *node) {
    Graph *graph = imagining->graph;
    const Node *squares = pull(imagining, node->operands[0]);
    if (!proves_disjoint(squares, arrivals(graph, imagining->effects)))
        return really(imagining, node);
    return MAKE(graph, OP_KINDS_ON, TYPE_KINDS, 0,
                make_common(graph, squares, pull(imagining, graph->occupied)));
}

static const Node *pull_anew(Imagining *imagining, const Node *node) {
    const Node *first = node->operands[0];
    switch (node->op) {
    case OP_OUTER:
        return make_outer(imagining->graph, node->index - 1, first);
    case OP_MEN:
    case OP_STATE:
    case OP_TURN:
        return node->type == TYPE_LAYOUT ? really(imagining, node) : pull_read(imagining, node);
    case OP_POOL_KINDS:
    case OP_POOL_COUNT:
        return node_is_constant(first) &&
                       (!node->operands[1] || node_is_constant(node->operands[1]))
                   ? pull_read(imagining, node)
                   : really(imagining, node);
    case OP_ATTACKERS:
    case OP_COVERED:
        return pull_attack(imagining, node);
    case OP_KINDS_ON:
        return pull_kinds(imagining, node);
    default:
        if (node->op < OP_OCCUPIED || node->op == OP_ROLL ||
            (node->op >= OP_TABLE && node->op <= OP_SCREENED))
            return rewrite_operands(imagining->graph, node, pull_operand, imagining);
        return really(imagining, node);
    }
}

static const Node *pull(Imagining *imagining, const Node *node) {
    if (node_is_constant(node) || imagining->failed)
        return node;
    const Node **known = graph_recall(imagining->graph, node, imagining->effects);
    if (*known)
        return *known;
    const Node *pulled = pull_anew(imagining, node);
    imagining->failed |= pulled->size > HOPELESS_SIZE; // before it passes the limit on size
    *known = imagining->failed ? NULL : pulled;
    return pulled;
}

const Node *imagine(Graph *graph, const Node *effects, const Node *body) {
    Imagining imagining = {graph, effects, false};
    const Node *pulled = pull(&imagining, body);
    bool worthwhile = pulled->size / TOLERATED_GROWTH <= body->size + COPY_COST;
    return !imagining.failed && worthwhile ? pulled : really(&imagining, body);
}

Side imagine_turn(Graph *graph, const Node *effects, Side now) {
    const Node *unchanged = MAKE(graph, OP_TURN, TYPE_SIDE, 0, NULL);
    const Node *turn = read_after(graph, effects, unchanged);
    return turn == unchanged ? now : turn && node_is_constant(turn) ? (Side)turn->number : NOBODY;
}
