// The page's files, which the build takes from web/.
#pragma once

#include <stddef.h>

typedef struct Asset {
    const char *name; // NULL after the last
    const char *bytes;
    size_t length;
} Asset;

extern const Asset web_assets[];
