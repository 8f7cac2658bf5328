// The computer opponent. It knows only the compiled game.
#pragma once

#include "core/match.h"

enum {
    MAX_SEARCH_DEPTH = 64,
    MAX_LEVEL = 10, // full strength; 1 is a beginner
    USUAL_TABLE_BYTES = 16 << 20,
};

// What a search found. A score is for the side to move, on the scale of searcher_value.
typedef struct Finding {
    int length;                  // of `line`; 0 only if there was no move to choose
    Move line[MAX_SEARCH_DEPTH]; // the move chosen, and the play expected after it
    int score;
    int wins_in; // plies to a forced win, or to a forced loss if negative; else 0
    int depth;
    uint64_t nodes;
    int64_t milliseconds;
} Finding;

// Zero means no limit. The first limit reached ends the search, but never before it has a move.
// With no `milliseconds` and no `stop`, the same searches give the same findings on any machine.
typedef struct Effort {
    int level; // from 1 to MAX_LEVEL; 0 is MAX_LEVEL
    int depth;
    uint64_t nodes;
    int64_t milliseconds;
    uint64_t seed;     // picks among equal moves, and decides a low level's mistakes
    const Move *among; // or NULL for all the legal moves
    int among_count;
    // Either may be NULL. `stop` is asked about every millisecond; `progress` is told each depth.
    bool (*stop)(void *context);
    void (*progress)(void *context, const Finding *finding);
    void *context;
} Effort;

// It remembers what it has learnt from one search to the next. Each thread needs its own.
typedef struct Searcher Searcher;

// Works out what the pieces are worth, which takes some milliseconds. NULL without memory.
Searcher *searcher_new(const Game *game, size_t table_bytes);
void searcher_free(Searcher *searcher); // accepts NULL
// Makes it as it was when new.
void searcher_forget(Searcher *searcher);
// What a man of that kind is worth to it. The weakest that promote come to about 100.
int searcher_value(const Searcher *searcher, int kind);

// Chooses a move in the match's present position, also after an advisory end. The match is of the
// same game, on the compiled path, and is only read. The dice to come are not looked at. Returns
// false after reporting a fault of the rules.
bool searcher_choose(Searcher *searcher, const Match *match, const Effort *effort, Finding *finding,
                     Diagnostics *diagnostics);

// How long to think, with that time left. `moves_to_go` is 0 if it must last the game.
int64_t search_milliseconds(int64_t left, int64_t increment, int moves_to_go);
