/* WCAG 2's measures of colours given as 0xAARRGGBB. */
#ifndef CAROM_TESTS_CONTRAST_H
#define CAROM_TESTS_CONTRAST_H

#include <math.h>
#include <stdint.h>

static inline double luminance(uint32_t colour)
{
    const double weights[] = {0.0722, 0.7152, 0.2126};
    double sum = 0;
    for (int i = 0; i < 3; i++) {
        const double level = (colour >> 8 * i & 0xFF) / 255.0;
        sum += weights[i] * (level <= 0.04045 ? level / 12.92 : pow((level + 0.055) / 1.055, 2.4));
    }
    return sum;
}

static inline double contrast(uint32_t a, uint32_t b)
{
    const double ratio = (luminance(a) + 0.05) / (luminance(b) + 0.05);
    return fmax(ratio, 1 / ratio);
}

#endif
