// Writes the standard fields of a FEN, then reads them back to find what else must be said.
#include "notation/fen_parts.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

typedef struct FenWriter {
    Runner *runner;
    const Rules *rules;
    const Position *position;
    Essence wanted;
    Text standard;  // up to the last standard field
    uint64_t named; // states to write as `name=value`
    // Cells that do not matter, but whose `plain` would: they are written with their true value.
    Bitset spelt_out;
    Position *values; // the essence, with those true values

    Text fen;           // the last attempt,
    Position *read;     // what it reads back as,
    Essence found;      // and the essence of that
    Text first, second; // for comparing values
    bool failed;
} FenWriter;

static char side_letter(int side) {
    return side == WHITE ? 'w' : 'b';
}

static void write_field(FenWriter *writer, const State *state) {
    Text *out = &writer->standard;
    text_append(out, " ");
    if (!state)
        text_append(out, "-");
    else if (fen_has_letters(state))
        fen_write_letters(writer->runner, state, writer->wanted.position, out);
    else
        fen_write_value(writer->rules, state, writer->wanted.position, writer->wanted.kept, out);
}

static void write_standard_fields(FenWriter *writer) {
    const Rules *rules = writer->rules;
    fen_write_men(rules, writer->wanted.position, &writer->standard);
    text_printf(&writer->standard, " %c", side_letter(writer->position->turn));
    int last = fen_last_field(rules);
    for (int field = FEN_FIRST_FIELD; field <= last + 1; field++) {
        for (int i = 0; i < rules->states.count; i++)
            if (rules->states.items[i].field_inserted && rules->states.items[i].field == field)
                write_field(writer, &rules->states.items[i]);
        if (field <= last)
            write_field(writer, fen_field_state(rules, field));
    }
}

// A reader gives a name to a state first, so one that is called like these must be written.
static bool is_namesake(const FenWriter *writer, const State *state) {
    const Position *position = writer->position;
    return !state->secret &&
           ((position->actor == position->turn && strcmp(state->label.name, FEN_ACTOR) == 0) ||
            (writer->rules->has_chance && strcmp(state->label.name, FEN_SEED) == 0));
}

static void compose(FenWriter *writer) {
    const Rules *rules = writer->rules;
    Text *fen = &writer->fen;
    text_clear(fen);
    text_append(fen, text_string(&writer->standard));
    for (int i = 0; i < rules->states.count; i++) {
        const State *state = &rules->states.items[i];
        if (!(writer->named & word_of(i)) && !is_namesake(writer, state) &&
            !fen_is_below_least(rules, state, writer->wanted.position, writer->wanted.kept))
            continue;
        text_printf(fen, " %s=", state->label.name);
        fen_write_value(rules, state, writer->values,
                        bitset_union(writer->wanted.kept, writer->spelt_out), fen);
    }
    if (writer->position->actor == writer->position->turn)
        text_printf(fen, " " FEN_ACTOR "=%c", side_letter(writer->position->actor));
    if (rules->has_chance)
        text_printf(fen, " " FEN_SEED "=%" PRIu64, writer->position->seed);
}

static void read_back(FenWriter *writer) {
    compose(writer);
    Source source = {
        .name = "FEN", .text = text_string(&writer->fen), .length = (int)writer->fen.length};
    Passage passage = {.text = source.text, .source = &source};
    Diagnostics unheard = {0};
    if (fen_read_unjudged(writer->runner, &passage, FEN_NO_START, writer->read, &unheard))
        runner_essence(writer->runner, writer->read, writer->found.position, &writer->found.kept);
    else
        writer->failed = true;
    diagnostics_free(&unheard);
}

// Values are compared as text, since that is all of a layout that a FEN can hold.
static bool reads_back_wrong(FenWriter *writer, const State *state) {
    if (state->secret)
        return false;
    for (int cell = state->cell; cell < state->cell + state->cell_count; cell++)
        if (bitset_has(writer->wanted.kept, cell) != bitset_has(writer->found.kept, cell))
            return true;
    text_clear(&writer->first);
    text_clear(&writer->second);
    Bitset kept = writer->wanted.kept;
    fen_write_value(writer->rules, state, writer->wanted.position, kept, &writer->first);
    fen_write_value(writer->rules, state, writer->found.position, kept, &writer->second);
    return strcmp(text_string(&writer->first), text_string(&writer->second)) != 0;
}

// The first state, apart from those in `except`, that reads back wrong; or -1.
static int first_wrong(FenWriter *writer, uint64_t except) {
    for (int i = 0; i < writer->rules->states.count && !writer->failed; i++)
        if (!(except & word_of(i)) && reads_back_wrong(writer, &writer->rules->states.items[i]))
            return i;
    return -1;
}

static void name_state(FenWriter *writer, int index) {
    const Rules *rules = writer->rules;
    const State *state = &rules->states.items[index];
    writer->named |= word_of(index);
    for (int cell = state->cell; cell < state->cell + state->cell_count; cell++) {
        if (bitset_has(writer->found.kept, cell) && !bitset_has(writer->wanted.kept, cell)) {
            bitset_add(&writer->spelt_out, cell);
            position_set_cell(rules, writer->values, cell,
                              position_cell(rules, writer->position, cell));
        }
    }
}

// Whether a state matters may depend on a later one, so it can seem wrong only until that is given.
static void forget_needless_names(FenWriter *writer) {
    uint64_t tried = writer->named;
    if (word_only(tried) >= 0)
        return;
    WORD_EACH (index, tried) {
        writer->named &= ~word_of(index);
        read_back(writer);
        if (first_wrong(writer, 0) >= 0)
            writer->named |= word_of(index);
    }
}

static void write_fen(FenWriter *writer) {
    runner_essence(writer->runner, writer->position, writer->wanted.position, &writer->wanted.kept);
    position_copy(writer->rules, writer->values, writer->wanted.position);
    write_standard_fields(writer);
    read_back(writer);
    for (int wrong; (wrong = first_wrong(writer, writer->named)) >= 0; read_back(writer))
        name_state(writer, wrong);
    forget_needless_names(writer);
    compose(writer);
}

void fen_write(Runner *runner, const Position *position, Text *out) {
    const Rules *rules = runner_rules(runner);
    FenWriter writer = {.runner = runner, .rules = rules, .position = position};
    Position **positions[] = {&writer.wanted.position, &writer.values, &writer.read,
                              &writer.found.position};
    for (int i = 0; i < COUNT_OF(positions); i++) {
        *positions[i] = position_new(rules);
        writer.failed |= !*positions[i];
    }
    if (!writer.failed)
        write_fen(&writer);
    text_append(out, text_string(&writer.fen));

    Text *texts[] = {&writer.standard, &writer.fen, &writer.first, &writer.second};
    for (int i = 0; i < COUNT_OF(texts); i++) {
        writer.failed |= texts[i]->failed;
        text_free(texts[i]);
    }
    for (int i = 0; i < COUNT_OF(positions); i++)
        free(*positions[i]);
    out->failed |= writer.failed;
}
