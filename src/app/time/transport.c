/* Restart, play, step, the jumps between impacts, and slow motion. */
#include "transport.h"

#include "buttons.h"
#include "figures.h"

#define SPEED_BUTTON "time.speed"

static const double speeds[] = {0.02, 0.1, 0.25, 0.5, 1, 4};

enum {
    SPEEDS = sizeof speeds / sizeof *speeds
};

/* Points: the buttons' widths together, and the most by which they are stretched. */
#define ALL_BUTTONS 370.0
#define MOST_STRETCH 1.3

typedef struct {
    draw_rect rest;
    double stretch;
} button_row;

static draw_rect take(button_row *row, double width)
{
    const draw_rect taken = rect_cut_left(&row->rest, fmax(UI_TOUCH, width * row->stretch));
    rect_cut_left(&row->rest, UI_GAP);
    return rect_inset(taken, 0, (taken.height - UI_TOUCH) / 2);
}

/* They take the place of the other buttons until one is chosen. */
static void run_speeds(transport_state *self, draw_rect bar)
{
    ui_context *ui = &self->app->ui;
    const draw_rect row = rect_inset(bar, 0, (bar.height - UI_TOUCH) / 2);
    bool over = ui_key(ui) == KEY_ESCAPE;
    for (size_t i = 0; i < SPEEDS; i++) {
        const button_def button = {FORMATTED("time.speed.%g", speeds[i]),
                                   FORMATTED("%s×", figures_short(speeds[i]).text), .role = UI_RADIO,
                                   .on = self->app->playback.speed == speeds[i], .text_size = 14};
        if (ui_button(ui, rect_column(row, i, SPEEDS, UI_GAP), button)) {
            self->app->playback.speed = speeds[i];
            over = true;
        }
    }
    if (over) {
        ui->focus = SPEED_BUTTON;
    }
    const bool elsewhere =
        ui->event != NULL && ui->event->kind == INPUT_PRESS && !rect_contains(row, ui->event->at);
    self->choosing_speed = !over && !elsewhere;
}

static void open_speeds(transport_state *self)
{
    size_t nearest = 0;
    while (nearest + 1 < SPEEDS && speeds[nearest] < self->app->playback.speed) {
        nearest++;
    }
    self->choosing_speed = true;
    ui_set_focus(&self->app->ui, FORMATTED("time.speed.%g", speeds[nearest]));
}

static void restart(app_core *app)
{
    shell_let_go(app);
    app_do(app, (sandbox_command){.kind = COMMAND_RESTART});
}

static void jump(app_core *app, bool forward)
{
    shell_let_go(app);
    playback_jump(&app->playback, &app->sandbox, forward, &app->refusal);
}

static void run_buttons(transport_state *self, draw_rect bar)
{
    app_core *app = self->app;
    ui_context *ui = &app->ui;
    playback_state *playback = &app->playback;
    button_row row = {bar, fmin(MOST_STRETCH, (bar.width - bar.height - 5 * UI_GAP) / (ALL_BUTTONS - 72))};
    if (ui_button(ui, take(&row, 66), (button_def){"time.restart", _("Restart"), .text_size = 14})) {
        restart(app);
    }
    if (ui_button(ui, take(&row, 68),
                  (button_def){"time.previous", _("Previous impact"), _("Previous"),
                               C_("under Previous or Next", "impact")})) {
        jump(app, false);
    }
    const button_def play = {"time.play", playback->paused ? _("Play") : _("Pause"),
                             .icon = playback->paused ? ICON_PLAY : ICON_PAUSE, .primary = true,
                             .round = true};
    if (ui_button(ui, rect_cut_left(&row.rest, bar.height), play)) {
        playback_pause(playback, !playback->paused);
    }
    rect_cut_left(&row.rest, UI_GAP);
    if (ui_button(
            ui, take(&row, 56),
            (button_def){"time.next", _("Next impact"), _("Next"), C_("under Previous or Next", "impact")})) {
        jump(app, true);
    }
    if (ui_button(ui, take(&row, 46), (button_def){"time.step", _("Step"), .icon = ICON_STEP})) {
        playback_step(playback, &app->sandbox, &app->refusal);
    }
    const button_def speed = {SPEED_BUTTON, FORMATTED("%s×", figures_short(playback->speed).text),
                              .detail = _("speed"), .on = playback->speed != 1};
    if (ui_button(ui, take(&row, fmin(62, row.rest.width / row.stretch)), speed)) {
        open_speeds(self);
    }
}

static void follow_keys(app_core *app)
{
    const ui_context *ui = &app->ui;
    if (ui_was_typed(ui, 'r')) {
        restart(app);
    } else if (ui_was_typed(ui, 'n') || ui_was_typed(ui, 'p')) {
        jump(app, ui_was_typed(ui, 'n'));
    } else if (ui_was_typed(ui, 's')) {
        playback_step(&app->playback, &app->sandbox, &app->refusal);
    } else if (ui_key(ui) == KEY_SPACE) {
        playback_pause(&app->playback, !app->playback.paused);
    }
}

void transport_run(transport_state *self)
{
    if (self->choosing_speed) {
        run_speeds(self, self->app->layout.transport);
    } else {
        run_buttons(self, self->app->layout.transport);
    }
    transport_run_timeline(self);
    follow_keys(self->app);
}
