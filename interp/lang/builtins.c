// The built-in names: values, functions, and the names of squares, files and ranks.
#include "base/text.h"
#include "lang/checker.h"
#include "lang/leaps.h"

#include <stdlib.h>
#include <string.h>

typedef struct Builtin {
    const char *name;
    Op op;
    Type type;
    Sight sight;
    int least, most; // arguments
    const Expr *(*check)(const Context *context, const Syntax *call, const struct Builtin *builtin);
    int number; // a constant's value, or a leaf's index
} Builtin;

static const Syntax *argument(const Syntax *call, int index) {
    return call->operands.items[index];
}

static const Expr *us(const Context *context, const Syntax *call) {
    return check_leaf(context, OP_US, TYPE_SIDE, call->span, 0);
}

static const Expr *check_word(const Context *context, const Syntax *call, const Builtin *builtin) {
    if (builtin->op == OP_CONSTANT)
        return check_constant(context, builtin->type, builtin->number, call->span);
    if (builtin->op == OP_OPPONENT)
        return NODE(context, OP_OPPONENT, TYPE_SIDE, call->span, us(context, call));
    Expr *word = check_leaf(context, builtin->op, builtin->type, call->span, builtin->number);
    word->anyones_men = builtin->op == OP_OCCUPIED;
    return word;
}

static const Expr *check_all(const Context *context, const Syntax *call, const Builtin *builtin) {
    const Rules *rules = context->checker->rules;
    if (builtin->type == TYPE_SQUARES)
        return check_squares(context, rules->board.squares, call->span);
    return check_constant(context, TYPE_KINDS, (int64_t)rules_all_kinds(rules), call->span);
}

static const Expr *check_size(const Context *context, const Syntax *call, const Builtin *builtin) {
    const Board *board = &context->checker->rules->board;
    return check_constant(context, TYPE_NUMBER,
                          builtin->op == OP_FILE ? board->files : board->ranks, call->span);
}

static const Expr *check_of_squares(const Context *context, const Syntax *call,
                                    const Builtin *builtin) {
    return NODE(context, builtin->op, builtin->type, call->span,
                check_as(context, argument(call, 0), TYPE_SQUARES));
}

// Counted from the other end for Black; the 0 of "no square" stays 0.
static const Expr *check_rank(const Context *context, const Syntax *call, const Builtin *builtin) {
    const Expr *rank = check_of_squares(context, call, builtin);
    const Expr *beyond =
        check_constant(context, TYPE_NUMBER, context->checker->rules->board.ranks + 1, call->span);
    const Expr *mirrored = NODE(context, OP_SUBTRACT, TYPE_NUMBER, call->span, beyond, rank);
    return check_by_seat(context, rank,
                         NODE(context, OP_MODULO, TYPE_NUMBER, call->span, mirrored, beyond));
}

const Expr *check_pool_within(const Expr *kinds) {
    if (kinds->op == OP_POOL_KINDS)
        return kinds->operands[0];
    if (kinds->op != OP_COMMON && kinds->op != OP_EXCEPT && kinds->op != OP_WHERE)
        return NULL;
    const Expr *pool = check_pool_within(kinds->operands[0]);
    return pool || kinds->op != OP_COMMON ? pool : check_pool_within(kinds->operands[1]);
}

// Part of a pool counts its men, not its kinds.
static const Expr *check_count(const Context *context, const Syntax *call, const Builtin *builtin) {
    const Expr *set =
        check_as_set(context, check_syntax(context, argument(call, 0)), argument(call, 0)->span);
    const Expr *pool = check_pool_within(set);
    if (set->type == TYPE_KINDS && !set->reads)
        return check_refuse(context, "wrong-type", call->span, "This would count kinds, not men.",
                            "Say whose men, as in `count(our ...)`, or write `count(men in ...)`.");
    return pool ? NODE(context, OP_POOL_COUNT, TYPE_NUMBER, call->span, pool, set)
                : NODE(context, builtin->op, TYPE_NUMBER, call->span, set);
}

static const Expr *check_shift(const Context *context, const Syntax *call, const Builtin *builtin) {
    const Expr *squares = check_as(context, argument(call, 0), TYPE_SQUARES);
    const Expr *right = check_as(context, argument(call, 1), TYPE_NUMBER);
    const Expr *forward = check_as(context, argument(call, 2), TYPE_NUMBER);
    const Expr *back = NODE(context, OP_SUBTRACT, TYPE_NUMBER, call->span,
                            check_constant(context, TYPE_NUMBER, 0, call->span), forward);
    return NODE(context, builtin->op, TYPE_SQUARES, call->span, squares, right,
                check_by_seat(context, forward, back));
}

static const Expr *check_leaps(const Context *context, const Syntax *call, const Builtin *builtin) {
    const Checker *checker = context->checker;
    const Expr *from = check_as(context, argument(call, 0), TYPE_SQUARES);
    Leaps white = leaps_read(checker->arena, argument(call, 1), checker->diagnostics);
    if (!white)
        return checker->error;
    Leaps black = leaps_turned(white);
    const Expr *leaps = check_constant(context, TYPE_NUMBER, (int64_t)white, call->span);
    if (black != white)
        leaps = check_by_seat(context, leaps,
                              check_constant(context, TYPE_NUMBER, (int64_t)black, call->span));
    if (builtin->op == OP_LEAP)
        return NODE(context, OP_LEAP, TYPE_SQUARES, call->span, from, leaps);
    return NODE(context, builtin->op, TYPE_SQUARES, call->span, from, leaps,
                check_as(context, argument(call, 2), TYPE_SQUARES));
}

static const Expr *check_home(const Context *context, const Syntax *call, const Builtin *builtin) {
    return NODE(context, builtin->op, TYPE_SQUARES, call->span, us(context, call),
                check_as(context, argument(call, 0), TYPE_KINDS));
}

static const Expr *check_roll(const Context *context, const Syntax *call, const Builtin *builtin) {
    Checker *checker = context->checker;
    if (!context->may_roll)
        return check_refuse(
            context, "out-of-sight", call->span,
            "Dice are rolled only by an effect, or in a state's `start` or `plain`.",
            "Keep the roll in a state, as in `set die to roll(6)`, and read that.");
    int die = 0;
    while (die < checker->dice.count && (checker->dice.items[die].source != call->span.source ||
                                         checker->dice.items[die].start != call->span.start))
        die++;
    if (die == checker->dice.count)
        LIST_PUSH(checker->arena, checker->dice, call->span);
    checker->rules->has_chance = true;
    Expr *roll = NODE(context, builtin->op, TYPE_NUMBER, call->span,
                      check_as(context, argument(call, 0), TYPE_NUMBER));
    roll->index = die;
    return roll;
}

static const Expr *check_start_number(const Context *context, const Syntax *call,
                                      const Builtin *builtin) {
    if (!context->start_number)
        return check_refuse(context, "out-of-sight", call->span,
                            "`start-number` is known only to the effects under `starts`.", NULL);
    return check_leaf(context, builtin->op, builtin->type, call->span,
                      context->start_number->index);
}

static const Expr *check_after(const Context *context, const Syntax *call, const Builtin *builtin) {
    if (context->imagining)
        return check_refuse(
            context, "out-of-sight", call->word_span,
            "This is already inside `after` or `supposing`.",
            "`after` looks at the real move from the real position, so it cannot nest.");
    Context inner = *context;
    inner.imagining = true;
    const Expr *body = check_syntax(&inner, argument(call, 0));
    if (body->type == TYPE_EFFECT)
        return check_refuse(context, "wrong-type", argument(call, 0)->span,
                            "`after` asks a question; it cannot have an effect.", NULL);
    return NODE(context, builtin->op, body->type, call->span, body);
}

static const Expr *check_aside(const Context *context, const Syntax *call, const Builtin *builtin) {
    if (!context->sees_secrets || context->sight < SIGHT_MOVE) {
        check_error(context, "out-of-sight", call->word_span,
                    "Only a rule under `secrets` can ask `%s`, and only of the move played.",
                    call->word);
        return context->checker->error;
    }
    if (builtin->op == OP_ENDS_GAME)
        return check_word(context, call, builtin);
    if (context->checker->rules->secrets->tries != TRIES_VIEW)
        return check_refuse(context, "out-of-sight", call->word_span,
                            "`in-view` needs `tries: view`.",
                            "Otherwise the move may be one that his view does not have.");
    if (context->imagining)
        return check_refuse(context, "out-of-sight", call->word_span,
                            "`in-view` cannot stand inside `after` or `supposing`.",
                            "Put it outside, as in `in-view(after(...))`.");
    const Expr *body = check_syntax(context, argument(call, 0));
    if (body->type == TYPE_EFFECT)
        return check_refuse(context, "wrong-type", argument(call, 0)->span,
                            "`in-view` asks a question; it cannot have an effect.", NULL);
    return NODE(context, builtin->op, body->type, call->span, body);
}

// The context of a test on the moves that `can` or `best` tries.
static Context for_inner_move(const Context *context) {
    Context inner = *context;
    inner.sight = SIGHT_MOVE;
    inner.stage = MAX_RULES;
    inner.unchosen = 0;
    inner.imagining = inner.sees_history = inner.may_roll = inner.sees_secrets = false;
    return inner;
}

static const Expr *check_can(const Context *context, const Syntax *call, const Builtin *builtin) {
    const Expr *side = check_as(context, argument(call, 0), TYPE_SIDE);
    int set = check_rule_set(context, TIER_MOVES, call);
    if (set < 0)
        return context->checker->error;
    Context inner = for_inner_move(context);
    const Expr *test = call->operands.count == 2
                           ? check_as(&inner, argument(call, 1), TYPE_TRUTH)
                           : check_constant(context, TYPE_TRUTH, true, call->span);
    Expr *can = NODE(context, builtin->op, TYPE_TRUTH, call->span, side, test);
    can->index = set;
    return can;
}

// Whether it is arithmetic on plain numbers; if so, sets `value`.
static bool is_fixed(const Expr *expr, int64_t *value) {
    while (expr->op == OP_LET)
        expr = expr->operands[1];
    *value = expr->number;
    if (expr->op < OP_ADD || expr->op > OP_MODULO)
        return expr->op == OP_CONSTANT;
    int64_t second = 0;
    if (!is_fixed(expr->operands[0], value) || !is_fixed(expr->operands[1], &second))
        return false;
    *value = expr_arithmetic(expr->op, *value, second);
    return true;
}

static void note_forecast(const Context *context, const Expr *best) {
    if (!context->referee || context->slots > MAX_FORECAST_SLOTS)
        return;
    Forecast forecast = {.best = best, .label = context->referee, .slot_count = context->slots};
    memcpy(forecast.slot_types, context->slot_types, sizeof forecast.slot_types);
    LIST_PUSH(context->checker->arena, context->checker->rules->forecasts, forecast);
}

static const Expr *check_best(const Context *context, const Syntax *call, const Builtin *builtin) {
    int set = check_rule_set(context, TIER_MOVES, call);
    const Expr *written = check_as(context, argument(call, 3), TYPE_NUMBER);
    int64_t plies = 0;
    if (set < 0 || written->type == TYPE_ERROR)
        return context->checker->error;
    if (!is_fixed(written, &plies) || plies < 1 || plies > MAX_SEARCH_PLIES) {
        check_error(context, "limit", argument(call, 3)->span,
                    "The depth must be a plain number from 1 to %d.", MAX_SEARCH_PLIES);
        return context->checker->error;
    }
    Context on_move = for_inner_move(context);
    on_move.referee = NULL;
    Context on_position = on_move;
    on_position.sight = SIGHT_POSITION;
    const Expr *score = check_as(&on_position, argument(call, 0), TYPE_NUMBER);
    const Expr *test = check_as(&on_move, argument(call, 1), TYPE_TRUTH);
    Expr *best = NODE(context, builtin->op, TYPE_NUMBER, call->span, score, test,
                      check_as(&on_position, argument(call, 2), TYPE_TRUTH));
    best->index = set;
    best->number = plies;
    note_forecast(context, best);
    return best;
}

static const Expr *check_history(const Context *context, const Syntax *call,
                                 const Builtin *builtin) {
    if (!context->sees_history) {
        check_error(context, "out-of-sight", call->word_span,
                    "Only an end can ask `%s`, and only of the real game.", call->word);
        return context->checker->error;
    }
    if (builtin->op == OP_REPEATS)
        return check_word(context, call, builtin);
    Context inner = *context;
    inner.sees_history = false;
    Type type = builtin->op == OP_THROUGHOUT ? TYPE_TRUTH : TYPE_SIDE;
    return NODE(context, builtin->op, TYPE_TRUTH, call->span,
                check_as(&inner, argument(call, 0), type));
}

static const Builtin builtins[] = {
    {"true", OP_CONSTANT, TYPE_TRUTH, SIGHT_SET_UP, 0, 0, check_word, true},
    {"false", OP_CONSTANT, TYPE_TRUTH, SIGHT_SET_UP, 0, 0, check_word, false},
    {"white", OP_CONSTANT, TYPE_SIDE, SIGHT_SET_UP, 0, 0, check_word, WHITE},
    {"black", OP_CONSTANT, TYPE_SIDE, SIGHT_SET_UP, 0, 0, check_word, BLACK},
    {"nobody", OP_CONSTANT, TYPE_SIDE, SIGHT_SET_UP, 0, 0, check_word, NOBODY},
    {"nothing", OP_CONSTANT, TYPE_NOTHING, SIGHT_SET_UP, 0, 0, check_word, 0},
    {"no-kind", OP_CONSTANT, TYPE_KINDS, SIGHT_SET_UP, 0, 0, check_word, 0},
    {"any-kind", OP_CONSTANT, TYPE_KINDS, SIGHT_SET_UP, 0, 0, check_all, 0},
    {"anywhere", OP_CONSTANT, TYPE_SQUARES, SIGHT_SET_UP, 0, 0, check_all, 0},
    {"file-count", OP_FILE, TYPE_NUMBER, SIGHT_SET_UP, 0, 0, check_size, 0},
    {"rank-count", OP_RANK, TYPE_NUMBER, SIGHT_SET_UP, 0, 0, check_size, 0},
    {"us", OP_US, TYPE_SIDE, SIGHT_SET_UP, 0, 0, check_word, 0},
    {"them", OP_OPPONENT, TYPE_SIDE, SIGHT_SET_UP, 0, 0, check_word, 0},
    {"turn", OP_TURN, TYPE_SIDE, SIGHT_SET_UP, 0, 0, check_word, 0},
    {"men", OP_OCCUPIED, TYPE_SQUARES, SIGHT_SET_UP, 0, 0, check_word, 0},
    {"layout", OP_LAYOUT, TYPE_LAYOUT, SIGHT_SET_UP, 0, 0, check_word, 0},
    {"kind", OP_KINDS_ON, TYPE_KINDS, SIGHT_SET_UP, 1, 1, check_of_squares, 0},
    {"owner", OP_OWNER, TYPE_SIDE, SIGHT_SET_UP, 1, 1, check_of_squares, 0},
    {"file", OP_FILE, TYPE_NUMBER, SIGHT_SET_UP, 1, 1, check_of_squares, 0},
    {"rank", OP_RANK, TYPE_NUMBER, SIGHT_SET_UP, 1, 1, check_rank, 0},
    {"count", OP_COUNT, TYPE_NUMBER, SIGHT_SET_UP, 1, 1, check_count, 0},
    {"shift", OP_SHIFT, TYPE_SQUARES, SIGHT_SET_UP, 3, 3, check_shift, 0},
    {"leap-from", OP_LEAP, TYPE_SQUARES, SIGHT_SET_UP, 2, 2, check_leaps, 0},
    {"run-from", OP_RUN, TYPE_SQUARES, SIGHT_SET_UP, 3, 3, check_leaps, 0},
    {"connected-to", OP_CONNECTED, TYPE_SQUARES, SIGHT_SET_UP, 3, 3, check_leaps, 0},
    {"home", OP_HOME, TYPE_SQUARES, SIGHT_SET_UP, 1, 1, check_home, 0},
    {"roll", OP_ROLL, TYPE_NUMBER, SIGHT_SET_UP, 1, 1, check_roll, 0},
    {"start-number", OP_VARIABLE, TYPE_NUMBER, SIGHT_SET_UP, 0, 0, check_start_number, 0},
    {"origin", OP_CHOICE, TYPE_SQUARES, SIGHT_MAN, 0, 0, check_word, CHOICE_ORIGIN},
    {"mover", OP_MOVER, TYPE_KINDS, SIGHT_MAN, 0, 0, check_word, 0},
    {"target", OP_CHOICE, TYPE_SQUARES, SIGHT_POWER, 0, 0, check_word, CHOICE_TARGET},
    {"victim", OP_VICTIM, TYPE_KINDS, SIGHT_POWER, 0, 0, check_word, 0},
    {"path", OP_PATH, TYPE_SQUARES, SIGHT_ACTION, 0, 0, check_word, 0},
    {"taken", OP_TAKEN, TYPE_SQUARES, SIGHT_ACTION, 0, 0, check_word, 0},
    {"after", OP_AFTER, TYPE_ERROR, SIGHT_MOVE, 1, 1, check_after, 0},
    {"in-view", OP_IN_VIEW, TYPE_ERROR, SIGHT_SET_UP, 1, 1, check_aside, 0},
    {"ends-game", OP_ENDS_GAME, TYPE_TRUTH, SIGHT_SET_UP, 0, 0, check_aside, 0},
    {"can", OP_CAN, TYPE_TRUTH, SIGHT_POSITION, 1, 2, check_can, 0},
    {"best", OP_BEST, TYPE_NUMBER, SIGHT_POSITION, 4, 4, check_best, 0},
    {"repeats", OP_REPEATS, TYPE_NUMBER, SIGHT_POSITION, 0, 0, check_history, 0},
    {"throughout", OP_THROUGHOUT, TYPE_TRUTH, SIGHT_POSITION, 1, 1, check_history, 0},
    {"out-of-time", OP_OUT_OF_TIME, TYPE_TRUTH, SIGHT_POSITION, 1, 1, check_history, 0},
};

const char *check_builtin_name(int index) {
    return index < COUNT_OF(builtins) ? builtins[index].name : NULL;
}

bool check_is_builtin(const char *name) {
    for (int i = 0; i < COUNT_OF(builtins); i++)
        if (strcmp(builtins[i].name, name) == 0)
            return true;
    return false;
}

// The choices that a word needs to have been made.
static unsigned choices_behind(const Builtin *builtin) {
    if (builtin->op == OP_CHOICE)
        return 1U << builtin->number;
    if (builtin->op == OP_PATH)
        return 1U << CHOICE_ORIGIN | 1U << CHOICE_TARGET;
    return builtin->op == OP_MOVER ? 1U << CHOICE_ORIGIN : 0;
}

const Expr *check_builtin(const Context *context, const Syntax *syntax) {
    for (const Builtin *builtin = builtins; builtin < builtins + COUNT_OF(builtins); builtin++) {
        if (!text_same(builtin->name, syntax->word))
            continue;
        if (!check_sight(context, builtin->sight, syntax) ||
            !check_arity(context, syntax, builtin->least, builtin->most))
            return context->checker->error;
        if (choices_behind(builtin) & context->unchosen)
            return check_refuse(context, "out-of-sight", syntax->span, "This is not chosen yet.",
                                "Choices are made in the order written.");
        return builtin->check(context, syntax, builtin);
    }
    return NULL;
}

static Squares line_of(const Board *board, int file, int rank) {
    Squares line = BITSET_EMPTY;
    BITSET_EACH (square, board->squares)
        if (board_file(board, square) == file || board_rank(board, square) == rank)
            bitset_add(&line, square);
    return line;
}

bool check_literal(const Board *board, const char *word, Squares *white, Squares *black) {
    static const char file_prefix[] = "file-";
    static const char rank_prefix[] = "rank-";
    const size_t prefix = sizeof file_prefix - 1;
    if (strncmp(word, rank_prefix, prefix) == 0) {
        char *end = NULL;
        long rank = strtol(word + prefix, &end, 10);
        if (*end || rank < 1 || rank > board->ranks)
            return false;
        *white = line_of(board, -1, (int)rank - 1);
        *black = line_of(board, -1, board->ranks - (int)rank);
        return true;
    }
    for (int file = 0; file < board->files && strncmp(word, file_prefix, prefix) == 0; file++) {
        if (strcmp(word + prefix, board->file_names[file]) == 0) {
            *white = *black = line_of(board, file, -1);
            return true;
        }
    }
    int length = 0;
    int square = board_read_square(board, word, &length);
    *white = *black = bitset_of(square);
    return square != NO_SQUARE && !word[length];
}
