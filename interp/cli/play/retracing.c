// Undo and redo. Against the computer, both go on to the person's own turn.
#include "cli/play/requests.h"

// With no person at the table, any turn will do.
static bool is_stop(const Table *table, Side turn) {
    const Player *players = table->seating.players;
    return players[turn] == PLAYER_HUMAN || players[side_other(turn)] != PLAYER_HUMAN;
}

static void note_retreat(Table *table) {
    table->offers_draw[WHITE] = table->offers_draw[BLACK] = false;
    table->unsaved = table->kept.diverged = true;
    if (table->clocks.fallen[WHITE] || table->clocks.fallen[BLACK]) {
        table->clocks = (Clocks){0};
        table_say(table, "The game goes on without clocks.");
    }
}

// A match forgets its flags only with its last position.
static void raise_flags(Table *table) {
    Session *session = &table->session;
    int ply = match_plies(session->match) - 1;
    position_copy(session->rules, session->spare, match_position(session->match));
    if (ply < 0) {
        match_restart(session->match, session->spare);
        return;
    }
    Move last = *match_move_at(session->match, ply);
    match_undo(session->match);
    if (session_play(session, &last))
        match_set_secrets(session->match, session->spare);
}

// Takes back an end that no move brought about. Returns false if there is none.
static bool reopen(Table *table) {
    if (table->parting == PARTING_RESIGNED)
        table_say(table, "Took back %s's resignation.", drawing_side_name(table->resigner));
    else if (table->parting == PARTING_AGREED)
        table_say(table, "Took back the draw.");
    else if (table->clocks.fallen[table_turn(table)] && table_is_over(table))
        raise_flags(table);
    else
        return false;
    table->parting = PARTING_NONE;
    note_retreat(table);
    return !table_is_over(table);
}

static void undo_with_secrets(Table *table) {
    if (!table_is_over(table)) {
        table_say(table, "In a game with secrets, nothing is taken back until it is over.");
        return;
    }
    bool reopened = reopen(table) && is_stop(table, table_turn(table)), retreated = reopened;
    while (!reopened && veil_undo(table)) {
        retreated = true;
        reopened = !table->veil.referee || is_stop(table, table_turn(table));
    }
    if (!retreated) {
        table_say(table, "There is no move to take back.");
    } else if (table->veil.referee) {
        seats_forget(table);
        note_retreat(table);
        veil_draw(table);
    }
}

void retracing_undo(Table *table) {
    Match *match = table->session.match;
    if (table->veil.referee) {
        undo_with_secrets(table);
        return;
    }
    if (reopen(table))
        return;
    int ply = match_plies(match) - 1;
    while (ply >= 0 && !is_stop(table, (Side)match_position_at(match, ply)->turn))
        ply--;
    if (ply < 0) {
        table_say(table, "There is no move to take back.");
        return;
    }
    Text moves = {0};
    while (match_plies(match) > ply && table_describe_last_move(table, &moves)) {
        Move last = *match_move_at(match, match_plies(match) - 1);
        LIST_PUSH(&table->arena, table->undone, last);
        match_undo(match);
        text_append(&moves, match_plies(match) > ply ? " and " : "");
    }
    table_say(table, "Took back %s.", text_string(&moves));
    text_free(&moves);
    note_retreat(table);
    table_show(table);
}

void retracing_redo(Table *table) {
    if (table->undone.count == 0 || table_is_over(table)) {
        table_say(table, table->veil.referee ? "In a game with secrets, nothing is played again."
                                             : "There is no move to play again.");
        return;
    }
    bool played;
    do
        played = session_play(&table->session, &table->undone.items[--table->undone.count]);
    while (played && table->undone.count > 0 && !is_stop(table, table_turn(table)));
    table->offers_draw[WHITE] = table->offers_draw[BLACK] = false;
    table->unsaved = true;
    table_show(table);
}
