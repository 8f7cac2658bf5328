// Walks, attacks and tracks are held to one another on random boards and crowds.
#include "gaits.h"

#include "base/random.h"

static const char *const PLAIN[] = {
    "K",       "Q",      "NN",         "fmWfcFfmnD", "mRcpR",     "gQ",       "pNN",      "nN",
    "nDDnG",   "jDjN",   "jAA",        "pjDD",       "jjRjB2",    "oQ",       "onN",      "opB",
    "zB",      "zNN",    "qN",         "pqK",        "ozR",       "U",        "afsK",     "FyafsF",
    "WyafsW",  "mpafsW", "aK",         "gafQ",       "pasR",      "afsafzW",  "hrNlF",    "fpafabW",
    "pafabcK", "afabW",  "mpasmpascW", "oafsoW",     "pafabpcR2", "jafabcjD", "asasascW",
};

typedef struct Trial {
    Board board;
    Terrain terrain;
    Crowd crowd;
    int origin;
    uint64_t digest; // of every trip's target, path and capture, in any order
    Squares taken, attacked;
} Trial;

static Squares random_squares(uint64_t *seed, Squares among, int percent) {
    Squares squares = BITSET_EMPTY;
    BITSET_EACH (square, among) {
        if (random_below(seed, 100) < percent)
            bitset_add(&squares, square);
    }
    return squares;
}

static void set_up(Trial *trial, uint64_t *seed) {
    int parts = 1 + random_below(seed, 2);
    int width = 1 + random_below(seed, 7);
    *trial = (Trial){.board = boards_plain(parts * width, 1 + random_below(seed, 8))};
    Board *board = &trial->board;
    board->part_files = width;
    board->wraps_files = random_below(seed, 3) == 0;
    board->wraps_ranks = random_below(seed, 4) == 0;
    trial->origin = random_below(seed, board->files * board->ranks);
    board->squares = random_squares(seed, board->squares, random_below(seed, 2) ? 100 : 90);
    Squares others = bitset_except(board->squares, bitset_of(trial->origin));
    Squares within = random_squares(seed, others, random_below(seed, 4) ? 100 : 80);
    bitset_add(&board->squares, trial->origin);
    bitset_add(&within, trial->origin);
    trial->terrain = (Terrain){board, random_below(seed, 2) ? WHITE : BLACK, within};
    trial->crowd.occupied = random_squares(seed, others, random_below(seed, 70));
    trial->crowd.prey = random_squares(seed, trial->crowd.occupied, 50);
    trial->crowd.friends = bitset_except(trial->crowd.occupied, trial->crowd.prey);
}

static uint64_t digest_of(int target, Squares path, bool takes) {
    uint64_t digest = random_mix(2 * (uint64_t)target + takes);
    for (int i = 0; i < BITSET_WORDS; i++)
        digest = random_mix(digest ^ path.words[i]);
    return digest;
}

static bool add_trip(void *context, const Trip *trip) {
    Trial *trial = context;
    trial->digest += digest_of(trip->target, trip->path, bitset_any(trip->taken));
    trial->taken = bitset_union(trial->taken, trip->taken);
    return trip->target != trial->origin && bitset_within(trip->taken, bitset_of(trip->target));
}

static bool subtract_track(void *context, const Track *track) {
    Trial *trial = context;
    Squares occupied = trial->crowd.occupied;
    Squares path = bitset_union(track->empty, track->full);
    if (!bitset_meets(track->empty, occupied) && bitset_within(track->full, occupied)) {
        if (track->moves && !bitset_has(occupied, track->target))
            trial->digest -= digest_of(track->target, path, false);
        if (track->takes && bitset_has(trial->crowd.prey, track->target))
            trial->digest -= digest_of(track->target, path, true);
        if (track->takes)
            bitset_add(&trial->attacked, track->target);
    }
    return track->target != trial->origin && !bitset_meets(track->empty, track->full) &&
           !bitset_has(path, trial->origin) && !bitset_has(path, track->target);
}

// The meaning of an attack: prey put there can be taken.
static Squares attacks_by_walking(const Gait *gait, const Trial *trial) {
    Squares attacked = BITSET_EMPTY;
    Squares others = bitset_except(trial->board.squares, bitset_of(trial->origin));
    BITSET_EACH (square, others) {
        Trial with = {.crowd = trial->crowd, .origin = trial->origin};
        bitset_add(&with.crowd.occupied, square);
        bitset_add(&with.crowd.prey, square);
        gait_walk(gait, &trial->terrain, &with.crowd, trial->origin, add_trip, &with);
        if (bitset_has(with.taken, square))
            bitset_add(&attacked, square);
    }
    return attacked;
}

// Returns whether the man attacked anything.
static bool run_trial(const Gait *gait, const char *betza, uint64_t *seed) {
    Trial trial;
    set_up(&trial, seed);
    Squares among = random_squares(seed, trial.board.squares, 80);
    bool sound = gait_walk(gait, &trial.terrain, &trial.crowd, trial.origin, add_trip, &trial) &&
                 gait_tracks(gait, &trial.terrain, trial.origin, subtract_track, &trial);
    Squares attacked;
    cr_assert(
        gait_find_attacks(gait, &trial.terrain, &trial.crowd, trial.origin, among, &attacked));
    cr_assert(sound, "%s: a trip or track is not plain", betza);
    cr_assert_eq(trial.digest, 0, "%s: trips and tracks differ", betza);
    cr_assert(bitset_equal(attacked, bitset_common(trial.attacked, among)), "%s", betza);
    cr_assert(bitset_equal(trial.attacked, attacks_by_walking(gait, &trial)), "%s", betza);
    return bitset_any(attacked);
}

Test(gait, walks_attacks_and_tracks_agree) {
    uint64_t seed = 1;
    int attacking = 0;
    for (int i = 0; i < COUNT_OF(PLAIN); i++) {
        Arena arena = {0};
        const Gait *gait = gaits_read(&arena, PLAIN[i], CHAIN_NONE).always;
        cr_assert(gait_is_plain(gait), "%s", PLAIN[i]);
        for (int trial = 0; trial < 120; trial++)
            attacking += run_trial(gait, PLAIN[i], &seed);
        arena_free(&arena);
    }
    cr_expect_gt(attacking, 1000);
}

static bool add_track(void *context, const Track *track) {
    uint64_t *digest = context;
    *digest += digest_of(track->target, track->empty, track->moves) ^
               random_mix(digest_of(track->target, track->full, track->takes));
    return true;
}

static bool has_same_tracks_for_both_sides(const Gait *gait) {
    Board board = boards_plain(7, 6);
    bool same = true;
    BITSET_EACH (origin, board.squares) {
        uint64_t digests[2] = {0};
        for (Side side = WHITE; side <= BLACK; side++)
            gait_tracks(gait, &(Terrain){&board, side, board.squares}, origin, add_track,
                        &digests[side]);
        same &= digests[WHITE] == digests[BLACK];
    }
    return same;
}

Test(gait, an_even_gait_has_the_same_tracks_for_both_sides) {
    static const char *const even[] = {"K", "vRsW", "mRcpR", "oQ", "zB", "qN", "nN", "vN"};
    static const char *const uneven[] = {"fW", "lR", "KfD", "fhN", "fmWbcW", "fzB", "frF", "afsK"};
    Arena arena = {0};
    for (int i = 0; i < COUNT_OF(even); i++) {
        const Gait *gait = gaits_read(&arena, even[i], CHAIN_NONE).always;
        cr_expect(gait_is_even(gait), "%s", even[i]);
        cr_expect(has_same_tracks_for_both_sides(gait), "%s", even[i]);
    }
    for (int i = 0; i < COUNT_OF(uneven); i++)
        cr_expect_not(gait_is_even(gaits_read(&arena, uneven[i], CHAIN_NONE).always), "%s",
                      uneven[i]);
    for (int i = 0; i < COUNT_OF(PLAIN); i++) {
        const Gait *gait = gaits_read(&arena, PLAIN[i], CHAIN_NONE).always;
        cr_expect(!gait_is_even(gait) || has_same_tracks_for_both_sides(gait), "%s", PLAIN[i]);
    }
    arena_free(&arena);
}

Test(gait, taking_on_the_way_or_a_friend_or_coming_back_is_not_plain) {
    static const char *const strings[] = {"fcafmF", "mcdK", "abK", "aaK", "asasasW"};
    Arena arena = {0};
    for (int i = 0; i < COUNT_OF(strings); i++)
        cr_expect_not(gait_is_plain(gaits_read(&arena, strings[i], CHAIN_NONE).always), "%s",
                      strings[i]);
    cr_expect_not(gait_is_plain(gaits_read(&arena, "K", CHAIN_MAY).always));
    arena_free(&arena);
}

static bool ignore_trip(void *context, const Trip *trip) {
    return context || trip;
}

Test(gait, a_walk_that_is_too_long_says_so) {
    Arena arena = {0};
    for (int side = 5; side <= 8; side += 3) { // too many chains; then too long a chain
        Board board = boards_plain(side, side);
        Terrain terrain = {&board, WHITE, board.squares};
        Crowd crowd = {board.squares, board.squares, BITSET_EMPTY};
        const Gait *gait = gaits_read(&arena, "cK", CHAIN_MUST).always;
        Squares attacked;
        cr_expect_not(gait_walk(gait, &terrain, &crowd, 0, ignore_trip, NULL));
        if (side == 8)
            cr_expect_not(gait_find_attacks(gait, &terrain, &crowd, 0, board.squares, &attacked));
    }
    arena_free(&arena);
}
