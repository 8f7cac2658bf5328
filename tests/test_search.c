// The computer opponent. Every search here is limited by depth or nodes, so none depends on time.
#include "support.h"

#include "base/random.h"
#include "search/search.h"

TestSuite(search, .timeout = 300);

enum { TABLE_BYTES = 1 << 18 };

typedef struct Thinker {
    Diagnostics diagnostics;
    Session session;
    Searcher *searcher;
    Finding finding;
    Text move;
} Thinker;

// `game` is a name, a path, or what follows `extends: chess`.
static void open_thinker(Thinker *thinker, const char *game) {
    *thinker = (Thinker){0};
    Text yaml = {0};
    text_printf(&yaml, "format: 1\nname: Trial\nextends: chess\n%s", game);
    Game *loaded = strchr(game, '\n')
                       ? game_load_text("trial.yaml", text_string(&yaml), &thinker->diagnostics)
                       : game_load(game, &thinker->diagnostics);
    text_free(&yaml);
    cr_assert(session_open(&thinker->session, loaded, PATH_COMPILED, &thinker->diagnostics), "%s",
              support_render(&thinker->diagnostics));
    thinker->searcher = searcher_new(loaded, TABLE_BYTES);
    cr_assert_not_null(thinker->searcher);
}

static void close_thinker(Thinker *thinker) {
    searcher_free(thinker->searcher);
    session_close(&thinker->session);
    diagnostics_free(&thinker->diagnostics);
    text_free(&thinker->move);
}

static void reach(Thinker *thinker, const char *fen, const char *moves) {
    cr_assert(session_reach(&thinker->session, fen, moves), "%s",
              support_render(&thinker->diagnostics));
}

// The move's UCI form.
static const char *think(Thinker *thinker, Effort effort) {
    Match *match = thinker->session.match;
    cr_assert(searcher_choose(thinker->searcher, match, &effort, &thinker->finding,
                              &thinker->diagnostics),
              "%s", support_render(&thinker->diagnostics));
    text_clear(&thinker->move);
    if (thinker->finding.length)
        spell_uci(thinker->session.runner, match_position(match), thinker->finding.line,
                  &thinker->move);
    return text_string(&thinker->move);
}

static int value_of(const Thinker *thinker, const char *name) {
    const Rules *rules = thinker->session.rules;
    int kind = 0;
    while (strcmp(rules->kinds.items[kind].label.name, name) != 0)
        cr_assert_lt(++kind, rules->kinds.count, "There is no %s.", name);
    return searcher_value(thinker->searcher, kind);
}

Test(search, finds_the_move_that_each_sort_of_rule_calls_for) {
    static const struct {
        const char *game, *fen, *move;
        int wins_in;
    } problems[] = {
        {"chess", "r5k1/5ppp/8/8/8/8/3R1PPP/3R2K1 w - - 0 1", "d2d8", 3},
        {"chess", "q3k3/8/8/3N4/8/8/7P/4K3 w - - 0 1", "d5c7", 0},
        {"chess", "8/5P1k/5K2/8/8/8/8/8 w - - 0 1", "f7f8r", 3},
        {"crazyhouse", "6rk/6pp/8/8/8/8/8/K7[N] w - - 0 1", "N@f7", 1},
        {"antichess", "8/8/8/8/8/8/7r/1N6 b - - 0 1", "h2d2", 2},
        {"atomic", "3qk3/8/8/8/8/8/8/3R3K w - - 0 1", "d1d8", 1},
        {"king-of-the-hill", "7k/8/8/8/8/5K2/8/q7 w - - 0 1", "f3e4", 1},
        {"three-check", "k7/8/8/8/8/7q/1R6/1K6 w - - 1+3 0 1", NULL, 1},
        {SOURCE_DIR "/examples/marseillais.yaml", "6k1/5ppp/8/8/8/8/P7/R6K w - - 0 2", NULL, 2},
    };
    for (int i = 0; i < COUNT_OF(problems); i++) {
        Thinker thinker;
        open_thinker(&thinker, problems[i].game);
        reach(&thinker, problems[i].fen, NULL);
        const char *move = think(&thinker, (Effort){.depth = 7});
        cr_expect(!problems[i].move || strcmp(move, problems[i].move) == 0, "%s in %s", move,
                  problems[i].fen);
        cr_expect(!problems[i].wins_in || thinker.finding.wins_in == problems[i].wins_in,
                  "%s wins in %d in %s", move, thinker.finding.wins_in, problems[i].fen);
        close_thinker(&thinker);
    }
}

Test(search, takes_a_repetition_as_the_rules_do) {
    Thinker thinker;
    open_thinker(&thinker, "chess");
    reach(&thinker, "6k1/6p1/8/7Q/8/8/qr6/r6K w - - 0 1", NULL);
    cr_expect_str_eq(think(&thinker, (Effort){.depth = 4}), "h5d1");
    reach(&thinker, "6k1/6p1/8/7Q/8/1q6/rr6/7K w - - 0 1", NULL);
    cr_expect_str_eq(think(&thinker, (Effort){.depth = 8}), "h5e8");
    cr_expect_eq(thinker.finding.score, 0);
    close_thinker(&thinker);
}

Test(search, sees_every_reply_that_wins_at_once) {
    Thinker thinker;
    open_thinker(&thinker, "lycanthropic");
    reach(&thinker, NULL, "d4 f5 Nc3 Na6 Kd2 Kf7");
    Move blunder = spell_read(thinker.session.match, "e4").move;
    think(&thinker, (Effort){.depth = 2, .among = &blunder, .among_count = 1});
    cr_expect_eq(thinker.finding.wins_in, -2);
    close_thinker(&thinker);
}

Test(search, works_out_values_from_the_rules) {
    Thinker thinker;
    open_thinker(&thinker, "capablanca");
    static const char *const rising[] = {"pawn",       "knight",     "rook",
                                         "archbishop", "chancellor", "queen"};
    for (int i = 1; i < COUNT_OF(rising); i++)
        cr_expect_gt(value_of(&thinker, rising[i]), value_of(&thinker, rising[i - 1]), "%s",
                     rising[i]);
    close_thinker(&thinker);
    open_thinker(&thinker, "antichess");
    cr_expect_lt(value_of(&thinker, "queen"), 0);
    close_thinker(&thinker);
}

Test(search, goes_by_the_files_values) {
    static const char fork[] = "7k/8/2q3n1/4N3/8/8/P7/K7 w - - 0 1";
    Thinker thinker;
    open_thinker(&thinker, "chess");
    reach(&thinker, fork, NULL);
    cr_expect_str_eq(think(&thinker, (Effort){.depth = 3}), "e5c6");
    close_thinker(&thinker);
    open_thinker(&thinker, "pieces:\n  queen:\n    value: 2 times 25\n");
    cr_expect_eq(value_of(&thinker, "queen"), 50);
    reach(&thinker, "7k/8/2q5/4N3/6n1/8/P7/K7 w - - 0 1", NULL);
    cr_expect_str_eq(think(&thinker, (Effort){.depth = 1}), "e5g4");
    close_thinker(&thinker);
}

Test(search, goes_by_the_files_evaluation_for_both_sides) {
    Thinker thinker;
    open_thinker(&thinker, "evaluation:\n  rim:\n"
                           "    score: 300 times count(our knight in file-h in rank-3)\n");
    cr_expect_str_eq(think(&thinker, (Effort){.depth = 1}), "g1h3");
    reach(&thinker, NULL, "e4");
    cr_expect_str_eq(think(&thinker, (Effort){.depth = 1}), "g8h6");
    close_thinker(&thinker);
}

Test(search, does_not_look_at_the_dice_to_come) {
    Thinker thinker;
    open_thinker(&thinker, SOURCE_DIR "/examples/dice.yaml");
    int count = 0;
    for (uint64_t seed = 0; count < 2; seed++) {
        cr_assert(session_choose_seed(&thinker.session, seed));
        reach(&thinker, NULL, NULL);
        match_moves(thinker.session.match, &count);
    }
    think(&thinker, (Effort){.depth = 2});
    Finding first = thinker.finding;
    for (uint64_t seed = 100; seed < 104; seed++) {
        searcher_forget(thinker.searcher);
        match_reseed(thinker.session.match, seed);
        think(&thinker, (Effort){.depth = 2});
        cr_expect_eq(move_compare(first.line, thinker.finding.line), 0);
        cr_expect_eq(first.nodes, thinker.finding.nodes);
    }
    close_thinker(&thinker);
}

static bool stop_now(void *context) {
    ++*(int *)context;
    return true;
}

Test(search, keeps_to_its_effort) {
    Thinker thinker;
    open_thinker(&thinker, "chess");
    think(&thinker, (Effort){.nodes = 500});
    cr_expect_leq(thinker.finding.nodes, 501);
    int asked = 0;
    cr_expect_str_neq(think(&thinker, (Effort){.stop = stop_now, .context = &asked}), "");
    cr_expect_eq(asked, 1);
    Move only = spell_read(thinker.session.match, "h4").move;
    cr_expect_str_eq(think(&thinker, (Effort){.depth = 3, .among = &only, .among_count = 1}),
                     "h2h4");
    reach(&thinker, NULL, "f3 e5 g4 Qh4");
    cr_expect_str_eq(think(&thinker, (Effort){.depth = 3}), "");
    close_thinker(&thinker);
}

Test(search, reports_a_fault_of_the_rules) {
    Thinker thinker;
    open_thinker(&thinker, "pools:\n  heap:\n    holds: ours\n"
                           "rules:\n  hoard:\n    do: for anywhere do add pawn to our heap\n");
    cr_expect_not(searcher_choose(thinker.searcher, thinker.session.match, &(Effort){.depth = 12},
                                  &thinker.finding, &thinker.diagnostics));
    EXPECT_CONTAINS(support_render(&thinker.diagnostics), "men of one kind in a pool");
    close_thinker(&thinker);
}

// White has `white`, and Black has `black` or, given NULL, plays at random. Returns the winner.
static Side play_out(Thinker *thinker, const Effort *white, const Effort *black, int most_plies) {
    Match *match = thinker->session.match;
    uint64_t seed = white->seed;
    reach(thinker, NULL, NULL);
    for (int ply = 0; ply < most_plies && !match_outcome(match).end; ply++) {
        int count = 0;
        const Move *moves = match_moves(match, &count);
        const Effort *effort = match_position(match)->turn == WHITE ? white : black;
        Move move = moves[random_below(&seed, count)];
        if (effort) {
            think(thinker, *effort);
            move = thinker->finding.line[0];
        }
        bool legal = false;
        for (int i = 0; i < count; i++)
            legal |= move_compare(&move, &moves[i]) == 0;
        cr_assert(legal && session_play(&thinker->session, &move));
    }
    return match_outcome(match).end ? match_outcome(match).winner : NOBODY;
}

Test(search, a_higher_level_wins) {
    Thinker thinker;
    open_thinker(&thinker, "los-alamos");
    cr_expect_eq(play_out(&thinker, &(Effort){.level = 1, .seed = 1}, &(Effort){.level = 6}, 200),
                 BLACK);
    cr_expect_eq(play_out(&thinker, &(Effort){.level = 6}, &(Effort){.level = 1, .seed = 2}, 200),
                 WHITE);
    close_thinker(&thinker);
}

ParameterizedTestParameters(search, plays_legally_and_the_same_each_time) {
    return support_games();
}

ParameterizedTest(SupportFile *file, search, plays_legally_and_the_same_each_time) {
    Thinker thinker;
    open_thinker(&thinker, file->path);
    uint64_t hashes[2];
    for (int run = 0; run < 2; run++) {
        searcher_forget(thinker.searcher);
        play_out(&thinker, &(Effort){.nodes = 150, .seed = 5}, NULL, 8);
        hashes[run] = match_position(thinker.session.match)->hash;
    }
    cr_expect_eq(hashes[0], hashes[1], "%s", file->path);
    close_thinker(&thinker);
}
