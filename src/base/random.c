#include "random.h"

uint64_t random_bits(random_source *source)
{
    source->state += UINT64_C(0x9e3779b97f4a7c15);
    uint64_t bits = source->state;
    bits = (bits ^ (bits >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
    bits = (bits ^ (bits >> 27)) * UINT64_C(0x94d049bb133111eb);
    return bits ^ (bits >> 31);
}

double random_between(random_source *source, double low, double high)
{
    return low + (high - low) * ((double)(random_bits(source) >> 11) * 0x1p-53);
}

uint32_t random_below(random_source *source, uint32_t count)
{
    return (uint32_t)(((random_bits(source) >> 32) * count) >> 32);
}

double random_bell(random_source *source)
{
    double sum = 0.0;
    for (int i = 0; i < 12; i++) {
        sum += random_between(source, -0.5, 0.5);
    }
    return sum;
}
