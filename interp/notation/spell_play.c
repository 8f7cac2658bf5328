// Plays a list of moves as people write one.
#include "notation/recogniser.h"

#include "notation/character.h"

#include <ctype.h>
#include <string.h>

typedef struct Word {
    int start, end;
} Word;

static const char *const dashes[] = {"-", "\u2013", "\u2014"};
static const char *const dots[] = {".", "\u2026"};

// The bytes of whichever of the signs the word starts with, or 0.
static int leading(const char *text, Word word, const char *const *signs, int count) {
    for (int i = 0; i < count; i++) {
        int length = (int)strlen(signs[i]);
        if (length <= word.end - word.start &&
            memcmp(text + word.start, signs[i], (size_t)length) == 0)
            return length;
    }
    return 0;
}

// The dash that parts two moves may touch either of them.
static Word without_dashes(const char *text, Word word) {
    word.start += leading(text, word, dashes, COUNT_OF(dashes));
    for (int i = 0; i < COUNT_OF(dashes); i++) {
        Word last = {word.end - (int)strlen(dashes[i]), word.end};
        if (last.start > word.start && leading(text, last, &dashes[i], 1))
            return (Word){word.start, last.start};
    }
    return word;
}

static Word without_move_number(const char *text, Word word) {
    Word rest = word;
    while (rest.start < rest.end && isdigit((unsigned char)text[rest.start]))
        rest.start++;
    if (!leading(text, rest, dots, COUNT_OF(dots)))
        return word;
    for (int length; (length = leading(text, rest, dots, COUNT_OF(dots)));)
        rest.start += length;
    return rest;
}

// Empty at the end of the text.
static Word word_from(const char *text, int at) {
    while (character_is_space(text[at]))
        at++;
    Word word = {at, at};
    while (text[word.end] && !character_is_space(text[word.end]))
        word.end++;
    return word;
}

// The next word that is neither a move number nor a lone dash.
static Word move_from(const char *text, int at) {
    for (;;) {
        Word word = word_from(text, at);
        Word move = without_move_number(text, word);
        if (word.start == word.end ||
            move.end - move.start > leading(text, move, dashes, COUNT_OF(dashes)))
            return move;
        at = word.end;
    }
}

// The words, with one space wherever they have any.
static const char *copy_words(const char *text, Word words, Text *out) {
    text_clear(out);
    for (int at = words.start; at < words.end; at++)
        if (!character_is_space(text[at]))
            text_append_bytes(out, text + at, 1);
        else if (!character_is_space(text[at + 1]))
            text_append(out, " ");
    return text_string(out);
}

// What may be the move that starts with some word.
typedef struct Guess {
    Word words;
    int end; // with any dash that was left off
} Guess;

enum { MAX_GUESSES = 4 };

// Where a dash parts two moves with no space, as in `d4W-d5B`; or 0. It must follow a capital that
// stands after a square, so that `e2-e4` is never taken for two moves.
static int joining_dash(const char *text, Word words) {
    for (int at = words.start + 2; at < words.end; at++)
        if (leading(text, (Word){at, words.end}, dashes, COUNT_OF(dashes)) &&
            isupper((unsigned char)text[at - 1]) &&
            (isdigit((unsigned char)text[at - 2]) || character_is_space(text[at - 2])))
            return at;
    return 0;
}

// Two words come first, as the first of them alone may be a move too.
static int list_guesses(const char *text, Word word, Guess guesses[MAX_GUESSES]) {
    int count = 0;
    Word next = word_from(text, word.end);
    int dash = joining_dash(text, (Word){word.start, next.end});
    if (dash)
        guesses[count++] = (Guess){{word.start, dash}, dash};
    if (next.end - next.start > leading(text, next, dashes, COUNT_OF(dashes)))
        guesses[count++] = (Guess){without_dashes(text, (Word){word.start, next.end}), next.end};
    guesses[count++] = (Guess){word, word.end};
    Word bare = without_dashes(text, word);
    if (bare.end - bare.start < word.end - word.start)
        guesses[count++] = (Guess){bare, word.end};
    return count;
}

// Stops at the first guess that is a legal move, or that cannot be read at all.
static Reading try_guesses(Recogniser *recogniser, const char *text, const Guess *guesses,
                           int count, Guess *best, Text *typed) {
    Reading reading = {.verdict = VERDICT_UNKNOWN};
    for (int i = 0;
         i < count && reading.verdict != VERDICT_LEGAL && reading.verdict != VERDICT_FAILED; i++) {
        *best = guesses[i];
        reading = recogniser_try(recogniser, copy_words(text, best->words, typed));
    }
    return reading;
}

// The first guess that is a legal move; else the first with a reason why not; else the last.
static Reading read_best_guess(Match *match, const char *text, Word word, Guess *best,
                               Text *typed) {
    Guess guesses[MAX_GUESSES];
    int count = list_guesses(text, word, guesses);
    Recogniser recogniser;
    recogniser_begin(&recogniser, match);
    // When no text at all could be a move, the word alone is the one to blame.
    int first = recogniser.ended_by ? count - 1 : 0;
    Reading reading = try_guesses(&recogniser, text, guesses + first, count - first, best, typed);
    if (reading.verdict != VERDICT_LEGAL && reading.verdict != VERDICT_FAILED)
        reading.verdict = VERDICT_UNKNOWN;
    for (int i = first; i < count && reading.verdict == VERDICT_UNKNOWN; i++) {
        *best = guesses[i];
        reading = recogniser_read(&recogniser, copy_words(text, best->words, typed));
    }
    recogniser_free(&recogniser);
    return reading;
}

// The first guess that is a legal move, found without spelling all the others.
static Reading read_quickly(Match *match, const char *text, Word word, Guess *best, Text *typed) {
    Guess guesses[MAX_GUESSES];
    int count = list_guesses(text, word, guesses);
    Recogniser recogniser;
    recogniser_begin_quick(&recogniser, match);
    Reading reading = try_guesses(&recogniser, text, guesses, count, best, typed);
    recogniser_free(&recogniser);
    return reading;
}

// PGN lets a move number go without its dot.
static bool is_bare_number(const char *text, Word word) {
    Word next = move_from(text, word.end);
    return (int)strspn(text + word.start, "0123456789") == word.end - word.start &&
           text[word.start] != '0' && next.start < next.end &&
           !isdigit((unsigned char)text[next.start + (text[next.start] == '0')]);
}

// Plays the move that starts with `word`, and sets `end` to where it ends.
static bool play_one(Match *match, const Passage *moves, Word word, bool is_record, int *end,
                     Diagnostics *diagnostics) {
    Text typed = {0};
    Guess guess = {word, word.end};
    Reading reading = {.verdict = VERDICT_UNKNOWN};
    if (is_record)
        reading = read_quickly(match, moves->text, word, &guess, &typed);
    if (is_record && reading.verdict == VERDICT_UNKNOWN && is_bare_number(moves->text, word)) {
        text_free(&typed);
        *end = word.end;
        return true;
    }
    if (reading.verdict != VERDICT_LEGAL)
        reading = read_best_guess(match, moves->text, word, &guess, &typed);
    Span span = passage_span(moves, guess.words.start, guess.words.end);
    bool played = reading.verdict == VERDICT_LEGAL;
    spell_report(match, &reading, text_string(&typed), span, diagnostics);
    if (played && (typed.failed || !match_play(match, &reading.move))) {
        report_error(diagnostics, "out-of-memory", span, "There is no memory to play this move.");
        played = false;
    }
    text_free(&typed);
    *end = guess.end;
    return played && !runner_report_fault(match_runner(match), diagnostics);
}

bool spell_play(Match *match, const Passage *moves, Diagnostics *diagnostics) {
    int at = 0;
    for (Word word = move_from(moves->text, 0); word.start < word.end;
         word = move_from(moves->text, at))
        if (!play_one(match, moves, word, false, &at, diagnostics))
            return false;
    return true;
}

bool spell_play_next(Match *match, const Passage *moves, int *at, Diagnostics *diagnostics) {
    Word word = move_from(moves->text, *at);
    *at = word.end;
    return word.start == word.end || play_one(match, moves, word, true, at, diagnostics);
}

bool spell_play_text(Match *match, const char *moves, Diagnostics *diagnostics) {
    Source source = {.name = "moves", .text = moves, .length = (int)strlen(moves)};
    return spell_play(match, &(Passage){.text = moves, .source = &source}, diagnostics);
}
