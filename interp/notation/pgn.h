// Portable Game Notation, read and written one game at a time. This knows no rules: tools/record.h
// checks the moves.
#pragma once

#include "base/diagnostic.h"

#include <stdio.h>

enum {
    PGN_MAX_GAME_BYTES = 1 << 20,
    PGN_MAX_DEPTH = 100, // of variations within variations
    PGN_MAX_NAG = 255,
    PGN_MAX_TAGS = 1000,
};

typedef struct PgnTag {
    const char *name, *value;
    int start, end; // of the value in the game's source; both 0 if it was not read from there
} PgnTag;

typedef enum PgnKind {
    PGN_MOVE,
    PGN_COMMENT,
    PGN_NAG,
    PGN_OPEN, // the items up to its PGN_CLOSE are a variation, in place of the move before it
    PGN_CLOSE,
} PgnKind;

// Only the rules can tell where a move such as `Nf4 W` ends, so the reader gives each word as a
// move of its own.
typedef struct PgnItem {
    PgnKind kind;
    int number;       // a NAG's; or a move's, which is 0 if the file gives it none
    bool by_black;    // of a move with a number
    const char *text; // of a move, as typed; or of a comment, with single spaces between its words
    int start, end;   // in the game's source
    Place place;      // in the file
} PgnItem;

// Zero-initialise before use, and release with pgn_free. All its text is UTF-8.
typedef struct PgnGame {
    Arena arena;
    LIST(PgnTag) tags;
    LIST(PgnItem) items;
    const char *result; // that closes the moves: "1-0", "0-1", "1/2-1/2" or "*"; or NULL
    int result_start, result_end;
    Source source; // the game's own part of the file, if it was read
    Place origin;  // where in the file that starts
} PgnGame;

// Leaves it empty, and fit for use again.
void pgn_free(PgnGame *game);
// NULL if it has no such tag. The case of the name does not matter.
const PgnTag *pgn_tag(const PgnGame *game, const char *name);
// These copy the text. A value of NULL removes the tag.
void pgn_set_tag(PgnGame *game, const char *name, const char *value);
void pgn_add(PgnGame *game, PgnItem item);

Span pgn_span(const PgnGame *game, int start, int end);
// A diagnostic at such a span counts lines from the start of the game. This makes those from the
// `first` in the list on count from the start of the file.
void pgn_place_diagnostics(const PgnGame *game, Diagnostics *diagnostics, int first);

// Fills some of `bytes`. Returns how many, 0 at the end, or -1 with errno set.
typedef long PgnInput(void *context, char *bytes, size_t room);

typedef struct PgnReader PgnReader;

// The text may be UTF-8, UTF-16 or Latin-1, with any line ends. Diagnostics call it `name`. These
// borrow their arguments, and return NULL without memory.
PgnReader *pgn_open(const char *name, PgnInput *input, void *context);
PgnReader *pgn_open_file(const char *name, FILE *file);
PgnReader *pgn_open_memory(const char *name, const char *bytes, size_t length);
void pgn_close(PgnReader *reader); // accepts NULL

typedef enum PgnStatus {
    PGN_GAME,
    PGN_BROKEN, // an error has been reported; the next game can still be read
    PGN_END,
} PgnStatus;

// Replaces `game` with the next one.
PgnStatus pgn_read(PgnReader *reader, PgnGame *game, Diagnostics *diagnostics);
// Whether a tag comes next, perhaps after comments.
bool pgn_has_tags(PgnReader *reader);
// For a file that is no PGN: replaces `game` with one whose source is all that is left.
PgnStatus pgn_read_plain(PgnReader *reader, PgnGame *game, Diagnostics *diagnostics);

// The score that a text stands for, as PgnGame.result spells it; or NULL.
const char *pgn_score(const char *text);
// The NAG that a sign such as `!?` or `+-` stands for, or 0.
int pgn_nag_of(const char *sign, size_t length);
// Whether a move that is spelt so reads back as nothing but itself.
bool pgn_can_hold(const char *move);

// Appends the game in export format, and an empty line. Without memory, it sets `out->failed`.
void pgn_write(const PgnGame *game, Text *out);
