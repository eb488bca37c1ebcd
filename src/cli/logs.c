#include "logs.h"

#include "impact_csv.h"

static void expect_names(csv_writer *csv, const carom_scene *scene)
{
    for (size_t i = 0; i < carom_world_ball_count(carom_scene_const_world(scene)); i++) {
        csv_expect(csv, carom_scene_ball_name(scene, i).text);
    }
}

void trace_write_header(csv_writer *csv, const carom_scene *scene)
{
    /* Programs read the headings, so they are not translated. */
    static const char *const columns[] = {"x (m)", "y (m)", "vx (m/s)", "vy (m/s)", "spin (rad/s)"};
    const carom_world *world = carom_scene_const_world(scene);
    expect_names(csv, scene);
    csv_text(csv, "time (s)"); /* not translated */
    for (size_t i = 0; i < carom_world_ball_count(world); i++) {
        if (!carom_world_ball(world, i).fixed) {
            const carom_name name = carom_scene_ball_name(scene, i);
            for (size_t column = 0; column < sizeof columns / sizeof *columns; column++) {
                char heading[sizeof name.text + 16];
                snprintf(heading, sizeof heading, "%s %s", name.text, columns[column]);
                csv_text(csv, heading);
            }
        }
    }
    csv_end_row(csv);
}

void trace_write_row(csv_writer *csv, const carom_world *world, double time)
{
    csv_number(csv, time);
    for (size_t i = 0; i < carom_world_ball_count(world); i++) {
        const carom_ball_def ball = carom_world_ball(world, i);
        if (!ball.fixed) {
            csv_number(csv, ball.position.x);
            csv_number(csv, ball.position.y);
            csv_number(csv, ball.velocity.x);
            csv_number(csv, ball.velocity.y);
            csv_number(csv, ball.spin);
        }
    }
    csv_end_row(csv);
}

void impact_log_write_header(csv_writer *csv, const carom_scene *scene)
{
    expect_names(csv, scene);
    impact_csv_header(csv);
}
