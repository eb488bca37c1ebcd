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

static bool same_restitution(const carom_restitution *a, const carom_restitution *b)
{
    return a->count == b->count &&
           (a->count == 0 || carom_restitution_at(a, 1.0) == carom_restitution_at(b, 1.0));
}

static bool same_laws(const carom_settings *a, const carom_settings *b)
{
    return a->gravity == b->gravity && a->friction == b->friction && a->stick == b->stick &&
           a->track == b->track && a->edges == b->edges &&
           same_restitution(&a->restitution, &b->restitution) &&
           same_restitution(&a->wall_restitution, &b->wall_restitution);
}

static bool same_parts(const carom_world *a, const carom_world *b, bool same_moment)
{
    bool same = carom_world_ball_count(a) == carom_world_ball_count(b) &&
                carom_world_wall_count(a) == carom_world_wall_count(b) &&
                carom_world_rod_count(a) == carom_world_rod_count(b);
    for (size_t i = 0; same && i < carom_world_ball_count(a); i++) {
        const carom_ball_def one = carom_world_ball(a, i);
        const carom_ball_def other = carom_world_ball(b, i);
        const double apart = vec2_length(vec2_sub(one.position, other.position)) +
                             vec2_length(vec2_sub(one.velocity, other.velocity)) +
                             fabs(one.spin - other.spin);
        same = one.mass == other.mass && one.radius == other.radius && (!same_moment || apart == 0);
    }
    return same;
}

bool course_is_departed_from(app_state *app)
{
    const size_t place = course_place(app);
    if (place == COURSE_NOWHERE) {
        return false;
    }
    const sandbox_state *open = &app->sandbox;
    const sandbox_state *lesson = &course_of(app)->lessons[place].sitter->sandbox;
    const carom_world *meant = carom_scene_world(lesson->start);
    const carom_world *now = sandbox_world(open);
    const carom_world *start = open->steps == 0 ? now : carom_scene_world(open->start);
    return strcmp(carom_scene_lesson(open->scene).answer, carom_scene_lesson(lesson->start).answer) == 0 &&
           !(same_laws(carom_world_settings(now), carom_world_settings(meant)) &&
             same_parts(now, meant, false) && same_parts(start, meant, true) &&
             vec2_length(carom_world_ledger(now).momentum.hand) == 0);
}

void course_open(app_state *app, const char *name)
{
    carom_scene *scene = carom_scene_open_built_in(name, &app->refusal);
    if (scene != NULL && app_open_scene(app, scene, &app->refusal)) {
        playback_pause(&app->playback, carom_scene_is_lesson(scene));
    }
    carom_scene_destroy(scene);
}
