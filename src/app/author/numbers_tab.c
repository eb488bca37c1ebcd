/* The numbers that are drawn from ranges, and those that are hidden. */
#include "parts.h"

#include "fail.h"
#include "variant.h"

#include <string.h>

enum {
    FROM,
    TO,
    STEP,
    RANGE_FIELDS_SHOWN
};

static bool accept_range(void *owner, size_t which, double value, carom_error *fault)
{
    author_state *self = owner;
    const lesson_range range = lesson_problem_of(form_scene(self))->vary[which / RANGE_FIELDS_SHOWN];
    const size_t part = which % RANGE_FIELDS_SHOWN;
    sandbox_edit edit = form_edit(LESSON_RANGE, range.key.text, range.step);
    edit.vector = vec2(range.from, range.to);
    if (part == STEP) {
        if (value < LEAST_RANGE_STEP || value > CAROM_MAX_VALUE) {
            return fail(fault, _("The step must be above 0. Leave it empty to have one chosen."));
        }
        edit.value = isnan(value) ? 0 : value;
    } else if (form_check_value(self, range.key.text, value, fault)) {
        edit.vector = form_move_end(range.key.text, edit.vector, part, value);
    } else {
        return false;
    }
    return edit.value > 0 && edit.vector.y - edit.vector.x > edit.value * MOST_RANGE_STEPS
               ? fail(fault, _("That would give over a million values. Take a larger step."))
               : form_make(self, edit, fault);
}

static void run_range(author_state *self, panel_flow *flow, const lesson_range *range, size_t index)
{
    app_core *app = self->app;
    const char *key = range->key.text;
    const quantity_name name = variable_name(form_scene(self), key);
    const uint64_t count = variant_range_count(range);
    draw_rect head = flow_take(flow, UI_TOUCH);
    const bool remove = form_remove(app, &head, FORMATTED("author.range.%s.remove", key), name.text);
    ui_line(&app->ui, rect_cut_top(&head, 26), name.text, style_bold(&app->ui, 15));
    ui_note(&app->ui, head, FORMATTED(ngettext("%zu value", "%zu values", (size_t)count), (size_t)count), 13);

    const draw_rect row = flow_take(flow, FORM_ROW);
    const char *const ids[] = {"from", "to", "step"};
    const char *const captions[] = {_("From"), _("To"), _("In steps of")};
    const double values[] = {range->from, range->to, range->step > 0 ? range->step : NAN};
    for (size_t i = 0; i < RANGE_FIELDS_SHOWN; i++) {
        number_request request = form_request(key);
        request.title = FORMATTED(_("%s: %s"), name.text, captions[i]);
        request.which = index * RANGE_FIELDS_SHOWN + i;
        request.accept = accept_range;
        request.may_be_empty = i == STEP;
        request.negative &= i != STEP;
        form_number(self, rect_column(row, i, RANGE_FIELDS_SHOWN, 2 * UI_GAP),
                    FORMATTED("author.range.%s.%s", key, ids[i]), captions[i], values[i], _("automatic"),
                    request);
    }
    flow_take(flow, 2 * UI_GAP);
    if (remove) {
        form_do(self, form_edit(LESSON_NO_RANGE, key, 0));
    }
}

static void run_hidden(author_state *self, panel_flow *flow, const char *key)
{
    app_core *app = self->app;
    const quantity_name name = variable_name(form_scene(self), key);
    draw_rect row = flow_row(flow);
    const bool asked = strcmp(key, lesson_problem_of(form_scene(self))->ask.key.text) == 0;
    if (asked) {
        ui_note(&app->ui, rect_cut_right(&row, 90), _("is asked for"), 13);
    } else if (form_remove(app, &row, FORMATTED("author.hidden.%s.remove", key), name.text)) {
        form_do(self, form_edit(LESSON_HIDE, key, 0));
    }
    ui_line(&app->ui, row, name.text, style_bold(&app->ui, 15));
}

static void run_add(author_state *self, panel_flow *flow, const char *id, const char *label, author_pick pick)
{
    if (ui_button(&self->app->ui, flow_row(flow), (button_def){id, label, .beside = ICON_ONWARD})) {
        pick_begin(self, pick, id);
    }
}

void numbers_tab(author_state *self, panel_flow *flow)
{
    app_core *app = self->app;
    const lesson_problem problem = *lesson_problem_of(form_scene(self));
    form_section(app, flow, _("Different numbers for each pupil"),
                 _("Each variant draws its own value from a range. As you type the question, tap the value’s "
                   "name to put it there."));
    for (size_t i = 0; i < problem.vary_count; i++) {
        run_range(self, flow, &problem.vary[i], i);
    }
    run_add(self, flow, "author.add-range", _("Vary a number"), PICK_RANGE);

    form_section(app, flow, _("Hidden until Reveal"), _("You still see these while you write."));
    bool lists_asked = *problem.ask.key.text == '\0';
    for (size_t i = 0; i < problem.hide_count; i++) {
        run_hidden(self, flow, problem.hide[i].text);
        lists_asked |= strcmp(problem.hide[i].text, problem.ask.key.text) == 0;
    }
    if (!lists_asked) {
        run_hidden(self, flow, problem.ask.key.text);
    }
    run_add(self, flow, "author.add-hidden", _("Hide a number"), PICK_HIDDEN);
}
