/* The engine and the closed forms share no code, and must give the same answers. */
#include "check.h"

#include "random.h"
#include "vec2.h"

#include <carom/collide.h>
#include <carom/world.h>

enum {
    TRIALS = 1500
};

static carom_collision random_collision(random_source *source)
{
    carom_collision collision = {.normal = carom_direction(random_between(source, -180, 180))};
    collision.restitution = fmax(0, fmin(1, random_between(source, -0.1, 1.1)));
    const double pace = pow(10, random_between(source, -2, 2));
    for (size_t i = 0; i < 2; i++) {
        collision.mass[i] = pow(10, random_between(source, -4, 4));
        collision.velocity[i].x = pace * random_bell(source);
        collision.velocity[i].y = pace * random_bell(source);
    }
    if (vec2_dot(vec2_sub(collision.velocity[0], collision.velocity[1]), collision.normal) < 0) {
        collision.normal = vec2_scale(collision.normal, -1);
    }
    return collision;
}

/* Flies two balls so that they touch along the collision's line of centres, and on for as long again. */
static carom_world *play(const carom_collision *collision, random_source *source)
{
    carom_error error;
    carom_settings settings = carom_settings_default();
    settings.edges = CAROM_EDGES_OPEN;
    settings.restitution = carom_restitution_constant(collision->restitution);
    settings.stick = collision->stick;
    carom_world *world = carom_world_create(&settings, &error);
    assert_done(world != NULL, error);
    const double meeting = random_between(source, 0.005, 0.03);
    for (size_t i = 0; i < 2; i++) {
        carom_ball_def ball = carom_ball_def_default();
        ball.mass = collision->mass[i];
        ball.radius = random_between(source, 0.05, 0.5);
        ball.velocity = collision->velocity[i];
        ball.position = vec2_add_scaled(vec2_scale(collision->normal, i == 0 ? -ball.radius : ball.radius),
                                        ball.velocity, -meeting);
        assert_done(carom_world_add_ball(world, &ball, &error), error);
    }
    while (carom_world_time(world) < 2 * meeting) {
        assert_done(carom_world_step(world, &error), error);
    }
    return world;
}

static void compare(const carom_collision *collision, random_source *source)
{
    carom_outcome wanted;
    carom_error error;
    assert_done(carom_collide(collision, &wanted, &error), error);
    carom_world *world = play(collision, source);
    const double speed = vec2_length(collision->velocity[0]) + vec2_length(collision->velocity[1]);
    for (size_t i = 0; i < 2; i++) {
        assert_vec2(carom_world_ball(world, i).velocity, wanted.velocity[i].x, wanted.velocity[i].y,
                    1e-9 * speed);
    }
    const carom_ledger ledger = carom_world_ledger(world);
    assert_int_equal(ledger.impacts, 1);
    assert_near(ledger.energy.heat, wanted.energy_lost, 1e-9 * wanted.kinetic_before);
    carom_world_destroy(world);
}

TEST(they_agree_on_any_bounce)
{
    random_source source = {1};
    for (int trial = 0; trial < TRIALS; trial++) {
        const carom_collision collision = random_collision(&source);
        compare(&collision, &source);
    }
}

TEST(they_agree_on_sticking_head_on)
{
    random_source source = {2};
    for (int trial = 0; trial < TRIALS; trial++) {
        carom_collision collision = random_collision(&source);
        const carom_vec2 closing = vec2_sub(collision.velocity[0], collision.velocity[1]);
        collision.normal = vec2_scale(closing, 1 / vec2_length(closing));
        collision.stick = true;
        compare(&collision, &source);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(they_agree_on_any_bounce),
        cmocka_unit_test(they_agree_on_sticking_head_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
