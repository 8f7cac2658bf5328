// A game that cannot end or be won, and a side that lacks the piece by which it would lose.
#include "tools/drawing.h"
#include "tools/warnings/parts.h"

// Those who could win by an end, NOBODY for a draw. Clocks are left aside.
static Bitset winners(Review *review, const Census *census, const End *end) {
    Bitset sides = BITSET_EMPTY;
    for (Side actor = WHITE; actor <= BLACK; actor++) {
        for (Side turn = WHITE; turn <= BLACK; turn++) {
            Outlook outlook = {&review->estimator, census, actor, turn, .untimed = true};
            if (estimate(&outlook, end->when).most)
                sides = bitset_union(sides, estimate(&outlook, end->winner).may);
        }
    }
    return sides;
}

static bool can_lose_by(Review *review, const Census *census, const End *end, Side side) {
    return bitset_has(winners(review, census, end), (int)side_other(side));
}

// The file shows that the lack is meant by giving the side another way to lose: one that needs no
// such piece, or that is for this side alone.
static bool lack_is_meant(Review *review, Census census, Side side, int kind) {
    Census without = census;
    Side other = side_other(side);
    // With no men left it could win in no way, so then it is given all the other kinds.
    bool has_more = census.kinds[other] & ~word_of(kind);
    without.kinds[other] = (has_more ? census : review->all).kinds[other] & ~word_of(kind);
    for (int i = 0; i < review->rules->ends.count; i++) {
        const End *end = &review->rules->ends.items[i];
        if (can_lose_by(review, &without, end, side) ||
            (can_lose_by(review, &census, end, side) &&
             !can_lose_by(review, &review->all, end, other)))
            return true;
    }
    return false;
}

// An end by which the side could lose, if only it had that kind; or NULL.
static const End *end_that_needs(Review *review, Census census, Side side, int kind) {
    Census with = census;
    with.kinds[side] |= word_of(kind);
    for (int i = 0; i < review->rules->ends.count; i++) {
        const End *end = &review->rules->ends.items[i];
        if (!can_lose_by(review, &census, end, side) && can_lose_by(review, &with, end, side))
            return end;
    }
    return NULL;
}

static void warn_of_lack(Review *review, const Census *census, Side side) {
    const Rules *rules = review->rules;
    // With no men at all, any kind would do, so none is the one that the rules speak of.
    uint64_t lacking = census->kinds[side] ? review->all.kinds[side] & ~census->kinds[side] : 0;
    WORD_EACH (kind, lacking) {
        const End *end = end_that_needs(review, *census, side, kind);
        if (!end || lack_is_meant(review, *census, side, kind))
            continue;
        const Kind *piece = &rules->kinds.items[kind];
        const char *name = drawing_side_name(side);
        Diagnostic *warning =
            report_warning(review->diagnostics, "missing-piece", review_setup_line(review),
                           "%s has no `%s`, and without one cannot lose by `%s`.", name,
                           piece->label.name, end->label.name);
        report_note(review->diagnostics, warning, end->label.span, "%s", end->label.says);
        report_hint(
            review->diagnostics, warning,
            "Give %s one in `setup` (`%s`, in %s case), or add an end by which %s can lose.", name,
            piece->letter, side == WHITE ? "upper" : "lower", name);
        return;
    }
}

// A game whose ends are all draws is taken to be meant. One that names a winner in vain is not.
static void warn_of_draws_only(Review *review) {
    const Rules *rules = review->rules;
    for (const End *end = rules->ends.items; end < rules->ends.items + rules->ends.count; end++) {
        Outlook outlook = {&review->estimator, &review->all, .us = WHITE, .turn = NOBODY};
        if (estimate(&outlook, end->when).most ||
            bitset_only(estimate(&outlook, end->winner).may) == NOBODY)
            continue;
        // One of the designer's own is reported as always false.
        if (review_owns(review, spec_file_at(rules->spec, end->label.span)))
            return;
        Diagnostic *warning = report_warning(
            review->diagnostics, "no-winner", review_own_line(review, end->label.span),
            "Nobody can win this game: `%s` can never hold.", end->label.name);
        report_note(review->diagnostics, warning, end->label.span, "%s", end->label.says);
        report_hint(review->diagnostics, warning,
                    "If it speaks of a piece that you removed, name another in the definition that "
                    "it uses, or add an end with a `winner`.");
        return;
    }
}

bool warn_of_ends(Review *review) {
    const Rules *rules = review->rules;
    Census census = census_take(&review->estimator, false).census;
    warn_of_lack(review, &census, WHITE);
    warn_of_lack(review, &census, BLACK);
    Bitset sides = BITSET_EMPTY;
    for (int i = 0; i < rules->ends.count; i++)
        sides = bitset_union(sides, winners(review, &review->all, &rules->ends.items[i]));
    if (bitset_only(sides) == NOBODY)
        warn_of_draws_only(review);
    if (bitset_any(sides))
        return true;
    const Setting *ends = setting_get(rules->spec->root, "ends");
    Diagnostic *warning = report_warning(
        review->diagnostics, "no-end", review_own_line(review, ends ? ends->key->span : (Span){0}),
        "This game has no way to end: %s.",
        rules->ends.count ? "no move can make any of its `ends` hold" : "it has no `ends`");
    report_hint(review->diagnostics, warning,
                "Under `ends`, add one with `when` and `winner`, such as `when: no their men` and "
                "`winner: us`.");
    return false;
}
