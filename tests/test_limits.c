// Each limit refuses a file that passes it, and says which limit that is.
#include "scratch.h"
#include "support.h"

#include <stdio.h>

#define HEAD "format: 1\nname: Test\n"
#define LIKE_CHESS HEAD "extends: chess\n"
#define FORBID "rules:\n  trial:\n    forbid: "

static Text file;

static void forget_file(void) {
    text_free(&file);
    scratch_leave();
}

TestSuite(limits, .init = scratch_enter, .fini = forget_file);

// Appends the pattern `count` times, with `#` standing for 0, 1, 2... and `^` for the next number.
static void repeat(const char *pattern, int count) {
    for (int i = 0; i < count; i++) {
        for (const char *at = pattern; *at; at++) {
            if (*at == '#' || *at == '^')
                text_printf(&file, "%d", i + (*at == '^'));
            else
                text_append_bytes(&file, at, 1);
        }
    }
}

static void write_file(const char *before, const char *pattern, int count, const char *after) {
    text_append(&file, before);
    repeat(pattern, count);
    text_append(&file, after);
}

// Loads the file, plays any moves, and lists the legal ones. Returns whether all went well.
static bool runs(const char *moves, Diagnostics *diagnostics) {
    scratch_write("test.yaml", text_string(&file));
    Session session;
    Outcome outcome;
    Game *game = game_load("test.yaml", diagnostics);
    bool ran = session_open(&session, game, PATH_COMPILED, diagnostics) &&
               session_reach(&session, NULL, moves) && session_outcome(&session, &outcome);
    session_close(&session);
    return ran;
}

static void expect_refused_after(const char *moves, const char *code, const char *words) {
    Diagnostics diagnostics = {0};
    cr_assert_not(runs(moves, &diagnostics));
    cr_assert_eq(diagnostics.errors, 1, "%s", support_render(&diagnostics));
    const Diagnostic *error = diagnostics.list.items[diagnostics.list.count - 1];
    cr_expect_str_eq(error->code, code);
    EXPECT_CONTAINS(error->message, words);
    diagnostics_free(&diagnostics);
}

static void expect_refused(const char *code, const char *words) {
    expect_refused_after(NULL, code, words);
}

static void expect_accepted(void) {
    Diagnostics diagnostics = {0};
    bool ran = runs(NULL, &diagnostics);
    cr_expect(ran, "%s", support_render(&diagnostics));
    diagnostics_free(&diagnostics);
}

// Modules m-0, m-1... of which each uses the next `reach`.
static void write_modules(int count, int reach) {
    for (int i = 0; i < count; i++) {
        Text module = {0};
        text_append(&module, HEAD);
        for (int next = i + 1; next <= i + reach && next < count; next++)
            text_printf(&module, "%s  - m-%d\n", next == i + 1 ? "use:\n" : "", next);
        char name[32];
        (void)snprintf(name, sizeof name, "m-%d.yaml", i);
        scratch_write(name, text_string(&module));
        text_free(&module);
    }
}

Test(limits, size_of_a_file) {
    write_file(LIKE_CHESS "about: ", "word", MAX_FILE_BYTES / 4, "\n");
    expect_refused("file-too-large", "1048576 bytes");
}

Test(limits, nesting_of_lists) {
    write_file(LIKE_CHESS "about: ", "[", 1000, "\n");
    expect_refused("too-deep", "at most 32 deep");
}

Test(limits, aliases_are_never_expanded) {
    write_file(LIKE_CHESS "define:\n  d-0: &a0 [e4]\n", "  d-^: &a^ [*a#, *a#, *a#]\n", 30, "");
    Diagnostics diagnostics = {0};
    cr_assert_not(runs(NULL, &diagnostics));
    cr_expect_str_eq(diagnostics.list.items[0]->code, "yaml-anchor");
    diagnostics_free(&diagnostics);
}

Test(limits, chain_of_files) {
    write_modules(MAX_FILE_CHAIN + 1, 1);
    text_append(&file, LIKE_CHESS "use: [m-0]\n");
    expect_refused("too-many-files", "32 files");
}

Test(limits, a_file_reached_in_a_hundred_million_ways_counts_once) {
    write_modules(MAX_FILE_CHAIN - 2, 4);
    text_append(&file, LIKE_CHESS "use: [m-0]\n");
    expect_accepted();
}

Test(limits, files_in_a_game) {
    write_modules(MAX_FILES, 0);
    write_file(LIKE_CHESS "use:\n", "  - m-#\n", MAX_FILES, "");
    expect_refused("too-many-files", "256 files");
}

Test(limits, keys_in_a_map) {
    write_file(LIKE_CHESS "define:\n", "  d-#: e4\n", MAX_MAP_KEYS + 1, "");
    expect_refused("too-many-keys", "2000 keys");
}

Test(limits, kinds_of_piece) {
    text_append(&file, HEAD "setup: 2/2 w\npieces:\n");
    for (int i = 0; i <= MAX_KINDS; i++)
        text_printf(&file, "  kind-%d: {letter: \"%s%c%s\"}\n", i, i / 26 == 1 ? "+" : "",
                    'A' + i % 26, i / 26 == 2 ? "'" : "");
    expect_refused("limit", "64 kinds");
}

Test(limits, rules) {
    write_file(LIKE_CHESS "rules:\n", "  r-#: {forbid: count(men) = #}\n", MAX_RULES, "");
    expect_refused("limit", "256 actions and rules");
}

Test(limits, nesting_of_an_expression) {
    write_file(LIKE_CHESS FORBID, "(", 1000, "capture");
    repeat(")", 1000);
    expect_refused("limit", "200");
}

Test(limits, definitions_that_double) {
    write_file(LIKE_CHESS "define:\n  d-0: target\n", "  d-^: d-# plus ahead(d-#)\n", 40,
               FORBID "d-40\n");
    expect_refused("limit", "more than 200000 parts");
}

Test(limits, arguments_that_double) {
    write_file(LIKE_CHESS "define:\n  d-0(x): x plus ahead(x)\n", "  d-^(x): d-#(d-#(x))\n", 5,
               FORBID "d-5(men)\n");
    expect_refused("limit", "With `trial`, the game needs more than 1000000 parts");
}

Test(limits, steps_to_compile) {
    write_file(LIKE_CHESS "ends:\n  trial:\n    winner: us\n    when: ", "can(us; ", 12,
               "count(after(men)) > 40))))))))))))\n");
    expect_refused("limit", "With `trial`, the game needs more than 10000000 steps");
}

Test(limits, memory_to_compile_names_a_rule) {
    write_file(LIKE_CHESS "rules:\n",
               "  r-#: {forbid: after(count(attacked(our men where rank(it) < ^))) = #}\n", 200,
               "");
    write_file("", "  o-^: {optional: true, do: remove a^}\n", 8, "");
    expect_refused("limit", "`, the game needs more than 80 MiB to load");
}

Test(limits, words_in_an_expression) {
    write_file(LIKE_CHESS FORBID, "(", MAX_FILE_BYTES - 100, "\n");
    expect_refused("limit", "at most 250000 words and signs");
}

Test(limits, moves_in_a_position) {
    write_file(LIKE_CHESS "actions:\n  trial:\n    do: nothing\n    choose:\n",
               "      c-#: empty\n", 4, "");
    expect_refused("limit", "`trial` gives this position more than 65536 moves");
}

Test(limits, steps_to_answer) {
    write_file(LIKE_CHESS "define:\n  d-0(x): count(men where rank(it) > file(x))\n",
               "  d-^(x): anywhere total (d-#(it plus x) + file(x))\n", 6,
               FORBID "d-6(target) = 7\n");
    expect_refused("limit", "`trial` needs more than 20000000 steps");
}

Test(limits, depth_of_best) {
    text_append(&file, LIKE_CHESS FORBID "(best(1; true; false; 17) without trial) > 1\n");
    expect_refused("limit", "16");
}

Test(limits, work_of_a_pattern) {
    text_append(&file, LIKE_CHESS "notation:\n  trial: {reads: '(a|aa|a?)+(b|c)\\d', as: e4}\n");
    expect_refused_after("aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaab", "pattern-failed",
                         "`trial`");
}

Test(limits, lists_within_lists_by_way_of_definitions) {
    text_append(&file, LIKE_CHESS FORBID "link0\ndefine:\n  link150: a1\n");
    for (int i = 0; i < 150; i++) {
        text_printf(&file, "  link%d: [link%d", i, i + 1);
        write_file("", ", men", 250, "]\n");
    }
    expect_refused("limit", "more than 2000 items");
}

// `rank` uses its operand twice, so each level doubles the tree.
Test(limits, a_word_that_doubles_its_operand) {
    write_file(LIKE_CHESS FORBID "target in ", "shift(a1; 0; rank(", 45, "a1");
    repeat(") - 1)", 45);
    expect_refused("limit", "more than 1000000 parts");
}

Test(limits, a_default_start_beyond_32_bits) {
    text_append(&file, HEAD "extends: chess960\nstarts: {default: 4294967297}\n");
    expect_refused("bad-value", "from 0 to 959");
}
