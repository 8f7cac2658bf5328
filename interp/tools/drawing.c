#include "tools/drawing.h"

#include "base/utf8.h"
#include "notation/fen.h"

#include <string.h>

// From the 256 colours of xterm: middle tones, on which both white and black ink can be read.
enum { LIGHT_SQUARE = 137, DARK_SQUARE = 94, MARKED_LIGHT = 71, MARKED_DARK = 65 };
enum { UNSEEN_LIGHT = 243, UNSEEN_DARK = 241, UNSEEN_INK = 249 };
enum { ALARMED = 160, SIGNED_LIGHT = 74, SIGNED_DARK = 67 };
static const int INKS[] = {[WHITE] = 231, [BLACK] = 16, [NOBODY] = 226};

enum { PANEL_GAP = 3 };

typedef struct Painter {
    const Rules *rules;
    const Position *position;
    const Look *look;
    int cell_width, label_width;
    Text face; // of the square in hand
    Arena arena;
    LIST(const char *) panel; // the lines beside the board, from the top
    int upper_lines;          // those that start at the top; the rest end at the bottom
    Text *out;
} Painter;

const char *drawing_side_name(Side side) {
    return side == WHITE ? "White" : "Black";
}

static int larger(int a, int b) {
    return a > b ? a : b;
}

static void pad(Text *out, int columns) {
    text_printf(out, "%*s", larger(columns, 0), "");
}

// Returns false if the kind has no symbol to show.
static bool write_symbol(const Kind *kind, Side side, Text *out) {
    size_t length = kind->symbol ? strlen(kind->symbol) : 0;
    size_t first = length ? (size_t)utf8_decode(kind->symbol, length).size : 0;
    if (first == length)
        return false;
    char white[UTF8_MOST_BYTES + 1] = {0};
    memcpy(white, kind->symbol, first);
    text_append_safely(out, side == BLACK ? kind->symbol + first : white);
    return true;
}

const char *drawing_suffix(const Rules *rules, const Position *position, int square, int index) {
    for (int i = 0; i < rules->states.count; i++) {
        const State *state = &rules->states.items[i];
        if (state->suffix && !state->secret &&
            bitset_has(position_cell(rules, position, state->cell).squares, square) && index-- == 0)
            return state->suffix;
    }
    return NULL;
}

static bool has_sign(const Look *look, int square) {
    return look->signs && look->signs[square];
}

// Returns its width.
static int prepare_face(Painter *painter, int square) {
    const Rules *rules = painter->rules;
    text_clear(&painter->face);
    int kind = position_kind(rules, painter->position, square);
    if (kind == NO_KIND) {
        const Look *look = painter->look;
        const char *vacant = look->colour ? " " : ".";
        if (has_sign(look, square))
            text_append_bytes(&painter->face, &look->signs[square], 1);
        else
            text_append(&painter->face, bitset_has(look->unseen, square) ? "?" : vacant);
        return 1;
    }
    Side side = position_owner(rules, painter->position, square);
    if (!painter->look->symbols || !write_symbol(&rules->kinds.items[kind], side, &painter->face))
        placement_write_letter(rules, kind, side, &painter->face);
    const char *suffix;
    for (int i = 0; (suffix = drawing_suffix(rules, painter->position, square, i)); i++)
        text_append_safely(&painter->face, suffix);
    return utf8_width(text_string(&painter->face));
}

static void measure(Painter *painter) {
    const Board *board = &painter->rules->board;
    for (int file = 0; file < board->files; file++)
        painter->cell_width = larger(painter->cell_width, (int)strlen(board->file_names[file]));
    for (int rank = 0; rank < board->ranks; rank++)
        painter->label_width = larger(painter->label_width, (int)strlen(board->rank_names[rank]));
    BITSET_EACH (square, board->squares)
        painter->cell_width = larger(painter->cell_width, prepare_face(painter, square));
}

static int background(const Board *board, int square, const Look *look) {
    bool light = (board_file(board, square) + board_rank(board, square)) % 2;
    if (has_sign(look, square))
        return light ? SIGNED_LIGHT : SIGNED_DARK;
    if (bitset_has(look->unseen, square))
        return light ? UNSEEN_LIGHT : UNSEEN_DARK;
    if (bitset_has(look->alarmed, square))
        return ALARMED;
    if (bitset_has(look->marked, square))
        return light ? MARKED_LIGHT : MARKED_DARK;
    return light ? LIGHT_SQUARE : DARK_SQUARE;
}

// What stands for a background where there is no colour.
static const char *brackets(const Painter *painter, int square) {
    const Look *look = painter->look;
    if (has_sign(look, square) &&
        position_kind(painter->rules, painter->position, square) != NO_KIND)
        return "<>";
    if (bitset_has(look->alarmed, square))
        return "()";
    return bitset_has(look->marked, square) ? "[]" : "  ";
}

static void draw_square(Painter *painter, int square) {
    if (square == NO_SQUARE) {
        pad(painter->out, painter->cell_width + 2);
        return;
    }
    int spare = painter->cell_width - prepare_face(painter, square);
    Side owner = position_owner(painter->rules, painter->position, square);
    const char *text = text_string(&painter->face);
    const char *around = brackets(painter, square);
    bool unseen = bitset_has(painter->look->unseen, square);
    if (painter->look->colour)
        text_printf(painter->out, "\033[1;48;5;%d;38;5;%dm %s%*s \033[0m",
                    background(&painter->rules->board, square, painter->look),
                    unseen ? UNSEEN_INK : INKS[owner], text, spare, "");
    else
        text_printf(painter->out, "%c%s%c%*s", around[0], text, around[1], spare, "");
}

// The file drawn in that column. Leaves a gap where another part of the board begins.
static int begin_column(Painter *painter, int column) {
    const Board *board = &painter->rules->board;
    if (column > 0 && column % board->part_files == 0)
        pad(painter->out, 2);
    return painter->look->bottom == BLACK ? board->files - 1 - column : column;
}

static void draw_rank(Painter *painter, int row) {
    const Board *board = &painter->rules->board;
    int rank = painter->look->bottom == BLACK ? row : board->ranks - 1 - row;
    text_printf(painter->out, " %*s ", painter->label_width, board->rank_names[rank]);
    for (int column = 0; column < board->files; column++)
        draw_square(painter, board_square(board, begin_column(painter, column), rank));
}

static void draw_file_labels(Painter *painter) {
    const Board *board = &painter->rules->board;
    pad(painter->out, painter->label_width + 2);
    for (int column = 0; column < board->files; column++) {
        int file = begin_column(painter, column);
        text_printf(painter->out, " %-*s ", painter->cell_width, board->file_names[file]);
    }
}

// Moves what is in `face` to the panel.
static void add_to_panel(Painter *painter) {
    Text safe = {0};
    text_append_safely(&safe, text_string(&painter->face));
    const char *line = arena_strdup(&painter->arena, text_string(&safe));
    LIST_PUSH(&painter->arena, painter->panel, line);
    painter->out->failed |= safe.failed;
    text_free(&safe);
}

// Always in letters: these are what a player types to use the men.
static void describe_pool(Painter *painter, int index, Side keeper) {
    const Rules *rules = painter->rules;
    const Pool *pool = &rules->pools.items[index];
    Side owner = pool->holds_theirs ? side_other(keeper) : keeper;
    Text *line = &painter->face;
    text_clear(line);
    text_printf(line, "%s's %s", drawing_side_name(keeper), pool->label.name);
    bool empty = true;
    for (int kind = 0; kind < rules->kinds.count; kind++) {
        int count = position_pool_count(rules, painter->position, 2 * index + (int)keeper, kind);
        if (count == 0)
            continue;
        text_append(line, empty ? ": " : ", ");
        if (count > 1)
            text_printf(line, "%d ", count);
        placement_write_letter(rules, kind, rules->kinds.items[kind].neutral ? NOBODY : owner,
                               line);
        empty = false;
    }
    if (empty)
        text_append(line, ": -");
}

static void end_line(Text *out) {
    while (out->length > 0 && out->bytes[out->length - 1] == ' ')
        out->bytes[--out->length] = '\0';
    text_append(out, "\n");
}

void drawing_write_state(const Rules *rules, const Position *position, const State *state,
                         Side side, Text *out) {
    int cell = state->cell + (state->scope == PER_SIDE ? (int)side : 0);
    uint64_t kinds =
        state->type == TYPE_KINDS ? (uint64_t)position_cell(rules, position, cell).number : 0;
    size_t start = out->length;
    WORD_EACH (kind, kinds)
        text_printf(out, "%s%s", out->length > start ? " " : "",
                    rules->kinds.items[kind].label.name);
    if (!kinds)
        fen_write_state(rules, state, position, side, out);
}

void drawing_describe_state(const Rules *rules, const Position *position, const State *state,
                            Side side, Text *line) {
    text_clear(line);
    if (state->scope == PER_SIDE)
        text_printf(line, "%s's ", drawing_side_name(side));
    text_printf(line, "%s: ", state->label.name);
    drawing_write_state(rules, position, state, side, line);
}

static bool is_beside(const Look *look, const State *state) {
    bool counts = state->type == TYPE_NUMBER && state->scope != PER_MAN && !state->secret &&
                  (state->field || state->scope == PER_SIDE);
    return look->counters && (state->shown || counts);
}

// For NOBODY, those of the whole game.
static void add_states(Painter *painter, Side side) {
    for (int i = 0; i < painter->rules->states.count; i++) {
        const State *state = &painter->rules->states.items[i];
        if (is_beside(painter->look, state) && (state->scope == PER_SIDE) == (side != NOBODY)) {
            drawing_describe_state(painter->rules, painter->position, state,
                                   side == NOBODY ? WHITE : side, &painter->face);
            add_to_panel(painter);
        }
    }
}

static void add_caption(Painter *painter, Side side) {
    if (!painter->look->captions[side])
        return;
    text_clear(&painter->face);
    text_append(&painter->face, painter->look->captions[side]);
    add_to_panel(painter);
}

static void add_holdings(Painter *painter, Side side) {
    for (int i = 0; i < painter->rules->pools.count; i++) {
        describe_pool(painter, i, side);
        add_to_panel(painter);
    }
    add_states(painter, side);
}

// Returns the first line of the part that belongs to the whole game.
static int fill_panel(Painter *painter) {
    Side bottom = painter->look->bottom;
    add_caption(painter, side_other(bottom));
    add_holdings(painter, side_other(bottom));
    int middle = painter->panel.count;
    add_states(painter, NOBODY);
    painter->upper_lines = painter->panel.count;
    add_holdings(painter, bottom);
    add_caption(painter, bottom);
    return middle;
}

static bool panel_fits(const Painter *painter) {
    const Board *board = &painter->rules->board;
    int column = painter->label_width + 2 + board->files * (painter->cell_width + 2) +
                 2 * (board->files / board->part_files - 1) + PANEL_GAP;
    for (int i = 0; painter->look->width && i < painter->panel.count; i++)
        if (column + utf8_width(painter->panel.items[i]) > painter->look->width)
            return false;
    return painter->panel.count <= board->ranks;
}

// Each side's lines are at its own edge, and the game's are halfway between.
static const char *line_beside(const Painter *painter, int middle, int row) {
    int spare = painter->rules->board.ranks - painter->panel.count;
    if (row < middle)
        return painter->panel.items[row];
    if (row - spare >= painter->upper_lines)
        return painter->panel.items[row - spare];
    row -= spare / 2;
    return row >= middle && row < painter->upper_lines ? painter->panel.items[row] : "";
}

// A narrow terminal has few lines to spare, so as many share one as fit.
static void draw_panel_below(Painter *painter) {
    int column = 0;
    for (int i = 0; i < painter->panel.count; i++) {
        int width = PANEL_GAP + utf8_width(painter->panel.items[i]);
        if (column > 0 && column + width > painter->look->width) {
            end_line(painter->out);
            column = 0;
        }
        text_printf(painter->out, "%*s%s", PANEL_GAP, "", painter->panel.items[i]);
        column += width;
    }
    if (column > 0)
        end_line(painter->out);
}

static void draw_state(Painter *painter, const State *state, Side side) {
    drawing_describe_state(painter->rules, painter->position, state, side, &painter->face);
    pad(painter->out, painter->label_width + 3);
    text_append_safely(painter->out, text_string(&painter->face));
    end_line(painter->out);
}

static void draw_states(Painter *painter) {
    for (int i = 0; i < painter->rules->states.count; i++) {
        const State *state = &painter->rules->states.items[i];
        if (state->shown)
            draw_state(painter, state, WHITE);
        if (state->shown && state->scope == PER_SIDE)
            draw_state(painter, state, BLACK);
    }
}

void drawing_write(const Rules *rules, const Position *position, const Look *look, Text *out) {
    Painter painter = {.rules = rules, .position = position, .look = look, .out = out};
    measure(&painter);
    int middle = look->bare ? 0 : fill_panel(&painter);
    bool fits = panel_fits(&painter);
    for (int row = 0; row < rules->board.ranks; row++) {
        draw_rank(&painter, row);
        if (fits && painter.panel.count > 0)
            text_printf(out, "%*s%s", PANEL_GAP, "", line_beside(&painter, middle, row));
        end_line(out);
    }
    draw_file_labels(&painter);
    end_line(out);
    if (!fits)
        draw_panel_below(&painter);
    if (!look->bare && !look->counters)
        draw_states(&painter);
    out->failed |= painter.face.failed;
    text_free(&painter.face);
    arena_free(&painter.arena);
}
