// One man's picture.
#include "tools/markup.h"
#include "tools/picture_parts.h"

void picture_write_figure(const Rules *rules, int kind, Side side, Text *out) {
    text_printf(
        out,
        "<circle cx=\"50\" cy=\"50\" r=\"36\" fill=\"%s\" stroke=\"#111\" stroke-width=\"3\"/>"
        "<text x=\"50\" y=\"64\" font-size=\"40\" text-anchor=\"middle\" fill=\"%s\">",
        side == BLACK ? "#333" : "#fff", side == BLACK ? "#fff" : "#111");
    markup_append(out, rules->kinds.items[kind].letter);
    text_append(out, "</text>");
}
