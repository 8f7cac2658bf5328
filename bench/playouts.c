// Plays seeded random games for some seconds, then prints the plies played and the seconds taken.
#include "base/random.h"
#include "complain.h"
#include "tools/session.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { LONGEST_GAME = 400 };

static double seconds_now(void) {
    struct timespec now = {0};
    (void)clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static bool play_game(Session *session, uint64_t *seed) {
    Match *match = session->match;
    match_restart(match, session->setup);
    for (int ply = 0; ply < LONGEST_GAME; ply++) {
        int count = 0;
        const Move *moves = match_moves(match, &count);
        if (match_outcome(match).end || count == 0)
            break;
        if (!match_play(match, &moves[random_below(seed, count)]))
            return session_had_memory(session, false);
    }
    return session_sound(session);
}

static bool play_for(Session *session, double seconds) {
    uint64_t seed = 1;
    uint64_t plies = 0;
    double began = seconds_now();
    double taken = 0;
    while (taken < seconds) {
        if (!play_game(session, &seed))
            return false;
        plies += (uint64_t)match_plies(session->match);
        taken = seconds_now() - began;
    }
    return printf("%" PRIu64 " %.6f\n", plies, taken) > 0;
}

int main(int argc, char **argv) {
    char *end = NULL;
    double seconds = argc == 3 ? strtod(argv[2], &end) : 0;
    if (!end || *end || !(seconds > 0)) {
        (void)fputs("usage: playouts GAME SECONDS\n", stderr);
        return 2;
    }
    Diagnostics diagnostics = {0};
    Session session;
    bool played =
        session_open(&session, game_load(argv[1], &diagnostics), PATH_COMPILED, &diagnostics) &&
        play_for(&session, seconds);
    session_close(&session);
    print_diagnostics(&diagnostics);
    diagnostics_free(&diagnostics);
    return played ? 0 : 1;
}
