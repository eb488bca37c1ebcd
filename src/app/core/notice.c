/* A refusal or a piece of news. It stays until the next press or key. It lies in a line that can be spared,
 * or else over the header, and so never hides the results or a screen's own controls. */
#include "core.h"

#include "text.h"

#include <string.h>

/* Points. */
#define TEXT_SIZE 14.0
#define SIDE 12.0
#define END 4.0
#define CROSS 32.0 /* the room for the sign that a tap closes it */

void app_tell(app_core *app, const char *news)
{
    app->refusal.message[0] = '\0';
    text_copy(app->news.message, sizeof app->news.message, news);
}

static bool is_refusal(const app_core *app)
{
    return app->refusal.message[0] != '\0';
}

static const char *words_of(const app_core *app)
{
    return is_refusal(app) ? app->refusal.message : app->news.message;
}

static bool is_to_draw(const app_core *app)
{
    return app->ui.event == NULL && *words_of(app) != '\0' && app->layout.notice.width == 0;
}

static text_style style_of(const app_core *app)
{
    return (text_style){TEXT_SIZE, is_refusal(app) ? app->ui.theme->warning : app->ui.theme->text, ALIGN_LEFT,
                        false};
}

/* The words take `width` of the card. */
static void draw_card(app_core *app, draw_rect card, double width)
{
    const ui_theme *theme = app->ui.theme;
    const double height = paragraph_height(&app->list, width, words_of(app), style_of(app));
    draw_box(&app->list, card, UI_CORNER, theme->card);
    draw_frame(&app->list, card, UI_CORNER, 2, is_refusal(app) ? theme->warning : theme->accent);
    ui_show_wrapped(&app->ui, (draw_rect){card.x + SIDE, rect_centre(card).y - height / 2, width, height},
                    (ui_widget){"notice", words_of(app), UI_ALERT}, style_of(app));
    app->layout.notice = card;
}

void notice_offer(app_core *app, draw_rect *room)
{
    if (!is_to_draw(app)) {
        return;
    }
    const double width = draw_text_width(&app->list, words_of(app), style_of(app)) + 1;
    if (width + 2 * SIDE <= room->width && strchr(words_of(app), '\n') == NULL) {
        draw_card(app, rect_inset(rect_cut_left(room, width + 2 * SIDE), 0, 1), width);
        rect_cut_left(room, SIDE);
    }
}

void notice_draw(app_core *app)
{
    if (app->ui.event == NULL) {
        app->banner = (draw_rect){0};
    }
    if (!is_to_draw(app)) {
        return;
    }
    draw_rect card = rect_inset(app->layout.header, -2, 2);
    const double width = card.width - SIDE - CROSS;
    card.height =
        fmax(card.height, paragraph_height(&app->list, width, words_of(app), style_of(app)) + 2 * END);
    draw_card(app, card, width);
    const carom_vec2 at = vec2(rect_right(card) - CROSS / 2 - 2, rect_centre(card).y);
    for (int way = -5; way <= 5; way += 10) {
        draw_line(&app->list, vec2(at.x - 5, at.y - way), vec2(at.x + 5, at.y + way), 2,
                  app->ui.theme->quiet_text);
    }
    app->banner = card;
}

bool notice_hear(app_core *app, const input_event *event)
{
    const bool on_banner = event->kind == INPUT_PRESS && rect_contains(app->banner, event->at);
    if (event->kind == INPUT_PRESS || event->kind == INPUT_KEY) {
        app->refusal.message[0] = app->news.message[0] = '\0';
        app->banner = (draw_rect){0};
    }
    return on_banner;
}
