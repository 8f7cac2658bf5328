#include "notation/pgn_stream.h"

#include "base/utf8.h"

#include <errno.h>
#include <limits.h>
#include <string.h>

enum { BYTE_ORDER_MARK = 0xFEFF, DOS_END_OF_FILE = 0x1A };

// What is called Latin-1 is mostly Windows-1252, which has dashes and quotes from 0x80 to 0x9F.
static int from_latin(unsigned char byte) {
    static const unsigned short windows[] = {
        0x20AC, 0xFFFD, 0x201A, 0x0192, 0x201E, 0x2026, 0x2020, 0x2021, 0x02C6, 0x2030, 0x0160,
        0x2039, 0x0152, 0xFFFD, 0x017D, 0xFFFD, 0xFFFD, 0x2018, 0x2019, 0x201C, 0x201D, 0x2022,
        0x2013, 0x2014, 0x02DC, 0x2122, 0x0161, 0x203A, 0x0153, 0xFFFD, 0x017E, 0x0178};
    return byte >= 0x80 && byte < 0xA0 ? windows[byte - 0x80] : byte;
}

static int utf16_unit(const PgnStream *stream, const char *bytes) {
    int high = stream->encoding == PGN_UTF16_BIG ? 0 : 1;
    return (unsigned char)bytes[high] << 8 | (unsigned char)bytes[1 - high];
}

static Character from_utf16(const PgnStream *stream, const char *bytes, size_t available) {
    if (available < 2)
        return (Character){UTF8_INVALID, 1};
    int unit = utf16_unit(stream, bytes);
    if (unit < 0xD800 || unit > 0xDFFF)
        return (Character){unit, 2};
    int low = available >= 4 ? utf16_unit(stream, bytes + 2) : 0;
    if (unit >= 0xDC00 || low < 0xDC00 || low > 0xDFFF)
        return (Character){UTF8_INVALID, 2};
    return (Character){0x10000 + ((unit & 0x3FF) << 10 | (low & 0x3FF)), 4};
}

// Files of games are often joined, so each character is UTF-8 if it can be, and else Latin-1.
static Character decode(const PgnStream *stream, const char *bytes, size_t available) {
    if (stream->encoding != PGN_BYTES)
        return from_utf16(stream, bytes, available);
    Character character = utf8_decode(bytes, available);
    if (character.code == UTF8_INVALID)
        character.code = from_latin((unsigned char)bytes[0]);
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
