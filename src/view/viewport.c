/* What every part of the view asks of the viewport. */
#include "viewport.h"

#include "figures.h"
#include "wrapping.h"

#define WIDEST_GRID 150.0 /* points */

carom_vec2 view_span(const viewport *view, carom_vec2 a, carom_vec2 b)
{
    return span_in_box(view_settings(view), a, b);
}

draw_colour material_colour(const viewport *view, carom_material material, draw_colour plain)
{
    return material == CAROM_NO_MATERIAL ? plain : view->theme->materials[(material - 1) % THEME_MATERIALS];
}

double grid_pitch(const viewport *view)
{
    return figures_round_below(WIDEST_GRID / view->camera.scale);
}

carom_vec2 view_wrap_place(const viewport *view, carom_vec2 at)
{
    const carom_settings *box = view_settings(view);
    return box->edges == CAROM_EDGES_WRAP ? camera_wrap(at, vec2(box->width, box->height)) : at;
}

bool view_shows_point(const viewport *view, carom_vec2 point)
{
    const bool wraps = view_settings(view)->edges == CAROM_EDGES_WRAP;
    return rect_contains(rect_inset(wraps ? view->box : view->area, -0.5, -0.5), point);
}

bool centre_frame_is_shown(const viewport *view)
{
    return view_shows(view, CAROM_SHOW_CENTRE_OF_MASS_FRAME) && view->instruments->centre.mass > 0;
}

bool centre_frame_is_in_use(const viewport *view)
{
    return centre_frame_is_shown(view) && view->instruments->centre.in_use;
}

const char *centre_frame_name(const viewport *view, bool from_centre)
{
    return !centre_frame_is_shown(view) ? "" : from_centre ? _("centre’s frame") : _("box’s frame");
}

bool view_is_inspecting(const viewport *view)
{
    return view_impact(view) != NULL;
}

bool view_inspects_ball(const viewport *view, size_t ball)
{
    const recorded_impact *impact = view_impact(view);
    return impact != NULL && impact_involves(&impact->record, ball);
}

size_t view_images(const viewport *view, viewport images[MOST_IMAGES])
{
    const carom_vec2 period = view->camera.period;
    const carom_vec2 shift = view->instruments->centre.shift;
    const carom_vec2 next =
        camera_offset(&view->camera, vec2(copysign(period.x, shift.x), copysign(period.y, shift.y)));
    size_t count = 0;
    for (int column = 0; column <= (next.x != 0 && shift.x != 0); column++) {
        for (int row = 0; row <= (next.y != 0 && shift.y != 0); row++) {
            images[count] = *view;
            images[count++].camera.origin =
                vec2_add(view->camera.origin, vec2(column * next.x, row * next.y));
        }
    }
    return count;
}

void draw_each_image(const viewport *view, void (*draw)(const viewport *view))
{
    viewport images[MOST_IMAGES];
    const size_t count = view_images(view, images);
    for (size_t i = 0; i < count; i++) {
        draw(&images[i]);
    }
}

label_placer view_empty_placer(const viewport *view)
{
    /* A label that finds no room is left out, since the panel has the same numbers. */
    return (label_placer){.list = view->list,
                          .within = rect_inset(view->area, 4, 4),
                          .ground = colour_fade(view->theme->well, 0.9),
                          .sparing = true};
}
