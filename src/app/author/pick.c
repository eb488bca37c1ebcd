/* Choosing a number to vary, hide, ask for, record or put on a slider. */
#include "parts.h"

#include "lesson_controls.h"
#include "lesson_results.h"
#include "picker.h"
#include "text.h"

#define VALUES_IN_A_RANGE 20.0 /* at least */

enum {
    MOST_OF_A_KIND = 3
};

static const char *const TITLES[] = {
    [PICK_RANGE] = N_("Which number varies?"),       [PICK_HIDDEN] = N_("Which number is hidden?"),
    [PICK_MEASURE] = N_("Which result is asked?"),   [PICK_ASKED_KEY] = N_("Which number is asked?"),
    [PICK_SLIDER] = N_("Which slider is shown?"),    [PICK_INPUT] = N_("Which input is recorded?"),
    [PICK_RESULT] = N_("Which result is recorded?"),
};

void pick_begin(author_state *self, author_pick pick, const char *opener)
{
    self->pick = pick;
    self->pick_group = 0;
    self->pick_scroll = (ui_scroll){0};
    text_copy(self->pick_opener, sizeof self->pick_opener, opener);
    typing_end(self->app);
    self->app->ui.focus = "author.pick.cancel";
    ui_swallow(&self->app->ui);
}

/* The numbers of the apparatus that an experiment seldom varies, and a problem may. */
static void add_apparatus(picker_list *list)
{
    static const char *const parts[][2] = {{"springs", "length"}, {"pushes", "force.y"},  {"bursts", "time"},
                                           {"pairs", "friction"}, {"arcs", "radius"},     {"walls", "from.y"},
                                           {"walls", "to.y"},     {"walls", "velocity.x"}};
    for (size_t part = 0; part < sizeof parts / sizeof *parts; part++) {
        for (size_t i = 0; i < MOST_OF_A_KIND && list->count < PICKER_MOST; i++) {
            const char *key = FORMATTED("%s.%zu.%s", parts[part][0], i, parts[part][1]);
            if (lesson_find_number(list->scene, key, &(scene_number){0}, NULL)) {
                picker_leave_out(list, key);
                text_copy(list->keys[list->count++].text, sizeof(key_text), key);
            }
        }
    }
}

static picker_list offers(const author_state *self)
{
    const carom_scene *scene = form_scene(self);
    const lesson_problem *problem = lesson_problem_of(scene);
    const lesson_controls *controls = lesson_controls_of(scene);
    const lesson_results *table = lesson_results_of(scene);
    const bool measures = self->pick == PICK_MEASURE || self->pick == PICK_RESULT;
    picker_list list = measures ? picker_measures(scene) : picker_keys(scene);
    if (!measures) {
        add_apparatus(&list);
    }
    for (size_t i = problem->vary_count; i-- > 0 && !measures;) {
        (self->pick == PICK_RANGE ? picker_leave_out : picker_put_first)(&list, problem->vary[i].key.text);
    }
    for (size_t i = problem->hide_count;
         i-- > 0 && (self->pick == PICK_HIDDEN || self->pick == PICK_ASKED_KEY);) {
        (self->pick == PICK_HIDDEN ? picker_leave_out : picker_put_first)(&list, problem->hide[i].text);
    }
    for (size_t i = 0; table != NULL && i < table->count; i++) {
        if (self->pick == (i < table->input_count ? PICK_INPUT : PICK_RESULT)) {
            picker_leave_out(&list, table->keys[i].text);
        }
    }
    if (self->pick == PICK_SLIDER) {
        static const key_text only_sliders[] = {{"mass_ratio"}, {"ball_count"}, {"stick"}};
        for (size_t i = 0; i < sizeof only_sliders / sizeof *only_sliders && list.count < PICKER_MOST; i++) {
            list.keys[list.count++] = only_sliders[i];
        }
        for (size_t i = 0; controls != NULL && i < controls->count; i++) {
            picker_leave_out(&list, controls->items[i].key.text);
        }
    }
    return list;
}

/* Near the scene's own value, so that the same things still happen, and with enough values for a class. */
static value_range range_for_a_class(const carom_scene *scene, const char *key)
{
    const value_range wide = variable_usual_range(scene, key);
    const double own = variable_read(scene, key);
    scene_variable variable;
    scene_number number;
    if (own == 0 || isnan(own) || !variable_find(key, &variable, NULL) ||
        !scene_number_find(key, &number, NULL)) {
        return (value_range){wide.from, wide.to,
                             number_round_below((wide.to - wide.from) / VALUES_IN_A_RANGE)};
    }
    const bool is_length = variable.kind == QUANTITY_LENGTH && scene_number_thing(number).kind == THING_BALL;
    const bool is_place = is_length && number.field->twice;
    const double reach = is_place ? (wide.to - wide.from) / 10 : fabs(own) / 2;
    const double from = fmax(own - reach, is_place ? fmin(own, wide.from) : variable.least);
    const double to = fmin(own + reach, is_place ? fmax(own, wide.to) : is_length ? own : variable.most);
    const double step = number_round_below((to - from) / VALUES_IN_A_RANGE);
    const double slack = 1e-9; /* of a step */
    return (value_range){number_round_to(ceil(from / step - slack) * step, step),
                         number_round_to(floor(to / step + slack) * step, step), step};
}

static sandbox_edit edit_for(const author_state *self, const char *key)
{
    static const lesson_part parts[] = {
        [PICK_RANGE] = LESSON_RANGE,       [PICK_HIDDEN] = LESSON_HIDE,   [PICK_MEASURE] = LESSON_ASK_MEASURE,
        [PICK_ASKED_KEY] = LESSON_ASK_KEY, [PICK_SLIDER] = LESSON_SLIDER, [PICK_INPUT] = LESSON_COLUMN,
        [PICK_RESULT] = LESSON_COLUMN};
    sandbox_edit edit = form_edit(parts[self->pick], key, self->pick != PICK_RESULT);
    if (self->pick == PICK_RANGE) {
        const value_range range = range_for_a_class(form_scene(self), key);
        edit.vector = vec2(range.from, range.to);
        edit.value = range.step;
    }
    return edit;
}

void pick_run(author_state *self, draw_rect room)
{
    app_core *app = self->app;
    draw_rect head = rect_cut_top(&room, UI_TOUCH);
    rect_cut_top(&room, 2 * UI_GAP);
    const bool cancel =
        ui_button(&app->ui, rect_cut_right(&head, 84), (button_def){"author.pick.cancel", _("Cancel")}) ||
        ui_key(&app->ui) == KEY_ESCAPE;
    rect_cut_right(&head, UI_GAP);
    ui_heading(&app->ui, head, _(TITLES[self->pick]), 16);
    panel_flow flow = flow_begin(app, "author.picker", _(TITLES[self->pick]), room, 1, &self->pick_scroll);
    const picker_list list = offers(self);
    const char *key = picker_run(app, &flow, "author.pick", &list, &self->pick_group);
    flow_end(app, &flow);
    if (key != NULL) {
        form_do(self, edit_for(self, key));
    }
    if (key != NULL || cancel) {
        self->pick = PICK_NOTHING;
        ui_set_focus(&app->ui, self->pick_opener);
        text_copy(app->ui.wanted, sizeof app->ui.wanted, self->pick_opener);
        ui_swallow(&app->ui);
    }
}
