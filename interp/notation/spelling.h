// Moves as text, in UCI form and in SAN, as the game's templates and patterns declare them.
#pragma once

#include "core/match.h"
#include "lang/placement.h"

// Appends one move's UCI form. Ask runner_report_fault afterwards.
void spell_uci(Runner *runner, const Position *position, const Move *move, Text *out);

// Appends the SAN of `move`, with its mark. `legal` is all the position's legal moves, `move` among
// them. Returns false after reporting an error: a runner's fault, or two moves with one UCI form.
bool spell_san(Runner *runner, const Position *position, const Move *legal, int count,
               const Move *move, Text *out, Diagnostics *diagnostics);

typedef struct Spelt {
    const char *uci;
    const char *san; // with its mark
} Spelt;

// Spells all of a position's legal moves, in their order. Returns one block, to release with free;
// or NULL after reporting an error, as spell_san does.
Spelt *spell_all(Runner *runner, const Position *position, const Move *legal, int count,
                 Diagnostics *diagnostics);

// Makes such a block from each move's UCI form and then its SAN, each ended by a NUL. NULL without
// memory.
Spelt *spell_pack(const Text *strings, int count);

typedef enum Verdict {
    VERDICT_LEGAL,      // `move`
    VERDICT_UNKNOWN,    // no action offers such a move
    VERDICT_AMBIGUOUS,  // it fits all the `candidates`
    VERDICT_INCOMPLETE, // it is only the start of the `candidates`
    VERDICT_REFUSED,    // `move` is offered, but `rule` refuses it
    VERDICT_GAME_OVER,  // by `end`
    VERDICT_FAILED,     // a limit was passed, or the rule file is at fault: spell_report says how
} Verdict;

enum { MAX_CANDIDATES = 8 };

// What a typed move turned out to be.
typedef struct Reading {
    Verdict verdict;
    Move move;
    const Rule *rule;
    const End *end;
    const NotationRule *entry; // of VERDICT_FAILED: the pattern that failed, or NULL
    int cause;                 // and PCRE2's code for why
    int candidate_count;       // all that fit; only the first MAX_CANDIDATES are kept
    Move candidates[MAX_CANDIDATES];
} Reading;

// Reads one move against the match's present position. It plays nothing.
Reading spell_read(Match *match, const char *typed);

// Reports, as an error at `span`, why `typed` is no legal move; the match must not have changed.
// Does nothing for VERDICT_LEGAL.
void spell_report(Match *match, const Reading *reading, const char *typed, Span span,
                  Diagnostics *diagnostics);

// Plays a list of moves, parted by spaces. Move numbers and dashes between moves are skipped.
// Returns false after reporting the first bad move; those before it stay played.
bool spell_play(Match *match, const Passage *moves, Diagnostics *diagnostics);
// The same for text that is in no file; diagnostics call it "moves".
bool spell_play_text(Match *match, const char *moves, Diagnostics *diagnostics);

// For records, which may be long. These give the same answers as the functions above, but spell
// only the moves that bear on the answer, and so do not notice a fault in how the others are spelt.

// Plays the next move from byte `at` of a list, or skips what is no move; and advances `at`.
bool spell_play_next(Match *match, const Passage *moves, int *at, Diagnostics *diagnostics);
bool spell_san_quickly(Runner *runner, const Position *position, const Move *legal, int count,
                       const Move *move, Text *out, Diagnostics *diagnostics);
