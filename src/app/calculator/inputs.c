/* The fields and switches that state the problem. */
#include "flow.h"
#include "sheet.h"

#include "buttons.h"
#include "fail.h"
#include "figures.h"
#include "slider.h"

#include <ctype.h>
#include <stdio.h>

/* Points. */
#define LABELS 76.0
#define LONE_FIELD 96.0
#define SLIDER 46.0

#define E_STEPS 100.0
#define WILDEST 1e100 /* beyond this, or its inverse, the pictures would overflow */

typedef struct {
    const char *id; /* a body's field has its number after it */
    given_number first;
    const char *label;
    quantity kind;
    const char *hint;
    const char *of_body; /* its label, with a place for the body's number */
} field_row;

static const field_row MASS = {
    "calculator.mass",     GIVEN_MASS, N_("Mass"), QUANTITY_MASS, N_("In kg. With a keyboard, 250 g works."),
    N_("Mass of body %zu")};
static const field_row VELOCITY = {"calculator.velocity",
                                   GIVEN_VELOCITY,
                                   N_("Velocity"),
                                   QUANTITY_SPEED,
                                   N_("Rightward is positive. Body 1 is on the left."),
                                   N_("Velocity of body %zu")};
static const field_row PLANE[2][2] = {
    {{"calculator.velocity-x", GIVEN_FIRST, N_("Velocity x"), QUANTITY_SPEED, N_("Rightward is positive."),
      N_("Velocity x of body %zu")},
     {"calculator.velocity-y", GIVEN_SECOND, N_("Velocity y"), QUANTITY_SPEED, N_("Upward is positive."),
      N_("Velocity y of body %zu")}},
    {{"calculator.speed", GIVEN_FIRST, N_("Speed"), QUANTITY_SPEED,
      N_("In m/s. With a keyboard, 30 km/h works."), N_("Speed of body %zu")},
     {"calculator.direction", GIVEN_SECOND, N_("Direction"), QUANTITY_ANGLE,
      N_("Anticlockwise from rightward, so 90° is up."), N_("Direction of body %zu")}},
};
static const field_row ANGLE = {
    "calculator.angle", GIVEN_ANGLE, N_("Line of centres"), QUANTITY_ANGLE,
    .hint = N_("The direction from body 1 to body 2 as they touch, anticlockwise from rightward.")};
static const field_row RESTITUTION = {
    "calculator.restitution", GIVEN_RESTITUTION, N_("Restitution e"), QUANTITY_FRACTION,
    .hint = N_("0 for no bounce, and 1 for elastic. Above 1 needs stored energy.")};

/* Even an impossible number is taken, and the explanation then stands by its field. */
static bool accept_given(void *owner, size_t which, double value, carom_error *fault)
{
    calculator_state *self = owner;
    if (value != 0 && !(fabs(value) >= 1 / WILDEST && fabs(value) <= WILDEST)) {
        return fail(fault, _("A number here is 0, or from 1e-100 to 1e100 in size."));
    }
    self->problem.given[which] = value;
    return true;
}

static void run_field(calculator_state *self, draw_rect rect, const char *id, const char *label,
                      const field_row *row, size_t body, bool faulty)
{
    const size_t which = row->first + body;
    const double value = self->problem.given[which];
    const char *present = FORMATTED("%.10g", value);
    const number_request request = {label,
                                    _(row->hint),
                                    row->kind,
                                    .present = present,
                                    .negative = row != &MASS,
                                    .which = which,
                                    .accept = accept_given,
                                    .owner = self};
    number_field(self->app, rect, id, figures_short(value).text, request);
    if (faulty) {
        draw_frame(&self->app->list, rect_inset(rect, 0, 4), UI_CORNER - 1, 2, self->app->ui.theme->warning);
    }
}

static void draw_label(app_core *app, draw_rect rect, const field_row *row)
{
    rect = rect_inset(rect, 0, 5);
    if (*number_unit(row->kind) != '\0') {
        ui_note(&app->ui, rect_cut_bottom(&rect, 15),
                row->kind == QUANTITY_ANGLE ? _("degrees") : number_unit(row->kind), 12);
    }
    ui_heading(&app->ui, rect, _(row->label), 14);
}

static void run_pair(calculator_state *self, draw_rect *room, const field_row *row, bool first_faulty,
                     bool second_faulty)
{
    draw_rect line = rect_cut_top(room, UI_TOUCH);
    draw_label(self->app, rect_cut_left(&line, LABELS), row);
    for (size_t body = 0; body < 2; body++) {
        run_field(self, rect_column(line, body, 2, UI_GAP), FORMATTED("%s.%zu", row->id, body + 1),
                  FORMATTED(_(row->of_body), body + 1), row, body, body == 0 ? first_faulty : second_faulty);
    }
}

static void run_lone(calculator_state *self, draw_rect *room, const field_row *row, bool faulty)
{
    draw_rect line = rect_cut_top(room, UI_TOUCH);
    run_field(self, rect_cut_right(&line, LONE_FIELD), row->id, _(row->label), row, 0, faulty);
    draw_label(self->app, line, row);
}

static void draw_note(app_core *app, draw_rect *room, const char *text)
{
    const text_style style = {13, app->ui.theme->warning, ALIGN_LEFT, false};
    const double height = paragraph_height(&app->list, room->width - 16, text, style);
    const draw_rect frame = rect_inset(rect_cut_top(room, height + 16), 0, 3);
    draw_box(&app->list, frame, UI_CORNER - 1, colour_fade(style.colour, 0.1));
    ui_show_wrapped(&app->ui, (draw_rect){frame.x + 8, frame.y + 5, frame.width - 16, height},
                    (ui_widget){NULL, text, UI_ALERT}, style);
}

void fault_draw(app_core *app, draw_rect *room, const calculator_answer *answer)
{
    if (answer->fault == CAROM_COLLISION_SOUND) {
        return;
    }
    const char *advice =
        answer->fault != CAROM_COLLISION_NO_APPROACH || (answer->collision.stick && !answer->account.in_line)
            ? ""
        : answer->account.in_line ? _("Body 1 is on the left, so its velocity must be the greater.")
                                  : _("Change a velocity, or turn the line of centres.");
    char text[sizeof answer->why.message + 80];
    snprintf(text, sizeof text, *advice != '\0' ? "%s. %s" : "%s.", answer->why.message, advice);
    if (answer->fault != CAROM_COLLISION_RESTITUTION) {
        text[0] = (char)toupper((unsigned char)text[0]);
    }
    draw_note(app, room, text);
}

static draw_rect cut_row(draw_rect *room)
{
    const draw_rect row = rect_cut_top(room, UI_TOUCH);
    rect_cut_top(room, UI_GAP);
    return row;
}

static void draw_body_names(app_core *app, draw_rect *room)
{
    draw_rect line = rect_cut_top(room, 22);
    rect_cut_left(&line, LABELS);
    for (size_t body = 0; body < 2; body++) {
        const carom_vec2 middle = vec2_add(rect_centre(rect_column(line, body, 2, UI_GAP)), vec2(8, 2));
        const double width = draw_text(&app->list, middle, body == 0 ? _("Body 1") : _("Body 2"),
                                       (text_style){14, app->ui.theme->text, ALIGN_CENTRE, true});
        draw_disc(&app->list, vec2(middle.x - width / 2 - 11, middle.y), 5, app->ui.theme->kinds[body]);
    }
}

static void run_velocities(calculator_state *self, draw_rect *room, const calculator_answer *answer)
{
    collision_problem *problem = &self->problem;
    const bool apart = answer->fault == CAROM_COLLISION_NO_APPROACH;
    const bool faulty[] = {apart || answer->fault == CAROM_COLLISION_VELOCITY_1,
                           apart || answer->fault == CAROM_COLLISION_VELOCITY_2};
    for (size_t i = 0; i < (problem->glancing ? 2U : 1U); i++) {
        run_pair(self, room, problem->glancing ? &PLANE[problem->polar][i] : &VELOCITY, faulty[0], faulty[1]);
    }
    if (faulty[0] || faulty[1]) {
        fault_draw(self->app, room, answer);
    }
    if (problem->glancing) {
        rect_cut_top(room, UI_GAP);
        if (ui_checkbox(&self->app->ui, cut_row(room), "calculator.polar", _("As speed and direction"), NULL,
                        problem->polar)) {
            problem_set_polar(problem, !problem->polar);
        }
    }
    if (problem->glancing && !problem->stick) {
        run_lone(self, room, &ANGLE, apart);
    }
}

static void run_restitution(calculator_state *self, draw_rect *room, const calculator_answer *answer)
{
    const size_t count = 5; /* of round values */
    double *e = &self->problem.given[GIVEN_RESTITUTION];
    run_lone(self, room, &RESTITUTION, answer->fault == CAROM_COLLISION_RESTITUTION);
    if (answer->fault == CAROM_COLLISION_RESTITUTION) {
        fault_draw(self->app, room, answer);
    }
    const figures shown = figures_short(*e);
    const slider_def slider = {"calculator.slider",
                               _(RESTITUTION.label),
                               shown.text,
                               *e,
                               .marks = {{_("no bounce"), 0, false}, {_("elastic"), 1, false}},
                               .mark_count = 2};
    const slider_result slid = ui_slider(&self->app->ui, rect_cut_top(room, SLIDER), &slider);
    if (slid.moved || slid.steps != 0) {
        *e = clamp(round((slid.moved ? slid.place : *e) * E_STEPS) + slid.steps, 0, E_STEPS) / E_STEPS;
    }
    rect_cut_top(room, UI_GAP);
    const draw_rect row = cut_row(room);
    for (size_t i = 0; i < count; i++) {
        const double value = (double)i / (double)(count - 1);
        const figures number = figures_short(value);
        const button_def button = {FORMATTED("calculator.e.%g", value), FORMATTED("e = %s", number.text),
                                   number.text, .role = UI_RADIO, .on = *e == value};
        if (ui_button(&self->app->ui, rect_column(row, i, count, UI_GAP), button)) {
            *e = value;
        }
    }
}

void inputs_run(calculator_state *self, draw_rect *room)
{
    app_core *app = self->app;
    collision_problem *problem = &self->problem;
    const calculator_answer answer = answer_of(self);
    const button_def kinds[] = {{"calculator.in-line", _("In a line")},
                                {"calculator.glancing", _("Glancing")}};
    size_t kind = problem->glancing;
    ui_choose(&app->ui, cut_row(room), UI_RADIO, kinds, 2, &kind);
    problem->glancing = kind == 1;
    draw_body_names(app, room);
    run_pair(self, room, &MASS, answer.fault == CAROM_COLLISION_MASS_1,
             answer.fault == CAROM_COLLISION_MASS_2);
    if (answer.fault == CAROM_COLLISION_MASS_1 || answer.fault == CAROM_COLLISION_MASS_2) {
        fault_draw(app, room, &answer);
    }
    run_velocities(self, room, &answer);
    rect_cut_top(room, UI_GAP);
    problem->stick ^= ui_checkbox(&app->ui, cut_row(room), "calculator.stick", _("They stick together"), NULL,
                                  problem->stick);
    if (!problem->stick) {
        run_restitution(self, room, &answer);
    }
    const char *warnings[MOST_WARNINGS];
    const size_t count =
        answer.fault == CAROM_COLLISION_SOUND ? account_warnings(&answer.account, warnings) : 0;
    for (size_t i = 0; i < count; i++) {
        draw_note(app, room, warnings[i]);
    }
}
