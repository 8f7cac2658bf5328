#include "tools/why/parts.h"

#include <string.h>

const char *why_verdict_name(WhyVerdict verdict) {
    static const char *const names[] = {
        [WHY_LEGAL] = "legal",
        [WHY_FORBIDDEN] = "forbidden",
        [WHY_UNABLE] = "unable",
        [WHY_OUTRANKED] = "outranked",
        [WHY_NOT_OFFERED] = "not-offered",
        [WHY_BAD_CHOICE] = "bad-choice",
        [WHY_INCOMPLETE] = "incomplete",
        [WHY_AMBIGUOUS] = "ambiguous",
        [WHY_MISSPELT] = "misspelt",
        [WHY_NO_MAN] = "no-man",
        [WHY_NOT_OURS] = "not-ours",
        [WHY_OWN_MAN] = "own-man",
        [WHY_NOT_PREY] = "not-prey",
        [WHY_BLOCKED] = "blocked",
        [WHY_NO_SCREEN] = "no-screen",
        [WHY_MOVE_ONLY] = "move-only",
        [WHY_CAPTURE_ONLY] = "capture-only",
        [WHY_NOT_FROM_THERE] = "not-from-there",
        [WHY_CONFINED] = "confined",
        [WHY_OUT_OF_REACH] = "out-of-reach",
        [WHY_GAME_OVER] = "game-over",
        [WHY_ENDED] = "ended",
        [WHY_GOES_ON] = "goes-on",
    };
    return names[verdict];
}

const char *why_role_name(WhyRole role) {
    static const char *const names[] = {
        [ROLE_REFUSES] = "refuses",
        [ROLE_PIECE] = "piece",
        [ROLE_UNUSED_EXCEPTION] = "unused-exception",
        [ROLE_EXCUSES] = "excuses",
        [ROLE_APPLIES] = "applies",
        [ROLE_ENDS] = "ends",
        [ROLE_REFUSES_TRIES] = "refuses-tries",
    };
    return names[role];
}

static Position *copy_of_present(const Session *session, Arena *arena) {
    Position *copy = arena_alloc(arena, (size_t)session->rules->shape.bytes);
    position_copy(session->rules, copy, match_position(session->match));
    return copy;
}

// The inquest has its own copy of the position, as trying a move may shift the match's.
static Inquest begin(Session *session, Why *why) {
    *why = (Why){0};
    why->position = copy_of_present(session, &why->arena);
    bool sound = session_outcome(session, &why->outcome);
    return (Inquest){.session = session,
                     .rules = session->rules,
                     .runner = session->runner,
                     .position = copy_of_present(session, &why->arena),
                     .turn = (Side)why->position->turn,
                     .why = why,
                     .arena = &why->arena,
                     .failed = !sound};
}

static bool is_candidate(const void *context, const Move *move) {
    const Reading *reading = context;
    for (int i = 0; i < reading->candidate_count && i < MAX_CANDIDATES; i++)
        if (move_compare(&reading->candidates[i], move) == 0)
            return true;
    return false;
}

// The rule of the first choice in which the candidates differ, or NULL.
static const Rule *open_chooser(Inquest *inquest, const Reading *reading, const char **name) {
    const Rules *rules = inquest->rules;
    const Move *first = &reading->candidates[0];
    Bitset applied = why_review(inquest, first).trace.applied;
    BITSET_EACH (rule, applied) {
        const RuleBody *body = &rules->sets.items[0]->bodies[rule];
        for (int i = 0; i < body->choices.count; i++) {
            int choice = body->choices.items[i].name;
            *name = rules->choices.items[choice].name;
            for (int other = 1; other < reading->candidate_count && other < MAX_CANDIDATES; other++)
                if (reading->candidates[other].choices[choice] != first->choices[choice])
                    return &rules->rules.items[rule];
        }
    }
    return NULL;
}

static void explain_vague(Inquest *inquest, const Reading *reading) {
    Why *why = inquest->why;
    why_add_legal(inquest, is_candidate, reading);
    why->moves.count = reading->candidate_count;
    for (int i = 0; i < reading->candidate_count && i < MAX_CANDIDATES; i++)
        why->marked = bitset_union(why->marked, bitset_of(move_origin(&reading->candidates[i])));
    const char *name = NULL;
    const Rule *chooser = open_chooser(inquest, reading, &name);
    if (reading->verdict == VERDICT_AMBIGUOUS)
        why_conclude(inquest, WHY_AMBIGUOUS, "It fits %d legal moves.", reading->candidate_count);
    else if (chooser)
        why_conclude(inquest, WHY_INCOMPLETE, "It leaves out the choice of `%s`, which `%s` needs.",
                     name, chooser->label.name);
    else
        why_conclude(inquest, WHY_INCOMPLETE, "It is only the start of a move.");
    if (chooser)
        why_cite_rule(inquest, ROLE_APPLIES, chooser);
    why_detail(inquest, "It could stand for %s.", why_list_moves(inquest, &why->moves, " or "));
}

// A text may fit several refused moves. One whose choices are all on offer says most.
static void explain_refused(Inquest *inquest, const Reading *reading) {
    const Move *move = &reading->move;
    for (int i = 0; i < reading->candidate_count && i < MAX_CANDIDATES; i++)
        if (why_review(inquest, move).unmet && !why_review(inquest, &reading->candidates[i]).unmet)
            move = &reading->candidates[i];
    why_refused(inquest, move);
}

static bool explain_too_late(Inquest *inquest, const char *typed) {
    Intent intent;
    Review review;
    why_read_intent(inquest, typed, &intent);
    if (intent.target == NO_SQUARE && !why_read_near_miss(inquest, typed, &review))
        return false;
    Outcome outcome = inquest->why->outcome;
    why_conclude(inquest, WHY_GAME_OVER, "The game is over: %s.", why_result(inquest, outcome));
    why_cite_end(inquest, outcome.end, inquest->position);
    return true;
}

// A whole move may also be the start of another's spelling, and is then explained as itself: one
// that ends where the other sets out, or a shorter form of an action.
static bool explain_as_whole(Inquest *inquest, const Reading *reading, const char *typed) {
    if (reading->move.action == ORDINARY) {
        Intent intent;
        why_read_intent(inquest, typed, &intent);
        return intent.target != NO_SQUARE && intent.target != move_target(&reading->move) &&
               intent.target == move_origin(&reading->move) && intent.is_whole &&
               why_unknown(inquest, typed);
    }
    Review miss;
    if (why_read_near_miss(inquest, typed, &miss) &&
        (miss.unmet || reading->verdict == VERDICT_REFUSED))
        why_refused(inquest, &miss.move);
    return inquest->why->sentence != NULL;
}

static bool explain(Inquest *inquest, const Reading *reading, const char *typed) {
    if ((reading->verdict == VERDICT_INCOMPLETE || reading->verdict == VERDICT_REFUSED) &&
        explain_as_whole(inquest, reading, typed))
        return true;
    switch (reading->verdict) {
    case VERDICT_LEGAL:
        why_legal(inquest, &reading->move);
        return true;
    case VERDICT_AMBIGUOUS:
    case VERDICT_INCOMPLETE:
        explain_vague(inquest, reading);
        return true;
    case VERDICT_REFUSED:
        explain_refused(inquest, reading);
        return true;
    case VERDICT_GAME_OVER:
        return explain_too_late(inquest, typed);
    case VERDICT_UNKNOWN:
        return why_unknown(inquest, typed);
    default:
        return false;
    }
}

bool why_move(Session *session, const char *typed, Why *why) {
    Inquest inquest = begin(session, why);
    if (inquest.failed)
        return false;
    why->move = arena_strdup(&why->arena, typed);
    Reading reading = spell_read(session->match, typed);
    if (explain(&inquest, &reading, typed))
        return session_sound(session) && !inquest.failed;
    if (reading.verdict == VERDICT_GAME_OVER)
        reading.verdict = VERDICT_UNKNOWN;
    Source source = {.name = "move", .text = typed, .length = (int)strlen(typed)};
    spell_report(session->match, &reading, typed, (Span){&source, 0, source.length},
                 session->diagnostics);
    return false;
}

bool why_position(Session *session, Why *why) {
    Inquest inquest = begin(session, why);
    if (!inquest.failed)
        why_standing(&inquest);
    return session_sound(session) && !inquest.failed;
}

void why_free(Why *why) {
    arena_free(&why->arena);
    *why = (Why){0};
}
