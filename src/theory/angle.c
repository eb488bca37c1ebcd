#include <carom/collide.h>

#include "angles.h"
#include "vec2.h"

enum {
    SERIES_TERMS = 10 /* enough for every digit up to 45 degrees */
};

/* A direction can reach a world's state, so it comes from Taylor's series and not from libm. */
carom_vec2 carom_direction(double degrees)
{
    if (!isfinite(degrees)) {
        return vec2(NAN, NAN);
    }
    const double within_turn = fmod(degrees, 360);
    const double quarters = round(within_turn / 90);
    const double x = (within_turn - 90 * quarters) * RADIANS_A_DEGREE;
    double cosine = 1;
    double sine = 1;
    for (int term = SERIES_TERMS; term > 0; term--) {
        cosine = 1 - cosine * x * x / (2 * term * (2 * term - 1));
        sine = 1 - sine * x * x / (2 * term * (2 * term + 1));
    }
    carom_vec2 direction = vec2(cosine, sine * x);
    for (int turn = ((int)quarters + 4) % 4; turn > 0; turn--) {
        direction = vec2_left(direction);
    }
    return vec2(direction.x + 0.0, direction.y + 0.0); /* never -0 */
}

double carom_degrees(carom_vec2 vector)
{
    return atan2(vector.y + 0.0, vector.x + 0.0) / RADIANS_A_DEGREE;
}
