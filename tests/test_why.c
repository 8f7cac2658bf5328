#include "base/random.h"
#include "open_game.h"
#include "tools/answer_json.h"

#include <stdlib.h>

static Why why;

static void finish(void) {
    why_free(&why);
    close_game();
}

TestSuite(why, .fini = finish);

typedef struct Case {
    const char *game, *fen, *moves, *typed;
    const char *verdict;
    const char *rule;   // cited first, or NULL for none
    const char *marked; // or NULL to leave it unchecked
    const char *words;  // somewhere in the text
} Case;

#define PROMOTING "7k/4P3/8/8/8/8/8/K7 w - - 0 1"
#define FOOLS_MATE "f3 e5 g4 Qh4"

static const Case refusals[] = {
    {"kiss-the-queen", NULL, "e4 c6 d4 d5 exd5 Qxd5 Bb5", "cxb5", "forbidden", "stay-dressed",
     "d4 d5", "forbid: after(kissed("},
    {"kiss-the-queen", NULL, "e4 e5 d4 Bb4", "a3", "forbidden", "king-safety", "e1 b4",
     "Not excused by `kings-kiss`"},
    {"chess", NULL, "e4 e5 Nf3 d6 Bb5 Nc6 a3", "Nd4", "forbidden", "king-safety", "b5 e8",
     "the white bishop on b5 and the black king on e8"},
    {"chess", NULL, NULL, "O-O", "forbidden", "clear-way", "f1 g1", "the white knight on g1"},
    {"chess", "k4r2/8/8/8/8/8/8/4K2R w - - 0 1", NULL, "O-O", "forbidden", "right-to-castle", NULL,
     "Refused by `safe-way`"},
    {"chess", "k4r2/8/8/8/8/8/8/4K2R w K - 0 1", NULL, "e1g1", "forbidden", "safe-way", "f1 f8",
     "the black rook on f8"},
    {"chess", "k7/8/8/8/8/8/8/4K3 w - - 0 1", NULL, "O-O", "not-offered", "castle", "e1",
     "`partner`"},
    {"chess", "k7/8/8/8/8/8/8/4K3 w - - 0 1", NULL, "e1g1", "not-offered", "castle", "e1",
     "`partner`"},
    {"chess", "7k/8/8/8/8/8/8/R3K3 w Q - 0 1", NULL, "O-O", "not-offered", "castle", "e1",
     "only be a1"},
    {"duck", NULL, NULL, "O-O", "forbidden", "clear-way", "f1 g1", "the white knight on g1"},
    {"chess", NULL, "Nf3 a6", "Nf3", "out-of-reach", "knight", NULL, "is there already"},
    {SOURCE_DIR "/examples/english-draughts.yaml", NULL, NULL, "b6xa5", "misspelt", NULL, "a5 b6",
     "the move is written"},
    {"chess", NULL, "e4 e5", "e1e3", "out-of-reach", "king", "e1 e2", "can go to e2"},
    {"chess", NULL, NULL, "Bc4", "blocked", "bishop", "f1 e2", "by the white pawn on e2"},
    {"chess", NULL, NULL, "g1g3", "out-of-reach", "knight", "g1 f3 h3", "can go to f3 or h3"},
    {"chess", NULL, NULL, "e5", "out-of-reach", "pawn", "e2 e3 e4", "it is White's turn"},
    {"chess", NULL, NULL, "Nd2", "own-man", "knight", "b1 d2", "own side's pawn"},
    {"chess", NULL, "e4 e5", "e5", "move-only", "pawn", "e4 e5", "only to an empty square"},
    {"chess", NULL, NULL, "exd3", "capture-only", "pawn", "e2 d3", "d3 is empty"},
    {"chess", NULL, "e4 d5 e5 a6", "exd6", "capture-only", "pawn", "e5 d6", "`en-passant`"},
    {"chess", NULL, "e3 a6", "e3e5", "not-from-there", "pawn", "e3 e5", "from: rank-2"},
    {"chess", NULL, NULL, "e4e5", "no-man", NULL, "e4", "no man on e4"},
    {"chess", PROMOTING, NULL, "Qd4", "no-man", NULL, "", "White has no queen"},
    {"chess", NULL, NULL, "e7e5", "not-ours", NULL, "e7", "the black pawn on e7"},
    {"chess", PROMOTING, NULL, "e8", "incomplete", "promotion", "e7", "e8=Q+"},
    {"chess", PROMOTING, NULL, "e8=K", "bad-choice", "promotion", NULL,
     "knight, bishop, rook or queen"},
    {"chess", NULL, NULL, "e2e4q", "not-offered", "promotion", NULL, "does not apply"},
    {"chess", NULL, "d4 a6 Nf3 a5", "Nd2", "ambiguous", NULL, "b1 f3", "Nbd2"},
    {"chess", NULL, FOOLS_MATE, "a3", "game-over", "checkmate", "e1 h4", "Black wins"},
    {"antichess", NULL, "e4 d5", "Nf3", "outranked", "must-capture", "e4 d5", "outranked by exd5"},
    {"hostage", NULL, NULL, "N*e4", "not-offered", "drop", "e4", "no knight in White's airfield"},
    {"xiangqi", NULL, NULL, "b1d2", "blocked", "horse", "b1 c1", "elephant on c1"},
    {"xiangqi", NULL, NULL, "b3b8", "no-screen", "cannon", "b3 b8", "to hop over"},
    {"xiangqi", NULL, NULL, "d1c2", "confined", "adviser", "d1 c2", "confined"},
    {"shogi", NULL, NULL, "P@e5", "not-offered", "drop", "e5", "no shogi-pawn in White's hand"},
    {"shogi", NULL, "c3c4 g7g6 b2h8+ g9h8", "B@e3", "bad-choice", "drop", "e3",
     "white shogi-pawn stands"},
    {"duck", NULL, NULL, "e2e4", "incomplete", NULL, "e2", "leaves out the choice"},
    {"duck", NULL, "e2e4,e4e6", "e7e5", "blocked", "pawn", "e6 e7", "the duck on e6"},
    {"duck", NULL, "e2e4,e4f6", "Nf6", "not-prey", "knight", "f6 g8", "neither side"},
};

static const Case accounts[] = {
    {"chess", NULL, NULL, "g1f3", "legal", NULL, "g1 f3",
     "Nf3 is legal. The white knight on g1 moves to f3."},
    {"chess", NULL, "e4 a6 e5 d5", "exd6", "legal", "en-passant", "d5 e5 d6",
     "pawn on d5 is taken"},
    {"chess", "k7/8/8/8/8/8/8/4K2R w K - 0 1", NULL, "O-O", "legal", "castle", "e1 f1 g1 h1",
     "rook on h1 moves to f1"},
    {"chess", PROMOTING, NULL, "e8=Q", "legal", "promotion", "e7 e8", "becomes a white queen"},
    {"chess", NULL, "f3 e5 g4", "Qh4", "legal", NULL, "h4 d8", "It ends the game: Black wins"},
    {"hostage", NULL, "e4 d5", "exd5", "legal", NULL, "e4 d5", "White's prison gains a pawn"},
    {"shogi", NULL, "c3c4 g7g6 b2h8+ g9h8", "B@e5", "legal", "drop", "e5",
     "bishop is placed on e5"},
    {"chess", NULL, NULL, NULL, "goes-on", NULL, "", "20 legal moves"},
    {"chess", NULL, FOOLS_MATE, NULL, "ended", "checkmate", "e1 h4", "Refused by `king-safety`"},
    {"chess", "k7/2Q5/8/8/8/8/8/K7 b - - 0 1", NULL, NULL, "ended", "stalemate", "", "all 3 tries"},
    {"chess", "k7/8/8/8/8/8/8/K7 b - - 0 1", NULL, NULL, "ended", "dead-position", NULL,
     "advisory"},
};

static const char *marked_squares(void) {
    text_clear(&written);
    BITSET_EACH (square, why.marked) {
        char name[SQUARE_NAME_SIZE];
        board_name(&session.rules->board, square, name);
        text_printf(&written, "%s%s", written.length ? " " : "", name);
    }
    return text_string(&written);
}

static const char *ask(const char *typed) {
    why_free(&why);
    int plies = match_plies(session.match);
    bool answered = typed ? why_move(&session, typed, &why) : why_position(&session, &why);
    cr_assert(answered, "%s: %s", typed, support_render(&diagnostics));
    cr_assert_eq(match_plies(session.match), plies);
    text_clear(&written);
    why_write(&session, &why, (Look){0}, 1000, &written);
    return text_string(&written);
}

static void check(const Case *wanted) {
    open_bundled(wanted->game);
    cr_assert(session_reach(&session, wanted->fen, wanted->moves), "%s",
              support_render(&diagnostics));
    const char *text = ask(wanted->typed);
    cr_expect_str_eq(why_verdict_name(why.verdict), wanted->verdict, "%s", text);
    EXPECT_CONTAINS(text, wanted->words);
    if (wanted->rule)
        cr_expect(why.rules.count > 0 && strcmp(why.rules.items[0].label->name, wanted->rule) == 0,
                  "`%s` is not cited first in:\n%s", wanted->rule, text);
    if (wanted->marked)
        cr_expect_str_eq(marked_squares(), wanted->marked, "%s marks %s", wanted->typed,
                         marked_squares());
    finish();
}

Test(why, gives_each_refusal_its_reason) {
    for (int i = 0; i < COUNT_OF(refusals); i++)
        check(&refusals[i]);
}

Test(why, tells_what_a_move_does_and_how_a_game_stands) {
    for (int i = 0; i < COUNT_OF(accounts); i++)
        check(&accounts[i]);
}

Test(why, names_a_lost_power_and_an_exception) {
    open_text("format: 1\nname: Test\nextends: chess\nrules:\n"
              "  frozen:\n    unable: mover is knight and origin next-to our queen\n"
              "  no-edge:\n    forbid: target in file-a\n"
              "  but-pawns:\n    allow: mover is pawn\n    despite: no-edge\n");
    EXPECT_CONTAINS(ask("a3"), "`no-edge` would refuse it, but `but-pawns` makes an exception");
    cr_assert(session_reach(&session, "k7/8/8/8/8/8/8/K1NQ4 w - - 0 1", NULL));
    EXPECT_CONTAINS(ask("Nb3"), "the white knight on c1 and the white queen on d1");
    cr_expect_eq(why.verdict, WHY_UNABLE);
}

Test(why, a_text_that_is_no_move_is_an_error) {
    open_bundled("chess");
    const char *texts[] = {"", "hello", "e2e9", "Nf3zz", "\xff"};
    for (int i = 0; i < 2 * COUNT_OF(texts); i++) {
        cr_assert(session_reach(&session, NULL, i % 2 ? FOOLS_MATE : NULL));
        int errors = diagnostics.errors;
        cr_expect_not(why_move(&session, texts[i / 2], &why), "%s", texts[i / 2]);
        cr_expect_eq(diagnostics.errors, errors + 1);
        why_free(&why);
    }
}

Test(why, gives_its_answer_as_json) {
    open_bundled("chess");
    ask("Bc4");
    json_t *answer = why_to_json(session.rules, &why);
    int legal = true;
    const char *verdict = NULL;
    const char *file = NULL;
    cr_assert_eq(json_unpack(answer, "{sb ss s[{s{ss}}]}", "legal", &legal, "verdict", &verdict,
                             "rules", "place", "file", &file),
                 0);
    cr_expect_not(legal);
    cr_expect_str_eq(verdict, "blocked");
    cr_expect_str_eq(file, "pieces/bishop.yaml");
    json_decref(answer);
}

static int random_square(uint64_t *seed, Squares squares) {
    int square = bitset_next(&squares, 0);
    for (int skip = random_below(seed, bitset_count(squares)); skip > 0; skip--)
        square = bitset_next(&squares, square + 1);
    return square;
}

static void try_random_pair(uint64_t *seed, const Spelt *spelt, int count) {
    const Rules *rules = session.rules;
    const Position *position = match_position(session.match);
    Squares ours = position_men_of_side(rules, position, (Side)position->turn);
    bool anywhere = !bitset_any(ours) || random_below(seed, 5) == 0;
    int origin = random_square(seed, anywhere ? rules->board.squares : ours);
    Squares near = board_neighbours(&rules->board, bitset_of(origin));
    char names[2][SQUARE_NAME_SIZE];
    char typed[2 * SQUARE_NAME_SIZE];
    board_name(&rules->board, origin, names[0]);
    board_name(&rules->board,
               random_square(seed, random_below(seed, 2) ? near : rules->board.squares), names[1]);
    (void)snprintf(typed, sizeof typed, "%s%s", names[0], names[1]);
    bool listed = false;
    for (int i = 0; i < count; i++)
        listed |= strcmp(spelt[i].uci, typed) == 0;
    const char *text = ask(typed);
    cr_expect_eq(why.verdict == WHY_LEGAL, listed, "%s: %s", rules->name, text);
    cr_assert(why.sentence && why.sentence[0], "%s: %s", rules->name, typed);
    bool about_the_man = why.verdict == WHY_NO_MAN || why.verdict == WHY_NOT_OURS;
    cr_expect(listed || why.rules.count > 0 || why.moves.count > 0 ||
                  (about_the_man && !bitset_has(ours, origin)),
              "%s: %s", rules->name, text);
}

ParameterizedTestParameters(why, agrees_with_the_move_list) {
    return support_games();
}

ParameterizedTest(SupportFile *file, why, agrees_with_the_move_list) {
    support_open(&session, file->path, PATH_COMPILED, &diagnostics);
    uint64_t seed = 6;
    for (long round = support_setting("WHY_ROUNDS", 2); round > 0; round--) {
        int count = 0;
        for (int ply = 0; ply < 13; ply++) {
            const Move *moves = match_moves(session.match, &count);
            cr_assert(count > 0 ? session_play(&session, &moves[random_below(&seed, count)])
                                : session_restart(&session, NULL));
        }
        Spelt *spelt = session_spell_moves(&session, &count);
        cr_assert(spelt);
        for (int i = 0; i < 4; i++)
            try_random_pair(&seed, spelt, count);
        if (count > 0) {
            ask(spelt[random_below(&seed, count)].uci);
            cr_expect_eq(why.verdict, WHY_LEGAL);
        }
        free(spelt);
    }
}
