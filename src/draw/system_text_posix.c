#include "system_text.h"

#include <pango/pangocairo.h>
#include <string.h>

struct system_text {
    PangoLayout *layout;
    PangoLanguage *language;
};

/* Fontconfig links its tables by offsets, so LeakSanitizer takes them for lost.
 * NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl*,readability-identifier-naming) */
const char *__lsan_default_suppressions(void)
{
    return "leak:libfontconfig";
}

const char *__lsan_default_options(void)
{
    return "print_suppressions=0";
}
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl*,readability-identifier-naming) */

system_text *system_text_open(const char *language)
{
    system_text *engine = g_new(system_text, 1);
    engine->language =
        *language != '\0' ? pango_language_from_string(language) : pango_language_get_default();
    PangoContext *context = pango_font_map_create_context(pango_cairo_font_map_get_default());
    pango_context_set_language(context, engine->language);
    pango_context_set_base_dir(context, PANGO_DIRECTION_LTR);
    pango_context_set_round_glyph_positions(context, FALSE);
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_SLIGHT);
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    pango_cairo_context_set_font_options(context, options);
    cairo_font_options_destroy(options);
    engine->layout = pango_layout_new(context);
    g_object_unref(context);
    pango_layout_set_auto_dir(engine->layout, FALSE);
    pango_layout_set_single_paragraph_mode(engine->layout, TRUE);
    return engine;
}

void system_text_close(system_text *engine)
{
    g_object_unref(engine->layout);
    g_free(engine);
}

static PangoLayoutLine *set_line(system_text *engine, const char *text, int size, bool bold)
{
    PangoFontDescription *font = pango_font_description_new();
    pango_font_description_set_family_static(font, "sans-serif");
    pango_font_description_set_weight(font, bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
    pango_font_description_set_absolute_size(font, (double)size * PANGO_SCALE);
    pango_layout_set_font_description(engine->layout, font);
    pango_font_description_free(font);
    pango_layout_set_text(engine->layout, text, -1);
    return pango_layout_get_line_readonly(engine->layout, 0);
}

int system_text_measure(system_text *engine, const char *text, int size, bool bold)
{
    PangoRectangle box;
    pango_layout_line_get_pixel_extents(set_line(engine, text, size, bold), NULL, &box);
    return box.width;
}

int system_text_caret(system_text *engine, const char *text, int size, bool bold, size_t place)
{
    const char *before = place > 0 ? g_utf8_prev_char(text + place) : text;
    int x = 0;
    pango_layout_line_index_to_x(set_line(engine, text, size, bold), (int)(before - text), place > 0, &x);
    return PANGO_PIXELS(x);
}

void system_text_paint(system_text *engine, const char *text, int size, bool bold, uint8_t *ink, int width,
                       int height, int left, int baseline)
{
    cairo_surface_t *surface =
        cairo_image_surface_create_for_data(ink, CAIRO_FORMAT_A8, width, height, width);
    cairo_t *pen = cairo_create(surface);
    cairo_move_to(pen, left, baseline);
    pango_cairo_show_layout_line(pen, set_line(engine, text, size, bold));
    cairo_destroy(pen);
    cairo_surface_destroy(surface);
}

void system_text_breaks(system_text *engine, const char *text, bool clusters, bool *starts)
{
    const int count = (int)g_utf8_strlen(text, -1) + 1;
    PangoLogAttr *facts = g_new0(PangoLogAttr, (gsize)count);
    pango_get_log_attrs(text, (int)strlen(text), -1, engine->language, facts, count);
    const PangoLogAttr *fact = facts;
    for (const char *at = text; *at != '\0'; at = g_utf8_next_char(at), fact++) {
        starts[at - text] = clusters ? fact->is_cursor_position : fact->is_line_break;
    }
    g_free(facts);
}
