// Numbered starts: the key `starts`, the options that pick one, and the 960 of the bundled shuffle.
#include "scratch.h"
#include "support.h"

#include "tools/examples.h"

#include <stdlib.h>

#define WORDS(...) ((const char *[]){ROOKERY_BINARY, __VA_ARGS__, NULL})
#define ROOKERY(...) support_run("", WORDS(__VA_ARGS__))
#define HEADER "format: 1\nname: Trial\nextends: chess\n"
#define PAWN_ODDS "starts: {count: 8, do: remove nth(our pawn; start-number + 1)}\n"

enum { SHUFFLES = 960, FILES = 8 };

static int file_of(const char *rank, char letter, bool last) {
    const char *found = last ? strrchr(rank, letter) : strchr(rank, letter);
    cr_assert_not_null(found, "%s has no %c", rank, letter);
    return (int)(found - rank);
}

static void expect_sound_shuffle(const char *rank) {
    for (const char *pair = "rnb"; *pair; pair++)
        cr_expect_neq(file_of(rank, *pair, false), file_of(rank, *pair, true), "%s", rank);
    cr_expect_not_null(strchr(rank, 'q'), "%s", rank);
    cr_expect_neq(file_of(rank, 'b', false) % 2, file_of(rank, 'b', true) % 2, "%s", rank);
    cr_expect_lt(file_of(rank, 'r', false), file_of(rank, 'k', false), "%s", rank);
    cr_expect_gt(file_of(rank, 'r', true), file_of(rank, 'k', false), "%s", rank);
}

// Writes Black's first rank, and holds the rest of the FEN to it.
static void read_shuffle(Session *session, int number, char *rank) {
    Text fen = {0}, wanted = {0};
    cr_assert(session_choose_start(session, (uint64_t)number, (Span){0}) &&
              session_restart(session, NULL) && session_fen(session, &fen));
    memcpy(rank, text_string(&fen), FILES);
    text_printf(&wanted, "%s/pppppppp/8/8/8/8/PPPPPPPP/", rank);
    for (int file = 0; file < FILES; file++)
        text_printf(&wanted, "%c", rank[file] - 'a' + 'A');
    int left = file_of(rank, 'r', false), right = file_of(rank, 'r', true);
    text_printf(&wanted, " w %c%c%c%c - 0 1", 'A' + right, 'A' + left, 'a' + right, 'a' + left);
    cr_expect_str_eq(text_string(&fen), text_string(&wanted));
    text_free(&fen);
    text_free(&wanted);
}

// The number of a shuffle, worked out from its men.
static int number_of_shuffle(const char *rank) {
    static const int pairs_before[] = {0, 4, 7, 9};
    int number = 0, of_six = 0, of_five = 0, knights[2] = {0}, knight_count = 0;
    for (int file = 0; file < FILES; file++) {
        if (rank[file] == 'b') {
            number += file / 2 * (file % 2 ? 1 : 4);
            continue;
        }
        if (rank[file] == 'n')
            knights[knight_count++ % 2] = of_five;
        number += rank[file] == 'q' ? 16 * of_six : 0;
        of_five += rank[file] != 'q';
        of_six++;
    }
    return number + 96 * (pairs_before[knights[0] % 4] + knights[1] - knights[0] - 1);
}

// As each gives its own number back, no two are the same.
Test(starts, all_960_are_sound_and_distinct) {
    static const char *const known[SHUFFLES] = {[0] = "bbqnnrkr",
                                                [1] = "bqnbnrkr",
                                                [518] = "rnbqkbnr",
                                                [534] = "rnbkqbnr",
                                                [959] = "rkrnnqbb"};
    Diagnostics diagnostics = {0};
    Session session;
    support_open(&session, "chess960", PATH_COMPILED, &diagnostics);
    for (int number = 0; number < SHUFFLES; number++) {
        char rank[FILES + 1] = {0};
        read_shuffle(&session, number, rank);
        expect_sound_shuffle(rank);
        cr_expect_eq(number_of_shuffle(rank), number, "%d is %s", number, rank);
        if (known[number])
            cr_expect_str_eq(rank, known[number]);
    }
    cr_expect_eq(diagnostics.list.count, 0, "%s", support_render(&diagnostics));
    session_close(&session);
    diagnostics_free(&diagnostics);
}

// With no `complaint`, the file must load and its examples hold.
static void expect_file(const char *text, const char *complaint) {
    Diagnostics diagnostics = {0};
    Session session;
    Game *game = game_load_text("trial.yaml", text, &diagnostics);
    bool held = session_open(&session, game, PATH_COMPILED, &diagnostics) && examples_run(&session);
    cr_expect_eq(held, !complaint, "%s\n%s", text, support_render(&diagnostics));
    if (complaint)
        EXPECT_CONTAINS(support_render(&diagnostics), complaint);
    session_close(&session);
    diagnostics_free(&diagnostics);
}

Test(starts, an_example_picks_one_and_the_next_has_the_default) {
    expect_file(HEADER PAWN_ODDS "examples:\n"
                                 "  - {start: 7, legal: [Rxh7], illegal: [Rxa7]}\n"
                                 "  - {legal: [Rxa7], illegal: [Rxh7]}\n",
                NULL);
}

Test(starts, state_begins_from_the_numbered_start) {
    expect_file(HEADER PAWN_ODDS "state: {gap: {start: empty in rank-2}}\n"
                                 "rules: {shun: {forbid: target in gap}}\n"
                                 "examples: [{start: 4, illegal: {Ke2: shun}}]\n",
                NULL);
}

Test(starts, a_later_file_removes_them) {
    expect_file("format: 1\nname: Trial\nextends: chess960\n"
                "starts: {count: remove, default: remove, do: remove}\n"
                "examples: [{start: 0, result: none}]\n",
                "Trial has no numbered starts");
}

Test(starts, mistakes_in_a_file_are_refused) {
    expect_file(HEADER "starts: {count: 2}\n", "needs `do`");
    expect_file(HEADER "starts: {do: remove a2}\n", "needs `count`");
    expect_file(HEADER "starts: {count: 0, do: remove a2}\n", "from 1 to");
    expect_file(HEADER "starts: {count: 2, default: 2, do: remove a2}\n", "from 0 to 1");
    expect_file(HEADER "starts: {count: 2, do: set quiet-plies to 1}\n", "only the board");
    expect_file(HEADER "starts: {count: 2, do: remove e1}\n", "start 0");
    expect_file(HEADER "rules: {odd: {forbid: start-number = 1}}\n", "under `starts`");
    expect_file(HEADER PAWN_ODDS "examples: [{start: 8, result: none}]\n", "from 0 to 7");
    expect_file(HEADER PAWN_ODDS "examples: [{start: 1, fen: k7/8/8/8/8/8/8/K7, result: none}]\n",
                "only one");
}

// Releases the run.
static void expect_run(SupportRun run, int status, const char *says) {
    cr_expect_eq(run.status, status, "exit %d:\n%s", run.status, text_string(&run.errors));
    EXPECT_CONTAINS(text_string(status ? &run.errors : &run.out), says);
    support_forget(&run);
}

Test(starts, every_command_with_a_position_takes_one, .init = scratch_enter,
     .fini = scratch_leave) {
    expect_run(ROOKERY("moves", "chess960", "--start", "0"), 0, "BBQNNRKR w HFhf");
    expect_run(ROOKERY("perft", "chess960", "1", "--start", "3"), 0, "21\n");
    expect_run(support_run("O-O", WORDS("replay", "-", "--game", "chess960", "--start", "3")), 0,
               "BQNNRRKB b");
    expect_run(support_run("e4\n", WORDS("play", "chess960", "--start", "3")), 0,
               "--start 3 --moves e4");
}

Test(starts, a_random_one_is_named_and_a_seed_repeats_it, .init = scratch_enter,
     .fini = scratch_leave) {
    SupportRun run =
        support_run("e4\n", WORDS("play", "chess960", "--start", "random", "--seed", "7"));
    cr_expect_str_eq(text_string(&run.errors), "Drew start 374.\n");
    expect_run(run, 0, "--start 374 --moves e4");
    run = ROOKERY("moves", "chess960", "--start", "random");
    EXPECT_CONTAINS(text_string(&run.errors), "Drew start ");
    expect_run(run, 0, "White to move");
}

Test(starts, mistakes_on_the_command_line_are_refused) {
    expect_run(ROOKERY("moves", "chess", "--start", "0"), 1, "no numbered starts");
    expect_run(ROOKERY("moves", "chess", "--start", "random"), 1, "no numbered starts");
    expect_run(ROOKERY("moves", "chess960", "--start", "960"), 1, "from 0 to 959");
    expect_run(ROOKERY("moves", "chess960", "--start", "-1"), 2, "not `-1`");
    expect_run(ROOKERY("moves", "chess960", "--start", "1", "--fen", "8"), 2, "only one");
    expect_run(ROOKERY("moves", "chess960", "--start", "random", "--seed", "x"), 2, "not `x`");
    expect_run(ROOKERY("moves", "chess960", "--start", "1", "--seed", "1"), 1, "`--start random`");
}
