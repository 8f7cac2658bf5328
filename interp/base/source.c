#include "base/source.h"

#include "base/utf8.h"

Place span_place(Span span) {
    if (!span.source)
        return (Place){0, 0};
    const char *text = span.source->text;
    Place place = {1, 1};
    for (int at = 0; at < span.start && at < span.source->length;) {
        if (text[at] == '\n' || (text[at] == '\r' && text[at + 1] != '\n'))
            place = (Place){place.line + 1, 1};
        else
            place.column++;
        at += utf8_decode(text + at, (size_t)(span.source->length - at)).size;
    }
    return place;
}

Span span_join(Span first, Span last) {
    if (first.source == last.source && last.end > first.end)
        first.end = last.end;
    return first;
}

bool span_within(Span part, Span whole) {
    return part.source == whole.source && part.start >= whole.start && part.end <= whole.end;
}
