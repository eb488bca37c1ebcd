/* The result of one experiment, and what can be done with it. */
#include "sections.h"

#include "exchange.h"
#include "sentence.h"

#include <stdio.h>

/* Points. */
#define ACTIONS_WIDTH 400.0
#define EXPORTS_WIDTH (2 * 64 + UI_GAP)
#define LEAST_TAB 150.0

/* ---- Offering the result ---- */

static void tell_sandbox(app_core *app, const char *news)
{
    const char *sticking =
        _("Its balls are set to stick, so switch that off under Build and Physics to see it.");
    app_tell(app, app_settings(app)->stick ? FORMATTED("%s %s", news, sticking) : news);
}

static void use_constant(app_core *app, double measured)
{
    const double e = round(1000 * clamp(measured, 0, 1)) / 1000;
    const char *what =
        FORMATTED(measured < 0 || measured > 1 ? _("The sandbox now uses e = %s, the nearest that it allows.")
                                               : _("The sandbox now uses e = %s."),
                  format_short(e).text);
    if (app_do(app, (sandbox_command){.kind = COMMAND_RESTITUTION, .value = e})) {
        screen_turn_to(app, SCREEN_SANDBOX);
        tell_sandbox(app, what);
    }
}

/* A table belongs to a scene and not to the slider, so the scene is opened anew with it. */
void lab_use_trend(lab_state *self)
{
    app_core *app = self->app;
    const carom_lab_result *result = lab_shown_result(lab_shown_tab(self));
    carom_scene *scene = carom_scene_copy(app->sandbox.scene, &app->refusal);
    if (scene == NULL) {
        return;
    }
    carom_settings settings = *app_settings(app);
    settings.restitution.count = result->point_count;
    for (size_t i = 0; i < result->point_count; i++) {
        settings.restitution.points[i].speed = result->points[i].x;
        settings.restitution.points[i].e = clamp(result->points[i].y, 0, 1);
    }
    if (carom_world_set_settings(carom_scene_world(scene), &settings, &app->refusal) &&
        shell_open_scene(app, scene, &app->refusal)) {
        tell_sandbox(app, _("The sandbox now uses your table of e against approach speed."));
    }
    carom_scene_destroy(scene);
}

static void save_picture(lab_state *self)
{
    draw_list list = {.face = self->app->list.face};
    lab_picture(&list, lab_shown_tab(self)->lab,
                lab_run_count(lab_shown_tab(self)) > LAB_PICTURE_TRACKS ? lab_shown_tab(self)->chosen : 0, 1);
    files_offer_picture(self->app, "restitution.svg", &list);
    draw_list_free(&list);
}

static void run_actions(lab_state *self, draw_rect row)
{
    app_core *app = self->app;
    const double e = lab_shown_result(lab_shown_tab(self))->restitution;
    const draw_rect exports = rect_cut_right(&row, EXPORTS_WIDTH);
    rect_cut_right(&row, UI_GAP);
    if (!isnan(e) &&
        ui_button(&app->ui, row, (button_def){"lab.use", _("Use this e in the sandbox"), .primary = true})) {
        use_constant(app, e);
    }
    if (ui_button(&app->ui, rect_column(exports, 0, 2, UI_GAP),
                  (button_def){"lab.csv", _("Save the results as CSV"), "CSV"})) {
        lab_save_csv(self);
    }
    if (ui_button(&app->ui, rect_column(exports, 1, 2, UI_GAP),
                  (button_def){"lab.svg", _("Save the charts as SVG"), "SVG"})) {
        save_picture(self);
    }
}

/* ---- Showing it ---- */

/* Chooses the next run of the experiment that is counted, or that is not. */
static void choose_next(lab_state *self, carom_lab_experiment experiment, bool counted)
{
    const lab_tab *tab = lab_shown_tab(self);
    const size_t count = lab_run_count(tab);
    for (size_t step = 1; step <= count; step++) {
        const carom_lab_run run = carom_lab_run_at(tab->lab, (tab->chosen + step) % count);
        if (counted ? run.experiment == experiment && (run.counted || experiment == CAROM_LAB_EXPLOSION)
                    : lab_is_uncounted(&run)) {
            lab_choose_run(self, (tab->chosen + step) % count);
            return;
        }
    }
}

static bool has_result(const carom_lab_result *results, carom_lab_experiment experiment)
{
    return results[experiment].count +
               (experiment == CAROM_LAB_EXPLOSION ? results[experiment].left_out : 0) >
           0;
}

static void run_experiments(lab_state *self, panel_flow *flow)
{
    const carom_lab_result *results = lab_shown_tab(self)->results;
    size_t count = 0;
    for (carom_lab_experiment each = 0; each < CAROM_LAB_EXPERIMENT_COUNT; each++) {
        count += has_result(results, each);
    }
    if (count < 2) {
        return;
    }
    lab_paragraph(self->app, flow, _("These are different experiments, so each has its own result."),
                  self->app->ui.theme->quiet_text);
    const size_t columns = (size_t)clamp(flow_rest(flow).width / LEAST_TAB, 1, (double)count);
    draw_rect row = {0};
    size_t slot = 0;
    for (carom_lab_experiment each = 0; each < CAROM_LAB_EXPERIMENT_COUNT; each++) {
        if (!has_result(results, each)) {
            continue;
        }
        row = slot % columns == 0 ? flow_row(flow) : row;
        const carom_lab_result *own = &results[each];
        const char *detail =
            isnan(own->restitution)
                ? _("no e")
                : FORMATTED(_("e = %s"), carom_lab_write(own->restitution, own->uncertainty).text);
        const button_def button = {FORMATTED("lab.experiment.%d", (int)each), carom_lab_experiment_name(each),
                                   .detail = detail, .role = UI_TAB,
                                   .on = lab_shown_result(lab_shown_tab(self)) == own};
        if (ui_button(&self->app->ui, rect_column(row, slot++ % columns, columns, UI_GAP), button)) {
            choose_next(self, each, true);
        }
    }
    flow_take(flow, UI_GAP);
}

static bool run_left_out(app_core *app, panel_flow *flow, const char *id, const char *text)
{
    draw_rect row = flow_row(flow);
    const bool chosen =
        ui_button(&app->ui, rect_cut_left(&row, 2 * UI_TOUCH + UI_GAP), (button_def){id, _("See why")});
    ui_line(&app->ui, rect_inset(row, 12, 0), text, style_warning(&app->ui, 15));
    return chosen;
}

/* Runs that are not counted, or else files that give none, unless one of those is in view. */
static void run_left_out_notice(lab_state *self, panel_flow *flow)
{
    const lab_tab *tab = lab_shown_tab(self);
    size_t runs = 0;
    for (carom_lab_experiment each = 0; each < CAROM_LAB_EXPERIMENT_COUNT; each++) {
        runs += each != CAROM_LAB_EXPLOSION ? tab->results[each].left_out : 0;
    }
    size_t files = 0;
    size_t first = 0;
    for (size_t i = self->mode == LAB_FILES ? self->file_count : 0; i-- > 0;) {
        if (lab_main_file(self, i)->run_count == 0 && !lab_main_file(self, i)->is_separate) {
            files++;
            first = i;
        }
    }
    if (runs > 0 && lab_run_count(tab) > 1) {
        const char *text =
            FORMATTED(ngettext("%zu run is not counted.", "%zu runs are not counted.", runs), runs);
        if (run_left_out(self->app, flow, "lab.why-run", text)) {
            choose_next(self, CAROM_LAB_EXPERIMENT_COUNT, false);
        }
    } else if (files > 0 && lab_main_file(self, self->file)->run_count > 0) {
        const char *text = FORMATTED(ngettext("%zu file gives no e.", "%zu files give no e.", files), files);
        if (run_left_out(self->app, flow, "lab.why-file", text)) {
            lab_choose_file(self, first);
            lab_end_tap(self->app);
        }
    }
}

/* How many files of this result's experiment are set apart, or are not. */
static size_t count_files(const lab_state *lab, const carom_lab_result *result, bool apart)
{
    size_t count = 0;
    for (size_t i = 0; lab->mode == LAB_FILES && i < lab->file_count; i++) {
        count +=
            lab->files[i].is_separate == apart && (lab->files[i].experiments >> result->experiment & 1) != 0;
    }
    return count;
}

void lab_headline(lab_state *self, panel_flow *flow)
{
    const ui_theme *theme = self->app->ui.theme;
    run_experiments(self, flow);
    const carom_lab_result *result = lab_shown_result(lab_shown_tab(self));
    const bool explosion = result == &lab_shown_tab(self)->results[CAROM_LAB_EXPLOSION];
    const bool has_e = !isnan(result->restitution);
    char text[sizeof(carom_lab_text) + 100];
    text_format(text, sizeof text, _("e = %s"),
                carom_lab_write(result->restitution, result->uncertainty).text);
    draw_rect top = flow_take(flow, UI_TOUCH);
    const bool one_row = top.width >= LAB_WIDE || !has_e;
    const draw_rect beside =
        one_row ? rect_cut_right(&top, has_e ? ACTIONS_WIDTH : EXPORTS_WIDTH + UI_GAP) : top;
    const char *headline = has_e                      ? text
                           : explosion                ? _("An explosion")
                           : result->series_count > 0 ? _("No single e")
                                                      : _("No e yet");
    ui_show(&self->app->ui, top, (ui_widget){"lab.headline", headline, UI_HEADING},
            style_bold(&self->app->ui, 30));
    const size_t files = count_files(self, result, false);
    const char *more =
        has_e && isnan(result->uncertainty) ? _("Repeat it to find the uncertainty.")
        : count_files(self, result, true) > 0
            ? _("Files with a very different e are kept apart: tap one for its own result.")
        : has_e && files > 1
            ? FORMATTED(ngettext("They are from %zu file.", "They are from %zu files.", files), files)
            : "";
    text_format(text, sizeof text, "%s%s%s", FORMATTED(_("%s."), lab_result_words(result).text),
                *more != '\0' ? " " : "", more);
    sentence_capitalise(text);
    const bool warns = has_e ? result->runs_disagree && result->point_count == 0 : !explosion;
    lab_paragraph(self->app, flow, text, warns ? theme->warning : theme->quiet_text);
    run_actions(self, one_row ? beside : flow_row(flow));
    run_left_out_notice(self, flow);
}
