// What the files of the opponent share. Nothing else includes this.
#pragma once

#include "tools/opponent.h"

enum { MAX_WORLDS = 12 };

// Texts, which are in some arena.
typedef LIST(const char *) Inputs;

struct Opponent {
    uint64_t seed;
    Searcher *searcher; // NULL if it plays at random
    Text input;         // the latest
    Text gist;          // its call, or the UCI form of its move

    Arena arena; // holds `tried`
    Inputs tried;
    int tried_at; // the ply of that turn

    // The rest is for games with secrets. What goes wrong in a made-up position is no fault of the
    // rules, so `fancy` reports to `ignored`.
    Session fancy;
    Diagnostics ignored;
    Position *guess;              // the view, filled out to be fit for a search
    Position *worlds[MAX_WORLDS]; // what the truth may be
    int world_count;
    Position *before, *after; // room to work in
    Move *moves;              // room for MAX_MOVES
};

// Sets `input`. Returns false after reporting an error.
bool opponent_choose_secretly(Opponent *opponent, Referee *referee, const Effort *effort);

// Sets `guess`, and starts the match of `fancy` there.
void opponent_guess(Opponent *opponent, const Session *view);
// Adds a world: the guess, after that many moves that the rules would have kept secret.
void opponent_imagine(Opponent *opponent, int hidden_moves);
// Adds moves that may be legal in truth although the view does not offer them, some of them twice.
void opponent_long_shots(Opponent *opponent, const Session *view, Arena *arena, Inputs *inputs);

// What an input would do in the worlds.
typedef struct Prospect {
    int worth;    // by the secret ends, on the scale of a score; the mean
    bool informs; // it often changes the view, without a move
    bool spent;   // it leaves fewer calls open
} Prospect;

Prospect opponent_foresee(Opponent *opponent, const Position *view, const char *input, int worlds);
