/* The e and the friction that hold where a thing's material meets another. */
#include "tools.h"

#include "exercise.h"
#include "materials.h"
#include "shown.h"
#include "text.h"
#include "text_properties.h"

enum {
    NUMBERS = 1 << 15 /* of materials, so that two and a flag fit a request's `which` */
};

/* What is fixed meets only balls. */
static material_list materials_met(const carom_world *world, scene_thing thing)
{
    const bool moves = thing.kind == THING_BALL && !carom_world_ball(world, thing.index).fixed;
    material_list list = {0};
    materials_add_balls(&list, world, moves ? thing.index : VIEW_NO_BALL, moves);
    if (moves) {
        materials_add_walls(&list, world);
    }
    return list;
}

static bool accept_pair(void *owner, size_t which, double value, carom_error *fault)
{
    tools_state *self = owner;
    return value_accept(self,
                        (sandbox_edit){which % 2 == 0 ? EDIT_PAIR_RESTITUTION : EDIT_PAIR_FRICTION,
                                       .materials = {(carom_material)(which / 2 / NUMBERS),
                                                     (carom_material)(which / 2 % NUMBERS)},
                                       .value = isnan(value) ? CAROM_NOT_GIVEN : value},
                        fault);
}

static void run_pair(tools_state *self, draw_rect row, carom_material own, carom_material other)
{
    app_core *app = self->app;
    const carom_pair_def pair = carom_world_pair_of(app_world(app), own, other);
    const text_excerpt with = text_shown(shown_material(app->sandbox.scene, other));
    for (size_t side = 0; side < 2; side++) {
        const bool given = side == 0 ? pair.restitution.count > 0 : pair.friction != CAROM_NOT_GIVEN;
        const scene_veil veil = app_veil(app);
        const bool hidden = veil_hides_quantity(&veil, (scene_thing){THING_SCENE},
                                                side == 0 ? QUANTITY_FRACTION : QUANTITY_PLAIN);
        const bool plain = given && !hidden && (side == 1 || pair.restitution.count == 1);
        const formatted_number number =
            format_short(side == 0 ? pair.restitution.points[0].e : pair.friction);
        const char *name =
            side == 0 ? FORMATTED(_("e with %s"), with.text) : FORMATTED(_("μ with %s"), with.text);
        const char *title =
            FORMATTED(_("%s: %s"), text_shown(shown_material(app->sandbox.scene, own)).text, name);
        draw_rect cell = rect_column(row, side, 2, 2 * UI_GAP);
        value_label(app, &cell, name);
        value_offer(
            self, cell, FORMATTED("pair.%s.%s", side == 0 ? "restitution" : "friction", with.text),
            plain    ? number.text
            : !given ? _("slider's")
            : hidden ? "?"
                     : _("by speed"),
            (number_request){
                title,
                _("It holds wherever these two materials meet. Leave it empty for the slider's value."),
                side == 0 ? QUANTITY_FRACTION : QUANTITY_PLAIN, .present = plain ? number.text : NULL,
                .may_be_empty = true, .which = ((size_t)own * NUMBERS + other) * 2 + side,
                .accept = accept_pair, .owner = self});
    }
}

void pairs_run(tools_state *self, panel_flow *flow, scene_thing thing)
{
    const carom_material own = text_property_material(app_world(self->app), thing);
    if (own == CAROM_NO_MATERIAL || own >= NUMBERS) {
        return;
    }
    const material_list met = materials_met(app_world(self->app), thing);
    for (size_t i = 0; i < met.count; i++) {
        if (met.found[i] < NUMBERS) {
            run_pair(self, flow_take(flow, VALUE_ROW), own, met.found[i]);
        }
    }
    if (met.count == 0) {
        value_remark(self->app, flow,
                     _("Give a material to what it hits too, and the pair can have its own e and friction."));
    }
}
