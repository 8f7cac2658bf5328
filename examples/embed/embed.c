// Plays the moves given, and then lets the computer finish the game.
//
//     cc embed.c $(pkg-config --cflags --libs rookery) -o embed
//     ./embed chess f3 e5 g4
#include <rookery.h>

#include <stdio.h>

enum { MOST_PLIES = 300, NODES_A_MOVE = 2000 };

static bool show_position(rookery_match *match, rookery_diagnostics *diagnostics) {
    const char *fen = rookery_match_fen(match, diagnostics);
    if (!fen)
        return false;
    printf("%s\nLegal moves:", fen);
    for (int i = 0; i < rookery_match_move_count(match); i++) {
        const char *san = rookery_match_move_text(match, i, ROOKERY_SAN, diagnostics);
        if (!san)
            return false;
        printf(" %s", san);
    }
    printf("\n");
    return true;
}

static bool play_out(rookery_match *match, rookery_searcher *searcher,
                     rookery_diagnostics *diagnostics) {
    static const char *const scores[] = {"*", "1-0", "0-1", "1/2-1/2"};
    printf("The computer plays:");
    while (rookery_match_result(match) == ROOKERY_ONGOING &&
           rookery_match_ply_count(match) < MOST_PLIES) {
        int move = rookery_searcher_choose(searcher, match, diagnostics);
        if (move < 0)
            return false;
        const char *san = rookery_match_move_text(match, move, ROOKERY_SAN, diagnostics);
        if (!san)
            return false;
        printf(" %s", san); // now, because playing the move ends the string's life
        if (!rookery_match_play_index(match, move, diagnostics))
            return false;
    }
    const char *reason = rookery_match_reason(match);
    printf("\n%s (%s)\n", scores[rookery_match_result(match)], reason ? reason : "unfinished");
    return true;
}

static bool run(const rookery_game *game, char **moves, rookery_diagnostics *diagnostics) {
    rookery_match *match = rookery_match_new(game, diagnostics);
    rookery_searcher *searcher = match ? rookery_searcher_new(game, 0, diagnostics) : NULL;
    bool well =
        searcher && rookery_searcher_set(searcher, ROOKERY_SEARCH_NODES, NODES_A_MOVE, diagnostics);
    for (; well && *moves; moves++)
        well = rookery_match_play(match, *moves, diagnostics);
    well = well && show_position(match, diagnostics) && play_out(match, searcher, diagnostics);
    rookery_searcher_free(searcher);
    rookery_match_free(match);
    return well;
}

int main(int argc, char **argv) {
    if (argc < 2) {
        (void)fputs("usage: embed GAME [MOVE...]\n", stderr);
        return 2;
    }
    rookery_diagnostics *diagnostics = rookery_diagnostics_new();
    rookery_game *game = rookery_game_load(argv[1], diagnostics);
    bool well = game && run(game, argv + 2, diagnostics);
    if (!well)
        (void)fputs(rookery_diagnostics_text(diagnostics), stderr);
    rookery_game_free(game);
    rookery_diagnostics_free(diagnostics);
    return well ? 0 : 1;
}
