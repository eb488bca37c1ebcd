#include "formatted.h"
#include "padded.h"
#include "report.h"
#include "shown.h"
#include "utf8.h"

#include <math.h>

enum {
    MOST_ROWS = 50,
    NARROWEST_NAME = 4,
    WIDEST_NAME = 24
};

/* What is this small beside the numbers around it is rounding, and shows as 0. */
#define NOISE 1e-12

static void put_number(FILE *out, double value, double scale)
{
    text_print(out, " %12.6g", fabs(value) <= NOISE * scale ? 0 : value);
}

static void put_vector(FILE *out, carom_vec2 vector, double scale)
{
    put_number(out, vector.x, scale);
    put_number(out, vector.y, scale);
}

/* Returns the greatest momentum that a ball has, as a scale for the total. */
static double put_balls(FILE *out, const carom_scene *scene)
{
    const carom_world *world = carom_scene_const_world(scene);
    size_t rows[MOST_ROWS];
    size_t moving = 0;
    size_t width = NARROWEST_NAME;
    double speed = 0;
    double momentum = 0;
    bool spinning = false;
    for (size_t i = 0; i < carom_world_ball_count(world); i++) {
        const carom_ball_def ball = carom_world_ball(world, i);
        if (!ball.fixed && moving < MOST_ROWS) {
            rows[moving] = i;
            const size_t length = utf8_columns(shown_ball_name(scene, i).text, SIZE_MAX);
            width = length > width && length <= WIDEST_NAME ? length : width;
            speed = fmax(speed, hypot(ball.velocity.x, ball.velocity.y));
            spinning = spinning || ball.spin != 0;
        }
        momentum = fmax(momentum, ball.mass * hypot(ball.velocity.x, ball.velocity.y));
        moving += !ball.fixed;
    }
    put_padded(out, _("Ball"), width);
    text_print(out, " %12s %12s %12s %12s %12s%s%s\n", _("mass (kg)"), "x (m)", "y (m)", "vx (m/s)",
               "vy (m/s)", spinning ? " " : "", spinning ? _("spin (rad/s)") : "");
    for (size_t row = 0; row < moving && row < MOST_ROWS; row++) {
        const carom_ball_def ball = carom_world_ball(world, rows[row]);
        put_padded(out, text_shown(shown_ball_name(scene, rows[row]).text).text, width);
        put_number(out, ball.mass, 0);
        put_vector(out, ball.position, ball.radius);
        put_vector(out, ball.velocity, speed);
        if (spinning) {
            put_number(out, ball.spin, speed / ball.radius);
        }
        fputc('\n', out);
    }
    if (moving > MOST_ROWS) {
        text_print(out, _("and %zu more, which --json lists\n"), moving - MOST_ROWS);
    }
    return momentum;
}

static void put_energy(FILE *out, const char *label, double joules, double scale)
{
    text_print(out, "  %-17s", label);
    put_number(out, joules, scale);
    fputc('\n', out);
}

static void put_momentum(FILE *out, const char *label, carom_vec2 momentum, double scale)
{
    text_print(out, "  %-17s", label);
    put_vector(out, momentum, scale);
    fputc('\n', out);
}

void report_table(FILE *out, const carom_scene *scene)
{
    const carom_world *world = carom_scene_const_world(scene);
    const carom_ledger ledger = carom_world_ledger(world);
    if (*shown_title(scene) != '\0') {
        fprintf(out, "%s\n", text_shown(shown_title(scene)).text);
    }
    text_print(
        out, ngettext("At %.10g s, after %llu impact\n", "At %.10g s, after %llu impacts\n", ledger.impacts),
        carom_world_time(world), (unsigned long long)ledger.impacts);
    if (ledger.approximate_steps > 0) {
        text_print(out, _("The result is approximate. Steps that were not solved exactly: %llu\n"),
                   (unsigned long long)ledger.approximate_steps);
    }
    if (ledger.crowd_balls > 0) {
        text_print(out, _("Balls in a crowd at the end: %zu\n"), ledger.crowd_balls);
    }
    fputc('\n', out);
    const double momentum = put_balls(out, scene);

    const double energy = fabs(ledger.energy.initial);
    fputs(_("\nEnergy (J)\n"), out);
    put_energy(out, _("at the start"), ledger.energy.initial, energy);
    put_energy(out, _("work done"), ledger.energy.work, energy);
    put_energy(out, _("kinetic"), ledger.energy.kinetic, energy);
    put_energy(out, _("potential"), ledger.energy.potential, energy);
    if (carom_world_spring_count(world) > 0) {
        put_energy(out, _("elastic"), ledger.energy.elastic, energy);
    }
    put_energy(out, _("heat"), ledger.energy.heat, energy);
    put_energy(out, _("error"), ledger.energy.error, 0);

    text_print(out, _("\nMomentum (kg m/s)   %12s %12s\n"), "x", "y");
    put_momentum(out, _("at the start"), ledger.momentum.initial, momentum);
    put_momentum(out, _("from walls"), ledger.momentum.walls, momentum);
    put_momentum(out, _("from gravity"), ledger.momentum.gravity, momentum);
    put_momentum(out, _("total"), ledger.momentum.total, momentum);
}
