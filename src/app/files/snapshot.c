#include "inside.h"

enum {
    MOST_LIGHT_BALLS = 2000
};

bool scene_is_light(const app_state *app)
{
    return app->sandbox.population.wanted <= MOST_LIGHT_BALLS &&
           carom_world_ball_count(app_world(app)) <= MOST_LIGHT_BALLS;
}

bool snapshot_take(scene_snapshot *snapshot, const app_state *app, carom_error *error)
{
    snapshot->show = app->show;
    return sandbox_clone(&snapshot->sandbox, &app->sandbox, error);
}

bool snapshot_write(scene_snapshot *snapshot, scene_part part, text_buffer *text, carom_error *error)
{
    sandbox_state *sandbox = &snapshot->sandbox;
    if (part == SAVING_SET_UP && sandbox->steps > 0 &&
        !sandbox_do(sandbox, (sandbox_command){.kind = COMMAND_RESTART}, error)) {
        *text = (text_buffer){.failed = true};
        return true;
    }
    /* If there is no room for all the balls that are wanted, the window too makes do with those there are. */
    if (!snapshot->populated && sandbox_is_behind(sandbox)) {
        snapshot->populated = !sandbox_do(sandbox, (sandbox_command){.kind = COMMAND_CATCH_UP}, NULL);
        return false;
    }
    carom_scene_set_show(sandbox->scene, snapshot->show);
    if (!scene_write_share(&snapshot->writer, sandbox->scene, error)) {
        return false;
    }
    *text = snapshot->writer.text;
    snapshot->writer = (scene_writer){0};
    snapshot->populated = false;
    return true;
}
