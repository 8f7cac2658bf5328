// `rookery validate`: loads rule files, runs their examples and checks their diagrams.
#include "cli/command.h"
#include "tools/diagnostic_json.h"
#include "tools/diagrams.h"
#include "tools/examples.h"
#include "tools/explain.h"
#include "tools/trial.h"

#include <limits.h>
#include <stdlib.h>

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

// Listing the first moves finds what only running the rules can, in a file with no examples too.
static bool can_begin(Session *session) {
    int count = 0;
    Outcome outcome;
    Spelt *spelt = session_spell_moves(session, &count);
    bool spelt_all = spelt != NULL;
    free(spelt);
    return spelt_all && session_outcome(session, &outcome);
}

static bool validate(Console *console, const char *game, const Arguments *arguments) {
    Diagnostics *all = &console->diagnostics;
    Session session;
    Trial trial = trial_load(game, all);
    bool valid = session_open(&session, trial.game, PATH_COMPILED, all) && can_begin(&session) &&
                 diagrams_run(&session, trial.file) && examples_run(&session) &&
                 !(option_value(arguments, &strict_option) && all->warnings > 0);
    if (valid && !option_value(arguments, &json_option))
        write_success(console, game, &trial);
    if (valid && option_value(arguments, &explain_option))
        explain_game(trial.game, console->width, &console->out);
    session_close(&session);
    return valid;
}

static Status run(Console *console, const Arguments *arguments) {
    bool as_json = option_value(arguments, &json_option) != NULL;
    if (as_json && option_value(arguments, &explain_option)) {
        report_error(&console->diagnostics, "usage", (Span){0},
                     "`--explain` writes prose, so it cannot go with `--json`.");
        return STATUS_USAGE;
    }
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

const Command validate_command = {
    .name = "validate",
    .purpose = PURPOSE_WRITE,
    .operands = "GAME...",
    .least_operands = 1,
    .most_operands = INT_MAX,
    .options = {&json_option, &strict_option, &explain_option},
    .summary = "Check rule files, and run their examples.",
    .details = "GAME is the name of a bundled game, piece or module, or the path of a rule file.",
    .example = "my-variant.yaml",
    .run = run,
};
