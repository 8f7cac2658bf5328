// The words in which `why` speaks of men, squares and moves.
#include "tools/why/parts.h"

#include <ctype.h>
#include <stdlib.h>

enum { MOST_LISTED = 28 };

static const char *capitalised(char *sentence) {
    sentence[0] = (char)toupper((unsigned char)sentence[0]);
    return sentence;
}

void why_conclude(Inquest *inquest, WhyVerdict verdict, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    inquest->why->verdict = verdict;
    inquest->why->sentence = capitalised(arena_vprintf(inquest->arena, format, arguments));
    va_end(arguments);
}

void why_detail(Inquest *inquest, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *sentence = capitalised(arena_vprintf(inquest->arena, format, arguments));
    va_end(arguments);
    LIST_PUSH(inquest->arena, inquest->why->details, sentence);
}

const char *why_keep(Inquest *inquest, Text *text) {
    inquest->failed |= !session_had_memory(inquest->session, !text->failed);
    const char *copy = arena_strdup(inquest->arena, text_string(text));
    text_free(text);
    return copy;
}

const char *why_square(Inquest *inquest, int square) {
    char name[SQUARE_NAME_SIZE];
    board_name(&inquest->rules->board, square, name);
    return arena_strdup(inquest->arena, name);
}

const char *why_kind_on(Inquest *inquest, const Position *position, int square) {
    static const char *const colours[] = {[WHITE] = "white ", [BLACK] = "black ", [NOBODY] = ""};
    const Rules *rules = inquest->rules;
    return WHY_TEXT(inquest, "%s%s", colours[position_owner(rules, position, square)],
                    rules->kinds.items[position_kind(rules, position, square)].label.name);
}

const char *why_man(Inquest *inquest, const Position *position, int square) {
    if (position_kind(inquest->rules, position, square) == NO_KIND)
        return WHY_TEXT(inquest, "the square %s", why_square(inquest, square));
    return WHY_TEXT(inquest, "the %s on %s", why_kind_on(inquest, position, square),
                    why_square(inquest, square));
}

// `items` holds the first `known` of `count`.
static const char *join(Inquest *inquest, const char *const *items, int known, int count,
                        const char *last_joint) {
    Text list = {0};
    for (int i = 0; i < known; i++) {
        if (i > 0)
            text_append(&list, i == count - 1 ? last_joint : ", ");
        text_append(&list, items[i]);
    }
    if (count > known)
        text_printf(&list, "%s%d more", last_joint, count - known);
    return why_keep(inquest, &list);
}

const char *why_men(Inquest *inquest, const Position *position, Squares squares) {
    const char *items[MOST_LISTED];
    int known = 0;
    BITSET_EACH (square, squares)
        if (known < MOST_LISTED)
            items[known++] = why_man(inquest, position, square);
    return join(inquest, items, known, bitset_count(squares), " and ");
}

const char *why_members(Inquest *inquest, Type type, Bitset members, const char *last_joint) {
    const char *items[MOST_LISTED];
    int known = 0;
    BITSET_EACH (member, members)
        if (known < MOST_LISTED)
            items[known++] = type == TYPE_KINDS ? inquest->rules->kinds.items[member].label.name
                                                : why_square(inquest, member);
    return join(inquest, items, known, bitset_count(members), last_joint);
}

const char *why_list_moves(Inquest *inquest, const WhyMoves *moves, const char *last_joint) {
    int known = 0;
    while (known < WHY_MOST_MOVES && moves->sans[known])
        known++;
    return join(inquest, moves->sans, known, moves->count, last_joint);
}

void why_add_move(Inquest *inquest, WhyMoves *moves, const char *san) {
    if (moves->count < WHY_MOST_MOVES)
        moves->sans[moves->count] = arena_strdup(inquest->arena, san);
    moves->count++;
}

void why_add_legal(Inquest *inquest, bool (*keep)(const void *context, const Move *move),
                   const void *context) {
    int count = 0;
    Spelt *spelt = session_spell_moves(inquest->session, &count);
    const Move *moves = match_moves(inquest->session->match, &count);
    inquest->failed |= !spelt;
    for (int i = 0; spelt && i < count; i++)
        if (!keep || keep(context, &moves[i]))
            why_add_move(inquest, &inquest->why->moves, spelt[i].san);
    free(spelt);
}
