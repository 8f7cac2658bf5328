// Betza strings for tests, read as they are from a file.
#pragma once

#include "boards.h"

#include "lang/gait.h"

#include <string.h>

static inline const Yaml *gaits_parse(Arena *arena, const char *text, Diagnostics *diagnostics) {
    Source *source = ARENA_NEW(arena, Source);
    *source = (Source){.name = "test.yaml", .text = text, .length = (int)strlen(text)};
    const Yaml *document = document_parse(arena, source, diagnostics);
    cr_assert_not_null(document, "%s", text);
    return document;
}

enum { GAITS_INDENT = 8 }; // the characters before the string, on its line

static inline bool gaits_try(Arena *arena, const char *text, Chain chain, Betza *out,
                             Diagnostics *diagnostics) {
    const char *file = arena_printf(arena, "moves: '%s'\nhints: {e: one rule, O: another}\n", text);
    const Yaml *document = gaits_parse(arena, file, diagnostics);
    return betza_read(arena, document_get(document, "moves"), chain,
                      document_get(document, "hints"), out, diagnostics);
}

static inline Betza gaits_read(Arena *arena, const char *text, Chain chain) {
    Diagnostics diagnostics = {0};
    Betza betza;
    bool accepted = gaits_try(arena, text, chain, &betza, &diagnostics);
    cr_assert(accepted, "%s: %s", text, accepted ? "" : diagnostics.list.items[0]->message);
    diagnostics_free(&diagnostics);
    return betza;
}
