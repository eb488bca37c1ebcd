/* Open and Save. Each goes straight to the dialog unless there is something to choose first. */
#include "files.h"

#include "buttons.h"
#include "exercise.h"
#include "panel.h"

#define SPACE 8.0 /* points */

void page_section(app_core *app, panel_flow *flow, const char *title)
{
    flow_take(flow, SPACE);
    ui_show_wrapped(&app->ui, flow_take(flow, 24), (ui_widget){NULL, title, UI_HEADING},
                    style_bold(&app->ui, 16));
}

void page_remark(app_core *app, panel_flow *flow, const char *text)
{
    flow_note(app, flow, text, 13);
    flow_take(flow, SPACE - 2);
}

static bool by_key(const app_core *app, input_key key)
{
    return ui_key(&app->ui) == key;
}

/* ---- Open ---- */

bool open_is_offered(const app_core *app)
{
    return app->screen == SCREEN_SANDBOX || app->screen == SCREEN_LAB;
}

void open_action(app_core *app)
{
    app->storage.autosave.doomed = (store_key){""};
    copies_find(app);
    if (app->screen == SCREEN_LAB) {
        files_ask(app, HOST_DATA);
    } else if (by_key(app, KEY_OPEN) || (app->storage.autosave.count == 0 && app->page != PAGE_OPEN)) {
        files_ask(app, HOST_SCENE);
    } else {
        panel_turn_to(app, PAGE_OPEN);
    }
}

void open_page(app_core *app, panel_flow *flow)
{
    const autosave_state *autosave = &app->storage.autosave;
    panel_heading(app, flow, autosave->offering ? _("Unsaved work") : _("Open"));
    if (autosave->offering) {
        page_remark(app, flow,
                    _("This may not have been saved. If you go back, it stays listed under Open."));
    } else {
        if (ui_button(&app->ui, flow_row(flow),
                      (button_def){"open.file", _("Open a file…"), .beside = ICON_ONWARD})) {
            panel_turn_to(app, PAGE_NONE);
            files_ask(app, HOST_SCENE);
        }
        flow_take(flow, UI_GAP);
        page_remark(app, flow,
                    autosave->count > 0 ? _("Or go back to work that may not have been saved:") : "");
    }
    copy_list_run(app, flow);
}

/* ---- Save ---- */

void save_action(app_core *app)
{
    if (by_key(app, KEY_SAVE)) {
        document_save(app, SAVING_SET_UP, app->ui.event->shift);
    } else if (app->sandbox.steps == 0 && document_now(app)->path.length == 0 && app->page != PAGE_SAVE) {
        document_save(app, SAVING_SET_UP, true);
    } else {
        panel_turn_to(app, PAGE_SAVE);
    }
}

static void run_choice(app_core *app, draw_rect rect, button_def button, scene_part part, bool ask)
{
    if (ui_button(&app->ui, rect, button)) {
        panel_turn_to(app, PAGE_NONE);
        document_save(app, part, ask);
    }
}

void save_page(app_core *app, panel_flow *flow)
{
    const scene_document *document = document_now(app);
    const bool has_run = app->sandbox.steps > 0;
    panel_heading(app, flow, _("Save"));
    page_section(app, flow, _("The set-up"));
    page_remark(
        app, flow,
        has_run ? _("The scene as Restart shows it. It has your changes, but no throws made while it played.")
                : _("The scene as it stands, with the instruments that are on."));
    const bool filed = document->path.length > 0;
    const button_def save = {"save.set-up", filed ? _("Save the set-up") : _("Save the set-up…"),
                             .primary = true};
    run_choice(app, flow_row(flow), save, SAVING_SET_UP, false);
    if (filed) {
        page_remark(app, flow, FORMATTED(_("It goes into %s"), document->name.text));
        run_choice(app, flow_row(flow), (button_def){"save.as", _("Save as…")}, SAVING_SET_UP, true);
    }
    if (has_run && exercise_of(app) == NULL) { /* A problem's numbers are those of its start. */
        flow_take(flow, flow->count == 1 ? SPACE : 0);
        flow_turn(flow);
        page_section(app, flow, _("This moment"));
        page_remark(app, flow,
                    _("The balls where they are now, in a file of its own that carries on from here."));
        run_choice(app, flow_row(flow), (button_def){"save.moment", _("Save this moment…")}, SAVING_MOMENT,
                   true);
    }
}
