/* The centre of mass, and the view that moves with it. */
#include "viewport.h"

#include "inspected.h"

#define MARK_RADIUS 9.0 /* points */

static bool is_needed(const viewport *view)
{
    return view_shows(view, CAROM_SHOW_CENTRE_OF_MASS | CAROM_SHOW_CENTRE_OF_MASS_FRAME) ||
           view->sandbox->population.count <= TRAIL_BALLS; /* Trails can be seen in its frame afterwards. */
}

void centre_find(const viewport *view, mass_centre *centre)
{
    const mass_centre before = *centre;
    point_motion sum = {0};
    centre->mass = 0;
    const size_t count = is_needed(view) ? carom_world_ball_count(view_world(view)) : 0;
    for (size_t i = 0; i < count; i++) {
        const carom_ball_def ball = view_ball(view, i);
        const double mass = ball.fixed ? 0 : ball.mass;
        centre->mass += mass;
        sum.position = vec2_add_scaled(sum.position, ball.position, mass);
        sum.velocity = vec2_add_scaled(sum.velocity, ball.velocity, mass);
    }
    const double share = centre->mass > 0 ? 1 / centre->mass : 0;
    centre->motion = (point_motion){vec2_scale(sum.position, share), vec2_scale(sum.velocity, share)};
    centre->time = playback_time(view->playback, view->sandbox);
    /* The mean place would jump whenever a ball wraps round, so once under way it follows the momentum. */
    if (view_settings(view)->edges == CAROM_EDGES_WRAP && before.mass > 0 && view->sandbox->steps > 0) {
        const carom_vec2 velocity =
            vec2_scale(vec2_add(before.motion.velocity, centre->motion.velocity), 0.5);
        centre->motion.position = view_wrap_place(
            view, vec2_add_scaled(before.motion.position, velocity, centre->time - before.time));
    }
}

static bool is_inspected_from_box(const viewport *view)
{
    return view_is_inspecting(view) && !inspected_from_centre(view, inspected_impact(view));
}

void centre_follow(viewport *view, mass_centre *centre)
{
    const carom_settings *box = view_settings(view);
    if (!centre_frame_is_shown(view)) {
        centre->shift = vec2(0, 0);
        return;
    }
    /* A view that followed the centre would slide a dragged ball from under the finger. */
    if (!view->overlays.touched) {
        centre->shift = vec2_sub(centre->motion.position, vec2(box->width / 2, box->height / 2));
        centre->shift.y = box->track ? 0 : centre->shift.y;
    }
    centre->dragging = view->overlays.dragging;
    centre->in_use = !centre->dragging && !is_inspected_from_box(view);
    view->camera.velocity = centre->in_use ? centre->motion.velocity : vec2(0, 0);
    view->camera.period = box->edges == CAROM_EDGES_WRAP ? vec2(box->width, box->height) : vec2(0, 0);
}

void centre_draw(const viewport *view)
{
    const mass_centre *centre = &view->instruments->centre;
    /* On a track it is marked on the rail, where it covers no cart's name. */
    const double drop = view_settings(view)->track ? view->track.drop + MARK_RADIUS / 2 : 0;
    const carom_vec2 at = vec2_add(camera_point(&view->camera, centre->motion.position), vec2(0, drop));
    if (!view_shows(view, CAROM_SHOW_CENTRE_OF_MASS | CAROM_SHOW_CENTRE_OF_MASS_FRAME) || centre->mass <= 0 ||
        !rect_contains(view->area, at)) {
        return;
    }
    if (view_shows(view, CAROM_SHOW_VELOCITY)) {
        const carom_vec2 span = camera_arrow(&view->camera, centre->motion.velocity);
        const double length = vec2_length(span);
        if (length >= 2) {
            view_draw_arrow(view, vec2_add_scaled(at, span, MARK_RADIUS / length), span, 1.4,
                            view->theme->warning);
        }
    }
    centre_mark_draw(view, at, MARK_RADIUS);
    labels_reserve(view->placer,
                   (draw_rect){at.x - MARK_RADIUS, at.y - MARK_RADIUS, 2 * MARK_RADIUS, 2 * MARK_RADIUS});
}

void centre_mark_draw(const viewport *view, carom_vec2 at, double radius)
{
    const ui_theme *theme = view->theme;
    const double arm = 0.42 * radius;
    draw_disc(view->list, at, radius + 1, theme->well);
    draw_ring(view->list, at, radius, radius / 5, theme->warning);
    draw_line(view->list, vec2(at.x - arm, at.y - arm), vec2(at.x + arm, at.y + arm), radius / 4,
              theme->warning);
    draw_line(view->list, vec2(at.x - arm, at.y + arm), vec2(at.x + arm, at.y - arm), radius / 4,
              theme->warning);
}
