// A game compiled: its moves sorted into classes, each with what is left of the rules once
// everything known at load is folded in. It knows nothing of how wide a set of squares is.
#pragma once

#include "compile/graph.h"

typedef enum Mode { MODE_MOVE, MODE_TAKE, MODE_COUNT } Mode;

// How a way's `path` is found.
typedef enum Trailing { TRAIL_NONE, TRAIL_BETWEEN, TRAIL_WALKED } Trailing;

typedef struct Detour {
    Squares empty, full;
    int target;
    bool modes[MODE_COUNT];
} Detour;

// Where one way takes one side's man, by origin. A table that would be empty is NULL.
typedef struct Reach {
    bool plain;                  // else it must be walked, and there are no tables
    Squares *leaps[MODE_COUNT];  // whatever stands between
    Squares *slides[MODE_COUNT]; // along a line, if nothing stands between
    Squares *hops[MODE_COUNT];   // along a line, if just one man stands between
    LIST(Detour) detours;        // all else, by origin
    int *first_detour;           // by origin, and one more
    Squares *span;               // all of these
    bool modes[MODE_COUNT];
    Trailing trailing;
} Reach;

static inline int reach_index(int way, Side side) {
    return 2 * way + (int)side;
}

typedef struct Group {
    Side side;
    Bitset ways;
    bool raw; // every man asked about has these ways, whatever his kind
} Group;

// An expression of one square, worked out for each.
typedef struct Table {
    int64_t *numbers;
    Squares *squares;
} Table;

enum { WORD_MOVER, WORD_PATH, WORD_TAKEN, WORD_VICTIM, WORD_COUNT };

// Moves that differ only in their squares.
typedef struct Variant {
    int set, action, way;
    bool walked;
    int16_t fixed[MAX_CHOICES]; // the kinds and squares chosen at load; else -1
    uint16_t options;
    unsigned echoes[2]; // the choices that can only be the origin, or the target
    const Node *effects;
    const Node *words[WORD_COUNT];
    const Node **applied; // by rule: whether it is part of the move, or NULL if it never is
    LIST(const Node *) preferences;
} Variant;

// One square to choose. The set has been cut down by every rule that needs no later choice.
typedef struct Level {
    int choice;
    const Node *set;   // for the target of a walked way, a test of each trip instead
    const Node *among; // before any rule cut it down
} Level;

// A test that depends on the man. It is asked only if he has a target in `watch`.
typedef struct Screen {
    const Node *refused; // given his origin, and his targets as the first variable of care
    const Node *watch;
    const Node *test; // that it came from
} Screen;

// The quick way through an ordinary class: a man outside `careful` may go to those of his way's
// targets that are in `region` and `mask`, and that no screen refuses.
typedef struct Sweep {
    Squares region; // kept apart from the mask, so that more classes share that
    const Node *mask, *careful, *prey;
    const Squares *by_origin; // or NULL: a region for each origin, to build into the way's tables
    LIST(Screen) screens;
    const Node *watched; // by any of them
} Sweep;

// What became of one test of a class. Only compile/judging.c reads it.
typedef struct Check {
    const Label *label;
    const Node *test;
    int level;                  // -1 for the guard
    const Node *before, *after; // the level's set; NULL if the test is asked of each member
} Check;

// Variants that are legal together, and how to find their squares.
typedef struct MoveClass {
    int action, way;
    bool walked;
    bool starts_tier; // this and those after it have moves only if none before it has
    const Node *guard;
    int level_count;
    Level levels[MAX_CHOICES];
    const Sweep *sweep; // or NULL
    LIST(int) variants;
    LIST(Check) checks;
} MoveClass;

// Whether two classes can be swept under one mask.
static inline bool plan_same_band(const MoveClass *a, const MoveClass *b) {
    return a->sweep && b->sweep && a->guard == b->guard && a->sweep->mask == b->sweep->mask &&
           a->sweep->careful == b->sweep->careful && a->sweep->prey == b->sweep->prey;
}

// One side's moves under one set of rules.
typedef struct Program {
    LIST(MoveClass) classes;
    int preference_count; // those that are weighed move by move
    bool tiered;
} Program;

// The ends, as they stand for one side that acted last and one side to move.
typedef struct Verdicts {
    const Node *halted;
    const Node *ended; // whether any holds, given that there is a move and no clock has run out
    const Node **when, **winner; // by end
} Verdicts;

enum { MAX_MEMO_SLOTS = 256 };

typedef struct Plan {
    const Rules *rules;
    Content anything; // that can stand on a square in this game
    Reach *reaches;
    LIST(Group) groups;
    LIST(Table) tables;
    LIST(Variant) variants;
    Program (*programs)[2];      // by rule set and side
    Verdicts verdicts[2][2];     // by actor and turn
    const Node *(*matters)[2];   // by cell and turn
    const Node *(*forecasts)[2]; // by Rules.forecasts and `us`; slot N is VARIABLE_FIRST_LOOP + N
    // By entry of `notation` and the side that moved: a mark's test, to ask of the position after.
    // NULL unless it needs no more than that position.
    const Node *(*marks)[2];
    Bitset asked_rules; // those that some test of a tried move asks about
    unsigned asked_words;
    int node_count;
    int *memo_slots; // by node: where a position keeps its value, plus one; else 0
    int memo_count;
} Plan;

// Returns NULL after reporting that a limit was passed.
const Plan *plan_compile(Arena *arena, const Rules *rules, Diagnostics *diagnostics);
