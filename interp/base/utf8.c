#include "base/utf8.h"

#include "base/arena.h"

#include <string.h>

typedef struct Range {
    int first, last;
} Range;

static const Range controls[] = {
    {0, 0x1F}, {0x7F, 0x9F}, {0x200E, 0x200F}, {0x2028, 0x202E}, {0x2066, 0x2069}};

// wcwidth would know more, but depends on a locale that the user may not have set.
static const Range zero_width[] = {{0x300, 0x36F},   {0x1AB0, 0x1AFF}, {0x1DC0, 0x1DFF},
                                   {0x200B, 0x200D}, {0x20D0, 0x20FF}, {0x3099, 0x309A},
                                   {0xFE00, 0xFE0F}, {0xFE20, 0xFE2F}, {0xFEFF, 0xFEFF}};
static const Range double_width[] = {{0x1100, 0x115F},   {0x2E80, 0xA4CF},   {0xAC00, 0xD7A3},
                                     {0xF900, 0xFAFF},   {0xFE30, 0xFE6F},   {0xFF00, 0xFF60},
                                     {0xFFE0, 0xFFE6},   {0x1F300, 0x1F64F}, {0x1F680, 0x1F6FF},
                                     {0x1F900, 0x1F9FF}, {0x20000, 0x3FFFD}};

static bool in_ranges(int code, const Range *ranges, int count) {
    for (int i = 0; i < count; i++)
        if (code >= ranges[i].first && code <= ranges[i].last)
            return true;
    return false;
}

static int encoded_size(int code) {
    return 1 + (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
}

Character utf8_decode_beyond_ascii(const char *bytes, size_t available) {
    const Character invalid = {UTF8_INVALID, 1};
    int lead = (unsigned char)bytes[0];
    int size = 2 + (lead >= 0xE0) + (lead >= 0xF0);
    if (lead < 0xC0 || lead > 0xF4 || (size_t)size > available)
        return invalid;
    int code = lead & (0x7F >> size);
    for (int i = 1; i < size; i++) {
        if (!utf8_is_continuation(bytes[i]))
            return invalid;
        code = code << 6 | ((unsigned char)bytes[i] & 0x3F);
    }
    if (encoded_size(code) != size || code > 0x10FFFF || (code >= 0xD800 && code <= 0xDFFF))
        return invalid;
    return (Character){code, size};
}

int utf8_encode(int code, char bytes[UTF8_MOST_BYTES]) {
    int size = encoded_size(code);
    for (int i = size - 1; i > 0; i--, code >>= 6)
        bytes[i] = (char)(0x80 | (code & 0x3F));
    bytes[0] = (char)(size == 1 ? code : (0xFF00 >> size & 0xFF) | code);
    return size;
}

bool utf8_is_control(int code) {
    return in_ranges(code, controls, COUNT_OF(controls));
}

int utf8_width(const char *string) {
    int width = 0;
    for (const char *end = string + strlen(string); string < end;) {
        Character character = utf8_decode(string, (size_t)(end - string));
        if (!in_ranges(character.code, zero_width, COUNT_OF(zero_width)))
            width += in_ranges(character.code, double_width, COUNT_OF(double_width)) ? 2 : 1;
        string += character.size;
    }
    return width;
}
