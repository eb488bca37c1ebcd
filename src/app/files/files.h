/* The Open, Save and Export pages, the screen for choosing a file, and what they set going. */
#ifndef CAROM_FILES_H
#define CAROM_FILES_H

#include "listing.h"
#include "panel.h"
#include "recorder.h"
#include "storage.h"
#include "text_entry.h"

typedef struct {
    size_t length; /* which of the clip's lengths */
    bool from_now;
    bool for_paper;
    view_recorder *recorder; /* the clip that is being made, or NULL */
    job_executor executor;   /* for its steps and its encoding */
    file_name name;
} export_state;

typedef struct {
    bool open;
    screen_kind from; /* the screen and the page to go back to */
    panel_page from_page;
    folder_listing listing;
    bool all_files;
    ui_scroll scroll;
    bool typing;
    text_entry entry;
    text_buffer taken; /* the path that the user is asked whether to replace */
    file_name taken_name;
} browser_state;

typedef struct {
    app_core *app;
    browser_state browser;
    export_state exporter;
    const async_job *announced; /* the job that has waited for a frame to be shown */
} files_state;

/* Whether frames have nothing to do for files until an event comes. */
bool files_are_still(const files_state *self);
void files_advance(files_state *self, double seconds);
void files_close(files_state *self);
void open_action(app_core *app);
void save_action(app_core *app);
bool open_is_offered(const app_core *app);
void open_page(app_core *app, panel_flow *flow);
void save_page(app_core *app, panel_flow *flow);
void export_page(files_state *self, panel_flow *flow);
void browser_screen(files_state *self);
void files_hear(files_state *self, const host_news *news);

/* ---- Among its own files ---- */

/* `asked` says that the user chose them as a scene. */
void files_receive(app_core *app, const host_file *files, size_t count, bool asked);
/* Opens the set-up of a copy, or else its moment. */
void files_restore(app_core *app, const kept_copy *copy, bool moment);
/* With `ask`, the user chooses the file even if it has one. */
void document_save(app_core *app, scene_part part, bool ask);
void document_saved(app_core *app, saved_scene scene, const host_file *file);
void document_copy_link(app_core *app);
/* The copies on the Open page. */
void copy_list_run(app_core *app, panel_flow *flow);
void export_advance(files_state *self);
void export_close(files_state *self);
void export_impacts(app_core *app);
void export_plots(app_core *app);
void export_speeds(app_core *app);
/* A small heading on a page, and a few quiet words. */
void page_section(app_core *app, panel_flow *flow, const char *title);
void page_remark(app_core *app, panel_flow *flow, const char *text);
void browser_open(files_state *self);
void browser_show_folder(files_state *self, const char *path, const char *names);
void browser_ask_to_replace(files_state *self, const host_file *file);
void browser_close(files_state *self);
/* Closes the browser too. */
void files_end_request(files_state *self);

#endif
