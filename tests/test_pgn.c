// PGN: the reader, the writer, playing it, `rookery replay`, and saving.
#include "scratch.h"
#include "support.h"

#include "base/random.h"
#include "notation/recogniser.h"
#include "tools/record.h"
#include "tools/saving.h"
#include "tools/variant.h"

#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#define REPLAY(input, ...)                                                                         \
    support_run(input, (const char *[]){ROOKERY_BINARY, "replay", __VA_ARGS__, NULL})

static void expect_run(SupportRun run, int status, const char *out, const char *errors) {
    cr_expect_eq(run.status, status, "%s", text_string(&run.errors));
    EXPECT_CONTAINS(text_string(&run.out), out);
    EXPECT_CONTAINS(text_string(&run.errors), errors);
    support_forget(&run);
}

static void read_one(const char *bytes, size_t length, PgnGame *game) {
    Diagnostics all = {0};
    PgnReader *reader = pgn_open_memory("test", bytes, length);
    cr_assert_eq(pgn_read(reader, game, &all), PGN_GAME, "%s", support_render(&all));
    pgn_close(reader);
    diagnostics_free(&all);
}

static long drip(void *context, char *bytes, size_t room) {
    const char **rest = (const char **)context;
    if (room == 0 || !**rest)
        return 0;
    *bytes = *(*rest)++;
    return 1;
}

Test(pgn, reads_a_byte_at_a_time) {
    const char *rest =
        "\xEF\xBB\xBF[White \"Ren\xE9 \\\"R\\\"\"]\r\n%skip\r\n1.e4 ;a\r\n\u265Ef6 1\x96"
        "0\r\n d4";
    Diagnostics all = {0};
    PgnGame game = {0};
    PgnReader *reader = pgn_open("test", drip, (void *)&rest);
    cr_assert_eq(pgn_read(reader, &game, &all), PGN_GAME);
    cr_expect_str_eq(pgn_tag(&game, "White")->value, "Ren\u00E9 \"R\"");
    cr_assert_eq(game.items.count, 3);
    cr_expect_str_eq(game.items.items[2].text, "\u265Ef6");
    cr_expect_str_eq(game.result, "1-0");
    cr_assert_eq(pgn_read(reader, &game, &all), PGN_GAME);
    cr_expect(game.items.items[0].place.line == 5 && game.items.items[0].place.column == 2);
    cr_expect_eq(pgn_read(reader, &game, &all), PGN_END);
    pgn_close(reader);
    read_one("\xFF\xFE"
             "e\0"
             "4\0",
             6, &game);
    cr_expect_str_eq(game.items.items[0].text, "e4");
    pgn_free(&game);
}

Test(pgn, keeps_any_text_as_text) {
    PgnGame game = {0};
    Text out = {0};
    pgn_set_tag(&game, "White", "a\"]\n[B \"\\");
    pgn_add(&game, (PgnItem){.kind = PGN_COMMENT, .text = "} 1-0\n\n[Event \"x\"]"});
    pgn_write(&game, &out);
    read_one(text_string(&out), out.length, &game);
    cr_expect_str_eq(pgn_tag(&game, "White")->value, "a\"] [B \"\\");
    cr_assert_eq(game.items.count, 1);
    cr_expect_str_eq(game.items.items[0].text, "\uFF5D 1-0 [Event \"x\"]");
    pgn_free(&game);
    text_free(&out);
}

Test(pgn, reads_games_as_people_type_them) {
    static const char *const cases[][2] = {
        {"1.e4!? {a} (1.d4 d5(1...\u265Ef6))1...e5 $3 2 Ng1\u2013f3 +- \u00BD-\u00BD",
         "1. e4 $5 {a} (1. d4 d5 (1... Nf6)) 1... e5 $3 2. Nf3 $18 1/2-1/2"},
        {"e2-e4 a6 e5 d5 ed6 e.p. Nxf6+ dc7 e6 c7xb8=Q Be7 Nf3 0-0",
         "exd6 Nf6 4. dxc7 e6 5. cxb8=Q Be7 6. Nf3 O-O *"},
        {"[FEN \"8/4P3/8/8/8/k7/7P/K7 b - - 0 40\"] Kb3 e8Q (e8n) (e8(R)) (e8/B)",
         "40... Kb3 41. e8=Q (41. e8=N) (41. e8=R) (41. e8=B) *"},
        {"1. e4, e5, 2. Nf3, Nc6. (1-0)", "1. e4 e5 2. Nf3 Nc6 1-0"},
        {"e4 f6 Qh5 ch g6 Qxg6 + hxg6", "2. Qh5+ g6 3. Qxg6+ hxg6 *"},
        {"f3 e5 g4 Qh4 mate.", "2. g4 Qh4# 0-1"},
        {"f3 e5 g4 Qh4 #", "2. g4 Qh4# 0-1"},
        {"[Variant \"Chesspionage\"] d4W \u2013 d5B e3 W \u2013 d6B", "1. P@d4 P@d5 2. P@e3 P@d6"},
        {"[Variant \"hostage\"] e4 d5 exd5 Qxd5 (P-P)*e4 ((P)P*e3)", "3. (P)P*e4 (3. (P)P*e3)"},
        {"[Variant \"fischerandom\"] *", "[Variant \"Chess960\"]"},
        {"[Variant \"Atomic chess\"] *", "[Variant \"Atomic\"]"},
        {"[Variant \"From Position\"] e4", "[Result \"*\"]\n\n1. e4 *"},
        {"[Variant \"poker\"] e4 {[%said reveal]} {[%typed show e5]} e5 (d5) Nf3",
         "{[%said reveal]} {[%typed show e5]} 1... e5 (1... d5)"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        expect_run(REPLAY(cases[i][0], "-", "--pgn"), 0, cases[i][1], "");
    const char *marseillais = SOURCE_DIR "/examples/marseillais.yaml";
    expect_run(REPLAY("e4 e5 d5 a3 b3 a6", "-", "--pgn", "--game", marseillais), 0,
               "1. e4 e5 d5 2. a3 b3 2... a6 *", "");
}

Test(pgn, warns_of_two_games_that_run_together) {
    expect_run(REPLAY("1. e4 e5\n\n1. d4 d5", "-", "--json"), 0, "\"plies\": 4",
               "3:4: warning[bad-pgn]: This is numbered 1, but is read as move 2");
    SupportRun run = REPLAY("1. e4 1. e5 (1. d5) 2. d4 * 1. d4", "-", "--json");
    cr_expect_str_empty(text_string(&run.errors));
    expect_run(run, 0, "\"game\": 2", "");
}

Test(pgn, goes_on_after_a_bad_game) {
    static const char *const cases[][2] = {
        {"1. d4 d5 2. Nf3 a6 3. Nd2 *", ":3:23: error[ambiguous-move]: White's move 3"},
        {"1. e4 e5 (1... f6 2. Qh5+ a6) *", "Black's move 2, in a variation: `a6` is refused by"},
        {"1. e4 {open", ":3:7: error[bad-pgn]: This comment is not closed"},
        {"1. e4 (1. d4 *", "This variation is not closed"},
        {"(1. d4) *", "must follow the move"},
        {"e4 $256 *", "from 0 to 255"},
        {"[Event Casual]\ne4 *", "not a tag"},
        {"[Result \"1-0\"] e4 0-1", "the Result tag gives 1-0"},
        {"[Variant \"zork\"] *", ":3:11: error[unknown-variant]"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Text file = {0};
        text_printf(&file, "e4 *\n\n%s\n\n[Event \"last\"]\nd4 *", cases[i][0]);
        expect_run(REPLAY(text_string(&file), "-", "--json"), 1, "\"game\": 3", cases[i][1]);
        text_free(&file);
    }
}

Test(pgn, goes_on_after_a_game_past_its_limits) {
    static const char *const cases[][2] = {{"(", "100 deep"}, {"{a} ", "file-too-large"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Text file = {0};
        for (int repeat = 0; repeat < PGN_MAX_GAME_BYTES / 3; repeat++)
            text_append(&file, cases[i][0]);
        text_append(&file, "e4\n\n[Event \"last\"] d4");
        expect_run(REPLAY(text_string(&file), "-", "--json"), 1, "\"game\": 2", cases[i][1]);
        text_free(&file);
    }
}

Test(pgn, reads_resignations_and_fallen_flags) {
    expect_run(REPLAY("[Result \"1-0\"] e4", "-", "--json"), 0, "\"1-0\", \"reason\": null", "");
    expect_run(REPLAY("e4 1-0", "-", "--json"), 0, "\"result\": \"*\"", "");
    expect_run(REPLAY("[Termination \"Time forfeit\"] e4 1-0", "-", "--json"), 0,
               "\"1-0\", \"reason\": \"flag-fall\"", "");
}

Test(pgn, finds_rules_beside_the_file, .init = scratch_enter, .fini = scratch_leave) {
    scratch_write("club/odd.yaml", "format: 1\nname: Odd Signs\nextends: chess\nactions:\n"
                                   "  ordinary:\n    san: '{origin};{target}'\n");
    scratch_write("club/a.pgn", "[Variant \"odd signs\"] e2e4");
    expect_run(REPLAY("", "club/a.pgn", "--pgn"), 0, "[Variant \"odd\"]\n\n1. e2e4 *", "");
    expect_run(REPLAY("e2;e4 e7;e5", "-", "--game", "club/odd.yaml"), 0, "2 plies", "");
}

Test(pgn, saves_over_a_file, .init = scratch_enter, .fini = scratch_leave) {
    Diagnostics all = {0};
    Text saved = {0};
    struct stat status;
    scratch_write("game.pgn", "a longer text");
    cr_assert(chmod("game.pgn", 0640) == 0 && symlink("game.pgn", "link") == 0);
    cr_expect(saving_write("link", "new", 3, &all));
    support_read("game.pgn", &saved);
    cr_expect_str_eq(text_string(&saved), "new");
    cr_expect(stat("game.pgn", &status) == 0 && (status.st_mode & 0777) == 0640);
    cr_expect(!saving_write("nowhere/game.pgn", "new", 3, &all));
    EXPECT_CONTAINS(support_render(&all), "cannot-write");
    diagnostics_free(&all);
    text_free(&saved);
}

// The quick ways to write and read a move agree with those that spell every move.
static void expect_quick_answers(Session *session, const Move *legal, int count, const Move *move) {
    const Position *position = match_position(session->match);
    Text slow = {0}, quick = {0};
    cr_assert(
        spell_san(session->runner, position, legal, count, move, &slow, session->diagnostics));
    cr_assert(spell_san_quickly(session->runner, position, legal, count, move, &quick,
                                session->diagnostics));
    cr_expect_str_eq(text_string(&quick), text_string(&slow));
    Recogniser whole, part;
    recogniser_begin(&whole, session->match);
    for (size_t gap = 0; gap <= slow.length; gap++) {
        text_clear(&quick);
        text_printf(&quick, "%.*s%s", (int)gap, slow.bytes, slow.bytes + gap + (gap < slow.length));
        recogniser_begin_quick(&part, session->match);
        Reading a = recogniser_try(&whole, text_string(&quick));
        Reading b = recogniser_try(&part, text_string(&quick));
        cr_expect(a.verdict == b.verdict && move_compare(&a.move, &b.move) == 0, "%s", quick.bytes);
        recogniser_free(&part);
    }
    recogniser_free(&whole);
    text_free(&slow);
    text_free(&quick);
}

static void play_at_random(Session *session, uint64_t seed) {
    if (session->rules->starts.count > 0)
        cr_assert(session_choose_start(
            session, (uint64_t)random_below(&seed, session->rules->starts.count), (Span){0}));
    cr_assert(session_choose_seed(session, session->rules->has_chance ? seed : 0));
    cr_assert(session_restart(session, NULL));
    long plies = session->rules->secrets ? 6 : support_setting("ROOKERY_PGN_PLIES", 40);
    for (int ply = 0, count = 0; ply < plies; ply++) {
        const Move *legal = match_moves(session->match, &count);
        if (count == 0)
            return;
        Move move = legal[random_below(&seed, count)];
        if (count < 200)
            expect_quick_answers(session, legal, count, &move);
        cr_assert(session_play(session, &move));
    }
}

ParameterizedTestParameters(pgn, reads_back_what_it_writes) {
    return support_games();
}

ParameterizedTest(SupportFile *file, pgn, reads_back_what_it_writes) {
    Diagnostics all = {0};
    Session session;
    PgnGame game = {0};
    Text tag = {0}, written = {0}, name = {0}, before = {0}, after = {0};
    support_open(&session, file->path, PATH_COMPILED, &all);
    play_at_random(&session, 7);
    int plies = match_plies(session.match);
    cr_assert(session_fen(&session, &before) && record_of_match(&session, &game));
    variant_write_tag(file->path, session.rules, &tag);
    pgn_set_tag(&game, "Variant", text_string(&tag));
    pgn_write(&game, &written);
    session_close(&session);
    for (const char *line = strstr(written.bytes, "\n\n"); *line; line += strcspn(line, "\n") + 1)
        cr_expect_lt(strcspn(line, "\n"), 80);

    read_one(text_string(&written), written.length, &game);
    cr_assert(variant_find(&game, file->path, &name, &all), "%s", support_render(&all));
    support_open(&session, text_string(&name), PATH_COMPILED, &all);
    Playback playback = {0};
    cr_assert(record_play(&session, &game, &playback), "%s", support_render(&all));
    cr_assert(session_fen(&session, &after));
    cr_expect_str_eq(text_string(&after), text_string(&before));
    cr_expect_eq(match_plies(session.match), plies);
    referee_close(playback.referee);
    session_close(&session);
    pgn_free(&game);
    diagnostics_free(&all);
    Text *texts[] = {&tag, &written, &name, &before, &after};
    for (int i = 0; i < COUNT_OF(texts); i++)
        text_free(texts[i]);
}
