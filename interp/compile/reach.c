// Sorts a way's tracks by their shape into tables: leaps, slides, hops, and detours for the rest.
#include "compile/compiler.h"

#include "lang/gait.h"

#include <stdlib.h>

// Past these, walking is as quick as the tables, or they would fill the game's memory.
enum { MAX_TRACKS = 200000, MAX_DETOURS_FROM_SQUARE = 128, MAX_DETOURS_IN_GAME = 50000 };

typedef struct Sorter {
    Graph *graph;
    const Board *board;
    Reach *reach;
    int origin, tracks;
    bool all_bare, all_straight; // no path at all; the path is what lies between
    LIST(Detour) pending;        // from this origin
} Sorter;

static void enter(Sorter *sorter, Squares **table, int target) {
    if (!*table)
        *table =
            ARENA_ARRAY(sorter->graph->arena, Squares, sorter->board->files * sorter->board->ranks);
    bitset_add(&(*table)[sorter->origin], target);
}

static void enter_by_mode(Sorter *sorter, Squares **tables, const Detour *track) {
    for (Mode mode = 0; mode < MODE_COUNT; mode++)
        if (track->modes[mode])
            enter(sorter, &tables[mode], track->target);
}

static bool sort_track(void *context, const Track *found) {
    Sorter *sorter = context;
    Reach *reach = sorter->reach;
    Detour track = {found->empty, found->full, found->target, {found->moves, found->takes}};
    Squares path = bitset_union(track.empty, track.full);
    bool straight = bitset_equal(path, board_between(sorter->board, sorter->origin, track.target));
    sorter->all_bare &= !bitset_any(path);
    sorter->all_straight &= straight;
    for (Mode mode = 0; mode < MODE_COUNT; mode++)
        reach->modes[mode] |= track.modes[mode];
    bitset_add(&reach->span[sorter->origin], track.target);
    if (!bitset_any(path))
        enter_by_mode(sorter, reach->leaps, &track);
    else if (straight && !bitset_any(track.full))
        enter_by_mode(sorter, reach->slides, &track);
    else
        LIST_PUSH(sorter->graph->arena, sorter->pending, track);
    return ++sorter->tracks <= MAX_TRACKS;
}

static bool is_single_hop(const Sorter *sorter, const Detour *track) {
    return bitset_count(track->full) == 1 &&
           bitset_equal(bitset_union(track->empty, track->full),
                        board_between(sorter->board, sorter->origin, track->target));
}

// A target is a hop if a lone man on any of the squares between will do as the screen.
static void sort_pending(Sorter *sorter) {
    Squares screens[MODE_COUNT][MAX_SQUARES];
    for (int i = 0; i < sorter->pending.count; i++)
        for (Mode mode = 0; mode < MODE_COUNT; mode++)
            screens[mode][sorter->pending.items[i].target] = BITSET_EMPTY;
    for (int i = 0; i < sorter->pending.count; i++) {
        const Detour *track = &sorter->pending.items[i];
        for (Mode mode = 0; mode < MODE_COUNT; mode++)
            if (track->modes[mode] && is_single_hop(sorter, track))
                screens[mode][track->target] =
                    bitset_union(screens[mode][track->target], track->full);
    }
    for (int i = 0; i < sorter->pending.count; i++) {
        Detour track = sorter->pending.items[i];
        Squares between = board_between(sorter->board, sorter->origin, track.target);
        for (Mode mode = 0; mode < MODE_COUNT && is_single_hop(sorter, &track); mode++) {
            if (!track.modes[mode] || !bitset_equal(screens[mode][track.target], between))
                continue;
            enter(sorter, &sorter->reach->hops[mode], track.target);
            track.modes[mode] = false;
        }
        if (track.modes[MODE_MOVE] || track.modes[MODE_TAKE])
            LIST_PUSH(sorter->graph->arena, sorter->reach->detours, track);
    }
    sorter->pending.count = 0;
}

// A slider's first step is a leap too. With those moved over, it needs only the one table.
static void absorb_steps(const Board *board, Reach *reach, Mode mode) {
    if (!reach->leaps[mode] || !reach->slides[mode])
        return;
    BITSET_EACH (origin, board->squares)
        BITSET_EACH (target, reach->leaps[mode][origin])
            if (abs(board_file(board, origin) - board_file(board, target)) > 1 ||
                abs(board_rank(board, origin) - board_rank(board, target)) > 1)
                return;
    BITSET_EACH (origin, board->squares)
        reach->slides[mode][origin] =
            bitset_union(reach->slides[mode][origin], reach->leaps[mode][origin]);
    reach->leaps[mode] = NULL;
}

// Returns false if the tracks from this origin are too many to list.
static bool sort_origin(Sorter *sorter, const Gait *gait, const Terrain *terrain) {
    int before = sorter->reach->detours.count;
    if (!gait_tracks(gait, terrain, sorter->origin, sort_track, sorter))
        return false;
    if (sorter->pending.count)
        sort_pending(sorter);
    int added = sorter->reach->detours.count - before;
    sorter->graph->detours += added;
    return !added ||
           (added <= MAX_DETOURS_FROM_SQUARE && sorter->graph->detours <= MAX_DETOURS_IN_GAME);
}

static Squares fixed_squares(Graph *graph, Side side, const Expr *expr) {
    Env env = specialise_env(graph, side, NOBODY);
    return (expr && !(expr->reads & READS_POSITION) ? specialise(&env, expr, NULL) : graph->board)
        ->region;
}

static void build_reach(Graph *graph, const Gait *gait, const Terrain *terrain, Squares origins,
                        Reach *reach) {
    const Board *board = terrain->board;
    reach->plain = true;
    int squares = board->files * board->ranks;
    reach->span = ARENA_ARRAY(graph->arena, Squares, squares);
    reach->first_detour = ARENA_ARRAY(graph->arena, int, squares + 1);
    Sorter sorter = {
        .graph = graph, .board = board, .reach = reach, .all_bare = true, .all_straight = true};
    for (; sorter.origin < squares; sorter.origin++) {
        if (bitset_has(origins, sorter.origin) && !sort_origin(&sorter, gait, terrain)) {
            *reach = (Reach){.plain = false}; // too many to list, so it is walked in play
            return;
        }
        reach->first_detour[sorter.origin + 1] = reach->detours.count;
    }
    graph_spend(graph, sorter.tracks);
    for (Mode mode = 0; mode < MODE_COUNT; mode++)
        absorb_steps(board, reach, mode);
    reach->trailing = sorter.all_bare       ? TRAIL_NONE
                      : sorter.all_straight ? TRAIL_BETWEEN
                                            : TRAIL_WALKED;
}

void reach_build(Graph *graph, int index) {
    const Way *way = &graph->rules->ways.items[index];
    graph->label = &graph->rules->kinds.items[way->kind].label;
    if (!gait_is_plain(way->gait))
        return;
    Reach *reaches = &graph->plan->reaches[reach_index(index, WHITE)];
    Terrain terrains[2];
    Squares origins[2];
    for (Side side = WHITE; side <= BLACK; side++) {
        terrains[side] =
            (Terrain){&graph->rules->board, side, fixed_squares(graph, side, way->within)};
        origins[side] = fixed_squares(graph, side, way->from);
    }
    build_reach(graph, way->gait, &terrains[WHITE], origins[WHITE], &reaches[WHITE]);
    if (gait_is_even(way->gait) && bitset_equal(origins[WHITE], origins[BLACK]) &&
        bitset_equal(terrains[WHITE].within, terrains[BLACK].within))
        reaches[BLACK] = reaches[WHITE];
    else
        build_reach(graph, way->gait, &terrains[BLACK], origins[BLACK], &reaches[BLACK]);
}
