#include "notation/wording.h"

#include "core/reference.h"
#include "notation/character.h"

#include <pcre2.h>
#include <string.h>

enum {
    MATCH_LIMIT = 100000, // steps of one pattern on one move
    HEAP_LIMIT_KIB = 4096,
    MOST_MARKS = MAX_WORDINGS / 2 - 1, // leaves room for what the patterns give
};

static bool ends_with(const char *text, size_t length, const char *ending) {
    size_t size = strlen(ending);
    return size < length && memcmp(text + length - size, ending, size) == 0;
}

// The bytes of the longest mark or comment on a move that ends the text.
static size_t trailing_mark(const Rules *rules, const char *text, size_t length) {
    size_t longest = ends_with(text, length, "!") || ends_with(text, length, "?");
    for (int i = 0; i < rules->notation.count; i++) {
        const char *mark = rules->notation.items[i].mark;
        if (mark && strlen(mark) > longest && ends_with(text, length, mark))
            longest = strlen(mark);
    }
    return longest;
}

static void add(Wordings *wordings, const char *text, size_t length) {
    if (wordings->count == MAX_WORDINGS || length == 0 || length > MAX_TYPED_BYTES)
        return;
    char *slot = wordings->texts[wordings->count];
    memcpy(slot, text, length);
    slot[length] = '\0';
    for (int i = 0; i < wordings->count; i++)
        if (strcmp(wordings->texts[i], slot) == 0)
            return;
    wordings->count++;
}

static void add_with_marks_off(Wordings *wordings, const Rules *rules, const char *text) {
    size_t length = strlen(text);
    for (int marks = 0; marks <= MOST_MARKS; marks++) {
        add(wordings, text, length);
        size_t mark = trailing_mark(rules, text, length);
        if (mark == 0)
            return;
        length -= mark;
    }
}

void wordings_begin(Wordings *wordings, const Rules *rules, const char *typed) {
    wordings->count = 0;
    wordings->failed = NULL;
    wordings->cause = 0;
    add_with_marks_off(wordings, rules, typed);
}

// Rewrites `text` if the pattern matches it. Returns 0, or PCRE2's error.
static int substitute(const NotationRule *entry, char text[MAX_TYPED_BYTES + 1]) {
    pcre2_match_context *limits = pcre2_match_context_create(NULL);
    if (!limits)
        return PCRE2_ERROR_NOMEMORY;
    pcre2_set_match_limit(limits, MATCH_LIMIT);
    pcre2_set_heap_limit(limits, HEAP_LIMIT_KIB);
    PCRE2_UCHAR result[MAX_TYPED_BYTES + 1];
    PCRE2_SIZE length = sizeof result;
    int matches =
        pcre2_substitute(entry->pattern, (PCRE2_SPTR)text, PCRE2_ZERO_TERMINATED, 0,
                         PCRE2_SUBSTITUTE_EXTENDED | PCRE2_SUBSTITUTE_UNSET_EMPTY, NULL, limits,
                         (PCRE2_SPTR)entry->means, PCRE2_ZERO_TERMINATED, result, &length);
    pcre2_match_context_free(limits);
    if (matches > 0)
        memcpy(text, result, length + 1);
    bool is_not_text = matches <= PCRE2_ERROR_UTF8_ERR1 && matches >= PCRE2_ERROR_UTF8_ERR21;
    return matches >= 0 || is_not_text ? 0 : matches;
}

// The letter of the kind whose symbol starts the text, or NULL.
static const char *letter_of_figurine(const Rules *rules, const char *text, size_t length) {
    for (int kind = 0; kind < rules->kinds.count; kind++)
        for (const char *at = rules->kinds.items[kind].symbol; at && *at;
             at += character_length(at))
            if (strncmp(at, text, length) == 0)
                return rules->kinds.items[kind].letter;
    return NULL;
}

// What a keyboard has for a printer's character, or NULL.
static const char *plain_form(const Rules *rules, const char *text, size_t length) {
    static const char *const signs[][2] = {
        {"\u2010", "-"}, {"\u2011", "-"}, {"\u2013", "-"}, {"\u2014", "-"}, {"\u2212", "-"},
        {"\u00D7", "x"}, {"\u2020", "+"}, {"\u2021", "#"}, {"\uFE0E", ""},  {"\uFE0F", ""},
    };
    for (int i = 0; length > 1 && i < COUNT_OF(signs); i++)
        if (strncmp(signs[i][0], text, length) == 0)
            return signs[i][1];
    return length > 1 ? letter_of_figurine(rules, text, length) : NULL;
}

static void add_plain_wording(Wordings *wordings, const Rules *rules) {
    char plain[MAX_TYPED_BYTES + 1];
    size_t used = 0;
    bool differs = false;
    for (const char *at = wordings->texts[0]; *at; at += character_length(at)) {
        const char *form = plain_form(rules, at, (size_t)character_length(at));
        size_t length = form ? strlen(form) : (size_t)character_length(at);
        if (used + length > MAX_TYPED_BYTES)
            return;
        memcpy(plain + used, form ? form : at, length);
        used += length;
        differs |= form != NULL;
    }
    plain[used] = '\0';
    if (differs)
        add_with_marks_off(wordings, rules, plain);
}

bool wordings_rewrite(Wordings *wordings, Runner *runner, const Position *position) {
    const Rules *rules = runner_rules(runner);
    Question question = {.position = position, .us = position->turn};
    if (wordings->count > 0)
        add_plain_wording(wordings, rules);
    for (int i = 0, count = wordings->count; i < count; i++) {
        char text[MAX_TYPED_BYTES + 1];
        memcpy(text, wordings->texts[i], strlen(wordings->texts[i]) + 1);
        for (int rule = 0; rule < rules->notation.count; rule++) {
            const NotationRule *entry = &rules->notation.items[rule];
            if (!entry->pattern ||
                (entry->when && !reference_ask(runner, entry->when, &question).number))
                continue;
            wordings->cause = substitute(entry, text);
            if (wordings->cause) {
                wordings->failed = entry;
                return false;
            }
        }
        add_with_marks_off(wordings, rules, text);
    }
    return !runner_faulted(runner);
}

void wordings_report(const NotationRule *failed, int cause, const char *typed, Span span,
                     Diagnostics *diagnostics) {
    const Label *label = &failed->label;
    Diagnostic *error = report_error(diagnostics, "pattern-failed", label->span,
                                     "The notation `%s` could not read `%s`.", label->name, typed);
    if (span.source)
        report_note(diagnostics, error, span, "The move is here.");
    if (cause == PCRE2_ERROR_NOMEMORY) {
        report_hint(diagnostics, error, "What its `as` gives must be at most %d bytes long.",
                    MAX_TYPED_BYTES);
    } else if (cause == PCRE2_ERROR_MATCHLIMIT || cause == PCRE2_ERROR_HEAPLIMIT ||
               cause == PCRE2_ERROR_DEPTHLIMIT) {
        report_hint(diagnostics, error,
                    "Its pattern may take %d steps. A repeat within a repeat is the usual cause.",
                    MATCH_LIMIT);
    } else {
        PCRE2_UCHAR reason[MAX_TYPED_BYTES] = {0};
        pcre2_get_error_message(cause, reason, sizeof reason);
        report_hint(diagnostics, error, "PCRE2 says: %s.", (const char *)reason);
    }
}

static bool is_optional(const Rules *rules, const char *character, int length) {
    for (int i = 0; i < rules->notation.count; i++)
        for (const char *at = rules->notation.items[i].optional; at && *at;
             at += character_length(at))
            if (character_length(at) == length && memcmp(at, character, (size_t)length) == 0)
                return true;
    return false;
}

void wording_without_optional(const Rules *rules, const char *text, Text *out) {
    for (int length = 0; *text; text += length) {
        length = character_length(text);
        if (!is_optional(rules, text, length))
            text_append_bytes(out, text, (size_t)length);
    }
}
