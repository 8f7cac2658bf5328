// Near cases on both sides of each warning. tests/broken/warn-* hold the whole messages.
#include "scratch.h"
#include "support.h"

#include "tools/validation.h"

#define CHESS "extends: chess\n"
#define FORBID(test) CHESS "rules: {mine: {forbid: '" test "'}}\n"
#define ARCHER "pieces: {archer: {letter: A, moves: WD}}\n"
#define WITH_ARCHERS "setup: rnbqkbna/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNA w Qq - 0 1\n"
#define NO_WHITE_KING "setup: rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQQBNR w kq - 0 1\n"

TestSuite(warnings, .init = scratch_enter, .fini = scratch_leave);

// `codes` has each diagnostic's code, followed by a space.
static void expect_codes(const char *body, const char *codes) {
    Text file = {0};
    Text found = {0};
    Diagnostics diagnostics = {0};
    text_printf(&file, "format: 1\nname: Trial\n%s", body);
    scratch_write("trial.yaml", text_string(&file));
    Validation validation = validation_run("trial.yaml", &diagnostics);
    for (int i = 0; i < diagnostics.list.count; i++) {
        text_printf(&found, "%s ", diagnostics.list.items[i]->code);
        cr_expect_str_eq(diagnostics.list.items[i]->at.file, "trial.yaml");
    }
    cr_expect(validation.sound && strcmp(text_string(&found), codes) == 0, "%s\ngave:\n%s", body,
              support_render(&diagnostics));
    validation_close(&validation);
    diagnostics_free(&diagnostics);
    text_free(&found);
    text_free(&file);
}

static void expect_quiet(const char *body) {
    expect_codes(body, "");
}

Test(warnings, a_piece_may_be_absent_for_a_reason) {
    expect_quiet(CHESS "pieces: {griffon: {letter: G, moves: FyafsF}}\n"
                       "setup: rnbgkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBGKBNR w KQkq - 0 1\n"
                       "use: {promotion: {kinds: [griffon, rook, bishop, knight]}}\n");
    expect_quiet(CHESS ARCHER "use: {promotion: {kinds: [archer]}}\n");
    expect_quiet(CHESS ARCHER "rules: {mine: {when: capture, do: place archer on origin}}\n");
    expect_quiet(CHESS ARCHER
                 "rules: {mine: {moves-as: if mover is rook then archer else mover}}\n");
    expect_quiet(CHESS ARCHER "examples: [{fen: 4k3/8/8/8/8/8/8/4K2A w - - 0 1, legal: [Ah2]}]\n");
    expect_quiet(CHESS "pieces: {archer: {letter: A, moves: D}, knight: {like: archer}}\n");
    expect_codes("extends: crazyhouse\n" ARCHER, "never-appears ");
}

Test(warnings, a_piece_may_be_still_for_a_reason) {
    expect_quiet(CHESS WITH_ARCHERS "pieces: {archer: {letter: A}}\n");
    expect_quiet(CHESS WITH_ARCHERS "pieces: {archer: {letter: A, moves: cW}}\n");
    expect_quiet(CHESS WITH_ARCHERS "pieces: {archer: {letter: A, moves: bW}}\n"
                                    "use: {promotion: {kinds: [archer]}}\n");
    expect_quiet(CHESS "pieces: {pawn: {moves: {double-step: {from: nothing}}}}\n");
}

Test(warnings, a_side_may_lack_a_piece_if_it_can_lose_otherwise) {
    expect_quiet(CHESS NO_WHITE_KING "ends: {wiped-out: {when: no their men, winner: us}}\n");
    expect_quiet("extends: horde\n");
    expect_codes("extends: king-of-the-hill\n" NO_WHITE_KING, "missing-piece ");
    expect_codes("extends: crazyhouse\n" NO_WHITE_KING, "missing-piece ");
}

Test(warnings, a_switch_is_no_mistake) {
    expect_quiet(FORBID("false"));
    expect_quiet(FORBID("capture and false"));
    expect_quiet(FORBID("strict and capture") "define: {strict: false}\n");
    expect_quiet(FORBID("level > 0 and capture") "define: {level: 0}\n");
    expect_quiet(FORBID("target in (if strict then e4 else nothing)") "define: {strict: false}\n");
    expect_quiet(CHESS "use: {promotion: {zone: nothing}}\n");
}

Test(warnings, a_condition_that_can_go_both_ways_is_quiet) {
    expect_quiet(FORBID("us = white and rank(target) > 7"));
    expect_quiet(FORBID("victim is pawn and victim is queen"));
    expect_quiet(FORBID("after(our queen) in their men"));
    expect_quiet(FORBID("their queen and not after(their queen)"));
    expect_quiet(FORBID("our queen and no their queen"));
    expect_quiet(FORBID("target in rank-4 and target in file-a"));
}

Test(warnings, contradictions_are_found) {
    expect_codes(FORBID("capture and not capture"), "always-false ");
    expect_codes(FORBID("target in rank-1 and target in last-rank"), "always-false ");
    expect_codes(FORBID("count(our pawn) > 5 and count(our pawn) < 3"), "always-false ");
    expect_codes(FORBID("capture and count(our pawn) >= 0"), "always-true ");
}

Test(warnings, a_fault_in_a_bundled_rule_is_put_to_the_designers_file) {
    expect_codes(CHESS "rules: {mine: {moves-as: mover plus king}}\n", "shared-spelling ");
}

Test(warnings, a_list_of_conditions_is_not_taken_for_all_of_them) {
    expect_codes(CHESS "rules: {mine: {forbid: [mover is knight, victim is queen]}}\n",
                 "list-as-condition ");
    expect_quiet(CHESS "rules: {mine: {forbid: [victim is queen]}}\n");
    expect_quiet(CHESS
                 "define: {hill: [d4, e4]}\nends: {mine: {when: our king in hill, winner: us}}\n");
}

Test(warnings, the_mover_attacks_from_his_target_only_after_the_move) {
    expect_codes(FORBID("target attacking their queen"), "before-the-move ");
    expect_codes(FORBID("their queen attacked-by target"), "before-the-move ");
    expect_quiet(FORBID("after(target attacking their queen)"));
    expect_quiet(FORBID("taken attacking our queen"));
    expect_quiet(FORBID("their queen attacking target"));
    expect_quiet(FORBID("target attacked-by their queen"));
}

Test(warnings, an_action_has_only_the_squares_that_it_chooses) {
    expect_codes(
        CHESS "actions: {mine: {choose: {target: empty in rank-3}, do: move origin to target}}\n",
        "never-chosen ");
    expect_quiet(CHESS "actions: {mine: {choose: {target: our pawn}, do: remove target}}\n");
    expect_quiet(CHESS
                 "actions: {mine: {do: if can(us; target in e4) without mine then remove a2}}\n");
}

Test(warnings, someone_can_win_unless_all_the_ends_are_draws) {
#define STEEDS                                                                                     \
    CHESS "pieces: {king: remove, steed: {letter: K, moves: N}}\nuse: {castling: remove}\nsetup: " \
          "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR\n"
    expect_codes(STEEDS, "no-winner ");
    expect_quiet(STEEDS "define: {royals: our steed}\n");
    expect_quiet(CHESS "ends: {checkmate: {winner: nobody}}\n");
}
