// Checked expressions: typed trees with every definition written out and every name resolved.
#pragma once

#include "base/source.h"
#include "lang/board.h"

typedef enum Type {
    TYPE_ERROR, // already reported, so it fits anywhere
    TYPE_TRUTH,
    TYPE_NUMBER,
    TYPE_SIDE,
    TYPE_SQUARES,
    TYPE_KINDS,
    TYPE_POOL, // as a number: twice the pool's index, plus the side
    TYPE_LAYOUT,
    TYPE_EFFECT,
    TYPE_NOTHING, // the word `nothing`, until its neighbours give it a type
} Type;

// Operands are written (0; 1; ...), and the node's own `index` as [index].
typedef enum Op {
    OP_CONSTANT, // `number` or `squares`; as an effect, it does nothing
    OP_VARIABLE, // [slot]
    OP_LET,      // [slot] (value; body)
    OP_US,
    OP_TURN,
    OP_OPPONENT, // (side)
    OP_SEAT,     // (side; body): the body, with `us` that side
    OP_IF,
    OP_AND,
    OP_OR,
    OP_NOT,
    OP_EQUAL,
    OP_LESS,
    OP_ADD,
    OP_SUBTRACT,
    OP_TIMES,
    OP_DIVIDE,
    OP_MODULO,

    // Sets of squares, or of kinds.
    OP_ANY,
    OP_COUNT,
    OP_UNION,
    OP_COMMON,
    OP_EXCEPT,
    OP_WHERE,  // [slot] (set; test), with each member in the slot
    OP_GATHER, // [slot] (set; body): the union of the body's values
    OP_LEAST,  // [slot] (set; number)
    OP_TOTAL,  // [slot] (set; number)

    // Geometry. An operand that should be one square and is not gives nothing, or 0.
    OP_FILE,
    OP_RANK, // from White's side
    OP_NEIGHBOURS,
    OP_BETWEEN,
    OP_THROUGH,
    OP_TOWARD,    // (from; to; steps)
    OP_SHIFT,     // (squares; right; up)
    OP_LEAP,      // (squares; leaps), the leaps a number as in lang/leaps.h
    OP_RUN,       // (squares; leaps; within)
    OP_CONNECTED, // (squares; leaps; within)
    OP_HOME,      // (side; kinds): where they stand in the set-up

    // The position.
    OP_OCCUPIED,
    OP_MEN_OF_SIDE,
    OP_MEN_OF_KINDS,
    OP_KINDS_ON,
    OP_OWNER,
    OP_STATE,      // [cell]
    OP_POOL_KINDS, // (pool)
    OP_POOL_COUNT, // (pool; kinds)
    OP_LAYOUT,
    OP_ROLL,      // [which die] (faces)
    OP_ATTACKING, // [rule set] (men; squares): those of the men
    OP_ATTACKED,  // [rule set] (squares; men): those of the squares
    OP_REACHED,   // [rule set] (squares; men)

    // The move.
    OP_CHOICE, // [choice]
    OP_MOVER,
    OP_PATH,
    OP_TAKEN,
    OP_VICTIM,
    OP_IS_WAY,  // `squares` holds the ways of that name
    OP_IS_RULE, // [rule]: that action, or that rule's effects, are part of the move

    // Looking ahead and back.
    OP_AFTER,
    OP_SUPPOSING, // (effects; body)
    OP_IN_VIEW,   // (body): the referee's, like the next
    OP_ENDS_GAME,
    OP_CAN,  // [rule set] (side; test)
    OP_BEST, // [rule set] (score; test; may stop), `number` plies deep
    OP_REPEATS,
    OP_THROUGHOUT,
    OP_OUT_OF_TIME,

    // Effects. Their operands read the position as it was before the first of them.
    OP_SEQUENCE,
    OP_FOR,  // [slot] (set; effect)
    OP_MOVE, // (from; to; from; to), the second pair perhaps nothing
    OP_TAKE,
    OP_REMOVE,
    OP_PLACE,   // (squares; kind; side)
    OP_CHANGE,  // (squares; kind)
    OP_GIVE,    // (squares; side)
    OP_PUT_IN,  // (kinds; pool)
    OP_DRAW,    // (kinds; pool)
    OP_SET,     // [cell] (value)
    OP_MARK,    // [cell] (squares; truth): state per man
    OP_RESTORE, // (layout)
    OP_HAND_TO, // (side): whose turn comes next

    CHECKED_OP_COUNT
} Op;

// What an expression's value depends on.
enum {
    READS_SEAT = 1,
    READS_POSITION = 2,
    READS_MOVE = 4,
    READS_VARIABLE = 8,
};

enum { MAX_OPERANDS = 4 };

typedef struct Expr {
    Op op;
    Type type;
    int index;
    unsigned reads;
    int height, size; // of its tree: bounded, so that any walk of it is
    bool anyones_men; // a set of men that names no side, so that `our` narrows it
    const struct Expr *operands[MAX_OPERANDS];
    int64_t number; // a truth, number, side, set of kinds or pool
    Squares squares;
    Span span;
} Expr;

// The arithmetic of OP_ADD to OP_MODULO. Results stop at MAX_NUMBER either way; division rounds
// down, and by zero gives zero.
static inline int64_t expr_arithmetic(Op op, int64_t a, int64_t b) {
    int64_t result = 0;
    if (op == OP_ADD || op == OP_SUBTRACT) {
        result = op == OP_ADD ? a + b : a - b;
    } else if (op == OP_TIMES) {
        result = a * b;
    } else if (b != 0) {
        int64_t quotient = a / b - (a % b != 0 && (a < 0) != (b < 0));
        result = op == OP_DIVIDE ? quotient : a - quotient * b;
    }
    return result > MAX_NUMBER ? MAX_NUMBER : result < -MAX_NUMBER ? -MAX_NUMBER : result;
}
