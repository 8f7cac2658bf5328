// Squares, moves and FENs, between the game's spelling and XBoard's.
#include "cli/engine/portrait.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { RANKS_FROM_ZERO = 10 }; // XBoard counts from 0 on a board of just that height

static int first_rank(const Board *board) {
    return board->ranks == RANKS_FROM_ZERO ? 0 : 1;
}

const char *portrait_square(const Portrait *portrait, int square) {
    const Board *board = &portrait->player->session.rules->board;
    return arena_printf(&portrait->player->scratch, "%c%d", 'a' + board_file(board, square),
                        board_rank(board, square) + first_rank(board));
}

int portrait_read_square(const Portrait *portrait, const char **text) {
    const Board *board = &portrait->player->session.rules->board;
    if (!islower((unsigned char)**text) || !isdigit((unsigned char)(*text)[1]))
        return NO_SQUARE;
    char *end = NULL;
    long rank = strtol(*text + 1, &end, 10) - first_rank(board);
    int square = rank < board->ranks ? board_square(board, **text - 'a', (int)rank) : NO_SQUARE;
    if (square != NO_SQUARE)
        *text = end;
    return square;
}

static const char *keep(const Portrait *portrait, Text *text) {
    const char *kept = arena_strdup(&portrait->player->scratch, text_string(text));
    text_free(text);
    return kept;
}

// The move's SAN without its mark, if XBoard wants it so; else NULL.
static const char *by_san(const Portrait *portrait, const Position *position, const Move *move) {
    Session *session = &portrait->player->session;
    const char *start = player_datum(portrait->built_in, "by-san");
    if (!*start || move->action == ORDINARY)
        return NULL;
    Text san = {0};
    int count = runner_moves(session->runner, position, session->spare_moves);
    spell_san(session->runner, position, session->spare_moves, count, move, &san,
              session->diagnostics);
    const char *text = keep(portrait, &san);
    return strncmp(text, start, strlen(start)) == 0
               ? arena_strndup(&portrait->player->scratch, text, strspn(text, start))
               : NULL;
}

const char *portrait_move(void *portrait, const Position *position, const Move *move) {
    Portrait *self = portrait;
    const char *san = by_san(self, position, move);
    if (san)
        return san;
    Text text = {0};
    for (const char *at = player_uci(self->player, position, move); *at;) {
        int length = 0;
        int square = board_read_square(&self->player->session.rules->board, at, &length);
        if (square == NO_SQUARE)
            text_append_bytes(&text, at, 1);
        else
            text_append(&text, portrait_square(self, square));
        at += square == NO_SQUARE ? 1 : length;
    }
    return keep(self, &text);
}

const char *portrait_read_move(const Portrait *portrait, const char *move) {
    Text text = {0};
    // A closing `=` declines a promotion.
    while (*move && strcmp(move, "=") != 0) {
        char name[SQUARE_NAME_SIZE] = {*move};
        int square = portrait_read_square(portrait, &move);
        if (square == NO_SQUARE)
            move++;
        else
            board_name(&portrait->player->session.rules->board, square, name);
        text_append(&text, name);
    }
    return keep(portrait, &text);
}

static char own_letter(const Portrait *portrait, char letter) {
    const char *pairs = player_datum(portrait->built_in, "letters");
    for (size_t i = 0; i + 1 < strlen(pairs); i += 3)
        if (pairs[i + 1] == toupper((unsigned char)letter))
            return (char)(letter == pairs[i + 1] ? pairs[i] : tolower((unsigned char)pairs[i]));
    return letter;
}

const char *portrait_read_fen(const Portrait *portrait, const char *fen) {
    Arena *arena = &portrait->player->scratch;
    bool has_pools = portrait->player->session.rules->pools.count > 0;
    Text text = {0};
    const char *men = words_next(arena, &fen);
    for (; *men && (has_pools || *men != '['); men++)
        if (strcmp(men, "-]") != 0)
            text_append_bytes(&text, &(char){own_letter(portrait, *men)}, 1);
    text_printf(&text, " %s", words_next(arena, &fen));
    // XBoard leaves out the third and fourth fields where it has no use for them.
    if (isdigit((unsigned char)*fen)) {
        text_append(&text, " - -");
    } else {
        text_printf(&text, " %s", words_next(arena, &fen));
        text_printf(&text, " %s", portrait_read_move(portrait, words_next(arena, &fen)));
    }
    text_printf(&text, " %s", fen);
    return keep(portrait, &text);
}
