/* For the command line under Node. In a browser, web/page.c runs the app. */
#include "window.h"

#include "fail.h"

bool window_run(window_content content, const carom_threads *threads, carom_error *error)
{
    (void)content;
    (void)threads;
    return fail(error, _("there is no display to open a window on; open carom.html in a browser"));
}
