// A board with its men, marks and arrows.
#include "tools/picture_parts.h"

void picture_write_board(const Rules *rules, const Picture *picture, Text *out) {
    Canvas canvas = {.rules = rules, .picture = picture, .out = out};
    const Board *board = picture->board ? picture->board : &rules->board;
    canvas_open(&canvas, board->files * 100, board->ranks * 100, rules->name);
    BITSET_EACH (square, board->squares) {
        int file = board_file(board, square);
        int rank = board_rank(board, square);
        int x = 100 * (picture->bottom == BLACK ? board->files - 1 - file : file);
        int y = 100 * (picture->bottom == BLACK ? rank : board->ranks - 1 - rank);
        text_printf(out, "<rect x=\"%d\" y=\"%d\" width=\"100\" height=\"100\" fill=\"%s\"/>", x, y,
                    (file + rank) % 2 ? "#eedfc0" : "#b48c64");
        const Position *position = picture->position;
        if (position && position_kind(rules, position, square) != NO_KIND)
            canvas_put_man(&canvas, position_kind(rules, position, square),
                           position_owner(rules, position, square), x, y, 100);
        for (int i = 0; i < picture->man_count; i++)
            if (picture->men[i].square == square)
                canvas_put_man(&canvas, picture->men[i].kind, picture->men[i].side, x, y, 100);
    }
    canvas_close(&canvas);
}
