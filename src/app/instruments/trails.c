/* Dots where the balls were, at even intervals of simulated time, so that their spacing shows the speed. */
#include "parts.h"

#include "impacts.h"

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
static double find_turn(const app_state *app, size_t ball, point_motion from, point_motion to, double seconds)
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
    const double time = app->instruments.trails.seen.time + turn;
    return slack >= seconds || was_hit(app, ball, time - slack, time + slack) ? turn : NAN;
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
        turns[i] = find_turn(app, ball, seen->marks[i], now->marks[i], seconds);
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
            const point_motion from = seen->marks[i];
            const carom_vec2 span = stage_span(app, from.position, now->marks[i].position);
            const point_motion between = {
                vec2_add_scaled(from.position, span, seconds > 0 ? after / seconds : 1), from.velocity};
            flash->marks[i] = after <= turns[i]  ? fly(app, from, after)
                              : after > turns[i] ? fly(app, now->marks[i], after - seconds)
                              : straight         ? between
                                                 : unknown;
        }
        time += interval;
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
