/* Force against time inside an impact. Any one of its measures is typed, and gives the others. */
#include "inspector.h"

#include "buttons.h"
#include "fail.h"
#include "flip.h"
#include "force_chart.h"
#include "plot_digest.h"
#include "problem_words.h"
#include "results.h"
#include "slider.h"

/* s */
#define SHORTEST_SLID 0.001
#define LONGEST_SLID 0.2
#define USUAL_DURATION 0.03
/* The axes follow the curves, so a change shows only beside one that stays. */
#define COMPARED_DURATION 0.01

#define LEAST_TYPED 1e-9
#define MOST_TYPED 1e15
#define MS 1000.0
#define SLIDER_STEPS 50.0
/* Points. */
#define LEAST_PLOT 150.0
#define TALLEST_PLOT 260.0
#define BELOW_PLOT 290.0
#define READING 22.0
#define FIELD 128.0

/* The time is typed and shown in ms. */
static const struct {
    const char *id;
    const char *label;
    const char *units[4];
} MEASURES[CONTACT_MEASURES] = {
    {"force.duration.field", N_("Contact time")},
    {"force.squash", N_("Stopping distance"), {"m", "cm", "mm"}},
    {"force.mean", N_("Mean force"), {"N", "kN"}},
    {"force.stiffness", N_("Stiffness"), {"N/m", "kN/m"}},
};

static double place_of(double duration)
{
    return log(duration / SHORTEST_SLID) / log(LONGEST_SLID / SHORTEST_SLID);
}

/* To two significant figures. */
static double duration_at(double place)
{
    const double ms = MS * SHORTEST_SLID * pow(LONGEST_SLID / SHORTEST_SLID, clamp(place, 0, 1));
    const double unit = ms < 10 ? 0.1 : ms < 100 ? 1 : 10;
    return round(ms / unit) * unit / MS;
}

static bool accept_measure(void *owner, size_t which, double typed, carom_error *fault)
{
    inspector_state *self = owner;
    if (!(typed >= LEAST_TYPED && typed <= MOST_TYPED)) {
        return fail(fault, _("This must be from 1e-9 to 1e15."));
    }
    self->measure = (contact_measure)which;
    self->measure_value = which == CONTACT_TIME ? typed / MS : typed;
    return true;
}

static void run_measure(inspector_state *self, draw_rect row, const contact_curve *curve,
                        contact_measure which)
{
    const bool in_ms = which == CONTACT_TIME;
    const double value = curve->measures[which] * (in_ms ? MS : 1);
    const char *unit = in_ms ? "ms" : value_unit(VALUE_TIME + which);
    number_field(self->app, rect_cut_right(&row, FIELD), MEASURES[which].id,
                 format_with_unit(format_short(value), unit).text,
                 (number_request){_(MEASURES[which].label),
                                  _("Type any one of these, and the others follow."),
                                  in_ms ? QUANTITY_PLAIN : value_quantity(VALUE_TIME + which), unit,
                                  FORMATTED("%.6g", value), .units = in_ms ? NULL : MEASURES[which].units,
                                  .which = which, .accept = accept_measure, .owner = self});
    ui_heading(&self->app->ui, row, _(MEASURES[which].label), 15);
}

static void run_duration(inspector_state *self, panel_flow *flow, const contact_curve *curve)
{
    const double duration = curve->measures[CONTACT_TIME];
    draw_rect block = flow_take(flow, PANEL_SLIDER);
    run_measure(self, rect_cut_top(&block, UI_TOUCH), curve, CONTACT_TIME);
    const formatted_number shown = format_with_unit(format_short(duration * MS), "ms");
    const slider_def slider = {"force.duration",
                               _("Contact time"),
                               shown.text,
                               place_of(duration),
                               .marks = {{"1 ms", 0, false},
                                         {_("tennis ball"), place_of(0.005), true},
                                         {_("car crash"), place_of(0.1), true}},
                               .mark_count = 3};
    const slider_result result = ui_slider(&self->app->ui, block, &slider);
    if (result.moved || result.steps != 0) {
        self->measure = CONTACT_TIME;
        self->measure_value =
            duration_at(result.mark != NULL ? result.mark->place
                        : result.moved      ? result.place
                                            : clamp(slider.place, 0, 1) + result.steps / SLIDER_STEPS);
    }
}

static void run_shapes(inspector_state *self, panel_flow *flow, const contact_curve *curve)
{
    const button_def shapes[] = {{"force.steady", force_shape_name(FORCE_STEADY)},
                                 {"force.spring", force_shape_name(FORCE_SPRING)},
                                 {"force.damped", force_shape_name(FORCE_DAMPED)}};
    size_t chosen = self->shape;
    ui_choose(&self->app->ui, flow_row(flow), UI_RADIO, shapes, FORCE_SHAPES, &chosen);
    self->shape = (force_shape)chosen;
    if (self->shape == FORCE_STEADY && self->measure == CONTACT_STIFFNESS) { /* which it has none of */
        self->measure = CONTACT_TIME;
        self->measure_value = curve->measures[CONTACT_TIME];
    }
}

static void draw_reading(app_core *app, panel_flow *flow, const char *id, const char *label, double value,
                         const char *unit)
{
    const draw_rect row = flow_take(flow, READING);
    paragraph_squeeze(&app->list, row, label, style_quiet(&app->ui, 13));
    ui_show(&app->ui, row,
            (ui_widget){id, label, UI_FIGURE, format_with_unit(results_figures(value), unit).text},
            (text_style){14, app->ui.theme->text, ALIGN_RIGHT, true});
}

static void draw_notes(app_core *app, panel_flow *flow, const impact_account *account,
                       const contact_curve *curve)
{
    const bool damped = curve->impact.shape == FORCE_DAMPED;
    draw_reading(app, flow, "force.peak", _("Peak force"), curve->peak_force, "N");
    if (damped) {
        draw_reading(app, flow, "force.damper", _("Damper"), curve->pulse.damping, "N·s/m");
    }
    flow_take(flow, UI_GAP);
    flow_note(app, flow,
              _("The area is the impulse, however long the contact lasts. Twice the time needs half the "
                "force: this is why cars crumple."),
              13);
    if (damped && account->restitution < CAROM_PULSE_LEAST_RESTITUTION && !account->hides_e) {
        flow_note(app, flow,
                  _("No damper stops a rebound entirely, so this one leaves a thousandth of the speed."), 13);
    }
    if (account->sideways_impulse != 0) {
        flow_note(app, flow, _("This is the force along the line of centres alone."), 13);
    }
    flow_take(flow, UI_GAP);
}

/* s: the usual time, or a tenth of it as often as it takes for the stopping distance to fit in the bodies. */
static double fitting_duration(const impact_account *account, contact_impact impact)
{
    const account_body *bodies = account->bodies;
    const double room = (bodies[0].radius + (body_is_fixed(&bodies[1]) ? 0 : bodies[1].radius)) / 2;
    contact_curve usual;
    if (!contact_fit(impact, CONTACT_TIME, USUAL_DURATION, &usual)) {
        return USUAL_DURATION;
    }
    return USUAL_DURATION / pow(10, fmax(0, ceil(log10(usual.measures[CONTACT_SQUASH] / room))));
}

/* s. It is as much shorter as the fitting one is, until a contact is chosen that it would dwarf. */
static double compared_duration(const contact_curve *curve, double fitting)
{
    return COMPARED_DURATION *
           (curve->measures[CONTACT_TIME] < COMPARED_DURATION ? fitting / USUAL_DURATION : 1);
}

void force_run(inspector_state *self, panel_flow *flow, const impact_account *account)
{
    app_core *app = self->app;
    if (account->burst) {
        flow_note(app, flow, _("A burst gives its whole impulse in an instant, so it has no curve of force."),
                  14);
        return;
    }
    const contact_impact impact = {self->shape, account->impulse, account_closing(account, BEFORE),
                                   account->restitution};
    contact_curve curve;
    contact_curve compared;
    const double fitting = fitting_duration(account, impact);
    if (!contact_fit(impact, self->measure, self->measure_value > 0 ? self->measure_value : fitting,
                     &curve) ||
        !contact_fit(impact, CONTACT_TIME, compared_duration(&curve, fitting), &compared)) {
        flow_note(
            app, flow,
            _("These two did not meet along their line of centres, so no curve can stand for their impact."),
            14);
        return;
    }
    run_shapes(self, flow, &curve);
    const double spare = flow_rest(flow).height - (flow->count == 1 ? BELOW_PLOT : 0);
    const draw_rect plot = flow_take(flow, clamp(spare, LEAST_PLOT, TALLEST_PLOT));
    const draw_flip flip = draw_flip_begin(&app->list, plot, false);
    force_chart(&app->list, app->ui.theme, plot, &curve, &compared);
    draw_flip_end(&app->list, flip);
    ui_describe_plot(&app->ui, "force.plot", _("Force against time"),
                     FORMATTED(_("area %s N·s"), format_short(impact.impulse).text), plot);
    flow_take(flow, UI_GAP);
    flow_turn(flow);
    run_duration(self, flow, &curve);
    for (contact_measure which = CONTACT_SQUASH; which < CONTACT_MEASURES && !isnan(curve.measures[which]);
         which++) {
        run_measure(self, flow_take(flow, UI_TOUCH), &curve, which);
    }
    draw_notes(app, flow, account, &curve);
}
