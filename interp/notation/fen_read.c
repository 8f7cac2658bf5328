// Makes a position from what a FEN says, by filling in the state that it leaves out.
#include "notation/fen_parts.h"

#include "core/reference.h"

#include <stdlib.h>
#include <string.h>

// State is filled in by stages, and within each in the order of declaration.
typedef enum Stage { STAGE_VALUES, STAGE_LAYOUTS, STAGE_SECRETS, STAGE_COUNT } Stage;

static Stage stage_of(const State *state) {
    if (state->secret)
        return STAGE_SECRETS;
    return state->type == TYPE_LAYOUT ? STAGE_LAYOUTS : STAGE_VALUES;
}

// The marks that the FEN gave are added to those of `effects`.
static void fill_marks(FenReader *reader, const State *state, const Expr *effects, Position *out) {
    const Rules *rules = reader->rules;
    Squares given = position_cell(rules, out, state->cell).squares;
    reference_apply(reader->runner, effects, out, out->turn);
    Value marks = position_cell(rules, out, state->cell);
    marks.squares = bitset_union(marks.squares, given);
    position_set_cell(rules, out, state->cell, marks);
}

// A FEN holds only a layout's men, pools and state per man; the rest is the position's.
static void complete_layout(FenReader *reader, int layout_cell, Position *out) {
    const Rules *rules = reader->rules;
    Position *layout = reader->scratch;
    position_copy(rules, layout, out);
    position_restore(rules, layout, position_cell(rules, out, layout_cell).layout);
    for (int cell = 0; cell < rules->cells.count; cell++) {
        const State *state = &rules->states.items[rules->cells.items[cell].state];
        if (state->scope != PER_MAN && stage_of(state) == STAGE_VALUES)
            position_set_cell(rules, layout, cell, position_cell(rules, out, cell));
    }
    position_set_cell(rules, out, layout_cell, (Value){.layout = layout});
}

static void fill_state(FenReader *reader, const State *state, const Expr *otherwise, Bitset given,
                       Position *out) {
    if (state->scope == PER_MAN) {
        if (otherwise && !bitset_has(given, state->cell))
            fill_marks(reader, state, otherwise, out);
        return;
    }
    for (int i = 0; i < state->cell_count; i++) {
        int cell = state->cell + i;
        if (!bitset_has(given, cell)) {
            Question question = {.position = out,
                                 .us = state->scope == PER_SIDE ? (Side)i : (Side)out->turn};
            Value value = reference_ask(reader->runner, otherwise, &question);
            if (!runner_faulted(reader->runner))
                position_set_cell(reader->rules, out, cell, value);
        } else if (state->type == TYPE_LAYOUT) {
            complete_layout(reader, cell, out);
        }
    }
}

static void fill_in(FenReader *reader, const Draft *draft, Position *out) {
    bool is_setup = reader->start != FEN_NO_START;
    const Rules *rules = reader->rules;
    position_copy(rules, out, draft->position);
    for (Stage stage = STAGE_VALUES; stage < STAGE_COUNT; stage++) {
        for (int i = 0; i < rules->states.count; i++) {
            const State *state = &rules->states.items[i];
            if (stage_of(state) == stage)
                fill_state(reader, state, is_setup || state->secret ? state->start : state->plain,
                           draft->given, out);
        }
    }
}

// Returns whether the draft changed.
static bool drop_from_cell(const Rules *rules, int cell, const Essence *essence, Draft *draft) {
    if (bitset_has(draft->given, cell) && !bitset_has(essence->kept, cell)) {
        bitset_remove(&draft->given, cell);
        position_set_cell(rules, draft->position, cell, (Value){0});
        return true;
    }
    Type type = rules->cells.items[cell].type;
    if (type != TYPE_SQUARES && type != TYPE_KINDS)
        return false;
    Value given = position_cell(rules, draft->position, cell);
    Value part = position_cell(rules, essence->position, cell);
    part.squares = bitset_common(part.squares, given.squares);
    part.number = (int64_t)((uint64_t)part.number & (uint64_t)given.number);
    position_set_cell(rules, draft->position, cell, part);
    return part.number != given.number || !bitset_equal(part.squares, given.squares);
}

static bool reads_cell(const Expr *expr, int cell) {
    bool reads = expr->op == OP_STATE && expr->index == cell;
    for (int i = 0; !reads && i < MAX_OPERANDS && expr->operands[i]; i++)
        reads = reads_cell(expr->operands[i], cell);
    return reads;
}

// A state whose squares are worked out from that cell, and for which the board offers none.
static const State *left_wanting(const Rules *rules, int cell, const Position *position,
                                 const Draft *draft) {
    for (int i = 0; i < rules->states.count; i++) {
        const State *state = &rules->states.items[i];
        if (state->scope == PER_GAME && state->type == TYPE_SQUARES && !state->secret &&
            !bitset_has(draft->given, state->cell) && reads_cell(state->plain, cell) &&
            !bitset_any(position_cell(rules, position, state->cell).squares))
            return state;
    }
    return NULL;
}

// A field that merely makes no difference goes silently, as other programs write such fields.
static void warn_if_contradicted(FenReader *reader, int cell, const Position *position,
                                 const Draft *draft) {
    const Rules *rules = reader->rules;
    int index = rules->cells.items[cell].state;
    const State *state = &rules->states.items[index];
    if (state->scope != PER_GAME || state->type != TYPE_SQUARES ||
        !bitset_any(position_cell(rules, position, cell).squares))
        return;
    const State *wanting = left_wanting(rules, cell, position, draft);
    if (!wanting)
        return;
    Slice field = draft->fields[index];
    Diagnostic *warning = report_warning(
        reader->diagnostics, "fen-dropped", fen_span(reader, field),
        "`" SLICE_FORMAT "` is dropped: with it as `%s`, nothing on the board can be `%s`.",
        SLICE_TEXT(reader, field), state->label.name, wanting->label.name);
    report_note(reader->diagnostics, warning, wanting->label.span, "%s", wanting->label.says);
}

// Takes from the draft what its standard fields say and does not matter in `position`. Returns
// whether there was any, as other state may have been worked out from it.
static bool drop_what_does_not_matter(FenReader *reader, const Position *position, Draft *draft) {
    const Rules *rules = reader->rules;
    Essence essence = {.position = reader->scratch};
    runner_essence(reader->runner, position, essence.position, &essence.kept);
    bool dropped = false;
    for (int cell = 0; cell < rules->cells.count; cell++) {
        int index = rules->cells.items[cell].state;
        const State *state = &rules->states.items[index];
        if (state->field && state->matters && !(draft->named & word_of(index)) &&
            drop_from_cell(rules, cell, &essence, draft)) {
            warn_if_contradicted(reader, cell, position, draft);
            dropped = true;
        }
    }
    return dropped;
}

bool fen_read_unjudged(Runner *runner, const Passage *passage, int start, Position *out,
                       Diagnostics *diagnostics) {
    const Rules *rules = runner_rules(runner);
    size_t size = strlen(passage->text) + 1;
    FenReader reader = {runner, rules, *passage, malloc(size), diagnostics, position_new(rules),
                        start};
    Draft draft = {.position = position_new(rules)};
    int *offsets = malloc(size * sizeof *offsets);
    bool read = reader.text && reader.scratch && draft.position && offsets;
    if (read) {
        reader.passage = fen_as_typed(rules, passage, reader.text, offsets);
        draft.position->seed = runner_first_seed(runner);
        read = fen_read_fields(&reader, &draft);
    } else {
        report_error(diagnostics, "out-of-memory", (Span){0}, "There is no memory to read a FEN.");
    }
    // Each round takes something from the draft, so this ends.
    for (bool changed = read; changed;) {
        fill_in(&reader, &draft, out);
        changed = !runner_faulted(runner) && drop_what_does_not_matter(&reader, out, &draft);
    }
    free(offsets);
    free(reader.text);
    free(reader.scratch);
    free(draft.position);
    return read;
}

static bool read_and_judge(Runner *runner, const Passage *passage, int start, Position *out,
                           Diagnostics *diagnostics) {
    bool read = fen_read_unjudged(runner, passage, start, out, diagnostics);
    const Rule *objection = read ? reference_objection(runner, out) : NULL;
    if (runner_report_fault(runner, diagnostics))
        return false;
    if (!objection)
        return read;
    const Label *label = &objection->label;
    Diagnostic *error = report_error(
        diagnostics, "impossible-position", passage_span(passage, 0, (int)strlen(passage->text)),
        "This position is refused by `%s`: %s", label->name, label->says);
    report_note(diagnostics, error, label->span, "The rule is here.");
    const Starts *starts = &runner_rules(runner)->starts;
    if (start != FEN_NO_START && starts->count)
        report_note(diagnostics, error, starts->label.span, "It is start %d that is meant.", start);
    return false;
}

bool fen_read(Runner *runner, const Passage *passage, Position *out, Diagnostics *diagnostics) {
    return read_and_judge(runner, passage, FEN_NO_START, out, diagnostics);
}

bool fen_read_text(Runner *runner, const char *fen, Position *out, Diagnostics *diagnostics) {
    Source source = {.name = "FEN", .text = fen, .length = (int)strlen(fen)};
    return fen_read(runner, &(Passage){.text = fen, .source = &source}, out, diagnostics);
}

bool fen_start(Runner *runner, Position *out, Diagnostics *diagnostics) {
    return fen_numbered_start(runner, runner_rules(runner)->starts.usual, out, diagnostics);
}

bool fen_numbered_start(Runner *runner, int start, Position *out, Diagnostics *diagnostics) {
    const Yaml *setup = runner_rules(runner)->setup;
    Arena arena = {0}; // bounded by the size of a rule file
    Passage passage = passage_of(&arena, setup);
    bool read = read_and_judge(runner, &passage, start, out, diagnostics);
    arena_free(&arena);
    return read;
}
