// What a piece is worth, from how many squares it reaches on a board crowded at random.
#include "base/random.h"
#include "core/reference.h"
#include "search/lore.h"

#include <stdlib.h>

enum { CROWDS = 8, PERCENT_OCCUPIED = 30, LEAST_VALUE = 30 };

// One man's targets in one crowd.
typedef struct Tour {
    const Board *board;
    Habits *habits;
    Side side;
    int origin;
    Squares moves, takes;
} Tour;

static bool note_trip(void *context, const Trip *trip) {
    Tour *tour = context;
    const Board *board = tour->board;
    int right = board_file(board, trip->target) - board_file(board, tour->origin);
    int up = board_rank(board, trip->target) - board_rank(board, tour->origin);
    tour->habits->retreats |= tour->side == WHITE ? up < 0 : up > 0;
    tour->habits->leaves_colour |= (right + up) % 2 != 0;
    tour->habits->goes_far |= abs(right) > 1 || abs(up) > 1;
    tour->habits->captures |= bitset_any(trip->taken);
    bitset_add(bitset_any(trip->taken) ? &tour->takes : &tour->moves, trip->target);
    return true;
}

static Squares ask_squares(const Lore *lore, Runner *runner, const Expr *expr, Side side) {
    Question question = {.position = lore->setup, .us = side};
    return expr ? reference_ask(runner, expr, &question).squares : lore->rules->board.squares;
}

// Every man in it is prey, so that few crowds are enough.
static Crowd make_crowd(const Board *board, uint64_t *seed) {
    Crowd crowd = {0};
    BITSET_EACH (square, board->squares)
        if (random_below(seed, 100) < PERCENT_OCCUPIED)
            bitset_add(&crowd.occupied, square);
    crowd.prey = crowd.occupied;
    return crowd;
}

// The crowd is the same around each origin, but for the man himself.
static void tour_way(Lore *lore, Runner *runner, const Way *way, Side side) {
    const Board *board = &lore->rules->board;
    Habits *habits = &lore->habits[way->kind][side];
    Terrain terrain = {board, side, ask_squares(lore, runner, way->within, side)};
    Squares origins = bitset_common(ask_squares(lore, runner, way->from, side), terrain.within);
    // A way for a man's first move says little of his habits.
    Habits aside = {0};
    bool usual = 2 * bitset_count(origins) > bitset_count(terrain.within) / 2;
    uint64_t seed = 0;
    for (int round = 0; round < CROWDS; round++) {
        Crowd crowd = make_crowd(board, &seed);
        BITSET_EACH (origin, origins) {
            Tour tour = {
                .board = board, .habits = usual ? habits : &aside, .side = side, .origin = origin};
            Crowd others = crowd;
            bitset_remove(&others.occupied, origin);
            bitset_remove(&others.prey, origin);
            gait_walk(way->gait, &terrain, &others, origin, note_trip, &tour);
            float moves = (float)bitset_count(tour.moves) * 100 / (100 - PERCENT_OCCUPIED);
            float takes = (float)bitset_count(tour.takes) * 100 / PERCENT_OCCUPIED;
            habits->mobility[origin] += (moves + 2 * takes) / 3 / CROWDS;
        }
    }
}

// The board has symmetries that the random crowds lack, and most pieces share the plainest.
static void even_out(const Board *board, Habits *white, Habits *black) {
    int last = board->files * board->ranks - 1;
    for (int square = 0; square <= last; square++) {
        float *one = &white->mobility[square];
        float *other = &black->mobility[last - square];
        if (*one > 0 && *other > 0)
            *one = *other = (*one + *other) / 2;
    }
}

static float mean_mobility(const Board *board, const Habits *habits) {
    float sum = 0;
    int squares = 0;
    BITSET_EACH (square, board->squares) {
        sum += habits->mobility[square];
        squares += habits->mobility[square] > 0;
    }
    return squares ? sum / (float)squares : 0;
}

// A move is worth more to a man who has many, as they work together. The figures are set so that
// the orthodox men come out near their customary values.
static int guess_value(const Habits *habits) {
    float mobility = habits->usual_mobility;
    float value = mobility * (56.0F + 0.95F * mobility);
    value *= habits->leaves_colour ? 1 : 0.92F;
    value *= habits->goes_far ? 1 : 0.85F;
    return value < LEAST_VALUE ? LEAST_VALUE : (int)value;
}

void lore_measure_mobility(Lore *lore, Runner *runner) {
    const Rules *rules = lore->rules;
    for (int way = 0; way < rules->ways.count; way++)
        for (Side side = WHITE; side <= BLACK; side++)
            tour_way(lore, runner, &rules->ways.items[way], side);
    for (int kind = 0; kind < rules->kinds.count; kind++) {
        Habits *habits = lore->habits[kind];
        even_out(&rules->board, &habits[WHITE], &habits[BLACK]);
        for (Side side = WHITE; side <= BLACK; side++) {
            habits[side].usual_mobility = mean_mobility(&rules->board, &habits[side]);
            lore->has_captures |= habits[side].captures;
        }
        lore->values[kind] = (guess_value(&habits[WHITE]) + guess_value(&habits[BLACK])) / 2;
    }
}
