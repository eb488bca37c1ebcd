#include "picker.h"

#include "buttons.h"
#include "measures.h"
#include "shown.h"
#include "text.h"

#include <stdlib.h>
#include <string.h>

/* Points. */
#define NARROWEST_BUTTON 150.0
#define NARROWEST_GROUP 64.0

enum {
    USUAL_KEYS = 8,
    MOST_UNGROUPED = 12,
    MOST_BALLS = 12 /* with a group of their own */
};

enum {
    GROUP_USUAL,
    GROUP_REST,
    GROUP_FIRST_BALL
};

static const char BALLS[] = "balls."; /* not translated */

picker_list picker_keys(const carom_scene *scene)
{
    picker_list list = {scene, variable_name};
    list.count = variable_list(scene, list.keys, PICKER_MOST);
    return list;
}

quantity_name picker_measure_name(const carom_scene *scene, const char *path)
{
    scene_measure measure;
    return measure_find(path, &measure, NULL) ? measure_name(scene, measure) : variable_name(scene, path);
}

picker_list picker_measures(const carom_scene *scene)
{
    scene_measure measures[PICKER_MOST];
    picker_list list = {scene, picker_measure_name, measure_list(scene, measures, PICKER_MOST)};
    for (size_t i = 0; i < list.count; i++) {
        list.keys[i] = measure_path(measures[i]);
    }
    return list;
}

void picker_leave_out(picker_list *list, const char *key)
{
    size_t kept = 0;
    for (size_t i = 0; i < list->count; i++) {
        if (strcmp(list->keys[i].text, key) != 0) {
            list->keys[kept++] = list->keys[i];
        }
    }
    list->count = kept;
}

void picker_put_first(picker_list *list, const char *key)
{
    picker_leave_out(list, key);
    list->count += list->count < PICKER_MOST;
    memmove(list->keys + 1, list->keys, (list->count - 1) * sizeof *list->keys);
    text_copy(list->keys[0].text, sizeof list->keys[0].text, key);
}

static size_t group_of(const char *key)
{
    const size_t ball =
        strncmp(key, BALLS, strlen(BALLS)) == 0 ? strtoul(key + strlen(BALLS), NULL, 10) : MOST_BALLS;
    return ball < MOST_BALLS ? GROUP_FIRST_BALL + ball : GROUP_REST;
}

static bool is_in(const picker_list *list, size_t index, size_t group)
{
    return group == GROUP_USUAL ? index < USUAL_KEYS || list->count <= MOST_UNGROUPED
                                : group_of(list->keys[index].text) == group;
}

static size_t columns_of(const panel_flow *flow, double narrowest)
{
    return (size_t)fmax(1, (flow_rest(flow).width + UI_GAP) / (narrowest + UI_GAP));
}

static void run_groups(app_core *app, panel_flow *flow, const char *id, const picker_list *list,
                       size_t *group)
{
    bool used[GROUP_FIRST_BALL + MOST_BALLS] = {[GROUP_USUAL] = true};
    size_t count = 1;
    for (size_t i = 0; i < list->count && list->count > MOST_UNGROUPED; i++) {
        const size_t own = group_of(list->keys[i].text);
        count += !used[own];
        used[own] = true;
    }
    *group = *group < sizeof used && used[*group] ? *group : GROUP_USUAL;
    const size_t columns = (size_t)fmin((double)count, (double)columns_of(flow, NARROWEST_GROUP));
    draw_rect row = {0};
    for (size_t i = 0, slot = 0; count > 1 && i < sizeof used; i++) {
        if (!used[i]) {
            continue;
        }
        const carom_name ball =
            i >= GROUP_FIRST_BALL ? shown_ball_name(list->scene, i - GROUP_FIRST_BALL) : (carom_name){""};
        const char *label = i == GROUP_USUAL ? _("Usual") : i == GROUP_REST ? _("Scene") : ball.text;
        row = slot % columns == 0 ? flow_row(flow) : row;
        const button_def tab = {FORMATTED("%s.group.%zu", id, i), label, .role = UI_TAB, .on = *group == i,
                                .text_size = 14};
        if (ui_button(&app->ui, rect_column(row, slot++ % columns, columns, UI_GAP), tab)) {
            *group = i;
        }
    }
    flow_take(flow, count > 1 ? 2 * UI_GAP : 0);
}

const char *picker_run(app_core *app, panel_flow *flow, const char *id, const picker_list *list,
                       size_t *group)
{
    run_groups(app, flow, id, list, group);
    const size_t columns = (size_t)fmin(3, (double)columns_of(flow, NARROWEST_BUTTON));
    const char *chosen = NULL;
    draw_rect row = {0};
    for (size_t i = 0, slot = 0; i < list->count; i++) {
        if (!is_in(list, i, *group)) {
            continue;
        }
        const char *key = list->keys[i].text;
        const quantity_name name = list->name_of(list->scene, key);
        row = slot % columns == 0 ? flow_row(flow) : row;
        if (ui_button(&app->ui, rect_column(row, slot++ % columns, columns, UI_GAP),
                      (button_def){FORMATTED("%s.%s", id, key), name.text, .text_size = 14})) {
            chosen = key;
        }
    }
    return chosen;
}
