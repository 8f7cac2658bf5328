// `rookery eval`: the value of an expression in a position.
#include "cli/scene.h"
#include "tools/answer_json.h"

#include <string.h>

static const Option move_option = {"--move", "MOVE",
                                   "The move that `origin` and `after(...)` speak of."};

static Status run(Console *console, const Arguments *arguments) {
    const char *text = arguments->operands[1];
    const char *move = option_value(arguments, &move_option);
    Query query = {.source = {.name = "expression", .text = text, .length = (int)strlen(text)},
                   .sees_move = move != NULL};
    Game *game = game_load_with_query(arguments->operands[0], &query, &console->diagnostics);
    Session session;
    Evaluation evaluation;
    bool found = scene_open_game(&session, console, game, arguments) &&
                 evaluation_run(&session, &query, move, &evaluation);
    if (found && option_value(arguments, &json_option))
        console_add_json(console, evaluation_to_json(session.rules, &evaluation));
    else if (found)
        evaluation_write(session.rules, &evaluation, console->look, &console->out);
    session_close(&session);
    return found ? STATUS_SUCCESS : STATUS_FAILURE;
}

const Command eval_command = {
    .name = "eval",
    .purpose = PURPOSE_ASK,
    .operands = "GAME EXPRESSION",
    .least_operands = 2,
    .most_operands = 2,
    .options = {POSITION_OPTIONS, &move_option, &json_option},
    .summary = "Show the value of an expression in a position.",
    .details = "EXPRESSION may use all the game's own names, and `us` is the side to move. A set "
               "of squares is drawn on the board.",
    .example = "chess \"our men attacking their men\" --moves \"e4 d5\"",
    .run = run,
};
