// Finds what a player meant by a move that is not on offer. It spells moves that cannot be made
// with the game's own templates and compares, so it knows no notation.
#include "notation/template.h"
#include "notation/wording.h"
#include "tools/why/parts.h"

#include <ctype.h>
#include <limits.h>
#include <string.h>

enum { NO_FIT = INT_MAX, SPELLINGS = DETAIL_COUNT + 1 };

typedef struct Reader {
    Inquest *inquest;
    const char *texts[MAX_WORDINGS]; // what was typed, without the optional characters
    int count;
    Text sketch, spelling, bare;
    Move nearest;
    int distance; // of that near miss
} Reader;

static Reader open_reader(Inquest *inquest, const char *typed) {
    Reader reader = {.inquest = inquest, .distance = NO_FIT};
    Wordings wordings;
    wordings_begin(&wordings, inquest->rules, typed);
    // A pattern that fails only adds no wording.
    (void)wordings_rewrite(&wordings, inquest->runner, inquest->position);
    for (; reader.count < wordings.count; reader.count++) {
        Text bare = {0};
        wording_without_optional(inquest->rules, wordings.texts[reader.count], &bare);
        reader.texts[reader.count] = why_keep(inquest, &bare);
    }
    return reader;
}

static void close_reader(Reader *reader) {
    bool enough = !reader->sketch.failed && !reader->spelling.failed && !reader->bare.failed;
    reader->inquest->failed |= !session_had_memory(reader->inquest->session, enough);
    text_free(&reader->sketch);
    text_free(&reader->spelling);
    text_free(&reader->bare);
}

// The least that `misfit` gives for any of the move's spellings and any of the texts.
static int best_fit(Reader *reader, const Trace *trace,
                    int (*misfit)(const Rules *rules, const char *spelling, const char *text)) {
    const Inquest *inquest = reader->inquest;
    Subject subject = {inquest->runner, inquest->position, *trace, false};
    text_clear(&reader->sketch);
    template_write_sketch(&subject, &reader->sketch);
    int best = NO_FIT;
    for (int form = 0; form < SPELLINGS; form++) {
        text_clear(&reader->spelling);
        text_clear(&reader->bare);
        if (form == DETAIL_COUNT)
            template_write_uci(&subject, &reader->spelling);
        else
            template_finish_sketch(&inquest->rules->board, text_string(&reader->sketch),
                                   (Detail)form, &reader->spelling);
        wording_without_optional(inquest->rules, text_string(&reader->spelling), &reader->bare);
        for (int i = 0; i < reader->count && reader->bare.length > 0; i++) {
            int fit = misfit(inquest->rules, text_string(&reader->bare), reader->texts[i]);
            best = fit < best ? fit : best;
        }
    }
    return best;
}

// Whether a text is made of nothing but squares, men's letters and punctuation.
static bool could_be_choices(const Rules *rules, const char *text) {
    while (*text) {
        int length = 1;
        Side side = NOBODY;
        if (!ispunct((unsigned char)*text) &&
            board_read_square(&rules->board, text, &length) == NO_SQUARE &&
            placement_read_letter(rules, text, &side, &length) == NO_KIND)
            return false;
        text += length;
    }
    return true;
}

static int bytes_left_over(const Rules *rules, const char *spelling, const char *text) {
    size_t length = strlen(spelling);
    if (strncmp(spelling, text, length) != 0 || !could_be_choices(rules, text + length))
        return NO_FIT;
    return (int)strlen(text + length);
}

static Squares squares_named(const Reader *reader) {
    Squares named = BITSET_EMPTY;
    for (int i = 0; i < reader->count; i++) {
        for (const char *at = reader->texts[i]; *at; at++) {
            int length = 0;
            int square = board_read_square(&reader->inquest->rules->board, at, &length);
            named = bitset_union(named, bitset_of(square));
        }
    }
    return named;
}

// An ordinary move of any kind between any squares, as a capture or not.
static int fit_of_step(Reader *reader, int kind, int origin, int target) {
    Trace trace = {.move = move_blank(ORDINARY),
                   .trip = {.target = target, .stop_count = 1, .stops = {(uint8_t)target}},
                   .mover = word_of(kind),
                   .applied = bitset_of(ORDINARY),
                   .after = reader->inquest->why->position};
    trace.move.choices[CHOICE_ORIGIN] = (int16_t)origin;
    trace.move.choices[CHOICE_TARGET] = (int16_t)target;
    int quiet = best_fit(reader, &trace, bytes_left_over);
    trace.taken = bitset_of(target);
    trace.victim = position_kinds_on(reader->inquest->rules, trace.after, trace.taken);
    int taking = best_fit(reader, &trace, bytes_left_over);
    return quiet < taking ? quiet : taking;
}

static void try_target(Reader *reader, int target, Intent *intent) {
    const Rules *rules = reader->inquest->rules;
    for (int kind = 0; kind < rules->kinds.count; kind++) {
        BITSET_EACH (origin, rules->board.squares) {
            int fit = fit_of_step(reader, kind, origin, target);
            if (fit < reader->distance) {
                reader->distance = fit;
                *intent = (Intent){.target = target, .is_whole = fit == 0};
            }
            if (fit == reader->distance && target == intent->target)
                bitset_add(&intent->origins[kind], origin);
        }
    }
}

void why_read_intent(Inquest *inquest, const char *typed, Intent *intent) {
    Reader reader = open_reader(inquest, typed);
    *intent = (Intent){.target = NO_SQUARE};
    Squares named = squares_named(&reader);
    BITSET_EACH (target, named)
        try_target(&reader, target, intent);
    close_reader(&reader);
}

// A spelling may go on after the text, with a further choice behind some punctuation.
static int parts_left_out(const Rules *rules, const char *spelling, const char *text) {
    (void)rules;
    size_t length = strlen(text);
    if (length == 0 || strncmp(spelling, text, length) != 0)
        return NO_FIT;
    if (!spelling[length])
        return 0;
    return ispunct((unsigned char)spelling[length]) ? 1 : NO_FIT;
}

// Moving another man is further from a move on offer than going elsewhere, and that than the rest.
static int strangeness(const Review *review) {
    if (!review->unmet)
        return 0;
    int name = review->choice ? review->choice->name : -1;
    if (name == CHOICE_ORIGIN)
        return 3;
    return name == CHOICE_TARGET ? 2 : 1;
}

static void consider(void *context, const Trace *trace) {
    Reader *reader = context;
    int fit = best_fit(reader, trace, parts_left_out);
    if (fit == NO_FIT)
        return;
    Review review = why_review(reader->inquest, &trace->move);
    int distance = 4 * fit + strangeness(&review);
    if (distance < reader->distance) {
        reader->distance = distance;
        reader->nearest = trace->move;
    }
}

bool why_read_near_miss(Inquest *inquest, const char *typed, Review *review) {
    Reader reader = open_reader(inquest, typed);
    reasons_near_misses(inquest->runner, inquest->position, consider, &reader);
    bool found = reader.distance != NO_FIT;
    if (found)
        *review = why_review(inquest, &reader.nearest);
    close_reader(&reader);
    return found;
}
