// What the files of `why` share.
#pragma once

#include "core/reasons.h"
#include "tools/why.h"

typedef struct Inquest {
    Session *session;
    const Rules *rules;
    Runner *runner;
    const Position *position;
    Side turn;
    Why *why;
    Arena *arena; // the answer's
    bool failed;  // an error has been reported
} Inquest;

// words.c. Texts live in the answer's arena.
#define WHY_TEXT(inquest, ...) arena_printf((inquest)->arena, __VA_ARGS__)
void why_conclude(Inquest *inquest, WhyVerdict verdict, const char *format, ...)
    __attribute__((format(printf, 3, 4)));
void why_detail(Inquest *inquest, const char *format, ...) __attribute__((format(printf, 2, 3)));
// Copies a text, and frees it.
const char *why_keep(Inquest *inquest, Text *text);
const char *why_square(Inquest *inquest, int square);
// "white bishop"; "the white bishop on b5", or for an empty square "the square b5".
const char *why_kind_on(Inquest *inquest, const Position *position, int square);
const char *why_man(Inquest *inquest, const Position *position, int square);
// Lists, such as "a1, b1 or c1" given " or ". A long one is cut short.
const char *why_men(Inquest *inquest, const Position *position, Squares squares);
const char *why_members(Inquest *inquest, Type type, Bitset members, const char *last_joint);
const char *why_list_moves(Inquest *inquest, const WhyMoves *moves, const char *last_joint);
void why_add_move(Inquest *inquest, WhyMoves *moves, const char *san);
// Adds to the answer's moves those of the legal ones that `keep` accepts, or given NULL all.
void why_add_legal(Inquest *inquest, bool (*keep)(const void *context, const Move *move),
                   const void *context);

// rules.c
WhyRule *why_cite(Inquest *inquest, WhyRole role, const Label *label, Span condition);
WhyRule *why_cite_rule(Inquest *inquest, WhyRole role, const Rule *rule);
// Cites a rule at that choice, or given NULL at its `when`.
WhyRule *why_cite_part(Inquest *inquest, const Rule *rule, const Choice *choice);
void why_cite_end(Inquest *inquest, const End *end, const Position *position);
Review why_review(Inquest *inquest, const Move *move);
Value why_ask(Inquest *inquest, const Expr *expr, const Trace *trace, const Label *label);
// Of a move that an action offers.
void why_refused(Inquest *inquest, const Move *move);
void why_cite_excuses(Inquest *inquest, const Trace *trace);

// offers.c: of a move whose review has something unmet.
void why_unmet(Inquest *inquest, const Review *review);
// Whether the move, as it was typed, names that square.
bool why_names_square(Inquest *inquest, int square);
// Of an unmet choice of a square: whether it would be on offer with some other man there.
bool why_lacks_only_a_man(Inquest *inquest, const Review *review);

// reading.c: the ordinary moves that a text could mean, whether or not they can be made.
typedef struct Intent {
    int target;                 // NO_SQUARE if it means none
    Squares origins[MAX_KINDS]; // by the mover's kind
    bool is_whole;              // no further choices follow in the text
} Intent;

void why_read_intent(Inquest *inquest, const char *typed, Intent *intent);
// Whether the text spells a near miss. The review is of the nearest.
bool why_read_near_miss(Inquest *inquest, const char *typed, Review *review);

// reach.c: what keeps a man from a square.
typedef struct Obstacle {
    WhyVerdict verdict; // WHY_LEGAL if nothing does
    int cost;           // how far the move is from being possible
    int origin, target;
    const Way *way; // that comes nearest; or NULL
    Squares blockers, screens;
} Obstacle;

Obstacle why_find_obstacle(Inquest *inquest, int origin, int target);

// unknown.c: a text that spells no move on offer. Returns false if it is no move at all.
bool why_unknown(Inquest *inquest, const char *typed);

// effects.c
void why_legal(Inquest *inquest, const Move *move);

// end.c
void why_standing(Inquest *inquest);
// "White wins by `checkmate` (1-0)".
const char *why_result(Inquest *inquest, Outcome outcome);
