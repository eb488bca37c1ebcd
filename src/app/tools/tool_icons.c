/* The tools' pictures, about 22 points across. */
#include "tools.h"

#define STROKE 1.8 /* points */

/* Each stroke is a line between two points, or a ring or disc with the radius `to.x`. */
static const struct {
    int picture;
    enum {
        LINE,
        THICK_LINE,
        RING,
        DISC
    } shape;
    carom_vec2 from;
    carom_vec2 to;
} strokes[] = {
    {TOOL_MOVE, LINE, {-10, 0}, {10, 0}},
    {TOOL_MOVE, LINE, {0, -10}, {0, 10}},
    {TOOL_MOVE, LINE, {-10, 0}, {-7, -3}},
    {TOOL_MOVE, LINE, {-10, 0}, {-7, 3}},
    {TOOL_MOVE, LINE, {10, 0}, {7, -3}},
    {TOOL_MOVE, LINE, {10, 0}, {7, 3}},
    {TOOL_MOVE, LINE, {0, -10}, {-3, -7}},
    {TOOL_MOVE, LINE, {0, -10}, {3, -7}},
    {TOOL_MOVE, LINE, {0, 10}, {-3, 7}},
    {TOOL_MOVE, LINE, {0, 10}, {3, 7}},
    {TOOL_AIM, DISC, {-7, 5}, {5, 0}},
    {TOOL_AIM, LINE, {-7, 5}, {11, -8}},
    {TOOL_AIM, LINE, {4, -8}, {11, -8}},
    {TOOL_AIM, LINE, {8.5, -1.5}, {11, -8}},
    {TOOL_BALL, RING, {0, 0}, {11, 0}},
    {TOOL_BALL, LINE, {-5, 0}, {5, 0}},
    {TOOL_BALL, LINE, {0, -5}, {0, 5}},
    {TOOL_PEG, RING, {0, 0}, {8, 0}},
    {TOOL_PEG, DISC, {0, 0}, {3, 0}},
    {TOOL_ROD, LINE, {-10, -9}, {2, -9}},
    {TOOL_ROD, LINE, {-4, -9}, {4, 5}},
    {TOOL_ROD, DISC, {4, 5}, {5, 0}},
    {TOOL_BURST, DISC, {-9, 0}, {5, 0}},
    {TOOL_BURST, DISC, {9, 0}, {5, 0}},
    {TOOL_BURST, LINE, {0, -4}, {0, -10}},
    {TOOL_BURST, LINE, {0, 4}, {0, 10}},
    {TOOL_BURST, LINE, {-3.5, -6}, {-5, -9}},
    {TOOL_BURST, LINE, {3.5, -6}, {5, -9}},
    {TOOL_BURST, LINE, {-3.5, 6}, {-5, 9}},
    {TOOL_BURST, LINE, {3.5, 6}, {5, 9}},
    {TOOL_SPRING, LINE, {-13, 0}, {-10, -6}},
    {TOOL_SPRING, LINE, {-10, -6}, {-6, 6}},
    {TOOL_SPRING, LINE, {-6, 6}, {-2, -6}},
    {TOOL_SPRING, LINE, {-2, -6}, {2, 6}},
    {TOOL_SPRING, LINE, {2, 6}, {5, 0}},
    {TOOL_SPRING, DISC, {9, 0}, {5, 0}},
    {TOOL_BUMPER, DISC, {-9, 0}, {5, 0}},
    {TOOL_BUMPER, LINE, {-4, 0}, {-1, -5}},
    {TOOL_BUMPER, LINE, {-1, -5}, {3, 5}},
    {TOOL_BUMPER, LINE, {3, 5}, {7, -5}},
    {TOOL_BUMPER, LINE, {7, -5}, {10, 0}},
    {TOOL_BUMPER, THICK_LINE, {11, -6}, {11, 6}},
    {TOOL_PUSH, DISC, {8, 0}, {6, 0}},
    {TOOL_PUSH, LINE, {-13, 0}, {0, 0}},
    {TOOL_PUSH, LINE, {-5, -5}, {0, 0}},
    {TOOL_PUSH, LINE, {0, 0}, {-5, 5}},
    {TOOL_ARC, LINE, {-11, -5}, {-9.5, 0.5}},
    {TOOL_ARC, LINE, {-9.5, 0.5}, {-5.5, 4.5}},
    {TOOL_ARC, LINE, {-5.5, 4.5}, {0, 6}},
    {TOOL_ARC, LINE, {0, 6}, {5.5, 4.5}},
    {TOOL_ARC, LINE, {5.5, 4.5}, {9.5, 0.5}},
    {TOOL_ARC, LINE, {9.5, 0.5}, {11, -5}},
    {TOOL_WALL, THICK_LINE, {-11, -7}, {11, 7}},
    {TOOL_ERASE, LINE, {-8, -8}, {8, 8}},
    {TOOL_ERASE, LINE, {-8, 8}, {8, -8}},
    {PICTURE_SNAP, LINE, {-10, -5}, {10, -5}},
    {PICTURE_SNAP, LINE, {-10, 5}, {10, 5}},
    {PICTURE_SNAP, LINE, {-5, -10}, {-5, 10}},
    {PICTURE_SNAP, LINE, {5, -10}, {5, 10}},
    {PICTURE_SNAP, DISC, {5, 5}, {4, 0}},
    {PICTURE_PHYSICS, LINE, {-10, -5}, {10, -5}},
    {PICTURE_PHYSICS, DISC, {4, -5}, {3.5, 0}},
    {PICTURE_PHYSICS, LINE, {-10, 5}, {10, 5}},
    {PICTURE_PHYSICS, DISC, {-4, 5}, {3.5, 0}},
    {PICTURE_SCENE, DISC, {-5, 2}, {3.5, 0}},
    {PICTURE_SCENE, DISC, {5, -2}, {2.5, 0}},
};

void tool_picture(draw_list *list, int picture, carom_vec2 centre, draw_colour colour)
{
    if (picture == PICTURE_SCENE) {
        draw_frame(list, (draw_rect){centre.x - 13, centre.y - 9, 26, 18}, 3, STROKE, colour);
    }
    for (size_t i = 0; i < sizeof strokes / sizeof *strokes; i++) {
        const carom_vec2 from = vec2_add(centre, strokes[i].from);
        const carom_vec2 to = vec2_add(centre, strokes[i].to);
        if (strokes[i].picture != picture) {
            continue;
        }
        if (strokes[i].shape == RING) {
            draw_ring(list, from, strokes[i].to.x, STROKE, colour);
        } else if (strokes[i].shape == DISC) {
            draw_disc(list, from, strokes[i].to.x, colour);
        } else {
            draw_line(list, from, to, strokes[i].shape == THICK_LINE ? 2 * STROKE : STROKE, colour);
        }
    }
}
