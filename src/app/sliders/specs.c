#include "specs.h"

#include "adjust.h"
#include "fail.h"

#include <stdio.h>

/* m/s^2 */
#define MOON 1.62
#define MARS 3.71
#define EARTH 9.81
#define JUPITER 24.79
#define MOST_GRAVITY 25.0

#define ROUNDING 1e-12
#define WIDEST_RATIO 100.0
#define SINGLE_BALLS 20.0  /* the first half of the track counts up to this, one at a time */
#define WIDEST_LINEAR 20.0 /* times between the ends of a lesson's scale, past which it is logarithmic */
#define LEAST_NOTCHES 40.0 /* on a linear one */

enum {
    FINEST_PLACES = 2000
};

static double same(double value)
{
    return value;
}

static double hundredths(double place)
{
    return round(place * 100) / 100;
}

/* The nearest of a series that a teacher would choose from, for a value of at least 1. It is found with plain
 * arithmetic, so that the value that reaches the world is the same on every platform. */
static double round_value(double value)
{
    static const double tenths[] = {10, 12, 15, 20, 25, 30, 40, 50, 60, 70, 80, 100};
    double power = 1;
    while (value >= 10 * power) {
        power *= 10;
    }
    size_t i = 0;
    while (tenths[i] < 100 && value * 10 > power * sqrt(tenths[i] * tenths[i + 1])) {
        i++;
    }
    return tenths[i] * power / 10;
}

static double ratio_place(double ratio)
{
    return 0.5 + 0.5 * log(ratio) / log(WIDEST_RATIO);
}

static double ratio_at(double place)
{
    const double ratio = round_value(pow(WIDEST_RATIO, fabs(2 * place - 1)));
    return place < 0.5 ? 1 / ratio : ratio;
}

/* The scale is stretched at its low end, or the Moon and Mars would be under one finger. */
static double gravity_place(double gravity)
{
    return sqrt(gravity / MOST_GRAVITY);
}

static double gravity_at(double place)
{
    static const double worlds[] = {MOON, MARS, EARTH, JUPITER};
    const double gravity = round(MOST_GRAVITY * place * place * 10) / 10;
    for (size_t i = 0; i < sizeof worlds / sizeof *worlds; i++) {
        if (fabs(gravity - worlds[i]) < 0.05) {
            return worlds[i];
        }
    }
    return gravity;
}

static double count_place(double count)
{
    return count <= SINGLE_BALLS
               ? 0.5 * (count - 1) / (SINGLE_BALLS - 1)
               : 0.5 + 0.5 * log(count / SINGLE_BALLS) / log(POPULATION_MOST / SINGLE_BALLS);
}

static double count_at(double place)
{
    return place <= 0.5 ? round(1 + 2 * place * (SINGLE_BALLS - 1))
                        : round_value(SINGLE_BALLS * pow(POPULATION_MOST / SINGLE_BALLS, 2 * place - 1));
}

#define RESTITUTION_SCALE                                                                       \
    .kind = QUANTITY_FRACTION, .unit = "", .most = 1, .place_of = same, .value_at = hundredths, \
    .marks = {{N_("clay"), 0},                                                                  \
              {N_("rubber"), 0.7, true},                                                        \
              {N_("tennis"), 0.75, true, true},                                                 \
              {N_("steel"), 0.9, true},                                                         \
              {N_("snooker"), 0.97, true, true},                                                \
              {NC_("a perfect bounce", "elastic"), 1}}

const slider_spec slider_specs[SLIDERS] = {
    [SLIDER_RESTITUTION] =
        {
            "slider.restitution",
            N_("Restitution e"),
            .title = N_("Bounce"),
            .aside = N_("restitution e"),
            .command = COMMAND_RESTITUTION,
            .limits = N_("Restitution e can be 0 to 1, not %s."),
            .hint = N_(
                "The speed of parting over the speed of approach, along the line of centres. From 0 to 1."),
            RESTITUTION_SCALE,
        },
    [SLIDER_MASS_RATIO] =
        {
            "slider.mass-ratio",
            N_("Mass ratio"),
            .command = COMMAND_MASS_RATIO,
            .kind = QUANTITY_RATIO,
            .unit = "",
            .least = 1e-12,
            .most = 1e12,
            .limits = N_("Mass ratio can be 1 : 10¹² to 10¹² : 1, not %s."),
            .hint = N_("The mass of the first, third, … ball against the others', such as 3 or 1:4."),
            .place_of = ratio_place,
            .value_at = ratio_at,
            .marks = {{"1 : 100", 1 / WIDEST_RATIO}, {N_("equal"), 1, true}, {"100 : 1", WIDEST_RATIO}},
        },
    [SLIDER_GRAVITY] =
        {
            "slider.gravity",
            N_("Gravity"),
            .command = COMMAND_GRAVITY,
            .kind = QUANTITY_ACCELERATION,
            .unit = "m/s²",
            .most = CAROM_MAX_GRAVITY,
            .limits = N_("Gravity can be 0 to 10,000 m/s², not %s."),
            .hint = N_("Downward. On Earth it is 9.81 m/s²."),
            .place_of = gravity_place,
            .value_at = gravity_at,
            .marks = {{N_("none"), 0},
                      {N_("Moon"), MOON, true},
                      {N_("Mars"), MARS, true, true},
                      {N_("Earth"), EARTH, true},
                      {N_("Jupiter"), JUPITER, true}},
        },
    [SLIDER_BALLS] =
        {
            "slider.balls",
            N_("Balls"),
            .command = COMMAND_BALL_COUNT,
            .kind = QUANTITY_COUNT,
            .unit = "",
            .least = 1,
            .most = POPULATION_MOST,
            .limits = N_("Balls can be 1 to 100,000, not %s."),
            .hint = N_("From 1 to 100,000. They all shrink when room runs out."),
            .place_of = count_place,
            .value_at = count_at,
            .marks = {{"1", 1},
                      {"20", SINGLE_BALLS, true},
                      {N_("1,000"), 1000, true, true},
                      {N_("100,000"), POPULATION_MOST}},
        },
    [SLIDER_FRICTION] =
        {
            "slider.friction",
            N_("Impact friction"),
            .command = COMMAND_FRICTION,
            .kind = QUANTITY_PLAIN,
            .unit = "",
            .most = CAROM_MAX_FRICTION,
            .limits = N_("Impact friction can be 0 to 100, not %s."),
            .hint = N_("The μ where a ball hits or rubs a ball or a wall. It can be more than 1."),
            .place_of = same,
            .value_at = hundredths,
            .marks = {{N_("0  smooth"), 0}, {N_("rough  1"), 1}},
        },
    [SLIDER_SURFACE_FRICTION] =
        {
            "slider.surface-friction",
            N_("Surface friction"),
            .command = COMMAND_SURFACE_FRICTION,
            .kind = QUANTITY_PLAIN,
            .unit = "",
            .most = CAROM_MAX_FRICTION,
            .limits = N_("Surface friction can be 0 to 100, not %s."),
            .hint = N_("The μ of the track or table. A ball slows at μg until it stops."),
            .place_of = same,
            .value_at = hundredths,
            .marks = {{N_("0  air table"), 0}, {N_("road"), 0.7, true}, {"1", 1}},
        },
    [SLIDER_WALL_RESTITUTION] =
        {
            "slider.wall-restitution",
            N_("Wall restitution"),
            .title = N_("Wall bounce"),
            .aside = NC_("symbol", "e"),
            .command = COMMAND_WALL_RESTITUTION,
            .limits = N_("Wall restitution can be 0 to 1, not %s."),
            .hint = N_("For the edges, walls and pegs, from 0 to 1."),
            RESTITUTION_SCALE,
        },
};

static bool is_logarithmic(const slider_spec *spec)
{
    return spec->from > 0 && spec->to > WIDEST_LINEAR * spec->from;
}

double slider_place(const slider_spec *spec, double value)
{
    if (spec->place_of != NULL) {
        return spec->place_of(value);
    }
    value = clamp(value, spec->from, spec->to);
    return is_logarithmic(spec) ? log(value / spec->from) / log(spec->to / spec->from)
                                : (value - spec->from) / (spec->to - spec->from);
}

double slider_value(const slider_spec *spec, double place)
{
    if (spec->value_at != NULL) {
        return spec->value_at(place);
    }
    const double span = spec->to - spec->from;
    double value = number_round_to(spec->from + place * span, number_round_below(span / LEAST_NOTCHES));
    if (is_logarithmic(spec)) {
        value = spec->from * pow(spec->to / spec->from, place);
        value = value >= 1 ? round_value(value) : round_value(value * 1e12) / 1e12;
    }
    value = place <= 0 ? spec->from : place >= 1 ? spec->to : clamp(value, spec->from, spec->to);
    return spec->kind == QUANTITY_COUNT ? round(value) : value;
}

sandbox_command slider_command(const slider_spec *spec, double value)
{
    return spec->command == COMMAND_ADJUST ? adjust_command(spec->number, value + spec->zero)
                                           : (sandbox_command){spec->command, .value = value};
}

/* Two decimals, or more if it was typed with more. */
static slider_reading read_number(double value, const char *unit)
{
    const formatted_number number =
        fabs(value * 100 - round(value * 100)) < 1e-9 ? format_fixed(value, 2) : format_short(value);
    return (slider_reading){value, value, format_with_unit(number, unit), number};
}

static slider_reading read_restitution(const carom_restitution *table)
{
    slider_reading reading = read_number(table->points[0].e, "");
    for (size_t i = 1; i < table->count; i++) {
        reading = (slider_reading){fmin(reading.value, table->points[i].e),
                                   fmax(reading.up_to, table->points[i].e), .number = {""}};
        text_copy(reading.shown.text, sizeof reading.shown.text, _("by speed"));
    }
    return reading;
}

static slider_reading read_ratio(const ball_population *population)
{
    const double ratio = population->ratio;
    slider_reading reading = {ratio, ratio, {""}, {""}};
    if (population->mixed) {
        text_copy(reading.shown.text, sizeof reading.shown.text, _("mixed"));
    } else {
        text_format(reading.shown.text, sizeof reading.shown.text, ratio >= 1 ? "%.40s : 1" : "1 : %.40s",
                    format_short(fmax(ratio, 1 / ratio)).text);
        reading.number = reading.shown;
    }
    return reading;
}

static slider_reading read_adjusted(const slider_spec *spec, const sandbox_state *sandbox)
{
    const bool is_present =
        !adjust_restarts(spec->number) && scene_number_exists(sandbox->scene, spec->number);
    const double number =
        scene_number_read(is_present ? sandbox->scene : adjust_scene(sandbox), spec->number);
    const double value = spec->zero != 0 ? number_round_to(number - spec->zero, ROUNDING) : number;
    slider_reading reading = {spec->from, spec->from, {""}, {""}};
    if (isnan(value)) {
        text_copy(reading.shown.text, sizeof reading.shown.text, _("not set"));
        return reading;
    }
    return (slider_reading){value, value, format_with_unit(format_short(value), spec->unit),
                            format_short(value)};
}

slider_reading slider_read(const slider_spec *spec, const sandbox_state *sandbox)
{
    const carom_settings *settings = carom_world_settings(sandbox_world(sandbox));
    const double count = (double)sandbox->population.wanted;
    switch (spec->command) {
    case COMMAND_ADJUST:
        return read_adjusted(spec, sandbox);
    case COMMAND_STICK:
        return read_number(settings->stick, "");
    case COMMAND_MASS_RATIO:
        return read_ratio(&sandbox->population);
    case COMMAND_GRAVITY:
        return read_number(settings->gravity, spec->unit);
    case COMMAND_BALL_COUNT:
        return (slider_reading){count, count, format_fixed(count, 0), format_fixed(count, 0)};
    case COMMAND_SURFACE_FRICTION:
        return read_number(settings->surface_friction, spec->unit);
    case COMMAND_FRICTION:
        return read_number(settings->friction, spec->unit);
    default: {
        const bool own = spec->command == COMMAND_WALL_RESTITUTION && settings->wall_restitution.count > 0;
        return read_restitution(own ? &settings->wall_restitution : &settings->restitution);
    }
    }
}

double slider_step(const slider_spec *spec, double value, int steps)
{
    const int way = steps > 0 ? 1 : -1;
    for (int i = way > 0 ? 0 : FINEST_PLACES; steps != 0 && i >= 0 && i <= FINEST_PLACES; i += way) {
        const double next = slider_value(spec, (double)i / FINEST_PLACES);
        if ((next - value) * way > 0) {
            value = next;
            steps -= way;
        }
    }
    return value;
}

bool slider_parse(const slider_spec *spec, const char *text, double *value, carom_error *error)
{
    return number_read_typed(text, spec->kind, value, error) &&
           (spec->limits == NULL || (*value >= spec->least && *value <= spec->most) ||
            fail(error, _(spec->limits), text));
}
