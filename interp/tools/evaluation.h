// The value of one expression in a session's present position, with `us` the side to move.
#pragma once

#include "core/query.h"
#include "tools/drawing.h"
#include "tools/session.h"

typedef struct Evaluation {
    Type type;
    Value value;
    const Position *position; // the one that it speaks of; holds until the session's next use
    bool after;               // which is the one after the move
} Evaluation;

// The session's game was loaded with `query`. `move`, legal or refused, is given if and only if the
// query sees one. Returns false after reporting an error.
bool evaluation_run(Session *session, const Query *query, const char *move, Evaluation *evaluation);
// The value on one line, and a set of squares also on the board.
void evaluation_write(const Rules *rules, const Evaluation *evaluation, Look look, Text *out);
