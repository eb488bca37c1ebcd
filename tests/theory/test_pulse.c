/* The force inside an impact, against known cases and against Runge and Kutta's method. */
#include "check.h"

#include "angles.h"
#include "vec2.h"

#include <carom/collide.h>

#define MASS 0.75 /* kg, reduced */
#define SPEED 4.0 /* m/s */

enum {
    STEPS = 20000
};

/* They straddle a damping ratio of 1/2, at e = 0.298, and critical damping, at exp(-2). */
static const double restitutions[] = {1,    0.999999,           0.97, 0.6,  0.3,  0.29,
                                      0.14, 0.1353352832366127, 0.13, 0.01, 0.001};
static const double durations[] = {1e-6, 0.03, 10};
#define COUNT(array) (sizeof(array) / sizeof *(array))

static carom_pulse fit(double e, double duration)
{
    carom_pulse pulse;
    carom_error error;
    assert_done(carom_pulse_fit((1 + e) * MASS * SPEED, SPEED, e, duration, &pulse, &error), error);
    return pulse;
}

static double area_under(const carom_pulse *pulse)
{
    double sum = 0;
    for (int i = 0; i <= STEPS; i++) {
        sum += (i == 0 || i == STEPS ? 1
                : i % 2 == 1         ? 4
                                     : 2) *
               carom_pulse_force(pulse, pulse->duration * ((double)i / STEPS));
    }
    return sum * pulse->duration / (3 * STEPS);
}

TEST(the_area_is_the_impulse_for_any_e_and_any_duration)
{
    for (size_t i = 0; i <= COUNT(restitutions); i++) {
        const double e = i < COUNT(restitutions) ? restitutions[i] : 0;
        for (size_t j = 0; j < COUNT(durations); j++) {
            const carom_pulse pulse = fit(e, durations[j]);
            assert_near(area_under(&pulse), (1 + e) * MASS * SPEED, 1e-10);
        }
    }
}

/* x is the squash and y its rate. The contact cannot pull. */
static carom_vec2 rates(const carom_pulse *pulse, carom_vec2 now)
{
    return vec2(now.y, -fmax(0, pulse->stiffness * now.x + pulse->damping * now.y) / MASS);
}

static carom_vec2 advance(const carom_pulse *pulse, carom_vec2 now, double step)
{
    const carom_vec2 a = rates(pulse, now);
    const carom_vec2 b = rates(pulse, vec2_add_scaled(now, a, step / 2));
    const carom_vec2 c = rates(pulse, vec2_add_scaled(now, b, step / 2));
    const carom_vec2 d = rates(pulse, vec2_add_scaled(now, c, step));
    return vec2_add_scaled(now, vec2_add_scaled(vec2_add(a, d), vec2_add(b, c), 2), step / 6);
}

TEST(its_spring_and_damper_give_this_e_and_this_curve_when_integrated)
{
    for (size_t i = 0; i < COUNT(restitutions); i++) {
        const carom_pulse pulse = fit(restitutions[i], durations[i % COUNT(durations)]);
        const double step = pulse.duration / STEPS;
        carom_vec2 now = {0, SPEED};
        double peak = 0;
        double deepest = 0;
        for (int taken = 0; taken < 2 * STEPS; taken++) {
            const double force = -MASS * rates(&pulse, now).y;
            assert_near(carom_pulse_force(&pulse, taken * step), force, 1e-8 * pulse.peak_force);
            peak = fmax(peak, force);
            deepest = fmax(deepest, now.x);
            now = advance(&pulse, now, step);
        }
        assert_near(-now.y / SPEED, restitutions[i], 1e-9);
        assert_near(pulse.peak_force / peak, 1, 1e-7);
        assert_near(pulse.deepest / deepest, 1, 1e-7);
    }
}

TEST(an_elastic_impact_is_half_a_sine_wave)
{
    const carom_pulse pulse = fit(1, 0.02);
    assert_near(pulse.damping, 0, 0);
    assert_near(pulse.stiffness, MASS * PI * PI / (0.02 * 0.02), 1e-9);
    assert_near(pulse.peak_force, PI * MASS * SPEED / 0.02, 1e-11);
    assert_near(carom_pulse_force(&pulse, 0.02 / 6), pulse.peak_force / 2, 1e-11);
}

TEST(critical_damping_still_bounces)
{
    assert_near(fit(exp(-2), 1).damping_ratio, 1, 1e-9);
}

TEST(no_bounce_is_modelled_as_a_thousandth_and_never_pulls)
{
    const carom_pulse pulse = fit(0, 0.01);
    assert_near(pulse.restitution, CAROM_PULSE_LEAST_RESTITUTION, 0);
    for (int i = -10; i <= 110; i++) {
        assert_between(carom_pulse_force(&pulse, i * 1e-4), 0, i < 0 || i > 100 ? 0 : pulse.peak_force);
    }
}

TEST(twice_the_time_needs_half_the_force)
{
    assert_near(fit(0.6, 0.01).peak_force / fit(0.6, 0.02).peak_force, 2, 1e-14);
}

TEST(what_no_spring_can_do_is_refused)
{
    carom_pulse pulse;
    assert_false(carom_pulse_fit(1, 1, 1.5, 1, &pulse, NULL));
    assert_false(carom_pulse_fit(1, 1, NAN, 1, &pulse, NULL));
    assert_false(carom_pulse_fit(0, 1, 1, 1, &pulse, NULL));
    assert_false(carom_pulse_fit(1, -1, 1, 1, &pulse, NULL));
    assert_false(carom_pulse_fit(1, 1, 1, INFINITY, &pulse, NULL));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_area_is_the_impulse_for_any_e_and_any_duration),
        cmocka_unit_test(its_spring_and_damper_give_this_e_and_this_curve_when_integrated),
        cmocka_unit_test(an_elastic_impact_is_half_a_sine_wave),
        cmocka_unit_test(critical_damping_still_bounces),
        cmocka_unit_test(no_bounce_is_modelled_as_a_thousandth_and_never_pulls),
        cmocka_unit_test(twice_the_time_needs_half_the_force),
        cmocka_unit_test(what_no_spring_can_do_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
