/* The page of the scene as a whole: starting afresh, the box, and its title. */
#include "tools.h"

#include "buttons.h"
#include "shown.h"
#include "words.h"

#include <string.h>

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
    draw_rect cell = flow_take(flow, VALUE_ROW);
    value_label(self->app, &cell, label);
    words_field(self->app, cell, id, label, prompt, (sandbox_edit){EDIT_WORDS, .words = words}, NULL);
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
    if (*shown_material(app->sandbox.scene, 1) != '\0' && app_settings(app)->edges == CAROM_EDGES_WALLS) {
        run_text(self, flow, "scene.material", _("Material of the edges"), _("none"), WORDS_MATERIAL);
        pairs_run(self, flow, (scene_thing){0});
    }
    run_text(self, flow, "scene.title", _("Title"), _("Name this scene"), WORDS_TITLE);
    flow_turn(flow);
    flow_take(flow, UI_GAP);
    if (ui_button(&app->ui, flow_row(flow),
                  (button_def){"scene.lesson", _("Write a lesson"), .beside = ICON_ONWARD})) {
        screen_turn_to(app, SCREEN_AUTHOR);
    }
    if (app_settings(app)->edges == CAROM_EDGES_WALLS) {
        value_row(self, flow, PISTON_TO, PISTON_SPEED, 0);
        value_row(self, flow, THERMOSTAT, PROPERTIES, 0);
    }
}
