// A FEN field whose letters mark men: letters that the state names, and the letters of files.
#include "notation/fen_parts.h"

#include "core/reference.h"

#include <ctype.h>

// One side's letters of one state, in one position.
typedef struct Lettering {
    Runner *runner;
    const Rules *rules;
    const State *state;
    const Position *position;
    Side side;
} Lettering;

bool fen_has_letters(const State *state) {
    return state->letters.count > 0 || state->file_letter;
}

static Squares squares_of_file(const Board *board, int file) {
    Squares squares = BITSET_EMPTY;
    for (int rank = 0; rank < board->ranks; rank++)
        squares = bitset_union(squares, bitset_of(board_square(board, file, rank)));
    return squares;
}

static const FenLetter *named_letter(const State *state, int letter) {
    for (int i = 0; i < state->letters.count; i++)
        if (state->letters.items[i].letter == letter)
            return &state->letters.items[i];
    return NULL;
}

// In upper case; 0 if the file has no letter of its own.
static int letter_of_file(const Rules *rules, const State *state, int file) {
    const char *name = rules->board.file_names[file];
    int letter = toupper((unsigned char)name[0]);
    return state->file_letter && !name[1] && !named_letter(state, letter) ? letter : 0;
}

static Squares ask_men(const Lettering *lettering, const Expr *men, Squares it) {
    Question question = {.position = lettering->position, .us = lettering->side, .it.squares = it};
    return bitset_common(reference_ask(lettering->runner, men, &question).squares,
                         position_occupied(lettering->rules, lettering->position));
}

static Squares men_of_file(const Lettering *lettering, int file) {
    if (!letter_of_file(lettering->rules, lettering->state, file))
        return BITSET_EMPTY;
    return ask_men(lettering, lettering->state->file_letter,
                   squares_of_file(&lettering->rules->board, file));
}

// Returns false if the upper-case letter means nothing.
static bool men_of_letter(const Lettering *lettering, int letter, Squares *men) {
    const FenLetter *named = named_letter(lettering->state, letter);
    if (named) {
        *men = ask_men(lettering, named->men, BITSET_EMPTY);
        return true;
    }
    for (int file = 0; file < lettering->rules->board.files; file++) {
        if (letter_of_file(lettering->rules, lettering->state, file) == letter) {
            *men = men_of_file(lettering, file);
            return true;
        }
    }
    return false;
}

static bool refuse_letter(FenReader *reader, const State *state, Slice letter) {
    Text hint = {0};
    text_printf(&hint, "This field gives `%s`. It holds `-`, or some of:", state->label.name);
    for (int i = 0; i < state->letters.count; i++)
        text_printf(&hint, " %c", state->letters.items[i].letter);
    text_printf(&hint, "%s%s (in lower case for Black).",
                state->letters.count > 0 && state->file_letter ? " and" : "",
                state->file_letter ? " the letters of files" : "");
    fen_refuse(reader, letter, "means nothing in this field", text_string(&hint));
    text_free(&hint);
    return false;
}

// It asks the letter again without the earlier marks, to tell which is to blame.
static void warn_of_contradiction(FenReader *reader, const Lettering *lettering, Slice letter,
                                  Position *position) {
    const State *state = lettering->state;
    Value earlier = position_cell(reader->rules, position, state->cell);
    Squares alone = BITSET_EMPTY;
    position_set_cell(reader->rules, position, state->cell, (Value){0});
    men_of_letter(lettering, toupper((unsigned char)reader->text[letter.start]), &alone);
    position_set_cell(reader->rules, position, state->cell, earlier);
    Diagnostic *warning =
        report_warning(reader->diagnostics, "fen-dropped", fen_span(reader, letter),
                       "`" SLICE_FORMAT "` is dropped: the men that it would mark as `%s` %s.",
                       SLICE_TEXT(reader, letter), state->label.name,
                       bitset_any(alone) ? "cannot be so together with those of an earlier letter"
                                         : "are not in place");
    report_note(reader->diagnostics, warning, state->label.span, "%s", state->label.says);
}

// Each letter sees the marks of those before it, and so can give way to them.
bool fen_read_letters(FenReader *reader, const State *state, Slice field, Position *position) {
    if (fen_slice_is(reader, field, "-"))
        return true;
    Lettering lettering = {reader->runner, reader->rules, state, position, WHITE};
    Value marks = position_cell(reader->rules, position, state->cell);
    Bitset seen = BITSET_EMPTY;
    for (int at = field.start; at < field.end; at++) {
        int letter = (unsigned char)reader->text[at];
        Slice slice = fen_character(reader, at);
        lettering.side = islower(letter) ? BLACK : WHITE;
        Squares men = BITSET_EMPTY;
        if (!men_of_letter(&lettering, toupper(letter), &men))
            return refuse_letter(reader, state, slice);
        if (bitset_has(seen, letter))
            return fen_refuse(reader, slice, "is given twice", NULL);
        bitset_add(&seen, letter);
        if (!bitset_any(men))
            warn_of_contradiction(reader, &lettering, slice, position);
        marks.squares = bitset_union(marks.squares, men);
        position_set_cell(reader->rules, position, state->cell, marks);
    }
    return true;
}

static void write_letter(const Lettering *lettering, int letter, Text *out) {
    text_printf(out, "%c", lettering->side == BLACK ? tolower(letter) : letter);
}

// Returns the men that the letters written cover.
static Squares write_named_letters(const Lettering *lettering, Squares marked, Text *out) {
    Squares covered = BITSET_EMPTY;
    for (int i = 0; i < lettering->state->letters.count; i++) {
        const FenLetter *letter = &lettering->state->letters.items[i];
        Squares men = ask_men(lettering, letter->men, BITSET_EMPTY);
        if (bitset_any(men) && bitset_within(men, marked)) {
            write_letter(lettering, letter->letter, out);
            covered = bitset_union(covered, men);
        }
    }
    return covered;
}

// A man who comes with other files' letters is not what his own file's letter is for.
static bool is_only_company(const Squares *men, int files, int file) {
    for (int other = 0; other < files; other++)
        if (bitset_within(men[file], men[other]) && !bitset_equal(men[file], men[other]))
            return true;
    return false;
}

static void write_file_letters(const Lettering *lettering, Squares marked, Squares covered,
                               Text *out) {
    const Board *board = &lettering->rules->board;
    int files = board->files;
    Squares men[MAX_BOARD_SIDE] = {0};
    for (int file = 0; file < files; file++)
        men[file] = men_of_file(lettering, file);
    for (int i = 0; i < files; i++) {
        int file = lettering->state->prefers_files ? files - 1 - i : i;
        bool adds = bitset_meets(bitset_except(men[file], covered), squares_of_file(board, file));
        if (adds && bitset_within(men[file], marked) && !is_only_company(men, files, file)) {
            write_letter(lettering, letter_of_file(lettering->rules, lettering->state, file), out);
            covered = bitset_union(covered, men[file]);
        }
    }
}

void fen_write_letters(Runner *runner, const State *state, const Position *position, Text *out) {
    const Rules *rules = runner_rules(runner);
    Squares marked = position_cell(rules, position, state->cell).squares;
    size_t start = out->length;
    for (Side side = WHITE; side <= BLACK; side++) {
        Lettering lettering = {runner, rules, state, position, side};
        Squares covered = BITSET_EMPTY;
        if (!state->prefers_files || !state->file_letter)
            covered = write_named_letters(&lettering, marked, out);
        write_file_letters(&lettering, marked, covered, out);
    }
    if (out->length == start)
        text_append(out, "-");
}
