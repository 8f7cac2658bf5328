// Traces a scalar's text back to the source. Quoting and folding change only blanks and escapes,
// so the nth visible character of the text is the nth of the source.
#include "load/passage.h"

#include "base/utf8.h"

#include <stdlib.h>
#include <string.h>

// What one character of the text, or one blank, is written as.
typedef struct Unit {
    int size;
    bool blank, escaped;
} Unit;

static bool is_blank(long code) {
    return code == ' ' || code == '\t' || code == '\n' || code == '\r';
}

static Unit escape_at(const char *text) {
    static const char hex_letters[] = "xuU";
    const char *letter = strchr(hex_letters, text[1]);
    if (!letter)
        return (Unit){2, is_blank(text[1]) || strchr("tnr", text[1]), true};
    int digits = 2 << (letter - hex_letters);
    char number[9] = {0};
    memcpy(number, text + 2, (size_t)digits);
    return (Unit){2 + digits, is_blank(strtol(number, NULL, 16)), true};
}

static Unit unit_at(const Source *source, int at, char quote) {
    const char *text = source->text + at;
    if (quote == '"' && *text == '\\')
        return escape_at(text);
    if (quote == '\'' && *text == '\'')
        return (Unit){2, false, true};
    return (Unit){utf8_decode(text, (size_t)(source->length - at)).size, is_blank(*text), false};
}

// The scalar without its quotes, or without the line that opens a block.
static Span content_of(const Yaml *scalar, char *quote) {
    Span span = scalar->span;
    if (!scalar->quoted)
        return span;
    const char *text = span.source->text + span.start;
    if (*text == '"' || *text == '\'') {
        *quote = *text;
        return (Span){span.source, span.start + 1, span.end - 1};
    }
    span.start += (int)strcspn(text, "\r\n");
    span.start = span.start < span.end ? span.start : span.end;
    return span;
}

// The next unit that is blank, or not, as asked. It is empty if the source has no blank there.
static Unit seek_unit(Span *rest, char quote, bool blank) {
    while (rest->start < rest->end) {
        Unit unit = unit_at(rest->source, rest->start, quote);
        if (unit.blank == blank)
            return unit;
        if (blank)
            break;
        rest->start += unit.size;
    }
    return (Unit){0, blank, true};
}

static const int *offsets_of(Arena *arena, const Yaml *scalar) {
    int length = (int)strlen(scalar->text);
    int *offsets = ARENA_ARRAY(arena, int, length + 1);
    if (!scalar->span.source)
        return offsets;
    char quote = '\0';
    Span rest = content_of(scalar, &quote);
    for (int i = 0; i < length;) {
        Character character = utf8_decode(scalar->text + i, (size_t)(length - i));
        Unit unit = seek_unit(&rest, quote, is_blank(character.code));
        for (int byte = 0; byte < character.size; byte++)
            offsets[i++] = rest.start + (unit.escaped ? 0 : byte);
        rest.start += unit.size;
    }
    offsets[length] = rest.start;
    return offsets;
}

Passage passage_of(Arena *arena, const Yaml *scalar) {
    return (Passage){scalar->text, scalar->span.source, offsets_of(arena, scalar)};
}

Span passage_span(const Passage *passage, int start, int end) {
    if (!passage->offsets)
        return (Span){passage->source, start, end};
    return (Span){passage->source, passage->offsets[start], passage->offsets[end]};
}

int passage_character_length(const Passage *passage, int start) {
    const char *text = passage->text + start;
    return text[0] ? utf8_decode(text, strnlen(text, UTF8_MOST_BYTES)).size : 0;
}
