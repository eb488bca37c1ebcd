#include "interrupt.h"

#include "disk.h"

#include <windows.h>

/* Windows gives its handler no context, so what it needs has to be here. It runs on a thread of its own,
 * and waits its turn while the lock is held. */
static SRWLOCK turn = SRWLOCK_INIT;
static const interrupt_watch *watched;
static bool holding;

static BOOL WINAPI clear_up(DWORD event)
{
    (void)event;
    AcquireSRWLockExclusive(&turn); /* never given back, as the program ends */
    for (size_t i = 0; watched != NULL && i < watched->count; i++) {
        if (watched->files[i].draft != NULL) {
            disk_remove(watched->files[i].draft);
        }
    }
    return FALSE;
}

void interrupt_hold(void)
{
    if (!holding) {
        AcquireSRWLockExclusive(&turn);
        holding = true;
        SetConsoleCtrlHandler(clear_up, FALSE);
        SetConsoleCtrlHandler(clear_up, TRUE);
    }
}

void interrupt_release(void)
{
    if (holding) {
        holding = false;
        ReleaseSRWLockExclusive(&turn);
    }
}

void interrupt_watch_start(interrupt_watch *watch, const safe_file *files, size_t count)
{
    *watch = (interrupt_watch){.files = files, .count = count, .running = true};
    interrupt_hold();
    watched = watch;
    interrupt_release();
}

void interrupt_watch_stop(interrupt_watch *watch)
{
    interrupt_hold();
    watched = NULL;
    watch->running = false;
}
