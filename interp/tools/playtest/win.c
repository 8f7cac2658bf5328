// Looks for a short forced win from the start, for either side.
#include "lang/sides.h"
#include "search/solve.h"
#include "tools/playtest/parts.h"
#include "tools/record.h"

enum {
    MOST_TURNS = 5,
    MOVES_OF_BUDGET = 250, // the whole hunt may try as many nodes as that many moves of a game
    LEAST_BUDGET = 50000,
    MOST_BUDGET = 200000000,
    LONGEST_FIRST_TURN = 16,
    SMALL_TABLE_BYTES = 1 << 18,
};

typedef struct Hunt {
    const Playtest *playtest;
    Session *session;
    Side winner;
    int turns;
    int64_t nodes_left;
    bool failed;
    // The first player's turn that holds out longest, when the second is the winner.
    Move defence[LONGEST_FIRST_TURN];
    int defence_length, defence_lasts;
} Hunt;

static bool is_stopped(void *context, const Solution *so_far) {
    (void)so_far;
    const Hunt *hunt = context;
    return playtest_stopped(hunt->playtest);
}

static void solve_here(Hunt *hunt, SolveDetail detail, Solution *solution) {
    Match *match = hunt->session->match;
    Problem problem = {.turns = hunt->turns,
                       .detail = detail,
                       .nodes = (uint64_t)hunt->nodes_left,
                       .table_bytes = match_plies(match) ? SMALL_TABLE_BYTES : PLAYTEST_TABLE_BYTES,
                       .stop = is_stopped,
                       .context = hunt};
    hunt->failed |= !solve(match, &problem, solution, hunt->session->diagnostics);
    hunt->nodes_left -= (int64_t)solution->nodes;
}

static SolveAnswer note_defence(Hunt *hunt, int lasts) {
    const Match *match = hunt->session->match;
    if (lasts > hunt->defence_lasts) {
        hunt->defence_lasts = lasts;
        hunt->defence_length = match_plies(match);
        for (int ply = 0; ply < hunt->defence_length; ply++)
            hunt->defence[ply] = *match_move_at(match, ply);
    }
    return SOLVE_WIN;
}

static SolveAnswer wins_from_here(Hunt *hunt);

static SolveAnswer wins_after_every_move(Hunt *hunt) {
    Session *session = hunt->session;
    int count = 0;
    match_moves(session->match, &count);
    SolveAnswer answer = count ? SOLVE_WIN : SOLVE_NO_WIN;
    for (int i = 0; i < count && answer == SOLVE_WIN; i++) {
        Move move = match_moves(session->match, &count)[i];
        hunt->failed |= !session_play(session, &move);
        answer = wins_from_here(hunt);
        match_undo(session->match);
    }
    return answer;
}

static SolveAnswer wins_from_here(Hunt *hunt) {
    Match *match = hunt->session->match;
    Outcome outcome = {0};
    hunt->failed = hunt->failed || !session_outcome(hunt->session, &outcome);
    if (hunt->failed || --hunt->nodes_left <= 0)
        return SOLVE_UNKNOWN;
    if (outcome.end)
        return outcome.winner == hunt->winner ? note_defence(hunt, 0) : SOLVE_NO_WIN;
    if (match_position(match)->turn != hunt->winner)
        return match_plies(match) < LONGEST_FIRST_TURN ? wins_after_every_move(hunt)
                                                       : SOLVE_UNKNOWN;
    Solution solution = {0};
    solve_here(hunt, SOLVE_LENGTH, &solution);
    SolveAnswer answer = hunt->failed ? SOLVE_UNKNOWN : solution.answer;
    if (answer == SOLVE_WIN)
        note_defence(hunt, solution.shortest);
    solution_free(&solution);
    return answer;
}

// Leaves `turns` at the length of the win, or at the most in which there is surely none.
static bool find_win(Hunt *hunt) {
    Side first = (Side)hunt->session->setup->turn;
    for (hunt->turns = 1; hunt->turns <= MOST_TURNS; hunt->turns++) {
        bool unknown = false;
        for (int second = 0; second < 2; second++) {
            hunt->winner = second ? side_other(first) : first;
            hunt->defence_lasts = -1;
            SolveAnswer answer = wins_from_here(hunt);
            if (answer == SOLVE_WIN)
                return true;
            unknown = unknown || answer == SOLVE_UNKNOWN;
        }
        if (unknown)
            break;
    }
    hunt->turns--;
    return false;
}

static void play_line(Hunt *hunt, const Move *moves, int count) {
    for (int i = 0; i < count && !hunt->failed; i++)
        hunt->failed = !session_play(hunt->session, &moves[i]);
}

// The line stops short if the budget does.
static json_t *show_win(Hunt *hunt) {
    play_line(hunt, hunt->defence, hunt->defence_length);
    Solution solution = {0};
    solve_here(hunt, SOLVE_PLAY, &solution);
    const SolvedKey *key = solution.keys.count ? solution.keys.items : NULL;
    if (key && key->explained)
        play_line(hunt, key->line.items, key->line.count);
    else if (key)
        play_line(hunt, key->turn.moves, key->turn.count);
    solution_free(&solution);
    PgnGame game = {0};
    json_t *shown = !hunt->failed && record_of_match(hunt->session, &game)
                        ? shown_game(&game, 0, match_outcome(hunt->session->match).end)
                        : NULL;
    pgn_free(&game);
    return shown;
}

static json_t *no_win(const char *answer, int turns) {
    return json_pack("{s:s, s:n, s:i, s:n}", "answer", answer, "side", "turns", turns, "moves");
}

static int64_t budget_of(int64_t nodes) {
    if (nodes > MOST_BUDGET / MOVES_OF_BUDGET)
        return MOST_BUDGET;
    return nodes * MOVES_OF_BUDGET > LEAST_BUDGET ? nodes * MOVES_OF_BUDGET : LEAST_BUDGET;
}

json_t *playtest_forced_win(const Playtest *playtest, Session *session, json_t **shown) {
    if (session->rules->has_chance || session->rules->secrets)
        return no_win("not-tried", 0);
    int64_t budget = budget_of(playtest->settings.nodes);
    Hunt hunt = {.playtest = playtest, .session = session, .nodes_left = budget};
    hunt.failed = !session_restart(session, NULL);
    if (!find_win(&hunt))
        return hunt.failed ? NULL : no_win("none", hunt.turns);
    hunt.nodes_left = 4 * budget;
    *shown = show_win(&hunt);
    if (!*shown || !session_restart(session, NULL))
        return NULL;
    return json_pack("{s:s, s:s, s:i, s:O}", "answer", "win", "side", side_word(hunt.winner),
                     "turns", hunt.defence_lasts, "moves", json_object_get(*shown, "moves"));
}
