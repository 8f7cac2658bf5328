// The meaning of the operations that depend on nothing but the board, OP_FILE to OP_HOME.
#pragma once

#include "lang/rules.h"

typedef struct Operand {
    int64_t number;
    Squares squares;
} Operand;

Operand geometry_apply(const Rules *rules, Op op, const Operand operands[MAX_OPERANDS]);
