#include "kernels.h"

const kernel_set *kernels_best(void)
{
#ifdef HAVE_AVX2_KERNELS
    if (__builtin_cpu_supports("avx2")) {
        return &kernels_avx2;
    }
#endif
    return &kernels_plain;
}
