/* What the window remembers of a scene that is a problem. */
#ifndef CAROM_EXERCISE_STATE_H
#define CAROM_EXERCISE_STATE_H

#include <carom/scene.h>

/* What a pupil has done with it. A plain value, which starts as zeros. */
typedef struct {
    unsigned attempts;
    char typed[40]; /* the last answer that was checked, with its unit */
    bool right;     /* before it was revealed */
    bool revealed;  /* before it was right */
} exercise_progress;

typedef struct {
    const carom_scene *as_set; /* shared; NULL if the scene is no problem */
    uint64_t edition;          /* rises whenever `as_set` becomes another */
    uint64_t acts;             /* the sandbox's, when it was last compared with that */
    exercise_progress progress;
    bool in_set; /* which chooses its numbers */
} exercise_state;

#endif
