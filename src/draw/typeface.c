#include "typeface.h"

#include "fail.h"
#include "fingerprint.h"
#include "language.h"
#include "system_text.h"
#include "utf8.h"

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
    BREAK_SETS = 128,
    SLOTS_A_SET = 4,
    WIDEST_INK = 16384 /* px */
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
} cache_key;

typedef struct {
    text_image image;
    uint8_t *ink; /* NULL if there is nothing to draw */
} set_line;

struct typeface {
    uint64_t uses; /* counts look-ups, so that the slot unused for longest is given up first */
    font_slot fonts[FONT_SLOTS];
    cache_key line_keys[LINE_SETS * SLOTS_A_SET];
    set_line lines[LINE_SETS * SLOTS_A_SET];
    cache_key width_keys[WIDTH_SETS * SLOTS_A_SET]; /* and carets */
    int widths[WIDTH_SETS * SLOTS_A_SET];
    cache_key break_keys[BREAK_SETS * SLOTS_A_SET];
    text_starts breaks[BREAK_SETS * SLOTS_A_SET];
    uint64_t measured;
    system_text *system; /* opened when it is first needed */
    const language
        *language; /* that it was opened for, which chooses among the forms of Chinese characters */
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

static void close_system(typeface *face)
{
    if (face->system != NULL) {
        system_text_close(face->system);
        face->system = NULL;
    }
}

void typeface_destroy(typeface *face)
{
    if (face == NULL) {
        return;
    }
    for (size_t i = 0; i < FONT_SLOTS; i++) {
        TTF_CloseFont(face->fonts[i].font);
    }
    for (size_t i = 0; i < SDL_arraysize(face->lines); i++) {
        free(face->lines[i].ink);
    }
    close_system(face);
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

bool typeface_has_system_fonts(typeface *face)
{
    const language *now = language_now();
    if (face->language != now) {
        close_system(face);
        face->language = now;
        face->system = system_text_open(now != &ENGLISH ? now->code : "");
    }
    return face->system != NULL;
}

bool typeface_covers(typeface *face, const char *text)
{
    for (; *text != '\0'; text++) {
        uint32_t code;
        if ((unsigned char)*text >= 0xC0 && utf8_read(text, SIZE_MAX, &code) > 0 && code >= 0xA0) {
            TTF_Font *font = face->fonts[0].font != NULL ? face->fonts[0].font : find_font(face, 16, false);
            if (font != NULL && !TTF_GlyphIsProvided32(font, code)) {
                return false;
            }
        }
    }
    return true;
}

/* NULL if the compiled-in font is to set it. Or else a copy to free, as long as the text and fit to print. */
static char *for_system(typeface *face, const char *text)
{
    char *copy = !typeface_covers(face, text) && typeface_has_system_fonts(face) ? SDL_strdup(text) : NULL;
    for (char *at = copy; at != NULL && *at != '\0';) {
        uint32_t code;
        const size_t size = utf8_read(at, SIZE_MAX, &code);
        if (size == 0 || code < ' ' || code == 0x85 || code == 0x2028 || code == 0x2029) { /* line breaks */
            memset(at, size > 0 ? ' ' : '?', SDL_max(size, 1));
        }
        at += SDL_max(size, 1);
    }
    return copy;
}

static uint64_t print_of(const char *text, int size, bool bold)
{
    const uint64_t font =
        fingerprint_add(fingerprint_add(bold, (uint64_t)size << 1), (uintptr_t)language_now());
    return fingerprint_bytes(font, text, strlen(text));
}

/* Finds the slot that has this print, or else gives it one and returns false. */
static bool recall(typeface *face, cache_key *keys, size_t sets, uint64_t print, size_t *slot)
{
    const size_t first = (size_t)(print % sets) * SLOTS_A_SET;
    bool known = false;
    *slot = first;
    for (size_t i = first; !known && i < first + SLOTS_A_SET; i++) {
        known = keys[i].used != 0 && keys[i].print == print;
        *slot = known || keys[i].used < keys[*slot].used ? i : *slot;
    }
    keys[*slot] = (cache_key){print, ++face->uses};
    return known;
}

int typeface_measure(typeface *face, const char *text, int size, bool bold)
{
    size_t slot;
    if (recall(face, face->width_keys, WIDTH_SETS, print_of(text, size, bold), &slot)) {
        return face->widths[slot];
    }
    face->measured++;
    char *copy = for_system(face, text);
    TTF_Font *font = copy == NULL ? find_font(face, size, bold) : NULL;
    face->widths[slot] = copy != NULL ? system_text_measure(face->system, copy, size, bold) : 0;
    if (font != NULL) {
        TTF_SizeUTF8(font, text, &face->widths[slot], NULL);
    }
    SDL_free(copy);
    return face->widths[slot];
}

uint64_t typeface_lines_measured(const typeface *face)
{
    return face->measured;
}

int typeface_caret(typeface *face, const char *text, int size, bool bold, size_t place)
{
    char *copy = for_system(face, text);
    if (copy == NULL) {
        char before[TYPEFACE_LONGEST_LINE + 2];
        text_copy(before, SDL_min(place + 1, sizeof before), text);
        return typeface_measure(face, before, size, bold);
    }
    size_t slot;
    if (!recall(face, face->width_keys, WIDTH_SETS, fingerprint_add(print_of(text, size, bold), place),
                &slot)) {
        face->widths[slot] = system_text_caret(face->system, copy, size, bold, place);
    }
    SDL_free(copy);
    return face->widths[slot];
}

text_starts typeface_breaks(typeface *face, const char *text, bool clusters)
{
    text_starts starts = {{false}};
    const size_t length = strlen(text);
    char *copy = for_system(face, text);
    size_t slot;
    if (copy == NULL) {
        for (size_t at = 1; at < length; at++) {
            starts.at[at] =
                clusters ? !text_continues_character(text[at]) : text[at - 1] == ' ' && text[at] != ' ';
        }
    } else if (recall(face, face->break_keys, BREAK_SETS, print_of(text, 0, clusters), &slot)) {
        starts = face->breaks[slot];
    } else {
        system_text_breaks(face->system, copy, clusters, starts.at);
        face->breaks[slot] = starts;
    }
    SDL_free(copy);
    starts.at[0] = starts.at[length] = true;
    return starts;
}

static set_line set_in_own_font(typeface *face, const char *text, int size, bool bold)
{
    TTF_Font *font = find_font(face, size, bold);
    /* From black to white, a pixel's place in the palette is its coverage. */
    const SDL_Color white = {255, 255, 255, 255};
    const SDL_Color black = {0, 0, 0, 255};
    SDL_Surface *surface = font != NULL ? TTF_RenderUTF8_Shaded(font, text, white, black) : NULL;
    set_line line = {.ink = surface != NULL ? malloc((size_t)surface->w * (size_t)surface->h) : NULL};
    if (line.ink != NULL) {
        const size_t width = (size_t)surface->w;
        for (size_t row = 0; row < (size_t)surface->h; row++) {
            memcpy(line.ink + row * width, (uint8_t *)surface->pixels + row * (size_t)surface->pitch, width);
        }
        line.image = (text_image){surface->w, surface->h, TTF_FontAscent(font), line.ink, 0};
    }
    SDL_FreeSurface(surface);
    return line;
}

static set_line set_by_system(typeface *face, const char *text, int size, bool bold, int length)
{
    const int left = (int)ceil(TYPEFACE_OVERHANG * size);
    const int baseline = (int)ceil(TYPEFACE_ASCENT * size);
    const int width = SDL_min((length + 2 * left + 3) / 4 * 4, WIDEST_INK);
    const int height = baseline + (int)ceil(TYPEFACE_DESCENT * size);
    set_line line = {.ink = calloc((size_t)width, (size_t)height)};
    if (line.ink != NULL) {
        system_text_paint(face->system, text, size, bold, line.ink, width, height, left, baseline);
        line.image = (text_image){width, height, baseline, line.ink, left};
    }
    return line;
}

text_image typeface_render(typeface *face, const char *text, int size, bool bold)
{
    size_t slot;
    const bool known = recall(face, face->line_keys, LINE_SETS, print_of(text, size, bold), &slot);
    set_line *line = &face->lines[slot];
    if (!known || line->ink == NULL) {
        free(line->ink);
        const int length = typeface_measure(face, text, size, bold);
        char *copy = for_system(face, text);
        *line = length <= 0    ? (set_line){.ink = NULL}
                : copy != NULL ? set_by_system(face, copy, size, bold, length)
                               : set_in_own_font(face, text, size, bold);
        SDL_free(copy);
    }
    return line->image;
}
