// When two positions are the same: in men, pools, turn, and all the state that matters.
#include "core/engine.h"

// Returns false if none of it matters.
static bool reduce_cell(Runner *runner, const Position *position, int cell, Value *value) {
    const Rules *rules = runner->rules;
    const State *state = &rules->states.items[rules->cells.items[cell].state];
    if (state->secret)
        return false;
    if (!state->matters)
        return true;
    Value part = runner->engine->matters(runner, position, cell);
    if (state->matters->type == TYPE_TRUTH)
        return part.number;
    value->number &= part.number;
    value->squares = bitset_common(value->squares, part.squares);
    return true;
}

static void reduce_layout(Runner *runner, const Position *position, Position *layout) {
    const Rules *rules = runner->rules;
    Position *restored = runner_take_position(runner);
    position_copy(rules, restored, position);
    position_restore(rules, restored, layout);
    for (int cell = 0; cell < rules->cells.count; cell++) {
        if (rules->cells.items[cell].offset >= rules->shape.layout_bytes)
            break;
        Value value = position_cell(rules, restored, cell);
        bool kept = cell < rules->shape.mark_count && reduce_cell(runner, restored, cell, &value);
        position_set_cell(rules, layout, cell, kept ? value : (Value){0});
    }
    runner_release(runner, restored);
}

void essence_of(Runner *runner, const Position *position, Position *essence, Bitset *kept) {
    const Rules *rules = runner->rules;
    position_copy(rules, essence, position);
    if (kept)
        *kept = BITSET_EMPTY;
    for (int cell = 0; cell < rules->cells.count; cell++) {
        Value value = position_cell(rules, position, cell);
        bool matters = reduce_cell(runner, position, cell, &value);
        position_set_cell(rules, essence, cell, matters ? value : (Value){0});
        if (matters && value.layout)
            reduce_layout(runner, position,
                          (void *)((uint8_t *)essence + rules->cells.items[cell].offset));
        if (matters && kept)
            bitset_add(kept, cell);
    }
}

static void repeatable_part(Runner *runner, const Position *position, Position *part) {
    const Rules *rules = runner->rules;
    essence_of(runner, position, part, NULL);
    part->seed = 0;
    for (int cell = 0; cell < rules->cells.count; cell++)
        if (rules->states.items[rules->cells.items[cell].state].counter)
            position_set_cell(rules, part, cell, (Value){0});
}

int history_repeats(Runner *runner, int *first) {
    const History *history = runner->history;
    if (!history)
        return 1;
    *first = history->count - 1;
    const Position *present = history_at(runner, history->count - 1);
    int alike = history->earlier[history->count - 1];
    if (alike == NO_PLY)
        return 1;
    Position *wanted = runner_take_position(runner);
    Position *found = runner_take_position(runner);
    bool reduced = false;
    int repeats = 1;
    for (int ply = alike; ply != NO_PLY; ply = history->earlier[ply]) {
        const Position *earlier = history_at(runner, ply);
        if (earlier->hash != present->hash || earlier->turn != present->turn)
            continue;
        if (!reduced)
            repeatable_part(runner, present, wanted);
        reduced = true;
        repeatable_part(runner, earlier, found);
        if (position_equal(runner->rules, wanted, found)) {
            repeats++;
            *first = ply;
        }
    }
    runner_release(runner, wanted);
    return repeats > 1 && history->foresees ? MAX_NUMBER : repeats;
}
