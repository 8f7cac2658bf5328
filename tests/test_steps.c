// The steps by which a person makes each move on the page.
#include "base/random.h"
#include "open_game.h"
#include "tools/steps.h"

#include <stdlib.h>

enum { PLIES = 60, PLIES_APART = 12 };

static json_t *steps, *moves;

static void finish(void) {
    json_decref(steps);
    json_decref(moves);
    close_game();
}

TestSuite(steps, .fini = finish);

static void list_steps(void) {
    json_decref(steps);
    json_decref(moves);
    steps = json_array();
    moves = json_array();
    int count = 0;
    Spelt *spelt = session_spell_moves(&session, &count);
    cr_assert(spelt && steps_list(&session, spelt, count, steps, moves), "%s",
              support_render(&diagnostics));
    free(spelt);
    cr_assert_eq(json_array_size(moves), (size_t)count);
}

static const char *text_at(const json_t *object, const char *key) {
    const char *text = json_string_value(json_object_get(object, key));
    return text ? text : "";
}

// Adds a step to `written` as a person sees it, without its index.
static void write_step(const json_t *index) {
    const json_t *step = json_array_get(steps, (size_t)json_integer_value(index));
    const char *type = text_at(step, "type");
    cr_assert(step);
    text_append(&written, written.length ? " " : "");
    if (strcmp(type, "pool") == 0)
        text_printf(&written, "%s%d:", text_at(step, "keeper"),
                    (int)json_integer_value(json_object_get(step, "pool")));
    else if (strcmp(type, "square") != 0)
        text_printf(&written, "%s:", strcmp(type, "option") == 0 ? text_at(step, "ask") : type);
    text_append(&written, text_at(step, "text"));
}

// `seen` holds each beginning of a move: its last index, or true if it is a whole move.
static void check_move(const json_t *move, json_t *seen) {
    const json_t *indices = json_array_get(move, 2);
    size_t count = json_array_size(indices);
    cr_assert_gt(count, 0);
    text_clear(&written);
    for (size_t i = 0; i < count; i++) {
        json_t *index = json_array_get(indices, i);
        write_step(index);
        json_t *earlier = json_object_get(seen, text_string(&written));
        if (earlier && (i + 1 == count || !json_equal(earlier, index)))
            cr_assert_fail("%s: `%s` is not told apart", session.rules->name,
                           text_string(&written));
        json_object_set(seen, text_string(&written), i + 1 == count ? json_true() : index);
    }
    if (strstr(text_string(&written), "move:"))
        cr_assert_fail("%s: `%s` has to be spelt", session.rules->name, text_string(&written));
}

ParameterizedTestParameters(steps, tell_every_move_from_every_other) {
    return support_games();
}

ParameterizedTest(SupportFile *file, steps, tell_every_move_from_every_other) {
    support_open(&session, file->path, PATH_COMPILED, &diagnostics);
    uint64_t seed = 1;
    for (int ply = 0, count = 0; ply <= PLIES; ply++) {
        if (ply % PLIES_APART == 0) {
            list_steps();
            json_t *seen = json_object();
            for (size_t i = 0; i < json_array_size(moves); i++)
                check_move(json_array_get(moves, i), seen);
            json_decref(seen);
        }
        const Move *legal = match_moves(session.match, &count);
        if (count == 0)
            break;
        Move move = legal[random_below(&seed, count)];
        cr_assert(session_play(&session, &move));
    }
}

static void reach(const char *game, const char *fen, const char *played) {
    session_close(&session);
    support_open(&session, game, PATH_COMPILED, &diagnostics);
    cr_assert(session_reach(&session, fen, played), "%s", support_render(&diagnostics));
    list_steps();
}

static void expect_steps(const char *san, const char *expected) {
    text_clear(&written);
    for (size_t i = 0; i < json_array_size(moves); i++) {
        const json_t *move = json_array_get(moves, i), *indices = json_array_get(move, 2);
        if (strcmp(json_string_value(json_array_get(move, 0)), san) != 0)
            continue;
        for (size_t at = 0; at < json_array_size(indices); at++)
            write_step(json_array_get(indices, at));
    }
    cr_expect_str_eq(text_string(&written), expected, "%s is `%s`", san, text_string(&written));
}

Test(steps, ask_only_what_is_open) {
    reach("chess", "8/P5k1/8/8/8/8/8/4K2R w K - 0 1", NULL);
    expect_steps("Kd1", "e1 d1");
    expect_steps("a8=N", "a7 a8 kind:knight");
    reach("chess", "k7/8/8/8/8/8/8/4K2R w K - 0 1", NULL);
    expect_steps("O-O", "e1 g1");
}

Test(steps, name_an_action_that_shares_its_squares) {
    reach("chess960", "k7/8/8/8/8/8/8/5K1R w H - 0 1", NULL);
    expect_steps("O-O", "f1 g1 action:castle");
    reach("chess960", "k7/8/8/8/8/8/8/6KR w H - 0 1", NULL);
    expect_steps("O-O", "g1 h1");
}

Test(steps, begin_in_a_pool) {
    reach("crazyhouse", NULL, "e4 d5 exd5 Qxd5");
    expect_steps("P@e4", "white0:pawn e4");
    reach("hostage", NULL, "e4 d5 exd5 Qxd5");
    expect_steps("(P)P*e4", "white1:pawn black1:pawn e4");
}

Test(steps, go_on_after_the_target) {
    reach("seirawan", NULL, NULL);
    expect_steps("Nf3", "g1 f3 gating:No");
    expect_steps("Nf3/H", "g1 f3 gating:Yes kind:archbishop");
    reach("duck", NULL, NULL);
    expect_steps("e4,e2", "e2 e4 e2");
}

Test(steps, follow_each_leg) {
    open_text("format: 1\nname: Legs\nextends: chess\npieces:\n  knight:\n    moves: KcaK\n");
    cr_assert(session_reach(&session, "k7/8/8/8/8/2p5/1N6/7K w - - 0 1", NULL));
    list_steps();
    expect_steps("Nxc3", "b2 c3 done:Stop here");
    expect_steps("Nxc3xd4", "b2 c3 d4");
}

Test(steps, need_no_man) {
    reach(SOURCE_DIR "/examples/hex.yaml", NULL, NULL);
    expect_steps("a1", "a1");
    session_close(&session);
    open_text("format: 1\nname: Rest\nextends: chess\nactions:\n  rest:\n    do: nothing\n"
              "    uci: pass\n    san: pass\n");
    list_steps();
    expect_steps("pass", "action:rest");
}
