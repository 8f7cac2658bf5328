// How the programs of bench/ report errors.
#pragma once

#include "base/diagnostic.h"
#include "base/text.h"

#include <stdio.h>

static inline void print_diagnostics(const Diagnostics *diagnostics) {
    Text text = {0};
    for (int i = 0; i < diagnostics->list.count; i++)
        diagnostic_render(diagnostics->list.items[i], false, &text);
    (void)fputs(text_string(&text), stderr);
    text_free(&text);
}
