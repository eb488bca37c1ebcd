#include "panel.h"

#include "buttons.h"
#include "paragraph.h"
#include "text.h"

#define PANEL "Side panel"
#define BACK "Back"
#define PADDING 14.0
#define FIELD_WIDTH 116.0

void panel_turn_to(app_state *app, panel_page page)
{
    if (page == app->page || page == PAGE_SLIDERS) {
        app->page = PAGE_SLIDERS;
        ui_set_focus(&app->ui, app->page_opener);
    } else {
        text_copy(app->page_opener, sizeof app->page_opener,
                  app->page == PAGE_SLIDERS ? app->ui.focus : APP_STAGE);
        app->page = page;
        app->page_scroll = (ui_scroll){0};
        app->ui.focus = BACK;
    }
    ui_swallow(&app->ui);
}

draw_rect panel_fix_row(app_state *app, panel_flow *flow)
{
    draw_rect room = flow->area.rect;
    ui_scroll_leave(&app->ui, &flow->area);
    const draw_rect row = rect_cut_top(&room, UI_TOUCH);
    rect_cut_top(&room, UI_GAP);
    flow->area.rect = room;
    return row;
}

void panel_resume(app_state *app, panel_flow *flow)
{
    *flow = flow_begin(app, PANEL, flow->area.rect, flow->count, flow->area.scroll);
}

void panel_heading(app_state *app, panel_flow *flow, const char *title)
{
    draw_rect row = panel_fix_row(app, flow);
    const button_def back = {.name = BACK, .label = BACK, .icon = ICON_BACK};
    if (ui_button(&app->ui, rect_cut_right(&row, 84), back) || ui_key(&app->ui) == KEY_ESCAPE) {
        panel_turn_to(app, PAGE_SLIDERS);
    }
    rect_cut_right(&row, UI_GAP);
    paragraph_squeeze(&app->list, row, title, (text_style){19, app->ui.theme->text, ALIGN_LEFT, true});
    panel_resume(app, flow);
}

static bool accept_dial(app_state *app, size_t which, double value, carom_error *fault)
{
    const dial_def *dial = &dials[which];
    return dial_parse(dial, app->typing.entry.text, &value, fault) &&
           sandbox_do(&app->sandbox, (sandbox_command){.kind = dial->command, .value = value}, fault);
}

static void slide_dial(app_state *app, const dial_def *dial, double value)
{
    /* A knob that is flung past the most that a track holds still gets that far. */
    if (dial->command == COMMAND_BALL_COUNT && app_settings(app)->track && value > POPULATION_MOST_ON_TRACK) {
        app_do(app, (sandbox_command){.kind = dial->command, .value = POPULATION_MOST_ON_TRACK});
    }
    if (app_do(app, (sandbox_command){.kind = dial->command, .value = value})) {
        app->refusal.message[0] = '\0';
    }
}

/* Whether some pair of materials has its own value, which this dial does not change. */
static bool is_overruled(const app_state *app, dial_kind kind)
{
    bool overruled = false;
    for (size_t i = 0; i < carom_world_pair_count(app_world(app)); i++) {
        const carom_pair_def pair = carom_world_pair(app_world(app), i);
        overruled |= kind == DIAL_FRICTION
                         ? pair.friction != CAROM_NOT_GIVEN
                         : dials[kind].kind == QUANTITY_FRACTION && pair.restitution.count > 0;
    }
    return overruled;
}

void panel_hidden_dial(app_state *app, panel_flow *flow, dial_kind kind, double height)
{
    const ui_theme *theme = app->ui.theme;
    draw_rect block = flow_take(flow, height);
    const draw_rect top = rect_cut_top(&block, UI_TOUCH);
    paragraph_squeeze(&app->list, top, dials[kind].name, (text_style){16, theme->text, ALIGN_LEFT, true});
    paragraph_squeeze(&app->list, rect_inset(top, 10, 0), "?",
                      (text_style){22, theme->warning, ALIGN_RIGHT, true});
    paragraph_draw(&app->list, block, "Hidden until the lesson's answer is revealed.",
                   (text_style){14, theme->quiet_text, ALIGN_LEFT, false});
}

void panel_dial(app_state *app, panel_flow *flow, dial_kind kind)
{
    ui_context *ui = &app->ui;
    const dial_def *dial = &dials[kind];
    const dial_reading reading = dial_read(dial, &app->sandbox);
    slider_def slider = {.name = dial->name,
                         .place = dial->place_of(reading.value),
                         .range_end = dial->place_of(reading.up_to)};
    for (size_t i = 0; i < SLIDER_MARKS && dial->marks[i].label != NULL; i++) {
        slider.marks[slider.mark_count++] =
            (slider_mark){dial->marks[i].label, dial->place_of(dial->marks[i].value), dial->marks[i].sticky};
    }
    draw_rect block = flow_take(flow, PANEL_DIAL);
    draw_rect top = rect_cut_top(&block, UI_TOUCH);
    const bool tapped = ui_field(ui, rect_cut_right(&top, FIELD_WIDTH), dial->field_name, reading.shown.text);
    const char *caveat = kind == DIAL_RESTITUTION && app_settings(app)->stick ? "but balls stick: see More"
                         : is_overruled(app, kind)                            ? "unless set by material"
                                                                              : NULL;
    if (caveat != NULL) {
        top = rect_inset(top, 0, 3);
        paragraph_squeeze(ui->list, rect_cut_bottom(&top, 16), caveat,
                          (text_style){12, ui->theme->warning, ALIGN_LEFT, false});
    }
    paragraph_squeeze(ui->list, top, dial->name, (text_style){16, ui->theme->text, ALIGN_LEFT, true});

    const slider_result result = ui_slider(ui, block, &slider);
    if (result.moved) {
        slide_dial(app, dial,
                   result.mark != NULL ? dial->marks[result.mark - slider.marks].value
                                       : dial->value_at(result.place));
    } else if (result.steps != 0) {
        slide_dial(app, dial, dial_step(dial, reading.value, result.steps));
    }
    const number_request request = {dial->name,          dial->hint,    dial->kind,           dial->unit,
                                    reading.number.text, .which = kind, .accept = accept_dial};
    if (ui_has_focus(ui, dial->field_name) && (tapped || *ui_text(ui) != '\0')) {
        ui->focus = dial->name;
    }
    typing_offer(app, dial->name, tapped || result.entered, request);
}

void panel_run(app_state *app)
{
    const page_def *page = &panel_pages[app->page];
    ui_scroll *scroll = app->page == PAGE_SLIDERS  ? &app->sliders_scroll
                        : app->page == PAGE_NUMBER ? &app->pad_scroll
                                                   : &app->page_scroll;
    draw_box(&app->list, app->layout.panel, LAYOUT_CARD_CORNER, app->ui.theme->card);
    panel_flow flow = flow_begin(app, PANEL, rect_inset(app->layout.panel, PADDING, 8),
                                 page->one_column ? 1 : app->layout.panel_columns, scroll);
    page->run(app, &flow);
    flow_end(app, &flow);
}
