// Applies the game's secrets to each input, and keeps what each side knows.
#include "core/secrets.h"
#include "notation/template.h"
#include "tools/referee/parts.h"

#include <stdlib.h>
#include <string.h>

Side referee_turn(const Referee *referee) {
    return (Side)match_position(referee->session->match)->turn;
}

// A call is judged in the caller's view, so that its refusal tells him nothing.
static void find_open_calls(Referee *referee) {
    Side turn = referee_turn(referee);
    Question question = {.position = match_position(referee->views[turn].match), .us = turn};
    referee->open_calls = BITSET_EMPTY;
    for (int i = 0; i < referee->secrets->calls.count && !referee->outcome.end; i++)
        if (secrets_due(referee->session->runner, &referee->secrets->calls.items[i], &question))
            bitset_add(&referee->open_calls, i);
}

// Brings the outcome, the views and the calls up to date.
static bool take_stock(Referee *referee, Side actor) {
    Session *session = referee->session;
    referee->outcome = match_secret_outcome(session->match, actor);
    if (!referee->outcome.end)
        referee->outcome = match_outcome(session->match);
    if (referee->outcome.end || !referee->secrets)
        referee->public_plies = referee->played.count;
    if (referee->secrets) {
        for (Side side = WHITE; side <= BLACK; side++) {
            referee->views[side].unseen =
                secrets_view(session->runner, match_position(session->match), side, referee->after);
            match_restart(referee->views[side].match, referee->after);
        }
        find_open_calls(referee);
    }
    return session_sound(session);
}

static const char *keep(Referee *referee, Text *text) {
    const char *kept = arena_strdup(&referee->arena, text_string(text));
    text_free(text);
    return kept;
}

// Notes the first move of the match that is not noted yet.
static bool note_move(Referee *referee) {
    int ply = referee->played.count;
    Text san = {0};
    bool spelt = session_spell_played(referee->session, ply, &san);
    Played played = {.mover = (Side)match_position_at(referee->session->match, ply)->turn,
                     .in_truth = keep(referee, &san)};
    LIST_PUSH(&referee->arena, referee->played, played);
    return spelt;
}

// Copies the secret state that a view holds for its side to move.
static void copy_known(const Rules *rules, const Position *view, Position *to) {
    for (int cell = 0; cell < rules->cells.count; cell++) {
        const State *state = &rules->states.items[rules->cells.items[cell].state];
        bool his = state->scope != PER_SIDE || cell == state->cell + view->turn;
        if (state->secret && state->type != TYPE_LAYOUT && his)
            position_set_cell(rules, to, cell, position_cell(rules, view, cell));
    }
}

static bool begin_secrets(Referee *referee, const Position *view) {
    Session *session = referee->session;
    referee->after = position_new(session->rules);
    referee->after_in_view = position_new(session->rules);
    if (!session_had_memory(session, referee->after && referee->after_in_view))
        return false;
    for (Side side = WHITE; side <= BLACK; side++) {
        referee->views[side] = *session;
        referee->views[side].match = match_new(session->runner, session->setup);
        if (!session_had_memory(session, referee->views[side].match != NULL))
            return false;
        match_ignore_ends(referee->views[side].match);
    }
    position_copy(session->rules, referee->after, view ? view : match_position(session->match));
    secrets_begin(session->runner, referee->after);
    if (view)
        copy_known(session->rules, view, referee->after);
    match_set_secrets(session->match, referee->after);
    return true;
}

Referee *referee_imagine(Session *session, const Position *view) {
    Referee *referee = calloc(1, sizeof *referee);
    session_had_memory(session, referee != NULL);
    if (!referee)
        return NULL;
    referee->session = session;
    referee->secrets = session->rules->secrets;
    referee->public_plies = match_plies(session->match);
    bool sound = !referee->secrets || begin_secrets(referee, view);
    while (sound && referee->played.count < referee->public_plies)
        sound = note_move(referee);
    if (sound && take_stock(referee, (Side)match_position(session->match)->actor))
        return referee;
    referee_close(referee);
    return NULL;
}

Referee *referee_open(Session *session) {
    return referee_imagine(session, NULL);
}

void referee_close(Referee *referee) {
    if (!referee)
        return;
    for (Side side = WHITE; side <= BLACK; side++)
        match_free(referee->views[side].match);
    free(referee->after);
    free(referee->after_in_view);
    arena_free(&referee->arena);
    text_free(&referee->told);
    diagnostics_free(&referee->reason);
    free(referee);
}

static void announce(Referee *referee, const Template *sentence, const Question *question) {
    Subject subject = {.runner = referee->session->runner, .position = question->position};
    if (question->trace)
        subject.trace = *question->trace;
    Text words = {0};
    template_write_sentence(&subject, sentence, &words);
    if (words.length && referee->told.length)
        text_append(&referee->told, " ");
    text_append(&referee->told, text_string(&words));
    referee->told.failed |= words.failed;
    text_free(&words);
}

// Its effects go into `referee->after`.
static void carry_out(Referee *referee, const Duty *duty, const Question *question) {
    announce(referee, duty->tells, question);
    secrets_do(referee->session->runner, duty, question, referee->after);
    if (duty->shows_moves)
        referee->public_plies = referee->played.count;
    if (duty->event)
        referee->event = duty->event;
    LIST_PUSH(&referee->arena, referee->done, duty);
}

int referee_times_done(const Referee *referee, const Duty *duty) {
    int times = 0;
    for (int i = 0; i < referee->done.count; i++)
        times += referee->done.items[i] == duty;
    return times;
}

static void carry_out_due(Referee *referee, const Duties *duties, Bitset opted,
                          const Question *question) {
    Runner *runner = referee->session->runner;
    for (int i = 0; i < duties->count && !runner_faulted(runner); i++) {
        const Duty *duty = &duties->items[i];
        if ((!duty->optional || bitset_has(opted, i)) && secrets_due(runner, duty, question))
            carry_out(referee, duty, question);
    }
}

// A call or a mistake.
static void answer_in_place(Referee *referee, const Attempt *attempt) {
    Session *session = referee->session;
    position_copy(session->rules, referee->after, match_position(session->match));
    Question question = {.position = referee->after, .us = referee_turn(referee)};
    if (attempt->call)
        carry_out(referee, attempt->call, &question);
    else
        carry_out_due(referee, &referee->secrets->mistakes, BITSET_EMPTY, &question);
    match_set_secrets(session->match, referee->after);
}

static bool spell_in_view(Referee *referee, const Attempt *attempt, Played *played) {
    Session *session = referee->session;
    Match *view = referee->views[played->mover].match;
    int count = 0;
    const Move *legal = match_moves(view, &count);
    Text text = {0};
    bool spelt = true;
    if (attempt->legal_in_view)
        spelt = spell_san(session->runner, match_position(view), legal, count, &attempt->in_view,
                          &text, session->diagnostics);
    else
        spell_uci(session->runner, match_position_at(session->match, referee->played.count - 1),
                  &attempt->in_truth, &text);
    spelt = spelt && session_had_memory(session, !text.failed);
    played->in_view = keep(referee, &text);
    return spelt;
}

// The move has been played in truth; the views are still those from before it.
static void judge_move(Referee *referee, const Attempt *attempt, Side mover) {
    Session *session = referee->session;
    const Position *before = match_position_at(session->match, referee->played.count - 1);
    Aside aside = {.view = match_position(referee->views[mover].match),
                   .ends_game = match_outcome(session->match).end != NULL};
    if (attempt->legal_in_view)
        aside.in_view =
            reference_trace(session->runner, aside.view, &attempt->in_view, referee->after_in_view);
    Trace trace = reference_trace(session->runner, before, &attempt->in_truth, referee->after);
    trace.aside = aside.in_view.aside = &aside;
    Question question = {.position = before, .us = mover, .trace = &trace};
    carry_out_due(referee, &referee->secrets->rules, attempt->opted, &question);
    match_set_secrets(session->match, referee->after);
}

static bool play(Referee *referee, const Attempt *attempt) {
    if (!session_play(referee->session, &attempt->in_truth) || !note_move(referee))
        return false;
    if (!referee->secrets)
        return true;
    Played *played = &referee->played.items[referee->played.count - 1];
    if (!spell_in_view(referee, attempt, played))
        return false;
    judge_move(referee, attempt, played->mover);
    return true;
}

bool referee_hear(Referee *referee, const char *input, Ruling *ruling) {
    static const char *const plain_events[] = {[HEARD_MOVE] = "moved",
                                               [HEARD_CALL] = "called",
                                               [HEARD_MISTAKE] = "mistake",
                                               [HEARD_REFUSED] = EVENT_REFUSED};
    text_clear(&referee->told);
    diagnostics_free(&referee->reason);
    Side actor = referee_turn(referee);
    Attempt attempt;
    if (!referee_read(referee, input, &attempt))
        return false;
    referee->event = plain_events[attempt.heard];
    if (attempt.heard == HEARD_MOVE && !play(referee, &attempt))
        return false;
    if (attempt.heard == HEARD_CALL || attempt.heard == HEARD_MISTAKE)
        answer_in_place(referee, &attempt);
    *ruling =
        (Ruling){attempt.heard, referee->event, text_string(&referee->told), &referee->reason};
    return session_sound(referee->session) &&
           session_had_memory(referee->session, !referee->told.failed) &&
           (attempt.heard == HEARD_REFUSED || take_stock(referee, actor));
}
