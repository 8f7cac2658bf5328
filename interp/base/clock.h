// Time that only runs forward, from some fixed moment.
#pragma once

#include <stdint.h>
#include <time.h>

static inline int64_t clock_milliseconds(void) {
    struct timespec now = {0};
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}
