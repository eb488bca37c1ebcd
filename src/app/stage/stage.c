/* The box, with its edges, grid and track. */
#include "parts.h"

#include "figures.h"
#include "wrapping.h"

/* Points. */
#define WIDEST_GRID 150.0
#define DASH 7.0
#define OVERHANG 8.0

enum {
    MOST_LINES = 1000
};

carom_vec2 stage_span(const app_state *app, carom_vec2 a, carom_vec2 b)
{
    return span_in_box(app_settings(app), a, b);
}

draw_colour material_colour(const app_state *app, carom_material material, draw_colour plain)
{
    return material == CAROM_NO_MATERIAL ? plain : app->ui.theme->materials[(material - 1) % THEME_MATERIALS];
}

double grid_pitch(const app_state *app)
{
    return figures_round_below(WIDEST_GRID / app->view.scale);
}

carom_vec2 stage_wrap(const app_state *app, carom_vec2 at)
{
    const carom_settings *box = app_settings(app);
    return box->edges == CAROM_EDGES_WRAP ? view_wrap(at, vec2(box->width, box->height)) : at;
}

bool stage_shows(const app_state *app, carom_vec2 point)
{
    const bool wraps = app_settings(app)->edges == CAROM_EDGES_WRAP;
    return rect_contains(rect_inset(wraps ? app->layout.box : app->layout.stage, -0.5, -0.5), point);
}

/* Where the world's box is, which differs from layout.box in a frame that moves. */
static draw_rect moved_box(const app_state *app)
{
    const draw_rect box = app->layout.box;
    return (draw_rect){app->view.origin.x, app->view.origin.y - box.height, box.width, box.height};
}

/* The lines belong to the world, so in a moving frame they slide by. */
static void draw_grid(app_state *app, draw_rect over)
{
    const double pitch = grid_pitch(app) * app->view.scale;
    const carom_vec2 first =
        view_wrap(vec2(app->view.origin.x - over.x - 1, rect_bottom(over) - app->view.origin.y - 1),
                  vec2(pitch, pitch));
    for (int i = 0; i < MOST_LINES && first.x + i * pitch < over.width - 2; i++) {
        draw_box(&app->list, (draw_rect){over.x + first.x + i * pitch + 0.5, over.y, 1, over.height}, 0,
                 app->ui.theme->grid);
    }
    for (int i = 0; i < MOST_LINES && first.y + i * pitch < over.height - 2; i++) {
        draw_box(&app->list,
                 (draw_rect){over.x, rect_bottom(over) - first.y - i * pitch - 1.5, over.width, 1}, 0,
                 app->ui.theme->grid);
    }
}

static void draw_dashes(app_state *app, double stroke, draw_colour colour)
{
    const draw_rect box = app->layout.box;
    for (int i = 0; 2 * i * DASH < box.width; i++) {
        const double length = fmin(DASH, box.width - 2 * i * DASH);
        draw_box(&app->list, (draw_rect){box.x + 2 * i * DASH, box.y - stroke, length, stroke}, 0, colour);
        draw_box(&app->list, (draw_rect){box.x + 2 * i * DASH, rect_bottom(box), length, stroke}, 0, colour);
    }
    for (int i = 0; 2 * i * DASH < box.height; i++) {
        const double length = fmin(DASH, box.height - 2 * i * DASH);
        draw_box(&app->list, (draw_rect){box.x - stroke, box.y + 2 * i * DASH, stroke, length}, 0, colour);
        draw_box(&app->list, (draw_rect){rect_right(box), box.y + 2 * i * DASH, stroke, length}, 0, colour);
    }
}

/* Arrows that leave by one side and come in by the other. */
static void draw_wrap_arrows(app_state *app, draw_colour colour)
{
    const draw_rect box = app->layout.box;
    const carom_vec2 middle = rect_centre(box);
    const double length = fmin(22, fmin(box.width, box.height) / 4);
    draw_arrow(&app->list, vec2(box.x, middle.y), vec2(box.x + length, middle.y), 1.5, colour);
    draw_arrow(&app->list, vec2(rect_right(box) - length, middle.y), vec2(rect_right(box), middle.y), 1.5,
               colour);
    draw_arrow(&app->list, vec2(middle.x, box.y), vec2(middle.x, box.y + length), 1.5, colour);
    draw_arrow(&app->list, vec2(middle.x, rect_bottom(box) - length), vec2(middle.x, rect_bottom(box)), 1.5,
               colour);
}

static void draw_edges(app_state *app)
{
    const ui_theme *theme = app->ui.theme;
    const carom_settings *box = app_settings(app);
    if (box->edges == CAROM_EDGES_WALLS) {
        draw_frame(&app->list, rect_inset(moved_box(app), -2, -2), 3, 2,
                   material_colour(app, box->edge_material, theme->solid));
    } else if (box->edges == CAROM_EDGES_WRAP) {
        const draw_colour colour = colour_mix(theme->well, theme->accent, 0.7);
        draw_dashes(app, 2, colour);
        draw_wrap_arrows(app, colour);
    } else {
        draw_dashes(app, 1, theme->rule);
    }
}

static void draw_track(app_state *app, draw_rect box)
{
    const double y = view_point(&app->view, vec2(0, app_settings(app)->track_height)).y;
    const double pitch = grid_pitch(app) * app->view.scale / 5;
    draw_box(&app->list, (draw_rect){box.x, y - 2, box.width, 4}, 0, app->ui.theme->rule);
    const double start = box.x - fmod(fmod(box.x - app->view.origin.x, 5 * pitch) + 5 * pitch, 5 * pitch);
    for (int i = 1; i < MOST_LINES && start + i * pitch < rect_right(box) - 1; i++) {
        const double reach = i % 5 == 0 ? 10 : 6;
        draw_box(&app->list, (draw_rect){start + i * pitch - 0.5, y - reach, 1, 2 * reach}, 0,
                 app->ui.theme->rule);
    }
}

static void draw_ground(app_state *app)
{
    const carom_settings *box = app_settings(app);
    const draw_rect ground = box->edges == CAROM_EDGES_WALLS ? moved_box(app) : app->layout.box;
    draw_clip(&app->list, app->layout.stage);
    draw_box(&app->list, ground, 0, app->ui.theme->well);
    if (app_shows(app, CAROM_SHOW_GRID)) {
        draw_grid(app, ground);
    }
    draw_edges(app);
    draw_clip(&app->list, rect_overlap(ground, app->layout.stage));
    if (box->track) {
        draw_track(app, ground);
    }
    path_draw(app);
}

static void draw_bodies(app_state *app)
{
    const carom_edges edges = app_settings(app)->edges;
    draw_clip(&app->list, edges == CAROM_EDGES_OPEN   ? app->layout.stage
                          : edges == CAROM_EDGES_WRAP ? app->layout.box
                                                      : rect_overlap(moved_box(app), app->layout.stage));
    trails_draw(app);
    obstacles_draw(app);
    balls_draw(app);
    links_draw(app);
    if (app->view.period.x == 0) {
        draw_clip(&app->list, rect_inset(app->layout.stage, -OVERHANG, -OVERHANG));
    }
    halos_draw(app);
}

static void draw_readings(app_state *app)
{
    arrows_draw(app);
    centre_draw(app);
}

/* Seen from a moving frame, a wrapped box straddles the view, and its neighbours fill the rest. */
static void draw_each_image(app_state *app, void (*draw)(app_state *app))
{
    const world_view view = app->view;
    const carom_vec2 shift = app->instruments.centre.shift;
    const carom_vec2 next =
        view_offset(&view, vec2(copysign(view.period.x, shift.x), copysign(view.period.y, shift.y)));
    for (int column = 0; column <= (next.x != 0 && shift.x != 0); column++) {
        for (int row = 0; row <= (next.y != 0 && shift.y != 0); row++) {
            app->view.origin = vec2_add(view.origin, vec2(column * next.x, row * next.y));
            draw(app);
        }
    }
    app->view = view;
}

void stage_draw(app_state *app)
{
    /* It is sparing, since the panel has the same numbers as a label that finds no room. */
    app->instruments.placer = (label_placer){.list = &app->list,
                                             .within = rect_inset(app->layout.stage, 4, 4),
                                             .ground = colour_fade(app->ui.theme->well, 0.9),
                                             .sparing = true};
    app->inspector.arrow_scale = 0;
    trails_record(app);
    path_record(app);
    draw_ground(app);
    draw_clip(&app->list, app->layout.stage);
    captions_draw(app);
    draw_each_image(app, draw_bodies);
    draw_clip(&app->list, rect_inset(app->layout.stage, -OVERHANG, -OVERHANG));
    ruler_draw(app);
    draw_each_image(app, draw_readings);
    draw_each_image(app, inspector_draw_on_stage);
    draw_each_image(app, labels_draw);
    draw_unclip(&app->list);
}
