// `rookery rulebook`: writes a game's rules for its players.
#include "tools/rulebook.h"
#include "cli/command.h"
#include "tools/saving.h"

#include <string.h>

static const Option html_option = {"--html", "FILE",
                                   "Write one web page with pictures. `-` is standard output."};
static const Option markdown_option = {"--markdown", "FILE",
                                       "Write Markdown. `-` is standard output."};

static Status deliver(Console *console, Session *session, const Text *text, const char *path) {
    if (!session_had_memory(session, !text->failed))
        return STATUS_FAILURE;
    if (!path || strcmp(path, "-") == 0) {
        text_append(&console->out, text_string(text));
        return STATUS_SUCCESS;
    }
    if (saving_would_replace_rules(path, session->rules->spec)) {
        report_error(&console->diagnostics, "usage", (Span){0},
                     "`%s` holds the game's rules. Give the rulebook a file of its own.", path);
        return STATUS_USAGE;
    }
    bool saved = saving_write(path, text_string(text), text->length, &console->diagnostics);
    return saved ? STATUS_SUCCESS : STATUS_FAILURE;
}

static Status run(Console *console, const Arguments *arguments) {
    Diagnostics *all = &console->diagnostics;
    const char *html = option_value(arguments, &html_option);
    const char *markdown = option_value(arguments, &markdown_option);
    if (html && markdown) {
        report_error(all, "usage", (Span){0}, "Give `--html` or `--markdown`, but not both.");
        return STATUS_USAGE;
    }
    Session session;
    Rulebook book = {0};
    Text text = {0};
    Status status = STATUS_FAILURE;
    if (session_open(&session, game_load(arguments->operands[0], all), PATH_COMPILED, all) &&
        rulebook_make(&session, &book)) {
        if (html)
            rulebook_write_html(&book, &text);
        else if (markdown)
            rulebook_write_markdown(&book, &text);
        else
            rulebook_write_text(&book, console->width, &text);
        status = deliver(console, &session, &text, html ? html : markdown);
    }
    text_free(&text);
    rulebook_free(&book);
    session_close(&session);
    return status;
}

const Command rulebook_command = {
    .name = "rulebook",
    .purpose = PURPOSE_WRITE,
    .operands = "GAME",
    .least_operands = 1,
    .most_operands = 1,
    .options = {&html_option, &markdown_option},
    .summary = "Write the game's rules for players, with diagrams.",
    .details = "With neither option, it prints plain text. The game's examples must hold.",
    .example = "hostage --html hostage.html",
    .run = run,
};
