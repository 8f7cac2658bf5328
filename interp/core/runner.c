#include "core/engine.h"
#include "core/reference.h"

#include <stdlib.h>

// Room for thirty lists of moves being made at once. Only the pages that are used cost memory.
enum { STACK_BYTES = 64 << 20 };

static void find_confines(Runner *runner) {
    const Rules *rules = runner->rules;
    for (int way = 0; way < rules->ways.count; way++) {
        const Expr *within = rules->ways.items[way].within;
        for (Side side = WHITE; side <= BLACK; side++) {
            Question question = {.position = runner->spare_layout, .us = side};
            runner->within[way][side] =
                within ? reference_ask(runner, within, &question).squares : rules->board.squares;
        }
    }
}

Runner *runner_new(const Game *game, Path path) {
    Runner *runner = aligned_alloc(_Alignof(Runner), sizeof *runner);
    if (!runner)
        return NULL;
    *runner = (Runner){
        .game = game,
        .rules = game->rules,
        .engine = path == PATH_REFERENCE ? &reference_engine : game->engine,
        .code = game->code,
        .stack = aligned_alloc(POSITION_ALIGNMENT, STACK_BYTES),
        .spare_layout = position_new(game->rules),
        .within = calloc((size_t)game->rules->ways.count + 1, sizeof *runner->within),
    };
    if (!runner->stack || !runner->spare_layout || !runner->within) {
        runner_free(runner);
        return NULL;
    }
    runner->top = runner->stack;
    runner->limit = runner->stack + STACK_BYTES;
    find_confines(runner);
    return runner;
}

void runner_free(Runner *runner) {
    if (!runner)
        return;
    free(runner->stack);
    free(runner->spare_layout);
    free(runner->within);
    free(runner);
}

const Game *runner_game(const Runner *runner) {
    return runner->game;
}

uint64_t runner_first_seed(const Runner *runner) {
    return runner->first_seed;
}

void runner_set_first_seed(Runner *runner, uint64_t seed) {
    runner->first_seed = seed;
}

const Rules *runner_rules(const Runner *runner) {
    return runner->rules;
}

_Noreturn void runner_fail(Runner *runner, FaultKind fault, const Label *culprit) {
    if (!runner->fault) {
        runner->fault = fault;
        runner->culprit = culprit ? culprit : &runner->rules->rules.items[ORDINARY].label;
    }
    siglongjmp(runner->escape->jump, 1);
}

bool runner_faulted(const Runner *runner) {
    return runner->fault != FAULT_NONE;
}

bool runner_report_fault(Runner *runner, Diagnostics *diagnostics) {
    static const struct {
        const char *before, *after;
        int limit;
    } faults[] = {
        [FAULT_MOVES] = {"gives this position more than", "moves", MAX_MOVES},
        [FAULT_STEPS] = {"needs more than", "steps to answer one question", MAX_STEPS},
        [FAULT_DEPTH] = {"looks ahead so deeply that it needs more than", "MiB", STACK_BYTES >> 20},
        [FAULT_POOL] = {"puts more than", "men of one kind in a pool", MAX_POOL_COUNT},
        [FAULT_WALK] = {"has routes of more than a million steps in all, or one with more than",
                        "captures", MAX_TRIP_STOPS},
    };
    FaultKind fault = runner->fault;
    if (fault)
        report_error(diagnostics, "limit", runner->culprit->span, "`%s` %s %d %s.",
                     runner->culprit->name, faults[fault].before, faults[fault].limit,
                     faults[fault].after);
    runner->fault = FAULT_NONE;
    return fault != FAULT_NONE;
}

int runner_moves(Runner *runner, const Position *position, Move *moves) {
    const Engine *engine = runner->engine;
    volatile int count = 0;
    RUNNER_GUARD(runner, count = engine->halted(runner, position)
                                     ? 0
                                     : engine->list(runner, position, moves));
    return count;
}

void runner_play(Runner *runner, const Position *before, const Move *move, Position *after) {
    RUNNER_GUARD(runner, runner->engine->play(runner, before, move, after));
}

uint64_t runner_perft(Runner *runner, const Position *position, int depth) {
    volatile uint64_t leaves = 1;
    if (depth > 0)
        RUNNER_GUARD(runner, leaves = runner->engine->perft(runner, position, depth));
    return leaves;
}

void runner_essence(Runner *runner, const Position *position, Position *essence, Bitset *kept) {
    RUNNER_GUARD(runner, essence_of(runner, position, essence, kept));
}
