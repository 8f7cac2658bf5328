// A plain gait's tracks: its walk through every possible crowd at once.
#include "lang/walker.h"

typedef struct TrackVisitor {
    bool (*visit)(void *context, const Track *track);
    void *context;
} TrackVisitor;

// A route that has already crossed its target has settled whether a man stands there.
static bool end_track(Walker *walker, const Route *route, const Trail *trail, int square) {
    const TrackVisitor *visitor = walker->context;
    unsigned onto = walker_last_leg(route)->onto;
    Track track = {
        .target = square,
        .empty = walker_without_ends(walker, trail->empty, square),
        .full = walker_without_ends(walker, trail->full, square),
        .moves = onto & ONTO_EMPTY && !bitset_has(trail->full, square),
        .takes = onto & ONTO_PREY && !bitset_has(trail->empty, square),
    };
    if (square == walker->origin || !(track.moves || track.takes))
        return true;
    return visitor->visit(visitor->context, &track);
}

bool gait_is_even(const Gait *gait) {
    for (int i = 0; i < gait->routes.count; i++) {
        const Route *route = &gait->routes.items[i];
        unsigned turns = route->legs[0].turns[BEND_RIGHT];
        unsigned behind = turns >> HEADINGS / 2;
        if (route->leg_count > 1 || turns != (behind << HEADINGS / 2 | behind))
            return false;
    }
    return true;
}

bool gait_tracks(const Gait *gait, const Terrain *terrain, int origin,
                 bool (*visit)(void *context, const Track *track), void *context) {
    TrackVisitor visitor = {visit, context};
    Walker walker = {.gait = gait,
                     .terrain = terrain,
                     .origin = origin,
                     .arrive = end_track,
                     .context = &visitor};
    return walker_start(&walker);
}
