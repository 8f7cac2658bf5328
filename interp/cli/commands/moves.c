// `rookery moves`: a position and its legal moves.
#include "cli/scene.h"
#include "lang/sides.h"
#include "tools/picture.h"

#include <stdlib.h>
#include <string.h>

static const Option svg_option = {"--svg", NULL, "Print a picture of the position, as SVG."};
static const Option flip_option = {"--flip", NULL, "Draw the board from Black's side."};

typedef struct Answer {
    Text fen;
    Side turn;
    Outcome outcome;
    Spelt *moves;
    int count;
} Answer;

static int compare_uci(const void *a, const void *b) {
    return strcmp(((const Spelt *)a)->uci, ((const Spelt *)b)->uci);
}

static json_t *moves_to_json(Answer *answer) {
    qsort(answer->moves, (size_t)answer->count, sizeof(Spelt), compare_uci);
    json_t *array = json_array();
    for (int i = 0; i < answer->count; i++) {
        json_t *move = json_pack("{so so}", "uci", text_to_json(answer->moves[i].uci), "san",
                                 text_to_json(answer->moves[i].san));
        if (json_array_append_new(array, move) != 0) {
            json_decref(array);
            return NULL;
        }
    }
    return array;
}

static json_t *answer_to_json(Answer *answer) {
    const End *end = answer->outcome.end;
    return json_pack("{so ss ss so so}", "fen", text_to_json(text_string(&answer->fen)), "turn",
                     side_word(answer->turn), "result", outcome_score(answer->outcome), "reason",
                     text_to_json(end ? end->label.name : NULL), "moves", moves_to_json(answer));
}

static void write_answer(const Session *session, const Answer *answer, Console *console) {
    scene_write_board(session, console);
    text_append_safely(&console->out, text_string(&answer->fen));
    text_append(&console->out, "\n");
    if (answer->outcome.end)
        scene_write_result(answer->outcome, console);
    if (!answer->outcome.end || answer->count > 0) {
        text_printf(&console->out, "%s to move. ", drawing_side_name(answer->turn));
        scene_write_moves(answer->moves, answer->count, console);
    }
}

static void write_picture(const Session *session, const Answer *answer, Console *console) {
    Text title = {0};
    text_printf(&title, "%s: %s", session->rules->name, text_string(&answer->fen));
    Picture picture = {.position = match_position(session->match),
                       .bottom = console->look.bottom,
                       .marks = {[PICTURE_LAST_MOVE] = session_last_squares(session),
                                 [PICTURE_HIDDEN] = session->unseen},
                       .title = text_string(&title)};
    picture_write_board(session->rules, &picture, &console->out);
    console->out.failed |= title.failed;
    text_free(&title);
}

static bool find_answer(Session *session, Answer *answer) {
    answer->turn = (Side)match_position(session->match)->turn;
    answer->moves = session_spell_moves(session, &answer->count);
    return answer->moves && session_outcome(session, &answer->outcome) &&
           session_fen(session, &answer->fen);
}

static Status run(Console *console, const Arguments *arguments) {
    bool svg = option_value(arguments, &svg_option);
    bool flip = option_value(arguments, &flip_option);
    if (option_value(arguments, &json_option) && (svg || flip)) {
        report_error(&console->diagnostics, "usage", (Span){0},
                     "`--json` draws no board, so it cannot go with `%s`.",
                     svg ? svg_option.name : flip_option.name);
        return STATUS_USAGE;
    }
    console->look.bottom = flip ? BLACK : WHITE;
    Session session;
    Answer answer = {0};
    bool found = scene_open(&session, console, arguments->operands[0], arguments) &&
                 find_answer(&session, &answer);
    if (found && option_value(arguments, &json_option))
        console_add_json(console, answer_to_json(&answer));
    else if (found && svg)
        write_picture(&session, &answer, console);
    else if (found)
        write_answer(&session, &answer, console);
    free(answer.moves);
    text_free(&answer.fen);
    session_close(&session);
    return found ? STATUS_SUCCESS : STATUS_FAILURE;
}

const Command moves_command = {
    .name = "moves",
    .purpose = PURPOSE_ASK,
    .operands = "GAME",
    .least_operands = 1,
    .most_operands = 1,
    .options = {POSITION_OPTIONS, &json_option, &svg_option, &flip_option},
    .summary = "Show a position and its legal moves.",
    .details = "GAME is a bundled game's name, or the path of a rule file.",
    .example = "chess --moves \"e4 e5 Nf3\"",
    .run = run,
};
