/* A frame of the world, and the click that goes with it. */
#include "transport.h"

#include "samples.h"

/* Against the momentum of a usual ball, which gives a click of half the full strength. */
static double loudness_of(const app_core *app, double impulse)
{
    const ball_population *population = &app->sandbox.population;
    const carom_settings *box = app_settings(app);
    const double mass = fmin(population->kinds[0].mass, population->kinds[1].mass);
    const double falling = box->track ? 0 : box->gravity * box->height;
    const double speed = sqrt(population->speed * population->speed + falling);
    const double usual = mass * (speed > 0 ? speed : box->width / 4);
    return impulse / (impulse + usual);
}

static double side_of(const viewport *view, carom_vec2 at)
{
    const double x = camera_point(&view->camera, view_wrap_place(view, at)).x;
    return clamp(2 * (x - rect_centre(view->seen).x) / fmax(1, view->seen.width), -1, 1);
}

static void follow_cue(app_core *app)
{
    speed_cue *cue = &app->cue;
    const bool passed = playback_time(&app->playback, &app->sandbox) >= cue->time;
    if (app->playback.speed == cue->speeds[cue->passed]) {
        app->playback.speed = cue->speeds[passed];
    }
    cue->passed = passed;
}

void transport_advance(transport_state *self, double seconds, bool control_in_use)
{
    app_core *app = self->app;
    playback_state *playback = &app->playback;
    playback->pause_at_impacts = app_shows(app, CAROM_SHOW_PAUSE_AT_IMPACTS);
    follow_cue(app);
    samples_follow(&app->sandbox, app->view.chosen);
    playback_advance(playback, &app->sandbox, seconds, control_in_use, &app->refusal);
    self->click =
        app->clicks && playback->hardest_impulse > 0 ? loudness_of(app, playback->hardest_impulse) : 0;
    self->click_side = self->click > 0 ? side_of(&app->view, playback->hardest_at) : 0;
}
