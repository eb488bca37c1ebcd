#include "staging.h"

#include "fail.h"
#include "figures.h"
#include "number.h"
#include "text.h"
#include "vec2.h"

#include <stdlib.h>

/* m/s, for the faster ball. The box is sized to suit, and these keep it within a scene's limits. */
#define SLOWEST 1e-3
#define FASTEST 1e4
/* s by which a burst comes before the balls would touch: too little to change the line of centres. */
#define BURST_LEAD 1e-10
/* Each is a multiple of the distance that the faster ball covers on its way in. */
#define RADIUS 0.11
#define HALF_HEIGHT 0.7
#define CLEARANCE 0.3
#define FURTHEST 3.0 /* that the box follows a ball on its way out, as far as any e up to 1 sends it */

static void put(text_buffer *json, const char *before, double value)
{
    text_add(json, before);
    text_add(json, number_write(value + 0.0).text);
}

static void put_vector(text_buffer *json, const char *before, carom_vec2 vector)
{
    text_add(json, before);
    put(json, "[", vector.x);
    put(json, ", ", vector.y);
    text_add(json, "]");
}

static bool check_limits(const carom_collision *collision, double speed, carom_error *error)
{
    if (fmin(collision->mass[0], collision->mass[1]) < CAROM_MIN_MASS ||
        fmax(collision->mass[0], collision->mass[1]) > CAROM_MAX_MASS) {
        return fail(error,
                    _("The sandbox takes masses from 1e-9 to 1e15 kg, so it cannot play this collision."));
    }
    return (speed >= SLOWEST && speed <= FASTEST) ||
           fail(error,
                _("The sandbox cannot play this collision: the faster body must move at 1 mm/s to 10 km/s."));
}

static void put_balls_and_box(text_buffer *json, const carom_collision *collision,
                              const carom_outcome *outcome, double reach)
{
    const double heaviest = fmax(collision->mass[0], collision->mass[1]);
    double radii[2];
    carom_vec2 starts[2]; /* from the point of contact, which is the middle of the box */
    double half_height = HALF_HEIGHT * reach;
    for (size_t i = 0; i < 2; i++) {
        radii[i] = RADIUS * reach * fmax(0.6, sqrt(sqrt(collision->mass[i] / heaviest)));
        starts[i] = vec2_add_scaled(vec2_scale(collision->normal, i == 0 ? -radii[i] : radii[i]),
                                    collision->velocity[i], -STAGING_MEETING);
        const carom_vec2 end =
            vec2_limit(vec2_scale(outcome->velocity[i], STAGING_MEETING), FURTHEST * reach);
        const double needed = fmax(fabs(starts[i].y), fmax(fabs(end.y), fabs(end.x) / 2));
        half_height = fmax(half_height, needed + CLEARANCE * reach);
    }
    const double unit = figures_round_below(half_height / 4);
    const carom_vec2 middle = vec2_scale(vec2(2, 1), ceil(half_height / unit) * unit);
    put(json, "\"box\": {\"edges\": \"open\", \"width\": ", 2 * middle.x);
    put(json, ", \"height\": ", 2 * middle.y);
    for (size_t i = 0; i < 2; i++) {
        text_add(json, i == 0 ? "}, \"balls\": [{" : "}, {");
        put_vector(json, "\"position\": ", vec2_add(middle, starts[i]));
        put_vector(json, ", \"velocity\": ", collision->velocity[i]);
        put(json, ", \"mass\": ", collision->mass[i]);
        put(json, ", \"radius\": ", radii[i]);
    }
    text_add(json, "}]");
}

carom_scene *staging_scene(const carom_collision *collision, bool in_line, carom_error *error)
{
    const double speed = fmax(vec2_length(collision->velocity[0]), vec2_length(collision->velocity[1]));
    carom_outcome outcome;
    if (!carom_collide(collision, &outcome, error) || !check_limits(collision, speed, error)) {
        return NULL;
    }
    text_buffer json = {0};
    text_add(&json,
             "{\"format\": 1, \"show\": [\"velocity\", \"names\", \"values\", \"trails\", \"grid\"], ");
    text_add(&json, in_line ? "\"track\": true, " : "");
    text_add(&json, collision->stick ? "\"stick\": true, " : "");
    put_balls_and_box(&json, collision, &outcome, speed * STAGING_MEETING);
    put(&json, ", \"restitution\": ", collision->stick ? 0 : fmin(collision->restitution, 1));
    put(&json, ", \"lesson\": {\"stop\": ", 2 * STAGING_MEETING);
    text_add(&json, "}");
    if (outcome.energy_lost < 0) {
        put(&json, ", \"bursts\": [{\"balls\": [0, 1], \"time\": ", STAGING_MEETING - BURST_LEAD);
        put(&json, ", \"energy\": ", -outcome.energy_lost);
        text_add(&json, "}]");
    }
    text_add(&json, "}");
    carom_scene *scene = NULL;
    if (json.failed) {
        fail_write(error, _("There is not enough memory for the scene."));
    } else {
        scene = carom_scene_parse(json.text, json.length, _("The calculator's collision"), NULL, error);
    }
    if (scene != NULL) {
        carom_scene_set_title(scene, _("From the calculator"), NULL);
    }
    free(json.text);
    return scene;
}
