#include "tools/import/dialect.h"

#include <ctype.h>
#include <string.h>

// Directions are bits, clockwise from the first at or to the right of straight ahead. A straight or
// diagonal leap has the even ones only.
enum { DIRECTIONS = 8, EVEN = 0x55, ALL = 0xFF, ENDLESS = 99 };
enum { STRAIGHT_AHEAD = 0x01, FORWARD_HALF = 0xC3 };
enum { QUIET, CAPTURE, FIRST, USES };
enum { STRAIGHT, DIAGONAL, OBLIQUE = 2, TWO_STRAIGHT, CAMEL = 6, LEAPS = 9 };
typedef enum Manner { SLIDE, LEAP, LAME, HOP, GRASSHOP, MANNERS } Manner;

static const struct Leap {
    char letter, rider;
    int along, across;
    bool may_be_lame;
} leaps[LEAPS] = {{'W', 'R', 1, 0, false}, {'F', 'B', 1, 1, false}, {'N', 'N', 2, 1, true},
                  {'D', 0, 2, 0, true},    {'A', 0, 2, 2, true},    {'H', 0, 3, 0, false},
                  {'C', 0, 3, 1, false},   {'Z', 0, 3, 2, true},    {'G', 0, 3, 3, false}};

// For each use, manner, leap and direction: how far it goes, or 0.
typedef struct Gaits {
    int range[USES][MANNERS][LEAPS][DIRECTIONS];
    bool has_idle_moves;
} Gaits;

typedef struct Clause {
    bool quiet, capture, first, lame, hops, grasshops, rides;
    int range;
    const char *directions; // pairs of letters, each after a space
} Clause;

static bool is_oblique(int leap) {
    return leaps[leap].across && leaps[leap].across != leaps[leap].along;
}

static bool names_direction(const Clause *clause, int direction, bool splits) {
    static const char *const names[DIRECTIONS] = {"ff vv rf rv fh rh hr", "rr ss fr fs fh rh hl",
                                                  "rr ss br bs bh rh hr", "bb vv rb rv bh rh hl",
                                                  "bb vv lb lv bh lh hr", "ll ss bl bs bh lh hl",
                                                  "ll ss fl fs fh lh hr", "ff vv lf lv fh lh hl"};
    for (const char *at = clause->directions; *at; at += 3) {
        char pair[] = {at[1], at[2], 0}, one[] = {at[1], at[1], 0}, other[] = {at[2], at[2], 0};
        if (splits ? strstr(names[direction], one) || strstr(names[direction], other)
                   : strstr(names[direction], pair) != NULL)
            return true;
    }
    return !*clause->directions;
}

// Where an oblique leap's direction falls for another leap.
static int fold_direction(int leap, int direction) {
    if (is_oblique(leap))
        return direction;
    return (leaps[leap].across ? direction : direction + 1) % DIRECTIONS & ~1;
}

static const char *fault_of(const Clause *clause, Manner manner, int leap) {
    if (clause->hops && (leap > DIAGONAL || !clause->rides))
        return "the engine lets only `R`, `B` and `Q` hop";
    if (manner == SLIDE && !leaps[leap].rider)
        return "the engine lets only `W`, `F` and `N` ride";
    if (manner == LAME && !leaps[leap].may_be_lame && leap != CAMEL)
        return "the engine lets only `N`, `A`, `Z` and `D` be lame";
    return NULL;
}

static const char *add_leap(Gaits *gaits, const Clause *clause, int leap, bool alone) {
    Manner manner = clause->rides ? SLIDE : clause->lame ? LAME : LEAP;
    int range = !clause->rides ? 1 : clause->range ? clause->range : ENDLESS;
    if (clause->hops) {
        manner = clause->range == 1 ? GRASSHOP : HOP;
        range = clause->range > 1 ? clause->range : ENDLESS;
    }
    const char *reason = fault_of(clause, manner, leap);
    if (reason)
        return reason;
    bool both = !clause->quiet && !clause->capture;
    bool uses[USES] = {(both || clause->quiet) && !clause->first,
                       (both || clause->capture) && !clause->first,
                       (both || clause->quiet) && clause->first};
    bool idle = manner == LAME && leap == CAMEL;
    gaits->has_idle_moves |= idle || (clause->first && !uses[FIRST]);
    // In each direction, a later leap replaces an earlier one, and so does a later hop.
    static const Manner rivals[MANNERS] = {SLIDE, LAME, LEAP, GRASSHOP, HOP};
    for (int i = 0; i < USES * DIRECTIONS; i++) {
        int use = i / DIRECTIONS, direction = fold_direction(leap, i % DIRECTIONS);
        if (uses[use] &&
            names_direction(clause, i % DIRECTIONS, alone && leaps[leap].across == 0)) {
            gaits->range[use][rivals[manner]][leap][direction] = 0;
            gaits->range[use][manner][leap][direction] = idle ? 0 : range;
        }
    }
    return NULL;
}

// `at` is moved to the atom's last character.
static const char *read_atom(Gaits *gaits, Clause *clause, const char **at) {
    char letter = (char)(**at == 'L' ? 'C' : **at == 'J' ? 'Z' : **at), next = (*at)[1];
    clause->rides = strchr("RBQ", letter) || next == **at || isdigit((unsigned char)next);
    if (isdigit((unsigned char)next))
        clause->range = next - '0';
    *at += next == **at || isdigit((unsigned char)next);
    bool compound = letter == 'K' || letter == 'Q';
    const char *reason = NULL;
    for (int leap = 0; leap < LEAPS && !reason; leap++)
        if (compound ? leap <= DIAGONAL
                     : leaps[leap].letter == letter || leaps[leap].rider == letter)
            reason = add_leap(gaits, clause, leap, !compound);
    return reason;
}

static void read_direction(Arena *arena, Clause *clause, const char **at) {
    char one = **at, other = (*at)[1];
    bool pairs = other && (one == other || (strchr("fbvh", one) && strchr("rlsh", other)) ||
                           (strchr("rlsh", one) && strchr("fbvh", other)));
    clause->directions =
        arena_printf(arena, "%s %c%c", clause->directions, one, pairs ? other : one);
    *at += pairs;
}

static const char *read_string(Arena *arena, const char *betza, Gaits *gaits) {
    Clause clause = {.directions = ""};
    for (const char *at = betza; *at; at++) {
        if (strchr("WFDNAHLCJZGKRBQ", *at)) {
            const char *reason = read_atom(gaits, &clause, &at);
            if (reason)
                return reason;
            clause = (Clause){.directions = ""};
        } else if (strchr("fbvrlsh", *at)) {
            read_direction(arena, &clause, &at);
        } else if (strchr("mcpgnie ", *at)) {
            clause.quiet |= *at == 'm';
            clause.capture |= *at == 'c';
            clause.hops |= *at == 'p' || *at == 'g';
            clause.range = *at == 'g' ? 1 : clause.range;
            clause.lame |= *at == 'n';
            clause.first |= *at == 'i';
        } else {
            return arena_printf(arena, "the engine's Betza notation stops short of `%s`", at);
        }
    }
    return NULL;
}

// The engine keeps one set of squares for all of a piece's rides, and one set of manners for the
// files, the ranks, the diagonals and the oblique lines. So each manner spreads to its neighbours.
static bool is_shared(const int (*ranges)[DIRECTIONS], int leap, int direction, int step) {
    for (int i = 0; i < DIRECTIONS; i += step)
        if (ranges[leap][(direction + i) % DIRECTIONS])
            return true;
    return false;
}

static int larger(int a, int b) {
    return a > b ? a : b;
}

static const char *spread_line(const Gaits *written, Gaits *gaits, int use, int leap, int way) {
    const int(*from)[LEAPS][DIRECTIONS] = written->range[use];
    int(*to)[LEAPS][DIRECTIONS] = gaits->range[use];
    int step = leap == STRAIGHT ? DIRECTIONS / 2 : 1, two = leap + TWO_STRAIGHT;
    int reach =
        larger(from[SLIDE][leap][way], larger(from[HOP][leap][way], from[GRASSHOP][leap][way]));
    bool slides = is_shared(from[SLIDE], leap, way, step);
    bool hops = is_shared(from[HOP], leap, way, step);
    bool grasshops = is_shared(from[GRASSHOP], leap, way, step);
    if (leap == OBLIQUE) {
        to[SLIDE][leap][way] = larger(reach, slides && from[LAME][leap][way]);
        return NULL;
    }
    if (((hops || grasshops) && reach < 2 && from[LAME][two][way]) ||
        (grasshops && reach > 1 && reach < ENDLESS))
        return "the engine mixes its hops with its other moves in a way that Rookery does not "
               "follow";
    to[SLIDE][leap][way] = slides ? reach : 0;
    to[HOP][leap][way] = hops && reach > 1 ? reach : 0;
    to[GRASSHOP][leap][way] = grasshops && !hops && reach > 1 ? reach : 0;
    if (reach > 1 && is_shared(from[LAME], two, way, 1))
        to[LAME][two][way] = !slides && !from[LEAP][two][way];
    return NULL;
}

// A ride of one step is a leap, and a longer one includes it.
static void tidy_line(Gaits *gaits, int use, int leap, int way) {
    int *slide = &gaits->range[use][SLIDE][leap][way], *step = &gaits->range[use][LEAP][leap][way];
    if (*slide)
        gaits->range[use][LAME][leap][way] = 0;
    *step = *slide ? *slide == 1 : *step;
    *slide = *slide == 1 ? 0 : *slide;
}

static const char *spread(Gaits *gaits) {
    Gaits written = *gaits;
    for (int i = 0; i < USES * (OBLIQUE + 1) * DIRECTIONS; i++) {
        int way = i % DIRECTIONS, leap = i / DIRECTIONS % (OBLIQUE + 1);
        int use = i / DIRECTIONS / (OBLIQUE + 1);
        const char *reason = spread_line(&written, gaits, use, leap, way);
        if (reason)
            return reason;
        tidy_line(gaits, use, leap, way);
    }
    return NULL;
}

typedef struct Prefix {
    const char *letters;
    int directions;
} Prefix;

// Widest first; each ends with a NULL.
static const Prefix *prefixes_of(int leap) {
    static const Prefix straight[] = {{"", EVEN},   {"fs", 0x45}, {"bs", 0x54}, {"lv", 0x51},
                                      {"rv", 0x15}, {"v", 0x11},  {"s", 0x44},  {"f", 0x01},
                                      {"r", 0x04},  {"b", 0x10},  {"l", 0x40},  {0}};
    static const Prefix diagonal[] = {{"", EVEN},   {"f", 0x41},  {"b", 0x14},  {"r", 0x05},
                                      {"l", 0x50},  {"fr", 0x01}, {"br", 0x04}, {"bl", 0x10},
                                      {"fl", 0x40}, {0}};
    static const Prefix oblique[] = {
        {"", ALL},    {"fh", 0xC3}, {"bh", 0x3C}, {"rh", 0x0F}, {"lh", 0xF0}, {"hr", 0x55},
        {"hl", 0xAA}, {"v", 0x99},  {"s", 0x66},  {"f", 0x81},  {"b", 0x18},  {"fs", 0x42},
        {"bs", 0x24}, {"r", 0x06},  {"l", 0x60},  {"rf", 0x01}, {"fr", 0x02}, {"br", 0x04},
        {"rb", 0x08}, {"lb", 0x10}, {"bl", 0x20}, {"fl", 0x40}, {"lf", 0x80}, {0}};
    return is_oblique(leap) ? oblique : leaps[leap].across ? diagonal : straight;
}

typedef struct Group {
    const char *mode; // "", "m" or "c"
    int use, other;   // its moves are those of `use` that `other` has too, or that it lacks
    bool shared;
    Manner manner;
    int range;
} Group;

static int directions_of(const Gaits *gaits, const Group *group, int leap) {
    int directions = 0;
    for (int way = 0; way < DIRECTIONS; way++)
        if (gaits->range[group->use][group->manner][leap][way] == group->range &&
            (gaits->range[group->other][group->manner][leap][way] == group->range) == group->shared)
            directions |= 1 << way;
    return directions;
}

static const char *spell_atom(Arena *arena, const Group *group, int leap, bool compound) {
    static const char *const manners[MANNERS] = {"", "", "n", "p", "g"};
    bool rides = group->manner != LEAP && group->manner != LAME;
    int letter = rides ? leaps[leap].rider : leaps[leap].letter;
    const char *range = !rides                   ? ""
                        : group->range < ENDLESS ? arena_printf(arena, "%d", group->range)
                        : leap == OBLIQUE        ? "N"
                                                 : "";
    return arena_printf(arena, "%s%s%c%s", group->mode, manners[group->manner],
                        compound ? "KQ"[rides] : letter, range);
}

static const char *spell_group(Arena *arena, const Gaits *gaits, const Group *group) {
    bool compound = directions_of(gaits, group, STRAIGHT) == EVEN &&
                    directions_of(gaits, group, DIAGONAL) == EVEN;
    const char *text = compound ? spell_atom(arena, group, STRAIGHT, true) : "";
    for (int leap = compound ? OBLIQUE : STRAIGHT; leap < LEAPS; leap++) {
        int left = directions_of(gaits, group, leap);
        for (const Prefix *prefix = prefixes_of(leap); left && prefix->letters; prefix++) {
            if ((left & prefix->directions) != prefix->directions)
                continue;
            left &= ~prefix->directions;
            text = arena_printf(arena, "%s%s%s", text, prefix->letters,
                                spell_atom(arena, group, leap, false));
        }
    }
    return text;
}

static const char *spell_use(Arena *arena, const Gaits *gaits, Group group) {
    static const int ranges[] = {ENDLESS, 9, 8, 7, 6, 5, 4, 3, 2, 1};
    const char *text = "";
    for (int i = 0; i < MANNERS * COUNT_OF(ranges); i++) {
        group.manner = (Manner)(i / COUNT_OF(ranges));
        group.range = ranges[i % COUNT_OF(ranges)];
        const char *more = spell_group(arena, gaits, &group);
        text = *more ? arena_printf(arena, "%s%s", text, more) : text;
    }
    return text;
}

// The directions in which a leap is used so, in any manner.
static int directions_used(const Gaits *gaits, int use, int leap) {
    int directions = 0;
    for (int i = 0; i < MANNERS * DIRECTIONS; i++)
        if (gaits->range[use][i / DIRECTIONS][leap][i % DIRECTIONS])
            directions |= 1 << i % DIRECTIONS;
    return directions;
}

static const char *spell_steps(Arena *arena, const Gaits *gaits) {
    Gaits *steps = ARENA_NEW(arena, Gaits);
    for (int leap = 0; leap < LEAPS; leap++)
        for (int way = 0; way < DIRECTIONS; way++)
            steps->range[QUIET][LEAP][leap][way] = directions_used(gaits, QUIET, leap) >> way & 1;
    return spell_use(arena, steps,
                     (Group){.mode = "", .use = QUIET, .other = QUIET, .shared = true});
}

static bool only_advances(const Gaits *gaits) {
    for (int leap = 0; leap < LEAPS; leap++) {
        int forward = leaps[leap].across ? FORWARD_HALF : STRAIGHT_AHEAD;
        if ((directions_used(gaits, QUIET, leap) | directions_used(gaits, FIRST, leap)) & ~forward)
            return false;
    }
    return true;
}

const char *dialect_translate(Arena *arena, const char *betza, Translation *translation) {
    Gaits *gaits = ARENA_NEW(arena, Gaits);
    *translation = (Translation){.moves = "", .first_moves = "", .steps = ""};
    const char *reason = read_string(arena, betza, gaits);
    reason = reason ? reason : spread(gaits);
    if (reason)
        return reason;
    Group both = {.mode = "", .use = QUIET, .other = CAPTURE, .shared = true};
    Group quiet = {.mode = "m", .use = QUIET, .other = CAPTURE};
    Group captures = {.mode = "c", .use = CAPTURE, .other = QUIET};
    Group first = {.mode = "m", .use = FIRST, .other = FIRST, .shared = true};
    translation->moves =
        arena_printf(arena, "%s%s%s", spell_use(arena, gaits, both), spell_use(arena, gaits, quiet),
                     spell_use(arena, gaits, captures));
    translation->first_moves = spell_use(arena, gaits, first);
    translation->advances = only_advances(gaits);
    translation->has_idle_moves = gaits->has_idle_moves;
    translation->steps = spell_steps(arena, gaits);
    return NULL;
}
