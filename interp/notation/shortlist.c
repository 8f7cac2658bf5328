#include "notation/shortlist.h"

#include <stdlib.h>
#include <string.h>

enum { USUAL_MOVES = 256 };

static bool names_target(const Template *part) {
    for (; part; part = part->next) {
        bool is_whole =
            part->style == STYLE_PLAIN || part->style == STYLE_LEGS || part->style == STYLE_STOPS;
        if (part->test ? names_target(part->then) && names_target(part->otherwise)
                       : part->value && part->value->op == OP_CHOICE &&
                             part->value->index == CHOICE_TARGET && is_whole)
            return true;
    }
    return false;
}

static bool has_space(const Template *part) {
    for (; part; part = part->next)
        if ((part->text && strchr(part->text, ' ')) || has_space(part->then) ||
            has_space(part->otherwise))
            return true;
    return false;
}

static bool may_lack_target(const Rule *rule, const Spelling *spelling) {
    bool starts_afresh = rule->kind == RULE_ACTION || (spelling->parts && !spelling->appends);
    return starts_afresh && !names_target(spelling->parts);
}

void shortlist_begin(Shortlist *list, Runner *runner, const Position *position, const Move *legal,
                     int count) {
    *list = (Shortlist){.runner = runner, .position = position, .legal = legal, .count = count};
    const Rules *rules = runner_rules(runner);
    for (int i = 0; i < rules->rules.count; i++) {
        const Rule *rule = &rules->rules.items[i];
        if (may_lack_target(rule, &rule->san) || may_lack_target(rule, &rule->uci))
            bitset_add(&list->unnamed, i);
        list->has_spaces |= has_space(rule->san.parts) || has_space(rule->uci.parts);
    }
}

void shortlist_free(Shortlist *list) {
    text_free(&list->scratch);
}

// The length of the name, if the text starts with it; else 0.
static int leading_name(const char *text, const char *name) {
    int length = 0;
    while (name[length] && name[length] == text[length])
        length++;
    return name[length] ? 0 : length;
}

static void add_ranks(const Board *board, int file, const char *text, Squares *squares) {
    for (int rank = 0; *text >= '0' && *text <= '9' && rank < board->ranks; rank++)
        if (leading_name(text, board->rank_names[rank]))
            *squares = bitset_union(*squares, bitset_of(board_square(board, file, rank)));
}

Squares shortlist_squares_in(const Board *board, const char *text) {
    Squares squares = BITSET_EMPTY;
    for (; *text; text++) {
        for (int file = 0; *text >= 'a' && file < board->files; file++) {
            int length = leading_name(text, board->file_names[file]);
            if (length)
                add_ranks(board, file, text + length, &squares);
        }
    }
    return squares;
}

// Returns how many moves it would put in `out`, which may be NULL.
static int select_moves(const Shortlist *list, Move *out) {
    const Rules *rules = runner_rules(list->runner);
    unsigned options = 0;
    bool all = false;
    BITSET_EACH (index, list->unnamed) {
        const Rule *rule = &rules->rules.items[index];
        if (rule->kind != RULE_ACTION && rule->option >= 0)
            options |= 1U << rule->option;
        all |= rule->kind != RULE_ACTION && rule->option < 0;
    }
    int count = 0;
    for (const Move *move = list->legal; move < list->legal + list->count; move++) {
        if (!all && move_target(move) >= 0 && !bitset_has(list->named, move_target(move)) &&
            !bitset_has(list->unnamed, move->action) && !(move->options & options))
            continue;
        if (out)
            out[count] = *move;
        count++;
    }
    return count;
}

// A move to any square that these spellings name might share one of them.
static void name_rivals(Shortlist *list, const Lexicon *lexicon) {
    const Board *board = &runner_rules(list->runner)->board;
    for (const Entry *entry = lexicon->entries; entry && entry < lexicon->entries + lexicon->count;
         entry++) {
        text_clear(&list->scratch);
        text_append(&list->scratch, lexicon_uci(lexicon, entry));
        for (Detail detail = DETAIL_NONE; detail <= entry->detail; detail++) {
            text_append(&list->scratch, " ");
            template_finish_sketch(board, lexicon_sketch(lexicon, entry), detail, &list->scratch);
        }
        list->named = list->scratch.failed
                          ? board->squares
                          : bitset_union(list->named,
                                         shortlist_squares_in(board, text_string(&list->scratch)));
    }
}

static bool spell_selected(Shortlist *list, int count, Lexicon *lexicon) {
    Move few[USUAL_MOVES];
    Move *moves = count <= USUAL_MOVES ? few : malloc(sizeof(Move) * (size_t)count);
    if (!moves)
        return false;
    select_moves(list, moves);
    lexicon_free(lexicon);
    bool sound = lexicon_of_legal(lexicon, list->runner, list->position, moves, count);
    if (moves != few)
        free(moves);
    return sound;
}

bool shortlist_cover(Shortlist *list, Squares squares, Lexicon *lexicon) {
    if (list->begun && bitset_within(squares, list->named))
        return true;
    list->begun = true;
    list->named = bitset_union(list->named, squares);
    for (int count; (count = select_moves(list, NULL)) > lexicon->count;) {
        if (!spell_selected(list, count, lexicon))
            return false;
        name_rivals(list, lexicon);
    }
    return true;
}
