/* What makes a lesson an investigation: the columns of the table of results that it opens with. */
#ifndef CAROM_LESSON_RESULTS_H
#define CAROM_LESSON_RESULTS_H

#include "format.h"
#include "lesson_problem.h"

enum {
    MOST_RESULT_COLUMNS = 6
};

/* A plain value. */
typedef struct {
    key_text keys[MOST_RESULT_COLUMNS]; /* the inputs, as for --set, and then the rest, as for --measure */
    size_t count;
    size_t input_count;
    ask_moment until;
    double time; /* s that a run lasts, for ASK_AT_TIME */
} lesson_results;

/* NULL if the scene is no investigation. The measures' names are left to src/experiment. */
const lesson_results *lesson_results_of(const carom_scene *scene);

/* Once the scene has all its things. */
bool lesson_results_from_record(carom_scene *scene, const results_record *record, carom_error *error);
/* The texts belong to the scene. */
results_record lesson_results_to_record(const carom_scene *scene);

#endif
