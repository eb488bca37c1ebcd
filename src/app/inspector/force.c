/* Force against time inside an impact, with a slider for how long the contact lasts. */
#include "inspector.h"

#include "diagrams.h"
#include "fail.h"
#include "figures.h"
#include "inspected.h"
#include "plot.h"
#include "results.h"
#include "slider.h"

/* s */
#define SHORTEST_SLID 0.001
#define LONGEST_SLID 0.2
#define SHORTEST_TYPED 1e-6
#define LONGEST_TYPED 10.0
#define USUAL_DURATION 0.03
#define COMPARED_DURATION                                                             \
    0.01 /* The axes follow the curves, so a change shows only beside one that stays. \
          */

#define MS 1000.0
#define SLIDER_STEPS 50.0
/* Points. */
#define LEAST_PLOT 170.0
#define TALLEST_PLOT 260.0
#define BELOW_PLOT 250.0
#define READING 20.0

enum {
    SAMPLES = 161 /* an odd number, for Simpson's rule */
};

/* In ms and N. It starts and ends on the axis, since a damper's force sets in at once. */
typedef struct {
    double times[SAMPLES + 1];
    double forces[SAMPLES + 1];
    double area; /* N s */
} force_curve;

static force_curve curve_of(const carom_pulse *pulse)
{
    force_curve curve = {.area = 0};
    for (size_t i = 0; i < SAMPLES; i++) {
        const double time = pulse->duration * ((double)i / (SAMPLES - 1));
        const double weight = i == 0 || i == SAMPLES - 1 ? 1 : i % 2 == 1 ? 4 : 2;
        curve.times[i + 1] = time * MS;
        curve.forces[i + 1] = carom_pulse_force(pulse, time);
        curve.area += weight * curve.forces[i + 1] * pulse->duration / (3 * (SAMPLES - 1));
    }
    return curve;
}

static double duration_of(const inspector_state *self)
{
    return self->duration > 0 ? self->duration : USUAL_DURATION;
}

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

static bool accept_duration(void *owner, size_t which, double ms, carom_error *fault)
{
    inspector_state *self = owner;
    (void)which;
    if (!(ms >= SHORTEST_TYPED * MS && ms <= LONGEST_TYPED * MS)) {
        return fail(fault, _("A contact can last from 0.001 to 10,000 ms."));
    }
    self->duration = ms / MS;
    return true;
}

static void run_duration(inspector_state *self, panel_flow *flow)
{
    app_core *app = self->app;
    const double duration = duration_of(self);
    draw_rect block = flow_take(flow, PANEL_SLIDER);
    draw_rect top = rect_cut_top(&block, UI_TOUCH);
    const char *label = _("Contact time");
    const figures shown = figures_with_unit(figures_short(duration * MS), "ms");
    number_field(app, rect_cut_right(&top, 116), "force.duration.field", shown.text,
                 (number_request){label, _("In thousandths of a second."), QUANTITY_PLAIN, "ms",
                                  FORMATTED("%.6g", duration * MS), .accept = accept_duration,
                                  .owner = self});
    ui_heading(&app->ui, top, label, 16);
    const slider_def slider = {"force.duration",
                               label,
                               shown.text,
                               place_of(duration),
                               .marks = {{"1 ms", 0, false},
                                         {_("tennis ball"), place_of(0.005), true},
                                         {_("car crash"), place_of(0.1), true}},
                               .mark_count = 3};
    const slider_result result = ui_slider(&app->ui, block, &slider);
    if (result.moved || result.steps != 0) {
        self->duration =
            duration_at(result.mark != NULL ? result.mark->place
                        : result.moved      ? result.place
                                            : clamp(slider.place, 0, 1) + result.steps / SLIDER_STEPS);
    }
}

static void draw_curves(app_core *app, draw_rect rect, const carom_pulse *pulse, const carom_pulse *compared)
{
    const ui_theme *theme = app->ui.theme;
    const force_curve curves[] = {curve_of(pulse), curve_of(compared)};
    const plot_series series[] = {{curves[0].times, curves[0].forces, SAMPLES + 1, 0},
                                  {curves[1].times, curves[1].forces, SAMPLES + 1, 0}};
    const draw_colour fill = colour_mix(theme->well, theme->accent, 0.35);
    const char *area = FORMATTED(_("area %s N·s"), figures_short(curves[0].area).text);
    const plot_key keys[] = {{area, fill, PLOT_FILL}, {_("in 10 ms"), theme->quiet_text, PLOT_DASHED}};
    const plot_def def = {{_("Time"), "ms", {0, MS * fmax(pulse->duration, compared->duration)}, false},
                          {_("Force"), "N", {0, fmax(pulse->peak_force, compared->peak_force)}, false},
                          keys,
                          2,
                          0};
    ui_describe(&app->ui, (ui_widget){"force.plot", _("Force against time"), UI_IMAGE, area}, rect);
    diagram_ground(&app->list, theme, rect);
    const plot_view view = plot_begin(&app->list, theme, rect_inset(rect, 10, 6), &def);
    plot_stack(&view, &series[0], &fill, 1);
    plot_dashed(&view, series[1], 1.5, theme->quiet_text);
    plot_line(&view, series[0], 2.5, theme->accent);
    plot_end(&view);
}

static void draw_reading(app_core *app, panel_flow *flow, const char *id, const char *label, double value,
                         const char *unit)
{
    const draw_rect row = flow_take(flow, READING);
    paragraph_squeeze(&app->list, row, label, style_quiet(&app->ui, 13));
    ui_show(&app->ui, row,
            (ui_widget){id, label, UI_FIGURE, figures_with_unit(results_figures(value), unit).text},
            (text_style){14, app->ui.theme->text, ALIGN_RIGHT, true});
}

static void draw_readings(app_core *app, panel_flow *flow, const impact_account *account,
                          const carom_pulse *pulse)
{
    const text_style words = {13, app->ui.theme->quiet_text, ALIGN_LEFT, false};
    flow_take(flow, UI_GAP);
    draw_reading(app, flow, "force.peak", _("Peak force"), pulse->peak_force, "N");
    draw_reading(app, flow, "force.mean", _("Mean force, J / t"), pulse->impulse / pulse->duration, "N");
    draw_reading(app, flow, "force.squash", _("Deepest squash"), pulse->deepest * MS, "mm");
    draw_reading(app, flow, "force.spring", _("Spring"), pulse->stiffness, "N/m");
    draw_reading(app, flow, "force.damper", _("Damper"), pulse->damping, "N·s/m");
    flow_take(flow, UI_GAP);
    flow_text(app, flow,
              _("The area is the impulse, however long the contact lasts. Twice the time needs half the "
                "force: this is why cars crumple."),
              words);
    if (account->restitution < CAROM_PULSE_LEAST_RESTITUTION && !account->hides_e) {
        flow_text(app, flow,
                  _("No damper stops a rebound entirely, so this one leaves a thousandth of the speed."),
                  words);
    }
    if (account->sideways_impulse != 0) {
        flow_text(app, flow, _("This is the force along the line of centres alone."), words);
    }
    flow_take(flow, UI_GAP);
}

void force_run(inspector_state *self, panel_flow *flow, const impact_account *account)
{
    app_core *app = self->app;
    const double closing = account_closing(account, BEFORE);
    carom_pulse pulse;
    carom_pulse compared;
    if (!carom_pulse_fit(account->impulse, closing, account->restitution, duration_of(self), &pulse, NULL) ||
        !carom_pulse_fit(account->impulse, closing, account->restitution, COMPARED_DURATION, &compared,
                         NULL)) {
        flow_note(app, flow,
                  _("These two were not pushed together along their line of centres, so no spring can stand "
                    "for their impact."),
                  14);
        return;
    }
    const double spare = flow_rest(flow).height - (flow->count == 1 ? BELOW_PLOT : 0);
    draw_curves(app, flow_take(flow, clamp(spare, LEAST_PLOT, TALLEST_PLOT)), &pulse, &compared);
    flow_take(flow, UI_GAP);
    flow_turn(flow);
    run_duration(self, flow);
    draw_readings(app, flow, account, &pulse);
}
