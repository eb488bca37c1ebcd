#include "kernels.h"

const kernel_set KERNEL(kernels) = {KERNEL(find_homes),    KERNEL(fill_slots), KERNEL(sift),
                                    KERNEL(draw_circles),  KERNEL(pair_up),    KERNEL(pair_at_start),
                                    KERNEL(deal_to_tiles), KERNEL(fly_tile),   KERNEL(press_springs),
                                    KERNEL(read_springs)};
