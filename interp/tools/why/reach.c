// What keeps a man from a square: each of his ways is tried with one hindrance after another
// taken away, and the way that needs least help gives the reason.
#include "tools/why/parts.h"

enum {
    COST_MAN = 1, // for each that is in the way, or missing from it
    COST_MODE = 32,
    COST_FROM = 64,
    COST_CONFINES = 128,
    COST_NO_WAY = 1024,
};

typedef struct Traveller {
    Inquest *inquest;
    int origin;
    Side side;
    Trace probe;
    uint64_t kinds; // whose ways he has
    Crowd crowd;
} Traveller;

// The least hindered route to one square.
typedef struct Search {
    int target;
    bool takes;
    Squares occupied;
    bool found;
    Squares blockers, screens, missing;
} Search;

static Value ask(const Traveller *traveller, const Expr *expr, const Label *label) {
    Question question = {.position = traveller->inquest->position,
                         .us = traveller->side,
                         .trace = &traveller->probe,
                         .label = label};
    return reference_ask(traveller->inquest->runner, expr, &question);
}

static Traveller set_out(Inquest *inquest, int origin) {
    const Rules *rules = inquest->rules;
    const Position *position = inquest->position;
    const RuleSet *set = rules->sets.items[0];
    Side side = position_owner(rules, position, origin);
    Traveller traveller = {
        .inquest = inquest,
        .origin = origin,
        .side = side,
        .probe = {.move = move_blank(ORDINARY),
                  .mover = word_of(position_kind(rules, position, origin))},
        .crowd = {position_occupied(rules, position),
                  position_men_of_side(rules, position, side_other(side)),
                  position_men_of_side(rules, position, side)},
    };
    traveller.probe.move.choices[CHOICE_ORIGIN] = (int16_t)origin;
    if (rule_set_next(rules, set, RULE_MOVES_AS, 0) < 0)
        traveller.kinds = traveller.probe.mover;
    BITSET_EACH (index, set->members) {
        const Rule *rule = &rules->rules.items[index];
        if (rule->kind != RULE_MOVES_AS && rule->kind != RULE_MAY_TAKE)
            continue;
        Value value = ask(&traveller, set->bodies[index].test, &rule->label);
        if (rule->kind == RULE_MOVES_AS)
            traveller.kinds |= (uint64_t)value.number;
        else
            traveller.crowd.prey = bitset_union(
                traveller.crowd.prey, bitset_common(traveller.crowd.occupied, value.squares));
    }
    return traveller;
}

// The squares of a way's `from` or `within`.
static Squares zone(Traveller *traveller, const Way *way, const Expr *expr) {
    const Rules *rules = traveller->inquest->rules;
    traveller->probe.move.way = (uint8_t)(way - rules->ways.items);
    return expr ? ask(traveller, expr, &rules->kinds.items[way->kind].label).squares
                : rules->board.squares;
}

static int hindrances(const Search *search) {
    return bitset_count(search->blockers) + bitset_count(search->missing);
}

static void offer_route(Search *search, Squares empty, Squares full) {
    Search route = *search;
    route.found = true;
    route.blockers = bitset_common(empty, search->occupied);
    route.screens = bitset_common(full, search->occupied);
    route.missing = bitset_except(full, search->occupied);
    if (!search->found || hindrances(&route) < hindrances(search))
        *search = route;
}

static bool see_track(void *context, const Track *track) {
    Search *search = context;
    if (track->target == search->target && (search->takes ? track->takes : track->moves))
        offer_route(search, track->empty, track->full);
    return true;
}

static bool see_trip(void *context, const Trip *trip) {
    Search *search = context;
    if (trip->target == search->target)
        offer_route(search, trip->path, BITSET_EMPTY);
    return true;
}

static bool note_target(void *targets, const Trip *trip) {
    bitset_add(targets, trip->target);
    return true;
}

// A walk that is cut short only leaves routes unfound, so none of these is checked.
static Squares targets_among(const Way *way, const Terrain *terrain, const Crowd *crowd,
                             int origin) {
    Squares targets = BITSET_EMPTY;
    (void)gait_walk(way->gait, terrain, crowd, origin, note_target, &targets);
    return targets;
}

// As if the target held prey, or else were empty.
static Search search_way(const Traveller *traveller, const Way *way, const Terrain *terrain,
                         int target, bool takes) {
    Squares prey = takes ? bitset_of(target) : BITSET_EMPTY;
    Crowd crowd = traveller->crowd;
    crowd.occupied = bitset_union(bitset_except(crowd.occupied, bitset_of(target)), prey);
    crowd.prey = bitset_union(bitset_except(crowd.prey, bitset_of(target)), prey);
    bitset_remove(&crowd.friends, target);
    Search search = {.target = target, .takes = takes, .occupied = crowd.occupied};
    if (bitset_has(targets_among(way, terrain, &crowd, traveller->origin), target))
        search.found = true;
    else if (gait_is_plain(way->gait))
        (void)gait_tracks(way->gait, terrain, traveller->origin, see_track, &search);
    else
        (void)gait_walk(way->gait, terrain, &(Crowd){.occupied = prey, .prey = prey},
                        traveller->origin, see_trip, &search);
    return search;
}

// What is wrong with the target itself, for a route that takes or one that does not.
static WhyVerdict fault_of_target(const Traveller *traveller, int target, bool takes) {
    const Crowd *crowd = &traveller->crowd;
    if (!bitset_has(crowd->occupied, target))
        return takes ? WHY_CAPTURE_ONLY : WHY_LEGAL;
    if (bitset_has(crowd->prey, target))
        return takes ? WHY_LEGAL : WHY_MOVE_ONLY;
    return bitset_has(crowd->friends, target) ? WHY_OWN_MAN : WHY_NOT_PREY;
}

// A later hindrance here is the better reason.
static void hinder(Obstacle *obstacle, bool applies, WhyVerdict verdict, int cost) {
    if (!applies)
        return;
    obstacle->verdict = verdict;
    obstacle->cost += cost;
}

static void try_way(Traveller *traveller, const Way *way, bool confined, bool takes,
                    Obstacle *best) {
    const Board *board = &traveller->inquest->rules->board;
    Terrain terrain = {board, traveller->side, zone(traveller, way, confined ? way->within : NULL)};
    Search search = search_way(traveller, way, &terrain, best->target, takes);
    if (!search.found)
        return;
    Obstacle found = {WHY_LEGAL,     0, best->origin, best->target, way, search.blockers,
                      search.screens};
    WhyVerdict at_target = fault_of_target(traveller, best->target, takes);
    if (bitset_has(targets_among(way, &terrain, &traveller->crowd, best->origin), best->target))
        at_target = WHY_LEGAL;
    hinder(&found, bitset_any(search.missing), WHY_NO_SCREEN,
           COST_MAN * bitset_count(search.missing));
    hinder(&found, bitset_any(search.blockers), WHY_BLOCKED,
           COST_MAN * bitset_count(search.blockers));
    hinder(&found, at_target != WHY_LEGAL, at_target, COST_MODE);
    hinder(&found, !bitset_has(zone(traveller, way, way->from), best->origin), WHY_NOT_FROM_THERE,
           COST_FROM);
    hinder(&found, !confined, WHY_CONFINED, COST_CONFINES);
    if (found.cost < best->cost)
        *best = found;
}

Obstacle why_find_obstacle(Inquest *inquest, int origin, int target) {
    Traveller traveller = set_out(inquest, origin);
    Obstacle best = {
        .verdict = WHY_OUT_OF_REACH, .cost = COST_NO_WAY, .origin = origin, .target = target};
    for (int i = 0; i < inquest->rules->ways.count; i++) {
        const Way *way = &inquest->rules->ways.items[i];
        for (int takes = 0; takes < 2 && traveller.kinds & word_of(way->kind); takes++) {
            try_way(&traveller, way, true, takes, &best);
            if (way->within)
                try_way(&traveller, way, false, takes, &best);
        }
    }
    return best;
}
