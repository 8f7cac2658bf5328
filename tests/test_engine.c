// `rookery engine`, through pipes. Searches are bounded by depth or nodes, never by the clock.
#include "support.h"

#define OUTRIDERS SOURCE_DIR "/tests/engine/outriders.yaml"
#define MATE_IN_ONE "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1"
#define XBOARD "xboard\nnew\nsd 2\nst 1000\n"

TestSuite(engine, .timeout = 300);

// The parts must come in that order. One that starts with `!` must not come after those before it.
static void expect_parts(const char *game, const char *input, const char *const *parts) {
    SupportRun run = support_run(input, (const char *[]){ROOKERY_BINARY, "engine", game, NULL});
    cr_expect_eq(run.status, 0);
    cr_expect_str_empty(text_string(&run.errors));
    const char *all = text_string(&run.out);
    for (const char *at = all; *parts; parts++) {
        bool is_wanted = **parts != '!';
        const char *found = strstr(at, *parts + !is_wanted);
        cr_expect((found != NULL) == is_wanted, "`%s` fails for:\n%s\nin:\n%s", *parts, input, all);
        if (found && is_wanted)
            at = found + strlen(*parts);
    }
    support_forget(&run);
}

#define EXPECT_OF(game, input, ...) expect_parts(game, input, (const char *[]){__VA_ARGS__, NULL})
#define EXPECT(input, ...) EXPECT_OF(NULL, input, __VA_ARGS__)

Test(engine, uci_introduces_itself) {
    static const char name[] = "id name Rookery " ROOKERY_VERSION "\n";
    EXPECT("\r\n uci \r\nisready", name, "default chess", "var shogi", "var 3check",
           "uciok\nreadyok\n");
    EXPECT_OF(OUTRIDERS, "uci\ngo perft 1\n", "default outriders", "var chess ", "c1d4: 1");
}

Test(engine, uci_searches_to_each_limit) {
    EXPECT("go depth 3\ngo nodes 500\n", "info depth 3 ", "bestmove ", "bestmove ");
    EXPECT("position fen " MATE_IN_ONE "\ngo mate 1\n", "score mate 1 ", "bestmove a1a8\n");
    EXPECT("position fen " MATE_IN_ONE "\ngo searchmoves e1e2 depth 2\n", "bestmove e1e2");
    EXPECT("go wtime -5 btime 0 winc 0 binc 0 movestogo 3\ngo movetime 0\n", "!(none)", "!error",
           "bestmove ", "bestmove ");
    EXPECT("position fen " MATE_IN_ONE " moves a1a8\ngo depth 1\n", "mate 0", "bestmove (none)");
}

Test(engine, uci_listens_while_it_thinks) {
    EXPECT("go depth 60\nisready\nstop\n", "readyok\n", "bestmove ");
    EXPECT("position fen " MATE_IN_ONE "\ngo infinite\nisready\nstop\n", "readyok", "bestmove ");
    EXPECT("go ponder depth 3\nponderhit\n", "info depth 3 ", "bestmove ");
    EXPECT("go infinite\n", "bestmove ", "!bestmove");
    EXPECT("go depth 60\nquit\nd\n", "!Fen", "bestmove ");
}

Test(engine, uci_chooses_variants) {
    EXPECT("go perft 3\n", "e2e4: 600\n", "\n\nNodes searched: 8902\n");
    EXPECT("setoption name uci_variant value racingkings\ngo perft 2\n", "searched: 421\n");
    EXPECT("setoption name Rule File value " OUTRIDERS "\nd\n", "Fen: rnobq");
    EXPECT("setoption name UCI_Chess960 value true\n"
           "position fen 4k3/8/8/8/8/8/8/4K2R w H - 0 1\ngo perft 1\n",
           "e1h1: 1");
}

Test(engine, uci_tells_every_error_and_keeps_no_stale_position) {
    EXPECT("position startpos moves e2e5\ngo depth 1\n", "error: ", "e2e5", "bestmove (none)");
    EXPECT("position fen 8/8\ngo depth 1\n", "error: ", "bestmove (none)");
    EXPECT("setoption name UCI_Variant value nonsuch\nposition startpos\ngo depth 1\n", "nonsuch",
           "No game is loaded", "bestmove (none)");
    EXPECT("setoption name UCI_Variant value poker\n", "has secrets");
    EXPECT("joho isready\ngo depth x\nsetoption name Hash value 0\nsetoption name Hue\n", "`joho`",
           "readyok", "`depth` needs", "bestmove (none)", "Hash must be", "no option `Hue`");
}

Test(engine, xboard_plays_and_claims) {
    EXPECT("xboard\nprotover 2\n", "ping=1", "variants=\"normal,", "!duck", "xiangqi", "done=1\n");
    EXPECT(XBOARD "post\nusermove e2e4\nping 7\n", "\n2 ", "\nmove ", "\npong 7\n");
    EXPECT(XBOARD "force\nsetboard " MATE_IN_ONE "\nhint\ngo\nping 1\n", "Hint: a1a8\n",
           "move a1a8\n1-0 {", "!1-0");
    EXPECT(XBOARD "force\nusermove e2e4\nping 1\n", "!move", "pong 1");
    EXPECT(XBOARD "force\nplayother\nusermove e2e4\nping 1\nremove\nundo\n", "move ",
           "Error (command not legal now): undo");
}

Test(engine, xboard_listens_while_it_thinks) {
    EXPECT(XBOARD "sd 60\ngo\n?\nping 1\n", "move ", "pong 1");
    EXPECT(XBOARD "sd 60\ngo\nforce\nping 1\n", "!move ", "pong 1");
    EXPECT(XBOARD "sd 60\nanalyze\nusermove e2e4\n.\nexit\nping 1\n", "!move ", "pong 1");
}

Test(engine, xboard_tells_every_error) {
    EXPECT(XBOARD "force\nsetboard 4r1k1/8/8/8/8/8/4N3/4K3 w - - 0 1\nusermove e2c3\n",
           "Illegal move (", "leave your king attacked.): e2c3\n");
    EXPECT(XBOARD "setboard 8/8\nusermove e2e4\n", "tellusererror Illegal position",
           "Illegal move");
    EXPECT(XBOARD "level 1\nfly\n", "Error (", "): level 1\n", "Error (unknown command): fly\n");
    EXPECT(XBOARD "variant " SOURCE_DIR "/examples/dice.yaml\ngo\n", "dice", "!\nmove ");
    EXPECT(XBOARD "variant " SOURCE_DIR "/examples/andernach.yaml\n", "cannot show what a move");
}

Test(engine, xboard_spells_its_own_variants_its_own_way) {
    EXPECT(XBOARD "variant xiangqi\nforce\n"
                  "setboard rheakaehr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RHEAKAEHR w 0 1\n"
                  "usermove h0g2\nusermove h9g7\n",
           "!Illegal", "!setup");
    EXPECT(XBOARD "variant fischerandom\nforce\nsetboard 4k3/8/8/8/8/8/8/4K2R w H - 0 1\n"
                  "usermove O-O\n",
           "!Illegal");
    EXPECT(XBOARD "variant shogi\nforce\nusermove c3c4\nusermove g7g6\nusermove b2h8=\n"
                  "usermove g9h8\nusermove a3a4\nusermove B@e5\n",
           "!Illegal");
}

Test(engine, xboard_is_taught_a_new_variant) {
    EXPECT_OF(OUTRIDERS, "xboard\nprotover 2\nnew\nvariant outriders\nlift c1\n",
              "variants=\"outriders\"", "setup (PNBRQ.O", ") 10x8+0_fairy rnobqkbonr/",
              "piece P& fmWfcFifmnDfeF\n", "piece K& KisO2\n", "piece O& WC\n",
              "highlight 10/10/10/10/1Y1Y6/10/10/10\n");
    EXPECT_OF(OUTRIDERS, "xboard\nsetboard 9k/P9/10/10/10/10/10/K9 w - - 0 1\nlift a7\nput a8\n",
              "highlight M9/", "choice ");
    EXPECT(XBOARD "variant minishogi\n", " 5x5+5_shogi ", "piece +R& RF\n");
}

Test(engine, xboard_can_show_each_variant_that_it_is_offered) {
    SupportRun run = support_run("protover 2\n", (const char *[]){ROOKERY_BINARY, "engine", NULL});
    const char *at = strstr(text_string(&run.out), "variants=\"");
    cr_assert_not_null(at);
    Text input = {0};
    text_append(&input, "xboard\n");
    for (at = strchr(at, '"'); at[1] != '\n'; at += 1 + strcspn(at + 1, ",\""))
        text_printf(&input, "variant %.*s\n", (int)strcspn(at + 1, ",\""), at + 1);
    EXPECT(text_string(&input), "!tellusererror", "setup ");
    text_free(&input);
    support_forget(&run);
}
