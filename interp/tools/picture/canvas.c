// The frame of a picture, and the symbols that it uses.
#include "tools/markup.h"
#include "tools/picture/parts.h"

enum { USUAL_PIXELS = 48 };

static Side side_drawn(const Rules *rules, int kind, Side side) {
    return rules->kinds.items[kind].neutral ? NOBODY : side == BLACK ? BLACK : WHITE;
}

void picture_write_id(const Rules *rules, const char *prefix, int kind, Side side, Text *out) {
    markup_append(out, prefix ? prefix : "");
    text_printf(out, "man-%d-%c", kind, "wbn"[side_drawn(rules, kind, side)]);
}

static void write_symbol(const Rules *rules, const char *prefix, PictureMan man, bool flipped,
                         Text *out) {
    text_append(out, "<symbol id=\"");
    picture_write_id(rules, prefix, man.kind, man.side, out);
    text_printf(out, "%s\" viewBox=\"0 0 %d %d\">", flipped ? PICTURE_FLIPPED : "", PICTURE_UNITS,
                PICTURE_UNITS);
    picture_write_figure(rules, man.kind, man.side, flipped, out);
    text_append(out, "</symbol>\n");
}

static void write_symbols(const Rules *rules, const char *prefix, const uint64_t *kinds,
                          Text *out) {
    text_append(out, "<defs>\n");
    for (Side side = WHITE; side <= NOBODY; side++) {
        WORD_EACH (kind, kinds[side]) {
            PictureMan man = {.kind = kind, .side = side};
            write_symbol(rules, prefix, man, false, out);
            if (picture_figure_points(rules, kind))
                write_symbol(rules, prefix, man, true, out);
        }
    }
    text_append(out, "</defs>\n");
}

void picture_write_defs(const Rules *rules, const char *prefix, Text *out) {
    uint64_t kinds[NOBODY + 1] = {0};
    for (int kind = 0; kind < rules->kinds.count; kind++) {
        kinds[side_drawn(rules, kind, WHITE)] |= word_of(kind);
        kinds[side_drawn(rules, kind, BLACK)] |= word_of(kind);
    }
    text_append(out, "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"0\" height=\"0\" "
                     "display=\"block\" aria-hidden=\"true\">");
    write_symbols(rules, prefix, kinds, out);
    text_append(out, "</svg>\n");
}

void canvas_put_man(Canvas *canvas, int kind, Side side, int x, int y, int size) {
    canvas->used[side_drawn(canvas->rules, kind, side)] |= word_of(kind);
    text_append(canvas->out, "<use href=\"#");
    picture_write_id(canvas->rules, canvas->picture->prefix, kind, side, canvas->out);
    if (canvas->picture->bottom == BLACK && picture_figure_points(canvas->rules, kind))
        text_append(canvas->out, PICTURE_FLIPPED);
    text_printf(canvas->out, "\" x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\"/>\n", x, y, size,
                size);
}

void canvas_open(Canvas *canvas, int width, int height, const char *title) {
    const Picture *picture = canvas->picture;
    int pixels = picture->square_pixels > 0 ? picture->square_pixels : USUAL_PIXELS;
    text_printf(canvas->out,
                "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 %d %d\" width=\"%d\" "
                "height=\"%d\" role=\"img\" " PICTURE_FONT "><title>",
                width, height, width * pixels / PICTURE_UNITS, height * pixels / PICTURE_UNITS);
    markup_append(canvas->out, picture->title ? picture->title : title);
    text_append(canvas->out, "</title>\n");
}

void canvas_close(Canvas *canvas) {
    if (!canvas->picture->shared)
        write_symbols(canvas->rules, canvas->picture->prefix, canvas->used, canvas->out);
    text_append(canvas->out, "</svg>\n");
}

void picture_write_man(const Rules *rules, const Picture *picture, int kind, Side side, Text *out) {
    Canvas canvas = {.rules = rules, .picture = picture, .out = out};
    canvas_open(&canvas, PICTURE_UNITS, PICTURE_UNITS, rules->kinds.items[kind].label.name);
    canvas_put_man(&canvas, kind, side, 0, 0, PICTURE_UNITS);
    canvas_close(&canvas);
}
