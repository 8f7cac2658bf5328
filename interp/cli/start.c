#include "cli/start.h"

#include "base/random.h"

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

static bool read_number(const char *word, uint64_t *number) {
    char *end = NULL;
    errno = 0;
    *number = strtoull(word, &end, 10);
    return isdigit((unsigned char)word[0]) && !*end && errno == 0;
}

static bool is_random(const char *start) {
    return start && strcmp(start, "random") == 0;
}

bool start_check_usage(const Arguments *arguments, Diagnostics *diagnostics) {
    const char *start = option_value(arguments, &start_option);
    const char *seed = option_value(arguments, &seed_option);
    uint64_t number = 0;
    if (start && option_value(arguments, &fen_option))
        report_error(diagnostics, "usage", (Span){0},
                     "`--start` and `--fen` each give the first position, so give only one.");
    else if (start && !is_random(start) && !read_number(start, &number))
        report_error(diagnostics, "usage", (Span){0},
                     "`--start` takes a start's number or `random`, not `%s`.", start);
    else if (seed && !read_number(seed, &number))
        report_error(diagnostics, "usage", (Span){0},
                     "`--seed` takes a whole number from 0 to %" PRIu64 ", not `%s`.", UINT64_MAX,
                     seed);
    else
        return true;
    return false;
}

static uint64_t fresh_seed(void) {
    struct timespec now = {0};
    (void)timespec_get(&now, TIME_UTC);
    return random_mix(random_mix((uint64_t)now.tv_sec) + (uint64_t)now.tv_nsec) +
           (uint64_t)getpid();
}

uint64_t start_given_or_fresh_seed(const Arguments *arguments) {
    const char *given = option_value(arguments, &seed_option);
    uint64_t seed = fresh_seed();
    if (given)
        read_number(given, &seed);
    return seed;
}

static int draw(int count, const Arguments *arguments) {
    uint64_t seed = start_given_or_fresh_seed(arguments);
    return random_below(&seed, count);
}

static bool seed_dice(Session *session, const Arguments *arguments) {
    const char *given = option_value(arguments, &seed_option);
    if (session->rules->has_chance) {
        uint64_t seed = arguments->wants_fresh_dice ? fresh_seed() : 0;
        if (given)
            read_number(given, &seed);
        return session_choose_seed(session, seed);
    }
    if (!given || arguments->has_use_for_seed || is_random(option_value(arguments, &start_option)))
        return true;
    report_error(session->diagnostics, "bad-seed", (Span){0},
                 "%s has no dice, so `--seed` has nothing to decide without `--start random`.",
                 session->rules->name);
    return false;
}

uint64_t start_seed(const Session *session) {
    return match_position_at(session->match, 0)->seed;
}

bool start_check_seed(Session *session, const Arguments *arguments) {
    if (!option_value(arguments, &seed_option) ||
        start_seed(session) == runner_first_seed(session->runner))
        return true;
    report_error(session->diagnostics, "bad-seed", (Span){0},
                 "The position has `seed=%" PRIu64 "`, and `--seed` gives another: leave one out.",
                 start_seed(session));
    return false;
}

bool start_choose(Session *session, const Arguments *arguments) {
    const char *start = option_value(arguments, &start_option);
    if (!seed_dice(session, arguments))
        return false;
    if (!start)
        return true;
    uint64_t number = 0;
    if (is_random(start))
        number = (uint64_t)draw(session->rules->starts.count, arguments);
    else
        read_number(start, &number);
    if (!session_choose_start(session, number, (Span){0}))
        return false;
    // Standard output may be JSON, or a count that a script reads.
    if (is_random(start))
        (void)fprintf(stderr, "Drew start %d.\n", session->start);
    return true;
}
