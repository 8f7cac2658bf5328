// Where a gait takes a man. Plain walking, square by square: the meaning that tables are held to.
#pragma once

#include "lang/betza.h"
#include "lang/board.h"

// Where a man walks. Black's routes are White's, turned half a circle.
typedef struct Terrain {
    const Board *board;
    Side side;
    // Every square that he stands, stops or must pass on lies here, the origin too. A route
    // marked `o` wraps between the outermost files of this set.
    Squares within;
} Terrain;

// Who stands where. The walker himself is lifted: his origin counts as empty.
typedef struct Crowd {
    Squares occupied;
    Squares prey;    // men that a capture may take
    Squares friends; // men that Betza's `d` may take
} Crowd;

enum { MAX_TRIP_STOPS = 32 };

// One way of making a move.
typedef struct Trip {
    int target;
    Squares taken; // the target too, if a man is taken there
    Squares path;  // squares before the target that he touched or had to find empty or occupied
    // For spelling a trip that takes men on its way: where its legs are written as ending, the
    // target last. A plain trip has the target alone.
    int stop_count;
    uint8_t stops[MAX_TRIP_STOPS];
} Trip;

// Visits every trip, in a fixed order; trips that agree in target and men taken may repeat. Stops
// and returns false if `visit` does, or if the walk is too long: it takes more than a million
// steps, or a chain has more than MAX_TRIP_STOPS links.
bool gait_walk(const Gait *gait, const Terrain *terrain, const Crowd *crowd, int origin,
               bool (*visit)(void *context, const Trip *trip), void *context);

// The squares of `among` on which he could take a man, were a man that he may take standing there.
// Never the origin. Returns false if the walk is too long.
bool gait_find_attacks(const Gait *gait, const Terrain *terrain, const Crowd *crowd, int origin,
                       Squares among, Squares *attacked);

// A plain gait takes only prey, only on its target, never ends on its origin, and cares only
// whether the squares on its way are occupied. So it can be listed ahead of time as tracks.
bool gait_is_plain(const Gait *gait);

// True only if both sides have the same tracks, because half a turn changes none of its routes.
bool gait_is_even(const Gait *gait);

// `target` can be reached when all of `empty` are empty and all of `full` are occupied. Neither
// holds the origin or the target, and together they are the trip's path.
typedef struct Track {
    int target;
    Squares empty, full;
    bool moves, takes; // onto an empty target; onto prey
} Track;

// Visits every track of a plain gait from one square. Stops and returns false if `visit` does.
bool gait_tracks(const Gait *gait, const Terrain *terrain, int origin,
                 bool (*visit)(void *context, const Track *track), void *context);
