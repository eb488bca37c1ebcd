/* Choosing one of a scene's numbers, or something to measure, by its plain name. */
#ifndef CAROM_PICKER_H
#define CAROM_PICKER_H

#include "flow.h"
#include "variable.h"

enum {
    PICKER_MOST = 128
};

/* What is on offer, the likeliest first. */
typedef struct {
    const carom_scene *scene;
    quantity_name (*name_of)(const carom_scene *scene, const char *key);
    size_t count;
    key_text keys[PICKER_MOST];
} picker_list;

/* The keys that are worth varying, and the paths that are worth measuring. */
picker_list picker_keys(const carom_scene *scene);
picker_list picker_measures(const carom_scene *scene);
quantity_name picker_measure_name(const carom_scene *scene, const char *path);
/* Moves or adds a key to the front. */
void picker_put_first(picker_list *list, const char *key);
void picker_leave_out(picker_list *list, const char *key);

/* A button for each, whose id is `id`, a dot and its key. A long list is shown in groups, one for each ball,
 * and *group, which starts as 0, is the one in view. Returns the key that was tapped, or NULL. */
const char *picker_run(app_core *app, panel_flow *flow, const char *id, const picker_list *list,
                       size_t *group);

#endif
