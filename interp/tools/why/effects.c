// What a legal move does, told from the difference between two positions.
#include "notation/fen.h"
#include "tools/why/parts.h"

#include <string.h>

typedef struct Change {
    Inquest *inquest;
    const Position *before, *after;
    const Trace *trace;
    Squares gone, come;         // men not yet accounted for
    int came_from[MAX_SQUARES]; // for each man of `after`; NO_SQUARE for a new one
} Change;

static bool same_man(const Change *change, int from, int to) {
    const Rules *rules = change->inquest->rules;
    return position_kind(rules, change->before, from) == position_kind(rules, change->after, to) &&
           position_owner(rules, change->before, from) == position_owner(rules, change->after, to);
}

static void compare_boards(Change *change) {
    const Rules *rules = change->inquest->rules;
    Squares changed = change->trace->taken;
    BITSET_EACH (square, rules->board.squares) {
        if (!same_man(change, square, square))
            bitset_add(&changed, square);
        change->came_from[square] = bitset_has(changed, square) ? NO_SQUARE : square;
    }
    change->gone = bitset_common(changed, position_occupied(rules, change->before));
    change->come = bitset_common(changed, position_occupied(rules, change->after));
    change->inquest->why->marked = changed;
}

// Where a man who left his square now stands, or NO_SQUARE.
static int destination(const Change *change, int from) {
    const Move *move = &change->trace->move;
    int target = from == move_origin(move) ? move_target(move) : NO_SQUARE;
    if (bitset_meets(change->come, bitset_of(target)) && same_man(change, from, target))
        return target;
    if (bitset_has(change->trace->taken, from))
        return NO_SQUARE;
    BITSET_EACH (square, change->come)
        if (same_man(change, from, square))
            return square;
    if (bitset_meets(change->come, bitset_of(target)))
        return target;
    return bitset_has(change->come, from) ? from : NO_SQUARE;
}

static const char *with_article(Inquest *inquest, const char *name) {
    return WHY_TEXT(inquest, "%s %s", strchr("aeiou", name[0]) ? "an" : "a", name);
}

static void tell_fate(Change *change, int from) {
    Inquest *inquest = change->inquest;
    const Move *move = &change->trace->move;
    const char *man = why_man(inquest, change->before, from);
    int to = destination(change, from);
    bitset_remove(&change->gone, from);
    if (to == NO_SQUARE && from == move_origin(move) && move->action == ORDINARY) {
        why_detail(inquest, "%s moves to %s and leaves the board.", man,
                   why_square(inquest, move_target(move)));
        return;
    }
    if (to == NO_SQUARE) {
        why_detail(inquest, "%s is %s.", man,
                   bitset_has(change->trace->taken, from) ? "taken" : "removed");
        return;
    }
    bitset_remove(&change->come, to);
    change->came_from[to] = from;
    const char *now = with_article(inquest, why_kind_on(inquest, change->after, to));
    if (same_man(change, from, to))
        why_detail(inquest, "%s moves to %s.", man, why_square(inquest, to));
    else if (from == to)
        why_detail(inquest, "%s becomes %s.", man, now);
    else
        why_detail(inquest, "%s moves to %s and becomes %s.", man, why_square(inquest, to), now);
}

static void tell_men(Change *change) {
    Inquest *inquest = change->inquest;
    compare_boards(change);
    if (bitset_meets(change->gone, bitset_of(move_origin(&change->trace->move))))
        tell_fate(change, move_origin(&change->trace->move));
    Squares others = change->gone;
    BITSET_EACH (square, others)
        tell_fate(change, square);
    BITSET_EACH (square, change->come)
        why_detail(inquest, "%s is placed on %s.",
                   with_article(inquest, why_kind_on(inquest, change->after, square)),
                   why_square(inquest, square));
}

static void tell_pools(const Change *change) {
    Inquest *inquest = change->inquest;
    const Rules *rules = inquest->rules;
    for (int pool = 0; pool < 2 * rules->pools.count; pool++) {
        for (int kind = 0; kind < rules->kinds.count; kind++) {
            int was = position_pool_count(rules, change->before, pool, kind);
            int now = position_pool_count(rules, change->after, pool, kind);
            const char *name = rules->kinds.items[kind].label.name;
            int count = now > was ? now - was : was - now;
            if (count > 0)
                why_detail(inquest, "%s's %s %s %s.", drawing_side_name((Side)(pool % 2)),
                           rules->pools.items[pool / 2].label.name, now > was ? "gains" : "loses",
                           count == 1 ? with_article(inquest, name)
                                      : WHY_TEXT(inquest, "%d men of the kind %s", count, name));
        }
    }
}

static int value_for_man(const Rules *rules, const State *state, const Position *position,
                         int square) {
    int value = 0;
    for (int bit = 0; square != NO_SQUARE && bit < state->cell_count; bit++)
        if (bitset_has(position_cell(rules, position, state->cell + bit).squares, square))
            value |= 1 << bit;
    return value;
}

static void tell_state_of_men(const Change *change, const State *state) {
    Inquest *inquest = change->inquest;
    Squares men = position_occupied(inquest->rules, change->after);
    BITSET_EACH (square, men) {
        int was = value_for_man(inquest->rules, state, change->before, change->came_from[square]);
        int now = value_for_man(inquest->rules, state, change->after, square);
        if (was == now)
            continue;
        const char *man = why_man(inquest, change->after, square);
        if (state->cell_count == 1)
            why_detail(inquest, "%s is %s `%s`.", man, now ? "now" : "no longer",
                       state->label.name);
        else
            why_detail(inquest, "`%s` of %s goes from %d to %d.", state->label.name, man, was, now);
    }
}

static const char *state_text(Inquest *inquest, const State *state, const Position *position,
                              Side side) {
    Value value = position_cell(inquest->rules, position, state->cell + (int)side);
    if (state->type == TYPE_TRUTH)
        return value.number ? "true" : "false";
    if (state->type == TYPE_SQUARES || state->type == TYPE_KINDS) {
        Bitset members =
            state->type == TYPE_KINDS ? (Bitset){{(uint64_t)value.number}} : value.squares;
        return bitset_any(members) ? why_members(inquest, state->type, members, " and ")
                                   : "nothing";
    }
    Text text = {0};
    fen_write_state(inquest->rules, state, position, side, &text);
    return why_keep(inquest, &text);
}

static void tell_state(const Change *change, const State *state, Side side) {
    Inquest *inquest = change->inquest;
    const char *was = state_text(inquest, state, change->before, side);
    const char *now = state_text(inquest, state, change->after, side);
    if (strcmp(was, now) == 0)
        return;
    const char *owner =
        state->scope == PER_SIDE ? WHY_TEXT(inquest, "%s's ", drawing_side_name(side)) : "";
    if (state->type == TYPE_LAYOUT)
        why_detail(inquest, "%s`%s` holds a new layout.", owner, state->label.name);
    else
        why_detail(inquest, "%s`%s` goes from %s to %s.", owner, state->label.name, was, now);
}

static void tell_states(const Change *change) {
    const Rules *rules = change->inquest->rules;
    for (int i = 0; i < rules->states.count; i++) {
        const State *state = &rules->states.items[i];
        if (state->secret)
            continue;
        if (state->scope == PER_MAN)
            tell_state_of_men(change, state);
        else
            tell_state(change, state, WHITE);
        if (state->scope == PER_SIDE)
            tell_state(change, state, BLACK);
    }
}

// Only the match knows of ends that look at earlier positions, so the move is played and undone.
static void try_in_match(Inquest *inquest, const Move *move) {
    Session *session = inquest->session;
    Why *why = inquest->why;
    int ply = match_plies(session->match);
    Text san = {0};
    inquest->failed |= !session_play(session, move) || !session_outcome(session, &why->outcome) ||
                       !session_spell_played(session, ply, &san);
    why->move = why_keep(inquest, &san);
    position_copy(inquest->rules, why->position, match_position(session->match));
    why->after = true;
    if (match_plies(session->match) > ply)
        match_undo(session->match);
}

void why_legal(Inquest *inquest, const Move *move) {
    Why *why = inquest->why;
    try_in_match(inquest, move);
    Review review = why_review(inquest, move);
    Change change = {.inquest = inquest,
                     .before = inquest->position,
                     .after = why->position,
                     .trace = &review.trace};
    tell_men(&change);
    why_conclude(inquest, WHY_LEGAL, "%s",
                 why->details.count > 0 ? why->details.items[0] : "No man moves.");
    if (why->details.count > 0)
        memmove((void *)why->details.items, (const void *)(why->details.items + 1),
                sizeof(const char *) * (size_t)--why->details.count);
    tell_pools(&change);
    tell_states(&change);
    bitset_add(&review.effective, move->action);
    BITSET_EACH (rule, review.effective)
        if (rule != ORDINARY)
            why_cite_rule(inquest, ROLE_APPLIES, &inquest->rules->rules.items[rule]);
    why_cite_excuses(inquest, &review.trace);
    if (why->outcome.end) {
        why_detail(inquest, "It ends the game: %s.", why_result(inquest, why->outcome));
        why_cite_end(inquest, why->outcome.end, why->position);
    } else if (why->position->turn == inquest->turn) {
        why_detail(inquest, "%s moves again.", drawing_side_name(inquest->turn));
    }
}
