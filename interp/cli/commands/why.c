// `rookery why`: why a move is illegal, what it does, or why the game ended.
#include "cli/scene.h"
#include "tools/answer_json.h"

static Status run(Console *console, const Arguments *arguments) {
    Session session;
    Why why = {0};
    bool found = scene_open(&session, console, arguments->operands[0], arguments) &&
                 (arguments->operand_count > 1 ? why_move(&session, arguments->operands[1], &why)
                                               : why_position(&session, &why));
    if (found && option_value(arguments, &json_option))
        console_add_json(console, why_to_json(session.rules, &why));
    else if (found)
        why_write(&session, &why, console->look, console->width, &console->out);
    why_free(&why);
    session_close(&session);
    return found ? STATUS_SUCCESS : STATUS_FAILURE;
}

const Command why_command = {
    .name = "why",
    .purpose = PURPOSE_ASK,
    .operands = "GAME [MOVE]",
    .least_operands = 1,
    .most_operands = 2,
    .options = {POSITION_OPTIONS, &json_option},
    .summary = "Say why a move is illegal, or what it does.",
    .details = "MOVE is in SAN or UCI form. Without one, it says why the game has ended. "
               "Explaining an illegal move is a success; a text that is no move at all is not.",
    .example = "kiss-the-queen cxb5 --moves \"e4 c6 d4 d5 exd5 Qxd5 Bb5\"",
    .run = run,
};
