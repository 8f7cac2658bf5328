// Drives `rookery play` through a pseudo-terminal.
#include "scratch.h"
#include "support.h"

#include <poll.h>
#include <pty.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#define PLAY(...) ((const char *[]){ROOKERY_BINARY, "play", __VA_ARGS__, NULL})
#define SAVED "./rookery-game-1.pgn"

enum { PATIENCE_MILLISECONDS = 30000 };

TestSuite(terminal, .init = scratch_enter, .fini = scratch_leave);

typedef struct Terminal {
    int line;
    pid_t program;
    Text shown;
    size_t seen;
} Terminal;

static Terminal start(const char *const *words) {
    Terminal terminal = {0};
    terminal.program =
        forkpty(&terminal.line, NULL, NULL, &(struct winsize){.ws_row = 24, .ws_col = 80});
    cr_assert(terminal.program >= 0);
    if (terminal.program == 0) {
        setenv("TERM", "xterm", 1);
        unsetenv("NO_COLOR");
        (void)signal(SIGHUP, SIG_DFL);
        execv(words[0], (char *const *)words);
        _exit(127);
    }
    return terminal;
}

static bool read_more(Terminal *terminal) {
    char block[4096];
    struct pollfd waiting = {.fd = terminal->line, .events = POLLIN};
    cr_assert(poll(&waiting, 1, PATIENCE_MILLISECONDS) > 0, "stuck after:\n%s",
              text_string(&terminal->shown) + terminal->seen);
    ssize_t count = read(terminal->line, block, sizeof block);
    if (count > 0)
        text_append_bytes(&terminal->shown, block, (size_t)count);
    return count > 0;
}

static void await(Terminal *terminal, const char *text) {
    const char *found;
    while (!(found = strstr(text_string(&terminal->shown) + terminal->seen, text)))
        cr_assert(read_more(terminal), "no `%s` in:\n%s", text, text_string(&terminal->shown));
    terminal->seen = (size_t)(found - terminal->shown.bytes) + strlen(text);
}

static void answer(Terminal *terminal, const char *prompt, const char *keys) {
    await(terminal, prompt);
    cr_assert(write(terminal->line, keys, strlen(keys)) == (ssize_t)strlen(keys));
}

static void finish(Terminal *terminal, const char *last_words) {
    int status = -1;
    await(terminal, last_words);
    while (read_more(terminal))
        continue;
    cr_assert(waitpid(terminal->program, &status, 0) == terminal->program);
    cr_expect_eq(status, 0, "%s", text_string(&terminal->shown));
    close(terminal->line);
    text_free(&terminal->shown);
}

Test(terminal, completes_and_remembers_lines) {
    Terminal terminal = start(PLAY("chess"));
    answer(&terminal, "White> ", "N\t");
    answer(&terminal, "Nh3", "f\t\n");
    await(&terminal, "White's Nf3");
    answer(&terminal, "Black> ", "und\t\n");
    await(&terminal, "Took back");
    answer(&terminal, "White> ", "\033[A\033[A\n");
    answer(&terminal, "White's Nf3", "quit\n");
    finish(&terminal, SAVED);
}

Test(terminal, no_way_of_leaving_loses_the_game) {
    Terminal terminal = start(PLAY("chess"));
    answer(&terminal, "White> ", "e4\n");
    answer(&terminal, "Black> ", "\003");
    finish(&terminal, "--resume " SAVED);
    static const char *const moves[] = {"e5\n", "Nf3\n"}, *const prompts[] = {"Black> ", "White> "};
    for (int i = 0; i < 2; i++) {
        terminal = start(PLAY("--resume", SAVED));
        answer(&terminal, prompts[i], moves[i]);
        await(&terminal, "Last move");
        kill(terminal.program, i ? SIGHUP : SIGTERM);
        finish(&terminal, "--resume " SAVED);
    }
    Text saved = {0};
    support_read(SAVED, &saved);
    EXPECT_CONTAINS(text_string(&saved), "1. e4 e5 2. Nf3 *");
    text_free(&saved);
}

Test(terminal, the_computer_can_be_interrupted) {
    Terminal terminal = start(PLAY("chess", "--black", "computer", "--movetime", "600"));
    answer(&terminal, "White> ", "e4\n");
    answer(&terminal, "White's e4", "\003");
    finish(&terminal, "--resume " SAVED);
}

Test(terminal, a_flag_falls_while_nothing_is_typed) {
    Terminal terminal = start(PLAY("chess", "--clock", "0.003"));
    await(&terminal, "0-1: Black wins by flag-fall");
    answer(&terminal, "Game over> ", "undo\n");
    answer(&terminal, "White> ", "quit\n");
    finish(&terminal, "quit");
}

Test(terminal, the_menu_leads_to_a_game_against_the_computer) {
    scratch_write("mine.yaml", "format: 1\nname: Mine\nextends: chess\n");
    Terminal terminal = start(PLAY("--seed", "1"));
    await(&terminal, "mine.yaml");
    answer(&terminal, "Which game", "mine.yaml\n");
    answer(&terminal, "Who plays White", "\n");
    answer(&terminal, "Who plays Black", "dog\n");
    await(&terminal, "Type one of those three");
    answer(&terminal, "Who plays Black", "\n");
    answer(&terminal, "Which level", "11\n");
    await(&terminal, "Type a number from 1 to 10");
    answer(&terminal, "Which level", "1\n");
    answer(&terminal, "White> ", "e4\n");
    answer(&terminal, "Last move: Black's", "undo\n");
    answer(&terminal, "and White's e4.", "redo\n");
    answer(&terminal, "Last move: Black's", "resign\nquit\n");
    finish(&terminal, "0-1: White resigns.");
}

Test(terminal, history_and_saved_files_keep_secrets) {
    Terminal terminal = start(PLAY("poker", "--fen", "4k3/p7/8/8/8/8/P7/4K1N1 w - - 0 11"));
    answer(&terminal, "White> ", "Nh3\025Nf3\n");
    await(&terminal, "Pass to Black");
    size_t handover = terminal.seen;
    answer(&terminal, "> ", "\n");
    answer(&terminal, "Black> ", "\033[A\033[A\031\nsave a.pgn\nquit\n");
    await(&terminal, "Saved in a.pgn");
    const char *since = terminal.shown.bytes + handover;
    cr_expect(!strstr(since, "Nf3") && !strstr(since, "Nh3"), "%s", since);
    finish(&terminal, "--resume a.pgn");
    terminal = start(PLAY("--resume", "a.pgn"));
    answer(&terminal, "Pass to Black", "\n");
    answer(&terminal, "White's secret move", "quit\n");
    finish(&terminal, "--resume a.pgn");
    struct stat status;
    cr_expect(stat("a.pgn", &status) == 0 && (status.st_mode & 0777) == 0600);
}

Test(terminal, saving_spares_other_files_and_loading_changes_the_rules) {
    scratch_write("old.pgn", "[Variant \"Atomic\"]\n\n1. d4 *\n");
    SupportRun run =
        support_run("f3\nsave old.pgn\nload old.pgn\nmoves e7\npiece pawn\nBb4\n", PLAY("chess"));
    static const char *const parts[] = {"save! old.pgn", SAVED,           "Loaded a game of Atomic",
                                        "White's d4",    "2 legal moves", "x  o  x"};
    for (int i = 0; i < COUNT_OF(parts); i++)
        EXPECT_CONTAINS(text_string(&run.out), parts[i]);
    support_forget(&run);
}

Test(terminal, a_game_with_no_move_leaves_no_file) {
    static const char *const cases[][2] = {
        {"chess", ""}, {"chess", "moves\nKe2\n"}, {"chess", "e4\nundo\n"}, {"poker", "Ke2\n"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        SupportRun run = support_run(cases[i][1], PLAY(cases[i][0], "--clock", "5+3"));
        cr_expect_eq(run.status, 0);
        support_forget(&run);
    }
    cr_expect_neq(access("rookery-game-1.pgn", F_OK), 0);
    cr_expect_neq(access("rookery-game-1.txt", F_OK), 0);
    SupportRun run = support_run("e4\n", PLAY("chess"));
    cr_expect_eq(access("rookery-game-1.pgn", F_OK), 0);
    support_forget(&run);
}
