// A checked game: everything that its files declare, with names resolved and expressions typed.
#pragma once

#include "lang/betza.h"
#include "lang/expr.h"
#include "load/spec.h"

enum { NO_KIND = -1 };

// What lets the program say which rule it means.
typedef struct Label {
    const char *name;
    const char *says; // never NULL: made from the name if the file gives no sentence
    Span span;
} Label;

typedef struct Kind {
    Label label;
    const char *letter;                // White's: "N", "+P"
    const char *symbol;                // White's then Black's character for a drawn board, or NULL
    bool neutral;                      // its men belong to nobody
    const struct MoveDiagram *diagram; // or NULL; a later file may have changed the moves
    const Expr *value;                 // to the computer, if the file gives one; or NULL
} Kind;

// One named way in which one kind moves.
typedef struct Way {
    const char *name; // or NULL
    int kind;
    const Gait *gait;
    const Expr *from;         // or NULL for anywhere
    const Expr *written_from; // the same, without regard to `first_move`
    const Expr *within;       // or NULL for anywhere; reads nothing but the seat
    bool first_move;          // Betza's `i`, which `from` takes into account
    const Setting *setting;   // or NULL, if it is a Betza string alone
    Span span;
} Way;

typedef struct Pool {
    Label label;
    bool holds_theirs;     // a side's pool holds the other side's men
    const char *separator; // what precedes it within a FEN's brackets; "" for the first
} Pool;

typedef enum Scope { PER_GAME, PER_SIDE, PER_MAN } Scope;

// A letter of a FEN field that marks some men: upper case asked with `us` White, else Black.
typedef struct FenLetter {
    char letter; // upper case
    const Expr *men;
} FenLetter;

typedef struct State {
    Label label;
    const Setting *setting;
    Scope scope;
    Type type; // of its cells: state per man is held as sets of squares
    // Its cells are `cell` and those after: one a game, one a side, or for each man one bit of his
    // value in each (1 cell for a truth, 8 for a number).
    int cell, cell_count;
    // These three are asked with `us` the cell's side; otherwise the side to move. For state per
    // man, `start` and `plain` are effects that mark the men.
    const Expr *start;   // its value in the set-up
    const Expr *plain;   // its value when a FEN does not give it
    const Expr *matters; // NULL, a truth, or the part of a set that FEN and repetition see
    bool counter;        // written in a FEN, but no part of a repetition
    bool shown;          // written under a drawn board
    bool secret;         // the referee's: in no FEN, repetition or layout

    int field;           // its FEN field, from 3; 0 if it has none
    bool field_inserted; // it stands just before that field, and may be left out
    int least;           // that its field may hold, unless `name=value` gives the state
    const char *joiner;  // between White's value and Black's
    const char *suffix;  // per man: follows his letter on the board; or NULL
    LIST(FenLetter) letters;
    const Expr *file_letter; // the men that a file's letter marks; `it` is that file; or NULL
    bool prefers_files;      // writes file letters even where one of `letters` would do
} State;

// One stored value.
typedef struct Cell {
    int state;
    Type type;
    int offset; // in bytes, from the start of a Position
} Cell;

typedef enum Style {
    STYLE_PLAIN,  // a square's name, a kind's letter in upper case, a number
    STYLE_LOWER,  // a kind's letter in lower case
    STYLE_FILE,   // a square's file
    STYLE_RANK,   // a square's rank
    STYLE_NEEDED, // as much of a square as tells this move from the others
    STYLE_LEGS,   // the target, after any stops on the way: "e5,e5f6"
    STYLE_STOPS,  // the same, for SAN: "e5xf6"
} Style;

// How a move is written: a linked list of parts, each one of text, a value, or a test.
typedef struct Template {
    const char *text;
    const Expr *value;
    Style style;
    const Expr *test;
    const struct Template *then, *otherwise;
    const struct Template *next;
} Template;

typedef struct Spelling {
    const Template *parts; // NULL for nothing
    bool appends;          // to what is written so far, rather than replacing it
} Spelling;

enum { CHOICE_ORIGIN, CHOICE_TARGET };

// A name that moves give a value to.
typedef struct ChoiceName {
    const char *name;
    Type type; // squares or kinds
} ChoiceName;

typedef struct Choice {
    int name; // index in Rules.choices
    const Expr *among;
} Choice;

typedef enum RuleKind {
    RULE_ACTION,
    RULE_UNABLE,
    RULE_MOVES_AS,
    RULE_MAY_TAKE,
    RULE_DO,
    RULE_FORBID,
    RULE_ALLOW,
    RULE_PREFER,
    RULE_IMPOSSIBLE,
} RuleKind;

enum { ORDINARY = 0 }; // the built-in action: a man moves in one of his ways

// An action or a rule. Actions come first, and each group is in the order in which it applies.
typedef struct Rule {
    Label label;
    RuleKind kind;
    const Setting *setting;
    bool optional;
    int option;        // its bit in Move.options if it is optional or has choices; else -1
    Bitset excused_by; // of a forbid: the allows that name it
    Spelling uci, san; // of an action, or of a rule with effects
} Rule;

// A rule's expressions. Each rule set has its own, because look-ahead within them stays in the set.
typedef struct RuleBody {
    const Expr *test; // `when` (NULL for always), or the expression under the rule's own key
    LIST(Choice) choices;
    const Expr *effects;
} RuleBody;

// The actions and rules in force: all of them in set 0, fewer under `without`.
typedef struct RuleSet {
    Bitset members;
    RuleBody *bodies; // by rule
    bool makes_moves; // else only unable, moves-as and may-take have bodies
} RuleSet;

typedef struct End {
    Label label;
    const Expr *when, *winner;
    bool advisory;
    bool secret; // the referee's
} End;

// An entry under `secrets`: a call, an answer to a mistake, or a rule about moves.
typedef struct Duty {
    Label label;
    const Expr *when, *effects; // either may be NULL
    const Template *tells;
    const char *event; // or NULL
    bool optional, shows_moves;
} Duty;

typedef LIST(Duty) Duties;

#define EVENT_REFUSED "refused"

// The moves among which a player chooses.
typedef enum Tries { TRIES_VIEW, TRIES_TRUTH, TRIES_ANY } Tries;

// What the referee goes by, besides secret state and secret ends.
typedef struct Secrets {
    Label label;
    const Expr *view;
    const Expr *unseen; // or NULL
    Tries tries;
    Duties calls, mistakes, rules;
} Secrets;

enum { MAX_FORECAST_SLOTS = 16 };

// A number that is compiled to be asked on its own: a `best` under `secrets`, whose other parts the
// referee walks, or the score of an entry under `evaluation`.
typedef struct Forecast {
    const Expr *best;
    const Label *label;
    int slot_count; // the slots that are bound around it
    Type slot_types[MAX_FORECAST_SLOTS];
} Forecast;

// An entry of `notation`: one of a mark, another spelling, or characters that may be left out.
typedef struct NotationRule {
    Label label;
    const Expr *when;     // or NULL. A mark's sees the move; a spelling's only the position
    const char *mark;     // follows a move's SAN; only the first that applies is written
    const void *pattern;  // a pcre2_code_8, anchored at both ends
    const char *means;    // what a match is rewritten to, in PCRE2's extended substitution syntax
    const char *optional; // characters that a reader may add or leave out
} NotationRule;

// The numbered positions from which a game may begin.
typedef struct Starts {
    Label label;
    int count; // 0 if there is only the set-up
    int usual;
    const Expr *effects; // on the set-up's men and pools, with the number in slot 0; or NULL
} Starts;

enum { POSITION_HEADER_BYTES = 32, POSITION_ALIGNMENT = 32 };
// A position's first sets of squares: each side's men, all men, then each kind's.
enum { SET_OCCUPIED = NOBODY, SET_FIRST_KIND };

// Where things lie in a Position, in bytes from its start.
typedef struct Shape {
    int words;      // 64-bit words in a set of squares: 1, 2 or 4
    int mark_count; // cells of state per man, which are the first cells, and lie together
    int pools, mailbox;
    int layout_bytes; // the part that a layout holds
    int bytes;        // a multiple of 32
} Shape;

typedef struct Rules {
    const Spec *spec;
    const char *name, *about; // `about` may be NULL
    Board board;
    const Yaml *setup;
    Starts starts;
    Squares (*home)[2]; // by kind and side: where its men stand in the set-up
    LIST(Kind) kinds;
    LIST(Way) ways; // grouped by kind, in order of precedence
    LIST(Pool) pools;
    LIST(State) states;
    LIST(Cell) cells;
    LIST(ChoiceName) choices;
    LIST(Rule) rules;
    LIST(RuleSet *) sets;
    LIST(End) ends; // in the order in which they are tried
    LIST(NotationRule) notation;
    const Secrets *secrets; // or NULL
    LIST(Forecast) forecasts;
    LIST(int) terms; // the forecasts that are its `evaluation`
    Shape shape;
    bool has_chance;  // something rolls a die
    bool keeps_turns; // something says `go again`
} Rules;

// One side's pool is a word with the kinds that it holds, then a count for each kind.
static inline int pool_bytes(const Rules *rules) {
    return (int)sizeof(uint64_t) * (1 + (rules->kinds.count + 7) / 8);
}

static inline int pool_offset(const Rules *rules, int pool) {
    return rules->shape.pools + pool * pool_bytes(rules);
}

static inline uint64_t rules_all_kinds(const Rules *rules) {
    return rules->kinds.count == MAX_KINDS ? ~UINT64_C(0) : word_of(rules->kinds.count) - 1;
}

// A man of a neutral kind is nobody's, and no other man is.
static inline bool kind_suits_side(const Rules *rules, int kind, Side side) {
    return rules->kinds.items[kind].neutral == (side == NOBODY);
}

// The first rule of that kind in the set, from index `from` on; or -1.
static inline int rule_set_next(const Rules *rules, const RuleSet *set, RuleKind kind, int from) {
    for (int rule = from; rule < rules->rules.count; rule++)
        if (rules->rules.items[rule].kind == kind && bitset_has(set->members, rule))
            return rule;
    return -1;
}

// Returns NULL after reporting errors.
Rules *rules_check(Arena *arena, Spec *spec, Diagnostics *diagnostics);
