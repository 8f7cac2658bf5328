// What the files of the type checker share. Nothing outside lang/ includes this.
#pragma once

#include "lang/parser.h"
#include "lang/rules.h"

typedef enum SymbolKind {
    SYMBOL_DEFINITION,
    SYMBOL_KIND,
    SYMBOL_WAY,
    SYMBOL_POOL,
    SYMBOL_STATE,
    SYMBOL_RULE,
    SYMBOL_CHOICE,
} SymbolKind;

typedef struct Symbol {
    const char *name;
    SymbolKind kind;
    int index;              // in its list in Rules; -1 if it was removed
    const Setting *setting; // NULL for a way or a choice
    Span span;
    bool used;
    struct Symbol *next; // in its bucket
} Symbol;

// What of the rules must be checked before a word may use them; each needs those before it.
typedef enum Tier { TIER_POWERS, TIER_PREY, TIER_MOVES, TIER_COUNT } Tier;

typedef struct SetProgress {
    int tiers_done;
    const Rule *busy_with; // the rule being checked, while a tier is
} SetProgress;

enum { SYMBOL_BUCKETS = 1024 };

typedef struct Checker {
    Arena *arena;
    Diagnostics *diagnostics;
    Spec *spec;
    Rules *rules;
    Symbol *buckets[SYMBOL_BUCKETS];
    LIST(Symbol *) symbols;
    LIST(Span) dice;
    SetProgress progress[MAX_RULE_SETS];
    int chooser[MAX_CHOICES]; // the first action or rule to choose each name
    int depth, nodes;
    bool exhausted; // a limit was passed, and has been reported
    const Expr *error;
} Checker;

// How much of a move an expression can see; each sees what those before it do.
typedef enum Sight {
    SIGHT_SET_UP,   // not even state or rules
    SIGHT_BOARD,    // state, but no rules
    SIGHT_POSITION, // no move
    SIGHT_MAN,      // origin and mover
    SIGHT_POWER,    // also target, victim and the way
    SIGHT_ACTION,   // also the action's choices, path and taken
    SIGHT_MOVE,     // also what earlier rules did, and `after`
} Sight;

typedef struct Binding {
    const char *name;
    const Expr *value;
    const struct Binding *outer;
} Binding;

// One of the settings that led to an expression, innermost first.
typedef struct Trail {
    const Setting *setting;
    Span used_at;
    const Expr *const *arguments;
    int argument_count;
    const struct Trail *outer;
} Trail;

typedef struct Context {
    Checker *checker;
    const Trail *trail;
    const Binding *bindings;
    int slots; // in use
    Bitset in_force;
    Sight sight;
    int stage;         // the action or rule being checked: later ones have not happened yet
    unsigned unchosen; // that stage's own choices that are still to be made
    bool imagining;    // inside `after` or `supposing`
    bool in_loop;      // inside `for`
    bool may_roll;
    bool sees_history;
    bool sees_secrets;
    const char *sight_hint;   // in place of the usual reason why a word is not known here; or NULL
    const Label *referee;     // the entry under `secrets` that asks, unless from within a `best`
    const Expr *start_number; // under `starts`, else NULL
    Type slot_types[MAX_FORECAST_SLOTS];
} Context;

// typing.c: making nodes and fitting types together.
Diagnostic *check_error(const Context *context, const char *code, Span span, const char *format,
                        ...) __attribute__((format(printf, 4, 5)));
const Expr *check_refuse(const Context *context, const char *code, Span span, const char *message,
                         const char *hint);
Expr *check_node(const Context *context, Op op, Type type, Span span, const Expr *const *operands,
                 int count);
#define NODE(context, op, type, span, ...)                                                         \
    check_node(context, op, type, span, (const Expr *[]){__VA_ARGS__},                             \
               COUNT_OF(((const Expr *[]){__VA_ARGS__})))
Expr *check_leaf(const Context *context, Op op, Type type, Span span, int index);
Expr *check_constant(const Context *context, Type type, int64_t number, Span span);
Expr *check_squares(const Context *context, Squares squares, Span span);
// `black` from Black's seat, else `white`.
const Expr *check_by_seat(const Context *context, const Expr *white, const Expr *black);
const Expr *check_convert(const Context *context, const Expr *expr, Type type, Span span);
// Squares or kinds, whichever it is nearer to.
const Expr *check_as_set(const Context *context, const Expr *expr, Span span);
// Converts both to one type, and returns it.
Type check_unify(const Context *context, const Expr **a, const Expr **b, Span span);
const Expr *check_combine(const Context *context, Op op, const Expr *a, const Expr *b, Span span);
// Takes the next slot for a value like `model`, as `name` if that is given. The context must not
// outlive `binding`.
const Expr *check_bind(Context *context, Binding *binding, const char *name, const Expr *model);
Expr *check_binder(const Context *context, Op op, Type type, const Expr *variable,
                   const Expr *value, const Expr *body);

// forms.c, effects.c and builtins.c: each kind of syntax.
const Expr *check_syntax(const Context *context, const Syntax *syntax);
const Expr *check_as(const Context *context, const Syntax *syntax, Type type);
const Expr *check_effect(const Context *context, const Syntax *form);
const Expr *check_mark(const Context *context, const State *state, const Expr *men,
                       const Expr *value);
const Expr *check_builtin(const Context *context, const Syntax *syntax); // NULL if it is none
bool check_is_builtin(const char *name);
const char *check_builtin_name(int index);        // NULL after the last
const Expr *check_pool_within(const Expr *kinds); // the pool that they are a part of, or NULL
bool check_literal(const Board *board, const char *word, Squares *white, Squares *black);
bool check_sight(const Context *context, Sight needed, const Syntax *syntax);
bool check_arity(const Context *context, const Syntax *syntax, int least, int most);

// names.c: the symbols, and what a name means.
Symbol *check_declare(Checker *checker, const char *name, SymbolKind kind, int index, Span span);
void check_declare_entry(Checker *checker, const Setting *entry, SymbolKind kind, int index);
Symbol *check_symbol(const Checker *checker, const char *name);
const Expr *check_name(const Context *context, const Syntax *syntax);

// definitions.c: settings as expressions.
Context check_context(Checker *checker, Sight sight);
const Expr *check_setting(const Context *context, const Setting *setting);
// NULL if the entry has no such key.
const Expr *check_key(const Context *context, const Setting *entry, const char *key, Type type);
const Expr *check_expand(const Context *context, const Setting *setting, const Syntax *use);
const Expr *check_inherited(const Context *context, const Syntax *use);

// entries.c: what all sections have in common.
typedef LIST(const Setting *) Entries;
const Setting *check_section(const Checker *checker, const char *name); // empty if it is missing
Label check_label(Checker *checker, const Setting *entry);
const Setting *check_required(Checker *checker, const Setting *entry, const char *key);
void check_no_key(Checker *checker, const Setting *entry, const char *key, const char *reason);
// Appends the entries that are not removed, then honours their `ahead-of`.
void check_gather(Checker *checker, const Setting *section, Entries *entries);
void check_reorder(Checker *checker, const Setting *section, Entries *entries);
// The texts of a value that is one text or a list of them.
const Yaml *const *check_texts(const Setting *setting, int *count);

const char *check_rule_key(RuleKind kind);

// The sections, in the order in which they are checked.
void check_pieces(Checker *checker);
void check_pools(Checker *checker);
void check_state_names(Checker *checker);
bool check_board(Checker *checker);
void check_rule_names(Checker *checker);
void check_state_types(Checker *checker);
void check_ways(Checker *checker);
void check_rule_bodies(Checker *checker);
void check_state_details(Checker *checker);
void check_starts(Checker *checker);
void check_ends(Checker *checker);
// Into the order in which they are tried, but for `ahead-of`.
void check_sort_ends(Entries *entries);
void check_secrets(Checker *checker);
void check_evaluation(Checker *checker);
void check_notation(Checker *checker);

// templates.c: a template that keeps its spaces.
const Template *check_sentence(const Context *context, const Setting *setting);

// rule_sets.c: the index of the rules in force, checked as far as `tier`; -1 after an error.
int check_rule_set(const Context *context, Tier tier, const Syntax *use);
bool check_leave_out(Context *context, const Syntax *name);
