// What a runner is made of, and what each way of running the rules must offer. Private to core/.
#pragma once

#include "core/match.h"
#include "core/survey.h"

// The reference path is one engine; the compiled path has one for each width and processor.
typedef struct Engine {
    const struct Code *(*prepare)(Arena *arena, const struct Plan *plan);
    // The legal moves, without regard to the ends.
    int (*list)(Runner *runner, const Position *position, Move *moves);
    void (*play)(Runner *runner, const Position *before, const Move *move, Position *after);
    // Whether an end that is not advisory holds; it may say no if there is no legal move anyway.
    bool (*halted)(Runner *runner, const Position *position);
    Outcome (*outcome)(Runner *runner, const Position *position, bool has_moves);
    uint64_t (*perft)(Runner *runner, const Position *position, int depth);
    // The `matters` of a cell's state.
    Value (*matters)(Runner *runner, const Position *position, int cell);
    // One of Rules.forecasts, given the slots that are bound around it. NULL on the reference path.
    int64_t (*forecast)(Runner *runner, const Position *position, int index, Side us,
                        const Value *slots);
    // One of Plan.marks. NULL on the reference path, as is the next.
    bool (*earns_mark)(Runner *runner, const Position *after, int entry, Side mover);
    void (*survey)(const struct Code *code, const Scales *scales, const Position *position,
                   Standing standings[2]);
} Engine;

extern const Engine reference_engine;
extern const Engine engine_64_plain, engine_128_plain, engine_256_plain;
extern const Engine engine_64_fast, engine_128_fast, engine_256_fast; // with HAVE_FAST_FLAVOUR

enum { HISTORY_SLOTS = 4096, NO_PLY = -1 };

// The positions of a match so far, the present one last.
typedef struct History {
    uint8_t *positions;
    int count;
    bool out_of_time[2];
    bool foresees; // a position that has come back is taken to come back for ever
    // Positions with a like hash are chained, so that a repetition needs no search.
    int latest[HISTORY_SLOTS]; // a ply, or NO_PLY
    int *earlier;              // by ply: the one before it in its chain
} History;

typedef enum FaultKind {
    FAULT_NONE,
    FAULT_MOVES,
    FAULT_STEPS,
    FAULT_DEPTH,
    FAULT_POOL,
    FAULT_WALK
} FaultKind;

typedef struct Escape {
    sigjmp_buf jump;
    struct Escape *outer;
    uint8_t *top;
    const Label *asking;
} Escape;

// It has cache lines to itself, as each thread writes to its own at every position.
struct Runner {
    _Alignas(64) const Game *game;
    const Rules *rules;
    const Engine *engine;
    const struct Code *code;
    uint8_t *stack, *top, *limit; // for imagined positions and lists of moves
    int64_t steps_left;
    Escape *escape;
    FaultKind fault;
    const Label *culprit;
    const Label *asking;    // the reference path's outermost rule, to blame
    const History *history; // or NULL
    bool has_move;          // in the position whose ends are being judged
    Position *spare_layout; // where `layout` puts its answer
    uint64_t first_seed;    // of a position whose FEN gives none
    Squares (*within)[2];   // by way and side, as the reference path works it out
};

// Leaves the innermost RUNNER_GUARD at once. Nothing that runs inside one owns memory.
_Noreturn void runner_fail(Runner *runner, FaultKind fault, const Label *culprit);

static inline void runner_enter(Runner *runner, Escape *escape) {
    if (!runner->escape)
        runner->steps_left = MAX_STEPS;
    escape->outer = runner->escape;
    escape->top = runner->top;
    escape->asking = runner->asking;
    runner->escape = escape;
}

static inline void runner_leave(Runner *runner, const Escape *escape) {
    runner->escape = escape->outer;
    runner->top = escape->top;
    runner->asking = escape->asking;
}

#define RUNNER_GUARD(runner, work)                                                                 \
    do {                                                                                           \
        Escape escape;                                                                             \
        runner_enter(runner, &escape);                                                             \
        if (sigsetjmp(escape.jump, 0) == 0)                                                        \
            (work);                                                                                \
        runner_leave(runner, &escape);                                                             \
    } while (0)

static inline void runner_spend(Runner *runner, int steps, const Label *culprit) {
    runner->steps_left -= steps;
    if (runner->steps_left < 0)
        runner_fail(runner, FAULT_STEPS, culprit);
}

// Room on the stack, a multiple of POSITION_ALIGNMENT. runner_release frees it and all above it.
static inline void *runner_take(Runner *runner, size_t bytes) {
    uint8_t *room = runner->top;
    if (bytes > (size_t)(runner->limit - room))
        runner_fail(runner, FAULT_DEPTH, runner->asking);
    runner->top += bytes;
    return room;
}

static inline void runner_release(Runner *runner, void *room) {
    runner->top = room;
}

static inline Position *runner_take_position(Runner *runner) {
    return runner_take(runner, (size_t)runner->rules->shape.bytes);
}

static inline const Position *history_at(const Runner *runner, int ply) {
    return (const void *)(runner->history->positions + (ptrdiff_t)ply * runner->rules->shape.bytes);
}

static inline uint32_t history_slot(const Position *position) {
    return (uint32_t)(position->hash + position->turn) % HISTORY_SLOTS;
}

// How often the present position has stood, and the ply at which it first did. Without a history,
// once, and `first` is left alone.
int history_repeats(Runner *runner, int *first);
void essence_of(Runner *runner, const Position *position, Position *essence, Bitset *kept);
