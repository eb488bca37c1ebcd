/* Building a scene: the strip of tools, what they do in the viewport, and the pages of exact values. */
#ifndef CAROM_TOOLS_H
#define CAROM_TOOLS_H

#include "panel.h"
#include "properties.h"
#include "state.h"

enum {
    TOOLS_IN_STRIP = 8
};

/* ---- For the rest of the window ---- */

void hand_run(tools_state *self);
/* Once a frame: a bat that was held back tries again to reach the pointer. */
void hand_keep_pulling(tools_state *self);
/* Lets go of everything, and throws nothing. */
void hand_drop_all(tools_state *self);
/* Forgets the balls that are no longer there. */
void hand_forget_missing(tools_state *self);
/* Before the hand, so that its grips come first. */
void ruler_run(app_core *app);

/* The zoom buttons and the wheel. It too comes before the hand. */
void zoom_run(app_core *app);
/* After the panel, whose fields have these keys first. */
void zoom_shortcuts(app_core *app);

/* Tells the viewport what is chosen and held. */
void tools_fill_overlays(const tools_state *self, view_overlays *overlays);
/* m between the places that things snap to, or 0 if they are not to be shown. */
double tools_snap_pitch_shown(const tools_state *self);

void tools_strip(tools_state *self);
/* Brings the tools out, with the page that starts a new scene, or puts them away. */
void tools_toggle(tools_state *self);
/* The letters that choose tools, and Delete. It comes after the panel, whose pad has them first. */
void tools_shortcuts(tools_state *self);
/* One line on what the tool does, or NULL. */
const char *tools_hint(const tools_state *self);

/* The viewport's input, for any tool but Move. */
void gestures_follow(tools_state *self, ui_touch touch);
/* Aiming and rubbing act once a frame, since an edit takes time in step with the number of balls. */
void gestures_catch_up(tools_state *self);
/* The viewport's keys. False leaves an arrow key to the hand. */
bool keys_follow(tools_state *self, input_key key, bool shift);

/* Over everything else in the viewport. */
void marks_draw_over(tools_state *self);

void thing_page(tools_state *self, panel_flow *flow);
void table_page(tools_state *self, panel_flow *flow);
void scene_page(tools_state *self, panel_flow *flow);

/* ---- Among the tools and the hand ---- */

/* The nearest thing within this many points that no other pointer has. */
hand_grab hand_pick(const tools_state *self, carom_vec2 at, double points);
/* Forgets the chosen thing if it is no longer there. */
void choice_forget_missing(tools_state *self);
bool hand_holds(const tools_state *self, grab_kind kind, size_t index);
void hand_drop(tools_state *self, hand_grab *grab);
carom_vec2 hand_keep_in_box(const app_core *app, carom_vec2 at, carom_vec2 span);
/* Takes the wall's start, or the end that is held, to a place. */
void hand_drag_wall(app_core *app, const hand_grab *grab, carom_vec2 to);
/* For GRAB_POINT. It is an edit, and so pauses the scene. */
void hand_move_point(app_core *app, const hand_grab *grab, carom_vec2 to);

void piston_run(tools_state *self);
/* Whether moving the thing now would swing it as a bat, and not edit it. */
bool bat_of_thing(const app_core *app, scene_thing thing, carom_part *bat);
/* After a pointer, and by one press of a key. The targets are as for carom_world_drag. */
void bat_pull(app_core *app, bat_grip *grip, carom_part bat, carom_vec2 target);
void bat_nudge(app_core *app, carom_part bat, carom_vec2 target);
void bat_keep_pulling(app_core *app, bat_grip *grip);

/* Round the zoom buttons that are shown. */
draw_rect zoom_controls(const app_core *app);
/* After the hand has had the pointer. */
void zoom_follow_pointer(tools_state *self, ui_touch touch);
void look_picker_run(tools_state *self, panel_flow *flow, size_t index);

/* Call it before each pull on a ball. */
void placing_note_places(tools_state *self);
/* If the scene is paused, this ball and those that it has pushed are to start where they are now. */
void placing_keep_places(tools_state *self, size_t dragged);
void placing_keep_velocity(tools_state *self, size_t ball);

static inline bool tool_adds(tool_kind tool)
{
    return tool >= TOOL_BALL && tool < TOOL_WALL;
}

/* Whether the keyboard has a cross in the viewport, in place of a chosen thing. */
static inline bool tool_has_cursor(tool_kind tool)
{
    return tool_adds(tool) || tool == TOOL_WALL;
}

/* Move while presenting. */
tool_kind tool_in_use(const tools_state *self);
void tool_choose(tools_state *self, tool_kind tool);
/* `picture` is a tool_kind, or one of these. */
enum {
    PICTURE_SNAP = TOOLS,
    PICTURE_SCENE,
    PICTURE_PHYSICS
};
void tool_picture(draw_list *list, int picture, carom_vec2 centre, draw_colour colour);
bool tool_button(app_core *app, draw_rect rect, const char *id, const char *label, int picture, bool on);

void tools_pause(app_core *app);
/* Pauses, and makes the edit or shows why not. */
bool tools_edit(app_core *app, sandbox_edit edit);
void tools_erase(tools_state *self, scene_thing thing);

/* THING_SCENE if nothing is chosen. */
scene_thing choice_of(const tools_state *self);
void choice_make(tools_state *self, scene_thing thing);
bool choice_is(const tools_state *self, thing_kind kind, size_t index);
/* Opens the page of its values, or closes that if nothing is chosen, unless another page is in use. */
void choice_show(tools_state *self);
bool choice_would_show(const app_core *app);
/* Balls come first, then pegs, and then the other kinds in turn. */
void choice_step(tools_state *self, bool back);
scene_thing thing_of_grab(hand_grab grab);

/* Adds what the tool makes at one place, or from one place to another. */
bool gesture_add(tools_state *self, tool_kind tool, carom_vec2 at);
void gesture_finish(tools_state *self, const tool_gesture *sketch);
/* The ball whose rim is nearest, if that is within `reach` m. It is no peg, and not `but`. */
size_t nearest_ball(const app_core *app, carom_vec2 at, double reach, size_t but);
/* The ball that a rod or a burst would take hold of there, or VIEW_NO_BALL. */
size_t gesture_ball_at(const app_core *app, carom_vec2 at);
/* Whether a ball's velocity arrow can be taken by its tip, and where that is, in m. */
bool gesture_has_tip(const app_core *app, size_t ball);
carom_vec2 gesture_arrow_tip(const app_core *app, size_t ball);

/* m between the places that things snap to, and m/s between the speeds. */
double snap_pitch(const app_core *app);
double snap_speed_pitch(const app_core *app);
/* In the box and at least `margin` m from its edges, and on the grid if Snap is on. */
carom_vec2 snap_place(const tools_state *self, carom_vec2 at, double margin);
/* The same for a ball of this radius, which keeps to the track and within walls. */
carom_vec2 snap_ball(const tools_state *self, carom_vec2 at, double radius);
/* Along the track if there is one, and with a round speed and direction if Snap is on. */
carom_vec2 snap_velocity(const tools_state *self, carom_vec2 velocity);

/* What a number is called, with its unit, as in "Mass (kg)". */
formatted_number value_caption(thing_property property);
/* A field that shows the number and opens the pad for it. */
void value_field(tools_state *self, draw_rect rect, const char *id, thing_property property, size_t index);
/* The same for any request, whose `accept` calls value_accept. */
void value_offer(tools_state *self, draw_rect rect, const char *id, const char *shown,
                 number_request request);
bool value_accept(tools_state *self, sandbox_edit edit, carom_error *fault);
/* Two such fields in a row, each under its caption. PROPERTIES leaves a gap. */
void value_row(tools_state *self, panel_flow *flow, thing_property left, thing_property right, size_t index);
/* Closes the pad if anything else was done since it opened, as its thing may have another index now. */
void values_forget_stale(tools_state *self);
/* Draws a caption at the top of *cell, and leaves the rest. */
void value_label(app_core *app, draw_rect *cell, const char *caption);
#define VALUE_ROW (UI_TOUCH + 18.0) /* points */

void value_remark(app_core *app, panel_flow *flow, const char *text);
/* Typed values are always in the box's frame. This says so while the viewport shows another. */
void value_name_frame(app_core *app, panel_flow *flow);
/* Rows for the e and friction of the thing's material with those that it can meet. */
void pairs_run(tools_state *self, panel_flow *flow, scene_thing thing);

/* Such as "Ball A" or "Wall 0". Walls, rods and bursts count from 0, as in files, messages and exports. */
carom_error thing_title(const app_core *app, scene_thing thing);

#endif
