// Searches ever deeper, until the effort is spent.
#include "base/clock.h"
#include "base/random.h"
#include "compile/plan.h"
#include "notation/fen.h"
#include "search/searcher.h"

#include <stdlib.h>
#include <string.h>

enum { NODES_A_POLL = 32, FIRST_WINDOW = 30, USUAL_MOVES_TO_GO = 28, SPARE_MILLISECONDS = 30 };
// The first depth may pass a limit on nodes by this many, as its captures can run to millions.
enum { FIRST_DEPTH_GRACE = 20000 };

// A low level looks less far, and misjudges each move by up to its `error`.
static const struct {
    int depth, error;
} LEVELS[MAX_LEVEL + 1] = {{MAX_SEARCH_DEPTH, 0},
                           {1, 700},
                           {1, 350},
                           {2, 200},
                           {2, 110},
                           {3, 70},
                           {4, 45},
                           {5, 28},
                           {7, 16},
                           {9, 8},
                           {MAX_SEARCH_DEPTH, 0}};

static bool is_out_of_time(Searcher *searcher) {
    const Effort *effort = searcher->effort;
    if (searcher->nodes % NODES_A_POLL || (!effort->milliseconds && !effort->stop))
        return false;
    int64_t time = clock_milliseconds();
    bool later = time != searcher->polled;
    searcher->polled = time;
    return (effort->milliseconds && time - searcher->began >= effort->milliseconds) ||
           (later && effort->stop && effort->stop(effort->context));
}

bool searcher_tick(Searcher *searcher) {
    uint64_t most = searcher->effort->nodes;
    uint64_t grace = searcher->may_stop ? 0 : FIRST_DEPTH_GRACE;
    searcher->nodes++;
    searcher->stopped = searcher->stopped || runner_faulted(searcher->runner) ||
                        (most && searcher->nodes >= most + grace) || is_out_of_time(searcher);
    return searcher->stopped;
}

static bool learn(Searcher *searcher, const Game *game) {
    jmp_buf no_memory;
    if (setjmp(no_memory) != 0)
        return false;
    searcher->lore.arena.escape = &no_memory;
    lore_learn(&searcher->lore, searcher->match, searcher->moves);
    judge_prepare(&searcher->judge, &searcher->lore, game);
    searcher->lore.arena.escape = NULL;
    const Rules *rules = game->rules;
    searcher->compels = rule_set_next(rules, rules->sets.items[0], RULE_PREFER, 0) >= 0;
    searcher->trusting = searcher->lore.has_captures && !searcher->lore.gives_away;
    return true;
}

static bool allocate(Searcher *searcher, const Game *game, size_t table_bytes) {
    const Rules *rules = searcher->rules = game->rules;
    searcher->sort_count = (size_t)game->plan->variants.count + 1;
    searcher->habit_count =
        searcher->sort_count * (size_t)(rules->board.files * rules->board.ranks + 1);
    searcher->runner = runner_new(game, PATH_COMPILED);
    searcher->spare = position_new(rules);
    searcher->moves = malloc(sizeof(Move) * MOVE_ROOM);
    searcher->candidates = malloc(sizeof(Candidate) * MOVE_ROOM);
    searcher->habits = calloc(searcher->habit_count, sizeof(Habit));
    searcher->plain_captures = calloc(searcher->sort_count, 1);
    if (!memory_open(&searcher->memory, rules, table_bytes) || !searcher->runner ||
        !searcher->spare || !searcher->moves || !searcher->candidates || !searcher->habits ||
        !searcher->plain_captures)
        return false;
    // Whoever plays the game has read its set-up already, and reported any fault.
    Diagnostics aside = {0};
    if (!fen_start(searcher->runner, searcher->spare, &aside))
        position_clear(rules, searcher->spare);
    diagnostics_free(&aside);
    searcher->match = match_new(searcher->runner, searcher->spare);
    return searcher->match != NULL;
}

Searcher *searcher_new(const Game *game, size_t table_bytes) {
    Searcher *searcher = calloc(1, sizeof *searcher);
    if (searcher && allocate(searcher, game, table_bytes) && learn(searcher, game))
        return searcher;
    searcher_free(searcher);
    return NULL;
}

void searcher_free(Searcher *searcher) {
    if (!searcher)
        return;
    match_free(searcher->match);
    runner_free(searcher->runner);
    memory_close(&searcher->memory);
    arena_free(&searcher->lore.arena);
    free(searcher->spare);
    free(searcher->moves);
    free(searcher->candidates);
    free(searcher->habits);
    free(searcher->plain_captures);
    free(searcher);
}

void searcher_forget(Searcher *searcher) {
    memory_clear(&searcher->memory);
    memset(searcher->habits, 0, searcher->habit_count * sizeof(Habit));
    memset(searcher->plain_captures, 0, searcher->sort_count);
    memset(searcher->replies, 0, sizeof searcher->replies);
}

int searcher_value(const Searcher *searcher, int kind) {
    return searcher->lore.values[kind];
}

static bool is_among(const Effort *effort, const Move *move) {
    for (int i = 0; effort->among && i < effort->among_count; i++)
        if (move_compare(&effort->among[i], move) == 0)
            return true;
    return !effort->among;
}

static int compare_candidates(const void *one, const void *other) {
    const Candidate *a = one;
    const Candidate *b = other;
    return a->rank != b->rank ? (a->rank < b->rank) - (a->rank > b->rank) : a->place - b->place;
}

// A number below `bound` that depends only on the seed, the position and the move.
static int whim(const Searcher *searcher, int place, int bound) {
    uint64_t seed = random_mix(searcher->effort->seed) + match_position(searcher->match)->hash +
                    (uint64_t)(place + MAX_MOVES * (int64_t)match_plies(searcher->match));
    return random_below(&seed, bound);
}

static void order_first_moves(Searcher *searcher, Menu *menu) {
    Judgement judgement =
        judge_position(&searcher->judge, searcher->runner, match_position(searcher->match));
    searcher->plies[0].score = judgement.score;
    menu_rank(searcher, menu, &judgement, 0, NO_MOVE, false);
    int kept = 0;
    for (int i = 0; i < menu->count; i++) {
        Candidate candidate = menu->candidates[i];
        candidate.rank += whim(searcher, candidate.place, 1000);
        if (is_among(searcher->effort, &menu->moves[candidate.place]))
            menu->candidates[kept++] = candidate;
    }
    menu->count = kept;
    qsort(menu->candidates, (size_t)kept, sizeof(Candidate), compare_candidates);
}

static int level_of(const Effort *effort) {
    return effort->level > 0 && effort->level < MAX_LEVEL ? effort->level : MAX_LEVEL;
}

static int try_first_move(Searcher *searcher, const Menu *menu, int index, int alpha, int beta) {
    const Candidate *candidate = &menu->candidates[index];
    const Move *move = &menu->moves[candidate->place];
    int depth = searcher->depth - 1;
    if (index == 0 || searcher->rules->has_chance)
        return tree_try(searcher, move, 0, depth, alpha, beta);
    int reduction = depth >= 3 && index >= 4 && !candidate->loud && searcher->trusting;
    int score = tree_try(searcher, move, 0, depth - reduction, alpha, alpha + 1);
    return score > alpha ? tree_try(searcher, move, 0, depth, alpha, beta) : score;
}

static void adopt(Searcher *searcher, Menu *menu, int index, int score, Finding *finding) {
    Candidate best = menu->candidates[index];
    memmove(menu->candidates + 1, menu->candidates, sizeof best * (size_t)index);
    menu->candidates[0] = best;
    tree_keep_line(searcher, 0, &menu->moves[best.place]);
    finding->length = searcher->plies[0].line_length;
    memcpy(finding->line, searcher->plies[0].line, sizeof(Move) * (size_t)finding->length);
    finding->score = score;
    finding->wins_in = abs(score) < LEAST_WIN ? 0 : score / abs(score) * (WIN - abs(score));
}

// Returns the best score, with the level's error in it. Each better move goes to the front.
static int search_round(Searcher *searcher, Menu *menu, int alpha, int beta, Finding *finding) {
    int most_error = LEVELS[level_of(searcher->effort)].error;
    for (int i = 0; i < menu->count && alpha < beta; i++) {
        int error = whim(searcher, menu->candidates[i].place, most_error + 1);
        error = abs(alpha) >= LEAST_WIN && alpha != -BEYOND ? 0 : error;
        int score = try_first_move(searcher, menu, i, alpha - error, beta);
        if (searcher->stopped)
            break;
        int seen = abs(score) >= LEAST_WIN ? score : score + error;
        if (seen > alpha) {
            alpha = seen;
            adopt(searcher, menu, i, score, finding);
        }
    }
    return alpha;
}

// It first hopes that the score is near the last, as a narrow window is quicker.
static void search_to_depth(Searcher *searcher, Menu *menu, Finding *finding) {
    bool steady = searcher->depth > 4 && !finding->wins_in && !searcher->rules->has_chance &&
                  level_of(searcher->effort) == MAX_LEVEL;
    for (int window = steady ? FIRST_WINDOW : BEYOND; !searcher->stopped; window *= 4) {
        bool whole = window > VITAL_VALUE || finding->wins_in;
        int alpha = whole ? -BEYOND : finding->score - window;
        int beta = whole ? BEYOND : finding->score + window;
        int score = search_round(searcher, menu, alpha, beta, finding);
        if (whole || (score > alpha && score < beta))
            return;
    }
}

static void deepen(Searcher *searcher, Menu *menu, Finding *finding) {
    const Effort *effort = searcher->effort;
    int deepest = LEVELS[level_of(effort)].depth;
    deepest = effort->depth > 0 && effort->depth < deepest ? effort->depth : deepest;
    finding->line[finding->length++] = menu->moves[menu->candidates[0].place];
    for (searcher->depth = 1; searcher->depth <= deepest; searcher->depth++) {
        searcher->may_stop = searcher->depth > 1;
        search_to_depth(searcher, menu, finding);
        finding->nodes = searcher->nodes;
        finding->milliseconds = clock_milliseconds() - searcher->began;
        if (searcher->stopped)
            return;
        finding->depth = searcher->depth;
        if (effort->progress)
            effort->progress(effort->context, finding);
        bool hurried = effort->milliseconds || effort->nodes;
        bool proved = finding->wins_in && searcher->depth >= 2 * abs(finding->wins_in) - 1;
        if (proved || (hurried && menu->count == 1 && searcher->depth >= 4))
            return;
    }
}

bool searcher_choose(Searcher *searcher, const Match *match, const Effort *effort, Finding *finding,
                     Diagnostics *diagnostics) {
    *finding = (Finding){0};
    searcher->effort = effort;
    searcher->began = searcher->polled = clock_milliseconds();
    searcher->nodes = 0;
    searcher->used = 0;
    searcher->stopped = false;
    searcher->memory.age++;
    for (int ply = 0; ply <= MAX_PLY; ply++)
        memset(searcher->plies[ply].killers, 0, sizeof searcher->plies[ply].killers);
    if (!match_follow(searcher->match, match, MAX_PLY + 2)) {
        report_error(diagnostics, "out-of-memory", (Span){0}, "There is no memory to think.");
        return false;
    }
    int legal = 0;
    match_moves(searcher->match, &legal);
    Menu menu = {0};
    if (legal > 0 && menu_open(searcher, &menu))
        order_first_moves(searcher, &menu);
    if (menu.count > 0)
        deepen(searcher, &menu, finding);
    return !runner_report_fault(searcher->runner, diagnostics);
}

int64_t search_milliseconds(int64_t left, int64_t increment, int moves_to_go) {
    int moves =
        moves_to_go > 0 && moves_to_go < USUAL_MOVES_TO_GO ? moves_to_go + 1 : USUAL_MOVES_TO_GO;
    int64_t share = left / moves + increment * 3 / 4;
    int64_t most = (left - SPARE_MILLISECONDS) / 2;
    share = share < most ? share : most;
    return share > 1 ? share : 1;
}
