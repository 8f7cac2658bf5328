// What a player is shown and can repeat: `--seed`, `shown` state and `unseen` squares.
#include "scratch.h"
#include "support.h"

#include <stdio.h>

#define WORDS(...) ((const char *[]){ROOKERY_BINARY, __VA_ARGS__, NULL})
#define ROOKERY(...) support_run("", WORDS(__VA_ARGS__))
#define DOUBLE "4k3/8/8/8/8/8/8/4K3 w - - 0 1 first-die=K second-die=K"

static const char DICE[] = SOURCE_DIR "/examples/dice.yaml";
static const char FOG[] = SOURCE_DIR "/examples/fog-of-war.yaml";

// Releases the run.
static void expect_run(SupportRun run, int status, const char *says) {
    cr_expect_eq(run.status, status, "exit %d:\n%s", run.status, text_string(&run.errors));
    EXPECT_CONTAINS(text_string(status ? &run.errors : &run.out), says);
    support_forget(&run);
}

// Releases both runs.
static bool print_the_same(SupportRun first, SupportRun second) {
    cr_expect(first.status == 0 && second.status == 0, "%s%s", text_string(&first.errors),
              text_string(&second.errors));
    bool same = strcmp(text_string(&first.out), text_string(&second.out)) == 0;
    support_forget(&first);
    support_forget(&second);
    return same;
}

Test(dice, the_option_seeds_as_a_fen_does) {
    const char *seeded = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1 seed=7";
    cr_expect(print_the_same(ROOKERY("moves", DICE, "--seed", "7"),
                             ROOKERY("moves", DICE, "--fen", seeded)));
    cr_expect(print_the_same(ROOKERY("perft", DICE, "3", "--seed", "7", "--divide"),
                             ROOKERY("perft", DICE, "3", "--fen", seeded, "--divide")));
    expect_run(ROOKERY("replay", "-", "--game", DICE, "--seed", "7"), 0, seeded);
    expect_run(ROOKERY("moves", DICE, "--fen", seeded, "--seed", "8"), 1, "has `seed=7`");
    expect_run(ROOKERY("moves", "chess", "--seed", "8"), 1, "has no dice");
}

Test(dice, play_draws_a_fresh_seed_and_its_way_back_repeats_the_game, .init = scratch_enter,
     .fini = scratch_leave) {
    cr_expect_not(print_the_same(support_run("fen\n", WORDS("play", DICE)),
                                 support_run("fen\n", WORDS("play", DICE))));
    const char *typed = "Kd1\nfen\nresign\n";
    SupportRun first = support_run(typed, WORDS("play", DICE, "--fen", DOUBLE));
    char seed[21] = {0};
    const char *option = strstr(text_string(&first.out), " --seed ");
    cr_assert(option && sscanf(option, " --seed %20s", seed) == 1);
    cr_expect(print_the_same(
        first, support_run(typed, WORDS("play", DICE, "--fen", DOUBLE, "--seed", seed))));
}

Test(dice, are_shown_under_the_board) {
    expect_run(ROOKERY("moves", DICE, "--fen", DOUBLE), 0,
               "h\n    first-die: king\n    second-die: king\n");
}

Test(fog, unseen_squares_differ_from_empty_ones_and_hide_their_men, .init = scratch_enter,
     .fini = scratch_leave) {
    expect_run(ROOKERY("play", FOG, "--moves", "e4 d5"), 0, " 5  ?  .  ? [p] .  ?  ?  .\n");
    expect_run(support_run("fen\n", WORDS("play", FOG, "--moves", "e4 d5")), 0,
               "8/8/8/3p4/4P3/8/PPPP1PPP/RNBQKBNR w KQ - 0 2\n");
    expect_run(ROOKERY("play", FOG, "--moves", "e4 a6 e5 d5"), 0, " 6  p  ?  ?  .  .  ?  ?  ?\n");
}
