// What the computer learns of a game before it plays, by trying the rules on made-up positions.
#pragma once

#include "core/match.h"

enum { FAR = 99 }; // steps to somewhere that cannot be reached

// Of one side's men of one kind.
typedef struct Habits {
    float mobility[MAX_SQUARES]; // his targets on a board crowded at random, captures counting most
    float usual_mobility;        // over the squares that he can come to
    Squares *moves;              // by square: where he can go on an empty board
    bool retreats, leaves_colour, goes_far, captures;
    int promotion;                     // the best kind that he turns into somewhere, or NO_KIND
    int facet;                         // the kind that he turns into on most moves, or NO_KIND
    uint8_t to_promotion[MAX_SQUARES]; // by square: moves needed, or FAR
    uint8_t to_goal[MAX_SQUARES];      // the same, for a square on which he wins
    bool has_goal;
} Habits;

typedef struct Lore {
    Arena arena;
    const Rules *rules;
    Position *setup;
    Habits (*habits)[2]; // by kind and side
    int values[MAX_KINDS];
    uint64_t vital[2]; // by side: kinds that may not be left attacked, or whose loss loses
    bool gives_away;   // losing men wins
    bool has_captures;
} Lore;

// The match stands at the set-up, and is left anywhere. `room` is for MAX_MOVES. Faults in made-up
// positions are forgotten. All that it allocates is in the lore's arena.
void lore_learn(Lore *lore, Match *match, Move *room);

// mobility.c: from the pieces' ways alone, fills in mobility, and guesses each kind's value.
void lore_measure_mobility(Lore *lore, Runner *runner);
