// Reading and writing positions.
#include "open_game.h"

#include "notation/fen.h"

#define START "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR"
#define CORNERS "r3k2r/8/8/8/8/8/8/R3K2R"
#define KINGS "4k3/8/8/8/8/8/8/4K3"
#define LIKE_CHESS "format: 1\nname: Test\nextends: chess\n"
// A game with no state of its own, and so with no standard fields.
#define SMALL                                                                                      \
    "format: 1\nname: Test\nsetup: rk2/4/4/RK2\n"                                                  \
    "pieces:\n  king: {letter: K, moves: K}\n  rook: {letter: R, moves: R}\n"

TestSuite(fen, .fini = close_game);

static void forget_diagnostics(void) {
    diagnostics_free(&diagnostics);
    diagnostics = (Diagnostics){0};
}

static const char *write_fen(const Position *position) {
    text_clear(&written);
    fen_write(session.runner, position, &written);
    cr_assert(!written.failed && !runner_faulted(session.runner));
    return text_string(&written);
}

static int count_moves(const Position *position) {
    return runner_moves(session.runner, position, session.spare_moves);
}

// The match's position is written so, and that reads back, silently, as the same.
static void expect_written(const char *expected) {
    const Position *position = match_position(session.match);
    cr_expect_str_eq(write_fen(position), expected);
    forget_diagnostics();
    bool read = fen_read_text(session.runner, expected, session.spare, &diagnostics);
    cr_assert(read && !diagnostics.warnings, "%s: %s", expected, support_render(&diagnostics));
    cr_expect_str_eq(write_fen(session.spare), expected);
    cr_expect_eq(count_moves(session.spare), count_moves(position), "%s", expected);
}

static void reach(const char *fen, const char *moves, int warnings) {
    forget_diagnostics();
    bool reached = session_reach(&session, fen, moves);
    cr_assert(reached && diagnostics.warnings == warnings, "%s %s: %s", fen ? fen : "",
              moves ? moves : "", support_render(&diagnostics));
}

static void expect_after(const char *fen, const char *moves, const char *expected) {
    reach(fen, moves, 0);
    expect_written(expected);
}

static void expect_read_as(const char *fen, const char *expected) {
    expect_after(fen, NULL, expected);
}

static void expect_kept(const char *fen) {
    expect_after(fen, NULL, fen);
}

static void expect_dropped(const char *fen, int warnings, const char *expected) {
    reach(fen, NULL, warnings);
    EXPECT_CONTAINS(support_render(&diagnostics), "fen-dropped");
    expect_written(expected);
}

// One error, which marks `marked` and says `words`.
static void expect_refused(const char *fen, const char *marked, const char *words) {
    forget_diagnostics();
    cr_assert_not(fen_read_text(session.runner, fen, session.spare, &diagnostics), "%s", fen);
    cr_assert_eq(diagnostics.errors, 1, "%s", support_render(&diagnostics));
    Excerpt at = diagnostics.list.items[diagnostics.list.count - 1]->at;
    text_clear(&written);
    text_append_bytes(&written, at.line + at.start, (size_t)(at.end - at.start));
    cr_expect_str_eq(text_string(&written), marked, "%s", support_render(&diagnostics));
    EXPECT_CONTAINS(support_render(&diagnostics), words);
}

Test(fen, follows_a_game_of_chess) {
    open_bundled("chess");
    expect_written(START " w KQkq - 0 1");
    expect_after(NULL, "e4 c5 Nf3",
                 "rnbqkbnr/pp1ppppp/8/2p5/4P3/5N2/PPPP1PPP/RNBQKB1R b KQkq - 1 2");
    expect_after(CORNERS " w KQkq - 0 1", "Rxa8+", "R3k2r/8/8/8/8/8/8/4K2R b Kk - 0 1");
    expect_after(CORNERS " w KQkq - 0 1", "O-O", "r3k2r/8/8/8/8/8/8/R4RK1 b kq - 1 1");
}

Test(fen, may_be_short_or_loosely_spaced) {
    open_bundled("chess");
    expect_read_as(CORNERS, CORNERS " w - - 0 1");
    expect_read_as(CORNERS " b", CORNERS " b - - 0 1");
    expect_read_as("  " CORNERS "\tb   qK - 7\n", CORNERS " b Kq - 7 1");
    expect_read_as(CORNERS "[] w", CORNERS " w - - 0 1");
}

Test(fen, has_a_passed_square_only_when_the_capture_is_legal) {
    open_bundled("chess");
    expect_after("4k3/8/8/8/3p4/8/4P3/4K3 w", "e4", "4k3/8/8/8/3pP3/8/8/4K3 b - e3 0 1");
    expect_read_as("4k3/8/8/8/4P3/8/8/4K3 b - e3 0 1", "4k3/8/8/8/4P3/8/8/4K3 b - - 0 1");
    expect_read_as("8/8/8/8/k2pP2R/8/8/4K3 b - e3 0 1", "8/8/8/8/k2pP2R/8/8/4K3 b - - 0 1");
}

Test(fen, may_be_pasted_from_a_page) {
    static const char *const pasted[] = {
        CORNERS "\u00a0b\u00a0Kq\u202f-\u20093\u30007",
        CORNERS " b Kq \u2013 3 7\r\n",
        CORNERS "[\u2014] b Kq \u2212 3 7",
        "\ufeff" CORNERS " b K\u200bq - 3 7\u200e",
        " \"" CORNERS " b Kq - 3 7\"\n",
        "'" CORNERS " b Kq - 3 7'",
        "`" CORNERS " b Kq - 3 7`",
        "\u201c" CORNERS " b Kq - 3 7\u201d",
        "[FEN \"" CORNERS " b Kq - 3 7\"]",
    };
    open_bundled("chess");
    for (int i = 0; i < COUNT_OF(pasted); i++)
        expect_read_as(pasted[i], CORNERS " b Kq - 3 7");
    expect_refused("\u201c" KINGS "\u00a0w\u00a0\u2013 e9\u201d", "e9", "squares of this board");
    expect_refused(KINGS " w - - \u2013 1", "\u2013", "whole number");
    expect_refused("\"" KINGS " w", "\"", "No piece has the letter");
    expect_refused("\"\"", "", "empty");
    expect_refused(KINGS " [Q] w", "[Q]", "no space before");
}

// With these fields after it, the board reads as it does with none, and there is a warning.
static void expect_contradicted(const char *board, const char *fields) {
    Text fen = {0}, clean = {0};
    reach(board, NULL, 0);
    text_append(&clean, write_fen(match_position(session.match)));
    text_printf(&fen, "%s %s", board, fields);
    expect_dropped(text_string(&fen), 1, text_string(&clean));
    text_free(&fen);
    text_free(&clean);
}

Test(fen, finds_the_passer_whose_double_step_was_a_first_move) {
    open_text(LIKE_CHESS "pieces:\n  pawn:\n    moves:\n      double-step:\n"
                         "        betza: ifmnD\n        from: anywhere\n");
    cr_assert(session_reach(&session, NULL, "e4 a6 e5 d5"));
    expect_written("rnbqkbnr/1pp1pppp/p7/3pP3/8/8/PPPP1PPP/RNBQKBNR w KQkq d6 0 3");
}

Test(fen, never_obeys_a_passed_square_that_the_board_contradicts) {
    static const char *const games[] = {"chess", "chess960", "crazyhouse", "seirawan"};
    for (int i = 0; i < COUNT_OF(games); i++) {
        open_bundled(games[i]);
        expect_contradicted("k7/8/8/3P4/8/8/8/K7 w", "- e6");
        expect_contradicted("k7/8/8/3Pn3/8/8/8/K7 w", "- e6");
        expect_contradicted("k7/8/8/3PP3/8/8/8/K7 w", "- e6");
        expect_contradicted("k7/8/8/3Pp3/8/8/8/K7 b", "- e6");
        expect_contradicted("k7/8/4n3/3Pp3/8/8/8/K7 w", "- e6");
        expect_contradicted("k7/4n3/8/3Pp3/8/8/8/K7 w", "- e6");
        expect_contradicted("k7/8/3Pp3/8/8/8/8/K7 w", "- e7");
        expect_contradicted("k7/8/8/8/3Pp3/8/8/K7 w", "- e5");
        expect_contradicted("k7/8/8/2pPp3/8/8/8/K7 w", "- c6,e6");
        close_game();
    }
    open_bundled("berolina");
    expect_contradicted("k7/8/8/3Pp3/8/8/8/K7 w", "- e6");
    expect_contradicted("k7/2n5/8/3Pp3/8/8/8/K7 w", "- d6");
    expect_contradicted("k7/8/3n4/3Pp3/8/8/8/K7 w", "- d6");
}

Test(fen, never_obeys_a_right_to_castle_that_the_board_contradicts) {
    static const char *const games[] = {"chess", "chess960", "seirawan", "crazyhouse"};
    for (int i = 0; i < COUNT_OF(games); i++) {
        close_game();
        open_bundled(games[i]);
        expect_contradicted(KINGS " w", "K");
        expect_contradicted("k7/8/8/8/8/8/8/4K2R w", "Q");
        expect_contradicted("k7/8/8/8/8/8/8/4K2R w", "k");
        expect_contradicted("k7/8/8/8/8/8/8/4K2r w", "K");
        expect_contradicted("k7/8/8/8/8/8/8/4K2N w", "K");
        expect_contradicted("k7/8/8/8/8/8/4K2R/8 w", "K");
        expect_contradicted("k7/8/8/8/8/8/8/K6R w", "K");
    }
    expect_contradicted("k7/8/8/8/8/8/8/4K2R~ w", "K");
    close_game();
    open_bundled("capablanca");
    expect_contradicted("k9/10/10/10/10/10/10/4K4R w", "K");
    expect_contradicted("k9/10/10/10/10/10/10/5K1R2 w", "K");
    expect_contradicted("k9/10/10/8P1/10/10/10/K9 w", "- j6");
}

Test(fen, never_obeys_a_letter_that_the_board_contradicts) {
    open_bundled("chess");
    expect_dropped("4k3/8/8/8/8/8/8/4K2R w KQk - 0 1", 2, "4k3/8/8/8/8/8/8/4K2R w K - 0 1");
}

Test(fen, marks_the_place_of_each_mistake) {
    open_bundled("chess");
    expect_refused("", "", "empty");
    expect_refused(KINGS " white", "white", "`w` for White");
    expect_refused(CORNERS " w KZ", "Z", "K Q");
    expect_refused(CORNERS " w K\u00e9", "\u00e9", "means nothing");
    expect_refused(CORNERS " w KK", "K", "twice");
    expect_refused(KINGS " w - e9", "e9", "squares of this board");
    expect_refused(KINGS " w - - x 1", "x", "whole number");
    expect_refused(KINGS " w - - - 1", "-", "whole number");
    expect_refused(KINGS " w - - 0 99999999999999999999", "99999999999999999999", "whole number");
    expect_refused(KINGS " w - - 0 1 2", "2", "too many");
    expect_refused(KINGS "[Q] w", "Q", "no pools");
    expect_refused(KINGS " w - - 0 1 unmovd=e1", "unmovd", "`unmoved`");
    expect_refused(KINGS " w - - 0 1 unmoved=e1 unmoved=e8", "unmoved", "twice");
    expect_refused(KINGS " w - - 0 1 unmoved=e2", "e2", "empty");
    expect_refused(KINGS " w unmoved=e1 -", "-", "name=value");
    expect_refused(KINGS " w - - 0 1 last=w", "last", "nothing called");
    expect_refused(KINGS " w - - 0 1 seed=1", "seed", "nothing called");
}

Test(fen, gives_the_sentence_of_a_rule_that_finds_it_impossible) {
    open_text(SMALL
              "rules:\n  lonely:\n    impossible: no men in king\n    says: Someone must reign.\n");
    expect_refused("r3/4/4/R3 w", "r3/4/4/R3 w", "`lonely`: Someone must reign.");
}

Test(fen, reads_pools_in_every_form) {
    open_bundled("hostage");
    expect_written(START "[#] w KQkq - 0 1");
    expect_read_as(KINGS, KINGS "[#] w - - 0 1");
    expect_read_as(KINGS "[] w", KINGS "[#] w - - 0 1");
    expect_read_as(KINGS "[-] w", KINGS "[#] w - - 0 1");
    expect_read_as(KINGS "[qN] w", KINGS "[Nq#] w - - 0 1");
    expect_read_as(KINGS "/qN#rP w", KINGS "[Nq#Pr] w - - 0 1");
    expect_refused(KINGS "[N#P#] w", "#", "already given");
    expect_refused(KINGS "[NX] w", "X", "letter of a piece");
    expect_refused(KINGS "[N w", "[", "never closed");
    expect_refused(KINGS "[N]w", "w", "left over");
}

Test(fen, writes_a_prisoner_in_his_own_colour) {
    open_bundled("hostage");
    expect_after(NULL, "e4 d5 exd5",
                 "rnbqkbnr/ppp1pppp/8/3P4/8/8/PPPP1PPP/RNBQKBNR[#p] b KQkq - 0 2");
}

Test(fen, names_the_marks_that_letters_cannot_hold) {
    open_bundled("hostage");
    expect_after("4k3/8/8/8/8/8/8/4K2R[R#] w K - 0 1", "Rh2",
                 "4k3/8/8/8/8/8/7R/4K3[R#] b - - 1 1 unmoved=e1");
    expect_dropped(CORNERS "[#] w KQ - 0 1 unmoved=e1,h1", 1, CORNERS "[#] w K - 0 1");
}

Test(fen, limits_a_pool) {
    open_text(SMALL "pools:\n  hand: {holds: ours}\n");
    expect_read_as("rk2/4/4/RK2[kKrR]", "rk2/4/4/RK2[RKrk] w");
    Text fen = {0};
    text_append(&fen, "rk2/4/4/RK2/");
    for (int i = 0; i < MAX_POOL_COUNT; i++)
        text_append(&fen, "R");
    reach(text_string(&fen), NULL, 0);
    text_append(&fen, "R");
    expect_refused(text_string(&fen), "R", "at most 255");
    text_free(&fen);
}

Test(fen, tells_who_keeps_a_neutral_man) {
    open_text(SMALL "  rock: {letter: '*', neutral: true}\npools:\n  hand: {holds: ours}\n");
    expect_kept("rk2/1*2/4/RK2[*_*_*] w");
}

Test(fen, drops_a_field_that_nothing_claims) {
    open_text(SMALL "state:\n  score: {start: 0, fen: {field: 3}}\n");
    expect_written("rk2/4/4/RK2 w 0 -");
    expect_dropped("rk2/4/4/RK2 w -4 a3", 1, "rk2/4/4/RK2 w -4 -");
}

Test(fen, knows_an_inserted_field_by_its_form) {
    open_text(LIKE_CHESS "state:\n  checks: {per: side, start: 3, fen: {before-field: 5}}\n");
    expect_written(START " w KQkq - 3+3 0 1");
    expect_kept(KINGS " w - - 1+2 4 9");
    expect_read_as(KINGS " w - - 4 9", KINGS " w - - 3+3 4 9");
    expect_read_as(KINGS " w - - 1+2", KINGS " w - - 1+2 0 1");
    expect_refused(KINGS " w - - 1+x 4 9", "x", "`checks`");
}

Test(fen, knows_an_inserted_number_by_the_count_of_fields) {
    open_text(LIKE_CHESS "state:\n  score: {start: 3, fen: {before-field: 5}}\n");
    expect_kept(KINGS " w - - 7 4 9");
    expect_read_as(KINGS " w - - 4 9", KINGS " w - - 3 4 9");
}

Test(fen, holds_a_value_of_every_type) {
    open_text(SMALL "  dragon: {letter: +R, moves: RF}\n"
                    "state:\n"
                    "  lit: {start: false}\n"
                    "  leader: {start: nobody}\n"
                    "  seen: {start: nothing}\n"
                    "  chosen: {per: side, start: rook}\n"
                    "  lives: {per: man, start: 0}\n"
                    "  raised: {per: man, start: false, fen: {suffix: '~'}}\n");
    expect_written("rk2/4/4/RK2 w");
    expect_kept(
        "r~k2/4/4/RK~2 b lit=true leader=black seen=a1,d4 chosen=K,+R++R lives=a1:255,b4:2");
    expect_read_as("rk2/4/4/RK2 w lit=false chosen=-+r leader=w",
                   "rk2/4/4/RK2 w leader=white chosen=-+R");
    expect_refused("rk2/4/4/RK2 w lives=a1:256", "a1:256", "up to 255");
    expect_refused("rk2/4/4/RK2 w lit=1", "1", "`true` or `false`");
    expect_refused("rk2/4/4/RK2 w lit=", "", "missing");
    expect_refused("rk2/4/4/RK2 w chosen=R", "R", "White's value, `+`");
}

Test(fen, starts_from_start_and_reads_from_plain) {
    open_text(SMALL "state:\n"
                    "  fuse: {start: 5, plain: count(men)}\n"
                    "  spare: {start: 0, plain: fuse + 1}\n");
    expect_written("rk2/4/4/RK2 w fuse=5 spare=0");
    expect_read_as("rk2/4/4/RK2 w fuse=4 spare=5", "rk2/4/4/RK2 w");
    expect_read_as("rk2/4/4/RK2 w spare=8 fuse=7", "rk2/4/4/RK2 w fuse=7");
}

Test(fen, leaves_out_the_half_of_a_pair_that_does_not_matter) {
    open_text(SMALL "state:\n  fuse: {per: side, start: 5, matters: no our rook}\n");
    expect_read_as("rk2/4/4/RK2 w fuse=1+2", "rk2/4/4/RK2 w");
    expect_read_as("1k2/4/4/RK2 w fuse=1+0", "1k2/4/4/RK2 w fuse=-+0");
}

Test(fen, names_no_state_that_only_waits_for_a_later_one) {
    open_text(SMALL "state:\n"
                    "  prize: {start: 0, fen: {field: 3}, matters: open}\n"
                    "  bonus: {start: 2, matters: open}\n"
                    "  open: {start: false}\n");
    expect_kept("rk2/4/4/RK2 w 7 - open=true");
    expect_read_as("rk2/4/4/RK2 w 7 -", "rk2/4/4/RK2 w - -");
}

#define FILE_LETTERS(men)                                                                          \
    SMALL "state:\n  fresh:\n    per: man\n    start: false\n    fen:\n      field: 3\n"           \
          "      letters: {Q: (our king) plus (our rook in file-a)}\n"                             \
          "      file-letters: " men "\n"
#define WITH_KING "if our men in it then (our men in it) plus (our king) else nothing"

Test(fen, writes_no_letter_for_a_man_who_comes_with_the_others) {
    open_text(FILE_LETTERS(WITH_KING));
    expect_read_as("rk1r/4/4/RKRR w DCAd", "rk1r/4/4/RKRR w QCDd -");
    expect_read_as("rk1r/4/4/RKRR w B", "rk1r/4/4/RKRR w - - fresh=b1");
}

Test(fen, writes_no_letter_for_a_man_already_covered) {
    open_text(FILE_LETTERS("our men in it"));
    expect_read_as("rk1r/4/4/RKRR w DBAb", "rk1r/4/4/RKRR w QDb -");
}

Test(fen, may_prefer_the_letters_of_files) {
    open_text(FILE_LETTERS(WITH_KING) "      prefers-files: true\n");
    expect_read_as("rk1r/4/4/RKRR w QDqd", "rk1r/4/4/RKRR w DAda -");
}

Test(fen, holds_a_layout) {
    open_text(SMALL "pools:\n  hand: {holds: ours}\n"
                    "state:\n"
                    "  fresh: {per: man, start: false}\n"
                    "  score: {start: 0}\n"
                    "  earlier: {start: layout}\n"
                    "actions:\n  rewind: {do: restore earlier}\n");
    expect_written("rk2/4/4/RK2[] w");
    expect_after(NULL, "a1a2", "rk2/4/R3/1K2[] b earlier=rk2/4/4/RK2[]");
    const char *fen = "rk2/4/4/RK2[] w score=3 earlier=k3/4/4/3K[Rr];fresh=d1";
    expect_kept(fen);
    expect_after(fen, "rewind", "k3/4/4/3K[Rr] b fresh=d1 score=3");
    expect_refused("rk2/4/4/RK2 w earlier=k3/4/4/3K;fesh=d1", "fesh", "`fresh`");
}

Test(fen, holds_a_layout_for_each_side) {
    open_text(SMALL "state:\n  belief: {per: side, start: layout}\n");
    expect_kept("rk2/4/4/RK2 w belief=k3/4/4/3K+1k2/4/4/R2K");
}

Test(fen, says_who_acted_last_when_it_is_his_turn_again) {
    open_text(SMALL "rules:\n  bonus: {when: mover is rook, do: go again}\n");
    expect_after(NULL, "a1a2", "rk2/4/R3/1K2 w last=w");
    expect_after(NULL, "a1a2 b1c1", "rk2/4/R3/2K1 b");
}

Test(fen, carries_the_seed_of_a_game_with_dice) {
    open_text(SMALL "state:\n  die: {start: 1}\nrules:\n  throw: {do: set die to roll(6)}\n");
    expect_kept("rk2/4/4/RK2 w die=4 seed=18446744073709551615");
    expect_refused("rk2/4/4/RK2 w seed=18446744073709551616", "18446744073709551616", "64 bits");
}

Test(fen, points_into_the_file_for_a_bad_setup) {
    Game *game = game_load_text("test.yaml", LIKE_CHESS "setup: " KINGS " x\n", &diagnostics);
    cr_assert_not(session_open(&session, game, PATH_REFERENCE, &diagnostics));
    EXPECT_CONTAINS(support_render(&diagnostics), "test.yaml:4:28");
}

Test(fen, may_go_from_the_turn_straight_to_the_counters) {
    open_text(LIKE_CHESS);
    expect_read_as(CORNERS " b 7 21", CORNERS " b - - 7 21");
    expect_refused(CORNERS " b 7 - 0 1", "7", "means nothing");
}

Test(fen, keeps_an_inserted_field_before_the_counters) {
    open_text("format: 1\nname: Test\nextends: three-check\n");
    expect_read_as(KINGS " w 2+1 4 9", KINGS " w - - 2+1 4 9");
}

Test(fen, has_no_counter_below_its_least) {
    open_bundled("three-check");
    expect_refused(KINGS " w - - 3+3 -1 1", "-1", "less than 0");
    expect_refused(KINGS " w - - 0 -4", "-4", "less than 0");
    expect_refused(KINGS " w - - 3+-1 0 1", "3+-1", "less than 0");
    expect_kept(KINGS " w - - 0+3 0 0");
}

Test(fen, names_a_counter_that_the_rules_take_below_its_least) {
    open_text(LIKE_CHESS "rules: {back: {do: set quiet-plies to -2}}\n");
    expect_after(KINGS " w", "Ke2", "4k3/8/8/8/8/8/4K3/8 b - - -2 1 quiet-plies=-2");
}

Test(fen, gives_a_wing_one_right_to_castle) {
#define ROOKS "rr2k3/8/8/8/8/8/8/R3K1RR w "
    open_bundled("chess960");
    expect_dropped(ROOKS "HG", 1, ROOKS "H - 0 1");
    expect_dropped(ROOKS "GK", 1, ROOKS "G - 0 1");
    expect_dropped(ROOKS "KGAqb", 2, ROOKS "HAa - 0 1");
    reach(ROOKS "HG", NULL, 1);
    EXPECT_CONTAINS(support_render(&diagnostics), "an earlier letter");
    expect_read_as(ROOKS "KHA", ROOKS "HA - 0 1");
    expect_kept(ROOKS "GAb - 0 1");
}

Test(fen, gives_a_wing_the_rights_that_the_set_up_has) {
    open_text(
        LIKE_CHESS
        "setup: 4k3/8/8/8/8/8/8/4K1RR w KG\n"
        "state: {unmoved: {fen: {file-letters: with-castling-king(castling-partners in it)}}}\n");
    expect_written("4k3/8/8/8/8/8/8/4K1RR w KG - 0 1");
}
