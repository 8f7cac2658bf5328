#include "cli/play/sitting.h"

#include "base/clock.h"
#include "cli/play/requests.h"

#include <strings.h>

static void write_prompt(void *context, Text *out) {
    Table *table = context;
    const char *side = drawing_side_name(table_turn(table));
    if (table->veil.drawn) {
        text_printf(out, "Pass to %s, press Enter", side);
    } else if (table_is_over(table)) {
        text_append(out, "Game over");
    } else {
        text_append(out, side);
        if (table->clocks.allowed) {
            text_append(out, " ");
            clocks_write(&table->clocks, table_turn(table), out);
        }
    }
    text_append(out, "> ");
}

// Whoever types here may still be the player who has just moved, so no command may show anything.
static void await_player(Table *table, const char *line) {
    if (!*line)
        veil_lift(table);
    else if (strcasecmp(line, "quit") == 0)
        table->left = true;
    else
        table_say(table, "Press Enter alone to go on, or type quit.");
}

static void hear_person(Table *table) {
    bool is_drawn = table->veil.drawn;
    Asking asking = {write_prompt, is_drawn ? NULL : requests_complete, table,
                     clocks_deadline(&table->clocks)};
    const char *line = NULL;
    if (is_drawn)
        keyboard_forget(table->keyboard);
    Typed typed = keyboard_read(table->keyboard, &asking, &line);
    if (typed == TYPED_NO_MORE)
        table->left = true;
    else if (typed == TYPED_LINE && is_drawn)
        await_player(table, line);
    else if (typed == TYPED_LINE && *line && !requests_obey(table, line))
        entry_try(table, line);
    if (is_drawn && !table->veil.drawn)
        keyboard_forget(table->keyboard);
}

static void take_turn(Table *table) {
    Side turn = table_turn(table);
    bool is_over = table_is_over(table);
    clocks_run(&table->clocks, is_over || table->veil.drawn ? NOBODY : turn);
    if (clock_milliseconds() >= clocks_deadline(&table->clocks)) {
        table_flag(table, turn);
    } else if (is_over || table->seating.players[turn] == PLAYER_HUMAN) {
        hear_person(table);
    } else if (!console_flush(table->console)) {
        table->left = true;
    } else if (!seats_act(table)) {
        table_say(table, "%s has no move, and no rule ends the game.", drawing_side_name(turn));
        hear_person(table);
    }
}

static void welcome(Table *table) {
    bool hands_over =
        table_is_shared(table) && table->veil.inputs.length > 0 && !table_is_over(table);
    if (hands_over)
        veil_draw(table);
    table_say(table, "%s. Type a move, or: moves, rules, %shelp, quit.%s",
              table->session.rules->name, table->veil.referee ? "" : "undo, ",
              keyboard_is_terminal() ? " Tab completes." : "");
    if (table->clocks.allowed && !table_is_over(table) && !table_heeds_flags(table))
        table_say(table, "No rule ends this game when time runs out, so the clocks only count. "
                         "`use: clock` in its file adds one.");
    if (!hands_over)
        table_show(table);
}

void sitting_run(Table *table) {
    Console *console = table->console;
    const Player *players = table->seating.players;
    if (players[WHITE] != PLAYER_HUMAN && players[BLACK] == PLAYER_HUMAN)
        console->look.bottom = BLACK;
    welcome(table);
    while (!table->left && !keyboard_interrupted(table->keyboard) &&
           session_sound(&table->session) && console->diagnostics.errors == 0)
        take_turn(table);
    if (!table->left && keyboard_interrupted(table->keyboard))
        text_append(&console->out, "\n");
    if (table->veil.referee && table_is_shared(table) && !table_is_over(table))
        console_clear(console);
}
