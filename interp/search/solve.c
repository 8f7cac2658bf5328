// From the prover's yes or no to keys, defences and lines.
#include "search/solve_parts.h"

#include <string.h>

typedef struct Solver {
    Match *match;
    const Problem *problem;
    Solution *solution;
    Prover *prover;
} Solver;

// A visit to each whole turn of the side to move.
typedef struct Tour {
    void (*visit)(Solver *solver, const struct Tour *tour);
    int turns; // that the winner has, counting the one visited if it is his
    SolvedTurns *found;
    int first_ply;
} Tour;

static Side to_move(const Solver *solver) {
    return (Side)match_position(solver->match)->turn;
}

static bool halted(const Solver *solver) {
    return solver->solution->halt != HALT_NONE;
}

static void go_on(Solver *solver, const Tour *tour) {
    Side side = to_move(solver);
    for (int i = 0, count = 0;; i++) {
        const Move *moves = match_moves(solver->match, &count);
        if (i >= count || !prover_play(solver->prover, &moves[i]))
            return;
        if (to_move(solver) == side && !match_outcome(solver->match).end)
            go_on(solver, tour);
        else
            tour->visit(solver, tour);
        match_undo(solver->match);
    }
}

static void visit_turns(Solver *solver, Tour tour) {
    tour.first_ply = match_plies(solver->match);
    if (!match_outcome(solver->match).end)
        go_on(solver, &tour);
}

static SolvedTurn turn_played(Solver *solver, const Tour *tour, int wins_in) {
    SolvedTurn turn = {.count = match_plies(solver->match) - tour->first_ply, .wins_in = wins_in};
    turn.moves = ARENA_ARRAY(&solver->solution->arena, Move, turn.count);
    memcpy(turn.moves, match_move_at(solver->match, tour->first_ply),
           (size_t)turn.count * sizeof(Move));
    return turn;
}

static bool was_just_played(const Solver *solver, const Tour *tour, const SolvedTurn *turn) {
    if (turn->count != match_plies(solver->match) - tour->first_ply)
        return false;
    for (int i = 0; i < turn->count; i++)
        if (move_compare(&turn->moves[i], match_move_at(solver->match, tour->first_ply + i)) != 0)
            return false;
    return true;
}

static void visit_key(Solver *solver, const Tour *tour) {
    Solution *solution = solver->solution;
    for (int i = 0; i < solution->keys.count; i++)
        if (was_just_played(solver, tour, &solution->keys.items[i].turn))
            return;
    if (!prover_wins(solver->prover, tour->turns - 1))
        return;
    SolvedKey key = {.turn = turn_played(solver, tour, tour->turns)};
    LIST_PUSH(&solution->arena, solution->keys, key);
}

static void find_keys(Solver *solver) {
    Solution *solution = solver->solution;
    for (int turns = 1; turns <= solver->problem->turns; turns++) {
        if (!solution->shortest && prover_wins(solver->prover, turns)) {
            solution->answer = SOLVE_WIN;
            solution->shortest = turns;
            if (solver->problem->detail == SOLVE_LENGTH)
                return;
        }
        if (solution->shortest)
            visit_turns(solver, (Tour){.visit = visit_key, .turns = turns});
        if (halted(solver))
            return;
        solution->searched = turns;
    }
    if (!solution->shortest)
        solution->answer = SOLVE_NO_WIN;
}

// The fewest turns that win, or `limit` if no fewer do.
static int turns_needed(Solver *solver, int limit) {
    int turns = 0;
    while (turns < limit && !halted(solver) && !prover_wins(solver->prover, turns))
        turns++;
    return turns;
}

static void visit_answer(Solver *solver, const Tour *tour) {
    int wins_in = 1 + turns_needed(solver, tour->turns);
    if (wins_in > tour->turns)
        return;
    SolvedTurn answer = turn_played(solver, tour, wins_in);
    SolvedTurns *found = tour->found;
    LIST_PUSH(&solver->solution->arena, *found, answer);
    int at = found->count - 1;
    for (; at > 0 && found->items[at - 1].wins_in > wins_in; at--)
        found->items[at] = found->items[at - 1];
    found->items[at] = answer;
}

static void visit_defence(Solver *solver, const Tour *tour) {
    SolvedTurn defence = turn_played(solver, tour, 0);
    visit_turns(solver,
                (Tour){.visit = visit_answer, .turns = tour->turns, .found = &defence.answers});
    if (defence.answers.count > 0)
        defence.wins_in = defence.answers.items[0].wins_in;
    LIST_PUSH(&solver->solution->arena, *tour->found, defence);
}

// Plays a move after which the win, which takes just `left` turns, is no nearer and no further.
static bool play_best_move(Solver *solver, int *left) {
    Side winner = solver->solution->side;
    bool attacks = to_move(solver) == winner;
    for (int i = 0, count = 0;; i++) {
        const Move *moves = match_moves(solver->match, &count);
        if (i >= count || !prover_play(solver->prover, &moves[i]))
            return false;
        int then = *left - (attacks && to_move(solver) != winner);
        if (attacks ? prover_wins(solver->prover, then)
                    : then == 0 || !prover_wins(solver->prover, then - 1)) {
            *left = then;
            return true;
        }
        match_undo(solver->match);
    }
}

static void explain(Solver *solver, SolvedKey *key) {
    Match *match = solver->match;
    int first_ply = match_plies(match);
    int left = key->turn.wins_in - 1;
    for (int i = 0; i < key->turn.count; i++)
        prover_play(solver->prover, &key->turn.moves[i]);
    SolvedTurns defences = {0};
    visit_turns(solver, (Tour){.visit = visit_defence, .turns = left, .found = &defences});
    for (bool more = true; more;)
        more = !match_outcome(match).end && play_best_move(solver, &left);
    if (!halted(solver)) {
        for (int ply = first_ply; ply < match_plies(match); ply++)
            LIST_PUSH(&solver->solution->arena, key->line, *match_move_at(match, ply));
        key->turn.answers = defences;
        key->outcome = match_outcome(match);
        key->explained = true;
    }
    while (match_plies(match) > first_ply)
        match_undo(match);
}

static void work(Solver *solver) {
    Solution *solution = solver->solution;
    solution->over = match_outcome(solver->match);
    if (solution->over.end) {
        solution->answer = SOLVE_NO_WIN;
        solution->searched = solver->problem->turns;
        return;
    }
    find_keys(solver);
    for (int i = 0; solver->problem->detail == SOLVE_PLAY && i < solution->keys.count; i++)
        if (!halted(solver))
            explain(solver, &solution->keys.items[i]);
}

static void work_within_memory(Solver *solver) {
    jmp_buf escape;
    solver->solution->arena.escape = &escape;
    if (setjmp(escape) == 0)
        work(solver);
    else
        solver->solution->halt = HALT_ERROR;
    solver->solution->arena.escape = NULL;
}

bool solve(Match *match, const Problem *problem, Solution *solution, Diagnostics *diagnostics) {
    Runner *runner = match_runner(match);
    *solution = (Solution){.side = (Side)match_position(match)->turn, .over.winner = NOBODY};
    if (runner_rules(runner)->has_chance) {
        report_error(diagnostics, "has-chance", (Span){0},
                     "%s cannot be solved, because it has chance: a win that is forced for one "
                     "fall of the dice may not be for another.",
                     runner_rules(runner)->name);
        return false;
    }
    Solver solver = {match, problem, solution, prover_new(match, problem, solution)};
    if (solver.prover)
        work_within_memory(&solver);
    bool had_memory = solver.prover && solution->halt != HALT_ERROR;
    prover_free(solver.prover);
    if (runner_report_fault(runner, diagnostics))
        return false;
    if (!had_memory)
        report_error(diagnostics, "out-of-memory", (Span){0},
                     "There is not enough memory to solve this position.");
    return had_memory;
}

void solution_free(Solution *solution) {
    arena_free(&solution->arena);
    *solution = (Solution){0};
}
