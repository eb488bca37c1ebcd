/* The page for pictures, clips and tables. */
#include "files.h"

#include "buttons.h"
#include "exercise.h"
#include "formatted_number.h"
#include "number.h"
#include "panel.h"
#include "recorder.h"
#include "samples.h"

#define MAKE_CLIP "export.gif" /* and Cancel, so that the focus stays */

enum {
    MOST_ADVANCES_A_FRAME = 64
};

static const double LENGTHS[] = {3, 5, 10, 20}; /* s */

static const ui_theme *theme_wanted(const files_state *self)
{
    return self->exporter.for_paper ? &theme_light : self->app->ui.theme;
}

/* From the window's own state, so that trails and the inspector's lines are there as they are seen. */
static void export_picture(files_state *self, const char *ending)
{
    app_core *app = self->app;
    if (!files_may_ask(app)) {
        return;
    }
    draw_list list = {.face = app->list.face};
    viewport copy = app->view;
    copy.theme = theme_wanted(self);
    picture_take(&copy, &app->instruments, &list,
                 picture_fit(app_settings(app), 0, 0, PICTURE_USUAL_SIDE, true), true);
    const double time = app->sandbox.steps > 0 ? playback_time(&app->playback, &app->sandbox) : NAN;
    files_offer_picture(app, document_suggest(app, "", time, ending).text, &list);
    draw_list_free(&list);
}

/* ---- The clip ---- */

static void begin_clip(files_state *self)
{
    app_core *app = self->app;
    export_state *exporter = &self->exporter;
    carom_error error;
    offscreen_view *offscreen = offscreen_copy(&app->view, &error);
    if (offscreen != NULL) {
        const recorder_plan plan = {picture_fit(app_settings(app), 0, 0, RECORDER_USUAL_SIDE, true),
                                    LENGTHS[exporter->length] * app->playback.speed,
                                    app->playback.speed,
                                    !exporter->from_now,
                                    true,
                                    exporter->executor};
        offscreen->view.theme = theme_wanted(self);
        exporter->recorder = recorder_begin(offscreen, app->list.face, plan, &error);
    }
    if (exporter->recorder == NULL) {
        files_refuse(app, _("No clip was made"), error.message);
    }
    exporter->name = document_suggest(app, "", NAN, ".gif");
}

void export_close(files_state *self)
{
    recorder_end(self->exporter.recorder);
    self->exporter.recorder = NULL;
}

void export_advance(files_state *self)
{
    view_recorder *recorder = self->exporter.recorder;
    if (recorder == NULL) {
        return;
    }
    const wall_clock clock = self->app->playback.clock;
    const double began = wall_clock_now(clock);
    for (int i = 1; recorder_advance(recorder) && i < MOST_ADVANCES_A_FRAME &&
                    wall_clock_now(clock) - began <= JOB_FRAME_TIME;
         i++) {
    }
    if (recorder->phase == RECORDER_FAILED) {
        files_refuse(self->app, _("No clip was made"), recorder->error.message);
    } else if (recorder->phase == RECORDER_OVER) {
        files_offer(self->app, self->exporter.name.text, &recorder->bytes);
    }
    if (recorder_is_over(recorder)) {
        export_close(self);
    }
}

static void run_progress(files_state *self, draw_rect row)
{
    app_core *app = self->app;
    const ui_theme *theme = app->ui.theme;
    const double progress = recorder_progress(self->exporter.recorder);
    if (ui_button(&app->ui, rect_cut_right(&row, 84), (button_def){MAKE_CLIP, _("Cancel")})) {
        export_close(self);
    }
    rect_cut_right(&row, 12);
    ui_line(&app->ui, rect_cut_top(&row, 26),
            FORMATTED(_("Making the GIF: %s%%"), format_fixed(100 * progress, 0).text),
            style_plain(&app->ui, 14));
    draw_rect bar = {row.x, row.y + 2, row.width, 8};
    draw_box(&app->list, bar, 4, theme->rule);
    bar.width *= progress;
    draw_box(&app->list, bar, 4, theme->accent);
}

static bool run_option(app_core *app, draw_rect row, size_t column, size_t count, button_def button)
{
    return ui_button(&app->ui, rect_column(row, column, count, UI_GAP), button);
}

static void run_clip(files_state *self, panel_flow *flow)
{
    app_core *app = self->app;
    export_state *exporter = &self->exporter;
    const bool busy = exporter->recorder != NULL;
    const size_t lengths = sizeof LENGTHS / sizeof *LENGTHS;
    page_section(app, flow, _("A clip"));
    draw_rect row = flow_row(flow);
    for (size_t i = 0; i < lengths; i++) {
        if (run_option(app, row, i, lengths,
                       (button_def){FORMATTED("export.length.%s", number_write(LENGTHS[i]).text),
                                    FORMATTED("%g s", LENGTHS[i]), .role = UI_RADIO,
                                    .on = exporter->length == i, .disabled = busy})) {
            exporter->length = i;
        }
    }
    const button_def starts[] = {{"export.from-start", _("From the start"), .disabled = busy},
                                 {"export.from-now", _("From now"), .disabled = busy}};
    size_t start = exporter->from_now;
    ui_choose(&app->ui, flow_row(flow), UI_RADIO, starts, 2, &start);
    exporter->from_now = start == 1;
    const char *speed = FORMATTED(_("played at %s× speed"), format_short(app->playback.speed).text);
    const button_def make = {MAKE_CLIP, _("Make a GIF"), .detail = app->playback.speed != 1 ? speed : NULL};
    if (busy) {
        run_progress(self, flow_row(flow));
    } else if (ui_button(&app->ui, flow_row(flow), make)) {
        begin_clip(self);
    }
}

/* ---- The rest ---- */

static void run_picture(files_state *self, panel_flow *flow)
{
    app_core *app = self->app;
    export_state *exporter = &self->exporter;
    page_section(app, flow, _("A picture of this moment"));
    const draw_rect row = flow_row(flow);
    if (run_option(app, row, 0, 2, (button_def){"export.png", "PNG", .detail = _("for slides")})) {
        export_picture(self, ".png");
    }
    if (run_option(app, row, 1, 2, (button_def){"export.svg", "SVG", .detail = _("sharp at any size")})) {
        export_picture(self, ".svg");
    }
    if (app->ui.theme != &theme_light) {
        exporter->for_paper ^= ui_checkbox(&app->ui, flow_row(flow), "export.light", _("Light colours"),
                                           _("for paper"), exporter->for_paper);
    }
}

static bool run_table(app_core *app, draw_rect row, size_t column, const char *id, const char *label,
                      size_t rows, const char *none)
{
    const char *detail = FORMATTED(ngettext("%s row", "%s rows", rows), format_fixed((double)rows, 0).text);
    return run_option(app, row, column, 2,
                      (button_def){id, label, .detail = rows > 0 ? detail : none, .disabled = rows == 0});
}

static void run_tables(app_core *app, panel_flow *flow)
{
    const sandbox_state *sandbox = &app->sandbox;
    const bool hidden = app_hides(app, VEIL_AMOUNTS);
    page_section(app, flow, _("Tables for a spreadsheet"));
    draw_rect row = flow_row(flow);
    if (run_table(app, row, 0, "export.impacts", _("Impact list"),
                  hidden ? 0 : impacts_count_without_bursts(sandbox),
                  hidden                          ? _("after Reveal")
                  : impacts_are_recorded(sandbox) ? _("none yet")
                                                  : _("too many balls"))) {
        export_impacts(app);
    }
    if (run_table(app, row, 1, "export.plots", _("Plots’ data"), samples_count(sandbox), _("play first"))) {
        export_plots(app);
    }
    if (app_shows(app, CAROM_SHOW_SPEEDS_PLOT) && !hidden &&
        ui_button(&app->ui, flow_row(flow), (button_def){"export.speeds", _("Histogram of speeds")})) {
        export_speeds(app);
    }
    const button_def dialects[] = {
        [CSV_COMMAS] = {"export.commas", _("Commas"), .detail = "1.5,  2.5"},
        [CSV_SEMICOLONS] = {"export.semicolons", _("Semicolons"), .detail = "1,5;  2,5"}};
    size_t dialect = app->storage.dialect;
    ui_choose(&app->ui, flow_row(flow), UI_RADIO, dialects, 2, &dialect);
    app->storage.dialect = (csv_dialect)dialect;
    if (impacts_count(sandbox) > 0 &&
        impacts_at(sandbox, impacts_count(sandbox) - 1)->order > impacts_count(sandbox)) {
        page_remark(app, flow, _("There were more impacts than the list can hold."));
    }
}

void export_page(files_state *self, panel_flow *flow)
{
    app_core *app = self->app;
    panel_heading(app, flow, _("Export"));
    if (app->storage.host.copy_link != NULL &&
        ui_button(&app->ui, flow_row(flow),
                  (button_def){"export.link", _("Copy link"), .detail = _("that opens this set-up")})) {
        document_copy_link(app);
    }
    if (ui_button(
            &app->ui, flow_row(flow),
            (button_def){"export.qr-code", _("Show a QR code"), .detail = _("that opens this set-up")})) {
        screen_turn_to(app, SCREEN_SHARE);
    }
    run_picture(self, flow);
    run_tables(app, flow);
    flow_turn(flow);
    run_clip(self, flow);
}
