// Turns what is known of each piece into the weights that a survey adds up.
#include "compile/plan.h"
#include "search/judge.h"

#include <stdlib.h>

enum { MOST_HUMBLE_VALUE = 160, MOST_MINOR_VALUE = 450, STEPS_TABLED = 7 };

// In thousandths of what promotion gains, by the moves that it takes.
static const Worth PROMOTION_SHARES[STEPS_TABLED] = {{0, 0}, {55, 70}, {22, 36}, {8, 18},
                                                     {2, 8}, {0, 4},   {0, 3}};
static const Worth GOAL_WORTHS[STEPS_TABLED] = {{300, 500}, {200, 380}, {110, 240}, {60, 150},
                                                {30, 90},   {15, 45},   {5, 20}};

static int ranks_up(const Board *board, int square, Side side) {
    return side == WHITE ? board_rank(board, square) : board->ranks - 1 - board_rank(board, square);
}

// From 0 in the middle to 6 at the edge.
static int off_middle(int place, int count) {
    return count > 2 ? (abs(2 * place - count + 1) - (count + 1) % 2) * 6 / ((count - 1) / 2 * 2)
                     : 0;
}

static Worth place_humble(const Judge *judge, int square, Side side) {
    const Board *board = &judge->lore->rules->board;
    int central = 6 - off_middle(board_file(board, square), board->files);
    int up = ranks_up(board, square, side);
    int advance = up < board->ranks / 2 ? up : board->ranks / 2 - 1;
    return (Worth){advance * (central > 3 ? 3 * (central - 3) : 0) - 10, 20};
}

// Early on he keeps to the back and out of the middle; later he comes out.
static Worth place_vital(const Judge *judge, int square, Side side) {
    const Board *board = &judge->lore->rules->board;
    int aside = off_middle(board_file(board, square), board->files);
    int up = ranks_up(board, square, side);
    int corner = aside >= 4 ? 30 - 5 * (aside - 4) : 5 * aside;
    return (Worth){corner - 28 * (up < 4 ? up : 4), 30 - 6 * judge->off_centre[square]};
}

static Worth place_officer(const Judge *judge, int kind, Side side, int square) {
    const Lore *lore = judge->lore;
    bool minor = lore->values[kind] <= MOST_MINOR_VALUE;
    int central = 6 - judge->off_centre[square];
    bool undeveloped = minor && bitset_has(lore->rules->home[kind][side], square);
    if (minor)
        return (Worth){3 * central - (undeveloped ? 8 : 0), 3 * central};
    int across = 3 - off_middle(board_file(&lore->rules->board, square), lore->rules->board.files);
    return (Worth){across, central + lore->values[kind] / 14};
}

static Worth promise_at(const Lore *lore, int kind, Side side, int square) {
    const Habits *habits = &lore->habits[kind][side];
    int steps = habits->to_promotion[square];
    if (habits->promotion == NO_KIND || steps >= STEPS_TABLED)
        return (Worth){0, 0};
    int gain = lore->values[habits->promotion] - lore->values[kind];
    return (Worth){gain * PROMOTION_SHARES[steps].early / 1000,
                   gain * PROMOTION_SHARES[steps].late / 1000};
}

static Worth place_man(const Judge *judge, int kind, Side side, int square) {
    const Lore *lore = judge->lore;
    const Habits *habits = &lore->habits[kind][side];
    if (habits->has_goal)
        return habits->to_goal[square] < STEPS_TABLED ? GOAL_WORTHS[habits->to_goal[square]]
                                                      : (Worth){0, 0};
    if (lore->values[kind] <= 0)
        return (Worth){0, 0};
    if (lore->vital[side] & word_of(kind))
        return place_vital(judge, square, side);
    Worth place = judge->scales.humble & word_of(kind) ? place_humble(judge, square, side)
                                                       : place_officer(judge, kind, side, square);
    Worth promise = promise_at(lore, kind, side, square);
    return (Worth){place.early + promise.early, place.late + promise.late};
}

// His road is where he can come by moving; an enemy on it, or beside it, may stop him.
static void lay_roads(Lore *lore, int kind, Side side, Scale *scale) {
    const Board *board = &lore->rules->board;
    const Habits *habits = &lore->habits[kind][side];
    Squares *roads = ARENA_ARRAY(&lore->arena, Squares, MAX_SQUARES);
    Squares *fronts = ARENA_ARRAY(&lore->arena, Squares, MAX_SQUARES);
    BITSET_EACH (square, board->squares) {
        Squares *road = &roads[square];
        for (Squares fresh = habits->moves[square]; bitset_any(fresh);) {
            Squares next = BITSET_EMPTY;
            BITSET_EACH (stop, fresh)
                next = bitset_union(next, habits->moves[stop]);
            *road = bitset_union(*road, fresh);
            fresh = bitset_except(next, *road);
        }
        bitset_remove(road, square);
        fronts[square] = bitset_union(
            *road, bitset_union(board_shift(board, *road, 1, 0), board_shift(board, *road, -1, 0)));
        Worth promise = promise_at(lore, kind, side, square);
        scale->unopposed[square] = (Worth){promise.early, promise.late * 3 / 2};
    }
    scale->road = roads;
    scale->front = fronts;
}

static void list_ways(const Game *game, int kind, Side side, Scale *scale) {
    for (int way = 0; way < game->rules->ways.count; way++) {
        const Reach *reach = &game->plan->reaches[reach_index(way, side)];
        bool counts = !game->rules->ways.items[way].from || reach->modes[MODE_TAKE];
        if (game->rules->ways.items[way].kind == kind && reach->plain && counts)
            scale->ways[scale->way_count++] = (uint8_t)way;
    }
}

static void make_scale(Judge *judge, Lore *lore, int kind, Side side) {
    Scale *scale = &judge->scales.of[kind][side];
    const Habits *habits = &lore->habits[kind][side];
    int value = lore->values[kind];
    bool vital = lore->vital[side] & word_of(kind);
    bool humble = judge->scales.humble & word_of(kind);
    int usual = 0;
    if (!vital && !humble && habits->usual_mobility > 0) {
        int per_move = (int)(26 / (habits->usual_mobility + 1) + 0.5F);
        per_move = per_move > 5 ? 5 : per_move;
        scale->per_move = (Worth){per_move, per_move + (value > MOST_MINOR_VALUE)};
        usual = (int)(habits->usual_mobility * 0.8F);
        scale->weight = abs(value);
        scale->menace = value <= 0 ? 0 : 2 + (value > MOST_MINOR_VALUE);
    }
    judge->stakes[kind][side] = value + (vital ? VITAL_VALUE : 0);
    BITSET_EACH (square, lore->rules->board.squares) {
        Worth place = place_man(judge, kind, side, square);
        // A vital man is always there, or else the game is over, so he counts for nothing.
        int own = vital ? 0 : value;
        scale->place[square] = (Worth){own + place.early - usual * scale->per_move.early,
                                       own + place.late - usual * scale->per_move.late};
    }
    if (humble && habits->promotion != NO_KIND && !habits->retreats)
        lay_roads(lore, kind, side, scale);
}

static int force_at_start(const Judge *judge, int kind, Side side) {
    const Lore *lore = judge->lore;
    Squares men = bitset_common(position_men_of_kinds(lore->rules, lore->setup, word_of(kind)),
                                position_men_of_side(lore->rules, lore->setup, side));
    int count = bitset_count(men);
    for (int pool = 0; pool < lore->rules->pools.count; pool++)
        count += position_pool_count(lore->rules, lore->setup, 2 * pool + (int)side, kind);
    return count * judge->scales.of[kind][side].weight;
}

void judge_prepare(Judge *judge, Lore *lore, const Game *game) {
    const Rules *rules = lore->rules;
    const Board *board = &rules->board;
    *judge = (Judge){.lore = lore, .scales.vital = {lore->vital[WHITE], lore->vital[BLACK]}};
    Scales *scales = &judge->scales;
    scales->of = arena_alloc(&lore->arena, sizeof *scales->of * (size_t)rules->kinds.count);
    if (!lore->gives_away) {
        scales->crowding = (Worth){8, 18};
        scales->hunted = (Worth){35, 30};
        scales->loose = (Worth){15, 15};
    }
    BITSET_EACH (square, board->squares)
        judge->off_centre[square] = (uint8_t)(off_middle(board_file(board, square), board->files) +
                                              off_middle(board_rank(board, square), board->ranks));
    for (int kind = 0; kind < rules->kinds.count; kind++) {
        bool vital = (lore->vital[WHITE] | lore->vital[BLACK]) & word_of(kind);
        if (!vital && lore->values[kind] > 0 && lore->values[kind] <= MOST_HUMBLE_VALUE &&
            !lore->habits[kind][WHITE].retreats)
            scales->humble |= word_of(kind);
    }
    for (int kind = 0; kind < rules->kinds.count; kind++) {
        for (Side side = WHITE; side <= BLACK; side++) {
            list_ways(game, kind, side, &scales->of[kind][side]);
            make_scale(judge, lore, kind, side);
            judge->full_force += force_at_start(judge, kind, side);
        }
    }
}
