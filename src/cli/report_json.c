#include "formatted.h"
#include "json.h"
#include "measures.h"
#include "report.h"

#include <string.h>

static void put_measure(FILE *out, const char *before, const void *readings, const measure_def *def)
{
    const double value = measure_among(readings, def, 0);
    fprintf(out, "%s\"%s\": ", before, def->key);
    if (measure_is_vector(def)) {
        json_put_vector(out, "", (carom_vec2){value, measure_among(readings, def, 1)});
    } else if (def->kind == QUANTITY_COUNT) {
        fprintf(out, "%.0f", value);
    } else {
        json_put_number(out, "", value);
    }
}

static void put_ball(FILE *out, const carom_scene *scene, size_t index)
{
    const ball_readings ball = measure_ball(carom_scene_const_world(scene), index);
    json_put_text(out, "{\"name\": ", carom_scene_ball_name(scene, index).text);
    for (const measure_def *def = BALL_MEASURES; def->key != NULL; def++) {
        if (!def->derived) {
            put_measure(out, ", ", &ball, def);
        }
    }
    fputs(ball.def.fixed ? ", \"fixed\": true}" : "}", out);
}

static bool share_a_group(const measure_def *a, const measure_def *b)
{
    return a->group != NULL && b->group != NULL && strcmp(a->group, b->group) == 0;
}

void report_json(FILE *out, const carom_scene *scene)
{
    const carom_world *world = carom_scene_const_world(scene);
    const world_readings readings = measure_world(world);
    fputs("{\n", out);
    for (const measure_def *def = WORLD_MEASURES; def->key != NULL; def++) {
        const bool goes_on = def > WORLD_MEASURES && share_a_group(def - 1, def);
        put_measure(out,
                    goes_on              ? ", "
                    : def->group != NULL ? FORMATTED("  \"%s\": {", def->group)
                                         : "  ",
                    &readings, def);
        fputs(def->group == NULL ? ",\n" : share_a_group(def, def + 1) ? "" : "},\n", out);
    }
    fputs("  \"balls\": [", out);
    const size_t count = carom_world_ball_count(world);
    for (size_t i = 0; i < count && !ferror(out); i++) {
        fputs(i == 0 ? "\n    " : ",\n    ", out);
        put_ball(out, scene, i);
    }
    fputs(count > 0 ? "\n  ]\n}\n" : "]\n}\n", out);
}
