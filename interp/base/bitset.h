// A set of up to 256 small numbers, as a value: squares, ways or rules.
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { BITSET_WORDS = 4, BITSET_SIZE = 64 * BITSET_WORDS };

typedef struct Bitset {
    uint64_t words[BITSET_WORDS];
} Bitset;

#define BITSET_EMPTY ((Bitset){{0}})

static inline bool bitset_has(Bitset set, int member) {
    return set.words[member / 64] >> (member % 64) & 1;
}

static inline void bitset_add(Bitset *set, int member) {
    set->words[member / 64] |= UINT64_C(1) << (member % 64);
}

static inline void bitset_remove(Bitset *set, int member) {
    set->words[member / 64] &= ~(UINT64_C(1) << (member % 64));
}

// Empty for a negative member, so that "no square" needs no special case.
static inline Bitset bitset_of(int member) {
    Bitset set = BITSET_EMPTY;
    if (member >= 0)
        bitset_add(&set, member);
    return set;
}

static inline Bitset bitset_union(Bitset a, Bitset b) {
    for (int i = 0; i < BITSET_WORDS; i++)
        a.words[i] |= b.words[i];
    return a;
}

static inline Bitset bitset_common(Bitset a, Bitset b) {
    for (int i = 0; i < BITSET_WORDS; i++)
        a.words[i] &= b.words[i];
    return a;
}

static inline Bitset bitset_except(Bitset a, Bitset b) {
    for (int i = 0; i < BITSET_WORDS; i++)
        a.words[i] &= ~b.words[i];
    return a;
}

static inline bool bitset_any(Bitset set) {
    return (set.words[0] | set.words[1] | set.words[2] | set.words[3]) != 0;
}

static inline bool bitset_meets(Bitset a, Bitset b) {
    return bitset_any(bitset_common(a, b));
}

static inline bool bitset_within(Bitset part, Bitset whole) {
    return !bitset_any(bitset_except(part, whole));
}

static inline bool bitset_equal(Bitset a, Bitset b) {
    return bitset_within(a, b) && bitset_within(b, a);
}

static inline int bitset_count(Bitset set) {
    int count = 0;
    for (int i = 0; i < BITSET_WORDS; i++)
        count += set.words[i] ? __builtin_popcountll(set.words[i]) : 0;
    return count;
}

// The least member that is `from` or more, or -1.
static inline int bitset_next(const Bitset *set, int from) {
    for (int i = from / 64; i < BITSET_WORDS; i++) {
        uint64_t word =
            i == from / 64 ? set->words[i] >> (from % 64) << (from % 64) : set->words[i];
        if (word)
            return 64 * i + __builtin_ctzll(word);
    }
    return -1;
}

// The member of a set of exactly one, or -1.
static inline int bitset_only(Bitset set) {
    int member = -1;
    _Pragma("GCC unroll 4") for (int i = 0; i < BITSET_WORDS; i++) {
        uint64_t word = set.words[i];
        if (!word)
            continue;
        if (member >= 0 || word & (word - 1))
            return -1;
        member = 64 * i + __builtin_ctzll(word);
    }
    return member;
}

// NOLINTBEGIN(bugprone-macro-parentheses): `member` is declared here
// `set` is an lvalue, read again at each step.
#define BITSET_EACH(member, set)                                                                   \
    for (int member = bitset_next(&(set), 0); (member) >= 0;                                       \
         (member) = bitset_next(&(set), (member) + 1))

// The same for a set of one word, such as a set of kinds.
static inline uint64_t word_of(int member) {
    return member < 0 ? 0 : UINT64_C(1) << member;
}

static inline int word_next(uint64_t set, int from) {
    return from < 64 && set >> from ? from + __builtin_ctzll(set >> from) : -1;
}

static inline int word_only(uint64_t set) {
    return set && !(set & (set - 1)) ? __builtin_ctzll(set) : -1;
}

#define WORD_EACH(member, set)                                                                     \
    for (int member = word_next(set, 0); (member) >= 0; (member) = word_next(set, (member) + 1))
// NOLINTEND(bugprone-macro-parentheses)
