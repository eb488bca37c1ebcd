#include "lab_charts.h"

#include "formatted.h"
#include "paragraph.h"

#include <stdio.h>
#include <string.h>

/* Points. */
#define PAGE_MARGIN 20.0
#define HEADING_HEIGHT 44.0
#define CHART_HEIGHT 330.0

enum {
    MOST_SAMPLES = 400, /* that are drawn for each body */
    MOST_RUNS = 1000,   /* that are drawn against speed */
    CURVE_POINTS = 32
};

/* ---- A track ---- */

plot_range lab_times_near(const carom_lab *lab, size_t run)
{
    const carom_lab_track track = carom_lab_run_track(lab, run);
    const double spare = 0.35 * (track.after.to - track.before.from);
    return (plot_range){fmax(track.time[0], track.before.from - spare),
                        fmin(track.time[track.count - 1], track.after.to + spare)};
}

typedef struct {
    carom_vec2 points[MOST_SAMPLES];
    size_t count;
} point_list;

static plot_series series_of(const carom_vec2 *points, size_t count)
{
    return (plot_series){&points->x, &points->y, count, sizeof *points};
}

static void pick_samples(const carom_lab *lab, size_t run, size_t body, plot_range times, point_list *picked)
{
    const carom_lab_track track = carom_lab_run_track(lab, run);
    const size_t first = carom_lab_sample_at(&track, times.low);
    const size_t end = carom_lab_sample_at(&track, nextafter(times.high, INFINITY));
    const size_t stride = 1 + (end - first) / MOST_SAMPLES;
    picked->count = 0;
    for (size_t i = first; i < end && picked->count < MOST_SAMPLES; i += stride) {
        /* Two sensors may take turns, so that every other sample is a gap. */
        const size_t sample =
            stride > 1 && i + 1 < end && isnan(carom_lab_run_sample(lab, run, body, i)) ? i + 1 : i;
        picked->points[picked->count++] =
            (carom_vec2){track.time[sample], carom_lab_run_sample(lab, run, body, sample)};
    }
}

static void draw_fit(const plot_view *view, const carom_lab *lab, size_t run, size_t body, bool after,
                     draw_colour colour)
{
    const carom_lab_track track = carom_lab_run_track(lab, run);
    const carom_lab_window window = after ? track.after : track.before;
    const double ends[2][2] = {{window.from, window.to},
                               {after ? window.from : window.to, carom_lab_run_at(lab, run).time}};
    for (int carried = 0; carried < 2; carried++) {
        carom_vec2 curve[CURVE_POINTS];
        for (size_t i = 0; i < CURVE_POINTS; i++) {
            const double time =
                ends[carried][0] + (ends[carried][1] - ends[carried][0]) * (double)i / (CURVE_POINTS - 1);
            curve[i] = (carom_vec2){time, carom_lab_run_fitted(lab, run, body, after, time)};
        }
        (carried ? plot_dashed : plot_line)(view, series_of(curve, CURVE_POINTS), 1.5, colour);
    }
}

plot_view lab_chart_track(draw_list *list, const ui_theme *theme, draw_rect rect, const carom_lab *lab,
                          size_t run, plot_range times)
{
    const carom_lab_track track = carom_lab_run_track(lab, run);
    const carom_lab_run shown = carom_lab_run_at(lab, run);
    point_list samples[2];
    plot_range values = PLOT_NO_RANGE;
    for (size_t body = 0; body < track.bodies; body++) {
        pick_samples(lab, run, body, times, &samples[body]);
        values = plot_range_with_y(values, series_of(samples[body].points, samples[body].count));
    }
    const double spare = 0.1 * (values.high - values.low);
    values = (plot_range){values.low - spare / 2, values.high + spare};

    const plot_key keys[] = {{_("fit"), theme->text, PLOT_SOLID},
                             {track.bodies == 1 ? _("measured") : _("body 1"), theme->kinds[0], PLOT_DOTS},
                             {_("body 2"), theme->kinds[1], PLOT_DOTS}};
    const bool pixels =
        isnan(shown.approach_speed) && isnan(shown.after[0]); /* an explosion has no approach */
    const char *const labels[2][2] = {{_("Position"), _("Position along the line of centres")},
                                      {_("Velocity"), _("Velocity along the line of centres")}};
    const char *const units[2][2] = {{"m", "px"}, {"m/s", "px/s"}};
    const plot_def def = {.x = {_("Time"), "s", times, .exact = true},
                          .y = {labels[track.velocities][shown.kind == CAROM_LAB_PUCKS],
                                units[track.velocities][pixels], values, .exact = true},
                          .keys = keys,
                          .key_count = 1 + track.bodies};
    const plot_view view = plot_begin(list, theme, rect, &def);
    for (int after = 0; after < 2; after++) {
        const carom_lab_window window = after ? track.after : track.before;
        plot_band(&view, window.from, window.to, colour_fade(theme->accent, 0.13));
        const double from = fmax(view.area.x, plot_point(&view, window.from, 0).x);
        const double to = fmin(rect_right(view.area), plot_point(&view, window.to, 0).x);
        if (to - from > 48) {
            draw_text(list, (carom_vec2){(from + to) / 2, view.area.y + 12}, after ? _("after") : _("before"),
                      (text_style){13, theme->quiet_text, ALIGN_CENTRE, false});
        }
    }
    plot_rule_x(&view, shown.time, theme->quiet_text);
    plot_view unlisted = view; /* The results say what the fits are. */
    unlisted.digest = NULL;
    for (size_t body = 0; body < track.bodies; body++) {
        plot_points(&view, series_of(samples[body].points, samples[body].count), NULL, 3, theme->kinds[body]);
        draw_fit(&unlisted, lab, run, body, false, theme->text);
        draw_fit(&unlisted, lab, run, body, true, theme->text);
    }
    plot_end(&view);
    return view;
}

/* ---- e against speed ---- */

typedef struct {
    double speed;
    double restitution;
    double uncertainty;
} run_point;

void lab_chart_speeds(draw_list *list, const ui_theme *theme, draw_rect rect, const carom_lab *lab,
                      const carom_lab_result *result, size_t chosen)
{
    const size_t runs = carom_lab_run_count(lab);
    run_point points[MOST_RUNS] = {{0}};
    size_t count = 0;
    plot_range values = plot_range_with(plot_range_with(PLOT_NO_RANGE, result->restitution - 0.05),
                                        result->restitution + 0.05);
    for (size_t i = 0; i < runs && count < MOST_RUNS; i += 1 + runs / MOST_RUNS) {
        const carom_lab_run run = carom_lab_run_at(lab, i);
        if (run.counted &&
            (run.experiment == result->experiment || result->experiment == CAROM_LAB_EXPERIMENT_COUNT)) {
            const double reach = isnan(run.uncertainty) ? 0 : run.uncertainty;
            points[count++] = (run_point){run.approach_speed, run.restitution, reach};
            values = plot_range_with(plot_range_with(values, run.restitution - reach - 0.01),
                                     run.restitution + reach + 0.01);
        }
    }
    const plot_series series = {&points->speed, &points->restitution, count, sizeof *points};
    const plot_range speeds = plot_range_with_x((plot_range){0, 0}, series);
    const plot_key keys[] = {{_("runs"), theme->accent, PLOT_DOTS},
                             {_("mean"), theme->quiet_text, PLOT_DASHED},
                             {_("trend"), theme->kinetic, PLOT_SOLID}};
    const plot_def def = {.x = {_("Approach speed"), "m/s", {0, 1.05 * speeds.high}},
                          .y = {_("Restitution e"), NULL, values},
                          .keys = keys,
                          .key_count = result->point_count > 0    ? 3
                                       : result->series_count > 0 ? 1
                                                                  : 2};
    const plot_view view = plot_begin(list, theme, rect, &def);
    if (!isnan(result->restitution)) {
        plot_rule_y(&view, result->restitution, theme->quiet_text);
    }
    plot_line(&view, series_of(result->points, result->point_count), 2, theme->kinetic);
    plot_points(&view, series, &points->uncertainty, count > 100 ? 2 : 4.5, theme->accent);
    if (chosen < runs &&
        isfinite(carom_lab_run_at(lab, chosen).approach_speed + carom_lab_run_at(lab, chosen).restitution)) {
        const carom_lab_run run = carom_lab_run_at(lab, chosen);
        draw_ring(list, plot_point(&view, run.approach_speed, run.restitution), 10, 1.5, theme->text);
    }
    plot_end(&view);
}

/* ---- Words ---- */

carom_lab_text lab_result_words(const carom_lab_result *result)
{
    const size_t count = result->count;
    const bool tight = result->uncertainty < CAROM_LAB_LEAST_SHOWN;
    carom_lab_text words;
    if (result->series_count > 0) {
        text_format(words.text, sizeof words.text, _("Too unlike to average: %.300s"), result->each_e.text);
    } else if (result->why_no_e != NULL) {
        snprintf(words.text, sizeof words.text, "%.*s", (int)strlen(result->why_no_e) - 1, result->why_no_e);
    } else if (count <= 1) {
        text_format(words.text, sizeof words.text,
                    tight ? _("from one run, with too little scatter to give an uncertainty")
                          : _("from one run"));
    } else {
        text_format(
            words.text, sizeof words.text,
            result->point_count > 0 ? ngettext("the mean of %zu run, whose e changes with speed",
                                               "the mean of %zu runs, whose e changes with speed", count)
            : result->runs_disagree
                ? ngettext("the mean of %zu run, which differs by more than its uncertainty",
                           "the mean of %zu runs, which differ by more than their uncertainties", count)
            : tight ? ngettext("the mean of %zu run, with too little scatter to give an uncertainty",
                               "the mean of %zu runs, with too little scatter to give an uncertainty", count)
                    : ngettext("the mean of %zu run", "the mean of %zu runs", count),
            count);
    }
    return words;
}

carom_lab_text lab_run_label(const carom_lab *lab, size_t run)
{
    carom_lab_text label;
    snprintf(label.text, sizeof label.text, "%s", carom_lab_run_source(lab, run));
    text_list_add(label.text, sizeof label.text, carom_lab_run_name(lab, run).text);
    return label;
}

/* ---- The page ---- */

static void draw_heading(draw_list *list, draw_rect *page, const char *words, double value,
                         double uncertainty, double size)
{
    char text[2 * sizeof(carom_lab_text) + 64];
    if (isnan(value)) {
        snprintf(text, sizeof text, "%s", words);
    } else {
        text_format(text, sizeof text, _("e = %s, %s"), carom_lab_write(value, uncertainty).text, words);
    }
    paragraph_squeeze(list, rect_cut_top(page, HEADING_HEIGHT), text,
                      (text_style){size, theme_light.text, ALIGN_LEFT, true});
}

size_t lab_results(const carom_lab *lab, carom_lab_result results[CAROM_LAB_EXPERIMENT_COUNT])
{
    size_t count = 0;
    for (carom_lab_experiment each = 0; each < CAROM_LAB_EXPERIMENT_COUNT; each++) {
        results[count] = carom_lab_result_of(lab, each);
        count += results[count].count > 0;
    }
    return count;
}

void lab_picture(draw_list *list, const carom_lab *lab, size_t first, double scale)
{
    carom_lab_result results[CAROM_LAB_EXPERIMENT_COUNT];
    const size_t experiments = lab_results(lab, results);
    results[0] = experiments > 0 ? results[0] : carom_lab_overall(lab);
    size_t tracks[LAB_PICTURE_TRACKS];
    size_t count = 0;
    for (size_t run = first; run < carom_lab_run_count(lab) && count < LAB_PICTURE_TRACKS; run++) {
        if (carom_lab_run_track(lab, run).count > 0) {
            tracks[count++] = run;
        }
    }
    const size_t speeds = experiments > 1 ? experiments : results[0].count > 1 || count == 0;
    draw_rect page = {0, 0, LAB_PICTURE_WIDTH,
                      2 * PAGE_MARGIN + (double)(count + speeds) * (HEADING_HEIGHT + CHART_HEIGHT)};
    draw_begin(list, (int)(page.width * scale), (int)(page.height * scale), scale);
    draw_box(list, page, 0, theme_light.card);
    page = rect_inset(page, PAGE_MARGIN, PAGE_MARGIN);
    for (const carom_lab_result *result = results; result < results + speeds; result++) {
        char words[sizeof(carom_lab_text) + 64];
        snprintf(words, sizeof words, experiments > 1 ? "%s (%s)" : "%s", lab_result_words(result).text,
                 carom_lab_experiment_name(result->experiment));
        draw_heading(list, &page, words, result->restitution, result->uncertainty, 18);
        lab_chart_speeds(list, &theme_light, rect_cut_top(&page, CHART_HEIGHT), lab, result, SIZE_MAX);
    }
    for (size_t i = 0; i < count; i++) {
        const carom_lab_run run = carom_lab_run_at(lab, tracks[i]);
        draw_heading(list, &page, lab_run_label(lab, tracks[i]).text, run.counted ? run.restitution : NAN,
                     run.uncertainty, speeds > 0 ? 15 : 18);
        lab_chart_track(list, &theme_light, rect_cut_top(&page, CHART_HEIGHT), lab, tracks[i],
                        lab_times_near(lab, tracks[i]));
    }
}
