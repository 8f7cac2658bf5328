#include "tools/alarm.h"

#include "core/reasons.h"

Squares alarm_squares(Session *session) {
    const Rules *rules = session->rules;
    int ply = match_plies(session->match) - 1;
    if (ply < 0)
        return BITSET_EMPTY;
    const Position *before = match_position_at(session->match, ply);
    Trace trace = reference_trace(session->runner, before, match_move_at(session->match, ply),
                                  session->spare);
    Question question = {.position = before, .us = (Side)before->turn, .trace = &trace};
    for (int i = 0; i < rules->notation.count; i++) {
        const NotationRule *entry = &rules->notation.items[i];
        question.label = &entry->label;
        if (entry->mark && !entry->when)
            break;
        if (entry->mark && reference_ask(session->runner, entry->when, &question).number)
            return bitset_common(reasons_witnesses(session->runner, entry->when, &question).after,
                                 position_occupied(rules, trace.after));
    }
    return BITSET_EMPTY;
}
