/* The scene as a file: its name, and whether it is saved. */
#include "storage.h"

#include "shared.h"
#include "shown.h"
#include "text.h"

#include <stdlib.h>
#include <string.h>

enum {
    LONGEST_SUGGESTION = 120 /* bytes, without the ending */
};

file_name file_name_of(const char *words, const char *ending)
{
    file_name name;
    text_copy(name.text, LONGEST_SUGGESTION + 1, words);
    size_t length = 0;
    for (const char *at = name.text; *at != '\0'; at++) {
        const bool gap = (unsigned char)*at <= ' ' || strchr("/\\:*?\"<>|\x7f", *at) != NULL;
        if (!gap && (length > 0 || strchr(".-~", *at) == NULL)) {
            name.text[length++] = *at;
        } else if (length > 0 && name.text[length - 1] != ' ') {
            name.text[length++] = ' ';
        }
    }
    while (length > 0 && strchr(" .", name.text[length - 1]) != NULL) {
        length--;
    }
    snprintf(name.text + length, sizeof name.text - length, "%s%s", length == 0 ? _("Scene") : "", ending);
    return name;
}

const scene_document *document_find(const app_core *app, uint64_t opening)
{
    for (size_t i = 0; i < app->storage.document_count; i++) {
        if (app->storage.documents[i].opening == opening) {
            return &app->storage.documents[i];
        }
    }
    return NULL;
}

scene_document *document_to_change(app_core *app, uint64_t opening)
{
    const scene_document *document = document_find(app, opening);
    return document != NULL ? &app->storage.documents[document - app->storage.documents] : NULL;
}

/* With every slot in use, at least one holds a scene that undo can no longer reach. */
static scene_document *free_slot(app_core *app)
{
    storage_state *files = &app->storage;
    if (files->document_count < MOST_DOCUMENTS) {
        return &files->documents[files->document_count++];
    }
    scene_document *slot = files->documents;
    while (slot + 1 < files->documents + MOST_DOCUMENTS && sandbox_can_reach(&app->sandbox, slot->opening)) {
        slot++;
    }
    free(slot->path.text);
    scene_let_go(slot->exercise.as_set);
    return slot;
}

scene_document *document_now(app_core *app)
{
    scene_document *document = document_to_change(app, app->sandbox.opening);
    if (document == NULL) {
        document = free_slot(app);
        *document = (scene_document){.opening = app->sandbox.opening, .show = app->view.show};
    }
    return document;
}

void documents_free(app_core *app)
{
    for (size_t i = 0; i < app->storage.document_count; i++) {
        free(app->storage.documents[i].path.text);
        scene_let_go(app->storage.documents[i].exercise.as_set);
    }
}

void document_set_name(scene_document *document, const char *name, const char *path)
{
    text_copy(document->name.text, sizeof document->name.text, name);
    free(document->path.text);
    document->path = (text_buffer){0};
    if (path != NULL) {
        text_add(&document->path, path);
    }
}

void files_name_scene(app_core *app, const char *name, const char *path)
{
    document_set_name(document_now(app), name, path);
}

bool files_scene_is_unsaved(const app_core *app)
{
    const scene_document *document = document_find(app, app->sandbox.opening);
    return (document != NULL && document->changes != document->saved_changes) || scene_draft(app) != NULL;
}

static file_name bare_file_name(const app_core *app)
{
    const scene_document *document = document_find(app, app->sandbox.opening);
    file_name name = document != NULL ? document->name : (file_name){""};
    char *ending = strrchr(name.text, '.');
    if (ending != NULL && ending > name.text) {
        *ending = '\0';
    }
    return name;
}

const char *files_stored_title(const app_core *app, file_name *room)
{
    const char *title = carom_scene_title(app->sandbox.scene);
    *room = bare_file_name(app);
    text_mend(room->text);
    return *title != '\0' ? title : room->text;
}

const char *files_scene_title(const app_core *app, file_name *room)
{
    const char *title = shown_title(app->sandbox.scene);
    return *title != '\0' ? title : files_stored_title(app, room);
}

file_name document_name(app_core *app)
{
    file_name name = bare_file_name(app);
    if (*name.text == '\0') {
        text_copy(name.text, sizeof name.text, shown_title(app->sandbox.scene));
    }
    return file_name_of(name.text, "");
}

file_name document_suggest(app_core *app, const char *kind, double time, const char *ending)
{
    char rest[80];
    snprintf(rest, sizeof rest, "%s%s%s%s%s", *kind != '\0' ? " " : "", kind, isnan(time) ? "" : " ",
             isnan(time) ? "" : FORMATTED(_("at %.3f s"), time), ending);
    return file_name_of(document_name(app).text, rest);
}

bool saves_are_same_set_up(saved_scene a, saved_scene b)
{
    return a.part == SAVING_SET_UP && b.part == SAVING_SET_UP && a.to_own_file == b.to_own_file &&
           a.lacks_later_changes == b.lacks_later_changes && a.opening == b.opening && a.changes == b.changes;
}

const scene_document *document_to_overwrite(const app_core *app, saved_scene scene)
{
    const scene_document *document = scene.to_own_file ? document_find(app, scene.opening) : NULL;
    return document != NULL && document->path.length > 0 ? document : NULL;
}

void document_end_save(app_core *app, saved_scene scene)
{
    if (saves_are_same_set_up(scene, app->storage.latest_save)) {
        app->storage.latest_save = (saved_scene){0};
    }
}
