#include "lattice.h"

#include "vec2.h"

#include <assert.h>

#define ROUNDING 1e-12

static double points_along(double length, double gap)
{
    return floor(length / gap * (1 + ROUNDING)) + 1;
}

/* Sites two rows or two columns apart, and diagonal neighbours, must all keep the distance. */
static lattice honeycomb(carom_vec2 size, double rows, double distance)
{
    const double rise = size.y / (rows - 1);
    const double run = fmax(distance / 2, sqrt(fmax(0, distance * distance - rise * rise)));
    return (lattice){size, points_along(size.x, run), rows, true};
}

lattice lattice_fit(carom_vec2 size, double distance)
{
    lattice best = {size, points_along(size.x, distance), points_along(size.y, distance), false};
    const double most_rows = fmax(2, points_along(size.y, distance / 2));
    const double flat_rows = points_along(size.y, distance * sqrt(0.75));
    const double choices[] = {flat_rows, flat_rows + 1, most_rows - 1, most_rows};
    for (size_t i = 0; i < sizeof choices / sizeof *choices; i++) {
        if (choices[i] >= 2 && choices[i] <= most_rows) {
            const lattice other = honeycomb(size, choices[i], distance);
            best = lattice_site_count(&other) > lattice_site_count(&best) ? other : best;
        }
    }
    return best;
}

double lattice_site_count(const lattice *grid)
{
    return grid->chequered ? ceil(grid->columns * grid->rows / 2) : grid->columns * grid->rows;
}

static double along(double length, size_t point, double points)
{
    return points > 1 ? length * ((double)point / (points - 1)) : length / 2;
}

carom_vec2 lattice_site(const lattice *grid, size_t site)
{
    assert((double)site < lattice_site_count(grid));
    const size_t columns = (size_t)grid->columns;
    size_t row = site / columns;
    size_t column = site % columns;
    if (grid->chequered) {
        /* Each two rows hold `columns` sites between them, in a zigzag. A last single row has the even ones.
         */
        const size_t even_columns = (columns + 1) / 2;
        const bool upper = column >= even_columns;
        row = 2 * row + upper;
        column = upper ? 2 * (column - even_columns) + 1 : 2 * column;
    }
    return vec2(along(grid->size.x, column, grid->columns), along(grid->size.y, row, grid->rows));
}
