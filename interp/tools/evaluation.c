#include "tools/evaluation.h"

#include "lang/sides.h"

#include <inttypes.h>
#include <string.h>

// A refused move will do, since trying a rule's condition on it is how the rule gets mended.
static bool trace_move(Session *session, const char *typed, Trace *trace) {
    Reading reading = spell_read(session->match, typed);
    if (reading.verdict != VERDICT_LEGAL && reading.verdict != VERDICT_REFUSED) {
        Source source = {.name = "move", .text = typed, .length = (int)strlen(typed)};
        spell_report(session->match, &reading, typed, (Span){&source, 0, source.length},
                     session->diagnostics);
        return false;
    }
    *trace = reference_trace(session->runner, match_position(session->match), &reading.move,
                             session->spare);
    return session_sound(session);
}

bool evaluation_run(Session *session, const Query *query, const char *move,
                    Evaluation *evaluation) {
    Trace trace;
    if (move && !trace_move(session, move, &trace))
        return false;
    const Position *position = match_position(session->match);
    const Source *source = &query->source;
    Label label = {source->name, source->text, {source, 0, source->length}};
    Question question = {.position = position,
                         .us = (Side)position->turn,
                         .trace = move ? &trace : NULL,
                         .label = &label};
    bool after = query->expr->op == OP_AFTER;
    *evaluation = (Evaluation){query->expr->type, match_ask(session->match, query->expr, &question),
                               after ? session->spare : position, after};
    return session_sound(session);
}

static void write_word(Text *line, const char *word) {
    text_append(line, line->length > 0 ? " " : "");
    text_append(line, word);
}

static void write_pool(const Rules *rules, const Position *position, int pool, Text *line) {
    text_printf(line, "%s's %s:", drawing_side_name((Side)(pool % 2)),
                rules->pools.items[pool / 2].label.name);
    bool empty = true;
    for (int kind = 0; kind < rules->kinds.count; kind++) {
        int count = position_pool_count(rules, position, pool, kind);
        if (count > 0)
            text_printf(line, "%s %d %s", empty ? "" : ",", count,
                        rules->kinds.items[kind].label.name);
        empty = empty && count == 0;
    }
    if (empty)
        write_word(line, "nothing");
}

static void write_value(const Rules *rules, const Evaluation *evaluation, Text *line) {
    Value value = evaluation->value;
    char name[SQUARE_NAME_SIZE];
    switch (evaluation->type) {
    case TYPE_TRUTH:
        text_append(line, value.number ? "true" : "false");
        break;
    case TYPE_NUMBER:
        text_printf(line, "%" PRId64, value.number);
        break;
    case TYPE_SIDE:
        text_append(line, side_word((Side)value.number));
        break;
    case TYPE_KINDS:
        WORD_EACH (kind, (uint64_t)value.number)
            write_word(line, rules->kinds.items[kind].label.name);
        break;
    case TYPE_POOL:
        write_pool(rules, evaluation->position, (int)value.number, line);
        break;
    default:
        BITSET_EACH (square, value.squares) {
            board_name(&rules->board, square, name);
            write_word(line, name);
        }
    }
}

void evaluation_write(const Rules *rules, const Evaluation *evaluation, Look look, Text *out) {
    Text line = {0};
    write_value(rules, evaluation, &line);
    text_append_safely(out, line.length > 0 ? text_string(&line) : "nothing");
    text_append(out, "\n");
    out->failed |= line.failed;
    text_free(&line);
    if (evaluation->type != TYPE_SQUARES)
        return;
    text_append(out, evaluation->after ? "\nAfter the move:\n" : "\n");
    look.marked = evaluation->value.squares;
    drawing_write(rules, evaluation->position, &look, out);
}
