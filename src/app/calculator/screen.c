/* Lays the calculator out in three columns, two or one, as there is room. */
#include "flow.h"
#include "sheet.h"

#include "buttons.h"
#include "diagrams.h"
#include "results.h"
#include "staging.h"
#include "working.h"

#include <stdio.h>

/* Points. */
#define GAP 8.0
#define PADDING 14.0
#define THREE_COLUMNS 900.0 /* the least width for them */
#define TWO_COLUMNS 560.0
#define HEADING (UI_TOUCH + UI_GAP)
#define SMALL_BUTTON 58.0
#define LEAST_DIAGRAM 190.0

static void play(app_core *app, const calculator_answer *answer)
{
    carom_scene *scene = staging_scene(&answer->collision, answer->account.in_line, &app->refusal);
    if (scene != NULL && shell_open_scene(app, scene, &app->refusal)) {
        playback_pause(&app->playback, false);
        if (answer->account.heat < 0) {
            char news[200];
            snprintf(news, sizeof news,
                     _("The sandbox's e ends at 1, so a burst releases the %s J of stored energy as the "
                       "balls meet."),
                     figures_short(-answer->account.heat).text);
            app_tell(app, news);
        }
    }
    carom_scene_destroy(scene);
}

static void run_play(calculator_state *self, draw_rect rect)
{
    const calculator_answer answer = answer_of(self);
    const bool sound = answer.fault == CAROM_COLLISION_SOUND;
    if (ui_button(&self->app->ui, rect,
                  (button_def){"calculator.play", _("Play in the sandbox"), .primary = sound,
                               .disabled = !sound})) {
        play(self->app, &answer);
    }
}

static void run_picture_heading(calculator_state *self, draw_rect *room, calculator_picture picture)
{
    const button_def saves[2][2] = {{{"calculator.picture.png", _("Save the picture as PNG")},
                                     {"calculator.picture.svg", _("Save the picture as SVG")}},
                                    {{"calculator.diagram.png", _("Save the diagram as PNG")},
                                     {"calculator.diagram.svg", _("Save the diagram as SVG")}}};
    const calculator_answer answer = answer_of(self);
    const bool sound = answer.fault == CAROM_COLLISION_SOUND;
    draw_rect row = rect_cut_top(room, UI_TOUCH);
    rect_cut_top(room, UI_GAP);
    const draw_rect buttons = rect_cut_right(&row, 2 * SMALL_BUTTON + UI_GAP);
    rect_cut_right(&row, UI_GAP);
    ui_heading(&self->app->ui, row, picture == PICTURE_BODIES ? _("Drag the arrows") : _(MOMENTUM_TITLE), 16);
    for (size_t i = 0; i < 2; i++) {
        const button_def button = {saves[picture][i].id, saves[picture][i].label, _("Save"),
                                   i == 0 ? "PNG" : "SVG", .disabled = !sound};
        if (ui_button(&self->app->ui, rect_column(buttons, i, 2, UI_GAP), button)) {
            calculator_save(self->app, &answer, picture, i == 1);
        }
    }
}

static double bodies_height(const calculator_state *self, double width)
{
    return self->problem.glancing ? (width < 400 ? 2 * 200 : clamp(width * 0.56, 230, 330)) : 256;
}

static void run_bodies(calculator_state *self, draw_rect *room, double height)
{
    run_picture_heading(self, room, PICTURE_BODIES);
    bodies_run(self, rect_cut_top(room, height));
    rect_cut_top(room, GAP);
}

static void run_momentum(calculator_state *self, draw_rect *room, double height)
{
    app_core *app = self->app;
    const calculator_answer answer = answer_of(self);
    run_picture_heading(self, room, PICTURE_MOMENTUM);
    const draw_rect rect = rect_cut_top(room, height);
    ui_describe(&app->ui, (ui_widget){"calculator.diagram", _("Diagram of the momenta"), UI_IMAGE}, rect);
    diagram_ground(&app->list, app->ui.theme, rect);
    if (answer.fault == CAROM_COLLISION_SOUND) {
        momentum_diagram(&app->list, app->ui.theme, rect_inset(rect, 6, 4), &answer.account);
    }
    rect_cut_top(room, GAP);
}

static void run_results(calculator_state *self, draw_rect *room)
{
    app_core *app = self->app;
    const calculator_answer answer = answer_of(self);
    const bool sound = answer.fault == CAROM_COLLISION_SOUND;
    draw_rect row = rect_cut_top(room, UI_TOUCH);
    rect_cut_top(room, UI_GAP);
    const button_def copy = {"calculator.copy", _("Copy the numbers"), _("Copy"), .disabled = !sound};
    if (ui_button(&app->ui, rect_cut_right(&row, SMALL_BUTTON + 14), copy)) {
        calculator_copy(app, &answer);
    }
    ui_heading(&app->ui, row, _("Results"), 16);
    fault_draw(app, room, &answer);
    if (sound) {
        result_table table;
        results_in_axes(&answer.account, &table);
        rect_cut_top(room, results_draw(&app->ui, *room, &table) + GAP);
    }
}

static void draw_working(calculator_state *self, draw_rect *room)
{
    const calculator_answer answer = answer_of(self);
    if (answer.fault == CAROM_COLLISION_SOUND) {
        impact_working working;
        working_write(&answer.account, &working);
        ui_heading(&self->app->ui, rect_cut_top(room, 34), _("The working"), 16);
        rect_cut_top(room, working_draw(&self->app->ui, *room, &working) + GAP);
    }
}

static void fill_pictures(calculator_state *self, draw_rect *room)
{
    const double spare = room->height - 2 * HEADING - GAP;
    const double bodies =
        clamp(bodies_height(self, room->width), spare * 0.45, fmax(256, spare - LEAST_DIAGRAM));
    run_bodies(self, room, bodies);
    run_momentum(self, room, fmax(LEAST_DIAGRAM, spare - bodies));
}

static void fill_numbers(calculator_state *self, draw_rect *room)
{
    run_results(self, room);
    draw_working(self, room);
}

static void fill_answer(calculator_state *self, draw_rect *room)
{
    run_bodies(self, room, bodies_height(self, room->width));
    run_results(self, room);
    run_momentum(self, room, 1.3 * LEAST_DIAGRAM);
    draw_working(self, room);
}

static void fill_all(calculator_state *self, draw_rect *room)
{
    inputs_run(self, room);
    fill_answer(self, room);
}

typedef struct {
    const char *id;
    const char *label;
    void (*fill)(calculator_state *self, draw_rect *room);
    size_t scroll;
    bool plays; /* it has the Play button at its foot */
} column_def;

static void run_column(calculator_state *self, draw_rect card, column_def column)
{
    app_core *app = self->app;
    draw_box(&app->list, card, LAYOUT_CARD_CORNER, app->ui.theme->card);
    draw_rect inside = rect_inset(card, PADDING, GAP + 2);
    const draw_rect foot = rect_cut_bottom(&inside, column.plays ? UI_TOUCH : 0);
    rect_cut_bottom(&inside, column.plays ? UI_GAP : 0);
    const scroll_area area =
        ui_scroll_begin(&app->ui, column.id, column.label, inside, &self->scrolls[column.scroll]);
    draw_rect room = area.content;
    column.fill(self, &room);
    ui_scroll_end(&app->ui, &area, room.y - area.content.y - (column.plays ? UI_GAP : GAP));
    if (column.plays) {
        run_play(self, foot);
    }
}

void calculator_screen(calculator_state *self)
{
    if (!self->visited) {
        self->visited = true;
        self->problem = problem_default();
    }
    const column_def numbers = {"calculator.numbers", _("Results and working"), fill_numbers, 2, false};
    const bool typing = self->app->page == PAGE_NUMBER;
    draw_rect rest = self->app->layout.screen;
    const double width = rest.width;
    if (width < TWO_COLUMNS) {
        /* The pad names the field, so what little room it leaves goes to the results. */
        run_column(self, rest,
                   typing ? numbers
                          : (column_def){"calculator.all", _("Problem and answer"), fill_all, 0, true});
        return;
    }
    run_column(self, rect_cut_left(&rest, clamp(width / 4, 276, 310)),
               (column_def){"calculator.problem", _("Problem"), inputs_run, 0, true});
    rect_cut_left(&rest, GAP);
    if (width < THREE_COLUMNS) {
        run_column(self, rest,
                   typing ? numbers : (column_def){"calculator.answer", _("Answer"), fill_answer, 1, false});
        return;
    }
    const draw_rect right = rect_cut_right(&rest, clamp(width * 0.3, 310, 420));
    rect_cut_right(&rest, GAP);
    run_column(self, rest, (column_def){"calculator.pictures", _("Pictures"), fill_pictures, 1, false});
    run_column(self, right, numbers);
}
