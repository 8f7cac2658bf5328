// `rookery engine`: plays for a GUI, in UCI or in XBoard's protocol.
#include "cli/command.h"
#include "cli/engine/player.h"

static void converse(Player *player) {
    Text line = {0};
    bool heard = link_take(&player->link, &line);
    while (heard && line.length == 0)
        heard = link_take(&player->link, &line);
    if (heard && words_start_among(text_string(&line), "xboard protover"))
        xboard_converse(player, &line);
    else if (heard)
        uci_converse(player, &line);
    text_free(&line);
}

static Status run(Console *console, const Arguments *arguments) {
    Player player;
    player_open(&player, console, arguments->operand_count ? arguments->operands[0] : NULL);
    if (player_load(&player, player_find(&player, ""))) {
        converse(&player);
    } else {
        diagnostics_free(&console->diagnostics);
        console->diagnostics = player.trouble;
        player.trouble = (Diagnostics){0};
    }
    player_close(&player);
    return console->diagnostics.errors ? STATUS_FAILURE : STATUS_SUCCESS;
}

const Command engine_command = {
    .name = "engine",
    .purpose = PURPOSE_PLAY,
    .operands = "[GAME]",
    .most_operands = 1,
    .summary = "Play for a GUI, in UCI or XBoard's protocol.",
    .details = "A GUI runs this, and talks to it on standard input and output. If its first word "
               "is `xboard`, that protocol is spoken; otherwise UCI. GAME is played unless the GUI "
               "chooses another variant.",
    .example = "my-variant.yaml",
    .run = run,
};
