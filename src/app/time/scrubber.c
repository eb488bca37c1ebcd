/* The timeline, with a tick for each impact and burst, and the clock. */
#include "transport.h"

#include "formatted_number.h"
#include "history.h"

#include <carom/collide.h>

#define KEY_STEP (1.0 / 60)
#define KEY_LEAP 1.0

/* Points. */
#define CLOCK_WIDTH 84.0
#define ROOM_FOR_THE_NOTE 190.0
#define KNOB_RADIUS 11.0
#define TRACK_DOWN 6.0 /* from the middle */
#define TICK_PITCH 6.0 /* the nearest that two are drawn, so that they never run together */
#define TAP_SLOP 2.0
#define TICK_RISE 12.0 /* above the track's middle, which clears the knob */
#define TICK_REACH 6.0

typedef struct {
    carom_vec2 left;
    double length; /* points */
    double begin;  /* s */
    double end;    /* s, of what is recorded */
    double span;   /* s */
} time_scale;

static time_scale scale_of(const app_core *app, draw_rect rect)
{
    const double begin = history_begin(&app->sandbox).time;
    const double end = history_end(&app->sandbox).time;
    return (time_scale){vec2(rect.x + KNOB_RADIUS, rect_centre(rect).y + TRACK_DOWN),
                        rect.width - 2 * KNOB_RADIUS, begin, end, fmax(app_shortest_span(app), end - begin)};
}

static carom_vec2 point_at(const time_scale *scale, double time)
{
    return vec2(scale->left.x + scale->length * clamp((time - scale->begin) / scale->span, 0, 1),
                scale->left.y);
}

static double time_at(const time_scale *scale, double x)
{
    return scale->begin + scale->span * (x - scale->left.x) / scale->length;
}

carom_vec2 transport_timeline_point(const app_core *app, double time)
{
    draw_rect rect = app->layout.timeline;
    rect_cut_right(&rect, CLOCK_WIDTH);
    const time_scale scale = scale_of(app, rect);
    return point_at(&scale, time);
}

/* A tap on a tick goes to that very impact. */
static void tap_tick(app_core *app, const time_scale *scale, double x)
{
    const sandbox_state *sandbox = &app->sandbox;
    const size_t next = impacts_count_until(sandbox, time_at(scale, x));
    const recorded_impact *nearest = NULL;
    double least = TICK_REACH;
    for (size_t i = next > 0 ? next - 1 : 0; i <= next && i < impacts_count(sandbox); i++) {
        const double gap = fabs(point_at(scale, impacts_at(sandbox, i)->record.time).x - x);
        if (gap <= least) {
            least = gap;
            nearest = impacts_at(sandbox, i);
        }
    }
    /* Among ticks that run together, a tap means a time. */
    const size_t within = impacts_count_until(sandbox, time_at(scale, x + 2 * TICK_REACH)) -
                          impacts_count_until(sandbox, time_at(scale, x - 2 * TICK_REACH));
    if (nearest != NULL && within <= 2) {
        playback_show_impact(&app->playback, &app->sandbox, nearest->order);
    }
}

static void follow_pointer(transport_state *self, const time_scale *scale, ui_touch touch)
{
    app_core *app = self->app;
    ui_pointer *pointer = touch.pointer;
    const double knob = point_at(scale, playback_aim(&app->playback, &app->sandbox)).x;
    const bool moved = fabs(pointer->at.x - pointer->start.x) > 0;
    if (touch.pressed) {
        /* Taking hold of the knob does not move it. */
        self->on_knob = fabs(pointer->at.x - knob) <= KNOB_RADIUS + 4;
        pointer->grip = self->on_knob ? pointer->at.x - knob : 0;
        shell_let_go(app);
        playback_pause(&app->playback, true);
    }
    if (!touch.released && (moved || !touch.pressed || !self->on_knob)) {
        shell_let_go(app);
        playback_seek(&app->playback, &app->sandbox, time_at(scale, pointer->at.x - pointer->grip));
    }
    if (touch.released && !self->on_knob && fabs(pointer->at.x - pointer->start.x) < TAP_SLOP) {
        tap_tick(app, scale, pointer->at.x);
    }
}

static void follow_key(app_core *app, const time_scale *scale, input_key key)
{
    const double way = (key == KEY_RIGHT || key == KEY_UP) - (key == KEY_LEFT || key == KEY_DOWN);
    if (way == 0 && key != KEY_HOME && key != KEY_END && key != KEY_SLIDE) {
        return;
    }
    const double step = fmax(app->ui.event->shift ? KEY_LEAP : KEY_STEP * fmin(1, app->playback.speed),
                             1 / app_settings(app)->steps_per_second);
    const double time = key == KEY_HOME    ? scale->begin
                        : key == KEY_END   ? scale->end
                        : key == KEY_SLIDE ? scale->begin + app->ui.event->place * scale->span
                                           : playback_aim(&app->playback, &app->sandbox) + way * step;
    shell_let_go(app);
    playback_seek(&app->playback, &app->sandbox, time);
}

typedef enum {
    TICK_WALL,
    TICK_COLLISION,
    TICK_BURST,
    TICK_KINDS
} tick_kind;

static tick_kind tick_of(const recorded_impact *impact)
{
    return impact->record.burst ? TICK_BURST : impact_is_collision(impact) ? TICK_COLLISION : TICK_WALL;
}

/* The kinds differ in shape as well as colour: a short stroke, a tall one, and a star. */
static void draw_tick(app_core *app, const time_scale *scale, const recorded_impact *impact, bool shown,
                      bool faint)
{
    const ui_theme *theme = app->ui.theme;
    const tick_kind kind = tick_of(impact);
    const carom_vec2 foot = vec2_sub(point_at(scale, impact->record.time), vec2(0, TICK_RISE));
    const draw_colour colour = shown                        ? theme->warning
                               : kind == TICK_WALL || faint ? theme->quiet_text
                                                            : theme->text;
    const double width = (kind == TICK_WALL || faint ? 1 : 2) + shown;
    const double height = kind == TICK_WALL ? 5 : 10;
    if (kind != TICK_BURST) {
        draw_box(&app->list, (draw_rect){foot.x - width / 2, foot.y - height, width, height}, 0, colour);
        return;
    }
    const carom_vec2 centre = vec2(foot.x, foot.y - height / 2);
    for (int degrees = 30; degrees < 180; degrees += 60) {
        const carom_vec2 ray = vec2_scale(carom_direction(degrees), height / 2);
        draw_line(&app->list, vec2_sub(centre, ray), vec2_add(centre, ray), width * 0.75, colour);
    }
}

static void draw_ticks(app_core *app, const time_scale *scale)
{
    const sandbox_state *sandbox = &app->sandbox;
    if (!impacts_are_recorded(sandbox)) {
        ui_note(&app->ui, (draw_rect){scale->left.x, scale->left.y - 28, scale->length, 16},
                scale->length >= ROOM_FOR_THE_NOTE
                    ? FORMATTED(_("Over %d balls: impacts only counted"), IMPACTS_MOST_BALLS)
                    : _("Impacts not kept"),
                12);
        return;
    }
    double drawn[TICK_KINDS] = {-HUGE_VAL, -HUGE_VAL, -HUGE_VAL}; /* s */
    const double pitch = scale->span * TICK_PITCH / scale->length;
    /* Where there are more impacts than room for them, they fade, and collisions alone are shown. */
    const bool crowded = (double)impacts_count(sandbox) * TICK_PITCH > scale->length;
    bool collides = false;
    for (size_t i = 0; crowded && !collides && i < impacts_count(sandbox); i++) {
        collides = impact_is_collision(impacts_at(sandbox, i));
    }
    for (size_t i = 0; i < impacts_count(sandbox); i++) {
        const recorded_impact *impact = impacts_at(sandbox, i);
        const tick_kind kind = tick_of(impact);
        if (impact->record.time > drawn[kind] + pitch && !(crowded && kind == TICK_WALL && collides)) {
            drawn[kind] = impact->record.time;
            draw_tick(app, scale, impact, false, crowded);
        }
    }
    const recorded_impact *shown = playback_impact(&app->playback, sandbox);
    if (shown != NULL) {
        draw_tick(app, scale, shown, true, false);
    }
}

static void draw_track(app_core *app, const time_scale *scale, ui_touch touch)
{
    const ui_theme *theme = app->ui.theme;
    const carom_vec2 knob = point_at(scale, playback_aim(&app->playback, &app->sandbox));
    draw_line(&app->list, scale->left, point_at(scale, INFINITY), 6, theme->rule);
    draw_line(&app->list, scale->left, point_at(scale, scale->end), 6,
              colour_mix(theme->rule, theme->accent, 0.35));
    draw_line(&app->list, scale->left, knob, 6, theme->accent);
    draw_ticks(app, scale);
    if (touch.held) {
        draw_disc(&app->list, knob, KNOB_RADIUS + 6, colour_fade(theme->accent, 0.3));
    }
    draw_disc(&app->list, knob, KNOB_RADIUS, theme->darkening > 0 ? theme->accent : theme->text);
    ui_show_focus(&app->ui, touch, rect_inset((draw_rect){knob.x, knob.y, 0, 0}, -KNOB_RADIUS, -KNOB_RADIUS),
                  KNOB_RADIUS);
}

static void draw_clock(app_core *app, draw_rect rect)
{
    const playback_state *playback = &app->playback;
    const recorded_impact *shown = playback_impact(playback, &app->sandbox);
    const char *note = playback->goal.kind == GOAL_SEARCH     ? _("searching…")
                       : playback->goal.kind != GOAL_NONE     ? _("winding…")
                       : shown != NULL && shown->record.burst ? _("burst")
                       : shown != NULL
                           ? FORMATTED(_("impact %s"), format_fixed((double)shown->number, 0).text)
                       : !history_is_rewound(&app->sandbox) ? ""
                       : playback->paused                   ? _("rewound")
                                                            : _("replaying");
    const double time = playback->goal.kind == GOAL_SEARCH ? playback_aim(playback, &app->sandbox)
                                                           : playback_time(playback, &app->sandbox);
    const int decimals = (playback->paused || playback->speed < 0.5 ? 3 : 2) - (fabs(time) >= 100);
    const double middle = rect_centre(rect).y + TRACK_DOWN;
    ui_show(&app->ui, (draw_rect){rect.x, middle - 12, rect.width, 24},
            (ui_widget){"time.clock", _("Time"), UI_FIGURE,
                        format_with_unit(format_fixed(time, decimals), "s").text},
            (text_style){20, app->ui.theme->text, ALIGN_RIGHT, true});

    if (*note != '\0') {
        ui_line(&app->ui, (draw_rect){rect.x, middle - 27, rect.width, 16}, note,
                (text_style){12, app->ui.theme->quiet_text, ALIGN_RIGHT, false});
    }
}

void transport_run_timeline(transport_state *self)
{
    app_core *app = self->app;
    draw_rect rect = app->layout.timeline;
    if (rect.width <= CLOCK_WIDTH + UI_TOUCH) {
        return;
    }
    draw_rect clock = rect_cut_right(&rect, CLOCK_WIDTH);
    rect_cut_left(&clock, UI_GAP);
    const time_scale scale = scale_of(app, rect);
    const double aim = playback_aim(&app->playback, &app->sandbox);
    const formatted_number time = format_with_unit(format_fixed(aim, 2), "s");
    const ui_touch touch = ui_touch_at(&app->ui,
                                       (ui_widget){"time.line", _("Timeline"), UI_SLIDER, time.text,
                                                   .place = (aim - scale.begin) / scale.span},
                                       rect);
    if (touch.pointer != NULL) {
        follow_pointer(self, &scale, touch);
    } else if (touch.key != KEY_NONE) {
        follow_key(app, &scale, touch.key);
    } else if (app->ui.event == NULL) {
        draw_track(app, &scale, touch);
        draw_clock(app, clock);
    }
}
