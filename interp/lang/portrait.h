// A piece's `picture`: which drawings stand for it, and what is done to them.
#pragma once

#include "load/library.h"
#include "load/spec.h"

// The files of pictures/, sorted by name. The build generates them.
extern const EmbeddedFile embedded_pictures[];
extern const int embedded_picture_count;

typedef enum Touch {
    TOUCH_UPSIDE_DOWN,
    TOUCH_MIRRORED,
    TOUCH_SMALL,
    TOUCH_LETTER,
    TOUCH_RED,
    TOUCH_COUNT,
} Touch;

// What a file calls each.
extern const char *const portrait_touches[TOUCH_COUNT];

enum { PORTRAIT_DRAWINGS = 2, PORTRAIT_CHARACTERS = 3, PORTRAIT_TEXT_SIZE = 16 };

typedef struct Portrait {
    const EmbeddedFile *drawings[PORTRAIT_DRAWINGS]; // from the back; the token if none is named
    int drawing_count;
    bool touches[TOUCH_COUNT];
    char texts[2][PORTRAIT_TEXT_SIZE]; // White's and Black's, or empty
} Portrait;

// `piece` is an entry under `pieces`. Faults are reported unless `diagnostics` is NULL.
Portrait portrait_read(const Setting *piece, Diagnostics *diagnostics);
