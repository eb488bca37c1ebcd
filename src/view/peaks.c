/* Marks the top of each flight, at the height of the ball's underside. */
#include "viewport.h"

#include "formatted_number.h"
#include "labels.h"
#include "samples.h"
#include "unknowns.h"

#define ROUNDING 1e-9 /* m, or m/s */

/* Points. */
#define LOWEST 2.0
#define SHORTEST_REACH 9.0 /* of a mark, to each side */
#define TEXT_SIZE 13.0

enum {
    MOST_PEAKS = 40 /* of one ball: its latest */
};

/* Where a ball's centre was highest, if it turned to fall in free flight from one moment to the next. */
static bool find_peak(const ball_motion *from, const ball_motion *to, double seconds, carom_vec2 *peak)
{
    if (from == NULL || to == NULL || !(from->velocity.y >= 0 && to->velocity.y < -ROUNDING)) {
        return false;
    }
    const double rise = (from->velocity.y + to->velocity.y) / 2 * seconds;
    const double until = seconds * from->velocity.y / (from->velocity.y - to->velocity.y);
    *peak = vec2_add_scaled(from->position, vec2(from->velocity.x, from->velocity.y / 2), until);
    return fabs(to->position.y - from->position.y - rise) < ROUNDING &&
           fabs(to->velocity.x - from->velocity.x) < ROUNDING;
}

/* The latest first, each as the place of the underside. Returns how many there are. */
static size_t find_peaks(const viewport *view, size_t ball, carom_vec2 peaks[MOST_PEAKS])
{
    const carom_ball_def shown = view_ball(view, ball);
    const ball_motion *later = &(ball_motion){shown.position, shown.velocity};
    double time = playback_time(view->playback, view->sandbox);
    size_t count = 0;
    for (size_t i = samples_count_before(view->sandbox, time);
         i-- > 0 && later != NULL && count < MOST_PEAKS;) {
        const recorded_sample *sample = samples_at(view->sandbox, i);
        const ball_motion *earlier = samples_motion(view->sandbox, sample, ball);
        if (find_peak(earlier, later, time - sample->time, &peaks[count])) {
            peaks[count].y -= shown.radius;
            count += peaks[count].y * view->camera.scale >= LOWEST;
        }
        later = earlier;
        time = sample->time;
    }
    return count;
}

/* The first flights are the highest, so they have the first call on the room for a label. */
static void draw_peaks(const viewport *view, size_t ball, label_placer *placer)
{
    carom_vec2 peaks[MOST_PEAKS];
    const double reach = fmax(SHORTEST_REACH, view_ball(view, ball).radius * view->camera.scale);
    const text_style style = {TEXT_SIZE, view->theme->potential, ALIGN_CENTRE, true};
    for (size_t i = find_peaks(view, ball, peaks); i-- > 0;) {
        const carom_vec2 at = camera_point(&view->camera, peaks[i]);
        const formatted_number height = format_with_unit(
            view_unless_hidden(view, (scene_thing){THING_BALL, ball}, QUANTITY_LENGTH,
                               format_fixed(peaks[i].y, number_decimals(1 / view->camera.scale, 1))),
            "m");
        const double width = draw_text_width(view->list, height.text, style);
        draw_rect label = {at.x - width / 2, at.y, width, TEXT_SIZE + UI_GAP};
        const ball_figure figure = view_figure(view, ball);
        const draw_rect covered = rect_overlap(label, figure_outline(&figure));
        if (peaks[i].y * view->camera.scale < 2 * reach + label.height) { /* The ball comes to rest there. */
            label.x = at.x + fmax(reach, width / 2) + UI_GAP;
            label.y -= label.height / 2;
        } else if (covered.width * covered.height > 0 && carom_world_ball_count(view_world(view)) == 1) {
            label.x = at.x - reach - UI_GAP - width; /* A lone ball leaves room beside it. */
            label.y -= label.height / 2;
        }
        if (!labels_leave_free(placer, (draw_rect){at.x - reach, at.y - 1, 2 * reach, 1})) {
            continue;
        }
        draw_line(view->list, vec2(at.x - reach, at.y), vec2(at.x + reach, at.y), 1.5, style.colour);
        const draw_rect hidden = rect_overlap(label, figure_outline(&figure));
        if (rect_contains(view->area, at) && hidden.width * hidden.height == 0 &&
            labels_leave_free(placer, label)) {
            labels_reserve(placer, label);
            draw_text(view->list, rect_centre(label), height.text, style);
        }
    }
}

void peaks_draw(const viewport *view)
{
    if (!view_shows(view, CAROM_SHOW_PEAKS) || centre_frame_is_shown(view)) {
        return;
    }
    label_placer placer = {view->list, view->area};
    const size_t count = carom_world_ball_count(view_world(view));
    if (view->chosen < count) {
        draw_peaks(view, view->chosen, &placer);
    }
    for (size_t i = 0; i < count && count <= MOST_WITH_VALUES; i++) {
        if (i != view->chosen) {
            draw_peaks(view, i, &placer);
        }
    }
}
