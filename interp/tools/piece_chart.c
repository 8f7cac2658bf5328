#include "tools/piece_chart.h"

#include "core/reference.h"
#include "lang/diagram.h"
#include "tools/prose.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

typedef struct Chart {
    Session *session;
    int kind, origin;
    int screen; // where an enemy stands, or NO_SQUARE
    Squares reached, attacked;
} Chart;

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

static void set_men(const Chart *chart) {
    const Rules *rules = chart->session->rules;
    Position *position = chart->session->spare;
    bool neutral = rules->kinds.items[chart->kind].neutral;
    position_copy(rules, position, chart->session->setup);
    Squares set_up = position_occupied(rules, position);
    BITSET_EACH (square, set_up)
        position_lift(rules, position, square);
    position_put(rules, position, chart->origin, chart->kind, neutral ? NOBODY : WHITE);
    if (chart->screen != NO_SQUARE)
        position_put(rules, position, chart->screen, chart->kind, neutral ? NOBODY : BLACK);
}

static Squares allowed_by(const Chart *chart, const Expr *squares) {
    Session *session = chart->session;
    Question question = {.position = session->spare,
                         .us = WHITE,
                         .label = &session->rules->kinds.items[chart->kind].label};
    return squares ? reference_ask(session->runner, squares, &question).squares
                   : session->rules->board.squares;
}

static bool note_trip(void *context, const Trip *trip) {
    bitset_add(&((Chart *)context)->reached, trip->target);
    return true;
}

static bool follow_way(Chart *chart, const Way *way) {
    const Board *board = &chart->session->rules->board;
    if (!bitset_has(allowed_by(chart, way->from), chart->origin))
        return true;
    Crowd crowd = {.prey = bitset_of(chart->screen)};
    crowd.occupied = bitset_union(crowd.prey, bitset_of(chart->origin));
    Terrain terrain = {board, WHITE, allowed_by(chart, way->within)};
    Squares empty = bitset_except(board->squares, crowd.occupied), attacked;
    if (!gait_walk(way->gait, &terrain, &crowd, chart->origin, note_trip, chart) ||
        !gait_find_attacks(way->gait, &terrain, &crowd, chart->origin, empty, &attacked)) {
        report_error(chart->session->diagnostics, "limit", way->span,
                     "These moves take too many steps to draw.");
        return false;
    }
    chart->attacked = bitset_union(chart->attacked, attacked);
    return true;
}

static bool survey(Chart *chart) {
    const Rules *rules = chart->session->rules;
    chart->reached = chart->attacked = BITSET_EMPTY;
    set_men(chart);
    for (int i = 0; i < rules->ways.count; i++)
        if (rules->ways.items[i].kind == chart->kind && !follow_way(chart, &rules->ways.items[i]))
            return false;
    return session_sound(chart->session);
}

// The middlemost of the squares within which he is kept.
static int usual_origin(Chart *chart) {
    const Rules *rules = chart->session->rules;
    const Board *board = &rules->board;
    int best = bitset_next(&board->squares, 0), least = INT_MAX;
    Squares room = BITSET_EMPTY;
    chart->origin = best;
    set_men(chart);
    for (int i = 0; i < rules->ways.count; i++)
        if (rules->ways.items[i].kind == chart->kind)
            room = bitset_union(room, allowed_by(chart, rules->ways.items[i].within));
    room = bitset_any(room) ? bitset_common(room, board->squares) : board->squares;
    BITSET_EACH (square, room) {
        int distance = 0;
        BITSET_EACH (other, room)
            distance += abs(board_file(board, square) - board_file(board, other)) +
                        abs(board_rank(board, square) - board_rank(board, other));
        if (distance < least) {
            least = distance;
            best = square;
        }
    }
    return best;
}

static void draw(const Chart *chart, Look look, Text *out) {
    char signs[BITSET_SIZE] = {0};
    BITSET_EACH (square, chart->reached)
        signs[square] = MARK_MOVE;
    BITSET_EACH (square, chart->attacked)
        signs[square] = signs[square] ? MARK_BOTH : MARK_CAPTURE;
    look.signs = signs;
    look.bare = true;
    set_men(chart);
    text_append(out, "\n");
    drawing_write(chart->session->rules, chart->session->spare, &look, out);
}

bool piece_chart_write(Session *session, int kind, int origin, Look look, int width, Text *out) {
    Chart alone = {.session = session, .kind = kind, .screen = NO_SQUARE};
    alone.origin = origin == NO_SQUARE ? usual_origin(&alone) : origin;
    Chart screened = alone;
    screened.screen = board_step(&session->rules->board, alone.origin, 0, 2);
    if (screened.screen == alone.origin)
        screened.screen = NO_SQUARE;
    if (!survey(&alone) || !survey(&screened))
        return false;
    const Kind *piece = &session->rules->kinds.items[kind];
    Arena arena = {0};
    prose_paragraph(
        out,
        arena_printf(&arena, "%s (%s): %s", piece->label.name, piece->letter, piece->label.says), 0,
        0, width);
    arena_free(&arena);
    draw(&alone, look, out);
    // A hopper shows what he can do only when there is someone to hop over.
    if (!bitset_within(bitset_except(screened.reached, bitset_of(screened.screen)),
                       alone.reached) ||
        !bitset_within(screened.attacked, alone.attacked)) {
        text_append(out, "\nWith a man in the way:\n");
        draw(&screened, look, out);
    }
    text_printf(out, "\n%c moves or captures, %c only moves, %c only captures.\n", MARK_BOTH,
                MARK_MOVE, MARK_CAPTURE);
    return true;
}
