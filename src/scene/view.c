/* The view that a scene opens with. */
#include "fail.h"
#include "format.h"
#include "message.h"
#include "scene_state.h"

carom_view carom_scene_view(const carom_scene *scene)
{
    carom_view view = scene->view;
    view.follow = view.follow < carom_world_ball_count(scene->world) ? view.follow : CAROM_NO_BALL;
    return view;
}

/* Saving knows a place that is not given by the bits of its NANs, so they are all made the same. */
static bool check_place(carom_vec2 *place, const char *key, carom_error *error)
{
    if (isnan(place->x) && isnan(place->y)) {
        *place = VIEW_NOT_GIVEN.centre;
        return true;
    }
    return (fabs(place->x) <= CAROM_MAX_VALUE && fabs(place->y) <= CAROM_MAX_VALUE) ||
           fail(error, _("view.%s is [%g, %g]; it must be a place in metres"), key, place->x, place->y);
}

bool carom_scene_set_view(carom_scene *scene, const carom_view *view, carom_error *error)
{
    carom_view own = *view;
    const size_t balls = carom_world_ball_count(scene->world);
    if (!(own.zoom >= 1 && own.zoom <= CAROM_MAX_ZOOM)) {
        return fail(error, _("view.zoom is %g; it must be from 1 to %g"), own.zoom, CAROM_MAX_ZOOM);
    }
    if (own.speed != 0 && !(own.speed >= CAROM_MIN_LESSON_SPEED && own.speed <= CAROM_MAX_LESSON_SPEED)) {
        return fail(error, _("view.speed is %g; it must be from %g to %g"), own.speed, CAROM_MIN_LESSON_SPEED,
                    CAROM_MAX_LESSON_SPEED);
    }
    if (own.follow != CAROM_NO_BALL && own.follow >= balls) {
        return fail(error, _("view.follow is %zu, and the scene has no such ball; they count from 0"),
                    own.follow);
    }
    if (isnan(own.ruler_from.x) != isnan(own.ruler_to.x)) {
        return fail(error, _("view has one end of the ruler; give both ruler_from and ruler_to"));
    }
    if (!check_place(&own.centre, "centre", error) || !check_place(&own.ruler_from, "ruler_from", error) ||
        !check_place(&own.ruler_to, "ruler_to", error)) {
        return false;
    }
    scene->view = own;
    return true;
}
