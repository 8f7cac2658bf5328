#include "tools/markup.h"

#include "base/utf8.h"

#include <ctype.h>
#include <string.h>

static void append_character(Text *out, const char *bytes, Character character) {
    int code = character.code;
    bool barred = code == UTF8_INVALID || code == 0xFFFE || code == 0xFFFF ||
                  (utf8_is_control(code) && code != '\n' && code != '\t');
    if (barred)
        text_append(out, "\xEF\xBF\xBD");
    else
        text_append_bytes(out, bytes, (size_t)character.size);
}

static const char *entity(int code) {
    switch (code) {
    case '&':
        return "&amp;";
    case '<':
        return "&lt;";
    case '>':
        return "&gt;";
    case '"':
        return "&quot;";
    case '\'':
        return "&#39;";
    default:
        return NULL;
    }
}

void markup_append(Text *out, const char *string) {
    for (const char *end = string + strlen(string); string < end;) {
        Character character = utf8_decode(string, (size_t)(end - string));
        if (entity(character.code))
            text_append(out, entity(character.code));
        else
            append_character(out, string, character);
        string += character.size;
    }
}

// Whether the character at `at` could begin a list, a rule or a heading's underline.
static bool opens_block(const char *start, const char *at) {
    if (at == start)
        return strchr("-+=", *at);
    return strchr(".)", *at) && start + strspn(start, "0123456789") == at &&
           (!at[1] || isspace((unsigned char)at[1]));
}

// Whether it could make a bare address into a link.
static bool makes_link(const char *start, const char *at) {
    return strncmp(at, "://", 3) == 0 || (at - start >= 3 && strncmp(at - 3, "www.", 4) == 0);
}

void markup_append_markdown(Text *out, const char *string) {
    // An indent would begin a block of code.
    const char *start = string + strspn(string, " \t\r\n");
    if (start > string)
        text_append(out, " ");
    const char *end = start + strlen(start);
    for (const char *at = start; at < end;) {
        Character character = utf8_decode(at, (size_t)(end - at));
        if (strchr("\t\r\n", *at))
            text_append(out, " ");
        else if (strchr("&<>", *at))
            text_append(out, entity(*at));
        else if (strchr("\\`*_[]#|~$", *at) || opens_block(start, at) || makes_link(start, at))
            text_printf(out, "\\%c", *at);
        else
            append_character(out, at, character);
        at += character.size;
    }
}
