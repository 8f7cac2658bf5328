// Playing through the library. A change that fails is taken back.
#include "api/handles.h"
#include "notation/fen.h"

#include <stdlib.h>

static bool finish(rookery_match *match, rookery_diagnostics *diagnostics, bool succeeded) {
    return api_hand_over(&match->diagnostics, diagnostics, succeeded);
}

static void forget_texts(rookery_match *match) {
    text_free(&match->fen);
    match->fen = (Text){0};
    free(match->spelt);
    match->spelt = NULL;
}

static bool judge(Session *session) {
    Outcome outcome;
    return session_outcome(session, &outcome);
}

rookery_match *rookery_match_new(const rookery_game *game, rookery_diagnostics *diagnostics) {
    Diagnostics found = {0};
    rookery_match *match = calloc(1, sizeof *match);
    bool opened = api_is_allocated(match, &found) && api_is_given(game, "game", &found) &&
                  session_open(&match->session, game->game, PATH_COMPILED, &found) &&
                  judge(&match->session);
    if (!api_hand_over(&found, diagnostics, opened)) {
        rookery_match_free(match);
        return NULL;
    }
    match->session.diagnostics = &match->diagnostics;
    return match;
}

void rookery_match_free(rookery_match *match) {
    if (!match)
        return;
    forget_texts(match);
    match->session.game = NULL;
    session_close(&match->session);
    free(match);
}

// The moves played so far are kept until the new position is known to be sound.
static bool begin_at(rookery_match *match, const Position *position) {
    Session *session = &match->session;
    Match *earlier = session->match;
    session->match = match_new(session->runner, position);
    if (!session_had_memory(session, session->match != NULL) || !judge(session)) {
        match_free(session->match);
        session->match = earlier;
        return false;
    }
    match_free(earlier);
    forget_texts(match);
    return true;
}

static bool read_start(Session *session, int start) {
    if (start == ROOKERY_USUAL_START)
        return fen_start(session->runner, session->setup, session->diagnostics);
    if (start >= 0)
        return session_choose_start(session, (uint64_t)start, (Span){0});
    report_error(session->diagnostics, "bad-start", (Span){0}, "There is no start %d.", start);
    return false;
}

bool rookery_match_restart(rookery_match *match, int start, uint64_t seed,
                           rookery_diagnostics *diagnostics) {
    Session *session = &match->session;
    uint64_t earlier = runner_first_seed(session->runner);
    runner_set_first_seed(session->runner, seed);
    bool begun = read_start(session, start) && begin_at(match, session->setup);
    if (!begun)
        runner_set_first_seed(session->runner, earlier);
    return finish(match, diagnostics, begun);
}

bool rookery_match_set_fen(rookery_match *match, const char *fen,
                           rookery_diagnostics *diagnostics) {
    Session *session = &match->session;
    return finish(match, diagnostics,
                  api_is_given(fen, "fen", session->diagnostics) &&
                      fen_read_text(session->runner, fen, session->spare, session->diagnostics) &&
                      begin_at(match, session->spare));
}

const char *rookery_match_fen(rookery_match *match, rookery_diagnostics *diagnostics) {
    if (finish(match, diagnostics, match->fen.length || session_fen(&match->session, &match->fen)))
        return text_string(&match->fen);
    text_free(&match->fen);
    match->fen = (Text){0};
    return NULL;
}

static rookery_side public_side(Side side) {
    static const rookery_side sides[] = {
        [WHITE] = ROOKERY_WHITE, [BLACK] = ROOKERY_BLACK, [NOBODY] = ROOKERY_NOBODY};
    return sides[side];
}

rookery_side rookery_match_turn(const rookery_match *match) {
    return public_side((Side)match_position(match->session.match)->turn);
}

int rookery_match_kind_at(const rookery_match *match, int file, int rank) {
    const Rules *rules = match->session.rules;
    int square = board_square(&rules->board, file, rank);
    if (square == NO_SQUARE)
        return -1;
    int kind = position_kind(rules, match_position(match->session.match), square);
    return kind == NO_KIND ? -1 : kind;
}

rookery_side rookery_match_side_at(const rookery_match *match, int file, int rank) {
    const Rules *rules = match->session.rules;
    int square = board_square(&rules->board, file, rank);
    if (square == NO_SQUARE)
        return ROOKERY_NOBODY;
    return public_side(position_owner(rules, match_position(match->session.match), square));
}

rookery_result rookery_match_result(const rookery_match *match) {
    static const rookery_result results[] = {
        [WHITE] = ROOKERY_WHITE_WINS, [BLACK] = ROOKERY_BLACK_WINS, [NOBODY] = ROOKERY_DRAW};
    Outcome outcome = match_outcome(match->session.match);
    return outcome.end ? results[outcome.winner] : ROOKERY_ONGOING;
}

const char *rookery_match_reason(const rookery_match *match) {
    const End *end = match_outcome(match->session.match).end;
    return end ? end->label.name : NULL;
}

int rookery_match_move_count(const rookery_match *match) {
    int count = 0;
    match_moves(match->session.match, &count);
    return count;
}

// NULL after reporting that there is none.
static const Move *move_at(rookery_match *match, int index) {
    int count = 0;
    const Move *moves = match_moves(match->session.match, &count);
    if (index >= 0 && index < count)
        return &moves[index];
    report_error(&match->diagnostics, "bad-call", (Span){0},
                 "No move has the index %d: the position has %d, counted from 0.", index, count);
    return NULL;
}

int api_move_index(const rookery_match *match, const Move *move) {
    int count = 0;
    const Move *moves = match_moves(match->session.match, &count);
    for (int i = 0; i < count; i++)
        if (move_compare(&moves[i], move) == 0)
            return i;
    return -1;
}

static const char *spell(rookery_match *match, int index, rookery_notation notation) {
    if (notation != ROOKERY_UCI && notation != ROOKERY_SAN) {
        report_error(&match->diagnostics, "bad-call", (Span){0}, "There is no notation %d.",
                     (int)notation);
        return NULL;
    }
    if (!move_at(match, index))
        return NULL;
    int count = 0;
    if (!match->spelt)
        match->spelt = session_spell_moves(&match->session, &count);
    if (!match->spelt)
        return NULL;
    return notation == ROOKERY_UCI ? match->spelt[index].uci : match->spelt[index].san;
}

const char *rookery_match_move_text(rookery_match *match, int index, rookery_notation notation,
                                    rookery_diagnostics *diagnostics) {
    const char *text = spell(match, index, notation);
    finish(match, diagnostics, text != NULL);
    return text;
}

static int find(rookery_match *match, const char *typed) {
    if (!api_is_given(typed, "move", &match->diagnostics))
        return -1;
    Reading reading = spell_read(match->session.match, typed);
    spell_report(match->session.match, &reading, typed, (Span){0}, &match->diagnostics);
    bool legal = session_sound(&match->session) && reading.verdict == VERDICT_LEGAL;
    return legal ? api_move_index(match, &reading.move) : -1;
}

int rookery_match_find_move(rookery_match *match, const char *move,
                            rookery_diagnostics *diagnostics) {
    int index = find(match, move);
    finish(match, diagnostics, index >= 0);
    return index;
}

static bool play(rookery_match *match, int index) {
    Session *session = &match->session;
    const Move *move = move_at(match, index);
    if (!move || !session_had_memory(session, match_play(session->match, move)))
        return false;
    if (!session_sound(session) || !judge(session)) {
        match_undo(session->match);
        return false;
    }
    forget_texts(match);
    return true;
}

bool rookery_match_play(rookery_match *match, const char *move, rookery_diagnostics *diagnostics) {
    int index = find(match, move);
    return finish(match, diagnostics, index >= 0 && play(match, index));
}

bool rookery_match_play_index(rookery_match *match, int index, rookery_diagnostics *diagnostics) {
    return finish(match, diagnostics, play(match, index));
}

bool rookery_match_undo(rookery_match *match) {
    if (!match_undo(match->session.match))
        return false;
    forget_texts(match);
    return true;
}

int rookery_match_ply_count(const rookery_match *match) {
    return match_plies(match->session.match);
}
