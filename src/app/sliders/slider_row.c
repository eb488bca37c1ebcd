/* A slider with its name and its field. Moving it sends a command to the sandbox. */
#include "sliders.h"

#include "buttons.h"

#define FIELD_WIDTH 116.0 /* points */

static bool accept_slider(void *owner, size_t which, double value, carom_error *fault)
{
    app_core *app = owner;
    const slider_spec *spec = &slider_specs[which];
    return slider_parse(spec, app->typing.entry.text, &value, fault) &&
           sandbox_do(&app->sandbox, (sandbox_command){.kind = spec->command, .value = value}, fault);
}

static void move_slider(app_core *app, const slider_spec *spec, double value)
{
    /* A knob that is flung past the most that a track holds still gets that far. */
    if (spec->command == COMMAND_BALL_COUNT && app_settings(app)->track && value > POPULATION_MOST_ON_TRACK) {
        app_do(app, (sandbox_command){.kind = spec->command, .value = POPULATION_MOST_ON_TRACK});
    }
    if (app_do(app, (sandbox_command){.kind = spec->command, .value = value})) {
        app->refusal.message[0] = '\0';
    }
}

/* Whether some pair of materials has its own value, which this slider does not change. */
static bool is_overruled(const app_core *app, slider_kind kind)
{
    bool overruled = false;
    for (size_t i = 0; i < carom_world_pair_count(app_world(app)); i++) {
        const carom_pair_def pair = carom_world_pair(app_world(app), i);
        overruled |= kind == SLIDER_FRICTION
                         ? pair.friction != CAROM_NOT_GIVEN
                         : slider_specs[kind].kind == QUANTITY_FRACTION && pair.restitution.count > 0;
    }
    return overruled;
}

void slider_row_hidden(app_core *app, panel_flow *flow, slider_kind kind, double height)
{
    const ui_theme *theme = app->ui.theme;
    draw_rect block = flow_take(flow, height);
    const draw_rect top = rect_cut_top(&block, UI_TOUCH);
    ui_heading(&app->ui, top, _(slider_specs[kind].name), 16);
    ui_line(&app->ui, rect_inset(top, 10, 0), "?", (text_style){22, theme->warning, ALIGN_RIGHT, true});
    ui_paragraph(&app->ui, block, _("Hidden until the lesson's answer is revealed."),
                 (text_style){14, theme->quiet_text, ALIGN_LEFT, false});
}

void slider_row(app_core *app, panel_flow *flow, slider_kind kind)
{
    ui_context *ui = &app->ui;
    const slider_spec *spec = &slider_specs[kind];
    const slider_reading reading = slider_read(spec, &app->sandbox);
    slider_def slider = {spec->id, _(spec->name), reading.shown.text, .place = spec->place_of(reading.value),
                         .range_end = spec->place_of(reading.up_to)};
    for (size_t i = 0; i < SLIDER_MARKS && spec->marks[i].label != NULL; i++) {
        slider.marks[slider.mark_count++] = (slider_mark){
            _(spec->marks[i].label), spec->place_of(spec->marks[i].value), spec->marks[i].sticky};
    }
    draw_rect block = flow_take(flow, PANEL_SLIDER);
    draw_rect top = rect_cut_top(&block, UI_TOUCH);
    const char *field = FORMATTED("%s.field", spec->id);
    const bool tapped =
        ui_field(ui, rect_cut_right(&top, FIELD_WIDTH), field, slider.label, reading.shown.text);
    const char *caveat = kind == SLIDER_RESTITUTION && app_settings(app)->stick
                             ? _("but balls stick: see More")
                         : is_overruled(app, kind) ? _("unless set by material")
                                                   : NULL;
    if (caveat != NULL) {
        top = rect_inset(top, 0, 3);
        ui_line(ui, rect_cut_bottom(&top, 16), caveat,
                (text_style){12, ui->theme->warning, ALIGN_LEFT, false});
    }
    ui_heading(&app->ui, top, slider.label, 16);

    const slider_result result = ui_slider(ui, block, &slider);
    if (result.moved) {
        move_slider(app, spec,
                    result.mark != NULL ? spec->marks[result.mark - slider.marks].value
                                        : spec->value_at(result.place));
    } else if (result.steps != 0) {
        move_slider(app, spec, slider_step(spec, reading.value, result.steps));
    }
    const number_request request = {
        slider.label,  _(spec->hint),           spec->kind,  spec->unit, reading.number.text,
        .which = kind, .accept = accept_slider, .owner = app};
    if (ui_has_focus(ui, field) && (tapped || *ui_text(ui) != '\0')) {
        ui->focus = spec->id;
    }
    typing_offer(app, spec->id, tapped || result.entered, request);
}
