/* On the scene: the line of centres, the tangent, and each velocity as the sum of its parts along them. */
#include "inspected.h"

#include "formatted.h"
#include "formatted_number.h"
#include "plot.h"

#include <stdio.h>

/* Points. */
#define LONGEST_ARROW 170.0
#define SHORTEST_PART 3.0
#define BESIDE_THE_LINE 12.0
#define ABOVE_A_CART 18.0
#define HALO 7.0 /* beyond the rim of the chosen ball */

#define LEAST_SHARE 0.5 /* of the longest arrow, for the fastest ball */

enum {
    LABEL_BYTES = 80,
    MOST_AVOIDED = 16 /* balls, which leaves room among the obstacles for the arrows */
};

typedef struct {
    const viewport *view;
    const impact_account *account;
    label_placer *placer;
    carom_vec2 along; /* unit vectors on the screen */
    carom_vec2 across;
    double scale; /* points for each m/s */
    impact_side side;
    carom_vec2 contact; /* the rest is in points */
    carom_vec2 centres[2];
    double longest; /* arrow */
} overlay;

/* A velocity as a triangle: across from `tail` to `corner`, and along from there to `tip`. */
typedef struct {
    carom_vec2 tail;
    carom_vec2 corner;
    carom_vec2 tip;
    carom_vec2 parts; /* m/s */
    bool split;
} triangle;

static draw_colour part_colour(const overlay *self, bool along)
{
    const ui_theme *theme = self->view->theme;
    return theme_ink(theme, theme->materials[along ? 0 : 1]);
}

static triangle triangle_of(const overlay *self, size_t body, carom_vec2 tail)
{
    const carom_vec2 parts = account_parts(self->account, body, self->side);
    const carom_vec2 corner = vec2_add_scaled(tail, self->across, parts.y * self->scale);
    return (triangle){tail, corner, vec2_add_scaled(corner, self->along, parts.x * self->scale), parts,
                      fmin(fabs(parts.x), fabs(parts.y)) * self->scale >= SHORTEST_PART};
}

static void draw_triangle_of(overlay *self, const triangle *shape)
{
    draw_list *list = self->view->list;
    const ui_theme *theme = self->view->theme;
    if (shape->split) {
        draw_arrow(list, shape->tail, shape->corner, 2, part_colour(self, false));
        draw_arrow(list, shape->corner, shape->tip, 2, part_colour(self, true));
        labels_avoid_arrow(self->placer, shape->tail, shape->corner, 2);
        labels_avoid_arrow(self->placer, shape->corner, shape->tip, 2);
    }
    draw_arrow(list, shape->tail, shape->tip, 3, theme->text);
    labels_avoid_arrow(self->placer, shape->tail, shape->tip, 3);
}

/* Names a part of a velocity as the table does. It has its unit if it is the whole velocity. */
static void write_part(const overlay *self, const triangle *shape, bool along, int decimals,
                       char text[LABEL_BYTES])
{
    const impact_account *account = self->account;
    const formatted_number part = format_fixed(along ? shape->parts.x : shape->parts.y, decimals);
    const formatted_number shown = format_with_unit(part, shape->split ? "" : "m/s");
    if (account->in_line) {
        snprintf(text, LABEL_BYTES, "%s%s", (along ? shape->parts.x : shape->parts.y) > 0 ? "+" : "",
                 shown.text);
    } else if (account_is_square(account)) {
        snprintf(text, LABEL_BYTES, along == (account->normal.y == 0) ? "vx = %s" : "vy = %s", shown.text);
    } else {
        text_format(text, LABEL_BYTES, along ? _("%s along") : _("%s across"), shown.text);
    }
}

static double label_size(const overlay *self)
{
    return fmax(15, view_label_size(self->view));
}

static void label_triangle(overlay *self, const triangle *shape, const char *name)
{
    const double speed = vec2_length(shape->parts);
    const int decimals = number_decimals(speed * 1.0005, 3); /* 9.996 is shown as 10.0 */
    char text[LABEL_BYTES];
    text_format(text, sizeof text, _("at rest"));
    if (shape->split) {
        snprintf(text, sizeof text, "%s m/s", format_fixed(speed, decimals).text);
    } else if (speed > 0) {
        write_part(self, shape, fabs(shape->parts.x) > fabs(shape->parts.y), decimals, text);
    }
    char named[2 * LABEL_BYTES];
    snprintf(named, sizeof named, "%s%s%s", name, *name != '\0' ? ": " : "", text);
    labels_put(self->placer, shape->tail, shape->tip, arrows_run_above(self->view) ? 0.5 : 1, named,
               (text_style){label_size(self), self->view->theme->text, ALIGN_CENTRE, true});
    for (size_t i = 0; i < 2 && shape->split; i++) {
        write_part(self, shape, i == 0, decimals, text);
        labels_put(self->placer, i == 0 ? shape->corner : shape->tail, i == 0 ? shape->tip : shape->corner,
                   0.5, text, (text_style){13, part_colour(self, i == 0), ALIGN_CENTRE, false});
    }
}

typedef struct {
    carom_vec2 middle; /* of its longer half */
    carom_vec2 end;
} guide;

static guide draw_guide(overlay *self, carom_vec2 way, double length, draw_colour colour)
{
    const carom_vec2 contact = self->contact;
    const draw_rect room = self->placer->within;
    const double onward = clamp(rect_reach(room, contact, way), 0, length);
    const double back = clamp(rect_reach(room, contact, vec2_scale(way, -1)), 0, length);
    const carom_vec2 ends[] = {vec2_add_scaled(contact, way, -back), vec2_add_scaled(contact, way, onward)};
    plot_dashes(self->view->list, ends[0], ends[1], 1.2, colour_fade(colour, 0.75));
    labels_avoid(self->placer, ends[0], ends[1], 0);
    const carom_vec2 end = ends[onward > back + 1];
    return (guide){vec2_scale(vec2_add(contact, end), 0.5), end};
}

static double radius_of(const overlay *self, size_t body)
{
    return self->account->bodies[body].radius * self->view->camera.scale;
}

static bool heads_for_other(const overlay *self, size_t body, impact_side side)
{
    const double towards_second =
        account_axes(self->account).along_sign * account_parts(self->account, body, side).x;
    return body == 0 ? towards_second > 0 : towards_second < 0;
}

/* Whether its arrow ends at the ball, as that of one which is coming in does. */
static bool arrives(const overlay *self, size_t body, impact_side side)
{
    return side == BEFORE && heads_for_other(self, body, side);
}

/* The same before and after, so that the two can be compared, and small enough for all four to be seen. */
static double arrow_scale(const overlay *self, draw_rect within)
{
    double fastest = 0;
    double scale = INFINITY;
    for (size_t i = 0; i < 4; i++) {
        const size_t body = i / 2;
        const impact_side side = i % 2 == 0 ? BEFORE : AFTER;
        const carom_vec2 velocity = self->account->bodies[body].velocity[side];
        const double speed = vec2_length(velocity);
        if (speed > 0) {
            const carom_vec2 way =
                vec2_scale(vec2(velocity.x, -velocity.y), (arrives(self, body, side) ? -1 : 1) / speed);
            const double radius = radius_of(self, body);
            const double room =
                clamp(rect_reach(within, self->centres[body], way), 0, self->longest + radius) - radius;
            scale = fmin(scale, room / speed);
            fastest = fmax(fastest, speed);
        }
    }
    /* A ball that is next to an edge must not shrink every arrow to nothing. */
    return fastest > 0 ? fmax(scale, LEAST_SHARE * self->longest / fastest) : 0;
}

/* An arrow touches its ball's rim. One that would lie over the other ball stands beside the two. */
static triangle place_triangle(const overlay *self, size_t body, carom_vec2 centre)
{
    const triangle shape = triangle_of(self, body, centre);
    const carom_vec2 span = vec2_sub(shape.tip, shape.tail);
    const double length = vec2_length(span);
    const double radius = radius_of(self, body);
    if (length == 0) {
        return shape;
    }
    if (arrives(self, body, self->side)) {
        return triangle_of(self, body, vec2_add_scaled(centre, span, -1 - radius / length));
    }
    if (!heads_for_other(self, body, self->side) || fabs(shape.parts.y) > 0.2 * fabs(shape.parts.x)) {
        return triangle_of(self, body, vec2_add_scaled(centre, span, radius / length));
    }
    const carom_vec2 up = vec2_scale(self->across, self->across.y > 0 ? -1 : 1);
    const carom_vec2 tail =
        vec2_add_scaled(centre, up, fmax(radius, radius_of(self, 1 - body)) + BESIDE_THE_LINE);
    draw_line(self->view->list, vec2_add_scaled(centre, up, radius), tail, 1, self->view->theme->quiet_text);
    return triangle_of(self, body, tail);
}

static draw_rect outline_of(const overlay *self, size_t body)
{
    const carom_impact *record = &view_impact(self->view)->record;
    const double radius = radius_of(self, body);
    draw_rect outline =
        rect_inset((draw_rect){self->centres[body].x, self->centres[body].y, 0, 0}, -radius, -radius);
    const size_t balls[] = {record->a, record->b.kind == CAROM_PART_BALL ? record->b.index : record->a};
    for (size_t i = 0; i < 2 && radius > 0 && balls[i] < carom_world_ball_count(view_world(self->view));
         i++) {
        const ball_figure figure = view_figure(self->view, balls[i]);
        outline = fabs(figure.centre.x - self->centres[body].x) < radius / 2 && figure_stands(&figure)
                      ? figure_outline(&figure)
                      : outline;
    }
    return outline;
}

/* On a track an arrow runs above its body, and above both if it passes over the other. One that would meet
 * the `earlier` arrow takes a higher lane, with room for a label between. */
static triangle triangle_above(const overlay *self, size_t body, const triangle *earlier)
{
    const draw_rect own = outline_of(self, body);
    const draw_rect other = outline_of(self, 1 - body);
    const triangle level = triangle_of(self, body, self->centres[body]);
    const double left = fmin(level.tail.x, level.tip.x) - 4;
    const double right = fmax(level.tail.x, level.tip.x) + 4;
    const bool passes = other.width > 0 && left < rect_right(other) && right > other.x;
    carom_vec2 tail = vec2(level.tail.x, (passes ? fmin(own.y, other.y) : own.y) - ABOVE_A_CART);
    const double lane = label_size(self) + 2 * ABOVE_A_CART;
    if (earlier != NULL && left < fmax(earlier->tail.x, earlier->tip.x) &&
        right > fmin(earlier->tail.x, earlier->tip.x) && fabs(tail.y - earlier->tail.y) < ABOVE_A_CART) {
        tail.y = earlier->tail.y - lane;
    }
    draw_line(self->view->list, vec2(tail.x, own.y - 2), tail, 1, self->view->theme->quiet_text);
    return triangle_of(self, body, tail);
}

/* The shorter way, inwards or left, that takes a triangle's shifted corners from under the zoom buttons. */
static carom_vec2 way_from_controls(const viewport *view, const carom_vec2 corners[3], carom_vec2 shift)
{
    const draw_rect controls = rect_inset(view->overlays.controls, -BESIDE_THE_LINE, -BESIDE_THE_LINE);
    carom_vec2 way = {0, 0};
    const bool at_top = rect_centre(controls).y < view->middle.y;
    bool covered = false;
    for (size_t i = 0; i < 3 && !view->is_picture && view->overlays.controls.width > 0; i++) {
        const carom_vec2 at = vec2_add(corners[i], shift);
        covered |= rect_contains(controls, at);
        way = vec2(fmin(way.x, controls.x - at.x),
                   at_top ? fmax(way.y, rect_bottom(controls) - at.y) : fmin(way.y, controls.y - at.y));
    }
    return !covered ? vec2(0, 0) : fabs(way.y) < -way.x ? vec2(0, way.y) : vec2(way.x, 0);
}

/* One that would leave the viewport, as beside an edge, is moved back in and tied to its ball by a line. */
static triangle keep_in_sight(const overlay *self, size_t body, carom_vec2 centre, triangle shape)
{
    const draw_rect room = self->view->area;
    const carom_vec2 ends[] = {shape.corner, shape.tip, shape.tail};
    carom_vec2 shift = {0, 0};
    for (size_t i = 0; i < sizeof ends / sizeof *ends; i++) {
        const carom_vec2 at = vec2_add(ends[i], shift);
        if (!rect_contains(room, at)) {
            const draw_rect within = self->placer->within;
            shift = vec2_sub(
                vec2(clamp(at.x, within.x, rect_right(within)), clamp(at.y, within.y, rect_bottom(within))),
                ends[i]);
        }
    }
    shift = vec2_add(shift, way_from_controls(self->view, ends, shift));
    if (vec2_length(shift) == 0 || vec2_length(shape.parts) == 0) {
        return shape;
    }
    const triangle moved = triangle_of(self, body, vec2_add(shape.tail, shift));
    const carom_vec2 tie = vec2_sub(arrives(self, body, self->side) ? moved.tip : moved.tail, centre);
    const double radius = radius_of(self, body);
    if (vec2_length(tie) > radius) {
        draw_line(self->view->list, vec2_add_scaled(centre, tie, radius / vec2_length(tie)),
                  vec2_add(centre, tie), 1, self->view->theme->quiet_text);
    }
    return moved;
}

/* Balls that have stuck without spinning need only one arrow. */
static bool move_as_one(const overlay *self)
{
    const carom_vec2 apart =
        vec2_sub(account_parts(self->account, 0, AFTER), account_parts(self->account, 1, AFTER));
    return self->account->stuck && self->side == AFTER && vec2_length(apart) * self->scale < 1;
}

/* Keeps labels off the other balls nearby, if there are few. */
static void avoid_the_rest(overlay *self)
{
    const viewport *view = self->view;
    const size_t count = carom_world_ball_count(view_world(view));
    for (size_t i = 0; i < count && count <= MOST_AVOIDED; i++) {
        const carom_ball_def ball = view_ball(view, i);
        const carom_vec2 centre = camera_point(&view->camera, ball.position);
        if (!view_inspects_ball(view, i) &&
            vec2_length(vec2_sub(centre, self->contact)) < 2 * self->longest) {
            labels_avoid(self->placer, centre, centre, ball.radius * view->camera.scale);
        }
    }
}

/* False if no impact is in sight. The overlay borrows *account. */
static bool lay_out(const viewport *view, impact_account *account, overlay *self)
{
    const recorded_impact *impact = view_impact(view);
    const draw_rect area = view->area;
    if (impact == NULL) {
        return false;
    }
    *account = inspected_account(view, impact);
    const impact_axes axes = account_axes(account);
    *self = (overlay){view,
                      account,
                      view->placer,
                      vec2(axes.along.x, -axes.along.y),
                      vec2(axes.across.x, -axes.across.y),
                      .side = view->overlays.shows_before ? BEFORE : AFTER,
                      .contact = camera_point(&view->camera, impact->record.point),
                      .longest = fmin(LONGEST_ARROW, 0.4 * fmin(area.width, area.height))};
    for (size_t i = 0; i < 2; i++) {
        self->centres[i] = vec2_add_scaled(self->contact, self->along,
                                           axes.along_sign * (i == 0 ? -1 : 1) * radius_of(self, i));
    }
    self->scale = arrow_scale(self, rect_inset(area, 4, 4));
    return rect_contains(rect_inset(area, -2, -2), self->contact);
}

double impact_overlay_scale(const viewport *view)
{
    viewport images[MOST_IMAGES];
    impact_account account;
    overlay self;
    for (size_t i = view_images(view, images); i-- > 0;) {
        if (lay_out(&images[i], &account, &self)) {
            return self.scale;
        }
    }
    return 0;
}

void impact_overlay_draw(const viewport *view)
{
    impact_account account;
    overlay self;
    if (!lay_out(view, &account, &self)) {
        return;
    }
    for (size_t i = 0; i < 2; i++) {
        const draw_rect outline = outline_of(&self, i);
        const double half = fmin(outline.width, outline.height) / 2;
        labels_avoid(self.placer, vec2(outline.x + half, outline.y + half),
                     vec2(rect_right(outline) - half, rect_bottom(outline) - half), half);
    }
    avoid_the_rest(&self);
    if (view->chosen != VIEW_NO_BALL && !view_settings(view)->track &&
        view_inspects_ball(view, view->chosen)) {
        const carom_ball_def ball = view_ball(view, view->chosen);
        const carom_vec2 centre = camera_point(&view->camera, ball.position);
        labels_avoid(self.placer, centre, centre, ball.radius * view->camera.scale + HALO);
    }
    /* Where all is in one line, there is nothing to split. */
    guide line = {0};
    guide tangent = {0};
    if (!account.in_line) {
        line = draw_guide(&self, self.along, 1.6 * self.longest, part_colour(&self, true));
        tangent = draw_guide(&self, self.across, self.longest, part_colour(&self, false));
    }
    const bool on_track = account.in_line && arrows_run_above(view);
    triangle shapes[2];
    const size_t first = move_as_one(&self) ? 1 : 0;
    const size_t moving = body_is_fixed(&account.bodies[1]) ? 1 : 2;
    for (size_t i = first; i < moving; i++) {
        shapes[i] = keep_in_sight(&self, i, self.centres[i],
                                  on_track ? triangle_above(&self, i, i > first ? &shapes[first] : NULL)
                                           : place_triangle(&self, i, self.centres[i]));
        self.placer->owner = (int)i + 1;
        draw_triangle_of(&self, &shapes[i]);
    }
    for (size_t i = first; i < moving; i++) {
        self.placer->owner = (int)i + 1;
        /* An arrow that runs above two carts could be taken for either's. */
        label_triangle(&self, &shapes[i], on_track && moving - first == 2 ? account.bodies[i].name : "");
    }
    self.placer->owner = 0;
    if (account.in_line) {
        return;
    }
    char name[80];
    text_format(name, sizeof name,
                account_is_with_wall(&account) ? _("normal, %s°") : _("line of centres, %s°"),
                format_fixed(carom_degrees(account_axes(&account).along), 0).text);
    labels_put(self.placer, line.middle, line.end, 0.8, name,
               (text_style){13, part_colour(&self, true), ALIGN_CENTRE, false});
    labels_put(self.placer, tangent.middle, tangent.end, 1, _("tangent"),
               (text_style){13, part_colour(&self, false), ALIGN_CENTRE, false});
}
