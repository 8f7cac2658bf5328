// Reads what a player typed, as a call or a move. No refusal's reason is drawn from the truth.
#include "notation/character.h"
#include "tools/examples/spellable.h"
#include "tools/referee/parts.h"

#include <string.h>
#include <strings.h>

static const char *skip_spaces(const char *text) {
    while (character_is_space(*text))
        text++;
    return text;
}

// What follows `name`, if that is the first word of the text; else NULL.
static const char *after_word(const char *text, const char *name) {
    size_t length = strlen(name);
    if (strncasecmp(text, name, length) != 0 || (text[length] && !character_is_space(text[length])))
        return NULL;
    return skip_spaces(text + length);
}

static bool read_call(Referee *referee, const char *input, Attempt *attempt) {
    for (int i = 0; i < referee->secrets->calls.count; i++) {
        const Duty *call = &referee->secrets->calls.items[i];
        const char *rest = after_word(input, call->label.name);
        if (!rest || *rest)
            continue;
        if (bitset_has(referee->open_calls, i))
            *attempt = (Attempt){.heard = HEARD_CALL, .call = call};
        else
            report_error(&referee->reason, "illegal-call", (Span){0}, "You cannot say `%s` now: %s",
                         call->label.name, call->label.says);
        return true;
    }
    return false;
}

// Returns what follows the names of optional rules.
static const char *read_options(const Duties *rules, const char *input, Bitset *opted) {
    for (int i = 0; i < rules->count; i++) {
        const char *rest = after_word(input, rules->items[i].label.name);
        if (rest && rules->items[i].optional && !bitset_has(*opted, i)) {
            bitset_add(opted, i);
            return read_options(rules, rest, opted);
        }
    }
    return input;
}

// Returns false if it has reported an error, rather than a reason.
static bool refuse(Referee *referee, Match *view, const Reading *reading, const char *typed) {
    bool failed = reading->verdict == VERDICT_FAILED;
    spell_report(view, reading, typed, (Span){0},
                 failed ? referee->session->diagnostics : &referee->reason);
    return !failed;
}

static bool find_true_move(Session *session, const char *uci, Move *move) {
    int count = 0;
    const Move *moves = match_moves(session->match, &count);
    Text spelt = {0};
    bool found = false;
    for (int i = 0; i < count && !found; i++) {
        text_clear(&spelt);
        spell_uci(session->runner, match_position(session->match), &moves[i], &spelt);
        found = strcmp(text_string(&spelt), uci) == 0;
        *move = moves[i];
    }
    session_had_memory(session, !spelt.failed);
    text_free(&spelt);
    return found;
}

// A move that his view does not offer has no SAN there, so he gives its two squares.
static bool names_two_squares(Referee *referee, Match *view, const char *typed) {
    const Board *board = &referee->session->rules->board;
    int length = 0;
    return board_read_square(board, typed, &length) != NO_SQUARE &&
           board_read_square(board, typed + length, &length) != NO_SQUARE &&
           spellable_move(view, typed);
}

static bool may_try(Referee *referee, Match *view, Verdict verdict, const char *typed) {
    Tries tries = referee->secrets->tries;
    if (verdict == VERDICT_LEGAL || tries == TRIES_VIEW)
        return verdict == VERDICT_LEGAL;
    if (tries == TRIES_TRUTH)
        return verdict != VERDICT_FAILED;
    return verdict == VERDICT_REFUSED ||
           (verdict == VERDICT_UNKNOWN && names_two_squares(referee, view, typed));
}

static bool read_secret_move(Referee *referee, const char *typed, Attempt *attempt) {
    Session *session = referee->session;
    Match *view = referee->views[referee_turn(referee)].match;
    Reading reading = spell_read(view, typed);
    if (!may_try(referee, view, reading.verdict, typed))
        return refuse(referee, view, &reading, typed);
    attempt->in_view = reading.move;
    attempt->legal_in_view = reading.verdict == VERDICT_LEGAL;
    Text uci = {0};
    if (attempt->legal_in_view || reading.verdict == VERDICT_REFUSED)
        spell_uci(session->runner, match_position(view), &reading.move, &uci);
    else
        text_append(&uci, typed);
    int errors = session->diagnostics->errors;
    if (find_true_move(session, text_string(&uci), &attempt->in_truth))
        attempt->heard = HEARD_MOVE;
    else if (referee->secrets->tries != TRIES_TRUTH)
        attempt->heard = HEARD_MISTAKE;
    else if (attempt->legal_in_view)
        report_error(&referee->reason, "illegal-move", (Span){0}, "`%s` is not legal here.", typed);
    else
        refuse(referee, view, &reading, typed);
    session_had_memory(session, !uci.failed);
    text_free(&uci);
    return session->diagnostics->errors == errors;
}

static bool read_public_move(Referee *referee, const char *typed, Attempt *attempt) {
    Reading reading = spell_read(referee->session->match, typed);
    if (reading.verdict != VERDICT_LEGAL)
        return refuse(referee, referee->session->match, &reading, typed);
    *attempt = (Attempt){.heard = HEARD_MOVE, .in_truth = reading.move};
    return true;
}

static bool read_trimmed(Referee *referee, const char *input, Attempt *attempt) {
    const End *end = referee->outcome.end;
    if (end) {
        report_error(&referee->reason, "game-over", (Span){0}, "The game has ended by `%s`: %s",
                     end->label.name, end->label.says);
        return true;
    }
    if (!referee->secrets)
        return read_public_move(referee, input, attempt);
    if (read_call(referee, input, attempt))
        return true;
    const char *move = read_options(&referee->secrets->rules, input, &attempt->opted);
    if (*move || move == input)
        return read_secret_move(referee, move, attempt);
    report_error(&referee->reason, "incomplete-move", (Span){0}, "`%s` needs a move after it.",
                 input);
    return true;
}

bool referee_read(Referee *referee, const char *input, Attempt *attempt) {
    *attempt = (Attempt){.heard = HEARD_REFUSED};
    input = skip_spaces(input);
    size_t length = strlen(input);
    while (length && character_is_space(input[length - 1]))
        length--;
    Text trimmed = {0};
    text_append_bytes(&trimmed, input, length);
    bool read = session_had_memory(referee->session, !trimmed.failed) &&
                read_trimmed(referee, text_string(&trimmed), attempt);
    text_free(&trimmed);
    return read && session_sound(referee->session);
}
