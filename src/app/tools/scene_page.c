/* The page of the scene as a whole: starting afresh, the box, and the words of a lesson. */
#include "tools.h"

#include "buttons.h"
#include "words.h"

#include <string.h>

#define TWO_LINES 60.0 /* points */

static void start_afresh(tools_state *self, const char *text)
{
    carom_scene *empty = carom_scene_parse(text, strlen(text), _("the new scene"), NULL, &self->app->refusal);
    if (empty != NULL && shell_open_scene(self->app, empty, &self->app->refusal)) {
        choice_forget_missing(self);
        self->snap = true;
        tool_choose(self, TOOL_BALL);
    }
    carom_scene_destroy(empty);
}

static void run_new(tools_state *self, panel_flow *flow)
{
    static const struct {
        const char *id;
        const char *label;
        const char *detail;
        const char *text;
    } blanks[] = {
        {"scene.new-box", N_("New box"), N_("empty, 4 × 2 m"), "{\"format\": 1}"},
        {"scene.new-track", N_("New track"), N_("empty, 4 m"),
         "{\"format\": 1, \"track\": true, \"show\": [\"velocity\", \"values\", \"names\", \"trails\", "
         "\"grid\"]}"},
    };
    const draw_rect row = flow_row(flow);
    for (size_t i = 0; i < 2; i++) {
        if (ui_button(&self->app->ui, rect_column(row, i, 2, 2 * UI_GAP),
                      (button_def){blanks[i].id, _(blanks[i].label), .detail = _(blanks[i].detail)})) {
            start_afresh(self, blanks[i].text);
        }
    }
}

static void run_text(tools_state *self, panel_flow *flow, const char *id, const char *label,
                     const char *prompt, thing_words words)
{
    const bool is_long = words >= WORDS_NOTES;
    draw_rect cell = flow_take(flow, VALUE_ROW + (is_long ? TWO_LINES - UI_TOUCH : 0));
    value_label(self->app, &cell, label);
    words_field(self->app, cell, id, label, prompt, (sandbox_edit){EDIT_WORDS, .words = words}, NULL);
}

static void run_choices(tools_state *self, panel_flow *flow)
{
    app_core *app = self->app;
    const carom_lesson lesson = carom_scene_lesson(app->sandbox.scene);
    draw_rect caption = flow_take(flow, VALUE_ROW - UI_TOUCH + UI_GAP);
    value_label(app, &caption, _("Choices to vote on"));
    for (size_t i = 0; i <= lesson.choice_count && i < CAROM_MAX_CHOICES; i++) {
        draw_rect row = flow_row(flow);
        const draw_rect tick = i < lesson.choice_count ? rect_cut_right(&row, 100) : (draw_rect){0};
        rect_cut_right(&row, tick.width > 0 ? UI_GAP : 0);
        words_field(self->app, row, FORMATTED("scene.choice.%zu", i + 1), FORMATTED(_("Choice %zu"), i + 1),
                    _("Add a choice"), (sandbox_edit){EDIT_WORDS, .other = i, .words = WORDS_CHOICE}, NULL);
        const bool right = lesson.correct == i + 1;
        const button_def mark = {FORMATTED("scene.correct.%zu", i + 1),
                                 FORMATTED(_("Choice %zu is right"), i + 1),
                                 _("Correct"),
                                 .beside = right ? ICON_TICK : ICON_NONE,
                                 .role = UI_TOGGLE,
                                 .on = right};
        if (tick.width > 0 && ui_button(&app->ui, tick, mark)) {
            tools_edit(app, (sandbox_edit){EDIT_RIGHT_CHOICE, .other = right ? SIZE_MAX : i});
        }
    }
}

void scene_page(tools_state *self, panel_flow *flow)
{
    app_core *app = self->app;
    panel_heading(app, flow, _("Scene"));
    run_new(self, flow);
    value_row(self, flow, BOX_WIDTH, BOX_HEIGHT, 0);
    flow_take(flow, UI_GAP);
    if (ui_button(&app->ui, flow_row(flow),
                  (button_def){"page.table", _("Table of balls"), .beside = ICON_ONWARD})) {
        panel_turn_to(app, PAGE_TABLE);
    }
    if (*carom_scene_material_name(app->sandbox.scene, 1) != '\0' &&
        app_settings(app)->edges == CAROM_EDGES_WALLS) {
        run_text(self, flow, "scene.material", _("Material of the edges"), _("none"), WORDS_MATERIAL);
        pairs_run(self, flow, (scene_thing){0});
    }
    run_text(self, flow, "scene.title", _("Title"), _("Name this scene"), WORDS_TITLE);
    flow_turn(flow);
    /* The answer stays out of the class's sight until the teacher asks for it. */
    flow_take(flow, UI_GAP);
    const button_def lesson = {"scene.lesson", _("Write a lesson"), .beside = ICON_DOWN, .role = UI_TOGGLE,
                               .on = self->lesson_open};
    self->lesson_open ^= ui_button(&app->ui, flow_row(flow), lesson);
    if (self->lesson_open) {
        run_text(self, flow, "scene.question", _("Question"), _("What should the class predict?"),
                 WORDS_QUESTION);
        run_choices(self, flow);
        run_text(self, flow, "scene.answer", _("Answer"), _("Shown on Reveal"), WORDS_ANSWER);
        run_text(self, flow, "scene.notes", _("Notes"), _("Anything else worth knowing"), WORDS_NOTES);
    }
    if (app_settings(app)->edges == CAROM_EDGES_WALLS) {
        value_row(self, flow, PISTON_TO, PISTON_SPEED, 0);
        value_row(self, flow, THERMOSTAT, PROPERTIES, 0);
    }
}
