// What the files of the search share. Nothing outside search/ includes this.
#pragma once

#include "search/judge.h"
#include "search/memory.h"
#include "search/search.h"

enum {
    MAX_PLY = 2 * MAX_SEARCH_DEPTH,
    WIN = 30000, // less the plies that it takes
    LEAST_WIN = WIN - 2 * MAX_PLY,
    BEYOND = WIN + 1,
    MOVE_ROOM = 4 * MAX_MOVES,
    LOUD_GAIN = 60,
    REPLY_SLOTS = 1 << 16,
};

// A move, as it looks before it is searched.
typedef struct Candidate {
    int rank;       // higher is tried sooner
    int16_t gain;   // in material
    uint16_t place; // in the list of moves
    bool loud;      // it captures, or gains as much
    bool presses;   // it lands close to a vital enemy, and attacks him
    bool rash;      // it stands to lose more than it gains
} Candidate;

// One position's moves, on the searcher's stack.
typedef struct Menu {
    const Move *moves;
    Candidate *candidates;
    int listed, count, served;
} Menu;

// What is known of all the moves of one sort to one square.
typedef struct Habit {
    int16_t merit; // how often they have refuted a line
    int16_t gain;  // when they take no man
    int8_t lands;  // the kind that then stands on the square, or NO_KIND
    bool weighed;
} Habit;

typedef struct Ply {
    Move killers[2];
    int habit;  // of the move being searched from here, or -1
    int target; // of the same move
    int score;  // as it looked
    int line_length;
    Move line[MAX_SEARCH_DEPTH];
} Ply;

struct Searcher {
    const Rules *rules;
    Runner *runner;
    Match *match;
    Lore lore;
    Judge judge;
    Memory memory;
    bool compels;  // some rule prefers one move to another
    bool trusting; // a judgement is a fair guess at what a search would find

    Position *spare;
    Move *moves;
    Candidate *candidates;
    int used; // of those two
    size_t sort_count, habit_count;
    Habit *habits;
    uint8_t *plain_captures;      // by sort of move: how many were seen to gain just the man taken
    int16_t replies[REPLY_SLOTS]; // merit, by a move's habit and the one before
    Ply plies[MAX_PLY + 1];

    const Effort *effort;
    int depth; // of this round
    uint64_t nodes;
    int64_t began, polled; // in milliseconds
    bool may_stop, stopped;
};

// menu.c. Open returns false if there is no room for another list. Close it only if it opened.
bool menu_open(Searcher *searcher, Menu *menu);
void menu_close(Searcher *searcher, const Menu *menu);
// Weighs the moves, and keeps all or only the loud. Returns whether all of them capture.
bool menu_rank(Searcher *searcher, Menu *menu, const Judgement *judgement, int ply, int first,
               bool loud_only);
const Candidate *menu_next(Menu *menu); // NULL after the last
int menu_habit(const Searcher *searcher, const Move *move);
// The move last served has refuted the line, and the quiet ones before it did not.
void menu_reward(Searcher *searcher, const Menu *menu, int ply, int depth);

// tree.c. The score of a move for its mover, searched `depth` further, between `alpha` and `beta`.
int tree_try(Searcher *searcher, const Move *move, int ply, int depth, int alpha, int beta);
// Makes the move, and the line found after it, the ply's line.
void tree_keep_line(Searcher *searcher, int ply, const Move *move);

// search.c. Counts a position, and returns whether the search must end.
bool searcher_tick(Searcher *searcher);
