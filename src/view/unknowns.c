#include "unknowns.h"

#include "adjust.h"

scene_veil view_veil(const viewport *view)
{
    return view->overlays.revealed ? (scene_veil){0} : veil_of(adjust_scene(view->sandbox));
}

bool view_hides(const viewport *view, unsigned kinds)
{
    const scene_veil veil = view_veil(view);
    return veil_hides(&veil, kinds);
}

bool view_hides_quantity(const viewport *view, scene_thing thing, quantity kind)
{
    scene_veil veil = view_veil(view);
    if (veil.asked != 0 && view->sandbox->steps == 0 &&
        playback_impact(view->playback, view->sandbox) == NULL) {
        const lesson_ask *ask = &lesson_problem_of(veil.scene)->ask;
        veil.asked &= ask->until == ASK_AT_TIME && ask->time == 0 ? ~0U : VEIL_MASS;
    }
    return veil_hides_quantity(&veil, thing, kind);
}

formatted_number view_unless_hidden(const viewport *view, scene_thing thing, quantity kind,
                                    formatted_number figure)
{
    return view_hides_quantity(view, thing, kind) ? (formatted_number){"?"} : figure;
}
