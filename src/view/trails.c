/* Dots where the balls were, at even intervals of simulated time, so that their spacing shows the speed. */
#include "viewport.h"

#include "impacts.h"
#include "samples.h"

#define DOTS_PER_ARROW 4.0
#define MISS 3.0           /* points by which a flight that is worked out may miss where the ball was seen */
#define LONGEST_GUESS 0.25 /* s of play over which a ball may be taken to have gone straight */

enum {
    DOTS_IN_ALL = 200,
    FEWEST_DOTS = 14,
    MOST_DOTS = 100
};

static const point_motion unknown = {{NAN, NAN}, {0, 0}};

static size_t index_back(const ball_trails *trails, size_t age)
{
    return (trails->latest + TRAIL_SNAPSHOTS - age) % TRAIL_SNAPSHOTS;
}

static trail_snapshot *snapshot_back(ball_trails *trails, size_t age)
{
    return &trails->snapshots[index_back(trails, age)];
}

static double interval_of(const viewport *view)
{
    return view->camera.arrow_time * view->camera.zoom / DOTS_PER_ARROW;
}

/* Returns how many balls there are, leaving out pegs. */
static size_t take_snapshot(const viewport *view, trail_snapshot *now, draw_colour *colours)
{
    now->time = playback_time(view->playback, view->sandbox);
    now->motions[0] = view->instruments->centre.motion;
    colours[0] = view->theme->warning;
    size_t count = 0;
    for (size_t i = 0; count < TRAIL_BALLS && i < carom_world_ball_count(view_world(view)); i++) {
        const carom_ball_def ball = view_ball(view, i);
        if (!ball.fixed) {
            colours[count + 1] = view_shows(view, CAROM_SHOW_SPEED_COLOURS)
                                     ? view->theme->solid
                                     : ball_colour(view, &ball, count % 2);
            now->motions[++count] = (point_motion){ball.position, ball.velocity};
        }
    }
    return count;
}

static point_motion free_flight(const viewport *view, point_motion from, double seconds)
{
    const carom_vec2 gain = vec2(0, view_settings(view)->track ? 0 : -view_settings(view)->gravity * seconds);
    return (point_motion){vec2_add_scaled(from.position, vec2_add_scaled(from.velocity, gain, 0.5), seconds),
                          vec2_add(from.velocity, gain)};
}

/* Whether a ball had an impact between two times. VIEW_NO_BALL stands for any. */
static bool was_hit(const viewport *view, size_t ball, double from, double to)
{
    const size_t end = impacts_count_until(view->sandbox, to);
    for (size_t i = impacts_count_until(view->sandbox, from); i < end; i++) {
        if (ball == VIEW_NO_BALL || impact_involves(&impacts_at(view->sandbox, i)->record, ball)) {
            return true;
        }
    }
    return false;
}

/* How long after `from` the one impact came that leads to `to`, or NAN if no two free flights join them. The
 * impact must be on record: the steady push of a floor or a rod looks just like one bounce at half time. */
static double find_bounce(const viewport *view, size_t ball, point_motion from, point_motion to, double start,
                          double seconds)
{
    const point_motion back = free_flight(view, to, -seconds);
    const carom_vec2 gap = view_span(view, from.position, back.position);
    const carom_vec2 closing = vec2_sub(from.velocity, back.velocity);
    const double square = vec2_dot(closing, closing);
    const double bounce = square > 0 ? clamp(vec2_dot(gap, closing) / square, 0, seconds) : 0;
    if (vec2_length(vec2_add_scaled(gap, closing, -bounce)) * view->camera.scale > MISS) {
        return NAN;
    }
    const double slack = square > 0 ? MISS / view->camera.scale / sqrt(square) : INFINITY; /* s */
    const double time = start + bounce;
    /* Three even bounces also look like one, far beyond the wall. */
    const bool more = ball != VIEW_NO_BALL && (was_hit(view, ball, start, time - slack) ||
                                               was_hit(view, ball, time + slack, start + seconds));
    return slack >= seconds || (!more && was_hit(view, ball, time - slack, time + slack)) ? bounce : NAN;
}

/* s after a ball was first seen. */
typedef struct {
    double wanted;
    double bounce; /* from find_bounce */
    double end;    /* when it was seen again */
} flight_times;

/* With no bounce, it may be taken to have gone `straight`. */
static point_motion interpolate(const viewport *view, point_motion from, point_motion to, flight_times times,
                                bool straight)
{
    if (!isnan(times.bounce)) {
        return times.wanted <= times.bounce ? free_flight(view, from, times.wanted)
                                            : free_flight(view, to, times.wanted - times.end);
    }
    const carom_vec2 span = view_span(view, from.position, to.position);
    const double share = times.end > 0 ? times.wanted / times.end : 1;
    return straight ? (point_motion){vec2_add_scaled(from.position, span, share), from.velocity} : unknown;
}

/* A snapshot falls between two frames, which after a jump in time may be far apart. */
static void add_snapshots(const viewport *view, ball_trails *trails, const trail_snapshot *now, bool jumped)
{
    const trail_snapshot *seen = &trails->seen;
    const double seconds = now->time - seen->time;
    const bool straight = !jumped && seconds <= LONGEST_GUESS * view->playback->speed;
    double bounces[TRAIL_BALLS + 1];
    for (size_t i = 0, next = 0; i <= trails->balls; i++) {
        while (i > 0 && view_ball(view, next).fixed) {
            next++;
        }
        const size_t ball = i > 0 ? next++ : VIEW_NO_BALL;
        bounces[i] = find_bounce(view, ball, seen->motions[i], now->motions[i], seen->time, seconds);
        for (size_t age = 0; isnan(bounces[i]) && !straight && age < trails->count; age++) {
            snapshot_back(trails, age)->motions[i] = unknown;
        }
    }
    const double interval = interval_of(view);
    double time =
        fmax(fmax(snapshot_back(trails, 0)->time + interval, seen->time), now->time - MOST_DOTS * interval);
    for (int added = 0; added <= MOST_DOTS && time <= now->time; added++) {
        trails->latest = (trails->latest + 1) % TRAIL_SNAPSHOTS;
        trails->count += trails->count < TRAIL_SNAPSHOTS;
        trail_snapshot *snapshot = snapshot_back(trails, 0);
        const double after = time - seen->time;
        snapshot->time = time;
        for (size_t i = 0; i <= trails->balls; i++) {
            snapshot->motions[i] = interpolate(view, seen->motions[i], now->motions[i],
                                               (flight_times){after, bounces[i], seconds}, straight);
        }
        time += interval;
    }
}

/* A ball at a time between two samples, if they leave no doubt of where it was. */
static point_motion ball_from_samples(const viewport *view, const recorded_sample *before,
                                      const recorded_sample *after, size_t ball, double time)
{
    const ball_motion *from = samples_motion(view->sandbox, before, ball);
    const ball_motion *to = samples_motion(view->sandbox, after, ball);
    if (from == NULL || to == NULL) {
        return unknown;
    }
    const point_motion start = {from->position, from->velocity};
    const point_motion end = {to->position, to->velocity};
    const double seconds = after->time - before->time;
    const double bounce = find_bounce(view, ball, start, end, before->time, seconds);
    return interpolate(view, start, end, (flight_times){time - before->time, bounce, seconds},
                       after->step == before->step + 1);
}

static void fill_snapshot(const viewport *view, trail_snapshot *snapshot)
{
    const size_t next = (size_t)fmax(1, (double)samples_count_before(view->sandbox, snapshot->time));
    if (next >= samples_count(view->sandbox) || snapshot->time < samples_at(view->sandbox, 0)->time) {
        return;
    }
    point_motion centre = {0};
    size_t trail = 0;
    for (size_t i = 0; trail < view->instruments->trails.balls; i++) {
        const carom_ball_def ball = carom_world_ball(view_world(view), i);
        if (ball.fixed) {
            continue;
        }
        point_motion *own = &snapshot->motions[++trail];
        if (isnan(own->position.x)) {
            *own = ball_from_samples(view, samples_at(view->sandbox, next - 1),
                                     samples_at(view->sandbox, next), i, snapshot->time);
        }
        const double share = ball.mass / view->instruments->centre.mass;
        centre = (point_motion){vec2_add_scaled(centre.position, own->position, share),
                                vec2_add_scaled(centre.velocity, own->velocity, share)};
    }
    /* Where the edges wrap, the centre is not the mean place. */
    if (isnan(snapshot->motions[0].position.x) && view_settings(view)->edges != CAROM_EDGES_WRAP) {
        snapshot->motions[0] = centre;
    }
}

/* What a jump in time has left unseen comes from the timeline's samples. */
static void fill_gaps(const viewport *view, ball_trails *trails)
{
    const double begin = samples_count(view->sandbox) > 0 ? samples_at(view->sandbox, 0)->time : INFINITY;
    while (trails->count < MOST_DOTS &&
           snapshot_back(trails, trails->count - 1)->time - interval_of(view) >= begin) {
        trail_snapshot *snapshot = snapshot_back(trails, trails->count);
        snapshot->time = snapshot_back(trails, trails->count++ - 1)->time - interval_of(view);
        for (size_t i = 0; i <= trails->balls; i++) {
            snapshot->motions[i] = unknown;
        }
    }
    for (size_t age = 0; age < trails->count; age++) {
        fill_snapshot(view, snapshot_back(trails, age));
    }
}

void trails_record(const viewport *view, ball_trails *trails)
{
    if (view->sandbox->population.count > TRAIL_BALLS) {
        trails->balls = trails->count = 0;
        return;
    }
    trail_snapshot now = {0};
    draw_colour colours[TRAIL_BALLS + 1];
    const size_t balls = take_snapshot(view, &now, colours);
    const bool rewound = now.time < trails->seen.time;
    const bool skipped =
        now.time - trails->seen.time >
        (trails->reshuffles != view->sandbox->reshuffles ? 0 : LONGEST_GUESS * view->playback->speed);
    while (trails->count > 0 && (snapshot_back(trails, 0)->time > now.time || balls != trails->balls)) {
        trails->latest = index_back(trails, 1);
        trails->count--;
    }
    trails->balls = balls;
    if (trails->count == 0 || (trails->count == 1 && snapshot_back(trails, 0)->time == now.time)) {
        trails->count = 1;
        *snapshot_back(trails, 0) = now;
    } else {
        trails->seen = rewound ? *snapshot_back(trails, 0) : trails->seen;
        add_snapshots(view, trails, &now, rewound || trails->reshuffles != view->sandbox->reshuffles);
    }
    if (rewound || skipped) {
        fill_gaps(view, trails);
    }
    trails->seen = now;
    trails->reshuffles = view->sandbox->reshuffles;
}

void trails_draw(const viewport *view)
{
    const ball_trails *trails = &view->instruments->trails;
    if (!view_shows(view, CAROM_SHOW_TRAILS) || trails->balls == 0 ||
        (trails->balls > 2 && view_is_inspecting(view))) {
        return;
    }
    trail_snapshot now;
    draw_colour colours[TRAIL_BALLS + 1];
    const size_t balls = take_snapshot(view, &now, colours);
    const double dots = clamp(DOTS_IN_ALL / (double)balls, FEWEST_DOTS, MOST_DOTS);
    const double radius = clamp(view->seen.width / 320, 1.5, 3.2);
    const bool in_frame = centre_frame_is_shown(view);
    const size_t first = view_shows(view, CAROM_SHOW_CENTRE_OF_MASS) && !in_frame ? 0 : 1;
    for (size_t age = 0; age < trails->count; age++) {
        const trail_snapshot *snapshot = &trails->snapshots[index_back(trails, age)];
        const double fading = (now.time - snapshot->time) / interval_of(view) / dots;
        const carom_vec2 carried =
            in_frame ? vec2_sub(now.motions[0].position, snapshot->motions[0].position) : vec2(0, 0);
        for (size_t i = first; fading < 1 && i <= balls; i++) {
            const carom_vec2 place = view_wrap_place(view, vec2_add(snapshot->motions[i].position, carried));
            if (!isnan(place.x)) {
                draw_disc(
                    view->list,
                    vec2_add(camera_point(&view->camera, place), vec2(0, i == 0 ? view->track.drop : 0)),
                    (i == 0 ? 0.7 : 1) * (1 - 0.25 * fading) * radius,
                    colour_fade(colours[i], 0.7 * (1 - fading) * (1 - 0.3 * fading)));
            }
        }
    }
}
