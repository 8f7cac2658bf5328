#include "tools/warnings/estimate.h"

#include "base/random.h"
#include "core/reference.h"

static bool binds(Op op) {
    return op == OP_LET || op == OP_FOR || (op >= OP_WHERE && op <= OP_TOTAL);
}

// Whether two trees are written alike.
static bool expr_same(const Expr *a, const Expr *b) {
    if (!a || !b || a == b)
        return a == b;
    bool same = a->op == b->op && a->type == b->type && a->index == b->index &&
                a->number == b->number && bitset_equal(a->squares, b->squares);
    for (int i = 0; same && i < MAX_OPERANDS; i++)
        same = expr_same(a->operands[i], b->operands[i]);
    return same;
}

bool expr_is_closed(const Expr *expr, uint64_t bound) {
    if (expr->op == OP_VARIABLE)
        return bound & word_of(expr->index);
    for (int i = 0; expr->reads & READS_VARIABLE && i < MAX_OPERANDS && expr->operands[i]; i++)
        if (!expr_is_closed(expr->operands[i],
                            i && binds(expr->op) ? bound | word_of(expr->index) : bound))
            return false;
    return true;
}

static Bitset members_of(uint64_t word) {
    return (Bitset){.words = {word}};
}

static int64_t lesser(int64_t a, int64_t b) {
    return a < b ? a : b;
}

static int64_t greater(int64_t a, int64_t b) {
    return a > b ? a : b;
}

Estimate estimate_range(int64_t least, int64_t most) {
    return (Estimate){.least = least, .most = most};
}

static Estimate anything_on(const Outlook *outlook, Estimate set) {
    for (int side = WHITE; side <= NOBODY; side++)
        set.kinds[side] = outlook->census->kinds[side];
    set.vacant = true;
    return set;
}

Estimate estimate_set(const Outlook *outlook, Bitset members) {
    return anything_on(outlook, (Estimate){.may = members, .must = members});
}

Estimate estimate_unknown(const Outlook *outlook, Type type) {
    const Rules *rules = outlook->estimator->rules;
    if (type == TYPE_SQUARES)
        return anything_on(outlook, (Estimate){.may = rules->board.squares});
    if (type == TYPE_KINDS || type == TYPE_SIDE)
        return (Estimate){.may = members_of(type == TYPE_KINDS ? rules_all_kinds(rules)
                                                               : word_of(NOBODY + 1) - 1)};
    return type == TYPE_TRUTH ? estimate_range(0, 1) : estimate_range(-MAX_NUMBER, MAX_NUMBER);
}

static Estimate either(Estimate a, Estimate b) {
    Estimate both = estimate_range(lesser(a.least, b.least), greater(a.most, b.most));
    both.may = bitset_union(a.may, b.may);
    both.must = bitset_common(a.must, b.must);
    for (int side = WHITE; side <= NOBODY; side++)
        both.kinds[side] =
            (bitset_any(a.may) ? a.kinds[side] : 0) | (bitset_any(b.may) ? b.kinds[side] : 0);
    both.vacant = a.vacant || b.vacant;
    return both;
}

static Estimate some_of(Estimate set) {
    set.must = BITSET_EMPTY;
    return set;
}

static Estimate exactly(const Outlook *outlook, Type type, Value value) {
    switch (type) {
    case TYPE_SQUARES:
        return estimate_set(outlook, value.squares);
    case TYPE_KINDS:
        return estimate_set(outlook, members_of((uint64_t)value.number));
    case TYPE_SIDE:
        return estimate_set(outlook, bitset_of((int)value.number));
    default:
        return estimate_range(value.number, value.number);
    }
}

// For an expression that reads only the board's shape and the seat.
static Estimate work_out(const Outlook *outlook, const Expr *expr) {
    Estimator *all = outlook->estimator;
    uint64_t place = (random_mix((uintptr_t)expr) + outlook->us) % KNOWN_CONSTANTS;
    if (all->known[place].expr != expr || all->known[place].us != outlook->us) {
        Question question = {.position = all->setup, .us = outlook->us};
        all->known[place].value = reference_ask(all->runner, expr, &question);
        all->known[place].expr = expr;
        all->known[place].us = outlook->us;
    }
    return runner_faulted(all->runner) ? estimate_unknown(outlook, expr->type)
                                       : exactly(outlook, expr->type, all->known[place].value);
}

static bool is_all_within(const Expr *expr, Span text) {
    bool within = span_within(expr->span, text);
    for (int i = 0; within && i < MAX_OPERANDS && expr->operands[i]; i++)
        within = is_all_within(expr->operands[i], text);
    return within;
}

static bool is_switch(const Outlook *outlook, const Expr *expr) {
    if (!outlook->written.source || expr->reads)
        return false;
    if (expr->type == TYPE_TRUTH)
        return expr->op == OP_CONSTANT || !is_all_within(expr, outlook->written);
    return expr->op == OP_CONSTANT && (expr->type == TYPE_SQUARES || expr->type == TYPE_KINDS) &&
           !expr->number && !bitset_any(expr->squares);
}

static bool holds_switch(const Outlook *outlook, const Expr *expr) {
    bool found = is_switch(outlook, expr);
    for (int i = 0; !found && i < MAX_OPERANDS && expr->operands[i]; i++)
        found = holds_switch(outlook, expr->operands[i]);
    return found;
}

Outlook estimate_bind(const Outlook *outlook, const Expr *binder) {
    Estimate value = estimate(outlook, binder->operands[0]);
    outlook->estimator->slots[binder->index].value = binder->op == OP_LET ? value : some_of(value);
    outlook->estimator->slots[binder->index].level = outlook->level;
    Outlook inner = *outlook;
    inner.bound |= word_of(binder->index);
    return inner;
}

// What stands on squares is known only of the position in which they were found.
static Estimate variable(const Outlook *outlook, const Expr *expr) {
    if (!(outlook->bound & word_of(expr->index)))
        return estimate_unknown(outlook, expr->type);
    Estimate value = outlook->estimator->slots[expr->index].value;
    return outlook->estimator->slots[expr->index].level == outlook->level
               ? value
               : anything_on(outlook, value);
}

static Estimate imagined(const Outlook *outlook, const Expr *body) {
    Outlook inner = *outlook;
    inner.level++;
    inner.turn = NOBODY;
    inner.choices = NULL;
    return anything_on(outlook, estimate(&inner, body));
}

static Estimate seated(const Outlook *outlook, const Expr *expr) {
    Bitset sides = estimate(outlook, expr->operands[0]).may;
    Estimate all = estimate_unknown(outlook, expr->type);
    bool first = true;
    BITSET_EACH (side, sides) {
        Outlook inner = *outlook;
        inner.us = (Side)side;
        Estimate one = estimate(&inner, expr->operands[1]);
        all = first ? one : either(all, one);
        first = false;
    }
    return all;
}

static Estimate branch(const Outlook *outlook, const Expr *expr) {
    Estimate test = estimate(outlook, expr->operands[0]);
    if (test.least == test.most)
        return estimate(outlook, expr->operands[test.most ? 1 : 2]);
    return either(estimate(outlook, expr->operands[1]), estimate(outlook, expr->operands[2]));
}

static Estimate loop(const Outlook *outlook, const Expr *expr) {
    Outlook inner = estimate_bind(outlook, expr);
    Estimate set = outlook->estimator->slots[expr->index].value;
    if (expr->op == OP_LET)
        return estimate(&inner, expr->operands[1]);
    if (!bitset_any(set.may))
        return (Estimate){0};
    if (expr->op == OP_TOTAL)
        return estimate_unknown(outlook, expr->type);
    Estimate body = estimate(&inner, expr->operands[1]);
    if (expr->op == OP_GATHER)
        return some_of(body);
    return expr->op == OP_WHERE && !body.most ? (Estimate){0} : set;
}

static Estimate equal(const Expr *expr, const Estimate *a, const Estimate *b) {
    Type type = expr->operands[0]->type;
    if (expr_same(expr->operands[0], expr->operands[1]))
        return estimate_range(1, 1);
    if (type == TYPE_SIDE)
        return estimate_range(bitset_count(bitset_union(a->may, b->may)) == 1,
                              bitset_meets(a->may, b->may));
    if (type == TYPE_SQUARES || type == TYPE_KINDS)
        return estimate_range(bitset_within(a->may, b->must) && bitset_within(b->may, a->must),
                              bitset_within(a->must, b->may) && bitset_within(b->must, a->may));
    return estimate_range(a->least == b->most && a->most == b->least,
                          a->least <= b->most && b->least <= a->most);
}

static Estimate arithmetic(Op op, const Estimate *a, const Estimate *b) {
    bool exact = a->least == a->most && b->least == b->most;
    if (op == OP_MODULO && !exact && b->least > 0)
        return estimate_range(0, b->most - 1);
    if ((op == OP_DIVIDE || op == OP_MODULO) && !exact)
        return estimate_range(-MAX_NUMBER, MAX_NUMBER);
    Estimate range = estimate_range(MAX_NUMBER, -MAX_NUMBER);
    for (int corner = 0; corner < 4; corner++) {
        int64_t value =
            expr_arithmetic(op, corner & 1 ? a->least : a->most, corner & 2 ? b->least : b->most);
        range = estimate_range(lesser(range.least, value), greater(range.most, value));
    }
    return range;
}

static Estimate combine(Op op, Estimate a, Estimate b) {
    if (op == OP_UNION) {
        Estimate both = either(a, b);
        both.must = bitset_union(a.must, b.must);
        return both;
    }
    a.may = op == OP_COMMON ? bitset_common(a.may, b.may) : bitset_except(a.may, b.must);
    a.must = op == OP_COMMON ? bitset_common(a.must, b.must) : bitset_except(a.must, b.may);
    for (int side = WHITE; op == OP_COMMON && side <= NOBODY; side++)
        a.kinds[side] &= b.kinds[side];
    a.vacant &= op != OP_COMMON || b.vacant;
    return a;
}

static Estimate men(const Outlook *outlook, uint64_t sides, uint64_t kinds) {
    Estimate set = {.may = outlook->estimator->rules->board.squares};
    for (int side = WHITE; side <= NOBODY; side++)
        set.kinds[side] = sides & word_of(side) ? outlook->census->kinds[side] & kinds : 0;
    return set;
}

static Estimate coordinate(const Outlook *outlook, Op op, const Estimate *squares) {
    const Board *board = &outlook->estimator->rules->board;
    int square = bitset_only(squares->may);
    if (square == NO_SQUARE)
        return estimate_range(0, !bitset_any(squares->may) ? 0
                                 : op == OP_FILE           ? board->files
                                                           : board->ranks);
    int value = 1 + (op == OP_FILE ? board_file(board, square) : board_rank(board, square));
    return estimate_range(bitset_any(squares->must) ? value : 0, value);
}

static Estimate opponents(Bitset sides) {
    Estimate others = {0};
    BITSET_EACH (side, sides)
        bitset_add(&others.may, (int)side_other((Side)side));
    return others;
}

// The operations that need no more than the estimates of their first two operands.
static Estimate apply(const Outlook *outlook, const Expr *expr, Estimate a, Estimate b) {
    switch (expr->op) {
    case OP_AND:
        return estimate_range(a.least && b.least, a.most && b.most);
    case OP_OR:
        return estimate_range(a.least || b.least, a.most || b.most);
    case OP_NOT:
        return estimate_range(!a.most, !a.least);
    case OP_EQUAL:
        return equal(expr, &a, &b);
    case OP_LESS:
        return estimate_range(a.most < b.least,
                              a.least < b.most && !expr_same(expr->operands[0], expr->operands[1]));
    case OP_ADD:
    case OP_SUBTRACT:
    case OP_TIMES:
    case OP_DIVIDE:
    case OP_MODULO:
        return arithmetic(expr->op, &a, &b);
    case OP_ANY:
        return estimate_range(bitset_any(a.must), bitset_any(a.may));
    case OP_COUNT:
        return estimate_range(bitset_count(a.must), bitset_count(a.may));
    case OP_UNION:
    case OP_COMMON:
    case OP_EXCEPT:
        return combine(expr->op, a, b);
    case OP_FILE:
    case OP_RANK:
        return coordinate(outlook, expr->op, &a);
    case OP_OPPONENT:
        return opponents(a.may);
    case OP_OCCUPIED:
        return men(outlook, UINT64_MAX, UINT64_MAX);
    case OP_MEN_OF_SIDE:
        return men(outlook, a.may.words[0], UINT64_MAX);
    case OP_MEN_OF_KINDS:
        return men(outlook, UINT64_MAX, a.may.words[0]);
    case OP_KINDS_ON:
        return (Estimate){.may = members_of(bitset_any(a.may) ? estimate_kinds_on(&a) : 0)};
    case OP_POOL_KINDS:
        return (Estimate){.may = members_of(outlook->census->pooled)};
    case OP_POOL_COUNT:
        return estimate_range(0, MAX_NUMBER);
    case OP_ATTACKING:
    case OP_ATTACKED:
    case OP_REACHED:
        return bitset_any(b.may) ? some_of(a) : (Estimate){0};
    case OP_NEIGHBOURS:
    case OP_SHIFT:
    case OP_LEAP:
    case OP_RUN:
        return bitset_any(a.may) ? estimate_unknown(outlook, expr->type) : (Estimate){0};
    default:
        return estimate_unknown(outlook, expr->type);
    }
}

static Estimate of_operands(const Outlook *outlook, const Expr *expr) {
    Estimate operands[2] = {0};
    for (int i = 0; i < COUNT_OF(operands) && expr->operands[i]; i++)
        operands[i] = estimate(outlook, expr->operands[i]);
    return apply(outlook, expr, operands[0], operands[1]);
}

static Estimate by_form(const Outlook *outlook, const Expr *expr) {
    const uint64_t *kinds = outlook->census->kinds;
    switch (expr->op) {
    case OP_CONSTANT:
        return exactly(outlook, expr->type, (Value){expr->number, expr->squares, NULL});
    case OP_VARIABLE:
        return variable(outlook, expr);
    case OP_US:
        return estimate_set(outlook, bitset_of((int)outlook->us));
    case OP_TURN:
        return outlook->turn == NOBODY
                   ? (Estimate){.may = members_of(word_of(WHITE) | word_of(BLACK))}
                   : estimate_set(outlook, bitset_of((int)outlook->turn));
    case OP_SEAT:
        return seated(outlook, expr);
    case OP_IF:
        return branch(outlook, expr);
    case OP_CHOICE:
        return outlook->choices ? outlook->choices[expr->index]
                                : estimate_unknown(outlook, expr->type);
    case OP_MOVER:
    case OP_VICTIM:
        return (Estimate){.may = members_of(kinds[WHITE] | kinds[BLACK] | kinds[NOBODY])};
    case OP_AFTER:
    case OP_SUPPOSING:
        return imagined(outlook, expr->operands[expr->op == OP_SUPPOSING]);
    case OP_REPEATS:
        return estimate_range(1, MAX_NUMBER);
    case OP_OUT_OF_TIME:
        return estimate_range(0, !outlook->untimed);
    default:
        if (expr->op >= OP_AFTER)
            return estimate_unknown(outlook, expr->type);
        return binds(expr->op) ? loop(outlook, expr) : of_operands(outlook, expr);
    }
}

Estimate estimate(const Outlook *outlook, const Expr *expr) {
    if (--outlook->estimator->steps_left < 0 || is_switch(outlook, expr))
        return estimate_unknown(outlook, expr->type);
    if (outlook->pinned && !outlook->level && outlook->us == outlook->pinned_for &&
        expr_same(expr, outlook->pinned))
        return *outlook->pin;
    bool fixed = expr->op != OP_CONSTANT && !(expr->reads & (READS_POSITION | READS_MOVE));
    if (fixed && expr->type == TYPE_SQUARES && expr_is_closed(expr, 0) &&
        !holds_switch(outlook, expr))
        return work_out(outlook, expr);
    Estimate value = by_form(outlook, expr);
    bool void_of_squares =
        expr->type == TYPE_SQUARES && !value.vacant && !estimate_kinds_on(&value);
    return void_of_squares ? (Estimate){0} : value;
}
