/* A value's field. One that is given is plain, one that was found is tinted and has a bar at its side, and
 * one that is still unknown has a question mark. */
#include "parts.h"

#include "buttons.h"
#include "fail.h"
#include "problem_words.h"
#include "symbols.h"

#include <stdio.h>
#include <string.h>

#define WILDEST 1e70 /* beyond this, or its inverse, the pictures would overflow */

/* The keys on the pad. */
static const char *const *units_of(quantity kind)
{
    static const char *const units[][6] = {[QUANTITY_MASS] = {"kg", "g", "t", "u"},
                                           [QUANTITY_SPEED] = {"m/s", "km/h", "cm/s", "mph"},
                                           [QUANTITY_LENGTH] = {"m", "cm", "mm"},
                                           [QUANTITY_TIME] = {"s", "ms", "min"},
                                           [QUANTITY_FORCE] = {"N", "kN"},
                                           [QUANTITY_ENERGY] = {"J", "kJ", "MJ", "MeV"},
                                           [QUANTITY_STIFFNESS] = {"N/m", "N/cm", "kN/m"},
                                           [QUANTITY_ANGLE] = {NULL}};
    return units[kind][0] != NULL ? units[kind] : NULL;
}

/* Which of those the typed text ends in, unless that is the SI unit. */
static const char *typed_unit(const char *typed, quantity kind)
{
    const char *found = NULL;
    for (const char *const *unit = units_of(kind); unit != NULL && *unit != NULL; unit++) {
        const char *at = strstr(typed, *unit);
        if (at != NULL && at > typed && strcmp(at, *unit) == 0 && strchr(" .0123456789", at[-1]) != NULL) {
            found = unit == units_of(kind) ? NULL : *unit;
        }
    }
    return found;
}

/* Even an impossible number is taken, and the answer then explains it. */
static bool accept_given(void *owner, size_t id, double value, carom_error *fault)
{
    calculator_state *self = owner;
    problem_sheet *sheet = sheet_of(self);
    if (fabs(value) > WILDEST || (value != 0 && fabs(value) < 1 / WILDEST)) {
        return fail(fault, _("A number here is 0, or from 1e-70 to 1e70 in size."));
    }
    sheet_give(sheet, id, value_sign(&sheet->problem, id) * value + 0.0);
    sheet->units[id] = isnan(value) ? NULL : typed_unit(self->app->typing.entry.text, value_quantity(id));
    return true;
}

static const char *hint_of(const momentum_problem *problem, size_t id)
{
    const value_id velocity = value_velocity(id);
    if (velocity != VALUES) {
        return id == velocity + PART_DIRECTION
                   ? _("Anticlockwise from the right: 90° is up, and −90° is down.")
               : id == velocity + PART_SPEED ? _("Type 0 for a body at rest.")
               : id == velocity + PART_Y || problem->kind == PROBLEM_DROP
                   ? _("Up is positive, and down is negative.")
                   : _("Right is positive, and left is negative. At rest is 0.");
    }
    switch (id) {
    case VALUE_E:
        return _("1 for an elastic collision, and 0 for no bounce at all.");
    case VALUE_ANGLE:
        return problem->kind == PROBLEM_WALL
                   ? _("Straight at the wall: −90° for a floor, and 0° for a wall on the right.")
                   : _("The direction from body 1 to body 2 as they touch, anticlockwise from the right.");
    case VALUE_SHARE_LOST:
        return _("Such as 0.25 or 1/4, of the kinetic energy before.");
    case VALUE_SQUASH:
        return _("How far the force acts. In a bounce, the deepest squash.");
    default:
        return NULL;
    }
}

static phrase id_of(size_t value)
{
    static const char *const names[VALUES] = {"m1",
                                              "m2",
                                              "m3",
                                              "total",
                                              "gravity",
                                              "height",
                                              [VALUE_U1] = "u1",
                                              [VALUE_U2] = "u2",
                                              [VALUE_ANGLE] = "angle",
                                              "restitution",
                                              "v1",
                                              [VALUE_V2] = "v2",
                                              [VALUE_V3] = "v3",
                                              [VALUE_RISE] = "rise",
                                              "parting",
                                              "share",
                                              "energy",
                                              "impulse",
                                              "time",
                                              "squash",
                                              "force",
                                              "stiffness"};
    static const char *const parts[VELOCITY_PARTS] = {"", ".y", ".speed", ".direction"};
    const value_id velocity = value_velocity(value);
    phrase id;
    snprintf(id.text, sizeof id.text, "calculator.%s%s", names[velocity == VALUES ? value : velocity],
             velocity == VALUES ? "" : parts[value - velocity]);
    return id;
}

static bool is_at_fault(const problem_answer *answer, size_t id)
{
    if (answer->verdict == VERDICT_IMPOSSIBLE && answer->flaw == FLAW_APART &&
        value_velocity(id) < VALUE_ANGLE) {
        return true;
    }
    return answer->culprit == id &&
           (answer->verdict == VERDICT_OUT_OF_RANGE || answer->verdict == VERDICT_DISAGREE ||
            answer->verdict == VERDICT_IMPOSSIBLE);
}

void field_mark_found(ui_context *ui, draw_rect face)
{
    draw_box(ui->list, face, UI_CORNER - 1, colour_fade(ui->theme->accent, 0.16));
    draw_frame(ui->list, face, UI_CORNER - 1, 1, ui->theme->accent);
    draw_box(ui->list, (draw_rect){face.x + 4, face.y + 6, 3, face.height - 12}, 1.5, ui->theme->accent);
}

void field_run(calculator_state *self, draw_rect rect, size_t id)
{
    app_core *app = self->app;
    const ui_theme *theme = app->ui.theme;
    const momentum_problem *problem = &sheet_of(self)->problem;
    const problem_values *values = sheet_values(self);
    const bool is_given = value_in(problem_given(problem), id) || id == VALUE_GRAVITY;
    const double value = value_sign(problem, id) * (id == VALUE_GRAVITY ? problem_gravity(problem)
                                                    : is_given          ? problem->given.of[id]
                                                                        : values->of[id]) +
                         0.0;
    const bool is_found = !is_given && !isnan(value);
    const bool at_rest = id == value_velocity(id) + PART_DIRECTION && values->of[id - 1] == 0;
    const formatted_number number = format_written(isnan(value) ? 0 : value);
    const char *shown = !isnan(value) ? number.text : at_rest ? "–" : "?";
    const phrase title = value_title(problem, id);
    const quantity kind = value_quantity(id);
    const phrase name = id_of(id);
    number_field(app, rect, name.text, shown,
                 (number_request){
                     is_found ? FORMATTED(_("%s (found)"), title.text) : title.text, hint_of(problem, id),
                     kind, .present = is_given ? FORMATTED("%.10g", value) : NULL,
                     .negative = (value_velocity(id) != VALUES && id != value_velocity(id) + PART_SPEED) ||
                                 id == VALUE_ANGLE || id == VALUE_ENERGY_LOST,
                     .may_be_empty = true, .empty_label = id == VALUE_GRAVITY ? NULL : _("Find this"),
                     .units = units_of(kind), .which = id, .accept = accept_given, .owner = self});

    const draw_rect face = rect_inset(rect, 0, 4);
    const bool is_open = typing_is_on(app, name.text);
    if (is_found && !is_open) {
        field_mark_found(&app->ui, face);
    } else if (is_given && !is_open && is_at_fault(sheet_answer(self), id)) {
        draw_box(&app->list, face, UI_CORNER - 1, colour_fade(theme->warning, 0.2));
        draw_frame(&app->list, face, UI_CORNER - 1, 1, theme->warning);
    }
    const char *symbol = SYMBOLS_SHOWN(value_symbol(problem, id).text);
    const text_style style = {14, is_found ? theme->text : theme->quiet_text, ALIGN_LEFT, false};
    const double taken = draw_text_width(&app->list, shown, (text_style){.size = 17, .bold = true});
    if (taken + draw_text_width(&app->list, symbol, style) + 26 < face.width) {
        draw_text(&app->list, vec2(face.x + 12, rect_centre(face).y), symbol, style);
    }
}
