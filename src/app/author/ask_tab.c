/* The number that a pupil must type, and the table that a pupil fills. */
#include "parts.h"

#include "fail.h"
#include "lesson_results.h"
#include "picker.h"
#include "trial.h"

#define USUAL_TIME 1.0 /* s */
#define ROOM_FOR_FOUR 560.0

enum {
    ASKS_NOTHING,
    ASKS_MEASURE,
    ASKS_KEY,
    ASK_KINDS
};

static sandbox_edit moment_edit(lesson_part part, size_t moment, double time)
{
    sandbox_edit edit = form_edit(part, "", time);
    edit.other = moment;
    return edit;
}

static bool accept_time(void *owner, size_t part, double value, carom_error *fault)
{
    return value >= 0 && value <= TRIAL_MOST_SECONDS
               ? form_make(owner, moment_edit((lesson_part)part, ASK_AT_TIME, value), fault)
               : fail(fault, _("The time can be from 0 to %s s."), format_short(TRIAL_MOST_SECONDS).text);
}

/* It is typed as a percentage, with or without the sign. */
static bool accept_tolerance(void *owner, size_t part, double value, carom_error *fault)
{
    return value >= 0 && value <= 1 ? form_make(owner, form_edit((lesson_part)part, "", value), fault)
                                    : fail(fault, _("The tolerance can be from 0 to 100%%."));
}

static void run_moment(author_state *self, panel_flow *flow, lesson_part part, ask_moment until, double time)
{
    app_core *app = self->app;
    const char *id = part == LESSON_ASK_MOMENT ? "author.when" : "author.table.when";
    const button_def moments[] = {
        [ASK_AT_COLLISION] = {FORMATTED("%s.collision", id), _("After the collision"),
                              .detail = _("of two balls")},
        [ASK_AT_IMPACT] = {FORMATTED("%s.impact", id), _("After any impact"), .detail = _("or bounce")},
        [ASK_AT_REST] = {FORMATTED("%s.rest", id), _("At rest"), .detail = _("once all is still")},
        [ASK_AT_TIME] = {FORMATTED("%s.time", id), _("At a time"), .detail = _("on the clock")}};
    form_caption(app, flow_take(flow, FORM_ROW - UI_TOUCH + UI_GAP), _("When it is read"));
    const size_t columns = flow_rest(flow).width >= ROOM_FOR_FOUR ? 4 : 2;
    for (size_t first = 0; first < sizeof moments / sizeof *moments; first += columns) {
        size_t chosen = (size_t)until - first;
        if (ui_choose(&app->ui, flow_row(flow), UI_RADIO, moments + first, columns, &chosen) &&
            first + chosen != until) {
            const double now = carom_world_time(app_world(app));
            form_do(self,
                    moment_edit(part, first + chosen, now > 0 ? number_round_to(now, 0.01) : USUAL_TIME));
        }
    }
    if (until == ASK_AT_TIME) {
        form_number(self, rect_column(flow_take(flow, FORM_ROW), 0, 2, UI_GAP), FORMATTED("%s.seconds", id),
                    _("Time"), time, "",
                    (number_request){.kind = QUANTITY_TIME, .which = part, .accept = accept_time});
    }
}

static void run_tolerance(author_state *self, panel_flow *flow, double tolerance)
{

    app_core *app = self->app;
    const char *id = "author.tolerance";
    form_section(app, flow, _("Tolerance"), _("An answer this close to the true one counts as right."));
    const formatted_number share = format_short(100 * tolerance);
    const bool was_open = typing_is_on(app, id);
    number_field(app, rect_column(flow_row(flow), 0, 2, UI_GAP), id, FORMATTED(_("%s%%"), share.text),
                 (number_request){_("Tolerance"), .kind = QUANTITY_FRACTION, .unit = "%",
                                  .present = share.text, .which = LESSON_TOLERANCE,
                                  .accept = accept_tolerance, .owner = self});
    if (!was_open && typing_is_on(app, id)) {
        app->typing.chosen_unit = "%";
    }
}

static void run_question(author_state *self, panel_flow *flow)
{
    app_core *app = self->app;
    const lesson_ask ask = lesson_problem_of(form_scene(self))->ask;
    const size_t kind = *ask.measure.text != '\0' ? ASKS_MEASURE
                        : *ask.key.text != '\0'   ? ASKS_KEY
                                                  : ASKS_NOTHING;
    const button_def kinds[] = {{"author.ask.nothing", _("Nothing"), .text_size = 14},
                                {"author.ask.measure", _("A result"), .text_size = 14},
                                {"author.ask.key", _("A hidden value"), .text_size = 14}};
    form_section(app, flow, _("What the pupil types"),
                 _("Carom finds the answer for each variant, and checks the pupil’s number and unit."));
    size_t chosen = kind;
    const bool tapped = ui_choose(&app->ui, flow_row(flow), UI_RADIO, kinds, ASK_KINDS, &chosen);
    if (tapped && chosen != ASKS_NOTHING) {
        pick_begin(self, chosen == ASKS_MEASURE ? PICK_MEASURE : PICK_ASKED_KEY, kinds[chosen].id);
    } else if (tapped && kind != ASKS_NOTHING) {
        form_do(self, form_edit(LESSON_ASK_KEY, "", 0));
    }
    if (kind == ASKS_NOTHING) {
        return;
    }
    const quantity_name name = kind == ASKS_KEY ? variable_name(form_scene(self), ask.key.text)
                                                : picker_measure_name(form_scene(self), ask.measure.text);
    if (ui_button(&app->ui, flow_row(flow), (button_def){"author.asked", name.text, .beside = ICON_ONWARD})) {
        pick_begin(self, kind == ASKS_MEASURE ? PICK_MEASURE : PICK_ASKED_KEY, "author.asked");
    }
    if (kind == ASKS_MEASURE) {
        run_moment(self, flow, LESSON_ASK_MOMENT, ask.until, ask.time);
    }
    run_tolerance(self, flow, ask.tolerance);
}

/* A table needs an input and a result, so the last of either stays. */
static void run_columns(author_state *self, panel_flow *flow, const lesson_results *table, bool inputs)
{
    app_core *app = self->app;
    const size_t first = inputs ? 0 : table->input_count;
    const size_t end = inputs ? table->input_count : table->count;
    for (size_t i = first; i < end; i++) {
        const quantity_name name =
            (inputs ? variable_name : picker_measure_name)(form_scene(self), table->keys[i].text);
        draw_rect row = flow_row(flow);
        if (end - first > 1 &&
            form_remove(app, &row, FORMATTED("author.table.%zu.remove", i + 1), name.text)) {
            form_do(self, (sandbox_edit){EDIT_LESSON, .part = LESSON_NO_COLUMN, .other = i});
        }
        ui_line(&app->ui, row, name.text, style_bold(&app->ui, 15));
    }
    const button_def add = {inputs ? "author.add-input" : "author.add-result",
                            inputs ? _("Add an input") : _("Add a result"), .beside = ICON_ONWARD};
    if (ui_button(&app->ui, flow_row(flow), add)) {
        pick_begin(self, inputs ? PICK_INPUT : PICK_RESULT, add.id);
    }
}

static void run_table(author_state *self, panel_flow *flow)
{
    app_core *app = self->app;
    const lesson_results *given = lesson_results_of(form_scene(self));
    const lesson_results table = given != NULL ? *given : (lesson_results){0};
    form_section(app, flow, _("An investigation"),
                 _("The pupil records runs, and sees the last result plotted against the first input."));
    if (ui_checkbox(&app->ui, flow_row(flow), "author.table", _("Open with a table of results"), NULL,
                    table.count > 0)) {
        form_do(self, form_edit(LESSON_TABLE, "", table.count == 0));
    } else if (table.count > 0) {
        run_columns(self, flow, &table, true);
        run_columns(self, flow, &table, false);
        run_moment(self, flow, LESSON_TABLE_MOMENT, table.until, table.time);
    }
}

void ask_tab(author_state *self, panel_flow *flow)
{
    run_question(self, flow);
    run_table(self, flow);
}
