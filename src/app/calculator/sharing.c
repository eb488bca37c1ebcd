/* Saving the calculator's pictures, and copying its numbers. */
#include "parts.h"

#include "diagrams.h"
#include "exchange.h"
#include "fail.h"
#include "results.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void calculator_save(calculator_state *self, calculator_picture picture, bool as_svg)
{
    app_core *app = self->app;
    const impact_sketch sketch =
        sketch_of_problem(&sheet_of(self)->problem, sheet_values(self), app->ui.theme);
    draw_list list = {.face = app->list.face};
    const draw_rect rect = diagram_begin(&list, as_svg);
    (picture == PICTURE_BODIES ? sketch_picture : momentum_picture)(&list, app->ui.theme, rect, &sketch);
    files_offer_picture(
        app, FORMATTED("%s.%s", picture == PICTURE_BODIES ? "collision" : "momentum", as_svg ? "svg" : "png"),
        &list);
    draw_list_free(&list);
}

/* Tabs between the cells, which is what a spreadsheet takes from the clipboard. */
static void add_row(text_buffer *out, const result_row *row, csv_dialect dialect)
{
    text_add(out, results_label(row).text);
    for (size_t side = 0; side < 2; side++) {
        char digits[32] = "";
        if (!isnan(row->values[side])) {
            snprintf(digits, sizeof digits, "%.10g", row->values[side] + 0.0);
        }
        char *point = strchr(digits, '.');
        if (point != NULL && dialect == CSV_SEMICOLONS) {
            *point = ',';
        }
        text_add(out, "\t");
        text_add(out, digits);
    }
    text_add(out, "\n");
}

void calculator_copy(calculator_state *self)
{
    app_core *app = self->app;
    const problem_sheet *sheet = sheet_of(self);
    const problem_values *values = sheet_values(self);
    const csv_dialect dialect = app->storage.dialect;
    const value_set own_rows = sheet_shown(sheet) & ~VALUE_BIT(VALUE_ENERGY_LOST) & ~VALUE_BIT(VALUE_IMPULSE);
    text_buffer out = {0};
    text_add(&out, FORMATTED("%s\t%s\t%s\n", _("Value"), _("before"), _("after")));
    for (size_t id = 0; id < VALUES; id++) {
        const phrase title = value_title(&sheet->problem, id);
        if (value_in(own_rows, id) && value_velocity(id) == VALUES && !isnan(values->of[id])) {
            add_row(
                &out,
                &(result_row){.label = title.text, .unit = value_unit(id), .values = {values->of[id], NAN}},
                dialect);
        }
    }
    result_table table;
    results_of_problem(&sheet->problem, values, app->ui.theme, &table);
    for (size_t i = 0; i < table.count; i++) {
        add_row(&out, &table.rows[i], dialect);
    }
    if (out.failed) {
        fail_write(&app->refusal, _("Not copied: there is not enough memory."));
    } else {
        files_copy_text(app, out.text);
    }
    free(out.text);
}
