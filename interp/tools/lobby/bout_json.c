// Describes a lobby's game to one seat. All that could be secret is read from that seat's view.
#include "lang/sides.h"
#include "tools/alarm.h"
#include "tools/diagnostic_json.h"
#include "tools/drawing.h"
#include "tools/lobby/bout.h"
#include "tools/picture.h"
#include "tools/record.h"
#include "tools/steps.h"

#include <stdlib.h>

// Both take over the value. If memory has run out, the list or object becomes NULL.
static void push(json_t **list, json_t *value) {
    if (json_array_append_new(*list, value) != 0) {
        json_decref(*list);
        *list = NULL;
    }
}

static void put(json_t **object, const char *key, json_t *value) {
    if (json_object_set_new(*object, key, value) != 0) {
        json_decref(*object);
        *object = NULL;
    }
}

// Releases the text.
static json_t *spend(Text *text) {
    json_t *value = text->failed ? NULL : text_to_json(text_string(text));
    text_free(text);
    return value;
}

static json_t *label_to_json(const Label *label) {
    return json_pack("{so so}", "name", text_to_json(label->name), "says",
                     text_to_json(label->says));
}

static json_t *side_or_null(Side side) {
    return side == NOBODY ? json_null() : json_string(side_word(side));
}

json_t *bout_squares_to_json(const Board *board, Squares squares) {
    json_t *list = json_array();
    BITSET_EACH (square, squares)
        push(&list, steps_square_to_json(board, square));
    return list;
}

json_t *bout_diagnostics_to_json(Diagnostics *diagnostics, const char *game) {
    json_t *list = json_array();
    for (int i = 0; i < diagnostics->list.count; i++) {
        json_t *one = diagnostic_to_json(diagnostics->list.items[i], game);
        Text text = {0};
        diagnostic_render(diagnostics->list.items[i], false, &text);
        put(&one, "text", spend(&text));
        push(&list, one);
    }
    diagnostics_free(diagnostics);
    return list;
}

json_t *bout_faults_to_json(Bout *bout) {
    bool is_veiled = bout->stage && bout_is_veiled(bout);
    for (int i = 0; is_veiled && i < bout->diagnostics.list.count; i++) {
        Diagnostic *fault = bout->diagnostics.list.items[i];
        fault->message = "The rules failed here. More is not said, as it could tell a secret.";
        fault->hint = NULL;
        fault->notes.count = fault->links = 0;
    }
    return bout_diagnostics_to_json(&bout->diagnostics, bout->name);
}

static json_t *board_to_json(const Board *board) {
    json_t *files = json_array(), *ranks = json_array();
    Squares holes = BITSET_EMPTY;
    for (int file = 0; file < board->files; file++)
        push(&files, json_string(board->file_names[file]));
    for (int rank = 0; rank < board->ranks; rank++)
        push(&ranks, json_string(board->rank_names[rank]));
    for (int square = 0; square < board->files * board->ranks; square++)
        if (!bitset_has(board->squares, square))
            bitset_add(&holes, square);
    return json_pack("{so so so si sb sb}", "files", files, "ranks", ranks, "holes",
                     bout_squares_to_json(board, holes), "part_files", board->part_files,
                     "wraps_files", board->wraps_files, "wraps_ranks", board->wraps_ranks);
}

static json_t *kind_to_json(const Rules *rules, int kind) {
    json_t *described = label_to_json(&rules->kinds.items[kind].label), *symbols = json_object();
    for (Side side = WHITE; side <= NOBODY; side++) {
        if (!kind_suits_side(rules, kind, side))
            continue;
        Text id = {0};
        picture_write_id(rules, NULL, kind, side, &id);
        put(&symbols, side_word(side), spend(&id));
    }
    put(&described, "letter", text_to_json(rules->kinds.items[kind].letter));
    put(&described, "symbols", symbols);
    return described;
}

static void add_sentence(json_t **list, const char *group, const Label *label) {
    json_t *sentence = label_to_json(label);
    put(&sentence, "group", json_string(group));
    push(list, sentence);
}

static json_t *sentences_to_json(const Rules *rules) {
    json_t *list = json_array();
    for (int i = ORDINARY + 1; i < rules->rules.count; i++)
        if (rules->rules.items[i].kind != RULE_IMPOSSIBLE)
            add_sentence(&list, "rule", &rules->rules.items[i].label);
    for (int i = 0; i < rules->ends.count; i++)
        add_sentence(&list, "end", &rules->ends.items[i].label);
    if (!rules->secrets)
        return list;
    const Duties *groups[] = {&rules->secrets->calls, &rules->secrets->mistakes,
                              &rules->secrets->rules};
    for (int group = 0; group < COUNT_OF(groups); group++)
        for (int i = 0; i < groups[group]->count; i++)
            add_sentence(&list, "secret", &groups[group]->items[i].label);
    return list;
}

json_t *bout_game_to_json(const Bout *bout) {
    const Rules *rules = bout->stage->session.rules;
    json_t *kinds = json_array(), *pools = json_array();
    for (int kind = 0; kind < rules->kinds.count; kind++)
        push(&kinds, kind_to_json(rules, kind));
    for (int pool = 0; pool < rules->pools.count; pool++)
        push(&pools, label_to_json(&rules->pools.items[pool].label));
    Text symbols = {0};
    picture_write_defs(rules, NULL, &symbols);
    return json_pack("{si so so so sb sb sb si so so so so so}", "edition", bout->editions, "id",
                     text_to_json(bout->id), "name", text_to_json(rules->name), "about",
                     text_to_json(rules->about ? rules->about : ""), "secrets",
                     rules->secrets != NULL, "tries_any",
                     rules->secrets && rules->secrets->tries == TRIES_ANY, "dice",
                     rules->has_chance, "starts", rules->starts.count, "board",
                     board_to_json(&rules->board), "kinds", kinds, "symbols", spend(&symbols),
                     "pools", pools, "rules", sentences_to_json(rules));
}

static void add_men(json_t **state, const Rules *rules, const Position *position) {
    json_t *men = json_object(), *badges = json_object();
    Squares occupied = position_occupied(rules, position);
    BITSET_EACH (square, occupied) {
        char name[SQUARE_NAME_SIZE];
        board_name(&rules->board, square, name);
        put(&men, name,
            json_pack("[is]", position_kind(rules, position, square),
                      side_word(position_owner(rules, position, square))));
        Text badge = {0};
        const char *suffix;
        for (int i = 0; (suffix = drawing_suffix(rules, position, square, i)); i++)
            text_append(&badge, suffix);
        if (badge.length || badge.failed)
            put(&badges, name, spend(&badge));
    }
    put(state, "men", men);
    put(state, "badges", badges);
}

static json_t *pools_to_json(const Rules *rules, const Position *position) {
    json_t *pools = json_array();
    for (int pool = 0; pool < 2 * rules->pools.count; pool++) {
        json_t *men = json_array();
        for (int kind = 0; kind < rules->kinds.count; kind++) {
            int count = position_pool_count(rules, position, pool, kind);
            if (count)
                push(&men,
                     json_pack("{si ss si}", "kind", kind, "side",
                               side_word(steps_pool_owner(rules, pool, kind)), "count", count));
        }
        push(&pools, json_pack("{si ss so}", "pool", pool / 2, "keeper",
                               side_word((Side)(pool % 2)), "men", men));
    }
    return pools;
}

// `side` is NOBODY for state of the whole game.
static json_t *counter_to_json(const Rules *rules, const Position *position, const State *state,
                               Side side) {
    Value value = position_cell(rules, position, state->cell + (side == BLACK));
    Text text = {0};
    if (state->type == TYPE_TRUTH)
        text_append(&text, value.number ? "yes" : "no");
    else
        drawing_write_state(rules, position, state, side == BLACK ? BLACK : WHITE, &text);
    json_t *counter = label_to_json(&state->label);
    put(&counter, "side", side_or_null(side));
    put(&counter, "value", spend(&text));
    return counter;
}

static bool shows(const State *state, Side side, Side viewer) {
    if ((state->scope == PER_SIDE) == (side == NOBODY))
        return false;
    bool counts = state->scope == PER_SIDE && state->type == TYPE_NUMBER;
    if (!state->secret)
        return state->shown || counts;
    return side != NOBODY && (counts || state->type == TYPE_TRUTH) &&
           (viewer == NOBODY || viewer == side);
}

static json_t *counters_to_json(const Rules *rules, const Position *position, Side viewer) {
    json_t *counters = json_array();
    for (int i = 0; i < rules->states.count; i++)
        for (Side side = WHITE; side <= NOBODY; side++)
            if (shows(&rules->states.items[i], side, viewer))
                push(&counters, counter_to_json(rules, position, &rules->states.items[i], side));
    return counters;
}

static json_t *known_move(const Stage *stage, Session *truth, Side viewer, int ply) {
    if (viewer != NOBODY || ply < referee_public_plies(stage->referee))
        return text_to_json(referee_known_move(stage->referee, viewer, ply));
    Text san = {0};
    session_spell_played(truth, ply, &san);
    return spend(&san);
}

static json_t *history_to_json(Stage *stage, Side viewer) {
    json_t *history = json_array();
    int number = record_first_number(&stage->session);
    for (int ply = 0; ply < referee_plies(stage->referee); ply++) {
        push(&history,
             json_pack("{ss si so}", "side", side_word(referee_mover(stage->referee, ply)),
                       "number", number, "san", known_move(stage, &stage->session, viewer, ply)));
        number = record_next_number(&stage->session, ply, number);
    }
    return history;
}

static void add_position(json_t **state, Bout *bout, int seat) {
    Session *view = bout_view(bout, seat);
    Side viewer = bout_viewer(bout, seat);
    const Rules *rules = view->rules;
    const Position *position = match_position(view->match);
    Text fen = {0};
    // A FEN holds the seed, from which hidden rolls could be worked out.
    bool has_fen = (viewer == NOBODY || !rules->has_chance) && session_fen(view, &fen);
    put(state, "fen", has_fen ? spend(&fen) : json_null());
    text_free(&fen);
    add_men(state, rules, position);
    put(state, "hidden", bout_squares_to_json(&rules->board, view->unseen));
    Squares last = viewer == NOBODY ? session_last_squares(view)
                                    : referee_last_squares(bout->stage->referee, viewer);
    put(state, "last", bout_squares_to_json(&rules->board, last));
    put(state, "danger", bout_squares_to_json(&rules->board, alarm_squares(view)));
    put(state, "pools", pools_to_json(rules, position));
    put(state, "counters", counters_to_json(rules, position, viewer));
    put(state, "history", history_to_json(bout->stage, viewer));
    session_sound(view);
}

static json_t *result_to_json(const Bout *bout) {
    if (!bout_is_over(bout))
        return json_null();
    Outcome outcome = bout_outcome(bout);
    json_t *says = outcome.end ? text_to_json(outcome.end->label.says)
                               : json_sprintf("%s resigned.", drawing_side_name(bout->resigner));
    return json_pack("{ss so so so}", "score", bout_score(bout), "winner",
                     side_or_null(outcome.winner), "end",
                     text_to_json(outcome.end ? outcome.end->label.name : NULL), "says", says);
}

static json_t *labels_to_json(const Referee *referee, const Label *(*get)(const Referee *, int)) {
    json_t *list = json_array();
    for (int i = 0; get(referee, i); i++)
        push(&list, label_to_json(get(referee, i)));
    return list;
}

static void add_offers(json_t **state, Bout *bout, int seat) {
    Referee *referee = bout->stage->referee;
    bool is_to_move = bout_seat_is_to_move(bout, seat);
    json_t *steps = json_array(), *moves = json_array();
    int count = 0;
    Spelt *offered = is_to_move ? referee_spell_moves(referee, &count) : NULL;
    if (offered && !steps_list(bout_view(bout, seat), offered, count, steps, moves))
        json_array_clear(moves);
    free(offered);
    put(state, "steps", steps);
    put(state, "moves", moves);
    put(state, "calls", is_to_move ? labels_to_json(referee, referee_call) : json_array());
    put(state, "options", is_to_move ? labels_to_json(referee, referee_option) : json_array());
}

static json_t *told_to_json(const Bout *bout) {
    json_t *told = json_array();
    for (int i = 0; i < bout->stage->heard; i++) {
        const Input *input = &bout->inputs[i];
        if (*input->told)
            push(&told, json_pack("{si ss so}", "ply", input->ply, "side", side_word(input->side),
                                  "text", text_to_json(input->told)));
    }
    return told;
}

json_t *bout_state_to_json(Bout *bout, int seat) {
    Side turn = referee_turn(bout->stage->referee);
    json_t *plays = json_array(), *players = json_object();
    for (Side side = WHITE; side <= BLACK; side++) {
        if (bout_seat_plays(bout, seat, side))
            push(&plays, json_string(side_word(side)));
        put(&players, side_word(side),
            json_string(bout->is_computer[side] ? "computer" : "person"));
    }
    bool goes_on = !bout_is_over(bout), can_resign = goes_on && json_array_size(plays) > 0;
    json_t *state =
        json_pack("{si so so si ss sb sb sb sb so}", "edition", bout->editions, "plays", plays,
                  "players", players, "level", bout->level, "turn", side_word(turn),
                  "computer_to_move", goes_on && bout->is_computer[turn], "can_undo",
                  bout_undo_point(bout, seat) >= 0, "can_resign", can_resign, "can_download",
                  bout_viewer(bout, seat) == NOBODY, "result", result_to_json(bout));
    add_position(&state, bout, seat);
    add_offers(&state, bout, seat);
    put(&state, "told", told_to_json(bout));
    put(&state, "reload", bout->reload ? json_incref(bout->reload) : json_null());
    put(&state, "faults", bout->diagnostics.errors ? bout_faults_to_json(bout) : json_array());
    return state;
}
