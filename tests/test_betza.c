#include "gaits.h"

// A man on a board of seven by seven: on d4, unless `from` says otherwise.
typedef struct Diagram {
    const char *betza, *targets;
    const char *from, *foes, *friends, *holes, *within;
    Side side;
    bool wraps;
} Diagram;

#define ROW(string, ...)                                                                           \
    { .betza = string, .targets = __VA_ARGS__ }

static const Diagram ATOMS[] = {
    ROW("W", "d5 e4 d3 c4"),
    ROW("F", "c5 e5 e3 c3"),
    ROW("D", "d6 f4 d2 b4"),
    ROW("A", "b6 f6 f2 b2"),
    ROW("H", "d7 g4 d1 a4"),
    ROW("G", "a7 g7 g1 a1"),
    ROW("N", "e6 f5 f3 e2 c2 b3 b5 c6"),
    ROW("C", "b4 d2", .from = "a1"),
    ROW("L", "b4 d2", .from = "a1"),
    ROW("Z", "c4 d3", .from = "a1"),
    ROW("J", "c4 d3", .from = "a1"),
    ROW("K", "a2 b2 b1", .from = "a1"),
    ROW("(4,1)(0,5)(6,6)", "b5 e2 a6 f1 g7", .from = "a1"),
    ROW("(1,2)(1,2)", "b3 c5 d7 c2 e3 g4", .from = "a1"),
    ROW("NN", "b3 c5 c2 e3 g4", .from = "a1", .foes = "c5"),
    ROW("N0", "b3 c5 d7 c2 e3 g4", .from = "a1"),
    ROW("N2", "b3 c5 c2 e3", .from = "a1"),
    ROW("R2B1", "a2 a3 b1 c1 b2", .from = "a1"),
    ROW("W3", "a2 a3 a4", .from = "a1", .friends = "b1"),
    ROW("Q", "a2 b1 c1 b2", .from = "a1", .foes = "a2 c1", .holes = "c3"),
    ROW("U", "a1 g6", .within = "a1 g6 d4 b2", .friends = "b2"),
    ROW("cU", "g6", .foes = "g6"),
};

static const Diagram DIRECTIONS[] = {
    ROW("frW", "d5 e4"),
    ROW("frW", "d3 c4", .side = BLACK),
    ROW("vW", "d5 d3"),
    ROW("bsW", "d3 c4 e4"),
    ROW("fF", "c5 e5"),
    ROW("lF", "c5 c3"),
    ROW("flbrF", "c5 e3"),
    ROW("rfF", "e5"),
    ROW("fN", "c6 e6"),
    ROW("ffN", "c2 e2", .side = BLACK),
    ROW("fsN", "b5 f5"),
    ROW("fhN", "b5 c6 e6 f5"),
    ROW("rhN", "e6 f5 f3 e2"),
    ROW("flN", "b5"),
    ROW("lfN", "c6"),
    ROW("lvN", "c6 c2"),
    ROW("vN", "c6 e6 c2 e2"),
    ROW("fbN", "c6 e6 c2 e2"),
    ROW("sN", "b5 b3 f5 f3"),
    ROW("ffbsN", "c6 e6 b3 f3"),
    ROW("hrN", "e6 f3 c2 b5"),
    ROW("hlN", "c6 f5 e2 b3"),
    ROW("fafK", "d6"),
    ROW("fsafK", "b6 f6"),
    ROW("sfafK", "b4 f4 d6"),
    ROW("fhK", "c5 d5 e5"),
    ROW("ffW", "d5"),
    ROW("fhW", "d5"),
    ROW("ffbbF", "c5 e5 c3 e3"),
    ROW("ffssW", "d5 c4 e4"),
};

static const Diagram MANNERS[] = {
    ROW("fmWfcF", "d5 e5", .foes = "e5", .friends = "c5"),
    ROW("fmWfcF", "", .foes = "d5"),
    ROW("dW", "d5", .foes = "e4", .friends = "d5"),
    ROW("fmnD", "d6"),
    ROW("fmnD", "", .friends = "d5"),
    ROW("fD", "d6", .holes = "d5"),
    ROW("fnD", "", .holes = "d5"),
    ROW("fnD", "", .within = "d4 d6"),
    ROW("fW", "", .within = "d5"),
    ROW("nA", "b6 b2 f2", .foes = "e5"),
    ROW("nH", "g4 a4", .foes = "d6 d3"),
    ROW("nN", "e2 c2 b3 b5", .foes = "d5 e4 c3"),
    ROW("nDD", "a3 c1 e1 g1", .from = "a1", .foes = "a4"),
    ROW("jD", "d6", .friends = "d5"),
    ROW("fjR", "d6 d7", .friends = "d5"),
    ROW("fjR3", "a3 a4", .from = "a1"),
    ROW("nZ", "d3", .from = "a1", .foes = "b3 b2"),
    ROW("nZ", "c4", .from = "a1", .foes = "b1"),
    ROW("nC", "d2", .from = "a1", .foes = "a3 b2 c2"),
    ROW("fpR3", "a4", .from = "a1", .foes = "a3"),
    ROW("fjjR", "d7"),
    ROW("mRcpR", "a2 a6", .from = "a1", .friends = "a3 b1 c1", .foes = "a6 a7 d1"),
    ROW("pR", "a4 a5", .from = "a1", .friends = "a3", .foes = "a5"),
    ROW("gQ", "d7 f4", .friends = "d6 c4 b4", .foes = "e4 f4 a1"),
    ROW("oW", "a5 a3 b4 g4", .from = "a4"),
    ROW("soR", "b4 g4 f4", .from = "a4", .foes = "b4 f4"),
    ROW("roR", "e4 c4", .within = "c4 d4 e4"),
    ROW("oafsoW", "g3 b3 c2 f2", .from = "a1"),
    ROW("rR", "e4 f4 g4 a4 b4 c4", .wraps = true),
    ROW("rpR", "g4 a4 b4 c4", .wraps = true, .foes = "f4"),
    ROW("zB", "b2 a3 b4 a5 c1 d2", .from = "a1", .foes = "a5 d2"),
    ROW("fzW3", "d5 c5 e5 c6 e6"),
    ROW("rfqN", "b3 d4 f3 g1 a5", .from = "a1"),
    ROW("fqW", "d5 e5 e4 c5", .foes = "c5"),
};

static const Diagram LEGS[] = {
    ROW("afsW", "e2 c2 b3 b5", .foes = "d5 e4 c3"),
    ROW("afsF", "c6 b5 f3 e2", .foes = "e5 c3 d5"),
    ROW("afsK", "b3 c2", .from = "a1", .foes = "a2 b1"),
    ROW("FyafsF", "b2 b3 b4 c2", .from = "a1", .foes = "b4", .friends = "d2"),
    ROW("FyafsF", "b2", .from = "a1", .foes = "b2"),
    ROW("WyafsW", "a2 b3 c4 d5 e6 f7 b1", .from = "a1", .foes = "b1"),
    ROW("fyasR", "c5 e5 c6 e6", .foes = "d7"),
    ROW("faW", "c5 e5 d6"),
    ROW("faK", "c4 c5 c6 d6 e6 e5 e4"),
    ROW("fmpafW", "d6", .friends = "d5"),
    ROW("pafW", "d6", .friends = "d5"),
    ROW("gafR", "d7", .friends = "d6"),
    ROW("fafsafzW", "e7 c7"),
    ROW("fafsafqW", "f6 b6"),
    ROW("fcafmF", "f6", .foes = "e5 c5 b6 c3"),
    ROW("cabK", "d4", .foes = "e5"),
    ROW("mafsmafW", "d3", .from = "a1", .foes = "b3 b2"),
    ROW("gafRgafafR", "a5 a6", .from = "a1", .foes = "a4"),
    ROW("KNADcaKmcabK", "a1 a2 a3 b1 b2 b3 c1 c2 c3", .from = "a1"),
    ROW("fmpafmpafW", "d7", .friends = "d5", .foes = "d6"),
};

typedef struct Scene {
    Board board;
    Terrain terrain;
    Crowd crowd;
    int origin;
    Squares targets;
    Text trips;
} Scene;

static void set_scene(Scene *scene, const Diagram *diagram) {
    *scene = (Scene){.board = boards_plain(7, 7)};
    Board *board = &scene->board;
    board->wraps_files = diagram->wraps;
    board->squares = bitset_except(board->squares, boards_squares(board, diagram->holes));
    Squares within = diagram->within ? boards_squares(board, diagram->within) : board->squares;
    scene->terrain = (Terrain){board, diagram->side, within};
    scene->crowd.prey = boards_squares(board, diagram->foes);
    scene->crowd.friends = boards_squares(board, diagram->friends);
    scene->crowd.occupied = bitset_union(scene->crowd.prey, scene->crowd.friends);
    scene->origin = boards_square(board, diagram->from ? diagram->from : "d4");
}

// Writes its stops, then `x` before each man taken and `/` before each square of its path.
static bool record(void *context, const Trip *trip) {
    Scene *scene = context;
    bitset_add(&scene->targets, trip->target);
    text_append(&scene->trips, scene->trips.length ? " " : "");
    for (int i = 0; i < trip->stop_count; i++)
        boards_write(&scene->board, bitset_of(trip->stops[i]), i ? "," : "", &scene->trips);
    boards_write(&scene->board, trip->taken, "x", &scene->trips);
    boards_write(&scene->board, trip->path, "/", &scene->trips);
    return true;
}

static void walk(Scene *scene, const Diagram *diagram, Chain chain) {
    Arena arena = {0};
    set_scene(scene, diagram);
    const Gait *gait = gaits_read(&arena, diagram->betza, chain).always;
    cr_expect(gait_walk(gait, &scene->terrain, &scene->crowd, scene->origin, record, scene));
    arena_free(&arena);
}

static void expect_diagrams(const Diagram *diagrams, int count) {
    for (int i = 0; i < count; i++) {
        Scene scene;
        walk(&scene, &diagrams[i], CHAIN_NONE);
        boards_expect(&scene.board, scene.targets, diagrams[i].targets, diagrams[i].betza);
        text_free(&scene.trips);
    }
}

Test(betza, atoms_and_ranges) {
    expect_diagrams(ATOMS, COUNT_OF(ATOMS));
}

Test(betza, directions) {
    expect_diagrams(DIRECTIONS, COUNT_OF(DIRECTIONS));
}

Test(betza, manners_of_moving) {
    expect_diagrams(MANNERS, COUNT_OF(MANNERS));
}

Test(betza, legs) {
    expect_diagrams(LEGS, COUNT_OF(LEGS));
}

Test(betza, a_trip_lists_its_stops_its_victims_and_its_path) {
    static const struct {
        Chain chain;
        Diagram diagram;
    } trips[] = {
        {CHAIN_NONE, ROW("fcpR", "d7xd7/d5/d6", .friends = "d6", .foes = "d7")},
        {CHAIN_NONE, ROW("fcafcW", "d5,d6xd5xd6/d5", .foes = "d5 d6")},
        {CHAIN_NONE, ROW("cabK", "e5,d4xe5/e5", .foes = "e5")},
        {CHAIN_NONE, ROW("fcafabcW", "", .foes = "d5")},
        {CHAIN_MAY, ROW("fcafmF", "c3,e5xb2xd4/b2/c3/d4 c3xb2/b2", .from = "a1", .foes = "b2 d4")},
        {CHAIN_MUST, ROW("fmFfcafmF", "c3,e5xb2xd4/b2/c3/d4", .from = "a1", .foes = "b2 d4")},
        {CHAIN_MUST, ROW("fmFfcafmF", "b2", .from = "a1", .foes = "c3")},
        {CHAIN_MUST, ROW("cW", "d5,d6xd5xd6/d5", .foes = "d5 d6")},
        {CHAIN_MUST, ROW("cafmF",
                         "f3,d5,b3,d1xc2xe2xc4xe4/c2/e2/b3/f3/c4/e4/d5 "
                         "b3,d5,f3,d1xc2xe2xc4xe4/c2/e2/b3/f3/c4/e4/d5",
                         .from = "d1", .foes = "c2 e2 c4 e4")},
    };
    for (int i = 0; i < COUNT_OF(trips); i++) {
        Scene scene;
        walk(&scene, &trips[i].diagram, trips[i].chain);
        cr_expect_str_eq(text_string(&scene.trips), trips[i].diagram.targets, "%s gives %s",
                         trips[i].diagram.betza, text_string(&scene.trips));
        text_free(&scene.trips);
    }
}

Test(betza, attacks_are_on_men_that_might_stand_there) {
    static const Diagram attacks[] = {
        ROW("fmWfcF", "c5 e5", .friends = "c5"),
        ROW("fmRfcpR", "d6 d7", .friends = "d5"),
        ROW("fcafmF", "c5", .friends = "f6"),
        ROW("fpafabW", "d5"),
        ROW("fafabW", ""),
        ROW("dK", "", .friends = "d5"),
    };
    for (int i = 0; i < COUNT_OF(attacks); i++) {
        Arena arena = {0};
        Scene scene;
        set_scene(&scene, &attacks[i]);
        const Gait *gait = gaits_read(&arena, attacks[i].betza, CHAIN_NONE).always;
        Squares attacked;
        cr_assert(gait_find_attacks(gait, &scene.terrain, &scene.crowd, scene.origin,
                                    scene.board.squares, &attacked));
        boards_expect(&scene.board, attacked, attacks[i].targets, attacks[i].betza);
        arena_free(&arena);
    }
}

Test(betza, a_hop_with_a_range_needs_no_warning) {
    Arena arena = {0};
    Diagnostics diagnostics = {0};
    Betza out;
    cr_expect(gaits_try(&arena, "pRgQ4pB2", CHAIN_NONE, &out, &diagnostics));
    cr_expect_eq(diagnostics.warnings, 0);
    diagnostics_free(&diagnostics);
    arena_free(&arena);
}

Test(betza, first_moves_are_kept_apart) {
    Arena arena = {0};
    Scene scene;
    set_scene(&scene, &(Diagram){0});
    Betza betza = gaits_read(&arena, "fmWifmnD", CHAIN_NONE);
    gait_walk(betza.always, &scene.terrain, &scene.crowd, scene.origin, record, &scene);
    gait_walk(betza.first_move, &scene.terrain, &scene.crowd, scene.origin, record, &scene);
    cr_expect_str_eq(text_string(&scene.trips), "d5 d6/d5");
    cr_expect_null(gaits_read(&arena, "iN", CHAIN_NONE).always);
    cr_expect_null(gaits_read(&arena, "N", CHAIN_NONE).first_move);
    text_free(&scene.trips);
    arena_free(&arena);
}

static void expect_error(const char *betza, Chain chain, int letter, const char *words) {
    Arena arena = {0};
    Diagnostics diagnostics = {0};
    Betza out;
    cr_assert_not(gaits_try(&arena, betza, chain, &out, &diagnostics), "%s was accepted", betza);
    cr_assert_eq(diagnostics.errors, 1, "%s", betza);
    const Diagnostic *error = diagnostics.list.items[0];
    int column = error->at.place.column - GAITS_INDENT;
    cr_expect_eq(column, letter, "%s: the error is at letter %d", betza, column);
    cr_expect(strstr(error->message, words) || (error->hint && strstr(error->hint, words)),
              "%s: %s", betza, error->message);
    diagnostics_free(&diagnostics);
    arena_free(&arena);
}

Test(betza, what_cannot_be_honoured_is_an_error_at_the_letter) {
    static const struct {
        const char *betza;
        int letter;
        const char *words;
    } errors[] = {
        {"", 0, "is needed"},
        {"WX", 2, "not a Betza atom"},
        {"fuW", 2, "not a Betza mod"},
        {"Né", 2, "`é`"},
        {"fceF", 3, "one rule"},
        {"KisO2", 4, "another"},
        {"B N", 2, "no spaces"},
        {"4R", 1, "no atom before"},
        {"Wfm", 2, "No atom follows"},
        {"RR", 2, "as far as"},
        {"NNN", 3, "as far as"},
        {"W256", 2, "A range is"},
        {"W03", 2, "A range is"},
        {"W99999999999", 2, "A range is"},
        {"(0,0)", 1, "from 1 to 15"},
        {"(1,16)", 1, "from 1 to 15"},
        {"(1 2)", 3, "two numbers"},
        {"(1,2", 5, "two numbers"},
        {"U2", 2, "no range"},
        {"mfU", 2, "any square"},
        {"mmW", 2, "twice"},
        {"fffW", 3, "adds no"},
        {"fK", 1, "more than one way"},
        {"mblQ", 2, "more than one way"},
        {"jjR2", 1, "every square"},
        {"iifmnD", 2, "`from`"},
        {"vfW", 2, "adds no"},
        {"hW", 1, "no direction"},
        {"sF", 1, "no direction"},
        {"hN", 1, "no direction"},
        {"hrK", 1, "no direction"},
        {"nW", 1, "no square"},
        {"nR", 1, "no square"},
        {"jF", 1, "no square"},
        {"n(1,4)", 1, "so long"},
        {"jH", 1, "so long"},
        {"jjD", 2, "twice"},
        {"njD", 2, "together"},
        {"gpR", 2, "together"},
        {"zqB", 2, "together"},
        {"gyaR", 2, "together"},
        {"pN", 1, "rides"},
        {"gK", 1, "rides"},
        {"yapR", 3, "rides"},
        {"yW", 1, "none follows"},
        {"aiW", 2, "first move"},
        {"zQ", 1, "zRzB"},
        {"qN1", 1, "nothing to bend"},
        {"zaW", 1, "several legs"},
        {"afzW", 3, "earlier bend"},
        {"jzB", 1, "curves"},
        {"aoW", 2, "every leg"},
        {"aaaaaaaaW", 8, "8 legs"},
        {"NaaaQ", 2, "paths"},
    };
    for (int i = 0; i < COUNT_OF(errors); i++)
        expect_error(errors[i].betza, CHAIN_NONE, errors[i].letter, errors[i].words);
    expect_error("mK", CHAIN_MAY, 1, "never capture");
    expect_error("WFWFWFWFWFWFWFWFWFWFWFWFWFWFWFWFWFWFWFWFWFWFWFWFWFWFWFWFWFWFWFWFN", CHAIN_NONE,
                 65, "64 atoms");
}
