/* The views that take the table's place: the plot's axes and fit, the columns, a range, and the rest. */
#include "parts.h"

#include "adjust.h"
#include "buttons.h"
#include "exchange.h"
#include "fail.h"
#include "lesson_controls.h"

#include <stdio.h>
#include <string.h>

#define NOTE 13.0
#define BACK_WIDTH 84.0
#define RANGE_FORM (4 * PANEL_ROW + 28) /* high */
#define USUAL_RUNS 500
#define RANDOM_SPREAD 0.1 /* to each side of the scene's own value, at first */

static const struct {
    const char *title;
    results_view back;
    const char *opener; /* which has the focus again on the way back */
} VIEWS[] = {
    [VIEW_ACROSS] = {N_("Horizontal axis"), VIEW_RESULTS, "results.across"},
    [VIEW_UP] = {N_("Vertical axis"), VIEW_RESULTS, "results.up"},
    [VIEW_FIT] = {N_("Fitted curve"), VIEW_RESULTS, "results.fit"},
    [VIEW_MORE] = {N_("Results"), VIEW_RESULTS, "results.more"},
    [VIEW_COLUMNS] = {N_("Columns"), VIEW_RESULTS, RESULTS_RECORD},
    [VIEW_RANGE] = {N_("Run a range"), VIEW_RESULTS, "results.range"},
    [VIEW_PICK_INPUT] = {N_("Add an input"), VIEW_COLUMNS, "results.add-input"},
    [VIEW_PICK_RESULT] = {N_("Add a result"), VIEW_COLUMNS, "results.add-result"},
    [VIEW_PICK_VARIED] = {N_("What to vary"), VIEW_RANGE, "range.key"},
};

static const carom_scene *start_of(const results_state *self)
{
    return adjust_scene(&self->app->sandbox);
}

static void show(results_state *self, results_view view, const char *focus)
{
    self->view = view;
    self->picker_group = 0;
    self->app->page_scroll = (ui_scroll){0};
    ui_set_focus(&self->app->ui, focus);
    ui_swallow(&self->app->ui);
}

static void go_back(results_state *self)
{
    show(self, VIEWS[self->view].back, VIEWS[self->view].opener);
}

static void say(results_state *self, panel_flow *flow, const char *text)
{
    flow_take(flow, UI_GAP);
    flow_note(self->app, flow, text, NOTE);
    flow_take(flow, UI_GAP);
}

/* ---- The plot ---- */

static void run_axis(results_state *self, panel_flow *flow, size_t side)
{
    ui_context *ui = &self->app->ui;
    results_table *table = &self->open->table;
    table_plot *plot = &table->plot;
    const size_t axis = plot->histogram ? 1 : side; /* A histogram lays the vertical axis's column across. */
    const bool counts = plot->histogram && side == 1;
    bool changed = false;
    for (size_t i = 0; i < table->column_count; i++) {
        const column_words words = column_describe(self->app, table->columns[i]);
        const trend_text title = column_title(&words, FORM_PLAIN);
        if (ui_button(ui, flow_row(flow),
                      (button_def){FORMATTED("axis.column.%zu", i + 1), title.text, .role = UI_RADIO,
                                   .on = i == plot->columns[axis] && !counts})) {
            plot->columns[axis] = i;
            plot->histogram &= side == 0;
            changed = true;
        }
    }
    if (side == 1 && ui_button(ui, flow_row(flow),
                               (button_def){"axis.histogram", _("Number of runs: a histogram"),
                                            .role = UI_RADIO, .on = counts})) {
        plot->histogram = changed = true;
    }
    if (!counts) {
        const char *x = column_describe(self->app, table->columns[plot->columns[axis]]).symbol;
        const button_def forms[AXIS_FORMS] = {{"axis.plain", _("As it is"), x},
                                              {"axis.square", _("Its square"), FORMATTED("%s²", x)},
                                              {"axis.root", _("Its square root"), FORMATTED("√%s", x)},
                                              {"axis.inverse", _("Its inverse"), FORMATTED("1/%s", x)}};
        size_t form = plot->forms[axis];
        say(self, flow, _("Plot it as it is, or its square, root or inverse."));
        changed |= ui_choose(ui, flow_row(flow), UI_RADIO, forms, AXIS_FORMS, &form);
        plot->forms[axis] = (axis_form)form;
    }
    if (changed) {
        table->changes++;
        go_back(self);
    }
}

static void run_fit(results_state *self, panel_flow *flow)
{
    results_table *table = &self->open->table;
    draw_rect row = {0};
    for (trend_kind kind = 0; kind < TREND_KINDS; kind++) {
        row = kind % 2 == 0 ? flow_row(flow) : row;
        const button_def button = {FORMATTED("fit.%d", (int)kind), trend_name(kind), .role = UI_RADIO,
                                   .on = kind == table->plot.trend};
        if (ui_button(&self->app->ui, rect_column(row, kind % 2, 2, UI_GAP), button)) {
            table->plot.trend = kind;
            table->changes++;
            go_back(self);
        }
    }
    say(self, flow,
        _("Best fit takes the simplest curve that follows the points. The equation has = if it goes through "
          "them all, and ≈ if not."));
}

/* ---- More ---- */

static void run_more(results_state *self, panel_flow *flow)
{
    ui_context *ui = &self->app->ui;
    results_table *table = &self->open->table;
    const size_t chosen = table_find_row(table, self->chosen);
    const size_t restorable = table_restorable(table);
    const bool empty = table->count == 0;
    const trend_text end = end_words(table->end);
    if (ui_button(ui, flow_row(flow),
                  (button_def){"results.columns", _("Choose the columns…"), .detail = end.text})) {
        view_turn_to(self, VIEW_COLUMNS);
    }
    draw_rect row = flow_row(flow);
    if (ui_button(ui, rect_column(row, 0, 2, UI_GAP),
                  (button_def){"results.copy", _("Copy the table"), .disabled = empty})) {
        output_copy(self);
    }
    if (ui_button(ui, rect_column(row, 1, 2, UI_GAP),
                  (button_def){"results.save", _("Save the table"), .detail = "CSV", .disabled = empty})) {
        output_save_table(self);
    }
    row = flow_row(flow);
    static const char *const pictures[][3] = {{"results.png", "PNG", ".png"}, {"results.svg", "SVG", ".svg"}};
    for (size_t i = 0; i < 2; i++) {
        if (ui_button(ui, rect_column(row, i, 2, UI_GAP),
                      (button_def){pictures[i][0], _("Save the plot"), .detail = pictures[i][1],
                                   .disabled = empty})) {
            output_save_plot(self, pictures[i][2]);
        }
    }
    flow_take(flow, 2 * UI_GAP);
    row = flow_row(flow);
    const size_t doomed = chosen != SIZE_MAX ? chosen : table->count - 1;
    const button_def one = {"results.delete",
                            empty ? _("Delete a run") : FORMATTED(_("Delete run %zu"), doomed + 1),
                            .disabled = empty};
    const bool deletes = ui_button(ui, rect_column(row, 0, 2, UI_GAP), one);
    if (ui_button(ui, rect_column(row, 1, 2, UI_GAP),
                  (button_def){"results.clear", _("Clear the table"), .disabled = empty}) ||
        deletes) {
        runs_delete(self, deletes ? doomed : 0, deletes ? 1 : table->count);
        go_back(self);
    }
    const char *back = FORMATTED(
        ngettext("Bring back %zu deleted run", "Bring back %zu deleted runs", restorable), restorable);
    if (restorable > 0 && ui_button(ui, flow_row(flow), (button_def){"results.restore", back})) {
        results_restore(self);
        go_back(self);
    }
}

/* ---- The columns ---- */

static void set_end(results_state *self, trial_end end)
{
    self->open->is_guessed = false;
    table_set_end(&self->open->table, end);
}

static bool accept_time(void *owner, size_t which, double value, carom_error *fault)
{
    (void)which;
    results_state *self = owner;
    if (!(value >= 0 && value <= TRIAL_MOST_SECONDS)) {
        return fail(fault, _("A run can last from 0 to %s s."), format_short(TRIAL_MOST_SECONDS).text);
    }
    if (self->open != NULL) {
        set_end(self, (trial_end){UNTIL_TIME, value});
    }
    return true;
}

static void run_end(results_state *self, panel_flow *flow)
{
    app_core *app = self->app;
    const trial_end end = self->open->table.end;
    const button_def ends[] = {{"end.time", _("After a time"), _("Time")},
                               {"end.collision", _("Just after the first collision"), _("Collision")},
                               {"end.impact", _("Just after the first impact"), _("Impact")},
                               {"end.rest", _("Once all is at rest"), _("Rest")}};
    size_t kind = end.kind;
    ui_heading(&app->ui, flow_take(flow, 32), _("When the results are read"), 15);
    if (ui_choose(&app->ui, flow_row(flow), UI_RADIO, ends, sizeof ends / sizeof *ends, &kind) &&
        kind != end.kind) {
        const double shown = playback_time(&app->playback, &app->sandbox) -
                             carom_world_time(carom_scene_const_world(start_of(self)));
        const double seconds = shown >= 0.01 ? fmin(number_round_to(shown, 0.01), TRIAL_MOST_SECONDS) : 1;
        set_end(self, (trial_end){(until_kind)kind, kind == UNTIL_TIME ? seconds : 0});
    }
    if (end.kind == UNTIL_TIME) {
        const number_text present = number_show(end.seconds);
        number_field(app, flow_row(flow), "end.seconds", end_words(end).text,
                     (number_request){_("Length of a run"), NULL, QUANTITY_TIME, .present = present.text,
                                      .accept = accept_time, .owner = self});
    } else {
        say(self, flow,
            end.kind == UNTIL_COLLISION ? _("Just after two balls first collide.")
            : end.kind == UNTIL_IMPACT  ? _("Just after a ball first hits anything, such as the floor.")
                                        : _("Once everything has stopped."));
    }
}

static void run_columns(results_state *self, panel_flow *flow)
{
    app_core *app = self->app;
    results_table *table = &self->open->table;
    size_t removed = SIZE_MAX;
    for (size_t i = 0; i < table->column_count; i++) {
        const column_words words = column_describe(app, table->columns[i]);
        const trend_text title = column_title(&words, FORM_PLAIN);
        draw_rect row = flow_row(flow);
        const button_def remove = {FORMATTED("results.remove.%zu", i + 1),
                                   FORMATTED(_("Remove %s"), title.text), .icon = ICON_CLOSE};
        removed = ui_button(&app->ui, rect_cut_right(&row, UI_TOUCH), remove) ? i : removed;
        ui_note(&app->ui, rect_cut_left(&row, 56), table->columns[i].is_input ? _("Input") : _("Result"),
                NOTE);
        ui_line(&app->ui, rect_inset(row, UI_GAP, 0), title.text, style_plain(&app->ui, 15));
    }
    const draw_rect row = flow_row(flow);
    const bool input = ui_button(&app->ui, rect_column(row, 0, 2, UI_GAP),
                                 (button_def){"results.add-input", _("Add an input…")});
    const bool result = ui_button(&app->ui, rect_column(row, 1, 2, UI_GAP),
                                  (button_def){"results.add-result", _("Add a result…")});
    run_end(self, flow);
    if ((input || result) && table->column_count == TABLE_MOST_COLUMNS) {
        fail_write(&app->refusal, _("The table has no room for another column. Remove one first."));
    } else if (input || result) {
        view_turn_to(self, input ? VIEW_PICK_INPUT : VIEW_PICK_RESULT);
    } else if (removed != SIZE_MAX && table->column_count <= 2) {
        fail_write(&app->refusal, _("A plot needs two columns. Add another first."));
    } else if (removed != SIZE_MAX) {
        table_remove_column(table, removed);
        self->open->is_guessed = false;
        ui_ignore_double_tap(&app->ui);
        ui_set_focus(&app->ui, "results.add-input");
    }
}

/* ---- A range ---- */

/* That of the lesson's slider, if it has one. */
static value_range usual_range(const carom_scene *scene, const char *key)
{
    const lesson_controls *controls = lesson_controls_of(scene);
    value_range range = variable_usual_range(scene, key);
    const double zero = input_zero(scene, key);
    for (size_t i = 0; controls != NULL && i < controls->count; i++) {
        const lesson_control *control = &controls->items[i];
        if (strcmp(control->key.text, key) == 0 && !isnan(control->from)) {
            range = (value_range){control->from, control->to,
                                  number_round_below((control->to - control->from) / 8)};
        }
    }
    if (zero > 0) {
        range.from = number_round_to(fmax(range.from - zero, range.step), range.step);
        range.to = number_round_to(floor((range.to - zero) / range.step + 1e-6) * range.step, range.step);
    }
    return range;
}

static void fill_form(results_state *self, const char *key, bool random)
{
    const carom_scene *scene = start_of(self);
    const double own = variable_read(scene, key) - input_zero(scene, key);
    value_range range = usual_range(scene, key);
    scene_variable variable;
    if (random && fabs(own) > 0 && variable_find(key, &variable, NULL)) {
        const double spread = variable.kind == QUANTITY_FRACTION
                                  ? RANDOM_SPREAD
                                  : number_round_below(RANDOM_SPREAD * fabs(own));
        range.from = fmax(number_round_to(own - spread, spread / 10), variable.least);
        range.to = fmin(number_round_to(own + spread, spread / 10), variable.most);
    }
    range_form form = {.random = random, .values = {range.from, range.to, range.step, USUAL_RUNS}};
    text_copy(form.key.text, sizeof form.key.text, key);
    self->range = form;
}

/* The numbers that may be varied, with the table's own first. */
static picker_list varied_keys(const results_state *self)
{
    const results_table *table = &self->open->table;
    const scene_veil veil = app_veil(self->app);
    picker_list list = picker_keys(start_of(self));
    for (size_t i = table->column_count + 1; i-- > 0;) {
        const table_column *column = &table->columns[i > 0 ? i - 1 : table->plot.columns[0]];
        if (column->is_input && !isnan(variable_read(start_of(self), column->key.text))) {
            picker_put_first(&list, column->key.text);
        }
    }
    for (size_t i = list.count; i-- > 0;) {
        const key_text key = list.keys[i];
        if (veil_hides_key(&veil, key.text)) {
            picker_leave_out(&list, key.text);
        }
    }
    return list;
}

static bool accept_range(void *owner, size_t which, double value, carom_error *fault)
{
    results_state *self = owner;
    scene_variable variable;
    if (!variable_find(self->range.key.text, &variable, fault)) {
        return false;
    }
    if (which == RANGE_RUNS && !(value >= 1 && value <= TABLE_MOST_ROWS && value == floor(value))) {
        return fail(fault, _("There can be from 1 to %d runs."), TABLE_MOST_ROWS);
    }
    if (which == RANGE_STEP && !(value > 0)) {
        return fail(fault, _("The step must be above 0."));
    }
    if (which <= RANGE_TO && !(value >= variable.least && value <= variable.most)) {
        return fail(fault, _("It can be from %s to %s."), format_written(variable.least).text,
                    format_written(variable.most).text);
    }
    self->range.values[which] = value;
    return true;
}

static void run_fields(results_state *self, panel_flow *flow, const column_words *words)
{
    static const char *const fields[RANGE_FIELD_COUNT][2] = {{"range.from", N_("From")},
                                                             {"range.to", N_("To")},
                                                             {"range.step", N_("In steps of")},
                                                             {"range.runs", N_("Runs")}};
    const draw_rect labels = flow_take(flow, 24);
    const draw_rect row = flow_row(flow);
    for (size_t place = 0; place < 3; place++) {
        const range_field which = place == 2 && self->range.random ? RANGE_RUNS : (range_field)place;
        const double value = self->range.values[which];
        const number_text present = number_show(value);
        const char *unit = which == RANGE_RUNS ? "" : words->unit;
        ui_note(&self->app->ui, rect_column(labels, place, 3, UI_GAP), _(fields[which][1]), NOTE);
        number_field(self->app, rect_column(row, place, 3, UI_GAP), fields[which][0],
                     format_with_unit(format_short(value), unit).text,
                     (number_request){_(fields[which][1]), which == RANGE_RUNS ? NULL : words->name.text,
                                      which == RANGE_RUNS ? QUANTITY_COUNT : words->kind, unit, present.text,
                                      .negative = which <= RANGE_TO, .which = which, .accept = accept_range,
                                      .owner = self});
    }
}

static void run_start(results_state *self, draw_rect rect)
{
    app_core *app = self->app;
    size_t count = 0;
    carom_error error = {""};
    const char *label = runs_count(&self->range, &count, &error)
                            ? FORMATTED(ngettext("Do %zu run", "Do %zu runs", count), count)
                            : _("Do the runs");
    if (!ui_button(&app->ui, rect, (button_def){"range.start", label, .primary = true})) {
        return;
    }
    if (runs_add_range(self, &error)) {
        self->shows_plot = true;
        go_back(self);
    } else {
        files_refuse(app, _("Not run"), error.message);
    }
}

static bool can_vary(const results_state *self)
{
    return *self->range.key.text != '\0' &&
           !column_describe(self->app, (table_column){self->range.key, true}).hidden;
}

static void run_range(results_state *self, panel_flow *flow, bool has_start)
{
    app_core *app = self->app;
    range_form *form = &self->range;
    const column_words words = column_describe(app, (table_column){form->key, true});
    if (!can_vary(self)) {
        say(self, flow, _("This scene has no number that can be varied."));
        return;
    }
    if (ui_button(
            &app->ui, flow_row(flow),
            (button_def){"range.key", FORMATTED(_("Vary: %s"), words.name.text), .beside = ICON_ONWARD})) {
        view_turn_to(self, VIEW_PICK_VARIED);
    }
    const button_def ways[] = {{"range.even", _("In even steps")}, {"range.random", _("At random")}};
    size_t way = form->random;
    if (ui_choose(&app->ui, flow_row(flow), UI_RADIO, ways, 2, &way) && way != form->random) {
        const key_text key = form->key;
        fill_form(self, key.text, way == 1);
    }
    run_fields(self, flow, &words);
    flow_take(flow, UI_GAP);
    if (has_start) {
        run_start(self, flow_row(flow));
    }
    say(self, flow,
        form->random
            ? _("Each run draws its own value. The histogram shows how much the result depends on it.")
            : _("Everything else stays as it is set up now."));
}

static void run_picker(results_state *self, panel_flow *flow)
{
    results_table *table = &self->open->table;
    const bool varies = self->view == VIEW_PICK_VARIED;
    const bool is_input = self->view != VIEW_PICK_RESULT;
    picker_list list = varies     ? varied_keys(self)
                       : is_input ? picker_keys(start_of(self))
                                  : picker_measures(start_of(self));
    for (size_t i = 0; i < table->column_count && !varies; i++) {
        if (table->columns[i].is_input == is_input) {
            picker_leave_out(&list, table->columns[i].key.text);
        }
    }
    const char *key = picker_run(self->app, flow, "results.pick", &list, &self->picker_group);
    if (key == NULL) {
        return;
    }
    table_column column = {.is_input = is_input};
    text_copy(column.key.text, sizeof column.key.text, key);
    self->open->is_guessed &= varies;
    if (varies) {
        fill_form(self, key, self->range.random);
    } else if (table_add_column(table, column) != SIZE_MAX && !is_input) {
        table->plot.columns[1] = table_find_column(table, column);
        table->plot.forms[1] = FORM_PLAIN;
    }
    go_back(self);
}

/* ---- All of them ---- */

void view_turn_to(results_state *self, results_view view)
{
    if (view == VIEW_RANGE &&
        (!can_vary(self) || isnan(variable_read(start_of(self), self->range.key.text)))) {
        const picker_list list = varied_keys(self);
        if (list.count > 0) {
            fill_form(self, list.keys->text, false);
        }
    }
    show(self, view, PANEL_BACK);
}

void view_run(results_state *self, panel_flow *flow)
{
    app_core *app = self->app;
    const results_view view = self->view;
    draw_rect row = panel_fix_row(app, flow);
    if (ui_button(&app->ui, rect_cut_right(&row, BACK_WIDTH),
                  (button_def){PANEL_BACK, _("Back"), .beside = ICON_BACK}) ||
        ui_key(&app->ui) == KEY_ESCAPE) {
        go_back(self);
    }
    rect_cut_right(&row, UI_GAP);
    /* In a low panel the button that starts a range would be out of sight below its form. */
    const bool starts = view == VIEW_RANGE && flow->area.rect.height < RANGE_FORM && can_vary(self);
    if (starts) {
        run_start(self, row);
    } else {
        ui_heading(&app->ui, row, _(VIEWS[view].title), 19);
    }
    panel_resume(app, flow);
    if (self->view != view) {
        return;
    }
    if (view == VIEW_ACROSS || view == VIEW_UP) {
        run_axis(self, flow, view == VIEW_UP);
    } else if (view == VIEW_RANGE) {
        run_range(self, flow, !starts);
    } else {
        (view == VIEW_FIT       ? run_fit
         : view == VIEW_MORE    ? run_more
         : view == VIEW_COLUMNS ? run_columns
                                : run_picker)(self, flow);
    }
}
