#include "picture.h"

#include "flip.h"
#include "formatted.h"
#include "formatted_number.h"
#include "key.h"
#include "paragraph.h"
#include "shown.h"
#include "unknowns.h"

#include <stdio.h>

/* Points. */
#define EDGE 3.0 /* for the box's frame */
#define LONGER_SIDE 800.0
#define NARROWEST 440.0
#define LOWEST 160.0
#define CAPTION_WIDTH 32.0 /* that the captions and their margins add to the box */
#define CAPTION_HEIGHT 84.0
#define TITLE_HEIGHT 44.0
#define KEY_HEIGHT 26.0
#define CLOCK_WIDTH 110.0

picture_size picture_fit(const carom_settings *box, int width, int height, int longest, bool captions)
{
    const carom_vec2 added = captions ? vec2(CAPTION_WIDTH, CAPTION_HEIGHT) : vec2(2 * EDGE, 2 * EDGE);
    const double scale = fmin((LONGER_SIDE - added.x) / box->width, (LONGER_SIDE - added.y) / box->height);
    const double across = fmax(box->width * scale + added.x, captions ? NARROWEST : LOWEST);
    const double down = fmax(box->height * scale + added.y, LOWEST);
    const double wanted = width == 0 && height == 0 ? longest / LONGER_SIDE
                                                    : fmin(width > 0 ? width / across : INFINITY,
                                                           height > 0 ? height / down : INFINITY);
    return (picture_size){width > 0 ? width : (int)lround(across * wanted),
                          height > 0 ? height : (int)lround(down * wanted), wanted};
}

/* A picture has no gauges. Its pressure is the mean since the edges last moved. */
static void draw_gas(const viewport *view)
{
    const carom_ledger ledger = playback_ledger(view->playback, view->sandbox);
    const bool measured = view_settings(view)->piston.speed == 0 && ledger.gas.pressure > 0;
    char text[256];
    text_format(text, sizeof text,
                measured ? _("Area %s m², temperature %s J, mean pressure %s N/m")
                         : _("Area %s m², temperature %s J"),
                format_short(ledger.gas.area).text, format_short(ledger.gas.temperature).text,
                format_short(ledger.gas.pressure).text);
    const text_style style = {14, view->theme->text, ALIGN_LEFT, true};
    const draw_rect plate = {view->area.x + 8, rect_bottom(view->seen) - 29,
                             fmin(draw_text_width(view->list, text, style) + 16, view->area.width - 16), 24};
    draw_box(view->list, plate, 5, view->theme->card);
    paragraph_squeeze(view->list, rect_inset(plate, 7, 0), text, style);
}

static void draw_captions(const viewport *view, draw_rect title, draw_rect key)
{
    draw_rect row = rect_inset(title, 0, (TITLE_HEIGHT - 24) / 2);
    const draw_rect clock = rect_cut_right(&row, CLOCK_WIDTH);
    char text[64];
    snprintf(text, sizeof text, "t = %s s",
             format_fixed(playback_time(view->playback, view->sandbox), 3).text);
    paragraph_squeeze(view->list, clock, text, (text_style){16, view->theme->text, ALIGN_RIGHT, false});
    paragraph_draw(view->list, row, shown_title(view->sandbox->scene),
                   (text_style){17, view->theme->text, ALIGN_LEFT, true});
    key = rect_inset(key, 4, (key.height - KEY_HEIGHT) / 2);
    if (playback_ledger(view->playback, view->sandbox).approximate_steps > 0) {
        key_put_warning(view, &key, _("Approximate"));
    }
    key_draw(view, key, false);
    if ((view_shows(view, CAROM_SHOW_GAUGES) || sandbox_has_piston(view->sandbox) ||
         view_settings(view)->thermostat > 0) &&
        !view_hides(view, VEIL_AMOUNTS)) {
        draw_gas(view);
    }
}

void picture_draw(viewport *view, instruments_state *instruments, draw_list *list, draw_rect rect,
                  bool captions)
{
    const carom_settings *box = view_settings(view);
    draw_rect room = rect_inset(rect, captions ? CAPTION_WIDTH / 2 : EDGE, captions ? 0 : EDGE);
    const draw_rect title = rect_cut_top(&room, captions ? TITLE_HEIGHT : 0);
    const draw_rect key = rect_cut_bottom(&room, captions ? CAPTION_HEIGHT - TITLE_HEIGHT : 0);
    const double widest = sandbox_widest(view->sandbox);
    const double scale = fmin(room.width / widest, room.height / box->height);
    view->list = list;
    view->is_picture = true;
    centre_find(view, &instruments->centre);
    viewport_fit(
        view, instruments, rect_inset(room, -EDGE, -EDGE),
        rect_inset(room, (room.width - widest * scale) / 2, (room.height - box->height * scale) / 2));
    viewport_update(view, instruments);
    if (list->muted) {
        return;
    }

    /* With the list's whole made smaller, the viewport's own clips stay inside the rectangle. */
    const draw_flip flip = draw_flip_begin(list, rect, false);
    const pixel_box whole = list->whole;
    const pixel_box clip = list->clip;
    draw_clip(list, rect);
    list->whole = list->clip = pixel_box_meet(list->clip, clip);
    viewport_draw(view);
    if (captions) {
        draw_captions(view, title, key);
    }
    list->whole = whole;
    list->clip = clip;
    draw_flip_end(list, flip);
}

void picture_take(viewport *view, instruments_state *instruments, draw_list *list, picture_size size,
                  bool captions)
{
    const draw_rect whole = {0, 0, size.width / size.scale, size.height / size.scale};
    const bool muted = list->muted;
    draw_begin(list, size.width, size.height, size.scale);
    list->muted = muted;
    draw_box(list, whole, 0, view->theme->card);
    picture_draw(view, instruments, list, whole, captions);
}
