#include "search/judge.h"

#include <stdlib.h>

enum {
    PHASES = 256,
    TEMPO = 12,
    GUARD_WORTH = 11,
    MOST_GUARDS = 3,
    MOST_DANGER = 500,
    DECISIVE_LEAD = 350,
    FEW_OFFICERS = 700,
    // In hundredths of a man's value: one in hand, and an enemy held captive.
    HAND_SHARE = 96,
    CAPTIVE_SHARE = 20,
};

typedef struct Reserve {
    int worth, force;
} Reserve;

static Reserve reserve_of(const Judge *judge, const Position *position, Side side) {
    const Rules *rules = judge->lore->rules;
    Reserve reserve = {0};
    for (int index = 0; index < rules->pools.count; index++) {
        int pool = 2 * index + (int)side;
        bool captive = rules->pools.items[index].holds_theirs;
        const uint64_t *held = (const void *)((const uint8_t *)position + pool_offset(rules, pool));
        WORD_EACH (kind, *held) {
            int count = position_pool_count(rules, position, pool, kind);
            int value = judge->lore->vital[side] & word_of(kind) ? 0 : judge->lore->values[kind];
            reserve.worth += count * value * (captive ? CAPTIVE_SHARE : HAND_SHARE) / 100;
            reserve.force += count * judge->scales.of[kind][side].weight;
        }
    }
    return reserve;
}

int judge_material(const Judge *judge, const Position *position, Side side) {
    const Rules *rules = judge->lore->rules;
    size_t words = (size_t)rules->shape.words;
    int lead = reserve_of(judge, position, WHITE).worth - reserve_of(judge, position, BLACK).worth;
    for (int kind = 0; kind < rules->kinds.count; kind++) {
        const uint64_t *men = &position->sets[(size_t)(SET_FIRST_KIND + kind) * words];
        for (size_t i = 0; i < words; i++)
            if (men[i])
                lead +=
                    judge->stakes[kind][WHITE] * __builtin_popcountll(men[i] & position->sets[i]) -
                    judge->stakes[kind][BLACK] *
                        __builtin_popcountll(men[i] & position->sets[words + i]);
    }
    return side == WHITE ? lead : -lead;
}

// Men in hand can join an attack at any moment.
static int danger_from(const Standing *attacker, Reserve reserve) {
    int besiegers = attacker->besiegers + (reserve.worth > 0) + (reserve.force > 0);
    int menace = attacker->menace + (attacker->menace ? reserve.worth / 150 : 0);
    int danger = besiegers > 1 ? menace * (menace + 6) / 4 : menace;
    return danger < MOST_DANGER ? danger : MOST_DANGER;
}

// With the game won on men, the enemy's vital man must still be driven to the edge.
static int mopping_up(const Judge *judge, const Standing *winner, const Standing *loser) {
    const Board *board = &judge->lore->rules->board;
    if (loser->vital_square == NO_SQUARE || loser->force > FEW_OFFICERS)
        return 0;
    int score = 8 * judge->off_centre[loser->vital_square];
    if (winner->vital_square == NO_SQUARE)
        return score;
    int files = board_file(board, winner->vital_square) - board_file(board, loser->vital_square);
    int ranks = board_rank(board, winner->vital_square) - board_rank(board, loser->vital_square);
    return score + 10 * (board->files + board->ranks - abs(files) - abs(ranks));
}

static int clamp_score(int64_t score) {
    if (score > MOST_JUDGED)
        return MOST_JUDGED;
    return score < -MOST_JUDGED ? -MOST_JUDGED : (int)score;
}

Judgement judge_position(const Judge *judge, Runner *runner, const Position *position) {
    Side us = (Side)position->turn;
    Side them = side_other(us);
    Standing standings[2];
    survey_position(runner, &judge->scales, position, standings);
    int64_t early = 0;
    int64_t late = 0;
    int force = 0;
    for (Side side = WHITE; side <= BLACK; side++) {
        const Standing *standing = &standings[side];
        Reserve reserve = reserve_of(judge, position, side);
        int guards = standing->guards < MOST_GUARDS ? standing->guards : MOST_GUARDS;
        int64_t sign = side == us ? 1 : -1;
        early += sign * (standing->worth.early + reserve.worth + GUARD_WORTH * guards +
                         danger_from(standing, reserve));
        late += sign * (standing->worth.late + reserve.worth + standing->menace);
        force += standing->force + reserve.force;
    }
    int phase = force < judge->full_force ? force * PHASES / judge->full_force : PHASES;
    int64_t score = (early * phase + late * (PHASES - phase)) / PHASES + TEMPO;
    if (score > DECISIVE_LEAD)
        score += mopping_up(judge, &standings[us], &standings[them]);
    else if (score < -DECISIVE_LEAD)
        score -= mopping_up(judge, &standings[them], &standings[us]);
    if (judge->lore->rules->terms.count)
        score += survey_terms(runner, position, us) - survey_terms(runner, position, them);
    return (Judgement){clamp_score(score), standings[us].pressed, standings[us].force > 0,
                       standings[them].vital_square, standings[them].covered};
}
