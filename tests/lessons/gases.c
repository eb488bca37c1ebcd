/* The lessons with many balls. Their paths are chaotic, so any run is one sample, and a figure is allowed
 * four standard errors. */
#include "trial.h"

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

const lesson_check GAS_CHECKS[] = {
    {"gas-speeds", gas_speeds},     {"two-gases", two_gases},       {"brownian-motion", brownian_motion},
    {"galton-board", galton_board}, {"clumping-gas", clumping_gas}, {0},
};
