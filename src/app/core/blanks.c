#include "blanks.h"

#include "adjust.h"
#include "buttons.h"
#include "formatted.h"
#include "lesson_blanks.h"
#include "lesson_problem.h"
#include "picker.h"
#include "properties.h"
#include "shown.h"
#include "text.h"
#include "text_pad.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Points. */
#define LABEL_SIZE 14.0
#define LABEL_MARGIN 24.0

/* Parts of keys, not translated. */
#define BALLS "balls."
#define HEIGHT ".height"

enum {
    MOST_WITH_SPEEDS = 6 /* balls */
};

bool blanks_are_offered(const app_core *app)
{
    const thing_words words = app->draft.edit.words;
    return words == WORDS_QUESTION || words == WORDS_ANSWER || words == WORDS_CHOICE;
}

static quantity_name name_of(const carom_scene *scene, const char *key)
{
    quantity_name name;
    scene_number number;
    if (strcmp(key, BLANK_ANSWER) == 0) {
        text_copy(name.text, sizeof name.text, _("The answer"));
        return name;
    }
    if (strstr(key, HEIGHT) != NULL && strncmp(key, BALLS, strlen(BALLS)) == 0) {
        text_format(name.text, sizeof name.text, _("Drop height of %s"),
                    shown_ball_name(scene, strtoul(key + strlen(BALLS), NULL, 10)).text);
        return name;
    }
    return scene_number_find(key, &number, NULL) ? variable_name(scene, key)
                                                 : picker_measure_name(scene, key);
}

/* A question about a falling ball gives the height of its underside, and not of its centre. */
static key_text usual_blank(const carom_scene *scene, key_text key)
{
    char *part = strstr(key.text, ".position.y");
    if (part != NULL && things_fall(carom_world_settings(carom_scene_const_world(scene)))) {
        memcpy(part, HEIGHT, sizeof HEIGHT);
    }
    return key;
}

/* Those that vary come first, after the answer if that is being typed. */
static picker_list likeliest(const app_core *app, picker_list list)
{
    const lesson_problem *problem = lesson_problem_of(list.scene);
    list.name_of = name_of;
    for (size_t i = problem->vary_count; i-- > 0;) {
        const char *key = problem->vary[i].key.text;
        if (app->draft.edit.words == WORDS_ANSWER || !lesson_hides(list.scene, key)) {
            picker_put_first(&list, usual_blank(list.scene, problem->vary[i].key).text);
        }
    }
    if (app->draft.edit.words == WORDS_ANSWER && lesson_asks(list.scene)) {
        picker_put_first(&list, BLANK_ANSWER);
    }
    return list;
}

static void put(app_core *app, const char *key)
{
    text_entry *entry = &app->draft.entry;
    const bool touches = entry->cursor > 0 && strchr(" \n(", entry->text[entry->cursor - 1]) == NULL;
    const char *blank = FORMATTED("%s{%s}", touches ? " " : "", key);
    entry->selected = entry->shifted = false;
    entry->full = strlen(entry->text) + strlen(blank) > entry->most;
    if (!entry->full) {
        text_entry_type(entry, blank);
    }
    app->draft.picking = false;
    app->ui.focus = TEXT_PAD_ENTRY;
    ui_swallow(&app->ui);
}

void blanks_run_row(app_core *app, draw_rect *room)
{
    const picker_list list = likeliest(app, (picker_list){adjust_scene(&app->sandbox)});
    if (list.count == 0 || room->height < 2 * UI_TOUCH + UI_GAP) {
        return;
    }
    draw_rect row = rect_cut_bottom(room, UI_TOUCH);
    rect_cut_bottom(room, UI_GAP);
    for (const key_text *key = list.keys; key < list.keys + list.count; key++) {
        const quantity_name name = name_of(list.scene, key->text);
        const double width =
            fmax(UI_TOUCH,
                 draw_text_width(&app->list, name.text, (text_style){.size = LABEL_SIZE}) + LABEL_MARGIN);
        if (width > row.width) {
            return;
        }
        if (ui_button(
                &app->ui, rect_cut_left(&row, width),
                (button_def){FORMATTED("words.value.%s", key->text), name.text, .text_size = LABEL_SIZE})) {
            put(app, key->text);
        }
        rect_cut_left(&row, UI_GAP);
    }
}

void blanks_run_picker(app_core *app, draw_rect room)
{
    const carom_scene *scene = adjust_scene(&app->sandbox);
    const size_t balls = carom_world_ball_count(carom_scene_const_world(scene));
    picker_list list = picker_keys(scene);
    for (size_t i = 0; i < balls && i < MOST_WITH_SPEEDS && list.count < PICKER_MOST; i++) {
        snprintf(list.keys[list.count++].text, sizeof(key_text), "balls.%zu.speed", i);
    }
    for (size_t i = list.count; i-- > 0;) {
        const key_text key = list.keys[i] = usual_blank(scene, list.keys[i]);
        blank_value found;
        if (!lesson_blank_value(scene, key.text, &found, NULL) || isnan(found.value)) {
            picker_leave_out(&list, key.text);
        }
    }
    list = likeliest(app, list);
    panel_flow flow = flow_begin(app, "words.values", _("Values"), room, 1, &app->draft.picker_scroll);
    const char *key = picker_run(app, &flow, "words.value", &list, &app->draft.picked_owner);
    flow_end(app, &flow);
    if (key != NULL) {
        put(app, key);
    }
}
