/* WebAssembly has no signals, and its files end with the program. */
#include "interrupt.h"

void interrupt_hold(void)
{
}

void interrupt_release(void)
{
}

void interrupt_watch_start(interrupt_watch *watch, const safe_file *files, size_t count)
{
    *watch = (interrupt_watch){.files = files, .count = count};
}

void interrupt_watch_stop(interrupt_watch *watch)
{
    (void)watch;
}
