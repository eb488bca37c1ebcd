/* Problems in the styles of school and first-year books, put through a phone's screen with one finger. Each
 * answer is worked here by the book's own method. */
#include "touching.h"

#include "angles.h"

#define G 9.81
#define U 1.66053906892e-27 /* kg */
#define SIN(degrees) sin((degrees)*RADIANS_A_DEGREE)
#define COS(degrees) cos((degrees)*RADIANS_A_DEGREE)
#define ANGLE(y, x) (atan2(y, x) * DEGREES_A_RADIAN)

typedef struct {
    const char *question;
    /* Taps, and "field=number", between commas. Every field is cleared before the first that is typed. */
    const char *steps;
    struct {
        const char *field;
        double value;
    } answers[3];
} book_problem;

static void work(const book_problem *problem)
{
    test_rig *rig = open_calculator();
    rig_resize(rig, 390, 844, 1);
    bool cleared = false;
    for (const char *at = problem->steps; *at != '\0'; at += strspn(at, ", ")) {
        char step[64];
        snprintf(step, sizeof step, "%.*s", (int)strcspn(at, ","), at);
        at += strlen(step);
        char *number = strchr(step, '=');
        if (number == NULL) {
            touch(rig, step);
            continue;
        }
        if (!cleared) {
            touch(rig, "clear");
        }
        cleared = true;
        *number = '\0';
        touch_in(rig, step, number + 1);
    }
    for (size_t i = 0; i < 3 && problem->answers[i].field != NULL; i++) {
        const double wanted = problem->answers[i].value;
        const double shown = shown_in(rig, problem->answers[i].field);
        const double rounding = fabs(wanted) < 1e-4 || fabs(wanted) >= 1e7 ? 5e-3 : 5e-4;
        if (!(fabs(shown - wanted) <= rounding * fabs(wanted))) {
            print_error("%s\n%s is %g, wanted %g\n", problem->question, problem->answers[i].field, shown,
                        wanted);
            _fail(__FILE__, __LINE__);
        }
    }
    assert_false(rig_widget(rig, "calculator.play").disabled);
    rig_tap(rig, "calculator.play");
    assert_string_equal(rig->app->core.refusal.message, "");
    assert_int_equal(rig->app->core.screen, SCREEN_SANDBOX);
    rig_close(rig);
}

#define WORK(problems)                                                   \
    for (size_t i = 0; i < sizeof(problems) / sizeof *(problems); i++) { \
        work(&(problems)[i]);                                            \
    }

TEST(collisions_in_a_line)
{
    const book_problem problems[] = {
        {"A 12 t wagon at 3 m/s couples with an 8 t one at rest. Find their speed and the energy lost.",
         "stick, m1=12 t, m2=8 t, u1=3, u2=0",
         {{"v1", 36.0 / 20}, {"energy", 54000 - 10000 * 1.8 * 1.8}}},
        {"A 1200 kg car at 72 km/h meets a 2 t van head-on, and both stop dead. How fast was the van?",
         "stick, m1=1200, m2=2 t, u1=72 km/h, v1=0",
         {{"u2", -1200.0 * 20 / 2000}}},
        {"A 50 kg girl runs at 4 m/s onto a sledge at rest, and they slide at 3.2 m/s. What is its mass?",
         "stick, m1=50, u1=4, u2=0, v1=3.2",
         {{"m2", 200 / 3.2 - 50}}},
        {"An 8 g bullet lodges in a hanging 2.5 kg block, which swings up 6 cm. Find the bullet's speed.",
         "stick, more, m1=8 g, m2=2.5, u2=0, rise=6 cm",
         {{"u1", 2.508 / 0.008 * sqrt(2 * G * 0.06)}}},
        {"A 20 g bullet at 400 m/s leaves a 2 kg block at 100 m/s. How fast does the block go?",
         "more, through, m1=20 g, m2=2, u1=400, u2=0, v1=100",
         {{"v2", 0.02 * 300 / 2}}},
        {"A (3 kg, 4 m/s) meets B (2 kg, 2 m/s the other way), with e = 1/3. Find the velocities and the "
         "impulse.",
         "more, m1=3, m2=2, u1=4, u2=-2, restitution=1/3",
         {{"v1", 0.8}, {"v2", 2.8}, {"impulse", 9.6}}},
        {"A 0.4 kg ball at 5 m/s is stopped by hitting one of 0.6 kg at rest. Find e.",
         "m1=0.4, m2=0.6, u1=5, u2=0, v1=0",
         {{"restitution", 2 / 0.6 / 5}}},
        {"A neutron of 1 u at 2.6e7 m/s hits a carbon nucleus of 12 u elastically. Find both velocities.",
         "m1=1 u, m2=12 u, u1=2.6e7, u2=0, restitution=1",
         {{"v1", -2.6e7 * 11 / 13}, {"v2", 2.6e7 * 2 / 13}}},
        {"A 2 kg ball hits one at rest elastically, and goes on at a quarter of its 8 m/s. Find the other "
         "mass.",
         "m1=2, u1=8, u2=0, v1=2, restitution=1",
         {{"m2", 2 * 3.0 / 5}}},
        {"Equal spheres, one at 6 m/s and one at rest, lose 3/8 of their kinetic energy. Find e.",
         "more, m1=1, m2=1, u1=6, u2=0, share=3/8",
         {{"restitution", sqrt(1 - 2 * 3.0 / 8)}}},
        {"With e = 0.5, spheres of 2 kg and 4 kg leave at -1 m/s and 2 m/s. How did they come?",
         "m1=2, m2=4, v1=-1, v2=2, restitution=0.5",
         {{"u1", 1 + 6 * 4.0 / 6}, {"u2", 1 - 6 * 2.0 / 6}}},
    };
    WORK(problems);
}

TEST(explosions_and_recoil)
{
    const book_problem problems[] = {
        {"A 4.5 kg rifle fires a 15 g bullet at 600 m/s. Find its recoil.",
         "explode, m1=4.5, m2=15 g, u1=0, v2=600",
         {{"v1", -0.015 * 600 / 4.5}}},
        {"Two skaters push apart. One of 45 kg goes at 2.4 m/s, and the other at 1.5 m/s. Find his mass.",
         "explode, m1=45, u1=0, v1=-2.4, v2=1.5",
         {{"m2", 45 * 2.4 / 1.5}}},
        {"A spring with 12 J parts trolleys of 1 kg and 3 kg. Find their speeds.",
         "explode, m1=1, m2=3, u1=0, energy=12",
         {{"v1", -sqrt(2 * 9.0)}, {"v2", sqrt(2 * 3.0 / 3)}}},
        {"Uranium at rest splits into 234 u and an alpha particle, with 4.27 MeV. How fast is the alpha?",
         "explode, m1=234 u, m2=4 u, u1=0, energy=4.27 MeV",
         {{"v2", sqrt(2 * 4.27 * 1.602177e-13 * 234 / 238 / (4 * U))}}},
        {"At 7600 m/s a 290 kg rocket case and a 150 kg capsule part at 910 m/s. Find each velocity.",
         "explode, more, m1=290, m2=150, u1=7600, parting=910",
         {{"v1", 7600 - 910 * 150.0 / 440}, {"v2", 7600 + 910 * 290.0 / 440}}},
        {"A 10 kg shell at 100 m/s bursts into parts at 40 m/s and 190 m/s. Find their masses.",
         "explode, more, u1=100, v1=40, v2=190, total=10",
         {{"m1", 10 * 90.0 / 150}, {"m2", 10 * 60.0 / 150}}},
        {"A firework at rest bursts in three: 0.2 kg east at 30 m/s, 0.4 kg north at 20 m/s, and 0.5 kg. "
         "Where does that go?",
         "explode, plane, three, m1=0.2, m2=0.4, m3=0.5, u1.speed=0, v1.speed=30, v1.direction=0, "
         "v2.speed=20, v2.direction=90",
         {{"v3.speed", hypot(6, 8) / 0.5}, {"v3.direction", ANGLE(-8, -6)}}},
    };
    WORK(problems);
}

TEST(collisions_at_an_angle)
{
    const book_problem problems[] = {
        {"A 900 kg car going east at 15 m/s locks with a 1200 kg one going north at 10 m/s. How does the "
         "wreck move?",
         "stick, plane, m1=900, m2=1200, u1.speed=15, u1.direction=0, u2.speed=10, u2.direction=90",
         {{"v1.speed", hypot(13500, 12000) / 2100}, {"v1.direction", ANGLE(12000, 13500)}}},
        {"Cars of 1 t going east and 1.5 t going north skid off together at 12 m/s, 55° north of east. Who "
         "was speeding?",
         "stick, plane, m1=1 t, m2=1.5 t, u1.direction=0, u2.direction=90, v1.speed=12, v1.direction=55",
         {{"u1.speed", 2.5 * 12 * COS(55)}, {"u2.speed", 2.5 * 12 * SIN(55) / 1.5}}},
        {"A cue ball at 5 m/s hits a like ball elastically, and leaves at 30°. Find both speeds.",
         "plane, m1=170 g, m2=170 g, u1.speed=5, u1.direction=0, u2.speed=0, v1.direction=30, restitution=1",
         {{"v1.speed", 5 * COS(30)}, {"v2.speed", 5 * SIN(30)}, {"v2.direction", -60}}},
        {"A 0.3 kg puck at 4 m/s hits one of 0.5 kg. They leave at 50° and -35°. Find their speeds.",
         "plane, m1=0.3, m2=0.5, u1.speed=4, u1.direction=0, u2.speed=0, v1.direction=50, v2.direction=-35",
         {{"v1.speed", 4 * SIN(35) / SIN(85)}, {"v2.speed", 1.2 * SIN(50) / SIN(85) / 0.5}}},
        {"Smooth spheres of 2 kg at 3i + 2j and 1 kg at -i + j meet along i, with e = 0.5. Find the "
         "velocities.",
         "plane, components, m1=2, m2=1, u1=3, u1.y=2, u2=-1, u2.y=1, angle=0, restitution=0.5",
         {{"v1", 1}, {"v1.y", 2}, {"v2", 3}}},
        {"A 3 kg ball at 6 m/s is turned through 15° by an elastic hit on 1 kg. Find the slower of its two "
         "speeds.",
         "plane, m1=3, m2=1, u1.speed=6, u1.direction=0, u2.speed=0, v1.direction=15, restitution=1, "
         "answer.2",
         {{"v1.speed", 6.0 / 4 * (3 * COS(15) - sqrt(1 - 9 * SIN(15) * SIN(15)))}}},
        {"A ball hits a smooth floor at 12 m/s, 60° below the level, with e = 0.4. How does it leave?",
         "wall, plane, u1.speed=12, u1.direction=-60, angle=-90, restitution=0.4",
         {{"v1.speed", hypot(6, 0.4 * 12 * SIN(60))}, {"v1.direction", ANGLE(0.4 * SIN(60), 0.5)}}},
    };
    WORK(problems);
}

TEST(walls_floors_and_forces)
{
    const book_problem problems[] = {
        {"A ball dropped from 1.8 m comes back to 80 cm. Find e.",
         "drop, height=1.8, rise=80 cm",
         {{"restitution", 2.0 / 3}}},
        {"A 60 g ball falls 2.5 m with e = 0.7, and touches for 8 ms. Find its rise and the mean force.",
         "drop, more, m1=60 g, height=2.5, restitution=0.7, time=8 ms",
         {{"rise", 0.49 * 2.5}, {"force", 0.06 * 1.7 * sqrt(2 * G * 2.5) / 0.008}}},
        {"A 75 kg driver is stopped from 20 m/s in 15 cm. Find the force and the time.",
         "wall, m1=75, u1=20, v1=0, squash=15 cm",
         {{"force", 75 * 400 / 0.3}, {"time", 0.15 / 10}}},
        {"A 145 g ball comes at 40 m/s and is hit back at 55 m/s in 1.5 ms. Find the impulse and the force.",
         "push, m1=145 g, u1=-40, v1=55, time=1.5 ms",
         {{"impulse", 0.145 * 95}, {"force", 0.145 * 95 / 0.0015}}},
        {"A club pushes a 46 g ball with 3 kN for 0.9 ms. How fast does it leave?",
         "push, m1=46 g, u1=0, force=3 kN, time=0.9 ms",
         {{"v1", 2.7 / 0.046}}},
        {"Brakes of 6 kN stop a 1.5 t car from 60 mph. How long and how far does that take?",
         "push, m1=1.5 t, u1=60 mph, v1=0, force=6 kN",
         {{"time", 1500 * 26.8224 / 6000}, {"squash", 750 * 26.8224 * 26.8224 / 6000}}},
        {"A 2 t wagon at 1.5 m/s runs into a buffer of 80 kN/m. How far is it squashed, and for how long?",
         "wall, spring, m1=2 t, u1=1.5, restitution=1, stiffness=80 kN/m",
         {{"squash", 1.5 * sqrt(2000 / 8e4)}, {"time", PI * sqrt(2000 / 8e4)}}},
    };
    WORK(problems);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(collisions_in_a_line),
        cmocka_unit_test(explosions_and_recoil),
        cmocka_unit_test(collisions_at_an_angle),
        cmocka_unit_test(walls_floors_and_forces),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
