#include "system_text.h"

#include "text.h"

#define COBJMACROS
#include <initguid.h>

#include <dwrite.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#define FAMILY L"Segoe UI" /* not translated; it falls back on whatever font has the script */

struct system_text {
    IDWriteFactory *factory;
    wchar_t language[LOCALE_NAME_MAX_LENGTH];
};

system_text *system_text_open(const char *language)
{
    system_text *engine = calloc(1, sizeof *engine);
    if (engine == NULL || FAILED(DWriteCreateFactory(DWRITE_FACTORY_TYPE_SHARED, &IID_IDWriteFactory,
                                                     (IUnknown **)&engine->factory))) {
        free(engine);
        return NULL;
    }
    if (*language == '\0') {
        GetUserDefaultLocaleName(engine->language, LOCALE_NAME_MAX_LENGTH);
    } else {
        MultiByteToWideChar(CP_UTF8, 0, language, -1, engine->language, LOCALE_NAME_MAX_LENGTH - 1);
    }
    if (system_text_measure(engine, "0", 16, false) == 0) { /* Wine may have no font at all. */
        system_text_close(engine);
        return NULL;
    }
    return engine;
}

void system_text_close(system_text *engine)
{
    IDWriteFactory_Release(engine->factory);
    free(engine);
}

/* NULL on failure. The caller releases it. */
static IDWriteTextLayout *set_line(system_text *engine, const char *text, int size, bool bold)
{
    const int bytes = (int)strlen(text);
    wchar_t *wide = calloc((size_t)bytes + 1, sizeof *wide);
    IDWriteTextFormat *format = NULL;
    IDWriteTextLayout *layout = NULL;
    if (wide != NULL &&
        SUCCEEDED(IDWriteFactory_CreateTextFormat(
            engine->factory, FAMILY, NULL, bold ? DWRITE_FONT_WEIGHT_SEMI_BOLD : DWRITE_FONT_WEIGHT_NORMAL,
            DWRITE_FONT_STYLE_NORMAL, DWRITE_FONT_STRETCH_NORMAL, (float)size, engine->language, &format))) {
        const int units = MultiByteToWideChar(CP_UTF8, 0, text, bytes, wide, bytes);
        IDWriteTextFormat_SetWordWrapping(format, DWRITE_WORD_WRAPPING_NO_WRAP);
        IDWriteFactory_CreateTextLayout(engine->factory, wide, (UINT32)units, format, 0, 0, &layout);
        IDWriteTextFormat_Release(format);
    }
    free(wide);
    return layout;
}

int system_text_measure(system_text *engine, const char *text, int size, bool bold)
{
    IDWriteTextLayout *layout = set_line(engine, text, size, bold);
    DWRITE_TEXT_METRICS metrics = {0};
    if (layout != NULL) {
        IDWriteTextLayout_GetMetrics(layout, &metrics);
        IDWriteTextLayout_Release(layout);
    }
    return (int)ceilf(metrics.widthIncludingTrailingWhitespace);
}

int system_text_caret(system_text *engine, const char *text, int size, bool bold, size_t place)
{
    IDWriteTextLayout *layout = set_line(engine, text, size, bold);
    float x = 0;
    if (layout != NULL) {
        const int units = MultiByteToWideChar(CP_UTF8, 0, text, (int)place, NULL, 0);
        float y;
        DWRITE_HIT_TEST_METRICS hit;
        IDWriteTextLayout_HitTestTextPosition(layout, (UINT32)(units - (units > 0)), units > 0, &x, &y, &hit);
        IDWriteTextLayout_Release(layout);
    }
    return (int)lroundf(x);
}

/* ---- Painting: a layout hands each run of glyphs to an IDWriteTextRenderer ---- */

typedef struct {
    IDWriteTextRenderer renderer;
    IDWriteFactory *factory;
    uint8_t *ink;
    RECT bounds;
} ink_renderer;

static HRESULT WINAPI query_interface(IDWriteTextRenderer *self, REFIID wanted, void **found)
{
    const bool known = IsEqualIID(wanted, &IID_IDWriteTextRenderer) ||
                       IsEqualIID(wanted, &IID_IDWritePixelSnapping) || IsEqualIID(wanted, &IID_IUnknown);
    *found = known ? self : NULL;
    return known ? S_OK : E_NOINTERFACE;
}

/* It lives on the stack. */
static ULONG WINAPI count_references(IDWriteTextRenderer *self)
{
    (void)self;
    return 1;
}

static HRESULT WINAPI is_snapping_off(IDWriteTextRenderer *self, void *context, BOOL *off)
{
    (void)self, (void)context;
    *off = TRUE;
    return S_OK;
}

static HRESULT WINAPI get_transform(IDWriteTextRenderer *self, void *context, DWRITE_MATRIX *transform)
{
    (void)self, (void)context;
    *transform = (DWRITE_MATRIX){.m11 = 1, .m22 = 1};
    return S_OK;
}

static HRESULT WINAPI get_density(IDWriteTextRenderer *self, void *context, FLOAT *density)
{
    (void)self, (void)context;
    *density = 1;
    return S_OK;
}

/* Smooth glyphs come only as three samples a pixel. */
static void add_samples(const ink_renderer *target, IDWriteGlyphRunAnalysis *glyphs)
{
    const size_t pixels = (size_t)target->bounds.right * (size_t)target->bounds.bottom;
    uint8_t *samples = calloc(pixels, 3);
    if (samples != NULL &&
        SUCCEEDED(IDWriteGlyphRunAnalysis_CreateAlphaTexture(glyphs, DWRITE_TEXTURE_CLEARTYPE_3x1,
                                                             &target->bounds, samples, (UINT32)pixels * 3))) {
        for (size_t i = 0; i < pixels; i++) {
            const int sum = target->ink[i] + (samples[3 * i] + samples[3 * i + 1] + samples[3 * i + 2]) / 3;
            target->ink[i] = (uint8_t)(sum < UINT8_MAX ? sum : UINT8_MAX);
        }
    }
    free(samples);
}

static HRESULT WINAPI draw_run(IDWriteTextRenderer *self, void *context, FLOAT x, FLOAT y,
                               DWRITE_MEASURING_MODE mode, const DWRITE_GLYPH_RUN *run,
                               const DWRITE_GLYPH_RUN_DESCRIPTION *description, IUnknown *effect)
{
    (void)context, (void)description, (void)effect;
    const ink_renderer *target = (ink_renderer *)self;
    IDWriteGlyphRunAnalysis *glyphs = NULL;
    if (SUCCEEDED(IDWriteFactory_CreateGlyphRunAnalysis(target->factory, run, 1, NULL,
                                                        DWRITE_RENDERING_MODE_NATURAL_SYMMETRIC, mode, x,
                                                        roundf(y), &glyphs))) {
        add_samples(target, glyphs);
        IDWriteGlyphRunAnalysis_Release(glyphs);
    }
    return S_OK;
}

void system_text_paint(system_text *engine, const char *text, int size, bool bold, uint8_t *ink, int width,
                       int height, int left, int baseline)
{
    /* The rest are for underlines and inline objects, which no line has. */
    IDWriteTextRendererVtbl methods = {query_interface, count_references, count_references, is_snapping_off,
                                       get_transform,   get_density,      draw_run};
    ink_renderer target = {{&methods}, engine->factory, NULL, {0, 0, width, height}};
    target.ink = ink;
    IDWriteTextLayout *layout = set_line(engine, text, size, bold);
    if (layout != NULL) {
        DWRITE_LINE_METRICS line = {0};
        UINT32 count;
        IDWriteTextLayout_GetLineMetrics(layout, &line, 1, &count);
        IDWriteTextLayout_Draw(layout, NULL, &target.renderer, (float)left, (float)baseline - line.baseline);
        IDWriteTextLayout_Release(layout);
    }
}

/* The byte that lies so many units of UTF-16 after `at`. */
static size_t after_units(const char *text, size_t at, int units)
{
    while (units > 0 && text[at] != '\0') {
        units -= (unsigned char)text[at] >= 0xF0 ? 2 : 1;
        while (text_continues_character(text[++at])) {
            /* The rest of its bytes. */
        }
    }
    return at;
}

void system_text_breaks(system_text *engine, const char *text, bool clusters, bool *starts)
{
    IDWriteTextLayout *layout = set_line(engine, text, 16, false);
    if (layout == NULL) {
        return;
    }
    UINT32 count = (UINT32)strlen(text) + 1;
    DWRITE_CLUSTER_METRICS *found = calloc(count, sizeof *found);
    if (found != NULL && SUCCEEDED(IDWriteTextLayout_GetClusterMetrics(layout, found, count, &count))) {
        for (size_t i = 0, at = 0; i < count; i++) {
            at = after_units(text, at, found[i].length);
            starts[at] = clusters || found[i].canWrapLineAfter;
        }
    }
    free(found);
    IDWriteTextLayout_Release(layout);
}
