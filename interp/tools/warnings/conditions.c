// Conditions that are always true or always false, or that are written as a list.
#include "tools/warnings/parts.h"

enum { MOST_CASES = 300 }; // numbers beyond this, either way, are taken together

typedef enum Truth { NEVER, ALWAYS, SOMETIMES, UNASKED } Truth;

static Truth both(Truth a, Truth b) {
    return a == UNASKED || a == b ? b : SOMETIMES;
}

static Truth truth_of(const Outlook *outlook, const Expr *test) {
    Estimate value = estimate(outlook, test);
    return value.least ? ALWAYS : value.most ? SOMETIMES : NEVER;
}

static Truth truth_given(Outlook outlook, const Expr *test, const Expr *part, Estimate value) {
    outlook.pinned = part;
    outlook.pinned_for = outlook.us;
    outlook.pin = &value;
    return truth_of(&outlook, test);
}

// For a part that is one square or kind, or none.
static Truth by_members(const Outlook *outlook, const Expr *test, const Expr *part) {
    Bitset members = estimate(outlook, part).may;
    Truth truth = truth_given(*outlook, test, part, (Estimate){0});
    BITSET_EACH (member, members)
        if (truth != SOMETIMES)
            truth = both(
                truth, truth_given(*outlook, test, part, estimate_set(outlook, bitset_of(member))));
    return truth;
}

static Truth by_numbers(const Outlook *outlook, const Expr *test, const Expr *part) {
    Estimate range = estimate(outlook, part);
    Truth truth = UNASKED;
    for (int64_t least = range.least; least <= range.most && truth != SOMETIMES; least++) {
        int64_t most = least < -MOST_CASES ? -MOST_CASES : least;
        most = least > MOST_CASES || most > range.most ? range.most : most;
        truth = both(truth, truth_given(*outlook, test, part, estimate_range(least, most)));
        least = most;
    }
    return truth == UNASKED ? SOMETIMES : truth;
}

// Tries each value of one part after another, which shows up parts that contradict each other.
static Truth by_cases(const Outlook *outlook, const Expr *test, const Expr *part) {
    if (outlook->estimator->steps_left < 0 || !(part->reads & (READS_POSITION | READS_MOVE)))
        return SOMETIMES;
    Truth truth = SOMETIMES;
    if (part->op == OP_MOVER || part->op == OP_CHOICE)
        truth = by_members(outlook, test, part);
    else if ((part->type == TYPE_TRUTH || part->type == TYPE_NUMBER) && expr_is_closed(part, 0))
        truth = by_numbers(outlook, test, part);
    for (int i = 0; truth == SOMETIMES && part->op < OP_AFTER && i < MAX_OPERANDS; i++)
        if (part->operands[i])
            truth = by_cases(outlook, test, part->operands[i]);
    return truth;
}

static Truth settle(Review *review, const Expr *test, Span written) {
    Truth truth = UNASKED;
    for (Side us = WHITE; us <= BLACK && truth != SOMETIMES; us++) {
        Outlook outlook = {&review->estimator, &review->all, .us = us, .turn = NOBODY,
                           .written = written};
        Truth plain = truth_of(&outlook, test);
        truth = both(truth, plain == SOMETIMES ? by_cases(&outlook, test, test) : plain);
    }
    return truth;
}

static void advise(Review *review, Diagnostic *warning, const Expr *test, Truth truth) {
    const Board *board = &review->rules->board;
    Diagnostics *all = review->diagnostics;
    if (test->op == OP_AND && truth == NEVER)
        report_hint(all, warning, "Its parts cannot all hold at once. Did you mean `or`?");
    else if (test->op == OP_OR && truth == ALWAYS)
        report_hint(all, warning, "One of its parts always holds. Did you mean `and`?");
    else
        report_hint(all, warning,
                    "Check its sides, squares and numbers: the board has %d files and %d ranks. "
                    "If this is meant, write `%s`.",
                    board->files, board->ranks, truth == ALWAYS ? "true" : "false");
}

// Blames the smallest parts that are settled. Returns whether there were any.
static bool check_part(Review *review, const Expr *test, const Setting *setting, const char *name,
                       bool whole) {
    Span written = setting->value->span;
    bool own = span_within(test->span, written);
    bool blamed = false;
    for (int i = 0; own && (test->op == OP_AND || test->op == OP_OR) && i < 2; i++)
        blamed |= check_part(review, test->operands[i], setting, name, false);
    Truth truth = blamed || !(own || whole) ? SOMETIMES : settle(review, test, written);
    if (truth == SOMETIMES)
        return blamed;
    Diagnostic *warning = report_warning(
        review->diagnostics, truth == ALWAYS ? "always-true" : "always-false",
        whole ? written : test->span, "%s `%s` of `%s` is %s true, whatever the position.",
        whole ? "The" : "This part of the", setting->name, name,
        truth == ALWAYS ? "always" : "never");
    advise(review, warning, test, truth);
    return true;
}

// To many people, a list of conditions means that all of them must hold.
static void check_list(Review *review, const Setting *setting) {
    if (setting->value->kind != YAML_LIST || setting->value->items.count < 2)
        return;
    report_hint(
        review->diagnostics,
        report_warning(review->diagnostics, "list-as-condition", setting->value->span,
                       "This `%s` holds when any one item of its list does.", setting->name),
        "Write the items as one condition: joined by `and` if all must hold, else by `or`.");
}

static void check(Review *review, const Setting *entry, const char *key, const Expr *test) {
    const Setting *setting = setting_get(entry, key);
    if (!setting || !test || !review_owns(review, setting->file))
        return;
    check_list(review, setting);
    // A `prefer` counts its condition as one or zero.
    if (test->op == OP_IF && test->type == TYPE_NUMBER)
        test = test->operands[0];
    if (test->type == TYPE_TRUTH)
        check_part(review, test, setting, entry->name, true);
}

void warn_of_conditions(Review *review) {
    static const char *const keys[] = {"when", "unable", "forbid", "allow", "prefer", "impossible"};
    const Rules *rules = review->rules;
    for (int i = 0; i < rules->rules.count; i++)
        for (int key = 0; key < COUNT_OF(keys); key++)
            check(review, rules->rules.items[i].setting, keys[key],
                  rules->sets.items[0]->bodies[i].test);
    const Setting *root = rules->spec->root;
    for (int i = 0; i < rules->ends.count; i++) {
        const End *end = &rules->ends.items[i];
        const Setting *ends =
            setting_get(end->secret ? setting_get(root, "secrets") : root, "ends");
        check(review, setting_get(ends, end->label.name), "when", end->when);
    }
    for (int i = 0; i < rules->notation.count; i++) {
        const NotationRule *entry = &rules->notation.items[i];
        check(review, setting_get(setting_get(root, "notation"), entry->label.name), "when",
              entry->when);
    }
}
