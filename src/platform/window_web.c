/* For the command line under Node. In a browser, web/page.c runs the app. */
#include "window.h"

#include "fail.h"

bool window_run(const carom_scene *scene, const char *path, const carom_threads *threads, carom_error *error)
{
    (void)scene;
    (void)path;
    (void)threads;
    return fail(error, _("there is no display to open a window on; open carom.html in a browser"));
}
