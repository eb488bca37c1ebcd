/* The lessons with springs, rough roads, bursts, a bat and a loop. */
#include "trial.h"

#include "angles.h"

#include <stdio.h>

#define SPRINGY 2e-3 /* relative: springs and arcs are followed in substeps, and looked at once a step */

static const carom_world *world_at_start(const trial *t)
{
    return carom_scene_const_world(t->start);
}

static void step_once(trial *t)
{
    carom_error error;
    assert_done(carom_world_step(carom_scene_world(t->scene), &error), error);
}

static double time_now(const trial *t)
{
    return carom_world_time(carom_scene_const_world(t->scene));
}

static void spring_carts(trial *t)
{
    const carom_ball_def a = ball_at_start(t, 0);
    const double both = a.mass + ball_at_start(t, 1).mass;
    assert_near(both, 2 * a.mass, 0);
    asks(t, a.mass, kinetic_of(a));
    const double shared = a.mass * a.velocity.x / both;
    const double kept = both * shared * shared / 2;
    run_to_stop(t, 0);
    const double stored = ledger_now(t).energy.elastic;
    right_choice(t, "Half of it", fabs(stored / kinetic_of(a) - 0.5) < SPRINGY);
    assert_near(ball_now(t, 0).velocity.x, ball_now(t, 1).velocity.x, SPRINGY);
    states_about(t, shared, ball_now(t, 0).velocity.x, SPRINGY);
    states_about(t, kept, ledger_now(t).energy.kinetic, SPRINGY);
    states_about(t, kinetic_of(a) - kept, stored, SPRINGY);
    run_until(t->scene, t->lesson.stop + 0.25);
    claims(t, "gives it all back", ledger_now(t).energy.elastic == 0);
    states_about(t, 2 * shared, ball_now(t, 1).velocity.x, 1e-6);
}

/* A spring stops a mass from v in x = v sqrt(m / k), which takes a quarter of a period. */
static void air_bag(trial *t)
{
    const double mass = ball_at_start(t, 0).mass;
    const double speed = ball_at_start(t, 0).velocity.x;
    assert_true(ball_at_start(t, 1).mass == mass && ball_at_start(t, 1).velocity.x == speed);
    double slowing[2] = {0, 0}; /* s, in the run */
    double times[2];
    double depths[2];
    while (time_now(t) < t->lesson.stop - EXACT) {
        step_once(t);
        for (size_t i = 0; i < 2; i++) {
            slowing[i] += (ball_now(t, i).velocity.x < speed) / settings_of(t)->steps_per_second;
        }
    }
    assert_int_equal(ledger_now(t).impacts, 0);
    for (size_t i = 0; i < 2; i++) {
        const carom_spring_def spring = carom_world_spring(world_at_start(t), i);
        times[i] = PI / 2 * sqrt(mass / spring.stiffness);
        depths[i] = speed * sqrt(mass / spring.stiffness);
        assert_near(ball_now(t, i).position.x - (spring.anchor.x - spring.length), depths[i],
                    SPRINGY * depths[i]);
        assert_near(ball_now(t, i).velocity.x, 0, SPRINGY * speed);
    }
    asks(t, mass, speed, depths[0], depths[1]);
    right_choice(t, "The force", slowing[1] > slowing[0]);
    const double impulse = mass * speed;
    const double coarse = 1 / (times[0] * settings_of(t)->steps_per_second); /* a step, in the shorter time */
    states_about(t, impulse, -ledger_now(t).momentum.walls.x / 2, SPRINGY * impulse);
    states_about(t, times[1] / times[0], slowing[1] / slowing[0], coarse * times[1] / times[0]);
    for (size_t i = 2; i-- > 0;) {
        const double kilonewtons = impulse / times[i] / 1000;
        states_about(t, kilonewtons, impulse / slowing[i] / 1000, coarse * kilonewtons);
    }
}

static void skid_marks(trial *t)
{
    const carom_ball_def car = ball_at_start(t, 0);
    const carom_ball_def parked = ball_at_start(t, 1);
    const double slowing = settings_of(t)->surface_friction * 9.81;
    const double gap = parked.position.x - car.position.x - car.radius - parked.radius;
    const double hit = sqrt(pow(car.velocity.x, 2) - 2 * slowing * gap);
    const double wreck = hit * car.mass / (car.mass + parked.mass);
    const double when = (car.velocity.x - hit) / slowing;
    run_until(t->scene, when - 1e-6);
    const double before = ball_now(t, 0).velocity.x;
    run_until(t->scene, when + 1e-6);
    const double after = ball_now(t, 1).velocity.x;
    run_to_stop(t, 1);
    assert_near(speed_of(ball_now(t, 1)), 0, 0);
    const double marks = ball_now(t, 1).position.x - parked.position.x;
    assert_near(marks, wreck * wreck / (2 * slowing), 1e-6);
    asks(t, round(1e6 * marks) / 1e6, round(100 * slowing) / 100);
    right_figure(t, before);
    states_about(t, 2, after * after / (slowing * marks), 1e-4);
    states_about(t, wreck, after, 1e-4);
    claims(t, "half of the mass", car.mass == parked.mass);
    states_about(t, hit, before, 1e-4);
    states_about(t, 3.6 * hit, 3.6 * before, 1e-3);
}

static void recoil(trial *t)
{
    const double cannon = ball_at_start(t, 0).mass;
    const double ball = ball_at_start(t, 1).mass;
    const double speed = carom_world_burst(world_at_start(t), 0).speed;
    asks(t, cannon, ball, speed);
    run_to_stop(t, 0);
    right_figure(t, -ball_now(t, 0).velocity.x);
    claims(t, "stays zero", fabs(ledger_now(t).momentum.total.x) < EXACT);
    states(t, ball * speed, ball * ball_now(t, 1).velocity.x);
    states(t, ball * speed / cannon, -ball_now(t, 0).velocity.x);
    states_about(t, cannon / (cannon + ball), kinetic_of(ball_now(t, 1)) / ledger_now(t).energy.kinetic,
                 EXACT);
}

/* A mass M that throws off m of itself, to part at u, gains m u / M. */
static void rocket(trial *t)
{
    enum {
        PIECES = 4
    };
    const double empty = ball_at_start(t, 0).mass;
    const double piece = ball_at_start(t, 1).mass;
    const double parting = 6;
    asks(t, empty, piece, parting);
    double sum = 0;
    bool rising = true;
    double last = 0;
    for (size_t i = 0; i < PIECES; i++) {
        const double before = ball_now(t, 0).velocity.x;
        run_until(t->scene, carom_world_burst(world_at_start(t), i).time + 0.1);
        assert_near(ball_now(t, 0).velocity.x - ball_now(t, PIECES - i).velocity.x, parting, EXACT);
        const double gain = ball_now(t, 0).velocity.x - before;
        const double due = piece * parting / (empty + piece * (double)(PIECES - i));
        states(t, due, gain);
        sum += due;
        rising &= gain > last;
        last = gain;
    }
    run_until(t->scene, t->lesson.stop);
    right_choice(t, "The last", rising);
    states(t, sum, ball_now(t, 0).velocity.x);
    claims(t, "as much momentum", fabs(ledger_now(t).momentum.total.x) < EXACT);
}

static void bat_and_ball(trial *t)
{
    const double ball = -ball_at_start(t, 0).velocity.x;
    const double bat = carom_world_wall(world_at_start(t), 0).velocity.x;
    asks(t, ball, bat);
    run_to_stop(t, 1);
    const double after = ball_now(t, 0).velocity.x;
    right_figure(t, after);
    repeats(t, ball + bat);
    states(t, ball + bat, after - bat);
    repeats(t, bat);
    states(t, ball + 2 * bat, after);
    claims(t, "work pays",
           fabs(ledger_now(t).energy.work - kinetic_of(ball_now(t, 0)) + kinetic_of(ball_at_start(t, 0))) <
               EXACT);
}

/* How far the first ball has risen when it leaves the loop, or INFINITY if it gets round. Once it flies, its
 * velocity along x stops changing. */
static double height_of_leaving(carom_scene *scene)
{
    carom_world *world = carom_scene_world(scene);
    const carom_arc_def loop = carom_world_arc(world, 1);
    for (carom_ball_def ball = carom_world_ball(world, 0);;) {
        run_until(scene, carom_world_time(world) + 1e-3);
        const carom_ball_def next = carom_world_ball(world, 0);
        const bool high = ball.position.y > loop.centre.y && ball.velocity.x < 0;
        if (high && fabs(next.velocity.x - ball.velocity.x) < EXACT) {
            return ball.position.y - ball.radius;
        }
        if (ball.velocity.x < 0 && next.position.x < loop.centre.x - loop.radius / 2) {
            return INFINITY;
        }
        ball = next;
    }
}

static bool gets_round_from(const trial *t, double height)
{
    char change[64];
    snprintf(change, sizeof change, "balls.0.position.y=%.6f", height + ball_at_start(t, 0).radius);
    carom_scene *scene = trial_variant(t, change);
    const bool gets_round = isinf(height_of_leaving(scene));
    carom_scene_destroy(scene);
    return gets_round;
}

/* From a height H it leaves a circle of radius r at (2H + r) / 3, where its weight alone bends its path. */
static void loop(trial *t)
{
    const carom_ball_def ball = ball_at_start(t, 0);
    const double radius = carom_world_arc(world_at_start(t), 1).radius - ball.radius;
    const double height = ball.position.y - ball.radius;
    asks(t, 2 * radius, height);
    const double left_at = height_of_leaving(t->scene);
    right_choice(t, "No, it falls off", left_at < 2 * radius && time_now(t) < t->lesson.stop);
    claims(t, "v² = gr",
           gets_round_from(t, 2.5 * radius + 0.005) && !gets_round_from(t, 2.5 * radius - 0.005));
    repeats(t, 2.5 * radius, height);
    states_about(t, (2 * height + radius) / 3, left_at, 0.005);
}

const lesson_check APPARATUS_CHECKS[] = {
    {"spring-carts", spring_carts},
    {"air-bag", air_bag},
    {"skid-marks", skid_marks},
    {"recoil", recoil},
    {"rocket", rocket},
    {"bat-and-ball", bat_and_ball},
    {"loop", loop},
    {0},
};
