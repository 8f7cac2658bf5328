#include "cli/play/table.h"

#include "tools/record.h"

void table_clear(Table *table) {
    seats_forget(table);
    veil_close(&table->veil);
    session_close(&table->session);
    text_free(&table->game);
    text_free(&table->kept.path);
    text_free(&table->kept.contents);
    pgn_free(&table->loaded);
    arena_free(&table->arena);
    *table = (Table){.console = table->console,
                     .keyboard = table->keyboard,
                     .seating = table->seating,
                     .clocks = table->seating.clocks};
}

Side table_turn(const Table *table) {
    return (Side)match_position(table->session.match)->turn;
}

Outcome table_outcome(Table *table) {
    Match *match = table->session.match;
    if (!table->veil.referee)
        return match_outcome(match);
    // The referee judges only after an input, so he has not seen a flag fall.
    Outcome outcome = referee_outcome(table->veil.referee);
    if (outcome.end || !(table->clocks.fallen[WHITE] || table->clocks.fallen[BLACK]))
        return outcome;
    outcome = match_secret_outcome(match, table_turn(table));
    return outcome.end ? outcome : match_outcome(match);
}

bool table_is_over(Table *table) {
    return table_outcome(table).end || table->parting || !session_sound(&table->session);
}

const char *table_score(Table *table) {
    Outcome outcome = table_outcome(table);
    if (outcome.end || !table->parting)
        return outcome_score(outcome);
    return record_score_of_parting(table->parting == PARTING_AGREED ? NOBODY : table->resigner);
}

bool table_is_shared(const Table *table) {
    return table->seating.players[WHITE] == PLAYER_HUMAN &&
           table->seating.players[BLACK] == PLAYER_HUMAN;
}

Side table_viewer(const Table *table) {
    const Player *players = table->seating.players;
    Side turn = table_turn(table), other = side_other(turn);
    return players[turn] != PLAYER_HUMAN && players[other] == PLAYER_HUMAN ? other : turn;
}

Session *table_view(Table *table) {
    // A fault of the rules ends the game too, but is no reason to give its secrets away.
    bool is_decided = table_outcome(table).end || table->parting;
    return table->veil.referee && !is_decided
               ? referee_view(table->veil.referee, table_viewer(table))
               : &table->session;
}

int table_square_named(const Table *table, const char *name) {
    int length = 0;
    int square = board_read_square(&table->session.rules->board, name, &length);
    return square != NO_SQUARE && !name[length] ? square : NO_SQUARE;
}

void table_note_turn(Table *table, Side actor) {
    Clocks *clocks = &table->clocks;
    table->unsaved = true;
    if (table_turn(table) == actor)
        return;
    table->offers_draw[side_other(actor)] = false;
    clocks_run(clocks, NOBODY);
    if (!clocks->fallen[actor])
        clocks->left[actor] += clocks->increment;
}

bool table_play(Table *table, const Move *move) {
    Side mover = table_turn(table);
    if (!session_play(&table->session, move))
        return false;
    table->undone.count = 0;
    table_note_turn(table, mover);
    return true;
}

void table_flag(Table *table, Side side) {
    clocks_run(&table->clocks, NOBODY);
    table->clocks.fallen[side] = true;
    table->unsaved = true;
    match_flag(table->session.match, side);
    if (table_is_over(table)) {
        table_say(table, "%s's time is up.", drawing_side_name(side));
        table_show(table);
    } else {
        table_say(table, "%s's time is up, but no rule of this game ends it for that. Play on.",
                  drawing_side_name(side));
    }
}

bool table_heeds_flags(Table *table) {
    Match *trial = match_new(table->session.runner, match_position(table->session.match));
    bool heeds = false;
    for (Side side = WHITE; trial && side <= BLACK; side++) {
        match_restart(trial, match_position(table->session.match));
        match_flag(trial, side);
        heeds |= match_outcome(trial).end ||
                 (table->veil.referee && match_secret_outcome(trial, side).end);
    }
    match_free(trial);
    return heeds;
}
