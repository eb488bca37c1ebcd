/* Starts a lesson, and pauses it where its author wanted. */
#include "course.h"

#define ROUNDING 1e-9 /* s */

void lessons_begin(app_state *app)
{
    const carom_scene *scene = app->sandbox.scene;
    lessons_state *state = &app->lessons;
    state->face = FACE_QUESTION;
    state->vote = 0;
    state->verdict.known = false;
    state->card_scroll = (ui_scroll){0};
    app->tools.lesson_open = false; /* the editor shows the answer */
    app->playback.speed = carom_scene_lesson(scene).speed;
    if (carom_scene_is_lesson(scene)) {
        playback_pause(&app->playback, true);
    }
}

void lessons_end(app_state *app)
{
    course_free(&app->lessons.course);
}

static double stop_of(const app_state *app)
{
    return carom_scene_lesson(app->sandbox.scene).stop;
}

double lessons_time_allowed(const app_state *app, double seconds)
{
    const double left = stop_of(app) - playback_time(&app->playback, &app->sandbox);
    return app->playback.paused || left <= ROUNDING ? seconds : fmin(seconds, left / app->playback.speed);
}

void lessons_mind_stop(app_state *app, double before)
{
    const double stop = stop_of(app) - ROUNDING;
    if (!app->playback.paused && before < stop && playback_time(&app->playback, &app->sandbox) >= stop) {
        playback_pause(&app->playback, true);
    }
}

bool lessons_await_prediction(const app_state *app)
{
    return carom_scene_is_lesson(app->sandbox.scene) && app->lessons.face == FACE_QUESTION &&
           app->sandbox.steps == 0;
}

bool lessons_hide_e(const app_state *app)
{
    return carom_scene_lesson(app->sandbox.scene).hides_restitution && app->lessons.face == FACE_QUESTION;
}

bool lessons_doubt_answer(app_state *app)
{
    return app->lessons.face == FACE_ANSWER && course_is_departed_from(app);
}
