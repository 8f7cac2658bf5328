#include "lang/board.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int board_wrap(int value, int first, int count) {
    return first + ((value - first) % count + count) % count;
}

int board_part_start(const Board *board, int square) {
    if (board->part_files == board->files)
        return 0;
    return board_file(board, square) / board->part_files * board->part_files;
}

int board_square(const Board *board, int file, int rank) {
    if (file < 0 || file >= board->files || rank < 0 || rank >= board->ranks)
        return NO_SQUARE;
    int square = rank * board->files + file;
    return bitset_has(board->squares, square) ? square : NO_SQUARE;
}

// A leap that keeps to the `width` files from `first`.
static int leap_among(const Board *board, int square, int right, int up, int first, int width) {
    int file = board_file(board, square) + right;
    int rank = board_rank(board, square) + up;
    if (board->wraps_files)
        file = board_wrap(file, first, width);
    if (board->wraps_ranks)
        rank = board_wrap(rank, 0, board->ranks);
    return file < first || file >= first + width ? NO_SQUARE : board_square(board, file, rank);
}

int board_step(const Board *board, int square, int right, int up) {
    return leap_among(board, square, right, up, board_part_start(board, square), board->part_files);
}

Squares board_neighbours(const Board *board, Squares squares) {
    Squares near = BITSET_EMPTY;
    BITSET_EACH (square, squares) {
        int file = board_file(board, square);
        int rank = board_rank(board, square);
        bool plain =
            !board->wraps_files && !board->wraps_ranks && board->part_files == board->files;
        for (int i = 0; i < 9; i++) {
            int next = plain ? board_square(board, file + i % 3 - 1, rank + i / 3 - 1)
                             : board_step(board, square, i % 3 - 1, i / 3 - 1);
            if (next != NO_SQUARE && next != square)
                bitset_add(&near, next);
        }
    }
    return near;
}

Squares board_shift(const Board *board, Squares squares, int right, int up) {
    Squares shifted = BITSET_EMPTY;
    BITSET_EACH (square, squares) {
        int next = leap_among(board, square, right, up, 0, board->files);
        if (next != NO_SQUARE)
            bitset_add(&shifted, next);
    }
    return shifted;
}

typedef struct Line {
    int right, up; // one step
    int length;    // in steps; 0 if there is no line
} Line;

static Line line_through(const Board *board, int from, int to) {
    if (from < 0 || to < 0 || from == to ||
        board_part_start(board, from) != board_part_start(board, to))
        return (Line){0};
    int right = board_file(board, to) - board_file(board, from);
    int up = board_rank(board, to) - board_rank(board, from);
    int length = right ? abs(right) : abs(up);
    if (!length || (up && abs(up) != length))
        return (Line){0};
    return (Line){right / length, up / length, length};
}

bool board_aligned(const Board *board, int from, int to) {
    return line_through(board, from, to).length > 0;
}

Squares board_between(const Board *board, int from, int to) {
    Line line = line_through(board, from, to);
    Squares between = BITSET_EMPTY;
    for (int i = 1; i < line.length; i++)
        bitset_add(&between, from + i * (line.up * board->files + line.right));
    return bitset_common(between, board->squares);
}

int board_toward(const Board *board, int from, int to, int steps) {
    Line line = line_through(board, from, to);
    if (!line.length || steps < -MAX_BOARD_SIDE || steps > MAX_BOARD_SIDE)
        return NO_SQUARE;
    int square = board_square(board, board_file(board, from) + steps * line.right,
                              board_rank(board, from) + steps * line.up);
    if (square == NO_SQUARE || board_part_start(board, square) != board_part_start(board, from))
        return NO_SQUARE;
    return square;
}

void board_name(const Board *board, int square, char name[SQUARE_NAME_SIZE]) {
    (void)snprintf(name, SQUARE_NAME_SIZE, "%.3s%.3s", board->file_names[board_file(board, square)],
                   board->rank_names[board_rank(board, square)]);
}

// The length of `label` if `text` starts with it, else 0.
static int match_label(const char *text, const char *label) {
    size_t length = strlen(label);
    return strncmp(text, label, length) == 0 ? (int)length : 0;
}

int board_read_square(const Board *board, const char *text, int *length) {
    int best = NO_SQUARE;
    int longest = 0;
    for (int file = 0; file < board->files; file++) {
        int letters = match_label(text, board->file_names[file]);
        for (int rank = 0; letters && rank < board->ranks; rank++) {
            int digits = match_label(text + letters, board->rank_names[rank]);
            int square = board_square(board, file, rank);
            if (digits && square != NO_SQUARE && letters + digits > longest) {
                best = square;
                longest = letters + digits;
            }
        }
    }
    *length = longest;
    return best;
}
