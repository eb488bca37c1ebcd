/* The lesson as one pupil will get it, its answer, and what the check of the variants has found. */
#include "parts.h"

#include "fail.h"
#include "picture.h"
#include "preview.h"
#include "shown.h"
#include "variant.h"

#include <stdlib.h>

/* Points. */
#define TALLEST_PICTURE 170.0
#define LOWEST_PICTURE 70.0
#define VARIANT_WIDTH 84.0
#define SPACE 8.0

enum {
    FEWEST_FOR_A_CLASS = 30 /* variants */
};

static bool accept_variant(void *owner, size_t which, double value, carom_error *fault)
{
    (void)which;
    if (value < 1 || value > LAST_VARIANT) {
        return fail(fault, _("Variants count from 1 to %d."), LAST_VARIANT);
    }
    ((author_state *)owner)->variant = (uint32_t)value;
    return true;
}

static void run_heading(author_state *self, panel_flow *flow, bool varies)
{
    app_core *app = self->app;
    draw_rect row = flow_row(flow);
    draw_rect controls = rect_cut_right(&row, varies ? VARIANT_WIDTH + 2 * (UI_TOUCH + UI_GAP) : 0);
    rect_cut_right(&row, SPACE);
    ui_heading(&app->ui, row, varies ? _("Variant") : _("What a pupil gets"), 16);
    if (!varies) {
        return;
    }
    const number_text number = number_write(self->variant);
    const button_def previous = {"author.variant.previous", _("Previous variant"), .icon = ICON_BACK,
                                 .disabled = self->variant <= 1};
    const button_def next = {"author.variant.next", _("Next variant"), .icon = ICON_ONWARD,
                             .disabled = self->variant >= LAST_VARIANT};
    const draw_rect last = rect_cut_right(&controls, UI_TOUCH);
    self->variant -= ui_button(&app->ui, rect_cut_left(&controls, UI_TOUCH), previous);
    number_field(app, rect_inset(controls, UI_GAP, 0), "author.variant", number.text,
                 (number_request){_("Variant"), .kind = QUANTITY_COUNT, .present = number.text,
                                  .accept = accept_variant, .owner = self});
    self->variant += ui_button(&app->ui, last, next);
}

static void draw_picture(app_core *app, panel_flow *flow, offscreen_view *drawn)
{
    const carom_settings *box = app_settings(app);
    const draw_rect rect = flow_take(
        flow, clamp(flow_rest(flow).width * box->height / box->width, LOWEST_PICTURE, TALLEST_PICTURE));
    flow_take(flow, SPACE);
    if (drawn != NULL && app->ui.event == NULL) {
        drawn->view.theme = app->ui.theme;
        drawn->view.show = (drawn->view.show & CAROM_SHOW_VELOCITY) | CAROM_SHOW_NAMES;
        drawn->view.chosen = VIEW_NO_BALL;
        picture_draw(&drawn->view, &drawn->instruments, &app->list, rect, false);
    }
}

static void show_text(app_core *app, panel_flow *flow, const char *id, const char *text, text_style style)
{
    if (*text != '\0') {
        const double height = paragraph_height(&app->list, flow_rest(flow).width, text, style);
        ui_show_wrapped(&app->ui, flow_take(flow, height), (ui_widget){id, text, UI_TEXT}, style);
        flow_take(flow, UI_GAP);
    }
}

static void show_filled(app_core *app, panel_flow *flow, const preview_job *job, const char *id,
                        const char *text, text_style style, bool revealed)
{
    text_buffer filled = {0};
    question_fill(&filled, job->drawn->sandbox.scene, text, revealed,
                  isnan(job->answer.value) ? NULL : &job->answer);
    show_text(app, flow, id, filled.text != NULL ? filled.text : "", style);
    free(filled.text);
}

static void show_question(app_core *app, panel_flow *flow, const preview_job *job)
{
    const carom_lesson lesson = carom_scene_lesson(job->drawn->sandbox.scene);
    if (*lesson.question == '\0') {
        show_text(app, flow, "author.preview.question", _("There is no question yet. Type it under Words."),
                  style_quiet(&app->ui, 15));
    }
    show_filled(app, flow, job, "author.preview.question", lesson.question, style_bold(&app->ui, 15), false);
    for (size_t i = 0; i < lesson.choice_count; i++) {
        show_filled(app, flow, job, NULL,
                    FORMATTED("%zu.  %s", i + 1, shown_text(job->drawn->sandbox.scene, lesson.choices[i])),
                    style_plain(&app->ui, 14), false);
    }
}

static void list_value(text_buffer *list, const carom_scene *scene, const char *key)
{
    const number_request request = form_request(key);
    text_add(list, list->length > 0 ? "\n" : "");
    text_add(list, FORMATTED(lesson_hides(scene, key) ? _("%s = %s (hidden)") : "%s = %s",
                             variable_name(scene, key).text,
                             question_given_words(variable_read(scene, key), request.unit).text));
}

static void show_values(app_core *app, panel_flow *flow, const carom_scene *scene)
{
    const lesson_problem *problem = lesson_problem_of(scene);
    text_buffer list = {0};
    for (size_t i = 0; i < problem->vary_count; i++) {
        if (!lesson_hides(scene, problem->vary[i].key.text)) {
            list_value(&list, scene, problem->vary[i].key.text);
        }
    }
    for (size_t i = 0; i < problem->hide_count; i++) {
        list_value(&list, scene, problem->hide[i].text);
    }
    show_text(app, flow, "author.preview.values", list.text != NULL ? list.text : "",
              style_quiet(&app->ui, 13));
    free(list.text);
}

static void show_answer(app_core *app, panel_flow *flow, const preview_job *job)
{
    const carom_scene *scene = job->drawn->sandbox.scene;
    const carom_lesson lesson = carom_scene_lesson(scene);
    if (lesson_asks(scene) || *lesson.answer != '\0' || lesson.correct > 0) {
        form_section(app, flow, _("On Reveal"), NULL);
    }
    if (lesson_asks(scene) && *job->fault.message == '\0') {
        const value_words value =
            job->phase == PREVIEW_ANSWERED ? question_answer_words(&job->answer) : (value_words){"…"};
        show_text(app, flow, "author.preview.answer",
                  FORMATTED("%s = %s", question_name(scene).text, value.text), style_bold(&app->ui, 15));
    }
    if (lesson.correct > 0) {
        show_text(app, flow, NULL, FORMATTED(_("Choice %zu is right"), lesson.correct),
                  style_plain(&app->ui, 14));
    }
    show_filled(app, flow, job, "author.preview.words", lesson.answer, style_plain(&app->ui, 14), true);
    show_values(app, flow, scene);
}

static const char *verdict_of(const preview_job *job, char *room)
{
    if (!job->checks) {
        return _("With so many balls, the variants are checked only when the problem is shared.");
    }
    if (!job->checked) {
        return formatted_in(room, _("Checking the variants: %.0f%%"),
                            job->check != NULL ? 100 * problem_check_share(job->check) : 0);
    }
    const size_t count = problem_check_combinations(job->check);
    return count == 1 ? _("Checked: it works. Every pupil gets the same numbers.")
           : count < FEWEST_FOR_A_CLASS
               ? formatted_in(room,
                              _("Checked: all %zu variants work. In a larger class they come round again."),
                              count)
           : count <= PROBLEM_CHECKED_VARIANTS
               ? formatted_in(room, _("Checked: all %zu variants work."), count)
               : formatted_in(room, _("Checked: variants 1 to %d work, and so do the ends of the ranges."),
                              PROBLEM_CHECKED_VARIANTS);
}

static void run_faults(author_state *self, panel_flow *flow, const problem_check *check)
{
    app_core *app = self->app;
    form_section(app, flow, _("To mend before you share it"), NULL);
    for (size_t i = 0; i < problem_check_fault_count(check); i++) {
        show_text(app, flow, FORMATTED("author.fault.%zu", i + 1), problem_check_fault(check, i),
                  style_warning(&app->ui, 14));
        const uint32_t example = problem_check_example(check, i);
        if (example > 0 &&
            ui_button(&app->ui, rect_column(flow_row(flow), 0, 2, UI_GAP),
                      (button_def){FORMATTED("author.fault.%zu.show", i + 1),
                                   FORMATTED(_("Show variant %u"), (unsigned)example), .text_size = 14})) {
            self->variant = example;
        }
    }
    flow_take(flow, SPACE);
}

void preview_run(author_state *self, panel_flow *flow)
{
    app_core *app = self->app;
    const preview_job *job = self->preview;
    const bool varies = lesson_problem_of(form_scene(self))->vary_count > 0;
    run_heading(self, flow, varies);
    if (job == NULL) {
        return;
    }
    if (preview_has_faults(self)) {
        run_faults(self, flow, job->check);
    }
    if (job->drawn != NULL) {
        draw_picture(app, flow, job->drawn);
        show_question(app, flow, job);
        show_answer(app, flow, job);
    }
    if (*job->fault.message != '\0') {
        show_text(app, flow, "author.preview.fault",
                  FORMATTED(_("This one cannot be used: %s."), job->fault.message),
                  style_warning(&app->ui, 14));
    }
    if (!preview_has_faults(self) && (varies || lesson_asks(form_scene(self)))) {
        flow_take(flow, SPACE);
        show_text(app, flow, "author.checked", verdict_of(job, (char[FORMATTED_BYTES]){0}),
                  style_plain(&app->ui, 14));
    }
    flow_take(flow, UI_GAP);
}
