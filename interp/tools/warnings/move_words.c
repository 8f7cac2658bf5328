// `origin` and `target`, where they do not stand for what they seem to.
#include "lang/near_miss.h"
#include "tools/warnings/parts.h"

// Outside `after`, the man on `target` is the one who is taken, and mostly there is none.
static void check_attacker(Review *review, const Expr *expr) {
    if (!expr || (expr->op >= OP_AFTER && expr->op < OP_SEQUENCE))
        return;
    bool asks = expr->op == OP_ATTACKING || expr->op == OP_ATTACKED || expr->op == OP_REACHED;
    const Expr *men = asks ? expr->operands[expr->op != OP_ATTACKING] : NULL;
    const SpecFile *file = men ? spec_file_at(review->rules->spec, men->span) : NULL;
    if (file && men->op == OP_CHOICE && men->index == CHOICE_TARGET && review_owns(review, file))
        report_hint(review->diagnostics,
                    report_warning(review->diagnostics, "before-the-move", men->span,
                                   "This asks what the man on `target` attacks or reaches before "
                                   "the move, when the mover is not there yet."),
                    "For the man who moves, put the question inside `after(...)`. For the man who "
                    "is taken, write `taken`.");
    for (int i = 0; i < MAX_OPERANDS; i++)
        check_attacker(review, expr->operands[i]);
}

// `chosen` has a bit for each of the two that the action chooses.
static void check_chosen(Review *review, const Expr *expr, const Rule *action, unsigned chosen) {
    if (!expr || expr->op == OP_CAN || expr->op == OP_BEST)
        return;
    const Rules *rules = review->rules;
    if (expr->op == OP_CHOICE && expr->index <= CHOICE_TARGET && !(chosen >> expr->index & 1) &&
        span_within(expr->span, action->setting->value->span)) {
        const char *name = rules->choices.items[expr->index].name;
        report_hint(review->diagnostics,
                    report_warning(review->diagnostics, "never-chosen", expr->span,
                                   "`%s` is no square here, since `%s` does not choose one.", name,
                                   action->label.name),
                    "Under `choose`, add `%s:` and the squares to choose among.", name);
    }
    for (int i = 0; i < MAX_OPERANDS; i++)
        check_chosen(review, expr->operands[i], action, chosen);
}

static void check_action(Review *review, int index) {
    const Rule *rule = &review->rules->rules.items[index];
    const RuleBody *body = &review->rules->sets.items[0]->bodies[index];
    if (rule->kind != RULE_ACTION || index == ORDINARY || !review_owns(review, rule->setting->file))
        return;
    unsigned chosen = 0;
    const ChoiceName *names = review->rules->choices.items;
    // A misspelt choice has been warned of already.
    for (int i = 0; i < body->choices.count; i++)
        for (int name = CHOICE_ORIGIN; name <= CHOICE_TARGET; name++)
            if (body->choices.items[i].name == name ||
                near_miss_is_likely(names[body->choices.items[i].name].name, names[name].name))
                chosen |= 1U << name;
    for (int i = 0; i < body->choices.count; i++)
        check_chosen(review, body->choices.items[i].among, rule, chosen);
    check_chosen(review, body->effects, rule, chosen);
}

static void check_attackers(Review *review, int index) {
    RuleKind kind = review->rules->rules.items[index].kind;
    const RuleBody *body = &review->rules->sets.items[0]->bodies[index];
    // An action may choose any man as its `target`, and `unable` has no `after` to ask.
    if (kind == RULE_ACTION || kind == RULE_UNABLE)
        return;
    check_attacker(review, body->test);
    for (int i = 0; i < body->choices.count; i++)
        check_attacker(review, body->choices.items[i].among);
    check_attacker(review, body->effects);
}

void warn_of_move_words(Review *review) {
    for (int i = 0; i < review->rules->rules.count; i++) {
        check_action(review, i);
        check_attackers(review, i);
    }
}
