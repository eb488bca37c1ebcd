#include "plot_digest.h"

#include "formatted_number.h"

#include <stdlib.h>
#include <string.h>

#define NOISE 1e-9 /* of the y axis's size */

static digest_name axis_name(const plot_axis *axis)
{
    digest_name name;
    const bool has_unit = axis->unit != NULL && *axis->unit != '\0';
    text_format(name.text, sizeof name.text, has_unit ? "%s (%s)" : "%s",
                axis->label != NULL ? axis->label : "", has_unit ? axis->unit : "");
    return name;
}

void plot_name_axes(const plot_view *view, const char *x, const char *y)
{
    if (view->digest != NULL) {
        view->digest->axes[0] = axis_name(&(plot_axis){x});
        view->digest->axes[1] = axis_name(&(plot_axis){y});
    }
}

void plot_qualify_series(const plot_view *view, const char *word)
{
    if (view->digest != NULL && view->digest->count > 0) {
        digest_name *name = &view->digest->series[view->digest->count - 1].name;
        text_copy(name->text, sizeof name->text, FORMATTED("%s, %s", name->text, word));
    }
}

void digest_begin(const plot_view *view, const plot_def *def)
{
    plot_digest *digest = view->digest;
    if (digest == NULL) {
        return;
    }
    digest->axes[0] = axis_name(&def->x);
    digest->axes[1] = axis_name(&def->y);
    digest->across = PLOT_NO_RANGE;
    digest->noise = NOISE * fmax(fabs(view->y.low), fabs(view->y.high));
    digest->count = 0;
    digest->key_count = def->key_count < DIGEST_SERIES ? def->key_count : DIGEST_SERIES;
    for (size_t i = 0; i < digest->key_count; i++) {
        const plot_key *key = &def->keys[i];
        const size_t room = sizeof(digest_name);
        text_copy(digest->keys[i].name.text,
                  key->name_length > 0 && key->name_length < room ? key->name_length + 1 : room, key->label);
        digest->keys[i].colour = key->colour;
        digest->keys[i].mark = key->mark;
    }
}

/* NULL if no key has its colour or its mark. */
static const digest_name *name_in_legend(const plot_digest *digest, draw_colour colour, plot_mark mark)
{
    const digest_name *name = NULL;
    int best = 0;
    for (size_t i = 0; i < digest->key_count; i++) {
        const int likeness =
            2 * (digest->keys[i].colour == colour) + (digest->keys[i].mark == mark && mark != PLOT_FILL);
        if (likeness > best) {
            best = likeness;
            name = &digest->keys[i].name;
        }
    }
    return name;
}

static bool read_sample(const plot_digest *digest, plot_series series, size_t index, carom_vec2 *at)
{
    const size_t offset = index * (series.stride > 0 ? series.stride : sizeof(double));
    memcpy(&at->x, (const char *)series.x + offset, sizeof at->x);
    memcpy(&at->y, (const char *)series.y + offset, sizeof at->y);
    at->y = fabs(at->y) < digest->noise ? 0 : at->y;
    return isfinite(at->x) && isfinite(at->y);
}

/* False if it has no samples. Dots come in any order, so their ends are those of x. */
static bool find_extremes(plot_digest *digest, plot_series series, bool dots, digest_series *found)
{
    bool any = false;
    for (size_t i = 0; i < series.count; i++) {
        carom_vec2 at;
        if (read_sample(digest, series, i, &at)) {
            found->first = !any || (dots && at.x < found->first.x) ? at : found->first;
            found->last = !any || !dots || at.x >= found->last.x ? at : found->last;
            found->lowest = !any || at.y < found->lowest.y ? at : found->lowest;
            found->highest = !any || at.y > found->highest.y ? at : found->highest;
            digest->across = (plot_range){fmin(digest->across.low, at.x), fmax(digest->across.high, at.x)};
            any = true;
        }
    }
    return any;
}

void digest_add(const plot_view *view, plot_series series, draw_colour colour, plot_mark mark)
{
    plot_digest *digest = view->digest;
    if (digest == NULL || digest->count == DIGEST_SERIES) {
        return;
    }
    for (digest_series *twin = digest->series; twin < digest->series + digest->count; twin++) {
        if (twin->source == series.y && mark == PLOT_SOLID) { /* the edge of an area */
            twin->name = digest->axes[1];
            return;
        }
    }
    const digest_name *name = name_in_legend(digest, colour, mark);
    digest_series *added = &digest->series[digest->count];
    *added = (digest_series){name != NULL ? *name : digest->axes[1], mark == PLOT_FILL ? series.y : NULL};
    if (!find_extremes(digest, series, mark == PLOT_DOTS, added) ||
        (name == NULL && digest->key_count > 0 && mark == PLOT_FILL)) {
        return;
    }
    const size_t rows = series.count <= DIGEST_ROWS ? series.count : DIGEST_SPACED_ROWS;
    for (size_t i = 0; i < rows; i++) {
        const size_t index = rows > 1 ? i * (series.count - 1) / (rows - 1) : 0;
        added->row_count += read_sample(digest, series, index, &added->rows[added->row_count]);
    }
    digest->count++;
}

static void add_sentence(text_buffer *text, const char *sentence)
{
    text_add_bytes(text, " ", text->length > 0 ? 1 : 0);
    text_add_bytes(text, sentence, strlen(sentence));
}

static void summarise(const plot_digest *digest, text_buffer *text)
{
    if (digest->count == 0) {
        add_sentence(text, _("Nothing is plotted yet."));
        return;
    }
    /* TRANSLATORS: A plot's two axes, and the range of the second. */
    add_sentence(text,
                 FORMATTED(_("%s against %s, from %s to %s."), digest->axes[1].text, digest->axes[0].text,
                           format_short(digest->across.low).text, format_short(digest->across.high).text));
    for (const digest_series *series = digest->series; series < digest->series + digest->count; series++) {
        const formatted_number lowest = format_short(series->lowest.y);
        const formatted_number highest = format_short(series->highest.y);
        if (strcmp(lowest.text, highest.text) == 0) {
            /* TRANSLATORS: A line of a plot, and its value. */
            add_sentence(text, FORMATTED(_("%s: %s throughout."), series->name.text, lowest.text));
        } else {
            /* TRANSLATORS: A line of a plot and its values. Each "at" is a place on the horizontal axis. */
            add_sentence(text, FORMATTED(_("%s: first %s, last %s, lowest %s at %s, highest %s at %s."),
                                         series->name.text, format_short(series->first.y).text,
                                         format_short(series->last.y).text, lowest.text,
                                         format_short(series->lowest.x).text, highest.text,
                                         format_short(series->highest.x).text));
        }
    }
}

static bool share_rows(const digest_series *a, const digest_series *b)
{
    bool same = a->row_count == b->row_count;
    for (size_t i = 0; same && i < a->row_count; i++) {
        same = a->rows[i].x == b->rows[i].x;
    }
    return same;
}

/* One table, for the series from `first` up to `end`. */
static void tabulate(ui_context *ui, const plot_digest *digest, size_t first, size_t end, const char *id,
                     draw_rect rect)
{
    const size_t rows = digest->series[first].row_count;
    const size_t columns = 1 + end - first;
    ui_describe(ui, (ui_widget){FORMATTED("%s.table.%zu", id, first + 1), digest->axes[1].text, UI_TEXT},
                rect);
    for (size_t i = 0; i < rows; i++) {
        const double height = rect.height / (double)rows;
        const draw_rect row = {rect.x, rect.y + height * (double)i, rect.width, height};
        const char *row_id = FORMATTED("%s.table.%zu.%zu", id, first + 1, i + 1);
        ui_describe(ui, (ui_widget){row_id, "", UI_ROW}, row);
        for (size_t column = 0; column < columns; column++) {
            const digest_series *series = &digest->series[first + (column > 0 ? column - 1 : 0)];
            const formatted_number value = format_short(column > 0 ? series->rows[i].y : series->rows[i].x);
            ui_describe(ui,
                        (ui_widget){FORMATTED("%s.%zu", row_id, column + 1),
                                    column > 0 ? series->name.text : digest->axes[0].text, UI_CELL,
                                    value.text},
                        rect_column(row, column, columns, 0));
        }
    }
}

void ui_describe_plot(ui_context *ui, const char *id, const char *label, const char *remark, draw_rect rect)
{
    plot_digest *digest = ui->list->digest;
    if (digest == NULL || ui->list->muted) {
        return;
    }
    text_buffer summary = {0};
    if (remark != NULL && *remark != '\0') {
        add_sentence(&summary, FORMATTED("%s.", remark));
    }
    summarise(digest, &summary);
    ui_describe(ui, (ui_widget){id, label, UI_IMAGE, summary.text}, rect);
    free(summary.text);
    for (size_t first = 0, end = 1; end <= digest->count; end++) {
        if (end == digest->count || !share_rows(&digest->series[first], &digest->series[end])) {
            tabulate(ui, digest, first, end, id, rect);
            first = end;
        }
    }
    digest->count = 0;
}
