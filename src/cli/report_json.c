#include "angles.h"
#include "json.h"
#include "report.h"

#include <inttypes.h>

static void put_ball(FILE *out, const carom_scene *scene, size_t index)
{
    const carom_ball_def ball = carom_world_ball(carom_scene_const_world(scene), index);
    json_put_text(out, "{\"name\": ", carom_scene_ball_name(scene, index).text);
    json_put_vector(out, ", \"position\": ", ball.position);
    json_put_vector(out, ", \"velocity\": ", ball.velocity);
    json_put_number(out, ", \"spin\": ", ball.spin);
    json_put_number(out, ", \"angle\": ", ball.angle * DEGREES_A_RADIAN);
    json_put_number(out, ", \"mass\": ", ball.mass);
    json_put_number(out, ", \"radius\": ", ball.radius);
    fputs(ball.fixed ? ", \"fixed\": true}" : "}", out);
}

void report_json(FILE *out, const carom_scene *scene)
{
    const carom_world *world = carom_scene_const_world(scene);
    const carom_ledger ledger = carom_world_ledger(world);
    json_put_number(out, "{\n  \"time\": ", carom_world_time(world));
    fprintf(out, ",\n  \"impacts\": %" PRIu64 ",\n  \"approximate_steps\": %" PRIu64, ledger.impacts,
            ledger.approximate_steps);
    json_put_number(out, ",\n  \"energy\": {\"initial\": ", ledger.energy.initial);
    json_put_number(out, ", \"kinetic\": ", ledger.energy.kinetic);
    json_put_number(out, ", \"potential\": ", ledger.energy.potential);
    json_put_number(out, ", \"elastic\": ", ledger.energy.elastic);
    json_put_number(out, ", \"heat\": ", ledger.energy.heat);
    json_put_number(out, ", \"work\": ", ledger.energy.work);
    json_put_number(out, ", \"error\": ", ledger.energy.error);
    json_put_vector(out, "},\n  \"momentum\": {\"initial\": ", ledger.momentum.initial);
    json_put_vector(out, ", \"total\": ", ledger.momentum.total);
    json_put_vector(out, ", \"walls\": ", ledger.momentum.walls);
    json_put_vector(out, ", \"gravity\": ", ledger.momentum.gravity);
    json_put_vector(out, ", \"hand\": ", ledger.momentum.hand);
    json_put_number(out, "},\n  \"gas\": {\"area\": ", ledger.gas.area);
    json_put_number(out, ", \"temperature\": ", ledger.gas.temperature);
    json_put_number(out, ", \"pressure\": ", ledger.gas.pressure);
    fputs("},\n  \"balls\": [", out);
    const size_t count = carom_world_ball_count(world);
    for (size_t i = 0; i < count && !ferror(out); i++) {
        fputs(i == 0 ? "\n    " : ",\n    ", out);
        put_ball(out, scene, i);
    }
    fputs(count > 0 ? "\n  ]\n}\n" : "]\n}\n", out);
}
