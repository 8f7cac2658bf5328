#include "cli/engine/player.h"

#include "tools/variant.h"

#include <stdlib.h>
#include <string.h>

enum { MEGABYTE_BITS = 20 };

void player_open(Player *player, Console *console, const char *given) {
    *player = (Player){.link = {.console = console},
                       .given = given,
                       .megabytes = USUAL_TABLE_BYTES >> MEGABYTE_BITS,
                       .level = MAX_LEVEL};
    Source *source = ARENA_NEW(&player->arena, Source);
    *source = (Source){
        .name = protocol_data.name, .text = protocol_data.text, .length = protocol_data.length};
    player->data = document_parse(&player->arena, source, &player->trouble);
}

static void drop_searcher(Player *player) {
    searcher_free(player->searcher);
    player->searcher = NULL;
}

static void drop_game(Player *player) {
    drop_searcher(player);
    session_close(&player->session);
    text_clear(&player->loaded);
    player->has_position = false;
}

void player_close(Player *player) {
    drop_game(player);
    text_free(&player->loaded);
    text_free(&player->link.heard);
    diagnostics_free(&player->trouble);
    arena_free(&player->scratch);
    arena_free(&player->arena);
}

const char *player_datum(const Yaml *map, const char *key) {
    const Yaml *value = document_get(map, key);
    return value && value->kind == YAML_TEXT ? value->text : "";
}

static const char *one_line(Arena *arena, const Diagnostic *error) {
    const char *text = error->message;
    // The hints for these two speak of a command line.
    if (error->hint && !words_start_among(error->code, "unknown-variant usage"))
        text = arena_printf(arena, "%s %s", text, error->hint);
    if (error->at.file && lookup_is_path(error->at.file))
        text = arena_printf(arena, "%s:%d: %s", error->at.file, error->at.place.line, text);
    return arena_strdup(arena, text);
}

const char *player_complaint(Player *player) {
    const char *text = "";
    for (int i = 0; !*text && i < player->trouble.list.count; i++)
        if (player->trouble.list.items[i]->severity == SEVERITY_ERROR)
            text = one_line(&player->scratch, player->trouble.list.items[i]);
    diagnostics_free(&player->trouble);
    return text;
}

bool player_refuse(Player *player, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *text = arena_vprintf(&player->scratch, format, arguments);
    va_end(arguments);
    report_error(&player->trouble, "usage", (Span){0}, "%s", text);
    return false;
}

const char *player_find(Player *player, const char *name) {
    Arena *arena = &player->scratch;
    if (player->given && (!*name || strcmp(name, lookup_name(arena, player->given)) == 0))
        return player->given;
    if (lookup_is_path(name))
        return name;
    const Yaml *known = document_get(document_get(player->data, "xboard"), "built-in");
    const char *game = player_datum(document_get(known, name), "game");
    if (*game)
        return game;
    PgnGame tagged = {0};
    Text found = {0};
    pgn_set_tag(&tagged, "Variant", name);
    game = variant_find(&tagged, NULL, &found, &player->trouble)
               ? arena_strdup(arena, text_string(&found))
               : NULL;
    text_free(&found);
    pgn_free(&tagged);
    return game;
}

bool player_load(Player *player, const char *game) {
    // A designer's file is read again, as he may have changed it.
    if (game && !lookup_is_path(game) && player->session.game &&
        strcmp(game, text_string(&player->loaded)) == 0)
        return player_set_up(player, NULL);
    drop_game(player);
    Diagnostics *all = &player->trouble;
    bool opened = game && session_open(&player->session, game_load(game, all), PATH_COMPILED, all);
    if (opened && player->session.rules->secrets)
        opened = player_refuse(player, "%s has secrets, and a GUI would show them to both sides.",
                               player->session.rules->name);
    if (!opened) {
        drop_game(player);
        return false;
    }
    text_append(&player->loaded, game);
    return player_set_up(player, NULL);
}

bool player_set_up(Player *player, const char *fen) {
    Session *session = &player->session;
    if (!session->game)
        return player_refuse(player, "No game is loaded: choose a variant.");
    player->has_position =
        (!session->rules->has_chance || session_choose_seed(session, (uint64_t)player->seed)) &&
        session_reach(session, fen, NULL);
    return player->has_position;
}

bool player_require_position(Player *player) {
    return player->has_position ||
           player_refuse(player, "There is no position, as the last %s was refused.",
                         player->session.game ? "one" : "variant");
}

// A GUI repeats the whole game before each search, so the usual case spells few moves.
static bool find_plainly(Player *player, const char *text, Move *move) {
    Session *session = &player->session;
    int count = 0;
    const Move *moves = match_moves(session->match, &count);
    for (int i = 0; i < count; i++) {
        char target[SQUARE_NAME_SIZE] = "";
        if (move_target(&moves[i]) != NO_SQUARE)
            board_name(&session->rules->board, move_target(&moves[i]), target);
        if (strstr(text, target) &&
            strcmp(text, player_uci(player, match_position(session->match), &moves[i])) == 0) {
            *move = moves[i];
            return true;
        }
    }
    return false;
}

bool player_read_move(Player *player, const char *text, Move *move) {
    Session *session = &player->session;
    if (find_plainly(player, text, move))
        return session_sound(session);
    Reading reading = spell_read(session->match, text);
    spell_report(session->match, &reading, text, (Span){0}, &player->trouble);
    *move = reading.move;
    return reading.verdict == VERDICT_LEGAL;
}

void player_set_megabytes(Player *player, int64_t megabytes) {
    if (megabytes != player->megabytes)
        drop_searcher(player);
    player->megabytes = megabytes;
}

bool player_prepare(Player *player) {
    if (player->searcher || !player->session.game)
        return true;
    player->searcher =
        searcher_new(player->session.game, (size_t)player->megabytes << MEGABYTE_BITS);
    return session_had_memory(&player->session, player->searcher != NULL);
}

void player_forget(Player *player) {
    if (player->searcher)
        searcher_forget(player->searcher);
}

bool player_think(Player *player, Effort effort, Finding *finding) {
    effort.level = (int)player->level;
    effort.seed += (uint64_t)player->seed;
    if (player_require_position(player) && player_prepare(player) &&
        searcher_choose(player->searcher, player->session.match, &effort, finding,
                        &player->trouble))
        return true;
    *finding = (Finding){0};
    return false;
}

const char *player_uci(void *player, const Position *position, const Move *move) {
    Player *self = player;
    Text text = {0};
    spell_uci(self->session.runner, position, move, &text);
    const char *kept = arena_strdup(&self->scratch, text_string(&text));
    text_free(&text);
    return kept;
}

// The session's own copy of a move, which alone its runner may play; or NULL if it is not legal.
static const Move *listed(Session *session, const Position *position, const Move *move) {
    int count = runner_moves(session->runner, position, session->spare_moves);
    for (int i = 0; i < count; i++)
        if (move_compare(&session->spare_moves[i], move) == 0)
            return &session->spare_moves[i];
    return NULL;
}

// The line stops where the true dice leave it.
void player_write_line(Player *player, const Finding *finding, int most, MoveWriter *writer,
                       void *context, Text *out) {
    Session *session = &player->session;
    Position *positions[] = {position_new(session->rules), position_new(session->rules)};
    const Position *position = match_position(session->match);
    for (int i = 0; positions[0] && positions[1] && i < finding->length && i < most; i++) {
        const Move *found = listed(session, position, &finding->line[i]);
        if (!found)
            break;
        Move move = *found;
        text_printf(out, " %s", writer(context, position, &move));
        runner_play(session->runner, position, &move, positions[i % 2]);
        position = positions[i % 2];
    }
    free(positions[0]);
    free(positions[1]);
}

int finding_mate_moves(const Finding *finding) {
    return (finding->wins_in + (finding->wins_in > 0 ? 1 : -1)) / 2;
}
