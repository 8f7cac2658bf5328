#include "boards.h"

#include "lang/placement.h"

#include <string.h>

enum { PLAIN, PROMOTED, PRIMED, BARE, STAR };

typedef struct Fixture {
    Kind kinds[5];
    State states[2];
    Rules rules;
    Placement placement;
    Diagnostics diagnostics;
} Fixture;

// The neutral `*` is left out until a test counts it in.
static void set_up(Fixture *f) {
    *f = (Fixture){
        .kinds = {{.letter = "P"},
                  {.letter = "+P"},
                  {.letter = "L'"},
                  {.letter = "L"},
                  {.letter = "*", .neutral = true}},
        .states = {{.suffix = NULL}, {.suffix = "~"}},
    };
    f->rules.kinds.items = f->kinds;
    f->rules.kinds.count = STAR;
    f->rules.states.items = f->states;
    f->rules.states.count = 2;
}

static bool read_text(Fixture *f, const Board *board, const char *text) {
    Source source = {.name = "FEN", .text = text, .length = (int)strlen(text)};
    Passage passage = {text, &source, NULL};
    return placement_read(&f->rules, board, &passage, 0, &f->placement, &f->diagnostics);
}

static void expect_man(const Fixture *f, int square, int kind, Side side, uint64_t suffixes) {
    cr_expect_eq(f->placement.men[square].kind, kind, "square %d", square);
    cr_expect_eq(f->placement.men[square].side, side, "square %d", square);
    cr_expect_eq(f->placement.men[square].suffixes, suffixes, "square %d", square);
}

Test(placement, the_field_gives_the_size_the_holes_and_the_men) {
    Fixture f;
    set_up(&f);
    cr_assert(read_text(&f, NULL, "*10+p/Ll'~P9[P] w"));
    cr_expect(f.placement.files == 12 && f.placement.ranks == 2 && f.placement.length == 12);
    cr_expect_eq(bitset_count(f.placement.squares), 23);
    cr_expect_not(bitset_has(f.placement.squares, 12));
    expect_man(&f, 0, BARE, WHITE, 0);
    expect_man(&f, 1, PRIMED, BLACK, 2);
    expect_man(&f, 2, PLAIN, WHITE, 0);
    expect_man(&f, 3, NO_KIND, NOBODY, 0);
    expect_man(&f, 23, PROMOTED, BLACK, 0);
}

Test(placement, a_piece_may_have_the_star) {
    Fixture f;
    set_up(&f);
    f.rules.kinds.count++;
    cr_assert(read_text(&f, NULL, "*1"));
    cr_expect_eq(bitset_count(f.placement.squares), 2);
    expect_man(&f, 0, STAR, NOBODY, 0);
}

Test(placement, letters_are_written_in_the_case_of_their_side) {
    Fixture f;
    set_up(&f);
    f.kinds[STAR].letter = "D";
    Text text = {0};
    placement_write_letter(&f.rules, PROMOTED, BLACK, &text);
    placement_write_letter(&f.rules, PRIMED, WHITE, &text);
    placement_write_letter(&f.rules, STAR, BLACK, &text);
    cr_expect_str_eq(text_string(&text), "+pL'D");
    text_free(&text);
}

Test(placement, one_extra_rank_is_left_for_the_pools) {
    Fixture f;
    set_up(&f);
    f.rules.pools.count = 1;
    Board board = boards_plain(2, 2);
    cr_assert(read_text(&f, &board, "2/2/PPp w"));
    cr_expect_eq(f.placement.length, 3);
    cr_expect_not(read_text(&f, &board, "2/2/P/p w"));
    diagnostics_free(&f.diagnostics);
}

Test(placement, each_fault_is_named_where_it_stands) {
    static const struct {
        const char *text;
        bool on_board; // three by two, with a hole on a2
        int column;
        const char *message, *hint;
    } faults[] = {
        {"*2/4", true, 4, "Rank 1 has 4 squares, but the board is 3 wide", NULL},
        {"*/3", true, 1, "Rank 2 has 1 square, but the board is 3 wide", NULL},
        {"*2/99P99", true, 4, "Rank 1 has 199 squares", NULL},
        {"*2", true, 1, "1 rank, but the board has 2", NULL},
        {"*2/3/P", true, 1, "3 ranks, but the board has 2", NULL},
        {"3/3", true, 1, "a2 is a hole", "Write `*`"},
        {"P2/3", true, 1, "a2 is a hole", "Write `*`"},
        {"*2/1*1", true, 5, "b1 is a square", NULL},
        {"*2/1x1", true, 5, "the letter `x`", "P +P L' L"},
        {"*2/1é1", true, 5, "the letter `é`", "P +P L' L"},
        {"*2/P~~2", true, 6, "already has the sign `~`", NULL},
        {"*2/03", true, 4, "from 1 to 16", NULL},
        {"123", false, 1, "from 1 to 16", NULL},
        {"3/2", false, 3, "Rank 1 has 2 squares, but rank 2 has 3", NULL},
        {"17", false, 1, "Rank 1 has 17 squares", NULL},
        {"/3", false, 1, "Rank 2 has 0 squares", NULL},
        {"1/1/1/1/1/1/1/1/1/1/1/1/1/1/1/1/1", false, 1, "17 ranks", NULL},
        {"**", false, 1, "all holes", NULL},
        {"", false, 1, "missing", NULL},
    };
    Board board = boards_plain(3, 2);
    bitset_remove(&board.squares, 3);
    for (int i = 0; i < COUNT_OF(faults); i++) {
        Fixture f;
        set_up(&f);
        const char *text = faults[i].text;
        bool accepted = read_text(&f, faults[i].on_board ? &board : NULL, text);
        if (accepted || !f.diagnostics.list.items) {
            cr_expect_fail("%s gave no error", text);
            continue;
        }
        const Diagnostic *error = f.diagnostics.list.items[0];
        cr_expect_eq(error->at.place.column, faults[i].column, "%s", text);
        cr_expect(strstr(error->message, faults[i].message), "%s: %s", text, error->message);
        cr_expect(!faults[i].hint || strstr(error->hint, faults[i].hint), "%s", text);
        diagnostics_free(&f.diagnostics);
    }
}
