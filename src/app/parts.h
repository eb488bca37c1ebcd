/* The parts of the window. Those that take input run in every pass, and those named _draw only to draw. */
#ifndef CAROM_PARTS_H
#define CAROM_PARTS_H

#include "app.h"

/* Carries out a command, or shows why it was refused. */
bool app_do(app_state *app, sandbox_command command);
/* Shows good news, on any screen. Bad news goes into app->refusal. */
void app_tell(app_state *app, const char *news);
const carom_world *app_world(const app_state *app);
const carom_settings *app_settings(const app_state *app);
/* A ball at the moment that is shown. */
carom_ball_def app_ball(const app_state *app, size_t index);

/* Whether any of these instruments is switched on. */
static inline bool app_shows(const app_state *app, carom_instruments any)
{
    return (app->show & any) != 0;
}

/* The page that is open, or that will be again once the number pad closes. */
static inline panel_page page_behind_pad(const app_state *app)
{
    return app->page == PAGE_NUMBER ? app->page_under : app->page;
}

/* Sets the window up for another scene, whether it was opened or came back by undo. */
void app_meet_scene(app_state *app);
/* Sets app->view from layout.box. */
void app_fit_view(app_state *app);

void header_run(app_state *app);
void full_screen_toggle(app_state *app);
void theme_toggle(app_state *app);
void present_toggle(app_state *app);
bool present_is_on(const app_state *app);
void transport_run(app_state *app);

void panel_run(app_state *app);
/* Opens a page, or closes it if it is open. */
void panel_turn_to(app_state *app, panel_page page);

void hand_run(app_state *app);
/* Lets go of everything, and throws nothing. */
void hand_drop_all(app_state *app);
/* Forgets the balls that are no longer there. */
void hand_forget_missing(app_state *app);

/* Draws the notice at the left of a spare line, if it fits there, and cuts that part off. */
void notice_offer(app_state *app, draw_rect *room);
/* Draws it over the header, if it has found no such line. */
void notice_draw(app_state *app);
/* Ends it on a press or a key. True if the press was on the banner, and so is not for what lies below. */
bool notice_hear(app_state *app, const input_event *event);

void stage_draw(app_state *app);
void obstacles_draw(app_state *app);
/* What lies over the balls: joins, bursts and pivots. */
void links_draw(app_state *app);
void balls_draw(app_state *app);
/* The rings round balls that are held or chosen. */
void halos_draw(app_state *app);
/* The size in points of the name on a ball, or 0 if it does not fit there. */
double ball_name_size(const app_state *app, size_t index);
void status_draw(app_state *app, const carom_ledger *ledger);
/* Its last part alone: what the colours and the lengths mean. */
void status_key_draw(app_state *app, draw_rect room);
void totals_draw(app_state *app, const carom_ledger *ledger);

/* `plain` is for no material. */
draw_colour material_colour(const app_state *app, carom_material material, draw_colour plain);
/* By its material or else its kind, whatever its speed. */
draw_colour ball_colour(const app_state *app, const carom_ball_def *ball, size_t kind);
/* `share` runs from 0 at rest to 1 at app->top_speed. */
draw_colour speed_colour(const app_state *app, double share);
/* How many decimals suit a speed in this scene. */
int speed_decimals(const app_state *app, double speed);
/* m between the grid's lines. */
double grid_pitch(const app_state *app);
/* From a to b in m, the short way round if the edges wrap. */
carom_vec2 stage_span(const app_state *app, carom_vec2 a, carom_vec2 b);
/* The same place within the box if the edges wrap, and otherwise as it is. */
carom_vec2 stage_wrap(const app_state *app, carom_vec2 at);
/* Whether a ball that is drawn at this point can be seen. */
bool stage_shows(const app_state *app, carom_vec2 point);

#endif
