// Keeps of each move's course the steps that a hand needs, or that tell it from another move.
#include "lang/sides.h"
#include "tools/diagnostic_json.h"
#include "tools/lobby/steps_parts.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { KEY_SIZE = 64 };

typedef struct Sorter {
    const Rules *rules;
    json_t *steps;
    json_t *indices; // of those steps, by key
    bool failed;
} Sorter;

json_t *steps_square_to_json(const Board *board, int square) {
    char name[SQUARE_NAME_SIZE];
    board_name(board, square, name);
    return json_string(name);
}

Side steps_pool_owner(const Rules *rules, int pool, int kind) {
    Side keeper = (Side)(pool % 2);
    if (rules->kinds.items[kind].neutral)
        return NOBODY;
    return rules->pools.items[pool / 2].holds_theirs ? side_other(keeper) : keeper;
}

static json_t *step_to_json(const Rules *rules, Step step, const Course *course) {
    switch (step.type) {
    case STEP_SQUARE:
        return json_pack("{ss so so}", "type", "square", "square",
                         steps_square_to_json(&rules->board, step.subject), "text",
                         steps_square_to_json(&rules->board, step.subject));
    case STEP_POOL:
        return json_pack("{ss si ss si ss so}", "type", "pool", "pool", step.detail / 2, "keeper",
                         side_word((Side)(step.detail % 2)), "kind", step.subject, "side",
                         side_word(steps_pool_owner(rules, step.detail, step.subject)), "text",
                         text_to_json(rules->kinds.items[step.subject].label.name));
    case STEP_KIND:
        return json_pack("{ss si ss so}", "type", "kind", "kind", step.subject, "side",
                         side_word((Side)step.detail), "text",
                         text_to_json(rules->kinds.items[step.subject].label.name));
    case STEP_ACTION:
        return json_pack("{ss so so}", "type", "action", "says",
                         text_to_json(rules->rules.items[step.subject].label.says), "text",
                         text_to_json(rules->rules.items[step.subject].label.name));
    case STEP_OPTION:
        return json_pack("{ss so sb ss}", "type", "option", "says",
                         text_to_json(rules->rules.items[step.subject].label.says), "yes",
                         step.detail, "text", step.detail ? "Yes" : "No");
    case STEP_DONE:
        return json_pack("{ss ss}", "type", "done", "text", "Stop here");
    default:
        return json_pack("{ss so}", "type", "move", "text", text_to_json(course->spelt->san));
    }
}

// Its index among all the steps, which it joins if it is new. The sorter keeps the reference.
static json_t *index_of(Sorter *sorter, Step step, const Course *course) {
    char key[KEY_SIZE];
    (void)snprintf(key, sizeof key, "%d %d %d %p", (int)step.type, step.subject, step.detail,
                   (const void *)step.ask);
    if (!json_object_get(sorter->indices, key)) {
        json_t *index = json_integer((json_int_t)json_array_size(sorter->steps));
        json_t *described = step_to_json(sorter->rules, step, course);
        sorter->failed |= json_object_set_new(sorter->indices, key, index) != 0;
        sorter->failed |= json_object_set_new(described, "ask", text_to_json(step.ask)) != 0;
        sorter->failed |= json_array_append_new(sorter->steps, described) != 0;
    }
    return json_object_get(sorter->indices, key);
}

static Step next_step(const Course *course) {
    if (course->next < course->steps.count)
        return course->steps.items[course->next];
    return (Step){"done", STEP_DONE, 0, 0, false};
}

static int compare_steps(Step a, Step b) {
    if (a.type != b.type)
        return (int)a.type - (int)b.type;
    return a.subject != b.subject ? a.subject - b.subject : a.detail - b.detail;
}

static int compare_courses(const void *first, const void *second) {
    const Course *a = first, *b = second;
    int order = compare_steps(next_step(a), next_step(b));
    return order ? order : a->number - b->number;
}

static bool is_idle(Step step) {
    return !step.needed && step.type != STEP_DONE;
}

// Skips a question that has only one answer here. Returns whether there was one.
static bool skip_idle(Course *courses, int count) {
    Step idle = {0};
    int askers = 0;
    for (int i = 0; i < count; i++) {
        Step step = next_step(&courses[i]);
        if (!is_idle(step))
            continue;
        if (askers++ && compare_steps(idle, step) != 0)
            return false;
        idle = step;
    }
    if (askers == 0 || (askers < count && idle.type != STEP_ACTION && idle.type != STEP_OPTION))
        return false;
    for (int i = 0; i < count; i++)
        courses[i].next += is_idle(next_step(&courses[i]));
    return true;
}

static void take(Sorter *sorter, Step step, Course *courses, int count) {
    json_t *index = index_of(sorter, step, courses);
    for (int i = 0; i < count; i++) {
        sorter->failed |= json_array_append(courses[i].taken, index) != 0;
        courses[i].next++;
    }
}

// These moves have nothing left to ask.
static void finish(Sorter *sorter, Course *courses, int count, bool others_go_on) {
    if (count == 1 && others_go_on)
        take(sorter, next_step(courses), courses, 1);
    for (int i = 0; i < count && count > 1; i++)
        take(sorter, (Step){"move", STEP_MOVE, courses[i].number, 0, true}, &courses[i], 1);
}

// The courses agree in all the steps taken so far.
static void tell_apart(Sorter *sorter, Course *courses, int count) {
    while (skip_idle(courses, count))
        continue;
    qsort(courses, (size_t)count, sizeof *courses, compare_courses);
    for (int first = 0, past = 0; first < count; first = past) {
        Step step = next_step(&courses[first]);
        while (past < count && compare_steps(step, next_step(&courses[past])) == 0)
            past++;
        if (step.type == STEP_DONE) {
            finish(sorter, &courses[first], past - first, past - first < count);
        } else {
            take(sorter, step, &courses[first], past - first);
            tell_apart(sorter, &courses[first], past - first);
        }
    }
}

static int compare_spellings(const void *a, const void *b) {
    return strcmp(((const Course *)a)->spelt->uci, ((const Course *)b)->spelt->uci);
}

// The courses are in the order of their UCI forms.
static bool plot(Arena *arena, Session *view, Course *courses, int count) {
    int legal_count = 0;
    const Move *legal = match_moves(view->match, &legal_count);
    Text uci = {0};
    for (int i = 0; i < legal_count; i++) {
        text_clear(&uci);
        spell_uci(view->runner, match_position(view->match), &legal[i], &uci);
        Course wanted = {.spelt = &(Spelt){.uci = text_string(&uci)}};
        Course *course = bsearch(&wanted, courses, (size_t)count, sizeof wanted, compare_spellings);
        if (course && course->steps.count == 0)
            steps_of_move(arena, view, &legal[i], course);
    }
    for (int i = 0; i < count; i++)
        if (courses[i].steps.count == 0)
            steps_of_spelling(arena, &view->rules->board, &courses[i]);
    bool enough = !uci.failed;
    text_free(&uci);
    return session_sound(view) && session_had_memory(view, enough);
}

bool steps_list(Session *view, const Spelt *offered, int count, json_t *steps, json_t *moves) {
    if (count == 0)
        return true;
    Arena arena = {0};
    Sorter sorter = {.rules = view->rules, .steps = steps, .indices = json_object()};
    Course *courses = ARENA_ARRAY(&arena, Course, count);
    for (int i = 0; i < count; i++)
        courses[i].spelt = &offered[i];
    // The order in which the true moves were found could tell of what is hidden.
    qsort(courses, (size_t)count, sizeof *courses, compare_spellings);
    for (int i = 0; i < count && !sorter.failed; i++) {
        json_t *move = json_pack("[oo[]]", text_to_json(courses[i].spelt->san),
                                 text_to_json(courses[i].spelt->uci));
        courses[i].number = i;
        courses[i].taken = json_array_get(move, 2);
        sorter.failed = json_array_append_new(moves, move) != 0;
    }
    bool plotted = !sorter.failed && plot(&arena, view, courses, count);
    if (plotted)
        tell_apart(&sorter, courses, count);
    json_decref(sorter.indices);
    arena_free(&arena);
    return session_had_memory(view, !sorter.failed) && plotted;
}
