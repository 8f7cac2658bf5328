#include "lang/geometry.h"

#include "lang/leaps.h"

// A multiple of every length that a wrapping board's side can have, so that wrapping is kept too.
enum { EVERY_PERIOD = 720720 };

// Any number of steps, brought into a range that means the same on any board.
static int geometry_steps(int64_t steps) {
    if (steps >= -EVERY_PERIOD && steps <= EVERY_PERIOD)
        return (int)steps;
    return (int)(steps % EVERY_PERIOD + (steps < 0 ? -EVERY_PERIOD : EVERY_PERIOD));
}

// The line with both its ends; the square itself if they are one; else nothing.
static Squares geometry_through(const Board *board, int from, int to) {
    if (from != to && !board_aligned(board, from, to))
        return BITSET_EMPTY;
    return bitset_union(board_between(board, from, to),
                        bitset_union(bitset_of(from), bitset_of(to)));
}

static Squares line_of(const Board *board, Op op, const Operand *operands) {
    int from = bitset_only(operands[0].squares);
    int to = bitset_only(operands[1].squares);
    if (from == NO_SQUARE || to == NO_SQUARE)
        return BITSET_EMPTY;
    if (op == OP_TOWARD)
        return bitset_of(board_toward(board, from, to, geometry_steps(operands[2].number)));
    return op == OP_BETWEEN ? board_between(board, from, to) : geometry_through(board, from, to);
}

static Squares home_of(const Rules *rules, Side side, uint64_t kinds) {
    Squares home = BITSET_EMPTY;
    WORD_EACH (kind, side == NOBODY ? 0 : kinds)
        home = bitset_union(home, rules->home[kind][side]);
    return home;
}

Operand geometry_apply(const Rules *rules, Op op, const Operand operands[MAX_OPERANDS]) {
    const Board *board = &rules->board;
    Squares first = operands[0].squares;
    switch (op) {
    case OP_FILE:
    case OP_RANK:
        return (Operand){.number = geometry_coordinate(board, op, bitset_only(first))};
    case OP_NEIGHBOURS:
        return (Operand){.squares = board_neighbours(board, first)};
    case OP_SHIFT:
        return (Operand){.squares = board_shift(board, first, geometry_steps(operands[1].number),
                                                geometry_steps(operands[2].number))};
    case OP_LEAP:
        return (Operand){.squares = leaps_once(board, first, (Leaps)operands[1].number)};
    case OP_RUN:
        return (Operand){
            .squares = leaps_run(board, first, (Leaps)operands[1].number, operands[2].squares)};
    case OP_CONNECTED:
        return (Operand){.squares = leaps_connected(board, first, (Leaps)operands[1].number,
                                                    operands[2].squares)};
    case OP_HOME:
        return (Operand){
            .squares = home_of(rules, (Side)operands[0].number, (uint64_t)operands[1].number)};
    default:
        return (Operand){.squares = line_of(board, op, operands)};
    }
}
