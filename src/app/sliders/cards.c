/* A slider with its name and its field, as a card below the box or a row of a page. Moving it sends a command
 * to the sandbox. */
#include "sliders.h"

#include "adjust.h"
#include "buttons.h"
#include "exercise.h"
#include "fail.h"
#include "lesson_specs.h"
#include "reading.h"

/* Points. */
#define FIELD 96.0
#define NARROW_FIELD 72.0
#define NARROW_CARD 240.0
#define NAME_BESIDE 150.0 /* in a slim card that is at least LONG_CARD wide */
#define LONG_CARD 480.0
#define SMALLEST_NAME 10.0 /* at which it has three lines */

#define LONG_NAME 1.4 /* times its room, past which it would be squeezed too small to read */

/* Where its parts go. If `name` lies within `track`, it takes the place of the marks' labels. */
typedef struct {
    draw_rect name;
    draw_rect field;
    draw_rect track;
} slider_parts;

static const char *name_of(const slider_spec *spec)
{
    return spec->has_given_name ? spec->name : _(spec->name);
}

/* `which` is a slider_kind, or from SLIDERS on one of the lesson's controls. NULL if that is gone. */
static const slider_spec *spec_of(const app_core *app, size_t which, lesson_slider *room)
{
    return which < SLIDERS ? &slider_specs[which] : lesson_slider_make(room, &app->sandbox, which - SLIDERS);
}

/* A rough track slows nothing unless the carts have weight, so one with no gravity is given Earth's. */
static void give_carts_weight(app_core *app, sandbox_command done)
{
    const carom_settings *box = app_settings(app);
    if (done.kind == COMMAND_SURFACE_FRICTION && done.value > 0 && box->track && box->gravity == 0 &&
        app_do(app, (sandbox_command){.kind = COMMAND_GRAVITY, .value = CAROM_TABLE_GRAVITY})) {
        app_tell(app, _("Gravity is now Earth's, to press the carts onto the track."));
    }
}

static bool accept_slider(void *owner, size_t which, double value, carom_error *fault)
{
    app_core *app = owner;
    lesson_slider room;
    const slider_spec *spec = spec_of(app, which, &room);
    if (spec == NULL) {
        return fail(fault, _("That is no longer there."));
    }
    if (!slider_parse(spec, app->typing.entry.text, &value, fault) ||
        !sandbox_do(&app->sandbox, slider_command(spec, value), fault)) {
        return false;
    }
    give_carts_weight(app, slider_command(spec, value));
    return true;
}

static void move_slider(app_core *app, const slider_spec *spec, double value)
{
    /* A knob that is flung past the most that a track holds still gets that far. */
    if (spec->command == COMMAND_BALL_COUNT && app_settings(app)->track && value > POPULATION_MOST_ON_TRACK) {
        app_do(app, (sandbox_command){.kind = spec->command, .value = POPULATION_MOST_ON_TRACK});
    }
    if (app_do(app, slider_command(spec, value))) {
        app->refusal.message[0] = '\0';
        give_carts_weight(app, slider_command(spec, value));
    }
}

/* Whether some pair of materials has its own value, which this slider does not change. */
static bool is_overruled(const app_core *app, const slider_spec *spec)
{
    bool overruled = false;
    for (size_t i = 0; i < carom_world_pair_count(app_world(app)); i++) {
        const carom_pair_def pair = carom_world_pair(app_world(app), i);
        overruled |= spec->command == COMMAND_FRICTION
                         ? pair.friction != CAROM_NOT_GIVEN
                         : spec->kind == QUANTITY_FRACTION && pair.restitution.count > 0;
    }
    return overruled;
}

/* Why the slider may not do what it says, or NULL. */
static const char *caveat_of(const app_core *app, const slider_spec *spec)
{
    return spec->command == COMMAND_RESTITUTION && app_settings(app)->stick ? _("but balls stick")
           : spec->command != COMMAND_ADJUST && is_overruled(app, spec)     ? _("unless set by material")
                                                                            : NULL;
}

/* The pupil's word, and after or below it the textbook's, the unit or a caveat. */
static void draw_name(app_core *app, draw_rect rect, const slider_spec *spec)
{
    const ui_theme *theme = app->ui.theme;
    const char *title = spec->title != NULL ? _(spec->title) : name_of(spec);
    const char *caveat = caveat_of(app, spec);
    const char *aside = caveat != NULL ? caveat : spec->title != NULL ? _(spec->aside) : spec->unit;
    const bool low = rect.height < UI_TOUCH;
    const text_style large = {low ? 13 : 16, theme->text, ALIGN_LEFT, true};
    const text_style small = {low ? 12 : 13, caveat != NULL ? theme->warning : theme->quiet_text, ALIGN_LEFT,
                              false};
    const double width = draw_text_width(&app->list, title, large) + 6;
    if (width + draw_text_width(&app->list, aside, small) <= rect.width) {
        ui_line(&app->ui, rect_cut_left(&rect, width), title, large);
        ui_line(&app->ui, rect, aside, small);
        return;
    }
    if (!low &&
        width > LONG_NAME * rect.width) { /* It takes both lines. The field's pad still gives the unit. */
        text_style wrapped = style_bold(&app->ui, 13);
        while (wrapped.size > SMALLEST_NAME &&
               paragraph_height(&app->list, rect.width, title, wrapped) > rect.height) {
            wrapped.size -= 1;
        }
        const double spare = rect.height - paragraph_height(&app->list, rect.width, title, wrapped);
        ui_paragraph(&app->ui, rect_inset(rect, 0, fmax(0, spare / 2)), title, wrapped);
        return;
    }
    if (!low && *aside != '\0') {
        rect = rect_inset(rect, 0, 4);
        ui_line(&app->ui, rect_cut_bottom(&rect, 16), aside, small);
    }
    ui_line(&app->ui, rect, title, large);
}

static bool is_hidden(const app_core *app, const slider_spec *spec)
{
    const scene_veil veil = app_veil(app);
    return veil_hides_key(&veil, spec->command == COMMAND_ADJUST ? scene_number_key(spec->number, true).text
                                                                 : adjust_key(spec->command));
}

static void draw_hidden(app_core *app, slider_parts parts, bool labelled)
{
    ui_line(&app->ui, parts.field, "?", (text_style){22, app->ui.theme->warning, ALIGN_CENTRE, true});
    parts.track.height = labelled ? 36 : 22;
    ui_note(&app->ui, parts.track, parts.track.width >= 110 ? _("Hidden until Reveal") : _("Hidden"), 14);
}

/* True while it is in use. */
static bool run_slider(app_core *app, slider_parts parts, const slider_spec *spec, size_t which)
{
    ui_context *ui = &app->ui;
    const bool labelled = !rect_contains(parts.track, rect_centre(parts.name));
    draw_name(app, parts.name, spec);
    if (is_hidden(app, spec)) {
        draw_hidden(app, parts, labelled);
        return false;
    }
    const slider_reading reading = slider_read(spec, &app->sandbox);
    slider_def slider = {spec->id,
                         name_of(spec),
                         reading.shown.text,
                         .place = slider_place(spec, reading.value),
                         .range_end = slider_place(spec, reading.up_to),
                         .unlabelled = !labelled};
    for (size_t i = 0; i < SLIDER_MARKS && spec->marks[i].label != NULL; i++) {
        slider.marks[slider.mark_count++] =
            (slider_mark){_(spec->marks[i].label), slider_place(spec, spec->marks[i].value),
                          spec->marks[i].sticky, spec->marks[i].minor};
    }
    const char *field = FORMATTED("%s.field", spec->id);
    const bool tapped = ui_field(ui, parts.field, field, slider.label,
                                 *reading.number.text != '\0' ? reading.number.text : reading.shown.text);
    const slider_result result = ui_slider(ui, parts.track, &slider);
    if (result.moved) {
        move_slider(app, spec,
                    result.mark != NULL ? spec->marks[result.mark - slider.marks].value
                                        : slider_value(spec, result.place));
    } else if (result.steps != 0) {
        move_slider(app, spec, slider_step(spec, reading.value, result.steps));
    }
    const number_request request = {slider.label,   _(spec->hint),           spec->kind,
                                    spec->unit,     reading.number.text,     .negative = spec->least < 0,
                                    .which = which, .accept = accept_slider, .owner = app};
    if (ui_has_focus(ui, field) && (tapped || *ui_text(ui) != '\0')) {
        ui_set_focus(ui, spec->id);
    }
    const bool in_use = ui_has_focus(ui, spec->id);
    typing_offer(app, spec->id, tapped || result.entered, request);
    return in_use;
}

static slider_parts stacked_parts(draw_rect room, double field)
{
    slider_parts parts = {.name = rect_cut_top(&room, UI_TOUCH)};
    parts.field = rect_cut_right(&parts.name, field);
    rect_cut_right(&parts.name, UI_GAP);
    parts.track = rect_cut_top(&room, UI_TOUCH);
    return parts;
}

static slider_parts parts_of_card(draw_rect card)
{
    const bool narrow = card.width < NARROW_CARD;
    draw_rect room = rect_inset(card, narrow ? 8 : 14, 0);
    if (card.height > 1.5 * UI_TOUCH) {
        return stacked_parts((draw_rect){room.x, room.y + 1, room.width, 0}, narrow ? NARROW_FIELD : FIELD);
    }
    room = (draw_rect){card.x + 10, rect_centre(card).y - UI_TOUCH / 2, card.width - 16, UI_TOUCH};
    slider_parts parts = {.field = rect_cut_right(&room, card.width >= LONG_CARD ? FIELD : NARROW_FIELD)};
    rect_cut_right(&room, 2 * UI_GAP);
    parts.name = card.width >= LONG_CARD ? rect_cut_left(&room, NAME_BESIDE)
                                         : (draw_rect){room.x, rect_bottom(room) - 17, room.width, 16};
    parts.track = (draw_rect){room.x, room.y + 2, room.width, UI_TOUCH};
    return parts;
}

static void run_switch(app_core *app, draw_rect card, const slider_spec *spec)
{
    const bool on = slider_read(spec, &app->sandbox).value != 0;
    const draw_rect row = rect_inset(card, 14, (card.height - UI_TOUCH) / 2);
    if (ui_checkbox(&app->ui, row, spec->id, name_of(spec), NULL, on)) {
        move_slider(app, spec, !on);
    }
}

void slider_row(app_core *app, panel_flow *flow, slider_kind kind)
{
    run_slider(app, stacked_parts(flow_take(flow, PANEL_SLIDER), FIELD), &slider_specs[kind], kind);
}

/* Build's pages bring back the usual four, so that a lesson leaves nothing out of reach. */
static bool shows_the_lessons(const app_core *app, size_t *count)
{
    return !page_builds(page_behind_pad(app)) && lesson_sliders_count(&app->sandbox, count);
}

size_t sliders_count(const app_core *app)
{
    size_t count = 0;
    return shows_the_lessons(app, &count) ? count : SLIDER_BALLS + 1;
}

void sliders_run(sliders_state *self)
{
    app_core *app = self->app;
    layout_grid grid = app->layout.sliders;
    size_t count = 0;
    const size_t offset = shows_the_lessons(app, &count) ? SLIDERS : 0;
    count = sliders_count(app);
    const size_t cells = grid.columns * grid.rows;
    if (cells == 0 || count == 0) {
        return;
    }
    self->present %= count;
    const size_t first = self->present / cells * cells;
    if (cells < count) {
        const draw_rect button = rect_cut_right(&grid.rect, UI_TOUCH);
        rect_cut_right(&grid.rect, UI_GAP);
        if (ui_page_button(&app->ui, button, "slider.next", _("Next slider"), first / cells,
                           (count + cells - 1) / cells)) {
            self->present = first + cells < count ? first + cells : 0;
        }
    }
    for (size_t i = first; i < count && i < first + cells; i++) {
        const draw_rect card = layout_cell(&grid, i - first);
        draw_box(&app->list, card, LAYOUT_CARD_CORNER, app->ui.theme->card);
        lesson_slider room;
        const slider_spec *spec = spec_of(app, offset + i, &room);
        const ui_reading reading = ui_reading_begin(&app->ui, card);
        if (spec != NULL && spec->command == COMMAND_STICK) {
            run_switch(app, card, spec);
        } else if (spec != NULL && run_slider(app, parts_of_card(card), spec, offset + i)) {
            self->present = i;
        }
        ui_reading_end(&app->ui, reading);
    }
}
