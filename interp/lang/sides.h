// The sides, in words.
#pragma once

#include "lang/board.h"

// As the language and JSON write it: "white", "black" or "nobody".
static inline const char *side_word(Side side) {
    static const char *const words[] = {[WHITE] = "white", [BLACK] = "black", [NOBODY] = "nobody"};
    return words[side];
}
