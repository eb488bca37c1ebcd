#include "offscreen.h"

#include "fail.h"

#include <stdlib.h>

static offscreen_view *create(const sandbox_state *sandbox, viewport view, carom_error *error)
{
    offscreen_view *self = calloc(1, sizeof *self);
    if (self == NULL) {
        fail_write(error, _("not enough memory for the picture"));
        return NULL;
    }
    if (!sandbox_clone(&self->sandbox, sandbox, error)) {
        free(self);
        return NULL;
    }
    self->playback = playback_start((wall_clock){0}, (job_executor){0});
    self->view = (viewport){&self->sandbox,
                            &self->playback,
                            &self->instruments,
                            .theme = view.theme,
                            .show = view.show,
                            .chosen = view.chosen,
                            .overlays.revealed = view.overlays.revealed};
    return self;
}

offscreen_view *offscreen_open(const carom_scene *scene, carom_error *error)
{
    viewport view = {
        .theme = &theme_dark, .show = VIEW_USUAL_SHOW, .chosen = carom_scene_lesson(scene).follow};
    carom_scene_show(scene, &view.show);
    sandbox_state sandbox = {0};
    offscreen_view *self = sandbox_open(&sandbox, scene, error) ? create(&sandbox, view, error) : NULL;
    sandbox_close(&sandbox);
    if (self != NULL) {
        view_take_up(&self->view, &self->instruments);
    }
    return self;
}

offscreen_view *offscreen_copy(const viewport *view, carom_error *error)
{
    offscreen_view *self = create(view->sandbox, *view, error);
    if (self != NULL) {
        self->instruments.ruler = view->instruments->ruler;
        self->instruments.zoom = view->instruments->zoom;
    }
    return self;
}

void offscreen_close(offscreen_view *offscreen)
{
    if (offscreen != NULL) {
        playback_end(&offscreen->playback, &offscreen->sandbox);
        sandbox_close(&offscreen->sandbox);
        free(offscreen);
    }
}
