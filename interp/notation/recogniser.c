#include "notation/recogniser.h"

#include <ctype.h>
#include <string.h>

typedef enum Extent {
    EXTENT_WHOLE,
    EXTENT_START,  // the text is only the start of the spelling
    EXTENT_BEYOND, // the spelling, of an unfinished move, is only the start of the text
} Extent;

// A way in which a text may fit a move's spelling.
typedef struct Fit {
    Extent extent;
    bool any_detail;
    bool ignores_optional;
} Fit;

// In order of trust. The first is tried before the game's patterns, and again after.
static const Fit legal_fits[] = {
    {EXTENT_WHOLE, false, false},
    {EXTENT_WHOLE, true, false},
    {EXTENT_WHOLE, false, true},
    {EXTENT_WHOLE, true, true},
};

// Then, for the reason why it is none of them.
static const struct {
    bool among_legal;
    Fit fit;
} excuses[] = {
    {false, {EXTENT_WHOLE, true, false}},  {false, {EXTENT_WHOLE, true, true}},
    {true, {EXTENT_START, true, false}},   {false, {EXTENT_START, true, false}},
    {false, {EXTENT_BEYOND, true, false}},
};

// `e1` is not the start of `e10`.
static bool is_start_of(const char *start, const char *whole) {
    size_t length = strlen(start);
    return length > 0 && strncmp(start, whole, length) == 0 &&
           !(isdigit((unsigned char)start[length - 1]) && isdigit((unsigned char)whole[length]));
}

static bool spelling_fits(Recogniser *recogniser, const char *spelling, Fit fit) {
    const char *wanted = text_string(&recogniser->wanted);
    if (fit.ignores_optional) {
        text_clear(&recogniser->bare);
        wording_without_optional(runner_rules(recogniser->runner), spelling, &recogniser->bare);
        spelling = text_string(&recogniser->bare);
    }
    if (fit.extent == EXTENT_START)
        return is_start_of(wanted, spelling);
    if (fit.extent == EXTENT_BEYOND)
        return is_start_of(spelling, wanted) && !strchr(wanted, ' ');
    return wanted[0] && strcmp(wanted, spelling) == 0;
}

static bool entry_fits(Recogniser *recogniser, const Lexicon *lexicon, const Entry *entry,
                       Fit fit) {
    if (fit.extent == EXTENT_BEYOND && !entry->unfinished)
        return false;
    if (spelling_fits(recogniser, lexicon_san(lexicon, entry), fit))
        return true;
    // A SAN such as `e4` is also how the UCI form of every move from that square starts.
    const char *uci = lexicon_uci(lexicon, entry);
    bool is_telling = fit.extent != EXTENT_START || recogniser->wanted.length > recogniser->origin;
    if (is_telling && spelling_fits(recogniser, uci, fit))
        return true;
    for (Detail detail = DETAIL_NONE; fit.any_detail && detail < DETAIL_COUNT; detail++) {
        text_clear(&recogniser->finished);
        template_finish_sketch(&runner_rules(recogniser->runner)->board,
                               lexicon_sketch(lexicon, entry), detail, &recogniser->finished);
        if (is_telling && spelling_fits(recogniser, text_string(&recogniser->finished), fit))
            return true;
    }
    return false;
}

static void note_fitting(Reading *reading, const Entry *entry) {
    if (reading->candidate_count < MAX_CANDIDATES)
        reading->candidates[reading->candidate_count] = entry->move;
    // Of several refused moves, the one that got furthest says most.
    if (reading->candidate_count++ == 0 ||
        (entry->refused_by && entry->refused_by > reading->rule)) {
        reading->move = entry->move;
        reading->rule = entry->refused_by;
    }
}

static void want(Recogniser *recogniser, const char *text, Fit fit) {
    const Rules *rules = runner_rules(recogniser->runner);
    text_clear(&recogniser->wanted);
    if (fit.ignores_optional)
        wording_without_optional(rules, text, &recogniser->wanted);
    else
        text_append(&recogniser->wanted, text);
    int length = 0;
    recogniser->origin =
        board_read_square(&rules->board, text, &length) == NO_SQUARE ? 0 : (size_t)length;
}

// Whether a name of a file or rank would lose a character if the optional ones were left out.
static bool names_are_optional(const Rules *rules) {
    for (int i = 0; i < rules->notation.count; i++) {
        const char *optional = rules->notation.items[i].optional;
        for (int file = 0; optional && file < rules->board.files; file++)
            if (strpbrk(rules->board.file_names[file], optional))
                return true;
        if (optional && strpbrk(optional, "0123456789"))
            return true;
    }
    return false;
}

// Most pairs of words in a list are two moves, and need no comparing.
static bool has_stray_space(const Recogniser *recogniser, const char *text) {
    const Rules *rules = runner_rules(recogniser->runner);
    if (recogniser->shortlist.has_spaces || !strchr(text, ' '))
        return false;
    for (int i = 0; i < rules->notation.count; i++)
        if (rules->notation.items[i].optional && strchr(rules->notation.items[i].optional, ' '))
            return false;
    return true;
}

// Spells the moves that might fit what is wanted. Returns false if that fails.
static bool spell_wanted(Recogniser *recogniser, Fit fit) {
    const Rules *rules = runner_rules(recogniser->runner);
    const char *wanted = text_string(&recogniser->wanted);
    Squares squares = fit.ignores_optional && names_are_optional(rules)
                          ? rules->board.squares
                          : shortlist_squares_in(&rules->board, wanted);
    recogniser->sound =
        recogniser->sound && shortlist_cover(&recogniser->shortlist, squares, &recogniser->legal);
    return recogniser->sound;
}

// Gives its verdict on the first wording that fits any of the lexicon's moves.
static Reading search(Recogniser *recogniser, const Lexicon *lexicon, Fit fit) {
    Reading reading = {.verdict = VERDICT_UNKNOWN};
    for (int i = 0; i < recogniser->wordings.count && reading.candidate_count == 0; i++) {
        if (recogniser->is_quick && has_stray_space(recogniser, recogniser->wordings.texts[i]))
            continue;
        want(recogniser, recogniser->wordings.texts[i], fit);
        if (recogniser->is_quick && !spell_wanted(recogniser, fit))
            continue;
        for (int move = 0; move < lexicon->count; move++)
            if (entry_fits(recogniser, lexicon, &lexicon->entries[move], fit))
                note_fitting(&reading, &lexicon->entries[move]);
    }
    if (!recogniser->sound || recogniser->wanted.failed || recogniser->finished.failed ||
        recogniser->bare.failed)
        reading.verdict = VERDICT_FAILED;
    else if (reading.rule)
        reading.verdict = VERDICT_REFUSED;
    else if (reading.candidate_count > 0 && fit.extent == EXTENT_START)
        reading.verdict = VERDICT_INCOMPLETE;
    else if (reading.candidate_count > 0)
        reading.verdict = reading.candidate_count == 1 ? VERDICT_LEGAL : VERDICT_AMBIGUOUS;
    return reading;
}

void recogniser_begin_quick(Recogniser *recogniser, Match *match) {
    *recogniser = (Recogniser){.runner = match_runner(match), .position = match_position(match)};
    int count = 0;
    const Move *moves = match_moves(match, &count);
    recogniser->ended_by = count == 0 ? match_outcome(match).end : NULL;
    recogniser->is_quick = true;
    recogniser->sound = !runner_faulted(recogniser->runner);
    shortlist_begin(&recogniser->shortlist, recogniser->runner, recogniser->position, moves, count);
}

void recogniser_begin(Recogniser *recogniser, Match *match) {
    recogniser_begin_quick(recogniser, match);
    recogniser->is_quick = false;
    recogniser->sound =
        lexicon_of_legal(&recogniser->legal, recogniser->runner, recogniser->position,
                         recogniser->shortlist.legal, recogniser->shortlist.count);
}

void recogniser_free(Recogniser *recogniser) {
    lexicon_free(&recogniser->legal);
    shortlist_free(&recogniser->shortlist);
    text_free(&recogniser->wanted);
    text_free(&recogniser->finished);
    text_free(&recogniser->bare);
}

Reading recogniser_try(Recogniser *recogniser, const char *typed) {
    if (!recogniser->sound)
        return (Reading){.verdict = VERDICT_FAILED};
    if (recogniser->ended_by)
        return (Reading){.verdict = VERDICT_GAME_OVER, .end = recogniser->ended_by};
    Wordings *wordings = &recogniser->wordings;
    wordings_begin(wordings, runner_rules(recogniser->runner), typed);
    Reading reading = search(recogniser, &recogniser->legal, legal_fits[0]);
    if (reading.verdict != VERDICT_UNKNOWN)
        return reading;
    if (!wordings_rewrite(wordings, recogniser->runner, recogniser->position))
        return (Reading){
            .verdict = VERDICT_FAILED, .entry = wordings->failed, .cause = wordings->cause};
    for (int i = 0; i < COUNT_OF(legal_fits) && reading.verdict == VERDICT_UNKNOWN; i++)
        reading = search(recogniser, &recogniser->legal, legal_fits[i]);
    return reading;
}

Reading recogniser_read(Recogniser *recogniser, const char *typed) {
    Reading reading = recogniser_try(recogniser, typed);
    if (reading.verdict != VERDICT_UNKNOWN)
        return reading;
    Lexicon refused;
    if (!lexicon_of_refused(&refused, recogniser->runner, recogniser->position))
        reading.verdict = VERDICT_FAILED;
    for (int i = 0; i < COUNT_OF(excuses) && reading.verdict == VERDICT_UNKNOWN; i++)
        reading = search(recogniser, excuses[i].among_legal ? &recogniser->legal : &refused,
                         excuses[i].fit);
    lexicon_free(&refused);
    return reading;
}
