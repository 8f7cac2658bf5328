#include "cli/manpage.h"

#include "cli/command.h"

static const char OPENING[] =
    ".TH ROOKERY 1 \"\" \"Rookery " ROOKERY_VERSION "\" \"User Commands\"\n"
    ".nh\n.ad l\n"
    ".SH NAME\nrookery \\- check and play chess variants that are declared in YAML\n"
    ".SH SYNOPSIS\n.B rookery\n.I COMMAND\n.RI [ ARGUMENTS ]\n"
    ".SH DESCRIPTION\n"
    "Rookery loads the rules of a game from a YAML file, checks them, and plays the game.\n"
    "A \\fIGAME\\fR is the name of a bundled game, which \\fBrookery list\\fR shows,\n"
    "or the path of a rule file.\n"
    ".SH OPTIONS\n"
    ".TP\n.B \\-\\-help\nList the commands; after a command, describe it.\n"
    ".TP\n.B \\-\\-version\nPrint the version.\n"
    ".TP\n.BR \\-\\-generate \" man|bash|zsh|fish\"\nPrint this page, or a shell's completion.\n"
    ".SH COMMANDS\n";

static const char CLOSING[] =
    ".SH EXIT STATUS\n"
    ".TP\n.B 0\nSuccess.\n"
    ".TP\n.B 1\nA bad rule file, position or move, a failed example, or another failure.\n"
    ".TP\n.B 2\nBad usage.\n"
    ".SH ENVIRONMENT\n"
    ".TP\n.B ROOKERY_PATH\nFolders, parted by colons, in which to look for rule files by name.\n"
    ".TP\n.B NO_COLOR\nIf set, nothing is coloured.\n"
    ".SH SEE ALSO\n"
    "The tutorial and the manual of the rule language, in \\fIshare/doc/rookery/docs\\fR\n"
    "under the prefix where Rookery is installed.\n";

// What stands between backquotes is set in bold.
static void write_escaped(Text *out, const char *text) {
    bool bold = false;
    for (; *text; text++) {
        if (*text == '`') {
            bold = !bold;
            text_append(out, bold ? "\\fB" : "\\fR");
        } else if (*text == '-') {
            text_append(out, "\\-");
        } else if (*text == '\\') {
            text_append(out, "\\e");
        } else if (*text == '"') {
            text_append(out, "\\(dq");
        } else {
            text_append_bytes(out, text, 1);
        }
    }
}

static void write_line(Text *out, const char *text) {
    text_append(out, "\\&"); // so that a leading stop is no request
    write_escaped(out, text);
    text_append(out, "\n");
}

static void write_option(Text *out, const Option *option) {
    text_append(out, ".TP\n\\fB");
    write_escaped(out, option->name);
    text_append(out, option->value ? "\\fR \\fI" : "");
    write_escaped(out, option->value ? option->value : "");
    text_append(out, "\\fR\n");
    write_line(out, option->help);
}

static void write_command(Text *out, const Command *command) {
    text_printf(out, ".SS rookery %s ", command->name);
    write_line(out, command->operands);
    write_line(out, command->summary);
    write_line(out, command->details);
    for (int i = 0; i < MAX_COMMAND_OPTIONS && command->options[i]; i++)
        write_option(out, command->options[i]);
    text_printf(out, ".PP\nExample:\n.RS\n.EX\nrookery %s ", command->name);
    write_line(out, command->example);
    text_append(out, ".EE\n.RE\n");
}

void manpage_write(Text *out) {
    text_append(out, OPENING);
    for (const Command *const *command = all_commands; *command; command++)
        write_command(out, *command);
    text_append(out, CLOSING);
}
