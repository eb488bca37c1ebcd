/* The line under the box: on the right what the class should be wary of, on the left what it is looking at.
 * Whatever has no room is left out, the least important first. */
#include "shell.h"

#include "formatted.h"
#include "formatted_number.h"
#include "key.h"
#include "samples.h"

#include <stdio.h>

#define DOUBT_WIDTH 165.0 /* points, of the warning about a lesson */

static size_t count_departed(const app_state *app)
{
    const carom_settings *box = app_settings(&app->core);
    size_t departed = 0;
    for (size_t i = 0; box->edges == CAROM_EDGES_OPEN && i < carom_world_ball_count(app_world(&app->core));
         i++) {
        const carom_ball_def ball = carom_world_ball(app_world(&app->core), i);
        const draw_rect reach =
            rect_inset((draw_rect){0, 0, box->width, box->height}, -ball.radius, -ball.radius);
        departed += !ball.fixed && !rect_contains(reach, ball.position);
    }
    return departed;
}

static void put_warning(app_state *app, draw_rect *room, const char *text)
{
    ui_describe(&app->core.ui, (ui_widget){NULL, text, UI_TEXT}, *room);
    key_put_warning(&app->core.view, room, text);
}

/* One approximate step leaves its mark on all that follows, so this stays for as long as the timeline has
 * one. The others need `kept` points of the room. */
static void put_approximation(app_state *app, draw_rect *room, const carom_ledger *ledger, double kept)
{
    const size_t exact = samples_count_exact(&app->core.sandbox);
    if (ledger->approximate_steps == 0 && exact == samples_count(&app->core.sandbox)) {
        return;
    }
    char text[128];
    text_copy(text, sizeof text, _("Approximate"));
    if (ledger->crowd_balls > 0) {
        text_format(text, sizeof text,
                    ngettext("Approximate: %s ball in a crowd", "Approximate: %s balls in a crowd",
                             ledger->crowd_balls),
                    format_fixed((double)ledger->crowd_balls, 0).text);
    } else if (exact > 0) {
        const double last_exact = floor(100 * samples_at(&app->core.sandbox, exact - 1)->time + 1e-6) / 100;
        text_format(text, sizeof text, _("Approximate after %s s"), format_fixed(last_exact, 2).text);
    }
    if (draw_text_width(&app->core.list, text, (text_style){KEY_TEXT_SIZE, .bold = true}) + kept <=
        room->width) {
        put_warning(app, room, text);
    } else if (ledger->approximate_steps > 0) {
        put_warning(app, room, _("Approximate"));
    }
}

static void put_warnings(app_state *app, draw_rect *room, const carom_ledger *ledger)
{
    char text[128];
    const bool doubted = lessons_doubt_answer(&app->lessons);
    put_approximation(app, room, ledger, doubted ? DOUBT_WIDTH : 0);
    if (doubted) {
        put_warning(app, room, _("Not the original lesson"));
    }
    if (playback_is_slowed(&app->core.playback)) {
        const double per_cent = 100 * app->core.playback.pace;
        text_format(text, sizeof text, per_cent < 1 ? _("Slowed to under 1%%") : _("Slowed to %s%%"),
                    format_fixed(per_cent, 0).text);
        put_warning(app, room, text);
    }
    if (playback_is_held_up(&app->core.playback, &app->core.sandbox)) {
        put_warning(app, room, _("Working…"));
    }
    const size_t departed = count_departed(app);
    text_format(text, sizeof text, _("%s out of the box"), format_fixed((double)departed, 0).text);
    if (departed > 0) {
        put_warning(app, room, text);
    }
}

void status_draw(app_state *app, const carom_ledger *ledger)
{
    draw_rect room = rect_inset(app->core.layout.status, 4, 0);
    put_warnings(app, &room, ledger);
    notice_offer(&app->core, &room);
    /* To one who builds, the key to the arrows matters more than the hint that balls can be dragged. */
    const bool obvious = app->core.building && tool_in_use(&app->tools) == TOOL_MOVE &&
                         !app->core.ui.focus_shown && room.width < KEY_ROOM_FOR_ALL;
    if (tools_hint(&app->tools) != NULL && !obvious) {
        ui_describe(&app->core.ui, (ui_widget){"status.hint", tools_hint(&app->tools), UI_TEXT}, room);
        key_put_note(&app->core.view, &room, tools_hint(&app->tools), app->core.ui.theme->text, 0);
    }
    key_draw(&app->core.view, room, app->core.view.chosen != VIEW_NO_BALL);
}
