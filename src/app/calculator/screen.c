/* Lays the calculator out in three columns, two or one, as there is room. */
#include "sheet.h"

#include "buttons.h"
#include "paragraph.h"
#include "staging.h"
#include "working/diagrams.h"
#include "working/results.h"
#include "working/working.h"

#include <stdio.h>

/* Points. */
#define GAP 8.0
#define PADDING 14.0
#define THREE_COLUMNS 900.0 /* the least width for them */
#define TWO_COLUMNS 560.0
#define HEADING (UI_TOUCH + UI_GAP)
#define SMALL_BUTTON 58.0
#define LEAST_DIAGRAM 190.0

calculator_answer answer_of(const app_state *app)
{
    calculator_answer answer = {.collision = problem_collision(&app->calculator.problem)};
    answer.fault = carom_collision_check(&answer.collision, &answer.why);
    carom_outcome outcome;
    const bool solved = carom_collide(&answer.collision, &outcome, NULL);
    answer.account = account_of_collision(&answer.collision, solved ? &outcome : NULL, app->ui.theme->kinds);
    answer.account.in_line = !app->calculator.problem.glancing;
    return answer;
}

static void play(app_state *app, const calculator_answer *answer)
{
    carom_scene *scene = staging_scene(&answer->collision, answer->account.in_line, &app->refusal);
    if (scene != NULL && app_open_scene(app, scene, &app->refusal)) {
        playback_pause(&app->playback, false);
        if (answer->account.heat < 0) {
            char news[200];
            snprintf(
                news, sizeof news,
                "The sandbox's e ends at 1, so a burst releases the %s J of stored energy as the balls meet.",
                figures_short(-answer->account.heat).text);
            app_tell(app, news);
        }
    }
    carom_scene_destroy(scene);
}

static void run_play(app_state *app, draw_rect rect)
{
    const calculator_answer answer = answer_of(app);
    const bool sound = answer.fault == CAROM_COLLISION_SOUND;
    if (ui_button(&app->ui, rect, (button_def){"Play in the sandbox", .primary = sound, .idle = !sound}) &&
        sound) {
        play(app, &answer);
    }
}

static void draw_title(app_state *app, draw_rect rect, const char *title)
{
    paragraph_squeeze(&app->list, rect, title, (text_style){16, app->ui.theme->text, ALIGN_LEFT, true});
}

static void run_picture_heading(app_state *app, draw_rect *room, calculator_picture picture)
{
    static const char *const names[2][2] = {{"Save the picture as PNG", "Save the picture as SVG"},
                                            {"Save the diagram as PNG", "Save the diagram as SVG"}};
    const calculator_answer answer = answer_of(app);
    const bool sound = answer.fault == CAROM_COLLISION_SOUND;
    draw_rect row = rect_cut_top(room, UI_TOUCH);
    rect_cut_top(room, UI_GAP);
    const draw_rect buttons = rect_cut_right(&row, 2 * SMALL_BUTTON + UI_GAP);
    rect_cut_right(&row, UI_GAP);
    draw_title(app, row, picture == PICTURE_BODIES ? "Drag the arrows" : MOMENTUM_TITLE);
    for (size_t i = 0; i < 2; i++) {
        const button_def button = {names[picture][i], "Save", i == 0 ? "PNG" : "SVG", .idle = !sound};
        if (ui_button(&app->ui, rect_column(buttons, i, 2, UI_GAP), button) && sound) {
            calculator_save(app, &answer, picture, i == 1);
        }
    }
}

static double bodies_height(const app_state *app, double width)
{
    return app->calculator.problem.glancing ? (width < 400 ? 2 * 200 : clamp(width * 0.56, 230, 330)) : 256;
}

static void run_bodies(app_state *app, draw_rect *room, double height)
{
    run_picture_heading(app, room, PICTURE_BODIES);
    bodies_run(app, rect_cut_top(room, height));
    rect_cut_top(room, GAP);
}

static void run_momentum(app_state *app, draw_rect *room, double height)
{
    const calculator_answer answer = answer_of(app);
    run_picture_heading(app, room, PICTURE_MOMENTUM);
    const draw_rect rect = rect_cut_top(room, height);
    diagram_ground(&app->list, app->ui.theme, rect);
    if (answer.fault == CAROM_COLLISION_SOUND) {
        momentum_diagram(&app->list, app->ui.theme, rect_inset(rect, 6, 4), &answer.account);
    }
    rect_cut_top(room, GAP);
}

static void run_results(app_state *app, draw_rect *room)
{
    const calculator_answer answer = answer_of(app);
    const bool sound = answer.fault == CAROM_COLLISION_SOUND;
    draw_rect row = rect_cut_top(room, UI_TOUCH);
    rect_cut_top(room, UI_GAP);
    const button_def copy = {"Copy the numbers", "Copy", .idle = !sound};
    if (ui_button(&app->ui, rect_cut_right(&row, SMALL_BUTTON + 14), copy) && sound) {
        calculator_copy(app, &answer);
    }
    draw_title(app, row, "Results");
    fault_draw(app, room, &answer);
    if (sound) {
        result_table table;
        results_in_axes(&answer.account, &table);
        rect_cut_top(room, results_draw(&app->list, app->ui.theme, *room, &table) + GAP);
    }
}

static void draw_working(app_state *app, draw_rect *room)
{
    const calculator_answer answer = answer_of(app);
    if (answer.fault == CAROM_COLLISION_SOUND) {
        impact_working working;
        working_write(&answer.account, &working);
        draw_title(app, rect_cut_top(room, 34), "The working");
        rect_cut_top(room, working_draw(&app->list, app->ui.theme, *room, &working) + GAP);
    }
}

static void fill_pictures(app_state *app, draw_rect *room)
{
    const double spare = room->height - 2 * HEADING - GAP;
    const double bodies =
        clamp(bodies_height(app, room->width), spare * 0.45, fmax(256, spare - LEAST_DIAGRAM));
    run_bodies(app, room, bodies);
    run_momentum(app, room, fmax(LEAST_DIAGRAM, spare - bodies));
}

static void fill_numbers(app_state *app, draw_rect *room)
{
    run_results(app, room);
    draw_working(app, room);
}

static void fill_answer(app_state *app, draw_rect *room)
{
    run_bodies(app, room, bodies_height(app, room->width));
    run_results(app, room);
    run_momentum(app, room, 1.3 * LEAST_DIAGRAM);
    draw_working(app, room);
}

static void fill_all(app_state *app, draw_rect *room)
{
    inputs_run(app, room);
    fill_answer(app, room);
}

typedef struct {
    const char *name;
    void (*fill)(app_state *app, draw_rect *room);
    size_t scroll;
    bool plays; /* it has the Play button at its foot */
} column_def;

static void run_column(app_state *app, draw_rect card, column_def column)
{
    draw_box(&app->list, card, LAYOUT_CARD_CORNER, app->ui.theme->card);
    draw_rect inside = rect_inset(card, PADDING, GAP + 2);
    const draw_rect foot = rect_cut_bottom(&inside, column.plays ? UI_TOUCH : 0);
    rect_cut_bottom(&inside, column.plays ? UI_GAP : 0);
    const scroll_area area =
        ui_scroll_begin(&app->ui, column.name, inside, &app->calculator.scrolls[column.scroll]);
    draw_rect room = area.content;
    column.fill(app, &room);
    ui_scroll_end(&app->ui, &area, room.y - area.content.y - (column.plays ? UI_GAP : GAP));
    if (column.plays) {
        run_play(app, foot);
    }
}

void calculator_screen(app_state *app)
{
    if (!app->calculator.visited) {
        app->calculator = (calculator_state){.visited = true, .problem = problem_default()};
    }
    const column_def numbers = {"Results and working", fill_numbers, 2, false};
    const bool typing = app->page == PAGE_NUMBER;
    draw_rect rest = app->layout.screen;
    const double width = rest.width;
    if (width < TWO_COLUMNS) {
        /* The pad names the field, so what little room it leaves goes to the results. */
        run_column(app, rest, typing ? numbers : (column_def){"Problem and answer", fill_all, 0, true});
        return;
    }
    run_column(app, rect_cut_left(&rest, clamp(width / 4, 276, 310)),
               (column_def){"Problem", inputs_run, 0, true});
    rect_cut_left(&rest, GAP);
    if (width < THREE_COLUMNS) {
        run_column(app, rest, typing ? numbers : (column_def){"Answer", fill_answer, 1, false});
        return;
    }
    const draw_rect right = rect_cut_right(&rest, clamp(width * 0.3, 310, 420));
    rect_cut_right(&rest, GAP);
    run_column(app, rest, (column_def){"Pictures", fill_pictures, 1, false});
    run_column(app, right, numbers);
}
