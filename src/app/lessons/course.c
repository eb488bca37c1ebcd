#include "course.h"

#include "picture.h"

#include <stdlib.h>
#include <string.h>

void course_free(lesson_course *course)
{
    for (size_t i = 0; i < course->count; i++) {
        offscreen_close(course->lessons[i].offscreen);
    }
    free(course->lessons);
    *course = (lesson_course){0};
}

static bool add_lesson(lesson_course *course, const char *name, carom_error *error)
{
    carom_scene *scene = carom_scene_open_built_in(name, error);
    bool done = scene != NULL;
    if (done && carom_scene_is_lesson(scene)) {
        offscreen_view *offscreen = offscreen_open(scene, error);
        done = offscreen != NULL;
        if (done) {
            course->lessons[course->count++] = (struct course_lesson){name, offscreen};
        }
    }
    carom_scene_destroy(scene);
    return done;
}

const lesson_course *course_of(lessons_state *self)
{
    lesson_course *course = &self->course;
    if (course->lessons != NULL) {
        return course;
    }
    size_t scenes = 1; /* the default one is always there */
    while (carom_scene_built_in(scenes) != NULL) {
        scenes++;
    }
    *course = (lesson_course){.lessons = calloc(scenes, sizeof *course->lessons)};
    for (size_t i = 0; course->lessons != NULL && i < scenes; i++) {
        if (!add_lesson(course, carom_scene_built_in(i), &self->app->refusal)) {
            course_free(course);
        }
    }
    return course;
}

/* A lesson that was saved before lessons had names has only its words to show which it is. */
static bool has_words_of(const carom_scene *scene, const carom_scene *built_in)
{
    return strcmp(carom_scene_title(scene), carom_scene_title(built_in)) == 0 &&
           strcmp(carom_scene_lesson(scene).question, carom_scene_lesson(built_in).question) == 0;
}

size_t course_place(lessons_state *self)
{
    const carom_scene *open = self->app->sandbox.scene;
    const char *name = carom_scene_lesson(open).name;
    const lesson_course *course = course_of(self);
    for (size_t i = 0; i < course->count; i++) {
        const struct course_lesson *lesson = &course->lessons[i];
        if (*name != '\0' ? strcmp(name, lesson->name) == 0
                          : has_words_of(open, lesson->offscreen->sandbox.scene)) {
            return i;
        }
    }
    return COURSE_NOWHERE;
}

void course_open(app_core *app, const char *name)
{
    carom_scene *scene = carom_scene_open_built_in(name, &app->refusal);
    if (scene != NULL && shell_open_scene(app, scene, &app->refusal)) {
        playback_pause(&app->playback, carom_scene_is_lesson(scene) || app->ui.calm);
    }
    carom_scene_destroy(scene);
}

void course_go_to_first_screen(app_core *app)
{
    app->building = false;
    app->measuring = false;
    course_open(app, CAROM_DEFAULT_SCENE);
    panel_go_home(app);
}
