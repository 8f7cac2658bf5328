// The commands that ask about the position. All answers come from the viewer's view.
#include "cli/play/requests.h"
#include "lang/diagram.h"
#include "tools/piece_chart.h"
#include "tools/why.h"

#include <stdlib.h>
#include <string.h>

Spelt *inquiries_offered(Table *table, int *count) {
    return table->veil.referee ? referee_spell_moves(table->veil.referee, count)
                               : session_spell_moves(&table->session, count);
}

// A man who is not yet on the board is a kind that the move chooses.
static bool moves_kind(const Session *view, const Move *move, int kind) {
    const Rules *rules = view->rules;
    if (move_origin(move) != NO_SQUARE)
        return position_kind(rules, match_position(view->match), move_origin(move)) == kind;
    for (int i = 0; i < rules->choices.count; i++)
        if (rules->choices.items[i].type == TYPE_KINDS && move->choices[i] == kind)
            return true;
    return false;
}

// Draws the moves from that square, or else of that kind, and gathers them at the front of `spelt`.
static int draw_moves(Table *table, int square, int kind, Spelt *spelt) {
    Session *view = table_view(table);
    const Secrets *secrets = view->rules->secrets;
    Match *offering = secrets && secrets->tries == TRIES_TRUTH ? table->session.match : view->match;
    int count = 0, kept = 0;
    const Move *moves = match_moves(offering, &count);
    char signs[BITSET_SIZE] = {0};
    Look look = table->console->look;
    look.signs = signs;
    look.unseen = view->unseen;
    for (int i = 0; i < count; i++) {
        if (square != NO_SQUARE ? move_origin(&moves[i]) != square
                                : !moves_kind(view, &moves[i], kind))
            continue;
        spelt[kept++] = spelt[i];
        look.marked = bitset_union(look.marked, bitset_of(move_origin(&moves[i])));
        if (move_target(&moves[i]) != NO_SQUARE)
            signs[move_target(&moves[i])] = MARK_BOTH;
    }
    if (kept > 0) {
        text_append(&table->console->out, "\n");
        table_show_board(table, look);
    }
    return kept;
}

void inquiries_moves(Table *table, const char *man) {
    int square = table_square_named(table, man);
    int kind = piece_named(table->session.rules, man, strlen(man));
    if (table_is_over(table)) {
        table_say(table, "The game is over, so there are no moves.");
        return;
    }
    if (*man && square == NO_SQUARE && kind == NO_KIND) {
        table_say(table, "`%s` is neither a square nor a piece of this game.", man);
        return;
    }
    int count = 0;
    Spelt *moves = inquiries_offered(table, &count);
    if (moves && *man)
        count = draw_moves(table, square, kind, moves);
    if (moves && *man && count == 0)
        table_say(table, "%s has no move %s %s.", drawing_side_name(table_turn(table)),
                  square == NO_SQUARE ? "with" : "from", man);
    else if (moves)
        scene_write_moves(moves, count, table->console);
    free(moves);
}

void inquiries_why(Table *table, const char *move) {
    Console *console = table->console;
    const End *end = table_outcome(table).end;
    if (!*move && (table->parting || (end && end->secret))) {
        table_show_result(table);
        return;
    }
    Diagnostics unheard = {0};
    Session view = *table_view(table);
    view.diagnostics = &unheard;
    Why why = {0};
    if (*move ? why_move(&view, move, &why) : why_position(&view, &why))
        why_write(&view, &why, console->look, console->width, &console->out);
    else if (unheard.list.count > 0)
        table_say(table, "%s", unheard.list.items[0]->message);
    why_free(&why);
    diagnostics_free(&unheard);
}

void inquiries_fen(Table *table) {
    Text fen = {0};
    if (session_fen(table_view(table), &fen)) {
        text_append_safely(&table->console->out, text_string(&fen));
        text_append(&table->console->out, "\n");
    }
    text_free(&fen);
}
