// The library, used only through its public header.
#include <rookery.h>

#include <criterion/criterion.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>

static rookery_diagnostics *said;
static rookery_game *game;
static rookery_match *match;

static void set_up(void) {
    said = rookery_diagnostics_new();
}

static void tear_down(void) {
    rookery_match_free(match);
    rookery_game_free(game);
    rookery_diagnostics_free(said);
}

TestSuite(api, .init = set_up, .fini = tear_down);

static void begin(rookery_game *loaded) {
    game = loaded;
    cr_assert_not_null(game, "%s", rookery_diagnostics_text(said));
    match = rookery_match_new(game, said);
    cr_assert_not_null(match, "%s", rookery_diagnostics_text(said));
}

static void expect_refusal(bool succeeded, const char *text) {
    cr_expect_not(succeeded, "`%s` was due", text);
    cr_expect_not_null(strstr(rookery_diagnostics_text(said), text), "no `%s` in: %s", text,
                       rookery_diagnostics_text(said));
}

Test(api, describes_games) {
    cr_expect_str_eq(rookery_version(), ROOKERY_VERSION);
    cr_expect_str_eq(rookery_bundled_game(0), "antichess");
    cr_expect_null(rookery_bundled_game(-1));
    begin(rookery_game_load(SOURCE_DIR "/rules/xiangqi.yaml", said));
    cr_expect(rookery_game_file_count(game) == 9 && rookery_game_rank_count(game) == 10);
    cr_expect(rookery_game_has_square(game, 8, 9) && !rookery_game_has_square(game, 9, 0));
    cr_expect_str_eq(rookery_game_kind_letter(game, rookery_match_kind_at(match, 1, 7)), "C");
    cr_expect_eq(rookery_match_side_at(match, 1, 7), ROOKERY_BLACK);
    cr_expect_eq(rookery_match_side_at(match, 4, 4), ROOKERY_NOBODY);
    cr_expect(rookery_match_kind_at(match, 4, 4) == -1 &&
              rookery_match_kind_at(match, -1, 0) == -1);
    cr_expect_null(rookery_game_kind_name(game, rookery_game_kind_count(game)));
}

Test(api, says_why_a_game_does_not_load) {
    cr_assert_null(
        rookery_game_load_string("mine.yaml", "format: 1\nname: A\nextends: ches\n", said));
    const rookery_diagnostic *error = rookery_diagnostics_get(said, 0);
    cr_expect_eq(rookery_diagnostic_severity(error), ROOKERY_ERROR);
    cr_expect_str_eq(rookery_diagnostic_file(error), "mine.yaml");
    cr_expect(rookery_diagnostic_line(error) == 3 && rookery_diagnostic_column(error) == 10);
    cr_expect_not_null(strstr(rookery_diagnostic_hint(error), "`chess`"));
    cr_expect_null(rookery_diagnostics_get(said, rookery_diagnostics_count(said)));
    expect_refusal(rookery_game_load(NULL, said), "`name` is NULL");
    expect_refusal(rookery_match_new(NULL, said), "`game` is NULL");
    cr_expect_null(rookery_game_load("no-such-game", NULL));
}

Test(api, plays_and_undoes) {
    begin(rookery_game_load_string("mine", "format: 1\nname: Mine\nextends: chess\n", said));
    cr_expect_eq(rookery_match_move_count(match), 20);
    cr_assert(rookery_match_play(match, "f3", said) && rookery_match_play(match, "e7e5", said) &&
              rookery_match_play(match, "g4", NULL));
    int mate = rookery_match_find_move(match, "Qh4", said);
    cr_expect_str_eq(rookery_match_move_text(match, mate, ROOKERY_SAN, said), "Qh4#");
    cr_expect_str_eq(rookery_match_move_text(match, mate, ROOKERY_UCI, said), "d8h4");
    cr_assert(rookery_match_play_index(match, mate, said));
    cr_expect_eq(rookery_match_result(match), ROOKERY_BLACK_WINS);
    cr_expect_str_eq(rookery_match_reason(match), "checkmate");
    cr_expect_eq(rookery_match_move_count(match), 0);
    for (int ply = 4; ply > 0; ply--)
        cr_assert(rookery_match_ply_count(match) == ply && rookery_match_undo(match));
    cr_expect_not(rookery_match_undo(match));
    cr_expect_str_eq(rookery_match_fen(match, said),
                     "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1");
}

Test(api, a_failure_changes_nothing) {
    begin(rookery_game_load("chess960", said));
    cr_assert(rookery_match_restart(match, 0, 0, said) && rookery_match_play(match, "e4", said));
    const char *fen = rookery_match_fen(match, said);
    cr_expect_eq(strncmp(fen, "bbqnnrkr/", 9), 0);
    expect_refusal(rookery_match_play(match, "e4", said), "e4");
    expect_refusal(rookery_match_play(match, "", said), "error");
    expect_refusal(rookery_match_play_index(match, 99, said), "index 99");
    expect_refusal(rookery_match_move_text(match, -1, ROOKERY_SAN, said), "index -1");
    expect_refusal(rookery_match_set_fen(match, "8/8 w", said), "error");
    expect_refusal(rookery_match_restart(match, 960, 0, said), "no start 960");
    cr_expect_eq(rookery_match_fen(match, said), fen);
    cr_expect_eq(rookery_diagnostics_count(said), 0);
    cr_expect(rookery_match_ply_count(match) == 1 && rookery_match_turn(match) == ROOKERY_BLACK);
}

Test(api, searches) {
    begin(rookery_game_load("chess", said));
    cr_assert(rookery_match_set_fen(match, "k7/8/1K6/8/8/8/8/7R w - - 0 1", said));
    rookery_searcher *searcher = rookery_searcher_new(game, 1, said);
    expect_refusal(rookery_searcher_set(searcher, ROOKERY_SEARCH_LEVEL, 11, said), "0 to 10");
    cr_assert(rookery_searcher_set(searcher, ROOKERY_SEARCH_DEPTH, 3, said));
    int move = rookery_searcher_choose(searcher, match, said);
    cr_expect_eq(rookery_searcher_wins_in(searcher), 1);
    cr_assert(rookery_match_play_index(match, move, said));
    cr_expect_eq(rookery_match_result(match), ROOKERY_WHITE_WINS);
    expect_refusal(rookery_searcher_choose(searcher, match, said) >= 0, "no legal move");
    rookery_searcher_free(searcher);
}

// Plays a short game, reading back every move that it writes. Gives the last FEN, or NULL.
static void *play_alone(void *shared) {
    rookery_match *own = rookery_match_new(shared, NULL);
    rookery_searcher *searcher = rookery_searcher_new(shared, 1 << 16, NULL);
    bool well = own && searcher && rookery_searcher_set(searcher, ROOKERY_SEARCH_NODES, 300, NULL);
    for (int ply = 0; well && ply < 20 && rookery_match_move_count(own); ply++) {
        int move = rookery_searcher_choose(searcher, own, NULL);
        well = rookery_match_play(own, rookery_match_move_text(own, move, ROOKERY_SAN, NULL), NULL);
    }
    char *fen = well ? strdup(rookery_match_fen(own, NULL)) : NULL;
    rookery_searcher_free(searcher);
    rookery_match_free(own);
    return fen;
}

Test(api, threads_share_a_game) {
    enum { THREADS = 4 };
    begin(rookery_game_load("crazyhouse", said));
    pthread_t threads[THREADS];
    for (int i = 0; i < THREADS; i++)
        cr_assert_eq(pthread_create(&threads[i], NULL, play_alone, game), 0);
    void *fens[THREADS];
    for (int i = 0; i < THREADS; i++)
        pthread_join(threads[i], &fens[i]);
    char *expected = play_alone(game);
    cr_assert_not_null(expected);
    for (int i = 0; i < THREADS; i++) {
        cr_expect_str_eq(fens[i], expected);
        free(fens[i]);
    }
    free(expected);
}
