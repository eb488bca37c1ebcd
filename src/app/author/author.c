/* This folder's share of the window's frames, and the way to the pupil's side and back. */
#include "parts.h"

#include "fail.h"
#include "preview.h"
#include "variant.h"

#include <stdlib.h>
#include <string.h>

/* A save is never held up, so a teacher who saves from the scene hears of faults just after it. */
static bool was_just_saved(const author_state *self)
{
    const app_core *app = self->app;
    const scene_document *document = document_find(app, app->sandbox.opening);
    const carom_scene *scene = app->sandbox.scene;
    return document != NULL && document->written && !files_scene_is_unsaved(app) &&
           (lesson_asks(scene) || lesson_problem_of(scene)->vary_count > 0);
}

static bool wants_preview(const author_state *self)
{
    return self->app->authoring && (self->app->screen == SCREEN_AUTHOR || was_just_saved(self));
}

void author_advance(author_state *self)
{
    app_core *app = self->app;
    const double speed = carom_scene_lesson(app->sandbox.scene).speed;
    app->playback.speed = speed != self->speed ? speed : app->playback.speed; /* also on undo */
    self->speed = speed;
    if (app->screen != SCREEN_AUTHOR) {
        self->pick = PICK_NOTHING;
    }
    if (!wants_preview(self)) {
        return;
    }
    preview_advance(self);
    if (preview_has_faults(self) && was_just_saved(self) && !self->preview->warned) {
        self->preview->warned = true;
        fail_write(&app->refusal, _("Saved, but mend it before you share it. %s"),
                   problem_check_fault(self->preview->check, 0));
    }
}

bool author_is_still(const author_state *self)
{
    return !wants_preview(self) || self->preview == NULL || self->preview->over;
}

static bool has_same_words(const carom_scene *a, const carom_scene *b)
{
    return strcmp(carom_scene_title(a), carom_scene_title(b)) == 0 &&
           strcmp(carom_scene_lesson(a).question, carom_scene_lesson(b).question) == 0;
}

void author_meet_scene(author_state *self)
{
    app_core *app = self->app;
    const carom_scene *scene = app->sandbox.scene;
    app->authoring = self->has_written && self->written == app->sandbox.opening;
    /* The trial goes on through any other variants that are drawn. */
    app->trying = app->trying && !app->authoring && has_same_words(scene, self->kept);
    self->speed = carom_scene_lesson(scene).speed;
    self->pick = PICK_NOTHING;
    preview_free(self);
}

void author_close(author_state *self)
{
    preview_free(self);
    carom_scene_destroy(self->kept);
}

void try_as_pupil(author_state *self)
{
    app_core *app = self->app;
    scene_snapshot snapshot = {0};
    typing_end(app);
    if (!snapshot_take(&snapshot, app, &app->refusal)) {
        return;
    }
    while (!snapshot_set_up(&snapshot)) {
    }
    carom_error cause;
    carom_scene_destroy(self->kept);
    self->kept = carom_scene_copy(snapshot.sandbox.scene, &cause);
    sandbox_close(&snapshot.sandbox);
    carom_scene *variant = self->kept != NULL ? variant_open(self->kept, self->variant, &cause) : NULL;
    app->trying = variant != NULL;
    if (app->trying && shell_open_scene(app, variant, &cause)) {
        app->building = app->measuring = false;
        panel_go_home(app);
    } else {
        app->trying = false;
        files_refuse(app, _("It cannot be tried"), cause.message);
    }
    carom_scene_destroy(variant);
}

void author_reopen(author_state *self)
{
    app_core *app = self->app;
    if (shell_open_scene(app, self->kept, &app->refusal)) {
        self->written = app->sandbox.opening;
        document_now(app)->changes++;
    }
    app->trying = false;
}
