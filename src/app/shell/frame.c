/* Which feature runs each screen and each page of the side panel. */
#include "display.h"
#include "gas.h"
#include "shell.h"

#include "help/help.h"
#include "lessons/answering.h"
#include "reading.h"
#include "words.h"

/* Points. A sliver of a window is scaled down until its short side is usable, which could make room along the
 * other for tens of thousands of rows or ticks. */
#define LONGEST_LAYOUT 4096.0

/* The others have two columns where the panel is wide enough. */
static bool has_one_column(panel_page page)
{
    return page == PAGE_NOTES || page == PAGE_OPEN || page == PAGE_MENU || page == PAGE_LANGUAGE ||
           page == PAGE_DISPLAY || page == PAGE_DESCRIPTION || page == PAGE_TABLE || page == PAGE_IMPACTS ||
           page == PAGE_PLOTS || page == PAGE_RESULTS;
}

static void run_page(app_state *app, panel_flow *flow)
{
    switch (app->core.page) {
    case PAGE_PHYSICS:
        physics_page(&app->core, flow);
        break;
    case PAGE_SHOW:
        show_page(&app->core, flow);
        break;
    case PAGE_NUMBER:
        number_page(&app->core, flow);
        break;
    case PAGE_HELP:
        help_page(&app->core, flow);
        break;
    case PAGE_NOTES:
        notes_page(&app->core, flow);
        break;
    case PAGE_WORKING:
        working_page(&app->lessons, flow);
        break;
    case PAGE_PLOTS:
        plots_page(&app->plots, flow);
        break;
    case PAGE_RESULTS:
        results_page(&app->results, flow);
        break;
    case PAGE_TOTALS:
        totals_page(&app->core, flow);
        break;
    case PAGE_OPEN:
        open_page(&app->core, flow);
        break;
    case PAGE_SAVE:
        save_page(&app->core, flow);
        break;
    case PAGE_EXPORT:
        export_page(&app->files, flow);
        break;
    case PAGE_THING:
        thing_page(&app->tools, flow);
        break;
    case PAGE_SCENE:
        scene_page(&app->tools, flow);
        break;
    case PAGE_TABLE:
        table_page(&app->tools, flow);
        break;
    case PAGE_INSPECTOR:
        inspector_page(&app->inspector, flow);
        break;
    case PAGE_IMPACTS:
        impacts_page(&app->inspector, flow);
        break;
    case PAGE_MENU:
        menu_page(app, flow);
        break;
    case PAGE_DISPLAY:
        display_page(&app->core, flow);
        break;
    case PAGE_DESCRIPTION:
        narration_page(&app->narration, flow);
        break;
    case PAGE_LANGUAGE:
        language_page(&app->core, flow);
        break;
    case PAGE_NONE:
    case PAGES:
        break;
    }
}

static void panel_run(app_state *app)
{
    ui_scroll *scroll = app->core.page == PAGE_NUMBER ? &app->pad_scroll : &app->core.page_scroll;
    const bool is_pad = app->core.page == PAGE_NUMBER;
    ui_describe(&app->core.ui,
                (ui_widget){FORMATTED("page.%d", (int)app->core.page),
                            is_pad ? app->core.typing.title : _("Side panel"), is_pad ? UI_DIALOG : UI_PART},
                app->core.layout.panel);
    const ui_reading reading =
        (is_pad ? ui_reading_from_left : ui_reading_begin)(&app->core.ui, app->core.layout.panel);
    panel_flow flow = panel_begin(&app->core, has_one_column(app->core.page), scroll);
    run_page(app, &flow);
    flow_end(&app->core, &flow);
    ui_reading_end(&app->core.ui, reading);
}

static void sandbox_screen(app_state *app)
{
    ui_context *ui = &app->core.ui;
    ui_part(ui, "part.lesson", _("Lesson")); /* which is read first, though it is drawn over the box */
    ui_part(ui, "part.box", _("The box"));
    if (app->core.ui.event == NULL) {
        app->core.view.overlays.snap_pitch = tools_snap_pitch_shown(&app->tools);
        viewport_update(&app->core.view, &app->core.instruments);
        viewport_draw(&app->core.view);
        marks_draw_over(&app->tools);
        const carom_ledger ledger = playback_ledger(&app->core.playback, &app->core.sandbox);
        status_draw(app, &ledger);
        narration_announce(&app->narration, &ledger,
                           tool_has_cursor(tool_in_use(&app->tools)) ? &app->tools.by_key.to : NULL);
    }
    ui_part(ui, "part.lesson", _("Lesson"));
    const ui_reading card = ui_reading_begin(ui, app->core.layout.card);
    card_run(&app->lessons);
    ui_reading_end(ui, card);
    ui_part(ui, "part.box", _("The box"));
    tools_strip(&app->tools);
    gauges_run(&app->core);
    zoom_run(&app->core);
    ruler_run(&app->core);
    hand_run(&app->tools);
    if (app->core.layout.panel.width > 0) {
        panel_run(app);
    }
    ui_part(ui, "part.plots", _("Meters and plots"));
    plots_run(&app->plots);
    tools_shortcuts(&app->tools);
    ui_part(ui, "part.time", _("Playback"));
    transport_run(&app->transport);
    ui_part(ui, "part.sliders", _("Sliders"));
    sliders_run(&app->sliders);
    if (app->core.page != PAGE_NUMBER && ui_was_typed(&app->core.ui, 'd')) {
        panel_turn_to(&app->core, PAGE_DESCRIPTION);
    }
}

static layout_wishes wishes_of(app_state *app)
{
    const carom_settings *box = app_settings(&app->core);
    return (layout_wishes){
        .shape = sandbox_widest(&app->core.sandbox) / box->height,
        .sandbox = app->core.screen == SCREEN_SANDBOX,
        .page_open = app->core.page != PAGE_NONE,
        .pad = app->core.page == PAGE_NUMBER,
        .pad_units = app->core.page == PAGE_NUMBER && app->core.typing.request.units != NULL,
        .wide_page = app->core.screen == SCREEN_SANDBOX &&
                     (app->core.measuring || page_measures(page_behind_pad(&app->core))),
        .present = app->core.presenting,
        .plots = plots_of_scene(&app->core) != 0,
        .gauges = gas_has_gauges(&app->core),
        .tools = app->core.building && !app->core.presenting ? TOOLS_IN_STRIP : 0,
        .sliders = sliders_count(&app->core),
        .measure_card = carom_scene_is_lesson(app->core.sandbox.scene) ? card_measure : NULL,
        .context = &app->lessons,
    };
}

static void run_screen(app_state *app, screen_kind screen)
{
    switch (screen) {
    case SCREEN_SANDBOX:
        sandbox_screen(app);
        break;
    case SCREEN_CALCULATOR:
        calculator_screen(&app->calculator);
        break;
    case SCREEN_LAB:
        lab_screen(&app->lab);
        break;
    case SCREEN_GALLERY:
        gallery_screen(&app->lessons);
        break;
    case SCREEN_BROWSER:
        browser_screen(&app->files);
        break;
    case SCREEN_WORDS:
        words_screen(&app->core);
        break;
    case SCREEN_AUTHOR:
        author_screen(&app->author);
        break;
    case SCREEN_SETS:
        teacher_screen(&app->sets);
        break;
    case SCREEN_HOMEWORK:
        pupil_screen(&app->sets);
        break;
    case SCREEN_SHARE:
        share_screen(&app->sets);
        break;
    case SCREENS:
        break;
    }
}

static void prepare_viewport(app_state *app)
{
    app->core.view.theme = app->core.ui.theme;
    tools_fill_overlays(&app->tools, &app->core.view.overlays);
    inspector_fill_overlays(&app->inspector, &app->core.view.overlays);
    if (app->core.ui.event == NULL) {
        centre_find(&app->core.view, &app->core.instruments.centre);
    }
    viewport_fit(&app->core.view, &app->core.instruments, app->core.layout.viewport, app->core.layout.box);
}

static void describe_screen(app_state *app)
{
    const screen_kind screen = app->core.screen;
    file_name file;
    const char *title = screen == SCREEN_SANDBOX ? files_scene_title(&app->core, &file) : "";
    ui_describe(&app->core.ui,
                (ui_widget){FORMATTED("screen.%d", (int)screen),
                            *title != '\0' ? title : _(screen_tabs[screen].label), UI_SCREEN},
                app->core.layout.screen);
}

void frame_run(app_state *app)
{
    const draw_list *list = &app->core.list;
    const draw_rect whole = {0, 0, list->whole.right / list->scale, list->whole.bottom / list->scale};
    const double width = fmin(whole.width, LONGEST_LAYOUT);
    const double height = fmin(whole.height, LONGEST_LAYOUT);
    answering_advance(&app->lessons);
    app->core.layout = layout_window(width, height, wishes_of(app));
    prepare_viewport(app);
    draw_box(&app->core.list, whole, 0, app->core.ui.theme->window);
    const screen_kind screen = app->core.screen;
    describe_screen(app);
    /* The panel comes first, so that the pad and Back have the keys before the screen does. */
    if (screen != SCREEN_SANDBOX && app->core.page != PAGE_NONE) {
        panel_run(app);
        describe_screen(app);
    }
    if (app->core.layout.screen.width > 0) {
        /* The box keeps its place, and so do the keys that are typed on. */
        const bool stays = screen == SCREEN_SANDBOX || screen == SCREEN_WORDS;
        const ui_reading reading =
            (stays ? ui_reading_from_left : ui_reading_begin)(&app->core.ui, app->core.layout.screen);
        run_screen(app, screen);
        ui_reading_end(&app->core.ui, reading);
    }
    if (!screen_has_tab(screen) && ui_key(&app->core.ui) == KEY_ESCAPE) {
        screen_turn_to(&app->core, app->core.last_tab);
    }
    const ui_reading header = ui_reading_begin(&app->core.ui, app->core.layout.header);
    header_run(app);
    ui_reading_end(&app->core.ui, header);
    notice_draw(&app->core);
}
