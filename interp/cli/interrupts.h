// Turns Ctrl-C, SIGHUP and SIGTERM into a request to leave. A thread waits for them, as a handler
// would need a global variable.
#pragma once

#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdbool.h>

typedef struct Interrupts {
    sigset_t awaited;
    pthread_t thread;
    bool watching;
    atomic_bool came, closing;
} Interrupts;

void interrupts_watch(Interrupts *interrupts);
// The signals stay blocked, so that a late one cannot cut short the program's last words.
void interrupts_close(Interrupts *interrupts);
