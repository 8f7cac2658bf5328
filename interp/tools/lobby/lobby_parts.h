// What the lobby's files share. Private to them.
#pragma once

#include "tools/lobby/bout.h"
#include "tools/watch.h"

#include <pthread.h>
#include <time.h>

typedef struct Slot {
    Bout *bout;           // or NULL
    pthread_mutex_t lock; // is held while a request is answered
    int askers;           // who hold that lock or wait for it
    time_t asked;
} Slot;

struct Lobby {
    LobbyPlan plan;
    Watch watch;
    atomic_bool hurried;
    pthread_mutex_t lock; // guards all below, but not what is in a bout. It is taken last
    Edition *edition;     // the last sound one of the served game
    int saves;
    bool is_sound;       // the last save
    json_t *diagnostics; // of that
    Slot slots[LOBBY_MOST_GAMES];
};

// Takes over the game, unless there is no room for it.
bool lobby_admit(Lobby *lobby, Bout *bout);

Reply lobby_list_games(Lobby *lobby, json_t *request);
Reply lobby_new_game(Lobby *lobby, json_t *request);
