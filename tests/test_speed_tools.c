// `perft --threads` and `validate --explain`, run as their users do.
#include "scratch.h"
#include "support.h"

#include <ctype.h>

#define ROOKERY(...) support_run("", (const char *[]){ROOKERY_BINARY, __VA_ARGS__, NULL})
#define HEADER "format: 1\nname: Trial\nextends: chess\n"
#define MARK "zz"

static Arena arena;

static void leave(void) {
    scratch_leave();
    arena_free(&arena);
}

TestSuite(threads, .init = scratch_enter, .fini = leave);
TestSuite(explain, .init = scratch_enter, .fini = leave);

// What the run printed, as one line and without MARK. Releases the run.
static const char *printed(SupportRun run, int status) {
    cr_expect_eq(run.status, status, "exit %d:\n%s", run.status, text_string(&run.errors));
    cr_expect(status == 0 || run.out.length == 0, "a result was printed");
    char *line = arena_strdup(&arena, text_string(status ? &run.errors : &run.out));
    char *end = line;
    for (const char *at = line; *at; at++) {
        if (strncmp(at, MARK, strlen(MARK)) == 0)
            at += strlen(MARK) - 1;
        else if (!isspace((unsigned char)*at))
            *end++ = *at;
        else if (end > line && end[-1] != ' ')
            *end++ = ' ';
    }
    *end = '\0';
    support_forget(&run);
    return line;
}

static void expect_says(SupportRun run, int status, const char *part) {
    const char *text = printed(run, status);
    EXPECT_CONTAINS(text, part);
}

Test(threads, count_what_one_thread_counts) {
    static const char *const totals[] = {"1 ", "20 ", "400 ", "8902 ", "197281 "};
    for (int i = 0; i < COUNT_OF(totals); i++) {
        const char *depth = arena_printf(&arena, "%d", i);
        cr_expect_str_eq(printed(ROOKERY("perft", "chess", depth, "--threads", "7"), 0), totals[i]);
    }
    const char *alone = printed(ROOKERY("perft", "chess", "3", "--divide"), 0);
    EXPECT_CONTAINS(alone, "e2e4: 600 ");
    cr_expect_str_eq(printed(ROOKERY("perft", "chess", "3", "--divide", "--threads=32"), 0), alone);
    cr_expect_str_eq(
        printed(ROOKERY("perft", "chess", "3", "--divide", "--threads=3", "--reference"), 0),
        alone);
    cr_expect_str_eq(
        printed(ROOKERY("perft", "chess", "3", "--threads=2", "--moves=f3 e5 g4 Qh4"), 0), "0 ");
}

Test(threads, must_be_a_number_in_range) {
    static const char *const bad[] = {"0", "-1", "257", "2x", "", "99999999999999999999"};
    for (int i = 0; i < COUNT_OF(bad); i++)
        expect_says(ROOKERY("perft", "chess", "1", "--threads", bad[i]), 2, "from 1 to 256");
}

Test(threads, report_a_fault) {
    scratch_write("flood.yaml",
                  HEADER "pools:\n  store:\n    holds: ours\nrules:\n  flood:\n"
                         "    when: move-number = 2 and target in h5\n"
                         "    do: for anywhere do (for rank-1 do add pawn to our store)\n");
    expect_says(ROOKERY("perft", "flood.yaml", "2", "--threads=8"), 0, "400");
    expect_says(ROOKERY("perft", "flood.yaml", "4", "--threads=8"), 1, "men of one kind in a pool");
}

Test(explain, finds_masks_for_all_the_ordinary_moves_of_chess) {
    char *text = arena_strdup(&arena, printed(ROOKERY("validate", "--explain", "chess"), 0));
    char *actions = strstr(text, " castle:");
    cr_assert_not_null(actions, "%s", text);
    EXPECT_CONTAINS(actions, "one move at a time");
    *actions = '\0';
    EXPECT_CONTAINS(text, "knight, bishop, rook, queen:");
    EXPECT_CONTAINS(text, "king-safety as one mask for all men, with check-and-pin masks");
    static const char *const absent[] = {"at a time", "playing", "walking", "White's"};
    for (int i = 0; i < COUNT_OF(absent); i++)
        cr_expect_null(strstr(text, absent[i]), "`%s` is in: %s", absent[i], text);
}

Test(explain, names_a_slow_rule_and_its_reason) {
    scratch_write("slow.yaml", HEADER "rules:\n  gentle:\n"
                                      "    forbid: us = white and mover is knight and "
                                      "after(can(them; capture) without gentle)\n");
    const char *text = printed(ROOKERY("validate", "--explain", "slow.yaml"), 0);
    EXPECT_CONTAINS(text, "gentle by playing each move: it looks ahead with `can`");
    EXPECT_CONTAINS(text, "Likely to cost most: `gentle`, for White's knight.");
    EXPECT_CONTAINS(text, "To make it faster: Put a cheap condition before `can`");
}

Test(explain, is_not_json) {
    expect_says(ROOKERY("validate", "--explain", "--json", "chess"), 2, "cannot go with `--json`");
}

static const char *const FILES[] = {
    "rules/chess",  "pieces/pawn",  "pieces/knight",    "pieces/bishop",   "pieces/rook",
    "pieces/queen", "pieces/king",  "stdlib/promotion", "stdlib/castling", "stdlib/en-passant",
    "stdlib/clock", "stdlib/check", "stdlib/draws"};

static bool is_renamed(const Rules *rules, const char *word) {
    bool found = false;
    for (int i = 0; i < COUNT_OF(FILES); i++)
        found |= strcmp(strchr(FILES[i], '/') + 1, word) == 0;
    for (int i = ORDINARY + 1; i < rules->rules.count; i++)
        found |= strcmp(rules->rules.items[i].label.name, word) == 0;
    for (int i = 0; i < rules->ends.count; i++)
        found |= strcmp(rules->ends.items[i].label.name, word) == 0;
    return found;
}

static void copy_renamed(const Rules *rules, const char *file) {
    Text original = {0};
    Text copy = {0};
    support_read(arena_printf(&arena, "%s/%s.yaml", SOURCE_DIR, file), &original);
    for (const char *at = text_string(&original); *at;) {
        size_t length = strspn(at, "abcdefghijklmnopqrstuvwxyz-");
        if (strncmp(at, "picture:", strlen("picture:")) == 0) // a drawing keeps its name
            length = strcspn(at, "\n");
        length += length == 0;
        if (is_renamed(rules, arena_strndup(&arena, at, length)))
            text_append(&copy, MARK);
        text_append_bytes(&copy, at, length);
        at += length;
    }
    scratch_write(arena_printf(&arena, MARK "%s.yaml", strchr(file, '/') + 1), text_string(&copy));
    text_free(&original);
    text_free(&copy);
}

Test(explain, owes_nothing_to_names) {
    Diagnostics diagnostics = {0};
    Game *chess = game_load("chess", &diagnostics);
    cr_assert_not_null(chess);
    for (int i = 0; i < COUNT_OF(FILES); i++)
        copy_renamed(chess->rules, FILES[i]);
    game_free(chess);
    diagnostics_free(&diagnostics);
    const char *copy = MARK "chess.yaml";
    SupportRun run = ROOKERY("validate", "--explain", copy);
    EXPECT_CONTAINS(text_string(&run.out), MARK "king-safety");
    EXPECT_CONTAINS(text_string(&run.out), MARK "knight");
    const char *renamed = strchr(printed(run, 0), ':');
    cr_expect_str_eq(renamed, strchr(printed(ROOKERY("validate", "--explain", "chess"), 0), ':'));
    const char *fen = "--fen=r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -";
    cr_expect_str_eq(printed(ROOKERY("perft", copy, "4", fen), 0), "4085603 ");
}
