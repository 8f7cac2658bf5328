// `rookery import`, on small files. scripts/check-import holds it to the engine's own figures.
#include "scratch.h"
#include "support.h"

#include "load/imported.h"
#include "tools/import/import.h"
#include "tools/import/regions.h"
#include "tools/import/tree.h"

#include <unistd.h>

static Arena arena;

static void leave(void) {
    scratch_leave();
    arena_free(&arena);
}

TestSuite(import, .init = scratch_enter, .fini = leave);

// All that it prints.
static const char *run(int status, const char *const *words) {
    SupportRun ran = support_run("", words);
    const char *all = arena_printf(&arena, "%s%s", text_string(&ran.errors), text_string(&ran.out));
    cr_expect_eq(ran.status, status, "exit %d:\n%s", ran.status, all);
    support_forget(&ran);
    return all;
}

#define RUN(status, ...) run(status, (const char *[]){ROOKERY_BINARY, __VA_ARGS__, NULL})

static const char *import(int status, const char *ini) {
    scratch_write("v.ini", ini);
    return RUN(status, "import", "v.ini", "--out", "out", "--force");
}

static const char *saved(const char *name) {
    Text text = {0};
    support_read(arena_printf(&arena, "out/%s.yaml", name), &text);
    const char *copy = arena_strdup(&arena, text_string(&text));
    text_free(&text);
    return copy;
}

static bool is_saved(const char *name) {
    return access(arena_printf(&arena, "out/%s.yaml", name), F_OK) == 0;
}

static void expect_perft(const char *name, const char *depth, const char *count) {
    cr_expect_str_eq(RUN(0, "perft", arena_printf(&arena, "out/%s.yaml", name), depth), count);
}

Test(import, writes_only_the_difference) {
    import(0, "# No knights.\n[bare:chess]\n"
              "startFen = r1bqkb1r/pppppppp/8/8/8/8/PPPPPPPP/R1BQKB1R w KQkq - 0 1\n"
              "[same:bare]\npocketSize = 0\n");
    cr_expect_str_eq(saved("bare"),
                     "format: 1\nname: bare\nabout: No knights.\n\nextends: fairy-chess\n\n"
                     "setup: r1bqkb1r/pppppppp/8/8/8/8/PPPPPPPP/R1BQKB1R w KQkq - 0 1\n");
    EXPECT_CONTAINS(saved("same"), "change no rule: pocketSize.\n");
    cr_expect_str_eq(strstr(saved("same"), "extends"), "extends: bare\n");
    expect_perft("same", "2", "324\n");
}

Test(import, a_child_can_take_back_what_its_parent_set) {
    import(0, "[a:chess]\ndoubleStep = false\nmustCapture = true\nnMoveRule = 10\n"
              "[b:a]\ndoubleStep = true\nmustCapture = false\nnMoveRule = 50\n"
              "doubleStepRegionWhite = *2\ndoubleStepRegionBlack = *7\n"
              "[c:a]\ndoubleStep = true\n");
    expect_perft("a", "2", "144\n");
    // The engine has emptied the regions of the double step.
    expect_perft("c", "2", "144\n");
    expect_perft("b", "4", "197281\n");
    EXPECT_CONTAINS(saved("b"), "extends: a\n");
}

Test(import, a_variant_without_a_parent_has_only_its_own_pieces) {
    import(0, "[race]\nmaxRank = 3\nmaxFile = c\ncustomPiece1 = z:fK\nstartFen = 1z1/3/1Z1\n"
              "flagPiece = z\nflagRegionWhite = *3\nflagRegionBlack = *1\n");
    EXPECT_CONTAINS(saved("race"), "extends: fairy-defaults\n");
    expect_perft("race", "1", "3\n");
    cr_expect_str_eq(RUN(0, "perft", "out/race.yaml", "1", "--moves", "b1a2 b3c2 a2a3"), "0\n");
}

Test(import, an_e_in_a_betza_string_takes_en_passant_unless_an_option_says_otherwise) {
    import(0, "[a:chess]\ncustomPiece1 = a:mfWceF\nstartFen = 4k3/3p4/8/4A3/8/8/8/4K3 b\n"
              "[b:a]\nenPassantTypes = p\n");
    EXPECT_CONTAINS(RUN(0, "perft", "out/a.yaml", "1", "--divide", "--moves", "d7d5"), "e5d6");
    cr_expect_str_eq(RUN(0, "perft", "out/b.yaml", "1", "--moves", "d7d5"), "6\n");
}

Test(import, reads_a_file_as_people_save_it) {
    import(0, "[a:chess]\ncastling = false\nnMoveRule = 20\n");
    const char *plain = saved("a");
    const char *const forms[] = {
        "\xEF\xBB\xBF[a:chess]\r\ncastling = false\r\nnMoveRule = 20\r\n",
        "[a:chess]\rcastling=false\rnMoveRule=20",
        "\n  [ a : chess ] ; x\n\tcastling\t=\tfalse  \n; y\n nMoveRule\xC2\xA0= 20 # z\n",
        "title\n\n[a:chess]\nnMoveRule = 5\ncastling = false\nchecking =\nnMoveRule = 20\n"};
    const char *said = "";
    for (int i = 0; i < COUNT_OF(forms); i++) {
        said = import(0, forms[i]);
        cr_expect_str_eq(saved("a"), plain, "form %d", i);
    }
    EXPECT_CONTAINS(said, "v.ini:1:1: warning[ini-skipped]");
    EXPECT_CONTAINS(said, "sets `nMoveRule` again on line 7");
    EXPECT_CONTAINS(said, "`checking` has no value");
}

Test(import, names_the_section_line_and_option_and_writes_the_rest) {
    static const char *const faults[][2] = {
        {"twoBoards = true", "[bad] is not written because of `twoBoards` on line 2"},
        {"checking = false\nmobilityRegionWhiteRook = *1", "because of `checking` on line 2"},
        {"castlng = false", "Did you mean `castling`?"},
        {"castling = no", "`castling` on line 2: it takes `true` or `false`"},
        {"maxRank = 11", "a rank from 1 to 10"},
        {"stalemateValue = lose", "one of `win`, `loss`, `draw`, `none`"},
        {"flagRegion = d4,e4", "it takes squares"},
        {"promotionPieceTypes = qz", "which has no `z`"},
        {"promotionLimit = q", "each with a colon"},
        {"rook = rr", "it takes one letter"},
        {"customPiece1 = a", "a letter and Betza moves"},
        {"customPiece1 = a:afsW", "stops short of `afsW`"},
        {"customPiece1 = a:DD", "only `W`, `F` and `N` ride"},
        {"startFen = 4k3/8/8/8/8/8/8/4K2Z", "`Z` is no piece of this variant"},
        {"startFen = 4k3/8/8/8/8/8/8/4K2Q~", "because of `startFen` on line 2"},
        {"maxFile = 6", "`startFen`, at its default"},
        {"castling false", "v.ini:2:1: error[cannot-import]: [bad] is not written"},
    };
    for (int i = 0; i < COUNT_OF(faults); i++) {
        const char *said =
            import(1, arena_printf(&arena, "[bad:chess]\n%s\n[good:chess]\n", faults[i][0]));
        EXPECT_CONTAINS(said, faults[i][1]);
        EXPECT_CONTAINS(said, "Wrote out/good.yaml\nImported 1 of 2 variants.\n");
        cr_expect_not(is_saved("bad"), "%s", faults[i][0]);
    }
}

Test(import, a_child_is_refused_with_its_parent_unless_it_overrides_the_cause) {
    const char *said = import(1, "[a:chess]\ntwoBoards = true\ndoubleStep = false\n[b:a]\n"
                                 "[c:b]\ntwoBoards = false\n");
    EXPECT_CONTAINS(said,
                    "[b] is not written because of `twoBoards` on line 2, inherited from [a]");
    EXPECT_CONTAINS(saved("c"), "extends: fairy-chess\n");
    expect_perft("c", "1", "12\n");
}

Test(import, refuses_unknown_parents_and_second_sections_of_a_name) {
    const char *said = import(1, "[a:crazyhose]\n[b:c]\n[c:chess]\n[c:chess]\ndoubleStep = false\n"
                                 "[d:d]\n[fairy-chess:atomic]\n[e\n");
    EXPECT_CONTAINS(said, "Did you mean `crazyhouse`?");
    EXPECT_CONTAINS(said, "Move [c] above it.");
    EXPECT_CONTAINS(said, "[c] on line 3 has taken the name `c.yaml`");
    EXPECT_CONTAINS(said, "would hide the built-in one");
    EXPECT_CONTAINS(said, "Imported 1 of 7 variants.");
    expect_perft("c", "1", "20\n");
    EXPECT_CONTAINS(import(1, "# nothing\n"), "holds no variant");
    EXPECT_CONTAINS(RUN(2, "import", "v.ini"), "--out");
    EXPECT_CONTAINS(RUN(1, "import", "w.ini", "--out", "out"), "there is no such file");
}

Test(import, overwrites_only_when_forced_and_extends_no_stale_file) {
    static const char mine[] = "format: 1\nname: Mine\nextends: chess\n";
    scratch_write("out/a.yaml", mine);
    scratch_write("v.ini", "[a:chess]\ndoubleStep = false\n[b:a]\n");
    EXPECT_CONTAINS(RUN(1, "import", "v.ini", "--out", "out"), "`--force` replaces it");
    cr_expect_str_eq(saved("a"), mine);
    EXPECT_CONTAINS(saved("b"), "extends: fairy-chess\n");
    expect_perft("b", "1", "12\n");
    EXPECT_CONTAINS(import(1, "[a:chess]\ntwoBoards = true\n"), "is left as it was");
    cr_expect_str_eq(saved("a"), mine);
    import(0, "[a:chess]\ndoubleStep = false\n");
    expect_perft("a", "1", "12\n");
}

Test(import, a_module_in_the_folder_does_not_change_the_game) {
    scratch_write("out/wazir.yaml", "format: 1\nname: Mine\npieces:\n  wazir:\n"
                                    "    letter: W\n    moves: Q\n");
    import(0, "[a]\nwazir = w\nstartFen = 7w/8/8/8/8/8/8/W7\n");
    expect_perft("a", "1", "2\n");
}

Test(import, names_stay_text_and_files_stay_in_the_folder) {
    import(0, "# it's: \"odd\" \x1b[2J\n[../up:chess]\n[remove:../up]\n[pawn:remove]\n"
              "[x.yaml:pawn]\n[{a}, 'b'#:x.yaml]\n");
    cr_expect_neq(access("up.yaml", F_OK), 0);
    EXPECT_CONTAINS(saved("_.-up"), "name: ../up\n");
    cr_expect_null(strchr(saved("_.-up"), '\x1b'));
    EXPECT_CONTAINS(saved("_a----b--"), "extends: x.yaml.yaml\n");
    expect_perft("_a----b--", "2", "400\n");
}

Test(import, respells_the_engines_betza_strings) {
    static const char *const strings[][3] = {
        {"WF", "K", ""},
        {"fK", "fWfF", ""},
        {"RW", "R", ""},
        {"mQcN", "mQcN", ""},
        {"fmWfceFifmnD", "fmWfcF", "fmnD"},
        {"ffNfsN", "fhN", ""},
        {"lfrbB", "brBflB", ""},
        {"NN", "NN", ""},
        {"F2L", "B2C", ""},
        {"mRcpR", "mRcpR", ""},
        {"fRbpR", "vRvpR", ""}, // to the engine, what it does one way on a file it does both
        {"nC", "", ""},
    };
    for (int i = 0; i < COUNT_OF(strings); i++) {
        Translation ours;
        cr_expect_null(dialect_translate(&arena, strings[i][0], &ours));
        cr_expect_str_eq(ours.moves, strings[i][1], "%s gives %s", strings[i][0], ours.moves);
        cr_expect_str_eq(ours.first_moves, strings[i][2]);
    }
}

Test(import, spells_regions_as_a_person_would) {
    static const char *const regions[][3] = {
        {"*8", "*1", "last-rank"},
        {"*2 *3", "*7 *6", "rank-2 plus rank-3"},
        {"*5 *6 *7 *8", "*1 *2 *3 *4", "anywhere where rank(it) >= 5"},
        {"d4 e4 d5 e5", "d4 e4 d5 e5", "area(d4; e5)"},
        {"d1 e1 d2 e2", "d8 e8 d7 e7", "own(area(d1; e2))"},
        {"*8", "a*", "if us = white then last-rank else file-a"},
        {"*9", "-", "nothing"},
    };
    Design design = {.arena = &arena, .files = 8, .ranks = 8};
    for (int i = 0; i < COUNT_OF(regions); i++) {
        OptionValue sides[2];
        for (int side = 0; side < 2; side++)
            cr_assert_null(value_read(&arena, NULL, &(EngineOption){.type = VALUE_REGION}, NULL,
                                      tree_text(&arena, regions[i][side]), &sides[side]));
        cr_expect_str_eq(region_spell_pair(&design, &sides[0], &sides[1]), regions[i][2]);
    }
}

Test(import, the_built_in_parents_are_in_step_with_the_data) {
    Diagnostics diagnostics = {0};
    Importer *importer = import_open(NULL, "out", false, &diagnostics);
    cr_assert_not_null(importer, "%s", support_render(&diagnostics));
    int written = 0;
    for (int i = 0; i < import_count(importer); i++)
        written += import_write(importer, i, &diagnostics) != NULL;
    import_close(importer);
    diagnostics_free(&diagnostics);
    cr_expect_gt(written, 0);
    for (const EmbeddedFile *file = import_files; file->name; file++) {
        if (strcmp(file->folder, "fairy") != 0 || lookup_embedded_role(file) != ROLE_GAME)
            continue;
        written--;
        cr_expect(is_saved(file->name) && strcmp(saved(file->name), file->text) == 0,
                  "fairy/%s.yaml is stale: run scripts/make-fairy", file->name);
    }
    cr_expect_eq(written, 0, "run scripts/make-fairy");
}

Test(import, a_built_in_that_cannot_be_played_is_still_a_parent) {
    const char *said = import(1, "[a:koedem]\n[b:koedem]\ntwoBoards = false\n[c:shatar]\n");
    EXPECT_CONTAINS(said, "[a] is not written because of `twoBoards`, inherited from the built-in "
                          "[bughouse]: Rookery plays on one board");
    EXPECT_CONTAINS(said, "[c] is not written because of `shatarMateRule`");
    EXPECT_CONTAINS(saved("b"), "extends: fairy-crazyhouse\n");
}

Test(import, refuses_gates_beside_a_hopper) {
    const char *said = import(1, "[a:seirawan]\ncannon = c\n[b:seirawan]\ncustomPiece1 = g:gQ\n");
    EXPECT_CONTAINS(said, "[a] is not written because of `seirawanGating`");
    EXPECT_CONTAINS(said, "[b] is not written because of `seirawanGating`");
}

Test(import, orders_only_the_entries_whose_order_matters) {
    import(0, "[free:chess]\npieceDrops = true\ncapturesToHand = true\ncheckCounting = true\n"
              "[bound:chess]\npromotedPieceType = n:r\n"
              "[ends:chess]\nnFoldValue = loss\n");
    cr_expect_null(strstr(saved("free"), "ahead-of"), "%s", saved("free"));
    // The count of quiet moves asks whether the move is a promotion.
    EXPECT_CONTAINS(saved("bound"), "  promote:\n    ahead-of: keep-count\n");
    EXPECT_CONTAINS(saved("ends"), "  fifty-moves:\n    ahead-of: repetition\n");
}

Test(import, a_pawn_that_is_only_inherited_draws_no_warning) {
    import(0, "[a:chess]\ndoubleStep = false\nstartFen = rn2k3/8/8/8/8/8/8/4K1NR w - - 0 1\n");
    RUN(0, "validate", "--strict", "out/a.yaml");
}

Test(import, a_lone_royal_piece_draws_no_warning) {
    import(0, "[a:chess]\namazon = m\npromotionPieceTypes = q\nextinctionPieceTypes = m\n"
              "extinctionValue = loss\nextinctionPseudoRoyal = true\n"
              "startFen = 3qk3/pppppppp/8/8/8/8/8/4M3 w - - 0 1\n");
    RUN(0, "validate", "--strict", "out/a.yaml");
}

Test(import, the_built_in_parents_load_by_name_and_are_not_listed) {
    cr_expect_str_eq(RUN(0, "perft", "fairy-chess", "3"), "8902\n");
    cr_expect_null(strstr(RUN(0, "list"), "fairy-"));
}

static const char *moves_at(const char *name, const char *fen) {
    return RUN(0, "moves", arena_printf(&arena, "out/%s.yaml", name), "--fen", fen, "--json");
}

Test(import, reads_the_engines_squares_for_en_passant) {
    import(0, "[slant:berolina]\n[far:torpedo]\n");
    EXPECT_CONTAINS(moves_at("slant", "4k3/8/8/3Pp3/8/8/8/4K3 w - e5d6 0 2"), "\"d5d6\"");
    EXPECT_CONTAINS(RUN(0, "moves", "out/slant.yaml", "--fen", "4k3/8/8/3Pp3/8/8/8/4K3 w - e5d6",
                        "--moves", "d5d6"),
                    "4k3/8/3P4/8/8/8/8/4K3 b");
    EXPECT_CONTAINS(moves_at("far", "4k3/8/8/pP6/8/8/8/4K3 b - b4 0 2"), "\"a5b4\"");
}

Test(import, castling_that_reads_as_a_step_is_written_to_the_rook) {
    import(0, "[small:losalamos]\ncastling = true\ncastlingKingsideFile = e\n"
              "castlingQueensideFile = b\n");
    const char *moves = moves_at("small", "3k2/6/6/6/6/R2K1R w KQ - 0 1");
    EXPECT_CONTAINS(moves, "\"d1f1\"");
    EXPECT_CONTAINS(moves, "\"d1e1\"");
    EXPECT_CONTAINS(moves, "\"d1b1\"");
}

Test(import, a_hopper_is_stranded_only_where_it_has_no_line) {
    import(0, "[hop:crazyhouse]\ncustomPiece1 = n:fpR\nimmobilityIllegal = true\n");
    const char *moves = moves_at("hop", "4k3/8/8/8/8/8/8/4K3[N] w - - 0 1");
    EXPECT_CONTAINS(moves, "\"N@a7\"");
    cr_expect_null(strstr(moves, "\"N@a8\""));
}

Test(import, a_pawn_dropped_promoted_may_mate) {
    import(0, "[turn:minishogi]\ndropPromoted = true\n");
    const char *moves = moves_at("turn", "k4/2G2/1G3/5/4K[P] w - - 0 1");
    EXPECT_CONTAINS(moves, "\"+P@a4\"");
    cr_expect_null(strstr(moves, "\"P@a4\""));
}
