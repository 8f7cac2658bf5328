// Alpha-beta. A score is always for the side to move, which may be the side that has just moved.
#include "base/random.h"
#include "search/searcher.h"

#include <stdlib.h>
#include <string.h>

enum {
    DEEPEST_LOUD = -12,       // the depth at which even forced captures are no longer followed
    DEEPEST_ANY_CAPTURE = -6, // below this, only those on the square of the last
    DEEPEST_ESCAPE = -3,      // below this, a side that is attacked may stand still
    MARGIN = 85,              // what a quiet move may gain, for each ply left
    DELTA = 160,              // what a capture may gain besides the man
    MOST_SAMPLES = 18,
};

// One position under search.
typedef struct Visit {
    int ply, depth, alpha, beta;
    bool open; // the window is more than a point, so this may be on the best line
    Judgement judgement;
    uint64_t key;
    int first; // the move to try first, or NO_MOVE
    int best, best_place;
    bool forced;    // every move is a capture
    bool improving; // it looks better than two plies ago
    Menu menu;
} Visit;

static int search(Searcher *searcher, int ply, int depth, int alpha, int beta);

static int score_of(const Searcher *searcher, Outcome outcome, int ply) {
    if (!outcome.end || outcome.winner == NOBODY)
        return 0;
    return outcome.winner == match_position(searcher->match)->turn ? WIN - ply : ply - WIN;
}

// The ends are first asked as if there were a move, which spares most positions their list.
static bool is_over(Searcher *searcher, int ply, int *score) {
    Outcome outcome = match_foresee(searcher->match, true);
    Menu menu;
    if (!outcome.end)
        return false;
    if (menu_open(searcher, &menu)) {
        outcome = menu.listed ? outcome : match_foresee(searcher->match, false);
        menu_close(searcher, &menu);
    }
    *score = score_of(searcher, outcome, ply);
    return true;
}

static int search_next(Searcher *searcher, Side mover, int ply, int depth, int alpha, int beta) {
    if (match_position(searcher->match)->turn == mover)
        return search(searcher, ply + 1, depth, alpha, beta);
    return -search(searcher, ply + 1, depth, -beta, -alpha);
}

static int try_once(Searcher *searcher, const Move *move, int ply, int depth, int alpha, int beta) {
    Side mover = (Side)match_position(searcher->match)->turn;
    match_play(searcher->match, move);
    int score = search_next(searcher, mover, ply, depth, alpha, beta);
    match_undo(searcher->match);
    return score;
}

static uint64_t sample_seed(const Searcher *searcher, int ply, int sample) {
    return random_mix(searcher->effort->seed + (uint64_t)(ply * MOST_SAMPLES + sample));
}

// What the dice made of a move: the position, and how many moves it offers.
static uint64_t fall_of_dice(Searcher *searcher, const Move *move) {
    match_play(searcher->match, move);
    uint64_t fall = memory_key(&searcher->memory, match_position(searcher->match));
    Menu menu;
    if (menu_open(searcher, &menu)) {
        fall += (uint64_t)menu.listed;
        menu_close(searcher, &menu);
    }
    match_undo(searcher->match);
    return fall;
}

// The mean over rolls made with seeds of its own. Those that come to the same are searched once.
static int try_with_dice(Searcher *searcher, const Move *move, int ply, int depth) {
    uint64_t seed = match_position(searcher->match)->seed;
    uint64_t falls[MOST_SAMPLES];
    int scores[MOST_SAMPLES];
    int sum = 0;
    bool certain = true;
    for (int sample = 0; sample < MOST_SAMPLES; sample++) {
        match_reseed(searcher->match, sample_seed(searcher, ply, sample));
        falls[sample] = fall_of_dice(searcher, move);
        int same = 0;
        while (falls[same] != falls[sample])
            same++;
        int score = scores[sample] =
            same < sample ? scores[same] : try_once(searcher, move, ply, depth, -BEYOND, BEYOND);
        certain &= score == scores[0];
        sum += abs(score) < LEAST_WIN ? score
                                      : score / abs(score) * (VITAL_VALUE + abs(score) - LEAST_WIN);
    }
    match_reseed(searcher->match, seed);
    searcher->plies[ply + 1].line_length = 0;
    // Only the move's own win is sure: any later one may hang on a roll that was not sampled.
    return certain && abs(scores[0]) == WIN - ply - 1 ? scores[0] : sum / MOST_SAMPLES;
}

int tree_try(Searcher *searcher, const Move *move, int ply, int depth, int alpha, int beta) {
    searcher->plies[ply].habit = menu_habit(searcher, move);
    searcher->plies[ply].target = move_target(move);
    // Past the depth one roll must do: that which follows from the last sample.
    if (searcher->rules->has_chance && depth >= 0)
        return try_with_dice(searcher, move, ply, depth);
    return try_once(searcher, move, ply, depth, alpha, beta);
}

void tree_keep_line(Searcher *searcher, int ply, const Move *move) {
    Ply *here = &searcher->plies[ply];
    const Ply *next = here + 1;
    int length = next->line_length < MAX_SEARCH_DEPTH ? next->line_length : MAX_SEARCH_DEPTH - 1;
    here->line[0] = *move;
    memcpy(here->line + 1, next->line, sizeof(Move) * (size_t)length);
    here->line_length = length + 1;
}

// Returns whether it refutes the line.
static bool note_score(Searcher *searcher, Visit *visit, const Candidate *candidate, int score) {
    if (score <= visit->best || searcher->stopped)
        return searcher->stopped;
    visit->best = score;
    if (score <= visit->alpha)
        return false;
    visit->alpha = score;
    visit->best_place = candidate->place;
    if (visit->open)
        tree_keep_line(searcher, visit->ply, &visit->menu.moves[candidate->place]);
    return score >= visit->beta;
}

// A side need not capture, so it is worth at least what it has; returns whether that is enough.
static bool stand_still(Visit *visit) {
    visit->best = visit->judgement.score;
    visit->alpha = visit->best > visit->alpha ? visit->best : visit->alpha;
    return visit->best >= visit->beta;
}

static bool is_worth_following(const Searcher *searcher, const Visit *visit,
                               const Candidate *candidate) {
    const Move *move = &visit->menu.moves[candidate->place];
    if (visit->depth < DEEPEST_ANY_CAPTURE &&
        move_target(move) != searcher->plies[visit->ply - 1].target)
        return false;
    return !candidate->rash && visit->judgement.score + candidate->gain + DELTA > visit->alpha;
}

// Past the depth, only captures and the like are followed, until the position is quiet.
static void search_loud(Searcher *searcher, Visit *visit) {
    bool escaping = visit->judgement.pressed && visit->depth >= DEEPEST_ESCAPE;
    bool all_loud =
        menu_rank(searcher, &visit->menu, &visit->judgement, visit->ply, NO_MOVE, !escaping);
    bool forced = searcher->compels && all_loud && visit->depth > DEEPEST_LOUD;
    if (!escaping && !forced && (stand_still(visit) || visit->depth <= DEEPEST_LOUD))
        return;
    for (const Candidate *candidate; (candidate = menu_next(&visit->menu));) {
        if (escaping && !candidate->loud && visit->best > -LEAST_WIN && visit->menu.served > 2)
            return;
        if (!escaping && !forced && !is_worth_following(searcher, visit, candidate))
            continue;
        int score = tree_try(searcher, &visit->menu.moves[candidate->place], visit->ply,
                             visit->depth - 1, visit->alpha, visit->beta);
        if (note_score(searcher, visit, candidate, score))
            return;
    }
}

// Late and quiet moves near the leaves seldom matter. A side with many is given more of them.
// Every reply to the move being chosen is tried, so that a loss in one is never overlooked.
static bool is_hopeless(const Searcher *searcher, const Visit *visit, const Candidate *candidate) {
    if (!searcher->trusting || visit->ply == 1 || visit->best <= -LEAST_WIN ||
        visit->judgement.pressed || visit->forced || visit->alpha >= LEAST_WIN || visit->depth > 6)
        return false;
    if (candidate->presses)
        return false;
    if (candidate->loud)
        return candidate->rash && visit->depth <= 2;
    int late = (3 + visit->depth * visit->depth) * (1 + visit->improving + visit->menu.count / 96);
    return 2 * visit->menu.served > late + 4 ||
           visit->judgement.score + MARGIN * (visit->depth + 1) <= visit->alpha;
}

static int bit_length(int number) {
    return 32 - __builtin_clz((unsigned)number);
}

static int reduction_of(const Visit *visit, const Candidate *candidate) {
    if (visit->depth < 3 || visit->menu.served < 3 || visit->forced ||
        (candidate->loud && !candidate->rash))
        return 0;
    int reduction = (3 + bit_length(visit->depth) * bit_length(visit->menu.served - 1)) / 6;
    reduction += !visit->improving - visit->open - visit->judgement.pressed;
    reduction -= candidate->rank > 6000 ? 1 : 0;
    reduction += candidate->rank < -6000 ? 1 : 0;
    if (reduction > visit->depth - 2)
        return visit->depth - 2;
    return reduction < 0 ? 0 : reduction;
}

// After the first move, each is only asked whether it is better; and a late one, less deeply.
static int search_move(Searcher *searcher, const Visit *visit, const Candidate *candidate) {
    const Move *move = &visit->menu.moves[candidate->place];
    int alpha = visit->alpha;
    int depth = visit->depth - 1;
    if (visit->menu.served == 1 || searcher->rules->has_chance)
        return tree_try(searcher, move, visit->ply, depth, alpha, visit->beta);
    int reduction = reduction_of(visit, candidate);
    int score = tree_try(searcher, move, visit->ply, depth - reduction, alpha, alpha + 1);
    if (score > alpha && reduction > 0)
        score = tree_try(searcher, move, visit->ply, depth, alpha, alpha + 1);
    if (score > alpha && score < visit->beta)
        score = tree_try(searcher, move, visit->ply, depth, alpha, visit->beta);
    return score;
}

// A win is stored by its distance from this position.
static int shift_win(int score, int plies) {
    if (score >= LEAST_WIN)
        return score + plies;
    return score <= -LEAST_WIN ? score - plies : score;
}

static void remember(Searcher *searcher, const Visit *visit) {
    Bound bound = visit->best_place == NO_MOVE ? BOUND_UPPER : BOUND_EXACT;
    if (!searcher->stopped)
        memory_store(&searcher->memory,
                     (Memo){.key = visit->key,
                            .score = (int16_t)shift_win(visit->best, visit->ply),
                            .move = (uint16_t)visit->best_place,
                            .depth = (uint8_t)(visit->depth > 0 ? visit->depth : 0),
                            .bound = (uint8_t)(visit->best >= visit->beta ? BOUND_LOWER : bound)});
}

// With dice, a ply more costs too much.
static bool may_extend(const Searcher *searcher, int ply) {
    return ply < 2 * searcher->depth && !searcher->rules->has_chance;
}

static void search_all(Searcher *searcher, Visit *visit) {
    bool all_loud =
        menu_rank(searcher, &visit->menu, &visit->judgement, visit->ply, visit->first, false);
    visit->forced = searcher->compels && all_loud;
    if (visit->menu.count == 1 && !visit->judgement.pressed && may_extend(searcher, visit->ply))
        visit->depth++;
    for (const Candidate *candidate; (candidate = menu_next(&visit->menu));) {
        if (is_hopeless(searcher, visit, candidate)) {
            if (candidate->loud)
                continue;
            return;
        }
        if (note_score(searcher, visit, candidate, search_move(searcher, visit, candidate))) {
            menu_reward(searcher, &visit->menu, visit->ply, visit->depth);
            return;
        }
    }
}

// Returns whether what is remembered settles it.
static bool recall(Searcher *searcher, Visit *visit) {
    const Position *position = match_position(searcher->match);
    visit->key = memory_key(&searcher->memory, position) ^
                 (searcher->rules->has_chance ? position->seed : 0);
    const Memo *memo = memory_find(&searcher->memory, visit->key);
    if (!memo)
        return false;
    visit->first = memo->move;
    int score = shift_win(memo->score, -visit->ply);
    bool enough = memo->bound == BOUND_EXACT ||
                  memo->bound == (score >= visit->beta ? BOUND_LOWER : BOUND_UPPER);
    if (visit->open || memo->depth < visit->depth || !enough)
        return false;
    visit->best = score;
    return true;
}

// A side that would be well off even after passing need not be searched. That is not so where it
// may be made to capture, has the rest of its turn to play, or has only men who cannot go back.
static bool is_well_off(Searcher *searcher, Visit *visit) {
    const Judgement *judgement = &visit->judgement;
    int lead = judgement->score - visit->beta;
    if (visit->open || !searcher->trusting || judgement->pressed || lead < 0 ||
        abs(visit->beta) >= LEAST_WIN)
        return false;
    visit->best = judgement->score;
    if (visit->depth <= 6 && lead >= MARGIN * (visit->depth - visit->improving) + MARGIN / 4)
        return true;
    Ply *here = &searcher->plies[visit->ply];
    if (visit->depth >= 2 && judgement->has_officers && here[-1].habit >= 0 &&
        !searcher->rules->keeps_turns && !searcher->rules->has_chance) {
        int depth = visit->depth - 4 - visit->depth / 5 - (lead > 400 ? 2 : lead / 200);
        here->habit = here->target = -1;
        match_pass(searcher->match);
        visit->best =
            -search(searcher, visit->ply + 1, depth < 0 ? 0 : depth, -visit->beta, 1 - visit->beta);
        match_undo(searcher->match);
        visit->best = visit->best >= LEAST_WIN ? visit->beta : visit->best;
        if (visit->best >= visit->beta)
            return true;
    }
    visit->best = -BEYOND;
    return false;
}

// Whether the look of the position settles it, given that it has a move that is no capture.
static bool is_settled(Searcher *searcher, Visit *visit) {
    if (visit->depth > 0)
        return is_well_off(searcher, visit);
    if (visit->judgement.pressed || visit->judgement.score < visit->beta)
        return false;
    visit->best = visit->judgement.score;
    return true;
}

static void search_moves(Searcher *searcher, Visit *visit) {
    if (visit->menu.listed == 0) {
        visit->best = score_of(searcher, match_foresee(searcher->match, false), visit->ply);
        return;
    }
    if (visit->depth <= 0) {
        search_loud(searcher, visit);
        return;
    }
    if (searcher->compels &&
        !menu_rank(searcher, &visit->menu, &visit->judgement, visit->ply, NO_MOVE, true) &&
        is_settled(searcher, visit))
        return;
    // With no move to go by, a shallower search finds one sooner.
    visit->depth -= visit->depth >= 4 && visit->first == NO_MOVE;
    search_all(searcher, visit);
    remember(searcher, visit);
}

static int search(Searcher *searcher, int ply, int depth, int alpha, int beta) {
    Ply *here = &searcher->plies[ply];
    Visit visit = {.ply = ply,
                   .depth = depth,
                   .alpha = alpha,
                   .beta = beta,
                   .open = beta - alpha > 1,
                   .first = NO_MOVE,
                   .best = -BEYOND,
                   .best_place = NO_MOVE};
    here->line_length = 0;
    if (searcher_tick(searcher))
        return 0;
    if (is_over(searcher, ply, &visit.best) || (depth >= 0 && recall(searcher, &visit)))
        return visit.best;
    // No win from here can be as quick as one already found.
    if (alpha >= WIN - ply || beta <= ply - WIN)
        return alpha >= WIN - ply ? alpha : beta;
    visit.judgement =
        judge_position(&searcher->judge, searcher->runner, match_position(searcher->match));
    here->score = visit.judgement.score;
    visit.improving = ply >= 2 && here->score > here[-2].score;
    if (visit.judgement.pressed && depth > 0 && may_extend(searcher, ply))
        visit.depth++;
    if (ply == MAX_PLY)
        return here->score;
    if (!searcher->compels && is_settled(searcher, &visit))
        return visit.best;
    if (!menu_open(searcher, &visit.menu))
        return here->score;
    search_moves(searcher, &visit);
    menu_close(searcher, &visit.menu);
    return visit.best;
}
