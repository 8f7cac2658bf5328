// A game's rules for its players: one document, and the three forms in which it is written.
#pragma once

#include "tools/session.h"

typedef enum BookTone { TONE_PLAIN, TONE_LEGAL, TONE_ILLEGAL, TONE_RESULT } BookTone;

// An item of a list.
typedef struct BookLine {
    const char *term; // or NULL
    const char *text;
    const char *badge; // such as "new"; or NULL
    BookTone tone;
} BookLine;

typedef LIST(BookLine) BookLines;

typedef struct BookArrow {
    int origin, target; // a man who comes from off the board has no origin
    BookTone tone;      // plain for a move that was played
} BookArrow;

typedef struct BookFigure {
    const Position *position;
    const char *caption;
    const char *signs; // by square, a Mark or 0; NULL unless it charts a piece's moves
    Squares marked;
    LIST(BookArrow) arrows;
} BookFigure;

// A piece or an example: words that stay together with their figures.
typedef struct BookCard {
    const char *title; // or NULL, like the next two
    const char *badge;
    const char *text;
    int kind; // whose picture it bears, or NO_KIND
    LIST(BookFigure *) figures;
    BookLines lines;
} BookCard;

// Its parts come in this order, and any may be missing.
typedef struct BookSection {
    const char *heading;
    const char *text;
    bool keyed; // it explains the signs in charts
    BookFigure *figure;
    BookLines lines;
    LIST(BookCard *) cards;
} BookSection;

typedef struct BookChapter {
    const char *title;
    LIST(BookSection *) sections;
} BookChapter;

// It borrows from the game. Its texts hold the rule file's own, unescaped.
typedef struct Rulebook {
    Arena arena;
    const Rules *rules;
    const char *title;
    const char *inventor, *about; // either may be NULL
    LIST(BookChapter *) chapters;
} Rulebook;

// Restarts the session's match. Returns false after reporting an error, such as an example that
// does not hold. Release the book with rulebook_free either way.
bool rulebook_make(Session *session, Rulebook *book);
void rulebook_free(Rulebook *book);

void rulebook_write_text(const Rulebook *book, int width, Text *out);
void rulebook_write_markdown(const Rulebook *book, Text *out);
void rulebook_write_html(const Rulebook *book, Text *out);
