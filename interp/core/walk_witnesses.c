// The reference path: the squares that give an expression its value.
#include "core/reasons.h"
#include "core/walk.h"

typedef struct Hearing {
    Scene scene;
    Squares *found; // for the scene's position
    Witnesses *all;
} Hearing;

// Of a set, only the members in `wanted` need accounting for.
static void account_for(const Hearing *hearing, const Expr *expr, Bitset wanted);

static Value value_of(const Hearing *hearing, const Expr *expr) {
    return walk_value(&hearing->scene, expr);
}

static bool is_set(const Expr *expr) {
    return expr->type == TYPE_SQUARES || expr->type == TYPE_KINDS;
}

static Bitset members_of(const Hearing *hearing, const Expr *set) {
    return is_set(set) ? walk_members(set->type, value_of(hearing, set)) : BITSET_EMPTY;
}

static void note(const Hearing *hearing, Squares squares) {
    *hearing->found = bitset_union(*hearing->found, squares);
}

// Those members are witnesses, and so is whatever puts them in the set.
static void call(const Hearing *hearing, const Expr *expr, Bitset members) {
    if (expr->type == TYPE_SQUARES)
        note(hearing, members);
    account_for(hearing, expr, members);
}

static void call_all(const Hearing *hearing, const Expr *expr) {
    call(hearing, expr, members_of(hearing, expr));
}

static void of_connective(const Hearing *hearing, const Expr *expr) {
    bool decisive = expr->op == OP_OR;
    for (int i = 0; i < 2; i++) {
        if ((value_of(hearing, expr->operands[i]).number != 0) == decisive) {
            call_all(hearing, expr->operands[i]);
            return;
        }
    }
    call_all(hearing, expr->operands[0]);
    call_all(hearing, expr->operands[1]);
}

// A chosen square that is missing from a set is the witness of its own absence.
static void of_any(const Hearing *hearing, const Expr *set) {
    Bitset members = members_of(hearing, set);
    if (bitset_any(members))
        call(hearing, set, members);
    else if (set->op == OP_COMMON && set->operands[0]->op == OP_CHOICE)
        call_all(hearing, set->operands[0]);
}

static void of_loop(const Hearing *hearing, const Expr *expr, Bitset wanted) {
    const Expr *set = expr->operands[0];
    const Expr *body = expr->operands[1];
    Bitset members = members_of(hearing, set);
    Bitset telling = BITSET_EMPTY;
    BITSET_EACH (member, members) {
        hearing->scene.slots[expr->index] = walk_member(set->type, member);
        Bitset given = bitset_common(wanted, members_of(hearing, body));
        bool tells = expr->op == OP_GATHER  ? bitset_any(given)
                     : expr->op == OP_TOTAL ? value_of(hearing, body).number != 0
                                            : bitset_has(wanted, member);
        if (!tells)
            continue;
        bitset_add(&telling, member);
        account_for(hearing, body, given);
    }
    call(hearing, set, telling);
}

// The other party to an attack: the squares for the men, or the men for the squares.
static void of_reach(const Hearing *hearing, const Expr *expr, Squares wanted) {
    const Scene *scene = &hearing->scene;
    Squares others = members_of(hearing, expr->operands[1]);
    Op op = expr->op == OP_REACHED ? OP_REACHED : OP_ATTACKED;
    Squares party = BITSET_EMPTY;
    BITSET_EACH (other, others) {
        Squares squares = expr->op == OP_ATTACKING ? bitset_of(other) : wanted;
        Squares men = expr->op == OP_ATTACKING ? wanted : bitset_of(other);
        if (bitset_any(walk_reach(scene->runner, op, expr->index, scene->position, squares, men)))
            bitset_add(&party, other);
    }
    account_for(hearing, expr->operands[0], wanted);
    call(hearing, expr->operands[1], party);
}

static void of_supposition(const Hearing *hearing, const Expr *expr, Bitset wanted) {
    Runner *runner = hearing->scene.runner;
    Trace imagined = {.after = runner_take_position(runner)};
    position_copy(runner->rules, imagined.after, hearing->scene.position);
    walk_effects(&hearing->scene, expr->operands[0], &imagined, NULL);
    Hearing there = *hearing;
    there.scene.position = imagined.after;
    account_for(&there, expr->operands[1], wanted);
    runner_release(runner, imagined.after);
}

// The forms that hand on the value of one operand.
static void of_wrapper(const Hearing *hearing, const Expr *expr, Bitset wanted) {
    Hearing inner = *hearing;
    const Expr *body = expr->operands[1];
    if (expr->op == OP_AFTER) {
        inner.scene.position = hearing->scene.trace->after;
        inner.found = &hearing->all->after;
        body = expr->operands[0];
    } else if (expr->op == OP_LET) {
        Value value = value_of(hearing, expr->operands[0]);
        inner.scene.slots[expr->index] = value;
    } else if (expr->op == OP_SEAT) {
        inner.scene.us = (Side)value_of(hearing, expr->operands[0]).number;
    } else {
        body = expr->operands[value_of(hearing, expr->operands[0]).number ? 1 : 2];
        if (expr->type == TYPE_TRUTH)
            call_all(hearing, expr->operands[0]);
    }
    account_for(&inner, body, wanted);
}

static void of_set_algebra(const Hearing *hearing, const Expr *expr, Bitset wanted) {
    for (int i = 0; i < 2; i++)
        account_for(hearing, expr->operands[i],
                    bitset_common(wanted, members_of(hearing, expr->operands[i])));
}

static void of_men(const Hearing *hearing, const Expr *expr, Bitset wanted) {
    const Scene *scene = &hearing->scene;
    const Rules *rules = scene->runner->rules;
    Squares related = expr->op == OP_NEIGHBOURS
                          ? board_neighbours(&rules->board, wanted)
                          : position_men_of_kinds(rules, scene->position, wanted.words[0]);
    call(hearing, expr->operands[0],
         bitset_common(related, members_of(hearing, expr->operands[0])));
}

static void account_for(const Hearing *hearing, const Expr *expr, Bitset wanted) {
    if (is_set(expr) && !bitset_any(wanted))
        return;
    runner_spend(hearing->scene.runner, 1, hearing->scene.runner->asking);
    switch (expr->op) {
    case OP_AND:
    case OP_OR:
        of_connective(hearing, expr);
        break;
    case OP_ANY:
        of_any(hearing, expr->operands[0]);
        break;
    case OP_LET:
    case OP_SEAT:
    case OP_IF:
    case OP_AFTER:
        of_wrapper(hearing, expr, wanted);
        break;
    case OP_SUPPOSING:
        of_supposition(hearing, expr, wanted);
        break;
    case OP_UNION:
    case OP_COMMON:
    case OP_EXCEPT:
        of_set_algebra(hearing, expr, wanted);
        break;
    case OP_WHERE:
    case OP_GATHER:
    case OP_LEAST:
    case OP_TOTAL:
        of_loop(hearing, expr, wanted);
        break;
    case OP_ATTACKING:
    case OP_ATTACKED:
    case OP_REACHED:
        of_reach(hearing, expr, wanted);
        break;
    case OP_NEIGHBOURS:
    case OP_KINDS_ON:
        of_men(hearing, expr, wanted);
        break;
    case OP_MOVER:
        hearing->all->before =
            bitset_union(hearing->all->before, bitset_of(move_origin(&hearing->scene.trace->move)));
        break;
    case OP_VICTIM:
        hearing->all->before = bitset_union(hearing->all->before, hearing->scene.trace->taken);
        break;
    default: // comparisons and arithmetic rest on all their operands
        if ((expr->op >= OP_NOT && expr->op <= OP_COUNT) || expr->op == OP_FILE ||
            expr->op == OP_RANK)
            for (int i = 0; i < MAX_OPERANDS && expr->operands[i]; i++)
                call_all(hearing, expr->operands[i]);
    }
}

static void hear(Runner *runner, const Expr *expr, const Question *question, Witnesses *all) {
    Value slots[MAX_VARIABLES + 1];
    slots[0] = question->it;
    runner->asking = question->label;
    Scene scene = {runner, question->position, question->us, question->trace, slots};
    call_all(&(Hearing){scene, &all->before, all}, expr);
}

Witnesses reasons_witnesses(Runner *runner, const Expr *expr, const Question *question) {
    Witnesses all = {0};
    RUNNER_GUARD(runner, hear(runner, expr, question, &all));
    return all;
}
