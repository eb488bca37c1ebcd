/* The open scene as a problem: a lesson that varies, asks for or quotes its numbers. It is kept as it was
 * set, whatever is done to the scene afterwards. */
#ifndef CAROM_EXERCISE_H
#define CAROM_EXERCISE_H

#include "panel.h"
#include "veil.h"

/* Whether the lesson has been revealed, or is being written. */
bool app_is_revealed(const app_core *app);
/* What nothing may show at present. Whatever prints, plots or exports a number asks this first. */
scene_veil app_veil(const app_core *app);
/* Whether it hides any of these veil_kinds. */
bool app_hides(const app_core *app, unsigned kinds);
/* To show in place of something that is hidden. */
void veil_note(app_core *app, draw_rect rect, const char *id, const char *words);
/* For one of Measure's pages that is all energies and momenta. True if it has said that they are hidden. */
bool veil_covers_page(app_core *app, panel_flow *flow);

/* NULL unless the open scene is a problem. */
exercise_state *exercise_of(app_core *app);
/* The scene that the lesson's texts and numbers are read from: the problem as set, or else the open one. */
const carom_scene *exercise_scene(const app_core *app);
/* Once a scene has been opened, and in each frame. The problem follows its author's changes. */
void exercise_watch(app_core *app);
/* Puts back what was done earlier, once the problem has been opened. */
void exercise_resume(app_core *app, exercise_progress progress);

#endif
