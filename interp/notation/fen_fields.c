// Tells which field of a FEN is which, and reads each into a draft.
#include "notation/fen_parts.h"

#include "core/reference.h"
#include "notation/character.h"

#include <ctype.h>
#include <stdlib.h>

enum {
    FEWEST_FIELDS = 4,    // a FEN with any standard field has these
    CUSTOMARY_FIELDS = 6, // other programs write these, whatever the game
};

int fen_last_field(const Rules *rules) {
    int last = 0;
    for (int i = 0; i < rules->states.count; i++) {
        const State *state = &rules->states.items[i];
        int field = state->field - state->field_inserted;
        if (state->field && field < FEWEST_FIELDS)
            field = FEWEST_FIELDS;
        if (field > last)
            last = field;
    }
    return last;
}

const State *fen_field_state(const Rules *rules, int field) {
    for (int i = 0; i < rules->states.count; i++)
        if (rules->states.items[i].field == field && !rules->states.items[i].field_inserted)
            return &rules->states.items[i];
    return NULL;
}

// Empty at the end of the text.
static Slice word_after(const FenReader *reader, Slice previous) {
    Slice word = {previous.end, previous.end};
    while (character_is_space(reader->text[word.start]))
        word.start++;
    word.end = word.start;
    while (reader->text[word.end] && !character_is_space(reader->text[word.end]))
        word.end++;
    return word;
}

static bool is_named(const FenReader *reader, Slice word) {
    return fen_find(reader, word, "=") < word.end;
}

static bool is_standard(const FenReader *reader, Slice word) {
    return word.start < word.end && !is_named(reader, word);
}

static int standard_words_from(const FenReader *reader, Slice word) {
    int count = 0;
    for (; is_standard(reader, word); word = word_after(reader, word))
        count++;
    return count;
}

static bool read_standard(FenReader *reader, const State *state, Slice word, Draft *draft) {
    draft->fields[state - reader->rules->states.items] = word;
    if (fen_has_letters(state))
        return fen_read_letters(reader, state, word, draft->position);
    return fen_read_value(reader, state, word, draft);
}

// Whether the word could be that state's field. Changes nothing.
static bool has_form_of(const FenReader *reader, const State *state, Slice word,
                        const Draft *draft) {
    Draft trial = {.position = position_new(reader->rules)};
    if (!trial.position)
        return false;
    position_copy(reader->rules, trial.position, draft->position);
    Diagnostics unheard = {0};
    FenReader quiet = *reader;
    quiet.diagnostics = &unheard;
    bool fits = read_standard(&quiet, state, word, &trial);
    diagnostics_free(&unheard);
    free(trial.position);
    return fits;
}

static bool is_inserted_field(const FenReader *reader, const State *state, Slice word,
                              const Draft *draft) {
    const State *next = fen_field_state(reader->rules, state->field);
    if (next && has_form_of(reader, next, word, draft)) {
        int fields_left = fen_last_field(reader->rules) - state->field + 1;
        return has_form_of(reader, state, word, draft) &&
               standard_words_from(reader, word) > fields_left;
    }
    if (state->scope == PER_SIDE && fen_find(reader, word, state->joiner) < word.end)
        return true;
    return has_form_of(reader, state, word, draft);
}

// Reads any of the fields put in before that one, and moves `word` past them.
static bool read_inserted_fields(FenReader *reader, int field, Slice *word, Draft *draft) {
    for (int i = 0; i < reader->rules->states.count && is_standard(reader, *word); i++) {
        const State *state = &reader->rules->states.items[i];
        if (!state->field_inserted || state->field != field ||
            !is_inserted_field(reader, state, *word, draft))
            continue;
        if (!read_standard(reader, state, *word, draft))
            return false;
        *word = word_after(reader, *word);
    }
    return true;
}

static bool read_field(FenReader *reader, int field, Slice word, Draft *draft) {
    const State *state = fen_field_state(reader->rules, field);
    if (state)
        return read_standard(reader, state, word, draft);
    if (field > CUSTOMARY_FIELDS && field > fen_last_field(reader->rules))
        return fen_refuse(reader, word, "is one field too many",
                          "After the standard fields, a FEN holds only `name=value`.");
    if (!fen_slice_is(reader, word, "-"))
        report_warning(reader->diagnostics, "fen-dropped", fen_span(reader, word),
                       "`" SLICE_FORMAT "` is dropped: this game keeps nothing in field %d.",
                       SLICE_TEXT(reader, word), field);
    return true;
}

// Some programs go from the turn straight to the counters, as in `w 0 1`.
static bool skips_to_counters(const FenReader *reader, Slice word, const Draft *draft) {
    const Rules *rules = reader->rules;
    if (!isdigit((unsigned char)reader->text[word.start]) ||
        !fen_field_state(rules, FEWEST_FIELDS + 1))
        return false;
    int fields_left = fen_last_field(rules) - FEWEST_FIELDS;
    for (int i = 0; i < rules->states.count; i++) {
        const State *state = &rules->states.items[i];
        if (state->field > FEWEST_FIELDS)
            fields_left += state->field_inserted;
        else if (state->field && has_form_of(reader, state, word, draft))
            return false;
    }
    return standard_words_from(reader, word) == fields_left;
}

static bool read_standard_fields(FenReader *reader, Slice *word, Draft *draft) {
    int first = skips_to_counters(reader, *word, draft) ? FEWEST_FIELDS + 1 : FEN_FIRST_FIELD;
    for (int field = first; is_standard(reader, *word); field++) {
        if (!read_inserted_fields(reader, field, word, draft))
            return false;
        if (!is_standard(reader, *word))
            break;
        if (!read_field(reader, field, *word, draft))
            return false;
        *word = word_after(reader, *word);
    }
    return true;
}

static bool read_side_field(FenReader *reader, Slice slice, uint8_t *out) {
    Side side = WHITE;
    if (reader->text[slice.start] == '[')
        return fen_refuse(reader, slice, "stands apart from the board",
                          "Put no space before the `[`.");
    if (!fen_read_side(reader, slice, &side))
        return fen_refuse(reader, slice, "is not a side", "Write `w` for White or `b` for Black.");
    *out = (uint8_t)side;
    return true;
}

// Whether a state's `name=value` takes back something that the earlier fields said.
static bool overrules(const Rules *rules, const State *state, const Draft *before,
                      const Draft *after) {
    for (int cell = state->cell; cell < state->cell + state->cell_count; cell++) {
        Value old = position_cell(rules, before->position, cell);
        Value new = position_cell(rules, after->position, cell);
        if (state->type == TYPE_SQUARES
                ? !bitset_within(old.squares, new.squares)
                : bitset_has(before->given, cell) && old.number != new.number)
            return true;
    }
    return false;
}

static bool read_named_state(FenReader *reader, int index, Slice name, Slice value, Draft *draft) {
    const Rules *rules = reader->rules;
    const State *state = &rules->states.items[index];
    Draft before = {.position = position_new(rules), .given = draft->given};
    if (!before.position)
        return fen_refuse(reader, name, "cannot be read, for want of memory", NULL);
    position_copy(rules, before.position, draft->position);
    draft->named |= word_of(index);
    bool read = fen_read_value(reader, state, value, draft);
    if (read && overrules(rules, state, &before, draft))
        report_warning(reader->diagnostics, "fen-dropped", fen_span(reader, name),
                       "What the earlier fields say of `%s` is dropped, as this one disagrees.",
                       state->label.name);
    free(before.position);
    return read;
}

// The names of further fields: each state's at its index, then these. NULL where there is none.
enum { NAME_ACTOR = MAX_STATES, NAME_SEED, NAME_COUNT };

static const char *further_name(const Rules *rules, int index) {
    if (index == NAME_ACTOR)
        return rules->keeps_turns ? FEN_ACTOR : NULL;
    if (index == NAME_SEED)
        return rules->has_chance ? FEN_SEED : NULL;
    bool shown = index < rules->states.count && !rules->states.items[index].secret;
    return shown ? rules->states.items[index].label.name : NULL;
}

// A state may share its name with one of the last two: it is then the first of that name.
// Returns -1 after reporting an error.
static int find_further_name(FenReader *reader, Slice name, Bitset seen) {
    const char *names[NAME_COUNT] = {0};
    int count = 0;
    bool repeated = false;
    for (int index = 0; index < NAME_COUNT; index++) {
        const char *known = further_name(reader->rules, index);
        if (!known)
            continue;
        names[count++] = known;
        if (fen_slice_is(reader, name, known) && !bitset_has(seen, index))
            return index;
        repeated |= fen_slice_is(reader, name, known);
    }
    if (repeated)
        fen_refuse(reader, name, "is given twice", "Keep one of the two.");
    else
        fen_refuse_name(reader, name, names, count);
    return -1;
}

static bool read_further_field(FenReader *reader, Slice word, Bitset *seen, Draft *draft) {
    if (!is_named(reader, word))
        return fen_refuse(reader, word, "is not of the form `name=value`",
                          "The standard fields come before any `name=value`.");
    Slice name = {word.start, fen_find(reader, word, "=")};
    Slice value = {name.end + 1, word.end};
    int index = find_further_name(reader, name, *seen);
    if (index < 0)
        return false;
    bitset_add(seen, index);
    if (index == NAME_ACTOR)
        return read_side_field(reader, value, &draft->position->actor);
    if (index == NAME_SEED)
        return fen_digits(reader, value, UINT64_MAX, &draft->position->seed) ||
               fen_refuse(reader, value, "is no seed",
                          "Write a whole number that fits in 64 bits.");
    return read_named_state(reader, index, name, value, draft);
}

// A game's rules may yet take a number lower, so `name=value` can give any.
static bool check_least(FenReader *reader, const Draft *draft) {
    const Rules *rules = reader->rules;
    for (int i = 0; i < rules->states.count; i++) {
        const State *state = &rules->states.items[i];
        if (draft->named & word_of(i) ||
            !fen_is_below_least(rules, state, draft->position, draft->given))
            continue;
        Diagnostic *error =
            report_error(reader->diagnostics, "bad-fen", fen_span(reader, draft->fields[i]),
                         "`" SLICE_FORMAT "` is no value for `%s`.",
                         SLICE_TEXT(reader, draft->fields[i]), state->label.name);
        report_hint(reader->diagnostics, error, "It cannot be less than %d.", state->least);
        return false;
    }
    return true;
}

bool fen_read_fields(FenReader *reader, Draft *draft) {
    Position *position = draft->position;
    Slice word = word_after(reader, (Slice){0, 0});
    if (word.start == word.end) {
        report_error(reader->diagnostics, "bad-fen", fen_span(reader, word), "The FEN is empty.");
        return false;
    }
    if (!fen_read_men(reader, word, position))
        return false;
    word = word_after(reader, word);
    if (is_standard(reader, word)) {
        if (!read_side_field(reader, word, &position->turn))
            return false;
        word = word_after(reader, word);
    }
    // The fields that follow speak of the men where this start has them.
    if (reader->start != FEN_NO_START)
        reference_arrange(reader->runner, reader->start, position);
    position->actor = (uint8_t)side_other(position->turn);
    if (!read_standard_fields(reader, &word, draft))
        return false;
    for (Bitset seen = BITSET_EMPTY; word.start < word.end; word = word_after(reader, word))
        if (!read_further_field(reader, word, &seen, draft))
            return false;
    return check_least(reader, draft);
}
