#include "pictures.h"
#include "shades.h"

#include <stdlib.h>

#ifndef __clang_analyzer__
/* A GIF's memory grows with each frame, and under a sanitiser every growth would copy all of it. */
static size_t room_for(size_t size)
{
    size_t room = 1;
    while (room < size) {
        room *= 2;
    }
    return room;
}

static void *grow(void *block, size_t old_size, size_t size)
{
    return block != NULL && room_for(old_size) >= size ? block : realloc(block, room_for(size));
}

#define STBI_MALLOC(size) malloc(room_for(size))
#define STBI_REALLOC_SIZED grow
#define STBI_FREE free
#define STB_IMAGE_IMPLEMENTATION
#endif
#define STBI_ONLY_PNG
#define STBI_ONLY_GIF
#define STBI_NO_STDIO
#include <stb_image.h>

decoded_picture picture_decode(const void *bytes, size_t size)
{
    decoded_picture picture = {.frames = 1};
    int channels = 0;
    picture.rgba =
        memcmp(bytes, "GIF89a", 6) == 0
            ? stbi_load_gif_from_memory(bytes, (int)size, &picture.delays, &picture.width, &picture.height,
                                        &picture.frames, &channels, 4)
            : stbi_load_from_memory(bytes, (int)size, &picture.width, &picture.height, &channels, 4);
    assert_non_null(picture.rgba);
    return picture;
}

void decoded_free(decoded_picture *picture)
{
    free(picture->delays);
    free(picture->rgba);
}

uint32_t decoded_pixel(const decoded_picture *picture, int frame, int x, int y)
{
    const unsigned char *at =
        picture->rgba + 4 * (((size_t)frame * picture->height + y) * picture->width + x);
    return (uint32_t)at[3] << 24 | (uint32_t)at[0] << 16 | (uint32_t)at[1] << 8 | at[2];
}

/* The inner faces of the first and the last wall along a line of pixels. */
static carom_vec2 find_walls(const decoded_picture *picture, uint32_t wall, bool across)
{
    const int length = across ? picture->width : picture->height;
    carom_vec2 faces = {NAN, NAN};
    for (int i = 0; i < length; i++) {
        if (decoded_pixel(picture, 0, across ? i : picture->width / 2, across ? picture->height / 2 : i) ==
            wall) {
            faces.x = i < length / 2 ? i + 1 : faces.x;
            faces.y = i >= length / 2 && isnan(faces.y) ? i : faces.y;
        }
    }
    return faces;
}

carom_vec2 decoded_place(const decoded_picture *picture, int frame, uint32_t colour, uint32_t wall,
                         carom_vec2 box)
{
    const carom_vec2 sides = find_walls(picture, wall, true);
    const carom_vec2 ends = find_walls(picture, wall, false);
    assert_true(sides.x < sides.y && ends.x < ends.y);
    carom_vec2 sum = {0, 0};
    double count = 0;
    for (int y = (int)ends.x; y < (int)ends.y; y++) {
        for (int x = (int)sides.x; x < (int)sides.y; x++) {
            if (is_shade_of(decoded_pixel(picture, frame, x, y), colour)) {
                sum = (carom_vec2){sum.x + x + 0.5, sum.y + y + 0.5};
                count++;
            }
        }
    }
    return (carom_vec2){box.x * (sum.x / count - sides.x) / (sides.y - sides.x),
                        box.y * (ends.y - sum.y / count) / (ends.y - ends.x)};
}
