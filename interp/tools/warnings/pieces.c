// Pieces that can never appear, or never move.
#include "compile/plan.h"
#include "tools/examples.h"
#include "tools/warnings/parts.h"

#include <string.h>

static const Setting *entry_of(const Rules *rules, int kind) {
    return setting_get(setting_get(rules->spec->root, "pieces"),
                       rules->kinds.items[kind].label.name);
}

static bool is_or_lists(const Yaml *value, const char *name) {
    for (int i = 0; i < value->items.count; i++)
        if (is_or_lists(value->items.items[i], name))
            return true;
    return value->kind == YAML_TEXT && strcmp(value->text, name) == 0;
}

// A piece may be there only to lend its ways.
static bool lends_ways(Review *review, const Census *census, int kind) {
    const Rules *rules = review->rules;
    for (int other = 0; other < rules->kinds.count; other++) {
        const Setting *like = setting_get(entry_of(rules, other), "like");
        if (like && is_or_lists(like->value, rules->kinds.items[kind].label.name))
            return true;
    }
    const RuleSet *set = rules->sets.items[0];
    for (int i = 0; i < rules->rules.count; i++) {
        for (Side us = WHITE; rules->rules.items[i].kind == RULE_MOVES_AS && us <= BLACK; us++) {
            Outlook outlook = {&review->estimator, census, .us = us, .turn = NOBODY};
            if (bitset_has(estimate(&outlook, set->bodies[i].test).may, kind))
                return true;
        }
    }
    return false;
}

static uint64_t kinds_in(const Census *census) {
    return census->kinds[WHITE] | census->kinds[BLACK] | census->kinds[NOBODY] | census->pooled;
}

// A game may be meant to start from a FEN, as its examples then show.
static Census census_of_examples(Session *session) {
    Census census = {0};
    Diagnostics *heard = session->diagnostics;
    Diagnostics unheard = {0};
    session->diagnostics = &unheard;
    for (int i = 0; i < examples_count(session->rules); i++) {
        examples_reach(session, i);
        census_add(session->rules, match_position_at(session->match, 0), &census);
        census_add(session->rules, match_position(session->match), &census);
    }
    session->diagnostics = heard;
    diagnostics_free(&unheard);
    return census;
}

// Where the designer asks for this very piece; nowhere if it only came with a parent or a set.
static Span asked_for_at(const Review *review, int kind) {
    const SpecFile *game = review->rules->spec->game;
    const Setting *entry = entry_of(review->rules, kind);
    const Setting *moves = setting_get(entry, "moves");
    const SpecFile *home = entry->declared_in;
    if (home == game || (moves && moves->file == game))
        return entry->key->span;
    const Yaml *pieces = document_get(home->root, "pieces");
    bool alone = home->module && pieces && pieces->items.count == 1;
    return alone && home->wanted_at.source == game->source ? home->wanted_at : (Span){0};
}

static void warn_never_appears(Review *review, const Census *census, int kind) {
    const Kind *piece = &review->rules->kinds.items[kind];
    Span span = asked_for_at(review, kind);
    if (!span.source || lends_ways(review, census, kind))
        return;
    Diagnostic *warning =
        report_warning(review->diagnostics, "never-appears", span,
                       "`%s` can never appear: it is not in the set-up, and no rule brings it in.",
                       piece->label.name);
    report_hint(review->diagnostics, warning,
                "Put its letter `%s` in `setup`, or let a rule place it or change a man into it.",
                piece->letter);
}

// Whatever men stand around. A way that has no tables is taken to lead somewhere.
static bool leads_anywhere(Review *review, int index, Side side, Squares origins) {
    const Way *way = &review->rules->ways.items[index];
    const Reach *reach = &review->session->game->plan->reaches[reach_index(index, side)];
    Outlook outlook = {&review->estimator, &review->all, .us = side, .turn = NOBODY,
                       .written = way->span};
    if (way->written_from)
        origins = bitset_common(origins, estimate(&outlook, way->written_from).may);
    BITSET_EACH (origin, origins)
        if (!reach->plain || (reach->span && bitset_any(reach->span[origin])))
            return true;
    return false;
}

static bool way_serves(Review *review, int way, bool from_home) {
    const Rules *rules = review->rules;
    for (Side side = WHITE; side <= BLACK; side++)
        if (leads_anywhere(review, way, side,
                           from_home ? rules->home[rules->ways.items[way].kind][side]
                                     : rules->board.squares))
            return true;
    return false;
}

static bool is_own_way(const Review *review, const Way *way) {
    const Setting *from = setting_get(way->setting, "from");
    const Setting *within = setting_get(way->setting, "within");
    return way->span.source == review->rules->spec->game->source ||
           (from && review_owns(review, from->file)) ||
           (within && review_owns(review, within->file));
}

static void warn_of_idle_ways(Review *review, int kind) {
    const Rules *rules = review->rules;
    for (int i = 0; i < rules->ways.count; i++) {
        const Way *way = &rules->ways.items[i];
        if (way->kind != kind || !way->setting || !way->name || way->first_move ||
            !is_own_way(review, way) || way_serves(review, i, false))
            continue;
        Diagnostic *warning = report_warning(
            review->diagnostics, "never-moves", review_own_line(review, way->setting->key->span),
            "The way `%s` can never be used: it leads nowhere from any square.", way->name);
        report_hint(review->diagnostics, warning,
                    "Check its `from` and `within`, and that its leaps fit the board.");
    }
}

static void warn_never_moves(Review *review, int kind, bool from_home) {
    const Rules *rules = review->rules;
    bool has_ways = false;
    bool moves = false;
    bool moves_elsewhere = false;
    for (int way = 0; way < rules->ways.count; way++) {
        if (rules->ways.items[way].kind != kind)
            continue;
        has_ways = true;
        moves = moves || way_serves(review, way, from_home);
        moves_elsewhere = moves_elsewhere || way_serves(review, way, false);
    }
    if (!has_ways || moves) {
        warn_of_idle_ways(review, kind);
        return;
    }
    const Label *label = &rules->kinds.items[kind].label;
    bool own = review_owns(review, entry_of(rules, kind)->file);
    Diagnostic *warning = report_warning(
        review->diagnostics, "never-moves", own ? label->span : review_setup_line(review),
        "`%s` can never move: its moves lead nowhere from %s.", label->name,
        moves_elsewhere ? "where it starts" : "any square of this board");
    report_hint(review->diagnostics, warning,
                "Check its directions, the length of its leaps, and any `from` or `within`. A "
                "piece that is meant to stand still has no `moves`.");
}

void warn_of_pieces(Review *review) {
    const Rules *rules = review->rules;
    Prospects prospects = census_take(&review->estimator, true);
    uint64_t present = kinds_in(&prospects.census);
    bool borrows = rule_set_next(rules, rules->sets.items[0], RULE_MOVES_AS, 0) >= 0;
    Census shown =
        present == rules_all_kinds(rules) ? (Census){0} : census_of_examples(review->session);
    for (int kind = 0; kind < rules->kinds.count; kind++) {
        uint64_t bit = word_of(kind);
        if (!((present | kinds_in(&shown)) & bit))
            warn_never_appears(review, &prospects.census, kind);
        else if (present & bit && !borrows && !(prospects.displaced & bit))
            warn_never_moves(review, kind, !((prospects.made | prospects.census.pooled) & bit));
    }
}
