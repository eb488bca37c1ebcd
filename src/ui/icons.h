/* Small pictures for buttons, about 18 points across. */
#ifndef CAROM_ICONS_H
#define CAROM_ICONS_H

#include "draw_list.h"

typedef enum {
    ICON_NONE,
    ICON_PLAY,
    ICON_PAUSE,
    ICON_ERASE,
    ICON_BACK,
    ICON_ONWARD,
    ICON_MENU,
    ICON_DOWN,
    ICON_UNDO,
    ICON_REDO,
    ICON_CLOSE,
    ICON_RESTART,
    ICON_DICE,
    ICON_GLOBE,
    ICON_TICK
} ui_icon;

void icon_draw(draw_list *list, ui_icon icon, carom_vec2 centre, draw_colour colour);

#endif
