// Undoes what a web page, a word processor or a shell adds to a FEN that is copied from it.
#include "notation/fen_parts.h"

#include "base/lookalike.h"
#include "notation/character.h"

#include <string.h>

static const struct {
    const char *open, *close;
} wrappers[] = {
    {"\"", "\""},         {"'", "'"},           {"`", "`"},           {"\u201c", "\u201d"},
    {"\u2018", "\u2019"}, {"\u201e", "\u201c"}, {"\u00ab", "\u00bb"}, {"[FEN \"", "\"]"},
};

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
        const Lookalike *found = lookalike_at(pasted->text + at);
        int plain = found ? found->plain : LOOKALIKE_STAYS;
        for (int i = 0; i < (plain == LOOKALIKE_STAYS ? size : plain != '\0'); i++) {
            offsets[length] = passage_span(pasted, at + i, at + i).start;
            text[length++] = (char)(plain == LOOKALIKE_STAYS ? pasted->text[at + i] : plain);
        }
        at += size;
    }
    offsets[length] = passage_span(pasted, at, at).start;
    text[length] = '\0';
    blank_wrapper(rules, text);
    return (Passage){text, pasted->source, offsets};
}
