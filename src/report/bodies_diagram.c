/* The two bodies with their velocities, just before the impact or just after it. */
#include "diagrams.h"

#include "figures.h"
#include "labels.h"
#include "paragraph.h"
#include "plot.h"

#include <stdio.h>

/* Points. */
#define GAP 8.0
#define MARGIN 18.0

double bodies_top_speed(const impact_account *account)
{
    double top = 0;
    for (size_t i = 0; i < 2; i++) {
        top = fmax(top, body_top_speed(&account->bodies[i]));
    }
    return top > 0 ? 1.2 * top : 1;
}

void bodies_split(draw_rect rect, bool in_line, draw_rect halves[2])
{
    for (size_t side = 0; side < 2; side++) {
        const double height = (rect.height - GAP) / 2;
        halves[side] = in_line || rect.height > rect.width
                           ? (draw_rect){rect.x, rect.y + (double)side * (height + GAP), rect.width, height}
                           : rect_column(rect, side, 2, GAP);
    }
}

static carom_vec2 flipped(carom_vec2 vector)
{
    return vec2(vector.x, -vector.y);
}

bodies_layout bodies_lay_out(draw_rect rect, const impact_account *account, impact_side side,
                             double top_speed)
{
    const account_body *bodies = account->bodies;
    const bool in_line = account->in_line;
    const double reach = fmin(rect.width, rect.height) / 2;
    const double largest = in_line ? clamp(rect.height * 0.2, 14, 34) : clamp(reach * 0.17, 15, 36);
    const carom_vec2 way = flipped(account->normal);
    const bool joined = account->stuck && side == AFTER;
    bodies_layout layout = {.rect = rect, .in_line = in_line};
    const double longest = in_line ? rect.width * 0.215 : reach - largest / 2;
    layout.scale = fmax(longest, 10) / top_speed;
    layout.pointer = vec2_add_scaled(rect_centre(rect), way, reach - MARGIN);
    for (size_t i = 0; i < 2; i++) {
        const double sign = i == 0 ? -1 : 1;
        /* Size only hints at mass. */
        layout.radii[i] =
            largest * clamp(cbrt(bodies[i].mass / fmax(bodies[0].mass, bodies[1].mass)), 0.65, 1);
        if (in_line) {
            layout.centres[i] =
                vec2(rect_centre(rect).x + sign * (joined ? layout.radii[i] : rect.width * 0.24),
                     rect_centre(rect).y + largest + 22 - layout.radii[i]);
            layout.tails[i] = vec2(layout.centres[i].x, rect_centre(rect).y - largest + 10);
        } else {
            layout.centres[i] = layout.tails[i] =
                vec2_add_scaled(rect_centre(rect), way, sign * layout.radii[i]);
        }
        layout.tails[i].x = joined ? rect_centre(rect).x : layout.tails[i].x;
        layout.tails[i].y = joined && !in_line ? rect_centre(rect).y : layout.tails[i].y;
        layout.tips[i] =
            vec2_add_scaled(layout.tails[i], flipped(body_velocity(&bodies[i], side)), layout.scale);
    }
    return layout;
}

/* A velocity's arrow starts at the centre, so the name stands away from it and from the other's arrow. */
static void draw_body(draw_list *list, const ui_theme *theme, const bodies_layout *layout,
                      const account_body *body, size_t i)
{
    carom_vec2 name_at = layout->centres[i];
    const carom_vec2 arrow = vec2_sub(layout->tips[i], layout->tails[i]);
    if (!layout->in_line && vec2_length(arrow) > 0) {
        name_at = vec2_add_scaled(name_at, arrow, -0.5 * layout->radii[i] / vec2_length(arrow));
    }
    draw_disc(list, layout->centres[i], layout->radii[i], body->colour);
    draw_text(list, name_at, body->name, (text_style){14, theme->dark_text, ALIGN_CENTRE, true});
}

static void draw_line_of_centres(label_placer *placer, const ui_theme *theme, const bodies_layout *layout)
{
    const carom_vec2 middle = rect_centre(layout->rect);
    const carom_vec2 tail = vec2_sub(middle, vec2_sub(layout->pointer, middle));
    plot_dashes(placer->list, layout->pointer, tail, 1, theme->quiet_text);
    labels_avoid(placer, tail, layout->pointer, 0);
    labels_avoid(placer, layout->pointer, layout->pointer, HANDLE_RADIUS);
}

static void label_velocity(label_placer *placer, const ui_theme *theme, const bodies_layout *layout,
                           carom_vec2 velocity, size_t i, draw_rect heading)
{
    char text[112];
    snprintf(text, sizeof text, _("at rest"));
    if (vec2_length(velocity) > 0) {
        snprintf(text, sizeof text, "%s m/s",
                 figures_short(layout->in_line ? velocity.x : hypot(velocity.x, velocity.y)).text);
    }
    const text_style style = {14, theme->text, ALIGN_CENTRE, false};
    if (layout->in_line) {
        carom_vec2 at = vec2((layout->tails[i].x + layout->tips[i].x) / 2, layout->tails[i].y - 19);
        if (at.y - style.size / 2 < rect_bottom(heading)) {
            at.x = fmax(at.x, rect_right(heading) + draw_text_width(placer->list, text, style) / 2);
        }
        draw_text(placer->list, at, text, style);
    } else {
        labels_put(placer, layout->tails[i], layout->tips[i], 1, text, style);
    }
}

/* Beside the body in a line, and otherwise in a key along the bottom. */
static void label_mass(label_placer *placer, const ui_theme *theme, const bodies_layout *layout,
                       const account_body *body, size_t i)
{
    const draw_rect rect = layout->rect;
    const double outward = i == 0 ? -1 : 1;
    char text[80];
    snprintf(text, sizeof text, "%s = %s kg", i == 0 ? "m₁" : "m₂", figures_short(body->mass).text);
    const carom_vec2 at = layout->in_line ? vec2(layout->centres[i].x + outward * (layout->radii[i] + 6),
                                                 layout->centres[i].y + layout->radii[i] - 11)
                                          : vec2(rect_centre(rect).x + outward * 8, rect_bottom(rect) - 12);
    const double room = i == 0 ? at.x - rect.x - 2 : rect_right(rect) - at.x - 2;
    if (draw_text_width(placer->list, text, (text_style){.size = 11}) > room) {
        snprintf(text, sizeof text, "%s kg", figures_short(body->mass).text);
    }
    const draw_rect place = {i == 0 ? at.x - room : at.x, at.y - 8, room, 16};
    paragraph_squeeze(placer->list, place, text,
                      (text_style){13, theme->quiet_text, i == 0 ? ALIGN_RIGHT : ALIGN_LEFT, false});
    labels_avoid(placer, vec2(place.x, at.y), vec2(rect_right(place), at.y), 7);
}

void bodies_draw(draw_list *list, const ui_theme *theme, const bodies_layout *layout,
                 const impact_account *account, impact_side side)
{
    const draw_rect rect = layout->rect;
    const size_t arrows = account->stuck && side == AFTER ? 1 : 2;
    const double ground = layout->centres[0].y + layout->radii[0];
    label_placer placer = {.list = list, .within = rect_inset(rect, 4, 4)};
    const carom_vec2 title = vec2(rect.x + 12, rect.y + 16);
    const double width = draw_text(list, title, side == BEFORE ? _("Before") : _("After"),
                                   (text_style){14, theme->text, ALIGN_LEFT, true});
    const draw_rect heading = {rect.x, rect.y, width + 30, 30}; /* with room to stand apart */
    labels_reserve(&placer, heading);
    if (layout->in_line) {
        draw_box(list, (draw_rect){rect.x + 12, ground, rect.width - 24, 2}, 1, theme->rule);
    } else if (!account->stuck) {
        draw_line_of_centres(&placer, theme, layout);
    }
    for (size_t i = 0; i < 2; i++) {
        draw_body(list, theme, layout, &account->bodies[i], i);
        labels_avoid(&placer, layout->centres[i], layout->centres[i], layout->radii[i]);
        label_mass(&placer, theme, layout, &account->bodies[i], i);
    }
    for (size_t i = 0; i < arrows; i++) {
        draw_arrow(list, layout->tails[i], layout->tips[i], 2.5, theme->text);
        labels_avoid_arrow(&placer, layout->tails[i], layout->tips[i], 2.5);
        if (side == BEFORE) {
            labels_avoid(&placer, layout->tips[i], layout->tips[i], HANDLE_RADIUS);
        }
    }
    for (size_t i = 0; i < arrows; i++) {
        label_velocity(&placer, theme, layout, body_velocity(&account->bodies[i], side), i, heading);
    }
    if (side == BEFORE && !layout->in_line && !account->stuck) {
        char angle[64];
        snprintf(angle, sizeof angle, "%s°", figures_short(carom_degrees(account->normal)).text);
        labels_put(&placer, rect_centre(rect), layout->pointer, 1, angle,
                   (text_style){13, theme->quiet_text, ALIGN_CENTRE, false});
    }
}

void bodies_picture(draw_list *list, const ui_theme *theme, draw_rect rect, const impact_account *account)
{
    draw_rect halves[2];
    draw_box(list, rect, 0, theme->card);
    bodies_split(rect_inset(rect, GAP, GAP), account->in_line, halves);
    for (impact_side side = BEFORE; side <= AFTER; side++) {
        const bodies_layout layout = bodies_lay_out(halves[side], account, side, bodies_top_speed(account));
        diagram_ground(list, theme, halves[side]);
        bodies_draw(list, theme, &layout, account, side);
    }
}
