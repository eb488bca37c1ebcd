/* Which tool is in use, and which thing is chosen. A chosen ball is the viewport's `chosen`, which
 * instruments follow. */
#include "tools.h"

#include "fail.h"
#include "kind_tools.h"
#include "shown.h"
#include "text.h"

tool_kind tool_in_use(const tools_state *self)
{
    return self->app->presenting ? TOOL_MOVE : self->tool;
}

void tool_choose(tools_state *self, tool_kind tool)
{
    app_core *app = self->app;
    hand_drop_all(self);
    if (!tool_has_cursor(self->tool)) {
        const carom_settings *box = app_settings(app);
        const carom_vec2 middle = vec2(box->width / 2, box->height / 2);
        self->by_key.to = snap_place(
            self, app->view.chosen != VIEW_NO_BALL ? app_ball(app, app->view.chosen).position : middle, 0);
    }
    self->tool = tool;
    app->building |= tool != TOOL_MOVE;
    self->adding = tool_adds(tool) ? tool : self->adding;
    app->ui.focus = APP_VIEWPORT;
    if (tool != TOOL_MOVE) {
        tools_pause(app);
        /* What is built would move the centre of mass, and the view with it. */
        app->view.show &= ~(carom_instruments)CAROM_SHOW_CENTRE_OF_MASS_FRAME;
        app->view.show |= tool == TOOL_AIM || tool == TOOL_BALL ? CAROM_SHOW_VELOCITY : 0;
    }
    if (tool_adds(tool)) {
        panel_show(app, PAGE_THING, APP_VIEWPORT);
    } else if (app->page == PAGE_THING) {
        choice_show(self);
    }
}

void tools_pause(app_core *app)
{
    if (!app->playback.paused) {
        playback_pause(&app->playback, true);
    }
}

bool tools_edit(app_core *app, sandbox_edit edit)
{
    tools_pause(app);
    return app_do(app, (sandbox_command){COMMAND_EDIT, .edit = edit});
}

void tools_erase(tools_state *self, scene_thing thing)
{
    /* Other fingers hold things by their indices, which are about to change. */
    if (tool_in_use(self) != TOOL_ERASE) {
        hand_drop_all(self);
    }
    if (tools_edit(self->app, (sandbox_edit){EDIT_ERASE, .thing = thing})) {
        choice_make(self, (scene_thing){0});
        choice_show(self);
    }
}

scene_thing choice_of(const tools_state *self)
{
    const scene_thing thing = self->app->view.chosen != VIEW_NO_BALL
                                  ? (scene_thing){THING_BALL, self->app->view.chosen}
                                  : self->fixture;
    return thing_exists(app_world(self->app), thing) ? thing : (scene_thing){0};
}

void choice_make(tools_state *self, scene_thing thing)
{
    const bool is_ball =
        thing.kind == THING_BALL && !carom_world_ball(app_world(self->app), thing.index).fixed;
    self->app->view.chosen = is_ball ? thing.index : VIEW_NO_BALL;
    self->fixture = is_ball ? (scene_thing){0} : thing;
}

bool choice_is(const tools_state *self, thing_kind kind, size_t index)
{
    const scene_thing thing = choice_of(self);
    return thing.kind == kind && thing.index == index;
}

/* The inspector does so only at the start, when it has nothing to show. */
static bool page_gives_way(const app_core *app)
{
    const bool inspects = app->page == PAGE_INSPECTOR || app->page == PAGE_IMPACTS;
    return app->page == PAGE_NONE || app->page == PAGE_SCENE || app->page == PAGE_PHYSICS ||
           (inspects && app->sandbox.steps == 0 && playback_impact(&app->playback, &app->sandbox) == NULL);
}

bool choice_would_show(const app_core *app)
{
    return app->building && !app->presenting && app->playback.paused && page_gives_way(app);
}

void choice_show(tools_state *self)
{
    app_core *app = self->app;
    if (choice_of(self).kind == THING_SCENE) {
        if (app->page == PAGE_THING && !tool_adds(tool_in_use(self))) {
            panel_go_home(app);
            app->ui.focus = APP_VIEWPORT;
        }
    } else if (choice_would_show(app)) {
        panel_show(app, PAGE_THING, APP_VIEWPORT);
    }
}

/* The thing at this place in a ring of all of them. Balls have two places, the second for pegs. */
static bool thing_in_ring(const carom_world *world, size_t place, scene_thing *thing)
{
    const size_t balls = carom_world_ball_count(world);
    if (place < 2 * balls) {
        *thing = (scene_thing){THING_BALL, place % balls};
        return carom_world_ball(world, thing->index).fixed == (place >= balls);
    }
    *thing = (scene_thing){FIRST_LISTED_KIND, place - 2 * balls};
    while (thing->kind + 1 < THING_KINDS && !thing_exists(world, *thing)) {
        *thing = (scene_thing){thing->kind + 1, thing->index - thing_count(world, thing->kind)};
    }
    return true;
}

void choice_step(tools_state *self, bool back)
{
    const carom_world *world = app_world(self->app);
    const scene_thing now = choice_of(self);
    size_t size = carom_world_ball_count(world);
    size_t place = self->app->view.chosen != VIEW_NO_BALL ? now.index : 0;
    for (thing_kind kind = THING_BALL; kind < THING_KINDS; kind++) {
        place = kind == now.kind && self->app->view.chosen == VIEW_NO_BALL ? size + now.index : place;
        size += thing_count(world, kind);
    }
    place = now.kind == THING_SCENE && !back ? size - 1 : place;
    scene_thing next = {0};
    for (size_t tried = 0; tried < size; tried++) {
        place = (place + (back ? size - 1 : 1)) % size;
        if (thing_in_ring(world, place, &next)) {
            choice_make(self, next);
            return;
        }
    }
}

scene_thing thing_of_grab(hand_grab grab)
{
    static const thing_kind kinds[] = {
        [GRAB_NOTHING] = THING_SCENE, [GRAB_BALL] = THING_BALL, [GRAB_PEG] = THING_BALL,
        [GRAB_PIVOT] = THING_ROD,     [GRAB_WALL] = THING_WALL, [GRAB_WALL_START] = THING_WALL,
        [GRAB_WALL_END] = THING_WALL,
    };
    return (scene_thing){grab.kind == GRAB_THING || grab.kind == GRAB_POINT ? grab.of : kinds[grab.kind],
                         grab.kind == GRAB_NOTHING ? 0 : grab.index};
}

/* With a place for its name. */
static const char *body_title(const app_core *app, const carom_ball_def *ball)
{
    switch (view_look(&app->view, ball)) {
    case CAROM_LOOK_CART:
        return _("Cart %s");
    case CAROM_LOOK_CAR:
        return _("Car %s");
    case CAROM_LOOK_BLOCK:
        return _("Block %s");
    case CAROM_LOOK_PUCK:
        return _("Puck %s");
    default:
        return ball->fixed ? _("Peg %s") : _("Ball %s");
    }
}

carom_error thing_title(const app_core *app, scene_thing thing)
{
    carom_error title;
    if (thing.kind == THING_BALL) {
        const carom_name name = shown_ball_name(app->sandbox.scene, thing.index);
        const carom_ball_def ball = carom_world_ball(app_world(app), thing.index);
        const bool letters = text_length(name.text) <= 3;
        fail_write(&title, letters ? body_title(app, &ball) : "%s", text_shown(name.text).text);
    } else if (thing.kind == THING_SCENE) {
        fail_write(&title, _("The box"));
    } else {
        fail_write(&title, _(tool_for_kind(thing.kind)->title), thing.index);
    }
    return title;
}
