// `rookery validate`: checks rule files, once or whenever they are saved.
#include "cli/command.h"
#include "tools/diagnostic_json.h"
#include "tools/diagrams.h"
#include "tools/examples.h"
#include "tools/explain.h"
#include "tools/validation.h"
#include "tools/watch.h"

#include <limits.h>
#include <signal.h>
#include <time.h>
#include <unistd.h>

static const Option watch_option = {"--watch", NULL,
                                    "Check again whenever a file is saved, until Ctrl-C."};
static const Option strict_option = {"--strict", NULL, "Fail on warnings too."};
static const Option explain_option = {"--explain", NULL,
                                      "Also say how each rule is judged, and what is slow."};

static void move_diagnostics(Console *console, const char *game, json_t *array) {
    const Diagnostics *all = &console->diagnostics;
    for (int i = 0; i < all->list.count; i++)
        if (json_array_append_new(array, diagnostic_to_json(all->list.items[i], game)) != 0)
            console->out.failed = true;
    diagnostics_free(&console->diagnostics);
}

static void write_success(Console *console, const char *game, const Trial *trial) {
    Text *out = &console->out;
    const Rules *rules = trial->game->rules;
    int diagrams = diagrams_count(rules, trial->file);
    int examples = examples_count(rules);
    int warnings = console->diagnostics.warnings;
    text_append_safely(out, game);
    text_append(out, ": ok (");
    text_append_safely(out, document_get(trial->file->root, "name")->text);
    if (trial->setting)
        text_printf(out, ", a module, tried %s", trial->setting);
    else if (examples == 0)
        text_append(out, ", no examples");
    else
        text_printf(out, ", %d %s", examples, examples == 1 ? "example holds" : "examples hold");
    if (diagrams > 0)
        text_printf(out, ", %d %s", diagrams, diagrams == 1 ? "diagram holds" : "diagrams hold");
    if (warnings > 0)
        text_printf(out, ", %d warning%s", warnings, warnings == 1 ? "" : "s");
    text_append(out, ")\n");
}

static bool validate(Console *console, const char *game, const Arguments *arguments) {
    Diagnostics *all = &console->diagnostics;
    Validation validation = validation_run(game, all);
    bool valid =
        validation.sound && !(option_value(arguments, &strict_option) && all->warnings > 0);
    if (valid && !option_value(arguments, &json_option))
        write_success(console, game, &validation.trial);
    if (valid && option_value(arguments, &explain_option))
        explain_game(validation.trial.game, console->width, &console->out);
    validation_close(&validation);
    return valid;
}

static Status validate_all(Console *console, const Arguments *arguments) {
    bool as_json = option_value(arguments, &json_option) != NULL;
    json_t *array = as_json ? json_array() : NULL;
    Status status = STATUS_SUCCESS;
    for (int i = 0; i < arguments->operand_count; i++) {
        if (!validate(console, arguments->operands[i], arguments))
            status = STATUS_FAILURE;
        if (as_json)
            move_diagnostics(console, arguments->operands[i], array);
        else
            console_flush(console);
    }
    if (as_json)
        console_add_json(console, array);
    return status;
}

// Returns false if Ctrl-C comes first.
static bool await_change(Watch *watch) {
    do {
        sigset_t pending;
        if (sigpending(&pending) == 0 && sigismember(&pending, SIGINT))
            return false;
        nanosleep(&(struct timespec){.tv_nsec = WATCH_POLL_MILLISECONDS * 1000000L}, NULL);
    } while (!watch_changed(watch));
    return true;
}

static Status keep_validating(Console *console, const Arguments *arguments) {
    // Held back, so that Ctrl-C is noticed between checks and never cuts a report short.
    sigset_t interrupt;
    sigemptyset(&interrupt);
    sigaddset(&interrupt, SIGINT);
    sigprocmask(SIG_BLOCK, &interrupt, NULL);
    bool on_screen = isatty(STDOUT_FILENO) && !option_value(arguments, &json_option);
    for (bool again = true; again;) {
        Watch watch = {0};
        for (int i = 0; i < arguments->operand_count; i++)
            watch_add(&watch, arguments->operands[i]);
        if (on_screen) {
            console_clear(console);
            console_flush(console);
        }
        validate_all(console, arguments);
        if (on_screen)
            text_append(&console->out, "\nWatching for changes. Ctrl-C stops.\n");
        again = console_flush(console) && await_change(&watch);
        watch_free(&watch);
    }
    return console->broken ? STATUS_FAILURE : STATUS_SUCCESS;
}

static Status run(Console *console, const Arguments *arguments) {
    if (option_value(arguments, &json_option) && option_value(arguments, &explain_option)) {
        report_error(&console->diagnostics, "usage", (Span){0},
                     "`--explain` writes prose, so it cannot go with `--json`.");
        return STATUS_USAGE;
    }
    return option_value(arguments, &watch_option) ? keep_validating(console, arguments)
                                                  : validate_all(console, arguments);
}

const Command validate_command = {
    .name = "validate",
    .purpose = PURPOSE_WRITE,
    .operands = "GAME...",
    .least_operands = 1,
    .most_operands = INT_MAX,
    .options = {&json_option, &strict_option, &watch_option, &explain_option},
    .summary = "Check rule files, and run their examples.",
    .details = "GAME is the name of a bundled game, piece or module, or the path of a rule file.",
    .example = "my-variant.yaml",
    .run = run,
};
