/* The lessons in a plane without gravity. */
#include "trial.h"

#include "vec2.h"

/* The line of centres when ball 0, moving along x, reaches ball 1 at rest. */
static carom_vec2 line_of_centres(const trial *t)
{
    const carom_ball_def a = ball_at_start(t, 0);
    const carom_ball_def b = ball_at_start(t, 1);
    assert_true(a.mass == b.mass && a.velocity.y == 0 && speed_of(b) == 0);
    const double sine = (b.position.y - a.position.y) / (a.radius + b.radius);
    return vec2(sqrt(1 - sine * sine), sine);
}

static void glancing(trial *t)
{
    const carom_vec2 line = line_of_centres(t);
    const double u = speed_of(ball_at_start(t, 0));
    run_to_stop(t, 1);
    const carom_ball_def a = ball_now(t, 0);
    const carom_ball_def b = ball_now(t, 1);
    const double angle = degrees_of(b.velocity) - degrees_of(a.velocity);
    asks(t, u);
    right_choice(t, "Exactly 90°", fabs(angle - 90) < EXACT);
    states(t, 90, angle);
    states(t, u * line.x, vec2_dot(b.velocity, line));
    states(t, u * line.y, vec2_cross(a.velocity, line));
    repeats(t, speed_of(b), speed_of(a), hypot(speed_of(a), speed_of(b)));
}

static void no_bounce(trial *t)
{
    const carom_vec2 line = line_of_centres(t);
    const double u = speed_of(ball_at_start(t, 0));
    run_to_stop(t, 1);
    const carom_ball_def a = ball_now(t, 0);
    const carom_ball_def b = ball_now(t, 1);
    asks(t, u, restitution_of(t));
    right_choice(t, "No, they part",
                 vec2_length(vec2_sub(a.position, b.position)) > 3 * (a.radius + b.radius));
    repeats(t, restitution_of(t));
    states(t, u * line.x / 2, vec2_dot(a.velocity, line));
    claims(t, "m/s each", fabs(speed_of(b) - u * line.x / 2) < EXACT);
    states(t, u * line.y, vec2_cross(a.velocity, line));
}

static void snooker_break(trial *t)
{
    const size_t count = carom_world_ball_count(carom_scene_world(t->scene));
    const double before = ball_now(t, 0).mass * speed_of(ball_now(t, 0));
    asks(t, before, (double)count);
    run_until(t->scene, t->lesson.stop);
    size_t moving = 0;
    for (size_t i = 0; i < count; i++) {
        moving += speed_of(ball_now(t, i)) > 0.01;
    }
    assert_in_range(moving, 3 * count / 4, count);
    const carom_vec2 total = ledger_now(t).momentum.total;
    right_choice(t, "The same", fabs(vec2_length(total) - before) < EXACT);
    states(t, before, total.x);
    claims(t, "sideways momenta cancel", fabs(total.y) < EXACT);
    run_until(t->scene, t->lesson.stop + 0.5);
    claims(t, "until the first ball meets a cushion",
           vec2_length(vec2_sub(ledger_now(t).momentum.total, total)) > before / 10);
}

static void junction(trial *t)
{
    const carom_ball_def car = ball_at_start(t, 0);
    const carom_ball_def van = ball_at_start(t, 1);
    const carom_vec2 momentum = vec2(car.mass * car.velocity.x, van.mass * van.velocity.y);
    const double mass = car.mass + van.mass;
    asks(t, car.mass, car.velocity.x, van.mass, van.velocity.y);
    run_to_stop(t, 1);
    const carom_vec2 total = ledger_now(t).momentum.total;
    const carom_ball_def wreck = ball_now(t, 0);
    right_choice(t, "Nearer to east", degrees_of(wreck.velocity) < 44);
    states(t, momentum.x, total.x);
    states(t, momentum.y, total.y);
    states(t, vec2_length(momentum), vec2_length(total));
    repeats(t, mass);
    states_about(t, vec2_length(momentum) / mass, speed_of(wreck), 0.01); /* the wreck turns a little */
    states_about(t, degrees_of(momentum), degrees_of(wreck.velocity), 0.1);
    assert_vec2(ball_now(t, 1).velocity, wreck.velocity.x, wreck.velocity.y, 0.01);
}

static void oblique_bounce(trial *t)
{
    const carom_vec2 u = ball_at_start(t, 0).velocity;
    const double e = restitution_of(t);
    asks(t, -degrees_of(u), e);
    run_to_stop(t, 1);
    const carom_vec2 v = ball_now(t, 0).velocity;
    right_choice(t, "Closer to the wall", degrees_of(v) < -degrees_of(u) - 1);
    states_about(t, degrees_of(vec2(u.x, -e * u.y)), degrees_of(v), EXACT);
    states(t, u.x, v.x);
    repeats(t, -u.y);
    states(t, -e * u.y, v.y);
}

const lesson_check PLANE_CHECKS[] = {
    {"glancing", glancing}, {"no-bounce", no_bounce},           {"snooker-break", snooker_break},
    {"junction", junction}, {"oblique-bounce", oblique_bounce}, {0},
};
