// `rookery playtest`: has the computer play a game many times, and reports what that shows.
#include "tools/playtest.h"
#include "base/clock.h"
#include "cli/command.h"
#include "cli/interrupts.h"
#include "load/lookup.h"
#include "tools/report.h"
#include "tools/saving.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { BAR_WIDTH = 24, JSON_DIGITS = 12, SECOND = 1000 };

static const Option games_option = {"--games", "N", "Play this many games. The default is 100."};
static const Option threads_option = {"--threads", "N",
                                      "Play on this many threads. The default is one a core."};
static const Option own_seed_option = {"--seed", "S",
                                       "Decides openings, starts and dice. The default is 1."};
static const Option nodes_option = {"--nodes", "N",
                                    "Positions to search for each move. The default is 2000."};
static const Option plies_option = {"--max-plies", "N",
                                    "Stop a game after this many moves. The default is 600."};
static const Option html_option = {"--html", "FILE",
                                   "Also write the report as a page with charts."};
static const Option pgn_option = {"--pgn", "FILE", "Also write the games."};
static const Option compare_option = {"--compare", "OTHER",
                                      "Also play the game OTHER, and say what changed."};
static const Option journal_option = {"--journal", "FILE",
                                      "Keep the games here, and go on from those that it holds."};
static const Option shard_option = {"--shard", "I/N",
                                    "Play only the Ith of N shares of the games."};
static const Option merge_option = {"--merge", NULL,
                                    "Play nothing: report on the journals FILE... together."};

typedef struct Job {
    Console *console;
    const Arguments *arguments;
    PlaytestSettings settings;
    Shard shard;
    int64_t threads;
    bool merging;
    const char *names[2]; // of the game, and of the other or NULL
    Session sessions[2];
    Interrupts interrupts;
    Playtest *playtest;
    Text journal; // its path
    int64_t began;
    int resumed;
} Job;

static bool misuse(const Job *job, const char *message) {
    report_error(&job->console->diagnostics, "usage", (Span){0}, "%s", message);
    return false;
}

static bool read_shard(Job *job) {
    const char *text = option_value(job->arguments, &shard_option);
    if (!text)
        return true;
    char *end = NULL;
    long index = isdigit((unsigned char)*text) ? strtol(text, &end, 10) : 0;
    long count =
        index && *end == '/' && isdigit((unsigned char)end[1]) ? strtol(end + 1, &end, 10) : 0;
    if (!count || *end || index > count)
        return misuse(job, "`--shard` takes I/N with I from 1 to N, as in `--shard 2/8`.");
    if (count > job->settings.games)
        return misuse(job, "There are more shards than games. Raise `--games`.");
    job->shard = (Shard){(int)index, (int)count};
    return true;
}

static bool check_merging(const Job *job) {
    const Arguments *arguments = job->arguments;
    if (!job->merging)
        return arguments->operand_count == 1 ||
               misuse(job, "Name one game. Only `--merge` takes more files.");
    if (arguments->operand_count == 1)
        return misuse(job, "Name the game and its journals: `GAME --merge FILE...`.");
    return !(option_value(arguments, &shard_option) || option_value(arguments, &journal_option) ||
             option_value(arguments, &threads_option)) ||
           misuse(job, "`--merge` plays nothing, so it takes no `--shard`, `--journal` or "
                       "`--threads`.");
}

static bool check_output_names(const Job *job) {
    const char *html = option_value(job->arguments, &html_option);
    const char *pgn = option_value(job->arguments, &pgn_option);
    if ((html && strcmp(html, "-") == 0) || (pgn && strcmp(pgn, "-") == 0))
        return misuse(job,
                      "The report goes to standard output, so `--html` and `--pgn` need a file.");
    return !html || !pgn || (strcmp(html, pgn) != 0 && !saving_would_replace(html, pgn)) ||
           misuse(job, "`--html` and `--pgn` each need a file of their own.");
}

static bool read_options(Job *job) {
    const Arguments *arguments = job->arguments;
    Diagnostics *all = &job->console->diagnostics;
    PlaytestSettings *settings = &job->settings;
    return option_number(arguments, &games_option, 1, MAX_PLAYTEST_GAMES, &settings->games, all) &&
           option_number(arguments, &own_seed_option, 0, INT64_MAX, &settings->seed, all) &&
           option_number(arguments, &nodes_option, 1, MAX_NUMBER, &settings->nodes, all) &&
           option_number(arguments, &plies_option, 1, MAX_PLAYTEST_PLIES, &settings->max_plies,
                         all) &&
           option_number(arguments, &threads_option, 1, MAX_THREADS, &job->threads, all) &&
           read_shard(job);
}

static bool open_playtest(Job *job) {
    Diagnostics *all = &job->console->diagnostics;
    for (int i = 0; i < 2 && job->names[i]; i++)
        if (!session_open(&job->sessions[i], game_load(job->names[i], all), PATH_COMPILED, all))
            return false;
    job->playtest = playtest_new(&job->sessions[0], job->names[1] ? &job->sessions[1] : NULL,
                                 job->settings, job->shard, &job->interrupts.came);
    return job->playtest != NULL;
}

// A folder that cannot be made shows when the journal is opened.
static void make_folders(char *path) {
    for (char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        (void)mkdir(path, S_IRWXU);
        *slash = '/';
    }
}

// By default the name follows from the rules and settings, so the same command finds it again.
static bool name_journal(Job *job) {
    const char *given = option_value(job->arguments, &journal_option);
    const char *state = getenv("XDG_STATE_HOME");
    const char *home = getenv("HOME");
    Text *path = &job->journal;
    if (given) {
        text_append(path, given);
        return session_had_memory(job->sessions, !path->failed);
    }
    if (state && *state == '/')
        text_printf(path, "%s/rookery/playtests/", state);
    else if (home && *home)
        text_printf(path, "%s/.local/state/rookery/playtests/", home);
    Arena arena = {0};
    text_printf(path, "%.40s-%016" PRIx64 ".jsonl", lookup_name(&arena, job->names[0]),
                playtest_identity(job->playtest));
    arena_free(&arena);
    if (!path->failed)
        make_folders(path->bytes);
    return session_had_memory(job->sessions, !path->failed);
}

static bool check_output(const Job *job, const Option *option) {
    const char *path = option_value(job->arguments, option);
    bool needed = saving_would_replace(path, text_string(&job->journal));
    for (int i = 0; i < 2 && job->names[i]; i++)
        needed = needed || saving_would_replace_rules(path, job->sessions[i].rules->spec);
    for (int i = 1; i < job->arguments->operand_count; i++)
        needed = needed || saving_would_replace(path, job->arguments->operands[i]);
    if (needed)
        report_error(&job->console->diagnostics, "file-exists", (Span){0},
                     "`%s` would overwrite `%s`, which this playtest reads.", option->name, path);
    return !needed;
}

static bool check_outputs(const Job *job) {
    return check_output(job, &html_option) && check_output(job, &pgn_option);
}

static void show_progress(void *context) {
    const Job *job = context;
    int64_t done = playtest_finished(job->playtest);
    int64_t wanted = playtest_wanted(job->playtest);
    char bar[BAR_WIDTH + 1] = {0};
    for (int i = 0; i < BAR_WIDTH; i++)
        bar[i] = i < done * BAR_WIDTH / wanted ? '#' : '.';
    (void)fprintf(stderr, "\r\033[K[%s] %" PRId64 " of %" PRId64 " games", bar, done, wanted);
    if (done > job->resumed && done < wanted)
        (void)fprintf(stderr, ", about %" PRId64 " s left",
                      (clock_milliseconds() - job->began) * (wanted - done) /
                          (done - job->resumed) / SECOND);
}

static void say_where(const Job *job) {
    int done = playtest_finished(job->playtest);
    int wanted = playtest_wanted(job->playtest);
    Text text = {0};
    text_printf(&text, "Played %d game%s in %.1f s.", done - job->resumed,
                done - job->resumed == 1 ? "" : "s",
                (double)(clock_milliseconds() - job->began) / SECOND);
    const char *path = text_string(&job->journal);
    struct stat status;
    if (stat(path, &status) == 0 && S_ISREG(status.st_mode)) {
        text_printf(&text, " %d of %d are kept in ", done, wanted);
        text_append_safely(&text, path);
        text_append(&text, job->interrupts.came ? "\nRun the same command to go on." : "");
    }
    text_append(&text, "\n");
    (void)fputs(text_string(&text), stderr);
    text_free(&text);
}

static bool play(Job *job) {
    if (!name_journal(job) || !playtest_keep_journal(job->playtest, text_string(&job->journal)) ||
        !check_outputs(job))
        return false;
    console_flush(job->console);
    job->resumed = playtest_finished(job->playtest);
    job->began = clock_milliseconds();
    bool on_screen = isatty(STDERR_FILENO);
    if (on_screen)
        show_progress(job);
    bool played =
        playtest_run(job->playtest, (int)job->threads, on_screen ? show_progress : NULL, job);
    if (on_screen)
        (void)fputs("\r\033[K", stderr);
    if (played)
        say_where(job);
    return played && !job->interrupts.came;
}

static bool merge(Job *job) {
    return check_outputs(job) && playtest_merge(job->playtest, job->arguments->operands + 1,
                                                job->arguments->operand_count - 1);
}

static bool save(Job *job, const Option *option, const json_t *report) {
    const char *path = option_value(job->arguments, option);
    if (!path)
        return true;
    Text text = {0};
    if (option == &html_option)
        report_write_html(report, job->sessions, &text);
    bool saved = (option == &html_option || playtest_write_pgn(job->playtest, job->names, &text)) &&
                 session_had_memory(job->sessions, !text.failed) &&
                 saving_write(path, text_string(&text), text.length, &job->console->diagnostics);
    text_free(&text);
    return saved;
}

static bool print(Job *job, const json_t *report) {
    Console *console = job->console;
    if (!option_value(job->arguments, &json_option)) {
        report_write_text(report, console->width, &console->out);
        return true;
    }
    char *line = json_dumps(report, JSON_ENSURE_ASCII | JSON_REAL_PRECISION(JSON_DIGITS));
    bool dumped = line != NULL;
    if (dumped)
        text_printf(&console->out, "%s\n", line);
    free(line);
    return session_had_memory(job->sessions, dumped);
}

static bool publish(Job *job) {
    json_t *report = playtest_report(job->playtest);
    if (report && job->interrupts.came)
        (void)fputs("Stopped before the report. Run the same command to get it.\n", stderr);
    bool published = report && !job->interrupts.came && print(job, report) &&
                     save(job, &html_option, report) && save(job, &pgn_option, report);
    json_decref(report);
    return published;
}

static Status run(Console *console, const Arguments *arguments) {
    long cores = sysconf(_SC_NPROCESSORS_ONLN);
    Job job = {.console = console,
               .arguments = arguments,
               .settings = USUAL_PLAYTEST,
               .shard = {1, 1},
               .threads = cores > 1 ? cores : 1,
               .merging = option_value(arguments, &merge_option) != NULL,
               .names = {arguments->operands[0], option_value(arguments, &compare_option)}};
    if (!check_merging(&job) || !check_output_names(&job))
        return STATUS_USAGE;
    if (job.merging &&
        !playtest_read_settings(arguments->operands[1], &job.settings, &console->diagnostics))
        return STATUS_FAILURE;
    if (!read_options(&job))
        return STATUS_USAGE;
    interrupts_watch(&job.interrupts);
    bool whole = open_playtest(&job) && (job.merging ? merge(&job) : play(&job)) && publish(&job) &&
                 playtest_finished(job.playtest) == playtest_wanted(job.playtest);
    interrupts_close(&job.interrupts);
    playtest_free(job.playtest);
    session_close(&job.sessions[0]);
    session_close(&job.sessions[1]);
    text_free(&job.journal);
    return whole ? STATUS_SUCCESS : STATUS_FAILURE;
}

const Command playtest_command = {
    .name = "playtest",
    .purpose = PURPOSE_WRITE,
    .operands = "GAME [FILE...]",
    .least_operands = 1,
    .most_operands = INT32_MAX,
    .options = {&games_option, &threads_option, &own_seed_option, &nodes_option, &plies_option,
                &json_option, &html_option, &pgn_option, &compare_option, &journal_option,
                &shard_option, &merge_option},
    .summary = "Have the computer play a game many times, and report on it.",
    .details =
        "The report covers balance, draws, length, the use of each rule and piece, and short "
        "forced wins. The same seed gives the same report on any number of threads. Finished "
        "games are kept in a journal, so after Ctrl-C the same command goes on.",
    .example = "los-alamos --games 20",
    .run = run,
};
