// What the referee lets each side know.
#include "tools/referee/parts.h"

#include <stdlib.h>
#include <string.h>

Outcome referee_outcome(const Referee *referee) {
    return referee->outcome;
}

Session *referee_view(Referee *referee, Side side) {
    return referee->secrets && !referee->outcome.end ? &referee->views[side] : referee->session;
}

static const char *san_among(const Spelt *moves, int count, const char *uci) {
    for (int i = 0; i < count; i++)
        if (strcmp(moves[i].uci, uci) == 0)
            return moves[i].san;
    return uci;
}

// The true moves, each with the SAN that it has in the view; failing that, with its UCI form.
static Spelt *spell_true_moves(Session *truth, const Spelt *seen, int seen_count, int *count) {
    Spelt *moves = session_spell_moves(truth, count);
    if (!moves)
        return NULL;
    Text strings = {0};
    for (int i = 0; i < *count; i++) {
        const char *san = san_among(seen, seen_count, moves[i].uci);
        text_append_bytes(&strings, moves[i].uci, strlen(moves[i].uci) + 1);
        text_append_bytes(&strings, san, strlen(san) + 1);
    }
    free(moves);
    moves = strings.failed ? NULL : spell_pack(&strings, *count);
    text_free(&strings);
    session_had_memory(truth, moves != NULL);
    return moves;
}

Spelt *referee_spell_moves(Referee *referee, int *count) {
    Spelt *seen = session_spell_moves(referee_view(referee, referee_turn(referee)), count);
    if (referee->outcome.end)
        *count = 0;
    if (!seen || referee->outcome.end || !referee->secrets ||
        referee->secrets->tries != TRIES_TRUTH)
        return seen;
    Spelt *moves = spell_true_moves(referee->session, seen, *count, count);
    free(seen);
    return moves;
}

int referee_plies(const Referee *referee) {
    return referee->played.count;
}

int referee_public_plies(const Referee *referee) {
    return referee->public_plies;
}

Side referee_mover(const Referee *referee, int ply) {
    return referee->played.items[ply].mover;
}

const char *referee_known_move(const Referee *referee, Side side, int ply) {
    const Played *played = &referee->played.items[ply];
    if (ply < referee->public_plies)
        return played->in_truth;
    return played->mover == side ? played->in_view : NULL;
}

Squares referee_last_squares(const Referee *referee, Side side) {
    int ply = referee->played.count - 1;
    if (ply < 0 || !referee_known_move(referee, side, ply))
        return BITSET_EMPTY;
    const Move *move = match_move_at(referee->session->match, ply);
    return bitset_union(bitset_of(move_origin(move)), bitset_of(move_target(move)));
}

const Label *referee_call(const Referee *referee, int index) {
    BITSET_EACH (call, referee->open_calls)
        if (index-- == 0)
            return &referee->secrets->calls.items[call].label;
    return NULL;
}

const Label *referee_option(const Referee *referee, int index) {
    for (int i = 0; referee->secrets && i < referee->secrets->rules.count; i++)
        if (referee->secrets->rules.items[i].optional && index-- == 0)
            return &referee->secrets->rules.items[i].label;
    return NULL;
}

Tally referee_tally(const Referee *referee, int index) {
    const Rules *rules = referee->session->rules;
    const Position *truth = match_position(referee->session->match);
    for (int i = 0; i < rules->states.count; i++) {
        const State *state = &rules->states.items[i];
        bool counts = state->secret && (state->type == TYPE_NUMBER || state->type == TYPE_TRUTH);
        if (counts && index-- == 0)
            return (Tally){
                state,
                {position_cell(rules, truth, state->cell).number,
                 position_cell(rules, truth, state->cell + state->cell_count - 1).number}};
    }
    return (Tally){0};
}
