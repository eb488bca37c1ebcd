/* Fields for the exact numbers of things. */
#include "tools.h"

#include "exercise.h"
#include "fail.h"
#include "text.h"

#include <stdio.h>

#define NOISE 1e-12 /* what rounding leaves of a zero */

static const char *unit_of(thing_property property)
{
    return properties[property].kind == QUANTITY_ANGLE ? "°" : number_unit(properties[property].kind);
}

formatted_number value_caption(thing_property property)
{
    formatted_number caption;
    const char *unit = unit_of(property);
    snprintf(caption.text, sizeof caption.text, *unit != '\0' ? "%s (%s)" : "%s",
             _(properties[property].name), unit);
    return caption;
}

bool value_accept(tools_state *self, sandbox_edit edit, carom_error *fault)
{
    const bool done = sandbox_do(&self->app->sandbox, (sandbox_command){COMMAND_EDIT, .edit = edit}, fault);
    self->pad.acts = self->app->sandbox.acts;
    return done;
}

static bool accept_value(void *owner, size_t which, double value, carom_error *fault)
{
    tools_state *self = owner;
    const thing_property property = (thing_property)(which % PROPERTIES);
    const scene_thing thing = {properties[property].of, which / PROPERTIES};
    return value_accept(self, (sandbox_edit){EDIT_NUMBER, thing, .property = property, .value = value},
                        fault);
}

void values_forget_stale(tools_state *self)
{
    app_core *app = self->app;
    if (typing_is_on(app, self->pad.field) && self->pad.acts != app->sandbox.acts) {
        app->page = app->page_under;
        app->ui.focus = APP_VIEWPORT;
    }
}

void value_offer(tools_state *self, draw_rect rect, const char *id, const char *shown, number_request request)
{
    app_core *app = self->app;
    number_field(app, rect, id, shown, request);
    if (typing_is_on(app, id)) {
        text_copy(self->pad.field, sizeof self->pad.field, id);
        self->pad.acts = app->sandbox.acts;
        tools_pause(app);
    }
}

void value_field(tools_state *self, draw_rect rect, const char *id, thing_property property, size_t index)
{
    app_core *app = self->app;
    const scene_thing thing = {properties[property].of, index};
    if (!thing_exists(app_world(app), thing)) { /* It was erased earlier in this pass. */
        return;
    }
    /* A ball is read at the moment that is shown, which may lie within a step. */
    const carom_ball_def ball = thing.kind == THING_BALL ? app_ball(app, index) : carom_ball_def_default();
    const double value = thing.kind == THING_BALL ? property_of_ball(&ball, property)
                                                  : property_read(app_world(app), property, index);
    const scene_veil veil = app_veil(app);
    const bool hidden = veil_hides_quantity(
        &veil, thing, property == BALL_DIRECTION ? QUANTITY_SPEED : properties[property].kind);
    const formatted_number shown =
        hidden ? (formatted_number){"?"} : format_short(fabs(value) < NOISE ? 0 : value);
    const char *title = FORMATTED(_("%s: %s"), thing_title(app, thing).message, _(properties[property].name));
    value_offer(
        self, rect, id, shown.text,
        (number_request){title, _(properties[property].hint), properties[property].kind, unit_of(property),
                         hidden ? NULL : FORMATTED("%.10g", fabs(value) < NOISE ? 0 : value),
                         .negative = properties[property].least < 0, .which = index * PROPERTIES + property,
                         .accept = accept_value, .owner = self});
}

void value_label(app_core *app, draw_rect *cell, const char *caption)
{
    draw_rect line = rect_cut_top(cell, VALUE_ROW - UI_TOUCH);
    line.y += 3;
    ui_note(&app->ui, rect_inset(line, 2, 0), caption, 13);
}

void value_row(tools_state *self, panel_flow *flow, thing_property left, thing_property right, size_t index)
{
    const draw_rect row = flow_take(flow, VALUE_ROW);
    for (size_t side = 0; side < 2; side++) {
        const thing_property property = side == 0 ? left : right;
        draw_rect cell = rect_column(row, side, 2, 2 * UI_GAP);
        if (property != PROPERTIES) {
            value_label(self->app, &cell, value_caption(property).text);
            value_field(self, cell, FORMATTED("value.%s", properties[property].key), property, index);
        }
    }
}

void value_name_frame(app_core *app, panel_flow *flow)
{
    if (centre_frame_is_shown(&app->view)) {
        value_remark(app, flow, _("These values are in the box’s frame."));
    }
}

void value_remark(app_core *app, panel_flow *flow, const char *text)
{
    flow_take(flow, UI_GAP);
    flow_note(app, flow, text, 14);
    flow_take(flow, UI_GAP);
}
