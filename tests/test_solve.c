// Problems with known answers, put to the program as a composer would put them.
#include "search/solve_parts.h"
#include "support.h"

#include <jansson.h>

#define ROOK_MATE "k7/8/2K5/8/8/8/8/1R6 w - - "

static SupportRun run_solve(const char *game, const char *fen, const char *moves, const char *turns,
                            const char *flag) {
    return support_run("", (const char *[]){ROOKERY_BINARY, "solve", game, "--fen", fen, "--moves",
                                            moves, "--in", turns, flag, NULL});
}

// `wanted` is the verdict, and then each key with the length of its win.
static void expect_keys(const char *game, const char *fen, const char *moves, const char *turns,
                        const char *wanted) {
    SupportRun run = run_solve(game, fen, moves, turns, "--json");
    cr_assert(run.status == 0, "%s: %s", fen, text_string(&run.errors));
    json_t *answer = json_loads(text_string(&run.out), 0, NULL);
    Text found = {0};
    text_append(&found, json_string_value(json_object_get(answer, "verdict")));
    const json_t *keys = json_object_get(answer, "keys");
    for (size_t i = 0; i < json_array_size(keys); i++) {
        const json_t *key = json_array_get(keys, i);
        const json_t *turn = json_object_get(key, "moves");
        for (size_t j = 0; j < json_array_size(turn); j++)
            text_printf(&found, " %s",
                        json_string_value(json_object_get(json_array_get(turn, j), "san")));
        text_printf(&found, "/%d", (int)json_integer_value(json_object_get(key, "wins_in")));
    }
    cr_expect(strcmp(text_string(&found), wanted) == 0, "%s: %s", fen, text_string(&found));
    text_free(&found);
    json_decref(answer);
    support_forget(&run);
}

Test(solve, finds_special_moves_as_keys) {
    expect_keys("chess", "8/k1P5/2K5/8/8/8/8/8 w - - 0 1", "", "2", "sound c8=R/2");
    expect_keys("chess", "8/8/8/8/8/8/7R/k3K2R w K - 0 1", "", "1", "sound O-O#/1");
    expect_keys("chess", "8/8/8/8/8/8/7R/k3K2R w - - 0 1", "", "1", "no-win");
    expect_keys("chess", "6nr/5Kpk/7p/7P/8/8/8/7N b - - 0 1", "g5", "1", "sound hxg6#/1");
}

Test(solve, tells_cooks_from_short_solutions) {
    expect_keys("chess", "8/8/8/8/8/8/4R3/k3K2R w K - 0 1", "", "1", "cooked Kf2#/1 O-O#/1");
    expect_keys("chess", "7k/8/8/8/8/8/1q6/K1R5 w - - 0 1", "", "2", "no-win");
    expect_keys("crazyhouse", "6rk/6pp/8/8/8/8/8/K7[N] w - - 0 1", "", "1", "sound N@f7#/1");
    expect_keys("shogi", "4k4/9/9/4P4/9/9/9/9/K8[GG] w - - 0 1", "", "3", "short Pe7+/2 G@e7/2");
}

Test(solve, may_not_mate_by_dropping_a_shogi_pawn) {
    expect_keys("shogi", "7nk/9/7S1/p8/9/9/9/9/K8[P] w - - 0 1", "", "1", "no-win");
    expect_keys("shogi", "7nk/9/7S1/p8/9/9/9/9/K8[L] w - - 0 1", "", "1", "sound L@i8#/1");
}

Test(solve, wins_by_any_end) {
    expect_keys("three-check", "4k3/8/8/8/8/8/8/R3K3 w - - 2+3 0 1", "", "2", "sound Ra8+/2");
    expect_keys("king-of-the-hill", "k7/8/8/8/8/8/7K/8 w - - 0 1", "", "3", "cooked Kg2/3 Kg3/3");
    expect_keys("kiss-the-queen", "rnbqkb1r/pppp1ppp/5n2/8/3QP3/5N2/PPP2PPP/RNB1KB1R b KQkq - 2 4",
                "", "1", "sound Nxe4/1");
}

Test(solve, wins_on_the_losers_move) {
    expect_keys("antichess", "8/8/8/8/8/8/1r6/R7 w - - 0 1", "", "1", "cooked Rb1/1 Ra2/1");
    SupportRun run = run_solve("radioactive-queen", "7k/8/1p6/S7/8/8/8/7K[] b - - 0 1",
                               "bxa5 Kg1 a4 Kg2 a3 Kg3 a2 Kh2 Kg8 Kh3", "1", NULL);
    EXPECT_CONTAINS(text_string(&run.out), "0-1 by countdown-over");
    support_forget(&run);
}

Test(solve, takes_a_whole_turn_as_a_key) {
    expect_keys(SOURCE_DIR "/examples/marseillais.yaml", "k7/8/2K5/8/8/8/8/7R w - - 0 1", "", "1",
                "cooked Kb6 Rh8#/1 Kc7 Ra1#/1");
}

Test(solve, is_stopped_by_advisory_draws) {
    expect_keys("chess", ROOK_MATE "97 80", "", "2", "sound Kc7/2");
    expect_keys("chess", ROOK_MATE "98 80", "", "2", "no-win");
    const char *fen = "k7/2K5/8/8/8/8/8/1R6 b - - 0 1";
    expect_keys("chess", fen, "Ka7 Kc6 Ka8", "2", "sound Kc7/2");
    expect_keys("chess", fen, "Ka7 Kc6 Ka8 Kc7 Ka7 Kc6 Ka8", "2", "no-win");
}

Test(solve, shows_defences_duals_and_the_end) {
    SupportRun run = run_solve("three-check", "4k3/8/8/8/8/8/8/R3K3 w - - 2+3 0 1", "", "2", NULL);
    EXPECT_CONTAINS(text_string(&run.out), "Sound: White wins in 2. 1 key: Ra8+.\n");
    EXPECT_CONTAINS(text_string(&run.out), "  1... Ke7 2. Ra7+, Re8+ (dual)\n");
    EXPECT_CONTAINS(text_string(&run.out),
                    "Longest line: 1. Ra8+ Kd7 2. Ra7+\n  1-0 by last-check");
    support_forget(&run);
}

static void expect_failure(const char *const *words, int status, const char *part) {
    SupportRun run = support_run("", words);
    cr_expect(run.status == status);
    EXPECT_CONTAINS(text_string(run.errors.length ? &run.errors : &run.out), part);
    support_forget(&run);
}

Test(solve, says_what_it_cannot_answer) {
    const char *dice = SOURCE_DIR "/examples/dice.yaml";
    expect_failure((const char *[]){ROOKERY_BINARY, "solve", dice, "--in", "1", NULL}, 1,
                   "has-chance");
    expect_failure((const char *[]){ROOKERY_BINARY, "solve", "chess", NULL}, 2, "--in 2");
    expect_failure(
        (const char *[]){ROOKERY_BINARY, "solve", "chess", "--in", "3", "--nodes", "1000", NULL}, 1,
        "It is unknown whether White wins in 3.");
}

static bool stop_at_once(void *context, const Solution *so_far) {
    (void)so_far;
    return ++*(int *)context;
}

Test(solve, stops_when_asked_and_leaves_the_match_alone) {
    Diagnostics diagnostics = {0};
    Session session;
    support_open(&session, "chess", PATH_COMPILED, &diagnostics);
    cr_assert(session_reach(&session, NULL, "e4"));
    int asked = 0;
    Problem problem = {.turns = 9, .stop = stop_at_once, .context = &asked};
    Solution solution;
    cr_assert(solve(session.match, &problem, &solution, &diagnostics));
    cr_expect(solution.answer == SOLVE_UNKNOWN && solution.halt == HALT_STOPPED && asked == 1);
    cr_expect(match_plies(session.match) == 1);
    solution_free(&solution);
    session_close(&session);
    diagnostics_free(&diagnostics);
}

static EndTraits traits_of(const char *name) {
    Diagnostics diagnostics = {0};
    Game *game = game_load(name, &diagnostics);
    cr_assert(game);
    EndTraits traits = end_traits(game->rules);
    game_free(game);
    diagnostics_free(&diagnostics);
    return traits;
}

Test(solve, sees_which_short_cuts_the_ends_allow) {
    EndTraits chess = traits_of("chess");
    cr_expect(!chess.mover_may_lose && !chess.advisory_wins);
    cr_expect(chess.decisive_repeats == INT64_MAX);
    cr_expect(traits_of("antichess").mover_may_lose);
    cr_expect(traits_of("shogi").decisive_repeats == 4);
}
