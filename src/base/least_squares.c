#include "least_squares.h"

#include <math.h>

size_t orthonormal_basis(double basis[BASIS_TERMS][BASIS_TERMS], const double *sums, size_t terms)
{
    for (size_t k = 0; k < terms; k++) {
        double *row = basis[k];
        double length = sums[2 * k];
        row[k] = 1;
        for (size_t j = 0; j < k; j++) {
            double overlap = 0;
            for (size_t p = 0; p <= j; p++) {
                overlap += basis[j][p] * sums[p + k];
            }
            for (size_t p = 0; p <= j; p++) {
                row[p] -= overlap * basis[j][p];
            }
            length -= overlap * overlap;
        }
        if (!(length > 1e-12 * sums[2 * k])) {
            return k;
        }
        for (size_t p = 0; p <= k; p++) {
            row[p] /= sqrt(length);
        }
    }
    return terms;
}
