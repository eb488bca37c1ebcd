/* The order in which a viewport is drawn, and the box with its edges, grid and track. */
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

static void draw_dashes(const viewport *view, double stroke, draw_colour colour)
{
    const draw_rect box = view->box;
    for (int i = 0; 2 * i * DASH < box.width; i++) {
        const double length = fmin(DASH, box.width - 2 * i * DASH);
        draw_box(view->list, (draw_rect){box.x + 2 * i * DASH, box.y - stroke, length, stroke}, 0, colour);
        draw_box(view->list, (draw_rect){box.x + 2 * i * DASH, rect_bottom(box), length, stroke}, 0, colour);
    }
    for (int i = 0; 2 * i * DASH < box.height; i++) {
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

static void draw_edges(const viewport *view)
{
    const ui_theme *theme = view->theme;
    const carom_settings *box = view_settings(view);
    if (box->edges == CAROM_EDGES_WALLS) {
        draw_frame(view->list, rect_inset(moved_box(view), -2, -2), 3, 2,
                   material_colour(view, box->edge_material, theme->solid));
    } else if (box->edges == CAROM_EDGES_WRAP) {
        const draw_colour colour = colour_mix(theme->well, theme->accent, 0.7);
        draw_dashes(view, 2, colour);
        draw_wrap_arrows(view, colour);
    } else {
        draw_dashes(view, 1, theme->rule);
    }
}

static void draw_track(const viewport *view, draw_rect box)
{
    const double y = camera_point(&view->camera, vec2(0, view_settings(view)->track_height)).y;
    const double pitch = grid_pitch(view) * view->camera.scale / 5;
    draw_box(view->list, (draw_rect){box.x, y - 2, box.width, 4}, 0, view->theme->rule);
    const double start = box.x - fmod(fmod(box.x - view->camera.origin.x, 5 * pitch) + 5 * pitch, 5 * pitch);
    for (int i = 1; i < MOST_LINES && start + i * pitch < rect_right(box) - 1; i++) {
        const double reach = i % 5 == 0 ? 10 : 6;
        draw_box(view->list, (draw_rect){start + i * pitch - 0.5, y - reach, 1, 2 * reach}, 0,
                 view->theme->rule);
    }
}

static void draw_ground(const viewport *view)
{
    const carom_settings *box = view_settings(view);
    const draw_rect ground = box->edges == CAROM_EDGES_WALLS ? moved_box(view) : view->box;
    draw_clip(view->list, view->area);
    draw_box(view->list, ground, 0, view->theme->well);
    if (view_shows(view, CAROM_SHOW_GRID)) {
        draw_grid(view, ground);
    }
    draw_edges(view);
    draw_clip(view->list, rect_overlap(ground, view->area));
    if (box->track) {
        draw_track(view, ground);
    }
    path_draw(view);
}

static void draw_bodies(const viewport *view)
{
    const carom_edges edges = view_settings(view)->edges;
    draw_clip(view->list, edges == CAROM_EDGES_OPEN   ? view->area
                          : edges == CAROM_EDGES_WRAP ? view->box
                                                      : rect_overlap(moved_box(view), view->area));
    trails_draw(view);
    peaks_draw(view);
    skids_draw(view);
    obstacles_draw(view);
    arcs_draw(view);
    springs_draw(view);
    balls_draw(view);
    links_draw(view);
    pushes_draw(view);
    skid_lengths_draw(view);
    bursts_draw(view);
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
    draw_clip(view->list, view->area);
    captions_draw(&pass);
    draw_each_image(&pass, draw_bodies);
    draw_clip(view->list, rect_inset(view->area, -OVERHANG, -OVERHANG));
    instruments_draw(&pass);
    labels_draw(&pass);
    draw_unclip(view->list);
}
