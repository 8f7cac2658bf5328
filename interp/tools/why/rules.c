// The rules that refuse a move, and the men that make them do so.
#include "tools/why/parts.h"

// More empty squares than this are a zone, and marking them would hide the men.
enum { MOST_EMPTY_WITNESSES = 3 };

WhyRule *why_cite(Inquest *inquest, WhyRole role, const Label *label, Span condition) {
    Why *why = inquest->why;
    WhyRule rule = {.role = role, .label = label, .condition = condition};
    LIST_PUSH(inquest->arena, why->rules, rule);
    return &why->rules.items[why->rules.count - 1];
}

static Span span_of(const Setting *setting) {
    return setting ? span_join(setting->key->span, setting->value->span) : (Span){0};
}

WhyRule *why_cite_rule(Inquest *inquest, WhyRole role, const Rule *rule) {
    static const char *const keys[RULE_IMPOSSIBLE + 1] = {
        [RULE_UNABLE] = "unable",
        [RULE_FORBID] = "forbid",
        [RULE_ALLOW] = "allow",
        [RULE_PREFER] = "prefer",
    };
    const char *key = keys[rule->kind];
    return why_cite(inquest, role, &rule->label,
                    span_of(key ? setting_get(rule->setting, key) : NULL));
}

WhyRule *why_cite_part(Inquest *inquest, const Rule *rule, const Choice *choice) {
    const Setting *part = choice ? setting_get(setting_get(rule->setting, "choose"),
                                               inquest->rules->choices.items[choice->name].name)
                                 : setting_get(rule->setting, "when");
    return why_cite(inquest, ROLE_REFUSES, &rule->label, span_of(part));
}

static Squares telling(const Inquest *inquest, const Position *position, Squares squares) {
    Squares men = bitset_common(squares, position_occupied(inquest->rules, position));
    return bitset_count(squares) - bitset_count(men) > MOST_EMPTY_WITNESSES ? men : squares;
}

// The witnesses of the position before, where they are to be found afterwards.
static Squares carried_over(const Inquest *inquest, const Trace *trace, Squares before) {
    const Rules *rules = inquest->rules;
    Squares squares = BITSET_EMPTY;
    BITSET_EACH (square, before) {
        if (position_kind(rules, inquest->position, square) ==
            position_kind(rules, trace->after, square))
            bitset_add(&squares, square);
        else if (square == move_origin(&trace->move))
            squares = bitset_union(squares, bitset_of(move_target(&trace->move)));
    }
    return squares;
}

// The first rule cited decides what is drawn.
static void name_witnesses(Inquest *inquest, WhyRule *cited, const Expr *test,
                           const Question *question) {
    Why *why = inquest->why;
    Witnesses witnesses = reasons_witnesses(inquest->runner, test, question);
    const Position *position = question->position;
    Squares squares = witnesses.before;
    cited->after = question->trace && bitset_any(witnesses.after);
    if (cited->after) {
        position = question->trace->after;
        squares = bitset_union(witnesses.after, carried_over(inquest, question->trace, squares));
    }
    squares = telling(inquest, position, squares);
    if (bitset_any(squares))
        cited->involved = why_men(inquest, position, squares);
    if (cited != why->rules.items || why->verdict == WHY_LEGAL)
        return;
    position_copy(inquest->rules, why->position, position);
    why->after = cited->after;
    if (bitset_any(squares))
        why->marked = squares;
}

void why_cite_end(Inquest *inquest, const End *end, const Position *position) {
    const Setting *ends = setting_get(inquest->rules->spec->root, "ends");
    Span condition = span_of(setting_get(setting_get(ends, end->label.name), "when"));
    Question question = {.position = position, .us = (Side)position->actor, .label = &end->label};
    name_witnesses(inquest, why_cite(inquest, ROLE_ENDS, &end->label, condition), end->when,
                   &question);
}

Review why_review(Inquest *inquest, const Move *move) {
    Review review;
    reasons_review(inquest->runner, inquest->position, move, inquest->session->spare, &review);
    return review;
}

static Question about(const Inquest *inquest, const Trace *trace, const Label *label) {
    return (Question){
        .position = inquest->position, .us = inquest->turn, .trace = trace, .label = label};
}

Value why_ask(Inquest *inquest, const Expr *expr, const Trace *trace, const Label *label) {
    Question question = about(inquest, trace, label);
    return reference_ask(inquest->runner, expr, &question);
}

static const Expr *test_of(const Inquest *inquest, int rule) {
    return inquest->rules->sets.items[0]->bodies[rule].test;
}

static int64_t judge(Inquest *inquest, const Trace *trace, int rule) {
    const Label *label = &inquest->rules->rules.items[rule].label;
    return why_ask(inquest, test_of(inquest, rule), trace, label).number;
}

static int next_rule(const Inquest *inquest, RuleKind kind, int from) {
    return rule_set_next(inquest->rules, inquest->rules->sets.items[0], kind, from);
}

static void cite_with_witnesses(Inquest *inquest, WhyRole role, const Trace *trace, int index) {
    const Rule *rule = &inquest->rules->rules.items[index];
    Question question = about(inquest, trace, &rule->label);
    name_witnesses(inquest, why_cite_rule(inquest, role, rule), test_of(inquest, index), &question);
}

static Bitset exceptions_to(const Inquest *inquest, int forbid) {
    const Rules *rules = inquest->rules;
    return bitset_common(rules->rules.items[forbid].excused_by, rules->sets.items[0]->members);
}

// The first `allow` that holds, or -1.
static int excuse_for(Inquest *inquest, const Trace *trace, int forbid) {
    Bitset allows = exceptions_to(inquest, forbid);
    BITSET_EACH (allow, allows)
        if (judge(inquest, trace, allow))
            return allow;
    return -1;
}

void why_cite_excuses(Inquest *inquest, const Trace *trace) {
    const Rule *rules = inquest->rules->rules.items;
    for (int rule = next_rule(inquest, RULE_FORBID, 0); rule >= 0;
         rule = next_rule(inquest, RULE_FORBID, rule + 1)) {
        int allow = judge(inquest, trace, rule) ? excuse_for(inquest, trace, rule) : -1;
        if (allow < 0)
            continue;
        why_detail(inquest, "`%s` would refuse it, but `%s` makes an exception.",
                   rules[rule].label.name, rules[allow].label.name);
        cite_with_witnesses(inquest, ROLE_EXCUSES, trace, allow);
    }
}

// Returns the exceptions to the rules that it cites.
static Bitset cite_forbids(Inquest *inquest, const Trace *trace) {
    Bitset exceptions = BITSET_EMPTY;
    for (int rule = next_rule(inquest, RULE_FORBID, 0); rule >= 0;
         rule = next_rule(inquest, RULE_FORBID, rule + 1)) {
        if (!judge(inquest, trace, rule) || excuse_for(inquest, trace, rule) >= 0)
            continue;
        if (inquest->why->rules.count == 0)
            why_conclude(inquest, WHY_FORBIDDEN, "%s",
                         inquest->rules->rules.items[rule].label.says);
        cite_with_witnesses(inquest, ROLE_REFUSES, trace, rule);
        exceptions = bitset_union(exceptions, exceptions_to(inquest, rule));
    }
    return exceptions;
}

// All legal moves rank alike, so any one of them will do to compare with. Returns -1 for none.
static int outranking_rule(Inquest *inquest, const Move *move) {
    int count = 0;
    const Move *legal = match_moves(inquest->session->match, &count);
    for (int rule = next_rule(inquest, RULE_PREFER, 0); rule >= 0 && count > 0;
         rule = next_rule(inquest, RULE_PREFER, rule + 1)) {
        Review review = why_review(inquest, legal);
        int64_t best = judge(inquest, &review.trace, rule);
        review = why_review(inquest, move);
        int64_t figure = judge(inquest, &review.trace, rule);
        if (figure != best)
            return figure < best ? rule : -1;
    }
    return -1;
}

static void cite_preference(Inquest *inquest, const Move *move) {
    Why *why = inquest->why;
    int index = outranking_rule(inquest, move);
    if (index < 0)
        return;
    const Rule *rule = &inquest->rules->rules.items[index];
    why_cite_rule(inquest, ROLE_REFUSES, rule);
    why_add_legal(inquest, NULL, NULL);
    why_detail(inquest, "It is outranked by %s.", why_list_moves(inquest, &why->moves, " and "));
    if (why->rules.count > 1)
        return;
    why_conclude(inquest, WHY_OUTRANKED, "%s", rule->label.says);
    int count = 0;
    const Move *legal = match_moves(inquest->session->match, &count);
    Squares squares = BITSET_EMPTY;
    for (int i = 0; i < count && i < WHY_MOST_MOVES; i++) {
        squares = bitset_union(squares, bitset_of(move_origin(&legal[i])));
        squares = bitset_union(squares, why_review(inquest, &legal[i]).trace.taken);
    }
    why->marked = squares;
    if (bitset_any(squares))
        why->rules.items[0].involved = why_men(inquest, inquest->position, squares);
}

void why_refused(Inquest *inquest, const Move *move) {
    Review review = why_review(inquest, move);
    const Rule *lacking = review.trace.lacking;
    bool unable = lacking && lacking->kind == RULE_UNABLE;
    inquest->why->marked = bitset_union(bitset_of(move_origin(move)), bitset_of(move_target(move)));
    if (review.unmet && !unable) {
        why_unmet(inquest, &review);
        return;
    }
    if (unable) {
        why_conclude(inquest, WHY_UNABLE, "%s", lacking->label.says);
        cite_with_witnesses(inquest, ROLE_REFUSES, &review.trace,
                            (int)(lacking - inquest->rules->rules.items));
    } else if (lacking) {
        why_conclude(inquest, WHY_NOT_OFFERED,
                     "`%s` needs a man from a pool that does not hold him.", lacking->label.name);
        why_cite_rule(inquest, ROLE_REFUSES, lacking);
    }
    if (review.unmet)
        return;
    Bitset exceptions = cite_forbids(inquest, &review.trace);
    cite_preference(inquest, move);
    BITSET_EACH (allow, exceptions)
        why_cite_rule(inquest, ROLE_UNUSED_EXCEPTION, &inquest->rules->rules.items[allow]);
}
