// What a command is, and what it is given. Each file in commands/ defines one, as NAME_command.
#pragma once

#include "cli/console.h"

typedef enum Status { STATUS_SUCCESS, STATUS_FAILURE, STATUS_USAGE } Status;

typedef struct Option {
    const char *name;
    const char *value; // as help shows it; NULL if it takes none
    const char *help;
} Option;

// Those that several commands take. A command's own options are in its file.
extern const Option fen_option, start_option, seed_option, moves_option, json_option,
    reference_option;

#define FIRST_POSITION_OPTIONS &fen_option, &start_option, &seed_option
#define POSITION_OPTIONS FIRST_POSITION_OPTIONS, &moves_option

enum { MAX_COMMAND_OPTIONS = 24 };

typedef struct Arguments {
    const struct Command *command;
    char **operands;
    int operand_count;
    const char *values[MAX_COMMAND_OPTIONS]; // in the order of the command's options
    bool wants_help;
    bool wants_fresh_dice; // without --seed, a new seed rather than 0
    bool has_use_for_seed; // besides the dice and the start
} Arguments;

// NULL if it is not given; "" for one that takes no value. It goes by the option's name, so a
// command may describe a common option in its own words.
const char *option_value(const Arguments *arguments, const Option *option);
// Leaves `number` alone if the option is not given. Returns false after reporting a usage error.
bool option_number(const Arguments *arguments, const Option *option, int64_t least, int64_t most,
                   int64_t *number, Diagnostics *diagnostics);

// The headings of `rookery --help`.
typedef enum Purpose { PURPOSE_PLAY, PURPOSE_WRITE, PURPOSE_ASK, PURPOSE_COUNT } Purpose;

typedef struct Command {
    const char *name;
    Purpose purpose;
    const char *operands; // as help shows them
    int least_operands, most_operands;
    const Option *options[MAX_COMMAND_OPTIONS]; // besides --help; up to the first NULL
    const char *summary;
    const char *details;
    const char *example; // what follows the command's name
    Status (*run)(Console *console, const Arguments *arguments);
} Command;

// Every command, by name, and then NULL. The build writes this from the files in commands/.
extern const Command *const all_commands[];
