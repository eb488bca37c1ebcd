/* Turns the time between frames into fixed steps. The world runs up to one step ahead of the moment that is
 * shown, and balls are shown on their way to where it has them. */
#ifndef CAROM_PLAYBACK_H
#define CAROM_PLAYBACK_H

#include "impacts.h"
#include "timeline.h"

typedef struct {
    carom_vec2 position;
    carom_vec2 velocity;
    double angle;
    double spin;
} ball_pose;

typedef enum {
    GOAL_NONE,
    GOAL_STEP,   /* the moment after `step` steps */
    GOAL_IMPACT, /* the impact that is shown, which comes in the step after those */
    GOAL_SEARCH  /* the first impact whose order is above `after`, which has not happened yet */
} goal_kind;

/* Where the playback is heading, with bounded work in each frame. */
typedef struct {
    goal_kind kind;
    uint64_t step; /* for a search, where it began */
    uint64_t after;
    bool collision;     /* only one between two balls will do, if there is any */
    uint64_t looked_at; /* the order up to which there is none */
    bool again;         /* the impact that was shown is being looked for after a change */
    timeline_mark end;  /* of the timeline before the search */
    double spent;       /* s of wall time */
    double from;        /* s, the moment that was shown when the search began */
    bool resting;       /* nothing has moved or been due since `rest_step` */
    uint64_t rest_step;
} playback_goal;

/* The instant of an impact. The sandbox waits before the step that holds it, so the future keeps its bits. */
typedef struct {
    bool shown;
    recorded_impact impact;
    ball_pose *poses; /* NULL until the sandbox has got there */
    double fraction;  /* s into the step */
    carom_ledger ledger;
} impact_instant;

typedef struct {
    bool paused;
    bool pause_at_impacts;
    double speed; /* simulated seconds a second, as asked for */
    double pace;  /* the share of that speed which was reached lately */
    wall_clock clock;
    job_queue
        jobs; /* of sandbox->pending. While that is there, no other step, slide or catching up is done. */

    bool in_use;        /* a control is, in this frame */
    double lead;        /* s by which the world is ahead of what is shown */
    double step_cost;   /* s of wall time that the last step took */
    double single_cost; /* s of wall time that playback_step has taken since the last frame */
    double watched;     /* s of wall time since `pace` was last worked out, */
    double lost;        /* and how much of it the world did not keep up with */
    ball_pose *before;  /* the balls before the last step */
    size_t before_count;
    size_t before_capacity;
    uint64_t before_reshuffles;

    /* The sandbox's, after the last step. Once they differ, `step_cost` says little about the next. */
    uint64_t stepped_sequence;
    uint64_t stepped_reshuffles;
    double cost_in_place; /* s of wall time, of the last step that was not a job */
    /* With no executor. */
    bool warned;         /* that steps hold up the controls */
    uint64_t slow_slide; /* 1 more than the sandbox's reshuffles when a slide did so, or 0 */

    playback_goal goal;
    impact_instant instant;
    uint64_t arrivals;      /* counts the times that an impact came to be shown */
    uint64_t passed;        /* the order of the last impact that the shown moment has reached */
    double hardest_impulse; /* N s, of the hardest impact that the last frame reached, or 0 */
    carom_vec2 hardest_at;  /* m, where that was */
    uint64_t acts;          /* the sandbox's, when it was last looked at */
    uint64_t reshuffles;    /* likewise */
} playback_state;

playback_state playback_start(wall_clock clock, job_executor executor);
/* Cancels any step that is under way, and waits until it stops. Call it before the sandbox is closed. */
void playback_end(playback_state *playback, sandbox_state *sandbox);

/* One frame, `seconds` after the last. If a control is `in_use`, steps too slow to leave it quick wait. */
bool playback_advance(playback_state *playback, sandbox_state *sandbox, double seconds, bool in_use,
                      carom_error *error);
/* Pauses, and moves on by a sixtieth of a second's play, or by one step if that is more. Calls that come
 * faster than their steps can be taken are dropped. */
bool playback_step(playback_state *playback, sandbox_state *sandbox, carom_error *error);
/* A COMMAND_SLIDE, unless a job is under way. If it is slow, it is left under way. */
bool playback_slide(playback_state *playback, sandbox_state *sandbox, carom_error *error);
void playback_pause(playback_state *playback, bool paused);

/* These pause, and the frames that follow get there. A time in s goes to the timeline's nearest step. */
void playback_seek(playback_state *playback, sandbox_state *sandbox, double time);
/* False if that impact is not among those recorded. */
bool playback_show_impact(playback_state *playback, sandbox_state *sandbox, uint64_t order);
/* To the next impact or the one before. The next may lie beyond the timeline's end, and if none comes, a
 * later playback_advance says so. */
bool playback_jump(playback_state *playback, sandbox_state *sandbox, bool forward, carom_error *error);
/* The same for the next collision or burst between two balls. Where none comes, the next impact will do. */
bool playback_next_collision(playback_state *playback, sandbox_state *sandbox, carom_error *error);

/* Whether the next frame would leave the world as it is. */
bool playback_is_still(const playback_state *playback, const sandbox_state *sandbox);
bool playback_is_slowed(const playback_state *playback);
/* Whether it is paused, but a step or a slide that was asked for is taking a while. */
bool playback_is_held_up(const playback_state *playback, const sandbox_state *sandbox);

/* The moment that is shown, and a ball at that moment. */
double playback_time(const playback_state *playback, const sandbox_state *sandbox);
carom_ball_def playback_ball(const playback_state *playback, const sandbox_state *sandbox, size_t index);
/* How far a wall, an arc or a peg has moved at that moment from where the world has it, in m. */
carom_vec2 playback_shift(const playback_state *playback, const sandbox_state *sandbox, carom_part part);
carom_ledger playback_ledger(const playback_state *playback, const sandbox_state *sandbox);
/* The impact that is shown, or NULL. The moment is then the one just after it. */
const recorded_impact *playback_impact(const playback_state *playback, const sandbox_state *sandbox);
/* The time in s that the playback is heading for, or that a search began at, or else the one that is shown.
 */
double playback_aim(const playback_state *playback, const sandbox_state *sandbox);

#endif
