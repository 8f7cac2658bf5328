// A set of squares as wide as this build: WIDTH is 64, 128 or 256. The only file that knows which.
#pragma once

#include "lang/board.h"

#include <string.h>

// Forced inlining multiplies the sanitizers' checks until one file takes minutes to compile.
#ifdef SANITIZED
#define INLINE static inline
#else
#define INLINE static inline __attribute__((always_inline))
#endif

enum { WORDS = WIDTH / 64 };

#if WIDTH == 256

typedef struct Bits {
    uint64_t words[WORDS];
} Bits;

#define WORDWISE(expression)                                                                       \
    Bits result;                                                                                   \
    for (int i = 0; i < WORDS; i++)                                                                \
        result.words[i] = (expression);                                                            \
    return result

INLINE uint64_t bits_word(Bits a, int i) {
    return i >= 0 && i < WORDS ? a.words[i] : 0;
}
INLINE Bits bits_none(void) {
    WORDWISE(0);
}
INLINE Bits bits_of(int square) {
    WORDWISE((uint64_t)(i == square / 64) << (square % 64));
}
INLINE Bits bits_or(Bits a, Bits b) {
    WORDWISE(a.words[i] | b.words[i]);
}
INLINE Bits bits_and(Bits a, Bits b) {
    WORDWISE(a.words[i] & b.words[i]);
}
INLINE Bits bits_xor(Bits a, Bits b) {
    WORDWISE(a.words[i] ^ b.words[i]);
}
INLINE Bits bits_except(Bits a, Bits b) {
    WORDWISE(a.words[i] & ~b.words[i]);
}
INLINE Bits bits_flip(Bits a, int64_t all_or_none) {
    WORDWISE(a.words[i] ^ (uint64_t)all_or_none);
}
INLINE Bits bits_up(Bits a, int by) {
    WORDWISE(bits_word(a, i - by / 64) << (by % 64) |
             bits_word(a, i - by / 64 - 1) >> 1 >> (63 - by % 64));
}
INLINE Bits bits_down(Bits a, int by) {
    WORDWISE(bits_word(a, i + by / 64) >> (by % 64) | bits_word(a, i + by / 64 + 1)
                                                          << 1 << (63 - by % 64));
}
INLINE Bits bits_minus(Bits a, Bits b) {
    bool borrow = false;
    for (int i = 0; i < WORDS; i++) {
        uint64_t difference = a.words[i] - b.words[i] - borrow;
        borrow = a.words[i] < b.words[i] || (borrow && a.words[i] == b.words[i]);
        a.words[i] = difference;
    }
    return a;
}
INLINE bool bits_any(Bits a) {
    return (a.words[0] | a.words[1] | a.words[2] | a.words[3]) != 0;
}

#else

#if WIDTH == 128
__extension__ typedef unsigned __int128 Bits __attribute__((may_alias));
#else
typedef uint64_t Bits;
#endif

INLINE uint64_t bits_word(Bits a, int i) {
    return (uint64_t)(a >> (64 * i % WIDTH));
}
INLINE Bits bits_none(void) {
    return 0;
}
INLINE Bits bits_of(int square) {
    return (Bits)1 << (square & (WIDTH - 1));
}
INLINE Bits bits_or(Bits a, Bits b) {
    return a | b;
}
INLINE Bits bits_and(Bits a, Bits b) {
    return a & b;
}
INLINE Bits bits_xor(Bits a, Bits b) {
    return a ^ b;
}
INLINE Bits bits_except(Bits a, Bits b) {
    return a & ~b;
}
INLINE Bits bits_flip(Bits a, int64_t all_or_none) {
    return a ^ ((Bits)(uint64_t)all_or_none << (WIDTH - 64) | (uint64_t)all_or_none);
}
INLINE Bits bits_up(Bits a, int by) {
    return a << by;
}
INLINE Bits bits_down(Bits a, int by) {
    return a >> by;
}
INLINE Bits bits_minus(Bits a, Bits b) {
    return a - b;
}
INLINE bool bits_any(Bits a) {
    return a != 0;
}

#endif

INLINE int bits_count(Bits a) {
    int count = 0;
    for (int i = 0; i < WORDS; i++)
        count += __builtin_popcountll(bits_word(a, i));
    return count;
}

// These two need a set that is not empty.
INLINE int bits_first(Bits a) {
    int i = 0;
    while (i < WORDS - 1 && !bits_word(a, i))
        i++;
    return 64 * i + __builtin_ctzll(bits_word(a, i));
}

INLINE Bits bits_highest(Bits a) {
    int i = WORDS - 1;
    while (i > 0 && !bits_word(a, i))
        i--;
    Bits bit = bits_of(63 - __builtin_clzll(bits_word(a, i)));
    return i ? bits_up(bit, 64 * i) : bit;
}

INLINE Bits bits_rest(Bits a) {
    return bits_and(a, bits_minus(a, bits_of(0)));
}

INLINE bool bits_meet(Bits a, Bits b) {
    return bits_any(bits_and(a, b));
}

INLINE bool bits_has(Bits a, int square) {
    return bits_meet(a, bits_of(square));
}

// The member of a set of exactly one, or NO_SQUARE.
INLINE int bits_only(Bits a) {
    return bits_any(a) && !bits_any(bits_rest(a)) ? bits_first(a) : NO_SQUARE;
}

// What comes in at the far end is arbitrary: on one word, a rotation needs no branch.
INLINE Bits bits_shift(Bits a, int by) {
    if (WORDS == 1)
        return bits_or(bits_up(a, by & 63), bits_down(a, -by & 63));
    return by >= 0 ? bits_up(a, by) : bits_down(a, -by);
}

#ifdef __BMI2__
enum { CAN_PACK = true };
#define PACK_WORD __builtin_ia32_pext_di
// AMD's processors before Zen 3 take a step for each member.
#define PACKS_QUICKLY (!__builtin_cpu_is("amdfam15h") && !__builtin_cpu_is("amdfam17h"))
#else
enum { CAN_PACK = false, PACKS_QUICKLY = false };
#define PACK_WORD(word, mask) ((void)(word), (void)(mask), 0U)
#endif

// The members of `a` among `mask`, which has few, as the bits of a number. Only if CAN_PACK.
INLINE size_t bits_pack(Bits a, Bits mask) {
    size_t packed = 0;
    for (int i = WORDS - 1; i >= 0; i--)
        packed = packed << __builtin_popcountll(bits_word(mask, i)) |
                 PACK_WORD(bits_word(a, i), bits_word(mask, i));
    return packed;
}

INLINE Bits bits_from(Squares squares) {
    Bits bits;
    memcpy(&bits, squares.words, sizeof bits);
    return bits;
}

INLINE Squares bits_squares(Bits bits) {
    Squares squares = BITSET_EMPTY;
    memcpy(squares.words, &bits, sizeof bits);
    return squares;
}

// Visits the members of a set; `left` holds those still to come, the present one first.
// NOLINTNEXTLINE(bugprone-macro-parentheses): `left` is declared here
#define BITS_EACH(left, set) for (Bits left = (set); bits_any(left); (left) = bits_rest(left))

_Static_assert(WIDTH != 128 || __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__,
               "a position keeps the low word of a set first");
