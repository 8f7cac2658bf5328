// Has the computer play a game against itself, and reports on it as docs/playtest.md describes.
// Whatever returns false or NULL here has reported an error.
#pragma once

#include "tools/session.h"

#include <jansson.h>
#include <stdatomic.h>

enum { MAX_PLAYTEST_GAMES = 1000000, MAX_PLAYTEST_PLIES = 10000 };

// With the rules, these decide every game.
typedef struct PlaytestSettings {
    int64_t games, seed, nodes, max_plies;
} PlaytestSettings;

#define USUAL_PLAYTEST                                                                             \
    ((PlaytestSettings){.games = 100, .seed = 1, .nodes = 2000, .max_plies = 600})

// The games whose numbers are `index`, `index + count` and so on. The whole is 1 of 1.
typedef struct Shard {
    int index, count;
} Shard;

typedef struct Playtest Playtest;

// `other` is a second game to compare with, or NULL. The sessions must outlive the playtest, which
// plays on them. It gives up any long work once `stop`, which may be NULL, is set.
Playtest *playtest_new(Session *session, Session *other, PlaytestSettings settings, Shard shard,
                       const atomic_bool *stop);
void playtest_free(Playtest *playtest); // accepts NULL

// These count the games of both sets of rules.
int playtest_wanted(const Playtest *playtest);
int playtest_finished(const Playtest *playtest);

// Tells this playtest's journal from that of any other rules, settings, shard or computer player.
uint64_t playtest_identity(const Playtest *playtest);
// Takes the games of a journal, which it makes if there is none, and adds each later game to it.
bool playtest_keep_journal(Playtest *playtest, const char *path);
// Sets `settings` to those of a journal.
bool playtest_read_settings(const char *path, PlaytestSettings *settings, Diagnostics *diagnostics);
// Takes the games of any shards' journals, and warns of those that are missing or repeated.
bool playtest_merge(Playtest *playtest, char *const *paths, int count);

// Plays the games that are not finished yet. `progress`, if not NULL, is called after each, by one
// thread at a time. Being stopped is no error.
bool playtest_run(Playtest *playtest, int threads, void (*progress)(void *context), void *context);

// The report on the finished games. It means nothing if the playtest was stopped meanwhile.
json_t *playtest_report(Playtest *playtest);
// Appends the finished games. `names` are what game_load was given for each set of rules.
bool playtest_write_pgn(Playtest *playtest, const char *const names[2], Text *out);
