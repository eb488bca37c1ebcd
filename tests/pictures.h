/* Reads PNG and GIF files with stb_image, which shares no code with what writes them. */
#ifndef CAROM_TESTS_PICTURES_H
#define CAROM_TESTS_PICTURES_H

#include "check.h"

typedef struct {
    int width;
    int height;
    int frames;
    int *delays;         /* ms; NULL for a PNG */
    unsigned char *rgba; /* frame after frame */
} decoded_picture;

decoded_picture picture_decode(const void *bytes, size_t size);
void decoded_free(decoded_picture *picture);
/* 0xFFRRGGBB */
uint32_t decoded_pixel(const decoded_picture *picture, int frame, int x, int y);

/* Where the pixels in the shades of this colour are, on average, in a box of this size in m. The box is found
 * by its walls, whose colour is `wall`. */
carom_vec2 decoded_place(const decoded_picture *picture, int frame, uint32_t colour, uint32_t wall,
                         carom_vec2 box);

#endif
