/* How the lesson plays, and the sliders that it shows. */
#include "parts.h"

#include "fail.h"
#include "lesson_controls.h"
#include "shown.h"
#include "words.h"

#define NARROWEST_NAME 64.0 /* points */

enum {
    MOST_NAMED_BALLS = 7
};

static bool accept_speed(void *owner, size_t part, double value, carom_error *fault)
{
    return value >= CAROM_MIN_LESSON_SPEED && value <= CAROM_MAX_LESSON_SPEED
               ? form_make(owner, form_edit((lesson_part)part, "", value), fault)
               : fail(fault, _("The speed can be from %s to %s."), format_short(CAROM_MIN_LESSON_SPEED).text,
                      format_short(CAROM_MAX_LESSON_SPEED).text);
}

static bool accept_stop(void *owner, size_t part, double value, carom_error *fault)
{
    return value <= 0 || value > CAROM_MAX_VALUE
               ? fail(fault, _("Give a time after the start, or leave it empty."))
               : form_make(owner, form_edit((lesson_part)part, "", isnan(value) ? INFINITY : value), fault);
}

static void run_timing(author_state *self, panel_flow *flow, const carom_lesson *lesson)
{
    app_core *app = self->app;
    const draw_rect row = flow_take(flow, FORM_ROW);
    form_number(self, rect_column(row, 0, 2, 2 * UI_GAP), "author.speed", _("Playback speed"), lesson->speed,
                "",
                (number_request){.hint = _("1 is real time, and 0.25 is four times as slow."),
                                 .unit = "×",
                                 .which = LESSON_SPEED,
                                 .accept = accept_speed});
    form_number(self, rect_column(row, 1, 2, 2 * UI_GAP), "author.stop", _("Pause at"),
                isfinite(lesson->stop) ? lesson->stop : NAN, _("never"),
                (number_request){.hint = _("Playback pauses when the clock reaches this time."),
                                 .kind = QUANTITY_TIME,
                                 .may_be_empty = true,
                                 .empty_label = _("Never"),
                                 .which = LESSON_STOP,
                                 .accept = accept_stop});
    const double now = number_round_to(playback_time(&app->playback, &app->sandbox), 0.001);
    if (app->sandbox.steps > 0 && now > 0 &&
        ui_button(&app->ui, flow_row(flow),
                  (button_def){"author.stop-now",
                               FORMATTED(_("Pause at %s s, where the scene is now"), format_short(now).text),
                               .text_size = 14})) {
        form_do(self, form_edit(LESSON_STOP, "", now));
    }
}

/* Offers the first few, the one that is chosen in the scene, and the lesson's own. */
static void run_follow(author_state *self, panel_flow *flow, size_t follow)
{
    app_core *app = self->app;
    const size_t count = carom_world_ball_count(carom_scene_const_world(form_scene(self)));
    size_t balls[MOST_NAMED_BALLS + 3] = {CAROM_NO_BALL};
    size_t offered = 1;
    for (size_t i = 0; i < count; i++) {
        if (i < MOST_NAMED_BALLS || i == follow || i == app->view.chosen) {
            balls[offered++] = i;
        }
    }
    form_section(app, flow, _("Chosen at first"), _("The plots and the trail are this ball’s."));
    const size_t columns = (size_t)fmax(1, (flow_rest(flow).width + UI_GAP) / (NARROWEST_NAME + UI_GAP));
    draw_rect row = {0};
    for (size_t i = 0; i < offered; i++) {
        const carom_name name = i > 0 ? shown_ball_name(form_scene(self), balls[i]) : (carom_name){""};
        const button_def button = {i > 0 ? FORMATTED("author.follow.%zu", balls[i]) : "author.follow.none",
                                   i > 0 ? name.text : _("None"), .role = UI_RADIO, .on = balls[i] == follow,
                                   .text_size = 14};
        row = i % columns == 0 ? flow_row(flow) : row;
        if (ui_button(&app->ui, rect_column(row, i % columns, columns, UI_GAP), button) && !button.on) {
            form_do(self, (sandbox_edit){EDIT_LESSON, .part = LESSON_FOLLOW, .other = balls[i]});
            app->view.chosen = balls[i];
        }
    }
}

static bool accept_end(void *owner, size_t which, double value, carom_error *fault)
{
    author_state *self = owner;
    const lesson_control *control = &lesson_controls_of(form_scene(self))->items[which / 2];
    const char *key = control->key.text;
    sandbox_edit edit = form_edit(LESSON_SLIDER, key, 0);
    if (isnan(value)) {
        return form_make(self, edit, fault);
    }
    const value_range usual = variable_usual_range(form_scene(self), key);
    const carom_vec2 ends =
        isnan(control->from) ? vec2(usual.from, usual.to) : vec2(control->from, control->to);
    edit.vector = form_move_end(key, ends, which % 2, value);
    return form_check_value(self, key, value, fault) &&
           (edit.vector.x < edit.vector.y || fail(fault, _("The slider’s two ends must differ."))) &&
           form_make(self, edit, fault);
}

static void run_slider(author_state *self, panel_flow *flow, const lesson_control *control, size_t index)
{
    app_core *app = self->app;
    const char *key = control->key.text;
    const quantity_name name = variable_name(form_scene(self), key);
    draw_rect head = form_caption(app, flow_take(flow, FORM_ROW), name.text);
    const bool remove = form_remove(app, &head, FORMATTED("author.slider.%s.remove", key), name.text);
    words_field(app, head, FORMATTED("author.slider.%s.name", key), name.text, _("Give it another name"),
                (sandbox_edit){EDIT_WORDS, .other = index, .words = WORDS_SLIDER}, name.text);
    const bool has_ends = control->number.field->kind != FIELD_FLAG;
    const draw_rect row = flow_take(flow, has_ends ? FORM_ROW : 0);
    for (size_t i = 0; has_ends && i < 2; i++) {
        const char *caption = i == 0 ? _("From") : _("To");
        number_request request = form_request(key);
        request.title = FORMATTED(_("%s: %s"), name.text, caption);
        request.may_be_empty = true;
        request.which = 2 * index + i;
        request.accept = accept_end;
        form_number(self, rect_column(row, i, 2, 2 * UI_GAP),
                    FORMATTED(i == 0 ? "author.slider.%s.from" : "author.slider.%s.to", key), caption,
                    i == 0 ? control->from : control->to, _("automatic"), request);
    }
    flow_take(flow, 3 * UI_GAP);
    if (remove) {
        form_do(self, form_edit(LESSON_NO_SLIDER, key, 0));
    }
}

static void run_sliders(author_state *self, panel_flow *flow)
{
    app_core *app = self->app;
    const lesson_controls *given = lesson_controls_of(form_scene(self));
    const lesson_controls controls = given != NULL ? *given : (lesson_controls){0};
    const button_def kinds[] = {{"author.sliders.usual", _("The usual four"), .text_size = 14},
                                {"author.sliders.own", _("Only those I choose"), .text_size = 14}};
    form_section(app, flow, _("Sliders"), NULL);
    size_t own = controls.given;
    if (ui_choose(&app->ui, flow_row(flow), UI_RADIO, kinds, 2, &own) && own != controls.given) {
        form_do(self, form_edit(LESSON_OWN_SLIDERS, "", (double)own));
    }
    for (size_t i = 0; i < controls.count; i++) {
        run_slider(self, flow, &controls.items[i], i);
    }
    if (controls.given &&
        ui_button(&app->ui, flow_row(flow),
                  (button_def){"author.add-slider", _("Add a slider"), .beside = ICON_ONWARD})) {
        pick_begin(self, PICK_SLIDER, "author.add-slider");
    }
}

void playback_tab(author_state *self, panel_flow *flow)
{
    const carom_lesson lesson = carom_scene_lesson(form_scene(self));
    run_timing(self, flow, &lesson);
    run_sliders(self, flow);
    run_follow(self, flow, lesson.follow);
}
