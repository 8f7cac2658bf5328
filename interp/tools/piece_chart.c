#include "tools/piece_chart.h"

#include "core/reference.h"
#include "lang/diagram.h"
#include "tools/prose.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

static bool is_word(const char *name, const char *word, size_t length) {
    return strlen(name) == length && strncasecmp(name, word, length) == 0;
}

int piece_named(const Rules *rules, const char *word, size_t length) {
    for (int kind = 0; kind < rules->kinds.count; kind++)
        if (is_word(rules->kinds.items[kind].label.name, word, length) ||
            is_word(rules->kinds.items[kind].letter, word, length))
            return kind;
    return NO_KIND;
}

static void set_men(Session *session, const Chart *chart) {
    const Rules *rules = session->rules;
    Position *position = session->spare;
    Side owner = rules->kinds.items[chart->kind].neutral ? NOBODY : chart->side;
    position_copy(rules, position, session->setup);
    Squares set_up = position_occupied(rules, position);
    BITSET_EACH (square, set_up)
        position_lift(rules, position, square);
    position_put(rules, position, chart->origin, chart->kind, owner);
    if (chart->screen != NO_SQUARE)
        position_put(rules, position, chart->screen, chart->kind, side_other(owner));
}

static Squares allowed_by(Session *session, const Chart *chart, const Expr *squares) {
    Question question = {.position = session->spare,
                         .us = chart->side,
                         .label = &session->rules->kinds.items[chart->kind].label};
    return squares ? reference_ask(session->runner, squares, &question).squares
                   : session->rules->board.squares;
}

static bool note_trip(void *context, const Trip *trip) {
    bitset_add(&((Chart *)context)->reached, trip->target);
    return true;
}

static bool follow_way(Session *session, Chart *chart, const Way *way) {
    const Board *board = &session->rules->board;
    const Expr *from = chart->first_move ? way->written_from : way->from;
    if (!bitset_has(allowed_by(session, chart, from), chart->origin))
        return true;
    Crowd crowd = {.prey = bitset_of(chart->screen)};
    crowd.occupied = bitset_union(crowd.prey, bitset_of(chart->origin));
    Terrain terrain = {board, chart->side, allowed_by(session, chart, way->within)};
    Squares empty = bitset_except(board->squares, crowd.occupied), attacked;
    if (!gait_walk(way->gait, &terrain, &crowd, chart->origin, note_trip, chart) ||
        !gait_find_attacks(way->gait, &terrain, &crowd, chart->origin, empty, &attacked)) {
        report_error(session->diagnostics, "limit", way->span,
                     "These moves take too many steps to draw.");
        return false;
    }
    chart->attacked = bitset_union(chart->attacked, attacked);
    return true;
}

bool piece_chart_survey(Session *session, Chart *chart) {
    const Rules *rules = session->rules;
    chart->reached = chart->attacked = BITSET_EMPTY;
    set_men(session, chart);
    for (int i = 0; i < rules->ways.count; i++)
        if (rules->ways.items[i].kind == chart->kind &&
            !follow_way(session, chart, &rules->ways.items[i]))
            return false;
    return session_sound(session);
}

// Puts him on some square, for a question that is not about his own.
static Chart stand_anywhere(Session *session, int kind, Side side) {
    Chart chart = {.kind = kind, .side = side, .screen = NO_SQUARE};
    chart.origin = bitset_next(&session->rules->board.squares, 0);
    set_men(session, &chart);
    return chart;
}

Squares piece_chart_room(Session *session, int kind, Side side) {
    const Rules *rules = session->rules;
    Chart chart = stand_anywhere(session, kind, side);
    Squares room = BITSET_EMPTY;
    for (int i = 0; i < rules->ways.count; i++)
        if (rules->ways.items[i].kind == kind)
            room = bitset_union(room, allowed_by(session, &chart, rules->ways.items[i].within));
    room = bitset_common(room, rules->board.squares);
    return bitset_any(room) ? room : rules->board.squares;
}

Squares piece_chart_origins(Session *session, const Way *way, Side side) {
    Chart chart = stand_anywhere(session, way->kind, side);
    Squares origins = bitset_common(allowed_by(session, &chart, way->written_from),
                                    allowed_by(session, &chart, way->within));
    return bitset_common(origins, session->rules->board.squares);
}

int piece_chart_middle(const Board *board, Squares squares, Side side) {
    int best = NO_SQUARE, least = INT_MAX;
    BITSET_EACH (square, squares) {
        int distance = 0;
        BITSET_EACH (other, squares)
            distance += abs(board_file(board, square) - board_file(board, other)) +
                        abs(board_rank(board, square) - board_rank(board, other));
        if (distance < least || (distance == least && side == BLACK &&
                                 board_rank(board, square) > board_rank(board, best))) {
            least = distance;
            best = square;
        }
    }
    return best;
}

bool piece_chart_gains(const Chart *screened, const Chart *alone) {
    return !bitset_within(bitset_except(screened->reached, bitset_of(screened->screen)),
                          alone->reached) ||
           !bitset_within(screened->attacked, alone->attacked);
}

void piece_chart_signs(const Chart *chart, char *signs) {
    BITSET_EACH (square, chart->reached)
        signs[square] = square == chart->screen ? MARK_CAPTURE : MARK_MOVE;
    BITSET_EACH (square, chart->attacked)
        signs[square] = signs[square] ? MARK_BOTH : MARK_CAPTURE;
}

static void draw(Session *session, const Chart *chart, Look look, Text *out) {
    char signs[BITSET_SIZE] = {0};
    piece_chart_signs(chart, signs);
    look.signs = signs;
    look.bare = true;
    set_men(session, chart);
    text_append(out, "\n");
    drawing_write(session->rules, session->spare, &look, out);
}

bool piece_chart_write(Session *session, int kind, int origin, Look look, int width, Text *out) {
    const Board *board = &session->rules->board;
    Chart alone = {.kind = kind, .side = WHITE, .origin = origin, .screen = NO_SQUARE};
    if (origin == NO_SQUARE)
        alone.origin = piece_chart_middle(board, piece_chart_room(session, kind, WHITE), WHITE);
    Chart screened = alone;
    screened.screen = board_step(board, alone.origin, 0, 2);
    if (screened.screen == alone.origin)
        screened.screen = NO_SQUARE;
    if (!piece_chart_survey(session, &alone) || !piece_chart_survey(session, &screened))
        return false;
    const Kind *piece = &session->rules->kinds.items[kind];
    Arena arena = {0};
    prose_paragraph(
        out,
        arena_printf(&arena, "%s (%s): %s", piece->label.name, piece->letter, piece->label.says), 0,
        0, width);
    arena_free(&arena);
    draw(session, &alone, look, out);
    if (piece_chart_gains(&screened, &alone)) {
        text_append(out, "\nWith a man in the way:\n");
        draw(session, &screened, look, out);
    }
    text_printf(out, "\n%c moves or captures, %c only moves, %c only captures.\n", MARK_BOTH,
                MARK_MOVE, MARK_CAPTURE);
    return true;
}
