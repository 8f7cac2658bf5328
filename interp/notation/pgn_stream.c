#include "notation/pgn_stream.h"

#include "base/encoding.h"

#include <errno.h>
#include <limits.h>
#include <string.h>

enum { BYTE_ORDER_MARK = 0xFEFF, DOS_END_OF_FILE = 0x1A };

// Files of games are often joined, so each character is UTF-8 if it can be, and else Latin-1.
static Character decode(const PgnStream *stream, const char *bytes, size_t available) {
    if (stream->encoding != PGN_BYTES)
        return encoding_from_utf16(bytes, available, stream->encoding == PGN_UTF16_BIG);
    Character character = utf8_decode(bytes, available);
    if (character.code == UTF8_INVALID)
        character.code = encoding_from_windows(bytes[0]);
    return character;
}

static PgnEncoding guess_encoding(const char *bytes, size_t length) {
    if (length < 2)
        return PGN_BYTES;
    if (memcmp(bytes, "\xFF\xFE", 2) == 0 || (bytes[0] && !bytes[1]))
        return PGN_UTF16_LITTLE;
    return memcmp(bytes, "\xFE\xFF", 2) == 0 || (!bytes[0] && bytes[1]) ? PGN_UTF16_BIG : PGN_BYTES;
}

// Returns how many bytes it wrote.
static int encode(PgnStream *stream, int code, char *out) {
    bool ends_pair = code == '\n' && stream->after_return;
    stream->after_return = code == '\r';
    if (ends_pair || code == BYTE_ORDER_MARK || code == DOS_END_OF_FILE)
        return 0;
    if (code > 0)
        return utf8_encode(code == '\r' ? '\n' : code, out);
    *out = PGN_NOT_TEXT;
    return 1;
}

static void decode_raw(PgnStream *stream) {
    char decoded[3 * PGN_CHUNK_BYTES + UTF8_MOST_BYTES];
    size_t at = 0, length = 0, least = stream->ended ? 1 : UTF8_MOST_BYTES;
    if (stream->encoding == PGN_UNDECIDED && stream->raw_length >= least)
        stream->encoding = guess_encoding(stream->raw, stream->raw_length);
    while (stream->raw_length - at >= least) {
        Character character = decode(stream, stream->raw + at, stream->raw_length - at);
        length += (size_t)encode(stream, character.code, decoded + length);
        at += (size_t)character.size;
    }
    stream->raw_length -= at;
    memmove(stream->raw, stream->raw + at, stream->raw_length);
    if (length > 0)
        text_append_bytes(&stream->text, decoded, length);
}

static void refill(PgnStream *stream) {
    long count = stream->input(stream->context, stream->raw + stream->raw_length,
                               sizeof stream->raw - stream->raw_length);
    if (count < 0)
        stream->failure = errno ? errno : EIO;
    else
        stream->raw_length += (size_t)count;
    stream->ended = count <= 0;
    decode_raw(stream);
    if (stream->text.failed) {
        stream->failure = ENOMEM;
        stream->ended = true;
    }
}

char pgn_stream_fetch(PgnStream *stream, int at) {
    size_t index = stream->start + (size_t)at;
    while (index >= stream->text.length && !stream->ended)
        refill(stream);
    if (index >= stream->text.length)
        return '\0';
    if (at < PGN_MAX_GAME_BYTES)
        return stream->text.bytes[index];
    stream->overflowed = true;
    return '\0';
}

Place pgn_place_after(Place place, const char *text, int length) {
    enum { LAST = INT_MAX - 2 * PGN_MAX_GAME_BYTES }; // leaves room to add a place within a game
    for (int at = 0; at < length; at++) {
        if (text[at] == '\n')
            place = (Place){place.line + (place.line < LAST), 1};
        else if (!utf8_is_continuation(text[at]) && place.column < LAST)
            place.column++;
    }
    return place;
}

void pgn_stream_drop(PgnStream *stream, int length) {
    stream->place = pgn_place_after(stream->place, pgn_window(stream), length);
    stream->start += (size_t)length;
    stream->overflowed = false;
    Text *text = &stream->text;
    if (stream->start < PGN_CHUNK_BYTES || stream->start < text->length / 2)
        return;
    text->length -= stream->start;
    memmove(text->bytes, text->bytes + stream->start, text->length + 1);
    stream->start = 0;
}
