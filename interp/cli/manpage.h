// The man page, made from the table of commands.
#pragma once

#include "base/text.h"

void manpage_write(Text *out);
