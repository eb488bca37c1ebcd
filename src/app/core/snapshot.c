#include "storage.h"

bool scene_is_light(const app_core *app)
{
    return app->sandbox.population.wanted <= MOST_LIGHT_BALLS &&
           carom_world_ball_count(app_world(app)) <= MOST_LIGHT_BALLS;
}

const char *scene_draft(const app_core *app)
{
    const char *text = app->draft.entry.text;
    return app->draft.open && sandbox_words_differ(&app->sandbox, &app->draft.edit, text) ? text : NULL;
}

bool snapshot_take(scene_snapshot *snapshot, const app_core *app, carom_error *error)
{
    snapshot->show = app->view.show;
    snapshot->view = view_to_keep(&app->view);
    snapshot->has_draft = scene_draft(app) != NULL;
    snapshot->draft_edit = app->draft.edit;
    text_copy(snapshot->draft, sizeof snapshot->draft, scene_draft(app));
    return sandbox_clone(&snapshot->sandbox, &app->sandbox, error);
}

/* A slice of adding the balls that are wanted, and then the view. Says whether that was the last. */
static bool complete(scene_snapshot *snapshot)
{
    sandbox_state *sandbox = &snapshot->sandbox;
    /* If there is no room for all the balls that are wanted, the window too makes do with those there are. */
    if (!snapshot->populated && sandbox_is_behind(sandbox)) {
        snapshot->populated = !sandbox_do(sandbox, (sandbox_command){.kind = COMMAND_CATCH_UP}, NULL);
        return false;
    }
    carom_scene_set_show(sandbox->scene, snapshot->show);
    carom_view view = snapshot->view;
    view.follow = view.follow < carom_world_ball_count(sandbox_world(sandbox)) ? view.follow : CAROM_NO_BALL;
    carom_scene_set_view(sandbox->scene, &view, NULL);
    return true;
}

bool snapshot_set_up(scene_snapshot *snapshot)
{
    if (snapshot->sandbox.steps > 0) {
        sandbox_do(&snapshot->sandbox, (sandbox_command){.kind = COMMAND_RESTART}, NULL);
    }
    return complete(snapshot);
}

bool snapshot_write(scene_snapshot *snapshot, scene_part part, text_buffer *text, carom_error *error)
{
    sandbox_state *sandbox = &snapshot->sandbox;
    if (snapshot->has_draft) { /* One that Done would refuse, such as another ball's name, is left out. */
        sandbox_set_words(sandbox, snapshot->draft_edit, snapshot->draft, NULL);
        snapshot->has_draft = false;
    }
    if (part == SAVING_SET_UP && sandbox->steps > 0 &&
        !sandbox_do(sandbox, (sandbox_command){.kind = COMMAND_RESTART}, error)) {
        *text = (text_buffer){.failed = true};
        return true;
    }
    if (!complete(snapshot) || !scene_write_slice(&snapshot->writer, sandbox->scene, error)) {
        return false;
    }
    *text = snapshot->writer.text;
    snapshot->writer = (scene_writer){0};
    snapshot->populated = false;
    return true;
}

bool files_write_set_up(const app_core *app, text_buffer *text, carom_error *error)
{
    scene_snapshot snapshot = {0};
    *text = (text_buffer){0};
    if (!snapshot_take(&snapshot, app, error)) {
        return false;
    }
    while (!snapshot_write(&snapshot, SAVING_SET_UP, text, error)) {
    }
    sandbox_close(&snapshot.sandbox);
    return !text->failed;
}
