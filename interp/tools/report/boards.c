// The boards and men of the HTML report.
#include "tools/picture.h"
#include "tools/report/page.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_SQUARES = MAX_BOARD_SIDE * MAX_BOARD_SIDE, SCALE_STEPS = 9 };

// Gives a file or rank its name. False if it has another, or the name does not fit.
static bool name_line(char line[4], const char *name, size_t length) {
    if (length == 0 || length > 3)
        return false;
    if (!*line)
        memcpy(line, name, length);
    return strlen(line) == length && memcmp(line, name, length) == 0;
}

// Whether the squares' names and numbers are those of a board of so many files.
static bool lay_out(const json_t *squares, int files, Board *board) {
    *board = (Board){.files = files, .part_files = files};
    REPORT_EACH (square, squares) {
        double number = report_number(square, "index");
        if (number < 0 || number >= files * MAX_BOARD_SIDE)
            return false;
        int index = (int)number;
        const char *name = report_string(square, "name");
        size_t letters = strcspn(name, "0123456789");
        if (!name_line(board->file_names[index % files], name, letters) ||
            !name_line(board->rank_names[index / files], name + letters, strlen(name + letters)))
            return false;
        bitset_add(&board->squares, index);
        if (index / files >= board->ranks)
            board->ranks = index / files + 1;
    }
    return board->ranks > 0;
}

// The other game of a comparison is not loaded, and its board may have another shape.
static bool find_board(const ReportView *view, const json_t *squares, Board *board) {
    const Board *own = &view->session->rules->board;
    if (lay_out(squares, own->files, board) && bitset_equal(board->squares, own->squares)) {
        board->ranks = own->ranks;
        board->part_files = own->part_files;
        return true;
    }
    for (int files = 1; files <= MAX_BOARD_SIDE; files++)
        if (lay_out(squares, files, board))
            return true;
    return false;
}

// The key is itself a heat map, of one rank, so that its colours cannot differ from the map's.
static void write_heat_key(const ReportView *view, double most) {
    Board strip = {.files = SCALE_STEPS, .ranks = 1, .part_files = SCALE_STEPS};
    double heat[MOST_SQUARES] = {0};
    for (int i = 0; i < SCALE_STEPS; i++) {
        bitset_add(&strip.squares, i);
        heat[i] = i / (SCALE_STEPS - 1.0);
    }
    Picture picture = {.board = &strip,
                       .heat = heat,
                       .title = "The colours, from fewest to most",
                       .square_pixels = 18,
                       .unlabelled = true,
                       .bare = true,
                       .shared = true};
    text_append(view->out, "<div class=\"key\">0");
    picture_write_board(view->session->rules, &picture, view->out);
    text_printf(view->out, "%s</div>\n", figure_counted(most, "move").text);
}

void report_draw_heat(const ReportView *view) {
    const json_t *squares = report_part(view->report, "squares");
    Board board;
    if (!find_board(view, squares, &board))
        return;
    double most = report_most(squares, "visits");
    double heat[MOST_SQUARES] = {0};
    Figure words[MOST_SQUARES];
    const char *notes[MOST_SQUARES] = {0};
    int unvisited = 0;
    REPORT_EACH (square, squares) {
        int index = (int)report_number(square, "index");
        double visits = report_number(square, "visits");
        heat[index] = report_share(visits, most);
        words[index] = figure_printf("%s: %s", report_string(square, "name"),
                                     figure_counted(visits, "move").text);
        notes[index] = words[index].text;
        unvisited += visits == 0;
    }
    Picture picture = {.board = &board,
                       .heat = heat,
                       .notes = notes,
                       .bare = true,
                       .shared = true,
                       .title = "How many moves ended on each square"};
    text_append(view->out, "<figure class=\"heat\">");
    picture_write_board(view->session->rules, &picture, view->out);
    write_heat_key(view, fmax(most, 1));
    if (unvisited > 0)
        text_printf(view->out, "<figcaption>No move ended on %d of the %s.</figcaption>", unvisited,
                    figure_counted((double)json_array_size(squares), "square").text);
    text_append(view->out, "</figure>\n");
}

static bool replay(Session *copy, const json_t *game) {
    const char *fen = json_string_value(report_part(game, "fen"));
    // Without a FEN to give their seed, the dice would fall otherwise.
    if (copy->rules->has_chance && !fen)
        return false;
    return session_reach(copy, fen, report_string(game, "moves"));
}

void report_draw_game(const ReportView *view, const json_t *game) {
    if (view->is_other)
        return;
    Diagnostics unheard = {0};
    Session copy = *view->session;
    copy.diagnostics = &unheard;
    copy.runner = runner_new(copy.game, PATH_COMPILED);
    copy.spare = position_new(copy.rules);
    copy.match = copy.runner ? match_new(copy.runner, copy.setup) : NULL;
    if (!copy.match || !copy.spare) {
        view->out->failed = true;
    } else if (replay(&copy, game)) {
        Picture picture = {.position = match_position(copy.match),
                           .shared = true,
                           .marks[PICTURE_LAST_MOVE] = session_last_squares(&copy),
                           .square_pixels = 26,
                           .title = "The last position of this game"};
        text_append(view->out, "<figure class=\"last\">");
        picture_write_board(copy.rules, &picture, view->out);
        text_append(view->out, "<figcaption>The last position</figcaption></figure>\n");
    }
    if (copy.match)
        match_free(copy.match);
    if (copy.runner)
        runner_free(copy.runner);
    free(copy.spare);
    diagnostics_free(&unheard);
}

void report_draw_piece(const ReportView *view, const json_t *piece) {
    const Rules *rules = view->session->rules;
    for (int kind = 0; kind < rules->kinds.count; kind++) {
        const char *name = rules->kinds.items[kind].label.name;
        if (strcmp(name, report_string(piece, "name")) == 0) {
            Picture picture = {.title = name, .square_pixels = 34, .shared = true};
            picture_write_man(rules, &picture, kind, WHITE, view->out);
            return;
        }
    }
    report_element(view->out, "span class=\"token\"", report_string(piece, "letter"));
}
