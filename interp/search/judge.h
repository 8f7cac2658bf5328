// How good a position looks, without searching it.
#pragma once

#include "core/survey.h"
#include "search/lore.h"

enum { MOST_JUDGED = 20000, VITAL_VALUE = 2000 };

typedef struct Judge {
    const Lore *lore;
    Scales scales;
    int stakes[MAX_KINDS][2]; // by kind and side: its value, and more for a vital man
    int full_force;           // of both sides at the start
    uint8_t off_centre[MAX_SQUARES];
} Judge;

// For the side to move.
typedef struct Judgement {
    int score;
    bool pressed;      // a vital man of its own is attacked
    bool has_officers; // so that it is seldom harmed by having to move
    int quarry;        // the square of one of the enemy's vital men, or NO_SQUARE
    Squares guarded;   // the men that the enemy could take back on
} Judgement;

// It allocates from the lore's arena.
void judge_prepare(Judge *judge, Lore *lore, const Game *game);
Judgement judge_position(const Judge *judge, Runner *runner, const Position *position);
// That side's stakes on the board and in pools, less the other's.
int judge_material(const Judge *judge, const Position *position, Side side);
