#include "scratch.h"
#include "support.h"

#include "tools/playtest/parts.h"

#include <math.h>
#include <stdlib.h>
#include <unistd.h>

#define WORDS(...) ((const char *[]){ROOKERY_BINARY, "playtest", __VA_ARGS__, NULL})
#define PLAYTEST(...) support_run("", WORDS(__VA_ARGS__))
#define REPORT(...) report_of(WORDS("--json", "--journal", "/dev/null", __VA_ARGS__))
#define REFUSES(status, words, ...) expect_refusal(PLAYTEST(__VA_ARGS__), status, words)
#define SMALL "los-alamos", "--games", "5", "--nodes", "30", "--max-plies", "20", "--json"
#define FLAWED SOURCE_DIR "/examples/flawed/"
#define VARIANT "format: 1\nname: Trial\nextends: los-alamos\n"

static const char DRAWN[] = FLAWED "always-drawn.yaml";

TestSuite(playtest, .init = scratch_enter, .fini = scratch_leave);

static json_t *report_of(const char *const *words) {
    SupportRun run = support_run("", words);
    cr_assert_eq(run.status, 0, "%s", text_string(&run.errors));
    json_t *report = json_loads(text_string(&run.out), 0, NULL);
    cr_assert_not_null(report);
    support_forget(&run);
    return report;
}

static void expect_refusal(SupportRun run, int status, const char *words) {
    cr_expect_eq(run.status, status, "%s", text_string(&run.errors));
    EXPECT_CONTAINS(text_string(&run.errors), words);
    support_forget(&run);
}

static void expect_same(const SupportRun *whole, SupportRun run, const char *words) {
    cr_expect_str_eq(text_string(&run.out), text_string(&whole->out));
    expect_refusal(run, 0, words);
}

static const char *string_at(const json_t *object, const char *key) {
    const char *string = json_string_value(json_object_get(object, key));
    return string ? string : "";
}

static double number_at(const json_t *object, const char *key) {
    cr_assert(json_is_number(json_object_get(object, key)), "%s", key);
    return json_number_value(json_object_get(object, key));
}

static const json_t *row(const json_t *report, const char *table, const char *key,
                         const char *value) {
    const json_t *rows = json_object_get(report, table);
    for (size_t i = 0; i < json_array_size(rows); i++)
        if (strcmp(string_at(json_array_get(rows, i), key), value) == 0)
            return json_array_get(rows, i);
    return NULL;
}

static double times_fired(const json_t *report, const char *rule) {
    return number_at(row(report, "rules", "name", rule), "times");
}

static void expect_alarms(const json_t *report, const char *codes) {
    const json_t *findings = json_object_get(report, "findings");
    Text found = {0};
    for (size_t i = 0; i < json_array_size(findings); i++)
        if (strcmp(string_at(json_array_get(findings, i), "level"), "alarm") == 0)
            text_printf(&found, "%s%s", found.length ? " " : "",
                        string_at(json_array_get(findings, i), "code"));
    cr_expect_str_eq(text_string(&found), codes);
    text_free(&found);
}

Test(playtest, finds_a_forced_win_and_its_line_wins) {
    const char *game = FLAWED "quick-win.yaml";
    json_t *report = REPORT(game, "--games", "2", "--nodes", "200");
    expect_alarms(report, "forced-win");
    const json_t *win = json_object_get(report, "forced_win");
    cr_expect_str_eq(string_at(win, "side"), "white");
    cr_expect_eq(number_at(win, "turns"), 3);
    SupportRun replay =
        support_run(string_at(win, "moves"),
                    (const char *[]){ROOKERY_BINARY, "replay", "-", "--game", game, NULL});
    EXPECT_CONTAINS(text_string(&replay.out), "1-0");
    support_forget(&replay);
    json_decref(report);
}

Test(playtest, finds_a_forced_win_for_the_second_player) {
    scratch_write("trial.yaml",
                  VARIANT "ends:\n  quest:\n    winner: us\n"
                          "    when: us = black and (our knight where rank(it) = 3)\n");
    json_t *report = REPORT("trial.yaml", "--games", "1", "--nodes", "30");
    const json_t *win = json_object_get(report, "forced_win");
    cr_expect_str_eq(string_at(win, "side"), "black");
    cr_expect_eq(number_at(win, "turns"), 1);
    const json_t *game = json_object_get(row(report, "findings", "code", "forced-win"), "game");
    cr_expect_str_eq(string_at(game, "result"), "0-1");
    json_decref(report);
}

Test(playtest, finds_a_rule_that_never_fires) {
    const char *game = FLAWED "dead-rule.yaml";
    json_t *report = REPORT(game, "--games", "20", "--nodes", "50");
    expect_alarms(report, "never-fired");
    EXPECT_CONTAINS(string_at(row(report, "findings", "code", "never-fired"), "text"),
                    "`dark-horse` never fired in 20 games. It may only be rare: at this strength "
                    "of play it could still fire in up to 16% of games.");
    json_decref(report);
}

Test(playtest, finds_a_game_that_nearly_always_draws) {
    json_t *report = REPORT(DRAWN, "--games", "24", "--nodes", "400");
    expect_alarms(report, "drawish");
    const json_t *game = json_object_get(row(report, "findings", "code", "drawish"), "game");
    cr_expect_str_eq(string_at(game, "result"), "1/2-1/2");
    json_decref(report);
}

Test(playtest, raises_no_alarm_for_chess) {
    json_t *report = REPORT("chess", "--games", "20", "--nodes", "50");
    expect_alarms(report, "");
    cr_expect_not_null(row(report, "findings", "code", "usual-end"));
    cr_expect_eq(number_at(row(report, "pieces", "name", "king"), "survival"), 1);
    cr_expect_eq(number_at(row(report, "pieces", "name", "pawn"), "started"), 20 * 16);
    json_decref(report);
}

// A win and 19 draws are 52.5%, which printf would round down.
Test(playtest, a_finding_rounds_as_the_figures_do) {
    scratch_write("trial.yaml", VARIANT "ends:\n  at-once:\n    when: true\n    winner: nobody\n");
    REFUSES(0, "kept in kept", "trial.yaml", "--games", "20", "--journal", "kept");
    Text journal = {0};
    support_read("kept", &journal);
    char *winner = strstr(journal.bytes, "\"winner\":2");
    cr_assert_not_null(winner);
    *strchr(winner, '2') = '0';
    scratch_write("kept", text_string(&journal));
    text_free(&journal);
    SupportRun run = PLAYTEST("trial.yaml", "--merge", "kept");
    EXPECT_CONTAINS(text_string(&run.out), "scored 53% (");
    EXPECT_CONTAINS(text_string(&run.out), "53%  likely");
    support_forget(&run);
}

Test(playtest, few_games_give_no_verdict) {
    json_t *report = REPORT(DRAWN, "--games", "19", "--nodes", "30");
    expect_alarms(report, "");
    cr_expect_not_null(row(report, "findings", "code", "few-games"));
    json_decref(report);
}

// Each game is one move long, so each of two positions is examined, and the counts are known.
Test(playtest, counts_each_sort_of_rule) {
    scratch_write("trial.yaml",
                  VARIANT "rules:\n"
                          "  stay:\n    forbid: mover is knight\n"
                          "  pardon:\n    allow: target in c3\n    despite: [stay]\n"
                          "  idle-pardon:\n    allow: mover is rook\n    despite: [stay]\n"
                          "  lame:\n    unable: origin in a2\n"
                          "  mimic:\n    moves-as: if mover is rook then knight else mover\n"
                          "  greed:\n    may-take: our pawn in d2\n"
                          "  idle-greed:\n    may-take: our king in a1\n"
                          "  haste:\n    prefer: if origin in f2 then 0 else 1\n"
                          "  idle-deed:\n    do: remove our king in a1\n");
    json_t *report = REPORT("trial.yaml", "--games", "3", "--nodes", "30", "--max-plies", "1");
    cr_expect_eq(times_fired(report, "ordinary"), 3);
    cr_expect_eq(times_fired(report, "lame"), 3);
    const char *const firing[] = {"stay", "pardon", "mimic", "greed", "haste"};
    for (int i = 0; i < COUNT_OF(firing); i++)
        cr_expect_geq(times_fired(report, firing[i]), 3, "%s", firing[i]);
    const char *const idle[] = {"idle-pardon", "idle-greed", "idle-deed", "promotion"};
    for (int i = 0; i < COUNT_OF(idle); i++)
        cr_expect_eq(times_fired(report, idle[i]), 0, "%s", idle[i]);
    cr_expect_eq(number_at(json_object_get(report, "sampling"), "examined"), 6);
    cr_expect_eq(number_at(json_object_get(report, "results"), "unfinished"), 3);
    json_decref(report);
}

Test(playtest, threads_change_nothing_with_dice_starts_or_secrets) {
    const char *const games[] = {"chess960", "poker", SOURCE_DIR "/examples/dice.yaml"};
    for (int i = 0; i < COUNT_OF(games); i++) {
#define SHORT                                                                                      \
    games[i], "--games", "3", "--nodes", "30", "--max-plies", "8", "--journal", "/dev/null", "--pgn"
        SupportRun one = PLAYTEST(SHORT, "one.pgn", "--threads", "1");
        expect_same(&one, PLAYTEST(SHORT, "three.pgn", "--threads", "3"), "Played 3 games");
        support_forget(&one);
        Text first = {0}, second = {0};
        support_read("one.pgn", &first);
        support_read("three.pgn", &second);
        cr_expect_str_eq(text_string(&first), text_string(&second));
        text_free(&first);
        text_free(&second);
        expect_refusal(support_run("", (const char *[]){ROOKERY_BINARY, "replay", "one.pgn",
                                                        "--game", games[i], NULL}),
                       0, "");
    }
}

Test(playtest, goes_on_from_a_torn_journal) {
    SupportRun whole = PLAYTEST(SMALL, "--journal", "whole");
    Text journal = {0};
    support_read("whole", &journal);
    scratch_write_bytes("torn", journal.bytes, journal.length - 9);
    expect_same(&whole, PLAYTEST(SMALL, "--journal", "torn"), "Played 1 game ");
    expect_same(&whole, PLAYTEST(SMALL, "--journal", "torn"), "Played 0 games");
    scratch_write_bytes("torn", journal.bytes, 9);
    expect_same(&whole, PLAYTEST(SMALL, "--journal", "torn"), "Played 5 games");
    strstr(journal.bytes, "\"counts\"")[1] = 'x';
    scratch_write("damaged", journal.bytes);
    REFUSES(1, "Line 2 of `damaged`", SMALL, "--journal", "damaged");
    text_free(&journal);
    support_forget(&whole);
}

Test(playtest, keeps_its_games_by_default) {
    char folder[1024];
    cr_assert_not_null(getcwd(folder, sizeof folder));
    setenv("XDG_STATE_HOME", folder, 1);
    SupportRun whole = PLAYTEST(SMALL);
    expect_same(&whole, PLAYTEST(SMALL), "Played 0 games");
    EXPECT_CONTAINS(text_string(&whole.errors), folder);
    char *path = strchr(whole.errors.bytes, '/');
    path[strcspn(path, "\n")] = '\0';
    cr_expect_eq(remove(path) + remove("rookery/playtests") + remove("rookery"), 0);
    support_forget(&whole);
}

Test(playtest, leaves_other_files_alone) {
    REFUSES(0, "kept in kept", SMALL, "--journal", "kept");
    Text before = {0}, after = {0};
    support_read("kept", &before);
    scratch_write("notes", "my notes");
    REFUSES(1, "`--seed 1`", SMALL, "--journal", "kept", "--seed", "2");
    REFUSES(1, "other rules", DRAWN, "--journal", "kept");
    REFUSES(1, "would overwrite", SMALL, "--journal", "kept", "--pgn", "./kept");
    scratch_write("parent.yaml", VARIANT);
    scratch_write("child.yaml", "format: 1\nname: Child\nextends: parent.yaml\n");
    REFUSES(1, "would overwrite", "child.yaml", "--journal", "/dev/null", "--html", "parent.yaml");
    REFUSES(2, "of their own", SMALL, "--html", "both", "--pgn", "both");
    REFUSES(2, "need a file", SMALL, "--pgn", "-");
    REFUSES(1, "not the journal", SMALL, "--journal", "notes");
    text_append(&before, "my notes");
    support_read("kept", &after);
    support_read("notes", &after);
    cr_expect_str_eq(text_string(&after), text_string(&before));
    text_free(&before);
    text_free(&after);
}

Test(playtest, shards_merge_into_one_run) {
    SupportRun whole = PLAYTEST(SMALL, "--journal", "whole");
    REFUSES(0, "Played 3 games", SMALL, "--shard", "1/2", "--journal", "one");
    REFUSES(0, "Played 2 games", SMALL, "--shard", "2/2", "--journal", "two");
    expect_same(&whole, PLAYTEST("los-alamos", "--json", "--merge", "two", "one", "two"),
                "`two` repeats games");
    REFUSES(1, "lack 2 of the 5 games of Los Alamos Chess: 2, 4.", "los-alamos", "--merge", "one");
    REFUSES(1, "other rules", "chess", "--merge", "one", "two");
    REFUSES(2, "I/N", "chess", "--shard", "3/2");
    support_forget(&whole);
}

Test(playtest, another_versions_journal_is_reported_but_not_added_to) {
    SupportRun whole = PLAYTEST(SMALL, "--journal", "ours");
    Text journal = {0};
    support_read("ours", &journal);
    char *digit = strstr(journal.bytes, "\"player\":\"") + strlen("\"player\":\"");
    *digit = *digit == '0' ? '1' : '0';
    scratch_write("theirs", journal.bytes);
    expect_same(&whole, PLAYTEST("los-alamos", "--json", "--merge", "theirs"), "");
    REFUSES(1, "plays differently", SMALL, "--journal", "theirs");
    REFUSES(1, "plays differently", "los-alamos", "--merge", "ours", "theirs");
    text_free(&journal);
    support_forget(&whole);
}

Test(playtest, compares_only_beyond_chance) {
    json_t *report = REPORT("los-alamos", "--compare", DRAWN, "--games", "20", "--nodes", "30",
                            "--max-plies", "30");
    const json_t *change =
        row(json_object_get(report, "comparison"), "changes", "name", "draw rate");
    cr_expect(json_is_true(json_object_get(change, "beyond_chance")));
    cr_expect_gt(number_at(change, "other"), number_at(change, "this"));
    json_decref(report);
    report = REPORT(DRAWN, "--compare", DRAWN, "--games", "20", "--nodes", "30");
    cr_expect_not_null(row(json_object_get(report, "comparison"), "findings", "code", "unchanged"));
    json_decref(report);
}

Test(playtest, intervals_are_those_of_the_tables) {
    cr_expect_lt(fabs(interval_of_rate(0, 20).high - 0.1611), 1e-4);
    cr_expect_lt(fabs(interval_of_rate(50, 100).low - 0.4038), 1e-4);
    // Student's t at 95%, for 1, 2, 9 and 30 degrees of freedom. These samples have an error of 1.
    const struct {
        int count;
        double bound;
    } cases[] = {{2, 12.706}, {3, 4.303}, {10, 2.262}, {31, 2.042}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Sample sample = {.squares = cases[i].count * (cases[i].count - 1), .count = cases[i].count};
        cr_expect_lt(fabs(interval_of_mean(sample, USUAL_RISK, -99, 99).high - cases[i].bound),
                     1e-3);
    }
}
