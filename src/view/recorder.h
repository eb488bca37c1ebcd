/* Plays an offscreen view on, a little at a time, for a GIF of the whole or a picture of the end. */
#ifndef CAROM_RECORDER_H
#define CAROM_RECORDER_H

#include "canvas.h"
#include "gif.h"
#include "offscreen.h"
#include "picture.h"

enum {
    RECORDER_USUAL_SIDE = 800, /* px */
    RECORDER_MOST_SIDE = 1920,
    RECORDER_LONGEST = 60, /* s that a GIF plays for */
    RECORDER_MOST_BYTES = 200 << 20
};

typedef struct {
    picture_size size;
    double seconds; /* simulated */
    double speed;   /* simulated seconds to each of the GIF's; 0 for a picture of the end alone */
    bool restart;   /* it begins at the set-up, and not at the offscreen view's present */
    bool captions;
    job_executor executor; /* for steps and encoding; drawing needs the typeface, and stays on this thread */
} recorder_plan;

typedef enum {
    RECORDER_PREPARING,
    RECORDER_TO_STEP,
    RECORDER_STEPPING,
    RECORDER_TO_DRAW,
    RECORDER_ENCODING,
    RECORDER_OVER,
    RECORDER_FAILED
} recorder_phase;

typedef struct view_recorder {
    recorder_phase phase;
    draw_list list;    /* the last frame, once it is over */
    text_buffer bytes; /* the GIF, once it is over; may be taken */
    bool approximate;  /* once it is over: not every step up to the last frame was exact */
    carom_error error; /* once it has failed */

    recorder_plan plan;
    offscreen_view *offscreen;
    uint64_t first_step;
    double frame; /* from 0, and whole */
    double last_frame;
    carom_scene *between; /* the frame's moment, if that lies between two steps */
    draw_canvas canvas;
    gif_writer *gif;
    job_queue jobs; /* of one of these: */
    world_job step;
    async_job encoding;
    bool encoded;
} view_recorder;

/* Takes over the offscreen view even on failure, and borrows the typeface. NULL on failure. */
view_recorder *recorder_begin(offscreen_view *offscreen, typeface *face, recorder_plan plan,
                              carom_error *error);
/* Cancels whatever is under way. It may be NULL. */
void recorder_end(view_recorder *recorder);

/* Takes one step, or draws or encodes one frame. False if it is over, or its executor is still at work. */
bool recorder_advance(view_recorder *recorder);
bool recorder_is_over(const view_recorder *recorder);
/* How much is done, from 0 to 1. */
double recorder_progress(const view_recorder *recorder);

#endif
