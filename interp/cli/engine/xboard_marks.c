// Shows where a lifted man may go. XBoard then allows just those moves, whatever it knows itself.
#include "cli/engine/xboard.h"

#include <ctype.h>
#include <string.h>

// What follows `start` in each legal move that has it.
static Names endings(XBoard *xboard, const char *start) {
    Match *match = xboard->player->session.match;
    Names found = {0};
    int count = 0;
    const Move *moves = match_moves(match, &count);
    size_t length = strlen(start);
    for (int i = 0; i < count; i++) {
        const char *text = portrait_move(&xboard->portrait, match_position(match), &moves[i]);
        if (strncmp(text, start, length) == 0 && !isdigit((unsigned char)text[length]))
            LIST_PUSH(&xboard->player->scratch, found, text + length);
    }
    return found;
}

static void send_marks(XBoard *xboard, const char *marks) {
    const Board *board = &xboard->player->session.rules->board;
    Text text = {0};
    for (int rank = board->ranks - 1; rank >= 0; rank--) {
        int blanks = 0;
        for (int file = 0; file <= board->files; file++) {
            int mark = file < board->files ? marks[rank * board->files + file] : '/';
            if (mark && blanks)
                text_printf(&text, "%d", blanks);
            if (mark && (mark != '/' || rank > 0))
                text_printf(&text, "%c", mark);
            blanks = mark ? 0 : blanks + 1;
        }
    }
    link_say(&xboard->player->link, "highlight %s", text_string(&text));
    text_free(&text);
}

static bool awaits_leg(const XBoard *xboard) {
    return xboard->begun.length > 0 && xboard->begun.bytes[xboard->begun.length - 1] == ',';
}

// Cyan asks for a further leg, and magenta for a promotion; red is a capture.
static char colour_of(const Session *session, int target, const char *ending) {
    if (*ending)
        return *ending == ',' ? 'C' : 'M';
    bool takes = position_kind(session->rules, match_position(session->match), target) != NO_KIND;
    return takes ? 'R' : 'Y';
}

bool xboard_lift(XBoard *xboard, const char *square) {
    const Session *session = &xboard->player->session;
    if (!player_require_position(xboard->player))
        return false;
    if (!awaits_leg(xboard))
        text_clear(&xboard->begun);
    text_append(&xboard->begun, square);
    // XBoard marks the squares itself in its own variants, and for a man from the hand.
    if (xboard->portrait.built_in || portrait_read_square(&xboard->portrait, &square) == NO_SQUARE)
        return true;
    char marks[MAX_SQUARES] = {0};
    Names moves = endings(xboard, text_string(&xboard->begun));
    for (int i = 0; i < moves.count; i++) {
        const char *rest = moves.items[i];
        int target = portrait_read_square(&xboard->portrait, &rest);
        if (target != NO_SQUARE && (*rest || !marks[target]))
            marks[target] = colour_of(session, target, rest);
    }
    send_marks(xboard, marks);
    return true;
}

bool xboard_put(XBoard *xboard, const char *square) {
    if (!player_require_position(xboard->player))
        return false;
    text_append(&xboard->begun, square);
    Names moves = endings(xboard, text_string(&xboard->begun));
    Text choices = {0};
    bool goes_on = false;
    for (int i = 0; !xboard->portrait.built_in && i < moves.count; i++) {
        goes_on = goes_on || *moves.items[i] == ',';
        if (islower((unsigned char)*moves.items[i]) && !moves.items[i][1])
            text_printf(&choices, "%c", toupper((unsigned char)*moves.items[i]));
    }
    if (choices.length > 0)
        link_say(&xboard->player->link, "choice %s", text_string(&choices));
    text_free(&choices);
    if (goes_on)
        text_append(&xboard->begun, ",");
    else
        text_clear(&xboard->begun);
    return true;
}
