// Characters in UTF-8, and how they look on a terminal.
#pragma once

#include <stdbool.h>
#include <stddef.h>

enum { UTF8_INVALID = -1, UTF8_MOST_BYTES = 4 };

typedef struct Character {
    int code; // a Unicode scalar value, or UTF8_INVALID
    int size; // in bytes; 1 if invalid
} Character;

Character utf8_decode_beyond_ascii(const char *bytes, size_t available);

// The first character of `bytes`, of which at least one is available.
static inline Character utf8_decode(const char *bytes, size_t available) {
    int lead = (unsigned char)bytes[0];
    return lead < 0x80 ? (Character){lead, 1} : utf8_decode_beyond_ascii(bytes, available);
}

// Returns how many bytes it wrote.
int utf8_encode(int code, char bytes[UTF8_MOST_BYTES]);
// Whether a terminal would act on it instead of showing it, or reorder the text around it.
bool utf8_is_control(int code);
// How many columns of a terminal the string takes.
int utf8_width(const char *string);

static inline bool utf8_is_continuation(char byte) {
    return ((unsigned char)byte & 0xC0) == 0x80;
}
