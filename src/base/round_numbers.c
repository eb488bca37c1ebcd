#include "round_numbers.h"

#include <math.h>

double number_round_below(double most)
{
    /* With plain arithmetic, since the result can reach the world as a push. */
    double times = 1;
    double over = 1;
    while (most * over < 1 && isfinite(10 * over)) {
        over *= 10;
    }
    while (most >= 10 * times && isfinite(10 * times)) {
        times *= 10;
    }
    const double leading = most * over / times;
    return (leading >= 5 ? 5 : leading >= 2 ? 2 : 1) * times / over;
}

double number_round_to(double value, double pitch)
{
    /* 3 * 0.1 is not 0.3, and 3 / 10 is. */
    const double count = round(value / pitch) + 0.0;
    return pitch < 1 ? count / round(1 / pitch) : count * pitch;
}
