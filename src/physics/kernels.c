#include "kernels.h"

const kernel_set KERNEL(kernels) = {KERNEL(find_homes), KERNEL(sift),     KERNEL(draw_circles),
                                    KERNEL(pair_up),    KERNEL(fly_tile), KERNEL(press_springs)};
