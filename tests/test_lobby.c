// The games behind `rookery serve`, without HTTP.
#include "scratch.h"
#include "support.h"
#include "tools/lobby.h"

#define RULES "format: 1\nname: Mine\nextends: chess\n"
#define NO_KNIGHTS RULES "rules:\n  stabled:\n    forbid: mover is knight\n    says: <b>Stay.</b>\n"

static Lobby *lobby;
static Arena arena;
static Diagnostics diagnostics;
static Text kept;
static const char *first_fen;
static Reply reply;
static json_t *answer;

static void finish(void) {
    if (lobby)
        lobby_close(lobby);
    json_decref(answer);
    text_free(&reply.body);
    text_free(&kept);
    diagnostics_free(&diagnostics);
    arena_free(&arena);
    scratch_leave();
}

TestSuite(lobby, .init = scratch_enter, .fini = finish, .timeout = 300);

static bool keep(void *context, const char *game, const Text *pgn, bool is_secret) {
    text_printf(context, "%s %d %s", game, is_secret, text_string(pgn));
    return true;
}

static void serve(const char *game) {
    LobbyPlan plan = {game, {.fen = first_fen, .start = -1}, "chess", 1, keep, &kept};
    lobby = lobby_open(&plan, &diagnostics);
    cr_assert(lobby, "%s", support_render(&diagnostics));
}

// In `body`, an apostrophe stands for a quotation mark; NULL makes it a GET.
static const char *ask(const char *route, const char *body) {
    char *text = arena_strdup(&arena, body ? body : "{}");
    for (char *at = text; (at = strchr(at, '\''));)
        *at = '"';
    json_t *request = json_loads(text, 0, NULL);
    cr_assert(request, "%s", text);
    text_free(&reply.body);
    reply = lobby_answer(lobby, body != NULL, route, request);
    json_decref(request);
    json_decref(answer);
    answer = json_loads(text_string(&reply.body), 0, NULL);
    cr_assert(answer || reply.is_pgn);
    return arena_strdup(&arena, text_string(&reply.body));
}

static const char *ask_seat(const char *token, const char *action, const char *body) {
    return ask(arena_printf(&arena, "seats/%s/%s", token, action), body);
}

// Adds the seat's present version to the keys.
static const char *act(const char *token, const char *action, const char *keys) {
    ask_seat(token, "state", NULL);
    int version = (int)json_integer_value(json_object_get(answer, "version"));
    return ask_seat(token, action, arena_printf(&arena, "{'version':%d%s}", version, keys));
}

static const char *move(const char *token, const char *typed) {
    return act(token, "move", arena_printf(&arena, ",'move':'%s'", typed));
}

static void play(const char *token, const char *typed) {
    const char *said = move(token, typed);
    cr_assert_eq(reply.refusal, REFUSAL_NONE, "%s: %s", typed, said);
}

typedef struct Tokens {
    const char *white, *black, *screen;
} Tokens;

static const char *token_of(const char *seat) {
    const char *token = json_string_value(json_object_get(json_object_get(answer, "seats"), seat));
    return token ? arena_strdup(&arena, token) : NULL;
}

static Tokens begin(const char *wish) {
    const char *said = ask("new", wish);
    cr_assert_eq(reply.refusal, REFUSAL_NONE, "%s", said);
    return (Tokens){token_of("white"), token_of("black"), token_of("screen")};
}

static void save(const char *text) {
    scratch_write("mine.yaml", text);
    int polls = 0;
    while (!lobby_poll(lobby))
        cr_assert_lt(++polls, 100);
}

static void expect_state(const char *token, const char *part) {
    const char *state = ask_seat(token, "state", NULL);
    EXPECT_CONTAINS(state, part);
}

static void expect_refusal(const char *said, Refusal refusal, const char *part) {
    cr_expect_eq(reply.refusal, refusal, "%s", said);
    EXPECT_CONTAINS(said, part);
}

Test(lobby, plays_a_game_to_its_end_and_back) {
    serve(NULL);
    const char *screen = begin("{}").screen;
    play(screen, "f3");
    play(screen, "e7e5");
    play(screen, "g4");
    play(screen, "Qh4");
    expect_state(screen, "\"score\":\"0-1\",\"winner\":\"black\"");
    expect_state(screen, "\"danger\":[\"e1\"");
    const char *pgn = ask_seat(screen, "pgn", NULL);
    EXPECT_CONTAINS(pgn, "1. f3 e5 2. g4 Qh4# 0-1");
    expect_refusal(move(screen, "a3"), REFUSAL_FORBIDDEN, "over");
    act(screen, "undo", "");
    expect_state(screen, "\"result\":null");
    act(screen, "resign", "");
    expect_state(screen, "Black resigned.");
}

Test(lobby, refuses_a_stale_move_and_one_out_of_turn) {
    serve(NULL);
    Tokens seats = begin("{}");
    ask_seat(seats.screen, "state", NULL);
    const char *late = arena_printf(&arena, "{'version':%d,'move':'e5'}",
                                    (int)json_integer_value(json_object_get(answer, "version")));
    expect_refusal(move(seats.black, "e4"), REFUSAL_FORBIDDEN, "turn");
    play(seats.white, "e4");
    expect_refusal(ask_seat(seats.screen, "move", late), REFUSAL_STALE, "stale");
    expect_refusal(act(seats.black, "undo", ""), REFUSAL_FORBIDDEN, "no move");
}

Test(lobby, undoes_the_computers_reply_too) {
    serve(NULL);
    Tokens seats = begin("{'black':'computer','seed':1}");
    cr_expect_null(seats.black);
    expect_refusal(act(seats.white, "computer", ""), REFUSAL_FORBIDDEN, "turn");
    play(seats.white, "e4");
    act(seats.white, "computer", "");
    expect_state(seats.white, "{\"side\":\"black\",\"number\":1,\"san\":\"");
    act(seats.white, "undo", "");
    expect_state(seats.white, "\"history\":[]");
}

Test(lobby, refuses_bad_requests) {
    scratch_write("mine.yaml", RULES);
    serve(NULL);
    static const char *const wishes[] = {"{'level':11}",  "{'white':'dog'}", "{'seed':-1}",
                                         "{'start':'x'}", "{'colour':1}",    "{'game':1}"};
    for (int i = 0; i < COUNT_OF(wishes); i++)
        expect_refusal(ask("new", wishes[i]), REFUSAL_BAD_REQUEST, "says");
    expect_refusal(ask("new", "{'game':'mine.yaml'}"), REFUSAL_NOT_FOUND, "game");
    expect_refusal(ask("new", "{'game':'mine'}"), REFUSAL_NOT_FOUND, "game");
    expect_refusal(ask("new", "{'start':3}"), REFUSAL_UNSOUND, "no numbered starts");
    const char *screen = begin("{}").screen;
    expect_refusal(move(screen, "e4\\ne5"), REFUSAL_BAD_REQUEST, "line");
    expect_refusal(ask_seat(screen, "why", "{'to':'z9'}"), REFUSAL_BAD_REQUEST, "square");
    expect_refusal(ask_seat(screen, "why", "{'to':'a3','kind':6}"), REFUSAL_BAD_REQUEST, "kind");
    expect_refusal(ask_seat("", "state", NULL), REFUSAL_NOT_FOUND, "seat");
    expect_refusal(ask_seat("00000000000000000000000000000000", "state", NULL), REFUSAL_NOT_FOUND,
                   "seat");
}

Test(lobby, begins_from_a_fen_in_place_of_the_served_one) {
    first_fen = "4k3/8/8/8/8/8/8/Q3K3 w - - 0 1";
    serve("chess");
    const char *screen = begin("{'fen':'4k3/8/8/8/8/8/8/R3K3 b - - 0 30'}").screen;
    play(screen, "Kd7");
    expect_state(screen, "\"number\":30");
    EXPECT_CONTAINS(act(screen, "undo", ""), "4k3/8/8/8/8/8/8/R3K3 b - - 0 30");
    expect_refusal(ask("new", "{'fen':'8/8'}"), REFUSAL_UNSOUND, "2 ranks");
    expect_refusal(ask("new", "{'fen':'8/8','start':1}"), REFUSAL_BAD_REQUEST, "not both");
}

Test(lobby, holds_only_so_many_games) {
    serve("chess");
    const char *first = begin("{}").screen;
    for (int i = 1; i < LOBBY_MOST_GAMES; i++)
        begin("{}");
    expect_refusal(ask("new", "{}"), REFUSAL_FULL, "full");
    play(first, "e4");
}

Test(lobby, reloads_with_the_moves_that_are_still_legal) {
    scratch_write("mine.yaml", RULES);
    serve("mine.yaml");
    const char *screen = begin("{}").screen;
    play(screen, "e4");
    play(screen, "Nf6");
    play(screen, "e5");
    save(NO_KNIGHTS);
    expect_state(screen, "\"kept\":1,\"dropped\":2");
    const char *why = ask_seat(screen, "why", "{'from':'g8','to':'f6'}");
    EXPECT_CONTAINS(why, "\"sentence\":\"<b>Stay.</b>\"");
    save(RULES "rulez: 1\n");
    expect_state(screen, "\"ok\":false");
    expect_state(screen, "mine.yaml:4:1: error");
    expect_refusal(move(screen, "Nf6"), REFUSAL_ILLEGAL, "\"rule\":\"stabled\"");
    expect_refusal(move(begin("{}").screen, "Nf3"), REFUSAL_ILLEGAL, "stabled");
    save(RULES);
    expect_state(screen, "\"kept\":3,\"dropped\":0");
}

Test(lobby, hands_over_unfinished_games_when_it_closes) {
    serve("poker");
    begin("{}");
    Tokens ended = begin("{}");
    play(ended.white, "d4");
    act(ended.white, "resign", "");
    play(begin("{}").white, "e4");
    cr_expect(lobby_close(lobby));
    lobby = NULL;
    EXPECT_CONTAINS(text_string(&kept), "poker 1 [Event");
    EXPECT_CONTAINS(text_string(&kept), "e4");
    cr_expect_null(strstr(text_string(&kept), "d4"));
}

// All that Black can get out of the server, one answer a line.
static const char *pry(const char *token) {
    static const char *const tries[] = {"{'from':'a2','to':'a3'}",
                                        "{'from':'h2','to':'h3'}",
                                        "{'from':'a3','to':'a4'}",
                                        "{'from':'d8','to':'h3'}",
                                        "{'to':'a3'}",
                                        "{'kind':0,'to':'h3'}"};
    Text all = {0};
    text_printf(&all, "%s\n", ask_seat(token, "game", NULL));
    text_printf(&all, "%s\n", ask_seat(token, "pgn", NULL));
    for (int i = 0; i < COUNT_OF(tries); i++)
        text_printf(&all, "%s\n", ask_seat(token, "why", tries[i]));
    text_printf(&all, "%s\n", move(token, "a3a4"));
    text_printf(&all, "%s\n", move(token, "Qxh3"));
    text_printf(&all, "%s\n", act(token, "undo", ""));
    text_printf(&all, "%s\n", act(token, "computer", ""));
    text_printf(&all, "%s\n", ask_seat(token, "state", NULL));
    const char *copy = arena_strdup(&arena, text_string(&all));
    text_free(&all);
    return copy;
}

static void expect_alike(Tokens one, Tokens other) {
    const char *first = pry(one.black), *second = pry(other.black);
    cr_expect_str_eq(first, second);
    EXPECT_CONTAINS(first, "\"san\":null");
    first = ask_seat(one.white, "state", NULL);
    second = ask_seat(other.white, "state", NULL);
    cr_expect_str_neq(first, second);
}

static void check_secrecy(const char *rules) {
    scratch_write("mine.yaml", rules);
    serve("mine.yaml");
    Tokens one = begin("{}"), other = begin("{}");
    cr_expect_null(one.screen);
    expect_refusal(move(one.white, "e5"), REFUSAL_ILLEGAL, "why");
    play(one.white, "a3");
    play(other.white, "h3");
    expect_alike(one, other);
    play(one.black, "e6");
    play(other.black, "e6");
    expect_alike(one, other);
    save(arena_printf(&arena, "%sabout: Saved again.\n", rules));
    expect_alike(one, other);
    expect_state(one.black, "\"kept\":2");
    act(one.white, "resign", "");
    expect_state(one.black, "\"san\":\"a3\"");
    const char *pgn = ask_seat(one.black, "pgn", NULL);
    EXPECT_CONTAINS(pgn, "a3");
}

Test(lobby, keeps_secret_moves) {
    first_fen = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 11"; // past the open moves
    check_secrecy("format: 1\nname: Mine\nextends: poker\n");
}

Test(lobby, keeps_unseen_squares) {
    check_secrecy(RULES "secrets:\n  unseen: (their men) plus (empty in (rank-5 plus rank-6 plus "
                        "rank-7))\n  tries: truth\n");
}

Test(lobby, does_not_show_a_silent_call) {
    scratch_write("mine.yaml", RULES "secrets:\n  calls:\n    ponder:\n      event: pondered\n");
    serve("mine.yaml");
    Tokens seats = begin("{}");
    expect_state(seats.white, "\"calls\":[{\"name\":\"ponder\"");
    const char *before = ask_seat(seats.black, "state", NULL);
    play(seats.white, "ponder");
    const char *after = ask_seat(seats.black, "state", NULL);
    cr_expect_str_eq(before, after);
}

Test(lobby, has_the_computer_move_in_secret) {
    serve(SOURCE_DIR "/examples/fog-of-war.yaml");
    const char *screen = begin("{'white':'computer','seed':1}").screen;
    act(screen, "computer", "");
    expect_state(screen, "\"history\":[{\"side\":\"white\",\"number\":1,\"san\":null}]");
    expect_state(screen, "\"hidden\":[\"a1\"");
}
