#include "open_game.h"
#include "tools/answer_json.h"

#include <stdlib.h>

TestSuite(evaluation, .fini = close_game);

static Evaluation evaluation;

// What is printed: the value, or else the diagnostics.
static const char *evaluate(const char *game, const char *moves, const char *move,
                            const char *text) {
    static Query query;
    close_game();
    query = (Query){.source = {.name = "expression", .text = text, .length = (int)strlen(text)},
                    .sees_move = move != NULL};
    if (!session_open(&session, game_load_with_query(game, &query, &diagnostics), PATH_COMPILED,
                      &diagnostics) ||
        !session_reach(&session, NULL, moves) ||
        !evaluation_run(&session, &query, move, &evaluation))
        return support_render(&diagnostics);
    evaluation_write(session.rules, &evaluation, (Look){0}, &written);
    return text_string(&written);
}

Test(evaluation, prints_each_type_plainly) {
    static const char *const cases[][4] = {
        {"chess", "e4", "us", "black\n"},
        {"chess", "e4 d5 exd5", "count(our men)", "15\n"},
        {"chess", "f3 e5 g4 Qh4", "mated", "true\n"},
        {"chess", "Nf3 Nf6 Ng1 Ng8", "repeats", "2\n"},
        {"chess", "f3 e5 g4 Qh4", "can(us) without king-safety", "true\n"},
        {"chess", NULL, "promotion.kinds", "knight bishop rook queen\n"},
        {"chess", NULL, "nothing", "nothing\n"},
        {"hostage", "e4 d5 exd5", "their prison", "White's prison: 1 pawn\n"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const char *printed = evaluate(cases[i][0], cases[i][1], NULL, cases[i][2]);
        cr_expect_str_eq(printed, cases[i][3], "`%s` gives %s", cases[i][2], printed);
    }
}

Test(evaluation, lists_and_draws_squares) {
    const char *printed = evaluate("chess", "e4 d5", NULL, "attacked(men)");
    EXPECT_CONTAINS(printed, "e4 d5\n");
    EXPECT_CONTAINS(printed, " 5  .  .  . [p] .");
    json_t *value = evaluation_to_json(session.rules, &evaluation);
    char *json = json_dumps(value, JSON_COMPACT);
    cr_expect_str_eq(json, "{\"type\":\"squares\",\"value\":[\"e4\",\"d5\"]}");
    free(json);
    json_decref(value);
}

Test(evaluation, speaks_of_a_legal_or_refused_move) {
    cr_expect_str_eq(evaluate("chess", NULL, "Nf3", "mover"), "knight\n");
    EXPECT_CONTAINS(evaluate("chess", NULL, "Nf3", "after(our knight)"), "[N] .  .\n");
    cr_expect_str_eq(
        evaluate("kiss-the-queen", "e4 c6 d4 d5 exd5 Qxd5 Bb5", "cxb5", "after(kissed(our queen))"),
        "true\n");
}

Test(evaluation, marks_what_is_wrong) {
    EXPECT_CONTAINS(evaluate("chess", NULL, NULL, "our knigt"), "expression:1:5: error");
    EXPECT_CONTAINS(evaluate("chess", NULL, NULL, "origin"), "`--move`");
    EXPECT_CONTAINS(evaluate("chess", NULL, NULL, "remove e2"), "an effect");
    EXPECT_CONTAINS(evaluate("chess", NULL, NULL, ""), "error[syntax]");
    EXPECT_CONTAINS(evaluate("chess", NULL, "e5", "origin"), "unknown-move");
}
