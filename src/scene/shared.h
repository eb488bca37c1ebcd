/* One scene with several holders, on any threads, for where a copy would be slow and seldom needed. */
#ifndef CAROM_SHARED_H
#define CAROM_SHARED_H

#include <carom/scene.h>

/* Counts one more holder. From here on, each may change the scene only through `scene_to_change`. */
const carom_scene *scene_share(const carom_scene *scene);
/* The last holder frees it. It may be NULL. */
void scene_let_go(const carom_scene *scene);

/* Exchanges the scene for a copy first, if it has other holders. NULL on failure, which changes nothing. */
carom_scene *scene_to_change(const carom_scene **held, carom_error *error);

#endif
