// `rookery import`: writes a rule file for each variant of a Fairy-Stockfish variants.ini.
#include "tools/import/import.h"
#include "cli/command.h"

static const Option out_option = {"--out", "DIR", "The folder to write in. It is made if need be."};
static const Option force_option = {"--force", NULL, "Replace files that are there already."};
static const Option parents_option = {"--parents", NULL,
                                      "In place of a file: write the engine's built-in variants."};

static Status run(Console *console, const Arguments *arguments) {
    Diagnostics *all = &console->diagnostics;
    const char *folder = option_value(arguments, &out_option);
    bool parents = option_value(arguments, &parents_option) != NULL;
    if (!folder || !*folder || parents == (arguments->operand_count > 0)) {
        report_hint(all,
                    report_error(all, "usage", (Span){0}, "`import` needs %s.",
                                 folder && *folder ? "either a file or `--parents`"
                                                   : "a folder to write in, after `--out`"),
                    "For example: rookery import variants.ini --out games");
        return STATUS_USAGE;
    }
    Importer *importer = import_open(parents ? NULL : arguments->operands[0], folder,
                                     option_value(arguments, &force_option) != NULL, all);
    if (!importer)
        return STATUS_FAILURE;
    int count = import_count(importer), written = 0;
    for (int i = 0; i < count; i++) {
        console_flush(console);
        const char *path = import_write(importer, i, all);
        if (path) {
            text_append(&console->out, "Wrote ");
            text_append_safely(&console->out, path);
            text_append(&console->out, "\n");
            written++;
        }
    }
    import_close(importer);
    text_printf(&console->out, "Imported %d of %d variant%s.\n", written, count,
                count == 1 ? "" : "s");
    return written == count ? STATUS_SUCCESS : STATUS_FAILURE;
}

const Command import_command = {
    .name = "import",
    .purpose = PURPOSE_WRITE,
    .operands = "FILE.ini",
    .least_operands = 0,
    .most_operands = 1,
    .options = {&out_option, &force_option, &parents_option},
    .summary = "Write a rule file for each variant of a Fairy-Stockfish file.",
    .details = "A variant that Rookery cannot play as the engine does is not written: the message "
               "names its section, line and option, and the status is 1.",
    .example = "variants.ini --out games",
    .run = run,
};
