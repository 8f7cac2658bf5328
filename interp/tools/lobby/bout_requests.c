// Answers what one seat asks of its game.
#include "tools/diagnostic_json.h"
#include "tools/lobby/bout.h"
#include "tools/why.h"

#include <ctype.h>
#include <string.h>

enum { LONGEST_INPUT = 1000, MOST_INPUTS = 20000 };

typedef struct Asking {
    Bout *bout;
    int seat;
    json_t *request;
} Asking;

// No two seats have a version in common, so that one's cannot pass for another's.
static int version_of(const Asking *asking) {
    Bout *bout = asking->bout;
    Seat *seat = &bout->seats[asking->seat];
    if (!seat->state || seat->changes != bout->changes) {
        diagnostics_free(&bout->diagnostics);
        json_t *state = bout_state_to_json(bout, asking->seat);
        seat->version += !json_equal(state, seat->state);
        json_decref(seat->state);
        seat->state = state;
        seat->changes = bout->changes;
    }
    return seat->version * SEAT_COUNT + asking->seat;
}

static Reply with_state(const Asking *asking) {
    json_t *state = json_pack("{si}", "version", version_of(asking));
    if (json_object_update(state, asking->bout->seats[asking->seat].state) == 0)
        return reply_with(state);
    json_decref(state);
    return reply_with(NULL);
}

static Reply with_faults(Bout *bout) {
    return reply_refuse_with(REFUSAL_UNSOUND, "The rule file is at fault.", "diagnostics",
                             bout_faults_to_json(bout));
}

static bool is_current(const Asking *asking, json_int_t version, Reply *reply) {
    if (version == version_of(asking))
        return true;
    *reply = reply_refuse(REFUSAL_STALE, "The game has moved on since this was asked.");
    return false;
}

// For a request that holds nothing but a version.
static bool read_version(const Asking *asking, Reply *reply) {
    json_int_t version = 0;
    return reply_unpack(reply, asking->request, "{sI}", "version", &version) &&
           is_current(asking, version, reply);
}

static bool may_act(const Bout *bout, bool is_his_turn, Reply *reply) {
    const char *objection = is_his_turn ? NULL : "It is the other side's turn.";
    if (bout->stage->heard >= MOST_INPUTS)
        objection = "The game is too long to go on with.";
    if (bout_is_over(bout))
        objection = "The game is over.";
    if (objection)
        *reply = reply_refuse(REFUSAL_FORBIDDEN, objection);
    return !objection;
}

static Reply answer_game(const Asking *asking) {
    Reply reply;
    if (!reply_unpack(&reply, asking->request, "{}"))
        return reply;
    return reply_with(bout_game_to_json(asking->bout));
}

static Reply answer_state(const Asking *asking) {
    Reply reply;
    json_int_t since = -1;
    if (!reply_unpack(&reply, asking->request, "{s?I}", "since", &since))
        return reply;
    if (since == version_of(asking))
        return reply_with(json_pack("{sI sb}", "version", since, "same", true));
    return with_state(asking);
}

static json_t *why_for_page(const Board *board, const Why *why) {
    const WhyRule *rule = why->rules.count ? &why->rules.items[0] : NULL;
    json_t *details = json_array();
    if (rule && rule->role == ROLE_REFUSES && !strstr(why->sentence, rule->label->says))
        json_array_append_new(details, text_to_json(rule->label->says));
    for (int i = 0; i < why->details.count; i++)
        json_array_append_new(details, text_to_json(why->details.items[i]));
    Text involved = {0};
    if (rule && rule->involved) {
        text_printf(&involved, "%s: %s.", rule->after ? "Involved after the move" : "Involved",
                    rule->involved);
        json_array_append_new(details, text_to_json(text_string(&involved)));
    }
    text_free(&involved);
    return json_pack("{ss so so so so}", "verdict", why_verdict_name(why->verdict), "sentence",
                     text_to_json(why->sentence), "details", details, "rule",
                     text_to_json(rule ? rule->label->name : NULL), "marked",
                     bout_squares_to_json(board, why->marked));
}

static bool is_offered(const Asking *asking, const char *san) {
    version_of(asking);
    json_t *moves = json_object_get(asking->bout->seats[asking->seat].state, "moves");
    for (size_t i = 0; i < json_array_size(moves); i++)
        if (strcmp(json_string_value(json_array_get(json_array_get(moves, i), 0)), san) == 0)
            return true;
    return false;
}

// It asks the seat's view alone. `otherwise` is said if that has no answer, or a wrong one.
static json_t *explain(const Asking *asking, const char *typed, const char *otherwise) {
    Session *view = bout_view(asking->bout, asking->seat);
    Why why = {0};
    bool explained =
        why_move(view, typed, &why) && (why.verdict != WHY_LEGAL || is_offered(asking, why.move));
    json_t *answer =
        why_for_page(&view->rules->board,
                     explained ? &why : &(Why){.verdict = WHY_NOT_OFFERED, .sentence = otherwise});
    why_free(&why);
    return answer;
}

static bool append_word(Text *input, const char *word) {
    if (!word || !*word || input->length + strlen(word) > LONGEST_INPUT)
        return false;
    for (const char *at = word; *at; at++)
        if (iscntrl((unsigned char)*at))
            return false;
    text_printf(input, "%s%s", input->length ? " " : "", word);
    return true;
}

static Reply hear(const Asking *asking, const char *input, const char *move) {
    Ruling ruling;
    if (!bout_hear(asking->bout, input, &ruling))
        return with_faults(asking->bout);
    if (ruling.heard != HEARD_REFUSED)
        return with_state(asking);
    const char *reason =
        ruling.reason->list.count ? ruling.reason->list.items[0]->message : "That is not legal.";
    return reply_refuse_with(REFUSAL_ILLEGAL, reason, "why", explain(asking, move, reason));
}

static Reply answer_move(const Asking *asking) {
    Reply reply;
    json_int_t version = 0;
    const char *move = NULL;
    json_t *options = NULL;
    if (!reply_unpack(&reply, asking->request, "{sI ss s?o}", "version", &version, "move", &move,
                      "options", &options) ||
        !is_current(asking, version, &reply) ||
        !may_act(asking->bout, bout_seat_is_to_move(asking->bout, asking->seat), &reply))
        return reply;
    Text input = {0};
    bool fits = !options || json_is_array(options);
    for (size_t i = 0; fits && i < json_array_size(options); i++)
        fits = append_word(&input, json_string_value(json_array_get(options, i)));
    if (fits && append_word(&input, move) && !input.failed)
        reply = hear(asking, text_string(&input), move);
    else
        reply = reply_refuse(REFUSAL_BAD_REQUEST, "A move and its options are one short line.");
    text_free(&input);
    return reply;
}

static bool is_square(const Board *board, const char *name) {
    int length = 0;
    return board_read_square(board, name, &length) != NO_SQUARE && !name[length];
}

static Reply answer_why(const Asking *asking) {
    const Rules *rules = asking->bout->stage->session.rules;
    Reply reply;
    const char *from = NULL, *to = NULL;
    json_int_t kind = 0, version = version_of(asking);
    if (!reply_unpack(&reply, asking->request, "{s?s ss s?I s?I}", "from", &from, "to", &to, "kind",
                      &kind, "version", &version) ||
        !is_current(asking, version, &reply) ||
        !may_act(asking->bout, bout_seat_is_to_move(asking->bout, asking->seat), &reply))
        return reply;
    bool has_kind = json_object_get(asking->request, "kind") != NULL;
    if (!is_square(&rules->board, to) || (from && (has_kind || !is_square(&rules->board, from))) ||
        kind < 0 || kind >= rules->kinds.count)
        return reply_refuse(REFUSAL_BAD_REQUEST, "Give a square to go to, and a square or a kind.");
    Text typed = {0};
    if (has_kind)
        text_printf(&typed, "%s@", rules->kinds.items[kind].letter);
    text_printf(&typed, "%s%s", from ? from : "", to);
    json_t *why = explain(asking, text_string(&typed), "That is not a legal move here.");
    text_free(&typed);
    return reply_with(json_pack("{so}", "why", why));
}

static Reply answer_computer(const Asking *asking) {
    Bout *bout = asking->bout;
    Reply reply;
    if (!read_version(asking, &reply) ||
        !may_act(bout, bout->is_computer[referee_turn(bout->stage->referee)], &reply))
        return reply;
    return bout_think(bout) ? with_state(asking) : with_faults(bout);
}

static Reply answer_undo(const Asking *asking) {
    Bout *bout = asking->bout;
    Reply reply;
    if (!read_version(asking, &reply))
        return reply;
    if (bout_undo_point(bout, asking->seat) < 0)
        return reply_refuse(REFUSAL_FORBIDDEN, bout->stage->session.rules->secrets
                                                   ? "A game with secrets has no undo."
                                                   : "You have no move to take back.");
    return bout_undo(bout, asking->seat) ? with_state(asking) : with_faults(bout);
}

static Reply answer_resign(const Asking *asking) {
    Bout *bout = asking->bout;
    Reply reply;
    if (!read_version(asking, &reply))
        return reply;
    Side side = referee_turn(bout->stage->referee);
    if (!bout_seat_plays(bout, asking->seat, side))
        side = side_other(side);
    if (bout_is_over(bout) || !bout_seat_plays(bout, asking->seat, side))
        return reply_refuse(REFUSAL_FORBIDDEN, "You have no game to resign.");
    bout_resign(bout, side);
    return with_state(asking);
}

static Reply answer_pgn(const Asking *asking) {
    Reply reply = {.is_pgn = true};
    if (!reply_unpack(&reply, asking->request, "{}"))
        return reply;
    if (bout_viewer(asking->bout, asking->seat) != NOBODY)
        return reply_refuse(REFUSAL_FORBIDDEN, "The record holds secrets until the game ends.");
    if (bout_write_pgn(asking->bout, &reply.body))
        return reply;
    text_free(&reply.body);
    return with_faults(asking->bout);
}

Reply bout_answer(Bout *bout, int seat, bool is_post, const char *action, json_t *request) {
    static const struct {
        const char *name;
        bool is_post;
        Reply (*answer)(const Asking *asking);
    } routes[] = {
        {"game", false, answer_game},    {"state", false, answer_state},
        {"pgn", false, answer_pgn},      {"move", true, answer_move},
        {"why", true, answer_why},       {"undo", true, answer_undo},
        {"resign", true, answer_resign}, {"computer", true, answer_computer},
    };
    diagnostics_free(&bout->diagnostics);
    for (int i = 0; i < COUNT_OF(routes); i++)
        if (routes[i].is_post == is_post && strcmp(routes[i].name, action) == 0)
            return routes[i].answer(&(Asking){bout, seat, request});
    return reply_refuse(REFUSAL_NOT_FOUND, "There is no such route.");
}

static json_t *describe_reload(bool is_sound, int dropped) {
    if (!is_sound)
        return json_string("The saved rules have errors, so the last sound ones stay.");
    if (dropped == 0)
        return json_string("The rules were reloaded.");
    return json_sprintf("The rules were reloaded, and %d %s taken back, from the first that is no "
                        "longer legal.",
                        dropped, dropped == 1 ? "move was" : "moves were");
}

// Inputs that are no longer legal are kept until the next move, as the next save may restore them.
void bout_reload(Bout *bout, Edition *edition, bool is_sound, const json_t *diagnostics) {
    int before = referee_plies(bout->stage->referee);
    json_t *all = json_deep_copy(diagnostics);
    diagnostics_free(&bout->diagnostics);
    if (edition != bout->stage->edition && bout_stage(bout, edition, bout->input_count))
        bout->editions++;
    if (bout->diagnostics.errors) {
        json_t *faults = bout_faults_to_json(bout);
        json_array_extend(all, faults);
        json_decref(faults);
    }
    is_sound &= edition == bout->stage->edition;
    int kept = referee_plies(bout->stage->referee), dropped = before > kept ? before - kept : 0;
    if (dropped && !bout->stage->session.rules->secrets)
        bout->resigner = NOBODY;
    json_decref(bout->reload);
    bout->reload = json_pack("{si sb so si si so}", "count", bout->saves, "ok", is_sound, "says",
                             describe_reload(is_sound, dropped), "kept", kept, "dropped", dropped,
                             "diagnostics", all);
    bout->changes++;
}
