#include "cli/completion.h"

#include "cli/command.h"
#include "load/library.h"

#include <string.h>

// What may fill an operand or an option's value, by its name in the scripts and its action in zsh.
typedef struct Filling {
    const char *placeholder, *name, *zsh_action;
} Filling;

static const Filling FILLINGS[] = {{"GAME", "game", "_rookery_games"},
                                   {"OTHER", "game", "_rookery_games"},
                                   {"FILE", "file", "_files"},
                                   {"DIR", "folder", "_files -/"}};
static const Filling ANY_TEXT = {"", "text", " "};

static const Filling *filling_of(const char *placeholder) {
    placeholder += *placeholder == '[';
    for (int i = 0; i < COUNT_OF(FILLINGS); i++)
        if (strncmp(placeholder, FILLINGS[i].placeholder, strlen(FILLINGS[i].placeholder)) == 0)
            return &FILLINGS[i];
    return &ANY_TEXT;
}

static const Filling *first_operand(const Command *command) {
    return filling_of(command->operands);
}

static const Filling *later_operands(const Command *command) {
    const char *space = strchr(command->operands, ' ');
    if (space)
        return filling_of(space + 1);
    return command->most_operands > 1 ? first_operand(command) : &ANY_TEXT;
}

static int option_count(const Command *command) {
    int count = 0;
    while (count < MAX_COMMAND_OPTIONS && command->options[count])
        count++;
    return count;
}

static void write_games(Text *out) {
    for (int i = 0; i < embedded_file_count; i++)
        if (strcmp(embedded_files[i].folder, "rules") == 0)
            text_printf(out, " %s", embedded_files[i].name);
}

static void write_commands(Text *out) {
    for (const Command *const *command = all_commands; *command; command++)
        text_printf(out, " %s", (*command)->name);
}

// For use between single quotes, in any of the shells. Each of `special` gets a backslash.
static void write_quoted(Text *out, const char *text, const char *special) {
    for (; *text; text++) {
        if (*text == '\'')
            text_append(out, "'\\''");
        else if (*text != '`')
            text_printf(out, "%s%c", strchr(special, *text) ? "\\" : "", *text);
    }
}

static const char BASH_ENDING[] =
    "    esac\n"
    "    local i word filling=$first wanted=\n"
    "    for ((i = 2; i < COMP_CWORD; i++)); do\n"
    "        word=${COMP_WORDS[i]}\n"
    "        if [[ $word == = ]]; then continue\n"
    "        elif [[ $wanted ]]; then wanted=\n"
    "        elif [[ $word == -* ]]; then wanted=${options[$word]-}\n"
    "        else filling=$later\n"
    "        fi\n"
    "    done\n"
    "    [[ $wanted && $typed == = ]] && typed=\n"
    "    if [[ ! $wanted && $typed == -* ]]; then\n"
    "        mapfile -t COMPREPLY < <(compgen -W \"${!options[*]} --help\" -- \"$typed\")\n"
    "        return\n"
    "    fi\n"
    "    mapfile -t COMPREPLY < <(\n"
    "        case ${wanted:-$filling} in\n"
    "        game)\n"
    "            compgen -W \"$games\" -- \"$typed\"\n"
    "            compgen -o plusdirs -f -X '!*.yaml' -- \"$typed\"\n"
    "            ;;\n"
    "        file) compgen -f -- \"$typed\" ;;\n"
    "        folder) compgen -d -- \"$typed\" ;;\n"
    "        command) compgen -W \"$commands\" -- \"$typed\" ;;\n"
    "        generated) compgen -W 'man bash zsh fish' -- \"$typed\" ;;\n"
    "        esac\n"
    "    )\n"
    "}\n"
    "complete -o filenames -F _rookery rookery\n";

void completion_write_bash(Text *out) {
    text_append(out, "# Made by `rookery --generate bash`.\n_rookery() {\n    local games='");
    write_games(out);
    text_append(out, "'\n    local commands='");
    write_commands(out);
    text_append(out, "'\n    local typed=${COMP_WORDS[COMP_CWORD]} first=text later=text\n"
                     "    local -A options=()\n"
                     "    case $((COMP_CWORD > 1)):${COMP_WORDS[1]} in\n"
                     "    0:*) first=command options=([--version]='' [--generate]='') ;;\n"
                     "    1:help | 1:--help) first=command ;;\n"
                     "    1:--generate) first=generated ;;\n");
    for (const Command *const *at = all_commands; *at; at++) {
        const Command *command = *at;
        text_printf(out, "    1:%s) first=%s later=%s options=(", command->name,
                    first_operand(command)->name, later_operands(command)->name);
        for (int i = 0; i < option_count(command); i++) {
            const Option *option = command->options[i];
            text_printf(out, " [%s]='%s'", option->name,
                        option->value ? filling_of(option->value)->name : "");
        }
        text_append(out, " ) ;;\n");
    }
    text_append(out, BASH_ENDING);
}

static void write_zsh_command(Text *out, const Command *command) {
    text_printf(out, "    %s) _arguments -S '--help[Show this help.]'", command->name);
    for (int i = 0; i < option_count(command); i++) {
        const Option *option = command->options[i];
        text_printf(out, " \\\n        '%s%s[", option->name, option->value ? "=" : "");
        write_quoted(out, option->help, "\\[]:");
        text_append(out, "]");
        if (option->value) {
            text_append(out, ":");
            write_quoted(out, option->value, "\\:");
            text_printf(out, ":%s", filling_of(option->value)->zsh_action);
        }
        text_append(out, "'");
    }
    const Filling *first = first_operand(command);
    const Filling *later = later_operands(command);
    if (command->most_operands > 0)
        text_printf(out, " \\\n        '1:%s:%s'", first->name, first->zsh_action);
    if (command->most_operands > 1)
        text_printf(out, " \\\n        '*:%s:%s'", later->name, later->zsh_action);
    text_append(out, " ;;\n");
}

void completion_write_zsh(Text *out) {
    text_append(out, "#compdef rookery\n# Made by `rookery --generate zsh`.\n"
                     "_rookery_games() {\n    _alternative 'games:bundled game:(");
    write_games(out);
    text_append(out, ")' 'files:rule file:_files -g \"*.yaml\"'\n}\n\nlocal -a commands=(\n");
    for (const Command *const *command = all_commands; *command; command++) {
        text_printf(out, "    '%s:", (*command)->name);
        write_quoted(out, (*command)->summary, "");
        text_append(out, "'\n");
    }
    text_append(out, ")\nif ((CURRENT == 2)); then\n"
                     "    [[ $PREFIX == -* ]] && compadd -- --help --version --generate && return\n"
                     "    _describe command commands\n    return\nfi\n"
                     "shift words\n((CURRENT--))\ncase $words[1] in\n"
                     "    help | --help) _describe command commands ;;\n"
                     "    --generate) compadd man bash zsh fish ;;\n");
    for (const Command *const *command = all_commands; *command; command++)
        write_zsh_command(out, *command);
    text_append(out, "esac\n");
}

static void write_fish_filling(Text *out, const Filling *filling) {
    if (filling != &ANY_TEXT)
        text_printf(out, " -a '(__rookery_%ss)'", filling->name);
    text_append(out, "\n");
}

static void write_fish_command(Text *out, const Command *command) {
    text_printf(out, "\ncomplete -c rookery -n __fish_use_subcommand -a %s -d '", command->name);
    write_quoted(out, command->summary, "\\");
    text_printf(out, "'\ncomplete -c rookery -n '__rookery_runs %s'", command->name);
    write_fish_filling(out, first_operand(command));
    if (later_operands(command) != first_operand(command) && later_operands(command) != &ANY_TEXT) {
        text_printf(out,
                    "complete -c rookery -n '__rookery_runs %s; and not __fish_is_nth_token 2'",
                    command->name);
        write_fish_filling(out, later_operands(command));
    }
    for (int i = 0; i < option_count(command); i++) {
        const Option *option = command->options[i];
        text_printf(out, "complete -c rookery -n '__rookery_runs %s' -l %s -d '", command->name,
                    option->name + strlen("--"));
        write_quoted(out, option->help, "\\");
        text_append(out, option->value ? "' -x" : "'");
        write_fish_filling(out, option->value ? filling_of(option->value) : &ANY_TEXT);
    }
}

void completion_write_fish(Text *out) {
    text_append(out, "# Made by `rookery --generate fish`.\n"
                     "function __rookery_runs\n    set -l words (commandline -opc)\n"
                     "    test \"$words[2]\" = $argv[1]\nend\n"
                     "function __rookery_files\n    __fish_complete_path (commandline -ct)\nend\n"
                     "function __rookery_folders\n    __fish_complete_directories\nend\n"
                     "function __rookery_games\n"
                     "    __rookery_files | string match -er '(?:\\.yaml|/)(?:\\t|$)'\n"
                     "    printf '%s\\n'");
    write_games(out);
    text_append(out, "\nend\n\ncomplete -c rookery -f\n"
                     "complete -c rookery -l help -d 'Show help.'\n"
                     "complete -c rookery -n __fish_use_subcommand -l version\n"
                     "complete -c rookery -n __fish_use_subcommand -l generate"
                     " -xa 'man bash zsh fish'\n");
    for (const Command *const *command = all_commands; *command; command++)
        write_fish_command(out, *command);
}
