// The chapter on pieces: for each, the few charts that show all that he can do.
#include "tools/rulebook/parts.h"

#include "tools/piece_chart.h"
#include "tools/warnings/census.h"

#include <string.h>

enum { CENSUS_STEPS = 1000000 };

// Where to stand an enemy, as steps to the right and forward, until he makes a difference.
static const int SCREENS[][2] = {{0, 2}, {2, 2}, {2, 0}, {0, 1}, {1, 1}, {1, 0}, {1, 2}, {0, -2}};

typedef struct Portrait {
    Author *author;
    Session *session;
    const Board *board;
    BookCard *card;
    LIST(Chart) charts;
    Squares room;
} Portrait;

// As the other side would have them: mirrored from top to bottom.
static Squares reflect(const Board *board, Squares squares) {
    Squares reflected = BITSET_EMPTY;
    BITSET_EACH (square, squares)
        bitset_add(&reflected, (board->ranks - 1 - board_rank(board, square)) * board->files +
                                   board_file(board, square));
    return reflected;
}

static bool shows_the_same(const Board *board, const Chart *a, const Chart *b) {
    Squares first[] = {bitset_of(a->origin), bitset_of(a->screen), a->reached, a->attacked};
    Squares second[] = {bitset_of(b->origin), bitset_of(b->screen), b->reached, b->attacked};
    for (int i = 0; i < COUNT_OF(first); i++)
        if (!bitset_equal(a->side == b->side ? first[i] : reflect(board, first[i]), second[i]))
            return false;
    return true;
}

// The chart must be the last that was surveyed.
static void show(Portrait *portrait, const Chart *chart, const char *circumstance) {
    Author *author = portrait->author;
    for (int i = 0; i < portrait->charts.count; i++)
        if (shows_the_same(portrait->board, &portrait->charts.items[i], chart))
            return;
    LIST_PUSH(author->arena, portrait->charts, *chart);
    char square[SQUARE_NAME_SIZE];
    board_name(portrait->board, chart->origin, square);
    bool confined = !bitset_equal(portrait->room, portrait->board->squares);
    const char *caption =
        arena_printf(author->arena, "%s %s%s.%s", chart->side == BLACK ? "Black's, from" : "From",
                     square, circumstance, confined ? " Kept to the marked squares." : "");
    BookFigure *figure = book_figure(author, portrait->session->spare, caption);
    char *signs = ARENA_ARRAY(author->arena, char, BITSET_SIZE);
    piece_chart_signs(chart, signs);
    figure->signs = signs;
    figure->marked = confined ? portrait->room : BITSET_EMPTY;
    LIST_PUSH(author->arena, portrait->card->figures, figure);
}

// Anyone expects a slider to be stopped, but not a man who seems to leap.
static bool is_lamed(const Board *board, const Chart *screened, const Chart *alone) {
    Squares lost = bitset_except(alone->reached, screened->reached);
    BITSET_EACH (square, lost)
        if (square != screened->screen && (!board_aligned(board, alone->origin, square) ||
                                           !bitset_has(alone->reached, screened->screen)))
            return true;
    return false;
}

static bool show_screen(Portrait *portrait, const Chart *alone) {
    for (int i = 0; i < COUNT_OF(SCREENS); i++) {
        Chart chart = *alone;
        chart.screen = board_step(portrait->board, alone->origin, SCREENS[i][0],
                                  alone->side == BLACK ? -SCREENS[i][1] : SCREENS[i][1]);
        if (chart.screen == NO_SQUARE || chart.screen == alone->origin)
            continue;
        if (!piece_chart_survey(portrait->session, &chart))
            return false;
        if (piece_chart_gains(&chart, alone) || is_lamed(portrait->board, &chart, alone)) {
            show(portrait, &chart, ", with a man in the way");
            break;
        }
    }
    return true;
}

// A way that he lacks on his usual square, or after his first move.
static bool show_way(Portrait *portrait, const Chart *usual, const Way *way) {
    const Rules *rules = portrait->session->rules;
    Squares origins = piece_chart_origins(portrait->session, way, usual->side);
    if (!bitset_any(origins) || (!way->first_move && bitset_has(origins, usual->origin)))
        return true;
    Squares at_home = bitset_common(origins, rules->home[way->kind][usual->side]);
    Chart chart = *usual;
    chart.first_move = way->first_move;
    chart.origin =
        piece_chart_middle(portrait->board, bitset_any(at_home) ? at_home : origins, usual->side);
    if (!piece_chart_survey(portrait->session, &chart))
        return false;
    show(portrait, &chart, way->first_move ? ", as a first move" : "");
    return true;
}

// The middle of his room, unless he cannot move from there but can from where he starts.
static bool choose_origin(Portrait *portrait, Chart *chart) {
    Session *session = portrait->session;
    Chart at_home = *chart;
    at_home.origin = piece_chart_middle(
        portrait->board, session->rules->home[chart->kind][chart->side], chart->side);
    chart->origin = piece_chart_middle(portrait->board, portrait->room, chart->side);
    if (at_home.origin != NO_SQUARE && !piece_chart_survey(session, &at_home))
        return false;
    if (!piece_chart_survey(session, chart))
        return false;
    if (bitset_any(chart->reached) || !bitset_any(at_home.reached))
        return true;
    *chart = at_home;
    return piece_chart_survey(session, chart);
}

static bool show_side(Portrait *portrait, Side side) {
    const Rules *rules = portrait->session->rules;
    Chart usual = {.kind = portrait->card->kind, .side = side, .screen = NO_SQUARE};
    portrait->room = piece_chart_room(portrait->session, usual.kind, side);
    if (!choose_origin(portrait, &usual))
        return false;
    show(portrait, &usual, "");
    for (int i = 0; i < rules->ways.count; i++)
        if (rules->ways.items[i].kind == usual.kind &&
            !show_way(portrait, &usual, &rules->ways.items[i]))
            return false;
    return show_screen(portrait, &usual);
}

static bool has_ways(const Rules *rules, int kind) {
    for (int i = 0; i < rules->ways.count; i++)
        if (rules->ways.items[i].kind == kind)
            return true;
    return false;
}

static bool add_piece(Author *author, BookSection *section, int kind, const Census *census) {
    const Kind *piece = &author->rules->kinds.items[kind];
    bool white = (census->kinds[WHITE] | census->kinds[NOBODY] | census->pooled) & word_of(kind);
    bool black = !piece->neutral && ((census->kinds[BLACK] | census->pooled) & word_of(kind));
    if (!white && !black)
        return true;
    BookLine line = book_entry(author, book_settings(author, "pieces"), &piece->label);
    BookCard *card = book_card(author, section);
    *card = (BookCard){.title = arena_printf(author->arena, "%s (%s)", line.term, piece->letter),
                       .badge = line.badge,
                       .text = line.text,
                       .kind = kind};
    if (!has_ways(author->rules, kind))
        return true;
    Portrait portrait = {author, author->session, &author->rules->board, .card = card};
    return (!white || show_side(&portrait, WHITE)) && (!black || show_side(&portrait, BLACK));
}

// A module that credits an inventor may make one piece of several kinds, and says how.
static void add_credits(Author *author) {
    const Rules *rules = author->rules;
    BookSection *section = book_section(author, "More about the pieces", NULL);
    for (int i = 0; i < rules->spec->modules.count; i++) {
        const Module *module = rules->spec->modules.items[i];
        const char *about = book_file_text(module->file, "about");
        const char *name = book_file_text(module->file, "name");
        if (about && name && !module->removed_in && book_file_text(module->file, "inventor") &&
            !setting_get(book_settings(author, "pieces"), module->name) &&
            book_generation(author, module->file) == 0)
            book_line(author, &section->lines, (BookLine){.term = name, .text = about});
    }
}

bool book_add_pieces(Author *author) {
    const Rules *rules = author->rules;
    Estimator *estimator = ARENA_NEW(author->arena, Estimator);
    estimator->runner = author->session->runner;
    estimator->rules = rules;
    estimator->setup = author->session->setup;
    estimator->steps_left = CENSUS_STEPS;
    Census census = census_take(estimator, true).census;
    book_chapter(author, "The pieces");
    BookSection *section = book_section(author, NULL, NULL);
    section->keyed = rules->ways.count > 0;
    for (int generation = 0; generation < author->lineage.count; generation++)
        for (int kind = 0; kind < rules->kinds.count; kind++) {
            const Setting *entry =
                setting_get(book_settings(author, "pieces"), rules->kinds.items[kind].label.name);
            if (book_generation(author, entry ? entry->file : NULL) == generation &&
                !add_piece(author, section, kind, &census))
                return false;
        }
    add_credits(author);
    return true;
}
