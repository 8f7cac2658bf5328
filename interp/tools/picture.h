// Men and boards as SVG. They need no style sheet or script, and users' text in them is escaped.
#pragma once

#include "core/position.h"

// A man's symbol fills a square of this many units.
enum { PICTURE_UNITS = 100 };

// A square may have several.
typedef enum PictureMark {
    PICTURE_LAST_MOVE, // a yellow tint
    PICTURE_ALARM,     // a red tint: a man in danger
    PICTURE_HIDDEN,    // fog
    PICTURE_MOVE,      // a dot: a man can move there
    PICTURE_CAPTURE,   // a ring: he can capture there. For both, give both marks
    PICTURE_REFUSED,   // a cross
    PICTURE_MARK_COUNT,
} PictureMark;

typedef struct PictureMan {
    int square, kind;
    Side side;
} PictureMan;

typedef struct PictureArrow {
    int from, to;
    bool refused; // red, not green
} PictureArrow;

// Zeroed, it is the game's empty board from White's side, with labels, as a file of its own.
typedef struct Picture {
    const Position *position; // or NULL. Its pools and counters stand beside the board
    const PictureMan *men;    // drawn as well as the position's
    int man_count;
    const Board *board; // another board than the game's, if there is no position; or NULL
    Side bottom;        // whose side of the board is nearest
    Squares marks[PICTURE_MARK_COUNT];
    const PictureArrow *arrows;
    int arrow_count;
    const double *heat;       // or NULL. By square, from 0 to 1: colours the squares as a heat map
    const char *const *notes; // or NULL. By square: a tooltip, or NULL
    const char *title;        // for screen readers; NULL for the game's name
    int square_pixels;        // 0 for 48. There is a viewBox, so a style sheet may resize it
    bool unlabelled;          // no names of files and ranks
    bool bare;                // no pools or counters
    bool shared;              // uses the page's picture_write_defs, and holds no drawings itself
    const char *prefix;       // of ids, to tell apart two games in one page; or NULL
} Picture;

// One <svg> element, which is also a whole SVG file.
void picture_write_board(const Rules *rules, const Picture *picture, Text *out);

// An <svg> that takes no room, with a <symbol> for every kind and side: once in a page.
void picture_write_defs(const Rules *rules, const char *prefix, Text *out);
// A symbol's id: PREFIX, "man-", the kind's index, and "-w", "-b" or "-n". A neutral kind has only
// the last, whatever `side` is. Show it with <svg viewBox="0 0 100 100"><use href="#ID"/></svg>.
void picture_write_id(const Rules *rules, const char *prefix, int kind, Side side, Text *out);
// A man that points at the opponent has a second symbol, for a board seen from Black's side. Its
// id ends with this.
#define PICTURE_FLIPPED "-flipped"
// One man as an <svg>. Of `picture` it reads title, square_pixels, shared, prefix and bottom.
void picture_write_man(const Rules *rules, const Picture *picture, int kind, Side side, Text *out);
