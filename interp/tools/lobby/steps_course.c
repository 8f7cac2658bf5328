// Takes one move apart into all that could be asked about it, in the order in which a hand moves.
#include "core/reference.h"
#include "tools/lobby/steps_parts.h"

typedef struct Plotter {
    Arena *arena;
    Session *view;
    const Rules *rules;
    const Position *before;
    Trace trace;
    Course *course;
    Bitset asked; // choices
    Bitset drawn; // pools
} Plotter;

static void add(Plotter *plotter, Step step) {
    LIST_PUSH(plotter->arena, plotter->course->steps, step);
}

static bool is_open(const Plotter *plotter, int choice, Type type) {
    return !bitset_has(plotter->asked, choice) && plotter->trace.move.choices[choice] >= 0 &&
           plotter->rules->choices.items[choice].type == type;
}

static void add_square(Plotter *plotter, int choice, bool needed) {
    if (!is_open(plotter, choice, TYPE_SQUARES))
        return;
    bitset_add(&plotter->asked, choice);
    add(plotter, (Step){plotter->rules->choices.items[choice].name, STEP_SQUARE,
                        plotter->trace.move.choices[choice], 0, needed});
}

// The pool that the choice names, or else one that the move takes such a man from; or -1.
static int find_pool(Plotter *plotter, const Choice *choice, int kind) {
    const Rules *rules = plotter->rules;
    if (choice->among->op == OP_POOL_KINDS) {
        Question question = {.position = plotter->before,
                             .us = (Side)plotter->before->turn,
                             .trace = &plotter->trace};
        return (int)reference_ask(plotter->view->runner, choice->among->operands[0], &question)
            .number;
    }
    for (int pool = 0; pool < 2 * rules->pools.count; pool++)
        if (!bitset_has(plotter->drawn, pool) &&
            position_pool_count(rules, plotter->trace.after, pool, kind) <
                position_pool_count(rules, plotter->before, pool, kind))
            return pool;
    return -1;
}

static void add_men_from_pools(Plotter *plotter, const RuleBody *body) {
    for (int i = 0; i < body->choices.count; i++) {
        const Choice *choice = &body->choices.items[i];
        int kind = plotter->trace.move.choices[choice->name];
        int pool =
            is_open(plotter, choice->name, TYPE_KINDS) ? find_pool(plotter, choice, kind) : -1;
        if (pool < 0)
            continue;
        bitset_add(&plotter->asked, choice->name);
        bitset_add(&plotter->drawn, pool);
        add(plotter,
            (Step){plotter->rules->choices.items[choice->name].name, STEP_POOL, kind, pool, true});
    }
}

static void add_choices(Plotter *plotter, const RuleBody *body) {
    const Rules *rules = plotter->rules;
    for (int i = 0; i < body->choices.count; i++) {
        int choice = body->choices.items[i].name, kind = plotter->trace.move.choices[choice];
        add_square(plotter, choice, false);
        if (!is_open(plotter, choice, TYPE_KINDS))
            continue;
        bitset_add(&plotter->asked, choice);
        int side = rules->kinds.items[kind].neutral ? NOBODY : plotter->before->turn;
        add(plotter, (Step){rules->choices.items[choice].name, STEP_KIND, kind, side, false});
    }
}

static void add_journey(Plotter *plotter) {
    add_square(plotter, CHOICE_ORIGIN, true);
    for (int i = 0; i + 1 < plotter->trace.trip.stop_count; i++)
        add(plotter, (Step){"leg", STEP_SQUARE, plotter->trace.trip.stops[i], 0, true});
    add_square(plotter, CHOICE_TARGET, true);
    add(plotter, (Step){"action", STEP_ACTION, ORDINARY, 0, false});
}

// A second click on a man puts him down again. So if he stays where he is, the action's next square
// stands in for his target; and with none, the action is asked for by name.
static void add_action(Plotter *plotter, const RuleBody *body) {
    const Move *move = &plotter->trace.move;
    bool has_origin = move_origin(move) >= 0;
    add_square(plotter, CHOICE_ORIGIN, true);
    if (!has_origin)
        add_men_from_pools(plotter, body);
    if (move_target(move) == move_origin(move))
        bitset_add(&plotter->asked, CHOICE_TARGET);
    add_square(plotter, CHOICE_TARGET, true);
    for (int i = 0; i < body->choices.count && plotter->course->steps.count == has_origin; i++)
        if (move->choices[body->choices.items[i].name] != move_origin(move))
            add_square(plotter, body->choices.items[i].name, true);
    add(plotter,
        (Step){"action", STEP_ACTION, move->action, 0, plotter->course->steps.count == has_origin});
    add_choices(plotter, body);
}

void steps_of_move(Arena *arena, Session *view, const Move *move, Course *course) {
    const Rules *rules = view->rules;
    const RuleBody *bodies = rules->sets.items[0]->bodies;
    Plotter plotter = {.arena = arena,
                       .view = view,
                       .rules = rules,
                       .before = match_position(view->match),
                       .course = course};
    plotter.trace = reference_trace(view->runner, plotter.before, move, view->spare);
    plotter.trace.move = *move;
    if (move->action == ORDINARY)
        add_journey(&plotter);
    else
        add_action(&plotter, &bodies[move->action]);
    for (int i = 0; i < rules->rules.count; i++) {
        const Rule *rule = &rules->rules.items[i];
        if (rule->kind == RULE_ACTION || rule->option < 0)
            continue;
        bool applies = move->options >> rule->option & 1;
        if (rule->optional)
            add(&plotter, (Step){rule->label.name, STEP_OPTION, i, applies, false});
        if (applies)
            add_choices(&plotter, &bodies[i]);
    }
}

void steps_of_spelling(Arena *arena, const Board *board, Course *course) {
    const char *at = course->spelt->uci;
    for (int i = 0, length = 0; i < 2; i++, at += length) {
        int square = board_read_square(board, at, &length);
        if (square == NO_SQUARE)
            break;
        Step step = {i ? "target" : "origin", STEP_SQUARE, square, 0, true};
        LIST_PUSH(arena, course->steps, step);
    }
    Step whole = {"move", STEP_MOVE, course->number, 0, course->steps.count < 2};
    LIST_PUSH(arena, course->steps, whole);
}
