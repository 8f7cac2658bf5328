// Goes over a finished game, and counts what its rules and men did.
#include "base/random.h"
#include "core/reasons.h"
#include "tools/playtest/parts.h"

// Examining a position tries every move on the reference path. One with more legal moves than this
// is examined by lot, so that the cost of a game is bounded by its length.
enum { MOVES_EXAMINED_A_PLY = 64 };

typedef struct Counter {
    Session *session;
    const Rules *rules;
    const RuleSet *set;
    Counts *counts;
    const Position *position;
    Bitset of_kind[RULE_IMPOSSIBLE + 1];
    Bitset awaited; // the designer's rules with effects that no legal move has shown yet
    Bitset fired;   // in this position
} Counter;

static Value ask(const Counter *counter, int rule, const Trace *trace) {
    const Expr *test = counter->set->bodies[rule].test;
    Question question = {.position = counter->position,
                         .us = (Side)counter->position->turn,
                         .trace = trace,
                         .label = &counter->rules->rules.items[rule].label};
    return test ? reference_ask(counter->session->runner, test, &question) : (Value){.number = 1};
}

// Its action, the rules that changed something, and those that the player chose to use.
static Bitset rules_used(const Counter *counter, const Move *move, Review *review) {
    reasons_review(counter->session->runner, counter->position, move, counter->session->spare,
                   review);
    Bitset used = bitset_union(review->effective, bitset_of(move->action));
    BITSET_EACH (rule, review->trace.applied)
        if (counter->rules->rules.items[rule].option >= 0)
            bitset_add(&used, rule);
    return used;
}

static void note_excuses(Counter *counter, const Trace *trace) {
    BITSET_EACH (forbid, counter->of_kind[RULE_FORBID]) {
        Bitset allows =
            bitset_except(counter->rules->rules.items[forbid].excused_by, counter->fired);
        BITSET_EACH (allow, allows)
            if (ask(counter, forbid, trace).number && ask(counter, allow, trace).number)
                bitset_add(&counter->fired, allow);
    }
}

// What the rules about powers are asked about: a man, and no move yet.
static Trace probe_of(const Counter *counter, int origin) {
    Trace probe = {.move = move_blank(ORDINARY),
                   .mover = word_of(position_kind(counter->rules, counter->position, origin))};
    probe.move.choices[CHOICE_ORIGIN] = (int16_t)origin;
    return probe;
}

static void note_prey(Counter *counter, const Trace *trace) {
    Side enemy = side_other((Side)counter->position->turn);
    Squares unusual = bitset_except(trace->trip.taken,
                                    position_men_of_side(counter->rules, counter->position, enemy));
    if (trace->move.action != ORDINARY || !bitset_any(unusual))
        return;
    Trace probe = probe_of(counter, move_origin(&trace->move));
    BITSET_EACH (rule, counter->of_kind[RULE_MAY_TAKE])
        if (bitset_meets(unusual, ask(counter, rule, &probe).squares))
            bitset_add(&counter->fired, rule);
}

// A `moves-as` fires if the man would move as other kinds without it.
static void note_borrowing(Counter *counter, int origin) {
    const Bitset *rules = &counter->of_kind[RULE_MOVES_AS];
    Trace probe = probe_of(counter, origin);
    uint64_t given[MAX_RULES] = {0};
    BITSET_EACH (rule, *rules)
        given[rule] = (uint64_t)ask(counter, rule, &probe).number;
    BITSET_EACH (rule, *rules) {
        uint64_t others = 0;
        BITSET_EACH (other, *rules)
            others |= other == rule ? 0 : given[other];
        if ((others | given[rule]) != (bitset_count(*rules) > 1 ? others : probe.mover))
            bitset_add(&counter->fired, rule);
    }
}

static void note_refusal(void *context, const Move *move, const Rule *refused_by) {
    (void)move;
    Counter *counter = context;
    if (refused_by && refused_by->kind != RULE_ACTION && refused_by->kind != RULE_DO)
        bitset_add(&counter->fired, (int)(refused_by - counter->rules->rules.items));
}

static void note_legal_move(Counter *counter, const Move *move) {
    counter->counts->offered[move->action] = 1;
    Bitset lenient = bitset_union(counter->of_kind[RULE_ALLOW], counter->of_kind[RULE_MAY_TAKE]);
    if (!bitset_any(counter->awaited) && bitset_within(lenient, counter->fired))
        return;
    Review review;
    Bitset used = rules_used(counter, move, &review);
    BITSET_EACH (rule, used)
        counter->counts->offered[rule] = 1;
    counter->awaited = bitset_except(counter->awaited, used);
    note_excuses(counter, &review.trace);
    note_prey(counter, &review.trace);
}

static void examine(Counter *counter, const Move *legal, int count) {
    const Position *position = counter->position;
    counter->fired = BITSET_EMPTY;
    reference_candidates(counter->session->runner, position, note_refusal, counter);
    for (int i = 0; i < count; i++)
        note_legal_move(counter, &legal[i]);
    Squares men = position_men_of_side(counter->rules, position, (Side)position->turn);
    if (bitset_any(counter->of_kind[RULE_MOVES_AS]))
        BITSET_EACH (man, men)
            note_borrowing(counter, man);
    BITSET_EACH (rule, counter->fired)
        counter->counts->fired[rule]++;
    ++*counter->counts->examined;
}

static void note_played(Counter *counter, const Move *move) {
    Counts *counts = counter->counts;
    Review review;
    Bitset used = rules_used(counter, move, &review);
    BITSET_EACH (rule, used)
        counts->fired[rule]++;
    int target = move_target(move);
    int kind = word_only(review.trace.mover);
    if (target != NO_SQUARE)
        counts->visits[target]++;
    if (kind == NO_KIND && target != NO_SQUARE) // a man that was put on the board
        kind = position_kind(counter->rules, review.trace.after, target);
    if (kind == NO_KIND)
        return;
    counts->pieces[MOVED][kind]++;
    counts->pieces[CAPTURED][kind] += bitset_any(review.trace.taken);
}

static int count_men(const Rules *rules, const Position *position, int kind, Side side) {
    int count = 0;
    Squares men = position_men_of_kinds(rules, position, word_of(kind));
    BITSET_EACH (man, men)
        count += position_owner(rules, position, man) == side;
    return count;
}

static void note_survivors(const Counter *counter) {
    const Match *match = counter->session->match;
    for (int kind = 0; kind < counter->rules->kinds.count; kind++)
        for (int side = WHITE; side <= NOBODY; side++) {
            int first = count_men(counter->rules, match_position_at(match, 0), kind, (Side)side);
            int last = count_men(counter->rules, match_position(match), kind, (Side)side);
            counter->counts->pieces[STARTED][kind] += first;
            counter->counts->pieces[SURVIVED][kind] += last < first ? last : first;
        }
}

bool game_log_count(Session *session, uint64_t seed, GameLog *log) {
    const Rules *rules = session->rules;
    Counter counter = {
        .session = session, .rules = rules, .set = rules->sets.items[0], .counts = &log->counts};
    BITSET_EACH (rule, counter.set->members) {
        RuleKind kind = rules->rules.items[rule].kind;
        bitset_add(&counter.of_kind[kind], rule);
        if (kind == RULE_DO && entry_is_expected(rules, rule))
            bitset_add(&counter.awaited, rule);
    }
    int plies = match_plies(session->match);
    for (int ply = 0; ply <= plies && !runner_faulted(session->runner); ply++) {
        counter.position = match_position_at(session->match, ply);
        int count = runner_moves(session->runner, counter.position, session->spare_moves);
        // The last position too, as a rule may do its work only by leaving no move.
        if (count == 0 || random_below(&seed, count) < MOVES_EXAMINED_A_PLY)
            examine(&counter, session->spare_moves, ply < plies ? count : 0);
        if (ply == plies)
            break;
        int phase = ply * PHASE_COUNT / plies;
        log->counts.positions[phase]++;
        log->counts.choices[phase] += count;
        log->most_choices = count > log->most_choices ? count : log->most_choices;
        note_played(&counter, match_move_at(session->match, ply));
    }
    note_survivors(&counter);
    return session_sound(session);
}
