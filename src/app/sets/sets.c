/* What the screens of sets share. */
#include "sets.h"

#include "buttons.h"
#include "fail.h"
#include "practice.h"
#include "shown.h"
#include "storage.h"

#include <string.h>

#define PADDING 14.0 /* points */

bool sets_begin_card(app_core *app, const char *title, double widest, draw_rect *room)
{
    const draw_rect screen = app->layout.screen;
    const draw_rect card = rect_inset(screen, fmax(0, screen.width - widest) / 2, 0);
    draw_box(&app->list, card, LAYOUT_CARD_CORNER, app->ui.theme->card);
    *room = rect_inset(card, PADDING, 8);
    draw_rect row = rect_cut_top(room, UI_TOUCH);
    rect_cut_top(room, 2 * UI_GAP);
    const bool back = ui_button(&app->ui, rect_cut_left(&row, 88),
                                (button_def){"sets.back", _("Back"), .beside = ICON_BACK});
    rect_cut_left(&row, PADDING);
    const text_style style = style_bold(&app->ui, 19);
    if (draw_text_width(&app->list, title, style) <= row.width) {
        ui_show(&app->ui, row, (ui_widget){"sets.heading", title, UI_HEADING}, style);
    } else {
        ui_show_wrapped(&app->ui, row, (ui_widget){"sets.heading", title, UI_HEADING},
                        style_bold(&app->ui, 15));
    }
    return back || ui_key(&app->ui) == KEY_ESCAPE;
}

void sets_draw_progress(app_core *app, draw_rect rect, const char *id, const char *words, double share)
{
    ui_show(&app->ui, rect_cut_top(&rect, 28), (ui_widget){id, words, UI_TEXT}, style_plain(&app->ui, 15));
    draw_rect bar = {rect.x, rect.y + 2, rect.width, 8};
    draw_box(&app->list, bar, 4, app->ui.theme->rule);
    bar.width *= share;
    if (share > 0) {
        draw_box(&app->list, bar, 4, app->ui.theme->accent);
    }
}

bool sets_row_button(app_core *app, draw_rect row, const char *id, const char *label, const char *detail,
                     bool on)
{
    const ui_theme *theme = app->ui.theme;
    const ui_touch touch = ui_touch_at(&app->ui, (ui_widget){id, label, UI_BUTTON, detail, on}, row);
    draw_box(&app->list, row, UI_CORNER,
             colour_mix(on ? theme->button_on : theme->button, theme->text, touch.held ? 0.16 : 0));
    if (on) {
        draw_frame(&app->list, row, UI_CORNER, 1, theme->accent);
    }
    ui_show_focus(&app->ui, touch, row, UI_CORNER);
    draw_rect inside = rect_inset(row, 12, detail != NULL ? 3 : 11);
    if (detail != NULL) {
        paragraph_draw(&app->list, rect_cut_bottom(&inside, 17), detail,
                       (text_style){12, on ? theme->text : theme->quiet_text, ALIGN_LEFT, false});
    }
    paragraph_draw(&app->list, inside, label, (text_style){14, theme->text, ALIGN_LEFT, on});
    return touch.chosen;
}

const char *set_shown_title(const char *title)
{
    return *title != '\0' ? title : _("Untitled set");
}

const char *set_heading(const lesson_set *set)
{
    size_t count = 0;
    while (count < set->count && practice_name(count) != NULL && set->lessons[count].name != NULL &&
           strcmp(set->lessons[count].name, practice_name(count)) == 0) {
        count++;
    }
    const bool is_practice = count == set->count && practice_name(count) == NULL;
    return set_shown_title(is_practice ? shown_built_in(set->title) : set->title);
}

const char *lesson_shown_title(const lesson_set *set, size_t index)
{
    const set_lesson *lesson = &set->lessons[index];
    return *lesson->title != '\0' ? shown_title_of(lesson->question, lesson->title) : _("Untitled scene");
}

bool class_number_check(double value, carom_error *fault)
{
    return (value >= 1 && value <= SET_MOST_CLASS_NUMBER && value == floor(value)) ||
           fail(fault, _("A class number is a whole number from 1 to %d."), SET_MOST_CLASS_NUMBER);
}

bool scene_fits_set(const app_core *app, carom_error *error)
{
    return carom_world_ball_count(app_world(app)) <= SET_MOST_BALLS ||
           fail(error, _("a lesson in a set has at most %d balls"), SET_MOST_BALLS);
}

file_name set_file_name(const lesson_set *set, const char *ending)
{
    return file_name_of(set_shown_title(set->title), ending);
}

void set_offer_file(app_core *app, const lesson_set *set)
{
    if (files_may_ask(app)) {
        text_buffer text = {0};
        set_write(set, SET_FOR_PEOPLE, &text);
        files_offer(app, set_file_name(set, SCENE_ENDING).text, &text);
    }
}
