/* The rows that the editor's tabs are made of. */
#include "parts.h"

#include "adjust.h"
#include "fail.h"
#include "text.h"

const carom_scene *form_scene(const author_state *self)
{
    return adjust_scene(&self->app->sandbox);
}

sandbox_edit form_edit(lesson_part part, const char *key, double value)
{
    sandbox_edit edit = {EDIT_LESSON, .part = part, .value = value, .vector = {NAN, NAN}};
    text_copy(edit.text, sizeof edit.text, key);
    return edit;
}

bool form_make(author_state *self, sandbox_edit edit, carom_error *error)
{
    sandbox_state *sandbox = &self->app->sandbox;
    sandbox_end_gesture(sandbox);
    const bool done = sandbox_do(sandbox, (sandbox_command){COMMAND_EDIT, .edit = edit}, error);
    sandbox_end_gesture(sandbox);
    return done;
}

void form_do(author_state *self, sandbox_edit edit)
{
    form_make(self, edit, &self->app->refusal);
    ui_ignore_double_tap(&self->app->ui);
    ui_swallow(&self->app->ui);
}

void form_section(app_core *app, panel_flow *flow, const char *title, const char *remark)
{
    flow_take(flow, flow_rest(flow).y > flow->area.content.y ? 14 : UI_GAP);
    ui_heading(&app->ui, flow_take(flow, 26), title, 16);
    if (remark != NULL) {
        flow_note(app, flow, remark, 13);
    }
    flow_take(flow, 6);
}

draw_rect form_caption(app_core *app, draw_rect cell, const char *caption)
{
    draw_rect line = rect_cut_top(&cell, FORM_ROW - UI_TOUCH);
    line.y += 3;
    ui_note(&app->ui, rect_inset(line, 2, 0), caption, 13);
    return cell;
}

bool form_remove(app_core *app, draw_rect *row, const char *id, const char *name)
{
    const draw_rect rect = rect_cut_right(row, UI_TOUCH);
    rect_cut_right(row, UI_GAP);
    return ui_button(&app->ui, rect, (button_def){id, FORMATTED(_("Take out %s"), name), .icon = ICON_CLOSE});
}

void form_number(author_state *self, draw_rect cell, const char *id, const char *caption, double value,
                 const char *empty, number_request request)
{
    const number_text exact = number_show(value);
    const char *unit = request.unit != NULL ? request.unit : number_unit(request.kind);
    const formatted_number shown = format_with_unit(format_short(value), unit);
    request.title = request.title != NULL ? request.title : caption;
    request.present = isnan(value) ? NULL : exact.text;
    request.owner = self;
    number_field(self->app, form_caption(self->app, cell, caption), id, isnan(value) ? empty : shown.text,
                 request);
}

static scene_variable variable_of(const char *key)
{
    scene_variable variable;
    return variable_find(key, &variable, NULL) ? variable
                                               : (scene_variable){.unit = "", .most = CAROM_MAX_VALUE};
}

number_request form_request(const char *key)
{
    const scene_variable variable = variable_of(key);
    const char *aside = variable_aside(key);
    return (number_request){.hint = aside != NULL ? _(aside) : NULL,
                            .kind = variable.kind,
                            .unit = variable.unit,
                            .negative = variable.least < 0};
}

bool form_check_value(const author_state *self, const char *key, double value, carom_error *fault)
{
    const scene_variable variable = variable_of(key);
    return (value >= variable.least && value <= variable.most) ||
           fail(fault, _("%s can be from %s to %s."), variable_name(form_scene(self), key).text,
                format_short(variable.least).text,
                format_with_unit(format_short(variable.most), variable.unit).text);
}

carom_vec2 form_move_end(const char *key, carom_vec2 ends, size_t which, double value)
{
    const scene_variable variable = variable_of(key);
    const double width = ends.y - ends.x;
    const double pitch = width > 0 ? number_round_below(width) / 1e4 : 1;
    const double other = number_round_to(which == 0 ? value + width : value - width, pitch);
    return which == 0 ? (carom_vec2){value, value <= ends.y ? ends.y : clamp(other, value, variable.most)}
                      : (carom_vec2){value >= ends.x ? ends.x : clamp(other, variable.least, value), value};
}
