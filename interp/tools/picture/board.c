// A board with its men, marks and arrows.
#include "tools/drawing.h"
#include "tools/markup.h"
#include "tools/picture/parts.h"

#include <math.h>

enum { SIDE = PICTURE_UNITS, HALF = SIDE / 2, RIM = 10, LABELLED_RIM = 44, PART_GAP = 40 };

typedef struct Point {
    int x, y;
} Point;

typedef struct Easel {
    Canvas canvas;
    const Board *board;
    int rim;
} Easel;

// The top left corner of a square, or of a hole.
static Point corner_at(const Easel *easel, int file, int rank) {
    const Board *board = easel->board;
    bool flipped = easel->canvas.picture->bottom == BLACK;
    int column = flipped ? board->files - 1 - file : file;
    int part = board->part_files > 0 ? column / board->part_files : 0;
    return (Point){easel->rim + column * SIDE + part * PART_GAP,
                   easel->rim + (flipped ? rank : board->ranks - 1 - rank) * SIDE};
}

static Point corner_of(const Easel *easel, int square) {
    return corner_at(easel, board_file(easel->board, square), board_rank(easel->board, square));
}

static bool is_square(const Board *board, int square) {
    return square >= 0 && square < board->files * board->ranks &&
           bitset_has(board->squares, square);
}

// One path, in which `shape` is drawn from the corner of each of the squares.
static void stamp(const Easel *easel, Squares squares, const char *shape, const char *style) {
    Text *out = easel->canvas.out;
    bool begun = false;
    squares = bitset_common(squares, easel->board->squares);
    BITSET_EACH (square, squares) {
        Point at = corner_of(easel, square);
        text_printf(out, "%sM%d %d%s", begun ? "" : "<path d=\"", at.x, at.y, shape);
        begun = true;
    }
    if (begun)
        text_printf(out, "\" %s/>\n", style);
}

static void tint(const Easel *easel, Squares squares, const char *style) {
    stamp(easel, squares, "h100v100h-100z", style);
}

// From cream through orange to dark red, so that it also reads in grey.
static void write_heat(const Easel *easel, int square, double heat) {
    static const int STOPS[][3] = {{255, 248, 226}, {246, 162, 72}, {158, 28, 40}};
    double along = 2 * (heat > 0 ? fmin(heat, 1) : 0);
    int stop = along > 1;
    Point at = corner_of(easel, square);
    text_printf(easel->canvas.out, "<path d=\"M%d %dh100v100h-100z\" stroke=\"#fff\" fill=\"#",
                at.x, at.y);
    for (int i = 0; i < 3; i++)
        text_printf(easel->canvas.out, "%02x",
                    (int)(STOPS[stop][i] + (along - stop) * (STOPS[stop + 1][i] - STOPS[stop][i])));
    text_append(easel->canvas.out, "\"/>\n");
}

static void write_squares(const Easel *easel) {
    const Board *board = easel->board;
    const Picture *picture = easel->canvas.picture;
    Squares dark = {0};
    BITSET_EACH (square, board->squares) {
        int file = board_file(board, square);
        if (board->part_files > 0)
            file %= board->part_files;
        if (picture->heat)
            write_heat(easel, square, picture->heat[square]);
        else if ((file + board_rank(board, square)) % 2 == 0)
            dark = bitset_union(dark, bitset_of(square));
    }
    if (!picture->heat)
        tint(easel, board->squares, "fill=\"#efe2c4\"");
    tint(easel, dark, "fill=\"#b8946a\"");
    tint(easel, picture->marks[PICTURE_LAST_MOVE], "fill=\"#e8d531\" opacity=\".5\"");
    tint(easel, picture->marks[PICTURE_ALARM], "fill=\"#e0301e\" opacity=\".6\"");
    tint(easel, picture->marks[PICTURE_HIDDEN], "fill=\"#59616d\" opacity=\".8\"");
}

static void write_label(const Easel *easel, const char *name, int x, int y) {
    text_printf(easel->canvas.out, "<text x=\"%d\" y=\"%d\">", x, y);
    markup_append(easel->canvas.out, name);
    text_append(easel->canvas.out, "</text>");
}

static void write_labels(const Easel *easel, int height) {
    const Board *board = easel->board;
    text_append(easel->canvas.out,
                "<g font-size=\"26\" text-anchor=\"middle\" fill=\"" PICTURE_FRAME_INK "\">");
    for (int file = 0; file < board->files; file++)
        write_label(easel, board->file_names[file], corner_at(easel, file, 0).x + HALF,
                    height - 14);
    for (int rank = 0; rank < board->ranks; rank++)
        write_label(easel, board->rank_names[rank], easel->rim / 2,
                    corner_at(easel, 0, rank).y + HALF + 9);
    text_append(easel->canvas.out, "</g>\n");
}

static void put_man(Easel *easel, PictureMan man) {
    if (!is_square(easel->board, man.square) || man.kind == NO_KIND)
        return;
    Point at = corner_of(easel, man.square);
    canvas_put_man(&easel->canvas, man.kind, man.side, at.x, at.y, SIDE);
}

static void write_suffixes(const Easel *easel, int square) {
    const Rules *rules = easel->canvas.rules;
    Text *out = easel->canvas.out;
    Point at = corner_of(easel, square);
    const char *suffix;
    for (int i = 0; (suffix = drawing_suffix(rules, easel->canvas.picture->position, square, i));
         i++) {
        text_printf(
            out,
            "<circle cx=\"%d\" cy=\"%d\" r=\"13\" fill=\"#6b3fa0\"/><text x=\"%d\" y=\"%d\" "
            "font-size=\"22\" font-weight=\"bold\" text-anchor=\"middle\" fill=\"#fff\">",
            at.x + 85, at.y + 15, at.x + 85, at.y + 23);
        markup_append(out, suffix);
        text_append(out, "</text>\n");
        at.x -= 26;
    }
}

static void write_men(Easel *easel) {
    const Rules *rules = easel->canvas.rules;
    const Picture *picture = easel->canvas.picture;
    const Position *position = picture->position;
    Squares occupied = position ? position_occupied(rules, position) : (Squares){0};
    BITSET_EACH (square, occupied) {
        put_man(easel, (PictureMan){square, position_kind(rules, position, square),
                                    position_owner(rules, position, square)});
        write_suffixes(easel, square);
    }
    for (int i = 0; i < picture->man_count; i++)
        put_man(easel, picture->men[i]);
}

// They differ in shape as well as in colour.
static void write_signs(const Easel *easel) {
    const Squares *marks = easel->canvas.picture->marks;
    Squares both = bitset_common(marks[PICTURE_MOVE], marks[PICTURE_CAPTURE]);
    stamp(easel, marks[PICTURE_MOVE], "m35 50a15 15 0 1 0 30 0a15 15 0 1 0-30 0",
          "fill=\"#1d7a46\" stroke=\"#fff\" stroke-width=\"2\"");
    const char *ring = "m8 50a42 42 0 1 0 84 0a42 42 0 1 0-84 0";
    stamp(easel, bitset_except(marks[PICTURE_CAPTURE], both), ring,
          "fill=\"none\" stroke=\"#c22b1f\" stroke-width=\"7\"");
    stamp(easel, both, ring, "fill=\"none\" stroke=\"#c22b1f\" stroke-width=\"4\"");
    const char *cross = "m32 32l36 36m0-36l-36 36";
    stamp(easel, marks[PICTURE_REFUSED], cross,
          "stroke=\"#fff\" stroke-width=\"14\" stroke-linecap=\"round\"");
    stamp(easel, marks[PICTURE_REFUSED], cross,
          "stroke=\"#c22b1f\" stroke-width=\"9\" stroke-linecap=\"round\"");
}

static void write_arrow(const Easel *easel, PictureArrow arrow) {
    if (!is_square(easel->board, arrow.from) || !is_square(easel->board, arrow.to))
        return;
    Point from = corner_of(easel, arrow.from);
    Point to = corner_of(easel, arrow.to);
    const char *colour = arrow.refused ? "#c22b1f" : "#1d7a46";
    if (arrow.from == arrow.to) {
        text_printf(easel->canvas.out,
                    "<circle cx=\"%d\" cy=\"%d\" r=\"44\" fill=\"none\" stroke=\"%s\" "
                    "stroke-width=\"8\" opacity=\".8\"/>\n",
                    to.x + HALF, to.y + HALF, colour);
        return;
    }
    int shaft = (int)hypot(to.x - from.x, to.y - from.y) - 66;
    long tenths = lround(atan2(to.y - from.y, to.x - from.x) * 1800 / acos(-1));
    text_printf(easel->canvas.out,
                "<path transform=\"translate(%d %d) rotate(%lde-1)\" "
                "d=\"M24-8h%dv-14l36 22-36 22v-14H24z\" fill=\"%s\" opacity=\".8\"/>\n",
                from.x + HALF, from.y + HALF, tenths, shaft, colour);
}

static void write_notes(const Easel *easel) {
    const char *const *notes = easel->canvas.picture->notes;
    BITSET_EACH (square, easel->board->squares) {
        if (!notes || !notes[square])
            continue;
        Point at = corner_of(easel, square);
        text_printf(easel->canvas.out,
                    "<path d=\"M%d %dh100v100h-100z\" fill-opacity=\"0\"><title>", at.x, at.y);
        markup_append(easel->canvas.out, notes[square]);
        text_append(easel->canvas.out, "</title></path>\n");
    }
}

void picture_write_board(const Rules *rules, const Picture *picture, Text *out) {
    const Board *board = picture->board && !picture->position ? picture->board : &rules->board;
    Easel easel = {.canvas = {.rules = rules, .picture = picture, .out = out},
                   .board = board,
                   .rim = picture->unlabelled ? RIM : LABELLED_RIM};
    int last_file = picture->bottom == BLACK ? 0 : board->files - 1;
    int width = corner_at(&easel, last_file, 0).x + SIDE + easel.rim;
    int height = board->ranks * SIDE + 2 * easel.rim;

    Text beside = {0};
    easel.canvas.out = &beside;
    Extent whole = picture_write_panel(&easel.canvas, (Extent){width, height}, easel.rim);
    easel.canvas.out = out;

    canvas_open(&easel.canvas, whole.width, whole.height, rules->name);
    text_printf(out, "<rect width=\"%d\" height=\"%d\" rx=\"10\" fill=\"#54402e\"/>\n", whole.width,
                whole.height);
    write_squares(&easel);
    if (!picture->unlabelled)
        write_labels(&easel, height);
    write_men(&easel);
    write_signs(&easel);
    for (int i = 0; i < picture->arrow_count; i++)
        write_arrow(&easel, picture->arrows[i]);
    write_notes(&easel);
    text_append(out, text_string(&beside));
    out->failed |= beside.failed;
    text_free(&beside);
    canvas_close(&easel.canvas);
}
