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
