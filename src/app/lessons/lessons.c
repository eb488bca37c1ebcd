/* Starts a lesson, and pauses it where its author wanted. */
#include "answering.h"
#include "course.h"
#include "exercise.h"

#define ROUNDING 1e-9 /* s */

void lessons_begin(lessons_state *self)
{
    app_core *app = self->app;
    const carom_scene *scene = app->sandbox.scene;
    app->lesson_face = FACE_QUESTION;
    exercise_watch(app);
    self->vote = 0;
    self->verdict.known = false;
    self->card_scroll = (ui_scroll){0};
    const double speed = carom_scene_view(scene).speed;
    app->playback.speed = speed > 0 ? speed : carom_scene_lesson(scene).speed;
    app->cue = (speed_cue){0};
    if (carom_scene_is_lesson(scene)) {
        playback_pause(&app->playback, true);
    }
}

void lessons_end(lessons_state *self)
{
    answering_end(self);
    course_free(&self->course);
}

static double stop_of(const app_core *app)
{
    return carom_scene_lesson(app->sandbox.scene).stop;
}

double lessons_time_allowed(const app_core *app, double seconds)
{
    const double left = stop_of(app) - playback_time(&app->playback, &app->sandbox);
    return app->playback.paused || left <= ROUNDING ? seconds : fmin(seconds, left / app->playback.speed);
}

void lessons_mind_stop(app_core *app, double before)
{
    const double stop = stop_of(app) - ROUNDING;
    if (!app->playback.paused && before < stop && playback_time(&app->playback, &app->sandbox) >= stop) {
        playback_pause(&app->playback, true);
    }
}

bool lessons_doubt_answer(lessons_state *self)
{
    const bool is_problem = exercise_of(self->app) != NULL;
    return (is_problem ? !self->app->authoring : self->app->lesson_face == FACE_ANSWER) &&
           course_is_departed_from(self);
}
