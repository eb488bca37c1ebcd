/* What is drawn in the viewport to measure the motion. */
#ifndef CAROM_INSTRUMENTS_H
#define CAROM_INSTRUMENTS_H

#include "labels.h"

#include <carom/world.h>

struct viewport;

enum {
    /* The most balls that are given these. */
    MOST_WITH_VALUES = 20,
    TRAIL_BALLS = 40,
    MOST_NAMED = 100,
    MOST_WITH_ARROWS = 1500,
    MOST_DETAILED = 1500,

    TRAIL_SNAPSHOTS = 256,
    PATH_POINTS = 1500
};

typedef struct {
    carom_vec2 position; /* m */
    carom_vec2 velocity; /* m/s */
} point_motion;

/* Where each trail has its dot for one time. A place that is not known is NAN. */
typedef struct {
    double time;                           /* s */
    point_motion motions[TRAIL_BALLS + 1]; /* the centre of mass, and then the balls */
} trail_snapshot;

typedef struct {
    size_t balls;
    uint64_t reshuffles;
    trail_snapshot seen; /* in the last frame */
    size_t count;
    size_t latest; /* in the ring of snapshots */
    trail_snapshot snapshots[TRAIL_SNAPSHOTS];
} ball_trails;

/* The line along which the chosen ball of a crowd has wandered. */
typedef struct {
    size_t ball;
    bool in_frame; /* of the centre of mass */
    size_t count;
    size_t latest;
    double times[PATH_POINTS];      /* s */
    carom_vec2 places[PATH_POINTS]; /* m, from the bottom left of the view */
} ball_path;

typedef struct {
    double mass; /* kg; 0 if there is no ball, or nothing needs the centre */
    point_motion motion;
    double time;      /* s */
    carom_vec2 shift; /* m, from the middle of the box to what is shown there */
    bool dragging;    /* something in the viewport is being dragged, which is seen from the box */
    bool in_use;      /* the readings are as seen from the centre */
} mass_centre;

enum {
    RULER_START,
    RULER_END,
    RULER_WHOLE
};

typedef struct {
    bool placed;
    carom_vec2 ends[2]; /* as shares of the view's width and height, from its bottom left */
    carom_vec2 grips[3];
} ruler_state;

typedef struct {
    double factor;     /* 1 or less shows the whole box */
    carom_vec2 centre; /* m, from the bottom left of the box to what is in the middle of the view */
    bool follows;      /* the chosen ball */
} zoom_state;

/* All in points. */
typedef struct {
    size_t ball;
    draw_rect beside; /* the ball, with any arrow above it */
    draw_rect rect;
    bool brief; /* there was room only for its speed */
} placed_label;

typedef struct {
    size_t count;
    placed_label placed[MOST_LABELS];
    int slots[MOST_NAMED]; /* where round its ball each label was last, so that it does not jump about */
} ball_labels;

/* Starts as zeros. */
typedef struct {
    mass_centre centre;
    ball_trails trails;
    ball_path path;
    ruler_state ruler;
    zoom_state zoom;
    ball_labels labels;
    label_placer placer; /* the room that this frame's labels take, and the arrows that they keep clear of */
} instruments_state;

/* Finds the centre of mass. Call it once a frame, before viewport_fit. */
void centre_find(const struct viewport *view, mass_centre *centre);
/* Finds how the camera moves with it, if its frame is shown. */
void centre_follow(struct viewport *view, mass_centre *centre);
bool centre_frame_is_shown(const struct viewport *view);
/* Whether the viewport, the totals and the plots give their readings in that frame. Even while it is shown,
 * they go back to the box's during a drag and at an impact with a wall. */
bool centre_frame_is_in_use(const struct viewport *view);
/* What to call the frame of some readings, or "" if only the box's is on the screen. */
const char *centre_frame_name(const struct viewport *view, bool from_centre);
void centre_draw(const struct viewport *view);
/* Its sign alone, as a key needs it. */
void centre_mark_draw(const struct viewport *view, carom_vec2 at, double radius);

double zoom_factor(const struct viewport *view);
/* Whether the whole box is shown, in its usual place. */
bool zoom_is_fitted(const struct viewport *view);
/* Where the box lies on the screen, given where it would if it were fitted. */
draw_rect zoom_box(const struct viewport *view, draw_rect fitted, zoom_state *zoom);
/* Magnifies the view by `times`, and takes what is at the point `from` to the point `to`. */
void zoom_move(const struct viewport *view, zoom_state *zoom, double times, carom_vec2 from, carom_vec2 to);

void trails_record(const struct viewport *view, ball_trails *trails);
void trails_draw(const struct viewport *view);
void path_record(const struct viewport *view, ball_path *path);
void path_draw(const struct viewport *view);

/* Velocities and momenta. */
void arrows_draw(const struct viewport *view);
/* One ball in this many has an arrow. */
size_t arrow_stride(const struct viewport *view);
/* The length of an arrow of 1 kg m/s, in points. */
double momentum_scale(const struct viewport *view);
/* An arrow that would leave the viewport stops at its edge, and has a second head to say that it is cut. */
void view_draw_arrow(const struct viewport *view, carom_vec2 from, carom_vec2 span, double stroke,
                     draw_colour colour);

/* The impact counter and the name of the frame. They lie over the balls. */
void captions_draw(const struct viewport *view);
/* Names that do not fit their balls, materials and values. */
void labels_place(const struct viewport *view, ball_labels *labels);
void labels_draw(const struct viewport *view);

/* Where an end is, and the target by which a part is moved. */
carom_vec2 ruler_end(const struct viewport *view, size_t end);
bool ruler_end_is_seen(const struct viewport *view, size_t end);
draw_rect ruler_grip(const struct viewport *view, size_t part);
void ruler_draw(const struct viewport *view);

#endif
