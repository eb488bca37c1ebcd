/* Fields for the exact numbers of things. */
#include "tools.h"

#include "fail.h"
#include "text.h"

#include <stdio.h>

#define NOISE 1e-12 /* what rounding leaves of a zero */

#define FROM_LEFT N_("Measured from the left edge of the box.")
#define FROM_FLOOR N_("Measured up from the floor of the box.")

static const struct {
    const char *key;
    const char *name;
    const char *hint;
} words[PROPERTIES] = {
    [BALL_X] = {"x", "x", N_("Of the centre. Measured from the left edge of the box.")},
    [BALL_Y] = {"y", "y", N_("Of the centre. Measured up from the floor of the box.")},
    [BALL_VELOCITY_X] = {"velocity-x", N_("Velocity x"), N_("To the right is positive.")},
    [BALL_VELOCITY_Y] = {"velocity-y", N_("Velocity y"), N_("Upward is positive.")},
    [BALL_SPEED] = {"speed", N_("Speed"),
                    N_("The ball keeps its direction. One at rest sets off to the right.")},
    [BALL_DIRECTION] = {"direction", N_("Direction"),
                        N_("0° is to the right, 90° is up, 180° is to the left and −90° is down.")},
    [BALL_MASS] = {"mass", N_("Mass"), N_("It stays until the Mass ratio slider is moved.")},
    [BALL_RADIUS] = {"radius", N_("Radius"), N_("The mass stays as it is.")},
    [BALL_SPIN] = {"spin", N_("Spin"),
                   N_("Anticlockwise is positive. It acts only where there is friction.")},
    [BALL_INERTIA] = {"inertia", N_("Inertia I / mr²"),
                      N_("0.4 for a solid ball, 0.5 for a disc, 2:3 for a shell and 1 for a hoop.")},
    [WALL_START_X] = {"start-x", N_("Start x"), FROM_LEFT},
    [WALL_START_Y] = {"start-y", N_("Start y"), FROM_FLOOR},
    [WALL_END_X] = {"end-x", N_("End x"), FROM_LEFT},
    [WALL_END_Y] = {"end-y", N_("End y"), FROM_FLOOR},
    [WALL_LENGTH] = {"length", N_("Length"), N_("The start stays where it is.")},
    [WALL_ANGLE] = {"angle", N_("Angle"),
                    N_("From the start to the end. 0° is to the right, 90° is up, 180° is to the left and "
                       "−90° is down.")},
    [ROD_PIVOT_X] = {"pivot-x", N_("Pivot x"),
                     N_("Measured from the left edge of the box. The ball comes along.")},
    [ROD_PIVOT_Y] = {"pivot-y", N_("Pivot y"),
                     N_("Measured up from the floor of the box. The ball comes along.")},
    [ROD_LENGTH] = {"length", N_("Length"), N_("From the pivot to the ball's centre.")},
    [ROD_ANGLE] = {"angle", N_("Angle"), N_("0° hangs straight down, and 90° is level on the right.")},
    [BURST_TIME] = {"time", N_("Time"), N_("On the scene's clock.")},
    [BURST_ENERGY] = {"energy", N_("Energy"), N_("The kinetic energy that the two balls gain between them.")},
    [BOX_WIDTH] = {"width", N_("Width"), N_("The right edge moves, and all else stays.")},
    [BOX_HEIGHT] = {"height", N_("Height"), N_("The top edge moves, and all else stays.")},
};

static const char *unit_of(thing_property property)
{
    return properties[property].kind == QUANTITY_ANGLE ? "°" : number_unit(properties[property].kind);
}

const char *value_key(thing_property property)
{
    return words[property].key;
}

figures value_caption(thing_property property)
{
    figures caption;
    const char *unit = unit_of(property);
    snprintf(caption.text, sizeof caption.text, *unit != '\0' ? "%s (%s)" : "%s", _(words[property].name),
             unit);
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
    const figures shown = figures_short(fabs(value) < NOISE ? 0 : value);
    const char *title = FORMATTED("%s: %s", thing_title(app, thing).message, _(words[property].name));
    value_offer(self, rect, id, shown.text,
                (number_request){title, _(words[property].hint), properties[property].kind, unit_of(property),
                                 shown.text, .negative = properties[property].least < 0,
                                 .which = index * PROPERTIES + property, .accept = accept_value,
                                 .owner = self});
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
            value_field(self, cell, FORMATTED("value.%s", value_key(property)), property, index);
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
