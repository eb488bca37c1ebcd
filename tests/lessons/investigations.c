/* The lessons that open with a table of results. */
#include "trial.h"

static carom_scene *run_variant(const trial *t, const char *change)
{
    carom_scene *scene = trial_variant(t, change);
    run_until(scene, t->lesson.stop);
    return scene;
}

static void energy_against_e(trial *t)
{
    const carom_ball_def a = ball_at_start(t, 0);
    const double e = restitution_of(t);
    const double most = kinetic_of(a) / 2;
    asks(t, a.mass, a.velocity.x);
    run_to_stop(t, 1);
    carom_scene *dead = run_variant(t, "restitution=0");
    const carom_ledger ledger = carom_world_ledger(carom_scene_const_world(dead));
    repeats(t, 1);
    states(t, most, ledger.energy.heat);
    repeats(t, e);
    states(t, most * (1 - e * e), ledger_now(t).energy.heat);
    claims(t, "The other half is never lost", fabs(ledger.energy.kinetic - most) < EXACT);
    carom_scene_destroy(dead);
}

static void bounce_against_drop(trial *t)
{
    const carom_ball_def ball = ball_at_start(t, 0);
    const double e = restitution_of(t);
    const double drop = ball.position.y - ball.radius;
    asks(t, e);
    run_to_stop(t, 1);
    repeats(t, drop);
    const carom_ball_def now = ball_now(t, 0);
    const double fallen = now.velocity.y * now.velocity.y / (2 * settings_of(t)->gravity);
    assert_between(fallen, 0, 0.002);
    states(t, e * e * drop, now.position.y - ball.radius + fallen);
}

static void speed_against_mass(trial *t)
{
    const carom_ball_def a = ball_at_start(t, 0);
    const double mass = ball_at_start(t, 1).mass;
    const double momentum = a.mass * a.velocity.x;
    asks(t, a.mass, a.velocity.x);
    run_to_stop(t, 1);
    carom_scene *heavy = run_variant(t, "balls.1.mass=3");
    states(t, momentum, ledger_now(t).momentum.total.x);
    states(t, momentum / (a.mass + mass), ball_now(t, 1).velocity.x);
    repeats(t, mass);
    states(t, momentum / (a.mass + 3), carom_world_ball(carom_scene_const_world(heavy), 1).velocity.x);
    repeats(t, 3);
    carom_scene_destroy(heavy);
}

const lesson_check INVESTIGATION_CHECKS[] = {
    {"energy-against-e", energy_against_e},
    {"bounce-against-drop", bounce_against_drop},
    {"speed-against-mass", speed_against_mass},
    {0},
};
