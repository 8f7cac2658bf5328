// What has been found about positions already searched.
#pragma once

#include "core/position.h"

typedef enum Bound { BOUND_NONE, BOUND_UPPER, BOUND_LOWER, BOUND_EXACT } Bound;

enum { NO_MOVE = UINT16_MAX };

typedef struct Memo {
    uint64_t key;
    int16_t score;
    uint16_t move; // its place in the position's list of moves, or NO_MOVE
    uint8_t depth, bound, age;
} Memo;

typedef struct Memory {
    Memo *memos;
    size_t count; // a power of two
    uint8_t age;
    // The words of a position, besides its men and pools, that tell it from others.
    int word_count;
    int *words;
} Memory;

// Returns false without memory. Close it either way.
bool memory_open(Memory *memory, const Rules *rules, size_t bytes);
void memory_close(Memory *memory);
void memory_clear(Memory *memory);

// Leaves out the seed of the dice, the referee's state, and counters that only advisory ends read.
uint64_t memory_key(const Memory *memory, const Position *position);
const Memo *memory_find(const Memory *memory, uint64_t key); // or NULL
void memory_store(Memory *memory, Memo memo);
