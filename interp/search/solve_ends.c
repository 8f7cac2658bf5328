// What the prover may assume of a game's ends.
#include "search/solve_parts.h"

#define NEVER INT64_MAX

static bool looks_back(const Expr *expr) {
    if (!expr)
        return false;
    if (expr->op == OP_REPEATS || expr->op == OP_THROUGHOUT)
        return true;
    for (int i = 0; i < MAX_OPERANDS; i++)
        if (looks_back(expr->operands[i]))
            return true;
    return false;
}

bool end_looks_back(const End *end) {
    return looks_back(end->when) || looks_back(end->winner);
}

static bool is_less(const Expr *expr, Op left, Op right) {
    return expr->op == OP_LESS && expr->operands[0]->op == left && expr->operands[1]->op == right;
}

// A floor on `repeats` wherever the test holds and no flag has fallen.
static int64_t least_repeats(const Expr *test) {
    if (test->op == OP_OUT_OF_TIME)
        return NEVER;
    if (test->op == OP_LET)
        return least_repeats(test->operands[1]);
    if (is_less(test, OP_CONSTANT, OP_REPEATS))
        return test->operands[0]->number + 1;
    if (test->op == OP_NOT && is_less(test->operands[0], OP_REPEATS, OP_CONSTANT))
        return test->operands[0]->operands[1]->number;
    if (test->op != OP_AND && test->op != OP_OR)
        return 1;
    int64_t floor = least_repeats(test->operands[0]);
    for (int i = 1; i < MAX_OPERANDS && test->operands[i]; i++) {
        int64_t other = least_repeats(test->operands[i]);
        if (test->op == OP_AND ? other > floor : other < floor)
            floor = other;
    }
    return floor;
}

// A side, by its part in the last move. Negation gives the opponent.
typedef enum Role { ROLE_WAITER = -1, ROLE_UNKNOWN, ROLE_MOVER } Role;

typedef struct Cast {
    Role us, turn;
    int slot; // of the innermost variable, or -1
    Role variable;
} Cast;

static Role role_of(const Expr *side, Cast cast) {
    switch (side->op) {
    case OP_US:
        return cast.us;
    case OP_TURN:
        return cast.turn;
    case OP_VARIABLE:
        return side->index == cast.slot ? cast.variable : ROLE_UNKNOWN;
    case OP_OPPONENT:
        return (Role)-role_of(side->operands[0], cast);
    case OP_SEAT:
        cast.us = role_of(side->operands[0], cast);
        return role_of(side->operands[1], cast);
    case OP_LET:
        cast.variable = role_of(side->operands[0], cast);
        cast.slot = side->index;
        return role_of(side->operands[1], cast);
    default:
        return ROLE_UNKNOWN;
    }
}

static bool is_last_mover(const Rules *rules, const Expr *side) {
    Cast cast = {ROLE_MOVER, rules->keeps_turns ? ROLE_UNKNOWN : ROLE_WAITER, -1, ROLE_UNKNOWN};
    return role_of(side, cast) == ROLE_MOVER;
}

EndTraits end_traits(const Rules *rules) {
    EndTraits traits = {.decisive_repeats = NEVER};
    for (int i = 0; i < rules->ends.count; i++) {
        const End *end = &rules->ends.items[i];
        if (end->secret || (end->winner->op == OP_CONSTANT && end->winner->number == NOBODY))
            continue;
        int64_t repeats = least_repeats(end->when);
        if (repeats == NEVER)
            continue;
        if (!end_looks_back(end)) {
            traits.mover_may_lose |= !is_last_mover(rules, end->winner);
            traits.advisory_wins |= end->advisory;
        } else if (repeats < traits.decisive_repeats) {
            traits.decisive_repeats = repeats;
        }
    }
    return traits;
}
