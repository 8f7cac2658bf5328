// What stands beside a board: each side's pools and counters at its own edge, the game's between.
#include "base/utf8.h"
#include "tools/drawing.h"
#include "tools/markup.h"
#include "tools/picture/parts.h"

#include <string.h>

enum { MAN = 76, MEN_A_ROW = 4, PADDING = 8, WIDTH = MEN_A_ROW * MAN + 2 * PADDING };
enum { LINE = 36, LINE_COLUMNS = 22, GAP = 14 };

typedef struct Panel {
    Canvas *canvas;
    int x, y;
    Text line;
} Panel;

// How many bytes of `text` go on one line, which ends at a space if it can.
static size_t line_length(const char *text) {
    size_t length = 0;
    size_t space = 0;
    for (int columns = 0; text[length]; length++) {
        if (text[length] == ' ')
            space = length;
        // A character of three bytes or more may be twice as wide.
        if (!utf8_is_continuation(text[length]))
            columns += (unsigned char)text[length] >= 0xE0 ? 2 : 1;
        if (columns > LINE_COLUMNS)
            return space ? space : length;
    }
    return length;
}

// Writes and clears `line`.
static void write_line(Panel *panel) {
    Text *out = panel->canvas->out;
    Text part = {0};
    for (const char *rest = text_string(&panel->line); *rest; rest += strspn(rest, " ")) {
        size_t length = line_length(rest);
        text_clear(&part);
        text_append_bytes(&part, rest, length);
        text_printf(out, "<text x=\"%d\" y=\"%d\" font-size=\"26\" fill=\"" PICTURE_FRAME_INK "\">",
                    panel->x, panel->y + 24);
        markup_append(out, text_string(&part));
        text_append(out, "</text>\n");
        panel->y += LINE;
        rest += length;
    }
    out->failed |= part.failed || panel->line.failed;
    text_free(&part);
    text_clear(&panel->line);
}

static void write_held(Panel *panel, int place, PictureMan man, int count) {
    int x = panel->x + PADDING + place % MEN_A_ROW * MAN;
    int y = panel->y + PADDING + place / MEN_A_ROW * MAN;
    canvas_put_man(panel->canvas, man.kind, man.side, x, y, MAN);
    if (count > 1)
        text_printf(
            panel->canvas->out,
            "<circle cx=\"%d\" cy=\"%d\" r=\"15\" fill=\"#1d7a46\"/><text x=\"%d\" y=\"%d\" "
            "font-size=\"%d\" font-weight=\"bold\" text-anchor=\"middle\" "
            "fill=\"#fff\">%d</text>\n",
            x + MAN - 12, y + 12, x + MAN - 12, y + 19, count > 9 ? 17 : 22, count);
}

static void write_pool(Panel *panel, int index, Side keeper) {
    const Rules *rules = panel->canvas->rules;
    const Pool *pool = &rules->pools.items[index];
    text_printf(&panel->line, "%s's %s", drawing_side_name(keeper), pool->label.name);
    write_line(panel);
    int counts[MAX_KINDS] = {0};
    int held = 0;
    for (int kind = 0; kind < rules->kinds.count; kind++) {
        counts[kind] = position_pool_count(rules, panel->canvas->picture->position,
                                           2 * index + (int)keeper, kind);
        held += counts[kind] > 0;
    }
    int height = (held ? (held + MEN_A_ROW - 1) / MEN_A_ROW : 1) * MAN + 2 * PADDING;
    text_printf(panel->canvas->out,
                "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" rx=\"8\" fill=\"#d6bf99\"/>\n",
                panel->x, panel->y, WIDTH, height);
    Side owner = pool->holds_theirs ? side_other(keeper) : keeper;
    for (int kind = 0, place = 0; kind < rules->kinds.count; kind++)
        if (counts[kind] > 0)
            write_held(panel, place++, (PictureMan){.kind = kind, .side = owner}, counts[kind]);
    panel->y += height + GAP;
}

// For NOBODY, what belongs to the whole game. Returns its height.
static int write_holdings(Panel *panel, Side side, int top) {
    const Rules *rules = panel->canvas->rules;
    panel->y = top;
    for (int i = 0; side != NOBODY && i < rules->pools.count; i++)
        write_pool(panel, i, side);
    for (int i = 0; i < rules->states.count; i++) {
        const State *state = &rules->states.items[i];
        bool counts = state->type == TYPE_NUMBER && state->scope == PER_SIDE && !state->secret;
        if (!(state->shown || counts) || (state->scope == PER_SIDE) != (side != NOBODY))
            continue;
        drawing_describe_state(rules, panel->canvas->picture->position, state,
                               side == NOBODY ? WHITE : side, &panel->line);
        write_line(panel);
    }
    return panel->y - top;
}

Extent picture_write_panel(Canvas *canvas, Extent board, int rim) {
    if (!canvas->picture->position || canvas->picture->bare)
        return board;
    Side near = canvas->picture->bottom == BLACK ? BLACK : WHITE;
    Panel panel = {.canvas = canvas, .x = board.width};
    // A first pass measures.
    int upper = write_holdings(&panel, side_other(near), 0);
    int middle = write_holdings(&panel, NOBODY, 0);
    int lower = write_holdings(&panel, near, 0);
    text_clear(canvas->out);
    int needed = upper + middle + lower + 2 * (rim + GAP);
    Extent whole = {board.width + WIDTH + rim, needed > board.height ? needed : board.height};
    write_holdings(&panel, side_other(near), rim);
    write_holdings(&panel, NOBODY, (whole.height + upper - lower - middle) / 2);
    write_holdings(&panel, near, whole.height - rim - lower + (lower ? GAP : 0));
    text_free(&panel.line);
    return upper + middle + lower > 0 ? whole : board;
}
