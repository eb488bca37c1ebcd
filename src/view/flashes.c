/* The brief flash of a hard impact. It depends only on the time that is shown, so it rewinds. */
#include "viewport.h"

#define LONGEST_FLASH 0.3 /* s */
#define ARROW_TIMES 1.2   /* that it lasts, so that a bullet's is as brief as a bullet's flight */

static void draw_flash(const viewport *view, const hard_impact *impact, double age)
{
    /* Sparks fly out along the tangent, where they cover neither ball. Each is an angle from it and a length.
     */
    static const carom_vec2 sparks[] = {{0, 1}, {0.55, 0.7}, {-0.55, 0.7}};
    const carom_vec2 centre = camera_point(
        &view->camera, vec2_add_scaled(impact->at, impact->velocity,
                                       playback_time(view->playback, view->sandbox) - impact->time));
    const carom_vec2 tangent = vec2_left(vec2(impact->normal.x, -impact->normal.y));
    const double size =
        clamp(impact->radius * view->camera.scale, 12, 60) * clamp(0.6 + 0.3 * impact->hardness, 0, 1.2);
    const double spread = 1 - (1 - age) * (1 - age);
    const double out = size * (0.55 + 0.75 * spread);
    const draw_colour colour = colour_fade(view->theme->flash, 1 - age * age);
    for (size_t i = 0; i < 6; i++) {
        const carom_vec2 spark = sparks[i % 3];
        const carom_vec2 way =
            vec2_scale(vec2_add_scaled(vec2_scale(tangent, cos(spark.x)), vec2_left(tangent), sin(spark.x)),
                       i < 3 ? 1 : -1);
        const double length = size * spark.y * 0.75 * (1 - 0.7 * age);
        const carom_vec2 foot = vec2_add_scaled(centre, way, out * spark.y);
        const carom_vec2 side = vec2_scale(vec2_left(way), 0.09 * size * (1 - 0.5 * age));
        const carom_vec2 waist = vec2_add_scaled(foot, way, length);
        draw_triangle(view->list, foot, vec2_add(waist, side), vec2_sub(waist, side), colour);
    }
    draw_disc(view->list, centre, 0.3 * size * (1 - spread), colour);
}

void flashes_draw(const viewport *view)
{
    const double now = playback_time(view->playback, view->sandbox);
    const double seconds = fmin(LONGEST_FLASH, ARROW_TIMES * view->camera.arrow_time * view->camera.zoom);
    for (size_t i = 0; i < SANDBOX_HARD_IMPACTS && !view->calm && !view_is_inspecting(view); i++) {
        const hard_impact *impact = &view->sandbox->hard_impacts[i];
        const double age = (now - impact->time) / seconds;
        if (impact->hardness > 0 && age >= 0 && age < 1) {
            draw_flash(view, impact, age);
        }
    }
}
