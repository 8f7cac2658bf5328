// A depth-first proof of a win within so many turns.
//
// The table keeps refutations, but of a proof only its move: reached by another line, the proof
// might run into a repetition. Another line can spoil a refutation in two ways. It may have leant
// on a repetition, and then it is not kept. Or a repetition may win the game; where one is within
// reach, the line is part of the key.
#include "base/random.h"
#include "search/solve_parts.h"

#include <stdlib.h>
#include <string.h>

enum {
    NODES_BETWEEN_ASKING = 1024,
    MOST_TABLE_BYTES = 64 << 20,
    MERIT_SLOTS = 1 << 13,
    MOST_MERIT = 255,
    BEST_FIRST_PICKS = 12, // after so many, the order is not worth its cost
    REPLY_SCORE = 128,     // against a move, for each reply that it leaves
    KILLER_SCORE = 8 * REPLY_SCORE,
    HINT_SCORE = 1 << 28,
};

typedef struct Entry {
    uint64_t key;
    uint32_t hint;  // one more than the index of the move that last settled it; or 0
    int32_t needed; // no win takes fewer turns
} Entry;

typedef struct Candidate {
    Move move;
    int index; // among the legal moves
    int score;
} Candidate;

// What is known of the line down to a ply. It is kept up only if a repetition can win.
typedef struct Trail {
    uint64_t hash;
    int most_repeats; // no position on it has stood more often
} Trail;

struct Prover {
    Match *match;
    Runner *runner;
    const Rules *rules;
    const Problem *problem;
    Solution *solution;
    EndTraits traits;
    int first_ply;
    bool *looks_back;     // by end
    uint64_t repetitions; // how often such an end has denied the win
    Entry *table;
    size_t table_size; // a power of two
    Position *spare;
    Candidate *candidates; // a stack, with the moves of each node on the line
    size_t used, capacity;
    Trail trails[MAX_SOLVE_PLIES + 1];
    uint32_t killers[MAX_SOLVE_PLIES + 1][2];
    uint8_t merits[2][MERIT_SLOTS];
};

static uint64_t hash_words(uint64_t hash, const void *bytes, size_t size) {
    for (size_t at = 0; at < size; at += sizeof hash) {
        uint64_t word = 0;
        memcpy(&word, (const uint8_t *)bytes + at, sizeof word);
        hash = random_mix(hash ^ word);
    }
    return hash;
}

// Tells most moves apart, which is enough to order them.
static uint32_t move_sign(const Move *move) {
    uint32_t sign = move->action + 1U;
    for (int i = 0; i < 4; i++)
        sign = sign * 263 + (uint16_t)move->choices[i];
    return sign;
}

static int depth_of(const Prover *prover) {
    return match_plies(prover->match) - prover->first_ply;
}

// At least `repeats`, as it looks only at men, pools and the turn.
static int times_stood(const Match *match, int ply) {
    const Position *position = match_position_at(match, ply);
    int times = 1;
    while (ply-- > 0) {
        const Position *earlier = match_position_at(match, ply);
        times += earlier->hash == position->hash && earlier->turn == position->turn;
    }
    return times;
}

static bool repetition_can_win(const Prover *prover) {
    return prover->traits.decisive_repeats != INT64_MAX;
}

static void extend_trail(Prover *prover, Trail *trail, int ply) {
    int times = times_stood(prover->match, ply);
    if (times > trail->most_repeats)
        trail->most_repeats = times;
    const Position *position = match_position_at(prover->match, ply);
    trail->hash = hash_words(trail->hash, position, (size_t)prover->rules->shape.bytes);
}

// Whether no repetition can win while each side has the move at most `turns` more times.
static bool past_is_harmless(const Prover *prover, int turns) {
    if (!repetition_can_win(prover))
        return true;
    return (turns == 0 || !prover->rules->keeps_turns) &&
           prover->trails[depth_of(prover)].most_repeats + turns < prover->traits.decisive_repeats;
}

static size_t table_size_for(const Problem *problem) {
    size_t bytes = problem->table_bytes;
    if (!bytes)
        bytes = problem->turns <= 3 ? MOST_TABLE_BYTES / 64 : MOST_TABLE_BYTES;
    size_t size = 1;
    while (2 * size * sizeof(Entry) <= bytes && (!problem->nodes || size < problem->nodes / 4))
        size *= 2;
    return size;
}

Prover *prover_new(Match *match, const Problem *problem, Solution *solution) {
    Prover *prover = calloc(1, sizeof *prover);
    if (!prover)
        return NULL;
    prover->match = match;
    prover->runner = match_runner(match);
    const Rules *rules = prover->rules = runner_rules(prover->runner);
    prover->problem = problem;
    prover->solution = solution;
    prover->traits = end_traits(rules);
    prover->first_ply = match_plies(match);
    prover->table_size = table_size_for(problem);
    prover->table = calloc(prover->table_size, sizeof(Entry));
    prover->spare = position_new(rules);
    prover->looks_back = calloc((size_t)rules->ends.count + 1, sizeof(bool));
    if (!prover->table || !prover->spare || !prover->looks_back) {
        prover_free(prover);
        return NULL;
    }
    for (int end = 0; end < rules->ends.count; end++)
        prover->looks_back[end] = end_looks_back(&rules->ends.items[end]);
    for (int ply = 0; repetition_can_win(prover) && ply <= prover->first_ply; ply++)
        extend_trail(prover, &prover->trails[0], ply);
    return prover;
}

void prover_free(Prover *prover) {
    if (!prover)
        return;
    while (depth_of(prover) > 0)
        match_undo(prover->match);
    free(prover->table);
    free(prover->spare);
    free(prover->looks_back);
    free(prover->candidates);
    free(prover);
}

static bool halt(Prover *prover, SolveHalt why) {
    if (!prover->solution->halt)
        prover->solution->halt = why;
    return false;
}

static bool spend_node(Prover *prover) {
    const Problem *problem = prover->problem;
    Solution *solution = prover->solution;
    if (solution->halt || runner_faulted(prover->runner))
        return halt(prover, HALT_ERROR);
    if (problem->nodes && solution->nodes == problem->nodes)
        return halt(prover, HALT_BUDGET);
    if (++solution->nodes % NODES_BETWEEN_ASKING == 0 && problem->stop &&
        problem->stop(problem->context, solution))
        return halt(prover, HALT_STOPPED);
    return true;
}

bool prover_play(Prover *prover, const Move *move) {
    int depth = depth_of(prover);
    if (depth == MAX_SOLVE_PLIES)
        return halt(prover, HALT_LONG_LINE);
    if (!spend_node(prover) || !match_play(prover->match, move))
        return halt(prover, HALT_ERROR);
    if (repetition_can_win(prover)) {
        prover->trails[depth + 1] = prover->trails[depth];
        extend_trail(prover, &prover->trails[depth + 1], match_plies(prover->match));
    }
    return true;
}

static bool make_room(Prover *prover, int count) {
    size_t wanted = prover->used + (size_t)count;
    if (wanted <= prover->capacity)
        return true;
    Candidate *grown = realloc(prover->candidates, 2 * wanted * sizeof *grown);
    if (!grown)
        return halt(prover, HALT_ERROR);
    prover->candidates = grown;
    prover->capacity = 2 * wanted;
    return true;
}

// Forcing moves win and refute most often, and have the smallest trees.
static int forcing_score(Prover *prover, const Position *position, const Move *move) {
    runner_play(prover->runner, position, move, prover->spare);
    return -REPLY_SCORE * (int)runner_perft(prover->runner, prover->spare, 1);
}

static void push_candidates(Prover *prover, const Move *moves, int count, int left, uint32_t hint) {
    const Position *position = match_position(prover->match);
    const uint32_t *killers = prover->killers[depth_of(prover)];
    for (int i = 0; i < count; i++) {
        uint32_t sign = move_sign(&moves[i]);
        int score = prover->merits[position->turn][sign % MERIT_SLOTS];
        if (sign == killers[0] || sign == killers[1])
            score += sign == killers[0] ? KILLER_SCORE : KILLER_SCORE / 2;
        if (hint == (uint32_t)i + 1)
            score += HINT_SCORE;
        else if (left > 1)
            score += forcing_score(prover, position, &moves[i]);
        prover->candidates[prover->used++] = (Candidate){moves[i], i, score};
    }
}

static void bring_best_first(Candidate *candidates, int count) {
    int best = 0;
    for (int i = 1; i < count; i++)
        if (candidates[i].score > candidates[best].score)
            best = i;
    Candidate first = candidates[0];
    candidates[0] = candidates[best];
    candidates[best] = first;
}

static void reward(Prover *prover, Side side, const Move *move) {
    uint32_t sign = move_sign(move);
    uint32_t *killers = prover->killers[depth_of(prover)];
    if (killers[0] == sign)
        return;
    killers[1] = killers[0];
    killers[0] = sign;
    uint8_t *merits = prover->merits[side];
    if (++merits[sign % MERIT_SLOTS] == MOST_MERIT)
        for (int i = 0; i < MERIT_SLOTS; i++)
            merits[i] /= 2;
}

static bool wins_after(Prover *prover, const Move *move, bool attacks, int left) {
    if (!prover_play(prover, move))
        return false;
    bool turn_spent = attacks && match_position(prover->match)->turn != prover->solution->side;
    bool wins = prover_wins(prover, left - turn_spent);
    match_undo(prover->match);
    return wins;
}

// Looks for a move that gets the side to move its way, and leaves that in `hint`.
static bool wins_by_moves(Prover *prover, int left, uint32_t *hint) {
    int count = 0;
    const Move *moves = match_moves(prover->match, &count);
    if (count == 0 || !make_room(prover, count))
        return false;
    Side turn = (Side)match_position(prover->match)->turn;
    bool attacks = turn == prover->solution->side;
    size_t first = prover->used;
    push_candidates(prover, moves, count, left, *hint);
    bool wins = !attacks;
    for (int i = 0; i < count && wins != attacks && !prover->solution->halt; i++) {
        if (i < BEST_FIRST_PICKS)
            bring_best_first(&prover->candidates[first + (size_t)i], count - i);
        Candidate candidate = prover->candidates[first + (size_t)i];
        wins = wins_after(prover, &candidate.move, attacks, left);
        if (wins == attacks) {
            *hint = (uint32_t)candidate.index + 1;
            reward(prover, turn, &candidate.move);
        }
    }
    prover->used = first;
    return wins;
}

// Whether the game has ended; if so, sets `wins`.
static bool is_settled(Prover *prover, bool *wins) {
    Outcome outcome = match_outcome(prover->match);
    if (!outcome.end)
        return false;
    *wins = outcome.winner == prover->solution->side;
    if (!*wins && prover->looks_back[outcome.end - prover->rules->ends.items])
        prover->repetitions++;
    return true;
}

// Counting moves is much quicker than listing them, and finds none after an end that binds.
static bool has_won(Prover *prover) {
    if (!prover->traits.advisory_wins && past_is_harmless(prover, 0) &&
        runner_perft(prover->runner, match_position(prover->match), 1) > 0)
        return false;
    bool wins = false;
    return is_settled(prover, &wins) && wins;
}

static bool wins_with_table(Prover *prover, int left, bool harmless) {
    uint64_t key =
        harmless ? hash_words(0, match_position(prover->match), (size_t)prover->rules->shape.bytes)
                 : prover->trails[depth_of(prover)].hash;
    Entry *slot = &prover->table[key & (prover->table_size - 1)];
    Entry entry = slot->key == key ? *slot : (Entry){.key = key};
    if (left < entry.needed)
        return false;
    bool wins = false;
    if (is_settled(prover, &wins))
        return wins;
    uint64_t repetitions = prover->repetitions;
    wins = wins_by_moves(prover, left, &entry.hint);
    if (!wins && repetitions == prover->repetitions)
        entry.needed = left + 1;
    *slot = entry;
    return wins;
}

bool prover_wins(Prover *prover, int left) {
    bool attacks = match_position(prover->match)->turn == prover->solution->side;
    bool harmless = past_is_harmless(prover, left + !attacks);
    bool wins = false;
    if (left > 0)
        wins = wins_with_table(prover, left, harmless);
    else if (attacks || (harmless && !prover->traits.mover_may_lose))
        wins = has_won(prover);
    else if (!is_settled(prover, &wins))
        wins = wins_by_moves(prover, 0, &(uint32_t){0});
    if (runner_faulted(prover->runner))
        halt(prover, HALT_ERROR);
    return wins && !prover->solution->halt;
}
