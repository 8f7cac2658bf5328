#include "tools/warnings/census.h"

#include <string.h>

typedef struct Survey {
    Prospects found;
    bool spoils;
    const Rule *rule; // whose effects these are, or NULL
} Survey;

void census_add(const Rules *rules, const Position *position, Census *census) {
    for (Side side = WHITE; side <= NOBODY; side++)
        census->kinds[side] |=
            position_kinds_on(rules, position, position_men_of_side(rules, position, side));
    for (int pool = 0; pool < 2 * rules->pools.count; pool++)
        for (int kind = 0; kind < rules->kinds.count; kind++)
            if (position_pool_count(rules, position, pool, kind))
                census->pooled |= word_of(kind);
}

static void admit(const Rules *rules, Census *census, uint64_t kinds) {
    WORD_EACH (kind, kinds)
        for (Side side = WHITE; side <= NOBODY; side++)
            if (kind_suits_side(rules, kind, side))
                census->kinds[side] |= word_of(kind);
}

Census census_of_all(const Rules *rules) {
    Census census = {.pooled = rules_all_kinds(rules)};
    admit(rules, &census, census.pooled);
    return census;
}

static void make(Survey *survey, const Outlook *outlook, uint64_t kinds) {
    admit(outlook->estimator->rules, &survey->found.census, kinds);
    survey->found.made |= kinds;
}

// After an action, the men are no longer where a rule's expressions see them.
static void displace(Survey *survey, const Outlook *outlook, const Expr *effect) {
    const Rule *rule = survey->rule;
    if (rule == &outlook->estimator->rules->rules.items[ORDINARY])
        return;
    for (int i = 0; i < MAX_OPERANDS && effect->operands[i]; i += 2) {
        Estimate from = estimate(outlook, effect->operands[i]);
        if (bitset_any(from.may))
            survey->found.displaced |=
                rule && rule->kind == RULE_ACTION ? estimate_kinds_on(&from) : UINT64_MAX;
    }
}

static void follow(Survey *survey, const Outlook *outlook, const Expr *effect) {
    if (!effect || effect->type != TYPE_EFFECT)
        return;
    Outlook inner = *outlook;
    const uint64_t *kinds = outlook->census->kinds;
    if (effect->op == OP_LET || effect->op == OP_FOR) {
        inner = estimate_bind(outlook, effect);
    } else if (effect->op == OP_SEAT) {
        Bitset sides = estimate(outlook, effect->operands[0]).may;
        BITSET_EACH (side, sides) {
            inner.us = (Side)side;
            follow(survey, &inner, effect->operands[1]);
        }
        return;
    } else if (effect->op == OP_PLACE || effect->op == OP_CHANGE) {
        make(survey, outlook, estimate(outlook, effect->operands[1]).may.words[0]);
    } else if (effect->op == OP_GIVE && survey->spoils) {
        make(survey, outlook, kinds[WHITE] | kinds[BLACK]);
    } else if (effect->op == OP_PUT_IN) {
        Estimate added = estimate(outlook, effect->operands[0]);
        survey->found.census.pooled |= (survey->spoils ? added.may : added.must).words[0];
    } else if (effect->op == OP_MOVE) {
        displace(survey, outlook, effect);
    }
    for (int i = 0; i < MAX_OPERANDS; i++)
        follow(survey, &inner, effect->operands[i]);
}

// A name that the rule does not choose itself may have been chosen by any other.
static void follow_rule(Survey *survey, Outlook outlook, int index) {
    const Rules *rules = outlook.estimator->rules;
    const RuleBody *body = &rules->sets.items[0]->bodies[index];
    Estimate choices[MAX_CHOICES];
    for (int i = 0; i < rules->choices.count; i++)
        choices[i] = estimate_unknown(&outlook, rules->choices.items[i].type);
    outlook.choices = choices;
    for (int i = 0; i < body->choices.count; i++) {
        Estimate among = estimate(&outlook, body->choices.items[i].among);
        among.must = BITSET_EMPTY;
        choices[body->choices.items[i].name] = among;
    }
    survey->rule = &rules->rules.items[index];
    follow(survey, &outlook, body->effects);
    survey->rule = NULL;
}

static void follow_duties(Survey *survey, const Outlook *outlook, const Duties *duties) {
    for (int i = 0; i < duties->count; i++)
        follow(survey, outlook, duties->items[i].effects);
}

static void follow_all(Survey *survey, const Outlook *outlook) {
    const Rules *rules = outlook->estimator->rules;
    for (int i = 0; i < rules->rules.count; i++)
        follow_rule(survey, *outlook, i);
    follow(survey, outlook, rules->starts.effects);
    if (rules->secrets) {
        follow_duties(survey, outlook, &rules->secrets->calls);
        follow_duties(survey, outlook, &rules->secrets->mistakes);
        follow_duties(survey, outlook, &rules->secrets->rules);
    }
}

Prospects census_take(Estimator *estimator, bool spoils) {
    const Rules *rules = estimator->rules;
    Survey survey = {.spoils = spoils};
    Census *census = &survey.found.census;
    census_add(rules, estimator->setup, census);
    for (int kind = 0; kind < rules->kinds.count; kind++)
        for (Side side = WHITE; side <= BLACK; side++)
            if (bitset_any(rules->home[kind][side]))
                census->kinds[side] |= word_of(kind);
    Census before;
    do {
        before = *census;
        for (Side us = WHITE; us <= BLACK; us++)
            follow_all(&survey, &(Outlook){estimator, &before, .us = us, .turn = NOBODY});
    } while (memcmp(&before, census, sizeof before) != 0);
    return survey.found;
}
