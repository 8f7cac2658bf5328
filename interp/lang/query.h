// One expression from outside a game's files, checked in the game's own vocabulary.
#pragma once

#include "lang/rules.h"

typedef struct Query {
    Source source;    // the expression; the game points into it, so it must outlive the game
    bool sees_move;   // whether it may speak of a move
    const Expr *expr; // set by the checker
} Query;

// rules_check, which also checks `query` unless that is NULL.
Rules *rules_check_with_query(Arena *arena, Spec *spec, Query *query, Diagnostics *diagnostics);

// The checker's last step.
struct Checker;
void check_query(struct Checker *checker, Query *query);
