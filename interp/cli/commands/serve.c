// `rookery serve`: a board in the browser.
#include "cli/interrupts.h"
#include "cli/scene.h"
#include "cli/serve/server.h"
#include "cli/start.h"
#include "cli/usual.h"
#include "tools/prose.h"
#include "tools/saving.h"
#include "tools/watch.h"

#include <time.h>

enum { USUAL_PORT = 8064, LAST_PORT = 65535, NANOSECONDS_A_MILLISECOND = 1000000 };

static const Option port_option = {"--port", "N",
                                   "Listen on this port, not on 8064; 0 picks a free one."};

// The lobby calls this from one thread at a time, while the main one leaves the console alone.
static bool keep_game(void *context, const char *game, const Text *pgn, bool is_secret) {
    Console *console = context;
    Text path = {0};
    bool written = saving_write_new(pgn, "pgn", is_secret, &path);
    if (written) {
        text_append(&console->out, "An unfinished game is saved. To go on: rookery play ");
        prose_shell_word(&console->out, game);
        text_append(&console->out, " --resume ");
        prose_shell_word(&console->out, text_string(&path));
        text_append(&console->out, "\n");
    } else {
        text_printf(&console->out, "No file can be written, so here is an unfinished game:\n\n%s",
                    text_string(pgn));
    }
    text_free(&path);
    return console_flush(console) || written;
}

static bool gives_position(const Arguments *arguments) {
    return option_value(arguments, &fen_option) || option_value(arguments, &start_option) ||
           option_value(arguments, &seed_option) || option_value(arguments, &moves_option);
}

// Tries the position here, so that a mistake in it is reported where it was typed.
static bool read_opening(Console *console, const Arguments *given, LobbyPlan *plan) {
    Arguments arguments = *given;
    arguments.has_use_for_seed = true;
    Session session;
    bool reached = scene_open(&session, console, plan->served, &arguments);
    if (reached) {
        bool has_seed = option_value(given, &seed_option) != NULL;
        const char *moves = option_value(given, &moves_option);
        plan->opening = (Opening){
            .fen = option_value(given, &fen_option),
            .moves = moves,
            .start = option_value(given, &start_option) ? session.start : -1,
            .is_seeded = has_seed || (moves && session.rules->has_chance),
            .seed = has_seed ? start_given_or_fresh_seed(given) : 0,
        };
    }
    session_close(&session);
    return reached;
}

static bool serve(Console *console, Lobby *lobby, int port) {
    // The server's threads must start with the signals blocked.
    Interrupts interrupts = {0};
    interrupts_watch(&interrupts);
    Server *server = server_start(lobby, port, &console->diagnostics);
    if (server) {
        text_printf(&console->out, "Open http://127.0.0.1:%d/ in a browser. Ctrl-C stops.\n",
                    server_port(server));
        console_flush(console);
        struct timespec pause = {0, (long)WATCH_POLL_MILLISECONDS * NANOSECONDS_A_MILLISECOND};
        while (!interrupts.came) {
            nanosleep(&pause, NULL);
            lobby_poll(lobby);
        }
        lobby_hurry(lobby);
        server_stop(server);
    }
    interrupts_close(&interrupts);
    return server != NULL;
}

static Status run(Console *console, const Arguments *arguments) {
    int64_t port = USUAL_PORT;
    if (!start_check_usage(arguments, &console->diagnostics) ||
        !option_number(arguments, &port_option, 0, LAST_PORT, &port, &console->diagnostics))
        return STATUS_USAGE;
    LobbyPlan plan = {
        .usual = DEFAULT_GAME, .level = USUAL_LEVEL, .keep = keep_game, .context = console};
    if (arguments->operand_count || gives_position(arguments))
        plan.served = arguments->operand_count ? arguments->operands[0] : DEFAULT_GAME;
    if (plan.served && !read_opening(console, arguments, &plan))
        return STATUS_FAILURE;
    Lobby *lobby = lobby_open(&plan, &console->diagnostics);
    if (!lobby)
        return STATUS_FAILURE;
    bool served = serve(console, lobby, (int)port);
    if (lobby_close(lobby))
        return served ? STATUS_SUCCESS : STATUS_FAILURE;
    report_error(&console->diagnostics, "cannot-write", (Span){0},
                 "An unfinished game could not be written down.");
    return STATUS_FAILURE;
}

const Command serve_command = {
    .name = "serve",
    .purpose = PURPOSE_PLAY,
    .operands = "[GAME]",
    .most_operands = 1,
    .options = {&port_option, POSITION_OPTIONS},
    .summary = "Play in a browser, and see each change to the rules.",
    .details = "The page plays GAME or any bundled game, against the computer or a second person. "
               "Only this machine can reach it. When the rule file is saved, the page reloads the "
               "game or shows the errors. Ctrl-C saves each unfinished game in a PGN file.",
    .example = "hostage --port 0",
    .run = run,
};
