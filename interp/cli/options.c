#include "cli/options.h"

#include "cli/start.h"
#include "tools/prose.h"

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { HELP_COLUMN = 19 };

const Option fen_option = {"--fen", "FEN", "Start from this position instead of the set-up."};
const Option start_option = {"--start", "N",
                             "In a game with numbered starts: which one, or `random`."};
const Option seed_option = {"--seed", "N", "Decides the dice, and what `--start random` draws."};
const Option moves_option = {"--moves", "MOVES", "Play these first: SAN or UCI, parted by spaces."};
const Option json_option = {"--json", NULL, "Print JSON."};
const Option reference_option = {"--reference", NULL,
                                 "Use the plain reference path: slow, but simple."};
static const Option help_option = {"--help", NULL, "Show this help."};

typedef struct Parser {
    const Command *command;
    char **words;
    int count, next;
    Arguments *arguments;
    Diagnostics *diagnostics;
} Parser;

static bool is_named(const Option *option, const char *word, size_t length) {
    return strlen(option->name) == length && strncmp(option->name, word, length) == 0;
}

// -1 if there is none.
static int find_option(const Command *command, const char *word, size_t length) {
    for (int place = 0; place < MAX_COMMAND_OPTIONS && command->options[place]; place++)
        if (is_named(command->options[place], word, length))
            return place;
    return -1;
}

const char *option_value(const Arguments *arguments, const Option *option) {
    int place = find_option(arguments->command, option->name, strlen(option->name));
    return place < 0 ? NULL : arguments->values[place];
}

bool option_number(const Arguments *arguments, const Option *option, int64_t least, int64_t most,
                   int64_t *number, Diagnostics *diagnostics) {
    const char *text = option_value(arguments, option);
    if (!text)
        return true;
    char *end = NULL;
    errno = 0;
    int64_t value = strtoll(text, &end, 10);
    if (!isdigit((unsigned char)text[0]) || *end || errno || value < least || value > most) {
        report_error(diagnostics, "usage", (Span){0},
                     "`%s` takes a whole number from %" PRId64 " to %" PRId64 ", not `%s`.",
                     option->name, least, most, text);
        return false;
    }
    *number = value;
    return true;
}

static bool refuse_option(Parser *parser, const char *word, size_t length) {
    const char *names[MAX_COMMAND_OPTIONS + 1] = {0};
    int count = 0;
    for (; count < MAX_COMMAND_OPTIONS && parser->command->options[count]; count++)
        names[count] = parser->command->options[count]->name;
    names[count++] = help_option.name;
    Text name = {0};
    text_append_bytes(&name, word, length);
    Diagnostic *error =
        report_error(parser->diagnostics, "usage", (Span){0}, "`%s` has no option `%s`.",
                     parser->command->name, text_string(&name));
    report_suggestion(parser->diagnostics, error, text_string(&name), names, count);
    text_free(&name);
    return false;
}

static bool refuse_use(Parser *parser, const Option *option, const char *fault) {
    report_error(parser->diagnostics, "usage", (Span){0}, "`%s` %s.", option->name, fault);
    return false;
}

static bool read_option(Parser *parser, const char *word) {
    size_t length = strcspn(word, "=");
    if (strcmp(word, "-h") == 0 || is_named(&help_option, word, length)) {
        parser->arguments->wants_help = true;
        return !word[length] || refuse_use(parser, &help_option, "takes no value");
    }
    int place = find_option(parser->command, word, length);
    if (place < 0)
        return refuse_option(parser, word, length);
    const Option *option = parser->command->options[place];
    const char *value = word[length] ? word + length + 1 : NULL;
    if (parser->arguments->values[place])
        return refuse_use(parser, option, "is given twice");
    if (value && !option->value)
        return refuse_use(parser, option, "takes no value");
    if (!value && option->value) {
        if (parser->next == parser->count || strncmp(parser->words[parser->next], "--", 2) == 0)
            return refuse_use(parser, option, "needs a value after it");
        value = parser->words[parser->next++];
    }
    parser->arguments->values[place] = value ? value : "";
    return true;
}

static bool check_operands(const Command *command, const Arguments *arguments, Diagnostics *all) {
    int count = arguments->operand_count;
    if (count >= command->least_operands && count <= command->most_operands)
        return true;
    bool too_few = count < command->least_operands;
    Diagnostic *error =
        too_few ? report_error(all, "usage", (Span){0}, "`%s` needs %s.", command->name,
                               command->operands)
                : report_error(all, "usage", (Span){0}, "`%s` has no use for `%s`.", command->name,
                               arguments->operands[command->most_operands]);
    if (!too_few &&
        (option_value(arguments, &fen_option) || option_value(arguments, &moves_option)))
        report_hint(all, error, "Put quotes round a FEN or a list of moves.");
    else
        report_hint(all, error, "For example: `rookery %s%s%s`.", command->name,
                    *command->example ? " " : "", command->example);
    return false;
}

// A negative number is an operand, so that its command can say what is wrong with it.
static bool is_option(const char *word) {
    return word[0] == '-' && word[1] && !isdigit((unsigned char)word[1]);
}

bool options_parse(const Command *command, char **words, int count, Arguments *arguments,
                   Diagnostics *diagnostics) {
    *arguments = (Arguments){.command = command, .operands = words};
    Parser parser = {command, words, count, 0, arguments, diagnostics};
    bool options_ended = false;
    while (parser.next < count) {
        char *word = words[parser.next++];
        if (options_ended || !is_option(word))
            words[arguments->operand_count++] = word;
        else if (strcmp(word, "--") == 0)
            options_ended = true;
        else if (!read_option(&parser, word))
            return false;
    }
    return arguments->wants_help || (check_operands(command, arguments, diagnostics) &&
                                     start_check_usage(arguments, diagnostics));
}

static void write_option(const Option *option, Console *console) {
    Text name = {0};
    text_append(&name, option->name);
    if (option->value)
        text_printf(&name, " %s", option->value);
    prose_entry(&console->out, text_string(&name), option->help, HELP_COLUMN, console->width);
    text_free(&name);
}

void options_write_help(const Command *command, Console *console) {
    Text *out = &console->out;
    text_printf(out, "Usage: rookery %s%s%s%s\n\n", command->name, *command->operands ? " " : "",
                command->operands, command->options[0] ? " [OPTIONS]" : "");
    prose_paragraph(out, command->summary, 0, 0, console->width);
    prose_paragraph(out, command->details, 0, 0, console->width);
    text_append(out, "\nOptions:\n");
    for (int place = 0; place < MAX_COMMAND_OPTIONS && command->options[place]; place++)
        write_option(command->options[place], console);
    write_option(&help_option, console);
    text_printf(out, "\nExample:\n  rookery %s%s%s\n", command->name, *command->example ? " " : "",
                command->example);
}
