/* What polynomial fits share: a basis in which each term's weight can be found alone. */
#ifndef CAROM_LEAST_SQUARES_H
#define CAROM_LEAST_SQUARES_H

#include <stddef.h>

enum {
    BASIS_TERMS = 4
};

/* Gram-Schmidt on 1, u, u², ..., given the sums of u's first 2 * terms - 1 powers over the samples. `basis`
 * starts as zeros, and each row gets one term's powers of u. Returns how many the samples can give. */
size_t orthonormal_basis(double basis[BASIS_TERMS][BASIS_TERMS], const double *sums, size_t terms);

#endif
