// Explains a text that spells no move on offer: which man was meant, and what stops him.
#include "tools/why/parts.h"

#include <stdlib.h>

enum { MOST_MEN_TOLD = 3 };

static const char *man(Inquest *inquest, int square) {
    return why_man(inquest, inquest->position, square);
}

// A man on the target's file comes first, as a move written with no origin is most often his.
static int remoteness(const Board *board, int origin, int target) {
    return MAX_BOARD_SIDE * abs(board_file(board, origin) - board_file(board, target)) +
           abs(board_rank(board, origin) - board_rank(board, target));
}

// `men` is not empty.
static Obstacle least_obstacle(Inquest *inquest, Squares men, int target) {
    const Board *board = &inquest->rules->board;
    Obstacle best = {.origin = NO_SQUARE};
    BITSET_EACH (origin, men) {
        Obstacle next = why_find_obstacle(inquest, origin, target);
        if (best.origin == NO_SQUARE || next.cost < best.cost ||
            (next.cost == best.cost &&
             remoteness(board, origin, target) < remoteness(board, best.origin, target)))
            best = next;
    }
    return best;
}

static Squares men_meant(const Inquest *inquest, const Intent *intent, Side side) {
    const Rules *rules = inquest->rules;
    Squares men = BITSET_EMPTY;
    for (int kind = 0; kind < rules->kinds.count; kind++) {
        Squares of_kind = position_men_of_kinds(rules, inquest->position, word_of(kind));
        men = bitset_union(men, bitset_common(of_kind, intent->origins[kind]));
    }
    return bitset_common(men, position_men_of_side(rules, inquest->position, side));
}

static Squares tell_legal_targets(Inquest *inquest, int origin) {
    int count = 0;
    const Move *moves = match_moves(inquest->session->match, &count);
    Squares targets = BITSET_EMPTY;
    for (int i = 0; i < count; i++)
        if (move_origin(&moves[i]) == origin)
            targets = bitset_union(targets, bitset_of(move_target(&moves[i])));
    if (bitset_any(targets))
        why_detail(inquest, "%s can go to %s.", man(inquest, origin),
                   why_members(inquest, TYPE_SQUARES, targets, " or "));
    else
        why_detail(inquest, "%s has no legal move.", man(inquest, origin));
    return targets;
}

static void explain_out_of_reach(Inquest *inquest, const Obstacle *obstacle, Squares men) {
    const char *target = why_square(inquest, obstacle->target);
    if (obstacle->origin == obstacle->target)
        why_conclude(inquest, WHY_OUT_OF_REACH, "%s is there already.",
                     man(inquest, obstacle->origin));
    else if (bitset_count(men) == 1)
        why_conclude(inquest, WHY_OUT_OF_REACH, "%s has no way of moving that leads to %s.",
                     man(inquest, obstacle->origin), target);
    else
        why_conclude(inquest, WHY_OUT_OF_REACH, "No %s has a way of moving that leads to %s.",
                     why_kind_on(inquest, inquest->position, obstacle->origin), target);
    if (bitset_count(men) > MOST_MEN_TOLD)
        men = bitset_of(obstacle->origin);
    Squares marked = men;
    BITSET_EACH (origin, men)
        marked = bitset_union(marked, tell_legal_targets(inquest, origin));
    inquest->why->marked = marked;
}

// What follows the man's name.
static const char *predicament(Inquest *inquest, const Obstacle *obstacle) {
    const Position *position = inquest->position;
    const char *target = why_square(inquest, obstacle->target);
    const char *way =
        obstacle->way->name ? WHY_TEXT(inquest, "`%s`", obstacle->way->name) : "that way of moving";
    switch (obstacle->verdict) {
    case WHY_OWN_MAN:
        return WHY_TEXT(
            inquest, "cannot go to %s, where his own side's %s stands", target,
            inquest->rules->kinds.items[position_kind(inquest->rules, position, obstacle->target)]
                .label.name);
    case WHY_NOT_PREY:
        return WHY_TEXT(inquest, "cannot take %s, which belongs to neither side",
                        man(inquest, obstacle->target));
    case WHY_BLOCKED:
        return WHY_TEXT(inquest, "is blocked on the way to %s by %s", target,
                        why_men(inquest, position, obstacle->blockers));
    case WHY_NO_SCREEN:
        return WHY_TEXT(inquest, "needs a man to hop over on the way to %s", target);
    case WHY_MOVE_ONLY:
        return WHY_TEXT(inquest, "cannot take %s: he goes that way only to an empty square",
                        man(inquest, obstacle->target));
    case WHY_CAPTURE_ONLY:
        return WHY_TEXT(inquest, "goes that way only to capture, and %s is empty", target);
    case WHY_NOT_FROM_THERE:
        return WHY_TEXT(inquest, "would need %s to reach %s, and has it only %s", way, target,
                        obstacle->way->first_move ? "as his first move" : "from other squares");
    default:
        return WHY_TEXT(inquest, "cannot go to %s: %s is confined to a part of the board", target,
                        way);
    }
}

static Span span_of_way(const Obstacle *obstacle) {
    if (!obstacle->way)
        return (Span){0};
    const char *key = obstacle->verdict == WHY_CONFINED ? "within" : "from";
    bool by_zone = obstacle->verdict == WHY_CONFINED || obstacle->verdict == WHY_NOT_FROM_THERE;
    const Setting *zone = by_zone ? setting_get(obstacle->way->setting, key) : NULL;
    return zone ? zone->value->span : obstacle->way->span;
}

static void explain_obstacle(Inquest *inquest, const Obstacle *obstacle, Squares men) {
    const Rules *rules = inquest->rules;
    int kind = obstacle->way ? obstacle->way->kind
                             : position_kind(rules, inquest->position, obstacle->origin);
    why_cite(inquest, ROLE_PIECE, &rules->kinds.items[kind].label, span_of_way(obstacle));
    if (!obstacle->way) {
        explain_out_of_reach(inquest, obstacle, men);
        return;
    }
    why_conclude(inquest, obstacle->verdict, "%s %s.", man(inquest, obstacle->origin),
                 predicament(inquest, obstacle));
    Squares marked = obstacle->verdict == WHY_BLOCKED
                         ? bitset_union(obstacle->blockers, obstacle->screens)
                         : bitset_of(obstacle->target);
    inquest->why->marked = bitset_union(marked, bitset_of(obstacle->origin));
    if (obstacle->verdict == WHY_BLOCKED && bitset_any(obstacle->screens))
        why_detail(inquest, "He may hop over %s, but no more.",
                   why_men(inquest, inquest->position, obstacle->screens));
    tell_legal_targets(inquest, obstacle->origin);
}

static void explain_absence(Inquest *inquest, const Intent *intent) {
    const Rules *rules = inquest->rules;
    const char *side = drawing_side_name(inquest->turn);
    Squares origins = BITSET_EMPTY;
    Bitset kinds = BITSET_EMPTY;
    for (int kind = 0; kind < rules->kinds.count; kind++) {
        origins = bitset_union(origins, intent->origins[kind]);
        if (bitset_any(intent->origins[kind]))
            bitset_add(&kinds, kind);
    }
    int origin = bitset_only(origins);
    const char *names = why_members(inquest, TYPE_KINDS, kinds, " or ");
    inquest->why->marked = bitset_of(origin);
    if (origin == NO_SQUARE && bitset_equal(origins, rules->board.squares))
        why_conclude(inquest, WHY_NO_MAN, "%s has no %s on the board.", side, names);
    else if (origin == NO_SQUARE)
        why_conclude(inquest, WHY_NO_MAN, "%s has no %s on %s.", side, names,
                     why_members(inquest, TYPE_SQUARES, origins, " or "));
    else if (position_kind(rules, inquest->position, origin) == NO_KIND)
        why_conclude(inquest, WHY_NO_MAN, "%s has no man on %s.", side,
                     why_square(inquest, origin));
    else if (position_owner(rules, inquest->position, origin) != inquest->turn)
        why_conclude(inquest, WHY_NOT_OURS, "It is %s's turn, and %s is not %s's.", side,
                     man(inquest, origin), side);
    else
        why_conclude(inquest, WHY_NO_MAN, "%s is no %s.", man(inquest, origin), names);
}

static void mention_other_side(Inquest *inquest, const Intent *intent) {
    Squares men = men_meant(inquest, intent, side_other(inquest->turn));
    if (!bitset_any(men) || inquest->why->verdict == WHY_NOT_OURS)
        return;
    Obstacle obstacle = least_obstacle(inquest, men, intent->target);
    if (obstacle.verdict == WHY_LEGAL)
        why_detail(inquest, "%s has such a move, but it is %s's turn.",
                   man(inquest, obstacle.origin), drawing_side_name(inquest->turn));
}

typedef struct Step {
    int origin, target;
    bool offered;
    Move move; // the first on offer between those squares
} Step;

static bool makes_step(const void *context, const Move *move) {
    const Step *step = context;
    return move_origin(move) == step->origin && move_target(move) == step->target;
}

static void find_step(void *context, const Move *move, const Rule *refused_by) {
    Step *step = context;
    if (refused_by && !step->offered && makes_step(step, move)) {
        step->offered = true;
        step->move = *move;
    }
}

// The man can get there, so the fault lies in the spelling or with the action.
static void explain_possible_step(Inquest *inquest, const Obstacle *obstacle) {
    Why *why = inquest->why;
    Step step = {.origin = obstacle->origin, .target = obstacle->target};
    why->marked = bitset_union(bitset_of(step.origin), bitset_of(step.target));
    why_add_legal(inquest, makes_step, &step);
    if (why->moves.count > 0) {
        why_conclude(inquest, WHY_MISSPELT, "%s can go to %s, but the move is written %s.",
                     man(inquest, step.origin), why_square(inquest, step.target),
                     why_list_moves(inquest, &why->moves, " or "));
        return;
    }
    reference_candidates(inquest->runner, inquest->position, find_step, &step);
    if (step.offered)
        why_refused(inquest, &step.move);
    else
        why_unmet(inquest, &(Review){.unmet = &inquest->rules->rules.items[ORDINARY]});
}

// Whether a near miss is a better account of the text than the obstacle: it is the same ordinary
// move with a wrong choice, or an action that could take that man to that square.
static bool is_better_account(Inquest *inquest, const Review *miss, const Obstacle *obstacle) {
    if (obstacle->verdict == WHY_LEGAL)
        return miss->move.action == ORDINARY;
    if (obstacle->way || !miss->choice || miss->choice->name <= CHOICE_TARGET)
        return false;
    int value = miss->move.choices[miss->choice->name];
    bool is_made_up = inquest->rules->choices.items[miss->choice->name].type == TYPE_SQUARES &&
                      value >= 0 && !why_names_square(inquest, value);
    return !is_made_up || why_lacks_only_a_man(inquest, miss);
}

static bool find_near_miss(Inquest *inquest, const char *typed, Review *miss) {
    return why_read_near_miss(inquest, typed, miss) && miss->unmet;
}

static void explain_step(Inquest *inquest, const char *typed, const Intent *intent, Squares men) {
    Obstacle obstacle = least_obstacle(inquest, men, intent->target);
    bool reaches = obstacle.verdict == WHY_LEGAL;
    bool onto_empty = obstacle.verdict == WHY_CAPTURE_ONLY;
    Review miss;
    bool missed = (reaches || onto_empty || !obstacle.way) && find_near_miss(inquest, typed, &miss);
    if (missed && is_better_account(inquest, &miss, &obstacle)) {
        why_refused(inquest, &miss.move);
    } else if (reaches) {
        explain_possible_step(inquest, &obstacle);
    } else {
        explain_obstacle(inquest, &obstacle, men);
        mention_other_side(inquest, intent);
    }
    // A capture onto an empty square may have been meant as an action that is shut for now.
    if (missed && onto_empty && !miss.choice && miss.unmet->kind == RULE_ACTION)
        why_cite_part(inquest, miss.unmet, NULL);
}

bool why_unknown(Inquest *inquest, const char *typed) {
    Intent intent;
    why_read_intent(inquest, typed, &intent);
    if (intent.target == NO_SQUARE) {
        Review miss;
        bool missed = find_near_miss(inquest, typed, &miss);
        if (missed)
            why_refused(inquest, &miss.move);
        return missed;
    }
    Squares men = men_meant(inquest, &intent, inquest->turn);
    if (bitset_any(men)) {
        explain_step(inquest, typed, &intent, men);
    } else {
        explain_absence(inquest, &intent);
        mention_other_side(inquest, &intent);
    }
    return true;
}
