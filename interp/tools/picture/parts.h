// What the files that write pictures share.
#pragma once

#include "tools/picture.h"

#define PICTURE_FONT "font-family=\"Helvetica,Arial,'DejaVu Sans',sans-serif\""
#define PICTURE_FRAME_INK "#efe2c4"

typedef struct Extent {
    int width, height;
} Extent;

// A picture in the making.
typedef struct Canvas {
    const Rules *rules;
    const Picture *picture;
    uint64_t used[NOBODY + 1]; // by side: the kinds whose symbols it needs
    Text *out;
} Canvas;

// Puts a man in the square of that size whose top left corner is at x, y.
void canvas_put_man(Canvas *canvas, int kind, Side side, int x, int y, int size);
// Begins the <svg>, whose size is in units. `title` serves if the picture gives none.
void canvas_open(Canvas *canvas, int width, int height, const char *title);
// Ends it, with the symbols that it needs.
void canvas_close(Canvas *canvas);

// The shapes of one man, in a square of PICTURE_UNITS.
void picture_write_figure(const Rules *rules, int kind, Side side, bool flipped, Text *out);
// Whether its men point at the opponent, and so are drawn otherwise on a flipped board.
bool picture_figure_points(const Rules *rules, int kind);

// Writes what stands to the right of a board, to a canvas whose text is empty. Returns the extent
// of the two together.
Extent picture_write_panel(Canvas *canvas, Extent board, int rim);
