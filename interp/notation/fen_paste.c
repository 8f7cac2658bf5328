// Undoes what a web page, a word processor or a shell adds to a FEN that is copied from it.
#include "notation/fen_parts.h"

#include "notation/character.h"

#include <string.h>

// Characters that stand for a plain one; or, where that is 0, that cannot be seen.
static const struct {
    int first, last;
    char plain;
} lookalikes[] = {
    {0x00A0, 0x00A0, ' '}, {0x00AD, 0x00AD, 0},   {0x2000, 0x200A, ' '}, {0x200B, 0x200F, 0},
    {0x2010, 0x2015, '-'}, {0x2028, 0x2029, ' '}, {0x202F, 0x202F, ' '}, {0x2060, 0x2060, 0},
    {0x2212, 0x2212, '-'}, {0x3000, 0x3000, ' '}, {0xFEFF, 0xFEFF, 0},
};

static const struct {
    const char *open, *close;
} wrappers[] = {
    {"\"", "\""},         {"'", "'"},           {"`", "`"},           {"\u201c", "\u201d"},
    {"\u2018", "\u2019"}, {"\u201e", "\u201c"}, {"\u00ab", "\u00bb"}, {"[FEN \"", "\"]"},
};

// The plain byte for the character at `start`, 0 for none, or -1 if it stays as it is.
static int plain_form(const char *start, int length) {
    int code = utf8_decode(start, (size_t)length).code;
    for (int i = 0; length > 1 && i < COUNT_OF(lookalikes); i++)
        if (code >= lookalikes[i].first && code <= lookalikes[i].last)
            return lookalikes[i].plain;
    return -1;
}

static bool starts_a_man(const Rules *rules, const char *text) {
    Side side = NOBODY;
    int length = 0;
    return placement_read_letter(rules, text, &side, &length) != NO_KIND;
}

static void blank_wrapper(const Rules *rules, char *text) {
    size_t end = strlen(text);
    while (end > 0 && character_is_space(text[end - 1]))
        end--;
    for (; end > 0 && character_is_space(*text); end--)
        text++;
    for (int i = 0; i < COUNT_OF(wrappers); i++) {
        size_t open = strlen(wrappers[i].open), close = strlen(wrappers[i].close);
        if (open + close <= end && memcmp(text, wrappers[i].open, open) == 0 &&
            memcmp(text + end - close, wrappers[i].close, close) == 0 &&
            !starts_a_man(rules, text)) {
            memset(text, ' ', open);
            memset(text + end - close, ' ', close);
            return;
        }
    }
}

Passage fen_as_typed(const Rules *rules, const Passage *pasted, char *text, int *offsets) {
    int length = 0, at = 0;
    while (pasted->text[at]) {
        int size = character_length(pasted->text + at);
        int plain = plain_form(pasted->text + at, size);
        for (int i = 0; i < (plain < 0 ? size : plain > 0); i++) {
            offsets[length] = passage_span(pasted, at + i, at + i).start;
            text[length++] = (char)(plain < 0 ? pasted->text[at + i] : plain);
        }
        at += size;
    }
    offsets[length] = passage_span(pasted, at, at).start;
    text[length] = '\0';
    blank_wrapper(rules, text);
    return (Passage){text, pasted->source, offsets};
}
