/* The two ledgers, each written as the equation that it keeps. */
#include "charts.h"
#include "moving_frame.h"
#include "plots.h"

enum {
    TERMS = 5,
    POTENTIAL = 1, /* its place among the energy's terms */
    SIGNIFICANT = 4
};

/* Points. */
#define TITLE_WIDTH 92.0
#define FRAME_WIDTH 28.0 /* more, for a frame's name beside that of an axis */
#define NARROW_CARD 400.0
#define FIGURE_GAP 10.0
#define LEAST_ROW 20.0
#define MOST_ROW 25.0
#define ZERO_WIDTH 16.0 /* of the gap in the energy's bar */

#define LEAST_DEBT 1e-9 /* of the other energies; less is rounding */

typedef struct {
    const char *id;
    const char *sign; /* before it */
    const char *name;
    draw_colour colour;
    double values[2];
} ledger_term;

/* A larger unit keeps the figures short enough to be read from the back of the room. */
typedef struct {
    double size; /* in J or kg m/s */
    const char *energy;
    const char *momentum;
} ledger_unit;

static ledger_unit unit_for(double usual)
{
    static const ledger_unit units[] = {
        {1, "J", "kg·m/s"}, {1e3, "kJ", "kN·s"}, {1e6, "MJ", "MN·s"}, {1e9, "GJ", "GN·s"}};
    size_t i = 0;
    while (i + 1 < sizeof units / sizeof *units && usual >= 100 * units[i + 1].size) {
        i++;
    }
    return units[i];
}

/* Returns the room that is left for the terms, which is three rows high. The last row is free below the title
 * unless the card `has_bar`. */
static draw_rect draw_card(app_core *app, draw_rect card, const char *title, const char *unit, bool has_bar)
{
    const ui_theme *theme = app->ui.theme;
    const double row = clamp(card.height / 4, LEAST_ROW, MOST_ROW);
    draw_box(&app->list, card, LAYOUT_CARD_CORNER, theme->card);
    ui_describe(&app->ui, (ui_widget){NULL, title, UI_HEADING, chart_unit(app, unit).text}, card);
    if (card.width < NARROW_CARD) { /* The title takes a row, since the terms need the whole width. */
        const text_style style = {14, theme->text, ALIGN_LEFT, true};
        const double width = draw_text(&app->list, vec2(card.x + 14, card.y + 14), title, style);
        draw_text(&app->list, vec2(card.x + 22 + width, card.y + 14), chart_unit(app, unit).text,
                  (text_style){13, theme->quiet_text, ALIGN_LEFT, false});
        return (draw_rect){card.x + 30, card.y + 23, card.width - 36,
                           3 * clamp((card.height - 27) / 3, 18, MOST_ROW)};
    }
    draw_rect inside = {card.x + 14, card.y + fmax(2, (card.height - 3 * row) / 2), card.width - 28, 3 * row};
    const figures frame = chart_unit(app, "");
    const bool has_room = centre_frame_is_in_use(&app->view) || card.width >= NARROW_CARD + 2 * FRAME_WIDTH;
    const bool wider = !has_bar && *frame.text != '\0' && has_room;
    const draw_rect heading = rect_cut_left(&inside, TITLE_WIDTH + (wider ? FRAME_WIDTH : 0));
    const text_style quiet = {13, theme->quiet_text, ALIGN_LEFT, false};
    carom_vec2 at = vec2(heading.x, heading.y + row / 2);
    const double width = draw_text(&app->list, at, title, (text_style){15, theme->text, ALIGN_LEFT, true});
    if (has_bar && *frame.text != '\0') {
        draw_text(&app->list, vec2(at.x + width + 8, at.y), unit, quiet);
    } else {
        at.y += row;
        draw_text(&app->list, at, unit, quiet);
    }
    if (*frame.text != '\0') {
        draw_text(&app->list, vec2(at.x, at.y + row), frame.text, quiet);
    }
    return inside;
}

/* Values have the decimals that suit one of the `usual` size. One that has outgrown it, as the floor's push
 * soon does, has fewer. */
static void draw_terms(app_core *app, draw_rect room, const ledger_term *terms, size_t count, size_t rows,
                       double usual)
{
    const ui_theme *theme = app->ui.theme;
    const double unit = unit_for(usual).size;
    usual /= unit;
    const double row_height = room.height / 3;
    /* One size for the whole card, at which the longest usual figure fits its column. A momentum may have a
     * sign. */
    const double full_size = round((rows == 1 ? 9 : 7) + 0.4 * row_height);
    const double longest = draw_text_width(
        &app->list, figures_fixed(rows == 1 ? usual : -usual, figures_decimals(usual, SIGNIFICANT)).text,
        (text_style){full_size, .bold = true});
    const double size =
        clamp(floor(full_size * (room.width / (double)count - FIGURE_GAP) / longest), 13, full_size);
    double last_width = 0;
    for (size_t i = 0; i < count; i++) {
        draw_rect column = rect_column(room, i, count, 0);
        const carom_vec2 head = rect_centre(rect_cut_top(&column, row_height));
        const double width = draw_text(&app->list, head, terms[i].name,
                                       (text_style){13, terms[i].colour, ALIGN_CENTRE, false});
        draw_text(&app->list, vec2(column.x + (last_width - width) / 4, head.y), terms[i].sign,
                  (text_style){13, theme->quiet_text, ALIGN_CENTRE, false});
        last_width = width;
        const bool leading = terms[i].colour != theme->quiet_text;
        const text_style style = {size, leading ? theme->text : theme->quiet_text, ALIGN_CENTRE, leading};
        for (size_t row = 0; row < rows; row++) {
            const double value = terms[i].values[row] / unit;
            const int decimals = figures_decimals(fmax(usual, fabs(value)), SIGNIFICANT);
            const char *axis = rows == 1 ? "" : row == 0 ? ".x" : ".y";
            ui_show(&app->ui, rect_inset(rect_cut_top(&column, row_height), FIGURE_GAP / 2, 0),
                    (ui_widget){FORMATTED("%s%s", terms[i].id, axis), terms[i].name, UI_FIGURE,
                                figures_fixed(value, decimals).text},
                    style);
        }
    }
}

/* A debt, as potential energy is below the floor, lies hollow to the left of a 0. Returns the rest of the
 * bar. */
static draw_rect draw_debt(app_core *app, draw_rect bar, double share, draw_colour colour)
{
    const draw_rect debt = rect_cut_left(&bar, (bar.width - ZERO_WIDTH) * share);
    draw_frame(&app->list, debt, fmin(debt.width, debt.height) / 2, 1.5, colour);
    draw_text(&app->list, rect_centre(rect_cut_left(&bar, ZERO_WIDTH)), "0",
              (text_style){12, app->ui.theme->text, ALIGN_CENTRE, false});
    return bar;
}

static void draw_shares(app_core *app, draw_rect bar, const ledger_term *terms, size_t count)
{
    const double debt = -terms[POTENTIAL].values[0];
    double whole = 0;
    for (size_t i = 0; i < count; i++) {
        whole += fmax(0, terms[i].values[0]);
    }
    if (debt > LEAST_DEBT * whole) {
        bar = draw_debt(app, bar, debt / (debt + whole), terms[POTENTIAL].colour);
    }
    draw_box(&app->list, bar, bar.height / 2, app->ui.theme->rule);
    draw_rect rest = bar;
    for (size_t i = 0; whole > 0 && i < count; i++) {
        draw_clip(&app->list, rect_cut_left(&rest, bar.width * fmax(0, terms[i].values[0]) / whole));
        draw_box(&app->list, bar, bar.height / 2, terms[i].colour);
    }
    draw_unclip(&app->list);
}

static void draw_energy(app_core *app, const carom_ledger *ledger, double usual)
{
    const ui_theme *theme = app->ui.theme;
    const bool from_centre = centre_frame_is_in_use(&app->view);
    const double unseen = from_centre ? moving_frame_energy(ledger, app->instruments.centre.mass) : 0;
    const double total = ledger->energy.initial + ledger->energy.work;
    const ledger_term terms[TERMS] = {
        {"energy.kinetic", "", _("kinetic"), theme->kinetic, {ledger->energy.kinetic - unseen}},
        [POTENTIAL] = {"energy.potential", "+", _("potential"), theme->potential, {ledger->energy.potential}},
        {"energy.heat", "+", _("heat"), theme->heat, {ledger->energy.heat}},
        from_centre
            ? (ledger_term){"energy.centre", "+", _("centre’s"), theme->quiet_text, {unseen}}
            : (ledger_term){"energy.start", "=", _("at start"), theme->quiet_text, {ledger->energy.initial}},
        from_centre ? (ledger_term){"energy.box", "=", _("in box"), theme->quiet_text, {total}}
                    : (ledger_term){"energy.work", "+", _("work"), theme->quiet_text, {ledger->energy.work}},
    };
    draw_rect room = draw_card(app, app->layout.energy, _("Energy"), unit_for(usual).energy, true);
    draw_terms(app, room, terms, TERMS, 1, usual);
    room.x = app->layout.energy.x + 14;
    room.width = app->layout.energy.width - 28;
    /* In a card too short for three rows, the bar is thinner and keeps to the bottom. */
    const double bottom = fmin(rect_bottom(room) - room.height / 6 + 5, rect_bottom(app->layout.energy) - 5);
    const double thickness = rect_bottom(app->layout.energy) <= rect_bottom(room) ? 5 : 8;
    draw_shares(app, (draw_rect){room.x, bottom - thickness, room.width, thickness}, terms,
                from_centre ? 4 : 3);
}

static void draw_momentum(app_core *app, const carom_ledger *ledger, double usual)
{
    const draw_colour quiet = app->ui.theme->quiet_text;
    const ledger_term terms[TERMS] = {
        {"momentum.total",
         "",
         _("total"),
         app->ui.theme->text,
         {ledger->momentum.total.x, ledger->momentum.total.y}},
        {"momentum.start",
         "=",
         _("at start"),
         quiet,
         {ledger->momentum.initial.x, ledger->momentum.initial.y}},
        {"momentum.walls", "+", _("walls"), quiet, {ledger->momentum.walls.x, ledger->momentum.walls.y}},
        {"momentum.gravity",
         "+",
         _("gravity"),
         quiet,
         {ledger->momentum.gravity.x, ledger->momentum.gravity.y}},
        {"momentum.hand", "+", _("hand"), quiet, {ledger->momentum.hand.x, ledger->momentum.hand.y}},
    };
    /* The centre's frame goes along with whatever the walls, gravity and the hand give. */
    const ledger_term from_centre[] = {
        {"momentum.total", "", _("total"), app->ui.theme->text, {0, 0}},
        {"momentum.box", "=", _("in the box"), quiet, {ledger->momentum.total.x, ledger->momentum.total.y}},
        {"momentum.centre",
         "−",
         _("of the centre"),
         quiet,
         {ledger->momentum.total.x, ledger->momentum.total.y}},
    };
    const draw_rect room =
        draw_card(app, app->layout.momentum, _("Momentum"), unit_for(usual).momentum, false);
    const text_style axis = {13, quiet, ALIGN_RIGHT, false};
    draw_text(&app->list, vec2(room.x - 9, room.y + room.height / 2), "x", axis);
    draw_text(&app->list, vec2(room.x - 9, room.y + room.height * 5 / 6), "y", axis);
    if (centre_frame_is_in_use(&app->view)) {
        draw_terms(app, room, from_centre, sizeof from_centre / sizeof *from_centre, 2, usual);
    } else {
        draw_terms(app, room, terms, TERMS, 2, usual);
    }
}

void totals_draw(app_core *app, const carom_ledger *ledger)
{
    /* A total near zero is shown on the scale of the balls' own motion, not to nine decimals. */
    const ball_population *population = &app->sandbox.population;
    const double mass = (population->kinds[0].mass + population->kinds[1].mass) / 2;
    const double present = ledger->energy.kinetic + fabs(ledger->energy.potential);
    const double energy = fmax(fmax(present, fabs(ledger->energy.initial)), ledger->energy.heat / 100);
    const double momentum = fmax(sqrt(2 * mass * energy), vec2_length(ledger->momentum.total));
    draw_energy(app, ledger, energy > 0 ? energy : 1);
    draw_momentum(app, ledger, energy > 0 ? momentum : 1);
}
