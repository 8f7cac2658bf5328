// What the files that make a rulebook share.
#pragma once

#include "tools/rulebook.h"

typedef struct Author {
    Session *session;
    const Rules *rules;
    Rulebook *book;
    Arena *arena;
    LIST(const SpecFile *) lineage; // the game, its parent, and so on
    Text scratch;
} Author;

// Each adds to the end of the book. Sections and chapters that stay empty are dropped later.
void book_chapter(Author *author, const char *title);
BookSection *book_section(Author *author, const char *heading, const char *text);
BookCard *book_card(Author *author, BookSection *section);
// Copies the position.
BookFigure *book_figure(Author *author, const Position *position, const char *caption);
void book_line(Author *author, BookLines *lines, BookLine line);

// "king-safety" as "King safety".
const char *book_title(Author *author, const char *name);
// Both joined by a comma; `list` may be NULL.
const char *book_join(Author *author, const char *list, const char *item);
// A text at the top of a file, or NULL.
const char *book_file_text(const SpecFile *file, const char *key);

void book_trace_lineage(Author *author);
// The index in the lineage of the game that is the file, or that brought it in.
int book_generation(const Author *author, const SpecFile *file);
// The entry of that name in one of the merged sections, which may be NULL, as a line.
BookLine book_entry(Author *author, const Setting *section, const Label *label);
const Setting *book_settings(const Author *author, const char *key);

void book_add_changes(Author *author);
void book_add_play(Author *author);
void book_add_rulings(Author *author);
void book_add_bookkeeping(Author *author);
// These return false after reporting an error.
bool book_add_pieces(Author *author);
bool book_add_examples(Author *author);
