#include "command.h"

#include "fail.h"
#include "question.h"
#include "variant.h"

carom_scene *command_open_scene(const arguments *given, FILE *err, carom_error *error)
{
    const carom_overrides changes = {given->changes, given->change_count};
    carom_scene *scene =
        carom_scene_open(given->scene != NULL ? given->scene : CAROM_DEFAULT_SCENE, &changes, error);
    if (scene != NULL && !question_check(scene, error)) {
        carom_scene_destroy(scene);
        return NULL;
    }
    if (scene != NULL) {
        command_warn_of_scene(scene, err);
        variant_pin(scene, &changes);
    }
    if (scene == NULL || given->text[OPTION_VARIANT] == NULL) {
        return scene;
    }
    carom_scene *drawn = NULL;
    if (lesson_problem_of(scene)->vary_count == 0) {
        fail_write(error,
                   _("--variant needs a lesson whose numbers vary, and this scene has no lesson.vary"));
    } else {
        drawn = variant_open(scene, (uint32_t)given->number[OPTION_VARIANT], error);
    }
    carom_scene_destroy(scene);
    return drawn;
}

void command_warn_of_scene(const carom_scene *scene, FILE *err)
{
    if (*carom_scene_warning(scene) != '\0') {
        text_print(err, _("carom: warning: %s\n"), carom_scene_warning(scene));
    }
}

bool command_read_end(const arguments *given, trial_end *end, carom_error *error)
{
    const bool timed = given->text[OPTION_TIME] != NULL;
    *end = (trial_end){UNTIL_TIME, given->number[OPTION_TIME]};
    if (given->text[OPTION_UNTIL] == NULL) {
        return timed || fail(error, _("--time is needed, to say how many seconds to simulate; or --until "
                                      "collision, impact or rest"));
    }
    if (timed) {
        return fail(error, _("--time and --until both say when to stop; give one of them"));
    }
    return trial_end_read(given->text[OPTION_UNTIL], end, error) ||
           fail(error, "%s: %s", OPTIONS[OPTION_UNTIL].name, error->message);
}

workers *command_start_workers(const arguments *given, carom_error *error)
{
    return workers_start((size_t)given->number[OPTION_THREADS], error); /* 0 if it was not given */
}
