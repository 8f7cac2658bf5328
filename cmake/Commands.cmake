# Each file in interp/cli/commands is a command. This lists them as `all_commands` (cli/command.h).

file(GLOB command_sources CONFIGURE_DEPENDS interp/cli/commands/*.c)
list(TRANSFORM command_sources REPLACE ".*/(.*)\\.c" "\\1_command" OUTPUT_VARIABLE commands)
list(JOIN commands ", " command_names)
list(JOIN commands ", &" command_addresses)

set(command_list ${PROJECT_BINARY_DIR}/generated/commands.c)
file(CONFIGURE OUTPUT ${command_list} @ONLY CONTENT [[
#include "cli/command.h"

extern const Command @command_names@;
const Command *const all_commands[] = {&@command_addresses@, NULL};
]])
target_sources(rookery PRIVATE ${command_sources} ${command_list})
