#include "staging.h"

#include "body_motion.h"
#include "fail.h"
#include "number.h"
#include "text.h"
#include "vec2.h"

#include <stdlib.h>

/* m/s, of the fastest body. Any other pace is scaled. */
#define SLOWEST 1e-3
#define FASTEST 1e4
/* The way in, in m, that suits a body of 1 kg. It goes as the cube root of the mass. */
#define WAY_IN 0.6
#define LARGEST 0.5       /* m, of its radius */
#define HARDEST_PUSH 1e8  /* m/s^2 */
#define LONGEST_PUSH 30.0 /* s. A longer one is played as a brief one with the same impulse. */
#define BRIEF 0.05        /* of the time to the meeting, for a push whose time is not known */
#define SLOWEST_PLAYBACK 0.001
#define FASTEST_PLAYBACK 10.0
#define STEPS_A_SECOND 240.0 /* of playback */
/* A slow outcome is followed for no more than so many times the time to the meeting. It takes longer steps.
 */
#define LONGEST_LINGERING 250.0
#define LINGERING_STEPS_A_SECOND 60.0
#define LINGERING_WATCHED 2.0 /* s of playback, at least */
/* Of the time to the meeting: a burst comes so much before it, which is too little to turn the line of
 * centres. */
#define BURST_LEAD 1e-10
/* Each is a multiple of the way in. */
#define RADIUS 0.15
#define SEEN 0.3 /* that a slow body is followed for */
#define BARELY_SEEN 0.05
#define SMALLEST 0.04 /* of the largest radius */
#define HALF_HEIGHT 0.7
#define CLEARANCE 0.3
#define FURTHEST 3.0 /* that the box follows a ball on its way out, as far as any e up to 1 sends it */

/* Places are from the middle of the box. */
typedef struct {
    const momentum_problem *problem;
    body_motion motion;
    size_t count;
    double e;
    carom_vec2 normal;
    double gravity;
    double playback;
    double meeting;    /* s */
    double way_in;     /* m */
    double push_time;  /* s for which steady forces change the velocities, up to the meeting; or 0 */
    double lingering;  /* s more that a slow outcome needs to be seen; or 0 */
    bool is_model;     /* the bodies stand for far lighter or heavier ones */
    bool starts_after; /* the sandbox has no way to make it happen */
    double radii[MOST_BODIES];
    carom_vec2 touching[MOST_BODIES]; /* the centres at the meeting */
} stage_plan;

static formula_text *new_sentence(formula_text *news)
{
    formula_add(news, "%s", *news->text != '\0' ? " " : "");
    return news;
}

/* ---- Sizes ---- */

static double power_of_ten_below(double value)
{
    return pow(10, floor(log10(value)));
}

static double top_speed(const stage_plan *plan, const carom_vec2 *velocities)
{
    double top = 0;
    for (size_t i = 0; i < plan->count; i++) {
        top = fmax(top, vec2_length(velocities[i]));
    }
    return top;
}

static void tell_scale(staged_scene *staged, bool atomic)
{
    const formatted_number mass =
        atomic ? (formatted_number){"1 u"} : format_with_unit(format_written(1 / staged->mass_scale), "kg");
    const formatted_number speed = format_with_unit(format_written(1 / staged->speed_scale), "m/s");
    if (staged->mass_scale != 1 && staged->speed_scale != 1) {
        formula_add(&staged->news, _("Here 1 kg stands for %s, and 1 m/s for %s."), mass.text, speed.text);
    } else if (staged->mass_scale != 1) {
        formula_add(&staged->news, _("Here 1 kg stands for %s."), mass.text);
    } else if (staged->speed_scale != 1) {
        formula_add(&staged->news, _("Here 1 m/s stands for %s."), speed.text);
    }
}

/* Scales what the sandbox cannot hold, such as a nucleus or a planet. */
static void fit_limits(stage_plan *plan, staged_scene *staged)
{
    body_motion *motion = &plan->motion;
    double lightest = INFINITY;
    double heaviest = 0;
    for (size_t i = 0; i < plan->count; i++) {
        motion->mass[i] = isnan(motion->mass[i]) ? 1 : motion->mass[i];
        lightest = fmin(lightest, motion->mass[i]);
        heaviest = fmax(heaviest, motion->mass[i]);
    }
    const double speed = fmax(top_speed(plan, motion->before), top_speed(plan, motion->after));
    const double margin = plan->problem->kind == PROBLEM_DROP ? 100 : 1; /* A height goes as the square. */
    double dalton = 0;
    const bool atomic = number_read("1 u", QUANTITY_MASS, &dalton, NULL) && lightest > 1e-4 * dalton &&
                        heaviest < 1e4 * dalton;
    staged->mass_scale = atomic ? 1 / dalton
                         : lightest < CAROM_MIN_MASS || heaviest > CAROM_MAX_MASS
                             ? 1 / power_of_ten_below(lightest)
                             : 1;
    plan->is_model = staged->mass_scale != 1;
    staged->speed_scale =
        speed < SLOWEST * margin || speed > FASTEST / margin ? 1 / power_of_ten_below(speed) : 1;
    for (size_t i = 0; i < plan->count; i++) {
        motion->mass[i] = fmin(motion->mass[i] * staged->mass_scale, CAROM_MAX_MASS);
        motion->before[i] = vec2_scale(motion->before[i], staged->speed_scale);
        motion->after[i] = vec2_scale(motion->after[i], staged->speed_scale);
    }
    tell_scale(staged, atomic);
    if (heaviest * staged->mass_scale > CAROM_MAX_MASS) {
        formula_add(new_sentence(&staged->news),
                    _("The heavier body has 1e15 kg, the most that the sandbox takes."));
    }
}

/* The meeting comes after about a second of playback. */
static void choose_pace(stage_plan *plan, double contact_time)
{
    const body_motion *motion = &plan->motion;
    const bool parts =
        plan->starts_after || plan->problem->kind == PROBLEM_EXPLOSION || plan->problem->kind == PROBLEM_PUSH;
    const double speed = fmax(top_speed(plan, motion->before), parts ? top_speed(plan, motion->after) : 0);
    const double heaviest = fmax(fmax(motion->mass[0], motion->mass[1]), motion->mass[2]);
    const double natural =
        plan->gravity > 0 ? speed / plan->gravity : fmax(WAY_IN * cbrt(heaviest) / speed, contact_time);
    plan->playback = natural > 0.2 && natural < 3
                         ? 1
                         : clamp(number_round_below(1.5 * natural), SLOWEST_PLAYBACK, FASTEST_PLAYBACK);
    plan->meeting = plan->gravity > 0 ? natural : fmax(plan->playback, contact_time);
    if (plan->problem->kind == PROBLEM_PUSH || plan->count == 3) {
        plan->push_time =
            fmax(isnan(contact_time) ? BRIEF * plan->meeting : contact_time, 2 * speed / HARDEST_PUSH);
    }
    const double largest = fmax(LARGEST * cbrt(heaviest), SMALLEST * speed * plan->meeting);
    plan->way_in = speed * plan->meeting / (plan->gravity > 0 ? 2 : 1);
    for (size_t i = 0; i < plan->count; i++) {
        plan->radii[i] = fmin((plan->gravity > 0 ? 0.06 : RADIUS) * plan->way_in, largest) *
                         fmax(0.25, cbrt(motion->mass[i] / heaviest));
    }
}

/* s, by which all but a slow outcome has been seen. */
static double usual_end(const stage_plan *plan)
{
    return plan->meeting * (plan->starts_after ? 1 : plan->gravity > 0 ? 1 + fmax(plan->e, 0.1) : 2);
}

/* m/s, of what the problem is about: the heaviest body if that is set going, as a block or a rifle is, and
 * otherwise the fastest. */
static double outcome_speed(const stage_plan *plan)
{
    const body_motion *motion = &plan->motion;
    size_t heaviest = 0;
    for (size_t i = 1; i < plan->count; i++) {
        heaviest = motion->mass[i] > motion->mass[heaviest] ? i : heaviest;
    }
    const double speed = vec2_length(motion->after[heaviest]);
    return speed > vec2_length(motion->before[heaviest]) ? speed : top_speed(plan, motion->after);
}

/* No one speed of playback shows both a bullet and the block that it moves. */
static void follow_slow_outcome(stage_plan *plan, staged_scene *staged)
{
    const double crossing = plan->way_in / outcome_speed(plan);
    const double longest = fmin(LONGEST_LINGERING * plan->meeting, 2 * LINGERING_WATCHED * FASTEST_PLAYBACK);
    const double lingering = fmin(SEEN * crossing, longest);
    if (plan->gravity > 0 || BARELY_SEEN * crossing > longest || lingering < 2 * plan->meeting) {
        return;
    }
    plan->lingering = lingering;
    const double later = fmin(number_round_below(lingering / LINGERING_WATCHED), FASTEST_PLAYBACK);
    if (later > plan->playback) {
        staged->quickens = usual_end(plan);
        staged->later_speed = later;
        formula_add(new_sentence(&staged->news), _("Afterwards it plays %s times as fast."),
                    ALONE(later / plan->playback));
    }
}

static carom_vec2 way_of(carom_vec2 vector)
{
    const double length = vec2_length(vector);
    return length > 0 ? vec2(vector.x / length, vector.y / length) : vector;
}

/* Each piece lies the way that it will go, and beyond any slower one that goes much the same way. */
static void place_pieces(stage_plan *plan)
{
    const body_motion *motion = &plan->motion;
    const carom_vec2 centre = vec2_scale(motion_momentum(motion, motion->after),
                                         1 / (motion->mass[0] + motion->mass[1] + motion->mass[2]));
    for (size_t i = 0; i < plan->count; i++) {
        const carom_vec2 kick = vec2_sub(motion->after[i], centre);
        double distance = 2.1;
        for (size_t other = 0; other < plan->count; other++) {
            const carom_vec2 its = vec2_sub(motion->after[other], centre);
            const double lead = vec2_length(kick) - vec2_length(its);
            distance +=
                vec2_dot(way_of(kick), way_of(its)) > 0.5 && (lead > 0 || (lead == 0 && i > other)) ? 2.1 : 0;
        }
        plan->touching[i] = vec2_scale(
            way_of(kick),
            plan->count > 1 ? distance * fmax(fmax(plan->radii[0], plan->radii[1]), plan->radii[2]) : 0);
    }
}

static void place_bodies(stage_plan *plan)
{
    const body_motion *motion = &plan->motion;
    const problem_kind kind = plan->problem->kind;
    if (kind == PROBLEM_STICK) { /* head-on, so that they do not spin */
        plan->normal = way_of(vec2_sub(motion->before[0], motion->before[1]));
    } else if (kind == PROBLEM_EXPLOSION) {
        plan->normal = way_of(vec2_sub(motion->after[1], motion->after[0]));
    }
    if (plan->push_time > 0 || (plan->starts_after && !problem_bounces(plan->problem))) {
        place_pieces(plan);
        return;
    }
    for (size_t i = 0; i < plan->count; i++) {
        const double apart = (kind == PROBLEM_EXPLOSION ? 1.01 : 1) * plan->radii[i];
        plan->touching[i] = vec2_scale(plan->normal, i == 0 ? -apart : apart);
    }
}

static carom_vec2 start_of(const stage_plan *plan, size_t i)
{
    const double time = plan->starts_after ? 0 : plan->gravity > 0 ? plan->meeting / 2 : plan->meeting;
    const carom_vec2 gain = vec2_sub(plan->motion.after[i], plan->motion.before[i]);
    return vec2_add_scaled(vec2_add_scaled(plan->touching[i], plan->motion.before[i], -time), gain,
                           plan->count == 1 ? -plan->push_time / 2 : 0);
}

/* Half the box's size. */
static carom_vec2 half_box(const stage_plan *plan)
{
    double half = HALF_HEIGHT * plan->way_in;
    for (size_t i = 0; i < plan->count && plan->gravity == 0; i++) {
        const carom_vec2 start = start_of(plan, i);
        const carom_vec2 end =
            vec2_add(plan->touching[i],
                     vec2_limit(vec2_scale(plan->motion.after[i], plan->meeting), FURTHEST * plan->way_in));
        const double needed = fmax(fmax(fabs(start.y), fabs(end.y)), fmax(fabs(start.x), fabs(end.x)) / 2);
        half = fmax(half, needed + (plan->problem->in_plane ? 1 : 0.5) * CLEARANCE * plan->way_in);
    }
    const double unit = number_round_below(half / 4);
    return vec2_scale(vec2(2, 1), ceil(half / unit) * unit);
}

/* ---- The scene's text ---- */

static void put(text_buffer *json, const char *before, double value)
{
    text_add(json, before);
    text_add(json, number_write(value + 0.0).text);
}

static void put_vector(text_buffer *json, const char *before, carom_vec2 vector)
{
    text_add(json, before);
    put(json, "[", vector.x);
    put(json, ", ", vector.y);
    text_add(json, "]");
}

static bool is_on_track(const stage_plan *plan)
{
    return !plan->problem->in_plane && !plan->is_model &&
           (plan->count > 1 || plan->problem->kind == PROBLEM_PUSH);
}

static const char *look_of(const stage_plan *plan, size_t i)
{
    const double *mass = plan->motion.mass;
    const double other = mass[i == 0 && plan->count > 1 ? 1 : 0];
    if (!is_on_track(plan) || plan->count == 3) {
        return "ball";
    }
    return mass[i] < other / 30 ? "steel" : other < mass[i] / 30 ? "block" : mass[i] >= 500 ? "car" : "cart";
}

/* not translated */
static void put_balls(text_buffer *json, const stage_plan *plan, carom_vec2 origin)
{
    for (size_t i = 0; i < plan->count; i++) {
        text_add(json, i == 0 ? ", \"balls\": [{" : "}, {");
        put_vector(json, "\"position\": ", vec2_add(origin, start_of(plan, i)));
        put_vector(json, ", \"velocity\": ",
                   plan->starts_after  ? plan->motion.after[i]
                   : plan->gravity > 0 ? vec2(0, 0)
                                       : plan->motion.before[i]);
        put(json, ", \"mass\": ", plan->motion.mass[i]);
        put(json, ", \"radius\": ", plan->radii[i]);
        text_add(json, ", \"name\": \"");
        text_add(json, (char[]){(char)('1' + i), '\0'});
        text_add(json, "\", \"look\": \"");
        text_add(json, look_of(plan, i));
        text_add(json, "\"");
    }
    text_add(json, "}]");
}

/* not translated */
static void put_scene(text_buffer *json, const stage_plan *plan, double released)
{
    const problem_kind kind = plan->problem->kind;
    const carom_vec2 half = half_box(plan);
    const carom_vec2 origin = vec2(half.x, plan->gravity > 0         ? half.y / 10
                                           : plan->problem->in_plane ? half.y
                                                                     : 0.75 * half.y);
    text_add(json, "{\"format\": 1, \"show\": [\"velocity\", \"names\", \"values\", \"trails\", \"grid\"]");
    text_add(json, is_on_track(plan) ? ", \"track\": true" : "");
    text_add(json, kind == PROBLEM_STICK ? ", \"stick\": true" : "");
    put(json, ", \"gravity\": ", plan->gravity);
    put(json, ", \"restitution\": ", fmin(plan->e, 1));
    put(json, ", \"steps_per_second\": ",
        round((plan->lingering > 0 ? LINGERING_STEPS_A_SECOND : STEPS_A_SECOND) / plan->playback));
    put(json, ", \"box\": {\"edges\": \"open\", \"width\": ", 2 * half.x);
    put(json, ", \"height\": ", 2 * half.y);
    put(json, "}, \"lesson\": {\"stop\": ", usual_end(plan) + plan->lingering);
    put(json, ", \"speed\": ", plan->playback);
    text_add(json, "}");
    put_balls(json, plan, origin);
    if (kind == PROBLEM_WALL || kind == PROBLEM_DROP) {
        const carom_vec2 along = vec2_scale(vec2_left(plan->normal), 0.7 * half.y);
        put_vector(json, ", \"walls\": [{\"from\": ", vec2_sub(origin, along));
        put_vector(json, ", \"to\": ", vec2_add(origin, along));
        text_add(json, "}]");
    }
    for (size_t i = 0; i < plan->count && plan->push_time > 0; i++) {
        const carom_vec2 gain = vec2_sub(plan->motion.after[i], plan->motion.before[i]);
        put(json, i == 0 ? ", \"pushes\": [{\"ball\": " : ", {\"ball\": ", (double)i);
        put_vector(json, ", \"force\": ", vec2_scale(gain, plan->motion.mass[i] / plan->push_time));
        put(json, ", \"time\": ", plan->meeting - plan->push_time);
        put(json, ", \"duration\": ", plan->push_time);
        text_add(json, i + 1 == plan->count ? "}]" : "}");
    }
    if (released > 0) {
        put(json, ", \"bursts\": [{\"balls\": [0, 1], \"time\": ", plan->meeting * (1 - BURST_LEAD));
        put(json, ", \"energy\": ", released);
        text_add(json, "}]");
    }
    text_add(json, "}");
}

staged_scene staging_scene(const momentum_problem *problem, const problem_values *values, carom_error *error)
{
    const problem_kind kind = problem->kind;
    stage_plan plan = {problem, motion_of(problem, values), problem_bodies(problem),
                       .e = problem_bounces(problem) ? values->of[VALUE_E] : 0,
                       .normal = problem->in_plane ? carom_direction(values->of[VALUE_ANGLE])
                                                   : problem_normal(problem)};
    plan.starts_after = (kind == PROBLEM_BOUNCE && problem->through) || (plan.count == 1 && plan.e > 1);
    staged_scene staged = {0};
    fit_limits(&plan, &staged);
    if (kind == PROBLEM_DROP) {
        plan.motion.before[0] = vec2_left(plan.motion.before[0]);
        plan.motion.after[0] = vec2_left(plan.motion.after[0]);
        plan.normal = vec2(0, -1);
        plan.gravity = plan.starts_after ? 0 : problem_gravity(problem);
    }
    const double time = values->of[VALUE_TIME];
    choose_pace(&plan, kind == PROBLEM_PUSH && staged.speed_scale == 1 && time < LONGEST_PUSH ? time : NAN);
    place_bodies(&plan);
    const double released =
        plan.starts_after || plan.push_time > 0
            ? 0
            : -values->of[VALUE_ENERGY_LOST] * staged.mass_scale * staged.speed_scale * staged.speed_scale;
    if (plan.starts_after) {
        formula_add(new_sentence(&staged.news), _("This starts just after the velocities have changed."));
    } else if (released > 0 && kind == PROBLEM_BOUNCE) {
        formula_add(
            new_sentence(&staged.news),
            _("The sandbox's e ends at 1, so a burst releases the %s J of stored energy as the balls meet."),
            ALONE(released));
    }
    follow_slow_outcome(&plan, &staged);
    text_buffer json = {0};
    put_scene(&json, &plan, released);
    staged.meeting = plan.starts_after ? 0 : plan.meeting;
    if (json.failed) {
        fail_write(error, _("There is not enough memory for the scene."));
    } else {
        staged.scene = carom_scene_parse(json.text, json.length, _("The calculator's problem"), NULL, error);
    }
    if (staged.scene != NULL) {
        carom_scene_set_title(staged.scene, _("From the calculator"), NULL);
    }
    free(json.text);
    return staged;
}
