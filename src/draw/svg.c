#include "svg.h"

#include "angles.h"
#include "fail.h"
#include "utf8.h"

#include <stdio.h>
#include <string.h>

/* px. Viewers work in single precision, and nothing so far out can be seen. */
#define FURTHEST 1e7

typedef struct {
    const draw_list *list;
    text_buffer *out;
    pixel_box clip; /* of the group that is open, or the whole picture if none is */
} svg_writer;

/* To a hundredth of a pixel, whatever the locale. */
static void add_number(text_buffer *out, double value)
{
    long hundredths = lround(clamp(value, -FURTHEST, FURTHEST) * 100);
    char text[16];
    char *at = text + sizeof text;
    const bool negative = hundredths < 0;
    hundredths = negative ? -hundredths : hundredths;
    for (int place = 0; place < 3 || hundredths > 0; place++, hundredths /= 10) {
        const bool begun = at < text + sizeof text;
        if (place == 2 && begun) {
            *--at = '.';
        }
        if (place >= 2 || begun || hundredths % 10 != 0) {
            *--at = (char)('0' + hundredths % 10);
        }
    }
    text_add(out, negative ? "-" : "");
    text_add_bytes(out, at, (size_t)(text + sizeof text - at));
}

static void add_pair(text_buffer *out, const char *before, carom_vec2 pair)
{
    text_add(out, before);
    add_number(out, pair.x);
    text_add(out, ",");
    add_number(out, pair.y);
}

static void add_turn(text_buffer *out, double degrees, carom_vec2 about)
{
    text_add(out, "rotate(");
    add_number(out, degrees);
    add_pair(out, ",", about);
    text_add(out, ")");
}

static void begin_value(text_buffer *out, const char *name)
{
    text_add(out, " ");
    text_add(out, name);
    text_add(out, "=\"");
}

static void add_value(text_buffer *out, const char *name, double value)
{
    begin_value(out, name);
    add_number(out, value);
    text_add(out, "\"");
}

/* `paint` is "fill", "stroke" or "stop-color". */
static void add_colour(text_buffer *out, const char *paint, draw_colour colour)
{
    char text[16];
    snprintf(text, sizeof text, "#%06x\"", (unsigned)(colour & 0xFFFFFF));
    begin_value(out, paint);
    text_add(out, text);
    if (colour >> 24 != 0xFF) {
        add_value(out, "opacity", (colour >> 24) / 255.0);
    }
}

/* The size of the character at `at` if it is sound UTF-8 that XML allows, or else 0. */
static size_t character_size(const char *at)
{
    uint32_t code = 0;
    const size_t size = utf8_read(at, SIZE_MAX, &code);
    return code >= ' ' && code != 0xFFFE && code != 0xFFFF ? size : 0;
}

static void add_words(text_buffer *out, const char *words)
{
    while (*words != '\0') {
        const size_t size = character_size(words);
        if (size == 0) {
            text_add(out, (unsigned char)*words < 0x20 ? " " : "\xef\xbf\xbd");
        } else if (strchr("<>&", *words) != NULL) {
            text_add(out, *words == '<' ? "&lt;" : *words == '>' ? "&gt;" : "&amp;");
        } else {
            text_add_bytes(out, words, size);
        }
        words += size > 0 ? size : 1;
    }
}

static void begin_rect(text_buffer *out, carom_vec2 corner, carom_vec2 size)
{
    text_add(out, "<rect");
    add_value(out, "x", corner.x);
    add_value(out, "y", corner.y);
    add_value(out, "width", size.x);
    add_value(out, "height", size.y);
}

static void begin_circle(text_buffer *out, carom_vec2 centre, double radius)
{
    text_add(out, "<circle");
    add_value(out, "cx", centre.x);
    add_value(out, "cy", centre.y);
    add_value(out, "r", radius);
}

/* A list's frame lies inside its outline, where SVG's stroke lies astride it. */
static void add_box(text_buffer *out, const draw_shape *box)
{
    const carom_vec2 size = vec2_sub(box->at[1], box->at[0]);
    const double stroke = 2 * box->stroke < fmin(size.x, size.y) ? box->stroke : 0;
    const double radius = box->radius - stroke / 2;
    if (fmax(size.x, size.y) - 2 * box->radius < 1e-6) {
        begin_circle(out, vec2_add_scaled(box->at[0], size, 0.5), radius);
    } else {
        const carom_vec2 both = vec2(stroke, stroke);
        begin_rect(out, vec2_add_scaled(box->at[0], both, 0.5), vec2_sub(size, both));
        if (radius > 0) {
            add_value(out, "rx", radius);
        }
    }
    if (stroke > 0) {
        text_add(out, " fill=\"none\"");
        add_value(out, "stroke-width", stroke);
    }
    add_colour(out, stroke > 0 ? "stroke" : "fill", box->colour);
    text_add(out, "/>\n");
}

static void add_points(text_buffer *out, const draw_shape *shape)
{
    const bool line = shape->kind == SHAPE_LINE;
    text_add(out, line ? "<polyline points=\"" : "<polygon points=\"");
    for (size_t i = 0; i < (line ? 2U : 3U); i++) {
        add_pair(out, i > 0 ? " " : "", shape->at[i]);
    }
    text_add(out, "\"");
    if (line) {
        add_value(out, "stroke-width", 2 * shape->radius);
    }
    add_colour(out, line ? "stroke" : "fill", shape->colour);
    text_add(out, "/>\n");
}

/* SVG shades in step with the distance and a solid with its square, so the gradient has several stops. It is
 * turned back by as much as the solid is turned. */
static void add_solid(text_buffer *out, const draw_shape *solid, size_t number)
{
    static const double stops[] = {0, 0.17, 0.34, 0.5, 0.67, 0.84, 1};
    const solid_light light = solid_light_of(solid);
    const double degrees = atan2(solid->at[2].y, solid->at[2].x) * DEGREES_A_RADIAN;
    char text[160];
    snprintf(text, sizeof text,
             "<radialGradient id=\"g%lu\" gradientUnits=\"userSpaceOnUse\" cx=\"0\" cy=\"0\" r=\"1\"",
             (unsigned long)number);
    text_add(out, text);
    begin_value(out, "gradientTransform");
    add_turn(out, -degrees, solid->at[0]);
    add_pair(out, " translate(", light.centre);
    add_pair(out, ") scale(", light.reach);
    text_add(out, ")\">");
    for (size_t i = 0; i < sizeof stops / sizeof *stops; i++) {
        const double share = stops[i] * stops[i];
        text_add(out, "<stop");
        add_value(out, "offset", stops[i]);
        add_colour(out, "stop-color",
                   share < SOLID_MIDDLE ? colour_mix(solid->lit, solid->colour, share / SOLID_MIDDLE)
                                        : colour_mix(solid->colour, solid->shadow,
                                                     (share - SOLID_MIDDLE) / (1 - SOLID_MIDDLE)));
        text_add(out, "/>");
    }
    text_add(out, "</radialGradient>\n");
    if (fmax(solid->at[1].x, solid->at[1].y) <= solid->radius) {
        begin_circle(out, solid->at[0], solid->radius);
    } else {
        begin_rect(out, vec2_sub(solid->at[0], solid->at[1]), vec2_scale(solid->at[1], 2));
        add_value(out, "rx", solid->radius);
    }
    if (degrees != 0) {
        begin_value(out, "transform");
        add_turn(out, degrees, solid->at[0]);
        text_add(out, "\"");
    }
    snprintf(text, sizeof text, " fill=\"url(#g%lu)\"/>\n", (unsigned long)number);
    text_add(out, text);
}

static double text_width(const draw_list *list, const draw_shape *text)
{
    return typeface_measure(list->face, (const char *)list->data + text->first, (int)text->radius,
                            text->kind == SHAPE_BOLD_TEXT);
}

static double gap_after(const draw_list *list, const draw_shape *text)
{
    return text[1].at[0].x - text->at[0].x - text_width(list, text);
}

/* With its length given, a line keeps its place and its alignment in whatever font the viewer has. Some
 * viewers ignore the length, so it is anchored where it was aligned, and a text that runs on from this one is
 * set as part of it. */
static void add_text(text_buffer *out, const draw_list *list, const draw_shape *text, bool joined)
{
    const draw_shape *last = joined ? text + 1 : text;
    const double before = joined ? 0 : text->at[1].x - text->at[0].x;
    text_add(out, "<text");
    add_value(out, "x", text->at[0].x + before);
    add_value(out, "y", text->at[0].y);
    text_add(out, before == 0                              ? ""
                  : before < 0.75 * text_width(list, text) ? " text-anchor=\"middle\""
                                                           : " text-anchor=\"end\"");
    add_value(out, "font-size", text->radius);
    text_add(out, text->kind == SHAPE_BOLD_TEXT ? " font-weight=\"600\"" : "");
    add_value(out, "textLength", last->at[0].x - text->at[0].x + text_width(list, last));
    add_colour(out, "fill", text->colour);
    text_add(out, " lengthAdjust=\"spacingAndGlyphs\" xml:space=\"preserve\">");
    add_words(out, (const char *)list->data + text->first);
    if (joined) {
        text_add(out, "<tspan");
        add_value(out, "dx", gap_after(list, text));
        add_value(out, "font-size", last->radius);
        text_add(out, " font-weight=\"400\"");
        add_colour(out, "fill", last->colour);
        text_add(out, ">");
        add_words(out, (const char *)list->data + last->first);
        text_add(out, "</tspan>");
    }
    text_add(out, "</text>\n");
}

static void add_dots(text_buffer *out, const draw_list *list, const draw_shape *dots)
{
    for (size_t at = 0; at < dots->size; at += sizeof(draw_dot)) {
        draw_dot dot;
        memcpy(&dot, list->data + dots->first + at, sizeof dot);
        begin_circle(out, vec2(dot.x, dot.y), fmax(dot.radius, 0.1));
        add_colour(out, "fill", dot.colour);
        text_add(out, "/>\n");
    }
}

/* The list keeps no clips, but a shape that one has cut has bounds that are smaller than the shape. */
static bool is_cut(const draw_list *list, const draw_shape *shape)
{
    carom_vec2 low = shape->at[0];
    carom_vec2 high = low;
    if (shape->kind == SHAPE_DOTS) {
        return true;
    }
    if (shape->kind == SHAPE_SOLID) {
        low = vec2_sub(shape->at[0], solid_extent(shape));
        high = vec2_add(shape->at[0], solid_extent(shape));
    } else if (shape->kind == SHAPE_TEXT || shape->kind == SHAPE_BOLD_TEXT) {
        low.y -= shape->radius;
        high = vec2(high.x + text_width(list, shape), high.y + shape->radius / 3);
    } else {
        const double reach = shape->kind == SHAPE_LINE ? shape->radius : 0;
        for (size_t i = 0; i < (shape->kind == SHAPE_TRIANGLE ? 3U : 2U); i++) {
            low = vec2(fmin(low.x, shape->at[i].x - reach), fmin(low.y, shape->at[i].y - reach));
            high = vec2(fmax(high.x, shape->at[i].x + reach), fmax(high.y, shape->at[i].y + reach));
        }
    }
    return fmax(low.x, 0) < shape->bounds.left || fmax(low.y, 0) < shape->bounds.top ||
           fmin(high.x, list->whole.right) > shape->bounds.right ||
           fmin(high.y, list->whole.bottom) > shape->bounds.bottom;
}

/* Whether this is a heading with plain words just after it, such as its unit. */
static bool runs_on(const draw_list *list, const draw_shape *text)
{
    if (text->kind != SHAPE_BOLD_TEXT || text + 1 == list->shapes + list->count ||
        text[1].kind != SHAPE_TEXT) {
        return false;
    }
    const double gap = gap_after(list, text);
    return gap >= 0 && gap < text->radius / 2 && fabs(text[1].at[0].y - text->at[0].y) < text->radius / 8 &&
           text->colour >> 24 == 0xFF && !is_cut(list, text) && !is_cut(list, text + 1);
}

static bool is_same_box(pixel_box a, pixel_box b)
{
    return memcmp(&a, &b, sizeof a) == 0;
}

static void use_clip(svg_writer *svg, pixel_box clip, size_t number)
{
    if (is_same_box(clip, svg->clip)) {
        return;
    }
    text_add(svg->out, is_same_box(svg->clip, svg->list->whole) ? "" : "</g>\n");
    svg->clip = clip;
    if (!is_same_box(clip, svg->list->whole)) {
        char text[64];
        snprintf(text, sizeof text, "<clipPath id=\"c%lu\">", (unsigned long)number);
        text_add(svg->out, text);
        begin_rect(svg->out, vec2(clip.left, clip.top), vec2(clip.right - clip.left, clip.bottom - clip.top));
        snprintf(text, sizeof text, "/></clipPath><g clip-path=\"url(#c%lu)\">\n", (unsigned long)number);
        text_add(svg->out, text);
    }
}

bool svg_write(const draw_list *list, const char *title, text_buffer *out, carom_error *error)
{
    char head[400];
    snprintf(head, sizeof head,
             "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
             "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" viewBox=\"0 0 %d %d\" "
             "font-family=\"Inter, 'Helvetica Neue', Arial, sans-serif\" stroke-linecap=\"round\">\n",
             list->whole.right, list->whole.bottom, list->whole.right, list->whole.bottom);
    text_add(out, head);
    if (*title != '\0') {
        text_add(out, "<title>");
        add_words(out, title);
        text_add(out, "</title>\n");
    }
    svg_writer svg = {list, out, list->whole};
    for (size_t i = 0; i < list->count; i++) {
        const draw_shape *shape = &list->shapes[i];
        use_clip(&svg, is_cut(list, shape) ? shape->bounds : list->whole, i);
        if (shape->kind == SHAPE_BOX) {
            add_box(out, shape);
        } else if (shape->kind == SHAPE_LINE || shape->kind == SHAPE_TRIANGLE) {
            add_points(out, shape);
        } else if (shape->kind == SHAPE_SOLID) {
            add_solid(out, shape, i);
        } else if (shape->kind == SHAPE_DOTS) {
            add_dots(out, list, shape);
        } else {
            const bool joined = runs_on(list, shape);
            add_text(out, list, shape, joined);
            i += joined ? 1 : 0;
        }
    }
    use_clip(&svg, list->whole, 0);
    text_add(out, "</svg>\n");
    return (!list->incomplete && !out->failed) || fail(error, _("not enough memory for the picture"));
}
