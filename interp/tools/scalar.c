#include "tools/scalar.h"

#include "base/utf8.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

enum { REPLACEMENT = 0xFFFD, ESCAPE_BYTES = sizeof "\\U0010FFFF" - 1 };

static bool may_be_plain(const char *text) {
    static const char *const keywords[] = {"true", "false", "yes", "no",   "y",
                                           "n",    "on",    "off", "null", "remove"};
    for (int i = 0; i < COUNT_OF(keywords); i++)
        if (strcasecmp(text, keywords[i]) == 0)
            return false;
    if (!isalpha((unsigned char)*text) && text[strspn(text, ".")] != '/')
        return false;
    for (; *text; text++)
        if (!isalnum((unsigned char)*text) && !strchr(" /._+-", *text))
            return false;
    return text[-1] != ' ';
}

// YAML refuses some characters, and takes others for the end of a line.
static bool needs_escape(int code) {
    return code < ' ' || utf8_is_control(code) || code == 0x2028 || code == 0x2029 ||
           code == 0xFEFF || code == 0xFFFE || code == 0xFFFF;
}

const char *scalar_spell(Arena *arena, const char *text) {
    if (may_be_plain(text))
        return text;
    size_t length = strlen(text);
    char *spelt = arena_alloc(arena, ESCAPE_BYTES * length + 1), *end = spelt;
    for (size_t at = 0; at < length;) {
        Character next = utf8_decode(text + at, length - at);
        int code = next.code == UTF8_INVALID ? REPLACEMENT : next.code;
        at += (size_t)next.size;
        if (code == '"' || code == '\\')
            *end++ = '\\';
        end += needs_escape(code) ? snprintf(end, ESCAPE_BYTES + 1, "\\U%08X", (unsigned)code)
                                  : utf8_encode(code, end);
    }
    return arena_printf(arena, "\"%s\"", spelt);
}
