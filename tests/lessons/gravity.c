/* The lessons on bouncing, swinging and rolling. */
#include "lesson_problem.h"
#include "trial.h"

#include "vec2.h"

/* For motion on rods, which is right to the square of the step. */
#define SWING_TOLERANCE 1e-3

/* Of the bottom of a ball. */
static double clearance(carom_ball_def ball)
{
    return ball.position.y - ball.radius;
}

/* The height of the top of its parabola. */
static double peak_of(const trial *t, size_t index)
{
    const carom_ball_def ball = ball_now(t, index);
    return clearance(ball) + ball.velocity.y * ball.velocity.y / (2 * settings_of(t)->gravity);
}

static void five_materials(trial *t)
{
    enum {
        BALLS = 5
    };
    const double drop = clearance(ball_at_start(t, 0));
    asks(t, drop);
    run_to_stop(t, BALLS);
    for (size_t i = 0; i < BALLS; i++) {
        const carom_pair_def pair = carom_world_pair(carom_scene_world(t->scene), i);
        const double e = carom_restitution_at(&pair.restitution, 1);
        asks(t, e);
        states_about(t, e * e * drop, peak_of(t, i), EXACT);
    }
    const carom_ball_def steel = ball_now(t, BALLS - 1);
    assert_string_equal(carom_scene_material_name(t->scene, steel.material), "steel");
    right_figure(t, clearance(steel));
}

static void hidden_e(trial *t)
{
    const double drop = clearance(ball_at_start(t, 0));
    const double e = restitution_of(t);
    assert_true(t->lesson.hides_restitution);
    asks(t, drop);
    run_to_stop(t, 1);
    claims(t, "√(bounce / drop)", fabs(sqrt(peak_of(t, 0) / drop) - e) < EXACT);
    /* Whatever e is drawn, it stops after the peak and before the next bounce. */
    const lesson_range *range = &lesson_problem_of(t->scene)->vary[0];
    const double fall = sqrt(2 * drop / settings_of(t)->gravity);
    assert_between(t->lesson.stop, fall * (1 + range->to), fall * (1 + 2 * range->from));
}

static void stacked_balls(trial *t)
{
    const carom_ball_def big = ball_at_start(t, 0);
    const carom_ball_def small = ball_at_start(t, 1);
    const double drop = clearance(big);
    const double gain = (3 * big.mass - small.mass) / (big.mass + small.mass); /* in speed */
    asks(t, small.mass, big.mass, drop);
    run_to_stop(t, 2);
    const double rise = peak_of(t, 1) - 2 * big.radius;
    right_figure(t, clearance(ball_now(t, 1)) - 2 * big.radius);
    states(t, gain * gain * drop, rise);
    states(t, gain * gain, rise / drop);
    repeats(t, big.mass / small.mass);
    claims(t, "it stops dead", peak_of(t, 0) < EXACT);
    claims(t, "twice its falling speed", fabs(gain - 2) < EXACT);
}

static void cradle(trial *t)
{
    const double rest = ball_at_start(t, 1).position.y;
    run_to_stop(t, 4);
    double others = 0;
    for (size_t i = 0; i < 4; i++) {
        others += speed_of(ball_now(t, i)) + ball_now(t, i).position.y - rest;
    }
    right_choice(t, "One ball, as fast", others < SWING_TOLERANCE);
    states_about(t, ball_at_start(t, 0).position.y - rest, ball_now(t, 4).position.y - rest, SWING_TOLERANCE);
    repeats(t, 2 * 0.5 * 0.5);
}

static void ballistic_pendulum(trial *t)
{
    const carom_ball_def block = ball_at_start(t, 0);
    const carom_ball_def bullet = ball_at_start(t, 1);
    const double mass = block.mass + bullet.mass;
    const double u = bullet.velocity.x;
    const double v = bullet.mass * u / mass;
    asks(t, bullet.mass, u, block.mass);
    run_until(t->scene, (block.position.x - block.radius - bullet.position.x) / u);
    states_about(t, v, speed_of(ball_now(t, 0)), SWING_TOLERANCE);
    states_about(t, mass * v * v / 2, ledger_now(t).energy.kinetic, SWING_TOLERANCE);
    states_about(t, bullet.mass * u * u / 2, ledger_now(t).energy.kinetic + ledger_now(t).energy.heat,
                 SWING_TOLERANCE);
    run_to_stop(t, 1);
    const double rise = ball_now(t, 0).position.y - block.position.y;
    right_figure(t, rise);
    repeats(t, 2);
    /* The bullet's weight turns the block, which takes a millimetre or two of the height. */
    states_about(t, v * v / (2 * settings_of(t)->gravity), rise, 0.003);
}

static bool rolls(carom_ball_def ball)
{
    return fabs(ball.velocity.x + ball.spin * ball.radius) < EXACT;
}

/* Friction has no moment about a point on the floor, so the angular momentum about it is kept. */
static double rolling_velocity(carom_ball_def ball)
{
    return (ball.velocity.x - ball.inertia * ball.spin * ball.radius) / (1 + ball.inertia);
}

static void skid_to_roll(trial *t)
{
    const carom_ball_def start = ball_at_start(t, 0);
    asks(t, start.velocity.x);
    run_until(t->scene, t->lesson.stop / 2);
    const double half_way = ball_now(t, 0).velocity.x;
    run_to_stop(t, 0);
    const carom_ball_def end = ball_now(t, 0);
    right_choice(t, "Slows it for a while", rolls(end) && fabs(end.velocity.x - half_way) < EXACT);
    states(t, 1 / (1 + start.inertia), end.velocity.x / start.velocity.x);
    states(t, rolling_velocity(start), end.velocity.x);
    carom_scene *rougher = trial_variant(t, "friction=0.5");
    run_until(rougher, t->lesson.stop / 10);
    claims(t, "sooner, at the same speed",
           fabs(carom_world_ball(carom_scene_world(rougher), 0).velocity.x - end.velocity.x) < EXACT);
    carom_scene_destroy(rougher);
}

static void backspin(trial *t)
{
    const carom_ball_def start = ball_at_start(t, 0);
    const double rim = start.spin * start.radius;
    asks(t, start.velocity.x, rim);
    run_to_stop(t, 0);
    const carom_ball_def end = ball_now(t, 0);
    right_choice(t, "Rolling left", rolls(end) && end.velocity.x < 0);
    repeats(t, 1 / (1 + start.inertia), start.inertia / (1 + start.inertia));
    states(t, rolling_velocity(start), end.velocity.x);
}

static double distance_gone(const trial *t, size_t ball)
{
    return vec2_length(vec2_sub(ball_now(t, ball).position, ball_at_start(t, ball).position));
}

static double share_in_spin(carom_ball_def ball)
{
    const double spinning = ball.inertia * ball.mass * pow(ball.spin * ball.radius, 2) / 2;
    return spinning / (spinning + kinetic_of(ball));
}

static void ramp(trial *t)
{
    run_to_stop(t, 0);
    const carom_ball_def sphere = ball_now(t, 0);
    const carom_ball_def hoop = ball_now(t, 1);
    assert_true(sphere.mass == hoop.mass && sphere.radius == hoop.radius);
    right_choice(t, "The sphere", distance_gone(t, 0) > distance_gone(t, 1));
    states(t, hoop.inertia / (1 + hoop.inertia), share_in_spin(hoop));
    states(t, sphere.inertia / (1 + sphere.inertia), share_in_spin(sphere));
    states_about(t, (1 + sphere.inertia) / (1 + hoop.inertia), distance_gone(t, 1) / distance_gone(t, 0),
                 1e-6);
}

const lesson_check GRAVITY_CHECKS[] = {
    {"five-materials", five_materials},
    {"hidden-e", hidden_e},
    {"stacked-balls", stacked_balls},
    {"cradle", cradle},
    {"ballistic-pendulum", ballistic_pendulum},
    {"skid-to-roll", skid_to_roll},
    {"backspin", backspin},
    {"ramp", ramp},
    {0},
};
