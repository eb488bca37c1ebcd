/* What comes of the host's answers. */
#include "files.h"

#include "fail.h"

static void hear_saved(files_state *self, const host_file *file)
{
    const saved_scene scene = self->app->storage.request.scene;
    files_end_request(self);
    if (scene.part != SAVING_NO_SCENE) {
        document_saved(self->app, scene, file);
    } else {
        carom_error news;
        fail_write(&news, _("Saved %s"), file->path != NULL ? file->path : file->name);
        files_tell(self->app, news.message);
    }
}

/* There may be no file, so the scene stays unsaved and keeps its spare copy. */
static void hear_downloading(files_state *self, const host_file *file)
{
    const saved_scene scene = self->app->storage.request.scene;
    const bool is_set_up = scene.part == SAVING_SET_UP;
    carom_error news;
    fail_write(
        &news,
        is_set_up && scene.lacks_later_changes
            ? _("Asked the browser to download “%s”, without the changes that lie ahead on the timeline.")
            : _("Asked the browser to download “%s”."),
        file->name);
    if (is_set_up && self->app->storage.host.copy_link != NULL) {
        fail_write(&news, "%s %s", news.message, _("If no file comes, use Export, then Copy link."));
    }
    files_end_request(self);
    files_tell(self->app, news.message);
}

/* In the browser the user can try another place. */
static void hear_failure(files_state *self, const char *cause)
{
    app_core *app = self->app;
    files_refuse(app, app->storage.request.saving ? _("Not saved") : _("Not opened"), cause);
    app->storage.failure = app->refusal;
    if (!self->browser.open) {
        files_end_request(self);
    }
}

void files_hear(files_state *self, const host_news *news)
{
    app_core *app = self->app;
    file_request *request = &app->storage.request;
    if (news->outcome == HOST_DROPPED) {
        if (news->count == 0) {
            files_refuse(app, _("Not opened"), news->text);
        } else {
            files_receive(app, news->files, news->count, false);
        }
        return;
    }
    request->waiting = request->writing = false;
    const bool for_scene = request->wanted == HOST_SCENE;
    switch (news->outcome) {
    case HOST_OPENED:
        files_end_request(self);
        files_receive(app, news->files, news->count, for_scene);
        break;
    case HOST_SAVED:
        hear_saved(self, news->files);
        break;
    case HOST_DOWNLOADING:
        hear_downloading(self, news->files);
        break;
    case HOST_TAKEN:
        browser_ask_to_replace(self, news->files);
        break;
    case HOST_LISTED:
        browser_show_folder(self, news->files->path, news->text);
        break;
    case HOST_NO_DIALOG:
        browser_open(self);
        request_list(app, NULL);
        break;
    case HOST_FAILED:
        hear_failure(self, news->text);
        break;
    default:
        files_end_request(self);
    }
}
