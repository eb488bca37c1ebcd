/* Steps a scene to a time or an event, writing its trace and its impacts on the way. */
#ifndef CAROM_SIMULATE_H
#define CAROM_SIMULATE_H

#include "csv.h"
#include "file.h"
#include "trial.h"

typedef struct {
    trial_end end;
    double every;             /* s between the trace's rows, or 0 for one step */
    const safe_file *trace;   /* all zeros for none */
    const safe_file *impacts; /* likewise */
    FILE *progress;
    const carom_threads *threads; /* or NULL; the world has them only during the run */
    csv_dialect dialect;
} run_plan;

/* The files that are written never change the motion. */
bool simulate(carom_scene *scene, const run_plan *plan, carom_error *error);

#endif
