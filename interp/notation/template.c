#include "notation/template.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>

// In a sketch, a byte that UTF-8 never uses, then a file and a rank counted from FIRST_INDEX.
enum { NEEDED_SIGN = 0xFF, NEEDED_BYTES = 3, FIRST_INDEX = 'A' };

typedef struct Pen {
    const Subject *subject;
    const Rules *rules;
    bool sketches;
    bool stopped; // at the choice that an unfinished move lacks
    Text *out;
} Pen;

static Question about(const Subject *subject) {
    return (Question){
        .position = subject->position, .us = subject->position->turn, .trace = &subject->trace};
}

static Value ask(const Subject *subject, const Expr *expr) {
    Question question = about(subject);
    return reference_ask(subject->runner, expr, &question);
}

static void write_coordinates(const Board *board, int file, int rank, Detail detail, Text *out) {
    if (detail == DETAIL_FILE || detail == DETAIL_BOTH)
        text_append(out, board->file_names[file]);
    if (detail == DETAIL_RANK || detail == DETAIL_BOTH)
        text_append(out, board->rank_names[rank]);
}

static void write_part_of_square(const Pen *pen, int square, Detail detail) {
    const Board *board = &pen->rules->board;
    write_coordinates(board, board_file(board, square), board_rank(board, square), detail,
                      pen->out);
}

static void write_stops(const Pen *pen, const Trip *trip, Style style) {
    for (int i = 0; i < trip->stop_count; i++) {
        if (i > 0)
            text_append(pen->out, style == STYLE_LEGS ? "," : "x");
        if (i > 0 && style == STYLE_LEGS)
            write_part_of_square(pen, trip->stops[i - 1], DETAIL_BOTH);
        write_part_of_square(pen, trip->stops[i], DETAIL_BOTH);
    }
}

static void write_square(const Pen *pen, int square, Style style) {
    const Board *board = &pen->rules->board;
    const Trip *trip = &pen->subject->trace.trip;
    bool has_stops = trip->stop_count > 1 && trip->target == square;
    if (style == STYLE_NEEDED && pen->sketches)
        text_append_bytes(pen->out,
                          (char[]){(char)NEEDED_SIGN,
                                   (char)(FIRST_INDEX + board_file(board, square)),
                                   (char)(FIRST_INDEX + board_rank(board, square))},
                          NEEDED_BYTES);
    else if ((style == STYLE_LEGS || style == STYLE_STOPS) && has_stops)
        write_stops(pen, trip, style);
    else if (style == STYLE_FILE)
        write_part_of_square(pen, square, DETAIL_FILE);
    else if (style == STYLE_RANK)
        write_part_of_square(pen, square, DETAIL_RANK);
    else
        write_part_of_square(pen, square, DETAIL_BOTH);
}

static void write_kind(const Pen *pen, int kind, Style style) {
    for (const char *at = pen->rules->kinds.items[kind].letter; *at; at++) {
        char character = (char)(style == STYLE_LOWER ? tolower((unsigned char)*at) : *at);
        text_append_bytes(pen->out, &character, 1);
    }
}

static void write_value(Pen *pen, const Expr *expr, Style style) {
    const Subject *subject = pen->subject;
    if (subject->unfinished && expr->op == OP_CHOICE &&
        subject->trace.move.choices[expr->index] < 0) {
        pen->stopped = true;
        return;
    }
    if (expr->op == OP_CHOICE && expr->type == TYPE_SQUARES) {
        if (subject->trace.move.choices[expr->index] >= 0)
            write_square(pen, subject->trace.move.choices[expr->index], style);
        return;
    }
    Value value = ask(subject, expr);
    if (runner_faulted(subject->runner))
        return;
    if (expr->type == TYPE_SQUARES) {
        BITSET_EACH (square, value.squares)
            write_square(pen, square, style);
    } else if (expr->type == TYPE_KINDS) {
        WORD_EACH (kind, (uint64_t)value.number)
            write_kind(pen, kind, style);
    } else {
        text_printf(pen->out, "%" PRId64, value.number);
    }
}

static void write_parts(Pen *pen, const Template *part) {
    for (; part && !pen->stopped; part = part->next) {
        if (part->test)
            write_parts(pen, ask(pen->subject, part->test).number ? part->then : part->otherwise);
        else if (part->value)
            write_value(pen, part->value, part->style);
        else if (part->text)
            text_append(pen->out, part->text);
    }
}

static const Spelling *spelling_of(const Pen *pen, int rule) {
    return pen->sketches ? &pen->rules->rules.items[rule].san : &pen->rules->rules.items[rule].uci;
}

// Starts at the last rule that replaces what went before, and appends the rest.
static void write_move(const Subject *subject, bool sketches, Text *out) {
    Pen pen = {subject, runner_rules(subject->runner), sketches, false, out};
    int first = subject->trace.move.action;
    Bitset applied = subject->trace.applied;
    bitset_add(&applied, first);
    BITSET_EACH (rule, applied)
        if (spelling_of(&pen, rule)->parts && !spelling_of(&pen, rule)->appends)
            first = rule;
    BITSET_EACH (rule, applied)
        if (rule >= first)
            write_parts(&pen, spelling_of(&pen, rule)->parts);
}

void template_write_uci(const Subject *subject, Text *out) {
    write_move(subject, false, out);
}

void template_write_sketch(const Subject *subject, Text *out) {
    write_move(subject, true, out);
}

void template_write_sentence(const Subject *subject, const Template *parts, Text *out) {
    write_parts(&(Pen){subject, runner_rules(subject->runner), false, false, out}, parts);
}

void template_finish_sketch(const Board *board, const char *sketch, Detail detail, Text *out) {
    for (const char *sign; (sign = strchr(sketch, NEEDED_SIGN)); sketch = sign + NEEDED_BYTES) {
        text_append_bytes(out, sketch, (size_t)(sign - sketch));
        write_coordinates(board, sign[1] - FIRST_INDEX, sign[2] - FIRST_INDEX, detail, out);
    }
    text_append(out, sketch);
}

const char *template_mark(const Subject *subject) {
    const Rules *rules = runner_rules(subject->runner);
    Question question = about(subject);
    for (int i = 0; i < rules->notation.count; i++) {
        const NotationRule *entry = &rules->notation.items[i];
        if (entry->mark && reference_earns_mark(subject->runner, entry, &question))
            return entry->mark;
    }
    return "";
}
