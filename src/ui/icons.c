#include "icons.h"

#include "flip.h"

#define STROKE 1.8 /* points */

typedef struct {
    ui_icon icon;
    size_t count;
    carom_vec2 points[6];
} icon_path;

static const icon_path paths[] = {
    {ICON_ERASE, 6, {{-11, 0}, {-5, -7}, {10, -7}, {10, 7}, {-5, 7}, {-11, 0}}},
    {ICON_ERASE, 2, {{-1, -3}, {5, 3}}},
    {ICON_ERASE, 2, {{-1, 3}, {5, -3}}},
    {ICON_BACK, 3, {{2.5, -5}, {-2.5, 0}, {2.5, 5}}},
    {ICON_ONWARD, 3, {{-2.5, -5}, {2.5, 0}, {-2.5, 5}}},
    {ICON_MENU, 2, {{-8, -6}, {8, -6}}},
    {ICON_MENU, 2, {{-8, 0}, {8, 0}}},
    {ICON_MENU, 2, {{-8, 6}, {8, 6}}},
    {ICON_DOWN, 3, {{-5, -2.5}, {0, 2.5}, {5, -2.5}}},
    {ICON_UNDO, 3, {{-3, -8}, {-8, -3}, {-3, 2}}},
    {ICON_UNDO, 6, {{-8, -3}, {3, -3}, {6.5, -1.5}, {8, 2}, {6.5, 5.5}, {3, 7}}},
    {ICON_UNDO, 2, {{3, 7}, {-2, 7}}},
    {ICON_REDO, 3, {{3, -8}, {8, -3}, {3, 2}}},
    {ICON_REDO, 6, {{8, -3}, {-3, -3}, {-6.5, -1.5}, {-8, 2}, {-6.5, 5.5}, {-3, 7}}},
    {ICON_REDO, 2, {{-3, 7}, {2, 7}}},
    {ICON_CLOSE, 2, {{-5, -5}, {5, 5}}},
    {ICON_CLOSE, 2, {{-5, 5}, {5, -5}}},
    {ICON_RESTART, 6, {{-7.5, -3.5}, {-5, -6.5}, {-1.5, -8}, {2.5, -7.6}, {6, -5.3}, {7.8, -1.7}}},
    {ICON_RESTART, 6, {{7.8, -1.7}, {7.7, 2.2}, {5.7, 5.6}, {2.2, 7.7}, {-1.8, 7.8}, {-5.3, 6}}},
    {ICON_RESTART, 3, {{-8, -8.5}, {-8, -3}, {-2.5, -3}}},
    {ICON_DICE, 5, {{-8, -8}, {8, -8}, {8, 8}, {-8, 8}, {-8, -8}}},
    {ICON_GLOBE, 2, {{-8.5, 0}, {8.5, 0}}},
    {ICON_GLOBE, 6, {{0, -8.5}, {-2.9, -5.5}, {-4, -1.8}, {-4, 1.8}, {-2.9, 5.5}, {0, 8.5}}},
    {ICON_GLOBE, 6, {{0, -8.5}, {2.9, -5.5}, {4, -1.8}, {4, 1.8}, {2.9, 5.5}, {0, 8.5}}},
    {ICON_TICK, 3, {{-4, 0}, {-1, 3}, {4, -3}}},
};

void icon_draw(draw_list *list, ui_icon icon, carom_vec2 centre, draw_colour colour)
{
    const double x = centre.x;
    const double y = centre.y;
    const bool follows_reading =
        icon == ICON_BACK || icon == ICON_ONWARD || icon == ICON_UNDO || icon == ICON_REDO;
    const draw_flip flip = draw_flip_begin(list, (draw_rect){x, y, 0, 0}, list->flipped && follows_reading);
    if (icon == ICON_PLAY) {
        draw_triangle(list, vec2(x - 6, y - 10), vec2(x + 11, y), vec2(x - 6, y + 10), colour);
    } else if (icon == ICON_PAUSE) {
        draw_box(list, (draw_rect){x - 8, y - 9, 6, 18}, 1.5, colour);
        draw_box(list, (draw_rect){x + 2, y - 9, 6, 18}, 1.5, colour);
    } else if (icon == ICON_GLOBE) {
        draw_frame(list, (draw_rect){x - 10, y - 10, 20, 20}, 10, STROKE, colour);
    }
    for (int spot = -1; icon == ICON_DICE && spot <= 1; spot++) {
        draw_disc(list, vec2(x + 4 * spot, y - 4 * spot), 1.6, colour);
    }
    for (const icon_path *path = paths; path < paths + sizeof paths / sizeof *paths; path++) {
        for (size_t i = 1; path->icon == icon && i < path->count; i++) {
            draw_line(list, vec2_add(centre, path->points[i - 1]), vec2_add(centre, path->points[i]), STROKE,
                      colour);
        }
    }
    draw_flip_end(list, flip);
}
