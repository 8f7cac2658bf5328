#include "cli/play/table.h"

#include "base/clock.h"
#include "base/random.h"

#include <string.h>

enum { USUAL_THOUGHT = 2 * SECOND, BRIEF_THOUGHT = SECOND / 2 };
// The most that its own score may be for it to take a draw: early on, and in a long game.
enum { EARLY_DRAW_SCORE = -200, LATE_DRAW_SCORE = 50, LONG_GAME_PLIES = 60 };

const char *const PLAYER_NAMES[PLAYER_COUNT] = {"human", "computer", "random"};

Player seats_player_named(const char *name) {
    Player player = PLAYER_HUMAN;
    while (player < PLAYER_COUNT && strcmp(name, PLAYER_NAMES[player]) != 0)
        player++;
    return player;
}

// Whoever gives it a time to think, and no level, wants that time used.
static int level_of(const Seating *seating) {
    if (seating->level)
        return seating->level;
    return seating->movetime ? MAX_LEVEL : USUAL_LEVEL;
}

void seats_describe(const Seating *seating, Side side, Text *out) {
    text_append(out, PLAYER_NAMES[seating->players[side]]);
    if (seating->players[side] == PLAYER_COMPUTER)
        text_printf(out, ", level %d", level_of(seating));
}

void seats_forget(Table *table) {
    for (Side side = WHITE; side <= BLACK; side++) {
        opponent_free(table->opponents[side]);
        table->opponents[side] = NULL;
    }
}

// Each side has its own, so that nothing learnt from one's view can show in the other's hints.
static Opponent *opponent_for(Table *table, Side side) {
    Playing playing =
        table->seating.players[side] == PLAYER_RANDOM ? PLAYING_AT_RANDOM : PLAYING_BY_SEARCH;
    if (!table->opponents[side])
        table->opponents[side] =
            opponent_new(&table->session, playing, random_mix(table->seating.seed) + side);
    return table->opponents[side];
}

static bool must_stop(void *context) {
    const Table *table = context;
    return keyboard_interrupted(table->keyboard) ||
           clock_milliseconds() >= clocks_deadline(&table->clocks);
}

static Effort effort_for_turn(Table *table, Side side) {
    const Clocks *clocks = &table->clocks;
    int64_t time = table->seating.movetime;
    if (clocks->running) {
        int64_t share = search_milliseconds(clocks_left(clocks, side), clocks->increment, 0);
        if (!time || share < time)
            time = share > 0 ? share : 1;
    }
    return (Effort){.level = level_of(&table->seating),
                    .milliseconds = time ? time : USUAL_THOUGHT,
                    .stop = must_stop,
                    .context = table};
}

static Effort effort_for_advice(Table *table) {
    return (Effort){.level = table_is_shared(table) ? table->seating.level : MAX_LEVEL,
                    .milliseconds =
                        table->seating.movetime ? table->seating.movetime : BRIEF_THOUGHT,
                    .stop = must_stop,
                    .context = table};
}

static void act_in_secret(Table *table, Opponent *opponent, const Effort *effort) {
    const char *input = opponent_input(opponent, table->veil.referee, effort);
    Ruling ruling;
    if (!input || must_stop(table))
        return;
    if (!*input) {
        table->parting = PARTING_RESIGNED;
        table->resigner = table_turn(table);
        table_show(table);
    } else if (veil_hear(table, input, &ruling)) {
        opponent_learn(opponent, &ruling);
        if (ruling.heard != HEARD_REFUSED)
            veil_answer(table, &ruling);
    }
}

bool seats_act(Table *table) {
    Side side = table_turn(table);
    Opponent *opponent = opponent_for(table, side);
    if (!opponent)
        return true;
    Effort effort = effort_for_turn(table, side);
    Finding finding;
    if (table->veil.referee) {
        act_in_secret(table, opponent, &effort);
    } else if (opponent_move(opponent, &table->session, &effort, &finding) && !must_stop(table)) {
        if (finding.length == 0)
            return false;
        if (table_play(table, &finding.line[0]))
            table_show(table);
    }
    return true;
}

static bool advise(Table *table, Text *out) {
    Opponent *opponent = opponent_for(table, table_turn(table));
    Effort effort = effort_for_advice(table);
    if (!opponent || !table->veil.referee)
        return opponent && opponent_spell_move(opponent, &table->session, &effort, out);
    const char *input = opponent_input(opponent, table->veil.referee, &effort);
    if (input)
        text_append(out, input);
    return input != NULL;
}

void seats_hint(Table *table) {
    Text advice = {0};
    if (advise(table, &advice))
        table_say(table, "Hint: %s", advice.length ? text_string(&advice) : "there is no move.");
    text_free(&advice);
}

bool seats_accept_draw(Table *table, Side side) {
    if (table->seating.players[side] != PLAYER_COMPUTER)
        return false;
    Opponent *opponent = opponent_for(table, side);
    Session *view = table->veil.referee ? referee_view(table->veil.referee, side) : &table->session;
    Effort effort = effort_for_advice(table);
    Finding finding;
    if (!opponent || !opponent_move(opponent, view, &effort, &finding) || finding.length == 0)
        return false;
    int own_score = -finding.score;
    return own_score <= (match_plies(table->session.match) >= LONG_GAME_PLIES ? LATE_DRAW_SCORE
                                                                              : EARLY_DRAW_SCORE);
}
