// Lists a position's moves, and serves the likeliest first.
#include "search/searcher.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOST_MERIT = 16000,
    RANK_FIRST = 1 << 30,
    RANK_LOUD = 1 << 24,
    RANK_KILLER = 1 << 20,
    RANK_PRESSING = 1 << 16,
    CLOSE_RANGE = 2,
    RANK_RASH = -4000,
    EVEN_TRADE = 50,
    TRUSTED = 16,        // plain captures of one sort, after which the rest are taken to be so
    ERRATIC = UINT8_MAX, // a sort whose captures do more, and must be played to be weighed
};

bool menu_open(Searcher *searcher, Menu *menu) {
    if (searcher->used > MOVE_ROOM - MAX_MOVES)
        return false;
    Move *moves = searcher->moves + searcher->used;
    int count = match_list(searcher->match, moves);
    *menu = (Menu){
        .moves = moves, .candidates = searcher->candidates + searcher->used, .listed = count};
    searcher->used += count;
    return true;
}

void menu_close(Searcher *searcher, const Menu *menu) {
    searcher->used -= menu->listed;
}

int menu_habit(const Searcher *searcher, const Move *move) {
    const Board *board = &searcher->rules->board;
    return move->variant * (board->files * board->ranks + 1) + move_target(move) + 1;
}

static int reply_slot(const Searcher *searcher, int ply, int habit) {
    unsigned before = ply > 0 ? (unsigned)searcher->plies[ply - 1].habit : 0;
    return (int)((before * 40503U + (unsigned)habit) % REPLY_SLOTS);
}

// Leaves the position after it in `spare`. Any roll in it is made with no regard to the real dice.
static int gain_by_playing(Searcher *searcher, const Position *position, const Move *move) {
    uint64_t seed = position->seed;
    if (searcher->rules->has_chance)
        match_reseed(searcher->match, 0);
    runner_play(searcher->runner, position, move, searcher->spare);
    if (searcher->rules->has_chance)
        match_reseed(searcher->match, seed);
    Side us = (Side)position->turn;
    int gain = judge_material(&searcher->judge, searcher->spare, us) -
               judge_material(&searcher->judge, position, us);
    return abs(gain) < MOST_JUDGED ? gain : gain / abs(gain) * MOST_JUDGED;
}

static int stake_on(const Searcher *searcher, const Position *position, int square, Side side) {
    int kind = square < 0 ? NO_KIND : position_kind(searcher->rules, position, square);
    return kind == NO_KIND ? 0 : searcher->judge.stakes[kind][side];
}

static void weigh_capture(Searcher *searcher, const Position *position, const Judgement *judgement,
                          const Move *move, Candidate *candidate) {
    Side us = (Side)position->turn;
    int target = move_target(move);
    int gain = stake_on(searcher, position, target, side_other(us));
    int risk = stake_on(searcher, position, move_origin(move), us);
    uint8_t *plain = &searcher->plain_captures[move->variant];
    int likely_loss = risk;
    if (*plain != TRUSTED) {
        int true_gain = gain_by_playing(searcher, position, move);
        *plain = *plain == ERRATIC || true_gain != gain ? ERRATIC : (uint8_t)(*plain + 1);
        gain = true_gain;
        likely_loss = stake_on(searcher, searcher->spare, target, us);
    }
    // A vital man's captures are safe, or else the rules or the search will say so.
    if (!bitset_has(judgement->guarded, target) || risk > VITAL_VALUE)
        likely_loss = 0;
    candidate->gain = (int16_t)gain;
    candidate->loud = true;
    candidate->rash = gain - likely_loss < -EVEN_TRADE;
    candidate->rank =
        candidate->rash ? RANK_RASH + gain - likely_loss : RANK_LOUD + 16 * gain - risk / 16;
}

static bool is_same(const Move *a, const Move *b) {
    return move_target(a) == move_target(b) && memcmp(a, b, sizeof *a) == 0;
}

// It goes by an empty board, which is right only at close range.
static bool presses(const Searcher *searcher, Side side, int kind, int square, int quarry) {
    const Board *board = &searcher->rules->board;
    return kind != NO_KIND && quarry != NO_SQUARE &&
           bitset_has(searcher->lore.habits[kind][side].moves[square], quarry) &&
           abs(board_file(board, square) - board_file(board, quarry)) <= CLOSE_RANGE &&
           abs(board_rank(board, square) - board_rank(board, quarry)) <= CLOSE_RANGE;
}

static void weigh_other(Searcher *searcher, const Position *position, const Judgement *judgement,
                        const Move *move, int ply, Candidate *candidate) {
    int index = menu_habit(searcher, move);
    Habit *habit = &searcher->habits[index];
    int target = move_target(move);
    if (!habit->weighed) {
        habit->gain = (int16_t)gain_by_playing(searcher, position, move);
        habit->lands =
            (int8_t)(target < 0 ? NO_KIND
                                : position_kind(searcher->rules, searcher->spare, target));
    }
    habit->weighed = true;
    candidate->presses =
        presses(searcher, (Side)position->turn, habit->lands, target, judgement->quarry);
    candidate->gain = habit->gain;
    candidate->loud = habit->gain >= LOUD_GAIN && searcher->lore.has_captures;
    const Move *killers = searcher->plies[ply].killers;
    if (candidate->loud)
        candidate->rank = RANK_LOUD + 16 * habit->gain;
    else if (is_same(move, &killers[0]) || is_same(move, &killers[1]))
        candidate->rank = RANK_KILLER + is_same(move, &killers[0]);
    else
        candidate->rank = habit->merit + searcher->replies[reply_slot(searcher, ply, index)] +
                          (candidate->presses ? RANK_PRESSING : 0);
}

bool menu_rank(Searcher *searcher, Menu *menu, const Judgement *judgement, int ply, int first,
               bool loud_only) {
    const Position *position = match_position(searcher->match);
    Squares enemies =
        position_men_of_side(searcher->rules, position, side_other((Side)position->turn));
    bool all_loud = true;
    menu->count = menu->served = 0;
    for (int place = 0; place < menu->listed; place++) {
        const Move *move = &menu->moves[place];
        Candidate candidate = {.place = (uint16_t)place};
        int target = move_target(move);
        if (target >= 0 && enemies.words[target / 64] >> target % 64 & 1) {
            weigh_capture(searcher, position, judgement, move, &candidate);
        } else {
            const Habit *habit = &searcher->habits[menu_habit(searcher, move)];
            if (!loud_only || !habit->weighed || habit->gain >= LOUD_GAIN)
                weigh_other(searcher, position, judgement, move, ply, &candidate);
        }
        all_loud &= candidate.loud;
        if (place == first)
            candidate.rank = RANK_FIRST;
        if (candidate.loud || !loud_only)
            menu->candidates[menu->count++] = candidate;
    }
    return all_loud;
}

const Candidate *menu_next(Menu *menu) {
    if (menu->served == menu->count)
        return NULL;
    Candidate *next = &menu->candidates[menu->served++];
    Candidate *best = next;
    for (Candidate *other = next + 1; other < menu->candidates + menu->count; other++)
        best = other->rank > best->rank ? other : best;
    Candidate chosen = *best;
    *best = *next;
    *next = chosen;
    return next;
}

// It moves less as it nears its bound, so that old lessons fade.
static void nudge(int16_t *merit, int by) {
    *merit = (int16_t)(*merit + by - *merit * abs(by) / MOST_MERIT);
}

void menu_reward(Searcher *searcher, const Menu *menu, int ply, int depth) {
    const Candidate *winner = &menu->candidates[menu->served - 1];
    if (winner->loud)
        return;
    const Move *move = &menu->moves[winner->place];
    Move *killers = searcher->plies[ply].killers;
    if (!is_same(move, &killers[0])) {
        killers[1] = killers[0];
        killers[0] = *move;
    }
    int prize = depth < 8 ? 24 * depth * depth : 1500;
    int winning = menu_habit(searcher, move);
    for (const Candidate *tried = menu->candidates; tried <= winner; tried++) {
        int habit = menu_habit(searcher, &menu->moves[tried->place]);
        if (tried->loud || (tried != winner && habit == winning))
            continue;
        nudge(&searcher->habits[habit].merit, tried == winner ? prize : -prize);
        nudge(&searcher->replies[reply_slot(searcher, ply, habit)],
              tried == winner ? prize : -prize);
    }
}
