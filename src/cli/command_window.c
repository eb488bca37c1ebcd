/* `carom [SCENE]` */
#include "command.h"
#include "fail.h"
#include "file.h"
#include "set.h"
#include "window.h"

#include <stdlib.h>

/* False, with *error as it was, if what was named is no set. */
static bool open_set(lesson_set *set, const arguments *given, carom_error *error)
{
    text_buffer file = {0};
    const bool done = given->scene != NULL && set_find(given->scene, &file) &&
                      (given->change_count == 0 || fail(error, _("%s is for one scene, and %s is a set"),
                                                        OPTIONS[OPTION_SET].name, given->scene)) &&
                      set_parse(set, file.text, file.length, given->scene, error);
    free(file.text);
    return done;
}

static exit_status open_window(const arguments *given, FILE *out, FILE *err, carom_error *error)
{
    (void)out;
    lesson_set set = {0};
    carom_scene *scene = command_open_scene(given, err, error);
    window_content content = {scene, given->scene != NULL && file_exists(given->scene) ? given->scene : NULL};
    if (scene == NULL && open_set(&set, given, error)) {
        scene = carom_scene_open_built_in(CAROM_DEFAULT_SCENE, error);
        content = (window_content){scene, NULL, &set, (size_t)given->number[OPTION_VARIANT]};
    }
    workers *pool = scene != NULL ? command_start_workers(given, error) : NULL;
    const bool done = pool != NULL && window_run(content, workers_threads(pool), error);
    workers_stop(pool);
    carom_scene_destroy(scene);
    set_free(&set);
    return done ? STATUS_DONE : STATUS_FAILED;
}

const command WINDOW_COMMAND = {
    .name = "",
    .usage = "carom [SCENE] [OPTIONS]",
    .summary = N_("Open the window"),
    .examples = "  carom\n"
                "  carom cradle\n"
                "  carom practice\n"
                "  carom my-scene.carom --set gravity=9.81 --set restitution=75%\n"
                "  carom run track --time 2\n",
    .options = OPTION_BIT(OPTION_SET) | OPTION_BIT(OPTION_VARIANT) | OPTION_BIT(OPTION_THREADS),
    .run = open_window,
};
