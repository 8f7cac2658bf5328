// What only play shows: seeded random games, a few thousand moves in all.
#include "base/random.h"
#include "notation/lexicon.h"
#include "tools/drawing.h"
#include "tools/position_note.h"
#include "tools/warnings/parts.h"

#include <string.h>
#include <time.h>

enum {
    MOST_GAMES = 200,
    MOST_GAME_PLIES = 300,
    MOST_PLIES = 3000,
    MOST_MOVES_LISTED = 300000,
    WALKED_MOVE_COST = 16, // in moves listed, where some way has no tables
    MOST_MOVES_SPELT = 12000,
    MOST_SECONDS = 2,     // of the processor: only rules that look far ahead come near it
    SPELLING_STRIDE = 16, // plies between the positions that are spelt for no special reason
    FRESH_SIGHTINGS = 6,  // a sort of move is spelt the first few times that it is met
    SORTS = 1024,
};

typedef struct Playouts {
    Review *review;
    Session *session;
    uint64_t seed;
    clock_t began;
    int plies, listed, spelt;
    int move_cost;
    bool minds_stuck, minds_san; // each is said once
    uint8_t sightings[SORTS];
} Playouts;

static void note_whereabouts(Session *session, Diagnostic *warning) {
    int plies = match_plies(session->match);
    if (plies)
        report_note(session->diagnostics, warning, (Span){0},
                    "Random play came to this after %d move%s.", plies, plies == 1 ? "" : "s");
    position_note(session, warning);
}

// One that lies in a bundled file moves to the designer's line, and keeps its place as a note.
static void bring_home(const Review *review, Diagnostic *warning) {
    const Spec *spec = review->rules->spec;
    for (int i = 0; warning->at.file && i < spec->files.count; i++) {
        const Source *source = spec->files.items[i]->source;
        Span own = review_own_line(review, (Span){.source = source});
        if (own.source == source || strcmp(source->name, warning->at.file) != 0)
            continue;
        report_note(review->diagnostics, warning, own, "It comes of this rule.");
        Excerpt *noted = &warning->notes.items[warning->notes.count - 1].at;
        Excerpt bundled = warning->at;
        warning->at = *noted;
        *noted = bundled;
        return;
    }
}

// The game loads and begins, so what goes wrong later is reported as a warning.
static void soften_errors(const Review *review, int first, int errors) {
    Session *session = review->session;
    Diagnostics *all = session->diagnostics;
    all->warnings += all->errors - errors;
    all->errors = errors;
    for (int i = first; i < all->list.count; i++) {
        all->list.items[i]->severity = SEVERITY_WARNING;
        bring_home(review, all->list.items[i]);
        note_whereabouts(session, all->list.items[i]);
        if (!all->list.items[i]->hint)
            report_hint(all, all->list.items[i],
                        "A real game would stop here with this error. Change the rule, or end the "
                        "game sooner.");
    }
}

static const Entry *namesake(const Lexicon *lexicon, const Entry *entry) {
    const char *sans = text_string(&lexicon->sans);
    for (int i = 0; i < lexicon->count; i++) {
        const Entry *other = &lexicon->entries[i];
        if (other != entry && (strcmp(sans + entry->san, sans + other->san) == 0 ||
                               strcmp(sans + entry->san, lexicon_uci(lexicon, other)) == 0))
            return other;
    }
    return NULL;
}

// Of the actions and rules that make the two moves, the one that was written last.
static const Rule *latest_maker(const Rules *rules, const Move *a, const Move *b) {
    const Rule *latest = &rules->rules.items[a->action];
    for (int i = 0; i < rules->rules.count; i++) {
        const Rule *rule = &rules->rules.items[i];
        bool opted = rule->option >= 0 && (a->options | b->options) >> rule->option & 1;
        if ((opted || i == b->action) && rule->setting->file->order >= latest->setting->file->order)
            latest = rule;
    }
    return latest;
}

static void check_sans(Playouts *playouts, const Lexicon *lexicon) {
    Review *review = playouts->review;
    for (int i = 0; i < lexicon->count && playouts->minds_san; i++) {
        const Entry *entry = &lexicon->entries[i];
        const Entry *other = entry->falls_back ? namesake(lexicon, entry) : NULL;
        if (!other)
            continue;
        const Label *label = &latest_maker(review->rules, &entry->move, &other->move)->label;
        Diagnostic *warning = report_warning(
            review->diagnostics, "shared-san", review_own_line(review, label->span),
            "Two legal moves would both be written `%s`, so players must write `%s` and `%s`.",
            text_string(&lexicon->sans) + entry->san, lexicon_san(lexicon, entry),
            lexicon_san(lexicon, other));
        note_whereabouts(playouts->session, warning);
        report_hint(review->diagnostics, warning,
                    "Give `%s` a `san` that shows what differs; `{origin:needed}` tells two men "
                    "apart.",
                    label->name);
        playouts->minds_san = false;
    }
}

// Spelling costs far more than playing, so it is kept for where it may find something.
static bool is_worth_spelling(Playouts *playouts, const Move *moves, int count) {
    bool met[SORTS] = {0};
    bool fresh = false;
    for (int i = 0; i < count; i++) {
        const Move *move = &moves[i];
        uint64_t sort = random_mix((uint64_t)move->action << 32 | (uint64_t)move->way << 24 |
                                   (uint64_t)move->options << 1 | (move->trip > 0)) %
                        SORTS;
        if (!met[sort] && playouts->sightings[sort] < FRESH_SIGHTINGS) {
            playouts->sightings[sort]++;
            fresh = true;
        }
        met[sort] = true;
    }
    bool due = playouts->plies % SPELLING_STRIDE == 0;
    return playouts->spelt < (fresh ? 2 * MOST_MOVES_SPELT : due ? MOST_MOVES_SPELT : 0);
}

static bool spell(Playouts *playouts, const Move *moves, int count) {
    Session *session = playouts->session;
    if (!is_worth_spelling(playouts, moves, count))
        return true;
    playouts->spelt += count;
    Lexicon lexicon;
    bool sound =
        lexicon_of_legal(&lexicon, session->runner, match_position(session->match), moves, count);
    if (sound)
        check_sans(playouts, &lexicon);
    else
        lexicon_report(&lexicon, session->diagnostics);
    lexicon_free(&lexicon);
    return sound;
}

static void warn_stuck(Playouts *playouts) {
    Review *review = playouts->review;
    const Setting *ends = setting_get(review->rules->spec->root, "ends");
    Match *match = playouts->session->match;
    Span span = ends && match_plies(match) ? review_own_line(review, ends->key->span)
                                           : review_setup_line(review);
    Diagnostic *warning = report_warning(
        review->diagnostics, "gets-stuck", span,
        "The game %s stuck: %s has no legal move, and no end holds.",
        match_plies(match) ? "can get" : "starts", drawing_side_name(match_position(match)->turn));
    note_whereabouts(playouts->session, warning);
    report_hint(
        review->diagnostics, warning,
        "Add an end with `when: stuck` and a `winner`, or an action that lets a side pass.");
    playouts->minds_stuck = false;
}

static bool has_time(const Playouts *playouts) {
    return playouts->plies < MOST_PLIES && playouts->listed < MOST_MOVES_LISTED &&
           clock() - playouts->began < MOST_SECONDS * CLOCKS_PER_SEC;
}

// Returns false after an error.
static bool play_one(Playouts *playouts) {
    Session *session = playouts->session;
    Outcome outcome;
    bool sound = session_restart(session, NULL);
    while (sound && match_plies(session->match) < MOST_GAME_PLIES && has_time(playouts)) {
        if (!session_outcome(session, &outcome))
            return false;
        int count = 0;
        const Move *moves = match_moves(session->match, &count);
        if (!outcome.end && !count && playouts->minds_stuck)
            warn_stuck(playouts);
        if (outcome.end || !count)
            break;
        sound = spell(playouts, moves, count) &&
                session_play(session, &moves[random_below(&playouts->seed, count)]);
        playouts->plies++;
        playouts->listed += count * playouts->move_cost;
    }
    return sound;
}

// The end that holds after every first move, if it is always the same; else NULL.
static const End *end_after_any_move(Session *session) {
    const End *end = NULL;
    int count = 1;
    for (int i = 0; i < count; i++) {
        const Move *moves = match_moves(session->match, &count);
        if (!count || !match_play(session->match, &moves[i]))
            return NULL;
        const End *found = match_outcome(session->match).end;
        match_undo(session->match);
        if (!found || (end && found != end))
            return NULL;
        end = found;
    }
    return end;
}

static void check_start(Review *review) {
    Session *session = review->session;
    const End *at_once = match_outcome(session->match).end;
    const End *end = at_once ? at_once : end_after_any_move(session);
    if (!session_sound(session) || !end)
        return;
    bool own = end->label.span.source == review->rules->spec->game->source;
    // With an inherited set-up, the line to mend is the one that brings in the end.
    bool own_setup = review->rules->setup->span.source == review->rules->spec->game->source;
    Diagnostic *warning = report_warning(
        review->diagnostics, "over-at-start",
        own || !own_setup ? review_own_line(review, end->label.span) : review_setup_line(review),
        "The game is over %s, by `%s`.",
        at_once ? "before the first move" : "after the first move, whichever is played",
        end->label.name);
    if (!own)
        report_note(review->diagnostics, warning, end->label.span, "%s", end->label.says);
    position_note(session, warning);
    report_hint(
        review->diagnostics, warning,
        "Change `setup`, or the end's `when`. In an end, `us` is the side that moved last.");
}

static bool has_secret_end(const Rules *rules) {
    for (int i = 0; i < rules->ends.count; i++)
        if (rules->ends.items[i].secret)
            return true;
    return false;
}

static int move_cost(const Rules *rules) {
    for (int i = 0; i < rules->ways.count; i++)
        if (!gait_is_plain(rules->ways.items[i].gait))
            return WALKED_MOVE_COST;
    return 1;
}

void warn_of_play(Review *review, bool can_end) {
    Session *session = review->session;
    int errors = review->diagnostics->errors;
    Playouts playouts = {review,
                         session,
                         .began = clock(),
                         .move_cost = move_cost(review->rules),
                         .minds_san = true,
                         .minds_stuck = can_end && !has_secret_end(review->rules)};
    int first = review->diagnostics->list.count;
    if (session_restart(session, NULL))
        check_start(review);
    bool sound = review->diagnostics->errors == errors;
    for (int game = 0; sound && game < MOST_GAMES && has_time(&playouts); game++)
        sound = play_one(&playouts);
    while (first < review->diagnostics->list.count &&
           review->diagnostics->list.items[first]->severity != SEVERITY_ERROR)
        first++;
    soften_errors(review, first, errors);
}
