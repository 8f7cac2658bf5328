// Finds where the parts of a PGN text end. Offsets are in the stream's window. Private to
// notation/.
#pragma once

#include "notation/pgn_stream.h"

// Past spaces, and past lines that start with `%`, which the standard keeps for other programs.
int pgn_skip_space(PgnStream *stream, int at);
// At the line feed, or the end of the file.
int pgn_line_end(PgnStream *stream, int at);

typedef struct PgnTagShape {
    int name, name_end, value, value_end;
    int end; // 0 if the value is not closed
} PgnTagShape;

// Whether a bracket, a name and a quote stand there.
bool pgn_scan_tag(PgnStream *stream, int at, PgnTagShape *shape);
// Whether an empty line and then a tag follow, as between two games.
bool pgn_is_between_games(PgnStream *stream, int at);
// At the closing brace or line feed of the comment that starts there; or where it breaks off.
int pgn_comment_end(PgnStream *stream, int at);

// These return `at` if there is no such thing there.
int pgn_scan_result(PgnStream *stream, int at, const char **score);
int pgn_scan_digits(PgnStream *stream, int at, int *number);
// Counts an ellipsis as three.
int pgn_scan_dots(PgnStream *stream, int at, int *count);
// A move, or a word of one. It may hold brackets, as in `(R)N*c7`.
int pgn_scan_word(PgnStream *stream, int at);
