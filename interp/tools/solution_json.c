#include "lang/sides.h"
#include "tools/diagnostic_json.h"
#include "tools/solution.h"

// Jansson's builders take NULL for a failure and pass it on, so it is enough to look at the end.
static json_t *with_item(json_t *array, json_t *item) {
    if (json_array_append_new(array, item) == 0)
        return array;
    json_decref(array);
    return NULL;
}

static json_t *play_and_spell(Session *session, const Move *move) {
    const Position *position = match_position(session->match);
    const char *side = side_word((Side)position->turn);
    Text uci = {0};
    Text san = {0};
    spell_uci(session->runner, position, move, &uci);
    json_t *spelt = NULL;
    if (session_play(session, move) &&
        session_spell_played(session, match_plies(session->match) - 1, &san) && !uci.failed)
        spelt = json_pack("{so so ss}", "uci", text_to_json(text_string(&uci)), "san",
                          text_to_json(text_string(&san)), "side", side);
    text_free(&uci);
    text_free(&san);
    return spelt;
}

static json_t *play_moves(Session *session, const Move *moves, int count) {
    json_t *array = json_array();
    for (int i = 0; array && i < count; i++)
        array = with_item(array, play_and_spell(session, &moves[i]));
    return array;
}

static void go_back(Session *session, int ply) {
    while (match_plies(session->match) > ply)
        match_undo(session->match);
}

static json_t *with_member(json_t *object, const char *name, json_t *value) {
    if (json_object_set_new(object, name, value) == 0)
        return object;
    json_decref(object);
    return NULL;
}

// `levels` names the answers at each level below, and ends with NULL.
static json_t *turn_to_json(Session *session, const SolvedTurn *turn, const char *const *levels) {
    int ply = match_plies(session->match);
    json_t *object = json_pack("{so si}", "moves", play_moves(session, turn->moves, turn->count),
                               "wins_in", turn->wins_in);
    if (object && *levels) {
        json_t *answers = json_array();
        for (int i = 0; answers && i < turn->answers.count; i++)
            answers =
                with_item(answers, turn_to_json(session, &turn->answers.items[i], levels + 1));
        object = with_member(object, *levels, answers);
    }
    go_back(session, ply);
    return object;
}

static json_t *end_to_json(Outcome outcome) {
    if (!outcome.end)
        return json_null();
    return json_pack("{ss so so}", "result", outcome_score(outcome), "reason",
                     text_to_json(outcome.end->label.name), "says",
                     text_to_json(outcome.end->label.says));
}

static json_t *key_to_json(Session *session, const SolvedKey *key) {
    static const char *const levels[] = {"defences", "answers", NULL};
    json_t *object = turn_to_json(session, &key->turn, key->explained ? levels : levels + 2);
    if (!object || !key->explained)
        return object;
    int ply = match_plies(session->match);
    object = with_member(object, "line", play_moves(session, key->line.items, key->line.count));
    go_back(session, ply);
    return with_member(object, "end", end_to_json(key->outcome));
}

static const char *verdict_of(const Problem *problem, const Solution *solution) {
    if (solution->answer == SOLVE_NO_WIN)
        return "no-win";
    if (solution->answer == SOLVE_WIN && solution->shortest < problem->turns)
        return "short";
    if (solution->keys.count > 1)
        return "cooked";
    return solution->searched == problem->turns ? "sound" : "unknown";
}

json_t *solution_to_json(Session *session, const Problem *problem, const Solution *solution) {
    static const char *const halts[HALT_ERROR + 1] = {
        [HALT_BUDGET] = "nodes", [HALT_STOPPED] = "interrupted", [HALT_LONG_LINE] = "long-line"};
    int errors = session->diagnostics->list.count;
    json_t *keys = json_array();
    for (int i = 0; keys && i < solution->keys.count; i++)
        keys = with_item(keys, key_to_json(session, &solution->keys.items[i]));
    Text fen = {0};
    json_t *fen_json = session_fen(session, &fen) ? text_to_json(text_string(&fen)) : NULL;
    text_free(&fen);
    json_t *object = json_pack(
        "{so ss si ss so si ss? so sb sI so}", "fen", fen_json, "turn", side_word(solution->side),
        "in", problem->turns, "verdict", verdict_of(problem, solution), "shortest",
        solution->shortest ? json_integer(solution->shortest) : json_null(), "searched",
        solution->searched, "stopped", halts[solution->halt], "over", end_to_json(solution->over),
        "ignores_secrets", session->rules->secrets != NULL, "nodes", (json_int_t)solution->nodes,
        "keys", keys);
    if (session->diagnostics->list.count == errors)
        session_had_memory(session, object != NULL);
    return object;
}
