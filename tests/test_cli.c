// Runs the program as its users do.
#include "scratch.h"
#include "support.h"

#include <jansson.h>

#define WORDS(...) ((const char *[]){ROOKERY_BINARY, __VA_ARGS__, NULL})
#define ROOKERY(...) support_run("", WORDS(__VA_ARGS__))
#define HEADER "format: 1\nname: Trial\nextends: chess\n"

// Both release the run.
static void expect_success(SupportRun run, const char *prints) {
    cr_expect(run.status == 0 && run.errors.length == 0, "exit %d:\n%s", run.status,
              text_string(&run.errors));
    EXPECT_CONTAINS(text_string(&run.out), prints);
    cr_expect_null(strchr(text_string(&run.out), '\033'), "colour went into a file");
    support_forget(&run);
}

static void expect_failure(SupportRun run, int status, const char *says) {
    cr_expect_eq(run.status, status, "exit %d, where `%s` was due", run.status, says);
    cr_expect_eq(run.out.length, 0, "a result was printed:\n%s", text_string(&run.out));
    EXPECT_CONTAINS(text_string(&run.errors), says);
    cr_expect_null(strchr(text_string(&run.errors), '\033'), "an escape went into a file");
    support_forget(&run);
}

// Releases the run too.
static json_t *json_of(SupportRun run, int status) {
    cr_expect_eq(run.status, status, "exit %d:\n%s", run.status, text_string(&run.errors));
    json_t *json = json_loads(text_string(&run.out), 0, NULL);
    cr_assert_not_null(json, "not JSON:\n%s", text_string(&run.out));
    support_forget(&run);
    return json;
}

static const char *text_under(const json_t *object, const char *key) {
    const char *text = json_string_value(json_object_get(object, key));
    cr_assert_not_null(text, "no text under `%s`", key);
    return text;
}

Test(cli, describes_itself) {
    expect_success(ROOKERY("--version"), "rookery " ROOKERY_VERSION "\n");
    static const char *const commands[] = {"list", "validate", "moves", "perft", "play"};
    for (int i = 0; i < COUNT_OF(commands); i++) {
        expect_success(ROOKERY("--help"), commands[i]);
        expect_success(ROOKERY(commands[i], "--help"), "Example:\n  rookery ");
    }
}

Test(cli, bad_usage_exits_2) {
    expect_failure(support_run("", (const char *[]){ROOKERY_BINARY, NULL}), 2, "--help");
    expect_failure(ROOKERY("preft"), 2, "Did you mean `perft`");
    expect_failure(ROOKERY("--version", "now"), 2, "`now`");
    expect_failure(ROOKERY("moves"), 2, "needs GAME");
    expect_failure(ROOKERY("moves", "chess", "--jsno"), 2, "Did you mean `--json`");
    expect_failure(ROOKERY("moves", "chess", "--json", "--json"), 2, "twice");
    expect_failure(ROOKERY("moves", "chess", "--json=yes"), 2, "takes no value");
    expect_failure(ROOKERY("moves", "chess", "--divide"), 2, "no option `--divide`");
    expect_failure(ROOKERY("moves", "chess", "--fen"), 2, "needs a value");
    expect_failure(ROOKERY("moves", "chess", "--fen", "--json"), 2, "needs a value");
    expect_failure(ROOKERY("moves", "chess", "--moves", "e4", "e5"), 2, "quotes");
    expect_failure(ROOKERY("play", "--black", "robot"), 2, "`human`");
    static const char *const depths[] = {"-1", "33", "2x", "", "99999999999999999999"};
    for (int i = 0; i < COUNT_OF(depths); i++)
        expect_failure(ROOKERY("perft", "chess", depths[i]), 2, "from 0 to 32");
}

Test(cli, bad_input_exits_1) {
    expect_failure(ROOKERY("moves", "chss"), 1, "chess");
    expect_failure(ROOKERY("validate", "no/such/file.yaml"), 1, "no/such/file.yaml");
    expect_failure(ROOKERY("moves", "chess", "--fen", ""), 1, "FEN");
    expect_failure(ROOKERY("moves", "chess", "--fen", "7k/8/8/8/8/8/z7/7K w"), 1, "FEN:1:14");
    expect_failure(ROOKERY("perft", "chess", "1", "--fen", "8/8 w"), 1, "FEN");
    expect_failure(ROOKERY("moves", "chess", "--json", "--moves", "e4 e5 Ke3"), 1, "moves:1:7");
    expect_failure(ROOKERY("play", "--moves", "e4 \033[2J\xff"), 1, "moves:1:4");
}

Test(cli, a_failed_write_exits_1) {
    const char *words[] = {"/bin/sh", "-c", "\"$0\" perft chess 1 >&-", ROOKERY_BINARY, NULL};
    expect_failure(support_run("", words), 1, "Cannot write");
}

Test(cli, list_shows_games_pieces_and_modules) {
    SupportRun run = ROOKERY("list");
    const char *out = text_string(&run.out);
    EXPECT_CONTAINS(out, "\n  hostage ");
    EXPECT_CONTAINS(out, "\n  castling ");
    cr_expect(!strstr(out, "\n  prelude") && !strstr(out, "\n  hints"));
    expect_success(run, "Hostage Chess");
}

Test(cli, perft_ends_with_the_count_alone) {
    SupportRun run = ROOKERY("perft", "chess", "3");
    cr_expect_str_eq(text_string(&run.out), "8902\n");
    support_forget(&run);
    expect_success(ROOKERY("perft", "chess", "2", "--divide"), "h2h4: 20\n400\n");
    expect_success(ROOKERY("perft", "--reference", "--moves=e4", "chess", "2"), "600\n");
    expect_success(ROOKERY("perft", "chess", "0", "--divide"), "1\n");
}

Test(cli, moves_prints_one_object) {
    expect_success(
        ROOKERY("moves", "chess", "--json", "--fen", "7k/8/8/8/8/8/r7/7K w - - 0 1"),
        "{\"fen\": \"7k/8/8/8/8/8/r7/7K w - - 0 1\", \"turn\": \"white\", \"result\": "
        "\"*\", \"reason\": null, \"moves\": [{\"uci\": \"h1g1\", \"san\": \"Kg1\"}]}\n");
    expect_success(ROOKERY("moves", "chess", "--json", "--moves", "f3 e5 g4 Qh4"),
                   "\"result\": \"0-1\", \"reason\": \"checkmate\", \"moves\": []}");
}

Test(cli, moves_goes_on_through_an_advisory_end) {
    json_t *json = json_of(ROOKERY("moves", "chess", "--json", "--fen", "7k/8/8/8/8/8/8/K7 b"), 0);
    cr_expect_str_eq(text_under(json, "result"), "1/2-1/2");
    cr_expect_eq(json_array_size(json_object_get(json, "moves")), 3);
    json_decref(json);
}

Test(cli, moves_draws_the_board) {
    expect_success(ROOKERY("moves", "chess", "--moves", "e4"), " 4  .  .  .  . [P] .  .  .\n");
    expect_success(ROOKERY("moves", "hostage", "--moves", "e4 d5 exd5"), "White's prison: p\n");
    expect_success(ROOKERY("moves", "chess"), "White to move. 20 legal moves:\n  Na3  Nc3");
}

Test(cli, any_board_is_drawn) {
    SupportFile file = support_write("format: 1\nname: Trial\n"
                                     "board: { files: x a b y, ranks: 9 10, parts: 2 }\n"
                                     "pieces:\n"
                                     "  runner: { letter: +R, moves: W }\n"
                                     "  stone: { letter: S, neutral: true }\n"
                                     "setup: '*1S+r/+R3 w'\n");
    expect_success(ROOKERY("moves", file.path, "--moves", "x9a9"), " 10      .     S   +r\n"
                                                                   "  9 [.] [+R]   .   .\n"
                                                                   "     x   a     b   y\n");
    support_remove(&file);
}

Test(cli, validate_names_the_place_and_goes_on) {
    SupportFile file = support_write(HEADER "exampels: []\n");
    expect_failure(ROOKERY("validate", file.path), 1, "game.yaml:4:1: error");
    expect_failure(ROOKERY("moves", file.path), 1, "Did you mean `examples`");
    SupportRun run = ROOKERY("validate", file.path, "chess");
    cr_expect_eq(run.status, 1);
    EXPECT_CONTAINS(text_string(&run.out), "chess: ok");
    support_forget(&run);
    support_remove(&file);
}

Test(cli, validate_prints_an_array) {
    expect_success(ROOKERY("validate", "chess", "--json", "--strict"), "[]\n");
    SupportFile file = support_write(HEADER "examples:\n  - illegal: [e4]\n");
    json_t *json = json_of(ROOKERY("validate", file.path, "\xff.yaml", "--json"), 1);
    cr_assert_eq(json_array_size(json), 2);
    const json_t *error = json_array_get(json, 0);
    cr_expect_eq(json_object_size(error), 12);
    cr_expect_str_eq(text_under(error, "severity"), "error");
    cr_expect_str_eq(text_under(error, "code"), "example-failed");
    cr_expect_str_eq(text_under(error, "file"), file.path);
    cr_expect_eq(json_integer_value(json_object_get(error, "line")), 5);
    cr_expect_eq(json_integer_value(json_object_get(error, "column")), 15);
    EXPECT_CONTAINS(text_under(error, "message"), "RNBQKBNR w KQkq");
    cr_expect(json_is_null(json_object_get(error, "hint")));
    json_decref(json);
    support_remove(&file);
}

Test(cli, strict_fails_on_a_warning) {
    SupportFile file =
        support_write(HEADER "examples:\n  - fen: 7k/8/8/8/8/8/r7/7K w K - 0 1\n    only: [Kg1]\n");
    SupportRun run = ROOKERY("validate", file.path);
    cr_expect_eq(run.status, 0);
    EXPECT_CONTAINS(text_string(&run.out), "1 warning");
    support_forget(&run);
    expect_failure(ROOKERY("validate", file.path, "--strict"), 1, "warning");
    support_remove(&file);
}

Test(cli, a_game_is_played_to_mate, .init = scratch_enter, .fini = scratch_leave) {
    SupportRun run = support_run("f3\ne7e5\na3\nundo\ng5\ng4\nQh4\ne4\nundo\nfen\nQh4\nquit\nfen\n",
                                 WORDS("play", "--white", "human", "--black=human"));
    const char *out = text_string(&run.out);
    EXPECT_CONTAINS(out, "Took back White's a3.");
    EXPECT_CONTAINS(out, "White> g5\nWhite has no move `g5`");
    EXPECT_CONTAINS(out, "Last move: Black's Qh4#\n0-1: Black wins by checkmate.");
    EXPECT_CONTAINS(out, "Game over> e4\nThe game is over.");
    EXPECT_CONTAINS(out, "rnbqkbnr/pppp1ppp/8/4p3/6P1/5P2/PPPPP2P/RNBQKBNR b KQkq");
    expect_success(run, " play chess --moves 'f3 e5 g4 Qh4#'\n");
}

Test(cli, play_says_why_a_move_is_not_taken, .init = scratch_enter, .fini = scratch_leave) {
    SupportFile file = support_write(
        HEADER "rules:\n  shun-a3:\n    forbid: target is a3\n    says: \"Not \\e[2J a3.\"\n");
    expect_success(support_run("a3\n", WORDS("play", file.path)), "Not \\x1b[2J a3.");
    expect_success(support_run("rules\n", WORDS("play", file.path)), "Not \\x1b[2J a3.");
    expect_success(support_run("Nf3 e6 d3 d6\nNd2\n", WORDS("play")), "Nfd2");
    expect_success(support_run("udno\n", WORDS("play")), "mean `undo`");
    support_remove(&file);
}

Test(cli, play_ends_by_resignation_and_by_an_advisory_end, .init = scratch_enter,
     .fini = scratch_leave) {
    expect_success(support_run("e4\nresign\n", WORDS("play")), "1-0: Black resigns.");
    expect_success(support_run("resign\nundo\ne4\n", WORDS("play")), "White's e4");
    expect_success(support_run("Kxa2\nKg8\n", WORDS("play", "--fen", "7k/8/8/8/8/8/r7/K7 w")),
                   "Game over> Kg8\nThe game is over.");
    expect_success(support_run("Kxa2 Kg8\n", WORDS("play", "--fen", "7k/8/8/8/8/8/r7/K7 w")),
                   " --moves Kxa2\n");
    expect_success(support_run("flip\n", WORDS("play")), "    h  g  f  e  d  c  b  a\n");
}

Test(cli, the_printed_command_brings_the_game_back, .init = scratch_enter, .fini = scratch_leave) {
    SupportRun run = support_run(
        "(P)P*e4\n", WORDS("play", "hostage", "--fen", "4k3/8/8/8/8/8/8/4K3[#Pp] w - - 0 1"));
    const char *lead = strstr(text_string(&run.out), "this game:\n");
    cr_assert_not_null(lead, "%s%s", text_string(&run.out), text_string(&run.errors));
    const char *words[] = {"/bin/sh", "-c", strchr(lead, '\n'), NULL};
    expect_success(support_run("fen\n", words), "4k3/8/8/8/4P3/8/8/4K3[p#] b");
    support_forget(&run);
}

Test(cli, an_edited_predicate_changes_the_game) {
    static const char moves[] = "e4 e5 d4 exd4 Qxd4 Nf6 Nf3 Nxe4";
    static const char predicate[] = "when: kissed(their queen)";
    Text original = {0}, edited = {0};
    support_read(SOURCE_DIR "/rules/kiss-the-queen.yaml", &original);
    const char *found = strstr(text_string(&original), predicate);
    cr_assert_not_null(found);
    text_append_bytes(&edited, original.bytes, (size_t)(found - original.bytes));
    text_printf(&edited, "%s and count(men) < 4%s", predicate, found + strlen(predicate));

    SupportFile copy = support_write(text_string(&original));
    SupportFile changed = support_write(text_string(&edited));
    expect_success(ROOKERY("moves", copy.path, "--json", "--moves", moves), "\"result\": \"0-1\"");
    expect_success(ROOKERY("moves", changed.path, "--json", "--moves", moves), "\"result\": \"*\"");
    support_remove(&copy);
    support_remove(&changed);
    text_free(&original);
    text_free(&edited);
}

Test(cli, generates_its_man_page_and_completions) {
    expect_success(ROOKERY("--generate", "man"), ".TP\n\\fB\\-\\-divide\\fR\n");
    expect_success(ROOKERY("--generate", "bash"), "1:replay) first=file later=text");
    expect_success(ROOKERY("--generate", "zsh"), "from Black'\\''s side.]'");
    expect_success(ROOKERY("--generate", "fish"), " xiangqi");
    expect_failure(ROOKERY("--generate", "bsah"), 2, "`bash`");
    expect_failure(ROOKERY("--generate"), 2, "needs a value");
}
