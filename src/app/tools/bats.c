/* What is dragged while the scene runs: a wall, an arc or a peg as a bat, and the right edge as a piston. */
#include "tools.h"

#include "history.h"

/* These are in the time of the person who drags, so a bat keeps up with the finger in slow motion too. */
#define SHORTEST_FOLLOWING (1.0 / 30) /* s */
#define FASTEST_BAT 5.0               /* box sides a second */
#define KEY_STROKE 0.2                /* s; a key that is held down repeats sooner, so the motion is steady */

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

/* With two frames to get there, it is still on its way when the next place comes, and so moves as steadily as
 * the finger. */
void bat_pull(app_core *app, bat_grip *grip, carom_part bat, carom_vec2 target)
{
    *grip = (bat_grip){true, bat, target};
    send(app, bat, target, clamp(2 * app->ui.seconds, SHORTEST_FOLLOWING, KEY_STROKE));
}

void bat_nudge(app_core *app, carom_part bat, carom_vec2 target)
{
    send(app, bat, target, KEY_STROKE);
}

void bat_keep_pulling(app_core *app, bat_grip *grip)
{
    const carom_world *world = app_world(app);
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
