// Loading a game through the library, and what it is made of.
#include "api/handles.h"
#include "load/library.h"

#include <stdlib.h>
#include <string.h>

const char *rookery_version(void) {
    return ROOKERY_VERSION;
}

const char *rookery_bundled_game(int index) {
    int seen = 0;
    for (int i = 0; i < embedded_file_count; i++)
        if (strcmp(embedded_files[i].folder, "rules") == 0 && seen++ == index)
            return embedded_files[i].name;
    return NULL;
}

// A session reads the set-up, so that a fault there is found now and not by the first match.
static rookery_game *adopt(Game *loaded, Diagnostics *found) {
    Session trial;
    rookery_game *game = NULL;
    if (session_open(&trial, loaded, PATH_COMPILED, found)) {
        game = malloc(sizeof *game);
        if (api_is_allocated(game, found)) {
            game->game = loaded;
            trial.game = NULL;
        }
    }
    session_close(&trial);
    return game;
}

rookery_game *rookery_game_load(const char *name, rookery_diagnostics *diagnostics) {
    Diagnostics found = {0};
    rookery_game *game = NULL;
    if (api_is_given(name, "name", &found))
        game = adopt(game_load(name, &found), &found);
    api_hand_over(&found, diagnostics, game != NULL);
    return game;
}

rookery_game *rookery_game_load_string(const char *name, const char *yaml,
                                       rookery_diagnostics *diagnostics) {
    Diagnostics found = {0};
    rookery_game *game = NULL;
    if (api_is_given(name, "name", &found) && api_is_given(yaml, "yaml", &found))
        game = adopt(game_load_text(name, yaml, &found), &found);
    api_hand_over(&found, diagnostics, game != NULL);
    return game;
}

void rookery_game_free(rookery_game *game) {
    if (game)
        game_free(game->game);
    free(game);
}

const char *rookery_game_name(const rookery_game *game) {
    return game->game->rules->name;
}

bool rookery_game_has_secrets(const rookery_game *game) {
    return game->game->rules->secrets != NULL;
}

int rookery_game_start_count(const rookery_game *game) {
    return game->game->rules->starts.count;
}

int rookery_game_file_count(const rookery_game *game) {
    return game->game->rules->board.files;
}

int rookery_game_rank_count(const rookery_game *game) {
    return game->game->rules->board.ranks;
}

bool rookery_game_has_square(const rookery_game *game, int file, int rank) {
    return board_square(&game->game->rules->board, file, rank) != NO_SQUARE;
}

int rookery_game_kind_count(const rookery_game *game) {
    return game->game->rules->kinds.count;
}

static const Kind *find_kind(const rookery_game *game, int kind) {
    const Rules *rules = game->game->rules;
    return kind >= 0 && kind < rules->kinds.count ? &rules->kinds.items[kind] : NULL;
}

const char *rookery_game_kind_name(const rookery_game *game, int kind) {
    const Kind *found = find_kind(game, kind);
    return found ? found->label.name : NULL;
}

const char *rookery_game_kind_letter(const rookery_game *game, int kind) {
    const Kind *found = find_kind(game, kind);
    return found ? found->letter : NULL;
}
