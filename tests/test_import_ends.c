// Imported ends and odd rules. The results and counts are those that Fairy-Stockfish gives.
#include "scratch.h"
#include "support.h"

#include <jansson.h>

TestSuite(import_ends, .init = scratch_enter, .fini = scratch_leave);

typedef struct Trial {
    const char *shows, *ini, *fen, *moves, *result;
    size_t legal;
} Trial;

static const Trial trials[] = {
    {"extinction comes before a flag",
     "[v:kingofthehill]\nextinctionValue = win\nextinctionPieceTypes = n\n",
     "7k/8/8/8/3n4/3K4/8/N7 w - - 0 1", "d3d4", "0-1", 0},
    {"a flag comes before stalemate", "[v:chess]\nflagPiece = k\nflagRegionWhite = f7\n",
     "7k/8/4K1P1/8/8/8/8/2B5 w - - 0 1", "c1h6 h8g8 e6e7 g8h8 e7f7", "1-0", 0},
    {"an attacked flag is not safe",
     "[v:chess]\nflagRegionWhite = *8\nflagRegionBlack = *1\nflagPieceSafe = true\n",
     "7k/8/8/8/8/1B6/8/K7 w - - 0 1", "b3g8", "*", 2},
    {"Black may follow to the flag", "[v:racingkings]\n", "8/K6k/8/8/8/8/8/8 w - - 0 1",
     "a7a8 h7h8", "1/2-1/2", 0},
    {"two kings are not yet royal",
     "[v:chess]\nking = -\ncommoner = k\nextinctionValue = loss\nextinctionPieceTypes = "
     "k\nextinctionPseudoRoyal = true\n",
     "k2r4/8/8/8/8/8/8/3K3K w - - 0 1", "", "*", 8},
    {"a duple check",
     "[v:chess]\nking = -\ncommoner = k\nextinctionValue = loss\nextinctionPieceTypes = "
     "k\nextinctionPseudoRoyal = true\ndupleCheck = true\n",
     "k2r3r/8/8/8/8/8/P7/3K3K w - - 0 1", "", "*", 6},
    {"a pseudo-royal mate",
     "[v:chess]\nking = -\ncommoner = k\nextinctionValue = loss\nextinctionPieceTypes = "
     "k\nextinctionPseudoRoyal = true\n",
     "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1", "a1a8", "1-0", 0},
    {"a blast fills both hands", "[v:atomic]\npieceDrops = true\ncapturesToHand = true\n",
     "7k/8/2nr4/8/8/8/8/K2R4[] w - - 0 1", "d1d6 h8h7", "*", 127},
    {"a captor turns to stone", "[v:atomic]\npetrifyOnCaptureTypes = pnbrq\n",
     "3r3k/8/3r4/8/8/8/8/K2R4 w - - 0 1", "d1d6", "*", 10},
    {"a wall does not answer a check", "[v:chess]\nwallingRule = edge\nwallOrMove = true\n",
     "4k3/8/8/8/8/8/8/r3K3 w - - 0 1", "", "*", 3},
    {"a move with no wall", "[v:chess]\nwallingRule = edge\nwallOrMove = true\n",
     "4k3/8/8/8/8/8/P7/4K3 w - - 0 1", "e1e1,e1h1 e8e7,e7a1", "*", 32},
    {"two passes are settled on points", "[v:chess]\npass = true\nmaterialCounting = unweighted\n",
     "4k3/p7/8/8/8/8/8/4K3 w - - 0 1", "e1e1 e8e8", "0-1", 0},
    {"a flip stops at a hole",
     "[v:flipello]\nenclosingDropStart = -\nstartFen = 8/8/8/8/8/8/p7/1p*P4[PPpp] w - - 0 1\n",
     "8/8/8/8/8/8/p7/1p*P4[PPpp] w - - 0 1", "P@a1", "*", 1},
    {"a line that loses", "[v:chess]\nconnectN = 3\nconnectPieceTypes = p\nconnectValue = loss\n",
     "4k3/8/8/8/PP6/2P5/8/4K3 w - - 0 1", "c3c4", "0-1", 0},
    {"a lost right to castle", "[v:chess]\ncastlingWins = q\n", "r3k3/8/8/8/8/8/8/4K3 b q - 0 1",
     "a8b8", "1-0", 0},
    {"a repetition that wins", "[v:chess]\nnFoldRule = 2\nnFoldValue = win\n",
     "r3k3/8/8/8/8/8/8/4K2R w - - 0 1", "h1h2 a8a7 h2h1 a7a8", "1-0", 14},
    {"a hawk may enter on either square of a castling", "[v:seirawan]\n",
     "4k3/8/8/8/8/8/8/4K2R[H] w K - 0 1", "h1e1h e8e7", "*", 24},
    {"a gate is no shield", "[v:seirawan]\n", "4k3/8/8/8/8/8/8/rN2K3[H] w B - 0 1", "", "*", 5},
    {"a lost gate makes no new position", "[v:seirawan]\nnFoldRule = 2\n",
     "1n2k3/8/8/8/8/8/8/1N2K3[Hh] w Bb - 0 1", "b1c3 b8c6 c3b1 c6b8", "1/2-1/2", 8},
    {"a lost right to castle does", "[v:seirawan]\nnFoldRule = 2\n",
     "1n2k3/8/8/8/8/8/8/4K2R[Hh] w Kb - 0 1", "h1h2 b8c6 h2h1 c6b8", "*", 19},
    {"a king and a met leap once", "[v:cambodian]\n", "3mk3/8/8/8/8/8/r7/3KM3 w DEde - 0 1", "",
     "*", 4},
    {"a rook in line stops the leap", "[v:cambodian]\n", "3mk3/8/8/8/8/8/r7/4MK2 b EFde - 0 1",
     "a2a1", "*", 4},
    {"a king in check stands", "[v:makpong]\n", "4k3/8/8/8/8/8/R7/r3K3 w - - 0 1", "", "*", 1},
    {"a count runs out", "[v:makruk]\n", "4k3/8/8/8/8/8/RR6/3KSSNN w - - 0 1", "a2a3 e8e7",
     "1/2-1/2", 43},
    {"a count runs on", "[v:makruk]\n", "4k3/8/8/8/8/8/RR6/3KSSN1 w - - 0 1", "a2a3 e8e7 a3a4", "*",
     8},
    {"a last pawn promotes anywhere, but attacks nothing", "[v:sittuyin]\n",
     "7k/8/1n6/8/3P4/8/8/K7[] w - - 0 1", "", "*", 8},
    {"a king who would turn to stone is no threat", "[v:petrified]\n",
     "8/8/8/8/8/1k6/n7/K7 w - - 0 1", "", "*", 2},
    {"the king of janggi follows the lines", "[v:janggicasual]\n",
     "3k5/r8/9/9/9/9/9/9/4K4/9 w - - 0 1", "", "*", 9},
    {"a king given as W does not", "[v:janggicasual]\nking = k:W\n",
     "3k5/r8/9/9/9/9/9/9/4K4/9 w - - 0 1", "", "*", 5},
    {"one kind must be dropped first", "[v:crazyhouse]\nmustDrop = true\nmustDropType = n\n",
     "4k3/8/8/8/8/8/8/4K3[NQ] w - - 0 1", "", "*", 62},
    {"a man dropped promoted checks as what he is", "[v:kyotoshogi]\ncheckCounting = true\n",
     "2k2/5/5/5/K4[N] w - - 1+1 0 1", "+N@c4", "1-0", 0},
    {"like takes like en passant", "[v:chess]\nmutuallyImmuneTypes = p\n",
     "4k3/3p4/8/4P3/8/8/8/4K3 b - - 0 1", "d7d5", "*", 7},
    {"a slanting double step makes a new position", "[v:berolina]\nnFoldRule = 2\n",
     "4k3/8/8/8/8/8/P7/4K3 w - - 0 1", "a2c4 e8e7 e1e2 e7e8 e2e1", "*", 5},
    {"a straight one does not", "[v:pawnsideways]\nnFoldRule = 2\n",
     "4k3/8/8/8/1p6/8/P7/4K3 w - - 0 1", "a2a4 e8e7 e1e2 e7e8 e2e1", "1/2-1/2", 7},
    {"a silver's step forward is progress", "[v:makruk]\nnMoveRuleTypes = s\nnFoldRule = 2\n",
     "4k3/p7/8/8/8/8/2S5/K7 w - - 0 1", "c2c3 e8e7 c3d2 e7e8 d2c1 e8d8 c1c2 d8e8", "*", 8},
};

static void try_out(const Trial *trial) {
    scratch_write("v.ini", trial->ini);
    SupportRun ran = support_run(
        "", (const char *[]){ROOKERY_BINARY, "import", "v.ini", "--out", "out", "--force", NULL});
    cr_expect_eq(ran.status, 0, "%s: %s", trial->shows, text_string(&ran.errors));
    support_forget(&ran);

    ran = support_run("", (const char *[]){ROOKERY_BINARY, "moves", "out/v.yaml", "--json", "--fen",
                                           trial->fen, "--moves", trial->moves, NULL});
    json_t *answer = json_loads(text_string(&ran.out), 0, NULL);
    const char *result = json_string_value(json_object_get(answer, "result"));
    cr_expect(result && strcmp(result, trial->result) == 0 &&
                  json_array_size(json_object_get(answer, "moves")) == trial->legal,
              "%s: %s%s", trial->shows, text_string(&ran.errors), text_string(&ran.out));
    json_decref(answer);
    support_forget(&ran);
}

Test(import_ends, play_as_in_the_engine) {
    for (int i = 0; i < COUNT_OF(trials); i++)
        try_out(&trials[i]);
}
