// The compiled path as an engine.
#include "base/random.h"
#include "core/wide/code.h"

// The functions below leave their frames on the stack, for the runner's guard to release.

static int list(Runner *runner, const Position *position, Move *moves) {
    Slot variables[VARIABLE_COUNT];
    return generate_moves(frame_open(runner, position, variables, NULL),
                          &runner->code->programs[0][position->turn], moves);
}

INLINE void play_for_real(Frame *frame, const Move *move, Position *after) {
    generate_play(frame, move, after);
    if (frame->code->rules->has_chance)
        after->seed = random_mix(after->seed);
}

static void play(Runner *runner, const Position *before, const Move *move, Position *after) {
    Slot variables[VARIABLE_COUNT];
    play_for_real(frame_open(runner, before, variables, NULL), move, after);
}

INLINE bool is_halted(Frame *frame) {
    const Step *test = frame->code->verdicts[frame->position->actor][frame->position->turn].halted;
    return test && number_of(test, frame);
}

static bool halted(Runner *runner, const Position *position) {
    Slot variables[VARIABLE_COUNT];
    return is_halted(frame_open(runner, position, variables, NULL));
}

static Outcome outcome(Runner *runner, const Position *position, bool has_moves) {
    Slot variables[VARIABLE_COUNT];
    Frame *frame = frame_open(runner, position, variables, NULL);
    const CodedVerdicts *verdicts = &runner->code->verdicts[position->actor][position->turn];
    const History *history = runner->history;
    bool flagged = history && (history->out_of_time[WHITE] || history->out_of_time[BLACK]);
    if (has_moves && !flagged && !number_of(verdicts->ended, frame))
        return (Outcome){NULL, NOBODY};
    runner->has_move = has_moves;
    for (int end = 0; end < runner->rules->ends.count; end++)
        if (number_of(verdicts->when[end], frame))
            return (Outcome){&runner->rules->ends.items[end],
                             (Side)number_of(verdicts->winner[end], frame)};
    return (Outcome){NULL, NOBODY};
}

static uint64_t count_onward(Frame *frame, const CodedProgram *program, int depth);

INLINE uint64_t count_leaves(Frame *frame, int depth) {
    const CodedProgram *program = &frame->code->programs[0][frame->position->turn];
    frame->runner->steps_left = MAX_STEPS;
    if (is_halted(frame))
        return 0;
    return depth == 1 ? (uint64_t)generate_count(frame, program)
                      : count_onward(frame, program, depth);
}

static uint64_t count_onward(Frame *frame, const CodedProgram *program, int depth) {
    Runner *runner = frame->runner;
    Position *after = runner_take_position(runner);
    Frame *next = frame_open(runner, after, frame->variables, NULL);
    Move *moves = runner_take(runner, MAX_MOVES * sizeof *moves);
    int count = generate_moves(frame, program, moves);
    runner_release(runner, moves + count);
    uint64_t leaves = 0;
    for (int i = 0; i < count; i++) {
        play_for_real(frame, &moves[i], after);
        frame_move_to(next, after);
        leaves += count_leaves(next, depth - 1);
    }
    runner_release(runner, after);
    return leaves;
}

static uint64_t perft(Runner *runner, const Position *position, int depth) {
    Slot variables[VARIABLE_COUNT];
    return count_leaves(frame_open(runner, position, variables, NULL), depth);
}

static Value matters(Runner *runner, const Position *position, int cell) {
    Slot variables[VARIABLE_COUNT];
    Frame *frame = frame_open(runner, position, variables, NULL);
    const Step *step = runner->code->matters[cell][position->turn];
    bool of_squares = runner->code->plan->matters[cell][position->turn]->type == TYPE_SQUARES;
    Value value = of_squares ? (Value){.squares = bits_squares(set_of(step, frame))}
                             : (Value){.number = number_of(step, frame)};
    runner_release(runner, frame);
    return value;
}

static int64_t forecast(Runner *runner, const Position *position, int index, Side us,
                        const Value *slots) {
    const Forecast *asked = &runner->rules->forecasts.items[index];
    Slot variables[VARIABLE_COUNT];
    for (int slot = 0; slot < asked->slot_count; slot++)
        variables[VARIABLE_FIRST_LOOP + slot] = asked->slot_types[slot] == TYPE_SQUARES
                                                    ? (Slot){.bits = bits_from(slots[slot].squares)}
                                                    : (Slot){.number = slots[slot].number};
    Frame *frame = frame_open(runner, position, variables, NULL);
    int64_t score = number_of(runner->code->forecasts[index][us], frame);
    runner_release(runner, frame);
    return score;
}

static bool earns_mark(Runner *runner, const Position *after, int entry, Side mover) {
    Slot variables[VARIABLE_COUNT];
    return number_of(runner->code->marks[entry][mover], frame_open(runner, after, variables, NULL));
}

const Engine WIDE(engine) = {prepare_code, list,    play,     halted,     outcome,
                             perft,        matters, forecast, earns_mark, survey_men};
