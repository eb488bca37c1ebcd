#include "typeface.h"

#include "fail.h"
#include "fingerprint.h"

#include <SDL_ttf.h>
#include <stdlib.h>

extern const unsigned char asset_inter_regular_otf[];
extern const size_t asset_inter_regular_otf_size;
extern const unsigned char asset_inter_semibold_otf[];
extern const size_t asset_inter_semibold_otf_size;

enum {
    FONT_SLOTS = 32,
    LINE_SETS = 256,
    WIDTH_SETS = 4096, /* breaking a text into lines measures far more of them than are ever drawn */
    LINES_A_SET = 4
};

typedef struct {
    TTF_Font *font;
    int size;
    bool bold;
    uint64_t used;
} font_slot;

typedef struct {
    uint64_t print;
    uint64_t used;
    text_image image;
    uint8_t *ink; /* NULL until the line is first drawn */
} line_slot;

typedef struct {
    uint64_t print;
    uint64_t used;
    int width;
} width_slot;

struct typeface {
    uint64_t uses; /* counts look-ups, so that the slot unused for longest is given up first */
    font_slot fonts[FONT_SLOTS];
    line_slot lines[LINE_SETS][LINES_A_SET];
    width_slot widths[WIDTH_SETS][LINES_A_SET];
    uint64_t measured;
};

typeface *typeface_create(carom_error *error)
{
    if (TTF_Init() != 0) {
        fail_write(error, _("cannot start the text library: %s"), TTF_GetError());
        return NULL;
    }
    typeface *face = calloc(1, sizeof *face);
    if (face == NULL) {
        TTF_Quit();
        fail_write(error, _("not enough memory for the font"));
    }
    return face;
}

void typeface_destroy(typeface *face)
{
    if (face == NULL) {
        return;
    }
    for (size_t i = 0; i < FONT_SLOTS; i++) {
        TTF_CloseFont(face->fonts[i].font);
    }
    for (size_t set = 0; set < LINE_SETS; set++) {
        for (size_t i = 0; i < LINES_A_SET; i++) {
            free(face->lines[set][i].ink);
        }
    }
    free(face);
    TTF_Quit();
}

static TTF_Font *find_font(typeface *face, int size, bool bold)
{
    font_slot *oldest = face->fonts;
    for (font_slot *slot = face->fonts; slot < face->fonts + FONT_SLOTS; slot++) {
        if (slot->font != NULL && slot->size == size && slot->bold == bold) {
            slot->used = face->uses;
            return slot->font;
        }
        oldest = slot->used < oldest->used ? slot : oldest;
    }
    TTF_CloseFont(oldest->font);
    SDL_RWops *file = bold ? SDL_RWFromConstMem(asset_inter_semibold_otf, (int)asset_inter_semibold_otf_size)
                           : SDL_RWFromConstMem(asset_inter_regular_otf, (int)asset_inter_regular_otf_size);
    *oldest = (font_slot){TTF_OpenFontRW(file, 1, size), size, bold, face->uses};
    if (oldest->font != NULL) {
        /* Letters placed on whole pixels are unevenly spaced at small sizes. */
        TTF_SetFontHinting(oldest->font, TTF_HINTING_LIGHT_SUBPIXEL);
    }
    return oldest->font;
}

static uint64_t print_of(const char *text, int size, bool bold)
{
    return fingerprint_bytes(fingerprint_add(bold, (uint64_t)size << 1), text, strlen(text));
}

static line_slot *find_line(typeface *face, const char *text, int size, bool bold)
{
    const uint64_t print = print_of(text, size, bold);
    line_slot *set = face->lines[print % LINE_SETS];
    line_slot *oldest = set;
    face->uses++;
    for (line_slot *slot = set; slot < set + LINES_A_SET; slot++) {
        if (slot->used != 0 && slot->print == print) {
            slot->used = face->uses;
            return slot;
        }
        oldest = slot->used < oldest->used ? slot : oldest;
    }
    free(oldest->ink);
    *oldest = (line_slot){.print = print, .used = face->uses};
    return oldest;
}

int typeface_measure(typeface *face, const char *text, int size, bool bold)
{
    const uint64_t print = print_of(text, size, bold);
    width_slot *set = face->widths[print % WIDTH_SETS];
    width_slot *oldest = set;
    face->uses++;
    for (width_slot *slot = set; slot < set + LINES_A_SET; slot++) {
        if (slot->used != 0 && slot->print == print) {
            slot->used = face->uses;
            return slot->width;
        }
        oldest = slot->used < oldest->used ? slot : oldest;
    }
    *oldest = (width_slot){.print = print, .used = face->uses};
    face->measured++;
    TTF_Font *font = find_font(face, size, bold);
    if (font != NULL) {
        TTF_SizeUTF8(font, text, &oldest->width, NULL);
    }
    return oldest->width;
}

uint64_t typeface_lines_measured(const typeface *face)
{
    return face->measured;
}

text_image typeface_render(typeface *face, const char *text, int size, bool bold)
{
    line_slot *line = find_line(face, text, size, bold);
    if (line->ink != NULL || typeface_measure(face, text, size, bold) == 0) {
        return line->image;
    }
    TTF_Font *font = find_font(face, size, bold);
    /* From black to white, a pixel's place in the palette is its coverage. */
    const SDL_Color white = {255, 255, 255, 255};
    const SDL_Color black = {0, 0, 0, 255};
    SDL_Surface *surface = font != NULL ? TTF_RenderUTF8_Shaded(font, text, white, black) : NULL;
    if (surface == NULL) {
        return line->image;
    }
    const size_t width = (size_t)surface->w;
    line->ink = malloc(width * (size_t)surface->h);
    if (line->ink != NULL) {
        for (size_t row = 0; row < (size_t)surface->h; row++) {
            memcpy(line->ink + row * width, (uint8_t *)surface->pixels + row * (size_t)surface->pitch, width);
        }
        line->image = (text_image){surface->w, surface->h, TTF_FontAscent(font), line->ink};
    }
    SDL_FreeSurface(surface);
    return line->image;
}
