/* Energy as a bar and momentum as an arrow, to be read at a glance. Each is a tall card or a low strip. */
#include "charts.h"
#include "exercise.h"
#include "ledgers.h"
#include "plots.h"

#define SPENT 0.95 /* the share of heat from which a restart is suggested */
#define NEGLIGIBLE 1e-9
#define DIAL_RANGE 1.3      /* times the usual momentum, beyond which the arrow grows no longer */
#define MOMENTUM_SHARE 0.42 /* of the room */

/* Points. */
#define TALL_CARD 128.0
#define SIDE_BY_SIDE 270.0     /* the least width for it */
#define ROOM_FOR_A_VALUE 140.0 /* beside its name */
#define TITLE 24.0
#define NOTE 16.0
#define ENTRY 42.0 /* a name above its value */
#define LOW_ENTRY 26.0
#define NAME_GAP 6.0
#define DOT 14.0 /* with the space after it */

/* The forms of energy that the scene has. Kinetic energy and heat are always among them. */
typedef struct {
    const ledger_term *terms[LEDGER_TERMS];
    size_t count;
    double total;
    bool spent;
} energy_forms;

static bool has_weight(const app_core *app)
{
    return app_settings(app)->gravity > 0 && !app_settings(app)->track;
}

/* Heat alone is no reason to restart: a ballistic pendulum swings on the last 2% of its energy. */
static bool may_be_spent(const app_core *app)
{
    const carom_ledger ledger = playback_ledger(&app->playback, &app->sandbox);
    return ledger.energy.kinetic <= NEGLIGIBLE * ledger.energy.heat ||
           carom_world_ball_count(app_world(app)) !=
               carom_world_ball_count(carom_scene_const_world(app->sandbox.start));
}

static energy_forms forms_of(const app_core *app, const ledger_equation *energy)
{
    const ui_theme *theme = app->ui.theme;
    energy_forms forms = {0};
    double heat = 0;
    double rest = 0;
    for (const ledger_term *term = energy->terms; term->colour != 0; term++) {
        if (term->colour == theme->kinetic || term->colour == theme->heat || term->colour == theme->elastic ||
            term->value.x != 0 || (term->colour == theme->potential && has_weight(app))) {
            forms.terms[forms.count++] = term;
        }
        forms.total += term->value.x;
        *(term->colour == theme->heat ? &heat : &rest) += fabs(term->value.x);
    }
    forms.spent = heat > SPENT * (heat + rest) && may_be_spent(app);
    return forms;
}

static formatted_number reading_of(const ledger_equation *equation, double value)
{
    return format_with_unit(ledger_figures(equation, value), equation->unit);
}

static void put_reading(app_core *app, draw_rect rect, const char *id, const char *label,
                        formatted_number reading, double size, text_align align)
{
    ui_show(&app->ui, rect, (ui_widget){FORMATTED("meter.%s", id), label, UI_FIGURE, reading.text},
            (text_style){size, app->ui.theme->text, align, true});
}

/* Returns the room inside. */
static draw_rect draw_card(app_core *app, draw_rect card)
{
    draw_box(&app->list, card, LAYOUT_CARD_CORNER, app->ui.theme->card);
    return card.height >= TALL_CARD ? rect_inset(card, card.width >= 200 ? 16 : 12, 11)
                                    : rect_inset(card, 10, (card.height - fmin(card.height - 8, 64)) / 2);
}

/* Cuts the title off the left of *row. */
static void put_title(app_core *app, draw_rect *row, const char *title, double size)
{
    const double width = draw_text_width(&app->list, title, style_bold(&app->ui, size));
    ui_heading(&app->ui, rect_cut_left(row, fmin(row->width, width + 8)), title, size);
}

static void put_frame(app_core *app, draw_rect *room)
{
    const formatted_number frame = chart_unit(app, "");
    if (*frame.text != '\0') {
        ui_note(&app->ui, rect_cut_top(room, NOTE), frame.text, 13);
    }
}

static void put_name(app_core *app, draw_rect row, const ledger_term *term, double size)
{
    draw_disc(&app->list, vec2(row.x + 4.5, rect_centre(row).y), 4.5,
              ledger_fill(app->ui.theme, term->colour));
    rect_cut_left(&row, DOT);
    ui_note(&app->ui, row, term->name, size);
}

/* The entries are in the bar's order and keep their places, so that they can be read while it moves. */
static void draw_tall_energy(app_core *app, draw_rect room, const ledger_equation *energy)
{
    const energy_forms forms = forms_of(app, energy);
    draw_rect top = rect_cut_top(&room, TITLE);
    put_title(app, &top, _("Energy"), 16);
    put_reading(app, top, "energy", _("Energy"), reading_of(energy, forms.total), 16, ALIGN_RIGHT);
    put_frame(app, &room);
    if (forms.spent) {
        const text_style style = style_warning(&app->ui, 13);
        const char *hint = _("Nearly all heat. Restart to begin again.");
        const double height = paragraph_height(&app->list, room.width, hint, style);
        ui_paragraph(&app->ui, rect_cut_bottom(&room, height), hint, style);
    }
    const char *datum = _("Potential is measured to centres.");
    const text_style quiet = style_quiet(&app->ui, 12);
    if (has_weight(app) && room.height >= NOTE + 0.9 * ENTRY * (double)forms.count + 10 &&
        draw_text_width(&app->list, datum, quiet) <= room.width) {
        ui_line(&app->ui, rect_cut_bottom(&room, NOTE), datum, quiet);
    }
    room = rect_inset(room, 0, 5);
    ledger_draw_bar(app, rect_cut_left(&room, fmin(fmin(56, 0.27 * room.width), 0.8 * room.height)), energy);
    rect_cut_left(&room, 12);
    const double pitch = room.height / (double)forms.count;
    for (size_t i = 0; i < forms.count; i++) {
        const ledger_term *term = forms.terms[i];
        const formatted_number reading = reading_of(energy, term->value.x);
        draw_rect entry = rect_cut_bottom(&room, pitch);
        if (pitch >= 0.8 * ENTRY) {
            entry = rect_inset(entry, 0, fmax(0, pitch - ENTRY) / 2);
            put_name(app, rect_cut_top(&entry, 0.43 * entry.height), term, 14);
            put_reading(app, entry, term->id, term->name, reading, pitch >= ENTRY ? 21 : 16, ALIGN_LEFT);
        } else if (entry.width < ROOM_FOR_A_VALUE && pitch >= LOW_ENTRY) {
            put_name(app, rect_cut_top(&entry, pitch / 2), term, 12);
            put_reading(app, entry, term->id, term->name, reading, 13, ALIGN_LEFT);
        } else if (entry.width < ROOM_FOR_A_VALUE) {
            put_name(app, entry, term, 12);
        } else {
            put_reading(app, rect_cut_right(&entry, 0.45 * entry.width), term->id, term->name,
                        ledger_figures(energy, term->value.x), 14, ALIGN_RIGHT);
            put_name(app, entry, term, 12);
        }
    }
}

static void draw_low_energy(app_core *app, draw_rect room, const ledger_equation *energy)
{
    const energy_forms forms = forms_of(app, energy);
    const double line = room.height / 3;
    draw_rect top = rect_cut_top(&room, line + 2);
    draw_rect names = rect_cut_bottom(&room, line);
    put_title(app, &top, _("Energy"), 14);
    const formatted_number total = reading_of(energy, forms.total);
    put_reading(app, top, "energy", _("Energy"), total, 14, ALIGN_RIGHT);
    rect_cut_right(&top, draw_text_width(&app->list, total.text, style_bold(&app->ui, 14)) + 8);
    const formatted_number frame = chart_unit(app, "");
    if (draw_text_width(&app->list, frame.text, style_quiet(&app->ui, 12)) <= top.width) {
        ui_note(&app->ui, top, frame.text, 12);
    }
    ledger_draw_bar(app, rect_inset(room, 0, fmax(2, (room.height - 12) / 2)), energy);
    if (forms.spent) {
        ui_line(&app->ui, names, _("Nearly all heat: try Restart."), style_warning(&app->ui, 13));
        return;
    }
    const double share = names.width / (double)forms.count;
    double widths[LEDGER_TERMS];
    double spare = names.width + NAME_GAP;
    for (size_t i = 0; i < forms.count; i++) {
        widths[i] =
            DOT + draw_text_width(&app->list, forms.terms[i]->name, style_quiet(&app->ui, 13)) + NAME_GAP;
        spare -= widths[i];
    }
    for (size_t i = 0; i < forms.count && spare >= 0; i++) {
        const ledger_term *term = forms.terms[i];
        draw_rect entry = rect_cut_left(
            &names, share >= ROOM_FOR_A_VALUE ? share : widths[i] + spare / (double)forms.count);
        put_name(app, rect_cut_left(&entry, fmin(widths[i], entry.width)), term, 13);
        if (share >= ROOM_FOR_A_VALUE) {
            put_reading(app, entry, term->id, term->name, reading_of(energy, term->value.x), 13, ALIGN_LEFT);
        }
    }
}

static void draw_dial(app_core *app, draw_rect room, const ledger_equation *momentum)
{
    const ui_theme *theme = app->ui.theme;
    const carom_vec2 total = momentum->terms[0].value;
    const carom_vec2 centre = rect_centre(room);
    const bool in_line = app_settings(app)->track;
    const double reach = (in_line ? room.width : fmin(room.width, room.height)) / 2 - 2;
    draw_box(&app->list, (draw_rect){centre.x - reach, centre.y - 0.5, 2 * reach, 1}, 0, theme->rule);
    const double down = in_line ? 8 : reach;
    draw_box(&app->list, (draw_rect){centre.x - 0.5, centre.y - down, 1, 2 * down}, 0, theme->rule);
    const double stroke = clamp(reach / 12, 2, 5);
    draw_disc(&app->list, centre, 0.8 * stroke, theme->momentum);
    if (vec2_length(total) > NEGLIGIBLE * momentum->usual) {
        const carom_vec2 arrow = vec2_scale(vec2(total.x, -total.y),
                                            reach / fmax(DIAL_RANGE * momentum->usual, vec2_length(total)));
        draw_arrow(&app->list, centre, vec2_add(centre, arrow), stroke, theme->momentum);
    }
}

static void draw_momentum(app_core *app, draw_rect card, const ledger_equation *momentum)
{
    const carom_vec2 total = momentum->terms[0].value;
    const bool in_line = app_settings(app)->track;
    const formatted_number reading = reading_of(momentum, in_line ? total.x : vec2_length(total));
    draw_rect room = draw_card(app, card);
    if (card.height >= TALL_CARD) {
        ui_heading(&app->ui, rect_cut_top(&room, TITLE), _("Momentum"), 16);
        put_frame(app, &room);
        put_reading(app, rect_cut_bottom(&room, TITLE), "momentum", _("Momentum"), reading, 20, ALIGN_CENTRE);
        if (in_line) {
            ui_line(&app->ui, rect_cut_bottom(&room, NOTE), _("right is positive"),
                    (text_style){12, app->ui.theme->quiet_text, ALIGN_CENTRE, false});
        }
        draw_dial(app, rect_inset(room, 0, 2), momentum);
        return;
    }
    const double spare = room.width - 130;
    if (spare >= 36) {
        draw_dial(app, rect_cut_right(&room, fmin(spare, in_line ? 160 : room.height)), momentum);
    }
    ui_heading(&app->ui, rect_cut_top(&room, room.height / 3 + 2), _("Momentum"), 14);
    put_frame(app, &room);
    put_reading(app, room, "momentum", _("Momentum"), reading, 16, ALIGN_LEFT);
}

void meters_draw(app_core *app, draw_rect room)
{
    if (app_hides(app, VEIL_AMOUNTS)) {
        veil_note(app, draw_card(app, room), "meters.hidden",
                  _("Energy and momentum are hidden until Reveal."));
        return;
    }
    const carom_ledger ledger = playback_ledger(&app->playback, &app->sandbox);
    const ledger_equation energy = ledger_of_energy(app, &ledger);
    const ledger_equation momentum = ledger_of_momentum(app, &ledger);
    const bool stacked = room.width < SIDE_BY_SIDE || room.height > 1.3 * room.width;
    const draw_rect second = stacked ? rect_cut_bottom(&room, round(MOMENTUM_SHARE * room.height))
                                     : rect_cut_right(&room, round(MOMENTUM_SHARE * room.width));
    (stacked ? rect_cut_bottom : rect_cut_right)(&room, stacked ? 2 * UI_GAP : UI_GAP);
    (room.height >= TALL_CARD ? draw_tall_energy : draw_low_energy)(app, draw_card(app, room), &energy);
    draw_momentum(app, second, &momentum);
}
