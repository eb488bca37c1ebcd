/* The lessons with many balls. Their paths are chaotic, so any run is one sample, and a figure is allowed
 * four standard errors. */
#include "trial.h"

#include "angles.h"
#include "vec2.h"

#define ERRORS 4.0
/* A ball has several impacts between two looks, so they count as independent. */
#define LOOK_EVERY 0.5 /* s */

static size_t count_of(const trial *t)
{
    return carom_world_ball_count(carom_scene_const_world(t->scene));
}

/* Of every `stride`th ball from `first`. */
static double mean_square_speed(const trial *t, size_t first, size_t stride)
{
    double sum = 0;
    double count = 0;
    for (size_t i = first; i < count_of(t); i += stride) {
        sum += pow(speed_of(ball_now(t, i)), 2);
        count++;
    }
    return sum / count;
}

/* In two dimensions, the share of speeds below v is 1 - exp(-v² / <v²>). */
static void gas_speeds(trial *t)
{
    enum {
        LOOKS = 8
    };
    for (size_t i = 0; i < count_of(t); i++) {
        assert_near(speed_of(ball_now(t, i)), 1, 1e-3);
    }
    asks(t, 1, 1);
    const double peak = sqrt(0.5);
    const double samples = (double)(LOOKS * count_of(t));
    double slower = 0;
    double below_peak = 0;
    for (int look = 0; look < LOOKS; look++) {
        run_until(t->scene, t->lesson.stop + look * LOOK_EVERY);
        for (size_t i = 0; i < count_of(t); i++) {
            slower += (speed_of(ball_now(t, i)) < 1) / samples;
            below_peak += (speed_of(ball_now(t, i)) < peak) / samples;
        }
    }
    const double tolerance = ERRORS * 0.5 / sqrt(samples);
    right_choice(t, "More than half", slower > 0.5 + tolerance);
    states_about(t, 1 - exp(-1), slower, tolerance);
    states_about(t, peak, peak / sqrt(-2 * log(1 - below_peak)), 2 * tolerance);
}

static void two_gases(trial *t)
{
    enum {
        LOOKS = 8
    };
    const double ratio = ball_now(t, 0).mass / ball_now(t, 1).mass;
    const double error = 1 / sqrt((double)count_of(t)); /* relative, of the ratio of the two speeds */
    asks(t, ratio);
    assert_near(sqrt(mean_square_speed(t, 1, 2) / mean_square_speed(t, 0, 2)), 1, ERRORS * error);
    double faster = 0;
    for (int look = 0; look < LOOKS; look++) {
        run_until(t->scene, t->lesson.stop + look * LOOK_EVERY);
        faster += sqrt(mean_square_speed(t, 1, 2) / mean_square_speed(t, 0, 2)) / LOOKS;
    }
    right_choice(t, "Twice as fast", round(faster) == 2);
    repeats(t, 1 / ratio);
    states_about(t, sqrt(ratio), faster, sqrt(ratio) * ERRORS * error / sqrt(LOOKS));
}

static void brownian_motion(trial *t)
{
    enum {
        LOOKS = 100
    };
    const double ratio = ball_now(t, 0).mass / ball_now(t, 1).mass;
    assert_near(speed_of(ball_now(t, 0)), 0, 0);
    asks(t, ratio);
    double squares = 0;
    carom_vec2 drift = {0, 0};
    for (int look = 1; look <= LOOKS; look++) {
        run_until(t->scene, look * LOOK_EVERY);
        squares += pow(speed_of(ball_now(t, 0)), 2) / LOOKS;
        drift = vec2_add_scaled(drift, ball_now(t, 0).velocity, 1.0 / LOOKS);
    }
    right_choice(t, "It wanders about", vec2_length(drift) < sqrt(squares) * ERRORS / sqrt(LOOKS));
    const double share = 1 / sqrt(ratio);
    states_about(t, share, sqrt(squares / mean_square_speed(t, 1, 1)), share * ERRORS / (2 * sqrt(LOOKS)));
}

static void galton_board(trial *t)
{
    const double bin = 0.15; /* m */
    const int middle = 4;    /* bins */
    run_until(t->scene, t->lesson.stop);
    double balls = 0;
    double central = 0;
    int rows = 0;
    for (size_t i = 0; i < count_of(t); i++) {
        const carom_ball_def ball = ball_now(t, i);
        if (ball.fixed) {
            rows += ball.position.y != ball_now(t, i - 1).position.y;
            continue;
        }
        assert_between(ball.position.y, 0, ball_now(t, count_of(t) - 1).position.y);
        balls++;
        central += fabs(ball.position.x - settings_of(t)->width / 2) < middle * bin / 2;
    }
    double binomial = 0;
    double paths = 1; /* with this many turns to the right */
    for (int right = 0; right <= rows; right++) {
        binomial += fabs(right - rows / 2.0) < middle / 2.0 ? paths / pow(2, rows) : 0;
        paths *= (double)(rows - right) / (right + 1);
    }
    asks(t, balls, rows);
    right_choice(t, "Heaped in the middle", central > balls / 2);
    states_about(t, binomial, central / balls, ERRORS * sqrt(binomial * (1 - binomial) / balls));
    repeats(t, middle);
}

/* The variance of the number of balls in a cell, over its mean: 1 for points at random, and less for discs.
 */
static double unevenness(const trial *t)
{
    enum {
        COLUMNS = 16,
        ROWS = 8,
        CELLS = COLUMNS * ROWS
    };
    double counts[CELLS] = {0};
    for (size_t i = 0; i < count_of(t); i++) {
        const carom_vec2 at = ball_now(t, i).position;
        const int column = (int)(COLUMNS * at.x / settings_of(t)->width) % COLUMNS;
        counts[column + COLUMNS * ((int)(ROWS * at.y / settings_of(t)->height) % ROWS)]++;
    }
    const double mean = (double)count_of(t) / CELLS;
    double variance = 0;
    for (size_t i = 0; i < CELLS; i++) {
        variance += pow(counts[i] - mean, 2) / CELLS;
    }
    return variance / mean;
}

static void clumping_gas(trial *t)
{
    assert_true(settings_of(t)->edges == CAROM_EDGES_WRAP && !settings_of(t)->stick);
    asks(t, restitution_of(t));
    assert_between(unevenness(t), 0, 1);
    run_until(t->scene, t->lesson.stop);
    right_choice(t, "They gather in clumps", unevenness(t) > 3);
    claims(t, "They clump", ledger_now(t).energy.kinetic < ledger_now(t).energy.initial / 10);
}

/* The share of the box that the balls cover. */
static double packing(const trial *t, double area)
{
    return (double)count_of(t) * PI * pow(ball_now(t, 0).radius, 2) / area;
}

/* pA / NkT for discs, to the first order in their size: they keep each other out of twice their own area, and
 * their centres stay a radius from the edges. */
static double crowding(const trial *t, double width)
{
    const double height = settings_of(t)->height;
    const double radius = ball_now(t, 0).radius;
    return 1 + 2 * packing(t, width * height) + 2 * radius * (1 / width + 1 / height - 2 / (width + height));
}

typedef struct {
    double pressure;
    double temperature;
    double error; /* relative, of the pressure, from the number of blows */
} gas_state;

/* Means over the next few seconds. */
static gas_state measure_gas(const trial *t, carom_scene *scene)
{
    enum {
        LOOKS = 8
    };
    const carom_world *world = carom_scene_world(scene);
    const double from = carom_world_time(world);
    const double impulse = carom_world_ledger(world).gas.impulse;
    gas_state gas = {0};
    for (int look = 1; look <= LOOKS; look++) {
        run_until(scene, from + look * LOOK_EVERY);
        gas.temperature += carom_world_ledger(world).gas.temperature / LOOKS;
    }
    const double given = carom_world_ledger(world).gas.impulse - impulse;
    const carom_settings *box = carom_world_settings(world);
    const double blow = sqrt(2 * PI * ball_now(t, 0).mass * gas.temperature); /* its mean impulse */
    gas.pressure = given / (LOOKS * LOOK_EVERY);
    gas.error = sqrt(4 / PI * blow / (given * 2 * (box->width + box->height)));
    return gas;
}

static gas_state measure_unsqueezed(const trial *t)
{
    carom_scene *scene = trial_variant(t, "piston.speed=0");
    const gas_state gas = measure_gas(t, scene);
    carom_scene_destroy(scene);
    return gas;
}

static void boyles_law(trial *t)
{
    const carom_settings start = *settings_of(t);
    const double ideal = (double)count_of(t) * start.thermostat;
    const gas_state before = measure_unsqueezed(t);
    run_until(t->scene, t->lesson.stop);
    assert_near(settings_of(t)->width, start.width / 2, 0);
    const gas_state after = measure_gas(t, t->scene);
    const double area = ledger_now(t).gas.area;
    const double drift =
        ERRORS / sqrt(2 * (double)count_of(t)); /* of a mean temperature, which changes slowly */
    right_choice(t, "Doubles", round(after.pressure / before.pressure) == 2);
    claims(t, "no faster", fabs(after.temperature / start.thermostat - 1) < drift);
    assert_near(before.pressure * 2 * area / (ideal * before.temperature / start.thermostat),
                crowding(t, start.width), ERRORS * before.error);
    assert_near(after.pressure * area / (ideal * after.temperature / start.thermostat),
                crowding(t, start.width / 2), ERRORS * after.error);
    states_about(t, ideal, after.pressure * area / crowding(t, start.width / 2), ideal * drift);
    claims(t, "a little more", crowding(t, start.width / 2) < 1.05);
}

/* With gamma = 2, TA is constant. Discs push harder than points, and so take in more work. */
static void squeezed_gas(trial *t)
{
    const double width = settings_of(t)->width;
    const carom_ledger first = ledger_now(t);
    const gas_state before = measure_unsqueezed(t);
    run_until(t->scene, t->lesson.stop);
    assert_near(settings_of(t)->width, width / 2, 0);
    const carom_ledger last = ledger_now(t);
    const gas_state after = measure_gas(t, t->scene);
    const double warming = 2 * exp(crowding(t, width / 2) - crowding(t, width));
    right_choice(t, "The piston",
                 fabs(before.temperature - first.gas.temperature) < EXACT &&
                     last.gas.temperature > first.gas.temperature);
    claims(t, "so does the warming", fabs(after.temperature - last.gas.temperature) < EXACT);
    claims(t, "work becomes kinetic energy",
           last.gas.heating == 0 && fabs(last.energy.kinetic - first.energy.kinetic - last.energy.work) <
                                        EXACT * last.energy.work);
    states(t, pow(4, 2) * ball_now(t, 0).mass / 2, first.gas.temperature);
    /* The piston has a sixteenth of the balls' speed, so it is slow only to about that share. */
    states_about(t, warming * first.gas.temperature, last.gas.temperature, 0.06 * warming);
    const double rise = 2 * warming * crowding(t, width / 2) / crowding(t, width);
    states_about(t, rise, after.pressure / before.pressure, rise * ERRORS * hypot(before.error, after.error));
}

const lesson_check GAS_CHECKS[] = {
    {"gas-speeds", gas_speeds},           {"two-gases", two_gases},
    {"brownian-motion", brownian_motion}, {"galton-board", galton_board},
    {"clumping-gas", clumping_gas},       {"boyles-law", boyles_law},
    {"squeezed-gas", squeezed_gas},       {0},
};
