#include "picture.h"

#include "fail.h"
#include "figures.h"
#include "paragraph.h"
#include "parts.h"

#include <stdlib.h>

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

static app_state *seat(const sandbox_state *sandbox, carom_error *error)
{
    app_state *sitter = calloc(1, sizeof *sitter);
    if (sitter == NULL) {
        fail_write(error, "not enough memory for the picture");
        return NULL;
    }
    if (!sandbox_clone(&sitter->sandbox, sandbox, error)) {
        free(sitter);
        return NULL;
    }
    sitter->playback = playback_start((wall_clock){0}, (side_thread){0});
    sitter->ui = (ui_context){.list = &sitter->list, .theme = &theme_dark, .mouse = {-1, -1}};
    return sitter;
}

app_state *picture_open(const carom_scene *scene, carom_error *error)
{
    sandbox_state sandbox = {0};
    app_state *sitter = sandbox_open(&sandbox, scene, error) ? seat(&sandbox, error) : NULL;
    sandbox_close(&sandbox);
    if (sitter != NULL) {
        sitter->show = APP_USUAL_SHOW;
        carom_scene_show(scene, &sitter->show);
        sitter->chosen = carom_scene_lesson(scene).follow;
    }
    return sitter;
}

app_state *picture_copy(const app_state *app, carom_error *error)
{
    app_state *sitter = seat(&app->sandbox, error);
    if (sitter != NULL) {
        sitter->show = app->show;
        sitter->chosen = app->chosen;
        sitter->ui.theme = app->ui.theme;
        sitter->instruments.ruler = app->instruments.ruler;
    }
    return sitter;
}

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

void picture_close(app_state *sitter)
{
    if (sitter != NULL) {
        playback_end(&sitter->playback, &sitter->sandbox);
        sandbox_close(&sitter->sandbox);
        free(sitter);
    }
}

static void lay_out(app_state *app, draw_rect rect, bool captions)
{
    const carom_settings *settings = app_settings(app);
    draw_rect room = rect_inset(rect, captions ? CAPTION_WIDTH / 2 : EDGE, captions ? 0 : EDGE);
    app->layout = (window_layout){.window = rect, .is_picture = true};
    if (captions) {
        app->layout.header = rect_cut_top(&room, TITLE_HEIGHT);
        app->layout.status = rect_cut_bottom(&room, CAPTION_HEIGHT - TITLE_HEIGHT);
        app->layout.status = rect_inset(app->layout.status, 0, (app->layout.status.height - KEY_HEIGHT) / 2);
    }
    const double scale = fmin(room.width / settings->width, room.height / settings->height);
    app->layout.stage = rect_inset(room, -EDGE, -EDGE);
    app->layout.box = rect_inset(room, (room.width - settings->width * scale) / 2,
                                 (room.height - settings->height * scale) / 2);
    app_fit_view(app);
}

static void draw_captions(app_state *app)
{
    const ui_theme *theme = app->ui.theme;
    draw_rect row = rect_inset(app->layout.header, 0, (TITLE_HEIGHT - 24) / 2);
    const draw_rect clock = rect_cut_right(&row, CLOCK_WIDTH);
    char text[64];
    snprintf(text, sizeof text, "t = %s s",
             figures_fixed(playback_time(&app->playback, &app->sandbox), 3).text);
    paragraph_squeeze(&app->list, clock, text, (text_style){16, theme->text, ALIGN_RIGHT, false});
    paragraph_draw(&app->list, row, carom_scene_title(app->sandbox.scene),
                   (text_style){17, theme->text, ALIGN_LEFT, true});
    status_key_draw(app, rect_inset(app->layout.status, 4, 0));
}

void picture_draw(app_state *sitter, draw_list *list, draw_rect rect, bool captions)
{
    const draw_list own = sitter->list;
    const window_layout layout = sitter->layout;
    const world_view view = sitter->view;
    const pixel_box clip = list->clip;
    sitter->list = *list;
    /* With the list's whole made smaller, the stage's own clips stay inside the rectangle. */
    draw_clip(&sitter->list, rect);
    sitter->list.whole = sitter->list.clip = pixel_box_meet(sitter->list.clip, clip);
    lay_out(sitter, rect, captions);
    stage_draw(sitter);
    if (captions) {
        draw_captions(sitter);
    }
    sitter->list.whole = list->whole;
    sitter->list.clip = clip;
    *list = sitter->list;
    sitter->list = own;
    sitter->layout = layout;
    sitter->view = view;
}

void picture_take(app_state *sitter, draw_list *list, picture_size size, bool captions)
{
    const draw_rect whole = {0, 0, size.width / size.scale, size.height / size.scale};
    const bool muted = list->muted;
    draw_begin(list, size.width, size.height, size.scale);
    list->muted = muted;
    draw_box(list, whole, 0, sitter->ui.theme->card);
    picture_draw(sitter, list, whole, captions);
}
