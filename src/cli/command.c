#include "command.h"

#include "message.h"

carom_scene *command_open_scene(const arguments *given, FILE *err, carom_error *error)
{
    const carom_overrides changes = {given->changes, given->change_count};
    carom_scene *scene =
        carom_scene_open(given->scene != NULL ? given->scene : CAROM_DEFAULT_SCENE, &changes, error);
    if (scene != NULL && *carom_scene_warning(scene) != '\0') {
        fprintf(err, _("carom: warning: %s\n"), carom_scene_warning(scene));
    }
    return scene;
}

workers *command_start_workers(const arguments *given, carom_error *error)
{
    return workers_start((size_t)given->number[OPTION_THREADS], error); /* 0 if it was not given */
}
