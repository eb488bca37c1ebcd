/* What is dragged while the scene runs: a wall, an arc or a peg as a bat, and the right edge as a piston. */
#include "tools.h"

#include "history.h"

#include <string.h>

/* These are in the time of the person who drags, so a bat keeps up with the finger in slow motion too. */
#define SHORTEST_FOLLOWING (1.0 / 30) /* s */
#define FASTEST_BAT 5.0               /* box sides a second */
#define KEY_STROKE 0.2                /* s; a key that is held down repeats sooner, so the motion is steady */
#define MEAN_SPAN 0.1                 /* s, over which the finger's speed is taken */
#define LONGEST_JERK 0.5              /* s; a finger that rests for longer has stopped */

#define ARRIVED 0.01 /* points */

bool bat_of_thing(const app_core *app, scene_thing thing, carom_part *bat)
{
    *bat = (carom_part){thing.kind == THING_WALL  ? CAROM_PART_WALL
                        : thing.kind == THING_ARC ? CAROM_PART_ARC
                                                  : CAROM_PART_BALL,
                        thing.index};
    return (thing.kind == THING_BALL || thing_is_obstacle(thing.kind)) && !app->playback.paused &&
           carom_world_can_drag(app_world(app), *bat);
}

static void send(app_core *app, carom_part bat, carom_vec2 target, double seconds)
{
    const double way = vec2_length(vec2_sub(target, carom_world_drag_place(app_world(app), bat)));
    const double size = fmax(sandbox_widest(&app->sandbox), app_settings(app)->height);
    app_do(app,
           (sandbox_command){COMMAND_DRAG, fmax(seconds, way / (FASTEST_BAT * size)) * app->playback.speed,
                             bat.index, bat.kind, target});
}

static void note_move(bat_grip *grip, double distance)
{
    if (grip->count == 0) {
        grip->count = 1; /* the press */
    }
    if (grip->count == 1 || grip->samples[0].time < grip->clock) {
        memmove(grip->samples + 1, grip->samples, (BAT_SAMPLES - 1) * sizeof *grip->samples);
        grip->count += grip->count < BAT_SAMPLES;
        grip->samples[0].time = grip->clock;
    }
    grip->samples[0].path += distance;
}

/* The time that `way` takes at the finger's mean speed. Moves that come far apart are spread over the time
 * between them, but a rest before a run of moves is no part of that. It never lags by much more than
 * the longest gap, or it would crawl when the finger slows. */
static double time_to_follow(const bat_grip *grip, double way)
{
    const double now = grip->samples[0].time;
    double gap = fmin(now - grip->samples[1].time, LONGEST_JERK);
    if (grip->count == 2) {
        return fmax(gap, KEY_STROKE); /* One move tells no speed. */
    }
    size_t first = 1;
    while (first + 2 < grip->count && now - grip->samples[first].time < MEAN_SPAN &&
           (first == 1 || grip->samples[first].time - grip->samples[first + 1].time < MEAN_SPAN)) {
        gap = fmax(gap, fmin(grip->samples[first].time - grip->samples[first + 1].time, LONGEST_JERK));
        first++;
    }
    const double span = fmin(now - grip->samples[first].time, LONGEST_JERK);
    return fmin(span * way / (grip->samples[0].path - grip->samples[first].path), fmax(MEAN_SPAN, 2 * gap));
}

/* With two frames at least to get there, it is still on its way when the next place comes, and so moves as
 * steadily as the finger. */
void bat_pull(app_core *app, bat_grip *grip, carom_part bat, carom_vec2 target)
{
    const double way = vec2_length(vec2_sub(target, carom_world_drag_place(app_world(app), bat)));
    const double moved = grip->count > 0 ? vec2_length(vec2_sub(target, grip->target)) : way;
    const bool is_new = moved * app->view.camera.scale > ARRIVED;
    double seconds = clamp(2 * app->ui.seconds, SHORTEST_FOLLOWING, KEY_STROKE);
    if (is_new) {
        note_move(grip, moved);
        seconds = fmax(seconds, time_to_follow(grip, way));
        grip->speed = way / seconds;
    } else if (grip->speed > 0) {
        seconds = clamp(way / grip->speed, seconds, 2 * LONGEST_JERK);
    }
    grip->pulling = true;
    grip->bat = bat;
    grip->target = target;
    send(app, bat, target, seconds);
}

void bat_nudge(app_core *app, carom_part bat, carom_vec2 target)
{
    send(app, bat, target, KEY_STROKE);
}

void bat_keep_pulling(app_core *app, bat_grip *grip)
{
    const carom_world *world = app_world(app);
    grip->clock += app->ui.seconds;
    grip->pulling =
        grip->pulling && !history_is_rewound(&app->sandbox) && carom_world_can_drag(world, grip->bat);
    if (grip->pulling && !app->playback.paused &&
        vec2_length(carom_world_drag_velocity(world, grip->bat)) == 0 &&
        vec2_length(vec2_sub(grip->target, carom_world_drag_place(world, grip->bat))) *
                app->view.camera.scale >
            ARRIVED) {
        bat_pull(app, grip, grip->bat, grip->target);
    }
}
