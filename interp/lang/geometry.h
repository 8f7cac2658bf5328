// The meaning of the operations that depend on nothing but the board, OP_FILE to OP_HOME.
#pragma once

#include "lang/rules.h"

typedef struct Operand {
    int64_t number;
    Squares squares;
} Operand;

Operand geometry_apply(const Rules *rules, Op op, const Operand operands[MAX_OPERANDS]);

// OP_FILE or OP_RANK, of a square or of NO_SQUARE.
static inline int geometry_coordinate(const Board *board, Op op, int square) {
    if (square == NO_SQUARE)
        return 0;
    return 1 + (op == OP_FILE ? board_file(board, square) : board_rank(board, square));
}
