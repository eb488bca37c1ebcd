/* The lessons on a track. */
#include "trial.h"

/* Two carts: u before, v after by the closed form, and w after in the run. */
typedef struct {
    double m1, m2, u1, u2, v1, v2, w1, w2;
    double centre; /* m/s, of the centre of mass */
} carts;

static carts collide(trial *t, double e)
{
    run_to_stop(t, 1);
    carts c = {.m1 = ball_at_start(t, 0).mass,
               .m2 = ball_at_start(t, 1).mass,
               .u1 = ball_at_start(t, 0).velocity.x,
               .u2 = ball_at_start(t, 1).velocity.x,
               .w1 = ball_now(t, 0).velocity.x,
               .w2 = ball_now(t, 1).velocity.x};
    c.centre = (c.m1 * c.u1 + c.m2 * c.u2) / (c.m1 + c.m2);
    c.v1 = c.centre - e * (c.u1 - c.centre);
    c.v2 = c.centre - e * (c.u2 - c.centre);
    return c;
}

static void equal_masses(trial *t)
{
    const carts c = collide(t, 1);
    asks(t, c.u1, -c.u2);
    right_choice(t, "Back at 0.5 m/s", fabs(c.w1 + 0.5) < EXACT);
    claims(t, "They swap velocities", c.m1 == c.m2);
    states(t, -c.u2, -c.w1);
    states(t, c.u1, c.w2);
}

static void heavy_on_light(trial *t)
{
    const carts c = collide(t, 1);
    asks(t, c.m1, c.u1, c.m2);
    right_choice(t, "Just under 2 m/s", c.w2 > 1.7 && c.w2 < 2);
    states(t, c.v2, c.w2);
    states(t, c.v1, c.w1);
    repeats(t, c.v1, c.u1, c.v1 + c.u1);
    carom_scene *heavier = trial_variant(t, "balls[0].mass=1e9");
    run_until(heavier, t->lesson.stop);
    claims(t, "the limit is twice its speed",
           fabs(carom_world_ball(carom_scene_world(heavier), 1).velocity.x - 2 * c.u1) < 1e-6);
    carom_scene_destroy(heavier);
}

static void light_on_heavy(trial *t)
{
    const carts c = collide(t, 1);
    const double before = c.m1 * c.u1;
    asks(t, c.m1, c.u1, c.m2);
    right_choice(t, "More than A had", c.m2 * c.w2 > before);
    states(t, c.m2 * c.v2, c.m2 * c.w2);
    repeats(t, before);
    states(t, c.m1 * c.v1, c.m1 * c.w1);
    repeats(t, c.m2 * c.v2, -c.m1 * c.v1);
    states(t, before, ledger_now(t).momentum.total.x);
}

static void track(trial *t)
{
    const carts c = collide(t, restitution_of(t));
    const double impulse = (1 + restitution_of(t)) * (c.u1 - c.u2) / (1 / c.m1 + 1 / c.m2);
    asks(t, c.m1, c.u1, c.m2, -c.u2);
    right_choice(t, "Both the same", fabs(c.m1 * (c.w1 - c.u1) + c.m2 * (c.w2 - c.u2)) < EXACT);
    states(t, impulse, c.m2 * (c.w2 - c.u2));
    states(t, impulse / c.m2, c.w2 - c.u2);
    states(t, impulse / c.m1, c.u1 - c.w1);
    claims(t, "half the mass", c.m2 == c.m1 / 2);
}

static void partly_elastic(trial *t)
{
    const double e = restitution_of(t);
    const carts c = collide(t, e);
    const double before = kinetic_of(ball_at_start(t, 0));
    const double loss = (1 - e * e) * c.u1 * c.u1 / (1 / c.m1 + 1 / c.m2) / 2;
    const carom_ledger after = ledger_now(t);
    asks(t, c.u1, e);
    right_choice(t, "Less than half", after.energy.heat > 0 && after.energy.heat < before / 2);
    states(t, c.v1, c.w1);
    states(t, c.v2, c.w2);
    claims(t, "half the speed of approach", fabs(c.w2 - c.w1 - c.u1 / 2) < EXACT);
    states(t, before, after.energy.initial);
    states(t, before - loss, after.energy.kinetic);
    states(t, loss / before, after.energy.heat / before);
}

static void sticking_carts(trial *t)
{
    const carts c = collide(t, 0);
    const carom_ledger after = ledger_now(t);
    assert_int_equal(carom_world_join_count(carom_scene_world(t->scene)), 1);
    asks(t, c.m1, c.u1, c.m2);
    right_figure(t, c.w1);
    states(t, c.centre, c.w2);
    states(t, c.m1 * c.u1, after.momentum.total.x);
    repeats(t, c.m1 + c.m2);
    states(t, kinetic_of(ball_at_start(t, 0)), after.energy.initial);
    states(t, (c.m1 + c.m2) * c.centre * c.centre / 2, after.energy.kinetic);
}

static void burst(trial *t)
{
    const double energy = carom_world_burst(carom_scene_world(t->scene), 0).energy;
    run_to_stop(t, 0);
    const carom_ball_def light = ball_now(t, 0);
    const carom_ball_def heavy = ball_now(t, 1);
    const double momentum = sqrt(2 * energy / (1 / light.mass + 1 / heavy.mass));
    asks(t, light.mass, heavy.mass, energy);
    right_choice(t, "The light cart", kinetic_of(light) > kinetic_of(heavy));
    claims(t, "momentum stays zero", fabs(ledger_now(t).momentum.total.x) < EXACT);
    states(t, heavy.mass / light.mass, speed_of(light) / speed_of(heavy));
    states(t, momentum / light.mass, speed_of(light));
    states(t, momentum / heavy.mass, speed_of(heavy));
    states(t, heavy.mass / (light.mass + heavy.mass), kinetic_of(light) / energy);
    const double shift = light.mass * (light.position.x - ball_at_start(t, 0).position.x) +
                         heavy.mass * (heavy.position.x - ball_at_start(t, 1).position.x);
    claims(t, "The centre of mass stays put", fabs(shift) < EXACT);
}

static void centre_of_mass_frame(trial *t)
{
    const carts c = collide(t, 1);
    asks(t, c.m1, c.m2);
    right_choice(t, "Each one reverses",
                 fabs(c.w1 + c.u1 - 2 * c.centre) < EXACT && fabs(c.w2 + c.u2 - 2 * c.centre) < EXACT);
    states(t, c.u1 - c.centre, c.centre - c.w1);
    states(t, c.centre - c.u2, c.w2 - c.centre);
    states(t, c.centre, ledger_now(t).momentum.total.x / (c.m1 + c.m2));
    states(t, c.v1, c.w1);
    states(t, c.v2, c.w2);
}

/* Each impact turns the point (√m v, √M V) by the same angle, and they end within half a turn. */
static double galperin(double light, double heavy)
{
    return ceil(acos(-1) / atan(sqrt(light / heavy)) - EXACT) - 1;
}

static double impacts_with(const trial *t, const char *change)
{
    carom_scene *scene = trial_variant(t, change);
    run_until(scene, 60);
    const uint64_t impacts = carom_world_ledger(carom_scene_world(scene)).impacts;
    carom_scene_destroy(scene);
    return (double)impacts;
}

static void pi(trial *t)
{
    const double light = ball_now(t, 0).mass;
    const double heavy = ball_now(t, 1).mass;
    const double count = galperin(light, heavy);
    assert_near(impacts_with(t, "balls[1].mass=1"), galperin(light, 1), 0);
    assert_near(impacts_with(t, "balls[1].mass=100"), galperin(light, 100), 0);
    asks(t, light, galperin(light, 1), 100, galperin(light, 100), heavy);
    run_to_stop(t, (uint64_t)count);
    run_until(t->scene, 60);
    right_choice(t, "About 300", fabs((double)ledger_now(t).impacts - 300) < 50);
    states(t, count, (double)ledger_now(t).impacts);
    claims(t, "the digits of π", count == floor(100 * acos(-1)));
}

const lesson_check CART_CHECKS[] = {
    {"equal-masses", equal_masses},
    {"heavy-on-light", heavy_on_light},
    {"light-on-heavy", light_on_heavy},
    {"track", track},
    {"partly-elastic", partly_elastic},
    {"sticking-carts", sticking_carts},
    {"burst", burst},
    {"centre-of-mass-frame", centre_of_mass_frame},
    {"pi", pi},
    {0},
};
