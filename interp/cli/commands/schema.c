// `rookery schema`: the keys of a rule file, for editors.
#include "cli/command.h"
#include "tools/json_schema.h"

static Status run(Console *console, const Arguments *arguments) {
    (void)arguments;
    json_schema_write(&console->out, &console->diagnostics);
    return console->diagnostics.errors ? STATUS_FAILURE : STATUS_SUCCESS;
}

const Command schema_command = {
    .name = "schema",
    .purpose = PURPOSE_WRITE,
    .operands = "",
    .summary = "Print a JSON Schema of rule files, for editors.",
    .details = "With it, an editor completes and checks keys. `new` saves it beside a new game.",
    .example = "> rookery.schema.json",
    .run = run,
};
