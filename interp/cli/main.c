// Finds the command, and runs it.
#include "cli/completion.h"
#include "cli/manpage.h"
#include "cli/options.h"
#include "tools/prose.h"

#include <string.h>

enum { SUMMARY_COLUMN = 14, MOST_COMMANDS = 64 };

static const char *const HEADINGS[PURPOSE_COUNT] = {[PURPOSE_PLAY] = "Play",
                                                    [PURPOSE_WRITE] = "Make a game",
                                                    [PURPOSE_ASK] = "Ask about a position"};

static void write_help(Console *console) {
    Text *out = &console->out;
    text_append(out, "Rookery checks and plays chess variants that are declared in YAML.\n\n"
                     "Usage: rookery COMMAND [ARGUMENTS]\n");
    for (Purpose purpose = 0; purpose < PURPOSE_COUNT; purpose++) {
        text_printf(out, "\n%s:\n", HEADINGS[purpose]);
        for (const Command *const *command = all_commands; *command; command++)
            if ((*command)->purpose == purpose)
                prose_entry(out, (*command)->name, (*command)->summary, SUMMARY_COLUMN,
                            console->width);
    }
    text_append(out,
                "\nExample:\n  rookery play chess\n\n"
                "`rookery COMMAND --help` says more; `rookery --version` gives the version.\n"
                "`rookery --generate man|bash|zsh|fish` prints the man page or a completion.\n");
}

// NULL after reporting that there is none.
static const Command *find_command(const char *name, Diagnostics *diagnostics) {
    const char *names[MOST_COMMANDS] = {0};
    int count = 0;
    for (; count < MOST_COMMANDS && all_commands[count]; count++) {
        names[count] = all_commands[count]->name;
        if (strcmp(name, names[count]) == 0)
            return all_commands[count];
    }
    static const char *const options[] = {"--help", "--version", "--generate"};
    bool is_option = name[0] == '-';
    Diagnostic *error =
        report_error(diagnostics, "usage", (Span){0}, "There is no %s `%s`%s.",
                     is_option ? "option" : "command", name, is_option ? " before a command" : "");
    report_suggestion(diagnostics, error, name, is_option ? options : names,
                      is_option ? COUNT_OF(options) : count);
    return NULL;
}

static Status run_command(Console *console, char **words, int count) {
    const Command *command = find_command(words[0], &console->diagnostics);
    Arguments arguments;
    if (!command ||
        !options_parse(command, words + 1, count - 1, &arguments, &console->diagnostics))
        return STATUS_USAGE;
    if (!arguments.wants_help)
        return command->run(console, &arguments);
    options_write_help(command, console);
    return STATUS_SUCCESS;
}

static Status refuse_extra(Console *console, const char *after, const char *word) {
    report_error(&console->diagnostics, "usage", (Span){0}, "`%s` has no use for `%s`.", after,
                 word);
    return STATUS_USAGE;
}

// `words` are the request for help and what follows it.
static Status run_help(Console *console, char **words, int count) {
    if (count > 2)
        return refuse_extra(console, words[0], words[2]);
    if (count == 1) {
        write_help(console);
        return STATUS_SUCCESS;
    }
    const Command *command = find_command(words[1], &console->diagnostics);
    if (command)
        options_write_help(command, console);
    return command ? STATUS_SUCCESS : STATUS_USAGE;
}

// `words` are `--generate` and what follows it.
static Status run_generate(Console *console, char **words, int count) {
    static const char *const names[] = {"man", "bash", "zsh", "fish"};
    static void (*const writers[])(Text *) = {manpage_write, completion_write_bash,
                                              completion_write_zsh, completion_write_fish};
    if (count > 2)
        return refuse_extra(console, words[0], words[2]);
    for (int i = 0; count == 2 && i < COUNT_OF(names); i++)
        if (strcmp(words[1], names[i]) == 0) {
            writers[i](&console->out);
            return STATUS_SUCCESS;
        }
    Diagnostics *all = &console->diagnostics;
    if (count == 1)
        report_choices(all, report_error(all, "usage", (Span){0}, "`--generate` needs a value."),
                       names, COUNT_OF(names));
    else
        report_suggestion(
            all, report_error(all, "usage", (Span){0}, "`--generate` cannot make `%s`.", words[1]),
            words[1], names, COUNT_OF(names));
    return STATUS_USAGE;
}

static Status run(Console *console, char **words, int count) {
    if (count <= 0) {
        Diagnostics *all = &console->diagnostics;
        report_hint(all, report_error(all, "usage", (Span){0}, "A command is needed."),
                    "`rookery play` starts a game, and `rookery --help` lists the commands.");
        return STATUS_USAGE;
    }
    const char *first = words[0];
    if (strcmp(first, "--help") == 0 || strcmp(first, "-h") == 0 || strcmp(first, "help") == 0)
        return run_help(console, words, count);
    if (strcmp(first, "--generate") == 0)
        return run_generate(console, words, count);
    if (strcmp(first, "--version") != 0)
        return run_command(console, words, count);
    if (count > 1)
        return refuse_extra(console, first, words[1]);
    text_append(&console->out, "rookery " ROOKERY_VERSION "\n");
    return STATUS_SUCCESS;
}

int main(int argc, char **argv) {
    Console console = console_open(argc > 0 ? argv[0] : "rookery");
    Status status = run(&console, argv + 1, argc - 1);
    return console_close(&console) ? (int)status : STATUS_FAILURE;
}
