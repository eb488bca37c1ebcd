/* The order in which a viewport is drawn, and the box with its edges and grid. */
#include "viewport.h"

/* Points. */
#define DASH 7.0
#define OVERHANG 8.0

enum {
    MOST_LINES = 1000
};

/* Where the world's box is, which differs from the viewport's `box` in a frame that moves. */
static draw_rect moved_box(const viewport *view)
{
    const draw_rect box = view->box;
    return (draw_rect){view->camera.origin.x, view->camera.origin.y - box.height, box.width, box.height};
}

/* The lines belong to the world, so in a moving frame they slide by. */
static void draw_grid(const viewport *view, draw_rect over)
{
    const double pitch = grid_pitch(view) * view->camera.scale;
    const carom_vec2 first =
        camera_wrap(vec2(view->camera.origin.x - over.x - 1, rect_bottom(over) - view->camera.origin.y - 1),
                    vec2(pitch, pitch));
    for (int i = 0; i < MOST_LINES && first.x + i * pitch < over.width - 2; i++) {
        draw_box(view->list, (draw_rect){over.x + first.x + i * pitch + 0.5, over.y, 1, over.height}, 0,
                 view->theme->grid);
    }
    for (int i = 0; i < MOST_LINES && first.y + i * pitch < over.height - 2; i++) {
        draw_box(view->list,
                 (draw_rect){over.x, rect_bottom(over) - first.y - i * pitch - 1.5, over.width, 1}, 0,
                 view->theme->grid);
    }
}

/* Only those in sight, as a zoomed box has very many. */
static void draw_dashes(const viewport *view, double stroke, draw_colour colour)
{
    const draw_rect box = view->box;
    const draw_rect seen = rect_overlap(box, view->area);
    for (int i = (int)fmin((seen.x - box.x) / (2 * DASH), 1e8);
         box.x + 2 * i * DASH < rect_right(seen) && seen.width > 0; i++) {
        const double length = fmin(DASH, box.width - 2 * i * DASH);
        draw_box(view->list, (draw_rect){box.x + 2 * i * DASH, box.y - stroke, length, stroke}, 0, colour);
        draw_box(view->list, (draw_rect){box.x + 2 * i * DASH, rect_bottom(box), length, stroke}, 0, colour);
    }
    for (int i = (int)fmin((seen.y - box.y) / (2 * DASH), 1e8);
         box.y + 2 * i * DASH < rect_bottom(seen) && seen.height > 0; i++) {
        const double length = fmin(DASH, box.height - 2 * i * DASH);
        draw_box(view->list, (draw_rect){box.x - stroke, box.y + 2 * i * DASH, stroke, length}, 0, colour);
        draw_box(view->list, (draw_rect){rect_right(box), box.y + 2 * i * DASH, stroke, length}, 0, colour);
    }
}

/* Arrows that leave by one side and come in by the other. */
static void draw_wrap_arrows(const viewport *view, draw_colour colour)
{
    const draw_rect box = view->box;
    const carom_vec2 middle = rect_centre(box);
    const double length = fmin(22, fmin(box.width, box.height) / 4);
    draw_arrow(view->list, vec2(box.x, middle.y), vec2(box.x + length, middle.y), 1.5, colour);
    draw_arrow(view->list, vec2(rect_right(box) - length, middle.y), vec2(rect_right(box), middle.y), 1.5,
               colour);
    draw_arrow(view->list, vec2(middle.x, box.y), vec2(middle.x, box.y + length), 1.5, colour);
    draw_arrow(view->list, vec2(middle.x, rect_bottom(box) - length), vec2(middle.x, rect_bottom(box)), 1.5,
               colour);
}

/* Its head and its rod, in the rest of the cylinder. */
static void draw_piston(const viewport *view)
{
    const draw_rect box = moved_box(view);
    const double stroke = sandbox_widest(view->sandbox) * view->camera.scale - box.width;
    const draw_colour colour = view->theme->solid;
    draw_box(view->list, (draw_rect){rect_right(box), box.y - 2, stroke, 2}, 0, view->theme->rule);
    draw_box(view->list, (draw_rect){rect_right(box), rect_bottom(box), stroke, 2}, 0, view->theme->rule);
    draw_box(view->list, (draw_rect){rect_right(box), box.y, fmin(stroke + 4, 12), box.height}, 0, colour);
    draw_box(view->list, (draw_rect){rect_right(box), rect_centre(box).y - 4, stroke, 8}, 0, colour);
}

static void draw_edges(const viewport *view)
{
    const ui_theme *theme = view->theme;
    const carom_settings *box = view_settings(view);
    if (box->edges == CAROM_EDGES_WALLS) {
        draw_frame(view->list, rect_inset(moved_box(view), -2, -2), 3, 2,
                   box->thermostat > 0 ? theme->warning
                                       : material_colour(view, box->edge_material, theme->solid));
        if (sandbox_has_piston(view->sandbox)) {
            draw_piston(view);
        }
    } else if (box->edges == CAROM_EDGES_WRAP) {
        const draw_colour colour = colour_mix(theme->well, theme->accent, 0.7);
        draw_dashes(view, 2, colour);
        draw_wrap_arrows(view, colour);
    } else {
        draw_dashes(view, 1, theme->rule);
    }
}

/* Snooker is played on baize. */
static draw_colour ground_colour(const viewport *view)
{
    const carom_look look = view_look(view, &view->sandbox->population.kinds[0]);
    const bool table = view_settings(view)->gravity == 0 && !view_settings(view)->track;
    return table && (look == CAROM_LOOK_SNOOKER || look == CAROM_LOOK_CUE) ? view->theme->baize
                                                                           : view->theme->well;
}

static void draw_ground(const viewport *view)
{
    const carom_settings *box = view_settings(view);
    const draw_rect ground =
        box->edges == CAROM_EDGES_WALLS ? rect_overlap(moved_box(view), view->area) : view->seen;
    draw_clip(view->list, view->area);
    draw_box(view->list, ground, 0, ground_colour(view));
    if (view_shows(view, CAROM_SHOW_GRID)) {
        draw_grid(view, ground);
    }
    draw_edges(view);
    draw_clip(view->list, ground);
    if (box->track) {
        track_draw(view, ground);
    }
    path_draw(view);
}

static void draw_bodies(const viewport *view)
{
    const carom_edges edges = view_settings(view)->edges;
    draw_clip(view->list, edges == CAROM_EDGES_OPEN   ? view->area
                          : edges == CAROM_EDGES_WRAP ? view->seen
                                                      : rect_overlap(moved_box(view), view->area));
    trails_draw(view);
    peaks_draw(view);
    skids_draw(view);
    obstacles_draw(view);
    arcs_draw(view);
    springs_draw(view);
    flashes_draw(view);
    balls_draw(view);
    links_draw(view);
    pushes_draw(view);
    skid_lengths_draw(view);
    if (view->camera.period.x == 0) {
        draw_clip(view->list, rect_inset(view->area, -OVERHANG, -OVERHANG));
    }
    halos_draw(view);
}

static void draw_readings(const viewport *view)
{
    arrows_draw(view);
    centre_draw(view);
}

void instruments_draw(const viewport *view)
{
    ruler_draw(view);
    draw_each_image(view, draw_readings);
    draw_each_image(view, impact_overlay_draw);
}

void viewport_draw(const viewport *view)
{
    label_placer placer = view_empty_placer(view);
    viewport pass = *view;
    pass.placer = &placer;
    draw_ground(&pass);
    draw_each_image(&pass, draw_bodies);
    draw_clip(view->list, view->area);
    captions_draw(&pass);
    draw_each_image(&pass, bursts_draw);
    draw_clip(view->list, rect_inset(view->area, -OVERHANG, -OVERHANG));
    instruments_draw(&pass);
    labels_draw(&pass);
    draw_unclip(view->list);
}
