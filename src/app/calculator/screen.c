/* Lays the calculator out in three columns, two or one, as there is room. */
#include "parts.h"

#include "buttons.h"
#include "diagrams.h"
#include "flip.h"
#include "force_chart.h"
#include "plot_digest.h"
#include "results.h"
#include "staging.h"

/* Points. */
#define GAP 8.0
#define PADDING 14.0
#define THREE_COLUMNS 1080.0 /* the least width for them */
#define TWO_COLUMNS 620.0
#define TALL 440.0
#define SMALL_BUTTON 58.0
#define DIAGRAM 220.0

static void run_play(calculator_state *self, draw_rect rect)
{
    app_core *app = self->app;
    const bool solved = sheet_is_solved(self);
    if (!ui_button(&app->ui, rect,
                   (button_def){"calculator.play", _("Play in the sandbox"), .primary = solved,
                                .disabled = !solved})) {
        return;
    }
    staged_scene staged = staging_scene(&sheet_of(self)->problem, sheet_values(self), &app->refusal);
    if (staged.scene != NULL && shell_open_scene(app, staged.scene, &app->refusal)) {
        playback_pause(&app->playback, false);
        if (staged.later_speed > 0) {
            app->cue = (speed_cue){staged.quickens, {app->playback.speed, staged.later_speed}};
        }
        if (*staged.news.text != '\0') {
            app_tell(app, staged.news.text);
        }
    }
    carom_scene_destroy(staged.scene);
}

static void run_picture_heading(calculator_state *self, draw_rect *room, calculator_picture picture)
{
    const button_def saves[2][2] = {{{"calculator.picture.png", _("Save the sketch as PNG")},
                                     {"calculator.picture.svg", _("Save the sketch as SVG")}},
                                    {{"calculator.diagram.png", _("Save the diagram as PNG")},
                                     {"calculator.diagram.svg", _("Save the diagram as SVG")}}};
    draw_rect row = cut_row(room);
    const draw_rect buttons = rect_cut_right(&row, 2 * SMALL_BUTTON + UI_GAP);
    rect_cut_right(&row, UI_GAP);
    ui_heading(&self->app->ui, row, picture == PICTURE_BODIES ? _("Sketch") : _(MOMENTUM_TITLE), 16);
    for (size_t i = 0; i < 2; i++) {
        button_def button = saves[picture][i];
        button.shown = C_("narrow", "Save");
        button.detail = i == 0 ? "PNG" : "SVG";
        if (ui_button(&self->app->ui, rect_column(buttons, i, 2, UI_GAP), button)) {
            calculator_save(self, picture, i == 1);
        }
    }
}

static impact_sketch sketch_of(calculator_state *self)
{
    return sketch_of_problem(&sheet_of(self)->problem, sheet_values(self), self->app->ui.theme);
}

static void run_sketch(calculator_state *self, draw_rect *room)
{
    const impact_sketch sketch = sketch_of(self);
    run_picture_heading(self, room, PICTURE_BODIES);
    handles_run(self, rect_cut_top(room, sketch_height(&sketch, room->width)));
    rect_cut_top(room, GAP);
}

static void draw_working(calculator_state *self, draw_rect *room)
{
    ui_context *ui = &self->app->ui;
    ui_heading(ui, rect_cut_top(room, 30), _("Working"), 16);
    if (sheet_is_solved(self) || sheet_answer(self)->in_part) {
        rect_cut_top(room, working_draw(ui, *room, &self->working) + GAP);
    } else {
        ui_note(ui, rect_cut_top(room, 30), _("It appears here once there is an answer."), 13);
    }
}

static void draw_force(calculator_state *self, draw_rect *room)
{
    ui_context *ui = &self->app->ui;
    contact_curve curve;
    if (motion_contact(&sheet_of(self)->problem, sheet_values(self), &curve)) {
        ui_heading(ui, rect_cut_top(room, 34), _("Force against time"), 16);
        const draw_rect rect = rect_cut_top(room, DIAGRAM);
        const draw_flip flip = draw_flip_begin(ui->list, rect, false);
        force_chart(ui->list, ui->theme, rect, &curve, NULL);
        draw_flip_end(ui->list, flip);
        ui_describe_plot(ui, "calculator.plot", _("Force against time"), NULL, rect);
        rect_cut_top(room, GAP);
    }
}

static void run_momentum(calculator_state *self, draw_rect *room)
{
    ui_context *ui = &self->app->ui;
    const impact_sketch sketch = sketch_of(self);
    if (!isnan(sketch.bodies[0].mass)) {
        run_picture_heading(self, room, PICTURE_MOMENTUM);
        const draw_rect rect = rect_cut_top(room, DIAGRAM);
        ui_describe(ui, (ui_widget){"calculator.diagram", _("Diagram of the momenta"), UI_IMAGE}, rect);
        diagram_ground(ui->list, ui->theme, rect);
        momentum_diagram(ui->list, ui->theme, rect_inset(rect, 6, 4), &sketch);
        rect_cut_top(room, GAP);
    }
}

static void run_table(calculator_state *self, draw_rect *room)
{
    ui_context *ui = &self->app->ui;
    draw_rect row = cut_row(room);
    if (ui_button(ui, rect_cut_right(&row, SMALL_BUTTON + 14),
                  (button_def){"calculator.copy", _("Copy the numbers"), _("Copy")})) {
        calculator_copy(self);
    }
    ui_heading(ui, row, _("Before and after"), 16);
    result_table table;
    results_of_problem(&sheet_of(self)->problem, sheet_values(self), ui->theme, &table);
    rect_cut_top(room, results_draw(ui, *room, &table) + GAP);
}

static void run_extras(calculator_state *self, draw_rect *room)
{
    if (sheet_is_solved(self)) {
        draw_force(self, room);
        run_momentum(self, room);
        run_table(self, room);
    }
}

/* In one column the answer is out of sight of the fields, so the reason for none takes the place of Play,
 * and the choice among several stands above it. */
static bool has_verdict_at_foot(calculator_state *self)
{
    const draw_rect screen = self->app->layout.screen;
    return screen.width < TWO_COLUMNS && screen.height >= TALL && self->app->page != PAGE_NUMBER;
}

static void fill_problem(calculator_state *self, draw_rect *room)
{
    kinds_run(self, room);
    form_run(self, room);
}

/* The sketch is above the answer, whose height changes as an arrow is dragged. */
static void fill_pictures(calculator_state *self, draw_rect *room)
{
    run_sketch(self, room);
    answer_run(self, room, has_verdict_at_foot(self));
    run_extras(self, room);
}

static void fill_answer(calculator_state *self, draw_rect *room)
{
    run_sketch(self, room);
    answer_run(self, room, has_verdict_at_foot(self));
    draw_working(self, room);
    run_extras(self, room);
}

static void fill_all(calculator_state *self, draw_rect *room)
{
    fill_problem(self, room);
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
    if (column.plays && has_verdict_at_foot(self) && !sheet_is_solved(self)) {
        reason_run(self, &inside);
        column.plays = false;
    }
    const draw_rect foot = rect_cut_bottom(&inside, column.plays ? UI_TOUCH : 0);
    rect_cut_bottom(&inside, column.plays ? UI_GAP : 0);
    if (column.plays && has_verdict_at_foot(self)) {
        choice_run(self, &inside);
    }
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
        sheets_start(self);
    }
    draw_rect rest = self->app->layout.screen;
    if (rest.width < TWO_COLUMNS) {
        run_column(self, rest,
                   (column_def){"calculator.all", _("Problem and answer"), fill_all, 0,
                                self->app->page != PAGE_NUMBER});
        return;
    }
    /* By the window's width, so that no field moves when the pad opens. */
    const bool has_three = rest.width >= THREE_COLUMNS;
    run_column(self, rect_cut_left(&rest, clamp(self->app->layout.window.width * 0.3, 340, 420)),
               (column_def){"calculator.problem", _("Problem"), fill_problem, 0, true});
    rect_cut_left(&rest, GAP);
    if (!has_three) {
        run_column(self, rest, (column_def){"calculator.answer", _("Answer"), fill_answer, 1, false});
        return;
    }
    run_column(self, rect_cut_left(&rest, rest.width * 0.53),
               (column_def){"calculator.answer", _("Answer"), fill_pictures, 1, false});
    rect_cut_left(&rest, GAP);
    run_column(self, rest, (column_def){"calculator.working", _("Working"), draw_working, 2, false});
}
