// `rookery solve`: finds every way to force a win in so many turns.
#include "cli/scene.h"
#include "tools/solution.h"

#include <inttypes.h>
#include <signal.h>
#include <stdio.h>
#include <time.h>
#include <unistd.h>

static const Option in_option = {"--in", "N", "The most turns that the winner may take. Required."};
static const Option nodes_option = {"--nodes", "N", "Give up after trying this many moves."};

typedef struct Progress {
    bool on_screen;
    bool shown;
    time_t second; // at which the search began, or was last shown
    int turns;
} Progress;

static void show_progress(Progress *progress, const Solution *so_far) {
    time_t now = time(NULL);
    if (now - progress->second < (progress->shown ? 1 : 2))
        return;
    progress->second = now;
    progress->shown = true;
    if (so_far->searched < progress->turns)
        (void)fprintf(stderr, "\r\033[KLooking for wins in %d.", so_far->searched + 1);
    else
        (void)fputs("\r\033[KWorking out the defences.", stderr);
    (void)fprintf(stderr, " Keys: %d. Nodes: %" PRIu64 ". Ctrl-C stops.", so_far->keys.count,
                  so_far->nodes);
}

static bool should_stop(void *context, const Solution *so_far) {
    Progress *progress = context;
    if (progress->on_screen)
        show_progress(progress, so_far);
    sigset_t pending;
    return sigpending(&pending) == 0 && sigismember(&pending, SIGINT);
}

static bool solve_watched(Session *session, Problem problem, Solution *solution) {
    // Held back, so that Ctrl-C ends the search and still leaves a whole report.
    sigset_t interrupt;
    sigemptyset(&interrupt);
    sigaddset(&interrupt, SIGINT);
    sigprocmask(SIG_BLOCK, &interrupt, NULL);
    Progress progress = {
        .on_screen = isatty(STDERR_FILENO), .second = time(NULL), .turns = problem.turns};
    problem.stop = should_stop;
    problem.context = &progress;
    bool solved = solve(session->match, &problem, solution, session->diagnostics);
    if (progress.shown)
        (void)fputs("\r\033[K", stderr);
    return solved;
}

static bool read_problem(const Arguments *arguments, Problem *problem, Diagnostics *all) {
    int64_t turns = 0;
    int64_t nodes = 0;
    if (!option_number(arguments, &in_option, 1, MAX_SOLVE_TURNS, &turns, all) ||
        !option_number(arguments, &nodes_option, 1, INT64_MAX - 1, &nodes, all))
        return false;
    *problem = (Problem){.turns = (int)turns, .detail = SOLVE_PLAY, .nodes = (uint64_t)nodes};
    if (!turns)
        report_error(all, "usage", (Span){0},
                     "Say how many turns the winner may take, as in `--in 2`.");
    return turns > 0;
}

static bool report(Session *session, const Problem *problem, const Solution *solution, bool as_json,
                   Console *console) {
    json_t *json = solution_to_json(session, problem, solution);
    if (!json)
        return false;
    if (as_json) {
        console_add_json(console, json);
        return true;
    }
    scene_write_board(session, console);
    solution_write(json, console->width, &console->out);
    json_decref(json);
    return true;
}

static Status run(Console *console, const Arguments *arguments) {
    Problem problem;
    if (!read_problem(arguments, &problem, &console->diagnostics))
        return STATUS_USAGE;
    Session session;
    Solution solution = {0};
    bool as_json = option_value(arguments, &json_option) != NULL;
    bool finished = scene_open(&session, console, arguments->operands[0], arguments) &&
                    solve_watched(&session, problem, &solution) &&
                    report(&session, &problem, &solution, as_json, console) && !solution.halt;
    solution_free(&solution);
    session_close(&session);
    return finished ? STATUS_SUCCESS : STATUS_FAILURE;
}

const Command solve_command = {
    .name = "solve",
    .purpose = PURPOSE_ASK,
    .operands = "GAME",
    .least_operands = 1,
    .most_operands = 1,
    .options = {&in_option, POSITION_OPTIONS, &nodes_option, &json_option},
    .summary = "Find every way to force a win in N turns.",
    .details = "The side to move may win by any of the game's ends. Each key is shown with its "
               "defences and their answers, so that a problem can be checked for cooks and duals. "
               "Ctrl-C stops the search and shows what is known.",
    .example = "chess --fen \"k7/8/2K5/8/8/8/8/1R6 w - - 0 1\" --in 2",
    .run = run,
};
