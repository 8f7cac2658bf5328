// What the files that write pictures share.
#pragma once

#include "tools/picture.h"

#define PICTURE_FONT "font-family=\"Helvetica,Arial,'DejaVu Sans',sans-serif\""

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
void picture_write_figure(const Rules *rules, int kind, Side side, Text *out);
