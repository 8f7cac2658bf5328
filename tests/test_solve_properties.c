// The prover against a plain minimax, which has no table, no ordering and no short cuts.
#include "base/random.h"
#include "search/solve.h"
#include "support.h"

enum { MINIMAX_NODES = 3000, LONGEST_GAME = 200, DEEPEST = 6, WIDE_POSITION = 1000 };

typedef struct Trial {
    Diagnostics diagnostics;
    Session session;
    Side winner;
    uint64_t seed;
    long nodes_left;
    int compared, wins;
} Trial;

static bool minimax(Trial *trial, int turns);

static bool minimax_after(Trial *trial, const Move *move, int turns) {
    Match *match = trial->session.match;
    bool attacked = match_position(match)->turn == trial->winner;
    match_play(match, move);
    bool wins = minimax(trial, turns - (attacked && match_position(match)->turn != trial->winner));
    match_undo(match);
    return wins;
}

static bool minimax(Trial *trial, int turns) {
    Match *match = trial->session.match;
    Outcome outcome = match_outcome(match);
    bool attacks = match_position(match)->turn == trial->winner;
    if (outcome.end)
        return outcome.winner == trial->winner;
    if (--trial->nodes_left < 0 || (attacks && turns == 0))
        return false;
    int count = 0;
    match_moves(match, &count);
    for (int i = 0; i < count && trial->nodes_left >= 0; i++)
        if (minimax_after(trial, &match_moves(match, &count)[i], turns) == attacks)
            return attacks;
    return !attacks && count > 0;
}

static bool begins_a_key(const Solution *solution, const Move *move, int turns) {
    for (int i = 0; i < solution->keys.count; i++) {
        const SolvedTurn *key = &solution->keys.items[i].turn;
        if (key->wins_in <= turns && move_compare(&key->moves[0], move) == 0)
            return true;
    }
    return false;
}

static void check_line(Trial *trial, const SolvedKey *key) {
    Match *match = trial->session.match;
    int turns = 0;
    bool attacked = false;
    for (int i = 0; i < key->line.count; i++) {
        bool attacks = match_position(match)->turn == trial->winner;
        turns += attacks && !attacked;
        attacked = attacks;
        match_play(match, &key->line.items[i]);
    }
    cr_assert(turns == key->turn.wins_in && match_outcome(match).winner == trial->winner);
    for (int i = 0; i < key->line.count; i++)
        match_undo(match);
    int longest = 0;
    for (int i = 0; i < key->turn.answers.count; i++)
        if (key->turn.answers.items[i].wins_in > longest)
            longest = key->turn.answers.items[i].wins_in;
    cr_assert(longest == key->turn.wins_in - 1);
}

// Returns false if the position is too big to compare at that depth.
static bool compare(Trial *trial, int turns) {
    Match *match = trial->session.match;
    int count = 0;
    match_moves(match, &count);
    // Ordering looks at every move, so a node costs more where there are many.
    uint64_t nodes = (uint64_t)(count > WIDE_POSITION ? 8 * count : 2 * MINIMAX_NODES);
    Solution solution;
    Problem problem = {.turns = turns, .detail = SOLVE_PLAY, .nodes = nodes};
    cr_assert(solve(match, &problem, &solution, &trial->diagnostics));
    trial->winner = solution.side;
    trial->nodes_left = solution.searched == turns ? MINIMAX_NODES : -1;
    for (int i = 0; i < count && trial->nodes_left >= 0; i++) {
        Move move = match_moves(match, &count)[i];
        bool wins = minimax_after(trial, &move, turns);
        if (trial->nodes_left < 0)
            break;
        if (wins != begins_a_key(&solution, &move, turns)) {
            Text fen = {0};
            session_fen(&trial->session, &fen);
            cr_assert_fail("%s, %s: move %d in %d", trial->session.rules->name, text_string(&fen),
                           i, turns);
        }
        trial->compared++;
        trial->wins += wins;
    }
    for (int i = 0; i < solution.keys.count; i++)
        if (solution.keys.items[i].explained)
            check_line(trial, &solution.keys.items[i]);
    solution_free(&solution);
    return trial->nodes_left >= 0;
}

static void compare_late_in_a_game(Trial *trial) {
    Match *match = trial->session.match;
    cr_assert(session_restart(&trial->session, NULL));
    while (match_plies(match) < LONGEST_GAME && !match_outcome(match).end) {
        int count = 0;
        const Move *moves = match_moves(match, &count);
        if (count == 0)
            break;
        match_play(match, &moves[random_below(&trial->seed, count)]);
    }
    for (int back = random_below(&trial->seed, 4); back >= 0; back--)
        match_undo(match);
    for (int turns = 1; turns <= DEEPEST && compare(trial, turns);)
        turns++;
}

static void compare_in_games(Trial *trial, long games) {
    trial->seed = (uint64_t)support_setting("ROOKERY_TEST_SEED", 1);
    for (long i = games * support_setting("ROOKERY_TEST_ROUNDS", 1); i > 0; i--)
        compare_late_in_a_game(trial);
}

static void close_trial(Trial *trial) {
    session_close(&trial->session);
    diagnostics_free(&trial->diagnostics);
}

ParameterizedTestParameters(solve_properties, agrees_with_minimax) {
    return support_games();
}

ParameterizedTest(SupportFile *file, solve_properties, agrees_with_minimax) {
    Trial trial = {0};
    support_open(&trial.session, file->path, PATH_COMPILED, &trial.diagnostics);
    if (!trial.session.rules->has_chance) {
        compare_in_games(&trial, 2);
        cr_expect(trial.compared > 0, "%s", file->path);
    }
    close_trial(&trial);
}

// So few moves that lines cross and repeat all the time.
static void compare_in_a_cramped_game(const char *when, const char *winner) {
    Trial trial = {0};
    Text text = {0};
    text_printf(&text,
                "format: 1\nname: Cramped\n"
                "pieces:\n  stepper:\n    letter: S\n    moves: W\n"
                "setup: 2s/3/SS1 w - - 0 1\nends:\n"
                "  again:\n    when: %s\n    winner: %s\n    advisory: true\n"
                "  taken:\n    when: no their men\n    winner: us\n",
                when, winner);
    Game *game = game_load_text("cramped.yaml", text_string(&text), &trial.diagnostics);
    cr_assert(session_open(&trial.session, game, PATH_COMPILED, &trial.diagnostics), "%s",
              support_render(&trial.diagnostics));
    compare_in_games(&trial, 40);
    cr_expect(trial.wins > 0 && trial.wins < trial.compared);
    text_free(&text);
    close_trial(&trial);
}

Test(solve_properties, agrees_where_repetition_draws) {
    compare_in_a_cramped_game("repeats >= 2", "nobody");
}

Test(solve_properties, agrees_where_repetition_loses) {
    compare_in_a_cramped_game("repeats >= 2", "them");
    compare_in_a_cramped_game("repeats >= 3", "black");
}
