/* Round places and velocities. */
#include "formatted_number.h"
#include "tools.h"

#include <carom/collide.h>

/* Points: the most between two places, and by which an arrow grows from one speed to the next. */
#define WIDEST_PLACES 24.0
#define WIDEST_SPEEDS 30.0
#define LONG_ARROW 120.0 /* which a finger can point more finely */

/* Degrees. */
#define COARSE_TURN 15.0
#define FINE_TURN 5.0

double snap_pitch(const app_core *app)
{
    return number_round_below(WIDEST_PLACES / app->view.camera.scale);
}

double snap_speed_pitch(const app_core *app)
{
    /* Steps of 0.2 would miss 1.5, so they become 0.25. Only a 2 has no round number up to twice itself. */
    const double pitch =
        number_round_below(WIDEST_SPEEDS / app->view.camera.scale / app->view.camera.arrow_time);
    return number_round_below(2.2 * pitch) < 1.5 * pitch ? 1.25 * pitch : pitch;
}

static double snap_within(const tools_state *self, double place, double margin, double length)
{
    return clamp(self->snap ? number_round_to(place, snap_pitch(self->app)) : place, margin, length - margin);
}

carom_vec2 snap_place(const tools_state *self, carom_vec2 at, double margin)
{
    const carom_settings *box = app_settings(self->app);
    return vec2(snap_within(self, at.x, margin, box->width), snap_within(self, at.y, margin, box->height));
}

carom_vec2 snap_ball(const tools_state *self, carom_vec2 at, double radius)
{
    const carom_settings *box = app_settings(self->app);
    at = snap_place(self, at, box->edges == CAROM_EDGES_WALLS ? radius : 0);
    return vec2(at.x, box->track ? box->track_height : at.y);
}

carom_vec2 snap_velocity(const tools_state *self, carom_vec2 velocity)
{
    const app_core *app = self->app;
    velocity.y = app_settings(app)->track ? 0 : velocity.y;
    if (!self->snap) {
        return velocity;
    }
    const double speed = vec2_length(velocity);
    const double turn =
        speed * app->view.camera.arrow_time * app->view.camera.scale < LONG_ARROW ? COARSE_TURN : FINE_TURN;
    return vec2_scale(carom_direction(number_round_to(carom_degrees(velocity), turn)),
                      number_round_to(speed, snap_speed_pitch(app)));
}

size_t nearest_ball(const app_core *app, carom_vec2 at, double reach, size_t but)
{
    size_t nearest = VIEW_NO_BALL;
    for (size_t i = 0; i < carom_world_ball_count(app_world(app)); i++) {
        const carom_ball_def ball = app_ball(app, i);
        const double gap = vec2_length(view_span(&app->view, at, ball.position)) - ball.radius;
        if (gap < reach && !ball.fixed && i != but) {
            reach = gap;
            nearest = i;
        }
    }
    return nearest;
}

size_t gesture_ball_at(const app_core *app, carom_vec2 at)
{
    return nearest_ball(app, at, UI_TOUCH / 2 / app->view.camera.scale, VIEW_NO_BALL);
}
