/* One run of a scene to its end, a slice at a time. */
#ifndef CAROM_TRIAL_H
#define CAROM_TRIAL_H

#include <carom/scene.h>

/* A run that waits for an event gives up after this many seconds, or this many steps times balls. */
#define TRIAL_MOST_SECONDS 1000.0
#define TRIAL_MOST_WORK 2e7

typedef enum {
    UNTIL_TIME,
    UNTIL_COLLISION, /* the instant after the first impact between two balls */
    UNTIL_IMPACT,    /* the same for one of any kind */
    UNTIL_REST
} until_kind;

typedef struct {
    until_kind kind;
    double seconds; /* from the scene's start, for UNTIL_TIME */
} trial_end;

/* "collision", "impact" or "rest". */
bool trial_end_read(const char *word, trial_end *end, carom_error *error);
/* The steps in that time. A product such as 0.7 s times 240 Hz, which is whole but for rounding, is whole. */
double trial_steps_in(double seconds, double rate);

typedef enum {
    TRIAL_SEARCHING,
    TRIAL_RETURNING, /* from the checkpoint to the start of the step that holds the end */
    TRIAL_CLOSING,   /* within that step */
    TRIAL_DONE,
    TRIAL_FAILED
} trial_phase;

typedef struct {
    carom_scene *scene; /* once it is done, at the end */
    trial_end end;
    trial_phase phase;
    carom_error problem; /* why it failed, as a clause */
    uint64_t steps;      /* whole ones, from the start to `scene` */
    double part;         /* s that the scene has gone beyond those */

    /* The caller may set these two. A step that is called off fails the trial. */
    const carom_lookout *lookout;
    const carom_threads *threads;

    /* The search's own. */
    carom_scene *checkpoint;
    uint64_t checkpoint_steps;
    uint64_t goal;        /* the steps before the one that holds the end */
    uint64_t still_steps; /* the ends of steps in a row at which nothing moved */
    double still_speed;   /* m/s, and the sum of the rims' speeds, at the first of them */
    double still_spin;
    double early; /* s into the last step, between which the end lies */
    double late;
    int tries;
} scene_trial;

/* Takes over the scene. NULL gives a trial that has failed, for the caller to say why. */
scene_trial trial_begin(carom_scene *scene, trial_end end);
/* A millisecond or two of work, or one step if that takes longer. Says whether the trial is over. */
bool trial_slice(scene_trial *trial);
/* Does the slices that are left. Says whether the end was reached. */
bool trial_finish(scene_trial *trial, carom_error *error);
/* From 0 to 1: of its time, or else of the limit. */
double trial_share(const scene_trial *trial);
/* At any time. To keep the scene, take it and leave NULL. */
void trial_free(scene_trial *trial);

#endif
