#include "tools/examples.h"

#include "lang/near_miss.h"
#include "tools/examples/inputs.h"
#include "tools/examples/moves.h"
#include "tools/position_note.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

// One example being run.
typedef struct Trial {
    Session *session;
    Diagnostics *diagnostics;
    const Yaml *example;
    uint64_t budget;  // positions left for `perft`
    Outcome refereed; // after its `inputs`, if it has any
} Trial;

static const Yaml *examples_of(const Rules *rules) {
    return document_get(rules->spec->game->root, "examples");
}

int examples_count(const Rules *rules) {
    const Yaml *examples = examples_of(rules);
    return examples ? examples->items.count : 0;
}

// The score as an example writes it.
static const char *score_of(Outcome outcome) {
    return outcome.end ? outcome_score(outcome) : "none";
}

static void report_outcome(Trial *trial, const Yaml *value, const char *expected, Outcome outcome) {
    Diagnostics *all = trial->diagnostics;
    if (!outcome.end) {
        report_error(all, "example-failed", value->span, "%s `%s`, but the game goes on.", expected,
                     value->text);
        return;
    }
    const Label *label = &outcome.end->label;
    Diagnostic *error =
        report_error(all, "example-failed", value->span, "%s `%s`, but it has ended %s by `%s`.",
                     expected, value->text, score_of(outcome), label->name);
    report_note(all, error, label->span, "%s", label->says);
}

static bool find_outcome(Trial *trial, Outcome *outcome) {
    *outcome = trial->refereed;
    return outcome->end || session_outcome(trial->session, outcome);
}

static void check_result(Trial *trial, const Yaml *value) {
    Outcome outcome;
    if (find_outcome(trial, &outcome) && strcmp(score_of(outcome), value->text) != 0)
        report_outcome(trial, value, "The game's result should be", outcome);
}

// NULL after reporting that there is none.
static const End *find_end(Trial *trial, const Yaml *name) {
    const Rules *rules = trial->session->rules;
    for (int i = 0; i < rules->ends.count; i++)
        if (strcmp(rules->ends.items[i].label.name, name->text) == 0)
            return &rules->ends.items[i];
    Arena arena = {0};
    const char **names = ARENA_ARRAY(&arena, const char *, rules->ends.count + 1);
    for (int i = 0; i < rules->ends.count; i++)
        names[i] = rules->ends.items[i].label.name;
    Diagnostic *error = report_error(trial->diagnostics, "unknown-name", name->span,
                                     "This game has no end called `%s`.", name->text);
    report_suggestion(trial->diagnostics, error, name->text, names, rules->ends.count);
    near_miss_note(rules->spec, name->text, trial->diagnostics, error);
    arena_free(&arena);
    return NULL;
}

static void check_by(Trial *trial, const Yaml *value) {
    const End *wanted = find_end(trial, value);
    Outcome outcome;
    if (!wanted || !find_outcome(trial, &outcome) || outcome.end == wanted)
        return;
    const Yaml *result = document_get(trial->example, "result");
    bool already_said = !outcome.end && result && strcmp(result->text, "none") != 0;
    if (!already_said)
        report_outcome(trial, value, "The game should have ended by", outcome);
}

static void check_board(Trial *trial, const Yaml *value) {
    Text fen = {0};
    if (session_fen(trial->session, &fen)) {
        const char *found = text_string(&fen);
        size_t length = strcspn(found, strchr(value->text, '[') ? " " : " [");
        if (strchr(value->text, ' ') && strcspn(value->text, " ") == length &&
            strncmp(found, value->text, length) == 0)
            report_hint(trial->diagnostics,
                        report_error(trial->diagnostics, "bad-example", value->span,
                                     "`board` is only the first field of a FEN."),
                        "Leave out all that follows the first space.");
        else if (strlen(value->text) != length || strncmp(found, value->text, length) != 0)
            report_error(trial->diagnostics, "example-failed", value->span,
                         "The board is not this, but `%.*s`.", (int)length, found);
    }
    text_free(&fen);
}

static uint64_t claimed_count(const Yaml *list, int depth) {
    return strtoull(list->items.items[depth - 1]->text, NULL, 10);
}

static void report_too_deep(Trial *trial, const Yaml *list, int depth) {
    Diagnostic *error = report_error(
        trial->diagnostics, "limit", list->items.items[depth - 1]->span,
        "Depth %d is too much for an example: a file's `perft` may go through %d positions in "
        "all, and %d moves deep.",
        depth, MAX_EXAMPLE_POSITIONS, MAX_PERFT_DEPTH);
    report_hint(trial->diagnostics, error, "Stop before this count; `rookery perft` goes further.");
}

// Each depth goes through the leaves of all the depths before it. So the claimed counts give the
// cost in advance, as counting stops at the first that is wrong.
static bool afford(Trial *trial, const Yaml *list) {
    uint64_t positions = 1;
    uint64_t left = trial->budget;
    for (int depth = 1; depth <= list->items.count; depth++) {
        if (depth > MAX_PERFT_DEPTH || positions > left) {
            report_too_deep(trial, list, depth);
            return false;
        }
        left -= positions;
        positions += claimed_count(list, depth);
    }
    trial->budget = left;
    return true;
}

static void check_perft(Trial *trial, const Yaml *list) {
    if (!afford(trial, list))
        return;
    for (int depth = 1; depth <= list->items.count; depth++) {
        uint64_t found = 0;
        if (!session_perft(trial->session, depth, &found))
            return;
        if (found != claimed_count(list, depth)) {
            report_error(trial->diagnostics, "example-failed", list->items.items[depth - 1]->span,
                         "The count at depth %d is %" PRIu64 ", not %" PRIu64 ".", depth, found,
                         claimed_count(list, depth));
            return;
        }
    }
}

static void check_legal(Trial *trial, const Yaml *list) {
    example_check_legal(trial->session, list);
}

static void check_only(Trial *trial, const Yaml *list) {
    example_check_only(trial->session, list);
}

static void check_illegal(Trial *trial, const Yaml *moves) {
    example_check_illegal(trial->session, moves);
}

// The loader has checked the form of each key's value.
static const struct {
    const char *key;
    void (*check)(Trial *trial, const Yaml *value);
} CLAIMS[] = {
    {"legal", check_legal},   {"only", check_only}, {"illegal", check_illegal},
    {"result", check_result}, {"by", check_by},     {"board", check_board},
    {"perft", check_perft},
};

static bool claims_something(const Yaml *example, Diagnostics *all) {
    if (document_get(example, "events"))
        return true;
    for (int i = 0; i < COUNT_OF(CLAIMS); i++)
        if (document_get(example, CLAIMS[i].key))
            return true;
    Diagnostic *error = report_error(all, "bad-example", example->span,
                                     "This example does not say what should hold.");
    report_hint(all, error, "Add `legal`, `only`, `illegal`, `result`, `by`, `board` or `perft`.");
    return false;
}

// The session's own set-up is put back, for the examples that follow.
static bool set_up_numbered(Session *session, const Yaml *start, const Yaml *fen) {
    if (fen) {
        report_error(session->diagnostics, "bad-example", start->span,
                     "`start` and `fen` each give the first position, so give only one.");
        return false;
    }
    uint64_t former = (uint64_t)session->start;
    return session_choose_start(session, strtoull(start->text, NULL, 10), start->span) &&
           session_restart(session, NULL) && session_choose_start(session, former, start->span);
}

static bool set_up(Session *session, const Yaml *example) {
    const Yaml *fen = document_get(example, "fen");
    const Yaml *start = document_get(example, "start");
    if (start)
        return set_up_numbered(session, start, fen);
    if (!fen)
        return session_restart(session, NULL);
    Arena arena = {0};
    Passage passage = passage_of(&arena, fen);
    bool read = session_restart(session, &passage);
    arena_free(&arena);
    return read;
}

static bool play(Session *session, const Yaml *example) {
    const Yaml *moves = document_get(example, "play");
    if (!moves)
        return true;
    Arena arena = {0};
    Passage passage = passage_of(&arena, moves);
    bool played = spell_play(session->match, &passage, session->diagnostics);
    arena_free(&arena);
    return played && session_sound(session);
}

static void run_down_clock(Session *session, const Yaml *example) {
    const Yaml *side = document_get(example, "out-of-time");
    if (side)
        match_flag(session->match, strcmp(side->text, "white") == 0 ? WHITE : BLACK);
}

bool examples_reach(Session *session, int index) {
    const Yaml *example = examples_of(session->rules)->items.items[index];
    return set_up(session, example) && play(session, example);
}

// Adds the example's sentence and the present position to every diagnostic from `first` on, but
// for those about its wording.
static void note_position(Trial *trial, int first) {
    Diagnostics *all = trial->diagnostics;
    const Yaml *says = document_get(trial->example, "says");
    for (int i = first; i < all->list.count; i++) {
        Diagnostic *failure = all->list.items[i];
        if (strcmp(failure->code, "unknown-name") == 0)
            continue;
        if (says)
            report_note(all, failure, (Span){0}, "The example says: %.*s",
                        (int)strcspn(says->text, "\n"), says->text);
        position_note(trial->session, failure);
    }
}

static void check_claims(Trial *trial) {
    for (int i = 0; i < COUNT_OF(CLAIMS); i++) {
        const Yaml *value = document_get(trial->example, CLAIMS[i].key);
        if (value)
            CLAIMS[i].check(trial, value);
        if (!session_sound(trial->session))
            return;
    }
}

static bool hear_inputs(Trial *trial) {
    const Yaml *example = trial->example;
    trial->refereed = (Outcome){NULL, NOBODY};
    return (!document_get(example, "inputs") && !document_get(example, "events")) ||
           example_hear_inputs(trial->session, example, &trial->refereed);
}

static void run_example(Trial *trial) {
    if (!claims_something(trial->example, trial->diagnostics) ||
        !set_up(trial->session, trial->example))
        return;
    int first = trial->diagnostics->list.count;
    if (play(trial->session, trial->example) && hear_inputs(trial)) {
        run_down_clock(trial->session, trial->example);
        check_claims(trial);
    }
    note_position(trial, first);
}

bool examples_run(Session *session) {
    Trial trial = {
        .session = session, .diagnostics = session->diagnostics, .budget = MAX_EXAMPLE_POSITIONS};
    int errors = session->diagnostics->errors;
    for (int i = 0;
         i < examples_count(session->rules) && !diagnostics_are_full(session->diagnostics); i++) {
        trial.example = examples_of(session->rules)->items.items[i];
        run_example(&trial);
    }
    return session->diagnostics->errors == errors && !diagnostics_are_full(session->diagnostics);
}
