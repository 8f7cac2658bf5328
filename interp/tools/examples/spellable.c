#include "tools/examples/spellable.h"

#include "lang/gait.h"
#include "notation/wording.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

// A template can be read in several ways at once, so each step takes and gives a set of offsets.
typedef Bitset Offsets;

typedef struct Attempt {
    const Rules *rules;
    const char *typed; // shorter than BITSET_SIZE
} Attempt;

static bool is_optional(const Rules *rules, char character) {
    for (int i = 0; character && i < rules->notation.count; i++) {
        const char *optional = rules->notation.items[i].optional;
        if (optional && strchr(optional, character))
            return true;
    }
    return false;
}

static Offsets skip_optional(const Attempt *attempt, Offsets offsets) {
    BITSET_EACH (at, offsets)
        if (is_optional(attempt->rules, attempt->typed[at]))
            bitset_add(&offsets, at + 1);
    return offsets;
}

static Offsets past_text(const Attempt *attempt, Offsets offsets, const char *text) {
    for (; *text; text++) {
        Offsets next = is_optional(attempt->rules, *text) ? offsets : BITSET_EMPTY;
        BITSET_EACH (at, offsets)
            if (attempt->typed[at] == *text)
                bitset_add(&next, at + 1);
        offsets = skip_optional(attempt, next);
    }
    return offsets;
}

// A label is never the first digits of a longer number.
static void add_label(const Attempt *attempt, int at, const char *label, Offsets *ends) {
    size_t length = strlen(label);
    const char *typed = attempt->typed + at;
    if (length > 0 && strncmp(typed, label, length) == 0 &&
        !(isdigit((unsigned char)label[length - 1]) && isdigit((unsigned char)typed[length])))
        bitset_add(ends, at + (int)length);
}

static void add_square(const Attempt *attempt, int at, Style style, Offsets *ends) {
    const Board *board = &attempt->rules->board;
    BITSET_EACH (square, board->squares) {
        char name[SQUARE_NAME_SIZE];
        board_name(board, square, name);
        if (style != STYLE_FILE && style != STYLE_RANK)
            add_label(attempt, at, name, ends);
        if (style == STYLE_FILE || style == STYLE_NEEDED)
            add_label(attempt, at, board->file_names[board_file(board, square)], ends);
        if (style == STYLE_RANK || style == STYLE_NEEDED)
            add_label(attempt, at, board->rank_names[board_rank(board, square)], ends);
    }
}

static void add_kind(const Attempt *attempt, int at, Style style, Offsets *ends) {
    const char *typed = attempt->typed + at;
    for (int kind = 0; kind < attempt->rules->kinds.count; kind++) {
        const char *letter = attempt->rules->kinds.items[kind].letter;
        size_t length = strlen(letter);
        if (strncmp(typed, letter, length) == 0 ||
            (style == STYLE_LOWER && strncasecmp(typed, letter, length) == 0))
            bitset_add(ends, at + (int)length);
    }
}

static bool has_trips_with_stops(const Rules *rules) {
    for (int i = 0; i < rules->ways.count; i++)
        if (!gait_is_plain(rules->ways.items[i].gait))
            return true;
    return false;
}

// After the first square of a trip with stops, each further one may have a sign before it.
static void add_stops(const Attempt *attempt, Offsets *ends) {
    BITSET_EACH (at, *ends) {
        add_square(attempt, at, STYLE_PLAIN, ends);
        if (attempt->typed[at] && strchr(",x", attempt->typed[at]))
            add_square(attempt, at + 1, STYLE_PLAIN, ends);
    }
}

static Offsets past_value(const Attempt *attempt, Offsets offsets, const Template *part) {
    Type type = part->value->type;
    Offsets ends = part->style == STYLE_NEEDED ? offsets : BITSET_EMPTY;
    BITSET_EACH (at, offsets) {
        if (type == TYPE_SQUARES)
            add_square(attempt, at, part->style, &ends);
        else if (type == TYPE_KINDS)
            add_kind(attempt, at, part->style, &ends);
        else if (isdigit((unsigned char)attempt->typed[at]))
            bitset_add(&ends, at + (int)strspn(attempt->typed + at, "0123456789"));
    }
    if ((part->style == STYLE_LEGS || part->style == STYLE_STOPS) &&
        has_trips_with_stops(attempt->rules))
        add_stops(attempt, &ends);
    return skip_optional(attempt, ends);
}

static Offsets past_template(const Attempt *attempt, Offsets offsets, const Template *part) {
    for (; part; part = part->next) {
        if (part->test)
            offsets = bitset_union(past_template(attempt, offsets, part->then),
                                   past_template(attempt, offsets, part->otherwise));
        else if (part->value)
            offsets = past_value(attempt, offsets, part);
        else if (part->text)
            offsets = past_text(attempt, offsets, part->text);
    }
    return offsets;
}

// Any action or rule may be part of the move, and so add to what is written or replace it.
static Offsets past_move(const Attempt *attempt, bool san) {
    Offsets start = skip_optional(attempt, bitset_of(0));
    Offsets ends = BITSET_EMPTY;
    for (int i = 0; i < attempt->rules->rules.count; i++) {
        const Rule *rule = &attempt->rules->rules.items[i];
        const Spelling *spelling = san ? &rule->san : &rule->uci;
        if (spelling->parts)
            ends = bitset_union(
                ends, past_template(attempt, spelling->appends ? ends : start, spelling->parts));
    }
    return bitset_except(ends, start);
}

static bool fits_templates(const Rules *rules, const char *typed) {
    if (strlen(typed) >= BITSET_SIZE)
        return false;
    Attempt attempt = {rules, typed};
    Offsets ends = bitset_union(past_move(&attempt, true), past_move(&attempt, false));
    return bitset_has(ends, (int)strlen(typed));
}

static size_t length_without_comment(const char *typed) {
    size_t length = strlen(typed);
    while (length > 0 && strchr("!?", typed[length - 1]))
        length--;
    return length;
}

const char *spellable_mark(const Rules *rules, const char *typed) {
    size_t length = length_without_comment(typed);
    const char *longest = "";
    for (int i = 0; i < rules->notation.count; i++) {
        const char *mark = rules->notation.items[i].mark;
        size_t size = mark ? strlen(mark) : 0;
        if (size > strlen(longest) && size < length &&
            strncmp(typed + length - size, mark, size) == 0)
            longest = mark;
    }
    return longest;
}

bool spellable_move(Match *match, const char *typed) {
    Runner *runner = match_runner(match);
    Wordings wordings;
    wordings_begin(&wordings, runner_rules(runner), typed);
    // A pattern that fails has already failed the reading of this move, which says why.
    (void)wordings_rewrite(&wordings, runner, match_position(match));
    for (int i = 0; i < wordings.count; i++)
        if (fits_templates(runner_rules(runner), wordings.texts[i]))
            return true;
    return false;
}
