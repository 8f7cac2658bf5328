// One man's picture: his drawings in his side's colours, and what is written on him.
#include "base/utf8.h"
#include "lang/portrait.h"
#include "tools/markup.h"
#include "tools/picture/parts.h"

#include <stdlib.h>
#include <string.h>

typedef struct Paints {
    const char *body, *outline, *detail, *red;
} Paints;

static const Paints PAINTS[] = {
    [WHITE] = {"#fffdf6", "#26231f", "#26231f", "#c0261c"},
    [BLACK] = {"#363a43", "#111216", "#ece7da", "#ff9a8c"},
    [NOBODY] = {"#f6c445", "#3b2c0a", "#3b2c0a", "#b01e14"},
};

typedef struct Figure {
    Portrait portrait;
    Side side;
    bool far;           // his side sits at the top of the board
    const char *letter; // his kind's
    const char *text;   // or NULL
    Text *out;
} Figure;

static Portrait portrait_of(const Rules *rules, int kind) {
    const Setting *pieces = setting_get(rules->spec->root, "pieces");
    return portrait_read(setting_get(pieces, rules->kinds.items[kind].label.name), NULL);
}

// What follows `opening` in a drawing, or NULL. docs/pictures.md lists the attributes.
static const char *attribute(const EmbeddedFile *drawing, const char *opening) {
    const char *found = strstr(drawing->text, opening);
    return found ? found + strlen(opening) : NULL;
}

static bool points_forward(const EmbeddedFile *drawing) {
    return attribute(drawing, "data-points=\"") != NULL;
}

bool picture_figure_points(const Rules *rules, int kind) {
    Portrait portrait = portrait_of(rules, kind);
    for (int i = 0; i < portrait.drawing_count; i++)
        if (points_forward(portrait.drawings[i]))
            return true;
    return false;
}

static bool is_turned(const Figure *figure, const EmbeddedFile *drawing) {
    return figure->portrait.touches[TOUCH_UPSIDE_DOWN] != (figure->far && points_forward(drawing));
}

// Copies what is within the file's <svg>, without its layout.
static void write_drawing(const Figure *figure, int index, int percent, int x, int y) {
    const EmbeddedFile *drawing = figure->portrait.drawings[index];
    bool turned = is_turned(figure, drawing);
    bool mirrored = figure->portrait.touches[TOUCH_MIRRORED];
    // A shrunken drawing keeps most of its outline's weight.
    text_printf(figure->out, "<g stroke-width=\"%s\" transform=\"translate(%d %d) ",
                percent < 90 ? "3.6" : "3", x, y);
    if (percent < 100)
        text_printf(figure->out, "scale(.%02d) ", percent);
    text_printf(figure->out, "matrix(%d 0 0 %d %d %d)\">", mirrored ? -1 : 1, turned ? -1 : 1,
                mirrored ? 50 : -50, turned ? 50 : -50);
    const char *end = strrchr(drawing->text, '<');
    for (const char *at = strchr(strchr(drawing->text, '>'), '<'); at < end;) {
        size_t length = strcspn(at, ">") + 1;
        text_append_bytes(figure->out, at, length);
        at = strchr(at + length, '<');
    }
    text_append(figure->out, "</g>");
}

// Centred on x, y, and shrunk as far as it takes to be about `size` wide.
static void write_text(const Figure *figure, const char *text, int x, int y, int size,
                       const char *ink) {
    int columns = utf8_width(text);
    if (columns > 1 && utf8_decode(text, strlen(text)).size < (int)strlen(text))
        size = size * 4 / (columns + 3);
    text_printf(figure->out,
                "<text x=\"%d\" y=\"%d\" font-size=\"%d\" fill=\"%.7s\" stroke=\"none\" "
                "font-weight=\"bold\" text-anchor=\"middle\" " PICTURE_FONT ">",
                x, y + size * 36 / 100, size, ink);
    markup_append(figure->out, text);
    text_append(figure->out, "</text>");
}

static void write_badge(const Figure *figure, const char *text, int x, bool red) {
    text_printf(figure->out,
                "<circle cx=\"%d\" cy=\"79\" r=\"18\" fill=\"%s\" stroke=\"#fff\" "
                "stroke-width=\"2\"/>",
                x, red ? "#b3261e" : "#1f5c99");
    write_text(figure, text, x, 79, 26, "#fff");
}

static void write_badges(const Figure *figure) {
    const bool *touches = figure->portrait.touches;
    bool lettered = touches[TOUCH_LETTER] || (touches[TOUCH_RED] && !figure->text);
    if (lettered)
        write_badge(figure, figure->letter, 80, touches[TOUCH_RED]);
    if (figure->text)
        write_badge(figure, figure->text, lettered ? 20 : 80, touches[TOUCH_RED]);
}

// `place` is the writing's middle, from the top, and then its size.
static void write_face(const Figure *figure, const char *place, int percent) {
    const Portrait *portrait = &figure->portrait;
    char *rest = NULL;
    int drop = ((int)strtol(place, &rest, 10) - 50) * percent / 100;
    int size = (int)strtol(rest, NULL, 10) * percent / 100;
    int y = is_turned(figure, portrait->drawings[0]) ? 50 - drop : 50 + drop;
    const char *ink = attribute(portrait->drawings[0], "data-ink=\"");
    if (portrait->touches[TOUCH_RED])
        ink = PAINTS[figure->side].red;
    else if (!ink || figure->side != WHITE)
        ink = PAINTS[figure->side].detail;
    if (figure->text && portrait->touches[TOUCH_LETTER]) {
        write_text(figure, figure->text, 50, y - size * 20 / 100, size * 82 / 100, ink);
        write_text(figure, figure->letter, 50, y + size * 46 / 100, size * 48 / 100, ink);
    } else {
        write_text(figure, figure->text ? figure->text : figure->letter, 50, y, size, ink);
    }
}

// A second drawing stands on a first that is made to be written on, and beside any other.
static void write_pair(const Figure *figure, int percent) {
    if (attribute(figure->portrait.drawings[0], "data-writing=\"")) {
        write_drawing(figure, 0, percent, 50, 50);
        write_drawing(figure, 1, percent * 60 / 100, 50, 50);
    } else {
        write_drawing(figure, 0, percent * 84 / 100, 50 + percent * 15 / 100, 50 - percent / 20);
        write_drawing(figure, 1, percent * 72 / 100, 50 - percent * 15 / 100, 50 + percent / 8);
    }
}

void picture_write_figure(const Rules *rules, int kind, Side side, bool flipped, Text *out) {
    Figure figure = {.portrait = portrait_of(rules, kind),
                     .side = side,
                     .far = side == (flipped ? WHITE : BLACK),
                     .letter = rules->kinds.items[kind].letter,
                     .out = out};
    const char *text = figure.portrait.texts[side == BLACK];
    figure.text = *text ? text : NULL;
    text_printf(out,
                "<g fill=\"%s\" stroke=\"%s\" color=\"%s\" stroke-linejoin=\"round\" "
                "stroke-linecap=\"round\">",
                PAINTS[side].body, PAINTS[side].outline, PAINTS[side].detail);
    int percent = figure.portrait.touches[TOUCH_SMALL] ? 78 : 100;
    const char *place = attribute(figure.portrait.drawings[0], "data-writing=\"");
    bool alone = figure.portrait.drawing_count == 1;
    if (alone)
        write_drawing(&figure, 0, percent, 50, place ? 50 : 50 + (100 - percent) * 39 / 100);
    else
        write_pair(&figure, percent);
    if (alone && place)
        write_face(&figure, place, percent);
    else
        write_badges(&figure);
    text_append(out, "</g>");
}
