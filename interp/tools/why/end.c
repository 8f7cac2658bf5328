// How a game stands, and why a side has no legal move.
#include "notation/lexicon.h"
#include "tools/why/parts.h"

const char *why_result(Inquest *inquest, Outcome outcome) {
    const char *name = outcome.end->label.name;
    if (outcome.winner == NOBODY)
        return WHY_TEXT(inquest, "drawn by `%s` (%s)", name, outcome_score(outcome));
    return WHY_TEXT(inquest, "%s wins by `%s` (%s)", drawing_side_name(outcome.winner), name,
                    outcome_score(outcome));
}

static void note_legal(void *any, const Move *move, const Rule *refused_by) {
    (void)move;
    *(bool *)any |= !refused_by;
}

static WhyRule *refuser_of_tries(Inquest *inquest, const Rule *rule) {
    Why *why = inquest->why;
    for (int i = 0; i < why->rules.count; i++)
        if (why->rules.items[i].label == &rule->label)
            return &why->rules.items[i];
    return why_cite_rule(inquest, ROLE_REFUSES_TRIES, rule);
}

// A move with a kind that was never on offer is not worth calling a try.
static bool is_try(Inquest *inquest, const Entry *entry) {
    RuleKind kind = entry->refused_by->kind;
    return (kind != RULE_ACTION && kind != RULE_DO) || entry->unfinished ||
           !why_review(inquest, &entry->move).unmet;
}

static void explain_tries(Inquest *inquest) {
    Lexicon refused;
    bool sound = lexicon_of_refused(&refused, inquest->runner, inquest->position);
    if (!sound)
        lexicon_report(&refused, inquest->session->diagnostics);
    inquest->failed |= !sound;
    int tries = 0;
    for (int i = 0; sound && i < refused.count; i++) {
        const Entry *entry = &refused.entries[i];
        if (!is_try(inquest, entry))
            continue;
        tries++;
        why_add_move(inquest, &refuser_of_tries(inquest, entry->refused_by)->tries,
                     lexicon_uci(&refused, entry));
    }
    lexicon_free(&refused);
    const char *side = drawing_side_name(inquest->turn);
    if (tries == 0)
        why_detail(inquest, "%s has no legal move: no man has anywhere to go.", side);
    else if (tries == 1)
        why_detail(inquest, "%s has no legal move: the only try is refused.", side);
    else
        why_detail(inquest, "%s has no legal move: all %d tries are refused.", side, tries);
}

void why_standing(Inquest *inquest) {
    Outcome outcome = inquest->why->outcome;
    const char *side = drawing_side_name(inquest->turn);
    int count = 0;
    match_moves(inquest->session->match, &count);
    if (outcome.end) {
        why_conclude(inquest, WHY_ENDED, "The game is over: %s.", why_result(inquest, outcome));
        why_cite_end(inquest, outcome.end, inquest->position);
    } else if (count == 0) {
        why_conclude(inquest, WHY_GOES_ON, "No end holds, although %s cannot move.", side);
    } else {
        why_conclude(inquest, WHY_GOES_ON,
                     "The game goes on: %s is to move, and has %d legal move%s.", side, count,
                     count == 1 ? "" : "s");
    }
    if (outcome.end && count > 0)
        why_detail(inquest, "This end is advisory, so moves may still be played.");
    bool could_move = count > 0;
    if (!could_move)
        reference_candidates(inquest->runner, inquest->position, note_legal, &could_move);
    if (!could_move)
        explain_tries(inquest);
}
