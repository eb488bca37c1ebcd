/* `carom [SCENE]` */
#include "command.h"
#include "file.h"
#include "window.h"

static exit_status open_window(const arguments *given, FILE *out, FILE *err, carom_error *error)
{
    (void)out;
    carom_scene *scene = command_open_scene(given, err, error);
    workers *pool = scene != NULL ? command_start_workers(given, error) : NULL;
    const char *path = given->scene != NULL && file_exists(given->scene) ? given->scene : NULL;
    const bool done = pool != NULL && window_run(scene, path, workers_threads(pool), error);
    workers_stop(pool);
    carom_scene_destroy(scene);
    return done ? STATUS_DONE : STATUS_FAILED;
}

const command WINDOW_COMMAND = {
    .name = "",
    .usage = "carom [SCENE] [OPTIONS]",
    .summary = N_("Open the window"),
    .examples = "  carom\n"
                "  carom cradle\n"
                "  carom my-scene.carom --set gravity=9.81 --set restitution=75%\n"
                "  carom run track --time 2\n",
    .options = OPTION_BIT(OPTION_SET) | OPTION_BIT(OPTION_VARIANT) | OPTION_BIT(OPTION_THREADS),
    .run = open_window,
};
