/* The result over all runs, what can be done with it, and the chosen run in detail. */
#include "desk.h"

#include "fail.h"
#include "files/files.h"
#include "working/diagrams.h"

#include <ctype.h>
#include <stdio.h>

/* Points. */
#define WIDE 760.0 /* the least width at which things stand side by side */
#define ACTIONS_WIDTH 400.0
#define FIGURE_HEIGHT 50.0
#define SPEEDS_HEIGHT 280.0

/* ---- Offering the result ---- */

static void tell_sandbox(app_state *app, const char *what)
{
    char news[240];
    snprintf(news, sizeof news, "The sandbox now uses %s.%s", what,
             app_settings(app)->stick
                 ? " Its balls are set to stick, so switch that off under More to see it."
                 : "");
    app_tell(app, news);
}

static void use_constant(app_state *app, double measured)
{
    const double e = round(1000 * clamp(measured, 0, 1)) / 1000;
    char what[96];
    snprintf(what, sizeof what, "e = %s%s", figures_short(e).text,
             measured < 0 || measured > 1 ? ", the nearest that it allows" : "");
    if (app_do(app, (sandbox_command){.kind = COMMAND_RESTITUTION, .value = e})) {
        screen_turn_to(app, SCREEN_SANDBOX);
        tell_sandbox(app, what);
    }
}

/* A table belongs to a scene and not to the slider, so the scene is opened anew with it. */
static void use_table(app_state *app, const carom_lab_result *result)
{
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
        app_open_scene(app, scene, &app->refusal)) {
        tell_sandbox(app, "your table of e against approach speed");
    }
    carom_scene_destroy(scene);
}

static void save_picture(app_state *app)
{
    draw_list list = {.face = app->list.face};
    lab_picture(&list, desk_bench(app)->lab,
                desk_run_count(desk_bench(app)) > LAB_PICTURE_TRACKS ? desk_bench(app)->chosen : 0, 1);
    files_offer_picture(app, "restitution.svg", &list);
    draw_list_free(&list);
}

static void run_actions(app_state *app, draw_rect row)
{
    const carom_lab_result result = desk_bench(app)->result;
    const draw_rect exports = rect_cut_right(&row, 2 * 64 + UI_GAP);
    rect_cut_right(&row, UI_GAP);
    if (ui_button(&app->ui, row, (button_def){"Use this e in the sandbox", .primary = true})) {
        use_constant(app, result.restitution);
    }
    if (ui_button(&app->ui, rect_column(exports, 0, 2, UI_GAP),
                  (button_def){"Save the results as CSV", .label = "CSV"})) {
        desk_save_csv(app);
    }
    if (ui_button(&app->ui, rect_column(exports, 1, 2, UI_GAP),
                  (button_def){"Save the charts as SVG", .label = "SVG"})) {
        save_picture(app);
    }
}

static void run_overall(app_state *app, panel_flow *flow)
{
    const carom_lab_result *result = &desk_bench(app)->result;
    char text[sizeof(carom_lab_text) + 64];
    snprintf(text, sizeof text, "e = %s", carom_lab_write(result->restitution, result->uncertainty).text);
    draw_rect top = flow_take(flow, UI_TOUCH);
    const bool wide = top.width >= WIDE;
    const draw_rect beside = wide ? rect_cut_right(&top, ACTIONS_WIDTH) : top;
    paragraph_squeeze(&app->list, top, text, (text_style){30, app->ui.theme->text, ALIGN_LEFT, true});
    snprintf(text, sizeof text, "%s.%s", lab_result_words(result).text,
             isnan(result->uncertainty) ? " Repeat it to find the uncertainty." : "");
    text[0] = (char)toupper((unsigned char)text[0]);
    desk_text(app, flow, text,
              result->runs_disagree && result->point_count == 0 ? app->ui.theme->warning
                                                                : app->ui.theme->quiet_text);
    run_actions(app, wide ? beside : flow_row(flow));
}

/* ---- One run ---- */

static void choose_run(app_state *app, size_t run)
{
    desk_bench(app)->chosen = run;
    if (app->lab.mode == LAB_FILES) {
        app->lab.file = desk_file_of(&app->lab, run);
        app->lab.assigning = false;
    }
}

static void run_chooser(app_state *app, panel_flow *flow)
{
    const lab_bench *bench = desk_bench(app);
    const size_t count = desk_run_count(bench);
    draw_rect row = flow_row(flow);
    if (ui_button(&app->ui, rect_cut_left(&row, UI_TOUCH), (button_def){"Previous run", .icon = ICON_BACK})) {
        choose_run(app, (bench->chosen + count - 1) % count);
    }
    rect_cut_left(&row, UI_GAP);
    if (ui_button(&app->ui, rect_cut_left(&row, UI_TOUCH), (button_def){"Next run", .icon = ICON_ONWARD})) {
        choose_run(app, (bench->chosen + 1) % count);
    }
    const carom_lab_run run = carom_lab_run_at(bench->lab, bench->chosen);
    char text[sizeof(carom_lab_text) + 64];
    rect_cut_left(&row, 12);
    snprintf(text, sizeof text, "Run %zu of %zu: e = %.60s", bench->chosen + 1, count,
             carom_lab_write(run.restitution, run.uncertainty).text);
    const bool named = app->lab.mode == LAB_FILES;
    paragraph_squeeze(&app->list, named ? rect_cut_top(&row, 24) : row, text,
                      (text_style){16, app->ui.theme->text, ALIGN_LEFT, true});
    if (named) {
        paragraph_draw(&app->list, row, lab_run_label(bench->lab, bench->chosen).text,
                       (text_style){13, app->ui.theme->quiet_text, ALIGN_LEFT, false});
    }
}

static bool has_two_bodies(const carom_lab_run *run)
{
    return run->kind == CAROM_LAB_TRIAL || run->kind == CAROM_LAB_CARTS || run->kind == CAROM_LAB_PUCKS;
}

static void draw_figures(app_state *app, panel_flow *flow, const carom_lab_run *run)
{
    static const char *const captions[] = {"Approach speed", "Momentum change", "Energy lost"};
    const bool two_bodies = has_two_bodies(run);
    const char *unknown =
        two_bodies && !isnan(run->restitution) && isnan(run->energy_lost) ? "needs masses" : "–";
    char values[3][112];
    snprintf(values[0], sizeof *values, "%s",
             isnan(run->approach_speed)
                 ? "–"
                 : figures_with_unit(
                       figures_fixed(run->approach_speed, figures_decimals(run->approach_speed, 3)), "m/s")
                       .text);
    snprintf(values[1], sizeof *values, "%s%s",
             isnan(run->momentum_change) ? unknown : figures_fixed(100 * run->momentum_change, 1).text,
             isnan(run->momentum_change) ? "" : "%");
    snprintf(
        values[2], sizeof *values, "%s%s%s%s",
        isnan(run->energy_lost)
            ? ""
            : figures_fixed(run->energy_lost, figures_decimals(fmax(fabs(run->energy_lost), 1e-4), 2)).text,
        isnan(run->energy_lost) ? "" : " J, ",
        isnan(run->share_lost) ? unknown : figures_fixed(100 * run->share_lost, 0).text,
        isnan(run->share_lost) ? "" : "%");
    const draw_rect row = flow_take(flow, FIGURE_HEIGHT + DESK_GAP);
    const size_t count = two_bodies ? 3 : 2;
    for (size_t place = 0; place < count; place++) {
        const size_t i = two_bodies ? place : 2 * place;
        draw_rect cell = rect_column(row, place, count, UI_GAP);
        cell.height = FIGURE_HEIGHT;
        diagram_ground(&app->list, app->ui.theme, cell);
        cell = rect_inset(cell, cell.width > 150 ? 12 : cell.width > 130 ? 8 : 4, 4);
        const bool cramped = i == 1 && cell.width < 115;
        paragraph_squeeze(&app->list, rect_cut_top(&cell, 18), cramped ? "Momentum" : captions[i],
                          (text_style){12.5, app->ui.theme->quiet_text, ALIGN_LEFT, false});
        paragraph_squeeze(&app->list, cell, values[i],
                          (text_style){16, app->ui.theme->text, ALIGN_LEFT, true});
    }
}

/* A negative one is in brackets, since it follows a minus sign. */
static figures subtracted(double velocity, int decimals)
{
    const figures plain = figures_fixed(velocity, decimals);
    figures bracketed;
    snprintf(bracketed.text, sizeof bracketed.text, "(%.40s)", plain.text);
    return isdigit((unsigned char)*plain.text) ? plain : bracketed;
}

/* The four velocities, where they go in the formula, so that a class can check e. */
static void draw_sum(app_state *app, panel_flow *flow, const carom_lab_run *run)
{
    const double *u = run->before;
    const double *v = run->after;
    if (!has_two_bodies(run) || !isfinite(u[0] + u[1] + v[0] + v[1] + run->restitution)) {
        return;
    }
    const int decimals = figures_decimals(fabs(u[0] - u[1]), 3);
    char text[4 * sizeof(figures) + 120];
    snprintf(text, sizeof text, "e = (v2 − v1) ÷ (u1 − u2) = (%s − %s) m/s ÷ (%s − %s) m/s",
             figures_fixed(v[1], decimals).text, subtracted(v[0], decimals).text,
             figures_fixed(u[0], decimals).text, subtracted(u[1], decimals).text);
    desk_text(app, flow, text, app->ui.theme->quiet_text);
}

static void draw_warnings(app_state *app, panel_flow *flow)
{
    const lab_bench *bench = desk_bench(app);
    carom_lab_text warning;
    for (size_t i = 0; carom_lab_run_warning(bench->lab, bench->chosen, i, &warning); i++) {
        desk_text(app, flow, warning.text, app->ui.theme->warning);
    }
}

static void run_speeds(app_state *app, panel_flow *flow, double height)
{
    const lab_bench *bench = desk_bench(app);
    lab_chart_speeds(&app->list, app->ui.theme, flow_take(flow, height), bench->lab, &bench->result,
                     bench->chosen);
    flow_take(flow, DESK_GAP);
    if (bench->result.point_count > 0 &&
        ui_button(&app->ui, flow_row(flow), (button_def){.name = "Use the trend in the sandbox"})) {
        use_table(app, &bench->result);
    }
}

/* Warnings stand below a track's handles, which would otherwise move under the finger as they come and go. */
void desk_results(app_state *app, panel_flow *flow)
{
    const lab_bench *bench = desk_bench(app);
    const double bottom = flow_rest(flow).y + flow->area.content.height;
    const bool several = desk_run_count(bench) > 1;
    run_overall(app, flow);
    panel_flow left = *flow;
    panel_flow right = *flow;
    const bool has_track = carom_lab_run_track(bench->lab, bench->chosen).count > 0;
    const bool beside = several && has_track && flow_rest(flow).width >= WIDE;
    if (beside) {
        right.columns[0] = rect_cut_right(&left.columns[0], 0.36 * flow_rest(flow).width);
        rect_cut_right(&left.columns[0], 2 * DESK_GAP);
    }
    if (several) {
        run_chooser(app, &left);
    }
    const carom_lab_run run = carom_lab_run_at(bench->lab, bench->chosen);
    draw_figures(app, &left, &run);
    if (app->lab.busy == 0 && carom_lab_run_track(bench->lab, bench->chosen).count > 0) {
        desk_track(app, &left, clamp(bottom - flow_rest(&left).y - 4 * PANEL_ROW - DESK_GAP, 170, 560));
    }
    if (app->lab.busy > 0 || bench->lab == NULL) {
        return;
    }
    panel_flow *last = beside ? &right : &left;
    if (beside) {
        run_speeds(app, last, clamp(bottom - flow_rest(last).y - 4 * PANEL_ROW, SPEEDS_HEIGHT, 480));
    }
    draw_warnings(app, last);
    draw_sum(app, &left, &run);
    if (several && !beside) {
        run_speeds(
            app, last,
            clamp(bottom - flow_rest(last).y - DESK_GAP - (bench->result.point_count > 0 ? PANEL_ROW : 0),
                  SPEEDS_HEIGHT - 40, 520));
    }
    flow_take(flow, fmax(flow_rest(&left).y, flow_rest(&right).y) - flow_rest(flow).y);
}
