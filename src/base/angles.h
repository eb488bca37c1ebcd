/* The constants of a circle. */
#ifndef CAROM_ANGLES_H
#define CAROM_ANGLES_H

#define PI 3.141592653589793
#define FULL_TURN (2 * PI) /* rad */
#define RADIANS_A_DEGREE 0.017453292519943295
#define DEGREES_A_RADIAN 57.29577951308232

#endif
