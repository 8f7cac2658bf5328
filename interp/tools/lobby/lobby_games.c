// Lists the games that can be played, and begins one.
#include "base/random.h"
#include "load/document.h"
#include "tools/diagnostic_json.h"
#include "tools/lobby/lobby_parts.h"
#include "tools/prose.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/random.h>

#define SERVED_ID "served"

static bool is_game(const EmbeddedFile *file) {
    return strcmp(file->folder, "rules") == 0;
}

static json_t *listing(const char *id, const char *name, const char *about) {
    Text sentence = {0};
    if (about)
        text_append_bytes(&sentence, about, prose_first_sentence(about));
    json_t *entry = json_pack("{ss so so}", "id", id, "name", text_to_json(name ? name : id),
                              "about", text_to_json(text_string(&sentence)));
    text_free(&sentence);
    return entry;
}

static json_t *bundled_listing(const EmbeddedFile *file) {
    Arena arena = {0};
    Diagnostics unheard = {0};
    Source source = {.name = file->name, .text = file->text, .length = file->length};
    const Yaml *root = document_parse(&arena, &source, &unheard);
    const Yaml *name = document_get(root, "name"), *about = document_get(root, "about");
    json_t *entry = listing(file->name, name ? name->text : NULL, about ? about->text : NULL);
    diagnostics_free(&unheard);
    arena_free(&arena);
    return entry;
}

Reply lobby_list_games(Lobby *lobby, json_t *request) {
    Reply reply;
    if (!reply_unpack(&reply, request, "{}"))
        return reply;
    json_t *games = json_array();
    pthread_mutex_lock(&lobby->lock);
    const Rules *served = lobby->edition ? lobby->edition->game->rules : NULL;
    if (served)
        json_array_append_new(games, listing(SERVED_ID, served->name, served->about));
    pthread_mutex_unlock(&lobby->lock);
    for (int i = 0; i < embedded_file_count; i++)
        if (is_game(&embedded_files[i]))
            json_array_append_new(games, bundled_listing(&embedded_files[i]));
    return reply_with(json_pack("{ss? ss so s{si si si}}", "served", served ? SERVED_ID : NULL,
                                "usual", lobby->plan.usual, "games", games, "levels", "least", 1,
                                "most", MAX_LEVEL, "usual", lobby->plan.level));
}

// A file on disk may go by a bundled game's name, and a request must not reach it.
static Game *load_bundled(const EmbeddedFile *file, Diagnostics *diagnostics) {
    Arena arena = {0};
    Locations all = lookup_all(&arena, file->name, NULL);
    bool is_first = all.count > 0 && all.items[0]->embedded == file;
    arena_free(&arena);
    return is_first ? game_load(file->name, diagnostics)
                    : game_load_text(file->name, file->text, diagnostics);
}

// Leaves the bout with no name if there is no such game.
static Edition *choose_game(Lobby *lobby, const char *id, Bout *bout) {
    const LobbyPlan *plan = &lobby->plan;
    if (plan->served && (!id || strcmp(id, SERVED_ID) == 0)) {
        bout->is_served = true;
        bout->id = SERVED_ID;
        bout->name = plan->served;
        bout->opening = plan->opening;
        pthread_mutex_lock(&lobby->lock);
        Edition *edition = edition_share(lobby->edition);
        bout->saves = lobby->is_sound ? lobby->saves : 0; // so that it is told of errors
        pthread_mutex_unlock(&lobby->lock);
        return edition;
    }
    for (const EmbeddedFile *file = embedded_files; file->name; file++) {
        if (is_game(file) && strcmp(file->name, id ? id : plan->usual) == 0) {
            bout->id = bout->name = file->name;
            return edition_new(load_bundled(file, &bout->diagnostics), &bout->diagnostics);
        }
    }
    return NULL;
}

typedef struct Wish {
    const char *game, *players[2], *fen;
    json_int_t level;
    json_t *start, *seed;
} Wish;

static bool is_number_up_to(const json_t *value, json_int_t most) {
    return json_is_integer(value) && json_integer_value(value) >= 0 &&
           json_integer_value(value) <= most;
}

// What is wrong with it, or NULL.
static const char *check_wish(const Wish *wish) {
    for (Side side = WHITE; side <= BLACK; side++)
        if (strcmp(wish->players[side], "person") != 0 &&
            strcmp(wish->players[side], "computer") != 0)
            return "A side is played by a `person` or the `computer`.";
    if (wish->level < 1 || wish->level > MAX_LEVEL)
        return "There is no such level.";
    if (wish->seed && !is_number_up_to(wish->seed, INT64_MAX))
        return "A seed is a whole number, and not negative.";
    const char *word = json_string_value(wish->start);
    if (wish->start && !is_number_up_to(wish->start, MAX_STARTS) &&
        !(word && strcmp(word, "random") == 0))
        return "A start is a start's number, or `random`.";
    return wish->start && wish->fen ? "Give a `start` or a `fen`, but not both." : NULL;
}

// These two return false if the system has no random bytes to give.
static bool choose_opening(Bout *bout, const Wish *wish, const Rules *rules) {
    Opening *opening = &bout->opening;
    if (wish->seed)
        opening->seed = (uint64_t)json_integer_value(wish->seed);
    else if (!opening->is_seeded && getentropy(&opening->seed, sizeof opening->seed) != 0)
        return false;
    if (wish->start || wish->fen)
        *opening = (Opening){.fen = bout->fen, .start = -1, .seed = opening->seed};
    uint64_t seed = opening->seed;
    if (wish->start)
        opening->start = json_is_string(wish->start) ? random_below(&seed, rules->starts.count)
                                                     : (int)json_integer_value(wish->start);
    return true;
}

static bool make_tokens(Bout *bout, const Rules *rules) {
    bool has_screen = !rules->secrets || bout->is_computer[WHITE] || bout->is_computer[BLACK];
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        unsigned char bytes[TOKEN_LENGTH / 2];
        if (seat == SEAT_SCREEN ? !has_screen : bout->is_computer[seat])
            continue;
        if (getentropy(bytes, sizeof bytes) != 0)
            return false;
        for (size_t i = 0; i < sizeof bytes; i++)
            (void)snprintf(&bout->seats[seat].token[2 * i], sizeof "ff", "%02x", bytes[i]);
    }
    return true;
}

static Reply begin(Bout *bout, Edition *edition, const Wish *wish) {
    if (!bout->name)
        return reply_refuse(REFUSAL_NOT_FOUND, "There is no such game.");
    bout->fen = wish->fen ? strdup(wish->fen) : NULL;
    if (wish->fen && !bout->fen)
        return reply_with(NULL);
    for (Side side = WHITE; side <= BLACK; side++)
        bout->is_computer[side] = strcmp(wish->players[side], "computer") == 0;
    if (edition && (!choose_opening(bout, wish, edition->game->rules) ||
                    !make_tokens(bout, edition->game->rules)))
        return reply_refuse(REFUSAL_FULL, "The system has no random bytes to make a seat from.");
    if (!edition || !bout_stage(bout, edition, 0)) {
        Text says = {0};
        text_append(&says, "The game cannot begin.");
        if (bout->diagnostics.list.count)
            text_printf(&says, " %s", bout->diagnostics.list.items[0]->message);
        Reply reply = reply_refuse_with(REFUSAL_UNSOUND, text_string(&says), "diagnostics",
                                        bout_faults_to_json(bout));
        text_free(&says);
        return reply;
    }
    const char *tokens[SEAT_COUNT];
    for (int seat = 0; seat < SEAT_COUNT; seat++)
        tokens[seat] = *bout->seats[seat].token ? bout->seats[seat].token : NULL;
    return reply_with(json_pack("{s{ss? ss? ss?}}", "seats", "white", tokens[WHITE], "black",
                                tokens[BLACK], "screen", tokens[SEAT_SCREEN]));
}

Reply lobby_new_game(Lobby *lobby, json_t *request) {
    Reply reply;
    Wish wish = {.players = {"person", "person"}, .level = lobby->plan.level};
    if (!reply_unpack(&reply, request, "{s?s s?s s?s s?I s?o s?o s?s}", "game", &wish.game, "white",
                      &wish.players[WHITE], "black", &wish.players[BLACK], "level", &wish.level,
                      "start", &wish.start, "seed", &wish.seed, "fen", &wish.fen))
        return reply;
    if (check_wish(&wish))
        return reply_refuse(REFUSAL_BAD_REQUEST, check_wish(&wish));
    Bout *bout = malloc(sizeof *bout);
    if (!bout)
        return reply_with(NULL);
    *bout = (Bout){.opening.start = -1,
                   .level = (int)wish.level,
                   .resigner = NOBODY,
                   .editions = 1,
                   .hurried = &lobby->hurried};
    Edition *edition = choose_game(lobby, wish.game, bout);
    reply = begin(bout, edition, &wish);
    edition_release(edition);
    if (!reply.refusal && !reply.body.failed) {
        if (lobby_admit(lobby, bout))
            return reply;
        text_free(&reply.body);
        reply = reply_refuse(REFUSAL_FULL, "Too many games are open. One that no page has shown "
                                           "for five minutes makes room.");
    }
    bout_free(bout);
    return reply;
}
