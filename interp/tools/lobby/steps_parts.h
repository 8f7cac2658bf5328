// What the files that work out steps share. Private to them.
#pragma once

#include "lang/gait.h"
#include "tools/steps.h"

typedef enum StepType {
    STEP_SQUARE,
    STEP_POOL,
    STEP_KIND,
    STEP_ACTION,
    STEP_OPTION,
    STEP_DONE,
    STEP_MOVE,
} StepType;

// Two with the same type, subject and detail are the same click.
typedef struct Step {
    const char *ask;
    StepType type;
    int subject; // a square, kind, rule or move
    int detail;  // a pool; a kind's side; whether an option is taken
    bool needed; // it is taken even if there is no other to take
} Step;

// All that could be asked about one move.
typedef struct Course {
    const Spelt *spelt;
    int number;
    LIST(Step) steps;
    int next;
    json_t *taken; // borrowed: the indices of the steps that are kept
} Course;

void steps_of_move(Arena *arena, Session *view, const Move *move, Course *course);
// For a move that the view does not offer: the squares that its UCI form begins with.
void steps_of_spelling(Arena *arena, const Board *board, Course *course);
