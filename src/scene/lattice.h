/* Regular sites in a rectangle, as many as will keep a given distance apart. */
#ifndef CAROM_LATTICE_H
#define CAROM_LATTICE_H

#include <carom/base.h>

/* A grid whose outer rows and columns lie on the rectangle's sides. The counts are whole numbers. */
typedef struct {
    carom_vec2 size; /* m */
    double columns;
    double rows;
    bool chequered; /* only every other point is a site, which makes a stretched honeycomb */
} lattice;

/* The fullest of the square lattice and the honeycombs, to within rounding of `distance`. */
lattice lattice_fit(carom_vec2 size, double distance);
double lattice_site_count(const lattice *grid);
/* From the rectangle's bottom left corner. */
carom_vec2 lattice_site(const lattice *grid, size_t site);

#endif
