#include "interrupt.h"

#include <signal.h>

/* Sent to the watching thread alone, to end it. */
#define STOP_WATCHING SIGUSR1

static sigset_t held_signals(void)
{
    static const int signals[] = {SIGINT, SIGTERM, SIGHUP, SIGPIPE};
    sigset_t set;
    sigemptyset(&set);
    sigaddset(&set, STOP_WATCHING);
    for (size_t i = 0; i < sizeof signals / sizeof *signals; i++) {
        /* An ignored signal, as under nohup, would be waited for like any other if it were held. */
        struct sigaction action;
        if (sigaction(signals[i], NULL, &action) == 0 && action.sa_handler != SIG_IGN) {
            sigaddset(&set, signals[i]);
        }
    }
    return set;
}

void interrupt_hold(void)
{
    const sigset_t set = held_signals();
    pthread_sigmask(SIG_BLOCK, &set, NULL);
}

void interrupt_release(void)
{
    const sigset_t set = held_signals();
    pthread_sigmask(SIG_UNBLOCK, &set, NULL);
}

static void *wait_for_signal(void *context)
{
    const interrupt_watch *watch = context;
    const sigset_t set = held_signals();
    int caught = 0;
    if (sigwait(&set, &caught) == 0 && caught != STOP_WATCHING) {
        for (size_t i = 0; i < watch->count; i++) {
            if (watch->files[i].draft != NULL) {
                remove(watch->files[i].draft);
            }
        }
        interrupt_release();
        raise(caught);
    }
    return NULL;
}

void interrupt_watch_start(interrupt_watch *watch, const safe_file *files, size_t count)
{
    *watch = (interrupt_watch){.files = files, .count = count};
    interrupt_hold();
    watch->running = pthread_create(&watch->thread, NULL, wait_for_signal, watch) == 0;
    if (!watch->running) {
        interrupt_release(); /* litter is better than a program that cannot be stopped */
    }
}

void interrupt_watch_stop(interrupt_watch *watch)
{
    if (watch->running) {
        pthread_kill(watch->thread, STOP_WATCHING);
        pthread_join(watch->thread, NULL);
        watch->running = false;
    }
}
