/* The strip of tools beside the box, and the line that says what the chosen one does. */
#include "tools.h"

#include "buttons.h"
#include "kind_tools.h"

bool tool_button(app_core *app, draw_rect rect, const char *id, const char *label, int picture, bool on)
{
    const bool tapped = ui_button(&app->ui, rect, (button_def){id, label, "", .role = UI_TOGGLE, .on = on});
    const carom_vec2 centre = rect_centre(rect);
    const bool tall = rect.height >= 52;
    tool_picture(&app->list, picture, vec2(centre.x, centre.y - (tall ? 8 : 7)), app->ui.theme->text);
    paragraph_squeeze(&app->list, (draw_rect){rect.x, centre.y + (tall ? 16 : 13.5), rect.width, 0}, label,
                      (text_style){tall ? 12 : 11, app->ui.theme->text, ALIGN_CENTRE, on});
    return tapped;
}

void tools_strip(tools_state *self)
{
    app_core *app = self->app;
    const struct {
        const char *id;
        const char *label;
        tool_kind tool;
    } buttons[] = {{"tool.move", _("Move"), TOOL_MOVE},
                   {"tool.aim", _("Aim"), TOOL_AIM},
                   {"tool.add", _("Add"), self->adding != TOOL_MOVE ? self->adding : TOOL_BALL},
                   {"tool.wall", _("Wall"), TOOL_WALL},
                   {"tool.erase", _("Erase"), TOOL_ERASE}};
    if (app->layout.tools.rect.width <= 0) {
        return;
    }
    size_t slot = 0;
    for (; slot < sizeof buttons / sizeof *buttons; slot++) {
        const tool_kind tool = buttons[slot].tool;
        if (tool_button(app, layout_cell(&app->layout.tools, slot), buttons[slot].id, buttons[slot].label,
                        (int)tool, self->tool == tool)) {
            tool_choose(self, tool);
            ui_swallow(&app->ui);
        }
    }
    self->snap ^= tool_button(app, layout_cell(&app->layout.tools, slot++), "tool.snap", _("Snap"),
                              PICTURE_SNAP, self->snap);
    if (tool_button(app, layout_cell(&app->layout.tools, slot++), "tool.scene", _("Scene"), PICTURE_SCENE,
                    app->page == PAGE_SCENE)) {
        panel_turn_to(app, PAGE_SCENE);
    }
    if (tool_button(app, layout_cell(&app->layout.tools, slot), "tool.physics", C_("narrow", "Physics"),
                    PICTURE_PHYSICS, app->page == PAGE_PHYSICS)) {
        panel_turn_to(app, PAGE_PHYSICS);
    }
}

void tools_toggle(tools_state *self)
{
    app_core *app = self->app;
    app->building = !app->building;
    hand_drop_all(self);
    self->tool = TOOL_MOVE;
    if (app->building && app->page == PAGE_NONE) {
        panel_show(app, PAGE_SCENE, app->ui.focus);
    } else if (!app->building && page_builds(page_behind_pad(app))) {
        panel_go_home(app);
    }
    ui_swallow(&app->ui);
}

const char *tools_hint(const tools_state *self)
{
    const app_core *app = self->app;
    static const char *const hints[TOOLS][2] = {
        [TOOL_MOVE] = {N_("Drag anything. Tap it to type its values."),
                       N_("Enter chooses, arrows move, V shows values.")},
        [TOOL_AIM] = {N_("Drag an arrow out of a ball."), N_("Enter chooses, arrows aim, Shift moves.")},
        [TOOL_BALL] = {N_("Tap to add a ball. Drag on to aim it."),
                       N_("Arrows move the cross. Enter adds a ball.")},
        [TOOL_PEG] = {N_("Tap to add a fixed peg."), N_("Arrows move the cross. Enter adds a peg.")},
        [TOOL_ERASE] = {N_("Tap or rub whatever should go."), N_("Enter chooses, and Delete erases.")},
    };
    static const char *const cart_hints[TOOLS][2] = {
        [TOOL_AIM] = {N_("Drag an arrow out of a cart.")},
        [TOOL_BALL] = {N_("Tap to add a cart. Drag on to aim it."),
                       N_("Arrows move the cross. Enter adds a cart.")},
        [TOOL_BURST] = {N_("Drag from one cart to another."),
                        N_("Press Enter on one cart, then on another.")},
        [TOOL_SPRING] = {N_("Drag from a cart to another, or to a place to fix it to.")},
        [TOOL_BUMPER] = {N_("Drag from one cart to another that it will meet."),
                         N_("Press Enter on one cart, then on another.")},
        [TOOL_PUSH] = {N_("Drag from a cart, the way that it should be pushed."),
                       N_("Press Enter on a cart, then where it should go.")},
    };
    const tool_kind tool = tool_in_use(self);
    const bool by_key = app->ui.focus_shown && ui_has_focus(&app->ui, APP_VIEWPORT);
    /* Move is always at hand, and the line has better uses while a class is watching. */
    const bool watched = app->presenting || (app->building && !app->playback.paused) ||
                         carom_scene_is_lesson(app->sandbox.scene);
    const bool needless = tool == TOOL_MOVE && (app->view.chosen != VIEW_NO_BALL || (watched && !by_key));
    /* The new ball's values and the key to its arrow need the room. */
    const bool followed =
        (tool == TOOL_BALL || tool == TOOL_AIM) && app->view.chosen != VIEW_NO_BALL && !by_key;
    if (needless || followed) {
        return NULL;
    }
    const bool carts = app_settings(app)->track;
    if (!app->building && !by_key) {
        return carts ? _("Drag a cart and let it go.") : _("Drag a ball and throw it.");
    }
    if (carts && cart_hints[tool][by_key] != NULL) {
        return _(cart_hints[tool][by_key]);
    }
    const bool only_chooses =
        tool == TOOL_MOVE && !by_key && app->page != PAGE_THING && !choice_would_show(app);
    if (tool_that_makes(tool) != NULL) {
        return _(tool_that_makes(tool)->hints[by_key]);
    }
    if (carts && only_chooses) {
        return _("Drag anything. Tap a cart to read its values.");
    }
    return only_chooses ? _("Drag anything. Tap a ball to read its values.") : _(hints[tool][by_key]);
}
