#include "newton.h"

#define DEPENDENT 1e-9 /* of a row's largest slope: a pivot below it counts as 0 */
#define SETTLED 1e-13  /* of the terms' sizes */

enum {
    MOST_STEPS = 40
};

/* Column 0 has the equation's value, and the others its slopes. */
typedef double slope_row[MOST_UNKNOWNS + 1];

/* Returns whether the equation holds. */
static bool linearise(const quadratic *q, size_t n, const double *point, slope_row row)
{
    double value = 0;
    double size = 0;
    for (size_t j = 0; j <= n; j++) {
        row[j] = 0;
        for (size_t i = 0; i <= j; i++) {
            const double weight = q->of[quadratic_term(i, j)].value;
            if (weight != 0) {
                value += weight * point[i] * point[j];
                size += fabs(weight * point[i] * point[j]);
                row[i] += weight * point[j];
                row[j] += weight * point[i];
            }
        }
    }
    row[0] = value;
    double steepest = 0;
    for (size_t i = 1; i <= n; i++) {
        steepest = fabs(row[i]) > steepest ? fabs(row[i]) : steepest;
    }
    for (size_t i = 0; i <= n && steepest > 0; i++) {
        row[i] /= steepest;
    }
    return fabs(value) <= SETTLED * size;
}

/* Gauss and Jordan's elimination, with the largest pivot each time. Returns the rank. */
static size_t take_step(slope_row *rows, size_t count, size_t n, double *point)
{
    size_t pivots[MOST_EQUATIONS] = {0};
    size_t rank = 0;
    for (;; rank++) {
        size_t row = 0;
        size_t column = 0;
        double largest = DEPENDENT;
        for (size_t r = 0; r < count; r++) {
            for (size_t i = 1; i <= n && pivots[r] == 0; i++) {
                if (fabs(rows[r][i]) > largest) {
                    largest = fabs(rows[r][i]);
                    row = r;
                    column = i;
                }
            }
        }
        if (column == 0) {
            break;
        }
        pivots[row] = column;
        for (size_t r = 0; r < count; r++) {
            const double factor = rows[r][column] / rows[row][column];
            for (size_t i = 0; i <= n && r != row; i++) {
                rows[r][i] -= factor * rows[row][i];
            }
        }
    }
    for (size_t r = 0; r < count; r++) {
        if (pivots[r] != 0) {
            point[pivots[r]] -= rows[r][0] / rows[r][pivots[r]];
        }
    }
    return rank;
}

bool newton_settle(const equations *system, double point[MOST_UNKNOWNS + 1], size_t *rank)
{
    slope_row rows[MOST_EQUATIONS];
    for (int step = 0; step < MOST_STEPS; step++) {
        bool holds = true;
        for (size_t r = 0; r < system->count; r++) {
            holds &= linearise(&system->all[r], system->unknowns, point, rows[r]);
        }
        *rank = take_step(rows, system->count, system->unknowns, point);
        if (holds) {
            return true;
        }
    }
    return false;
}
