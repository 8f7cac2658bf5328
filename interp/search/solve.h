// Proves or refutes a forced win for the side to move, by any of the game's ends.
//
// A win in N comes before the winner's turn N + 1 begins, so the loser's last answer may be what
// ends the game. Advisory ends count like the others. Secrets and clocks play no part.
#pragma once

#include "core/match.h"

enum {
    MAX_SOLVE_TURNS = 100,
    MAX_SOLVE_PLIES = 512, // in one line; only a turn that can go on and on gets there
};

// Each includes those before it.
typedef enum SolveDetail {
    SOLVE_LENGTH, // only the length of the shortest win
    SOLVE_KEYS,   // every first turn that wins in time
    SOLVE_PLAY,   // each key's defences, their answers, and a longest line
} SolveDetail;

typedef struct Solution Solution;

// The same problem always gives the same solution, unless `stop` cuts it short.
typedef struct Problem {
    int turns; // from 1 to MAX_SOLVE_TURNS
    SolveDetail detail;
    uint64_t nodes;     // the budget; 0 for none
    size_t table_bytes; // 0 for a size that suits the problem
    // Or NULL. It is asked every thousand nodes or so, and shown what is known by then.
    bool (*stop)(void *context, const Solution *so_far);
    void *context;
} Problem;

typedef struct SolvedTurn SolvedTurn;
typedef LIST(SolvedTurn) SolvedTurns;

// All the moves that a side makes before the turn passes or the game ends.
struct SolvedTurn {
    Move *moves;
    int count;
    int wins_in;         // the winner's turns from here, counting this one if it is his
    SolvedTurns answers; // a key's defences; a defence's winning answers, shortest first
};

typedef struct SolvedKey {
    SolvedTurn turn;
    bool explained;  // whether the turn's answers and the fields below are filled in
    LIST(Move) line; // from the key to the end, with the best play by both sides
    Outcome outcome; // of that line
} SolvedKey;

typedef enum SolveAnswer { SOLVE_UNKNOWN, SOLVE_NO_WIN, SOLVE_WIN } SolveAnswer;

// Why the work was left unfinished.
typedef enum SolveHalt {
    HALT_NONE,
    HALT_BUDGET,
    HALT_STOPPED,
    HALT_LONG_LINE,
    HALT_ERROR,
} SolveHalt;

struct Solution {
    SolveAnswer answer;
    SolveHalt halt;
    Side side;            // whose win is sought
    Outcome over;         // if the game has already ended; then there is no win to force
    int shortest;         // of SOLVE_WIN
    int searched;         // no win this short has been missed
    LIST(SolvedKey) keys; // shortest first
    uint64_t nodes;
    Arena arena;
};

// Solves the match's present position, whose earlier positions count, and leaves the match there.
// Returns false after reporting an error: a game with chance, a fault of the rules, or no memory.
// Either way, release the solution.
bool solve(Match *match, const Problem *problem, Solution *solution, Diagnostics *diagnostics);
void solution_free(Solution *solution);
