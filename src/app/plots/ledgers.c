#include "ledgers.h"

#include "moving_frame.h"

#define SIGNIFICANT 4
#define LEAST_DEBT 1e-3 /* of the other energies; less is the error of a curved path */

/* Points. */
#define ZERO_GAP 16.0 /* in the bar, between a debt and the rest */
#define BAR_CORNER 5.0

static void add_term(ledger_equation *equation, const char *id, const char *sign, const char *name,
                     draw_colour colour, carom_vec2 value)
{
    equation->terms[equation->count++] = (ledger_term){id, sign, name, colour, value};
}

static void add_energy(ledger_equation *equation, const char *id, const char *sign, const char *name,
                       draw_colour colour, double joules)
{
    add_term(equation, id, sign, name, colour, vec2(joules, 0));
}

/* `units` are each a thousand times the last. */
static ledger_equation begin_equation(double usual, const char *const units[4])
{
    ledger_equation equation = {.usual = usual > 0 ? usual : 1, .unit = units[0], .unit_size = 1};
    for (size_t i = 1; i < 4 && usual >= 1e5 * equation.unit_size; i++) {
        equation.unit = units[i];
        equation.unit_size *= 1000;
    }
    return equation;
}

/* A total near zero is shown on the scale of the balls' own motion, not to nine decimals. */
static double usual_energy(const carom_ledger *ledger)
{
    const double present = ledger->energy.kinetic + fabs(ledger->energy.potential) + ledger->energy.elastic;
    return fmax(fmax(present, fabs(ledger->energy.initial)), ledger->energy.heat / 100);
}

ledger_equation ledger_of_energy(const app_core *app, const carom_ledger *ledger)
{
    static const char *const units[] = {"J", "kJ", "MJ", "GJ"};
    const ui_theme *theme = app->ui.theme;
    const bool from_centre = centre_frame_is_in_use(&app->view);
    const double unseen = from_centre ? moving_frame_energy(ledger, app->instruments.centre.mass) : 0;
    ledger_equation energy = begin_equation(usual_energy(ledger), units);
    add_energy(&energy, "energy.kinetic", "", _("kinetic"), theme->kinetic, ledger->energy.kinetic - unseen);
    add_energy(&energy, "energy.potential", "+", _("potential"), theme->potential, ledger->energy.potential);
    if (carom_world_spring_count(app_world(app)) > 0) {
        add_energy(&energy, "energy.elastic", "+", C_("energy", "elastic"), theme->elastic,
                   ledger->energy.elastic);
    }
    add_energy(&energy, "energy.heat", "+", _("heat"), theme->heat, ledger->energy.heat);
    if (from_centre) {
        add_energy(&energy, "energy.centre", "+", _("centre’s"), theme->quiet_text, unseen);
        add_energy(&energy, "energy.box", "=", _("in the box"), 0,
                   ledger->energy.initial + ledger->energy.work);
    } else {
        add_energy(&energy, "energy.start", "=", _("at start"), 0, ledger->energy.initial);
        add_energy(&energy, "energy.work", "+", _("work"), 0, ledger->energy.work - ledger->gas.heating);
        if (ledger->gas.heating != 0 || app_settings(app)->thermostat > 0) {
            add_energy(&energy, "energy.heating", "+", _("heat put in"), 0, ledger->gas.heating);
        }
    }
    return energy;
}

ledger_equation ledger_of_momentum(const app_core *app, const carom_ledger *ledger)
{
    static const char *const units[] = {"kg·m/s", "kN·s", "MN·s", "GN·s"};
    const ball_population *population = &app->sandbox.population;
    const double mass = (population->kinds[0].mass + population->kinds[1].mass) / 2;
    const carom_vec2 total = ledger->momentum.total;
    const double usual = sqrt(2 * mass * usual_energy(ledger));
    ledger_equation momentum = begin_equation(fmax(usual, vec2_length(total)), units);
    momentum.usual = usual > 0 ? usual : 1;
    const bool from_centre = centre_frame_is_in_use(&app->view);
    add_term(&momentum, "momentum.total", "", _("total"), app->ui.theme->momentum,
             from_centre ? vec2(0, 0) : total);
    if (from_centre) { /* That frame goes along with whatever the walls, gravity and the hand give. */
        add_term(&momentum, "momentum.box", "=", _("in the box"), 0, total);
        add_term(&momentum, "momentum.centre", "−", _("of the centre"), 0, total);
    } else {
        add_term(&momentum, "momentum.start", "=", _("at start"), 0, ledger->momentum.initial);
        add_term(&momentum, "momentum.walls", "+", _("walls"), 0, ledger->momentum.walls);
        add_term(&momentum, "momentum.gravity", "+", _("gravity"), 0, ledger->momentum.gravity);
        add_term(&momentum, "momentum.hand", "+", _("hand"), 0, ledger->momentum.hand);
    }
    return momentum;
}

/* A value that has outgrown the usual size, as the floor's push soon does, has fewer decimals. */
formatted_number ledger_figures(const ledger_equation *equation, double value)
{
    const double size = fmax(equation->usual, fabs(value)) / equation->unit_size;
    return format_fixed(value / equation->unit_size, number_decimals(size, SIGNIFICANT));
}

draw_colour ledger_fill(const ui_theme *theme, draw_colour ink)
{
    return ink == theme->kinetic     ? theme_dark.kinetic
           : ink == theme->potential ? theme_dark.potential
           : ink == theme->elastic   ? theme_dark.elastic
           : ink == theme->heat      ? theme_dark.heat
                                     : ink;
}

static draw_rect cut_start(draw_rect *bar, bool upright, double length)
{
    return upright ? rect_cut_bottom(bar, length) : rect_cut_left(bar, length);
}

void ledger_draw_bar(app_core *app, draw_rect bar, const ledger_equation *energy)
{
    const ledger_term *end = energy->terms + energy->count;
    const bool upright = bar.height > bar.width;
    const double corner = fmin(BAR_CORNER, fmin(bar.width, bar.height) / 2);
    double whole = 0;
    for (const ledger_term *term = energy->terms; term < end; term++) {
        whole += term->colour != 0 ? fmax(0, term->value.x) : 0;
    }
    /* A debt, as potential energy is below the floor, lies hollow on the other side of a 0. */
    for (const ledger_term *term = energy->terms; term < end; term++) {
        const double debt = -term->value.x;
        if (term->colour != 0 && debt > LEAST_DEBT * fmax(whole, energy->usual)) {
            const double length = (fmax(bar.width, bar.height) - ZERO_GAP) * debt / (debt + whole);
            draw_frame(&app->list, cut_start(&bar, upright, length), fmin(corner, length / 2), 1.5,
                       term->colour);
            draw_text(&app->list, rect_centre(cut_start(&bar, upright, ZERO_GAP)), "0",
                      (text_style){12, app->ui.theme->text, ALIGN_CENTRE, false});
        }
    }
    draw_box(&app->list, bar, corner, app->ui.theme->rule);
    draw_rect rest = bar;
    for (const ledger_term *term = energy->terms; whole > 0 && term < end; term++) {
        const double share = term->colour != 0 ? fmax(0, term->value.x) / whole : 0;
        if (share > 0) {
            draw_clip(&app->list, cut_start(&rest, upright, share * (upright ? bar.height : bar.width)));
            draw_box(&app->list, bar, corner, ledger_fill(app->ui.theme, term->colour));
        }
    }
    draw_unclip(&app->list);
}
