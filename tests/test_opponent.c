// A seat played by the computer or at random. Its efforts here are in nodes, so nothing is timed.
#include "open_game.h"
#include "tools/opponent.h"

#include <stdio.h>
#include <string.h>

#define FIRST_SECRET_MOVE "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 11"
#define FOG SOURCE_DIR "/examples/fog-of-war.yaml"
#define CHESS_WITH "format: 1\nname: Test\nextends: chess\n"
#define BLIND CHESS_WITH "secrets:\n  view: supposing remove their men then layout\n  tries: any\n"
// The first to have 3 points wins.
#define POINTS                                                                                     \
    CHESS_WITH "secrets:\n  state:\n    points:\n      per: side\n      start: 0\n"                \
               "  ends:\n    enough:\n      when: our points >= 3\n      winner: us\n"

enum { LONGEST_GAME = 1000 };

static const Effort effort = {.nodes = 300};
static Referee *referee;
static Opponent *seats[2];

static void leave_table(void) {
    referee_close(referee);
    referee = NULL;
    for (Side side = WHITE; side <= BLACK; side++) {
        opponent_free(seats[side]);
        seats[side] = NULL;
    }
}

static void finish(void) {
    leave_table();
    close_game();
}

TestSuite(opponent, .fini = finish);

static void open_compiled(Game *game) {
    cr_assert(session_open(&session, game, PATH_COMPILED, &diagnostics), "%s",
              support_render(&diagnostics));
}

static void open_named(const char *name) {
    open_compiled(game_load(name, &diagnostics));
}

static void open_written(const char *text) {
    open_compiled(game_load_text("test.yaml", text, &diagnostics));
}

static void sit_down(const char *fen, Playing white, Playing black, uint64_t seed) {
    leave_table();
    cr_assert(session_reach(&session, fen, NULL), "%s", support_render(&diagnostics));
    referee = referee_open(&session);
    seats[WHITE] = opponent_new(&session, white, seed);
    seats[BLACK] = opponent_new(&session, black, seed + 1);
    cr_assert(referee && seats[WHITE] && seats[BLACK]);
}

static Ruling hear(const char *input) {
    Ruling ruling;
    cr_assert(referee_hear(referee, input, &ruling), "%s", support_render(&diagnostics));
    return ruling;
}

static const char *next_input(void) {
    const char *input = opponent_input(seats[referee_turn(referee)], referee, &effort);
    cr_assert(input, "%s", support_render(&diagnostics));
    return input;
}

// Leaves the inputs in `written`, each in brackets.
static void take_turn(void) {
    text_clear(&written);
    Opponent *seat = seats[referee_turn(referee)];
    Ruling ruling = {.heard = HEARD_REFUSED};
    while (ruling.heard != HEARD_MOVE && !referee_outcome(referee).end) {
        const char *input = next_input();
        cr_assert_str_not_empty(input);
        char entry[64];
        cr_assert_lt(snprintf(entry, sizeof entry, "[%s]", input), (int)sizeof entry);
        cr_assert_null(strstr(text_string(&written), entry), "%s is tried twice", input);
        text_append(&written, entry);
        ruling = hear(input);
        opponent_learn(seat, &ruling);
    }
}

static Outcome play_out(void) {
    while (!referee_outcome(referee).end && referee_plies(referee) < LONGEST_GAME)
        take_turn();
    cr_assert(referee_outcome(referee).end);
    cr_expect_str_empty(next_input());
    cr_expect_eq(diagnostics.list.count, 0, "%s", support_render(&diagnostics));
    return referee_outcome(referee);
}

Test(opponent, mates_in_an_open_game) {
    open_named("chess");
    sit_down("6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1", PLAYING_BY_SEARCH, PLAYING_AT_RANDOM, 1);
    cr_expect_str_eq(next_input(), "Ra8#");
    take_turn();
    Finding finding;
    cr_assert(opponent_move(seats[BLACK], &session, &effort, &finding));
    cr_expect_eq(finding.length, 0);
}

Test(opponent, random_play_is_even) {
    open_named("poker");
    sit_down("7k/7p/8/8/8/8/8/K7 w - - 0 11", PLAYING_AT_RANDOM, PLAYING_AT_RANDOM, 1);
    static const char *const moves[] = {"Ka2", "Kb1", "Kb2"};
    int counts[3] = {0};
    for (int i = 0; i < 600; i++) {
        const char *input = next_input();
        for (int move = 0; move < 3; move++)
            counts[move] += strcmp(input, moves[move]) == 0;
    }
    cr_expect_eq(counts[0] + counts[1] + counts[2], 600);
    for (int move = 0; move < 3; move++)
        cr_expect_gt(counts[move], 150);
}

// White's moves are secret, and Black is the computer.
static void note_answers(const char *fen, const char *const *moves, uint64_t seed, Text *out) {
    sit_down(fen, PLAYING_AT_RANDOM, PLAYING_BY_SEARCH, seed);
    for (; *moves; moves++) {
        cr_assert_eq(hear(*moves).heard, HEARD_MOVE);
        cr_assert_null(referee_known_move(referee, BLACK, referee_plies(referee) - 1));
        text_printf(out, "%s ", next_input());
        cr_assert_eq(hear(*++moves).heard, HEARD_MOVE);
    }
}

// In the second game, `...Qh4` would mate.
static void expect_same_answers(const char *fen) {
    static const char *const sound[] = {"a3", "e6", "b3", "a6", NULL};
    static const char *const foolish[] = {"f3", "e6", "g4", "a6", NULL};
    for (uint64_t seed = 0; seed < 3; seed++) {
        Text other = {0};
        text_clear(&written);
        note_answers(fen, sound, seed, &written);
        note_answers(fen, foolish, seed, &other);
        cr_expect_str_eq(text_string(&written), text_string(&other));
        text_free(&other);
    }
}

Test(opponent, does_not_see_secret_moves) {
    open_named("poker");
    expect_same_answers(FIRST_SECRET_MOVE);
}

Test(opponent, does_not_see_through_fog) {
    open_named(FOG);
    expect_same_answers(NULL);
}

Test(opponent, does_not_see_when_blind) {
    open_written(BLIND);
    expect_same_answers(NULL);
}

Test(opponent, wins_at_poker) {
    open_named("poker");
    sit_down(NULL, PLAYING_BY_SEARCH, PLAYING_AT_RANDOM, 1);
    cr_expect_eq(play_out().winner, WHITE);
}

Test(opponent, wins_in_fog) {
    open_named(FOG);
    sit_down(NULL, PLAYING_AT_RANDOM, PLAYING_BY_SEARCH, 1);
    cr_expect_eq(play_out().winner, BLACK);
}

Test(opponent, finishes_a_blind_game) {
    open_written(BLIND);
    sit_down(NULL, PLAYING_BY_SEARCH, PLAYING_AT_RANDOM, 1);
    play_out();
}

Test(opponent, searches_although_the_enemy_king_is_unseen) {
    open_named(FOG);
    for (uint64_t seed = 0; seed < 4; seed++) {
        sit_down("7k/8/8/8/8/1q6/P7/4R2K w - - 0 1", PLAYING_BY_SEARCH, PLAYING_AT_RANDOM, seed);
        cr_expect_str_eq(next_input(), "axb3");
    }
}

Test(opponent, finds_an_only_move_that_its_view_does_not_offer) {
    open_written(BLIND);
    sit_down("k5r1/8/8/8/8/pp6/P4q2/7K w - - 0 1", PLAYING_BY_SEARCH, PLAYING_AT_RANDOM, 1);
    take_turn();
    EXPECT_CONTAINS(text_string(&written), "[a2b3]");
}

// The knight may have left in secret, and to take him where he was is then a false call.
Test(opponent, reveals_before_a_grave_risk_and_not_without_one) {
    open_written("format: 1\nname: Test\nextends: poker\nuse:\n  strikes:\n    limit: 1\n");
    sit_down("7k/6pp/8/8/8/1q6/P5PP/7K w - - 0 11", PLAYING_BY_SEARCH, PLAYING_AT_RANDOM, 1);
    cr_expect_str_eq(next_input(), "axb3");
    sit_down("k7/p7/8/8/8/1n6/P6P/7K b - - 0 11", PLAYING_BY_SEARCH, PLAYING_AT_RANDOM, 1);
    cr_assert_str_eq(hear("Na5").event, "secret");
    cr_expect_str_eq(next_input(), "reveal");
}

Test(opponent, makes_a_call_that_pays_once_a_turn) {
    open_written(POINTS "  calls:\n    waste:\n      do: set their points to their points + 0\n"
                        "    claim:\n      do: set our points to our points + 1\n");
    sit_down(NULL, PLAYING_BY_SEARCH, PLAYING_AT_RANDOM, 1);
    cr_expect_str_eq(next_input(), "claim");
    cr_expect_eq(play_out().winner, WHITE);
}

Test(opponent, names_an_optional_rule_that_pays) {
    open_written(POINTS "  rules:\n    boast:\n      optional: true\n"
                        "      do: set our points to our points + 1\n");
    sit_down(NULL, PLAYING_BY_SEARCH, PLAYING_AT_RANDOM, 1);
    EXPECT_CONTAINS(next_input(), "boast ");
    cr_expect_eq(play_out().winner, WHITE);
    cr_expect_eq(referee_plies(referee), 5);
}
