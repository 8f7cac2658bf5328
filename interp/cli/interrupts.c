#include "cli/interrupts.h"

#include "base/clock.h"

// A signal that comes this long after the first stops the program, which must be stuck.
enum { PATIENCE_MILLISECONDS = 3000 };

static void die_of(int number) {
    sigset_t only;
    sigemptyset(&only);
    sigaddset(&only, number);
    (void)signal(number, SIG_DFL);
    pthread_sigmask(SIG_UNBLOCK, &only, NULL);
    (void)raise(number);
}

static void *await_signals(void *context) {
    Interrupts *interrupts = context;
    int64_t first = 0;
    for (int number; sigwait(&interrupts->awaited, &number) == 0 && !interrupts->closing;) {
        if (!interrupts->came)
            first = clock_milliseconds();
        else if (clock_milliseconds() - first > PATIENCE_MILLISECONDS)
            die_of(number);
        interrupts->came = true;
    }
    return NULL;
}

void interrupts_watch(Interrupts *interrupts) {
    struct sigaction hangup;
    sigset_t all, before;
    sigemptyset(&interrupts->awaited);
    sigaddset(&interrupts->awaited, SIGINT);
    sigaddset(&interrupts->awaited, SIGTERM);
    if (sigaction(SIGHUP, NULL, &hangup) == 0 && hangup.sa_handler != SIG_IGN) // as under nohup
        sigaddset(&interrupts->awaited, SIGHUP);
    // The thread inherits this mask, and so leaves all other signals to the line editor.
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &before);
    interrupts->watching =
        pthread_create(&interrupts->thread, NULL, await_signals, interrupts) == 0;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    if (interrupts->watching)
        pthread_sigmask(SIG_BLOCK, &interrupts->awaited, NULL);
}

void interrupts_close(Interrupts *interrupts) {
    if (!interrupts->watching)
        return;
    interrupts->closing = true;
    pthread_kill(interrupts->thread, SIGINT);
    pthread_join(interrupts->thread, NULL);
    interrupts->watching = false;
}
