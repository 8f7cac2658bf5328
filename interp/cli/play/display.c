// What the players see of the table.
#include "cli/play/table.h"
#include "tools/alarm.h"
#include "tools/prose.h"

#include <stdarg.h>
#include <stdio.h>

enum { LONGEST_SAYING = 4096 };

void table_say(Table *table, const char *format, ...) {
    char text[LONGEST_SAYING];
    va_list values;
    va_start(values, format);
    (void)vsnprintf(text, sizeof text, format, values);
    va_end(values);
    prose_paragraph(&table->console->out, text, 0, 0, table->console->width);
}

Look table_look(Table *table) {
    Session *truth = &table->session, *view = table_view(table);
    const Referee *referee = table->veil.referee;
    Look look = table->console->look;
    look.unseen = view->unseen;
    look.marked = view == truth ? session_last_squares(truth)
                                : referee_last_squares(referee, table_viewer(table));
    if (view == truth || referee_public_plies(referee) == referee_plies(referee))
        look.alarmed = bitset_except(alarm_squares(truth), look.marked);
    look.marked = bitset_except(look.marked, look.unseen);
    look.alarmed = bitset_common(bitset_except(look.alarmed, look.unseen),
                                 position_occupied(view->rules, match_position(view->match)));
    return look;
}

static void write_caption(Table *table, Side side, Text *out) {
    text_append(out, drawing_side_name(side));
    if (table->seating.players[side] != PLAYER_HUMAN) {
        text_append(out, ": ");
        seats_describe(&table->seating, side, out);
    } else if (!table_is_shared(table)) {
        text_append(out, ": you");
    }
    if (table->clocks.allowed) {
        text_append(out, "  ");
        clocks_write(&table->clocks, side, out);
    }
}

void table_show_board(Table *table, Look look) {
    Session *view = table_view(table);
    Text captions[2] = {0};
    for (Side side = WHITE; side <= BLACK; side++) {
        write_caption(table, side, &captions[side]);
        if (table->clocks.allowed || !table_is_shared(table))
            look.captions[side] = text_string(&captions[side]);
    }
    drawing_write(view->rules, match_position(view->match), &look, &table->console->out);
    text_append(&table->console->out, "\n");
    text_free(&captions[WHITE]);
    text_free(&captions[BLACK]);
}

bool table_describe_last_move(Table *table, Text *out) {
    Session *session = &table->session;
    int ply = match_plies(session->match) - 1;
    text_printf(out, "%s's ",
                drawing_side_name((Side)match_position_at(session->match, ply)->turn));
    return session_spell_played(session, ply, out);
}

void table_show_result(Table *table) {
    Outcome outcome = table_outcome(table);
    if (outcome.end)
        scene_write_result(outcome, table->console);
    else if (table->parting == PARTING_RESIGNED)
        table_say(table, "%s: %s resigns.", table_score(table), drawing_side_name(table->resigner));
    else if (table->parting == PARTING_AGREED)
        table_say(table, "%s: drawn by agreement.", table_score(table));
    if (outcome.end || table->parting)
        table_say(table, "Type undo to go back, save to keep the game, or quit to leave.");
}

void table_show_offer(Table *table) {
    Side other = side_other(table_turn(table));
    if (table->offers_draw[other] && !table_is_over(table))
        table_say(table, "%s offers a draw: type accept, or play on.", drawing_side_name(other));
}

void table_show(Table *table) {
    if (table->veil.referee) {
        veil_show(table);
        return;
    }
    Outcome outcome;
    Text move = {0};
    bool has_begun = match_plies(table->session.match) > 0;
    if (session_outcome(&table->session, &outcome) &&
        (!has_begun || table_describe_last_move(table, &move))) {
        text_append(&table->console->out, "\n");
        table_show_board(table, table_look(table));
        if (has_begun)
            table_say(table, "Last move: %s", text_string(&move));
        table_show_result(table);
        table_show_offer(table);
    }
    text_free(&move);
}
