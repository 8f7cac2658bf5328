// Checks the expressions of actions and rules, once for each set of them that is ever in force.
// Look-ahead ends because each `without` makes the set smaller: needing the same one is a cycle.
#include "lang/checker.h"
#include "lang/near_miss.h"

#include <string.h>

static Tier tier_of(RuleKind kind) {
    if (kind == RULE_UNABLE || kind == RULE_MOVES_AS)
        return TIER_POWERS;
    if (kind == RULE_MAY_TAKE)
        return TIER_PREY;
    return kind == RULE_IMPOSSIBLE ? TIER_COUNT : TIER_MOVES;
}

static int choice_index(const Rules *rules, const char *name) {
    int index = rules->choices.count - 1;
    while (index > 0 && strcmp(rules->choices.items[index].name, name) != 0)
        index--;
    return index;
}

static void check_choices(Context *context, const Entries *choices, RuleBody *body) {
    Checker *checker = context->checker;
    for (int i = 0; i < choices->count; i++) {
        const Setting *setting = choices->items[i];
        int index = choice_index(checker->rules, setting->name);
        ChoiceName *name = &checker->rules->choices.items[index];
        const Expr *among = check_setting(context, setting);
        Span span = setting->value->span;
        if (name->type == TYPE_NOTHING) {
            among = check_as_set(context, among, span);
            name->type = among->type;
        }
        Choice choice = {index, check_convert(context, among, name->type, span)};
        LIST_PUSH(checker->arena, body->choices, choice);
        context->unchosen &= ~(1U << index);
    }
}

static void check_steps(Context *context, const Rule *rule, RuleBody *body) {
    Entries choices = {0};
    if (setting_get(rule->setting, "choose"))
        check_gather(context->checker, setting_get(rule->setting, "choose"), &choices);
    for (int i = 0; i < choices.count; i++)
        context->unchosen |= 1U << choice_index(context->checker->rules, choices.items[i]->name);
    bool action = rule->kind == RULE_ACTION;
    context->sight = action ? SIGHT_POSITION : SIGHT_MOVE;
    body->test = check_key(context, rule->setting, "when", TYPE_TRUTH);
    context->sight = action ? SIGHT_ACTION : SIGHT_MOVE;
    check_choices(context, &choices, body);
    context->may_roll = true;
    body->effects = check_key(context, rule->setting, "do", TYPE_EFFECT);
}

// A `prefer` keeps the moves with the highest number; a truth counts as one or zero.
static const Expr *check_preference(const Context *context, const Setting *setting) {
    const Expr *test = check_setting(context, setting);
    Span span = setting->value->span;
    if (test->type == TYPE_NUMBER)
        return test;
    return NODE(context, OP_IF, TYPE_NUMBER, span, check_convert(context, test, TYPE_TRUTH, span),
                check_constant(context, TYPE_NUMBER, 1, span),
                check_constant(context, TYPE_NUMBER, 0, span));
}

static void check_body(Checker *checker, RuleSet *set, int index) {
    static const struct {
        Sight sight;
        Type type;
    } tests[] = {
        [RULE_UNABLE] = {SIGHT_POWER, TYPE_TRUTH},        [RULE_MOVES_AS] = {SIGHT_MAN, TYPE_KINDS},
        [RULE_MAY_TAKE] = {SIGHT_POSITION, TYPE_SQUARES}, [RULE_FORBID] = {SIGHT_MOVE, TYPE_TRUTH},
        [RULE_ALLOW] = {SIGHT_MOVE, TYPE_TRUTH},          [RULE_PREFER] = {SIGHT_MOVE, TYPE_NUMBER},
        [RULE_IMPOSSIBLE] = {SIGHT_POSITION, TYPE_TRUTH},
    };
    const Rule *rule = &checker->rules->rules.items[index];
    RuleBody *body = &set->bodies[index];
    Context context = check_context(checker, tests[rule->kind].sight);
    context.in_force = set->members;
    const char *key = check_rule_key(rule->kind);
    if (rule->kind == RULE_ACTION || rule->kind == RULE_DO) {
        context.stage = index;
        check_steps(&context, rule, body);
    } else if (rule->kind == RULE_PREFER) {
        body->test = check_preference(&context, setting_get(rule->setting, key));
    } else {
        body->test = check_key(&context, rule->setting, key, tests[rule->kind].type);
    }
}

static void check_tier(Checker *checker, int index, Tier tier) {
    RuleSet *set = checker->rules->sets.items[index];
    SetProgress *progress = &checker->progress[index];
    BITSET_EACH (rule, set->members) {
        if (tier_of(checker->rules->rules.items[rule].kind) != tier)
            continue;
        progress->busy_with = tier == TIER_COUNT ? NULL : &checker->rules->rules.items[rule];
        check_body(checker, set, rule);
    }
    progress->busy_with = NULL;
    progress->tiers_done = (int)tier + 1;
    set->makes_moves = tier >= TIER_MOVES;
}

static int find_set(const Context *context, Span span) {
    Checker *checker = context->checker;
    Rules *rules = checker->rules;
    for (int i = 0; i < rules->sets.count; i++)
        if (bitset_equal(rules->sets.items[i]->members, context->in_force))
            return i;
    if (rules->sets.count == MAX_RULE_SETS) {
        check_error(context, "limit", span, "`without` may make %d different sets of rules.",
                    MAX_RULE_SETS);
        checker->exhausted = true;
        return -1;
    }
    RuleSet *set = ARENA_NEW(checker->arena, RuleSet);
    set->members = context->in_force;
    set->bodies = ARENA_ARRAY(checker->arena, RuleBody, rules->rules.count);
    LIST_PUSH(checker->arena, rules->sets, set);
    return rules->sets.count - 1;
}

// Reported where the rule's own line starts the chain, since that is where `without` belongs.
static void refuse_cycle(const Context *context, const Rule *rule, const Syntax *use) {
    Checker *checker = context->checker;
    Span span = use->word_span;
    const char *cycle = arena_printf(checker->arena, "%s needs %s", use->word, rule->label.name);
    for (const Trail *trail = context->trail; trail; trail = trail->outer) {
        if (!trail->used_at.source)
            continue;
        span = trail->used_at;
        cycle = arena_printf(checker->arena, "%s needs %s", trail->setting->name, cycle);
    }
    Diagnostic *error =
        check_error(context, "cycle", span, "The rule `%s` depends on itself: %s needs %s.",
                    rule->label.name, rule->label.name, cycle);
    report_hint(checker->diagnostics, error, "Ask the question without it: `(...) without %s`.",
                rule->label.name);
}

int check_rule_set(const Context *context, Tier tier, const Syntax *use) {
    Checker *checker = context->checker;
    int index = check_sight(context, SIGHT_POSITION, use) ? find_set(context, use->span) : -1;
    if (index < 0)
        return -1;
    SetProgress *progress = &checker->progress[index];
    if (progress->tiers_done <= (int)tier && progress->busy_with) {
        refuse_cycle(context, progress->busy_with, use);
        return -1;
    }
    while (progress->tiers_done <= (int)tier)
        check_tier(checker, index, (Tier)progress->tiers_done);
    return index;
}

static bool leave_out_module(Context *context, const char *name) {
    const Spec *spec = context->checker->spec;
    const Rules *rules = context->checker->rules;
    for (int i = 0; i < spec->modules.count; i++) {
        if (strcmp(spec->modules.items[i]->name, name) != 0)
            continue;
        for (int rule = 0; rule < rules->rules.count; rule++)
            if (rules->rules.items[rule].setting->declared_in == spec->modules.items[i]->file)
                bitset_remove(&context->in_force, rule);
        return true;
    }
    return false;
}

bool check_leave_out(Context *context, const Syntax *name) {
    Checker *checker = context->checker;
    bool plain = name->kind == SYNTAX_NAME && !name->operands.count;
    const Symbol *symbol = plain ? check_symbol(checker, name->word) : NULL;
    bool is_rule = symbol && symbol->kind == SYMBOL_RULE;
    if (is_rule && symbol->index >= 0)
        bitset_remove(&context->in_force, symbol->index);
    if ((plain && leave_out_module(context, name->word)) || is_rule)
        return true;
    LIST(const char *) names = {0};
    for (int i = 0; i < checker->rules->rules.count; i++)
        LIST_PUSH(checker->arena, names, checker->rules->rules.items[i].label.name);
    Diagnostic *error = check_error(context, "unknown-name", name->span,
                                    "`without` needs the name of an action, a rule or a module.");
    report_suggestion(checker->diagnostics, error, name->word, names.items, names.count);
    near_miss_note(checker->spec, name->word, checker->diagnostics, error);
    return false;
}

void check_rule_bodies(Checker *checker) {
    Context context = check_context(checker, SIGHT_POSITION);
    check_rule_set(&context, TIER_COUNT, &(Syntax){.word = ""});
}
