/* What every kind of table needs on its way into a lab: its columns, its masses, and a way to fail. */
#include "import.h"

#include "formatted.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>

void lab_refuse(lab_import *job, carom_lab_need need, const char *format, ...)
{
    if (!job->failed) {
        va_list values;
        va_start(values, format);
        text_vformat(job->error.message, sizeof job->error.message, format, values);
        va_end(values);
        job->sheet->need = need;
        job->failed = true;
    }
}

lab_numbers lab_use_column(lab_import *job, size_t column)
{
    if (job->failed || column == NO_COLUMN) {
        return lab_numbers_of(job->sheet, NO_COLUMN, QUANTITY_PLAIN);
    }
    job->sheet->columns[column].used = true;
    job->failed = !lab_check_column(job->sheet, column, &job->error);
    return lab_numbers_of(job->sheet, column, lab_role_quantity(job->sheet->columns[column].role));
}

lab_numbers lab_use_mass(lab_import *job, size_t column, size_t body)
{
    const bool given = job->options->mass[body] > 0;
    if (given && column != NO_COLUMN) {
        lab_note(job->sheet, _("The mass that was given replaces %s."),
                 lab_column_name(job->sheet, column).text);
    }
    return lab_use_column(job, given ? NO_COLUMN : column);
}

void lab_use_masses(lab_import *job, size_t bodies)
{
    /* Of two masses, either could be the one ball's. */
    const bool unclear = bodies == 1 && lab_has_role(job->table, CAROM_LAB_M2);
    for (unsigned body = 0; body < bodies; body++) {
        job->mass[body] = job->options->mass[body];
        job->mass_columns[body] = lab_use_mass(
            job, unclear ? NO_COLUMN : lab_find_column(job->table, CAROM_LAB_M1 + body, 0), body);
    }
}

bool lab_read_masses(lab_import *job, size_t row)
{
    for (size_t body = 0; body < 2; body++) {
        const lab_numbers column = job->mass_columns[body];
        const double mass = lab_number_at(column, row);
        if (mass <= 0) {
            lab_refuse(job, CAROM_LAB_NEEDS_OTHER_DATA, _("%s: the mass m%zu must be more than 0"),
                       lab_row_name(job->sheet, column.column, row).text, body + 1);
        } else if (!isnan(mass)) {
            job->mass[body] = mass;
        } else if (row < column.count && job->mass[body] > 0) {
            lab_note(job->sheet, _("Where a mass is missing, the one above it was used."));
        }
    }
    return !job->failed;
}
