#include "display.h"

#include "buttons.h"

#include <string.h>

enum {
    SIZES = 5
};

static const int per_cents[SIZES] = {100, 125, 150, 175, 200};
static const char *const size_ids[SIZES] = {"display.text-100", "display.text-125", "display.text-150",
                                            "display.text-175", "display.text-200"};
static const char *const theme_lines[] = {"", "theme=light\n", "theme=dark\n"};
static const char *const motion_lines[] = {"", "motion=reduced\n", "motion=full\n"};

double display_scale(app_core *app, int width, int height, double density)
{
    display_state *display = &app->display;
    /* A large window is scaled up as it is, and so by itself the browser's zoom would change nothing there.
     */
    const double zoom = fmax(1, display->system.zoom);
    const double usual = layout_scale(width, height, density / zoom, app->presenting);
    const double wanted = usual * zoom * per_cents[display->text_size] / 100;
    const double scale = fmax(layout_scale(width, height, density, app->presenting),
                              fmin(wanted, layout_largest_scale(width, height)));
    display->enlargement = scale / usual;
    return scale;
}

static bool holds(display_choice choice, bool system)
{
    return choice == CHOICE_SYSTEM ? system : choice == CHOICE_YES;
}

void display_apply(app_core *app)
{
    const display_state *display = &app->display;
    const bool calm = holds(display->calm, display->system.calm);
    if (calm && !app->ui.calm && !app->playback.paused) {
        playback_pause(&app->playback, true);
    }
    app->ui.calm = app->view.calm = calm;
    app->ui.theme = holds(display->light, display->system.light) ? &theme_light : &theme_dark;
}

static display_choice read_choice(const char *stored, const char *const lines[])
{
    return strstr(stored, lines[CHOICE_YES]) != NULL  ? CHOICE_YES
           : strstr(stored, lines[CHOICE_NO]) != NULL ? CHOICE_NO
                                                      : CHOICE_SYSTEM;
}

void display_read(app_core *app, const char *stored)
{
    app->display.light = read_choice(stored, theme_lines);
    app->display.calm = read_choice(stored, motion_lines);
    for (size_t i = 0; i < SIZES; i++) {
        if (strstr(stored, FORMATTED("text=%d\n", per_cents[i])) != NULL) {
            app->display.text_size = i;
        }
    }
    display_apply(app);
}

void display_write(const app_core *app, char *text, size_t room)
{
    const display_state *display = &app->display;
    snprintf(text, room, "%s%s%s", theme_lines[display->light], motion_lines[display->calm],
             display->text_size > 0 ? FORMATTED("text=%d\n", per_cents[display->text_size]) : "");
}

static void run_sizes(app_core *app, panel_flow *flow)
{
    display_state *display = &app->display;
    char labels[SIZES][16];
    button_def options[SIZES];
    for (size_t i = 0; i < SIZES; i++) {
        snprintf(labels[i], sizeof labels[i], "%d%%", per_cents[i]);
        options[i] = (button_def){size_ids[i], labels[i], .text_size = 13};
    }
    ui_heading(&app->ui, flow_take(flow, 28), _("Text size"), 14);
    ui_choose(&app->ui, flow_row(flow), UI_RADIO, options, SIZES, &display->text_size);
    if (100 * display->enlargement < per_cents[display->text_size] - 2) {
        flow_note(app, flow,
                  FORMATTED(_("This window has room for only %s%%."),
                            format_fixed(100 * display->enlargement, 0).text),
                  13);
    }
    flow_take(flow, UI_GAP);
}

void display_page(app_core *app, panel_flow *flow)
{
    display_state *display = &app->display;
    panel_heading(app, flow, _("Text and motion"));
    run_sizes(app, flow);
    if (ui_checkbox(&app->ui, flow_row(flow), "display.calm", _("Reduce motion"), NULL, app->ui.calm)) {
        display->calm = app->ui.calm ? CHOICE_NO : CHOICE_YES;
        display_apply(app);
    }
    if (ui_checkbox(&app->ui, flow_row(flow), "display.system-theme", _("Light or dark as the system is"),
                    NULL, display->light == CHOICE_SYSTEM)) {
        const display_choice present = app->ui.theme == &theme_light ? CHOICE_YES : CHOICE_NO;
        display->light = display->light == CHOICE_SYSTEM ? present : CHOICE_SYSTEM;
        display_apply(app);
    }
}
