#include "core/query.h"
#include "core/walk.h"

#include <stdlib.h>
#include <string.h>

enum { FIRST_CAPACITY = 256 };

struct Match {
    Runner *runner;
    History history;
    Move *played;
    int capacity; // of `played`, and of the history
    bool endless;
    bool judged; // whether the fields below are up to date
    Move *legal;
    int legal_count;
    Outcome outcome;
};

const char *outcome_score(Outcome outcome) {
    static const char *const scores[] = {[WHITE] = "1-0", [BLACK] = "0-1", [NOBODY] = "1/2-1/2"};
    return outcome.end ? scores[outcome.winner] : "*";
}

static Position *slot_at(const Match *match, int ply) {
    return (void *)(match->history.positions + (ptrdiff_t)ply * match->runner->rules->shape.bytes);
}

static bool grow(Match *match) {
    size_t bytes = (size_t)match->runner->rules->shape.bytes;
    size_t capacity = match->capacity ? 2 * (size_t)match->capacity : FIRST_CAPACITY;
    Move *played = realloc(match->played, capacity * sizeof *played);
    if (!played)
        return false;
    match->played = played;
    int *earlier = realloc(match->history.earlier, capacity * sizeof *earlier);
    if (!earlier)
        return false;
    match->history.earlier = earlier;
    uint8_t *positions = aligned_alloc(POSITION_ALIGNMENT, capacity * bytes);
    if (!positions)
        return false;
    if (match->history.positions)
        memcpy(positions, match->history.positions, (size_t)match->history.count * bytes);
    free(match->history.positions);
    match->history.positions = positions;
    match->capacity = (int)capacity;
    return true;
}

static void push(Match *match) {
    int ply = match->history.count++;
    int *latest = &match->history.latest[history_slot(slot_at(match, ply))];
    match->history.earlier[ply] = *latest;
    *latest = ply;
    match->judged = false;
}

static void pop(Match *match) {
    int ply = --match->history.count;
    match->history.latest[history_slot(slot_at(match, ply))] = match->history.earlier[ply];
    match->history.out_of_time[WHITE] = match->history.out_of_time[BLACK] = false;
    match->judged = false;
}

Match *match_new(Runner *runner, const Position *start) {
    Match *match = calloc(1, sizeof *match);
    if (!match)
        return NULL;
    match->runner = runner;
    for (int slot = 0; slot < HISTORY_SLOTS; slot++)
        match->history.latest[slot] = NO_PLY;
    match->legal = malloc(MAX_MOVES * sizeof *match->legal);
    if (!match->legal || !grow(match)) {
        match_free(match);
        return NULL;
    }
    match_restart(match, start);
    return match;
}

void match_free(Match *match) {
    if (!match)
        return;
    free(match->history.positions);
    free(match->history.earlier);
    free(match->played);
    free(match->legal);
    free(match);
}

void match_restart(Match *match, const Position *start) {
    while (match->history.count)
        pop(match);
    position_copy(match->runner->rules, slot_at(match, 0), start);
    push(match);
}

Runner *match_runner(const Match *match) {
    return match->runner;
}

int match_plies(const Match *match) {
    return match->history.count - 1;
}

const Position *match_position(const Match *match) {
    return slot_at(match, match_plies(match));
}

const Position *match_position_at(const Match *match, int ply) {
    return slot_at(match, ply);
}

const Move *match_move_at(const Match *match, int ply) {
    return &match->played[ply];
}

static void list_and_judge(Match *match) {
    Runner *runner = match->runner;
    int count = runner->engine->list(runner, match_position(match), match->legal);
    if (!match->endless)
        match->outcome = runner->engine->outcome(runner, match_position(match), count > 0);
    match->legal_count = match->outcome.end && !match->outcome.end->advisory ? 0 : count;
}

static void judge(Match *match) {
    Runner *runner = match->runner;
    match->legal_count = 0;
    match->outcome = (Outcome){NULL, NOBODY};
    runner->history = &match->history;
    RUNNER_GUARD(runner, list_and_judge(match));
    runner->history = NULL;
    match->judged = !runner_faulted(runner);
}

const Move *match_moves(Match *match, int *count) {
    if (!match->judged)
        judge(match);
    *count = match->legal_count;
    return match->legal;
}

Outcome match_outcome(Match *match) {
    if (!match->judged)
        judge(match);
    return match->outcome;
}

bool match_play(Match *match, const Move *move) {
    Move copy = *move;
    if (match->history.count == match->capacity && !grow(match))
        return false;
    int ply = match_plies(match);
    match->played[ply] = copy;
    runner_play(match->runner, slot_at(match, ply), &copy, slot_at(match, ply + 1));
    push(match);
    return true;
}

bool match_undo(Match *match) {
    if (match_plies(match) == 0)
        return false;
    pop(match);
    return true;
}

void match_flag(Match *match, Side side) {
    match->history.out_of_time[side] = true;
    match->judged = false;
}

void match_ignore_ends(Match *match) {
    match->endless = true;
    match->judged = false;
}

void match_set_secrets(Match *match, const Position *from) {
    const Rules *rules = match->runner->rules;
    for (int cell = 0; cell < rules->cells.count; cell++)
        if (rules->states.items[rules->cells.items[cell].state].secret)
            position_set_cell(rules, slot_at(match, match_plies(match)), cell,
                              position_cell(rules, from, cell));
}

static void judge_secretly(const Scene *scene, Outcome *outcome) {
    RUNNER_GUARD(scene->runner, *outcome = walk_ends(scene, true));
}

Outcome match_secret_outcome(Match *match, Side actor) {
    Runner *runner = match->runner;
    Outcome outcome = {NULL, NOBODY};
    runner->history = &match->history;
    judge_secretly(&(Scene){.runner = runner, .position = match_position(match), .us = actor},
                   &outcome);
    runner->history = NULL;
    return outcome;
}

Value match_ask(Match *match, const Expr *expr, const Question *question) {
    match->runner->history = &match->history;
    Value value = reference_ask(match->runner, expr, question);
    match->runner->history = NULL;
    return value;
}

bool match_follow(Match *match, const Match *other, int plies) {
    while (match->capacity <= other->history.count + plies)
        if (!grow(match))
            return false;
    while (match->history.count)
        pop(match);
    for (int ply = 0; ply < other->history.count; ply++) {
        position_copy(match->runner->rules, slot_at(match, ply), slot_at(other, ply));
        match->played[ply] = ply < match_plies(other) ? other->played[ply] : move_blank(ORDINARY);
        push(match);
    }
    return true;
}

int match_list(Match *match, Move *moves) {
    Runner *runner = match->runner;
    volatile int count = 0;
    RUNNER_GUARD(runner, count = runner->engine->list(runner, match_position(match), moves));
    return count;
}

static void foresee(Match *match, bool has_moves, Outcome *outcome) {
    Runner *runner = match->runner;
    RUNNER_GUARD(runner,
                 *outcome = runner->engine->outcome(runner, match_position(match), has_moves));
}

Outcome match_foresee(Match *match, bool has_moves) {
    Outcome outcome = {NULL, NOBODY};
    match->runner->history = &match->history;
    match->history.foresees = true;
    foresee(match, has_moves, &outcome);
    match->history.foresees = false;
    match->runner->history = NULL;
    return outcome;
}

bool match_pass(Match *match) {
    if (match->history.count == match->capacity && !grow(match))
        return false;
    int ply = match_plies(match);
    Position *after = slot_at(match, ply + 1);
    position_copy(match->runner->rules, after, slot_at(match, ply));
    after->actor = after->turn;
    after->turn = (uint8_t)side_other((Side)after->turn);
    match->played[ply] = move_blank(ORDINARY);
    push(match);
    return true;
}

void match_reseed(Match *match, uint64_t seed) {
    slot_at(match, match_plies(match))->seed = seed;
    match->judged = false;
}
