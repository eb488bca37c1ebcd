/* The buttons for time: play, Restart, Next collision, and the speed. */
#include "transport.h"

#include "buttons.h"
#include "formatted_number.h"
#include "number.h"

#define SPEED_BUTTON "time.speed"

static const double speeds[] = {0.02, 0.1, 0.25, 0.5, 1, 4};

enum {
    SPEEDS = sizeof speeds / sizeof *speeds
};

/* Points. */
#define ALL_BUTTONS 352.0 /* with their words in full */
#define SPEED_WIDTH 52.0
#define LONGEST_CHOICES 540.0

/* Step and the speeds take the timeline's place until a speed is chosen, or the buttons' too if that is
 * short. */
static draw_rect room_for_speeds(const window_layout *layout)
{
    draw_rect room = layout->timeline.width > 0 ? layout->timeline : layout->transport;
    if (room.width < (SPEEDS + 1) * (UI_TOUCH + UI_GAP) - UI_GAP) {
        room.width = rect_right(room) - layout->transport.x;
        room.x = layout->transport.x;
    }
    room.width = fmin(room.width, LONGEST_CHOICES);
    return room;
}

static void run_speeds(transport_state *self, draw_rect row)
{
    app_core *app = self->app;
    ui_context *ui = &app->ui;
    bool over = false;
    if (ui_button(ui, rect_column(row, 0, SPEEDS + 1, UI_GAP),
                  (button_def){"time.step", _("Step"), .text_size = 14})) {
        playback_step(&app->playback, &app->sandbox, &app->refusal);
    }
    for (size_t i = 0; i < SPEEDS; i++) {
        const button_def button = {FORMATTED("time.speed.%s", number_write(speeds[i]).text),
                                   FORMATTED("%s×", format_short(speeds[i]).text), .role = UI_RADIO,
                                   .on = app->playback.speed == speeds[i], .text_size = 14};
        if (ui_button(ui, rect_column(row, i + 1, SPEEDS + 1, UI_GAP), button)) {
            app->playback.speed = speeds[i];
            over = true;
        }
    }
    if (over || ui_key(ui) == KEY_ESCAPE) {
        ui->focus = SPEED_BUTTON;
        self->choosing_speed = false;
        ui_ignore_double_tap(ui);
        ui_swallow(ui);
    } else if (ui->event != NULL && ui->event->kind == INPUT_PRESS && !rect_contains(row, ui->event->at)) {
        self->choosing_speed = ui_is_held(ui, SPEED_BUTTON); /* which closes them when it is let go */
    }
}

static void toggle_speeds(transport_state *self)
{
    size_t nearest = 0;
    while (nearest + 1 < SPEEDS && speeds[nearest] < self->app->playback.speed) {
        nearest++;
    }
    self->choosing_speed = !self->choosing_speed;
    ui_set_focus(&self->app->ui, self->choosing_speed
                                     ? FORMATTED("time.speed.%s", number_write(speeds[nearest]).text)
                                     : SPEED_BUTTON);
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

static draw_rect take(draw_rect *row, double width)
{
    const draw_rect taken = rect_cut_left(row, width);
    rect_cut_left(row, UI_GAP);
    return taken;
}

static void run_buttons(transport_state *self, draw_rect row)
{
    app_core *app = self->app;
    ui_context *ui = &app->ui;
    playback_state *playback = &app->playback;
    const bool tight = row.width < ALL_BUTTONS - 3 * UI_GAP;
    const button_def play = {"time.play", playback->paused ? _("Play") : _("Pause"),
                             .icon = playback->paused ? ICON_PLAY : ICON_PAUSE, .primary = true,
                             .round = true};
    if (ui_button(ui, take(&row, UI_TOUCH), play)) {
        playback_pause(playback, !playback->paused);
        ui_allow_double_tap(ui);
    }
    rect_cut_left(&row, tight ? 0 : UI_GAP);
    const double words = row.width - SPEED_WIDTH - 2 * UI_GAP;
    const double first = tight ? UI_TOUCH : round(0.38 * words);
    if (ui_button(ui, take(&row, first),
                  (button_def){"time.restart", _("Restart"), .icon = tight ? ICON_RESTART : ICON_NONE})) {
        restart(app);
    }
    const button_def next = {"time.next", _("Next collision"), .text_size = tight ? 13 : 0};
    if (ui_button(ui, take(&row, words - first), next)) {
        shell_let_go(app);
        playback_next_collision(playback, &app->sandbox, &app->refusal);
    }
    const button_def speed = {SPEED_BUTTON, FORMATTED("%s×", format_short(playback->speed).text),
                              .detail = C_("of playback", "speed"), .on = self->choosing_speed};
    if (ui_button(ui, row, speed)) {
        toggle_speeds(self);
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
    const window_layout *layout = &self->app->layout;
    const draw_rect choices = room_for_speeds(layout);
    const bool choosing = self->choosing_speed;
    if (!choosing || !rect_contains(choices, rect_centre(layout->transport))) {
        run_buttons(self, layout->transport);
    }
    if (choosing) {
        run_speeds(self, choices);
    } else {
        transport_run_timeline(self);
    }
    follow_keys(self->app);
}
