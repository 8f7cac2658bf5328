// Chooses an input in a game with secrets. All that it asks the referee, a player may ask.
#include "base/clock.h"
#include "base/random.h"
#include "tools/opponent/parts.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum {
    MAX_SEARCHES = 4, // each leaves out the risky moves that the earlier ones chose
    MIN_WORLDS = 3,   // however short the time
    MAX_HOPE = 5000,  // a win in a guess is no sure win
    // A call that can be spent is kept until a move risks this much, or this many are hidden.
    GRAVE_RISK = 60,
    LONG_IN_THE_DARK = 4,
};

typedef struct Turn {
    Opponent *opponent;
    Referee *referee;
    const Session *view;
    int64_t began;
    Spelt *offered;
    int offered_count;
    Arena arena;
    Inputs moves;     // that it may still try
    int hidden_moves; // of the other side
    bool wary;        // whether there are worlds to try inputs in
    const char *move; // the best so far
    int risk;         // of the move that it would have liked to play
} Turn;

static bool listed(const Inputs *inputs, const char *input) {
    for (int i = 0; i < inputs->count; i++)
        if (strcmp(inputs->items[i], input) == 0)
            return true;
    return false;
}

static void offer(Turn *turn, const char *move) {
    if (listed(&turn->opponent->tried, move) || listed(&turn->moves, move))
        return;
    const char *kept = arena_strdup(&turn->arena, move);
    LIST_PUSH(&turn->arena, turn->moves, kept);
}

static int compare_inputs(const void *a, const void *b) {
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

static bool list_moves(Turn *turn) {
    turn->offered = referee_spell_moves(turn->referee, &turn->offered_count);
    if (!turn->offered)
        return false;
    for (int i = 0; i < turn->offered_count; i++)
        offer(turn, turn->offered[i].uci);
    if (turn->moves.count == 0 && turn->view->rules->secrets->tries == TRIES_ANY) {
        Inputs shots = {0};
        opponent_long_shots(turn->opponent, turn->view, &turn->arena, &shots);
        for (int i = 0; i < shots.count; i++)
            offer(turn, shots.items[i]);
    }
    // The order of the true moves could tell of what is hidden.
    if (turn->moves.count)
        qsort((void *)turn->moves.items, (size_t)turn->moves.count, sizeof *turn->moves.items,
              compare_inputs);
    return true;
}

static const char *spell_in_guess(Turn *turn, const Move *move) {
    Text uci = {0};
    spell_uci(turn->opponent->fancy.runner, turn->opponent->guess, move, &uci);
    const char *kept = arena_strdup(&turn->arena, text_string(&uci));
    text_free(&uci);
    return kept;
}

// Puts into the opponent's `moves` those of the guess that it may try.
static int list_in_guess(Turn *turn) {
    Opponent *opponent = turn->opponent;
    int all = runner_moves(opponent->fancy.runner, opponent->guess, opponent->moves);
    int count = 0;
    for (int i = 0; i < all; i++)
        if (listed(&turn->moves, spell_in_guess(turn, &opponent->moves[i])))
            opponent->moves[count++] = opponent->moves[i];
    return session_sound(&opponent->fancy) ? count : 0;
}

static Prospect foresee(const Turn *turn, const char *input, int worlds) {
    if (!turn->wary)
        return (Prospect){0};
    return opponent_foresee(turn->opponent, match_position(turn->view->match), input, worlds);
}

// A search that another may have to follow gets half of the time that is left.
static Effort share_of(const Turn *turn, const Effort *effort, int search) {
    Effort share = *effort;
    int64_t left = effort->milliseconds - (clock_milliseconds() - turn->began);
    if (search > 0 || (turn->wary && turn->hidden_moves))
        left /= 2;
    if (effort->milliseconds)
        share.milliseconds = left > 0 ? left : 1;
    return share;
}

static int drop_move(Move *moves, int count, const Move *move) {
    int kept = 0;
    for (int i = 0; i < count; i++)
        if (move_compare(&moves[i], move) != 0)
            moves[kept++] = moves[i];
    return kept;
}

static int hope_of(const Finding *finding) {
    if (finding->wins_in)
        return finding->wins_in > 0 ? MAX_HOPE : -MAX_HOPE;
    if (abs(finding->score) > MAX_HOPE)
        return finding->score > 0 ? MAX_HOPE : -MAX_HOPE;
    return finding->score;
}

static void search_guess(Turn *turn, const Effort *effort) {
    Opponent *opponent = turn->opponent;
    int count = list_in_guess(turn);
    int best = INT_MIN;
    for (int search = 0; search < MAX_SEARCHES && count > 0; search++) {
        Effort share = share_of(turn, effort, search);
        share.among = opponent->moves;
        share.among_count = count;
        match_restart(opponent->fancy.match, opponent->guess);
        Finding finding;
        if (!opponent_move(opponent, &opponent->fancy, &share, &finding) || !finding.length ||
            hope_of(&finding) <= best)
            return;
        const char *move = spell_in_guess(turn, finding.line);
        int worth = foresee(turn, move, opponent->world_count).worth;
        if (search == 0)
            turn->risk = -worth;
        if (hope_of(&finding) + worth > best) {
            best = hope_of(&finding) + worth;
            turn->move = move;
        }
        if (worth >= 0)
            return;
        count = drop_move(opponent->moves, count, finding.line);
    }
}

static const char *choose_call(const Turn *turn) {
    bool needy = turn->risk >= GRAVE_RISK || turn->hidden_moves >= LONG_IN_THE_DARK;
    for (int i = 0; referee_call(turn->referee, i); i++) {
        const char *call = referee_call(turn->referee, i)->name;
        if (listed(&turn->opponent->tried, call))
            continue;
        Prospect prospect = foresee(turn, call, turn->opponent->world_count);
        bool helps = prospect.informs && (needy || !prospect.spent) &&
                     prospect.worth + (turn->risk > 0 ? turn->risk : 0) >= 0;
        if (!turn->move || prospect.worth > 0 || helps)
            return call;
    }
    return NULL;
}

static const char *san_of_move(const Turn *turn) {
    for (int i = 0; i < turn->offered_count; i++)
        if (strcmp(turn->offered[i].uci, turn->move) == 0)
            return turn->offered[i].san;
    return turn->move;
}

// Puts before the move each optional rule that makes it worth more.
static const char *add_options(Turn *turn) {
    const char *input = san_of_move(turn);
    // Without a risk to avert, one world shows what there is to gain.
    int worlds = turn->risk > 0 ? turn->opponent->world_count : 1;
    for (int i = 0; referee_option(turn->referee, i); i++) {
        const char *longer =
            arena_printf(&turn->arena, "%s %s", referee_option(turn->referee, i)->name, input);
        if (foresee(turn, longer, worlds).worth > foresee(turn, input, worlds).worth)
            input = longer;
    }
    return input;
}

static bool has_secret_end(const Rules *rules) {
    for (int i = 0; i < rules->ends.count; i++)
        if (rules->ends.items[i].secret)
            return true;
    return false;
}

// Trying moves in the worlds takes about as long again as making them.
static void make_worlds(const Turn *turn, const Effort *effort) {
    Opponent *opponent = turn->opponent;
    opponent->world_count = 0;
    while (opponent->world_count < (turn->hidden_moves ? MAX_WORLDS : 1)) {
        if (effort->milliseconds && opponent->world_count >= MIN_WORLDS &&
            clock_milliseconds() - turn->began > effort->milliseconds / 4)
            return;
        opponent_imagine(opponent, turn->hidden_moves);
    }
}

static void settle(Opponent *opponent, const char *input, const char *gist) {
    text_append(&opponent->input, input);
    text_append(&opponent->gist, gist);
}

static void think(Turn *turn, const Effort *effort) {
    Opponent *opponent = turn->opponent;
    Referee *referee = turn->referee;
    for (int ply = referee_public_plies(referee); ply < referee_plies(referee); ply++)
        turn->hidden_moves += referee_mover(referee, ply) != referee_turn(referee);
    opponent_guess(opponent, turn->view);
    turn->wary = has_secret_end(turn->view->rules) || referee_call(referee, 0);
    if (turn->wary)
        make_worlds(turn, effort);
    search_guess(turn, effort);
    const char *call = choose_call(turn);
    if (call)
        settle(opponent, call, call);
    else if (turn->move)
        settle(opponent, add_options(turn), turn->move);
}

bool opponent_choose_secretly(Opponent *opponent, Referee *referee, const Effort *effort) {
    Turn turn = {.opponent = opponent,
                 .referee = referee,
                 .began = clock_milliseconds(),
                 .view = referee_view(referee, referee_turn(referee))};
    bool sound = list_moves(&turn);
    // This also stands if the guess has none of the moves that are offered.
    if (turn.moves.count)
        turn.move = turn.moves.items[random_below(&opponent->seed, turn.moves.count)];
    if (sound && opponent->searcher)
        think(&turn, effort);
    else if (turn.move)
        settle(opponent, san_of_move(&turn), turn.move);
    free(turn.offered);
    arena_free(&turn.arena);
    return sound;
}
