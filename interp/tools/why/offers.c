// Why an action, or one of a move's choices, is not on offer.
#include "tools/why/parts.h"

#include <string.h>

static void explain_kind(Inquest *inquest, const Review *review, const char *choice, int kind) {
    const Rules *rules = inquest->rules;
    const Expr *among = review->choice->among;
    const char *name = rules->kinds.items[kind].label.name;
    if (among->op == OP_POOL_KINDS) {
        int64_t pool =
            why_ask(inquest, among->operands[0], &review->trace, &review->unmet->label).number;
        why_conclude(inquest, WHY_NOT_OFFERED, "There is no %s in %s's %s.", name,
                     drawing_side_name((Side)(pool % 2)), rules->pools.items[pool / 2].label.name);
    } else {
        why_conclude(inquest, WHY_BAD_CHOICE, "`%s` does not offer the %s as its `%s`.",
                     review->unmet->label.name, name, choice);
    }
    if (bitset_any(review->among))
        why_detail(inquest, "The choice here is %s.",
                   why_members(inquest, TYPE_KINDS, review->among, " or "));
}

bool why_names_square(Inquest *inquest, int square) {
    return strstr(inquest->why->move, why_square(inquest, square)) != NULL;
}

static void explain_square(Inquest *inquest, const Review *review, const char *choice, int square) {
    const char *rule = review->unmet->label.name;
    const char *name = why_square(inquest, square);
    const char *offered = why_members(inquest, TYPE_SQUARES, review->among, " or ");
    if (!why_names_square(inquest, square)) {
        // The player never named the square, so it is the whole move that is not to be had.
        why_conclude(inquest, WHY_NOT_OFFERED, "`%s` has no `%s` for this move.", rule, choice);
        inquest->why->marked = bitset_of(move_origin(&review->move));
    } else {
        why_conclude(inquest, WHY_BAD_CHOICE, "`%s` does not offer %s as its `%s`.", rule, name,
                     choice);
        inquest->why->marked = bitset_of(square);
        if (square == move_target(&review->move) && review->choice->name != CHOICE_TARGET)
            why_detail(inquest, "The move itself ends there.");
        else if (position_kind(inquest->rules, inquest->position, square) != NO_KIND)
            why_detail(inquest, "The %s stands there.",
                       why_kind_on(inquest, inquest->position, square));
    }
    if (bitset_any(review->among) && bitset_count(review->among) <= WHY_MOST_MOVES)
        why_detail(inquest, "Here its `%s` can only be %s.", choice, offered);
}

bool why_lacks_only_a_man(Inquest *inquest, const Review *review) {
    const Rules *rules = inquest->rules;
    int square = review->move.choices[review->choice->name];
    Position *trial = arena_alloc(inquest->arena, (size_t)rules->shape.bytes);
    Inquest supposed = *inquest;
    supposed.position = trial;
    for (int kind = 0; kind < rules->kinds.count; kind++) {
        for (Side side = WHITE; side <= BLACK; side++) {
            position_copy(rules, trial, inquest->position);
            position_lift(rules, trial, square);
            position_put(rules, trial, square, kind, side);
            if (why_review(&supposed, &review->move).choice != review->choice)
                return true;
        }
    }
    return false;
}

void why_unmet(Inquest *inquest, const Review *review) {
    const Rule *rule = review->unmet;
    why_cite_part(inquest, rule, review->choice);
    if (!review->choice) {
        why_conclude(inquest, WHY_NOT_OFFERED,
                     rule->kind == RULE_ACTION ? "`%s` is not on offer in this position."
                                               : "`%s` does not apply to this move.",
                     rule->label.name);
        return;
    }
    const ChoiceName *choice = &inquest->rules->choices.items[review->choice->name];
    int value = review->move.choices[review->choice->name];
    if (value < 0)
        why_conclude(inquest, WHY_BAD_CHOICE,
                     "`%s` needs a choice of `%s`, and there is none to be had.", rule->label.name,
                     choice->name);
    else if (choice->type == TYPE_KINDS)
        explain_kind(inquest, review, choice->name, value);
    else
        explain_square(inquest, review, choice->name, value);
}
