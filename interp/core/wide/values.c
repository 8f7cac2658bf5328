// Steps for logic, numbers, the algebra of sets, and loops.
#include "core/wide/code.h"

SET_STEP(set_if, SET(NUMBER(0) ? 1 : 2))
SET_STEP(set_when, NUMBER(0) ? SET(1) : step->bits)
SET_STEP(set_unless, NUMBER(0) ? step->bits : SET(2))

NUMBER_STEP(number_if, NUMBER(NUMBER(0) ? 1 : 2))
NUMBER_STEP(denial, !NUMBER(0))
NUMBER_STEP(numbers_equal, NUMBER(0) == NUMBER(1))
NUMBER_STEP(sets_equal, !bits_any(bits_xor(SET(0), SET(1))))
NUMBER_STEP(less, NUMBER(0) < NUMBER(1))
NUMBER_STEP(less_than_constant, NUMBER(0) < step->operands[1]->number)
NUMBER_STEP(sum, expr_arithmetic(OP_ADD, NUMBER(0), NUMBER(1)))
NUMBER_STEP(arithmetic, expr_arithmetic((Op)step->other, NUMBER(0), NUMBER(1)))
NUMBER_STEP(any_square, bits_any(SET(0)))
NUMBER_STEP(square_count, bits_count(SET(0)))
NUMBER_STEP(any_kind, NUMBER(0) != 0)
NUMBER_STEP(kind_count, __builtin_popcountll((uint64_t)NUMBER(0)))
NUMBER_STEP(kinds_union, NUMBER(0) | NUMBER(1))
NUMBER_STEP(kinds_common, NUMBER(0) & NUMBER(1))
NUMBER_STEP(kinds_except, NUMBER(0) & ~NUMBER(1))

static Bits set_apart(const Step *step, Frame *frame) {
    Bits set = SET(0);
    if (!bits_any(set))
        return set;
    return bits_any(bits_rest(set)) ? frame->code->board : bits_except(frame->code->board, set);
}

// Its body is always within the set that it names.
static Bits set_let(const Step *step, Frame *frame) {
    Bits set = SET(0);
    if (!bits_any(set))
        return set;
    Slot *variable = &frame->variables[step->index];
    Slot hidden = *variable;
    variable->bits = set;
    set = SET(1);
    *variable = hidden;
    return set;
}

// A loop treats a set of kinds as if it were the first squares.
INLINE Bits members_of(const Step *set, Frame *frame, Type type) {
    return type == TYPE_KINDS ? bits_from((Squares){{(uint64_t)number_of(set, frame)}})
                              : set_of(set, frame);
}

INLINE Bits run_loop(const Step *step, Frame *frame, int op, int64_t *figure) {
    Type type = step->node->operands[0]->type;
    Bits members = members_of(step->operands[0], frame, type);
    Bits found = bits_none();
    if (!bits_any(members) || (op == OP_LEAST && !bits_any(bits_rest(members))))
        return members;
    runner_spend(frame->runner, bits_count(members), step->node->label);
    Slot *variable = &frame->variables[step->index];
    Slot hidden = *variable;
    BITS_EACH (left, members) {
        Bits member = bits_xor(left, bits_rest(left));
        variable->bits = member;
        if (op == OP_GATHER) {
            found = bits_or(found, members_of(step->operands[1], frame, step->node->type));
            continue;
        }
        int64_t value = NUMBER(1);
        if (op == OP_LEAST && value < *figure)
            found = bits_none();
        if (op == OP_TOTAL || (op == OP_LEAST && value < *figure))
            *figure = op == OP_TOTAL ? expr_arithmetic(OP_ADD, *figure, value) : value;
        if (op == OP_LEAST ? value == *figure : value)
            found = bits_or(found, member);
    }
    *variable = hidden;
    return found;
}

SET_STEP(set_where, run_loop(step, frame, OP_WHERE, &(int64_t){0}))
SET_STEP(set_gather, run_loop(step, frame, OP_GATHER, &(int64_t){0}))
SET_STEP(set_least, run_loop(step, frame, OP_LEAST, &(int64_t){INT64_MAX}))

static int64_t number_loop(const Step *step, Frame *frame) {
    int op = step->node->op;
    int64_t figure = op == OP_LEAST ? INT64_MAX : 0;
    Bits kinds = run_loop(step, frame, op, &figure);
    return op == OP_TOTAL ? figure : (int64_t)bits_word(kinds, 0);
}

static void lower_set_if(Step *step) {
    const Node *const *operands = step->node->operands;
    const Node *fixed = node_is_constant(operands[2]) ? operands[2] : operands[1];
    step->bits = bits_from(fixed->squares);
    step->run.set = !node_is_constant(fixed) ? set_if
                    : fixed == operands[2]   ? set_when
                                             : set_unless;
}

static void lower_set(Step *step) {
    static SetFunction *const functions[GRAPH_OP_COUNT] = {
        [OP_LET] = set_let,     [OP_WHERE] = set_where, [OP_GATHER] = set_gather,
        [OP_LEAST] = set_least, [OP_APART] = set_apart,
    };
    const Node *node = step->node;
    if (node->op == OP_IF)
        lower_set_if(step);
    else
        step->run.set = functions[node->op];
}

static NumberFunction *number_function(const Node *node) {
    static NumberFunction *const functions[GRAPH_OP_COUNT] = {

        [OP_IF] = number_if,
        [OP_NOT] = denial,
        [OP_EQUAL] = numbers_equal,
        [OP_LESS] = less,
        [OP_ADD] = sum,
        [OP_SUBTRACT] = arithmetic,
        [OP_TIMES] = arithmetic,
        [OP_DIVIDE] = arithmetic,
        [OP_MODULO] = arithmetic,
        [OP_ANY] = any_kind,
        [OP_COUNT] = kind_count,
        [OP_UNION] = kinds_union,
        [OP_COMMON] = kinds_common,
        [OP_EXCEPT] = kinds_except,
        [OP_WHERE] = number_loop,
        [OP_GATHER] = number_loop,
        [OP_LEAST] = number_loop,
        [OP_TOTAL] = number_loop,
    };
    bool of_squares = node->operands[0] && node->operands[0]->type == TYPE_SQUARES;
    if (of_squares && node->op <= OP_COUNT)
        return node->op == OP_EQUAL ? sets_equal : node->op == OP_ANY ? any_square : square_count;
    if (node->op == OP_LESS && node_is_constant(node->operands[1]))
        return less_than_constant;
    return functions[node->op];
}

void lower_value(Lowering *lowering, Step *step) {
    lower_operands(lowering, step);
    step->other = step->node->op;
    if (step->node->type == TYPE_SQUARES)
        lower_set(step);
    else
        step->run.number = number_function(step->node);
}
