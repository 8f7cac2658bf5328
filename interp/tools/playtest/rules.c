// The rules that a playtest counts, and which of them it expects to fire.
#include "load/lookup.h"
#include "tools/playtest/parts.h"

int entry_count(const Rules *rules) {
    const Secrets *secrets = rules->secrets;
    return rules->rules.count +
           (secrets ? secrets->calls.count + secrets->mistakes.count + secrets->rules.count : 0);
}

const Duty *entry_duty(const Rules *rules, int entry) {
    const Secrets *secrets = rules->secrets;
    int index = entry - rules->rules.count;
    if (index < 0)
        return NULL;
    if (index < secrets->calls.count)
        return &secrets->calls.items[index];
    index -= secrets->calls.count;
    return index < secrets->mistakes.count ? &secrets->mistakes.items[index]
                                           : &secrets->rules.items[index - secrets->mistakes.count];
}

const Label *entry_label(const Rules *rules, int entry) {
    const Duty *duty = entry_duty(rules, entry);
    return duty ? &duty->label : &rules->rules.items[entry].label;
}

const char *entry_sort(const Rules *rules, int entry) {
    static const char *const sorts[] = {
        [RULE_ACTION] = "action",     [RULE_UNABLE] = "unable", [RULE_MOVES_AS] = "moves-as",
        [RULE_MAY_TAKE] = "may-take", [RULE_DO] = "do",         [RULE_FORBID] = "forbid",
        [RULE_ALLOW] = "allow",       [RULE_PREFER] = "prefer", [RULE_IMPOSSIBLE] = "impossible"};
    return entry < rules->rules.count ? sorts[rules->rules.items[entry].kind] : "secret";
}

bool entry_is_sampled(const Rules *rules, int entry) {
    if (entry >= rules->rules.count)
        return false;
    RuleKind kind = rules->rules.items[entry].kind;
    return kind != RULE_ACTION && kind != RULE_DO && kind != RULE_IMPOSSIBLE;
}

static bool asks_the_clock(const Expr *expr) {
    if (!expr)
        return false;
    for (int i = 0; i < MAX_OPERANDS; i++)
        if (asks_the_clock(expr->operands[i]))
            return true;
    return expr->op == OP_OUT_OF_TIME;
}

// Whether the game's own file declared it, or another that does not come with the program.
static bool is_designers(const Rules *rules, const Setting *setting) {
    if (!setting)
        return false;
    const SpecFile *file = setting->declared_in;
    return file == rules->spec->game || !file->location || !file->location->embedded;
}

// The referee's duties are left out: whether they arise says more of the players than of the game.
bool entry_is_expected(const Rules *rules, int entry) {
    if (entry >= rules->rules.count)
        return false;
    const Rule *rule = &rules->rules.items[entry];
    return rule->kind != RULE_IMPOSSIBLE && is_designers(rules, rule->setting) &&
           !asks_the_clock(rules->sets.items[0]->bodies[entry].test);
}

// An end that can only draw is a safeguard.
bool end_is_expected(const Rules *rules, const End *end) {
    bool only_draws = end->winner->op == OP_CONSTANT && end->winner->number == NOBODY;
    const Setting *setting = setting_get(setting_get(rules->spec->root, "ends"), end->label.name);
    return !only_draws && !end->secret && is_designers(rules, setting) &&
           !asks_the_clock(end->when);
}
