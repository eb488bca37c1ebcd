/* The built-in lessons by topic, each with a picture of how it starts. */
#include "course.h"
#include "flow.h"

#include "buttons.h"
#include "picture.h"
#include "set.h"
#include "shown.h"

#include <string.h>

/* Points. */
#define NARROWEST_TILE 170.0
#define USUAL_TILE 225.0
#define TILE_GAP 10.0
#define PADDING 6.0
#define HEADING 40.0
#define TITLE_SIZE 15.0

#define PICTURE_SHAPE 2.1 /* width over height */
/* Anything with words or figures would be too small to read. */
#define IN_PICTURES (CAROM_SHOW_VELOCITY | CAROM_SHOW_MOMENTUM)

typedef struct {
    size_t columns;
    double picture_height;
    double title_height;
    text_style title;
} tile_plan;

static const carom_scene *scene_at(const lesson_course *course, size_t index)
{
    return course->lessons[index].offscreen->sandbox.scene;
}

static tile_plan plan_tiles(const app_core *app, double width)
{
    const size_t columns =
        (size_t)fmax(width >= 2 * NARROWEST_TILE ? 2 : 1, (width + TILE_GAP) / (USUAL_TILE + TILE_GAP));
    const double tile = rect_column((draw_rect){.width = width}, 0, columns, TILE_GAP).width;
    const bool narrow = tile < USUAL_TILE;
    const text_style title = {narrow ? 13 : TITLE_SIZE, app->ui.theme->text, ALIGN_LEFT, false};
    return (tile_plan){columns, round((tile - 2 * PADDING) / PICTURE_SHAPE),
                       (narrow ? 2 : 1) * title.size * PARAGRAPH_LEADING + 1, title};
}

static void draw_tile(app_core *app, const tile_plan *plan, draw_rect tile, offscreen_view *offscreen)
{
    draw_rect inside = rect_inset(tile, PADDING, PADDING);
    const draw_rect picture = rect_cut_top(&inside, plan->picture_height);
    offscreen->view.theme = app->ui.theme;
    offscreen->view.show &= IN_PICTURES;
    offscreen->view.chosen = VIEW_NO_BALL;
    picture_draw(&offscreen->view, &offscreen->instruments, &app->list, picture, false);
    const draw_rect title = rect_inset(rect_cut_bottom(&inside, plan->title_height), 3, 0);
    if (plan->title.size < TITLE_SIZE) {
        paragraph_draw(&app->list, title, shown_title(offscreen->sandbox.scene), plan->title);
    } else {
        paragraph_squeeze(&app->list, title, shown_title(offscreen->sandbox.scene), plan->title);
    }
}

static void open_practice(app_core *app)
{
    const char *file = set_built_in(SET_PRACTICE);
    lesson_set set = {0};
    if (set_parse(&set, file, strlen(file), SET_PRACTICE, &app->refusal)) {
        shell_open_set(app, &set, &app->refusal);
    }
    set_free(&set);
}

static void run_sets(app_core *app, draw_rect row, size_t columns)
{
    columns = columns < 2 ? 2 : columns;
    if (ui_button(&app->ui, rect_column(row, 0, columns, TILE_GAP),
                  (button_def){"gallery.practice", _("Practice"), .detail = _("twelve problems")})) {
        open_practice(app);
    }
    if (ui_button(&app->ui, rect_column(row, 1, columns, TILE_GAP),
                  (button_def){"gallery.sets", _("Make a set"), .detail = _("homework for a class")})) {
        screen_turn_to(app, SCREEN_SETS);
    }
}

/* Returns the name of the lesson that was chosen, or NULL. */
static const char *run_tiles(lessons_state *self, draw_rect room)
{
    app_core *app = self->app;
    const lesson_course *course = course_of(self);
    const size_t present = course_place(self);
    const tile_plan plan = plan_tiles(app, room.width);
    const scroll_area area = ui_scroll_begin(&app->ui, "gallery", _("Lessons"), room, &self->gallery_scroll);
    draw_rect rest = area.content;
    ui_heading(&app->ui, rect_inset(rect_cut_top(&rest, HEADING), 2, 0), _("Sets of problems"), 17);
    run_sets(app, rect_cut_top(&rest, UI_TOUCH), plan.columns);
    rect_cut_top(&rest, TILE_GAP);
    draw_rect row = {0};
    const char *topic = NULL;
    const char *chosen = NULL;
    for (size_t i = 0, slot = 0; i < course->count; i++, slot++) {
        const char *own = carom_scene_lesson(scene_at(course, i)).topic;
        if (topic == NULL || strcmp(own, topic) != 0) {
            topic = own;
            slot = 0;
            ui_heading(&app->ui, rect_inset(rect_cut_top(&rest, HEADING), 2, 0),
                       shown_text(scene_at(course, i), topic), 17);
        }
        if (slot % plan.columns == 0) {
            row = rect_cut_top(&rest, plan.picture_height + plan.title_height + 3 * PADDING);
            rect_cut_top(&rest, TILE_GAP);
        }
        const draw_rect tile = rect_column(row, slot % plan.columns, plan.columns, TILE_GAP);
        const char *name = course->lessons[i].name;
        const button_def button = {FORMATTED("gallery.%s", name), shown_title(scene_at(course, i)), "",
                                   .on = i == present};
        chosen = ui_button(&app->ui, tile, button) ? name : chosen;
        if (app->ui.event == NULL && rect_overlap(tile, room).height > 0) {
            draw_tile(app, &plan, tile, course->lessons[i].offscreen);
        }
    }
    ui_scroll_end(&app->ui, &area, rest.y - area.content.y);
    return chosen;
}

void gallery_screen(lessons_state *self)
{
    app_core *app = self->app;
    draw_rect room = app->layout.screen;
    draw_rect top = rect_cut_top(&room, UI_TOUCH);
    if (ui_button(&app->ui, rect_cut_left(&top, 88),
                  (button_def){"gallery.back", _("Close lessons"), _("Back"), .beside = ICON_BACK})) {
        screen_turn_to(app, SCREEN_SANDBOX);
    }
    const bool free_play =
        ui_button(&app->ui, rect_cut_right(&top, 110), (button_def){"gallery.free-play", _("Free play")});
    const char *advice = _("Each lesson opens paused, with something to predict.");
    const text_style quiet = {15, app->ui.theme->quiet_text, ALIGN_LEFT, false};
    top = rect_inset(top, 14, 0);
    if (draw_text_width(&app->list, advice, quiet) <= top.width) {
        ui_line(&app->ui, top, advice, quiet);
    }
    rect_cut_top(&room, UI_GAP);
    rect_cut_right(&room, UI_SCROLL_MARGIN);
    const char *chosen = run_tiles(self, room);
    if (free_play) {
        course_go_to_first_screen(app);
    } else if (chosen != NULL) {
        course_open(app, chosen);
    }
}
