#include "lang/gait.h"

#include "lang/walker.h"

typedef struct TripVisitor {
    bool (*visit)(void *context, const Trip *trip);
    void *context;
    int links; // routes so far that took a man, in a gait that chains
} TripVisitor;

bool gait_is_plain(const Gait *gait) {
    return gait->plain;
}

static bool offer(const Walker *walker, const Trail *trail, int target) {
    const TripVisitor *visitor = walker->context;
    Trip trip = {
        .target = target,
        .taken = trail->taken,
        .path = walker_without_ends(walker, bitset_union(trail->empty, trail->full), target),
        .stop_count = trail->stop_count,
    };
    for (int i = 0; i < trail->stop_count; i++)
        trip.stops[i] = trail->stops[i];
    return visitor->visit(visitor->context, &trip);
}

static bool extend_chain(Walker *walker, Trail *trail, int square) {
    TripVisitor *visitor = walker->context;
    int links = ++visitor->links;
    if (square != walker->origin)
        bitset_add(bitset_has(trail->taken, square) ? &trail->full : &trail->empty, square);
    if (!walker_resume(walker, trail, square))
        return false;
    bool unfinished = walker->gait->chain == CHAIN_MUST && visitor->links > links;
    return unfinished || offer(walker, trail, square);
}

static bool end_trip(Walker *walker, const Route *route, const Trail *so_far, int square) {
    const Leg *leg = walker_last_leg(route);
    bool chains = walker->gait->chain != CHAIN_NONE;
    bool continued = chains && so_far->stop_count > 0;
    bool takes = walker_may_take(walker, leg, so_far, square);
    bool open = square == walker->origin ? route->returns || continued
                                         : !bitset_has(walker->crowd->occupied, square);
    bool took = takes || so_far->took;
    if (!(takes || (open && leg->onto & ONTO_EMPTY)) || (continued && !took))
        return true;
    if (so_far->stop_count == MAX_TRIP_STOPS)
        return false;
    Trail trail = *so_far;
    trail.stops[trail.stop_count++] = (uint8_t)square;
    if (takes)
        bitset_add(&trail.taken, square);
    return chains && took ? extend_chain(walker, &trail, square) : offer(walker, &trail, square);
}

bool gait_walk(const Gait *gait, const Terrain *terrain, const Crowd *crowd, int origin,
               bool (*visit)(void *context, const Trip *trip), void *context) {
    TripVisitor visitor = {visit, context, 0};
    Walker walker = {.gait = gait,
                     .terrain = terrain,
                     .crowd = crowd,
                     .origin = origin,
                     .arrive = end_trip,
                     .context = &visitor};
    return walker_start(&walker);
}

static bool note_attack(Walker *walker, const Route *route, const Trail *trail, int square) {
    if (walker_last_leg(route)->onto & ONTO_PREY && bitset_has(walker->doubtful, square) &&
        !bitset_has(trail->empty, square) &&
        (trail->supposed == NO_SQUARE || trail->supposed == square))
        bitset_add(walker->context, square);
    return true;
}

typedef struct Victim {
    int square;
    bool taken;
} Victim;

static bool look_for_victim(void *context, const Trip *trip) {
    Victim *victim = context;
    victim->taken = bitset_has(trip->taken, victim->square);
    return !victim->taken;
}

// Stands a man on each square in turn, since taking him may open or close the rest of the way.
static bool attack_one_by_one(const Gait *gait, const Terrain *terrain, const Crowd *crowd,
                              int origin, Squares among, Squares *attacked) {
    BITSET_EACH (square, among) {
        Crowd supposed = *crowd;
        bitset_add(&supposed.occupied, square);
        bitset_add(&supposed.prey, square);
        bitset_remove(&supposed.friends, square);
        Victim victim = {square, false};
        if (gait_walk(gait, terrain, &supposed, origin, look_for_victim, &victim))
            continue;
        if (!victim.taken)
            return false;
        bitset_add(attacked, square);
    }
    return true;
}

bool gait_find_attacks(const Gait *gait, const Terrain *terrain, const Crowd *crowd, int origin,
                       Squares among, Squares *attacked) {
    *attacked = BITSET_EMPTY;
    among = bitset_common(among, bitset_common(terrain->within, terrain->board->squares));
    bitset_remove(&among, origin);
    if (!gait->plain)
        return attack_one_by_one(gait, terrain, crowd, origin, among, attacked);
    Walker walker = {.gait = gait,
                     .terrain = terrain,
                     .crowd = crowd,
                     .doubtful = among,
                     .origin = origin,
                     .arrive = note_attack,
                     .context = attacked};
    return walker_start(&walker);
}
