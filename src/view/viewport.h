/* A viewport draws one moment of a sandbox through a camera. It only reads the sandbox, and knows nothing of
 * the window. Each frame calls centre_find, viewport_fit and viewport_update, which are given the viewport's
 * own instruments to change, and then viewport_draw, which changes nothing but the draw list.
 */
#ifndef CAROM_VIEWPORT_H
#define CAROM_VIEWPORT_H

#include "camera.h"
#include "figure.h"
#include "instruments.h"
#include "playback.h"
#include "ui.h"

#define VIEW_NO_BALL SIZE_MAX
#define VIEW_USUAL_SHOW (CAROM_SHOW_VELOCITY | CAROM_SHOW_NAMES | CAROM_SHOW_TRAILS | CAROM_SHOW_GRID)

typedef struct {
    scene_thing thing; /* THING_SCENE if there is none */
    bool dragged;
} held_thing;

/* What the tools and the inspector add to the scene. Zeros add nothing. */
typedef struct {
    bool touched;  /* a pointer is down in the viewport */
    bool dragging; /* and it has moved */
    held_thing held[UI_POINTERS];
    scene_thing choice;
    double snap_pitch; /* m between the places that things snap to, or 0 if they are not shown */

    bool aiming;        /* arrows can be taken by their tips, so they start at the rim on a track too */
    draw_rect controls; /* the buttons that lie on the viewport */

    bool inspecting;   /* the impact that is shown gets its lines and arrows */
    bool shows_before; /* which are those before it */

    bool revealed; /* the lesson hides nothing any more */
} view_overlays;

typedef struct viewport {
    /* All borrowed. */
    const sandbox_state *sandbox;
    const playback_state *playback;
    const instruments_state *instruments;
    draw_list *list;
    const ui_theme *theme;

    carom_instruments show;
    bool is_picture; /* which shows nothing as chosen or held */
    bool calm;       /* with no flashes */
    size_t chosen;   /* a ball, or VIEW_NO_BALL */
    view_overlays overlays;

    draw_rect area;    /* points; nothing is drawn far outside this */
    draw_rect box;     /* which zoom can make larger than that */
    draw_rect seen;    /* the part of the area that shows the world */
    carom_vec2 middle; /* of the box when it is fitted */
    track_fit track;
    view_camera camera;
    double top_speed; /* m/s, where the speed colours end */

    label_placer *placer; /* only in the copy that one pass over the scene uses: what labels keep clear of */
} viewport;

static inline const carom_world *view_world(const viewport *view)
{
    return sandbox_world(view->sandbox);
}

static inline const carom_settings *view_settings(const viewport *view)
{
    return carom_world_settings(view_world(view));
}

/* A ball at the moment that is shown. */
static inline carom_ball_def view_ball(const viewport *view, size_t index)
{
    return playback_ball(view->playback, view->sandbox, index);
}

/* Whether any of these instruments is switched on. */
static inline bool view_shows(const viewport *view, carom_instruments any)
{
    return (view->show & any) != 0;
}

static inline bool view_is_chosen(const viewport *view, thing_kind kind, size_t index)
{
    return view->overlays.choice.kind == kind && view->overlays.choice.index == index && !view->is_picture;
}

/* The impact that is being inspected, or NULL. */
static inline const recorded_impact *view_impact(const viewport *view)
{
    return view->overlays.inspecting ? playback_impact(view->playback, view->sandbox) : NULL;
}

static inline bool impact_involves(const carom_impact *record, size_t ball)
{
    return record->a == ball || (record->b.kind == CAROM_PART_BALL && record->b.index == ball);
}

/* Sets the camera, so that the world's box lies on `box` until the view is zoomed. */
void viewport_fit(viewport *view, instruments_state *instruments, draw_rect area, draw_rect box);
/* Adds the moment to the trails, fits the speed colours to it, and finds places for its labels. */
void viewport_update(viewport *view, instruments_state *instruments);
void viewport_draw(const viewport *view);

/* The zoom, the playback's speed and the ruler, as a scene keeps them. */
carom_view view_to_keep(const viewport *view);
/* Sets the zoom and the ruler, and chooses the ball that is followed, as the scene has them. */
void view_take_up(viewport *view, instruments_state *instruments);

enum {
    MOST_IMAGES = 4
};

/* Seen from a moving frame, a wrapped box straddles the view, and its periodic images fill the rest. Gives a
 * viewport for each, and returns how many there are. */
size_t view_images(const viewport *view, viewport images[MOST_IMAGES]);
void draw_each_image(const viewport *view, void (*draw)(const viewport *view));
label_placer view_empty_placer(const viewport *view);
/* The ruler, the arrows and the inspector's lines, which lie over the balls and under their labels. */
void instruments_draw(const viewport *view);

void obstacles_draw(const viewport *view);
/* What lies over the balls: joins and pivots, and the bursts that are to come. */
void links_draw(const viewport *view);
void bursts_draw(const viewport *view);
/* Under the balls. */
void arcs_draw(const viewport *view);
void springs_draw(const viewport *view);
/* The marks that balls leave on a rough track or table. */
void skids_draw(const viewport *view);
/* Over them: the arrows of pushes, and how long the skids are. */
void pushes_draw(const viewport *view);
void skid_lengths_draw(const viewport *view);
void view_draw_arc(const viewport *view, const carom_arc_def *arc, double stroke, draw_colour colour);

/* Where these are drawn, in m. */
typedef struct {
    carom_vec2 tail;
    carom_vec2 tip;
} push_arrow;
typedef struct {
    carom_vec2 from; /* where it is fixed */
    carom_vec2 to;
    double width;
} spring_coil;

push_arrow view_push_arrow(const viewport *view, size_t index);
spring_coil view_spring_coil(const viewport *view, size_t index);

void balls_draw(const viewport *view);
void peaks_draw(const viewport *view);
/* The rings round balls that are held or chosen. */
void halos_draw(const viewport *view);
void flashes_draw(const viewport *view);

track_fit track_fit_of(const viewport *view);
/* The room that the rail takes, with its ticks and numbers. */
draw_rect track_strip(const viewport *view);
void track_draw(const viewport *view, draw_rect room);

/* Never CAROM_LOOK_USUAL. A peg is a ball. */
carom_look view_look(const viewport *view, const carom_ball_def *ball);
/* A ball at the moment that is shown, with no colour yet. */
ball_figure view_figure(const viewport *view, size_t index);
/* Whether arrows run above the bodies, as they do on a track. */
bool arrows_run_above(const viewport *view);
/* The y of the lane that a ball's arrows then run in. */
double arrow_lane(const viewport *view, size_t index);
/* Points, for the speed that is written by a ball. */
double view_label_size(const viewport *view);
/* The size in points of the name on a ball, or 0 if it does not fit there. */
double ball_name_size(const viewport *view, size_t index);
/* Says how long something is, and which way it points, near a point of the viewport. */
void view_draw_caption(const viewport *view, carom_vec2 point, double size, const char *unit, double degrees);

/* The line of centres, the tangent and the split velocities, while an impact is inspected. */
void impact_overlay_draw(const viewport *view);
/* Points for each m/s of its arrows, or 0 if it draws none. */
double impact_overlay_scale(const viewport *view);
/* Whether it draws an impact, from which nothing else should distract. */
bool view_is_inspecting(const viewport *view);
/* Whether it draws this ball's velocity, in place of the usual arrow. */
bool view_inspects_ball(const viewport *view, size_t ball);

/* `plain` is for no material. */
draw_colour material_colour(const viewport *view, carom_material material, draw_colour plain);
/* By its look, its material or else its kind, whatever its speed. */
draw_colour ball_colour(const viewport *view, const carom_ball_def *ball, size_t kind);
/* `share` runs from 0 at rest to 1 at view->top_speed. */
draw_colour speed_colour(const viewport *view, double share);
/* How many decimals suit a speed in this scene. */
int speed_decimals(const viewport *view, double speed);
/* m/s: the speed whose arrow has the usual length. */
double usual_speed(const viewport *view);
/* m between the grid's lines. */
double grid_pitch(const viewport *view);
/* From a to b in m, the short way round if the edges wrap. */
carom_vec2 view_span(const viewport *view, carom_vec2 a, carom_vec2 b);
/* The same place within the box if the edges wrap, and otherwise as it is. */
carom_vec2 view_wrap_place(const viewport *view, carom_vec2 at);
/* Whether a ball that is drawn at this point can be seen. */
bool view_shows_point(const viewport *view, carom_vec2 point);

#endif
