/* A scene as a whole: making, copying and freeing it, and its own texts. */
#include "fail.h"
#include "lesson.h"
#include "scene_state.h"

#include <assert.h>
#include <stdlib.h>

carom_scene *scene_create(carom_error *error)
{
    carom_scene *scene = malloc(sizeof *scene);
    if (scene != NULL) {
        *scene = (carom_scene){.lesson = lesson_none(),
                               .problem.ask.tolerance = USUAL_TOLERANCE,
                               .show = SHOW_NOT_GIVEN,
                               .view = VIEW_NOT_GIVEN,
                               .names = {json_array(), json_object()},
                               .materials = {json_array(), json_object()}};
        if (scene->names.texts != NULL && scene->names.numbers != NULL && scene->materials.texts != NULL &&
            scene->materials.numbers != NULL) {
            return scene;
        }
    }
    carom_scene_destroy(scene);
    fail_write(error, _("there is not enough memory for a scene"));
    return NULL;
}

carom_scene *carom_scene_copy(const carom_scene *scene, carom_error *error)
{
    carom_scene *copy = malloc(sizeof *copy);
    if (copy == NULL) {
        fail_write(error, _("there is not enough memory to copy the scene"));
        return NULL;
    }
    *copy = (carom_scene){
        .world = carom_world_copy(scene->world, error),
        .title = json_incref(scene->title),
        .notes = json_incref(scene->notes),
        .warning = json_incref(scene->warning),
        .controls = scene->controls,
        .problem = scene->problem,
        .results = scene->results,
        .lesson_texts = json_incref(scene->lesson_texts),
        .lesson = scene->lesson,
        .show = scene->show,
        .view = scene->view,
        .names = {json_incref(scene->names.texts), json_incref(scene->names.numbers)},
        .materials = {json_incref(scene->materials.texts), json_incref(scene->materials.numbers)},
    };
    if (copy->world == NULL) {
        carom_scene_destroy(copy);
        return NULL;
    }
    return copy;
}

void carom_scene_destroy(carom_scene *scene)
{
    if (scene == NULL) {
        return;
    }
    assert(atomic_load(&scene->other_holders) <= 0); /* A shared scene is freed by scene_let_go. */
    carom_world_destroy(scene->world);
    json_decref(scene->title);
    json_decref(scene->notes);
    json_decref(scene->warning);
    json_decref(scene->lesson_texts);
    string_table_release(scene->names);
    string_table_release(scene->materials);
    free(scene);
}

carom_world *carom_scene_world(carom_scene *scene)
{
    return scene->world;
}

const carom_world *carom_scene_const_world(const carom_scene *scene)
{
    return scene->world;
}

static const char *or_empty(const char *text)
{
    return text != NULL ? text : "";
}

const char *carom_scene_title(const carom_scene *scene)
{
    return or_empty(json_string_value(scene->title));
}

const char *carom_scene_notes(const carom_scene *scene)
{
    return or_empty(json_string_value(scene->notes));
}

static bool set_text(json_t **slot, const char *text, const char *key, carom_error *error)
{
    json_t *kept = NULL;
    if (*text != '\0' && (kept = text_checked_copy(text, CAROM_MAX_TEXT_BYTES, key, error)) == NULL) {
        return false;
    }
    json_decref(*slot);
    *slot = kept;
    return true;
}

bool carom_scene_set_title(carom_scene *scene, const char *title, carom_error *error)
{
    return set_text(&scene->title, title, "title", error);
}

bool carom_scene_set_notes(carom_scene *scene, const char *notes, carom_error *error)
{
    return set_text(&scene->notes, notes, "notes", error);
}

const char *carom_scene_warning(const carom_scene *scene)
{
    return or_empty(json_string_value(scene->warning));
}
