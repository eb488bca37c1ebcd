/* An event is known only once a step has gone past it. So the search keeps a checkpoint, returns from there
 * to the start of that step, and takes just the part of it that is needed. */
#include "trial.h"

#include "endless.h"
#include "fail.h"
#include "text.h"
#include "vec2.h"

#include <float.h>
#include <math.h>
#include <string.h>

#define STILL_SPEED 1e-9 /* m/s; resting contacts leave rounding errors well below this */
#define OVERSHOOT 1e-11  /* of a step, so that rounding does not stop it just short of the impact */

enum {
    CHECKPOINT_STEPS = 32,
    STILL_STEPS = 32, /* after which stillness is no mere turning point */
    HALVINGS = 32,    /* of the step in which all comes to rest */
    SLICE_WORK = 2000,
    STEP_WORK = 8 /* what a step costs beside its balls, counted in balls */
};

static const char *const END_WORDS[] = {"time", "collision", "impact", "rest"};

bool trial_end_read(const char *word, trial_end *end, carom_error *error)
{
    for (until_kind kind = UNTIL_COLLISION; kind <= UNTIL_REST; kind++) {
        if (text_same_but_for_case(word, END_WORDS[kind])) {
            *end = (trial_end){kind, 0};
            return true;
        }
    }
    return fail(error, _("a run can go on until collision, impact or rest, not \"%s\""),
                text_shown(word).text);
}

double trial_steps_in(double seconds, double rate)
{
    const double count = seconds * rate;
    const double whole = round(count);
    return fabs(count - whole) <= 8 * DBL_EPSILON * whole ? whole : count;
}

static carom_world *world_of(const scene_trial *trial)
{
    return carom_scene_world(trial->scene);
}

static double rate_of(const scene_trial *trial)
{
    return carom_world_settings(world_of(trial))->steps_per_second;
}

static double step_work(const scene_trial *trial)
{
    return (double)(carom_world_ball_count(world_of(trial)) + STEP_WORK);
}

static double most_steps(const scene_trial *trial)
{
    return trial->end.kind == UNTIL_TIME
               ? trial_steps_in(trial->end.seconds, rate_of(trial))
               : ceil(fmin(TRIAL_MOST_SECONDS * rate_of(trial), TRIAL_MOST_WORK / step_work(trial)));
}

/* A whole step if `seconds` is INFINITY. */
static bool step(scene_trial *trial, carom_world *world, double seconds)
{
    carom_world_use_lookout(world, trial->lookout);
    carom_world_use_threads(world, trial->threads);
    carom_world_record_impacts(world, trial->end.kind == UNTIL_COLLISION || trial->end.kind == UNTIL_IMPACT);
    const bool done = isinf(seconds) ? carom_world_step(world, &trial->problem)
                                     : carom_world_step_by(world, seconds, &trial->problem);
    carom_world_use_lookout(world, NULL);
    carom_world_use_threads(world, NULL);
    return done;
}

static bool step_whole(scene_trial *trial)
{
    trial->steps++;
    return step(trial, world_of(trial), INFINITY);
}

static trial_phase step_last(scene_trial *trial, double seconds)
{
    trial->part = seconds;
    return seconds <= 0 || step(trial, world_of(trial), seconds) ? TRIAL_DONE : TRIAL_FAILED;
}

static trial_phase go_to_time(scene_trial *trial)
{
    const double left = most_steps(trial) - (double)trial->steps;
    if (left < 1) {
        return step_last(trial, left / rate_of(trial));
    }
    return step_whole(trial) ? TRIAL_SEARCHING : TRIAL_FAILED;
}

/* The time of the last step's first impact of the kind that is wanted, or NaN. A peg counts as a ball only
 * where there is no other to meet. */
static double impact_time(const scene_trial *trial, const carom_world *world)
{
    size_t count = 0;
    const carom_impact *impacts = carom_world_impacts(world, &count);
    const bool pegs_count = count > 0 && endless_free_balls(world) < 2;
    for (size_t i = 0; i < count; i++) {
        const carom_impact *impact = &impacts[i];
        if (trial->end.kind == UNTIL_IMPACT ||
            (impact->b.kind == CAROM_PART_BALL &&
             (pegs_count || !(carom_world_ball(world, impact->a).fixed ||
                              carom_world_ball(world, impact->b.index).fixed)))) {
            return impact->time;
        }
    }
    return NAN;
}

typedef struct {
    double speed; /* m/s, of the fastest ball */
    double spin;  /* m/s, of all the rims together */
} world_motion;

static world_motion motion_of(const carom_world *world)
{
    world_motion motion = {0};
    for (size_t i = 0; i < carom_world_ball_count(world); i++) {
        const carom_ball_def ball = carom_world_ball(world, i);
        motion.speed = fmax(motion.speed, fabs(ball.velocity.x) + fabs(ball.velocity.y));
        motion.spin += fabs(ball.spin) * ball.radius;
    }
    return motion;
}

/* A ball that spins on the spot for ever counts as still, but not one whose spin is being rubbed away. */
static void note_stillness(scene_trial *trial)
{
    const world_motion motion = motion_of(world_of(trial));
    if (motion.speed > STILL_SPEED || endless_has_plans(world_of(trial))) {
        trial->still_steps = 0;
    } else if (trial->still_steps == 0 || fabs(motion.spin - trial->still_spin) > STILL_SPEED) {
        trial->still_steps = 1;
        trial->still_speed = motion.speed;
        trial->still_spin = motion.spin;
    } else {
        trial->still_steps++;
    }
}

static bool may_yet_end(scene_trial *trial)
{
    const carom_world *world = world_of(trial);
    carom_error *error = &trial->problem;
    if (trial->end.kind == UNTIL_REST) {
        return motion_of(world).speed <= STILL_SPEED || !(endless_flight(world) || endless_motion(world)) ||
               fail(error, _("it never comes to rest, as nothing slows the balls"));
    }
    if (trial->end.kind == UNTIL_COLLISION && carom_world_ball_count(world) < 2) {
        return fail(error, _("a collision takes two balls; a bounce off a wall is an impact"));
    }
    return (trial->still_steps <= STILL_STEPS && !endless_flight(world)) ||
           fail(error, trial->end.kind == UNTIL_COLLISION ? _("the balls never collide")
                                                          : _("there is never an impact"));
}

static trial_phase give_up(scene_trial *trial)
{
    const double seconds = (double)trial->steps / rate_of(trial);
    fail_write(&trial->problem,
               trial->end.kind == UNTIL_COLLISION ? _("there is no collision within the limit of %.4g s")
               : trial->end.kind == UNTIL_IMPACT  ? _("there is no impact within the limit of %.4g s")
                                                  : _("it does not come to rest within the limit of %.4g s"),
               seconds);
    return TRIAL_FAILED;
}

static bool keep_checkpoint(scene_trial *trial)
{
    carom_scene_destroy(trial->checkpoint);
    trial->checkpoint = carom_scene_copy(trial->scene, &trial->problem);
    trial->checkpoint_steps = trial->steps;
    return trial->checkpoint != NULL;
}

static trial_phase turn_back(scene_trial *trial, uint64_t goal)
{
    carom_scene_destroy(trial->scene);
    trial->scene = trial->checkpoint;
    trial->checkpoint = NULL;
    trial->steps = trial->checkpoint_steps;
    trial->goal = goal;
    return TRIAL_RETURNING;
}

static trial_phase search(scene_trial *trial)
{
    const bool for_rest = trial->end.kind == UNTIL_REST;
    note_stillness(trial);
    if (for_rest && trial->still_steps > STILL_STEPS) {
        const uint64_t first_still = trial->steps + 1 - trial->still_steps;
        trial->late = first_still > 0 ? 1 / rate_of(trial) : 0;
        return turn_back(trial, first_still > 0 ? first_still - 1 : 0);
    }
    /* While all is still, the checkpoint must stay before the stillness began. */
    const bool holds_back = for_rest && trial->still_steps > 0 && trial->steps > 0;
    if (trial->steps % CHECKPOINT_STEPS == 0 &&
        !(may_yet_end(trial) && (holds_back || keep_checkpoint(trial)))) {
        return TRIAL_FAILED;
    }
    if ((double)trial->steps >= most_steps(trial)) {
        return give_up(trial);
    }
    const double start = carom_world_time(world_of(trial));
    if (!step_whole(trial)) {
        return TRIAL_FAILED;
    }
    const double time = for_rest ? NAN : impact_time(trial, world_of(trial));
    if (isnan(time)) {
        return TRIAL_SEARCHING;
    }
    trial->early = fmax(time - start, 0);
    trial->late = trial->early + OVERSHOOT / rate_of(trial) + 2 * DBL_EPSILON * fabs(time);
    return turn_back(trial, trial->steps - 1);
}

/* Springs and crowds move a little differently over part of a step, so the impact may come a little later. */
static trial_phase close_on_impact(scene_trial *trial, const carom_world *ahead)
{
    if (!isnan(impact_time(trial, ahead))) {
        return step_last(trial, trial->late);
    }
    trial->late = trial->early + 4 * (trial->late - trial->early);
    return TRIAL_CLOSING;
}

static trial_phase close_on_rest(scene_trial *trial, const carom_world *ahead, double seconds)
{
    const world_motion motion = motion_of(ahead);
    const bool is_still = motion.speed <= trial->still_speed && !endless_has_plans(ahead) &&
                          fabs(motion.spin - trial->still_spin) <= STILL_SPEED;
    *(is_still ? &trial->late : &trial->early) = seconds;
    return ++trial->tries < HALVINGS ? TRIAL_CLOSING : step_last(trial, trial->late);
}

static trial_phase close_in(scene_trial *trial)
{
    const bool for_rest = trial->end.kind == UNTIL_REST;
    const double seconds = for_rest ? (trial->early + trial->late) / 2 : trial->late;
    if (seconds <= 0) {
        return TRIAL_DONE;
    }
    if (seconds >= 1 / rate_of(trial)) {
        return step_whole(trial) ? TRIAL_DONE : TRIAL_FAILED;
    }
    carom_world *ahead = carom_world_copy(world_of(trial), &trial->problem);
    const trial_phase next = ahead == NULL || !step(trial, ahead, seconds) ? TRIAL_FAILED
                             : for_rest ? close_on_rest(trial, ahead, seconds)
                                        : close_on_impact(trial, ahead);
    carom_world_destroy(ahead);
    return next;
}

static trial_phase advance(scene_trial *trial)
{
    if (trial->phase == TRIAL_SEARCHING) {
        return trial->end.kind == UNTIL_TIME ? go_to_time(trial) : search(trial);
    }
    if (trial->steps < trial->goal) {
        return step_whole(trial) ? TRIAL_RETURNING : TRIAL_FAILED;
    }
    return close_in(trial);
}

scene_trial trial_begin(carom_scene *scene, trial_end end)
{
    return (scene_trial){.scene = scene, .end = end, .phase = scene != NULL ? TRIAL_SEARCHING : TRIAL_FAILED};
}

bool trial_slice(scene_trial *trial)
{
    for (size_t work = 0; trial->phase < TRIAL_DONE && work < SLICE_WORK; work += (size_t)step_work(trial)) {
        trial->phase = advance(trial);
    }
    if (trial->phase == TRIAL_DONE) {
        carom_world_record_impacts(world_of(trial), false);
    }
    return trial->phase >= TRIAL_DONE;
}

bool trial_finish(scene_trial *trial, carom_error *error)
{
    while (!trial_slice(trial)) {
    }
    return trial->phase == TRIAL_DONE || fail(error, "%s", trial->problem.message);
}

double trial_share(const scene_trial *trial)
{
    return trial->phase == TRIAL_SEARCHING ? fmin(1, (double)trial->steps / fmax(1, most_steps(trial))) : 1;
}

void trial_free(scene_trial *trial)
{
    carom_scene_destroy(trial->scene);
    carom_scene_destroy(trial->checkpoint);
    trial->scene = trial->checkpoint = NULL;
}
