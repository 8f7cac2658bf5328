// Writes down what has been played.
#include "notation/fen.h"
#include "tools/record/parts.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { MOVE_NUMBER_FIELD = 6 }; // of a FEN

int record_first_number(const Session *session) {
    const Rules *rules = session->rules;
    for (int i = 0; i < rules->states.count; i++) {
        const State *state = &rules->states.items[i];
        if (state->field != MOVE_NUMBER_FIELD || state->field_inserted || !state->counter ||
            state->type != TYPE_NUMBER || state->scope != PER_GAME)
            continue;
        Value value = position_cell(rules, match_position_at(session->match, 0), state->cell);
        return value.number > 0 ? (int)value.number : 1;
    }
    return 1;
}

int record_next_number(const Session *session, int ply, int number) {
    return number + (match_position_at(session->match, ply)->turn == BLACK &&
                     match_position_at(session->match, ply + 1)->turn == WHITE);
}

void record_date_today(PgnGame *game) {
    time_t now = time(NULL);
    struct tm today;
    char date[sizeof "2000.01.01"];
    if (localtime_r(&now, &today) && strftime(date, sizeof date, "%Y.%m.%d", &today))
        pgn_set_tag(game, "Date", date);
}

const char *record_score_of_parting(Side resigner) {
    static const char *const scores[] = {[WHITE] = "0-1", [BLACK] = "1-0", [NOBODY] = "1/2-1/2"};
    return scores[resigner];
}

bool record_add_start(Session *session, PgnGame *game) {
    if (!game)
        return true;
    if (!fen_start(session->runner, session->spare, session->diagnostics))
        return false;
    Text usual = {0}, first = {0};
    fen_write(session->runner, session->spare, &usual);
    fen_write(session->runner, match_position_at(session->match, 0), &first);
    bool needed = session->rules->has_chance || session->rules->starts.count > 0 ||
                  strcmp(text_string(&usual), text_string(&first)) != 0;
    pgn_set_tag(game, "SetUp", needed ? "1" : NULL);
    pgn_set_tag(game, "FEN", needed ? text_string(&first) : NULL);
    bool enough = !usual.failed && !first.failed;
    text_free(&usual);
    text_free(&first);
    return session_sound(session) && session_had_memory(session, enough);
}

static bool spell_for_pgn(Session *session, int ply, Text *out) {
    const Position *position = match_position_at(session->match, ply);
    const Move *move = match_move_at(session->match, ply);
    int count = runner_moves(session->runner, position, session->spare_moves);
    if (!session_sound(session) ||
        !spell_san_quickly(session->runner, position, session->spare_moves, count, move, out,
                           session->diagnostics))
        return false;
    if (pgn_can_hold(text_string(out)))
        return true;
    text_clear(out);
    spell_uci(session->runner, position, move, out);
    if (!session_sound(session) || !session_had_memory(session, !out->failed))
        return false;
    if (pgn_can_hold(text_string(out)))
        return true;
    Diagnostic *error = report_error(session->diagnostics, "unwritable-move", (Span){0},
                                     "PGN would not read `%s` as a move.", text_string(out));
    report_hint(session->diagnostics, error, "Give it a `san` or a `uci` with other signs.");
    return false;
}

bool record_add_move(Session *session, int ply, int number, PgnGame *game) {
    if (!game)
        return true;
    Text text = {0};
    bool spelt = spell_for_pgn(session, ply, &text);
    pgn_add(game, (PgnItem){.kind = PGN_MOVE,
                            .number = number,
                            .by_black = match_position_at(session->match, ply)->turn == BLACK,
                            .text = text_string(&text)});
    text_free(&text);
    return spelt;
}

// What a comment cannot hold is written as in a URL.
void record_add_input(const char *command, const char *input, PgnGame *game) {
    if (!game)
        return;
    Text text = {0};
    text_append(&text, command);
    for (; *input; input++)
        if (*input == '%' || *input == '}' || iscntrl((unsigned char)*input))
            text_printf(&text, "%%%02X", (unsigned char)*input);
        else
            text_append_bytes(&text, input, 1);
    text_append(&text, "]");
    pgn_add(game, (PgnItem){.kind = PGN_COMMENT, .text = text_string(&text)});
    text_free(&text);
}

bool record_read_input(const char *command, const char *comment, Text *input) {
    const char *end = comment + strlen(comment);
    if (strncmp(comment, command, strlen(command)) != 0 || *--end != ']')
        return false;
    text_clear(input);
    for (const char *at = comment + strlen(command); at < end; at++) {
        char byte = *at;
        if (byte == '%' && at[1] >= '0' && at[1] <= '7' && isxdigit((unsigned char)at[2])) {
            byte = (char)strtol((char[]){at[1], at[2], '\0'}, NULL, 16);
            at += 2;
        }
        text_append_bytes(input, &byte, 1);
    }
    return true;
}

bool record_of_match(Session *session, PgnGame *game) {
    pgn_free(game);
    Outcome outcome;
    if (!session_outcome(session, &outcome) || !record_add_start(session, game))
        return false;
    game->result = outcome_score(outcome);
    int number = record_first_number(session);
    for (int ply = 0; ply < match_plies(session->match); ply++) {
        if (!record_add_move(session, ply, number, game))
            return false;
        number = record_next_number(session, ply, number);
    }
    return true;
}
