/* Dots where the balls were, at even intervals of simulated time, so that their spacing shows the speed. */
#include "parts.h"

#include "impacts.h"
#include "samples.h"

#define FLASHES_A_GLIMPSE 4.0
#define MISS 3.0           /* points by which a flight that is worked out may miss where the ball was seen */
#define LONGEST_GUESS 0.25 /* s of play over which a ball may be taken to have gone straight */

enum {
    DOTS_IN_ALL = 200,
    FEWEST_DOTS = 14,
    MOST_DOTS = 100
};

static const point_motion unknown = {{NAN, NAN}, {0, 0}};

static trail_flash *flash_back(ball_trails *trails, size_t age)
{
    return &trails->flashes[(trails->latest + TRAIL_FLASHES - age) % TRAIL_FLASHES];
}

static double interval_of(const app_state *app)
{
    return app->view.glimpse / FLASHES_A_GLIMPSE;
}

/* Returns how many balls there are, leaving out pegs. */
static size_t look(const app_state *app, trail_flash *now, draw_colour *colours)
{
    now->time = playback_time(&app->playback, &app->sandbox);
    now->marks[0] = app->instruments.centre.motion;
    colours[0] = app->ui.theme->warning;
    size_t count = 0;
    for (size_t i = 0; count < TRAIL_BALLS && i < carom_world_ball_count(app_world(app)); i++) {
        const carom_ball_def ball = app_ball(app, i);
        if (!ball.fixed) {
            colours[count + 1] = app_shows(app, CAROM_SHOW_SPEED_COLOURS)
                                     ? app->ui.theme->solid
                                     : ball_colour(app, &ball, count % 2);
            now->marks[++count] = (point_motion){ball.position, ball.velocity};
        }
    }
    return count;
}

static point_motion fly(const app_state *app, point_motion from, double seconds)
{
    const carom_vec2 gain = vec2(0, app_settings(app)->track ? 0 : -app_settings(app)->gravity * seconds);
    return (point_motion){vec2_add_scaled(from.position, vec2_add_scaled(from.velocity, gain, 0.5), seconds),
                          vec2_add(from.velocity, gain)};
}

/* Whether a ball had an impact between two times. APP_NO_BALL stands for any. */
static bool was_hit(const app_state *app, size_t ball, double from, double to)
{
    const size_t end = impacts_count_until(&app->sandbox, to);
    for (size_t i = impacts_count_until(&app->sandbox, from); i < end; i++) {
        const carom_impact *impact = &impacts_at(&app->sandbox, i)->record;
        if (ball == APP_NO_BALL || impact->a == ball ||
            (impact->b.kind == CAROM_PART_BALL && impact->b.index == ball)) {
            return true;
        }
    }
    return false;
}

/* How long after `from` the one impact came that leads to `to`, or NAN if no two free flights join them. The
 * impact must be on record: the steady push of a floor or a rod looks just like one bounce at half time. */
static double find_turn(const app_state *app, size_t ball, point_motion from, point_motion to, double start,
                        double seconds)
{
    const point_motion back = fly(app, to, -seconds);
    const carom_vec2 gap = stage_span(app, from.position, back.position);
    const carom_vec2 closing = vec2_sub(from.velocity, back.velocity);
    const double square = vec2_dot(closing, closing);
    const double turn = square > 0 ? clamp(vec2_dot(gap, closing) / square, 0, seconds) : 0;
    if (vec2_length(vec2_add_scaled(gap, closing, -turn)) * app->view.scale > MISS) {
        return NAN;
    }
    const double slack = square > 0 ? MISS / app->view.scale / sqrt(square) : INFINITY; /* s */
    const double time = start + turn;
    /* Three even bounces also look like one, far beyond the wall. */
    const bool more = ball != APP_NO_BALL && (was_hit(app, ball, start, time - slack) ||
                                              was_hit(app, ball, time + slack, start + seconds));
    return slack >= seconds || (!more && was_hit(app, ball, time - slack, time + slack)) ? turn : NAN;
}

/* s after a ball was first seen. */
typedef struct {
    double wanted;
    double turn; /* from find_turn */
    double end;  /* when it was seen again */
} flight_times;

/* With no turn, it may be taken to have gone `straight`. */
static point_motion between(const app_state *app, point_motion from, point_motion to, flight_times times,
                            bool straight)
{
    if (!isnan(times.turn)) {
        return times.wanted <= times.turn ? fly(app, from, times.wanted)
                                          : fly(app, to, times.wanted - times.end);
    }
    const carom_vec2 span = stage_span(app, from.position, to.position);
    const double share = times.end > 0 ? times.wanted / times.end : 1;
    return straight ? (point_motion){vec2_add_scaled(from.position, span, share), from.velocity} : unknown;
}

/* A flash falls between two frames, which after a jump in time may be far apart. */
static void flash_until(app_state *app, const trail_flash *now, bool jumped)
{
    ball_trails *trails = &app->instruments.trails;
    const trail_flash *seen = &trails->seen;
    const double seconds = now->time - seen->time;
    const bool straight = !jumped && seconds <= LONGEST_GUESS * app->playback.speed;
    double turns[TRAIL_BALLS + 1];
    for (size_t i = 0, next = 0; i <= trails->balls; i++) {
        while (i > 0 && app_ball(app, next).fixed) {
            next++;
        }
        const size_t ball = i > 0 ? next++ : APP_NO_BALL;
        turns[i] = find_turn(app, ball, seen->marks[i], now->marks[i], seen->time, seconds);
        for (size_t age = 0; isnan(turns[i]) && !straight && age < trails->count; age++) {
            flash_back(trails, age)->marks[i] = unknown;
        }
    }
    const double interval = interval_of(app);
    double time =
        fmax(fmax(flash_back(trails, 0)->time + interval, seen->time), now->time - MOST_DOTS * interval);
    for (int added = 0; added <= MOST_DOTS && time <= now->time; added++) {
        trails->latest = (trails->latest + 1) % TRAIL_FLASHES;
        trails->count += trails->count < TRAIL_FLASHES;
        trail_flash *flash = flash_back(trails, 0);
        const double after = time - seen->time;
        flash->time = time;
        for (size_t i = 0; i <= trails->balls; i++) {
            flash->marks[i] = between(app, seen->marks[i], now->marks[i],
                                      (flight_times){after, turns[i], seconds}, straight);
        }
        time += interval;
    }
}

/* A ball at a time between two samples, if they leave no doubt of where it was. */
static point_motion recall_ball(const app_state *app, const recorded_sample *before,
                                const recorded_sample *after, size_t ball, double time)
{
    const ball_motion *from = samples_motion(&app->sandbox, before, ball);
    const ball_motion *to = samples_motion(&app->sandbox, after, ball);
    if (from == NULL || to == NULL) {
        return unknown;
    }
    const point_motion start = {from->position, from->velocity};
    const point_motion end = {to->position, to->velocity};
    const double seconds = after->time - before->time;
    const double turn = find_turn(app, ball, start, end, before->time, seconds);
    return between(app, start, end, (flight_times){time - before->time, turn, seconds},
                   after->step == before->step + 1);
}

static void recall_flash(const app_state *app, trail_flash *flash)
{
    const size_t next = (size_t)fmax(1, (double)samples_count_before(&app->sandbox, flash->time));
    if (next >= samples_count(&app->sandbox) || flash->time < samples_at(&app->sandbox, 0)->time) {
        return;
    }
    point_motion centre = {0};
    size_t mark = 0;
    for (size_t i = 0; mark < app->instruments.trails.balls; i++) {
        const carom_ball_def ball = carom_world_ball(app_world(app), i);
        if (ball.fixed) {
            continue;
        }
        point_motion *own = &flash->marks[++mark];
        if (isnan(own->position.x)) {
            *own = recall_ball(app, samples_at(&app->sandbox, next - 1), samples_at(&app->sandbox, next), i,
                               flash->time);
        }
        const double share = ball.mass / app->instruments.centre.mass;
        centre = (point_motion){vec2_add_scaled(centre.position, own->position, share),
                                vec2_add_scaled(centre.velocity, own->velocity, share)};
    }
    /* Where the edges wrap, the centre is not the mean place. */
    if (isnan(flash->marks[0].position.x) && app_settings(app)->edges != CAROM_EDGES_WRAP) {
        flash->marks[0] = centre;
    }
}

/* What a jump in time has left unseen comes from the timeline's samples. */
static void recall(app_state *app)
{
    ball_trails *trails = &app->instruments.trails;
    const double begin = samples_count(&app->sandbox) > 0 ? samples_at(&app->sandbox, 0)->time : INFINITY;
    while (trails->count < MOST_DOTS &&
           flash_back(trails, trails->count - 1)->time - interval_of(app) >= begin) {
        trail_flash *flash = flash_back(trails, trails->count);
        flash->time = flash_back(trails, trails->count++ - 1)->time - interval_of(app);
        for (size_t i = 0; i <= trails->balls; i++) {
            flash->marks[i] = unknown;
        }
    }
    for (size_t age = 0; age < trails->count; age++) {
        recall_flash(app, flash_back(trails, age));
    }
}

void trails_record(app_state *app)
{
    ball_trails *trails = &app->instruments.trails;
    if (app->sandbox.population.count > TRAIL_BALLS) {
        trails->balls = trails->count = 0;
        return;
    }
    trail_flash now = {0};
    draw_colour colours[TRAIL_BALLS + 1];
    const size_t balls = look(app, &now, colours);
    const bool rewound = now.time < trails->seen.time;
    const bool leapt =
        now.time - trails->seen.time >
        (trails->reshuffles != app->sandbox.reshuffles ? 0 : LONGEST_GUESS * app->playback.speed);
    while (trails->count > 0 && (flash_back(trails, 0)->time > now.time || balls != trails->balls)) {
        trails->latest = (trails->latest + TRAIL_FLASHES - 1) % TRAIL_FLASHES;
        trails->count--;
    }
    trails->balls = balls;
    if (trails->count == 0 || (trails->count == 1 && flash_back(trails, 0)->time == now.time)) {
        trails->count = 1;
        *flash_back(trails, 0) = now;
    } else {
        trails->seen = rewound ? *flash_back(trails, 0) : trails->seen;
        flash_until(app, &now, rewound || trails->reshuffles != app->sandbox.reshuffles);
    }
    if (rewound || leapt) {
        recall(app);
    }
    trails->seen = now;
    trails->reshuffles = app->sandbox.reshuffles;
}

void trails_draw(app_state *app)
{
    ball_trails *trails = &app->instruments.trails;
    if (!app_shows(app, CAROM_SHOW_TRAILS) || trails->balls == 0 ||
        (trails->balls > 2 && inspector_is_on_stage(app))) {
        return;
    }
    trail_flash now;
    draw_colour colours[TRAIL_BALLS + 1];
    const size_t balls = look(app, &now, colours);
    const double dots = clamp(DOTS_IN_ALL / (double)balls, FEWEST_DOTS, MOST_DOTS);
    const double radius = clamp(app->layout.box.width / 400, 1.3, 2.4);
    const bool in_frame = centre_frame_is_shown(app);
    const size_t first = app_shows(app, CAROM_SHOW_CENTRE_OF_MASS) && !in_frame ? 0 : 1;
    for (size_t age = 0; age < trails->count; age++) {
        const trail_flash *flash = flash_back(trails, age);
        const double fading = (now.time - flash->time) / interval_of(app) / dots;
        const carom_vec2 carried =
            in_frame ? vec2_sub(now.marks[0].position, flash->marks[0].position) : vec2(0, 0);
        for (size_t i = first; fading < 1 && i <= balls; i++) {
            const carom_vec2 place = stage_wrap(app, vec2_add(flash->marks[i].position, carried));
            if (!isnan(place.x)) {
                draw_disc(&app->list, view_point(&app->view, place), i == 0 ? 0.7 * radius : radius,
                          colour_fade(colours[i], 0.75 * (1 - fading * fading)));
            }
        }
    }
}
