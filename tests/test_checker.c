// Mistakes in expressions and entries: each gets one error, with its code, at its own column.
#include "scratch.h"
#include "support.h"

typedef struct Mistake {
    const char *lines; // follow three lines that extend chess
    const char *errors;
} Mistake;

#define FORBID(test) "rules:\n  mine:\n    forbid: " test "\n"
#define DO(effects) "rules:\n  mine:\n    do: " effects "\n"

static void expect_errors(const Mistake *mistakes, int count) {
    for (int i = 0; i < count; i++) {
        Arena arena = {0};
        Diagnostics diagnostics = {0};
        const char *text =
            arena_printf(&arena, "format: 1\nname: Test\nextends: chess\n%s", mistakes[i].lines);
        Game *game = game_load_text("test.yaml", text, &diagnostics);
        cr_expect_str_eq(scratch_summary(&arena, &diagnostics), mistakes[i].errors, "%s\n%s", text,
                         scratch_render(&arena, &diagnostics));
        cr_expect_eq(game == NULL, mistakes[i].errors[0] != '\0');
        game_free(game);
        diagnostics_free(&diagnostics);
        arena_free(&arena);
    }
}

Test(checker, syntax) {
    static const Mistake mistakes[] = {
        {FORBID("capture && mover is rook"), "syntax 6:21"},
        {FORBID("count(men) == 3"), "syntax 6:24"},
        {FORBID("(capture"), "syntax 6:21"},
        {FORBID("capture)"), "syntax 6:20"},
        {FORBID("capture and"), "syntax 6:24"},
        {FORBID("white knight"), "syntax 6:13"},
        {FORBID("capture and castle or promotion"), "needs-brackets 6:32"},
        {FORBID("(capture and castle) or promotion"), ""},
        {FORBID("target in our king plus queen"), "needs-brackets 6:23"},
        {FORBID("count(men) > 1000000001"), "limit 6:26"},
        {FORBID("count(men) > 1000000000"), ""},
    };
    expect_errors(mistakes, COUNT_OF(mistakes));
}

Test(checker, names_and_types) {
    static const Mistake mistakes[] = {
        {FORBID("mover is nite"), "unknown-name 6:22"},
        {FORBID("target in e9"), "off-the-board 6:23"},
        {FORBID("mover is rook or queen"), "wrong-type 6:30"},
        {FORBID("target = rook"), "wrong-type 6:13"},
        {FORBID("count(pawn) < 4"), "wrong-type 6:13"},
        {FORBID("in-check(us; them)"), "wrong-arguments 6:13"},
        {FORBID("target in our d4"), "no-effect 6:23"},
        {DO("capture"), "wrong-type 6:9"},
        {DO("change target into rook plus queen"), "wrong-type 6:28"},
        {DO("set royals to nothing"), "wrong-type 6:13"},
        {"define:\n  royal: our queen\n", "unused-definition 5:3"},
        {"define:\n  rook: our queen\n", "name-in-use 5:3"},
    };
    expect_errors(mistakes, COUNT_OF(mistakes));
}

Test(checker, what_each_place_can_see) {
    static const Mistake mistakes[] = {
        {FORBID("repeats > 1"), "out-of-sight 6:13"},
        {FORBID("after(after(men))"), "out-of-sight 6:19"},
        {FORBID("roll(6) = 1"), "out-of-sight 6:13"},
        {"rules:\n  mine:\n    unable: after(men)\n", "out-of-sight 6:13"},
        {"ends:\n  mine:\n    when: target\n    winner: us\n", "out-of-sight 6:11"},
        {"rules:\n  mine:\n    when: mine\n    do: go again\n", "out-of-sight 6:11"},
    };
    expect_errors(mistakes, COUNT_OF(mistakes));
}

Test(checker, nothing_depends_on_itself) {
    static const Mistake mistakes[] = {
        {FORBID("after(mated)"), "cycle 6:19"},
        {FORBID("after(mated without mine)"), ""},
        {"rules:\n  mine:\n    unable: attacked(origin)\n", "cycle 6:13"},
        {"define:\n  a: b\n  b: a\n" FORBID("a"), "cycle 6:6"},
    };
    expect_errors(mistakes, COUNT_OF(mistakes));
}

Test(checker, keys_go_together) {
    static const Mistake mistakes[] = {
        {"rules:\n  king-safty:\n    says: Oops.\n", "missing-key 5:3"},
        {FORBID("capture") "    when: castle\n", "no-effect 7:5"},
        {"rules:\n  mine:\n    allow: capture\n", "missing-key 5:3"},
        {"rules:\n  mine:\n    allow: capture\n    despite: promotion\n", "unknown-name 7:14"},
        {"pieces:\n  zebra:\n    letter: N\n", "letter-in-use 6:13"},
        {"notation:\n  mine:\n    reads: (a\n    as: b\n", "bad-pattern 6:13"},
    };
    expect_errors(mistakes, COUNT_OF(mistakes));
}

Test(checker, a_part_of_a_pool_is_seen_from_the_side_named) {
    Diagnostics diagnostics = {0};
    Session session;
    Game *game = game_load_text("test.yaml",
                                "format: 1\nname: Test\nextends: chess\npools: {hand: {}}\n"
                                "define: {held: queen in our hand}\n" FORBID("their held"),
                                &diagnostics);
    cr_assert(session_open(&session, game, PATH_COMPILED, &diagnostics));
    static const struct {
        const char *fen;
        int moves;
    } positions[] = {{"kq6/8/8/8/8/8/8/7K[Q] w", 2}, {"k7/8/8/8/8/8/8/7K[q] w", 0}};
    for (int i = 0; i < COUNT_OF(positions); i++) {
        int count = 0;
        cr_assert(session_reach(&session, positions[i].fen, NULL));
        match_moves(session.match, &count);
        cr_expect_eq(count, positions[i].moves, "%s", positions[i].fen);
    }
    session_close(&session);
    diagnostics_free(&diagnostics);
}
