#include "base/lookalike.h"

#include "base/arena.h"
#include "base/utf8.h"

#include <string.h>

static const char type_a_space[] = "type an ordinary space, or delete it",
                  delete_it[] = "delete it";

static const Lookalike lookalikes[] = {
    {0xA0, 0xA0, "non-breaking space", type_a_space, false, ' '},
    {0xAD, 0xAD, "soft hyphen", delete_it, false, '\0'},
    {0x2000, 0x200A, "typographer's space", type_a_space, false, ' '},
    {0x200B, 0x200F, "zero-width character", delete_it, false, '\0'},
    {0x2010, 0x2015, "typographer's dash", "type `-`", true, '-'},
    {0x2018, 0x201F, "curly quote", "type a straight one, `'`", true, LOOKALIKE_STAYS},
    {0x2022, 0x2022, "bullet", "type `-`", true, LOOKALIKE_STAYS},
    {0x2028, 0x2029, "line separator", delete_it, false, ' '},
    {0x202F, 0x202F, "non-breaking space", type_a_space, false, ' '},
    {0x2060, 0x2060, "zero-width character", delete_it, false, '\0'},
    {0x2212, 0x2212, "typographer's minus", "type `-`", true, '-'},
    {0x3000, 0x3000, "full-width space", type_a_space, false, ' '},
    {0xFEFF, 0xFEFF, "byte-order mark", delete_it, false, '\0'},
    {0xFF1A, 0xFF1A, "full-width colon", "type `:` and a space", true, LOOKALIKE_STAYS},
};

const Lookalike *lookalike_at(const char *text) {
    if ((unsigned char)*text < 0x80)
        return NULL;
    int code = utf8_decode(text, strnlen(text, UTF8_MOST_BYTES)).code;
    for (int i = 0; i < COUNT_OF(lookalikes); i++)
        if (code >= lookalikes[i].first && code <= lookalikes[i].last)
            return &lookalikes[i];
    return NULL;
}
