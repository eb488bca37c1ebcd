/* The bodies with their velocities, just before and just after. What was found is in bold, in the accent. */
#include "diagrams.h"

#include "flip.h"
#include "labels.h"
#include "paragraph.h"
#include "plot.h"
#include "symbols.h"

#include <stdio.h>

/* Points. */
#define GAP 8.0
#define HATCH 9.0

typedef struct {
    label_placer placer;
    const ui_theme *theme;
    const sketch_layout *layout;
    const impact_sketch *sketch;
    impact_side side;
} sketcher;

static text_style style_of(const sketcher *self, double size, bool found, draw_colour otherwise)
{
    return (text_style){size, found ? self->theme->accent : otherwise, ALIGN_CENTRE, found};
}

/* The positive directions, in the top right corner. */
static void draw_axes(sketcher *self)
{
    draw_list *list = self->placer.list;
    const draw_colour colour = self->theme->quiet_text;
    const text_style style = {13, colour, ALIGN_CENTRE, true};
    const draw_rect rect = self->layout->rect;
    const bool in_plane = !self->sketch->in_line && !self->sketch->upright;
    const carom_vec2 origin = vec2(rect_right(rect) - (self->sketch->upright ? 16 : 46),
                                   rect.y + (self->sketch->in_line ? 15 : 36));
    if (!self->sketch->upright) {
        draw_arrow(list, origin, vec2_add(origin, vec2(24, 0)), 1.5, colour);
        draw_text(list, vec2_add(origin, vec2(32, 0)), in_plane ? "x" : "+", style);
    }
    if (!self->sketch->in_line) {
        draw_arrow(list, origin, vec2_add(origin, vec2(0, -24)), 1.5, colour);
        draw_text(list, vec2_add(origin, vec2(in_plane ? 11 : -11, -21)), in_plane ? "y" : "+", style);
    }
    labels_reserve(&self->placer, (draw_rect){origin.x - 6, rect.y, 52, origin.y - rect.y + 8});
}

/* Hatched on the side that `behind` points to. */
static void draw_wall(sketcher *self, carom_vec2 from, carom_vec2 to, carom_vec2 behind)
{
    const carom_vec2 span = vec2_sub(to, from);
    const size_t strokes = (size_t)(vec2_length(span) / HATCH);
    const carom_vec2 slant = vec2_scale(vec2_add(behind, vec2_left(behind)), 6);
    for (size_t i = 0; i < strokes; i++) {
        const carom_vec2 at = vec2_add_scaled(from, span, ((double)i + 0.5) / (double)strokes);
        draw_line(self->placer.list, at, vec2_add(at, slant), 1, self->theme->solid);
    }
    draw_line(self->placer.list, from, to, 2.5, self->theme->solid);
    labels_avoid(&self->placer, from, to, 7);
}

static void draw_surroundings(sketcher *self)
{
    const sketch_layout *layout = self->layout;
    const impact_sketch *sketch = self->sketch;
    const draw_rect rect = layout->rect;
    const carom_vec2 way = vec2(sketch->normal.x, -sketch->normal.y);
    if (sketch->in_line) {
        draw_box(self->placer.list, (draw_rect){rect.x + 12, layout->touch.y, rect.width - 24, 2}, 1,
                 self->theme->rule);
        if (sketch->has_wall) {
            draw_wall(self, layout->touch, vec2_add(layout->touch, vec2(0, -62)), way);
        }
    } else if (sketch->has_wall && !isnan(way.x)) {
        const carom_vec2 half = vec2_scale(vec2_left(way), 0.34 * fmin(rect.width, rect.height));
        draw_wall(self, vec2_sub(layout->touch, half), vec2_add(layout->touch, half), way);
    } else if (!isnan(way.x)) {
        const carom_vec2 tail = vec2_sub(layout->touch, vec2_sub(layout->pointer, layout->touch));
        plot_dashes(self->placer.list, layout->pointer, tail, 1, self->theme->quiet_text);
        labels_avoid(&self->placer, tail, layout->pointer, 0);
        labels_avoid(&self->placer, layout->pointer, layout->pointer, HANDLE_RADIUS);
    }
}

/* In a plane an arrow starts at the centre, so the name stands away from it. */
static void draw_body(sketcher *self, size_t i)
{
    const sketch_layout *layout = self->layout;
    const sketch_body *body = &self->sketch->bodies[i];
    const double radius = layout->radii[i];
    const carom_vec2 arrow = vec2_sub(layout->tips[i], layout->tails[i]);
    const bool shifts = !self->sketch->in_line && !self->sketch->as_one[self->side];
    const carom_vec2 at = vec2_sub(layout->centres[i], vec2_limit(arrow, shifts ? radius / 2 : 0));
    draw_disc(self->placer.list, layout->centres[i], radius, body->colour);
    paragraph_squeeze(self->placer.list, (draw_rect){at.x - radius, at.y - 9, 2 * radius, 18}, body->name,
                      (text_style){14, self->theme->dark_text, ALIGN_CENTRE, true});
    labels_avoid(&self->placer, layout->centres[i], layout->centres[i], radius);
}

/* Below the body in a line, and otherwise in a key along the bottom. */
static void label_mass(sketcher *self, size_t i)
{
    const sketch_body *body = &self->sketch->bodies[i];
    const sketch_layout *layout = self->layout;
    const size_t count = self->sketch->count;
    const bool below = self->sketch->in_line && !self->sketch->as_one[self->side];
    draw_rect place = rect_column(rect_inset(layout->rect, 4, 0), i, count, 4);
    place.height = 16;
    place.y = self->sketch->in_line ? layout->touch.y + 4 : rect_bottom(layout->rect) - 20;
    place.x = below ? layout->centres[i].x - place.width / 2 : place.x;
    char text[80];
    snprintf(text, sizeof text, isnan(body->mass) ? "m%s = ?" : "m%s = %s kg", count > 1 ? LOWERED[i] : "",
             isnan(body->mass) ? "" : format_written(body->mass).text);
    paragraph_squeeze(self->placer.list, place, text,
                      style_of(self, 13, body->mass_found, self->theme->quiet_text));
    labels_avoid(&self->placer, vec2(place.x, place.y + 8), vec2(rect_right(place), place.y + 8), 7);
}

static void label_velocity(sketcher *self, size_t i)
{
    const sketch_layout *layout = self->layout;
    const sketch_body *body = &self->sketch->bodies[i];
    const carom_vec2 velocity = body->velocity[self->side];
    const char *symbol = SYMBOLS_SHOWN(body->symbols[self->side].text);
    char text[112];
    snprintf(text, sizeof text, "%s%s%s", symbol, *symbol != '\0' ? " = " : "",
             isnan(velocity.x + velocity.y)
                 ? "?"
                 : format_with_unit(format_written(sketch_size(self->sketch, velocity)), "m/s").text);
    const text_style style = style_of(self, 14, body->found[self->side], self->theme->text);
    if (self->sketch->in_line) {
        const double width =
            layout->rect.width * 0.92 / (self->sketch->as_one[self->side] ? 1 : (double)self->sketch->count);
        paragraph_squeeze(self->placer.list,
                          (draw_rect){layout->tails[i].x - width / 2, layout->tails[i].y - 29, width, 16},
                          text, style);
    } else {
        const bool converges = sketch_converges(self->sketch) && self->side == BEFORE;
        labels_put(&self->placer, layout->tails[i], layout->tips[i],
                   converges                ? 0.2
                   : self->sketch->has_wall ? 0.6
                                            : 1,
                   text, style);
    }
}

void sketch_draw(draw_list *list, const ui_theme *theme, const sketch_layout *layout,
                 const impact_sketch *sketch, impact_side side)
{
    const draw_rect rect = layout->rect;
    const size_t arrows = sketch->as_one[side] ? 1 : sketch->count;
    sketcher self = {{.list = list, .within = rect_inset(rect, 4, 4)}, theme, layout, sketch, side};
    diagram_ground(list, theme, rect);
    const double width =
        draw_text(list, vec2(rect.x + 12, rect.y + 14), side == BEFORE ? _("Before") : _("After"),
                  (text_style){14, theme->text, ALIGN_LEFT, true});
    labels_reserve(&self.placer, (draw_rect){rect.x, rect.y, width + 24, 26});
    if (side == BEFORE) {
        draw_axes(&self);
    }
    draw_surroundings(&self);
    for (size_t i = 0; i < sketch->count; i++) {
        draw_body(&self, i);
        label_mass(&self, i);
    }
    for (size_t i = 0; i < arrows; i++) {
        draw_arrow(list, layout->tails[i], layout->tips[i], 2.5,
                   sketch->bodies[i].found[side] ? theme->accent : theme->text);
        labels_avoid_arrow(&self.placer, layout->tails[i], layout->tips[i], 2.5);
        labels_avoid(&self.placer, layout->tips[i], layout->tips[i], side == BEFORE ? HANDLE_RADIUS : 0);
    }
    for (size_t i = 0; i < arrows; i++) {
        label_velocity(&self, i);
    }
    if (side == BEFORE && sketch->numbered && !sketch->in_line && !sketch->has_wall &&
        !isnan(sketch->normal.x)) {
        char angle[64];
        snprintf(angle, sizeof angle, "θ = %s°", format_written(carom_degrees(sketch->normal)).text);
        labels_put(&self.placer, layout->touch, layout->pointer, 1, angle,
                   style_of(&self, 13, false, theme->quiet_text));
    }
}

void sketch_diagram(draw_list *list, const ui_theme *theme, draw_rect rect, const impact_sketch *sketch)
{
    const draw_flip flip = draw_flip_begin(list, rect, false);
    draw_rect halves[2];
    sketch_split(rect, sketch, halves);
    for (impact_side side = BEFORE; side <= AFTER; side++) {
        const sketch_layout layout = sketch_lay_out(halves[side], sketch, side, sketch_top_speed(sketch));
        sketch_draw(list, theme, &layout, sketch, side);
    }
    draw_flip_end(list, flip);
}

void sketch_picture(draw_list *list, const ui_theme *theme, draw_rect rect, const impact_sketch *sketch)
{
    draw_box(list, rect, 0, theme->card);
    sketch_diagram(list, theme, rect_inset(rect, GAP, GAP), sketch);
}
