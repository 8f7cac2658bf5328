// A text that is read byte by byte, and the way back from each byte to its source.
#pragma once

#include "load/document.h"

typedef struct Passage {
    const char *text;
    const Source *source;
    const int
        *offsets; // in the source, of each byte and of the end; NULL if `text` is source->text
} Passage;

// A scalar's text. Its offsets are right also within quotes and across folded lines.
Passage passage_of(Arena *arena, const Yaml *scalar);
Span passage_span(const Passage *passage, int start, int end);
// The bytes in the UTF-8 character that starts at byte `start`; 0 at the end of the text.
int passage_character_length(const Passage *passage, int start);
