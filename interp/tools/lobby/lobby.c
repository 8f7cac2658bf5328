// Keeps the games and their seats, and watches the served rules.
#include "base/clock.h"
#include "tools/lobby/lobby_parts.h"
#include "tools/validation.h"

#include <stdlib.h>
#include <string.h>

// Seconds since a game was last asked about: for its computer to rest, and for it to make room.
enum { RESTING_AGE = 60, ABANDONED_AGE = 300 };

Lobby *lobby_open(const LobbyPlan *plan, Diagnostics *diagnostics) {
    Lobby *lobby = calloc(1, sizeof *lobby);
    if (!lobby) {
        report_error(diagnostics, "out-of-memory", (Span){0}, "Memory ran out.");
        return NULL;
    }
    lobby->plan = *plan;
    pthread_mutex_init(&lobby->lock, NULL);
    for (int i = 0; i < LOBBY_MOST_GAMES; i++)
        pthread_mutex_init(&lobby->slots[i].lock, NULL);
    if (!plan->served)
        return lobby;
    watch_add(&lobby->watch, plan->served);
    lobby->edition = edition_new(game_load(plan->served, diagnostics), diagnostics);
    if (lobby->edition)
        return lobby;
    lobby_close(lobby);
    return NULL;
}

void lobby_hurry(Lobby *lobby) {
    lobby->hurried = true;
}

// Returns whether nothing is lost if the game goes.
static bool keep(const Lobby *lobby, Bout *bout) {
    if (!bout || bout->stage->heard == 0 || bout_is_over(bout) || !lobby->plan.keep)
        return true;
    Text pgn = {0};
    bool kept = bout_write_pgn(bout, &pgn) &&
                lobby->plan.keep(lobby->plan.context, bout->name, &pgn, bout_is_veiled(bout));
    text_free(&pgn);
    return kept;
}

bool lobby_close(Lobby *lobby) {
    bool kept = true;
    for (int i = 0; i < LOBBY_MOST_GAMES; i++) {
        kept &= keep(lobby, lobby->slots[i].bout);
        bout_free(lobby->slots[i].bout);
        pthread_mutex_destroy(&lobby->slots[i].lock);
    }
    pthread_mutex_destroy(&lobby->lock);
    edition_release(lobby->edition);
    json_decref(lobby->diagnostics);
    watch_free(&lobby->watch);
    free(lobby);
    return kept;
}

static Game *load_if_sound(const char *name, Diagnostics *diagnostics) {
    Validation validation = validation_run(name, diagnostics);
    Game *game = NULL;
    if (validation.sound && validation.trial.setting) {
        game = game_load(name, diagnostics); // says that a module is no game
    } else if (validation.sound) {
        game = validation.session.game;
        validation.session.game = NULL;
    }
    validation_close(&validation);
    return game;
}

static void reload(Lobby *lobby) {
    const char *name = lobby->plan.served;
    watch_free(&lobby->watch);
    lobby->watch = (Watch){0};
    watch_add(&lobby->watch, name);
    Diagnostics diagnostics = {0};
    Edition *edition = edition_new(load_if_sound(name, &diagnostics), &diagnostics);
    pthread_mutex_lock(&lobby->lock);
    json_decref(lobby->diagnostics);
    lobby->diagnostics = bout_diagnostics_to_json(&diagnostics, name);
    lobby->saves++;
    lobby->is_sound = edition != NULL;
    if (edition) {
        edition_release(lobby->edition);
        lobby->edition = edition;
    }
    pthread_mutex_unlock(&lobby->lock);
}

bool lobby_poll(Lobby *lobby) {
    pthread_mutex_lock(&lobby->lock);
    for (Slot *slot = lobby->slots; slot < lobby->slots + LOBBY_MOST_GAMES; slot++)
        if (slot->bout && slot->askers == 0 &&
            (time_t)(clock_milliseconds() / 1000) - slot->asked > RESTING_AGE)
            bout_rest(slot->bout);
    pthread_mutex_unlock(&lobby->lock);
    bool saved = lobby->plan.served && watch_changed(&lobby->watch);
    if (saved)
        reload(lobby);
    return saved;
}

// A game learns of a save when it is next asked about.
static void catch_up(Lobby *lobby, Bout *bout) {
    pthread_mutex_lock(&lobby->lock);
    bool is_behind = bout->is_served && bout->saves != lobby->saves;
    Edition *edition = is_behind ? edition_share(lobby->edition) : NULL;
    json_t *diagnostics = is_behind ? json_deep_copy(lobby->diagnostics) : NULL;
    bool is_sound = lobby->is_sound;
    bout->saves = lobby->saves;
    pthread_mutex_unlock(&lobby->lock);
    if (is_behind)
        bout_reload(bout, edition, is_sound, diagnostics);
    edition_release(edition);
    json_decref(diagnostics);
}

// Takes a free slot, or that of the game that was abandoned longest ago.
bool lobby_admit(Lobby *lobby, Bout *bout) {
    pthread_mutex_lock(&lobby->lock);
    Slot *best = NULL;
    for (Slot *slot = lobby->slots; slot < lobby->slots + LOBBY_MOST_GAMES; slot++) {
        if (!slot->bout) {
            best = slot;
            break;
        }
        if (slot->askers == 0 &&
            (time_t)(clock_milliseconds() / 1000) - slot->asked > ABANDONED_AGE &&
            (!best || slot->asked < best->asked))
            best = slot;
    }
    bool admitted = best && keep(lobby, best->bout);
    if (admitted) {
        bout_free(best->bout);
        best->bout = bout;
        best->asked = (time_t)(clock_milliseconds() / 1000);
    }
    pthread_mutex_unlock(&lobby->lock);
    return admitted;
}

// It takes as long however much of the token is right.
static bool is_token(const Seat *seat, const char *token) {
    int difference = 0;
    for (int i = 0; i < TOKEN_LENGTH; i++)
        difference |= seat->token[i] ^ token[i];
    return difference == 0;
}

static Slot *find_seat(Lobby *lobby, const char *token, int *seat) {
    for (Slot *slot = lobby->slots; slot < lobby->slots + LOBBY_MOST_GAMES; slot++)
        for (*seat = 0; slot->bout && *seat < SEAT_COUNT; ++*seat)
            if (is_token(&slot->bout->seats[*seat], token))
                return slot;
    return NULL;
}

// `route` is a token, a slash and an action.
static Reply ask_seat(Lobby *lobby, bool is_post, const char *route, json_t *request) {
    bool has_token = strcspn(route, "/") == TOKEN_LENGTH && route[TOKEN_LENGTH];
    int seat = 0;
    pthread_mutex_lock(&lobby->lock);
    Slot *slot = has_token ? find_seat(lobby, route, &seat) : NULL;
    if (slot)
        slot->askers++;
    pthread_mutex_unlock(&lobby->lock);
    if (!slot)
        return reply_refuse(REFUSAL_NOT_FOUND, "There is no such seat. Start a new game.");
    pthread_mutex_lock(&slot->lock);
    catch_up(lobby, slot->bout);
    Reply reply = bout_answer(slot->bout, seat, is_post, route + TOKEN_LENGTH + 1, request);
    pthread_mutex_unlock(&slot->lock);
    pthread_mutex_lock(&lobby->lock);
    slot->askers--;
    slot->asked = (time_t)(clock_milliseconds() / 1000);
    pthread_mutex_unlock(&lobby->lock);
    return reply;
}

Reply lobby_answer(Lobby *lobby, bool is_post, const char *route, json_t *request) {
    static const char seats[] = "seats/";
    if (!is_post && strcmp(route, "games") == 0)
        return lobby_list_games(lobby, request);
    if (is_post && strcmp(route, "new") == 0)
        return lobby_new_game(lobby, request);
    if (strncmp(route, seats, strlen(seats)) == 0)
        return ask_seat(lobby, is_post, route + strlen(seats), request);
    return reply_refuse(REFUSAL_NOT_FOUND, "There is no such route.");
}
