#include "impact_csv.h"

void impact_csv_header(csv_writer *csv)
{
    /* clang-format off */
    /* Programs read the headings, so they are not translated. */
    static const char *const columns[] = {
        "time (s)", "a", "b", "impulse (N s)", "heat (J)", "normal_x", "normal_y", "restitution",
        "a_vx_before (m/s)", "a_vy_before (m/s)", "b_vx_before (m/s)", "b_vy_before (m/s)",
        "a_vx_after (m/s)", "a_vy_after (m/s)", "b_vx_after (m/s)", "b_vy_after (m/s)",
        "friction_impulse (N s)",
        "a_spin_before (rad/s)", "b_spin_before (rad/s)", "a_spin_after (rad/s)", "b_spin_after (rad/s)",
        "x (m)", "y (m)", "stuck", "settled"};
    /* clang-format on */
    for (size_t i = 0; i < sizeof columns / sizeof *columns; i++) {
        csv_text(csv, columns[i]);
    }
    csv_end_row(csv);
}

static void write_vector(csv_writer *csv, carom_vec2 vector)
{
    csv_number(csv, vector.x);
    csv_number(csv, vector.y);
}

void impact_csv_row(csv_writer *csv, const carom_impact *impact, const char *a, const char *b)
{
    csv_number(csv, impact->time);
    csv_text(csv, a);
    csv_text(csv, b);
    csv_number(csv, impact->impulse);
    csv_number(csv, impact->heat);
    write_vector(csv, impact->normal);
    csv_number(csv, impact->restitution);
    write_vector(csv, impact->velocity_before[0]);
    write_vector(csv, impact->velocity_before[1]);
    write_vector(csv, impact->velocity_after[0]);
    write_vector(csv, impact->velocity_after[1]);
    csv_number(csv, impact->friction_impulse);
    csv_number(csv, impact->spin_before[0]);
    csv_number(csv, impact->spin_before[1]);
    csv_number(csv, impact->spin_after[0]);
    csv_number(csv, impact->spin_after[1]);
    write_vector(csv, impact->point);
    csv_number(csv, impact->stuck);
    csv_number(csv, impact->settled);
    csv_end_row(csv);
}
