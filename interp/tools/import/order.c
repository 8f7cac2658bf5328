#include "tools/import/order.h"

#include "lang/checker.h"

#include <string.h>

// What one rule's effects can change, and a later rule can see.
enum { MEN = 1, KINDS = 2, POOLS = 4, TURN = 8, TAKEN = 16, SPELLING = 32, EVERYTHING = 63 };

typedef struct Parts {
    unsigned parts;
    uint64_t cells; // of state; several may share a bit
} Parts;

typedef struct Footprint {
    Parts sees, changes;
    bool sees_attacks;
    Bitset rules, choices; // that it asks about
} Footprint;

static uint64_t cell_bit(const Expr *expr) {
    return word_of(expr->index % 64);
}

static void note_sight(const Expr *expr, Footprint *print) {
    switch (expr->op) {
    case OP_TURN:
        print->sees.parts |= TURN;
        break;
    case OP_ATTACKING:
    case OP_ATTACKED:
    case OP_REACHED:
        print->sees_attacks = true;
        print->sees.parts |= MEN | KINDS;
        break;
    case OP_OCCUPIED:
    case OP_MEN_OF_SIDE:
    case OP_MEN_OF_KINDS:
    case OP_KINDS_ON:
    case OP_OWNER:
        print->sees.parts |= MEN | KINDS;
        break;
    case OP_STATE:
        print->sees.parts |= MEN;
        print->sees.cells |= cell_bit(expr);
        break;
    default:
        if (expr->op >= OP_OCCUPIED && (expr->op < OP_CHOICE || expr->op >= OP_SUPPOSING))
            print->sees = (Parts){EVERYTHING, ~UINT64_C(0)};
    }
}

static void note_change(const Expr *expr, Footprint *print) {
    switch (expr->op) {
    case OP_SEQUENCE:
    case OP_FOR:
        break;
    case OP_MARK: // of whoever stands there by then
        print->sees.parts |= MEN;
        print->changes.cells |= cell_bit(expr);
        break;
    case OP_SET:
        print->changes.cells |= cell_bit(expr);
        break;
    case OP_CHANGE:
        print->changes.parts |= KINDS;
        break;
    case OP_PUT_IN:
    case OP_DRAW:
        print->changes.parts |= POOLS;
        break;
    case OP_MOVE:
    case OP_REMOVE:
    case OP_PLACE:
    case OP_GIVE:
        print->changes.parts |= MEN | KINDS;
        break;
    default:
        print->changes = (Parts){EVERYTHING, ~UINT64_C(0)};
    }
}

// Outside `after`, a rule sees the position before the move, which no other rule changes. Effects
// that are only supposed change nothing.
static void trace(const Expr *expr, bool is_after, bool is_supposed, Footprint *print) {
    if (!expr)
        return;
    if (expr->op == OP_IS_RULE)
        bitset_add(&print->rules, expr->index);
    else if (expr->op == OP_CHOICE)
        bitset_add(&print->choices, expr->index);
    else if (expr->op == OP_TAKEN || expr->op == OP_VICTIM)
        print->sees.parts |= TAKEN;
    else if (is_after)
        note_sight(expr, print);
    else if (expr->op >= OP_SEQUENCE && !is_supposed)
        note_change(expr, print);
    for (int i = 0; i < MAX_OPERANDS; i++)
        trace(expr->operands[i], is_after || expr->op == OP_AFTER,
              is_supposed || expr->op == OP_SUPPOSING, print);
}

static void trace_powers(const Rules *rules, Footprint *print) {
    for (int i = 0; i < rules->ways.count; i++)
        trace(rules->ways.items[i].from, true, false, print);
    for (int i = 0; i < rules->rules.count; i++) {
        RuleKind kind = rules->rules.items[i].kind;
        if (kind == RULE_UNABLE || kind == RULE_MOVES_AS || kind == RULE_MAY_TAKE)
            trace(rules->sets.items[0]->bodies[i].test, true, false, print);
    }
}

static Footprint footprint_of(const Rules *rules, int index) {
    const Rule *rule = &rules->rules.items[index];
    const RuleBody *body = &rules->sets.items[0]->bodies[index];
    Footprint print = {0};
    trace(body->test, false, false, &print);
    trace(body->effects, false, false, &print);
    for (int i = 0; i < body->choices.count; i++)
        trace(body->choices.items[i].among, false, false, &print);
    if (print.sees_attacks)
        trace_powers(rules, &print);
    if (rule->option >= 0 || setting_get(rule->setting, "uci") || setting_get(rule->setting, "san"))
        print.changes.parts |= SPELLING;
    return print;
}

static bool overlap(Parts a, Parts b) {
    return (a.parts & b.parts) || (a.cells & b.cells);
}

static bool affects(const Rules *rules, const Footprint *prints, int cause, int other) {
    const RuleBody *body = &rules->sets.items[0]->bodies[cause];
    for (int i = 0; i < body->choices.count; i++)
        if (bitset_has(prints[other].choices, body->choices.items[i].name))
            return true;
    return bitset_has(prints[other].rules, cause) ||
           overlap(prints[cause].changes, prints[other].sees) ||
           overlap(prints[cause].changes, prints[other].changes);
}

static void require_rules(Arena *arena, const Rules *rules, Precedences *required) {
    const Rule *all = rules->rules.items;
    Footprint *prints = ARENA_ARRAY(arena, Footprint, rules->rules.count);
    for (int i = 0; i < rules->rules.count; i++)
        if (all[i].kind == RULE_DO)
            prints[i] = footprint_of(rules, i);
    for (int i = 0; i < rules->rules.count; i++) {
        RuleKind kind = all[i].kind;
        for (int j = i + 1; j < rules->rules.count; j++) {
            bool matters = kind == RULE_DO
                               ? affects(rules, prints, i, j) || affects(rules, prints, j, i)
                               : kind == RULE_PREFER || kind == RULE_MOVES_AS;
            if (matters && all[j].kind == kind)
                LIST_PUSH(arena, *required,
                          ((Precedence){"rules", all[i].label.name, all[j].label.name}));
        }
    }
}

static bool is_same_constant(const Expr *a, const Expr *b) {
    return a->op == OP_CONSTANT && b->op == OP_CONSTANT && a->number == b->number;
}

// Advisory ends come last however they are written.
static void require_ends(Arena *arena, const Rules *rules, Precedences *required) {
    const End *all = rules->ends.items;
    for (int i = 0; i < rules->ends.count; i++)
        for (int j = i + 1; j < rules->ends.count; j++)
            if (all[i].advisory == all[j].advisory &&
                !is_same_constant(all[i].winner, all[j].winner))
                LIST_PUSH(arena, *required,
                          ((Precedence){"ends", all[i].label.name, all[j].label.name}));
}

bool order_required(Arena *arena, const Spec *spec, Precedences *required) {
    Diagnostics unheard = {0};
    Spec *copy = ARENA_NEW(arena, Spec);
    *copy = *spec;
    const Rules *rules = rules_check(arena, copy, &unheard);
    diagnostics_free(&unheard);
    if (rules) {
        require_rules(arena, rules, required);
        require_ends(arena, rules, required);
    }
    return rules != NULL;
}

Names order_of(Arena *arena, const Spec *spec, const char *section) {
    Diagnostics unheard = {0};
    Spec copy = *spec;
    Checker *checker = ARENA_NEW(arena, Checker);
    checker->arena = arena;
    checker->diagnostics = &unheard;
    checker->spec = &copy;
    Entries entries = {0};
    const Setting *setting = setting_get(spec->root, section);
    if (setting) {
        check_gather(checker, setting, &entries);
        if (strcmp(section, "ends") == 0)
            check_sort_ends(&entries);
        check_reorder(checker, setting, &entries);
    }
    diagnostics_free(&unheard);
    Names names = {0};
    for (int i = 0; i < entries.count; i++)
        LIST_PUSH(arena, names, entries.items[i]->name);
    return names;
}
