// A string that grows on the heap.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <string.h>

// Zero-initialise before use. If memory runs out, `failed` is set and later appends do nothing.
typedef struct Text {
    char *bytes;
    size_t length, capacity;
    bool failed;
} Text;

void text_append(Text *text, const char *string);
void text_append_bytes(Text *text, const char *bytes, size_t length);
void text_printf(Text *text, const char *format, ...) __attribute__((format(printf, 2, 3)));
// Appends with control characters made visible, so that a user's text cannot drive a terminal.
void text_append_safely(Text *text, const char *string);
// Never NULL; valid until the next change.
const char *text_string(const Text *text);
void text_clear(Text *text);
void text_free(Text *text);

// For searches through many words, most of which differ at once.
static inline bool text_same(const char *a, const char *b) {
    return *a == *b && strcmp(a, b) == 0;
}
