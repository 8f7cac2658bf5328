// A window on a file of any length and encoding, as UTF-8 with line feeds. Private to notation/.
#pragma once

#include "notation/pgn.h"

enum { PGN_CHUNK_BYTES = 16384 };
// Stands for a NUL, or for half a character of UTF-16. UTF-8 never uses this byte.
#define PGN_NOT_TEXT '\xFF'

typedef enum PgnEncoding { PGN_UNDECIDED, PGN_BYTES, PGN_UTF16_LITTLE, PGN_UTF16_BIG } PgnEncoding;

typedef struct PgnStream {
    PgnInput *input;
    void *context;
    PgnEncoding encoding;
    char raw[PGN_CHUNK_BYTES];
    size_t raw_length; // bytes of a character that is not whole yet
    bool after_return, ended;
    int failure; // an errno, or 0
    Text text;
    size_t start;    // of the window, in `text`
    Place place;     // of the window, in the file
    bool overflowed; // something past PGN_MAX_GAME_BYTES was asked for
} PgnStream;

struct PgnReader {
    const char *name;
    const char *memory; // what is left of it, if that is the input
    size_t memory_length;
    PgnStream stream;
};

char pgn_stream_fetch(PgnStream *stream, int at);

// The byte at that offset in the window; NUL past the end of the file, or of the largest game.
static inline char pgn_peek(PgnStream *stream, int at) {
    size_t index = stream->start + (size_t)at;
    if (index < stream->text.length && at < PGN_MAX_GAME_BYTES)
        return stream->text.bytes[index];
    return pgn_stream_fetch(stream, at);
}

// It holds until the next peek.
static inline const char *pgn_window(const PgnStream *stream) {
    return text_string(&stream->text) + stream->start;
}

// The place that follows some text which starts at `place`.
Place pgn_place_after(Place place, const char *text, int length);
// Moves the window past bytes that have been peeked at.
void pgn_stream_drop(PgnStream *stream, int length);
