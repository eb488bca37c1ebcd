/* A gas's pressure on a dial, its temperature on a thermometer, and its area as a cylinder. */
#include "angles.h"
#include "exercise.h"
#include "gas.h"
#include "gas_readings.h"
#include "plots.h"

#define DIAL_SWEEP (0.66 * FULL_TURN)

/* Points. */
#define PADDING 10.0
#define WORDS 112.0    /* the width that a name and its value need */
#define TWO_LINES 42.0 /* and their height */
#define NOTE 16.0
#define LEAST_PICTURE 30.0
#define LARGEST_PICTURE 84.0
#define HEATING_WIDTH 190.0
#define WIDE_STRIP 660.0    /* that has room for those buttons too */
#define ROOM_FOR_MORE 290.0 /* the height from which the buttons or the note fit too */

enum {
    DIAL_PIECES = 30,
    TICKS = 5 /* the spaces between them */
};

typedef struct {
    gas_quantity which;
    double value; /* or NAN */
    double share; /* of the scale */
    gas_words words;
    const char *note;
} gauge;

static carom_vec2 dial_point(carom_vec2 centre, double radius, double share)
{
    const double angle = (share - 0.5) * DIAL_SWEEP;
    return vec2_add_scaled(centre, vec2(sin(angle), -cos(angle)), radius);
}

static void draw_dial_arc(app_core *app, carom_vec2 centre, double radius, double share, draw_colour colour)
{
    for (int piece = 0; piece < DIAL_PIECES; piece++) {
        draw_line(&app->list, dial_point(centre, radius, share * piece / DIAL_PIECES),
                  dial_point(centre, radius, share * (piece + 1) / DIAL_PIECES), 0.2 * radius, colour);
    }
}

static void draw_dial(app_core *app, draw_rect square, const gauge *shown)
{
    const ui_theme *theme = app->ui.theme;
    const double radius = 0.45 * square.width;
    const carom_vec2 centre = vec2_add(rect_centre(square), vec2(0, 0.22 * radius));
    draw_dial_arc(app, centre, radius, 1, theme->rule);
    if (shown->share > 0) {
        draw_dial_arc(app, centre, radius, shown->share, shown->words.colour);
    }
    for (int tick = 0; tick <= TICKS; tick++) {
        draw_line(&app->list, dial_point(centre, 0.68 * radius, (double)tick / TICKS),
                  dial_point(centre, 0.78 * radius, (double)tick / TICKS), 1, theme->quiet_text);
    }
    draw_line(&app->list, centre, dial_point(centre, 0.8 * radius, shown->share), fmax(2, 0.08 * radius),
              theme->text);
    draw_disc(&app->list, centre, 0.14 * radius, theme->text);
}

static void draw_thermometer(app_core *app, draw_rect square, const gauge *shown)
{
    const ui_theme *theme = app->ui.theme;
    const double size = square.height;
    const carom_vec2 bulb = {rect_centre(square).x, square.y + 0.83 * size};
    const double zero = square.y + 0.7 * size;
    const double length = 0.6 * size;
    draw_line(&app->list, bulb, vec2(bulb.x, zero - length), 0.19 * size, theme->rule);
    draw_disc(&app->list, bulb, 0.17 * size, theme->rule);
    draw_disc(&app->list, bulb, 0.125 * size, shown->words.colour);
    const double top = zero - shown->share * length;
    draw_box(&app->list, (draw_rect){bulb.x - 0.05 * size, top, 0.1 * size, bulb.y - top}, 1,
             shown->words.colour);
    for (int tick = 1; tick <= TICKS; tick++) {
        draw_box(&app->list, (draw_rect){bulb.x + 0.14 * size, zero - length * tick / TICKS, 0.1 * size, 1},
                 0, theme->quiet_text);
    }
}

static void draw_cylinder(app_core *app, draw_rect square, const gauge *shown)
{
    const ui_theme *theme = app->ui.theme;
    const draw_rect whole = rect_inset(square, 0.04 * square.width, 0.24 * square.height);
    draw_rect rest = rect_inset(whole, 3, 3);
    const double head = 0.07 * square.width;
    draw_frame(&app->list, whole, 3, 1.5, theme->rule);
    draw_box(&app->list, rect_cut_left(&rest, shown->share * (rest.width - head)), 1, shown->words.colour);
    draw_box(&app->list, rect_cut_left(&rest, head), 0, theme->text);
    draw_box(&app->list, rect_inset(rest, 0, (rest.height - head) / 2), 0, theme->text);
}

static void draw_words(app_core *app, draw_rect room, const gauge *shown, text_align align)
{
    const ui_theme *theme = app->ui.theme;
    const bool noted = room.height >= TWO_LINES + NOTE + 4;
    const double height = fmin(room.height, TWO_LINES + (noted ? NOTE + 4 : 0));
    room = rect_inset(room, 0, (room.height - height) / 2);
    if (noted) {
        ui_line(&app->ui, rect_cut_bottom(&room, NOTE), shown->note,
                (text_style){12, theme->quiet_text, align, false});
    }
    ui_line(&app->ui, rect_cut_top(&room, 0.42 * room.height), shown->words.name,
            (text_style){noted ? 14 : 13, theme->quiet_text, align, false});
    const formatted_number value = format_with_unit(
        isnan(shown->value) ? (formatted_number){"–"} : gas_figures(shown->value), shown->words.unit);
    ui_show(&app->ui, room, (ui_widget){shown->words.id, shown->words.name, UI_FIGURE, value.text},
            (text_style){noted ? 22 : 17, theme->text, align, true});
}

/* The picture goes beside the words or above them. Where it can do neither, a bar stands for it. */
static void draw_gauge(app_core *app, draw_rect cell, const gauge *shown)
{
    static void (*const pictures[])(app_core *, draw_rect, const gauge *) = {draw_dial, draw_thermometer,
                                                                             draw_cylinder};
    const double beside = fmin(fmin(cell.height - 4, cell.width - WORDS - PADDING), LARGEST_PICTURE);
    const double above = fmin(fmin(cell.height - TWO_LINES, cell.width), LARGEST_PICTURE);
    if (beside >= LEAST_PICTURE) {
        pictures[shown->which](app, rect_inset(rect_cut_left(&cell, beside), 0, (cell.height - beside) / 2),
                               shown);
        rect_cut_left(&cell, PADDING);
        draw_words(app, cell, shown, ALIGN_LEFT);
    } else if (above >= LEAST_PICTURE) {
        pictures[shown->which](app, rect_inset(rect_cut_top(&cell, above), (cell.width - above) / 2, 0),
                               shown);
        draw_words(app, cell, shown, ALIGN_CENTRE);
    } else {
        draw_rect bar = rect_cut_bottom(&cell, 4);
        draw_box(&app->list, bar, 2, app->ui.theme->rule);
        draw_box(&app->list, rect_cut_left(&bar, shown->share * bar.width), 2, shown->words.colour);
        draw_words(app, cell, shown, ALIGN_LEFT);
    }
}

static void draw_gauges(app_core *app, draw_rect room, bool stacked)
{
    const sandbox_state *sandbox = &app->sandbox;
    const carom_ledger ledger = playback_ledger(&app->playback, sandbox);
    const double held = app_settings(app)->thermostat;
    const double values[] = {gas_mean_at(sandbox, playback_time(&app->playback, sandbox), &ledger).pressure,
                             ledger.gas.temperature, ledger.gas.area};
    const char *const notes[] = {
        isnan(values[GAS_PRESSURE])
            ? _("needs time to read")
            : FORMATTED(_("mean over %.24s s"), format_short(gas_mean_span(sandbox)).text),
        held > 0 ? FORMATTED(_("held at %.24s J"), format_short(held).text) : _("mean KE of a ball"),
        FORMATTED(_("%.24s × %.24s m"), gas_figures(ledger.gas.area / app_settings(app)->height).text,
                  gas_figures(app_settings(app)->height).text)};
    const layout_grid grid = {room, stacked ? 1 : GAS_QUANTITIES, stacked ? GAS_QUANTITIES : 1,
                              stacked ? 0 : PADDING};
    for (gas_quantity which = GAS_PRESSURE; which < GAS_QUANTITIES; which++) {
        const double share =
            isnan(values[which]) ? 0 : clamp(values[which] / gas_full_scale(sandbox, which), 0, 1);
        draw_gauge(app, layout_cell(&grid, which),
                   &(gauge){which, values[which], share, gas_words_for(app->ui.theme, which), notes[which]});
    }
}

void gauges_run(app_core *app)
{
    const draw_rect card = app->layout.gauges;
    if (card.width == 0) {
        return;
    }
    const bool stacked = card.height > card.width / 2;
    draw_rect room = rect_inset(card, PADDING, stacked ? PADDING / 2 : 4);
    draw_box(&app->list, card, LAYOUT_CARD_CORNER, app->ui.theme->card);
    /* A lesson has controls of its own. */
    const bool heats = !app->presenting && !carom_scene_is_lesson(app->sandbox.scene);
    if (heats && !stacked && room.width >= WIDE_STRIP) {
        const draw_rect end = rect_cut_right(&room, HEATING_WIDTH);
        gas_heating_row(app, (draw_rect){end.x, rect_centre(card).y - UI_TOUCH / 2, end.width, UI_TOUCH},
                        "gauge");
        rect_cut_right(&room, PADDING);
    } else if (heats && stacked && room.height >= ROOM_FOR_MORE) {
        rect_cut_bottom(&room, PADDING / 2);
        gas_heating_row(app, rect_cut_bottom(&room, UI_TOUCH), "gauge");
        rect_cut_bottom(&room, PADDING / 2);
    }
    if (stacked && room.height >= 0.8 * ROOM_FOR_MORE) {
        const char *note = _("This gas is flat: pressure is a force on each metre of edge.");
        const text_style style = style_quiet(&app->ui, 12);
        ui_paragraph(&app->ui,
                     rect_cut_bottom(&room, paragraph_height(&app->list, room.width, note, style) + 2), note,
                     style);
    }
    if (app_hides(app, VEIL_AMOUNTS)) {
        veil_note(app, room, "gauges.hidden", _("The gauges are hidden until Reveal."));
    } else if (app->ui.event == NULL) {
        draw_gauges(app, room, stacked);
    }
}
