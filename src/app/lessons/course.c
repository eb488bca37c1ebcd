#include "course.h"

#include "pictures/picture.h"

#include <stdlib.h>
#include <string.h>

void course_free(lesson_course *course)
{
    for (size_t i = 0; i < course->count; i++) {
        picture_close(course->lessons[i].sitter);
    }
    free(course->lessons);
    *course = (lesson_course){0};
}

static bool add_lesson(lesson_course *course, const char *name, carom_error *error)
{
    carom_scene *scene = carom_scene_open_built_in(name, error);
    bool done = scene != NULL;
    if (done && carom_scene_is_lesson(scene)) {
        app_state *sitter = picture_open(scene, error);
        done = sitter != NULL;
        if (done) {
            course->lessons[course->count++] = (struct course_lesson){name, sitter};
        }
    }
    carom_scene_destroy(scene);
    return done;
}

const lesson_course *course_of(app_state *app)
{
    lesson_course *course = &app->lessons.course;
    if (course->lessons != NULL) {
        return course;
    }
    size_t scenes = 1; /* the default one is always there */
    while (carom_scene_built_in(scenes) != NULL) {
        scenes++;
    }
    course->lessons = calloc(scenes, sizeof *course->lessons);
    for (size_t i = 0; course->lessons != NULL && i < scenes; i++) {
        if (!add_lesson(course, carom_scene_built_in(i), &app->refusal)) {
            course_free(course);
        }
    }
    return course;
}

size_t course_place(app_state *app)
{
    const carom_scene *open = app->sandbox.scene;
    const lesson_course *course = course_of(app);
    for (size_t i = 0; i < course->count; i++) {
        const carom_scene *scene = course->lessons[i].sitter->sandbox.scene;
        if (strcmp(carom_scene_title(scene), carom_scene_title(open)) == 0 &&
            strcmp(carom_scene_lesson(scene).question, carom_scene_lesson(open).question) == 0) {
            return i;
        }
    }
    return COURSE_NOWHERE;
}

void course_open(app_state *app, const char *name)
{
    carom_scene *scene = carom_scene_open_built_in(name, &app->refusal);
    if (scene != NULL && app_open_scene(app, scene, &app->refusal)) {
        playback_pause(&app->playback, carom_scene_is_lesson(scene));
    }
    carom_scene_destroy(scene);
}
