#include "cli/play/menu.h"

#include "base/limits.h"
#include "cli/play/keeping.h"
#include "tools/prose.h"

#include <glob.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

typedef struct Query {
    const char *prompt;
    const char *const *answers;
    int count;
} Query;

static void write_prompt(void *context, Text *out) {
    text_append(out, ((const Query *)context)->prompt);
}

static void complete(void *context, const char *typed, Arena *arena, Names *lines) {
    const Query *query = context;
    (void)typed;
    for (int i = 0; i < query->count; i++)
        LIST_PUSH(arena, *lines, query->answers[i]);
}

// NULL if the player leaves.
static const char *ask(Table *table, Query query) {
    const char *line = NULL;
    Typed typed = keyboard_read(table->keyboard,
                                &(Asking){write_prompt, complete, &query, NO_DEADLINE}, &line);
    return typed == TYPED_LINE && strcmp(line, "quit") != 0 ? line : NULL;
}

// From 1 to `most`, or else 0.
static int number_in(const char *line, int most) {
    char *end = NULL;
    long number = strtol(line, &end, 10);
    return !*end && number >= 1 && number <= most ? (int)number : 0;
}

// Other programs' YAML lies in folders too, and so do modules.
static bool is_game(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0 || !S_ISREG(status.st_mode))
        return false;
    Arena arena = {0};
    Diagnostics unheard = {0};
    const Source *source = library_read_file(&arena, path, MAX_FILE_BYTES, (Span){0}, &unheard);
    const Yaml *root = source ? document_parse(&arena, source, &unheard) : NULL;
    bool is = document_get(root, "format") &&
              (document_get(root, "extends") || document_get(root, "setup"));
    diagnostics_free(&unheard);
    arena_free(&arena);
    return is;
}

static void add_own_games(Arena *arena, Names *games) {
    glob_t found = {0};
    (void)glob("*.yaml", 0, NULL, &found);
    (void)glob("*.yml", GLOB_APPEND, NULL, &found);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        const char *path = arena_strdup(arena, found.gl_pathv[i]);
        if (is_game(path))
            LIST_PUSH(arena, *games, path);
    }
    globfree(&found);
}

static void list_games(Table *table, const char *heading, Arena *arena, Names games, int first) {
    Names numbered = {0};
    for (int i = first; i < games.count; i++) {
        const char *entry = arena_printf(arena, "%2d %s", i + 1, games.items[i]);
        LIST_PUSH(arena, numbered, entry);
    }
    if (numbered.count == 0)
        return;
    table_say(table, "%s", heading);
    prose_columns(&table->console->out, numbered.items, numbered.count, table->console->width);
}

Game *menu_choose_game(Table *table) {
    Arena arena = {0};
    Names games = {0};
    for (int i = 0; i < embedded_file_count; i++)
        if (lookup_embedded_role(&embedded_files[i]) == ROLE_GAME)
            LIST_PUSH(&arena, games, embedded_files[i].name);
    list_games(table, "Bundled games:", &arena, games, 0);
    int bundled = games.count;
    add_own_games(&arena, &games);
    list_games(table, "In this folder:", &arena, games, bundled);
    Query query = {"Which game, by number or name? [" DEFAULT_GAME "] ", games.items, games.count};
    Game *game = NULL;
    for (const char *line; !game && (line = ask(table, query));) {
        int number = number_in(line, games.count);
        Diagnostics trouble = {0};
        text_clear(&table->game);
        text_append(&table->game, number ? games.items[number - 1] : line);
        text_append(&table->game, *line ? "" : DEFAULT_GAME);
        game = game_load(text_string(&table->game), &trouble);
        keeping_show_trouble(table, &trouble);
    }
    arena_free(&arena);
    return game;
}

static bool choose_player(Table *table, Side side) {
    Player *players = table->seating.players;
    Player usual = side == BLACK && players[WHITE] == PLAYER_HUMAN ? PLAYER_COMPUTER : PLAYER_HUMAN;
    Arena arena = {0};
    Query query = {arena_printf(&arena, "Who plays %s: human, computer or random? [%s] ",
                                drawing_side_name(side), PLAYER_NAMES[usual]),
                   PLAYER_NAMES, PLAYER_COUNT};
    Player chosen = PLAYER_COUNT;
    for (const char *line; chosen == PLAYER_COUNT && (line = ask(table, query));) {
        for (Player player = 0; player < PLAYER_COUNT; player++)
            if (*line ? strncmp(line, PLAYER_NAMES[player], strlen(line)) == 0 : player == usual)
                chosen = player;
        if (chosen == PLAYER_COUNT)
            table_say(table, "Type one of those three, or quit.");
    }
    arena_free(&arena);
    if (chosen != PLAYER_COUNT)
        players[side] = chosen;
    return chosen != PLAYER_COUNT;
}

static bool choose_level(Table *table) {
    Arena arena = {0};
    Query query = {.prompt = arena_printf(&arena, "Which level, from 1 (a beginner) to %d? [%d] ",
                                          MAX_LEVEL, USUAL_LEVEL)};
    for (const char *line; !table->seating.level && (line = ask(table, query));) {
        table->seating.level = *line ? number_in(line, MAX_LEVEL) : USUAL_LEVEL;
        if (!table->seating.level)
            table_say(table, "Type a number from 1 to %d, or quit.", MAX_LEVEL);
    }
    arena_free(&arena);
    return table->seating.level != 0;
}

bool menu_choose_players(Table *table, const bool settled[2]) {
    const Player *players = table->seating.players;
    for (Side side = WHITE; side <= BLACK; side++)
        if (!settled[side] && !choose_player(table, side))
            return false;
    return (players[WHITE] != PLAYER_COMPUTER && players[BLACK] != PLAYER_COMPUTER) ||
           choose_level(table);
}
