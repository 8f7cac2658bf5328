// A state's value as text without spaces, for a standard field or after `name=`.
#include "notation/fen_parts.h"

#include "lang/sides.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>

#define NONE "-"
#define BETWEEN_ITEMS ","
#define BEFORE_NUMBER ":"
#define BETWEEN_LAYOUT_PARTS ";"

static bool is_number_per_man(const State *state) {
    return state->cell_count > 1;
}

static bool is_per_man_in_fen(const State *state) {
    return state->scope == PER_MAN && !state->secret;
}

static const char *expected_form(const State *state) {
    if (state->scope == PER_MAN)
        return is_number_per_man(state)
                   ? "men's squares with numbers up to 255, such as `a1:2,b1:7`, or `-` for none"
                   : "men's squares, parted by commas, or `-` for none";
    switch (state->type) {
    case TYPE_TRUTH:
        return "`true` or `false`";
    case TYPE_SIDE:
        return "`white`, `black` or `nobody`";
    case TYPE_SQUARES:
        return "squares of this board, parted by commas, or `-` for none";
    case TYPE_KINDS:
        return "letters of pieces, parted by commas, or `-` for none";
    case TYPE_LAYOUT:
        return "a board, as in the first field";
    default:
        return "a whole number, up to a thousand million";
    }
}

static bool refuse_value(FenReader *reader, const State *state, Slice slice) {
    Diagnostics *all = reader->diagnostics;
    Span span = fen_span(reader, slice);
    const char *name = state->label.name;
    Diagnostic *error =
        slice.start == slice.end
            ? report_error(all, "bad-fen", span, "A value for `%s` is missing.", name)
            : report_error(all, "bad-fen", span, "`" SLICE_FORMAT "` is no value for `%s`.",
                           SLICE_TEXT(reader, slice), name);
    if (state->scope == PER_SIDE)
        report_hint(all, error, "Write White's value, `%s`, and Black's. Each is %s.",
                    state->joiner, expected_form(state));
    else
        report_hint(all, error, "Write %s.", expected_form(state));
    return false;
}

bool fen_read_side(const FenReader *reader, Slice slice, Side *side) {
    *side = fen_slice_is(reader, slice, "w") ? WHITE : BLACK;
    return *side == WHITE || fen_slice_is(reader, slice, "b");
}

static bool read_owner(const FenReader *reader, Slice slice, int64_t *number) {
    Side side = NOBODY;
    bool is_letter = fen_read_side(reader, slice, &side);
    *number = side;
    for (Side named = WHITE; named <= NOBODY; named++) {
        if (fen_slice_is(reader, slice, side_word(named))) {
            *number = named;
            return true;
        }
    }
    return is_letter;
}

static bool read_number(const FenReader *reader, Slice slice, int64_t *number) {
    bool negative = slice.start < slice.end && reader->text[slice.start] == '-';
    slice.start += negative;
    uint64_t size = 0;
    bool read = fen_digits(reader, slice, MAX_NUMBER, &size);
    *number = negative ? -(int64_t)size : (int64_t)size;
    return read;
}

static int read_square(const FenReader *reader, Slice slice) {
    int length = 0;
    int square = board_read_square(&reader->rules->board, reader->text + slice.start, &length);
    return slice.start + length == slice.end ? square : NO_SQUARE;
}

static int read_kind(const FenReader *reader, Slice slice) {
    int length = 0;
    Side side = NOBODY;
    int kind = placement_read_letter(reader->rules, reader->text + slice.start, &side, &length);
    return slice.start + length == slice.end ? kind : NO_KIND;
}

// Squares may be run together, as in `e3e4`: each ends with its rank's number.
static void keep_first_square(const FenReader *reader, Slice *item, Slice *rest) {
    for (int at = item->start + 1; at < item->end; at++)
        if (isdigit((unsigned char)reader->text[at - 1]) &&
            isalpha((unsigned char)reader->text[at]))
            item->end = rest->start = at;
}

static bool read_set(FenReader *reader, const State *state, Slice list, Value *value) {
    Bitset members = BITSET_EMPTY;
    if (fen_slice_is(reader, list, NONE))
        return true;
    for (Slice item; fen_next_item(reader, &list, BETWEEN_ITEMS, &item);) {
        if (state->type == TYPE_SQUARES)
            keep_first_square(reader, &item, &list);
        int member =
            state->type == TYPE_KINDS ? read_kind(reader, item) : read_square(reader, item);
        if (member < 0)
            return refuse_value(reader, state, item);
        if (bitset_has(members, member))
            return fen_refuse(reader, item, "is given twice", NULL);
        bitset_add(&members, member);
    }
    if (state->type == TYPE_KINDS)
        value->number = (int64_t)members.words[0];
    else
        value->squares = members;
    return true;
}

static void set_number_of_man(const Rules *rules, const State *state, Position *position,
                              int square, uint64_t number) {
    WORD_EACH (bit, number) {
        Value marks = position_cell(rules, position, state->cell + bit);
        bitset_add(&marks.squares, square);
        position_set_cell(rules, position, state->cell + bit, marks);
    }
}

// Replaces a state per man.
static bool read_marks(FenReader *reader, const State *state, Slice list, Position *position) {
    const Rules *rules = reader->rules;
    for (int bit = 0; bit < state->cell_count; bit++)
        position_set_cell(rules, position, state->cell + bit, (Value){0});
    if (fen_slice_is(reader, list, NONE))
        return true;
    Squares seen = BITSET_EMPTY;
    for (Slice item; fen_next_item(reader, &list, BETWEEN_ITEMS, &item);) {
        Slice name = item;
        uint64_t number = 1;
        if (is_number_per_man(state)) {
            name.end = fen_find(reader, item, BEFORE_NUMBER);
            if (!fen_digits(reader, (Slice){name.end + 1, item.end}, word_of(state->cell_count) - 1,
                            &number))
                return refuse_value(reader, state, item);
        }
        int square = read_square(reader, name);
        if (square == NO_SQUARE)
            return refuse_value(reader, state, item);
        if (position_kind(rules, position, square) == NO_KIND)
            return fen_refuse(reader, name, "is empty, and this state belongs to men", NULL);
        if (bitset_has(seen, square))
            return fen_refuse(reader, name, "is given twice", NULL);
        bitset_add(&seen, square);
        set_number_of_man(rules, state, position, square, number);
    }
    return true;
}

// One `name=value` within a layout. `seen` is the states given so far.
static bool read_layout_marks(FenReader *reader, Slice part, uint64_t *seen, Position *layout) {
    const Rules *rules = reader->rules;
    Slice name = {part.start, fen_find(reader, part, "=")};
    const char *names[MAX_STATES] = {0};
    int count = 0;
    for (int i = 0; i < rules->states.count; i++) {
        const State *state = &rules->states.items[i];
        if (!is_per_man_in_fen(state) || state->suffix)
            continue;
        names[count++] = state->label.name;
        if (!fen_slice_is(reader, name, state->label.name))
            continue;
        if (*seen & word_of(i))
            return fen_refuse(reader, name, "is given twice", NULL);
        *seen |= word_of(i);
        return read_marks(reader, state, (Slice){name.end + (name.end < part.end), part.end},
                          layout);
    }
    fen_refuse_name(reader, name, names, count);
    return false;
}

// `board[pools];name=value;...`, into the reader's scratch position.
static bool read_layout(FenReader *reader, Slice slice, Value *value) {
    int closing = fen_find(reader, slice, "]");
    Slice tail = {closing < slice.end ? closing : slice.start, slice.end};
    Slice men = {slice.start, fen_find(reader, tail, BETWEEN_LAYOUT_PARTS)};
    position_clear(reader->rules, reader->scratch);
    if (!fen_read_men(reader, men, reader->scratch))
        return false;
    uint64_t seen = 0;
    Slice rest = {men.end + 1, slice.end};
    for (Slice part; fen_next_item(reader, &rest, BETWEEN_LAYOUT_PARTS, &part);)
        if (!read_layout_marks(reader, part, &seen, reader->scratch))
            return false;
    value->layout = reader->scratch;
    return true;
}

static bool read_scalar(const FenReader *reader, Type type, Slice slice, int64_t *number) {
    if (type == TYPE_SIDE)
        return read_owner(reader, slice, number);
    if (type == TYPE_TRUTH) {
        *number = fen_slice_is(reader, slice, "true");
        return *number || fen_slice_is(reader, slice, "false");
    }
    return read_number(reader, slice, number);
}

static bool read_cell(FenReader *reader, const State *state, int cell, Slice slice, Draft *draft) {
    Value value = {0};
    if (state->type == TYPE_SQUARES || state->type == TYPE_KINDS) {
        if (!read_set(reader, state, slice, &value))
            return false;
    } else if (state->matters && fen_slice_is(reader, slice, NONE)) {
        bitset_remove(&draft->given, cell);
        return true;
    } else if (state->type == TYPE_LAYOUT && slice.start < slice.end) {
        if (!read_layout(reader, slice, &value))
            return false;
    } else if (!read_scalar(reader, state->type, slice, &value.number)) {
        return refuse_value(reader, state, slice);
    }
    position_set_cell(reader->rules, draft->position, cell, value);
    bitset_add(&draft->given, cell);
    return true;
}

static bool read_both_sides(FenReader *reader, const State *state, Slice slice, int joiner_at,
                            Draft *draft) {
    Slice white = {slice.start, joiner_at};
    Slice black = {joiner_at + (int)strlen(state->joiner), slice.end};
    return read_cell(reader, state, state->cell + WHITE, white, draft) &&
           read_cell(reader, state, state->cell + BLACK, black, draft);
}

// The joiner may also occur within a value, as a sign of a number or of a letter; so each place
// where it stands is tried, and the complaint is about the first.
static bool read_per_side(FenReader *reader, const State *state, Slice slice, Draft *draft) {
    int first = fen_find(reader, slice, state->joiner);
    if (first == slice.end)
        return refuse_value(reader, state, slice);
    Diagnostics unheard = {0};
    FenReader quiet = *reader;
    quiet.diagnostics = &unheard;
    int at = first;
    while (at < slice.end && !read_both_sides(&quiet, state, slice, at, draft))
        at = fen_find(reader, (Slice){at + 1, slice.end}, state->joiner);
    diagnostics_free(&unheard);
    return at < slice.end || read_both_sides(reader, state, slice, first, draft);
}

bool fen_read_value(FenReader *reader, const State *state, Slice slice, Draft *draft) {
    if (state->scope == PER_SIDE)
        return read_per_side(reader, state, slice, draft);
    if (state->scope == PER_GAME)
        return read_cell(reader, state, state->cell, slice, draft);
    for (int bit = 0; bit < state->cell_count; bit++)
        bitset_add(&draft->given, state->cell + bit);
    return read_marks(reader, state, slice, draft->position);
}

bool fen_is_below_least(const Rules *rules, const State *state, const Position *position,
                        Bitset cells) {
    for (int i = 0; state->type == TYPE_NUMBER && i < state->cell_count; i++)
        if (bitset_has(cells, state->cell + i) &&
            position_cell(rules, position, state->cell + i).number < state->least)
            return true;
    return false;
}

static void write_square(const Rules *rules, int square, Text *out) {
    char name[SQUARE_NAME_SIZE];
    board_name(&rules->board, square, name);
    text_append(out, name);
}

static void write_set(const Rules *rules, Type type, Value value, Text *out) {
    Bitset members = type == TYPE_KINDS ? (Bitset){{(uint64_t)value.number}} : value.squares;
    if (!bitset_any(members))
        text_append(out, NONE);
    const char *separator = "";
    BITSET_EACH (member, members) {
        text_append(out, separator);
        separator = BETWEEN_ITEMS;
        if (type == TYPE_KINDS)
            text_append(out, rules->kinds.items[member].letter);
        else
            write_square(rules, member, out);
    }
}

// The men whose value is not zero.
static Squares marked_men(const Rules *rules, const State *state, const Position *position) {
    Squares men = BITSET_EMPTY;
    for (int bit = 0; bit < state->cell_count; bit++)
        men = bitset_union(men, position_cell(rules, position, state->cell + bit).squares);
    return men;
}

static void write_marks(const Rules *rules, const State *state, const Position *position,
                        Text *out) {
    Squares men = marked_men(rules, state, position);
    if (!is_number_per_man(state) || !bitset_any(men)) {
        write_set(rules, TYPE_SQUARES, (Value){.squares = men}, out);
        return;
    }
    const char *separator = "";
    BITSET_EACH (square, men) {
        uint64_t number = 0;
        for (int bit = 0; bit < state->cell_count; bit++)
            if (bitset_has(position_cell(rules, position, state->cell + bit).squares, square))
                number |= word_of(bit);
        text_append(out, separator);
        separator = BETWEEN_ITEMS;
        write_square(rules, square, out);
        text_printf(out, BEFORE_NUMBER "%" PRIu64, number);
    }
}

static void write_layout(const Rules *rules, const Position *layout, Text *out) {
    fen_write_men(rules, layout, out);
    for (int i = 0; i < rules->states.count; i++) {
        const State *state = &rules->states.items[i];
        if (is_per_man_in_fen(state) && !state->suffix &&
            bitset_any(marked_men(rules, state, layout))) {
            text_printf(out, BETWEEN_LAYOUT_PARTS "%s=", state->label.name);
            write_marks(rules, state, layout, out);
        }
    }
}

static void write_cell(const Rules *rules, Type type, Value value, Text *out) {
    if (type == TYPE_SQUARES || type == TYPE_KINDS)
        write_set(rules, type, value, out);
    else if (type == TYPE_LAYOUT)
        write_layout(rules, value.layout, out);
    else if (type == TYPE_TRUTH)
        text_append(out, value.number ? "true" : "false");
    else if (type == TYPE_SIDE)
        text_append(out, side_word((Side)value.number));
    else
        text_printf(out, "%" PRId64, value.number);
}

void fen_write_state(const Rules *rules, const State *state, const Position *position, Side side,
                     Text *out) {
    int cell = state->cell + (state->scope == PER_SIDE ? (int)side : 0);
    if (state->scope == PER_MAN)
        write_marks(rules, state, position, out);
    else
        write_cell(rules, state->type, position_cell(rules, position, cell), out);
}

void fen_write_value(const Rules *rules, const State *state, const Position *position, Bitset shown,
                     Text *out) {
    if (state->scope == PER_MAN && bitset_has(shown, state->cell)) {
        write_marks(rules, state, position, out);
        return;
    }
    int last = state->scope == PER_SIDE ? state->cell + BLACK : state->cell;
    for (int cell = state->cell; cell <= last; cell++) {
        if (cell > state->cell)
            text_append(out, state->joiner);
        if (bitset_has(shown, cell))
            write_cell(rules, state->type, position_cell(rules, position, cell), out);
        else
            text_append(out, NONE);
    }
}
