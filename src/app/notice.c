/* A refusal or a piece of news. It stays until the next press or key, and lies where it hides no ball. */
#include "parts.h"

#include "paragraph.h"
#include "text.h"

/* Points. */
#define PADDING 14.0
#define WIDEST 720.0

void app_tell(app_state *app, const char *news)
{
    app->refusal.message[0] = '\0';
    text_copy(app->news.message, sizeof app->news.message, news);
}

bool notice_is_shown(const app_state *app)
{
    return app->refusal.message[0] != '\0' || app->news.message[0] != '\0';
}

void notice_draw(app_state *app)
{
    if (app->ui.event != NULL || !notice_is_shown(app)) {
        return;
    }
    const ui_theme *theme = app->ui.theme;
    const bool refused = app->refusal.message[0] != '\0';
    const char *text = refused ? app->refusal.message : app->news.message;
    const bool on_totals = app->screen == SCREEN_SANDBOX && app->layout.totals.width > 0;
    draw_rect card = on_totals                       ? app->layout.totals
                     : app->screen == SCREEN_SANDBOX ? app->layout.panel
                                                     : app->layout.screen;
    card = on_totals ? card : rect_inset(card, fmax(0, card.width - WIDEST) / 2, 0);
    const text_style style = {card.width < 400 ? 14 : 16, refused ? theme->warning : theme->text, ALIGN_LEFT,
                              false};
    const double needed = paragraph_height(&app->list, card.width - 2 * PADDING, text, style);
    card = rect_cut_bottom(&card, fmax(on_totals ? card.height : 0, needed + 2 * PADDING));
    draw_box(&app->list, card, LAYOUT_CARD_CORNER, theme->card);
    draw_frame(&app->list, card, LAYOUT_CARD_CORNER, 2, refused ? theme->warning : theme->accent);
    paragraph_draw(&app->list, rect_inset(card, PADDING, (card.height - needed) / 2 - 0.01), text, style);
}
