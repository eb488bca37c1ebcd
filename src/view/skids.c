/* The mark that a ball leaves on a rough track or table, from its last impact or else its start, and its
 * length. */
#include "formatted.h"
#include "formatted_number.h"
#include "shown.h"
#include "unknowns.h"
#include "viewport.h"

#include <stdio.h>

#define SHORTEST_SKID 4.0 /* points */

enum {
    MOST_MEASURED = 4 /* balls; with more, only the chosen one's skid is */
};

/* Only where nothing but impacts can have turned a ball is its way a straight line. */
static bool skids_are_straight(const viewport *view)
{
    const carom_world *world = view_world(view);
    const carom_world *start = carom_scene_const_world(view->sandbox->start);
    const carom_settings *box = view_settings(view);
    if (carom_surface_slowing(box) == 0 || box->edges == CAROM_EDGES_WRAP || view->sandbox->steps == 0 ||
        view->sandbox->skids.lost || carom_world_ball_count(world) > SANDBOX_SKIDS ||
        carom_world_ball_count(world) != carom_world_ball_count(start) || centre_frame_is_shown(view)) {
        return false;
    }
    const bool burst_under_way =
        carom_world_burst_count(start) > 0 && carom_world_ledger(start).energy.kinetic > 0;
    return !burst_under_way &&
           carom_world_rod_count(world) + carom_world_spring_count(world) + carom_world_arc_count(world) +
                   carom_world_push_count(start) ==
               0 &&
           vec2_length(carom_world_ledger(world).momentum.hand) == 0;
}

static carom_vec2 skid_start(const viewport *view, size_t ball)
{
    const skid_starts *skids = &view->sandbox->skids;
    return skids->struck[ball]
               ? skids->places[ball]
               : carom_world_ball(carom_scene_const_world(view->sandbox->start), ball).position;
}

/* A pair of them, as far apart as a car's wheels, from where its back wheels were. */
static void draw_tyre_marks(const viewport *view, carom_vec2 from, carom_vec2 to, double radius)
{
    const carom_vec2 span = vec2_sub(to, from);
    const carom_vec2 along = vec2_scale(span, radius / vec2_length(span));
    for (int side = -1; side <= 1; side += 2) {
        const carom_vec2 wheel = vec2_add_scaled(vec2_scale(along, -0.48), vec2_left(along), 0.47 * side);
        draw_line(view->list, vec2_add(from, wheel), vec2_add(to, wheel), fmax(1.5, 0.2 * radius),
                  colour_fade(view->theme->text, 0.42));
    }
}

void skids_draw(const viewport *view)
{
    const size_t count = skids_are_straight(view) ? carom_world_ball_count(view_world(view)) : 0;
    for (size_t i = 0; i < count; i++) {
        const carom_ball_def ball = view_ball(view, i);
        const carom_vec2 drop = vec2(0, view->track.drop); /* On a track the mark is on the rail. */
        const carom_vec2 from = vec2_add(camera_point(&view->camera, skid_start(view, i)), drop);
        const carom_vec2 to = vec2_add(camera_point(&view->camera, ball.position), drop);
        if (ball.fixed || vec2_length(vec2_sub(to, from)) <= SHORTEST_SKID) {
            continue;
        }
        if (view_look(view, &ball) == CAROM_LOOK_CAR && !view_settings(view)->track) {
            draw_tyre_marks(view, from, to, ball.radius * view->camera.scale);
        } else {
            draw_line(view->list, from, to, clamp(0.5 * ball.radius * view->camera.scale, 2, 12),
                      colour_fade(view->theme->heat, 0.4));
        }
    }
}

void skid_lengths_draw(const viewport *view)
{
    const size_t count = skids_are_straight(view) ? carom_world_ball_count(view_world(view)) : 0;
    for (size_t i = 0; i < count; i++) {
        const carom_ball_def ball = view_ball(view, i);
        const carom_vec2 start = skid_start(view, i);
        const double length = vec2_length(vec2_sub(ball.position, start));
        if (ball.fixed || length * view->camera.scale <= SHORTEST_SKID ||
            (count > MOST_MEASURED && i != view->chosen)) {
            continue;
        }
        char caption[200];
        text_format(caption, sizeof caption, _("%s slid %s m"), shown_ball_name(view->sandbox->scene, i).text,
                    view_unless_hidden(view, (scene_thing){THING_BALL, i}, QUANTITY_LENGTH,
                                       format_fixed(length, number_decimals(length, 3)))
                        .text);
        const text_style style = {14, view->theme->heat, ALIGN_CENTRE, true};
        const double width = draw_text_width(view->list, caption, style);
        carom_vec2 at = camera_point(&view->camera, vec2_scale(vec2_add(start, ball.position), 0.5));
        if (view_settings(view)
                ->track) { /* The skids lie on one line, so each has a line of text to itself. */
            at.y = rect_bottom(track_strip(view)) + 12 + 18.0 * (double)(i % MOST_MEASURED);
        } else {
            const carom_vec2 across =
                vec2((ball.position.y - start.y) / length, (ball.position.x - start.x) / length);
            /* Cars are wide, and two that are locked together have a side each. */
            const bool car = view_look(view, &ball) == CAROM_LOOK_CAR;
            const double clear = car ? ball.radius * view->camera.scale + 4 : 10;
            at = vec2_add_scaled(at, vec2_scale(across, car && i % 2 == 1 ? -1 : 1),
                                 clear + fabs(across.x) * width / 2 + fabs(across.y) * 8);
        }
        at = vec2(clamp(at.x, view->box.x + width / 2 + 4, rect_right(view->box) - width / 2 - 4),
                  clamp(at.y, view->box.y + 12, rect_bottom(view->box) - 12));
        draw_text(view->list, at, caption, style);
        labels_reserve(view->placer, (draw_rect){at.x - width / 2, at.y - 8, width, 16});
    }
}
