/* The screen for choosing a file, where the system has no dialog. */
#include "files.h"

#include "buttons.h"
#include "fail.h"
#include "reading.h"
#include "text.h"
#include "text_pad.h"

#include <stdlib.h>
#include <string.h>

#define FILES "browser.list"
#define NAME "browser.name"
#define KEEP "browser.keep"

/* Points. */
#define WIDEST 860.0
#define PADDING 14.0
#define SPACE 8.0
#define BUTTON 104.0
#define NARROW 520.0

static const char *wanted_endings(const file_request *request)
{
    const char *dot = strrchr(request->name.text, '.');
    if (request->saving) {
        return dot != NULL ? dot : "";
    }
    return request->wanted == HOST_SCENE ? HOST_SCENE_ENDINGS : HOST_DATA_ENDINGS;
}

static void filter(files_state *self)
{
    browser_state *browser = &self->browser;
    listing_filter(&browser->listing,
                   browser->all_files ? NULL : wanted_endings(&self->app->storage.request));
    browser->scroll = (ui_scroll){0};
}

static void start_entry(files_state *self, const char *name)
{
    text_entry_start(&self->browser.entry, name, FILE_NAME_BYTES, false);
}

void browser_open(files_state *self)
{
    app_core *app = self->app;
    browser_state *browser = &self->browser;
    if (!browser->open) {
        /* Leaving the typing screen ends the typing. */
        const screen_kind from = app->screen == SCREEN_WORDS ? app->draft.screen : app->screen;
        *browser = (browser_state){.open = true, .from = from, .from_page = app->page};
        screen_turn_to(app, SCREEN_BROWSER);
        start_entry(self, app->storage.request.name.text);
        app->ui.focus = app->storage.request.saving ? NAME : FILES;
    }
}

void browser_close(files_state *self)
{
    browser_state *browser = &self->browser;
    if (browser->open && self->app->screen == SCREEN_BROWSER) {
        screen_turn_to(self->app, browser->from);
        self->app->page = browser->from_page;
    }
    listing_free(&browser->listing);
    free(browser->taken.text);
    *browser = (browser_state){0};
}

void files_end_request(files_state *self)
{
    browser_close(self);
    request_end(self->app);
}

void browser_show_folder(files_state *self, const char *path, const char *names)
{
    if (listing_take(&self->browser.listing, path, names)) {
        filter(self);
    } else {
        files_refuse(self->app, _("Not opened"), NO_MEMORY);
    }
}

void browser_ask_to_replace(files_state *self, const host_file *file)
{
    browser_state *browser = &self->browser;
    browser_open(self);
    browser->taken.length = 0;
    text_add(&browser->taken, file->path);
    text_copy(browser->taken_name.text, sizeof browser->taken_name.text, file->name);
    self->app->ui.focus = KEEP;
    ui_ignore_double_tap(&self->app->ui);
}

/* Opens a folder or a file, or saves to one. A whole path stands for itself. */
static void go_to(files_state *self, const char *name, const char *ending, bool folder)
{
    const folder_listing *listing = &self->browser.listing;
    const bool whole = *name == '/' || listing->path.text == NULL;
    text_buffer path = {0};
    text_add(&path, whole ? "" : listing->path.text);
    text_add(&path, name);
    text_add(&path, ending);
    if (!path.failed && !self->app->storage.request.waiting) {
        if (folder) {
            request_list(self->app, path.text);
            ui_ignore_double_tap(&self->app->ui);
        } else {
            request_repeat(self->app, path.text, false);
        }
    }
    free(path.text);
}

static void save_as_typed(files_state *self)
{
    const char *name = self->browser.entry.text;
    const char *ending = wanted_endings(&self->app->storage.request);
    name += strspn(name, " ");
    const char *slash = strrchr(name, '/');
    const char *own = slash != NULL ? slash + 1 : name;
    if (*own == '\0') {
        fail_write(&self->app->refusal, _("Type a name for the file."));
    } else if (*own == '.') {
        fail_write(&self->app->refusal, _("A name that starts with a dot would hide the file."));
    } else {
        go_to(self, name, name_has_ending(name, ending) ? "" : ending, false);
    }
}

/* ---- The parts of the screen ---- */

static void run_question(files_state *self, draw_rect room)
{
    app_core *app = self->app;
    browser_state *browser = &self->browser;
    char question[FILE_NAME_BYTES + 64];
    text_format(question, sizeof question, _("“%s” is there already. Replace it?"), browser->taken_name.text);
    room = rect_inset(room, fmax(0, room.width - 460) / 2, fmax(0, room.height - 260) / 2);
    ui_paragraph(&app->ui, rect_cut_top(&room, 84), question, style_bold(&app->ui, 19));
    ui_paragraph(&app->ui, rect_cut_top(&room, 64), browser->taken.text, style_quiet(&app->ui, 14));
    const draw_rect row = rect_cut_top(&room, UI_TOUCH);
    const bool keep =
        ui_button(&app->ui, rect_column(row, 0, 2, SPACE), (button_def){KEEP, _("Keep the old file")}) ||
        ui_key(&app->ui) == KEY_ESCAPE;
    const bool replace = ui_button(&app->ui, rect_column(row, 1, 2, SPACE),
                                   (button_def){"browser.replace", _("Replace"), .primary = true});
    if ((!keep && !replace) || app->storage.request.waiting) {
        return;
    }
    ui_swallow(&app->ui);
    app->ui.focus = NAME;
    if (replace) {
        request_repeat(app, browser->taken.text, true);
    }
    browser->taken.length = 0;
    if (browser->listing.path.text == NULL) { /* it was a dialog that chose the name */
        browser_close(self);
        if (keep) {
            request_repeat(app, NULL, false);
        }
    }
}

/* The end of a long path says the most. */
static void run_place(files_state *self, draw_rect row)
{
    app_core *app = self->app;
    const char *path = self->browser.listing.path.text;
    const bool top = path == NULL || strcmp(path, "/") == 0;
    if (ui_button(&app->ui, rect_cut_left(&row, 76),
                  (button_def){"browser.up", _("Up"), .beside = ICON_BACK, .disabled = top})) {
        go_to(self, "..", "", true);
    }
    rect_cut_left(&row, PADDING);
    const text_style style = style_bold(&app->ui, 15);
    const char *shown = path != NULL ? path : "";
    while (draw_text_width(&app->list, shown, style) > row.width - 20 && strchr(shown + 1, '/') != NULL &&
           strchr(shown + 1, '/')[1] != '\0') {
        shown = strchr(shown + 1, '/');
    }
    if (path != NULL && shown != path) {
        rect_cut_left(&row, draw_text(&app->list, vec2(row.x, rect_centre(row).y), "…", style));
    }
    ui_paragraph(&app->ui, rect_inset(row, 0, (row.height - 22) / 2), shown, style);
}

static void draw_entry(files_state *self, draw_rect row, listing_entry entry)
{
    app_core *app = self->app;
    const ui_theme *theme = app->ui.theme;
    if (!entry.folder && app->storage.request.saving && strcmp(entry.name, self->browser.entry.text) == 0) {
        draw_box(&app->list, rect_inset(row, 0, 2), UI_CORNER, theme->button_on);
    }
    const carom_vec2 at = rect_centre(rect_cut_left(&row, UI_TOUCH));
    if (entry.folder) {
        draw_box(&app->list, (draw_rect){at.x - 11, at.y - 9, 10, 8}, 2, theme->accent);
        draw_box(&app->list, (draw_rect){at.x - 11, at.y - 6, 22, 15}, 2, theme->accent);
        icon_draw(&app->list, ICON_ONWARD, rect_centre(rect_cut_right(&row, 32)), theme->quiet_text);
    } else {
        draw_frame(&app->list, (draw_rect){at.x - 8, at.y - 10, 16, 20}, 3, 1.5, theme->quiet_text);
        draw_box(&app->list, (draw_rect){at.x - 4, at.y - 3, 8, 1.5}, 0, theme->quiet_text);
        draw_box(&app->list, (draw_rect){at.x - 4, at.y + 2, 8, 1.5}, 0, theme->quiet_text);
    }
    ui_paragraph(&app->ui, rect_inset(row, 2, (row.height - 23) / 2), entry.name,
                 (text_style){16, theme->text, ALIGN_LEFT, false});
}

static void run_list(files_state *self, draw_rect room)
{
    app_core *app = self->app;
    browser_state *browser = &self->browser;
    const folder_listing *listing = &browser->listing;
    draw_box(&app->list, room, UI_CORNER, app->ui.theme->well);
    room = rect_inset(room, UI_GAP, UI_GAP);
    rect_cut_right(&room, UI_SCROLL_MARGIN);
    if (listing->count == 0 && listing->path.text != NULL) {
        ui_paragraph(&app->ui, rect_inset(room, PADDING, 10),
                     listing->total == 0 ? _("This folder is empty.")
                                         : _("There are no files of this kind here."),
                     style_quiet(&app->ui, 15));
    }
    const ui_list list =
        ui_list_begin(&app->ui, FILES, _("Files"), room, &browser->scroll, listing->count, UI_TOUCH);
    for (size_t i = list.first; i < list.end; i++) {
        draw_entry(self, ui_list_row(&list, i), listing->entries[i]);
    }
    const size_t row = ui_list_end(&app->ui, &list);
    if (row != UI_NO_ROW && !listing->entries[row].folder && app->storage.request.saving) {
        start_entry(self, listing->entries[row].name);
    } else if (row != UI_NO_ROW) {
        go_to(self, listing->entries[row].name, "", listing->entries[row].folder);
    }
}

static void run_keys(files_state *self, draw_rect *room)
{
    browser_state *browser = &self->browser;
    const draw_rect keys = rect_cut_bottom(room, text_pad_height(room->width));
    rect_cut_bottom(room, SPACE);
    const ui_reading reading = ui_reading_from_left(&self->app->ui, keys);
    const pad_result result =
        ui_text_pad(&self->app->ui, rect_cut_bottom(room, UI_TOUCH), keys, &browser->entry, _("Save"));
    ui_reading_end(&self->app->ui, reading);
    if (result == PAD_SET) {
        save_as_typed(self);
    }
    if (result != PAD_TYPING) {
        browser->typing = false;
        self->app->ui.focus = NAME;
        ui_swallow(&self->app->ui);
    }
}

/* Typing goes to the name wherever the focus is, and Enter on the name saves. */
static void run_name(files_state *self, draw_rect row)
{
    app_core *app = self->app;
    browser_state *browser = &self->browser;
    const bool save = ui_button(&app->ui, rect_cut_right(&row, BUTTON),
                                (button_def){"browser.save", _("Save here"), .primary = true});
    rect_cut_right(&row, SPACE);
    const bool chosen =
        ui_text_field(&app->ui, row, NAME, _("File name"), browser->entry.text, _("File name"));
    if (save || (chosen && ui_key(&app->ui) == KEY_ENTER)) {
        save_as_typed(self);
    } else if (chosen || *ui_text(&app->ui) != '\0') {
        browser->typing = browser->entry.selected = true;
        if (!chosen) {
            text_entry_type(&browser->entry, ui_text(&app->ui));
        }
        app->ui.focus = TEXT_PAD_ENTRY;
        ui_swallow(&app->ui);
    }
}

static void run_heading(files_state *self, draw_rect row)
{
    app_core *app = self->app;
    browser_state *browser = &self->browser;
    const file_request *request = &app->storage.request;
    const bool cancel = ui_button(&app->ui, rect_cut_right(&row, row.width < NARROW ? 80 : BUTTON),
                                  (button_def){"browser.cancel", _("Cancel")});
    rect_cut_right(&row, SPACE);
    if (ui_checkbox(&app->ui, rect_cut_right(&row, 116), "browser.all", _("All files"), NULL,
                    browser->all_files)) {
        browser->all_files = !browser->all_files;
        filter(self);
    }
    rect_cut_right(&row, SPACE);
    ui_heading(&app->ui, row,
               request->saving                 ? _("Save as")
               : request->wanted == HOST_SCENE ? _("Open a scene")
                                               : _("Open data"),
               19);
    if ((cancel || ui_key(&app->ui) == KEY_ESCAPE) && !request->waiting) {
        files_end_request(self);
    }
}

void browser_screen(files_state *self)
{
    app_core *app = self->app;
    browser_state *browser = &self->browser;
    const draw_rect card = rect_inset(app->layout.screen, fmax(0, app->layout.screen.width - WIDEST) / 2, 0);
    draw_rect room = rect_inset(card, PADDING, 10);
    draw_box(&app->list, card, LAYOUT_CARD_CORNER, app->ui.theme->card);
    if (browser->taken.length > 0) {
        run_question(self, room);
        return;
    }
    /* The keys have a Cancel of their own, and the first call on the room. */
    const bool typing = browser->typing;
    if (typing) {
        run_keys(self, &room);
    } else {
        run_heading(self, rect_cut_top(&room, UI_TOUCH));
        rect_cut_top(&room, SPACE);
    }
    if (room.height >= UI_TOUCH + SPACE) {
        run_place(self, rect_cut_top(&room, UI_TOUCH));
        rect_cut_top(&room, SPACE);
    }
    if (!typing && app->storage.request.saving) {
        run_name(self, rect_cut_bottom(&room, UI_TOUCH));
    }
    rect_cut_bottom(&room, app->storage.request.saving ? SPACE : UI_GAP);
    if (room.height > UI_TOUCH + 2 * UI_GAP) {
        run_list(self, room);
    }
}
